"""Results as they are kept, and what they come to together."""

from collections import Counter
from collections.abc import Iterable, Mapping
from math import fsum, isfinite
from typing import Any, NamedTuple, Self

MOST_RESULTS = 1_000_000  # in one counter or one cell


class Results(NamedTuple):
    """A group got one value so many times. Where it gave only a mean, the value is None."""

    group: str
    value: float | None
    times: int
    total: float

    @classmethod
    def alike(cls, value: float, times: int = 1, group: str = "") -> Self:
        return cls(group, value, times, value * times)

    def save(self) -> dict[str, Any]:
        known = {"total": self.total} if self.value is None else {"value": self.value}
        return {"group": self.group, **known, "times": self.times}

    @classmethod
    def restored(cls, saved: Mapping[str, Any]) -> Self:
        group, times, number = (
            saved["group"],
            saved["times"],
            saved.get("value", saved.get("total")),
        )
        counted = type(times) is int and 0 <= times <= MOST_RESULTS**2
        if not (isinstance(group, str) and counted and type(number) in (int, float)):
            raise ValueError("these are not results")
        if not isfinite(number):
            raise ValueError("a result must be a number")
        return (
            cls.alike(number, times, group) if "value" in saved else cls(group, None, times, number)
        )


class Pool(NamedTuple):
    """Where only means were given, `values` is missing some of the results."""

    size: int
    total: float
    values: Counter[float]

    @classmethod
    def of(cls, results: Iterable[Results]) -> Self:
        size, totals, values = 0, [], Counter[float]()
        for _, value, times, total in results:
            size += times
            totals.append(total)
            if value is not None:
                values[value] += times
        return cls(size, fsum(totals), +values)

    @property
    def mean(self) -> float:
        return self.total / self.size


def by_group(results: Iterable[Results]) -> dict[str, Pool]:
    groups: dict[str, list[Results]] = {}
    for each in results:
        if each.times:
            groups.setdefault(each.group, []).append(each)
    return {group: Pool.of(own) for group, own in groups.items()}
