"""The signs of the suits. Each is drawn around its middle, and takes its outline from the card."""

from functools import partial
from math import cos, pi, sin

from gamescore.drawing import palette
from gamescore.drawing.markup import Markup, h, together

STEEL, BARK, SUN = "#a9cdee", "#b9803f", "#fbdc7d"


def shape(outline: str, fill: str = "none", **style: object) -> Markup:
    return h.path(d=outline, fill=fill, **style)


def star(points: int, outer: float, inner: float, fill: str, **style: object) -> Markup:
    corners = [((outer, inner)[i % 2], pi * i / points) for i in range(2 * points)]
    outline = " ".join(f"{r * sin(angle):.1f} {-r * cos(angle):.1f}" for r, angle in corners)
    return shape(f"M{outline}Z", fill, **style)


def coin() -> Markup:
    """Oros: a gold coin stamped with a sun, 30 across."""
    return together(
        h.circle(r=15, fill=palette.GOLD),
        h.circle(r=11.4, fill=SUN, stroke_width=0.6),
        star(8, 10.4, 5.4, palette.ORANGE, stroke="none"),
        h.circle(r=3.8, fill=palette.GOLD, stroke_width=0.6),
    )


def cup() -> Markup:
    """Copas: a goblet, 26 wide and 33 tall."""
    return together(
        shape("M-2 0V9Q-3 12-9 14V16.5H9V14Q3 12 2 9V0Z", palette.GOLD),
        shape("M-13-14C-13-4-9 2 0 3 9 2 13-4 13-14Z", palette.RED),
        shape("M-12.6-10Q0-6 12.6-10L11.4-5.6Q0-1.4-11.4-5.6Z", palette.GOLD, stroke_width=0.6),
        h.ellipse(cy=-14, rx=13, ry=2.8, fill=SUN),
        h.ellipse(cy=6.4, rx=4.4, ry=2, fill=palette.GREEN, stroke_width=0.6),
    )


def sword() -> Markup:
    """Espadas: 60 long, point up."""
    return together(
        shape("M0-30L4.2-22 3.4 13H-3.4L-4.2-22Z", STEEL),
        shape("M0-29L3.7-22 3 13H0Z", palette.BLUE, stroke="none"),
        shape("M-2 15H2L2.4 25H-2.4Z", palette.RED),
        shape("M-10 9Q-6 13 0 12 6 13 10 9 11 17 0 16.4-11 17-10 9Z", palette.GOLD),
        h.circle(cy=27, r=3.2, fill=palette.GOLD),
    )


def club() -> Markup:
    """Bastos: a knotty branch, 60 long, thick end up."""
    return together(
        shape("M3 9Q2-2 10-4 13 6 3 9ZM-3 18Q-12 16-10 6-2 8-3 18Z", "#4fae52", stroke_width=0.7),
        shape(
            "M-2.6 28L-4.4-1-9-6-7-9-5.4-8C-10-26-6-30 0-30 7-30 8-24 6.8-17L10-18 10.6-14 5.6-10"
            "L2.6 28Q0 31-2.6 28Z",
            BARK,
        ),
        shape("M2-29C8-27 6-18 5-10L2.2 28H.4Q3-12 2-29Z", palette.WOOD_DARK, stroke="none"),
        shape("M-3-23Q-1-20-3-16M-1-8V-2M-1 8V13", stroke_width=0.7),
    )


_plain = partial(shape, stroke="none")
SIGNS = {
    "oros": coin(),
    "copas": cup(),
    "espadas": sword(),
    "bastos": club(),
    "diamonds": _plain("M0-16Q5-7 12 0 5 7 0 16-5 7-12 0-5-7 0-16Z", palette.RED),
    "hearts": _plain(
        "M0 15C-4 7-14 2-14-6-14-16-2-17 0-7 2-17 14-16 14-6 14 2 4 7 0 15Z", palette.RED
    ),
    "spades": _plain(
        "M0-16C4-8 13-4 13 4 13 11 4 12 1.4 6Q2 12 5 15H-5Q-2 12-1.4 6"
        "C-4 12-13 11-13 4-13-4-4-8 0-16Z",
        palette.INK,
    ),
    "clubs": _plain(
        "M-3-2C-12-9-5-15 0-15 5-15 12-9 3-2 11-8 15-1 14 4 13 11 4 12 1.4 4Q2 12 5 15H-5"
        "Q-2 12-1.4 4C-4 12-13 11-14 4-15-1-11-8-3-2Z",
        palette.INK,
    ),
}
LONG = ("espadas", "bastos")
