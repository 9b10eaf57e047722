"""A table at which people and the computer play any game: how a sitting looks."""

from typing import Any

from gamescore.activities.activity import HOW_TO_START, button
from gamescore.activities.table.sitting import Sitting
from gamescore.drawing.board import Scene
from gamescore.drawing.markup import Markup, h, image, together
from gamescore.text.messages import _, _n, speaking

MOVES_LISTED = 200


class Table(Sitting):
    def attributes(self) -> dict[str, object]:
        over = self.match.state.over
        return {"data_game": self.match.game.name, "data_played": self.played, "data_over": over}

    def body(self) -> Markup:
        scene = self.scene()
        return together(
            h.div(h.p(self.title, class_="gs-title"), self.seats(scene), class_="gs-top"),
            h.div(
                h.div(self.banner(scene), self.surface(scene), class_="gs-play"),
                h.div(
                    self.buttons(),
                    self.hint_note(),
                    self.move_list(),
                    self.menus(),
                    class_="gs-side",
                ),
                class_="gs-columns",
            ),
        )

    def seats(self, scene: Scene[Any]) -> Markup:
        view = scene.view
        chips = [
            h.li(
                h.span(self.board.badge(seat) or seat + 1, class_="gs-badge", aria_hidden="true"),
                h.span(name, class_="gs-name"),
                h.b(self.board.tally(view, seat)),
                class_="gs-seat" + " gs-winner" * (seat in view.winners),
                aria_current="true" if seat == view.player else None,
            )
            for seat, name in enumerate(scene.names)
        ]
        return h.ul(chips, class_="gs-seats")

    def banner(self, scene: Scene[Any]) -> Markup:
        mood = "gs-over" if scene.view.over else "gs-wait" if self.computers_turn else "gs-go"
        latest = self.told(self.played - 1) if self.played else ""
        return h.div(
            self.problem_note() if self.problem else h.p(latest, class_="gs-latest"),
            h.p(self.status(scene), class_="gs-status", tabindex=-1, data_rest=True),
            class_=f"gs-banner {mood}",
        )

    def surface(self, scene: Scene[Any]) -> Markup:
        cover = None
        if self.holder is None and self.seating.is_person(scene.view.player):
            ready = _("{name} is ready", name=scene.names[scene.view.player])
            cover = h.div(
                h.button(ready, type="button", data_ready=True, class_="gs-main"), class_="gs-cover"
            )
        drawing = h.div(self.board.draw(scene), class_="gs-drawing", inert=cover is not None)
        return h.div(drawing, cover, class_="gs-board")

    def buttons(self) -> Markup:
        return h.div(
            button(_("Hint"), "hint", enabled=self.persons_turn),
            button(_("Undo"), "undo", enabled=self.last_choice() is not None),
            button(_("New game"), "new", class_="gs-main" if self.match.state.over else None),
            button(_("Describe the position"), "describe", class_="gs-on-focus"),
            class_="gs-row",
        )

    def hint_note(self) -> Markup:
        move, text = self.hint or (None, "")
        follow = None if move is None else button(_("Play it"), "follow")
        return h.div(h.p(text), follow, class_="gs-hint", hidden=not self.hint)

    def move_list(self) -> Markup:
        numbers = range(self.played)[::-1][:MOVES_LISTED]
        lines = h.ol([h.li(self.told(n)) for n in numbers], reversed=True, start=self.played)
        caption = _n("{n} move", "{n} moves", self.played)
        return h.div(
            h.p(caption, class_="gs-kicker"),
            lines,
            class_="gs-log",
            tabindex=0,
            role="group",
            aria_label=caption,
        )

    def menus(self) -> Markup:
        setup = self.seating.menu(self.opponents, self.with_options)
        return h.div(setup, self.language_menu(), class_="gs-menus")

    def still(self) -> Markup:
        with speaking(self.language):
            if self.seed is None:
                alt = _("A game of {game}.", game=self.title)
                picture = image(self.board.cover(self.match.game), alt)
            else:
                picture = self.board.as_image(self.match.game.start(self.seed).view(None))
        return h.div(picture, h.p(h.small(HOW_TO_START), class_="gs-how"))
