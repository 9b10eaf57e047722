"""Whether luck can explain the gap between classes."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from math import fsum, sqrt
from random import Random
from typing import Literal, NamedTuple

from gamescore.activities.results.pool import Pool
from gamescore.activities.results.simulated import SimulatedClasses

SHUFFLES = 1000  # side_by_side.py says so in words
MOST_DEALT = 1000  # results in one shuffle; above that, totals follow the normal curve


class Luck(NamedTuple):
    """A gap is how far the highest class's mean is from the lowest's."""

    gap: float
    gaps: Sequence[float]  # by luck alone, in order
    how: Literal["shuffled", "curve", "model"]

    @property
    def as_large(self) -> int:
        return sum(each >= self.gap - 1e-9 for each in self.gaps)


def luck_between(pools: Sequence[Pool], model: SimulatedClasses) -> Luck:
    """A mean cannot be shuffled. If a class gave one, the model says how results vary."""
    gap, sizes = _gap([pool.mean for pool in pools]), tuple(sorted(pool.size for pool in pools))
    if any(pool.values.total() != pool.size for pool in pools):
        rng = Random(0)
        means = [rng.choices(model.means(size), k=SHUFFLES) for size in sizes]
        return Luck(gap, sorted(map(_gap, zip(*means, strict=True))), "model")
    together = tuple(sorted(sum((pool.values for pool in pools), Counter[float]()).items()))
    how: Literal["shuffled", "curve"] = "shuffled" if sum(sizes[:-1]) <= MOST_DEALT else "curve"
    return Luck(gap, _gaps(together, sizes, how), how)


def _gap(means: Sequence[float]) -> float:
    return max(means) - min(means)


@lru_cache(maxsize=8)  # a box is drawn again at every key press
def _gaps(
    together: tuple[tuple[float, int], ...], sizes: tuple[int, ...], how: str
) -> tuple[float, ...]:
    deals = (_dealt if how == "shuffled" else _on_the_curve)(Counter(dict(together)), sizes)
    return tuple(sorted(map(_gap, deals)))


def _dealt(values: Counter[float], sizes: Sequence[int]) -> Iterator[list[float]]:
    """Each shuffle's means. The last class is the largest, and gets what is left."""
    rng, total = Random(0), fsum(value * times for value, times in values.items())
    ends, few = [0, *accumulate(sizes[:-1])], values.total() <= 100 * MOST_DEALT
    pack, counts = (list(values.elements()), None) if few else (list(values), [*values.values()])
    for _ in range(SHUFFLES):
        dealt = rng.sample(pack, ends[-1], counts=counts)
        totals = [fsum(dealt[start:end]) for start, end in pairwise(ends)]
        totals.append(total - fsum(totals))
        yield [each / size for each, size in zip(totals, sizes, strict=True)]


def _on_the_curve(values: Counter[float], sizes: Sequence[int]) -> Iterator[list[float]]:
    """Means whose differences have the variance that shuffling would give them."""
    rng, size = Random(0), values.total()
    mean = fsum(value * times for value, times in values.items()) / size
    variance = fsum((value - mean) ** 2 * times for value, times in values.items()) / (size - 1)
    for _ in range(SHUFFLES):
        yield [rng.gauss(0, sqrt(variance / each)) for each in sizes]
