"""The results that games finished at a table give, with nobody copying them out."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from gamescore.activities.activity import button
from gamescore.activities.results.pool import Results
from gamescore.activities.table.room import Room, changed_options
from gamescore.activities.table.table import Table
from gamescore.drawing.markup import Markup, h
from gamescore.play.match import Match

Count = Callable[[Match, Sequence[int]], Iterable[float]]  # given the seats that people played
WHY = {
    "undo": "had an Undo",
    "hint": "had a Hint",
    "options": "had another set-up",
    "play": "did not follow the lesson's instructions",
    "unknown": "could not be checked",
}


def why_left_out(room: Room, table: Table) -> str:
    if room.had_undo or room.had_hint:
        return "undo" if room.had_undo else "hint"
    same_seats = room.seating.save() == table.usual.save()
    if changed_options(room.match.game, table.usual.game) or not same_seats:
        return "options"
    return "unknown" if room.had_undo is None else ""


class Played:
    def __init__(
        self, count: Count | None, limits: tuple[float, float], unfinished: bool = False
    ) -> None:
        self.count, self.limits, self.unfinished = count, limits, unfinished
        self.games: list[list[float] | str] = []  # each one's results, or why it is left out
        self.counted = True

    def values_in(self, match: Match, people: Iterable[int]) -> list[float]:
        values = [float(each) for each in self.count(match, sorted(people))] if self.count else []
        return self._checked(values)

    def _checked(self, values: Any) -> list[float]:
        if not all(self.limits[0] <= value <= self.limits[1] for value in values):
            raise ValueError("a result is outside this lesson's limits")
        return [float(value) for value in values]

    def look_at(self, table: Table) -> None:
        aside = map(table.opened, reversed(table.aside)) if self.unfinished else ()
        self.games = []
        for room in [*table.finished, *aside, table.room]:
            over, why = room.match.state.over, why_left_out(room, table)
            people = filter(room.seating.is_person, range(room.match.game.players))
            if over:
                self.games.append(why or self.values_in(room.match, people) or "play")
            elif self.unfinished and (values := self.values_in(room.match, people)):
                self.games.append(why or values)

    @property
    def results(self) -> list[Results]:
        games = [game for game in self.games if self.counted and not isinstance(game, str)]
        return [Results.alike(value) for game in games for value in game]

    def drawn(self, counted: Callable[[int], str], name: Callable[[float], str]) -> Markup:
        good = [game for game in self.games if not isinstance(game, str)]
        values = [value for game in good for value in game]
        parts: list[object] = []
        if values and self.counted:
            listed = ", ".join(map(name, values[:24])) + ", …" * (len(values) > 24)
            parts = [h.b(f"Counted from your table: {counted(len(values))}"), f" ({listed}). "]
            parts += [
                "Do not enter these again. ",
                button("Leave them out", "played", "no", class_="gs-quiet"),
            ]
        elif values:
            parts = [
                "Your table's games are left out. ",
                button("Count them", "played", "yes", class_="gs-quiet"),
            ]
        elif self.count and not self.games:
            do = "play" if self.unfinished else "finish"
            parts = [f"Games that you {do} at your group's table above are counted here for you."]
        for why, words in WHY.items():
            if times := self.games.count(why):
                games = (
                    f"{times} games {words}, and are" if times > 1 else f"1 game {words}, and is"
                )
                parts.append(f" {games} left out.")
        return h.p(
            parts, class_="gs-good" if values and self.counted else "gs-soft", hidden=not parts
        )

    def save(self) -> dict[str, Any]:
        return {"games": list(self.games), "counted": self.counted}

    def restored(self, saved: Any) -> "Played":
        played = Played(self.count, self.limits, self.unfinished)
        played.counted = saved["counted"] is True
        played.games = [
            g if isinstance(g, str) and g in WHY else self._checked(g) for g in saved["games"]
        ]
        return played
