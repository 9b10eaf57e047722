"""Keeps a work in a file beside its notebook."""

import glob
import os
from contextlib import suppress
from pathlib import Path

from gamescore.engine import GameError
from gamescore.places import folder, write_atomically
from gamescore.text.messages import _, joined
from gamescore.work import file
from gamescore.work.book import HAND_INS, MEMBERSHIP, Store
from gamescore.work.entries import Work, random_id
from gamescore.work.file import EARLIER

SAVE_IT = _("Press Save my work before you leave.")


def work_path(notebook: Path) -> Path:
    return notebook.with_name(notebook.stem + file.ENDING)


def lesson_of(notebook: object, path: Path) -> str:
    """A copy of a lesson knows its name, so a pupil may rename the file."""
    match notebook:
        case {"metadata": {"gamescore": {"lesson": str(name)}}} if name:
            return name[: file.LONGEST_ID]
    return path.stem[: file.LONGEST_ID]


def store_for(path: Path | None) -> tuple[str, Store]:
    """A notebook's lesson, and where its work goes."""
    nowhere = Store()
    if path is None:
        nowhere.trouble = joined(
            [_("Your work is not being kept: this notebook has no file."), SAVE_IT]
        )
        return "lesson", nowhere
    if path.resolve().parent == folder("notebooks"):
        nowhere.trouble = _(
            "This is the course's own notebook, so no work is kept in it. Start with "
            "gamescore lab to get a copy of your own."
        )
        return path.stem, nowhere
    notebook = None
    with suppress(OSError, GameError):
        notebook = file.parsed(path.read_bytes())
    return lesson_of(notebook, path), Beside(path, notebook)


class Beside(Store):
    def __init__(self, path: Path, notebook: object) -> None:
        super().__init__()
        self.path = work_path(path)
        names = {HAND_INS: path.stem + file.SHELF, MEMBERSHIP: ".gamescore-membership.json"}
        self._shelves = {shelf: path.with_name(name) for shelf, name in names.items()}
        self.place = _(
            "Your work is kept as you go, in {file} beside this notebook.", file=self.path.name
        )
        self._data = b""  # as last read or written
        self._lost = ""
        self._brought: Work | None = None  # in the notebook's own outputs
        with suppress(GameError):
            self._brought = file.in_notebook(notebook)

    def read(self) -> Work | None:
        work = self._on_disk()
        brought, self._brought = self._brought, None
        if brought is None:
            return work
        if work and work.is_copy_of(brought):
            brought = work.merged(brought)
        elif work and self._earlier(brought).exists():  # not saved since Start again
            self.put_away(brought)
            return work
        elif work and work.entries:  # the notebook has come from another computer
            self.put_away(work)
        if brought != work:
            self.write(brought)
        return brought

    def _on_disk(self) -> Work | None:
        try:
            data = self.path.read_bytes()
        except OSError:
            return None
        if data == self._data:
            return None
        try:
            work = file.read(data)
        except GameError as error:
            aside = self.path.parent / EARLIER / f"unread {random_id()[:4]} {self.path.name}"
            if self._put(aside, data):
                self._data = data
                self.trouble = self._lost = joined(
                    [
                        _("{file} could not be opened.", file=self.path.name),
                        error.message,
                        _("It is kept in the folder '{folder}'.", folder=EARLIER),
                    ]
                )
            return None
        self._data = data
        return work

    def write(self, work: Work) -> None:
        data = file.as_text(work).encode()
        if self._put(self.path, data):
            self._data, self.trouble = data, self._lost

    def put_away(self, work: Work) -> None:
        path = self._earlier(work)
        with suppress(OSError, GameError):
            work = work.merged(file.read(path.read_bytes()))
        self._put(path, file.as_text(work).encode())

    def shelve(self, shelf: str, text: str) -> None:
        super().shelve(shelf, text)
        if text:
            self._put(self._shelves[shelf], text.encode())
        else:
            self._shelves[shelf].unlink(missing_ok=True)
        if shelf == HAND_INS and not text:  # and the leagues' pages, which hold pupils' code
            lesson = glob.escape(self.path.name.removesuffix(file.ENDING))
            for path in self.path.parent.glob(f"{lesson}.????{file.LEAGUE}"):
                path.unlink(missing_ok=True)

    def shelved(self, shelf: str) -> str:
        try:
            return self._shelves[shelf].read_text("utf-8", errors="replace")
        except OSError:
            return super().shelved(shelf) if self.trouble else ""

    def _earlier(self, work: Work) -> Path:
        mark = "".join(filter(str.isalnum, work.id))[:8]
        return self.path.parent / EARLIER / f"{mark} {self.path.name}"

    def _put(self, path: Path, data: bytes) -> bool:
        try:
            write_atomically(path, data)
        except OSError as error:
            cause = error.strerror or os.strerror(error.errno or 0)
            self.trouble = joined(
                [_("Your work cannot be kept in this folder ({cause}).", cause=cause), SAVE_IT]
            )
            return False
        return True
