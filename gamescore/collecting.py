"""Hand-ins read without a desk: `gs.read_work` and `gamescore collect`."""

import ast
import os
import warnings
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import pandas as pd

from gamescore import lesson as parts
from gamescore.activities.activity import Activity
from gamescore.activities.desk.classroom import Classroom
from gamescore.activities.desk.gathered import Gathered, as_csv, marked
from gamescore.engine import GameError
from gamescore.games.rooster.rules import Rooster
from gamescore.hosts.beside import lesson_of
from gamescore.hosts.jupyter import Kernel
from gamescore.places import folder, write_atomically
from gamescore.work import file, hand_ins
from gamescore.work.hand_ins import HandIn

Paths = str | os.PathLike[str] | Sequence[str | os.PathLike[str]]
COLUMNS = ["pupil", "lesson", "activity", "kind", "answer", "right", "tries", "count"]
COLUMNS += ["win_rate", "mark", "question", "work"]
# For each function that makes something to answer: its first arguments, and a stand-in for each
# argument that a notebook may compute and that plays no part in reading an answer.
_READ_WITHOUT: dict[str, tuple[tuple[str, ...], dict[str, Any]]] = {
    "bet": (("question", "choices"), {}),
    "question": (("text",), {"hint": "", "why": "", "wrong": None}),
    "verdict": (("question", "starter"), {"starter": "", "guide": ()}),
    "class_results": (("title",), {"model": [0], "example": [0], "table": None, "count": None}),
    "strategy_lab": (
        ("task", "game", "code"),
        {"game": Rooster(), "against": "random", "rivals": (), "check": None},
    ),
    "exercise": (("task", "code"), {}),
}


class Collected(NamedTuple):
    lessons: list[tuple[Gathered, list[Activity]]]
    notes: list[str]


def collected(paths: Paths, notebook: Paths | None = None) -> Collected:
    """Each lesson's works, beside that lesson's activities."""
    given = _listed(paths)
    found = list(hand_ins.on_disk(given))
    notes = [f"{e.path} was not opened. {e.cause}" for e in found if not isinstance(e, HandIn)]
    works = [each for each in found if isinstance(each, HandIn)]
    lessons = []
    for name in sorted({each.work.lesson for each in works}):
        own = [each for each in works if each.work.lesson == name]
        source = _notebook(name, _listed(notebook or []))
        if source is None:
            notes.append(
                f"The lesson {name!r} is not one of the course's, so these were not read: "
                f"{', '.join(each.path for each in own)}. Give its notebook as the lesson."
            )
            continue
        desk = Classroom()
        desk.workbook.work = desk.workbook.work._replace(lesson=name)
        desk.open(own)
        activities = activities_in(source)
        if desk.gathered.groups:
            lessons.append((desk.gathered, activities))
        notes += desk.gathered.notes(activities) + _unread(desk.gathered, activities)
    if not lessons:
        raise GameError("\n".join(["No pupil's work could be read.", *notes]))
    return Collected(lessons, notes)


def _listed(paths: Paths) -> list[Path]:
    many = [paths] if isinstance(paths, str | os.PathLike) else paths
    return [Path(each).expanduser() for each in many]


def _notebook(lesson: str, given: list[Path]) -> Any:
    """Never a notebook that was handed in, whose answers its pupil could have changed."""
    for path in [*given, *folder("notebooks").glob("*.ipynb"), *Path.cwd().glob("*.ipynb")]:
        if path in given or path.stem == lesson:
            notebook = file.parsed(path.read_bytes())
            if not (isinstance(notebook, dict) and "cells" in notebook):
                raise GameError(f"{path} is not a Jupyter notebook.")
            if lesson_of(notebook, path) == lesson:
                return notebook
    return None


def activities_in(notebook: Any) -> list[Activity]:
    """Made from what its cells say, without running them."""
    with Kernel.apart() as kernel:
        for name, call in _calls(notebook):
            by_place, stand_ins = _READ_WITHOUT[name]
            given = dict(zip(by_place, call.args, strict=False))
            given |= {each.arg or "": each.value for each in call.keywords}
            with suppress(ValueError, TypeError):  # it is computed; `_unread` will name it
                arguments = {
                    key: stand_ins[key] if key in stand_ins else ast.literal_eval(value)
                    for key, value in given.items()
                }
                getattr(parts, name)(**arguments)
        return list(kernel.book.activities.values())


def _calls(notebook: Any) -> Iterator[tuple[str, ast.Call]]:
    for cell in notebook["cells"]:
        with suppress(SyntaxError):
            code = "".join(cell["source"]) if cell["cell_type"] == "code" else ""
            for node in ast.walk(ast.parse(code)):
                if isinstance(node, ast.Call):
                    name = ast.unparse(node.func).rpartition(".")[2]
                    yield from [(name, node)] if name in _READ_WITHOUT else []


def _unread(gathered: Gathered, activities: list[Activity]) -> list[str]:
    kinds = {"bet", "question", "verdict", "results", "lab", "exercise"}
    done = {id for g in gathered.groups for id, e in g.work.entries.items() if e[0].kind in kinds}
    unread = sorted(done - {each.id for each in activities})
    note = (
        f"Left out, as the notebook no longer has them or computes them: {', '.join(unread)}. "
        "The desk in the teacher's edition runs the notebook, and shows all that it has."
    )
    return [note] if unread else []


def read_work(path: Paths, *, lesson: Paths | None = None) -> pd.DataFrame:
    """Handed-in files, folders or zips, as a row for each pupil and each thing they answered.

    `lesson` is the notebook, for a lesson that is not the course's or in the current folder.
    Whatever is left out or guessed is named in a warning.
    """
    lessons, notes = collected(path, lesson)
    for note in notes:
        warnings.warn(note, stacklevel=2)
    rows = [
        {"pupil": name, "lesson": gathered.register.lesson, "activity": each.id, "kind": each.kind}
        | {"question": each.title, "work": group.tag, **facts}
        for gathered, activities in lessons
        for name, group in gathered.by_pupil()
        for each in marked(activities)
        if (facts := gathered.facts(group, each))["answer"] is not None
    ]
    types = {"right": "boolean", "win_rate": "float"} | dict.fromkeys(
        ("tries", "count", "mark"), "Int64"
    )
    return pd.DataFrame(rows, columns=COLUMNS).astype(types)


def collect(paths: Paths, notebook: Paths | None, out: Path | None) -> str:
    """Write the mark book, and return what to tell the teacher."""
    lessons, notes = collected(paths, notebook)
    rows = [row for gathered, activities in lessons for row in gathered.mark_book(activities)]
    lines = [
        f"{each.register.lesson}: {len(each.groups)} works, {len(each.by_pupil())} pupils"
        for each, _ in lessons
    ]
    if out is None:
        table = pd.DataFrame(rows)[["pupil", "lesson", "questions right", "marks"]]
        return "\n".join([table.fillna("").to_string(index=False), *lines, *notes])
    if out.exists() and not out.read_bytes().startswith('\ufeff"pupil","with","lesson"'.encode()):
        raise GameError(f"{out} is there already, and is no mark book. Choose another name.")
    write_atomically(out, as_csv(rows).encode(errors="replace"))
    return "\n".join([*lines, *notes, f"The mark book is in {out}"])
