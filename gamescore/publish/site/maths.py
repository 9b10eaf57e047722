"""A notebook's TeX as MathML. It finds formulas where JupyterLab does."""

import re
from collections.abc import Callable, Iterator
from html import unescape
from typing import NamedTuple
from xml.etree.ElementTree import Element

from latex2mathml.converter import convert_to_element

from gamescore.drawing.markup import Markup, element, h
from gamescore.engine.errors import quoted

# Markdown takes one backslash off \\( and \\[, so there they are written with two.
_IN_MARKDOWN = {"$$": "$$", "$": "$", r"\\(": r"\\)", r"\\[": r"\\]"}
_IN_HTML = {"$$": "$$", "$": "$", r"\(": r"\)", r"\[": r"\]"}
_CODE = r"(?ms:^[ >]*(?P<fence>```+|~~~+)[^`\n]*\n.*?(?:^[ >]*(?P=fence)|\Z))|(?P<t>`+).+?(?P=t)"
_ENVIRONMENT = r"\\begin\{[a-zA-Z]+\*?\}"
_DEFINITION = re.compile(
    r"\\(?:(?:re)?newcommand|(?P<operator>DeclareMathOperator))\*?\s*\{?\s*(?P<name>\\[a-zA-Z]+)"
    r"\s*\}?\s*(?:\[(?P<count>\d)\]\s*(?:\[(?P<default>[^]]*)\])?)?"
    r"|\\def\s*(?P<plain>\\[a-zA-Z]+)(?P<marks>(?:#\d)*)"
)
_COMMAND = re.compile(r"\\(?:[a-zA-Z]+|.)", re.S)
_MOST_EXPANSIONS = 1000
# What the converter does not know, in words that it does. JupyterLab numbers no equations.
_REWORDED = {
    r"\\not\s*=": r"\\neq ",
    r"\\(begin|end)\{(?:aligned|align|flalign\*?)\}": r"\\\1{align*}",
    r"\\begin\{align(?:ed)?at\*?\}\{\d+\}": r"\\begin{align*}",
    r"\\end\{align(?:ed)?at\*?\}": r"\\end{align*}",
    r"\\begin\{eqnarray\*?\}": r"\\begin{array}{rcl}",
    r"\\begin\{(?:gather|gathered|multline)\*?\}": r"\\begin{array}{c}",
    r"\\end\{(?:eqnarray|gather|gathered|multline)\*?\}": r"\\end{array}",
    r"\\(?:begin|end)\{equation\*?\}|\\label\{[^{}]*\}|\\(?:nonumber|notag)\b": " ",
}
_KNOWN = re.compile(r"\\begin\{(align\*|array|cases|split|(small|[pbBvV])?matrix\*?)\}")


class Formula(NamedTuple):
    written: str
    tex: str
    display: bool


def pieces(text: str, markdown: bool) -> Iterator[str | Formula]:
    """Text and formulas, in order. A formula has no blank line in it, and is never in code."""
    pairs = _IN_MARKDOWN if markdown else _IN_HTML
    openings = "|".join([*map(re.escape, pairs), _ENVIRONMENT])
    passed_over = rf"\\[$`]|{_CODE}" if markdown else r"\\[$\\]"
    search = re.compile(f"(?P<opening>{openings})|{passed_over}").search
    done = at = 0
    while found := search(text, at):
        opening, at = found["opening"], found.end()
        closing = opening and pairs.get(opening, opening.replace("begin", "end", 1))
        if closing and (end := _end(text, at, closing, markdown)) is not None:
            written = text[found.start() : end + len(closing)]
            tex = text[at:end] if opening in pairs else written
            yield text[done : found.start()]
            yield Formula(written, tex, display=opening != "$" and not opening.endswith("("))
            done = at = end + len(closing)
    yield text[done:]


def _end(text: str, at: int, closing: str, markdown: bool) -> int | None:
    depth = 0
    marks = rf"(?P<end>{re.escape(closing)})|\\.|[{{}}]|(?P<gap>\n\s*\n)"
    for found in re.compile(marks).finditer(text, at):
        if found["end"] and not depth:
            return found.start()
        if found["gap"] and markdown:
            break
        depth = max(0, depth + (found[0] == "{") - (found[0] == "}"))
    return None


class _Macro(NamedTuple):
    body: str
    arguments: int
    default: str | None


class Maths:
    """One notebook's formulas, in order: a command that one defines holds in the rest."""

    def __init__(self, note: Callable[[str], None]) -> None:
        self._note = note
        self._macros: dict[str, _Macro] = {}

    def shown(self, formula: Formula) -> Markup:
        try:
            tex = _reworded(self._expanded(formula.tex))
            if not tex.strip():
                return Markup()
            tree = convert_to_element(tex, display="block" if formula.display else "inline")
        except Exception:  # the converter has a dozen kinds of error, and no base class
            return self._as_typed(formula, "")
        unknown = re.findall(_ENVIRONMENT, _KNOWN.sub("", tex)) + [
            each.text
            for each in tree.iter()
            if each.tag != "mtext" and each.text and re.fullmatch(r"\\[a-zA-Z]+|&", each.text)
        ]
        return self._as_typed(formula, f" ({unknown[0]})") if unknown else _written(tree)

    def _as_typed(self, formula: Formula, part: str) -> Markup:
        self._note(
            f"a page cannot draw the formula {quoted(formula.tex, 40)}{part}, so it is as typed"
        )
        return h.code(formula.written)

    def _expanded(self, tex: str) -> str:
        at = expansions = 0
        while found := _COMMAND.search(tex, at):
            at = found.start()
            if defined := _DEFINITION.match(tex, at):
                body, end = _argument(tex, defined.end())
                self._macros[defined["name"] or defined["plain"]] = _Macro(
                    rf"\operatorname{{{body}}}" if defined["operator"] else body,
                    int(defined["count"] or (defined["marks"] or "").count("#")),
                    defined["default"],
                )
                tex = tex[:at] + tex[end:]
            elif macro := self._macros.get(found[0]):
                if (expansions := expansions + 1) > _MOST_EXPANSIONS or len(tex) > 100_000:
                    raise RecursionError
                tex = f"{tex[:at]} {_applied(macro, tex[found.end() :])}"
            else:
                at = found.end()
        return tex


def _applied(macro: _Macro, rest: str) -> str:
    given, at = [], 0
    if macro.default is not None:
        optional = re.match(r"\s*\[([^]]*)\]", rest)
        given, at = ([optional[1]], optional.end()) if optional else ([macro.default], 0)
    while len(given) < macro.arguments:
        argument, at = _argument(rest, at)
        given.append(argument)
    return re.sub(r"#(\d)", lambda mark: given[int(mark[1]) - 1], macro.body) + " " + rest[at:]


def _argument(tex: str, at: int) -> tuple[str, int]:
    """A group in braces, a command or one character, and where it ends."""
    at = len(tex) - len(tex[at:].lstrip())
    if tex[at] != "{":
        command = _COMMAND.match(tex, at)
        return (command[0], command.end()) if command else (tex[at], at + 1)
    end = _end(tex, at + 1, "}", markdown=False)
    if end is None:
        raise ValueError("A brace is not closed.")
    return tex[at + 1 : end], end + 1


def _reworded(tex: str) -> str:
    for pattern, known in _REWORDED.items():
        tex = re.sub(pattern, known, tex)

    def words(found: re.Match[str]) -> str:  # with formulas among them
        parts = pieces(found[2], markdown=False)
        return "".join(
            f"{{{part.tex}}}" if isinstance(part, Formula) else part and f"{found[1]}{{{part}}}"
            for part in parts
        )

    return re.sub(r"(\\text(?:bf|it)?)\{((?:[^{}]|\{[^{}]*\})*)\}", words, tex)


def _written(node: Element) -> Markup:
    """The converter's own writer leaves < and & in text as they are."""
    text = unescape(node.text or "")
    if node.tag == "mtext":
        text = re.sub(r"\\([%$&#_{}\s])", r"\1", text)
    elif text == "*":
        text = "∗"
    attributes = {name: value for name, value in node.attrib.items() if name != "href"}
    return element(node.tag, text, map(_written, node), **attributes)
