"""The teacher's and the pupil's edition of a lesson, both made from its one source."""

import ast
import copy
from collections.abc import Mapping
from itertools import accumulate
from typing import Any

from nbformat import NotebookNode

from gamescore.engine.errors import GameError, quoted
from gamescore.work.answer_key import seal

TEACHER_ONLY = {"teacher", "solution"}
FOLDED = {"activity", "plumbing"}
WIDGET = "application/vnd.jupyter.widget-view+json"
SECRETS = ("answer", "wrong", "why", "within")


def teacher_edition(notebook: NotebookNode) -> NotebookNode:
    """A copy with everything in it, and the code that nobody needs to read folded away."""
    edition = copy.deepcopy(notebook)
    edition.metadata.pop("widgets", None)
    for cell in edition.cells:
        if tags(cell) & FOLDED:
            cell.metadata["jupyter"] = {**cell.metadata.get("jupyter", {}), "source_hidden": True}
    return edition


def pupil_edition(notebook: NotebookNode) -> NotebookNode:
    """A copy with no teacher's notes, no answers, and no result on show before the bet."""
    edition = teacher_edition(notebook)
    revealed = False
    for cell in edition.cells:
        revealed = revealed or "reveal" in tags(cell)
        if cell.cell_type == "code" and not tags(cell) & TEACHER_ONLY:
            cell.source = _sealed(cell.source)
            if revealed:
                cell.outputs, cell.execution_count = [], None
    edition.cells = [cell for cell in edition.cells if not tags(cell) & TEACHER_ONLY]
    return edition


def forget_widgets(notebook: Mapping[str, Any]) -> None:
    """Take out the links to live widgets, unless their state is saved too."""
    if not notebook.get("metadata", {}).get("widgets"):
        for cell in notebook.get("cells", ()):
            for output in cell.get("outputs", ()):
                output.get("data", {}).pop(WIDGET, None)


def tags(cell: NotebookNode) -> set[str]:
    return set(cell.metadata.get("tags", ()))


def _sealed(source: str) -> str:
    """The source, with the answers in each `lesson.question(...)` turned into one key."""
    if "lesson.question" not in source:
        return source
    try:
        tree = ast.parse(source)
    except SyntaxError as error:
        raise GameError(
            f"A cell with a question must be plain Python, or its answer cannot be hidden. "
            f"Look at {quoted((error.text or source).strip())}."
        ) from None
    calls = [
        node
        for node in ast.walk(tree)
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "lesson.question"
    ]
    data = source.encode()  # ast counts columns in bytes
    starts = [0, 0, *accumulate(map(len, data.splitlines(keepends=True)))]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset), reverse=True):
        start = starts[call.lineno] + call.col_offset
        end = starts[call.end_lineno or 0] + (call.end_col_offset or 0)
        data = data[:start] + _rewritten(call, source).encode() + data[end:]
    return data.decode()


def _rewritten(call: ast.Call, source: str) -> str:
    secrets = {
        keyword.arg: ast.literal_eval(keyword.value)
        for keyword in call.keywords
        if keyword.arg in SECRETS and _is_literal(keyword.value)
    }
    if not secrets:
        return ast.get_source_segment(source, call) or ""
    kept = [*call.args, *(keyword for keyword in call.keywords if keyword.arg not in secrets)]
    arguments = [ast.get_source_segment(source, node) for node in kept]
    try:
        arguments.append(f'key="{seal(secrets)}"')
    except TypeError:
        raise GameError(
            f"A question's answers must be text or numbers, not {quoted(secrets)}."
        ) from None
    return "lesson.question(\n" + "".join(f"    {each},\n" for each in arguments) + ")"


def _is_literal(node: ast.expr) -> bool:
    try:
        ast.literal_eval(node)
    except (ValueError, TypeError):
        return False
    return True
