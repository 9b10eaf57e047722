"""A screen is one viewer's look at a room, with that viewer's pick, hint and language.

It asks the room only for what its seat may know, so another seat's secret never reaches the page:
not in the board, the list of moves or a hint.
"""

from html import escape
from typing import Any

from gamescore.activities.activity import Activity, Event, button
from gamescore.activities.table.room import Room
from gamescore.drawing.board import Board, Scene, board_of, result
from gamescore.drawing.markup import Markup, h, together
from gamescore.text.messages import _, _n, joined

MOVES_LISTED = 200


class Screen(Activity):
    kind = "table"
    pick: str | None  # the first click of a two-click move
    hint: tuple[Any, str] | None

    def __init__(self, room: Room, seat: int | None, language: str | None = None) -> None:
        game = room.seating.game
        self.title, self.board = game.title, board_of(game)
        self.language = language
        self.enter(room, seat)

    def enter(self, room: Room, seat: int | None) -> None:
        """Look at a room from a seat, or with None as an onlooker."""
        self.room, self.seat = room, seat
        self._told: dict[tuple[int | None, int], str] = {}
        room.screens.append(self)
        self.refresh()

    def refresh(self) -> None:
        """Forget what belonged to the last position."""
        self.stamp += 1
        self.pick = self.hint = None

    def moved_on(self, news: str = "") -> None:
        """The room has changed: by a move, unless there is other news."""
        if news:
            self._told.clear()
        self.refresh()
        scene = self.scene()
        status = self.status(scene) if news or not self.room.computers_turn else ""
        self.say(joined([news or self.report(scene), status]))

    @property
    def my_turn(self) -> bool:
        return self.seat is not None and self.room.view(self.seat).player == self.seat

    @property
    def undoer(self) -> int | None:
        """The seat for which Undo speaks."""
        return self.seat

    # Events

    def on_move(self, event: Event) -> None:
        if not event.stale:
            self.play(event.value)

    def play(self, move: object) -> None:
        self.room.take(self.seat, move)

    def on_pick(self, event: Event) -> None:
        on_offer = f'data-pick="{escape(event.value)}"' in self.surface(self.scene())
        if (on_offer or event.value == self.pick) and not event.stale:
            self.pick = None if self.pick == event.value else event.value
            self.say(self.status(self.scene()))

    def on_undo(self, event: Event) -> None:
        if self.can_undo() and not event.stale:
            self.room.undo(self.undoer)

    def on_hint(self, event: Event) -> None:
        if self.my_turn:
            self.hint = self.board.hint(self.room.view(self.seat), self.room.allow_hint())
            self.say(self.hint[1])

    def on_follow(self, event: Event) -> None:
        """Play the hint and give the next, so that a solution can be stepped through."""
        if self.hint and not event.stale:
            self.play(self.hint[0])
            self.on_hint(event)

    def on_describe(self, event: Event) -> None:
        scene = self.scene()
        self.say(joined([*self.board.describe(scene), self.status(scene)]))

    # Words

    def scene(self) -> Scene[Any]:
        room = self.room
        last = room.step(room.played - 1, self.seat) if room.played else None
        hinted = self.hint[0] if self.hint else None
        return Scene(room.view(self.seat), room.seating.names, last, self.pick, hinted)

    def told(self, number: int) -> str:
        if (self.seat, number) not in self._told:
            line = self.board.tell(self.room.step(number, self.seat), self.room.seating.names)
            self._told[self.seat, number] = joined([line, self.room.reason(number)])
        return self._told[self.seat, number]

    def latest(self, scene: Scene[Any]) -> str:
        """What has just happened."""
        return self.told(self.room.played - 1) if scene.last else ""

    def report(self, scene: Scene[Any]) -> str:
        """What a screen reader hears of it."""
        return self.latest(scene)

    def status(self, scene: Scene[Any]) -> str:
        player = scene.view.player
        if player is None:
            return joined([self.board.why_over(scene), result(scene.view, scene.names)])
        if player != self.seat:
            return _("{name} is thinking…", name=scene.names[player])
        name = scene.names[player] if self.room.seating.people > 1 else ""
        return joined([name, self.board.prompt(scene)], ": ")

    # Drawing

    def attributes(self) -> dict[str, object]:
        view = self.room.view(self.seat)
        return {
            "data_game": view.game.name,
            "data_played": self.room.played,
            "data_over": view.over,
        }

    def body(self) -> Markup:
        scene = self.scene()
        side = self.buttons(scene), self.hint_note(), self.extras(scene), self.move_list(scene)
        return together(
            h.div(h.p(self.title, class_="gs-title"), self.seats(scene), class_="gs-top"),
            h.div(
                h.div(self.banner(scene), self.surface(scene), class_="gs-play"),
                h.div(side, self.menus(), class_="gs-side"),
                class_="gs-columns",
            ),
        )

    def seats(self, scene: Scene[Any]) -> Markup:
        return seat_chips(self.board, scene)

    def banner(self, scene: Scene[Any]) -> Markup:
        mood = "gs-over" if scene.view.over else "gs-wait" if self.room.computers_turn else "gs-go"
        words = h.div(
            self.problem_note() if self.problem else h.p(self.latest(scene), class_="gs-latest"),
            h.p(self.status(scene), class_="gs-status", tabindex=-1, data_rest=True),
            class_=f"gs-banner {mood}",
            data_in_view=True,
        )
        return h.div(words, class_="gs-steady")

    def surface(self, scene: Scene[Any], cover: Markup | None = None) -> Markup:
        drawing = h.div(self.board.draw(scene), class_="gs-drawing", inert=cover is not None)
        return h.div(drawing, cover, class_="gs-board")

    def can_undo(self) -> bool:
        return self.room.undo_point(self.undoer) is not None

    def buttons(self, scene: Scene[Any], *more: object) -> Markup:
        return h.div(
            button(_("Hint"), "hint", enabled=self.my_turn),
            button(_("Undo"), "undo", enabled=self.can_undo()),
            more,
            button(_("Describe the position"), "describe", class_="gs-on-focus"),
            class_="gs-row",
        )

    def hint_note(self) -> Markup:
        move, text = self.hint or (None, "")
        follow = None if move is None else button(_("Play it"), "follow")
        return h.div(h.p(text), follow, class_="gs-hint", data_in_view=True, hidden=not self.hint)

    def extras(self, scene: Scene[Any]) -> list[Markup]:
        """Controls that are seldom needed, which come after the hint to keep it near the board."""
        return []

    def move_list(self, scene: Scene[Any]) -> Markup:
        played = self.room.played
        lines = [h.li(self.told(number)) for number in range(played)[::-1][:MOVES_LISTED]]
        return log(_n("{n} move", "{n} moves", played), h.ol(lines, reversed=True, start=played))

    def menus(self, *more: object) -> Markup:
        return h.div(more, self.language_menu(), class_="gs-menus")


def log(caption: str, lines: Markup) -> Markup:
    title = h.p(caption, class_="gs-kicker")
    return h.div(title, lines, class_="gs-log", tabindex=0, role="group", aria_label=caption)


def seat_chips(board: Board[Any], scene: Scene[Any]) -> Markup:
    view = scene.view
    chips = [
        h.li(
            h.span(board.badge(seat) or seat + 1, class_="gs-badge", aria_hidden="true"),
            h.span(name, class_="gs-name"),
            h.b(board.tally(view, seat)),
            class_="gs-seat" + " gs-winner" * (seat in view.winners),
            aria_current="true" if seat == view.player else None,
        )
        for seat, name in enumerate(scene.names)
    ]
    return h.ul(chips, class_="gs-seats")
