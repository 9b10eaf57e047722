"""HTML from another computer, with only what a table is drawn with."""

from html import escape
from html.parser import HTMLParser

_NAMES = """b br button caption circle dd details div dl dt ellipse em g h3 i img input label li
line ol option p path polygon polyline rect s select small span strong summary svg table tbody td
text tfoot th thead tr tspan u ul"""
_ELEMENTS = frozenset(_NAMES.split())
_REACHING = ("on", "href", "xlink", "src", "form", "action", "ping", "data-commandlinker", "is")


class _Inert(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.kept: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]], end: str = "") -> None:
        if tag in _ELEMENTS:
            written = "".join(
                f' {name}="{escape(value or "")}"'
                for name, value in attrs
                if _plain(name, value or "")
            )
            self.kept.append(f"<{tag}{written}{end}>")

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_starttag(tag, attrs, "/")

    def handle_endtag(self, tag: str) -> None:
        if tag in _ELEMENTS:
            self.kept.append(f"</{tag}>")

    def handle_data(self, data: str) -> None:
        self.kept.append(escape(data))


def _plain(name: str, value: str) -> bool:
    if name == "src":
        return value.startswith("data:image/")
    return name.replace("-", "").isalnum() and not name.startswith(_REACHING)


def inert(html: str) -> str:
    parser = _Inert()
    parser.feed(html)
    parser.close()
    return "".join(parser.kept)
