"""How sure a win rate is."""

from collections.abc import Sequence
from math import fsum, sqrt

Z = 1.959964  # 95 % of a normal curve lies within this many standard deviations


def interval(shares: Sequence[float]) -> tuple[float, float]:
    """A 95 % interval for the mean of independent results that each lie from 0 to 1.

    About two imaginary wins and two losses are added first, so that a short winning streak does
    not look certain. For plain wins and losses this is the Agresti-Coull interval.
    """
    extra = Z * Z / 2
    count, total = len(shares) + 2 * extra, fsum(shares)
    middle = (total + extra) / count
    variance = (fsum(share * share for share in shares) + extra) / count - middle * middle
    margin = Z * sqrt(variance / count)
    return max(0.0, middle - margin), min(1.0, middle + margin)
