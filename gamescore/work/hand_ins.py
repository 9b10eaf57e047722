"""Finds the works among files, folders and zips. A bad file is named, and the rest are read."""

import re
import zipfile
from collections.abc import Iterable, Iterator
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from gamescore.engine.errors import GameError
from gamescore.text.messages import (
    Figure,
    _,
)
from gamescore.work import file
from gamescore.work.entries import Work

MOST_FILES = 5_000
LARGEST_ZIP = 1_000_000_000  # bytes, unpacked
DEEPEST_ZIP = 3
_CLUTTER = re.compile(
    rf"(^|/)(\.[^./]|__MACOSX/|{file.EARLIER}/|desktop\.ini$|Thumbs\.db$)"
    rf"|({re.escape(file.SHELF)}|{re.escape(file.LEAGUE)})$"
)
_MOODLE = re.compile(r"([^/]+?)_\d+_assignsubmission_")


class HandIn(NamedTuple):
    path: str
    work: Work

    @property
    def sender(self) -> str:
        """Whose it seems to be, going by its file's name. For a work with no name in it."""
        if moodle := _MOODLE.search(self.path):
            return moodle[1]
        path = PurePosixPath(self.path)
        name = re.sub(r"(\.work)?( ?\(\d+\))?\.(json|ipynb)$", "", path.name)
        return name.replace(self.work.lesson, "").strip(" -_") or self.path


class Refused(NamedTuple):
    path: str
    cause: str
    class_file: object = None  # its data, if it is one


def on_disk(paths: Iterable[Path]) -> Iterator[HandIn | Refused]:
    for path in paths:
        if not path.exists():
            raise GameError(_("There is no file or folder {path}.", path=path))
        inside = sorted(each for each in path.rglob("*") if each.is_file())
        if len(inside) > MOST_FILES:
            most = Figure(f"{MOST_FILES:,}")
            raise GameError(
                _(
                    "{path} has more than {most} files. Choose a smaller folder.",
                    path=path,
                    most=most,
                )
            )
        for each in inside if path.is_dir() else [path]:
            name = each.relative_to(path).as_posix() if path.is_dir() else each.name
            if path.is_dir() and _CLUTTER.search(name):
                continue
            try:
                with each.open("rb") as opened:
                    data = opened.read(LARGEST_ZIP if _is_zip(name) else file.LARGEST + 1)
            except OSError as error:
                yield Refused(name, f"{error.strerror}.")
            else:
                yield from _in_file(name, data)


def in_files(files: Iterable[tuple[str, bytes]]) -> Iterator[HandIn | Refused]:
    for name, data in files:
        if not _CLUTTER.search(name):
            yield from _in_file(name, data)


def _is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def _in_file(name: str, data: bytes, depth: int = 0) -> Iterator[HandIn | Refused]:
    try:
        if _is_zip(name):
            yield from _in_zip(name, data, depth + 1)
        else:
            yield HandIn(name, file.read(data))
    except file.ClassFileError as error:
        yield Refused(name, error.message, error.data)
    except GameError as error:
        yield Refused(name, error.message)


def _in_zip(name: str, data: bytes, depth: int) -> Iterator[HandIn | Refused]:
    try:
        archive = zipfile.ZipFile(BytesIO(data))
    except Exception:  # zipfile has many ways to fail, and names few of them
        raise GameError(_("This zip is damaged. Download it again.")) from None
    members = [each for each in archive.infolist() if not each.is_dir()]
    # Each zip inside another may be a hundredth of its size, so that nesting cannot multiply.
    largest = LARGEST_ZIP // 100 ** (depth - 1)
    if len(members) > MOST_FILES or sum(each.file_size for each in members) > largest:
        raise GameError(_("This zip holds too much. Unpack it, and open the work files in it."))
    if depth > DEEPEST_ZIP:
        raise GameError(_("This zip is inside too many others. Unpack it first."))
    for member in members:
        inner = member.filename.replace("\\", "/")
        if _CLUTTER.search(inner):
            continue
        try:
            with archive.open(member) as opened:
                unpacked = opened.read(file.LARGEST + 1)
        except Exception:
            locked = member.flag_bits & 1
            # Translators: "It" is a file in a zip
            yield Refused(
                f"{name}/{inner}", _("It has a password.") if locked else _("It is damaged.")
            )
        else:
            yield from _in_file(f"{name}/{inner}", unpacked, depth)
