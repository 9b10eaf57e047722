"""What other classes of the same size would get, if the model were true."""

from array import array
from collections.abc import Mapping
from itertools import accumulate
from math import fsum, sqrt
from operator import add
from random import Random

CLASSES = 1000
LARGEST_PLAYED_OUT = 1000  # results in a class; the means of larger ones follow the normal curve


class SimulatedClasses:
    """Classes whose results are drawn from a model. Each grows as the real class does."""

    def __init__(self, model: Mapping[float, float]) -> None:
        self.values, self.weights = list(model), list(accumulate(model.values()))
        self.chances = {value: weight / self.weights[-1] for value, weight in model.items()}
        self.mean = fsum(value * chance for value, chance in self.chances.items())
        self.rng, self.totals = Random(0), [array("d", [0] * CLASSES)]

    def means(self, size: int) -> list[float]:
        if size > LARGEST_PLAYED_OUT:
            variance = fsum((v - self.mean) ** 2 * chance for v, chance in self.chances.items())
            rng = Random(0)
            return sorted(rng.gauss(self.mean, sqrt(variance / size)) for _ in range(CLASSES))
        while len(self.totals) <= size:
            drawn = self.rng.choices(self.values, cum_weights=self.weights, k=CLASSES)
            self.totals.append(array("d", map(add, self.totals[-1], drawn)))
        return sorted(total / size for total in self.totals[size])


def middle(means: list[float]) -> tuple[float, float]:
    """The range of the middle 95 % of sorted values."""
    outside = len(means) // 40
    return means[outside], means[-1 - outside]
