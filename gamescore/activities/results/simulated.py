"""What other classes of the same size would get, if the model were true."""

from array import array
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, chain, cycle
from math import fsum, sqrt
from operator import add
from random import Random
from statistics import fmean

from gamescore.engine import GameError

CLASSES = 1000  # the chart's caption says so in words
LARGEST_PLAYED_OUT = 1000  # results in a class; the means of larger ones follow the normal curve
Tables = Mapping[str, Sequence[Sequence[float]]]  # for each letter, each simulated table's results


class SimulatedClasses:
    """Classes whose results are drawn from a model. Each grows as the real class does."""

    def __init__(self, model: Mapping[float, float]) -> None:
        self.values, self.weights = list(model), list(accumulate(model.values()))
        self.chances = {value: weight / self.weights[-1] for value, weight in model.items()}
        self.mean = fsum(value * chance for value, chance in self.chances.items())
        self.rng, self.totals = Random(0), [array("d", [0] * CLASSES)]

    def means(self, size: int) -> list[float]:
        if size > LARGEST_PLAYED_OUT:
            return self._of_large(size)
        while len(self.totals) <= size:
            self.totals.append(array("d", map(add, self.totals[-1], self._one_more())))
        return sorted(total / size for total in self.totals[size])

    def _one_more(self) -> Iterable[float]:
        """The next result of each class."""
        return self.rng.choices(self.values, cum_weights=self.weights, k=CLASSES)

    def _of_large(self, size: int) -> list[float]:
        variance = fsum((v - self.mean) ** 2 * chance for v, chance in self.chances.items())
        rng = Random(0)
        return sorted(rng.gauss(self.mean, sqrt(variance / size)) for _ in range(CLASSES))


class SharingClasses(SimulatedClasses):
    """Classes whose tables all play the same few letters, and so share much of their luck."""

    def __init__(self, model: Mapping[float, float], tables: Tables, rounds: int) -> None:
        super().__init__(model)
        kinds = list(tables.values())
        if not (1 <= rounds <= len(kinds) and all(kind and all(kind) for kind in kinds)):
            raise GameError(
                "`shared` needs some tables of results for each letter or deal, and `rounds` is "
                f"how many of them a class plays: 1 to {len(kinds)}."
            )
        self.played = [self.rng.sample(kinds, rounds) for _ in range(CLASSES)]
        self.tables = [self._results(kinds) for kinds in self.played]

    def _results(self, kinds: list[Sequence[Sequence[float]]]) -> Iterator[float]:
        for kind in cycle(kinds):
            yield from self.rng.choice(kind)

    def _one_more(self) -> Iterable[float]:
        return map(next, self.tables)

    def _of_large(self, size: int) -> list[float]:
        """The tables' own luck wears off, and that of the letters does not."""
        kinds = {id(kind): kind for played in self.played for kind in played}
        true = {key: fmean(chain.from_iterable(kind)) for key, kind in kinds.items()}
        kept = sqrt(LARGEST_PLAYED_OUT / size)
        self.means(LARGEST_PLAYED_OUT)
        means = []
        for played, total in zip(self.played, self.totals[LARGEST_PLAYED_OUT], strict=True):
            centre = fmean(true[id(kind)] for kind in played)
            means.append(centre + kept * (total / LARGEST_PLAYED_OUT - centre))
        return sorted(means)


def middle(means: list[float]) -> tuple[float, float]:
    """The range of the middle 95 % of sorted values."""
    outside = len(means) // 40
    return means[outside], means[-1 - outside]
