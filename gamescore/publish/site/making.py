"""The slow part of an export, on all cores: running the lessons, and drawing the print kits."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path
from threading import Event
from typing import NamedTuple, Self, TypeVar

import nbformat
from nbformat import NotebookNode

from gamescore.engine import GameError
from gamescore.hosts.beside import lesson_of
from gamescore.places import PACKAGE, folder
from gamescore.publish.editions import tags
from gamescore.publish.site import running
from gamescore.publish.site.reusing import Kept, contents, lesson_words
from gamescore.publish.site.running import Edition

T = TypeVar("T")
_COMMAND = (
    "import sys; sys.path.append(sys.argv[1]); from gamescore.cli import main; "
    "sys.exit(main(sys.argv[2:]))"
)


class Kits(NamedTuple):
    pdfs: dict[str, bytes]  # by name
    reused: int


class Workshop:
    """Leaving its `with` block stops whatever is still being made."""

    def __init__(self, teacher: bool, fresh: bool) -> None:
        self._teacher, self._kept, self._stop = teacher, Kept(fresh), Event()
        self._pool = ThreadPoolExecutor(os.cpu_count())  # each thread waits for a process

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._stop.set()
        self._pool.shutdown(cancel_futures=True)

    def run(self, edition: Edition) -> Future[bool]:
        """Fills in its outputs, and tells whether they are those of an earlier export."""
        return self._pool.submit(self._run, edition, is_course_code(edition, self._teacher))

    def draw(self, names: Sequence[str], paper: str, language: str) -> Future[Kits]:
        return self._pool.submit(self._draw, names, paper.lower(), language)

    def _run(self, edition: Edition, repeatable: bool) -> bool:
        notebook, path, language = edition
        slot = f"lesson {lesson_of(notebook, path)} {language} {self._teacher}"
        code = _code_of(notebook)
        cells = [cell for cell in _code_cells(notebook) if running.NOT_RUN not in tags(cell)]
        if repeatable and (kept := self._kept.get(slot, code)):
            outputs, notebook.metadata["widgets"] = nbformat.from_dict(json.loads(kept))
            for cell, own in zip(cells, outputs, strict=True):
                cell.outputs = own
            return True
        running.run(notebook, path, self._stop)
        if repeatable and not self._stop.is_set():
            made = [cell.outputs for cell in cells], notebook.metadata.get("widgets", {})
            self._kept.put(slot, code, json.dumps(made).encode())
        return False

    def _draw(self, names: Sequence[str], paper: str, language: str) -> Kits:
        words = lesson_words(language)
        keys = {
            name: (
                f"kit {name} {paper} {language} {self._teacher}",
                contents([*words, *folder("notebooks").glob(f"*_{name}.ipynb")]),
            )
            for name in names
        }
        kept = {name: pdf for name in names if (pdf := self._kept.get(*keys[name]))}
        missing = [name for name in names if name not in kept]
        drawn = self._printed(missing, paper, language) if missing else {}
        for name, pdf in drawn.items():
            self._kept.put(*keys[name], pdf)
        return Kits(kept | drawn, len(kept))

    def _printed(self, names: Sequence[str], paper: str, language: str) -> dict[str, bytes]:
        """By `gamescore print`, as only another process can use another core."""
        with tempfile.TemporaryDirectory() as scratch, tempfile.TemporaryFile() as complaints:
            command = [sys.executable, "-P", "-c", _COMMAND, str(PACKAGE.parent), "print", *names]
            command += ["--paper", paper, "--language", language, "--out", scratch]
            command += ["--teacher"] * self._teacher
            with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=complaints) as printer:
                while printer.poll() is None:
                    if self._stop.wait(0.05):
                        printer.kill()
                        printer.wait()
            if printer.returncode:
                complaints.seek(0)
                cause = complaints.read().decode(errors="replace").removeprefix("gamescore: ")
                raise GameError(f"The print kits failed. {cause.strip()}\nNothing was written.")
            return {name: Path(scratch, f"{name}.pdf").read_bytes() for name in names}


def finished(job: Future[T]) -> T:
    while wait([job], timeout=0.2).not_done:  # Windows hears no Ctrl-C in one long wait
        pass
    return job.result()


def is_course_code(edition: Edition, teacher: bool) -> bool:
    """The course's code always gives the same outputs. Other code may read files or the clock."""
    notebook, path, language = edition
    course = folder("notebooks")
    if path.resolve().parent == course:
        return True
    source = next((p for p in course.glob("*.ipynb") if p.stem == lesson_of(notebook, path)), None)
    if source is None:
        return False
    ours = running.read(source, teacher, lambda note: None, language)
    return _code_of(ours.notebook) == _code_of(notebook)


def _code_cells(notebook: NotebookNode) -> list[NotebookNode]:
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def _code_of(notebook: NotebookNode) -> list[tuple[str, list[str]]]:
    return [(cell.source, sorted(tags(cell))) for cell in _code_cells(notebook)]
