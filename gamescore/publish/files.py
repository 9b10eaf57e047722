"""Writing into a folder that may also hold a teacher's own work."""

import contextlib
import hashlib
import json
import os
from collections.abc import Callable, Collection, Mapping
from pathlib import Path

from gamescore.engine.errors import GameError
from gamescore.places import write_atomically

FORMAT = 1


class Folder:
    """A folder in which we replace or delete only what we wrote and nobody has changed.

    Each `purpose` ("lessons", "site", "print") keeps its own manifest of hashes, so they can share
    a folder. Names are relative, with forward slashes. `essence` gives the part of a file that
    counts as its user's work, where that is not every byte, and `in_use` says of a path that it
    must stay whatever it holds.
    """

    def __init__(
        self,
        root: Path,
        purpose: str,
        essence: Callable[[bytes], bytes] = bytes,
        in_use: Callable[[Path], bool] = lambda path: False,
    ) -> None:
        if root.exists() and not root.is_dir():
            raise GameError(f"{root} is a file. Give the name of a folder.")
        self.root = root
        self._essence, self._in_use = essence, in_use
        self._manifest = root / f".gamescore-{purpose}.json"
        self._hashes = self._load()

    def names(self) -> list[str]:
        """What we have written, and is still there."""
        return [name for name in self._hashes if (self.root / name).is_file()]

    def may_write(self, name: str) -> bool:
        """Whether nothing is there, or only what we put there."""
        return not os.path.lexists(self.root / name) or self._holds(
            name, self._hashes.get(name, [])
        )

    def in_the_way(self, name: str) -> GameError:
        return GameError(
            f"{self.root / name} is in the way: gamescore did not write it, or it has been "
            "changed since. Move or delete it, or choose another folder."
        )

    def holds(self, name: str, data: bytes) -> bool:
        return self._holds(name, self._hashes_of(data))

    def last_wrote(self, name: str, data: bytes) -> bool:
        """Whether this is the version that we last put there, whatever has become of it."""
        return self._hashes.get(name) == self._hashes_of(data)

    def write(self, name: str, data: bytes) -> Path:
        self.write_all({name: data})
        return self.root / name

    def write_all(self, files: Mapping[str, bytes]) -> None:
        """Write every file, or none of them if one would replace somebody's work."""
        for name, data in files.items():
            if not (self.may_write(name) or self.holds(name, data)):
                raise self.in_the_way(name)
        new = {name: self._hashes_of(data) for name, data in files.items()}
        # Both versions are on record while we write, so the next run knows either one as ours.
        self._record({name: self._hashes.get(name, []) + new[name] for name in files})
        for name, data in files.items():
            write_atomically(self.root / name, data)
        self._record(new)

    def remove_others(self, keep: Collection[str], under: str = "") -> None:
        """Delete the unchanged files of earlier runs whose names start with `under`."""
        gone = [
            name
            for name in self._hashes
            if name.startswith(under) and name not in keep and self.may_write(name)
        ]
        for name in gone:
            (self.root / name).unlink(missing_ok=True)
            del self._hashes[name]
            with contextlib.suppress(OSError):  # a folder goes only when it is empty
                for parent in Path(name).parents[:-1]:
                    (self.root / parent).rmdir()
        if gone:
            self._record({})

    def _holds(self, name: str, hashes: list[str]) -> bool:
        path = self.root / name
        if path.is_symlink() or not path.is_file() or self._in_use(path):
            return False
        return not set(hashes).isdisjoint(self._hashes_of(path.read_bytes()))

    def _hashes_of(self, data: bytes) -> list[str]:
        return sorted({hashlib.sha256(each).hexdigest() for each in (data, self._essence(data))})

    def _record(self, hashes: dict[str, list[str]]) -> None:
        self._hashes |= hashes
        text = json.dumps({"format": FORMAT, "files": self._hashes}, indent=1, sort_keys=True)
        write_atomically(self._manifest, text.encode())

    def _load(self) -> dict[str, list[str]]:
        """With no manifest that we understand, every file counts as somebody's work."""
        try:
            manifest = json.loads(self._manifest.read_bytes())
        except (FileNotFoundError, ValueError, RecursionError):
            return {}
        match manifest:
            case {"format": int(number)} if number > FORMAT:
                raise GameError(
                    f"A newer gamescore wrote {self.root}. Upgrade, or choose another folder."
                )
            case {"files": dict(files)}:
                return {
                    name: [each for each in hashes if isinstance(each, str)]
                    for name, hashes in files.items()
                    if isinstance(hashes, list) and self._inside(name)
                }
        return {}

    def _inside(self, name: str) -> bool:
        return "\0" not in name and self.root.resolve() in (self.root / name).resolve().parents
