"""Goes through a notebook's cells, to translate them or to list their messages."""

import copy
import re
from collections.abc import Callable

from nbformat import NotebookNode
from nbformat.v4 import new_output

from gamescore.activities.activity import HOW_TO_START, checked_language
from gamescore.publish.editions import FOLDED, added_cell, language_of, tags
from gamescore.publish.translating.code import choices_in, code_in_words
from gamescore.publish.translating.markdown import markdown_in_words
from gamescore.text.catalogues import lesson_catalogue
from gamescore.text.messages import LANGUAGES, speaking, translated

_SET = re.compile(r"""(?m)^lesson\.language\(\s*["'](\w+)["']\s*\)""")


def language_in(notebook: NotebookNode) -> str:
    """The language that a notebook says that it is in."""
    code = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "code")
    return next((each for each in _SET.findall(code) if each in LANGUAGES), "en")


def in_language(notebook: NotebookNode, language: str) -> NotebookNode:
    """A copy whose text is in this language, as far as the catalogue has it.

    Only a lesson of the course, known by its title, is reworded: in a teacher's own notebook a
    string such as "Games" may be the name of a column. Hers still gets our activities' words.
    """
    if checked_language(language) == language_in(notebook) or language_of(notebook) != "python":
        return notebook
    lesson, known = copy.deepcopy(notebook), lesson_catalogue(language)
    title = next((cell.source.partition("\n")[0] for cell in lesson.cells), "")
    if title.startswith("# ") and title in known.forms:
        _reword(lesson, lambda english, note: known.lookup(english, None) or english, language)
        for cell in lesson.cells:
            if cell.cell_type == "code":  # its saved outputs are English
                cell.outputs, cell.execution_count = [], None
    code = [cell for cell in lesson.cells if cell.cell_type == "code"]
    call = f'lesson.language("{language}")'
    if any(_SET.search(cell.source) for cell in code):
        for cell in code:
            cell.source = _SET.sub(call, cell.source)
    elif code:
        first = added_cell(lesson, f"from gamescore import lesson\n\n{call}", "language")
        with speaking(language):
            first.outputs = [new_output("stream", text=translated(HOW_TO_START) + "\n")]
        lesson.cells.insert(lesson.cells[0].cell_type == "markdown", first)
    lesson.metadata["gamescore"] = {**lesson.metadata.get("gamescore", {}), "language": language}
    return lesson


def messages_in(notebook: NotebookNode) -> dict[str, str]:
    """Each message, in the lesson's order, with a note for its translator."""
    found: dict[str, str] = {}

    def keep(english: str, note: str) -> str:
        found.setdefault(english, note)
        return english

    _reword(copy.deepcopy(notebook), keep, "en")
    return found


def _reword(lesson: NotebookNode, say: Callable[[str, str], str], language: str) -> None:
    choices = choices_in(cell.source for cell in lesson.cells if cell.cell_type == "code")
    for cell in lesson.cells:
        if cell.cell_type == "markdown":
            cell.source = markdown_in_words(cell.source, say, "teacher" in tags(cell))
        elif cell.cell_type == "code":
            cell.source = code_in_words(
                cell.source,
                say,
                language,
                choices=choices,
                comments=not tags(cell) & FOLDED,
                in_page="define" in tags(cell),
            )
