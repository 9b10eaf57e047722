"""Who plays whom on each deal of a league, and what the results can tell apart."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, islice
from math import dist, fsum
from statistics import NormalDist
from typing import NamedTuple

from gamescore.engine.chance import seeds

HOUSE = -1  # the lab's own opponent, who takes any seat that no entry has
DOUBT = 0.01  # the chance that any two equal entries in a league are shown apart

Table = tuple[int, ...]  # the entry in each seat
Fixture = tuple[int, Table]  # a deal's number, and who plays it


class Place(NamedTuple):
    entry: int
    score: float  # its share of the points in its games
    best: int  # the highest and the lowest place that the results leave open
    worst: int


class Season:
    """On every deal, every entry sits once in every seat.

    The entries stand in a ring that is drawn afresh for each deal, and play their neighbours.
    When one is left out the ring closes up, and only the games across the gap are still to play.
    """

    def __init__(
        self, entries: int, seats: int, seed: int, each_other: bool, out: Iterable[int] = ()
    ) -> None:
        self.entries, self.seats, self.seed, self.each_other = entries, seats, seed, each_other
        self.playing = sorted({*range(entries)} - {*out})
        self._results: dict[Fixture, Sequence[float]] = {}
        self._count_afresh()

    def _count_afresh(self) -> None:
        self.deals = 0  # that everyone has finished
        self.points: dict[int, list[float]] = {entry: [] for entry in self.playing}  # by deal
        self.totals = dict.fromkeys(self.playing, 0.0)
        self._drawn: dict[int, list[Table]] = {}

    def tables(self, deal: int) -> list[Table]:
        if deal not in self._drawn:
            lots = seeds(self.seed, -1 - deal, self.entries)  # apart from the deal's own luck
            ring = sorted(self.playing, key=lots.__getitem__)
            rings = [ring] if self.each_other else [[entry] for entry in ring]
            self._drawn[deal] = [table for each in rings for table in self._around(each)]
        return self._drawn[deal]

    def _around(self, ring: list[int]) -> Iterator[Table]:
        ring = ring + [HOUSE] * (self.seats - len(ring))
        twice = tuple(ring * 2)
        return (twice[first : first + self.seats] for first in range(len(ring)))

    def waiting(self, most: int, deals: int) -> list[Fixture]:
        """The next games to play, from the first `deals` deals."""
        every = ((deal, table) for deal in range(self.deals, deals) for table in self.tables(deal))
        return list(islice((each for each in every if each not in self._results), most))

    def record(self, results: Iterable[tuple[Fixture, Sequence[float]]]) -> None:
        """Each result has a game's points, seat by seat."""
        self._results.update(results)
        while self.playing:
            deal, tables = self.deals, self.tables(self.deals)
            if not all((deal, table) in self._results for table in tables):
                return
            won = dict.fromkeys([*self.playing, HOUSE], 0.0)
            for table in tables:
                for entry, points in zip(table, self._results[deal, table], strict=True):
                    won[entry] += points / self.seats
            for entry in self.playing:
                self.points[entry].append(won[entry])
                self.totals[entry] += won[entry]
            del self._drawn[deal]
            self.deals += 1

    def leave_out(self, entry: int) -> None:
        """It is then as if it had never entered."""
        self.playing.remove(entry)
        self._count_afresh()

    def score(self, entry: int) -> float:
        return self.totals[entry] / max(1, self.deals)

    def order(self) -> list[int]:
        return sorted(self.playing, key=lambda entry: -self.totals[entry])

    def clear_gaps(self) -> set[tuple[int, int]]:
        """Each (higher, lower) whose gap is too wide for luck, allowing for all the pairs tried.

        The sum of their differences, deal by deal, is set against the root of the sum of squares.
        That needs no estimate of spread, so it is safe on few deals. It is also transitive.
        """
        pairs = list(combinations(self.order(), 2))
        needed = -NormalDist().inv_cdf(DOUBT / 2 / max(1, len(pairs)))
        sums = {entry: fsum(points) for entry, points in self.points.items()}
        return {
            (a, b)
            for a, b in pairs
            if sums[a] - sums[b] > needed * dist(self.points[a], self.points[b])
        }

    def places(self) -> list[Place]:
        order, gaps = self.order(), self.clear_gaps()
        return [
            Place(
                entry,
                self.score(entry),
                1 + sum((other, entry) in gaps for other in order),
                len(order) - sum((entry, other) in gaps for other in order),
            )
            for entry in order
        ]
