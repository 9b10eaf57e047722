"""Where an export goes: a folder, and the zip beside it. They never hold two editions."""

import os
import sqlite3
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_cache_path

from gamescore.engine import GameError
from gamescore.publish.files import Folder
from gamescore.publish.site.runtime import zipped
from gamescore.text.messages import LANGUAGES

_OUR_PAGE, _TEACHERS = b'getItem("gamescore theme")', b'<span class="edition">'
_EDITION = {True: "teacher's", False: "pupil's"}


class Destination(NamedTuple):
    out: Path
    teacher: bool
    zip: bool
    whole: bool  # a site, which replaces all that an earlier export left
    named: bool  # one file that the user has named, which has nothing to do with its neighbours

    @property
    def archive(self) -> Path:
        return self.out.resolve().with_name(f"{self.out.resolve().name}.zip")

    def check(self, names: Sequence[str]) -> None:
        """Say now, and not after minutes of work, what would stop the files being written."""
        places = [(self.out, "site", names)]
        if self.zip:
            places.append((self.archive.parent, "zip", [self.archive.name]))
        for folder, purpose, wanted in places:
            if not folder.is_file():  # which Folder explains
                _try_writing_in(folder)
            place = Folder(folder, purpose)
            for name in wanted:
                if not place.may_write(name):
                    raise place.in_the_way(name)

    def write(self, files: Mapping[str, bytes]) -> list[str]:
        """Returns what the user should know."""
        with _one_export_at_a_time():  # and only now is the manifest read
            target = Folder(self.out, "site")
            other = [] if self.named else self._of_other_edition()
            target.write_all(files)
            if self.whole or other:
                pages = set(self._pages())
                target.remove_others({*files, *(() if self.whole else pages - {*other})})
            left = [] if self.named else self._of_other_edition()
            was = _EDITION[not self.teacher]
            news = [f"The {was} edition that was in {self.out} is gone."] * bool(other and not left)
            news += [self._still_there(self.out / name) for name in left]
            return news + list(self._renew_archive(files))

    def _renew_archive(self, files: Mapping[str, bytes]) -> Iterator[str]:
        archive = self.archive
        if self.zip:
            Folder(archive.parent, "zip").write(archive.name, packed := zipped(files))
            yield f"Packed as {archive} ({len(packed) / 1e6:.1f} MB)"
        elif not self.named and (pages := _pages_in(archive)):
            other = any(map(self._is_other_edition, pages.values()))
            beside = Folder(archive.parent, "zip")
            if not beside.may_write(archive.name):
                yield from [self._still_there(archive)] * other
            elif other or any(files.get(name, page) != page for name, page in pages.items()):
                archive.unlink()
                yield f"Removed {archive}, which held the earlier export. Add --zip for a new one."

    def _of_other_edition(self) -> list[str]:
        return [
            name
            for name, path in self._pages().items()
            if self._is_other_edition(path.read_bytes())
        ]

    def _pages(self) -> dict[str, Path]:
        places = [self.out, *(self.out / code for code in LANGUAGES)]
        paths = sorted(path for place in places for path in place.glob("*.html") if path.is_file())
        return {path.relative_to(self.out).as_posix(): path for path in paths}

    def _is_other_edition(self, page: bytes) -> bool:
        return _OUR_PAGE in page and (_TEACHERS in page) != self.teacher

    def _still_there(self, path: Path) -> str:
        return (
            f"Take care: {path} is still the {_EDITION[not self.teacher]} edition. "
            "It has been changed or copied there, so it was not removed."
        )


def _pages_in(archive: Path) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(archive) as packed:
            return {name: packed.read(name) for name in packed.namelist() if name.endswith(".html")}
    except (OSError, RuntimeError, zipfile.BadZipFile):  # there is none, or it is not ours
        return {}


def _try_writing_in(folder: Path) -> None:
    nearest = next(each for each in (folder, *folder.resolve().parents) if each.exists())
    trial = nearest / f".gamescore-{os.getpid()}"
    try:
        trial.touch()
        trial.unlink()
    except OSError as error:
        raise GameError(
            f"Nothing can be written in {nearest} ({error.strerror}). "
            "Choose another folder with --out."
        ) from None


@contextmanager
def _one_export_at_a_time() -> Iterator[None]:
    """SQLite's lock works on every system, and ends with its process however that ends."""
    with ExitStack() as held:
        with suppress(OSError, sqlite3.Error):  # with no cache folder, go ahead unguarded
            path = user_cache_path("gamescore", ensure_exists=True) / "export.lock"
            held.enter_context(closing(sqlite3.connect(path, timeout=600))).execute(
                "BEGIN EXCLUSIVE"
            )
        yield
