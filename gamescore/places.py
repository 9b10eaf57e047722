"""Where the data and the lessons are, and how a file is put in its place."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Literal

PACKAGE = Path(__file__).resolve().parent
TRIES = 100


def folder(name: Literal["data", "notebooks"]) -> Path:
    """A wheel and a page carry these inside the package; a checkout has them beside it."""
    inside = PACKAGE / name
    return inside if inside.is_dir() else PACKAGE.parent / name


def write_atomically(path: Path, data: bytes) -> None:
    """The path holds one whole file, even if this is interrupted or another is writing it too."""
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = f".{path.name}.gamescore-part"
    for tries_left in reversed(range(TRIES)):
        part = path.with_name(unfinished + os.urandom(4).hex())
        try:
            with part.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            part.replace(path)
            break
        except FileNotFoundError:  # another finished first, and swept this part away
            if not tries_left:
                raise
        finally:
            part.unlink(missing_ok=True)
    with suppress(OSError):
        for other in path.parent.iterdir():
            if other.name.startswith(unfinished):  # most likely left by a run that was killed
                other.unlink()
