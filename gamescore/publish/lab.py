"""A teacher's own copies of the lessons, and JupyterLab opened on them."""

import json
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

import nbformat

from gamescore.engine.errors import GameError
from gamescore.hosts.beside import work_path
from gamescore.places import folder
from gamescore.publish.editions import forget_widgets, pupil_edition, teacher_edition
from gamescore.publish.files import Folder
from gamescore.publish.translating import in_language
from gamescore.text.messages import LANGUAGES
from gamescore.work import file

NEWER = "newer"
LANGUAGE = ".language"  # holds its code
DEFAULTS = Path(__file__).with_name("jupyter")


class Copies(NamedTuple):
    start: str  # the lesson to open
    added: list[str]
    upgraded: list[str]
    newer: dict[str, str]  # a changed copy -> where its newer version waits
    doubts: list[str]  # what is kept from pupils in case it is private


def run_lab(
    root: Path, copy_only: bool, jupyter_arguments: Sequence[str], language: str = ""
) -> None:
    copies = copy_lessons(root, folder("notebooks"), language)
    print(*_news(root, copies), sep="\n", flush=True)
    if not copy_only:
        print("Opening JupyterLab. Keep this window open; to stop, press Ctrl-C twice.", flush=True)
        _open_jupyterlab(jupyter_options(root, copies.start, jupyter_arguments))


def copy_lessons(root: Path, sources: Path, language: str = "") -> Copies:
    """Add missing copies and upgrade unchanged ones. One with changes or work is never touched.

    With no language given, the folder stays in the one that it was last given.
    """
    paths = sorted(sources.glob("[!.]*.ipynb"))
    if not paths:
        raise GameError(f"There are no lessons in {sources}. Install gamescore again.")
    lessons = Folder(root, "lessons", essence=written_in, in_use=_holds_work)
    copies = Copies(f"teacher/{paths[0].name}", [], [], {}, [])
    files = {}
    language = language or _language_of(root)
    for name, data in _editions(paths, language, copies.doubts.append):
        if not os.path.lexists(root / name):
            copies.added.append(name)
            files[name] = data
        elif lessons.last_wrote(name, data):
            continue
        elif lessons.may_write(name) or lessons.holds(name, data):
            copies.upgraded.append(name)
            files[name] = data
        else:
            copies.newer[name] = waiting = _place_for_newer(lessons, name, data)
            if not (lessons.last_wrote(waiting, data) and (root / waiting).exists()):
                files[waiting] = data
    if language != _language_of(root):
        files[LANGUAGE] = language.encode()
    if files:
        lessons.write_all(files)
    lessons.remove_others(copies.newer.values(), under=f"{NEWER}/")
    return copies


def _language_of(root: Path) -> str:
    with suppress(OSError, ValueError):
        if (language := (root / LANGUAGE).read_text("ascii").strip()) in LANGUAGES:
            return language
    return "en"


def _editions(
    paths: list[Path], language: str, note: Callable[[str], None]
) -> Iterator[tuple[str, bytes]]:
    for path in paths:
        try:
            notebook = nbformat.reads(path.read_text(encoding="utf-8"), as_version=4)
        except (ValueError, AttributeError, nbformat.ValidationError):
            raise GameError(f"The lesson {path} is damaged. Install gamescore again.") from None
        notebook.metadata["gamescore"] = {"lesson": path.stem}
        notebook = in_language(notebook, language)
        doubts: list[str] = []
        pupils = pupil_edition(notebook, doubts.append)
        for doubt in doubts:
            note(f"{path.name}, {doubt}")
        for name, edition in {"teacher": teacher_edition(notebook), "pupil": pupils}.items():
            yield f"{name}/{path.name}", (nbformat.writes(edition) + "\n").encode()


def written_in(data: bytes) -> bytes:
    """What a person wrote in a notebook, without what opening, running and saving it leave."""
    try:
        cells = [
            [
                cell["cell_type"],
                "".join(cell["source"]),
                cell.get("attachments") or {},
                cell["metadata"].get("tags") or [],
                cell["metadata"].get("slideshow", {}).get("slide_type", ""),
            ]
            for cell in json.loads(data)["cells"]
            if "".join(cell["source"])  # running the last cell adds an empty one
        ]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return data
    return json.dumps(cells, sort_keys=True).encode()


def _holds_work(notebook: Path) -> bool:
    """Whether a pupil has answered anything in it."""
    for path in (work_path(notebook), notebook):
        with suppress(OSError, GameError):
            if file.read(path.read_bytes()).entries:
                return True
    return False


def _place_for_newer(lessons: Folder, name: str, data: bytes) -> str:
    """The teacher may have worked in the last newer version too."""
    stem = f"{NEWER}/{name.removesuffix('.ipynb')}"
    places = (f"{stem}.ipynb" if n == 1 else f"{stem}_{n}.ipynb" for n in count(1))
    return next(
        place
        for place in places
        if lessons.may_write(place) or lessons.last_wrote(place, data) or lessons.holds(place, data)
    )


def _news(root: Path, copies: Copies) -> Iterator[str]:
    yield f"Your lessons are in {root.resolve()}"
    yield "  teacher/  has the notes and the answers"
    yield "  pupil/    is for handing out"
    yield from copies.doubts
    if copies.upgraded:
        yield "Brought up to date: " + ", ".join(copies.upgraded)
    for name, waiting in copies.newer.items():
        yield f"Kept your changes and work in {name}. It has a newer version: {waiting}"
    if copies.newer:
        yield "To take a newer version in its place, rename your copy and run this again."


def save_pictures(model: dict[str, Any], **_: object) -> None:
    """Save each board as its picture. A saved link to a widget reopens as "model not found"."""
    if model.get("type") == "notebook" and "content" in model:
        forget_widgets(model["content"])


def jupyter_options(root: Path, start: str, given: Sequence[str]) -> list[str]:
    """Ours, then the user's. Jupyter refuses an option given twice, so ours give way."""
    ours = {
        "ServerApp.ip": "127.0.0.1",
        "ServerApp.root_dir": str(root.resolve()),
        "LabApp.default_url": f"/lab/tree/{quote(start)}",
        "ContentsManager.pre_save_hook": f"{__name__}.{save_pictures.__name__}",
        "LabApp.extension_manager": "readonly",  # the usual one asks PyPI for its list
        # File > Save and Export Notebook As > HTML. Slides would inherit the template.
        "HTMLExporter.filters": json.dumps({"snapshot": f"{__package__}.site.snapshot.snapshot"}),
        "HTMLExporter.template_file": str(DEFAULTS / "lesson.html.j2"),
        "SlidesExporter.template_file": "index.html.j2",
    }
    aliases = {"notebook_dir": "root_dir"}
    names = [each.split("=")[0].lstrip("-").replace("-", "_") for each in given if each[:1] == "-"]
    taken = {aliases.get(name, name).split(".")[-1] for name in names}
    kept = [f"--{key}={value}" for key, value in ours.items() if key.split(".")[1] not in taken]
    return [*kept, *given]


def _open_jupyterlab(options: list[str]) -> None:
    # Defaults are read from here; the teacher's own settings still win, and are not written to.
    config = [str(DEFAULTS), os.environ.get("JUPYTER_CONFIG_PATH")]
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, config))
    # Another "python3" kernel on this computer would not have gamescore.
    os.environ.setdefault("JUPYTER_PREFER_ENV_PATH", "1")

    from jupyterlab.labapp import LabApp

    LabApp.launch_instance(options)
