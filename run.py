"""Set gamescore up in an environment of its own, then start it.

    python run.py          open the lessons in JupyterLab
    python run.py test     run every check; further arguments go to pytest
    python run.py ...      any gamescore command, such as: export --out site

This file keeps to the syntax of Python 3.6, so that an old Python can say what is wrong.
"""

import contextlib
import hashlib
import io
import os
import platform
import re
import shutil
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from pathlib import Path

OLDEST = (3, 11)
ROOT = Path(__file__).resolve().parent
LOCKS = {"": ["lock/course.txt"], "[test]": ["lock/course.txt", "lock/test.txt"]}
SYNCED = re.compile(r"onedrive|dropbox|nextcloud|owncloud|google.?drive", re.IGNORECASE)

PIP = ["-m", "pip", "install", "--disable-pip-version-check", "--only-binary", ":all:"]
FIND = "from importlib.util import find_spec as f; print(ascii(f('gamescore').origin))"
FETCH = "from gamescore.publish.site.runtime import pyodide; pyodide(None)"
SECONDS_TO_FETCH = 180

NO_WHEEL = (
    "A package has no ready-made version for Python {python} on this computer ({machine}).\n"
    "Install a 64-bit Python 3.13 from https://www.python.org/downloads/ and run this with it."
)
# What the log says, and what that means. With no network pip also finds no version of anything,
# and a hiccup in the network may come before the real fault, so the order matters.
CAUSES = {
    r"No space left|Errno (28|122)\b|WinError 112\b": (
        "The disk is full. Make room for 1 GB in {folder}, then run this again."
    ),
    r"Long Path support|WinError 206\b|File name too long": (
        "The path {folder} is too long for some of JupyterLab's files.\n"
        "Ask your administrator to turn on long paths in Windows."
    ),
    r"WinError (225|1260|4551)\b": (
        "This computer's rules, or its antivirus, do not let programs run from {folder}.\n"
        "Ask your administrator to allow it, or use the web pages (docs/sharing.md)."
    ),
    r"WinError 32\b": "A file in {folder} is in use. Close JupyterLab, then run this again.",
    r"Errno (13|30)\b|WinError 5\b": (
        "A file in {folder} may not be changed. Close JupyterLab, check that the folder is yours, "
        "and run this again."
    ),
    r"ensurepip is not\s+available|No module named '?(ensurepip|venv)": (
        "This Python cannot make environments. On Debian or Ubuntu: sudo apt install python3-venv"
    ),
    r"CERTIFICATE_VERIFY_FAILED": (
        "The network showed a certificate that Python does not trust, as a school's filter does.\n"
        "Check the computer's date. Then use another network once, or set PIP_CERT to the "
        "school's certificate."
    ),
    r"ProxyError|407 Proxy": "The proxy did not answer, or refused. Check HTTPS_PROXY.",
    r"Could not fetch URL (?!file:)(?!\S+ 404 )|HTTP error \d|Read timed out|IncompleteRead"
    r"|Retry\(total=0|ConnectionError|DO NOT MATCH THE HASHES": (
        "The packages could not be downloaded. Check the internet connection, then run this "
        "again.\nBehind a school's proxy, set HTTPS_PROXY."
    ),
    r"No matching distribution|ResolutionImpossible": NO_WHEEL,
}

LINTERS = [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"]]
# tests/conftest.py makes the groups and their order. A test that hangs is not tried again.
WORKERS = ["-n", "2", "--dist", "loadgroup", "--no-loadscope-reorder", "--max-worker-restart=0"]
PYTEST = ["pytest", *WORKERS]


class Failed(Exception):
    """Its text is for the teacher."""


class NoWheel(Failed):
    pass


def main(arguments: "list[str]") -> int:
    if sys.version_info[:2] < OLDEST:
        raise Failed(
            "gamescore needs Python {}.{} or later, and this is Python {}.{}.\n"
            "Install a newer one from https://www.python.org/downloads/ and run this again.".format(
                *OLDEST, *sys.version_info[:2]
            )
        )
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a console may lack a letter of the folder's name
            stream.reconfigure(errors="replace", line_buffering=True)
    if arguments[:1] in (["-h"], ["--help"]):
        print(__doc__.rsplit("\n\n", 1)[0])
        return 0
    if not (ROOT / "pyproject.toml").exists():
        raise Failed("run.py needs the files that came with it. Unpack the whole zip first.")
    testing = arguments[:1] == ["test"]
    environment = Environment(place(sys.platform))
    environment.set_up("[test]" if testing else "")
    if testing:
        return test(environment.python, arguments[1:])
    if not arguments or arguments[0].startswith("-"):
        arguments = ["lab", *arguments]
    return hand_over([environment.python, "-m", "gamescore", *arguments])


def place(system: str) -> Path:
    """Where the environment goes.

    On Windows and a Mac the usual folders are synced, whatever they are called. OneDrive's paths
    are too long for JupyterLab's files, and iCloud hides some of them from Python.
    """
    if system not in ("win32", "darwin") and not SYNCED.search(str(ROOT)) and takes_links(ROOT):
        return ROOT / ".venv"
    name = hashlib.sha256(bytes(ROOT)).hexdigest()[:8]
    local = os.environ.get("LOCALAPPDATA")
    # The Microsoft Store's Python would be given a private AppData, with a very long path.
    if system == "win32" and local and "WindowsApps" not in sys.base_prefix:
        return Path(local, "gamescore", name)
    return Path.home() / ".gamescore" / name


def takes_links(folder: Path) -> bool:
    """A USB stick does not, nor does a folder that may only be read."""
    link = folder / f".venv-trial-{os.getpid()}"
    try:
        link.symlink_to("run.py")
        link.unlink()
    except OSError:
        return (folder / ".venv/bin/python").exists()
    return True


class Environment:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.python = str(folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
        self.log = folder / "set-up.log"
        self.turn = folder / "set-up.lock"
        self.stamp = folder / "gamescore-installed.txt"
        self.unfinished = folder / "gamescore-installing.txt"

    def set_up(self, extras: str) -> None:
        if self.is_ready(extras):
            return
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            with self.turn.open("ab") as turn:
                wait_for(turn.fileno())
                if not self.is_ready(extras):
                    self.install(extras)
        except (OSError, Failed) as error:
            cause = error if isinstance(error, Failed) else self.failure(str(error))
            details = f"\nThe details are in {self.log}" if self.log.exists() else ""
            if extras or not (self.stamp.exists() and self.is_whole()):
                raise Failed(f"gamescore could not be installed.\n{cause}{details}") from None
            print(f"{cause}{details}")
            print("The update failed, so today's lesson uses what was installed before.")

    def is_ready(self, extras: str) -> bool:
        """Whether these very requirements have been installed for this folder, to the end."""
        installed = self.stamp.read_text("ascii", "replace") if self.stamp.exists() else ""
        return installed.startswith(fingerprint() + extras) and self.is_whole()

    def is_whole(self) -> bool:
        if self.unfinished.exists():
            return False
        if not self.finds_checkout():
            self.point_at_checkout()
            return self.finds_checkout()
        return True

    def finds_checkout(self) -> bool:
        """As a notebook must: from another folder."""
        return self.answer("-c", FIND) == ascii(str(ROOT / "gamescore" / "__init__.py"))

    def point_at_checkout(self) -> None:
        """Python skips a .pth file that is marked as hidden, and 3.11 misreads accents in one."""
        for pattern in ("lib/*/site-packages", "Lib/site-packages"):
            for packages in self.folder.glob(pattern):
                for link in list(packages.glob("*gamescore*.pth")):
                    link.unlink()
                line = f"import sys; sys.path.append({str(ROOT)!a})\n"
                (packages / "_gamescore.pth").write_text(line, "ascii")

    def answer(self, *arguments: str) -> "str | None":
        """What its Python prints, or None if that fails."""
        try:
            done = subprocess.run([self.python, "-I", *arguments], capture_output=True)
        except OSError:
            return None
        return None if done.returncode else done.stdout.decode(errors="replace").strip()

    def install(self, extras: str) -> None:
        print("Setting gamescore up. This needs the internet, and takes a few minutes.")
        self.log.write_text(f"{sys.version}\n{platform.platform()}\n{ROOT}\n", "utf-8", "replace")
        print(f"[1/4] Preparing {self.folder}")
        self.prepare()
        try:
            with dots("[2/4] Installing JupyterLab and the other packages"):
                self.pip(*(part for lock in LOCKS[extras] for part in ("--requirement", lock)))
        except NoWheel:
            print("      The tested versions do not suit this Python, so others will be tried.")
            self.pip("hatchling")
        with dots("[3/4] Installing gamescore"):
            self.pip("--no-build-isolation", "--editable", "." + extras)
        self.point_at_checkout()
        self.run([self.python, "-I", "-c", "import gamescore, jupyterlab"])
        self.stamp.write_text(fingerprint() + extras, "ascii")
        print("[4/4] Fetching Pyodide, for web pages and live classes")
        self.fetch_pyodide()

    def prepare(self) -> None:
        """Keep the environment if it can be trusted: to pip, half a package looks installed."""
        if self.answer("-c", "") is not None and not self.unfinished.exists():
            if self.answer("-m", "pip", "--version"):
                return
            if self.answer("-m", "ensurepip") and self.answer("-m", "pip", "--version"):
                return
        self.unfinished.touch()
        for path in list(self.folder.iterdir()):
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path)
            elif path not in (self.log, self.turn, self.unfinished):
                path.unlink()
        self.run([sys.executable, "-m", "venv", str(self.folder)])
        self.unfinished.unlink()

    def pip(self, *arguments: str) -> None:
        pip = [self.python, "-X", "utf8", "-u", *PIP]
        try:
            self.run([*pip, *arguments])
        except NoWheel:
            # Only at its most talkative, which is slow, does pip say that a server refused it.
            self.run([*pip, "-vv", "--dry-run", "--no-deps", "--ignore-installed", "jupyterlab"])
            raise
        self.unfinished.unlink(missing_ok=True)

    def run(self, command: "list[str]") -> None:
        """Its output goes to the log."""
        said = [f"\n> {' '.join(command)}\n"]
        settings = {k: v for k, v in os.environ.items() if k not in ("PYTHONPATH", "PIP_USER")}
        with subprocess.Popen(
            command,
            cwd=ROOT,
            env={**settings, "PYTHONIOENCODING": "utf-8:replace"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        ) as process:
            try:
                for line in process.stdout or ():
                    if line.startswith("Installing collected packages"):
                        self.unfinished.touch()
                    said.append(line)
            finally:
                self.note("".join(said))
        if process.returncode:
            raise self.failure("".join(said))

    def note(self, text: str) -> None:
        with contextlib.suppress(OSError), self.log.open("ab") as log:
            log.write(text.encode(errors="replace"))

    def failure(self, said: str) -> Failed:
        for signs, cause in CAUSES.items():
            if re.search(signs, said):
                facts = {"python": platform.python_version(), "machine": platform.machine()}
                kind = NoWheel if cause == NO_WHEEL else Failed
                return kind(cause.format(folder=self.folder, **facts))
        errors = re.findall(r"(?m)^ERROR: .*", said)
        return Failed("\n".join(errors[:3] or said.strip().splitlines()[-3:]))

    def fetch_pyodide(self) -> None:
        with self.log.open("ab") as log, contextlib.suppress(subprocess.TimeoutExpired):
            command = [self.python, "-I", "-X", "utf8", "-c", FETCH]
            if subprocess.call(command, stdout=log, stderr=log, timeout=SECONDS_TO_FETCH) == 0:
                return
        print("      It could not be fetched. The first export or live class will try again.")


@contextlib.contextmanager
def dots(step: str) -> "Iterator[None]":
    """A sign of life, since pip is silent for minutes on a slow disk."""

    def tick() -> None:
        while not done.wait(5):
            print(".", end="", flush=True)

    print(step, end=" ", flush=True)
    done = threading.Event()
    threading.Thread(target=tick, daemon=True).start()
    try:
        yield
    finally:
        done.set()
        print()


def fingerprint() -> str:
    files = ["pyproject.toml", *LOCKS["[test]"]]
    contents = b"".join((ROOT / name).read_bytes() for name in files)
    return hashlib.sha256(contents + bytes(ROOT)).hexdigest()


def wait_for(turn: int) -> None:
    """Two set-ups at once would spoil each other. The system lets go when a process ends."""
    waiting = False
    while True:
        try:
            if sys.platform == "win32":
                import msvcrt

                msvcrt.locking(turn, msvcrt.LK_NBLCK, 1)
            else:
                import fcntl

                fcntl.flock(turn, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except (BlockingIOError, PermissionError):
            if not waiting:
                print("Another window is setting gamescore up. Waiting for it.")
            waiting = True
            time.sleep(1)
            continue
        except OSError:  # a disk that has no locks
            pass
        return


def test(python: str, arguments: "list[str]") -> int:
    """Run every check, even after one has failed."""
    settings = {**os.environ, "PYTHONIOENCODING": f"{sys.stdout.encoding}:replace"}
    failed = []
    for check in [*LINTERS, PYTEST + arguments]:
        print("==", *check)
        if subprocess.call([python, "-m", *check], cwd=ROOT, env=settings) != 0:
            failed.append(" ".join(check))
    print("Failed: " + "; ".join(failed) if failed else "Every check passed.")
    return 1 if failed else 0


def hand_over(command: "list[str]") -> int:
    """Let the command have Ctrl-C to itself: JupyterLab asks before it stops."""
    if os.name != "nt":
        os.execv(command[0], command)
    process = subprocess.Popen(command)
    while True:
        with contextlib.suppress(KeyboardInterrupt):
            return process.wait()


def start(arguments: "list[str]", system: str) -> int:
    """A double click on Windows gives no arguments, and a window that closes when this ends."""
    clicked = system == "win32" and not arguments and sys.stdin is not None and sys.stdin.isatty()
    try:
        if clicked and Path.cwd().name.lower() in ("system32", "syswow64"):  # from "Open with"
            os.chdir(ROOT)
        status = main(arguments)
    except KeyboardInterrupt:
        print("\nStopped. Run the same command to carry on.", file=sys.stderr)
        return 130
    except (Failed, OSError) as error:
        print(error, file=sys.stderr)
        status = 1
    if status and clicked:
        with contextlib.suppress(EOFError, KeyboardInterrupt):
            input("\nPress Enter to close this window.")
    return status


if __name__ == "__main__":
    sys.exit(start(sys.argv[1:], sys.platform))
