"""A string in a lesson's code as a message, and a translation of that as code again."""

import ast
import json
import re
from collections.abc import Callable, Sequence
from itertools import count
from typing import Self

from gamescore.text.catalogues import PLACEHOLDER

_PLUMBING = {"iloc", "loc", "index", "tolist", "join", "str", "map", "self", "round"}


def literal(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


class Template:
    """`english` has a placeholder for each value. A translation may follow the name of a number
    with a noun's plural forms, as in {games|joc|jocuri|de jocuri}, to have both written."""

    def __init__(self) -> None:
        self.english = ""
        self.values: dict[str, tuple[ast.expr, str]] = {}  # each one's code and format

    @classmethod
    def of_string(cls, node: ast.expr) -> Self:
        template = cls()
        for part in getattr(node, "values", [node]):
            if isinstance(part, ast.FormattedValue):
                shapes = getattr(part.format_spec, "values", [])
                template._add(part.value, "".join(each.value for each in shapes))
            else:
                template.english += part.value
        return template

    @classmethod
    def of_arguments(cls, arguments: Sequence[ast.expr]) -> Self:
        """Those of a `print`. An f-string is a sentence already, so with one this has no words."""
        template = cls()
        if not any(isinstance(each, ast.JoinedStr) for each in arguments):
            for each in arguments:
                template.english += " " * bool(template.english)
                if isinstance(each, ast.Constant) and isinstance(each.value, str):
                    template.english += each.value
                else:
                    template._add(each, "")
        return template

    def _add(self, value: ast.expr, shape: str) -> None:
        names = [w for w in re.findall(r"[A-Za-z]\w*", ast.unparse(value)) if w not in _PLUMBING]
        stem = "_".join(names[:2]).lower() or "number"
        name = next(
            each for n in count(1) if (each := f"{stem}{n if n > 1 else ''}") not in self.values
        )
        self.values[name] = value, shape
        self.english += f"{{{name}}}"

    @property
    def words(self) -> str:
        return PLACEHOLDER.sub(" ", self.english)

    @property
    def has_figures(self) -> bool:
        return any(shape for _, shape in self.values.values())

    @property
    def note(self) -> str:
        """What stands behind each placeholder whose name does not say it all."""
        told = [(name, ast.unparse(value), shape) for name, (value, shape) in self.values.items()]
        return "; ".join(
            f"{name} = {code}{':' * bool(shape)}{shape}"
            for name, code, shape in told
            if shape or code != name
        )

    def as_string(self, said: str, has_lesson: bool) -> str:
        if not self.values:
            return literal(said)

        def filled(found: re.Match[str]) -> str:
            name, *nouns = found[0].strip("{}").replace("'", "’").split("|")
            value, shape = self.values[name]
            code = ast.unparse(value)
            if has_lesson and (shape or nouns):
                given = ", ".join([code, *(f"'{each}'" for each in [shape, *nouns])])
                return f"{{lesson.number({given})}}"
            return f"{{{code}{':' * bool(shape)}{shape}}}" + _plural(nouns)

        return "f" + PLACEHOLDER.sub(filled, literal(said))

    def as_arguments(self, said: str, code_of: Callable[[ast.expr], str]) -> str:
        arguments, after = [], ""
        for piece in re.split(f"({PLACEHOLDER.pattern})", said):
            if piece.startswith("{"):
                name, *nouns = piece.strip("{}").split("|")
                arguments.append(code_of(self.values[name][0]))
                after = _plural(nouns)
            elif words := (after + piece).strip(" "):
                arguments.append(literal(words))
        return ", ".join(arguments)


def _plural(nouns: Sequence[str]) -> str:
    """For code with no `lesson.number` to choose a form."""
    return "".join(f" {noun}" for noun in nouns[-1:])
