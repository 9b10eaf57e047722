"""A game that is shared across devices. Each gets its own seat's screen, and never the seed."""

from collections.abc import Mapping, Sequence
from typing import Any

from gamescore.activities.activity import Frame
from gamescore.activities.table.room import Room
from gamescore.activities.table.seated import Seated
from gamescore.activities.table.seating import Seating
from gamescore.engine import Game
from gamescore.engine.parts import parts_of
from gamescore.play.match import Match
from gamescore.play.strategies import named


class SharedTable:
    """People wait at it until it begins. The computer then takes the seats that are left."""

    def __init__(self, number: int, usual: Seating) -> None:
        self.number, self.usual = number, usual
        self.devices: list[int] = []  # by seat
        self.left: set[int] = set()  # the devices that have got up
        self.room: Room | None = None
        self.screens: dict[int | None, Seated] = {}
        self._languages: dict[int | None, str] = {}  # of the lesson on each seat's device
        self.thinking = False

    @property
    def over(self) -> bool:
        return self.room is not None and self.room.match.state.over

    @property
    def present(self) -> list[int]:
        return [device for device in self.devices if device not in self.left]

    def _seating(self, names: Sequence[str]) -> Seating:
        game: Game = self.usual.game
        if len(names) > game.players:
            game = game.but(players=len(names))
        return Seating(game, len(names), 0, self.usual.against, tuple(names))

    def begin(self, names: Sequence[str]) -> None:
        seating = self._seating(names)
        kind = parts_of(seating.game).seat.room_kind
        self.room = kind(seating, Match(seating.game), named(seating.game, seating.against))

    def screen(self, seat: int | None) -> Seated:
        assert self.room
        if seat not in self.screens:
            self.screens[seat] = screen = parts_of(self.usual.game).seat(self.room, seat)
            screen.id = "shared-table"
        return self.screens[seat]

    def frame(self, seat: int | None, language: str = "en") -> Frame:
        """In the language of the device's lesson, until its own menu chooses another."""
        screen = self.screen(seat)
        if self._languages.get(seat) != language:
            screen.language = self._languages[seat] = language
        return screen.frame()

    def save(self) -> dict[str, Any]:
        room = self.room and self.room.save(self.room.seating.game)
        names = self.room.seating.given_names if self.room else ()
        away = sorted(self.room.away) if self.room else []
        seats = {"devices": self.devices, "left": sorted(self.left), "names": names, "away": away}
        return seats | {"room": room}

    @classmethod
    def opened(cls, number: int, usual: Seating, saved: Mapping[str, Any]) -> "SharedTable":
        table = cls(number, usual)
        table.devices, table.left = saved["devices"], set(saved["left"])
        if saved["room"]:
            seating = table._seating(saved["names"])
            opponents = {seating.against: named(seating.game, seating.against)}
            table.room = parts_of(usual.game).seat.room_kind.opened(
                saved["room"], seating, opponents
            )
            table.room.away = set(saved["away"])
        return table
