"""The work file, format 1. Reading one runs no code, and raises GameError alone."""

import json
import re
from collections.abc import Iterator
from functools import reduce
from typing import Any

from gamescore.engine.errors import GameError
from gamescore.text.messages import Figure, _
from gamescore.work.entries import Version, Work, canonical, latest

FORMAT = 1
ENDING = ".work.json"
LEAGUE = ".league.html"  # the ending of a page that holds a class's entries
SHELF = ".hand-ins.json"  # the ending of the file in which a desk keeps its class
EARLIER = "earlier work"  # the folder for what Start again clears
MIME_TYPE = "application/vnd.gamescore.work+json"  # a part of a work, in a notebook's output
LARGEST = 50_000_000  # bytes
MOST_ENTRIES = 2_000
MOST_VERSIONS = 200  # of one entry
LONGEST_ID = 200
_HIGHEST = 2**50


class NotAWorkError(GameError):
    """The file is sound, but is something else."""


class ClassFileError(NotAWorkError):
    """It holds a class's pooled results, which a desk or a results box can use."""

    def __init__(self, data: object) -> None:
        super().__init__(_("This is a class file, with no pupil's work. Open it in a results box."))
        self.data = data


def as_data(work: Work) -> dict[str, Any]:
    entries = {
        id: [
            {"kind": each.kind, "fields": each.fields, "rank": each.rank, "seen": dict(each.seen)}
            for each in versions
        ]
        for id, versions in sorted(work.entries.items())
    }
    return {
        "gamescore": "work",
        "format": FORMAT,
        "lesson": work.lesson,
        "ids": sorted(work.ids),
        "entries": entries,
    }


def as_text(work: Work) -> str:
    return json.dumps(as_data(work), separators=(",", ":")) + "\n"


def file_name(work: Work) -> str:
    """One that any computer allows, and that tells a teacher whose it is."""
    name = " - ".join(filter(None, [work.lesson, ", ".join(work.names)]))
    return re.sub(r"[^\w ,-]", "_", name)[:100] + ENDING


def read(data: bytes | str) -> Work:
    """The work in a work file, or in a saved notebook's outputs."""
    found = parsed(data)
    if not (isinstance(found, dict) and "cells" in found):
        return from_data(found)
    work = in_notebook(found)
    if work is None:
        raise NotAWorkError(_("This notebook holds no work. Run its cells, then save it again."))
    return work


def parsed(data: bytes | str) -> object:
    if len(data) > LARGEST:
        raise GameError(
            _("This file is larger than {size} MB, so it is no work file.", size=LARGEST // 10**6)
        )
    try:
        return json.loads(data)
    except (ValueError, RecursionError):
        if not data.strip():
            raise GameError(_("This file is empty.")) from None
        if (b"{" if isinstance(data, bytes) else "{") in data[:8]:  # type: ignore[operator]
            raise GameError(_("This file is damaged or cut short.")) from None
        return None


def in_notebook(notebook: object) -> Work | None:
    parts = [from_data(part) for part in _parts(notebook)]
    if not parts:
        return None
    # Cells that were last run before a Start again still show the work of that time.
    return reduce(Work.merged, (part for part in parts if part.is_copy_of(parts[0])))


def _parts(notebook: object) -> Iterator[object]:
    for cell in _listed(notebook, "cells"):
        for output in _listed(cell, "outputs"):
            match output:
                case {"data": dict(data)} if MIME_TYPE in data:
                    yield data[MIME_TYPE]


def _listed(holder: object, name: str) -> list[object]:
    found = holder.get(name) if isinstance(holder, dict) else None
    return found if isinstance(found, list) else []


def from_data(data: object) -> Work:
    match data:
        case {"gamescore": "work", "format": int(number)} if number > FORMAT:
            raise GameError(_("A newer gamescore saved this work. Upgrade to open it."))
        case {
            "gamescore": "work",
            "format": 1,
            "lesson": str(lesson),
            "ids": [_first, *_others] as ids,
            "entries": dict(entries),
        }:
            if max(len(entries), len(ids)) > MOST_ENTRIES:
                raise GameError(
                    _("This work has more than {most} entries.", most=Figure(f"{MOST_ENTRIES:,}"))
                )
            return Work(
                _id(lesson),
                frozenset(map(_id, ids)),
                {_id(id): _entry(versions) for id, versions in entries.items()},
            )
        case {"gamescore": "work"}:
            raise _damaged()
        case {"gamescore": "class"}:
            raise ClassFileError(data)
    raise NotAWorkError(
        _("This is not a work file. Its name would end in {ending} or .ipynb.", ending=ENDING)
    )


def _damaged() -> GameError:
    return GameError(_("This work file is damaged."))


def _id(text: object) -> str:
    if not (isinstance(text, str) and 0 < len(text) <= LONGEST_ID):
        raise _damaged()
    return text


def _entry(versions: object) -> tuple[Version, ...]:
    if not (isinstance(versions, list) and 0 < len(versions) <= MOST_VERSIONS):
        raise _damaged()
    return latest(map(_version, versions))


def _version(data: object) -> Version:
    match data:
        case {"kind": kind, "fields": dict(fields), "rank": rank, "seen": dict(seen)} if 0 < len(
            seen
        ) <= MOST_ENTRIES and all(
            type(count) is int and 0 < count < _HIGHEST for count in (rank, *seen.values())
        ):
            try:
                return Version(rank, _id(kind), canonical(fields), tuple(sorted(seen.items())))
            except (ValueError, RecursionError):  # NaN, or brackets without end
                pass
    raise _damaged()
