"""Markdown, and HTML with formulas in it, read as JupyterLab reads them."""

import re
from collections.abc import Callable, Iterable
from html import escape
from typing import Any

from bs4 import BeautifulSoup
from bs4.element import NavigableString
from mistune import BlockParser, BlockState, HTMLRenderer, create_markdown
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name
from pygments.util import ClassNotFound

from gamescore.drawing.markup import Markup, h, together
from gamescore.publish.site.maths import Formula, Maths, pieces
from gamescore.publish.site.trees import parsed

_NO_MATHS = "code, pre, textarea, script, style, svg, math, .mathjax_ignore, .tex2jax_ignore"
_TABLE = (
    r"^ {0,3}(?P<table_top>\S[^\n]*)\n"
    r"(?P<table_rule>(?=[^\n]*\|) {0,3}\|? *:?-+:? *(?:\| *:?-+:? *)*\|? *)(?:\n|$)"
    r"(?P<table_rest>(?:(?! *(?:#{1,6} |>|```|~~~|[-*+] |1[.)] |[-*_]{3,} *$|</?(?:div|details)))"
    r" *\S[^\n]*(?:\n|$))*)"
)
_ALIGNED = {(True, True): "center", (True, False): "left", (False, True): "right"}


def coloured(code: str, language: str) -> Markup:
    try:
        lexer = get_lexer_by_name(language)
    except ClassNotFound:
        return h.pre(h.code(code), class_="code")
    return h.pre(h.code(Markup(highlight(code, lexer, HtmlFormatter(nowrap=True)))), class_="code")


class _Renderer(HTMLRenderer):
    def block_code(self, code: str, info: str | None = None) -> str:
        language = (info or "text").split()[0]
        return h.div(coloured(code, language), class_=f"language-{language}")

    def tagged(self, text: str, tag: str, align: str | None = None) -> str:
        style = f' style="text-align:{align}"' if align else ""
        return f"<{tag}{style}>{text}</{tag}>\n"


class Prose:
    """One notebook's text, in order."""

    def __init__(self, note: Callable[[str], None]) -> None:
        self._note, self._maths = note, Maths(note)
        renderer = _Renderer(escape=False, allow_harmful_protocols=True)  # for attachment:
        plugins = ["strikethrough", "url", "task_lists"]
        self._markdown = create_markdown(renderer=renderer, plugins=plugins)
        block = self._markdown.block
        block.register("table", _TABLE, self._table, before="paragraph")
        for rules in (block.block_quote_rules, block.list_rules):
            block.insert_rule(rules, "table", before="paragraph")

    def markdown(self, source: str) -> str:
        """Formulas are taken out first, so that Markdown never sees their bars and stars."""
        mark = "FORMULA"
        while mark in source:
            mark += "X"
        parts = list(pieces(source.replace("\r\n", "\n"), markdown=True))
        plain = "".join(
            f"{mark}{place}{mark}" if isinstance(part, Formula) else part.replace(r"\\$", r"\$")
            for place, part in enumerate(parts)
        )

        def put_back(text: str) -> Iterable[str | Formula]:
            between = re.split(rf"{mark}(\d+){mark}", text)
            return (parts[int(each)] if odd % 2 else each for odd, each in enumerate(between))

        tree = parsed(str(self._markdown(plain)))
        for sheet in tree.select("style"):  # JupyterLab takes none from Markdown
            sheet.decompose()
        if tree.select(".language-mermaid"):
            self._note("a page cannot draw a Mermaid diagram, so its text is shown")
        for heading in tree.select("h1, h2, h3, h4, h5, h6"):  # the same anchor as in JupyterLab
            heading.attrs.setdefault("id", heading.get_text().replace(" ", "-"))
        self._typeset(tree, put_back)
        left = put_back(str(tree))  # in code and in attributes
        return "".join(escape(each.written) if isinstance(each, Formula) else each for each in left)

    def html(self, html: str) -> str:
        if "$" not in html and "\\" not in html:
            return html
        tree = parsed(html)
        self._typeset(tree, lambda text: map(_dollars, pieces(text, markdown=False)))
        return str(tree)

    def _typeset(
        self, tree: BeautifulSoup, split: Callable[[str], Iterable[str | Formula]]
    ) -> None:
        spared = {id(text) for tag in tree.select(_NO_MATHS) for text in tag.descendants}
        for text in list(tree.descendants):
            if type(text) is NavigableString and id(text) not in spared:
                parts = list(split(text))
                if parts != [text]:
                    shown = (self._maths.shown(p) if isinstance(p, Formula) else p for p in parts)
                    text.replace_with(*parsed(together(shown)).contents)

    def _table(self, block: BlockParser, found: re.Match[str], state: BlockState) -> int | None:
        """GitHub's tables. Mistune's own give up at a row that is short or lacks its last bar."""
        rules = _cells(found["table_rule"])
        if len(_cells(found["table_top"])) != len(rules):
            return None
        aligns = [_ALIGNED.get((rule[0] == ":", rule[-1] == ":")) for rule in rules]

        def row(line: str, tag: str) -> dict[str, Any]:
            cells = _cells(line)
            if any(cells[len(rules) :]):
                self._note("a row of its table is wider than the heading, so its end is cut off")
            return _holding(
                "tr",
                (
                    {"type": "tagged", "text": text, "attrs": {"tag": tag, "align": align}}
                    for text, align in zip(cells + [""] * len(rules), aligns, strict=False)
                ),
            )

        head = _holding("thead", [row(found["table_top"], "th")])
        body = _holding("tbody", (row(line, "td") for line in found["table_rest"].splitlines()))
        state.append_token(_holding("table", [head, body]))
        return found.end()


def _holding(tag: str, children: Iterable[dict[str, Any]]) -> dict[str, Any]:
    return {"type": "tagged", "children": list(children), "attrs": {"tag": tag}}


def _cells(line: str) -> list[str]:
    inside = re.sub(r"^\||(?<!\\)\|$", "", line.strip())
    return [cell.strip().replace(r"\|", "|") for cell in re.split(r"(?<!\\)\|", inside)]


def _dollars(part: str | Formula) -> str | Formula:
    return part if isinstance(part, Formula) else part.replace(r"\$", "$")
