"""Set gamescore up in .venv, then start it.

    python run.py          open the lessons in JupyterLab
    python run.py test     run every check; further arguments go to pytest
    python run.py ...      any gamescore command, such as: export --out site

This file keeps to the syntax of Python 3.6, so that an old Python can say what is wrong.
"""

import contextlib
import hashlib
import io
import os
import subprocess
import sys
from pathlib import Path

OLDEST = (3, 11)
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / "gamescore-installed.txt"
UNFINISHED = VENV / "gamescore-installing.txt"

LINTERS = [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"]]
# tests/conftest.py makes the groups and their order. A test that hangs is not tried again.
WORKERS = ["-n", "2", "--dist", "loadgroup", "--no-loadscope-reorder", "--max-worker-restart=0"]
PYTEST = ["pytest", *WORKERS]


def main(arguments: "list[str]") -> int:
    if sys.version_info[:2] < OLDEST:
        sys.exit(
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
    testing = arguments[:1] == ["test"]
    set_up("[test]" if testing else "")
    if testing:
        return test(arguments[1:])
    if not arguments or arguments[0].startswith("-"):
        arguments = ["lab", *arguments]
    return hand_over([str(PYTHON), "-m", "gamescore", *arguments])


def set_up(extras: str) -> None:
    """Install, unless this very pyproject.toml has been installed here, to the end."""
    project = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    installed = STAMP.read_text("ascii", "replace") if STAMP.exists() else ""
    if installed.startswith(project + extras) and not UNFINISHED.exists() and works("-c", ""):
        return
    print("Setting gamescore up. This needs the internet, and takes a few minutes the first time.")
    if not works("-m", "pip", "--version"):
        make_venv()
    # A package that was cut off halfway looks installed to pip.
    afresh = ["--ignore-installed"] if UNFINISHED.exists() else []
    UNFINISHED.touch()
    pip = ["pip", "install", "--disable-pip-version-check", *afresh, "--editable", "." + extras]
    if run_module(pip) != 0:
        if installed and not extras and works("-c", "import gamescore, jupyterlab"):
            print("The update failed, so today's lesson uses what was installed before.")
            return
        sys.exit(
            "gamescore could not be installed; the lines above say why.\n"
            "Check the internet connection and the free disk space, then run this again."
        )
    point_at_checkout()
    STAMP.write_text(project + extras, "ascii")
    UNFINISHED.unlink()


def make_venv() -> None:
    """Mend the environment if that is enough, and otherwise make it anew."""
    for options in ([], ["--clear"]):
        made = subprocess.run(
            [sys.executable, "-m", "venv", *options, str(VENV)], capture_output=True
        )
        if made.returncode == 0 and works("-m", "pip", "--version"):
            return
    sys.exit(
        (made.stdout + made.stderr).decode(errors="replace")
        + f"Python could not make {VENV}. Move the project to a folder that you may write to.\n"
        "On Debian or Ubuntu, first run: sudo apt install python3-venv"
    )


def point_at_checkout() -> None:
    """Python 3.11 misreads accents in a .pth file unless the system uses UTF-8, so leave none."""
    for pattern in ("lib/*/site-packages", "Lib/site-packages"):
        for link in VENV.glob(pattern + "/*gamescore*.pth"):
            link.write_text(os.path.relpath(ROOT, link.parent) + "\n", "ascii")


def works(*arguments: str) -> bool:
    try:
        done = subprocess.run([str(PYTHON), *arguments], capture_output=True, env=forgiving())
    except OSError:
        return False
    return done.returncode == 0


def forgiving() -> "dict[str, str]":
    """pip prints the folder's name, and would fail on a letter that the console lacks."""
    return {**os.environ, "PYTHONIOENCODING": f"{sys.stdout.encoding}:replace"}


def run_module(command: "list[str]") -> int:
    return subprocess.call([str(PYTHON), "-m", *command], cwd=ROOT, env=forgiving())


def test(arguments: "list[str]") -> int:
    """Run every check, even after one has failed."""
    checks = [*LINTERS, PYTEST + arguments]
    failed = []
    for check in checks:
        print("==", *check)
        if run_module(check) != 0:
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


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        print("\nStopped. Run the same command to carry on.", file=sys.stderr)
        sys.exit(130)
    except OSError as error:
        sys.exit(f"gamescore could not be set up: {error}")
