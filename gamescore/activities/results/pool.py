"""Results as they are kept, and what they come to together."""

from collections import Counter
from collections.abc import Iterable, Mapping
from math import fsum, isfinite
from typing import Any, NamedTuple, Self
from unicodedata import normalize

from gamescore.text.messages import _

MOST_RESULTS = 1_000_000  # in one counter or one cell
# Translators: in place of a school's name, for games that pupils of several schools played together
MIXED = _("Mixed tables")


class Results(NamedTuple):
    """A group got one value so many times. Where it gave only a mean, the value is None."""

    group: str
    value: float | None
    times: int
    total: float
    school: str = ""  # where it is another class's

    @classmethod
    def alike(cls, value: float, times: int = 1, group: str = "") -> Self:
        return cls(group, value, times, value * times)

    def save(self) -> dict[str, Any]:
        known = {"total": self.total} if self.value is None else {"value": self.value}
        school = {"school": str(self.school)} if self.school else {}
        return {"group": self.group, **known, "times": self.times, **school}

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
        own = (
            cls.alike(number, times, group) if "value" in saved else cls(group, None, times, number)
        )
        return own._replace(school=str(saved.get("school", "")))


class Pool(NamedTuple):
    """Where only means were given, `values` is missing some of the results."""

    size: int
    total: float
    values: Counter[float]

    @classmethod
    def of(cls, results: Iterable[Results]) -> Self:
        size, totals, values = 0, [], Counter[float]()
        for _group, value, times, total, _school in results:
            size += times
            totals.append(total)
            if value is not None:
                values[value] += times
        return cls(size, fsum(totals), +values)

    @property
    def mean(self) -> float:
        return self.total / self.size


def schools_of(typed: Mapping[int, str]) -> dict[int, str]:
    """Each device's school, in one spelling. If all gave the same, there is none to tell apart."""
    spelt: dict[str, str] = {}
    schools = {
        device: spelt.setdefault(_letters(school), school.strip())
        for device, school in typed.items()
    }
    return schools if len(spelt) > 1 else dict.fromkeys(typed, "")


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, normalize("NFKD", name.casefold()))).replace("ı", "i")


def by_group(results: Iterable[Results]) -> dict[str, Pool]:
    groups: dict[str, list[Results]] = {}
    for each in results:
        if each.times:
            groups.setdefault(each.group, []).append(each)
    return {group: Pool.of(own) for group, own in groups.items()}
