"""Finds Pyodide, the Python that runs in a page, and packs it with this package into one script."""

import gzip
import hashlib
import io
import json
import re
import shutil
import ssl
import subprocess
import tarfile
import tempfile
import zipfile
from base64 import b64encode
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

import certifi
from platformdirs import user_cache_path

from gamescore.engine import GameError
from gamescore.places import PACKAGE, folder, write_atomically
from gamescore.publish.site.bytecode import bytecode, unzipped

VERSION = "314.0.8"
DOWNLOADS = f"https://cdn.jsdelivr.net/npm/pyodide@{VERSION}/"
SHA256 = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
}
LARGEST_FILE = 20_000_000
IN_A_PAGE = ("text", "engine", "play", "drawing", "reading", "work", "activities", "games")
# Parts of Python's library that need a network or other processes, which a page never has.
NOT_IN_A_PAGE = (
    "email",
    "http",
    "xmlrpc",
    "wsgiref",
    "multiprocessing",
    "imaplib",
    "smtplib",
    "ftplib",
    "poplib",
    "mailbox",
    "socketserver",
    "dbm",
    "webbrowser",
)

_NOTES = re.compile(rb"(?m)^#[:.].*\n")  # in a catalogue, for its translators

Files = dict[str, bytes]


def cache() -> Path:
    return user_cache_path("gamescore") / f"pyodide-{VERSION}"


def pyodide(given: Path | None) -> Files:
    """From the given folder, the cache, npm or jsDelivr: the first that has the pinned files."""
    if given is not None:
        unpacked = given / "package"  # as npm's archive unpacks
        try:
            return _from_folder(unpacked if unpacked.is_dir() else given)
        except (OSError, GameError) as error:
            raise GameError(f"{given} does not hold Pyodide {VERSION}: {error}") from None
    with suppress(OSError, GameError):
        return _from_folder(cache())
    causes = []
    for name, source in (("npm", _from_npm), ("jsDelivr", _downloaded)):
        try:
            files = source()
        except (
            OSError,
            ValueError,
            KeyError,
            HTTPException,
            subprocess.SubprocessError,
            tarfile.TarError,
        ) as error:
            causes.append(f"  {name}: {error}")
            continue
        with suppress(OSError):  # with no cache it is only fetched again next time
            for file, data in files.items():
                write_atomically(cache() / file, data)
        return files
    raise GameError(
        "\n".join([f"Playable pages need Pyodide {VERSION}, and it could not be fetched.", *causes])
        + f"\nConnect to the internet and try again. Or, on another computer, save these files "
        f"from {DOWNLOADS} in a folder, and give it as --runtime DIR: {', '.join(SHA256)}. "
        "Or add --no-play, for pages with pictures in place of boards."
    )


def _checked(read: Callable[[str], bytes]) -> Files:
    files = {}
    for name, expected in SHA256.items():
        files[name] = read(name)
        if hashlib.sha256(files[name]).hexdigest() != expected:
            raise GameError(f"{name} is damaged, or from another version (its SHA-256 differs).")
    return files


def _from_folder(place: Path) -> Files:
    return _checked(lambda name: (place / name).read_bytes())


def _from_npm() -> Files:
    npm = shutil.which("npm")
    if npm is None:
        raise GameError("it is not installed.")
    print(f"Fetching Pyodide {VERSION} with npm…", flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        pack = [npm, "pack", f"pyodide@{VERSION}", "--fetch-retries=1", "--ignore-scripts"]
        subprocess.run(pack, cwd=scratch, check=True, capture_output=True, timeout=300)
        with tarfile.open(Path(scratch) / f"pyodide-{VERSION}.tgz") as archive:
            return _checked(
                lambda name: (archive.extractfile(f"package/{name}") or io.BytesIO()).read()
            )


def _downloaded() -> Files:
    def download(name: str) -> bytes:
        with urlopen(DOWNLOADS + name, timeout=60, context=trusted) as response:
            return bytes(response.read(LARGEST_FILE))

    trusted = ssl.create_default_context()
    trusted.load_verify_locations(certifi.where())  # python.org's Python for a Mac has no roots
    print(f"Downloading Pyodide {VERSION}…", flush=True)
    return _checked(download)


def zipped(files: Mapping[str, bytes], method: int = zipfile.ZIP_DEFLATED) -> bytes:
    """The same files always give the same bytes."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, files[name], method)
    return packed.getvalue()


def is_litter(path: Path) -> bool:
    """What a Mac or Windows leaves in the folders of a USB stick."""
    return path.name.startswith(".") or path.name.lower() in ("desktop.ini", "thumbs.db")


def _package() -> Iterator[tuple[str, bytes]]:
    alone = ("__init__.py", "places.py", "registry.py", "hosts/__init__.py", "hosts/page.py")
    code = [PACKAGE / name for name in (*alone, "hosts/league.py")]
    code += [path for part in IN_A_PAGE for path in (PACKAGE / part).rglob("[!.]*.py")]
    for path in code:
        yield f"gamescore/{path.relative_to(PACKAGE).as_posix()}", path.read_bytes()
    data = folder("data")
    for path in data.rglob("*"):
        inside = path.relative_to(data)
        if (
            path.is_file()
            and not is_litter(path)
            and path.suffix not in (".py", ".pyc", ".ttf")
            and not {"written", "lessons"} & {*inside.parts}  # the lessons' words include answers
        ):
            content = path.read_bytes()
            if path.suffix == ".po":
                content = _NOTES.sub(b"", _without_answers(content))
            yield f"gamescore/data/{inside.as_posix()}", content


def _without_answers(catalogue: bytes) -> bytes:
    """Drops the sentences that only a kit's answer pages use. Names stay, for reading tables."""
    files = rb"(?: publish/kit/(?:compare|end_test|lessons|plan)\.py)+"
    sentence = rb'#:%b\n(?:#,.*\n)?msgid ".*[.?]"\n' % files
    entries = catalogue.replace(b"\r\n", b"\n").split(b"\n\n")
    return b"\n\n".join(e for e in entries if e.count(b"#:") > 1 or not re.search(sentence, e))


def script(pyodide: Files) -> str:
    """A classic script, since a page opened from a disk may load nothing else."""
    library, course = unzipped(pyodide["python_stdlib.zip"]), dict(_package())
    sources = pyodide | {"gamescore.zip": zipped(course, zipfile.ZIP_STORED)}
    for name, code in bytecode(sources, cache()).items():
        if name.startswith("gamescore/"):
            course[name] = code
        else:  # in place of its source, which nobody reads here
            del library[name.removesuffix("c")]
            library[name] = code
    for name in list(library):  # so that a lesson in a single file stays small enough to email
        if name.endswith(".py") and name.removesuffix(".py").split("/")[0] in NOT_IN_A_PAGE:
            del library[name]
    files = pyodide | {  # with no compression of their own, so that worker.js can take them apart
        "python_stdlib.zip": zipped(library, zipfile.ZIP_STORED),
        "gamescore.zip": zipped(course, zipfile.ZIP_STORED),
    }
    packed = {
        name: b64encode(gzip.compress(data, 6, mtime=0)).decode() for name, data in files.items()
    }
    return f"self.gamescorePython = {json.dumps(packed)};\n"
