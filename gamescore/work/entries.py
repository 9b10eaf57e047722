"""A work: one device's work on one lesson, as a value that merges with any copy of itself.

Each activity's entry is a set of versions. A version knows which changes it has seen, so a later
one takes the place of those that it was made from, and no clock is asked. Versions that were made
apart both stay.
"""

import json
import re
from collections.abc import Iterable, Mapping
from functools import partial
from os import urandom
from typing import Any, NamedTuple

NAMES = "work"  # the kind of the entry that holds the pupils' names
_as_json = partial(json.dumps, sort_keys=True, separators=(",", ":"), allow_nan=False)


def random_id() -> str:
    return urandom(8).hex()


def canonical(fields: object) -> str:
    """JSON that is the same text for the same value, even after a browser has made 2 of 2.0."""
    text = _as_json(fields)
    if re.search(r"\d(\.0\b|e\+)", text):
        text = _as_json(json.loads(text, parse_float=_plainest))
    return text


def _plainest(text: str) -> float:
    number = float(text)
    return int(number) if number.is_integer() else number


class Version(NamedTuple):
    rank: int  # of an entry's versions, the highest that fits its activity is on show
    kind: str
    text: str  # its fields, as canonical JSON
    seen: tuple[tuple[str, int], ...]  # each writer, and how many of its changes

    @property
    def fields(self) -> dict[str, Any]:
        fields: dict[str, Any] = json.loads(self.text)
        return fields

    def follows(self, other: "Version") -> bool:
        seen = dict(self.seen)
        return self.seen != other.seen and all(seen.get(by, 0) >= n for by, n in other.seen)


def latest(versions: Iterable[Version]) -> tuple[Version, ...]:
    """Those that no other follows, highest first."""
    every = set(versions)
    kept = (each for each in every if not any(other.follows(each) for other in every))
    return tuple(sorted(kept, reverse=True))


class Work(NamedTuple):
    lesson: str
    ids: frozenset[str]  # its own random id, and those of the works that were opened into it
    entries: Mapping[str, tuple[Version, ...]]

    @classmethod
    def new(cls, lesson: str) -> "Work":
        return cls(lesson, frozenset([random_id()]), {})

    @property
    def id(self) -> str:
        return min(self.ids)

    @property
    def names(self) -> list[str]:
        """Of those at the device, if they gave them."""
        given = [each for entry in self.entries.values() for each in entry if each.kind == NAMES]
        names = max(given).fields.get("names") if given else None
        if not isinstance(names, list):
            return []
        return [name.strip() for name in names if isinstance(name, str) and name.strip()]

    def is_copy_of(self, other: "Work") -> bool:
        return not self.ids.isdisjoint(other.ids)

    def merged(self, other: "Work") -> "Work":
        """The same in any order, and when repeated."""
        entries = dict(self.entries)
        for id, theirs in other.entries.items():
            if entries.get(id) != theirs:
                entries[id] = latest([*entries.get(id, ()), *theirs])
        return Work(min(self.lesson, other.lesson), self.ids | other.ids, entries)

    def adding(self, id: str, version: Version) -> "Work":
        return self.merged(self._replace(entries={id: (version,)}))

    def only(self, id: str) -> "Work":
        return self._replace(entries={id: self.entries[id]} if id in self.entries else {})
