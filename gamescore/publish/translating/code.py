"""Translates the strings and comments in a cell, and in the code that it gives pupils to edit.

A string is text if it has a word in it and does not start with a small letter. Every other string
is a name for Python, such as "score" or "lift 3", and stays. But a choice, a string with a full
stop, and what `print` is given, is always text. A line may overrule this by ending with
`# text` or `# not text`.
"""

import ast
import io
import re
import tokenize
from collections.abc import Callable, Container, Iterable, Iterator
from itertools import accumulate

from gamescore.publish.translating.strings import Template, literal

Say = Callable[[str, str], str]
Edit = tuple[int, int, str]  # from, to, and what goes there
TEXT, NOT_TEXT = "# text", "# not text"
NEVER_TEXT = {"id", "each", "measure", "unit", "check", "same", "english"}
# Stored work knows these by their English, so that it fits the lesson in every language.
KNOWN_BY = {
    "lesson.bet": "choices",
    "lesson.question": "choices",
    "lesson.class_results": "outcomes",
}
_BY_PLACE = {"lesson.bet": ("question", "choices")}
_WORD = re.compile(r"(?<![\w#])[A-Za-z][a-z]+\b|\d(st|nd|rd|th)\b")


def choices_in(sources: Iterable[str]) -> set[str]:
    """The choices of a lesson's bets and questions. Each is text wherever it comes."""
    calls = [node for source in sources for node in ast.walk(_tree(source))]
    lists = [_argument(node, "choices") for node in calls if isinstance(node, ast.Call)]
    return {
        each.value
        for listed in lists
        for each in getattr(listed, "elts", ())
        if isinstance(each, ast.Constant)
        and re.search(r"[A-Za-z]|\d[.,]\d", str(each.value))
        and isinstance(each.value, str)
    }


def code_in_words(
    source: str,
    say: Say,
    language: str,
    *,
    choices: Container[str] = (),
    comments: bool = True,
    in_page: bool = False,
) -> str:
    """Code that runs `in_page` has no `lesson`, so it writes its numbers as Python does."""
    return _Cell(source, say, language, choices, in_page).reworded(comments)


def _tree(source: str) -> ast.Module:
    try:
        return ast.parse(source)
    except (SyntaxError, ValueError):
        return ast.Module([], [])


def _argument(call: ast.Call, name: str) -> ast.expr | None:
    given = dict(zip(_BY_PLACE.get(ast.unparse(call.func), ()), call.args, strict=False))
    return next((each.value for each in call.keywords if each.arg == name), given.get(name))


def _is_string(node: ast.AST) -> bool:
    plain = isinstance(node, ast.Constant) and isinstance(node.value, str)
    return plain or isinstance(node, ast.JoinedStr)


class _Cell:
    def __init__(
        self, source: str, say: Say, language: str, choices: Container[str], in_page: bool
    ) -> None:
        self.say, self.language, self.choices, self.in_page = say, language, choices, in_page
        self.source, self.tree = source, _tree(source)
        self.lines = source.split("\n")
        self.starts = [0, 0, *accumulate(len(line) + 1 for line in self.lines)]

    def reworded(self, comments: bool) -> str:
        if not self.tree.body:  # it is empty, or not plain Python
            return self.source
        edits = [*self._edits(self.tree, "Text"), *(self._comments() if comments else ())]
        source = self.source
        for start, end, new in sorted(edits, reverse=True):
            source = source[:start] + new + source[end:]
        return source

    def _span(self, node: ast.expr) -> tuple[int, int]:
        def place(line: int, column: int) -> int:  # ast counts columns in bytes
            return self.starts[line] + len(self.lines[line - 1].encode()[:column].decode())

        end = place(node.end_lineno or 0, node.end_col_offset or 0)
        return place(node.lineno, node.col_offset), end

    def _text(self, node: ast.expr) -> str:
        return self.source[slice(*self._span(node))]

    def _comments(self) -> Iterator[Edit]:
        for token in tokenize.generate_tokens(io.StringIO(self.source).readline):
            english = token.string.lstrip("# ")
            worded = token.string not in (TEXT, NOT_TEXT) and re.search("[A-Za-z]{2}", english)
            if token.type == tokenize.COMMENT and worded:
                end = self.starts[token.end[0]] + token.end[1]
                said = self.say(english, f"A comment in: {token.line.strip()}")
                yield end - len(english), end, " ".join(said.split())

    def _edits(self, node: ast.AST, note: str) -> Iterator[Edit]:
        if isinstance(node, ast.expr) and _is_string(node):
            yield from self._string(node, note)
        elif isinstance(node, ast.Call):
            yield from self._call(node, note)
        elif not (isinstance(node, ast.Expr) and _is_string(node.value)):  # a docstring
            for child in ast.iter_child_nodes(node):
                yield from self._edits(child, note)

    def _call(self, call: ast.Call, note: str) -> Iterator[Edit]:
        name = ast.unparse(call.func)
        if name == "print" and (edit := self._printed(call)):
            yield edit
            return
        if name.startswith(("lesson.", "ax.")) or name.endswith(("_chart", "_plot")):
            note = name.replace("ax.", "chart: ").removeprefix("lesson.")
        yield from self._edits(call.func, note)
        for place, each in enumerate(call.args):
            # A bet is settled by the English of a choice that is worked out.
            if not (name == "lesson.settle" and place == 1 and isinstance(each, ast.JoinedStr)):
                yield from self._edits(each, note)
        for keyword in call.keywords:
            if keyword.arg == "words" and self._text(keyword.value) == '"en"':
                yield *self._span(keyword.value), literal(self.language)
            elif keyword.arg not in NEVER_TEXT:
                yield from self._edits(keyword.value, f"{note}, {keyword.arg}")
        if name in KNOWN_BY and (known := _argument(call, KNOWN_BY[name])):
            if isinstance(known, ast.Dict):
                known = ast.List([key for key in known.keys if key])
            end = max(self._span(each)[1] for each in [*call.args, *call.keywords])  # type: ignore[arg-type]
            yield end, end, f",\n    english={ast.unparse(known)}"

    def _printed(self, call: ast.Call) -> Edit | None:
        """All that one `print` is given is one sentence, so that its order can change."""
        is_labelled = call.args and str(getattr(call.args[0], "value", "")).endswith(":")
        alone = is_labelled and sum(map(_is_string, call.args)) == 1
        arguments = call.args[:1] if alone else call.args
        template = Template.of_arguments(arguments)
        if not re.search("[A-Za-z]{2}|%", template.words):
            return None
        note = f"Printed by Python; keep a space on each side of a placeholder. {template.note}"
        said = self.say(template.english, note)
        start, end = self._span(arguments[0])[0], self._span(arguments[-1])[1]
        return start, end, template.as_arguments(said, self._text)

    def _string(self, node: ast.expr, note: str) -> Iterator[Edit]:
        value = getattr(node, "value", "")
        if value.startswith("\n") and self._text(node).endswith('"""'):
            yield *self._span(node), self._pupils_code(value)
            return
        template, line = Template.of_string(node), self.lines[node.lineno - 1]
        said, has_word = template.english, _WORD.search(template.words)
        if line.endswith(NOT_TEXT) or said.endswith(".ipynb"):
            return
        is_text = not said[:1].islower() or said[-1] in ".?!…" or line.endswith(TEXT)
        # Where a per cent sign goes is the translator's to say.
        if (has_word and is_text) or said in self.choices or "} %" in said:
            said = self.say(said, f"{note}. {template.note}".strip(". "))
        elif said[:1].islower():
            return
        elif self.language == "fr":  # in a list such as "a: 1; b: 2", French has more spaces
            said = re.sub("([:;] )", "\xa0\\1", said)
        if said != template.english or template.has_figures:
            yield *self._span(node), template.as_string(said, not self.in_page)

    def _pupils_code(self, code: str) -> str:
        """It is indented, so it is read as the inside of a block."""
        opening = "if True:"
        said = code_in_words(opening + code, self.say, self.language, in_page=True)
        raw = "r" if "\\" in said else ""
        return f'{raw}"""{said.removeprefix(opening)}"""'
