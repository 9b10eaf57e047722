"""The results that games finished at a table give, with nobody copying them out."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from gamescore.activities.activity import button
from gamescore.activities.results.pool import Results
from gamescore.activities.results.recording import Recording, figures
from gamescore.activities.table.room import Room, changed_options
from gamescore.activities.table.table import Table
from gamescore.drawing.markup import Markup, h
from gamescore.play.match import Match
from gamescore.text.messages import _, _n, joined

Count = Callable[[Match, Sequence[int]], Iterable[float]]  # given the seats that people played
WHY: dict[str, Callable[[int], str]] = {
    "undo": lambda n: _n(
        "{n} game had an Undo, and is left out.", "{n} games had an Undo, and are left out.", n
    ),
    "hint": lambda n: _n(
        "{n} game had a Hint, and is left out.", "{n} games had a Hint, and are left out.", n
    ),
    "options": lambda n: _n(
        "{n} game had another set-up, and is left out.",
        "{n} games had another set-up, and are left out.",
        n,
    ),
    "play": lambda n: _n(
        "{n} game did not follow the lesson's instructions, and is left out.",
        "{n} games did not follow the lesson's instructions, and are left out.",
        n,
    ),
    "unknown": lambda n: _n(
        "{n} game could not be checked, and is left out.",
        "{n} games could not be checked, and are left out.",
        n,
    ),
}
MOST_LISTED = 24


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

    def drawn(self, recording: Recording) -> Markup:
        good = [game for game in self.games if not isinstance(game, str)]
        values = [value for game in good for value in game]
        parts: list[object] = []
        if values and self.counted:
            first, counted = values[:MOST_LISTED], recording.counted(len(values))
            names = (
                joined(map(recording.name, first), ", ") if recording.outcomes else figures(first)
            )
            parts = [
                h.b(_("Counted from your table: {counted}", counted=counted)),
                [" (", names, ", …" * (len(values) > MOST_LISTED), "). "],
                [_("Do not enter these again."), " "],
                button(_("Leave them out"), "played", "no", class_="gs-quiet"),
            ]
        elif values:
            parts = [
                [_("Your table's games are left out."), " "],
                button(_("Count them"), "played", "yes", class_="gs-quiet"),
            ]
        elif self.count and not self.games:
            parts = [
                _("Games that you play at your group's table above are counted here for you.")
                if self.unfinished
                else _(
                    "Games that you finish at your group's table above are counted here for you."
                )
            ]
        parts += [
            [" ", told(times)] for why, told in WHY.items() if (times := self.games.count(why))
        ]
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
