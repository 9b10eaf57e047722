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
from gamescore.publish.site.languages import folders, usually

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


class ClassSite:
    def __init__(self, notebooks: Sequence[Path], place: Path, languages: Sequence[str]) -> None:
        paths = found(notebooks)
        stamp, wanted = place / "made from.txt", _made_from(paths) + ",".join(languages)
        whole = all((place / edition / "index.html").is_file() for edition in EDITIONS)
        if not (whole and stamp.is_file() and stamp.read_text("ascii", "replace") == wanted):
            print("Making the class's pages. Next time they will be ready.", flush=True)
            for edition in EDITIONS:
                wishes = Wishes(teacher=edition == "teacher", papers=(), languages=languages)
                export_site(paths, place / edition, wishes)
            write_atomically(stamp, wanted.encode())
        else:
            print(f"Reusing the pages of unchanged lessons. To run them afresh, delete {place}")
        self._known: dict[str, Served] = {}
        self.files = {edition: self._read(place / edition, edition) for edition in EDITIONS}
        pupils = place / "pupil"
        self.languages = list(languages) or re.findall(
            '<html lang="(..)"', (pupils / "index.html").read_text("utf-8")
        )
        self.lessons: dict[str, list[Activity]] = {}  # in the first language, which stands for all
        self.offered: dict[str, list[Offered]] = {}  # for each language
        self.folders = folders(self.languages)
        for language, within in self.folders.items():
            self.offered[language] = []
            for name in (f"{within}{path.stem}.html" for path in paths):
                html = (pupils / name).read_text("utf-8")
                if packed := re.search(r'id="lesson"[^>]*>([^<]*)', html):
                    title = re.findall("(?s)<title>(.*?)</title>", html)[0]
                    self.offered[language].append(Offered(name, title))
                    if not within:
                        self._build(b64decode(packed[1]).decode())

    def _build(self, lesson: str) -> None:
        with usually(self.languages[0]):
            page = Page(lesson)  # the teacher's own notebook's code
            page.start("{}")
        self.lessons[page.book.work.lesson] = [*page.book.activities.values()]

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
