"""In JupyterLab a league is a page beside the notebook, so that no entry runs in the kernel."""

import json
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from threading import Thread
from typing import Any

from gamescore.activities.code.strategy_lab import StrategyLab
from gamescore.activities.desk.league import Made
from gamescore.activities.recipes import recipe
from gamescore.engine import GameError
from gamescore.places import PACKAGE
from gamescore.text.messages import _, spoken
from gamescore.work import file
from gamescore.work.ids import fingerprint

# A program apart, as it may fetch and pack Pyodide, which takes a while and prints as it goes.
_WRITER = [sys.executable, "-X", "utf8", "-m", "gamescore.publish.site.league"]


def make_page(
    notebook: Path | None, lab: StrategyLab, setup: dict[str, Any], done: Callable[[Made], None]
) -> None:
    """Returns at once. `done` is called from another thread."""
    bare = StrategyLab(lab.title, lab.game, lab.starter, lab.against, (), 1, None, None, "")
    packed = recipe(bare) | {"id": lab.id, "first": None}
    lesson = {"name": "league", "defines": _defines(notebook), "recipes": [packed]}
    language = {"language": spoken()}
    given = json.dumps(
        setup | language | {"lesson": json.dumps(lesson | language), "theme": "light"}
    )
    beside = (notebook or Path("lesson")).absolute()
    path = beside.with_name(f"{beside.stem}.{fingerprint(lab.id)[:4]}{file.LEAGUE}")

    def write() -> None:
        ran = subprocess.run(
            [*_WRITER, str(path)],
            input=given.encode(),
            capture_output=True,
            cwd=PACKAGE.parent,
            check=False,
        )
        if ran.returncode:
            said = ran.stderr.decode(errors="replace").strip().rpartition("\n")[2]
            done(Made(problem=said or _("The league's page could not be made.")))
        else:
            done(Made(path.name, _spellings(path)))

    Thread(target=write, daemon=True).start()


def _spellings(path: Path) -> tuple[str, ...]:
    """JupyterLab says where its root is with a ~ for the home folder, if it is in there."""
    home = Path.home()
    short = [f"~/{path.relative_to(home).as_posix()}"] if path.is_relative_to(home) else []
    return (path.as_posix(), *short)


def _defines(notebook: Path | None) -> list[str]:
    if notebook is None:
        return []
    match file.parsed(notebook.read_bytes()):
        case {"cells": list(cells)}:
            code = (each for each in cells if each["cell_type"] == "code")
            return ["".join(each["source"]) for each in code if _is_define(each)]
    raise GameError(_("{file} could not be read. Save it, and try again.", file=notebook.name))


def _is_define(cell: Any) -> bool:
    return any(str(tag).strip().lower() == "define" for tag in cell["metadata"].get("tags") or ())
