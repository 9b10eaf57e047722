"""The teacher's and the pupil's edition of a lesson, both made from its one source."""

import copy
import re
import unicodedata
from collections.abc import Callable, Mapping
from difflib import get_close_matches
from itertools import dropwhile
from typing import Any

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell

from gamescore.engine.errors import quoted
from gamescore.publish.answers import hide_answers

TEACHER_ONLY = {"teacher", "solution"}
FOLDED = {"activity", "plumbing"}
WIDGET = "application/vnd.jupyter.widget-view+json"
# For each function: its arguments that may be given by place, and those that are sealed.
SEALED = {
    "lesson.question": (("text",), ("answer", "wrong", "why", "within")),
    "lesson.settle": (("bet", "answer", "why"), ("answer", "why")),
    "lesson.exercise": (("task", "code"), ("solution",)),
    "lesson.strategy_lab": (("task", "game", "code"), ("solution",)),
    "lesson.verdict": (("question", "starter"), ("guide",)),
}
CURTAIN = "from gamescore import lesson\n\nlesson.curtain()"
DESK = "from gamescore import lesson\n\nlesson.classroom()"
MEMBER = "from gamescore import lesson\n\nlesson.live_class()"
ANSWERED = ("bet", "question", "class_results", "verdict", "strategy_lab", "exercise")
# A tag with a word like one of these may be meant to keep its cell from pupils.
_PRIVATE = """teacher solution answer instructor hidden private secret remove opettaja ratkaisu
    vastaus enseignant prof professeur corrige reponse professor solucao resposta profesor solutie
    raspuns solucion respuesta ogretmen cozum cevap"""


def teacher_edition(notebook: NotebookNode) -> NotebookNode:
    """A copy with everything in it and, under its title, the desk for the class's work."""
    edition = _folded(notebook)
    edition.cells = [cell for cell in edition.cells if cell.source != MEMBER]
    _put_on_top(edition, DESK, "classroom", "teacher")
    return edition


def _put_on_top(edition: NotebookNode, source: str, id: str, *more_tags: str) -> None:
    """Under the title and language of a lesson with something to answer, unless it is there."""
    code = "".join(cell.source for cell in edition.cells if cell.cell_type == "code")
    call = source.rpartition("\n")[2].rstrip(")")
    owner = "" if "gamescore.lesson import" in code else "lesson."
    if any(f"{owner}{name}(" in code for name in ANSWERED) and call not in code:
        place = int(edition.cells[0].cell_type == "markdown")
        sets = [n for n, cell in enumerate(edition.cells, 1) if "lesson.language(" in cell.source]
        edition.cells.insert(max([place, *sets[:1]]), added_cell(edition, source, id, *more_tags))


def _folded(notebook: NotebookNode) -> NotebookNode:
    """A copy with the code that nobody needs to read folded away."""
    edition = copy.deepcopy(notebook)
    edition.metadata.pop("widgets", None)
    for cell in edition.cells:
        if tags(cell) & FOLDED:
            cell.metadata["jupyter"] = {**cell.metadata.get("jupyter", {}), "source_hidden": True}
    return edition


def pupil_edition(
    notebook: NotebookNode, note: Callable[[str], None] = lambda text: None
) -> NotebookNode:
    """A copy with no teacher's notes, no answers, and no result on show before the bet.

    What is kept from pupils only because it might be private is told to `note`.
    """
    edition = _folded(notebook)
    numbers = {id(cell): number for number, cell in enumerate(edition.cells, 1)}

    def say(cell: NotebookNode, text: str) -> None:
        note(f"{about(cell, numbers[id(cell)])}: {text}.")

    for cell in edition.cells:
        if doubt := _doubt(cell):
            say(cell, f"it is left out of the pupil's edition, because {doubt}")
    shown = [cell for cell in edition.cells if not tags(cell) & TEACHER_ONLY]
    hidden = list(dropwhile(lambda cell: "reveal" not in tags(cell), edition.cells))
    hidden = [cell for cell in hidden if not tags(cell) & TEACHER_ONLY]
    python = language_of(edition) == "python"
    if python:
        hide_answers([cell for cell in shown if cell.cell_type == "code"], SEALED, say)
    for cell in hidden:
        if cell.cell_type == "code":
            cell.outputs, cell.execution_count = [], None
    if hidden and not python:
        say(hidden[0], "outputs are left out from here on, as only Python has a curtain")
    elif hidden and not any(re.search(r"\bcurtain\(", cell.source) for cell in shown):
        shown.insert(-len(hidden), added_cell(edition, CURTAIN, "curtain"))
    edition.cells = shown
    _put_on_top(edition, MEMBER, "live-class")
    return edition


def added_cell(notebook: NotebookNode, source: str, id: str, *more_tags: str) -> NotebookNode:
    folded = {"tags": ["activity", *more_tags], "jupyter": {"source_hidden": True}}
    cell: NotebookNode = new_code_cell(source, id=id, metadata=folded)
    if notebook.nbformat_minor < 5:  # cells had no ids then
        del cell["id"]
    return cell


def forget_widgets(notebook: Mapping[str, Any]) -> None:
    """Take out the links to live widgets, unless their state is saved too."""
    if not notebook.get("metadata", {}).get("widgets"):
        for cell in notebook.get("cells", ()):
            for output in cell.get("outputs", ()):
                output.get("data", {}).pop(WIDGET, None)


def language_of(notebook: NotebookNode) -> str:
    kernel, last_run = (notebook.metadata.get(each, {}) for each in ("kernelspec", "language_info"))
    name = str(kernel.get("language") or last_run.get("name") or "python").lower()
    return "python" if "python" in name else name


def about(cell: NotebookNode, number: int = 0) -> str:
    """How a message names a cell."""
    first_line = cell.source.strip().partition("\n")[0]
    return f"cell {cell.metadata.get('number', number)} ({quoted(first_line, 50)})"


def tags(cell: NotebookNode) -> set[str]:
    """In small letters. A cell that may be the teacher's is the teacher's."""
    return _written_tags(cell) | ({"teacher"} if _doubt(cell) else set())


def _written_tags(cell: NotebookNode) -> set[str]:
    written = cell.metadata.get("tags") or ()
    return {
        str(tag).strip().lower() for tag in ([written] if isinstance(written, str) else written)
    }


def _doubt(cell: NotebookNode) -> str:
    written = _written_tags(cell)
    if written & TEACHER_ONLY:
        return ""
    for tag in sorted(written):
        plain = unicodedata.normalize("NFKD", tag).encode("ascii", "ignore").decode()
        if re.search("teacher|solution", plain) or any(
            get_close_matches(word, _PRIVATE.split(), cutoff=0.84 if len(word) > 5 else 1)
            for word in re.findall("[a-z]+", plain)
        ):
            return f"its tag {quoted(tag)} may mean that. If it is for pupils, take the tag off"
    if re.search(r"(?m)^\W*BEGIN (SOLUTION|HIDDEN TESTS|MARK SCHEME)", cell.source):
        return "it has a part that is marked for nbgrader to remove"
    if cell.metadata.get("nbgrader", {}).get("solution"):
        return "nbgrader has marked it as a solution"
    return ""
