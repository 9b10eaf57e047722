"""The pages that a live class serves: exported once, then held in memory, compressed."""

import gzip
import mimetypes
import re
from base64 import b64decode
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from gamescore.activities.activity import Activity
from gamescore.hosts.page import Page
from gamescore.places import PACKAGE, folder, write_atomically
from gamescore.publish.files import Folder
from gamescore.publish.lab import written_in
from gamescore.publish.site.export import Wishes, export_site, found

EDITIONS = ("pupil", "teacher")
_CODE = (".py", ".js", ".css", ".po")
_TYPES = mimetypes.MimeTypes()  # Python's own table: Windows' registry may call a style sheet text


class Served(NamedTuple):
    kind: str
    packed: bytes
    etag: str


class Offered(NamedTuple):
    """A lesson."""

    page: str
    title: str
    activities: list[Activity]


class ClassSite:
    def __init__(self, notebooks: Sequence[Path], place: Path) -> None:
        paths = found(notebooks)
        stamp, wanted = place / "made from.txt", _made_from(paths)
        whole = all((place / edition / "index.html").is_file() for edition in EDITIONS)
        if not (whole and stamp.is_file() and stamp.read_text("ascii", "replace") == wanted):
            print("Making the class's pages. Next time they will be ready.", flush=True)
            for edition in EDITIONS:
                export_site(paths, place / edition, Wishes(teacher=edition == "teacher", papers=()))
            write_atomically(stamp, wanted.encode())
        self._known: dict[str, Served] = {}
        self.files = {edition: self._read(place / edition, edition) for edition in EDITIONS}
        self.lessons: dict[str, Offered] = {}
        for path in paths:
            html = (place / "pupil" / f"{path.stem}.html").read_text("utf-8")
            if packed := re.search(r'id="lesson"[^>]*>([^<]*)', html):
                page = Page(b64decode(packed[1]).decode())  # the teacher's own notebook's code
                page.start("{}")
                title = re.search("<title>(.*?)</title>", html)
                offered = Offered(
                    f"{path.stem}.html",
                    title[1] if title else path.stem,
                    [*page.book.activities.values()],
                )
                self.lessons[page.book.work.lesson] = offered

    def _read(self, root: Path, edition: str) -> dict[str, Served]:
        """Only what the export wrote, whatever else has been put in its folder."""
        files = {}
        for name in Folder(root, "site").names():
            data = (root / name).read_bytes()
            if name.endswith(".html"):
                data = data.replace(b"<html ", f'<html data-class="{edition}" '.encode(), 1)
            files[name] = self.served(name, data)
        return files

    def served(self, name: str, data: bytes) -> Served:
        etag = f'"{sha256(data).hexdigest()[:32]}"'
        if etag not in self._known:
            kind = "text/javascript" if name.endswith(".js") else _TYPES.guess_type(name)[0]
            kind = f"{kind}; charset=utf-8" if kind and kind.startswith("text") else kind
            self._known[etag] = Served(
                kind or "application/octet-stream", gzip.compress(data, 1), etag
            )
        return self._known[etag]


def _made_from(notebooks: Sequence[Path]) -> str:
    ours = [path for root in (PACKAGE, folder("data")) for path in sorted(root.rglob("*"))]
    digest = sha256()
    for path in [*notebooks, *(path for path in ours if path.suffix in _CODE)]:
        digest.update(path.name.encode() + (_sources(path) if path.is_file() else b""))
    return digest.hexdigest()


def _sources(path: Path) -> bytes:
    """Of a notebook, what its author wrote: running and saving it changes no page."""
    return written_in(path.read_bytes()) if path.suffix == ".ipynb" else path.read_bytes()
