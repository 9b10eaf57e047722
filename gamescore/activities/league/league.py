"""The referee. It hands out the games, takes in their results, and never runs an entry."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from statistics import median_low
from time import monotonic
from typing import Any, NamedTuple

from gamescore.activities.league.season import HOUSE, Fixture, Place, Season
from gamescore.engine import Game
from gamescore.engine.chance import LARGEST_SEED, checked_seed, seeds
from gamescore.text.messages import Figure, _

SECONDS, DEALS = 40, 10_000  # the league ends at whichever comes first, and can then go on
LONGEST_WAIT = 2.5  # seconds that count for one report, so that a hang does not use them all
# Slow is all of these: the seconds that it has had in all, those in a game, and how many times
# the class's middle entry that is.
SLOW_IN_ALL, SLOW_IN_A_GAME, SLOW_TIMES = 2.0, 0.02, 30
MOST_HANGS = 3  # that no entry can be blamed for
ENDLESS = _("It never gave its move. Does one of its loops go on for ever?")
CRASHED = _("It made Python stop. Does it fill the memory?")
Job = dict[str, Any]
Report = Mapping[str, Any]


class Entry(NamedTuple):
    name: str
    alias: str  # for when names are hidden
    code: str


class League:
    def __init__(self, game: Game, entries: int, seed: int | None, deals: int = DEALS) -> None:
        self.game, self.entries, self.seed, self.spell = game, entries, checked_seed(seed), deals
        self.out: dict[int, str] = {}  # each with the cause
        self.begin(each_other=True)

    def begin(self, each_other: bool) -> None:
        self.season = Season(self.entries, self.game.players, self.seed, each_other, self.out)
        self._games: Counter[int] = Counter()
        self._thought: dict[int, float] = defaultdict(float)
        self._batch = self.entries
        self.carry_on()

    def carry_on(self) -> None:
        self.places: list[Place] | None = None  # until it has ended
        self.trouble = ""
        self._seconds, self._from, self._hangs = 0.0, self.season.deals, 0
        self._then = monotonic()
        self._owed = 1  # deals to finish, however long they take

    @property
    def progress(self) -> float:
        return min(1, max(self._seconds / SECONDS, (self.season.deals - self._from) / self.spell))

    def end(self) -> None:
        self.places = self.season.places() if self.season.deals else []

    def jobs(self, workers: int) -> list[Job]:
        """One for each worker, or none once it has ended."""
        if self.places is not None:
            return []
        games = self.season.waiting(self._batch * workers, self._from + self.spell)
        careful = not self.season.deals or self._hangs > 0
        job = {"seed": self.seed, "careful": careful, "shown": False}
        return [job | {"games": games[at::workers]} for at in range(workers)]

    def take(self, jobs: Sequence[Job], reports: Sequence[Report]) -> None:
        """A report is a pitch's, or says who was playing when its worker was `lost`."""
        season, before = self.season, self.season.deals
        faults: dict[int, str] = {}
        for job, report in zip(jobs, reports, strict=True):
            season.record(zip(job["games"], report.get("results", ()), strict=False))
            for entry, (games, seconds) in report.get("thought", ()):
                self._games[entry] += games
                self._thought[entry] += seconds
            faults.update([fault] if (fault := fault_in(report)) else [])
            self.trouble = self.trouble or str(report.get("trouble", ""))
        since, self._then = self._then, monotonic()
        self._seconds += min(LONGEST_WAIT, self._then - since)
        self._batch = max(self.entries, *(4 * len(each.get("results", ())) for each in reports))
        self._hangs += any("lost" in report for report in reports)
        for entry, cause in (self._slow() | faults).items():
            if entry in season.playing:
                self.out[entry], self._hangs, self._owed = cause, 0, max(self._owed, before)
                season.leave_out(entry)
        season.record([])
        if self._hangs >= MOST_HANGS:
            self.trouble = _("Python keeps stopping, and no entry seems to be the cause.")
        if (
            self.trouble
            or not season.playing
            or (self.progress == 1 and season.deals >= self._owed)
        ):
            self.end()

    def _slow(self) -> dict[int, str]:
        each = {e: self._thought[e] / self._games[e] for e in self.season.playing if self._games[e]}
        allowed = max(SLOW_IN_A_GAME, SLOW_TIMES * median_low(each.values() or [0]))
        return {
            entry: _(
                "It is too slow: {seconds} seconds a game, where {allowed} is allowed.",
                seconds=Figure(f"{seconds:.2f}"),
                allowed=Figure(f"{allowed:.2f}"),
            )
            for entry, seconds in each.items()
            if seconds > allowed and self._thought[entry] > SLOW_IN_ALL
        }

    def final(self, top: Sequence[int], number: int) -> list[Fixture]:
        """A new deal for the best entries: at one table, or each by itself in a game for one."""
        seats, deal = self.game.players, seeds(self.seed + 1, number, 1)[0] & LARGEST_SEED
        if seats == 1:
            return [(deal, (entry,)) for entry in top[:2]]
        first, second, *others = [*top, *[HOUSE] * seats][:seats]
        return [(deal, (second, first, *others) if number % 2 else (first, second, *others))]


def fault_in(report: Report) -> tuple[int, str] | None:
    if "fault" in report:
        return int(report["fault"][0]), str(report["fault"][1])[:400]
    if report.get("lost", HOUSE) != HOUSE:
        return int(report["lost"]), ENDLESS if report["hung"] else CRASHED
    return None
