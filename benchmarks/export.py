"""How long `gamescore export` takes: the first time, with nothing changed, and after a change."""

import shutil
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import nbformat
from nbformat.v4 import new_code_cell

from benchmarks.site import export
from gamescore.places import folder


def timed(out: Path, *arguments: str) -> str:
    began = time.perf_counter()
    export(out, *arguments)
    return f"{time.perf_counter() - began:.0f} s"


def again() -> Iterator[list[str]]:
    """Of a copy of the course, in which lesson 1 then gains a cell of code."""
    yield ["Languages", "First export", "Nothing changed", "One lesson changed", "Size"]
    for languages in ("en", "en,ro,fi"):
        with tempfile.TemporaryDirectory() as scratch:
            site, lessons = Path(scratch, "site"), Path(scratch, "lessons")
            shutil.copytree(folder("notebooks"), lessons)
            given = str(lessons), "--language", languages
            times = [timed(site, *given, "--fresh"), timed(site, *given)]
            changed = nbformat.read(path := lessons / "01_turkiye_yuzuk.ipynb", as_version=4)
            changed.cells.append(new_code_cell("1 / 5"))
            nbformat.write(changed, path)
            times.append(timed(site, *given))
            size = sum(file.stat().st_size for file in site.rglob("*") if file.is_file())
            yield [languages, *times, f"{size / 1e6:.1f} MB"]


TABLES = [again]
