"""Keeps what is slow to make for the next export, in the user's cache and never in a site."""

import hashlib
import json
import sys
import zlib
from collections.abc import Iterable
from contextlib import suppress
from importlib.metadata import distributions
from pathlib import Path

from platformdirs import user_cache_path

from gamescore.places import PACKAGE, folder, write_atomically
from gamescore.publish.site.runtime import is_litter


def place() -> Path:
    return user_cache_path("gamescore") / "exports"


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()


def contents(paths: Iterable[Path]) -> list[tuple[str, str]]:
    files = sorted(path for path in paths if path.is_file() and not is_litter(path))
    return [(path.name, hashlib.sha256(path.read_bytes()).hexdigest()) for path in files]


def lesson_words(language: str = "*") -> set[Path]:
    return set((folder("data") / "languages" / "lessons").glob(f"{language}.po"))


class Kept:
    """A thing has one slot, so its next version replaces it and the cache does not grow."""

    def __init__(self, fresh: bool) -> None:
        self._fresh = fresh
        roots = PACKAGE, folder("data"), folder("notebooks")
        files = {p for root in roots for p in root.rglob("*") if p.suffix not in (".pyc", ".ipynb")}
        libraries = sorted(f"{each.name} {each.version}" for each in distributions())
        # A lesson and its translation count only for what is made from them.
        self._ours = digest(contents(files - lesson_words()), libraries, sys.version)

    def get(self, slot: str, made_from: object) -> bytes | None:
        """What was put there, unless it or the package was made from anything else."""
        key = digest(self._ours, slot, made_from).encode()
        with suppress(OSError, zlib.error):
            if not self._fresh and (kept := (place() / digest(slot)).read_bytes()).startswith(key):
                return zlib.decompress(kept.removeprefix(key))
        return None

    def put(self, slot: str, made_from: object, data: bytes) -> None:
        key = digest(self._ours, slot, made_from).encode()
        with suppress(OSError):  # with no cache it is only made again next time
            write_atomically(place() / digest(slot), key + zlib.compress(data, 1))
