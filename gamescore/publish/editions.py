"""The teacher's and the pupil's edition of a lesson, both made from its one source."""

import ast
import copy
from collections.abc import Mapping
from itertools import accumulate, dropwhile
from typing import Any

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell

from gamescore.engine.errors import GameError, quoted
from gamescore.work.answer_key import seal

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
ANSWERED = ("bet", "question", "class_results", "verdict", "strategy_lab", "exercise")


def teacher_edition(notebook: NotebookNode) -> NotebookNode:
    """A copy with everything in it and, under its title, the desk for the class's work."""
    edition = _folded(notebook)
    code = "".join(cell.source for cell in edition.cells if cell.cell_type == "code")
    if any(f"lesson.{name}(" in code for name in ANSWERED) and "lesson.classroom(" not in code:
        titled = edition.cells[0].cell_type == "markdown"
        edition.cells.insert(titled, _added(edition, DESK, "classroom", "teacher"))
    return edition


def _folded(notebook: NotebookNode) -> NotebookNode:
    """A copy with the code that nobody needs to read folded away."""
    edition = copy.deepcopy(notebook)
    edition.metadata.pop("widgets", None)
    for cell in edition.cells:
        if tags(cell) & FOLDED:
            cell.metadata["jupyter"] = {**cell.metadata.get("jupyter", {}), "source_hidden": True}
    return edition


def pupil_edition(notebook: NotebookNode) -> NotebookNode:
    """A copy with no teacher's notes, no answers, and no result on show before the bet."""
    edition = _folded(notebook)
    shown = [cell for cell in edition.cells if not tags(cell) & TEACHER_ONLY]
    hidden = list(dropwhile(lambda cell: "reveal" not in tags(cell), edition.cells))
    hidden = [cell for cell in hidden if not tags(cell) & TEACHER_ONLY]
    for cell in shown:
        if cell.cell_type == "code":
            cell.source = _sealed(cell.source)
    for cell in hidden:
        if cell.cell_type == "code":
            cell.outputs, cell.execution_count = [], None
    if hidden and not any("lesson.curtain(" in cell.source for cell in shown):
        shown.insert(-len(hidden), _added(edition, CURTAIN, "curtain"))
    edition.cells = shown
    return edition


def _added(notebook: NotebookNode, source: str, id: str, *more_tags: str) -> NotebookNode:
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


def tags(cell: NotebookNode) -> set[str]:
    return set(cell.metadata.get("tags", ()))


def _sealed(source: str) -> str:
    """The source, with the answers in each question and settlement turned into one key."""
    if not any(name in source for name in SEALED):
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
        if isinstance(node, ast.Call) and ast.unparse(node.func) in SEALED
    ]
    data = source.encode()  # ast counts columns in bytes
    starts = [0, 0, *accumulate(map(len, data.splitlines(keepends=True)))]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset), reverse=True):
        start = starts[call.lineno] + call.col_offset
        end = starts[call.end_lineno or 0] + (call.end_col_offset or 0)
        data = data[:start] + _rewritten(call, source).encode() + data[end:]
    return data.decode()


def _rewritten(call: ast.Call, source: str) -> str:
    """An f-string is sealed as a pattern, and what fills it follows the key."""
    function = ast.unparse(call.func)
    by_place, sealed = SEALED[function]
    given = [*zip(by_place, call.args, strict=False), *((k.arg, k.value) for k in call.keywords)]
    if len(call.args) > len(by_place) or any(isinstance(each, ast.Starred) for each in call.args):
        return ast.get_source_segment(source, call) or ""
    secrets: dict[str, Any] = {}
    patterns: dict[str, str] = {}
    fill: list[str] = []
    arguments = []
    for place, (name, value) in enumerate(given):
        if name in sealed and _is_literal(value):
            secrets[name] = ast.literal_eval(value)
        elif name in sealed and isinstance(value, ast.JoinedStr):
            patterns[name] = "".join(_pattern(part, fill) for part in value.values)
        elif place >= len(call.args):
            arguments.append(ast.get_source_segment(source, call.keywords[place - len(call.args)]))
        else:
            named = f"{name}=" if place else ""
            arguments.append(f"{named}{ast.get_source_segment(source, value)}")
    if not (secrets or patterns):
        return ast.get_source_segment(source, call) or ""
    try:
        key = seal(secrets | ({"patterns": patterns} if patterns else {}))
    except TypeError:
        raise GameError(
            f"A question's answers must be text or numbers, not {quoted(secrets)}."
        ) from None
    arguments.append(f'key=("{key}", {", ".join(fill)})' if fill else f'key="{key}"')
    return f"{function}(\n" + "".join(f"    {each},\n" for each in arguments) + ")"


def _pattern(part: ast.expr, fill: list[str]) -> str:
    if isinstance(part, ast.Constant):
        return str(part.value).replace("{", "{{").replace("}", "}}")
    fill.append(ast.unparse(ast.JoinedStr([part])))
    return f"{{{len(fill) - 1}}}"


def _is_literal(node: ast.expr) -> bool:
    try:
        ast.literal_eval(node)
    except (ValueError, TypeError):
        return False
    return True
