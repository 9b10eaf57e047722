"""Where the data and the lessons are, and how a file is put in its place."""

import os
from pathlib import Path
from typing import Literal

PACKAGE = Path(__file__).resolve().parent


def folder(name: Literal["data", "notebooks"]) -> Path:
    """A wheel and a page carry these inside the package; a checkout has them beside it."""
    inside = PACKAGE / name
    return inside if inside.is_dir() else PACKAGE.parent / name


def write_atomically(path: Path, data: bytes) -> None:
    """Whenever this is interrupted, the path holds all of the old file or all of the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    part = path.with_name(f".{path.name}.gamescore-part")
    part.unlink(missing_ok=True)  # left by a run that was killed
    try:
        with part.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        part.replace(path)
    finally:
        part.unlink(missing_ok=True)
