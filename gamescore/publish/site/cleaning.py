"""HTML from anywhere, written out again with only what is for reading: nothing runs or loads."""

import re
from html.parser import HTMLParser
from typing import NamedTuple

from gamescore.drawing.markup import Markup, element, together

_TAGS = re.compile(
    "a|abbr|b|blockquote|br|caption|cite|code|dd|del|details|div|dl|dt|em|figcaption|figure|h[1-6]"
    "|hr|i|img|ins|kbd|li|mark|ol|p|pre|q|s|samp|small|span|strong|sub|summary|sup|table|tbody|td"
    "|tfoot|th|thead|tr|u|ul"
    "|math|menclose|mfrac|mi|mn|mo|mover|mpadded|mphantom|mroot|mrow|mspace|msqrt|mstyle|msub"
    "|msubsup|msup|mtable|mtd|mtext|mtr|munder|munderover"
)
_EMPTY = ("br", "hr", "img")
_UNREAD = ("script", "style", "template", "title", "svg")  # their text goes with them
_PLAIN = re.compile(
    "align|alt|class|colspan|dir|height|id|lang|open|rowspan|start|tabindex|title|width"
    "|accent|columnalign|display|displaystyle|fence|form|linethickness|mathvariant|stretchy"
)
# What the value of each other attribute must be. A style has no brackets but a colour's.
_VALUES = {
    "href": re.compile(r"(?is)(https?:|mailto:|#).*"),
    "src": re.compile(r"(?is)data:image/.*"),
    "style": re.compile(r"(?is)(?!.*position)([\w\s:;,.%#'\"!-]|\brgba?\([\d\s,.%]*\))*"),
}


class _Open(NamedTuple):
    tag: str
    attributes: dict[str, str]
    children: list[str]


class _Cleaner(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.open = [_Open("", {}, [])]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if _TAGS.fullmatch(tag) or tag in _UNREAD:
            kept = {name: value or "" for name, value in attrs if _is_harmless(name, value or "")}
            self.open.append(_Open(tag, kept, []))
            if tag in _EMPTY:
                self.close_last()

    def handle_endtag(self, tag: str) -> None:
        if any(each.tag == tag for each in self.open[1:]):
            while self.close_last() != tag:
                pass

    def handle_data(self, data: str) -> None:
        self.open[-1].children.append(data)

    def close_last(self) -> str:
        tag, attributes, children = self.open.pop()
        if tag not in _UNREAD:
            self.open[-1].children.append(element(tag, children, **attributes))
        elif tag == "svg":
            self.open[-1].children.append(element("i", "[picture]"))
        return tag


def _is_harmless(name: str, value: str) -> bool:
    return bool(_VALUES[name].fullmatch(value) if name in _VALUES else _PLAIN.fullmatch(name))


def cleaned(html: str) -> Markup:
    """Every tag that it opens is closed, so it cannot swallow what comes after it."""
    cleaner = _Cleaner()
    cleaner.feed(html.replace("<![", "<!-["))  # a comment to a browser, but HTMLParser may raise
    cleaner.close()
    while len(cleaner.open) > 1:
        cleaner.close_last()
    return together(cleaner.open[0].children)
