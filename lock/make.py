"""Remake the lock from pyproject.toml, or check it. Both need the internet.

    python lock/make.py             keep every version that still fits
    python lock/make.py --upgrade   take the newest versions
    python lock/make.py --check     resolve the lock for every computer, and change nothing

Each kind of computer and each Python is resolved by itself, from wheels alone, so that no teacher
needs a compiler. uv does that, from a temporary folder.
"""

import hashlib
import os
import subprocess
import sys
import tempfile
import tomllib
from argparse import ArgumentParser
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
COURSE, TEST = HERE / "course.txt", HERE / "test.txt"
UV = "uv==0.13.15"
PYTHONS = (11, 12, 13, 14, 15)


class Computer(NamedTuple):
    triple: str  # uv's name for it
    system: str
    machine: str
    macos: str = "13.0"  # the oldest that its wheels must suit


WINDOWS_ON_ARM = Computer("aarch64-pc-windows-msvc", "win32", "ARM64")
COMPUTERS = (
    Computer("x86_64-pc-windows-msvc", "win32", "AMD64"),
    WINDOWS_ON_ARM,
    Computer("x86_64-apple-darwin", "darwin", "x86_64", "11.0"),
    Computer("aarch64-apple-darwin", "darwin", "arm64"),
    Computer("x86_64-manylinux_2_28", "linux", "x86_64"),
    Computer("aarch64-manylinux_2_28", "linux", "aarch64"),
)


class Target(NamedTuple):
    computer: Computer
    python: int

    def __str__(self) -> str:
        return f"Python 3.{self.python} on {self.computer.triple}"


# What is left out has no wheel: of PyYAML for the course, and of OpenSpiel for the tests.
TARGETS = [Target(c, p) for c in COMPUTERS for p in PYTHONS if (c, p) != (WINDOWS_ON_ARM, 11)]
TESTED = [each for each in TARGETS if each.computer != WINDOWS_ON_ARM and each.python <= 13]

Pins = dict[Target, set[str]]


def wanted() -> dict[Path, list[str]]:
    """What each file locks. The course's has the build tools too, since run.py builds with them."""
    settings = tomllib.loads((HERE.parent / "pyproject.toml").read_text("utf-8"))
    project = settings["project"]
    return {
        COURSE: project["dependencies"] + settings["build-system"]["requires"],
        TEST: project["optional-dependencies"]["test"],
    }


def heading(requirements: Iterable[str]) -> str:
    digest = hashlib.sha256("\n".join(sorted(requirements)).encode()).hexdigest()[:16]
    return f"# Made by `python lock/make.py` from the requirements in pyproject.toml ({digest})."


def lines(lock: Path) -> list[str]:
    return lock.read_text("ascii").splitlines()[1:] if lock.exists() else []


def resolved(target: Target, requirements: Iterable[str], preferred: Iterable[str]) -> set[str]:
    with tempfile.TemporaryDirectory() as scratch:
        given, found = Path(scratch, "given.in"), Path(scratch, "found.txt")
        given.write_text("\n".join(requirements), "utf-8")
        found.write_text("\n".join(preferred), "utf-8")
        done = subprocess.run(
            [
                *(sys.executable, "-m", "uv", "pip", "compile", given, "--output-file", found),
                *("--only-binary", ":all:", "--no-header", "--no-annotate", "--no-config"),
                *("--python", sys.executable, "--python-version", f"3.{target.python}"),
                *("--python-platform", target.computer.triple, "--quiet"),
            ],
            env=os.environ | {"MACOSX_DEPLOYMENT_TARGET": target.computer.macos},
            capture_output=True,
        )
        if done.returncode:
            sys.exit(f"{target}: {done.stderr.decode(errors='replace')}")
        return set(found.read_text("utf-8").split())


def for_each(targets: list[Target], job: Callable[[Target], set[str]]) -> Pins:
    first = job(targets[0])  # alone, since the others then find most of it in uv's cache
    with ThreadPoolExecutor(4) as pool:
        return dict(zip(targets, [first, *pool.map(job, targets[1:])], strict=True))


def marker(needing: set[Target], among: list[Target]) -> str:
    """An environment marker that picks out just these targets, or "" for all of them."""
    everywhere = dict.fromkeys(each.computer for each in among)
    spans: dict[tuple[str, ...], list[Computer]] = {}
    for computer in everywhere:
        own = [each for each in among if each.computer == computer]
        for needed, run in groupby(own, needing.__contains__):
            span = list(run)
            ends = [f'python_version >= "3.{span[0].python}"'] * (span[0] != own[0])
            ends += [f'python_version <= "3.{span[-1].python}"'] * (span[-1] != own[-1])
            if needed:
                spans.setdefault(tuple(ends), []).append(computer)
    cases: list[list[str]] = []
    for pythons, computers in spans.items():
        if len(computers) == len(everywhere):
            cases.append([*pythons])
            continue
        for computer in computers:
            case = [f'sys_platform == "{computer.system}"']
            if any(c.system == computer.system and c not in computers for c in everywhere):
                case.append(f'platform_machine == "{computer.machine}"')
            cases.append([*case, *pythons])
    return " or ".join(dict.fromkeys(" and ".join(case) for case in cases))


def text(requirements: list[str], pins: Pins) -> str:
    rows = [heading(requirements)]
    for pin in sorted(set().union(*pins.values()), key=lambda pin: pin.split("==")):
        where = marker({target for target in pins if pin in pins[target]}, list(pins))
        rows.append(f"{pin} ; {where}" if where else pin)
    return "\n".join(rows) + "\n"


def make(upgrade: bool) -> None:
    needs, old = wanted(), [] if upgrade else lines(COURSE) + lines(TEST)
    course = for_each(TARGETS, lambda target: resolved(target, needs[COURSE], old))
    test = for_each(
        TESTED,
        lambda target: resolved(target, [*course[target], *needs[TEST]], old) - course[target],
    )
    for lock, pins in ((COURSE, course), (TEST, test)):
        lock.write_text(text(needs[lock], pins), "ascii", newline="\n")
    print(f"Locked for {len(TARGETS)} kinds of computer and Python.")


def check() -> None:
    needs = wanted()

    def unlocked(target: Target) -> set[str]:
        locks = [COURSE, TEST] if target in TESTED else [COURSE]
        pins = [line for lock in locks for line in lines(lock)]
        found = resolved(target, pins + [each for lock in locks for each in needs[lock]], [])
        return found - {pin.split()[0] for pin in pins}

    for target, missing in for_each(TARGETS, unlocked).items():
        if missing:
            sys.exit(f"{target} needs {', '.join(sorted(missing))}. Run: python lock/make.py")
    print(f"The lock resolves, from wheels alone, for {len(TARGETS)} kinds of computer and Python.")


def main() -> None:
    parser = ArgumentParser(description="Remake the lock from pyproject.toml.")
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--upgrade", action="store_true", help="take the newest versions")
    choice.add_argument("--check", action="store_true", help="only resolve it for every computer")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as tools:
        install = ["install", "--quiet", "--only-binary", ":all:", "--target", tools, UV]
        done = subprocess.run([sys.executable, "-m", "pip", *install], capture_output=True)
        if done.returncode:
            sys.exit(f"uv could not be fetched: {done.stderr.decode(errors='replace')}")
        os.environ["PYTHONPATH"] = tools
        check() if given.check else make(given.upgrade)


if __name__ == "__main__":
    main()
