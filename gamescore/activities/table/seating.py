"""Who sits where at a table, and the menu that changes it."""

from collections.abc import Container, Iterable, Mapping
from random import SystemRandom
from typing import Any, NamedTuple

from gamescore.activities.activity import button
from gamescore.drawing.board import board_of, seat_names
from gamescore.drawing.markup import Markup, h
from gamescore.engine import Game, GameError
from gamescore.engine.errors import quoted, whole_number
from gamescore.text.messages import _

LONGEST_NAME = 40
MOST_LISTED = 30  # values in one menu
_LABELS = {"random": _("Plays at random"), "strong": _("Strong"), "players": _("Players")}


class Seating(NamedTuple):
    """People sit side by side from seat `first`; the computer takes the other seats."""

    game: Game
    people: int
    first: int
    against: str
    given_names: tuple[str, ...]

    def is_person(self, seat: int | None) -> bool:
        return seat is not None and (seat - self.first) % self.game.players < self.people

    @property
    def names(self) -> tuple[str, ...]:
        players = self.game.players
        names = list(seat_names(players))
        for seat in range(players):
            place = (seat - self.first) % players
            if place < min(self.people, len(self.given_names)):
                names[seat] = self.given_names[place]
            elif place >= self.people and players - self.people == 1:
                names[seat] = _("Computer")
            elif place >= self.people:
                names[seat] = _("Computer {number}", number=seat + 1)
        return tuple(names)

    def save(self) -> dict[str, object]:
        return {"people": self.people, "first": self.first, "against": self.against}

    def menu(
        self, opponents: Iterable[str], with_options: bool, toss: bool, more: object
    ) -> Markup:
        """Each choice is sent at once, as it may change what the others have to offer."""
        game = self.game
        labels = _LABELS | board_of(game).labels

        def choice(name: str, caption: str, values: Iterable[Any], now: object) -> Markup:
            options = [
                h.option(_caption(value, labels), value=str(value), selected=value == now)
                for value in values
            ]
            return h.label(caption, h.select(options, name=name, data_live="draft"))

        seats = range(1, min(game.players, MOST_LISTED) + 1)
        rows = []
        if game.players > 1:
            rows = [
                choice("people", _("People on this device"), seats, self.people),
                choice("against", _("The computer"), opponents, self.against),
                choice(
                    "seat", _("Your seat"), [*seats, "toss"], "toss" if toss else self.first + 1
                ),
            ]
        for name, values in board_of(game).offered(game).items() if with_options else ():
            now = getattr(game, name)
            listed = dict.fromkeys([*list(values)[:MOST_LISTED], now])
            rows.append(choice(f"option {name}", labels.get(name, name), listed, now))
        start = button(_("Start with these"), "seat", class_="gs-main")
        return h.details(
            h.summary(_("Set up")), h.div(rows, more, start, class_="gs-form"), hidden=not rows
        )

    def chosen(self, fields: Mapping[str, str], opponents: Container[str]) -> "Seating":
        """The seating that the menu's fields ask for."""
        options = {
            name: value
            for name, values in board_of(self.game).offered(self.game).items()
            for value in values
            if fields.get(f"option {name}") == str(value)
        }
        game = self.game.but(**options)
        seat = number_in(fields, "seat", self.first + 1, game.players)
        first = SystemRandom().randrange(game.players) if fields.get("seat") == "toss" else seat - 1
        people = number_in(fields, "people", self.people, game.players)
        against = fields["against"] if fields.get("against") in opponents else self.against
        return Seating(game, people, first, against, self.given_names)


def number_in(fields: Mapping[str, str], name: str, otherwise: int, most: int) -> int:
    """A menu's number. It may have been chosen while more were on offer."""
    text = fields.get(name, "")
    return max(1, min(int(text[:9]) if text.isdecimal() else otherwise, most))


def _caption(value: object, labels: Mapping[str, str]) -> str:
    if isinstance(value, bool):
        return _("Yes") if value else _("No")
    return _("By chance") if value == "toss" else labels.get(str(value), str(value))


def first_seating(game: Game, people: object, seat: object, against: str) -> Seating:
    """The seating that `gs.play` asks for."""
    if people is None:
        people = []
    if isinstance(people, str) or not isinstance(people, Iterable):
        raise GameError(
            f'people must be a list of names, such as ["Red", "Blue"], not {quoted(people)}.'
        )
    names = tuple(str(name).strip() for name in people)
    if len(names) > game.players:
        raise GameError(f"This game has {game.players} seats, but there are {len(names)} people.")
    if len(set(names)) < len(names) or not all(0 < len(name) <= LONGEST_NAME for name in names):
        raise GameError(f"Give each person a different name, of 1 to {LONGEST_NAME} letters.")
    first = whole_number("seat", seat, 0, game.players - 1)
    return Seating(game, len(names) or 1, first, against, names)
