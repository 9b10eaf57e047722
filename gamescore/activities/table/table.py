"""A table on one device: a screen that changes hands, and the rooms of one game after another."""

import json
from collections.abc import Iterable, Mapping
from copy import copy
from typing import Any, ClassVar

from gamescore.activities.activity import (
    HOW_TO_START,
    Event,
    button,
    chosen_formerly,
    language_or_none,
)
from gamescore.activities.rule_card import RuleCard
from gamescore.activities.table.room import DOES_NOT_FIT, Room, changed_options
from gamescore.activities.table.screen import Screen
from gamescore.activities.table.seating import Seating, first_seating
from gamescore.drawing.board import Scene, result
from gamescore.drawing.markup import Markup, h, image
from gamescore.engine import Game, GameError
from gamescore.engine.chance import checked_seed, seeds
from gamescore.play.checks import checked_game
from gamescore.play.match import Match
from gamescore.play.strategies import Choice, named
from gamescore.text.messages import _, joined, speaking

MOST_ASIDE = 10


class Table(Screen):
    room_kind: ClassVar[type[Room]] = Room
    holder: int | None  # who last took the device or moved, and so may take a move back

    def __init__(
        self,
        game: Game,
        against: Choice = "strong",
        seed: int | None = None,
        language: str | None = None,
        people: Iterable[str] | None = None,
        seat: int = 0,
        with_options: bool = False,
    ) -> None:
        opponent = named(checked_game(game), against)
        self.opponents = {name: named(game, name) for name in game.strategies}
        self.opponents[opponent[0]] = opponent
        self.usual = first_seating(game, people, seat, opponent[0])
        self.seed, self.with_options = None if seed is None else checked_seed(seed), with_options
        self.deals = 0  # how many games have been put on the table
        self.finished: list[Room] = []
        self.aside: list[dict[str, Any]] = []  # games left in the middle, as they were saved
        self.old_results: list[str] = []  # from a release that kept only a line for each game
        super().__init__(self.deal(self.usual), None, language)

    @property
    def key(self) -> tuple[str, ...]:
        return self.kind, repr(self.usual), str(self.seed)

    @property
    def predictable(self) -> bool:
        return self.seed is not None or self.usual.game.start(0) == self.usual.game.start(1)

    @property
    def match(self) -> Match:
        return self.room.match

    @property
    def matches(self) -> list[Match]:
        """Copies of the matches finished here, oldest first."""
        return [copy(room.match) for room in [*self.finished, self.room] if room.match.state.over]

    # Changing hands

    @property
    def covers(self) -> bool:
        return self.room.look_away and self.room.seating.people > 1

    @property
    def wanted(self) -> int | None:
        """The person who should have the device now, if anyone in particular."""
        player = self.match.state.player
        return player if self.room.seating.is_person(player) else None

    @property
    def awaited(self) -> int | None:
        """The person for whom the cover is waiting, if it is on."""
        return self.wanted if self.seat is None else None

    @property
    def undoer(self) -> int | None:
        return self.holder

    def enter(self, room: Room, seat: int | None = None) -> None:
        self.room, self.draft = room, dict[str, str]()  # the set-up menu, until it is used
        self.holder = None if self.covers else room.seating.first
        super().enter(room, self.holder)

    def refresh(self) -> None:
        super().refresh()
        if self.wanted not in (None, self.seat):
            self.seat = None if self.covers else self.wanted

    def play(self, move: object) -> None:
        self.holder = self.seat
        super().play(move)

    def on_ready(self, event: Event) -> None:
        if self.awaited is not None and not event.stale:
            self.seat = self.holder = self.awaited
            self.refresh()
            self.say(self.status(self.scene()))

    def on_tick(self, event: Event) -> None:
        if not event.stale:
            self.room.tick()

    def on_language(self, event: Event) -> None:
        """The game's rule card changes too."""
        super().on_language(event)
        for id, other in self.workbook.activities.items():
            if isinstance(other, RuleCard) and other.game.name == self.usual.game.name:
                self.workbook.handle(id, {"do": "language", "value": self.language})

    def next_tick(self) -> int | None:
        return self.room.due_in()

    # One game after another

    def deal(self, seating: Seating) -> Room:
        seed = self.seed
        if seed is not None and self.deals:
            seed = seeds(seed, self.deals, 1)[0] >> 11
        room = self.room_kind(seating, Match(seating.game, seed), self.opponents[seating.against])
        self.deals += 1
        return room

    def chosen(self, fields: Mapping[str, str]) -> Seating:
        return self.room.seating.chosen(fields, self.opponents)

    def on_draft(self, event: Event) -> None:
        self.chosen(event.fields)  # raises for options that do not go together
        self.draft = event.fields

    def on_seat(self, event: Event) -> None:
        self.change_room(self.deal(self.chosen(event.fields)), _("A new game."))

    def on_new(self, event: Event) -> None:
        self.change_room(self.deal(self.room.seating), _("A new game."))

    def on_back(self, event: Event) -> None:
        """The game in hand goes to the end of the queue, so each can be reached in turn."""
        if self.aside and not event.stale:
            room = self.opened(self.aside[0])
            waiting, self.aside = self.aside[1:], []
            self.deals += 1
            self.change_room(room, _("The unfinished game is back."))
            self.aside = waiting + self.aside

    def change_room(self, room: Room, news: str) -> None:
        if self.match.state.over:
            self.finished.append(self.room)
        elif self.room.begun:
            self.aside = [self.room.save(self.usual.game), *self.aside][:MOST_ASIDE]
        self.enter(room)
        self.moved_on(news)

    # Drawing

    def attributes(self) -> dict[str, object]:
        return super().attributes() | {"data_viewer": str(self.seat) if self.covers else None}

    def status(self, scene: Scene[Any]) -> str:
        if self.awaited is None:
            return super().status(scene)
        name = scene.names[self.awaited]
        return _("Pass the device to {name}. Everyone else, look away.", name=name)

    def surface(self, scene: Scene[Any], cover: Markup | None = None) -> Markup:
        if self.awaited is not None:
            cover = h.div(self.ready_button(scene.names[self.awaited]), class_="gs-cover")
        return super().surface(scene, cover)

    def ready_button(self, name: str) -> Markup:
        ready = _("{name} is ready", name=name)
        return h.button(ready, type="button", data_ready=True, class_="gs-main")

    def buttons(self, scene: Scene[Any], *more: object) -> Markup:
        new = button(_("New game"), "new", class_="gs-main" if scene.view.over else None)
        return super().buttons(scene, new)

    def extras(self, scene: Scene[Any]) -> list[Markup]:
        return [button(_("Back to the unfinished game"), "back")] if self.aside else []

    def menus(self, *more: object) -> Markup:
        seating, toss = self.chosen(self.draft), self.draft.get("seat") == "toss"
        return super().menus(seating.menu(self.opponents, self.with_options, toss, more))

    def still(self) -> Markup:
        game = self.usual.game
        with speaking(self.language):
            if self.seed is None:
                picture = image(self.board.cover(game), _("A game of {game}.", game=self.title))
            else:
                picture = self.board.as_image(game.start(self.seed).view(None))
            return h.div(picture, h.p(h.small(HOW_TO_START), class_="gs-how"))

    # Keeping

    def summary(self) -> list[str]:
        lines = []
        for room in [*self.finished, self.room]:
            view, names = room.view(None), room.seating.names
            if view.over:
                tallies = [
                    joined([n, self.board.tally(view, s)], ": ") for s, n in enumerate(names)
                ]
                lines.append(
                    joined([joined([joined(tallies, "; "), "."], ""), result(view, names)])
                )
        return self.old_results + lines

    def save(self) -> dict[str, Any]:
        """What is on show behind a cover is left out, as the cover comes back on."""
        own = {"holder": self.holder, "pick": self.pick, "hint": self.hint is not None}
        return {
            "asked": self.usual.save() | {"seed": self.seed},
            "room": self.room.save(self.usual.game),
            "finished": [room.save(self.usual.game) for room in self.finished],
            "aside": list(self.aside),
            "old_results": list(self.old_results),
            "deals": self.deals,
            "language": self.chosen_language,
            "draft": dict(self.draft),
            "screen": {} if self.covers else own,
        }

    def opened(self, saved: Any) -> Room:
        return self.room_kind.opened(saved, self.usual, self.opponents)

    def restore(self, saved: Any) -> None:
        match saved:
            case {
                "asked": asked,
                "room": current,
                "finished": list(finished),
                "aside": list(aside),
                "old_results": list(lines),
                "deals": int(deals),
                "language": None | str() as language,
                "draft": dict(draft),
                "screen": dict(own),
            } if asked == self.usual.save() | {"seed": self.seed}:
                room, rooms = self.opened(current), [self.opened(each) for each in finished]
                waiting = [self.opened(each).save(self.usual.game) for each in aside]
            case _:
                raise GameError(DOES_NOT_FIT)
        texts = all(isinstance(text, str) for text in [*lines, *draft.values()])
        if not (texts and deals > 0 and all(each.match.state.over for each in rooms)):
            raise GameError(DOES_NOT_FIT)
        self.chosen(draft)
        self.chosen_language = language_or_none(language)
        self.finished, self.aside, self.old_results = rooms, waiting, list(lines)
        self.enter(room)
        self.deals, self.draft, self.problem = deals, dict(draft), ""
        self.look_again(own)
        self._said = []

    def look_again(self, own: Mapping[str, Any]) -> None:
        """Put back the viewer's pick and hint, as far as they make sense."""
        if not self.covers and own.get("holder") in range(self.match.game.players):
            self.holder = int(own["holder"])
        for action in ("hint", "pick"):
            if own.get(action):
                self.handle({"do": action, "value": own[action]})

    def carried_over(self, old: Any) -> Any:
        game = Match.from_json(old["match"], game=type(self.usual.game)).game
        people, first, against = old["seating"]
        against = against if against in self.opponents else self.usual.against
        room = {
            "match": json.loads(old["match"]),
            "changed": changed_options(game, self.usual.game),
            "seats": Seating(game, people, first, against, ()).save(),
            "undo": None,
            "hint": None,
        }
        kept = {"old_results": old["finished"], "deals": old["deals"]}
        kept["language"] = chosen_formerly(old["language"])
        nothing: dict[str, Any] = {"finished": [], "aside": [], "draft": {}, "screen": {}}
        return self.save() | nothing | kept | {"room": room}
