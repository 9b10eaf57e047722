"""The one place where HTML and SVG are put together, so that text is always escaped.

`h.circle(cx=5, cy=5, r=2, stroke_width=1)`, `h.p("Hello ", h.b(name), class_="note")`.
Children may be text, markup, None or nested lists of them. Messages are translated here.
"""

import re
from base64 import b64encode
from collections.abc import Callable, Iterable
from functools import partial
from html import escape

from gamescore.drawing import palette
from gamescore.text.messages import translated

SLOT = "\ufffc"  # see `around`
_VOID = {"br", "hr", "img", "input", "link", "meta"}
# XML refuses these characters, and UTF-8 refuses half a surrogate pair.
_UNWRITABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class Markup(str):
    """Text that is already HTML or SVG."""


def _written(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.2f}".rstrip("0").rstrip(".")
    if isinstance(value, int):
        return str(value)
    return _UNWRITABLE.sub("\ufffd", escape(translated(value)))


def together(*children: object) -> Markup:
    """Several pieces as one."""
    parts: list[str] = []
    for child in children:
        if isinstance(child, Markup):
            parts.append(child)
        elif isinstance(child, Iterable) and not isinstance(child, str):
            parts.append(together(*child))
        elif child is not None and child is not False:
            parts.append(_written(child))
    return Markup("".join(parts))


def around(sentence: str, piece: Markup) -> Markup:
    """A message with markup in it, wherever its language puts the value that is `SLOT`."""
    before, _slot, after = translated(sentence).partition(SLOT)
    return together(before, piece, after)


def element(tag: str, /, *children: object, **attributes: object) -> Markup:
    """An underscore in an attribute's name is a hyphen. None and False leave it out."""
    written = "".join(
        f' {name.rstrip("_").replace("_", "-")}="{"" if value is True else _written(value)}"'
        for name, value in attributes.items()
        if value is not None and value is not False
    )
    if tag in _VOID:
        return Markup(f"<{tag}{written}/>")
    return Markup(f"<{tag}{written}>{together(*children)}</{tag}>")


class _Builder:
    def __getattr__(self, tag: str) -> Callable[..., Markup]:
        make = self.__dict__[tag] = partial(element, tag)
        return make


h = _Builder()


def svg(width: float, height: float, *children: object, **attributes: object) -> Markup:
    """A drawing with its own coordinates, which scales to the room it is given."""
    return h.svg(
        *children,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width:g} {height:g}",
        font_family=palette.FONT,
        **attributes,
    )


def label(x: float, y: float, text: object, size: float = 20, **attributes: object) -> Markup:
    """Bold SVG text centred on a point. Any attribute may be overridden."""
    style = {"fill": palette.INK, "font_weight": "bold", "text_anchor": "middle"} | attributes
    return h.text(text, x=x, y=y + size * 0.35, font_size=size, **style)


def at(x: float, y: float, *children: object, scale: float = 1, turn: float = 0) -> Markup:
    """Pieces drawn around (0, 0), moved into place."""
    place = f"translate({_written(x)} {_written(y)})"
    place += (f" rotate({turn:g})" if turn else "") + (f" scale({scale:g})" if scale != 1 else "")
    return h.g(*children, transform=place)


def image(drawing: Markup, alt: str, width: int = 480) -> Markup:
    """A drawing as an <img>, which shows even in a notebook that is not trusted."""
    source = "data:image/svg+xml;base64," + b64encode(drawing.encode()).decode()
    return h.img(src=source, alt=alt, width=width, style="max-width:100%")
