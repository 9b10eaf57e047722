"""The cups, the ring and the copper tray. Each is drawn around the point where it stands."""

from typing import Any

from gamescore.drawing import palette
from gamescore.drawing.markup import Markup, at, h, label, together

COPPER, COPPER_LIGHT, COPPER_DARK = "#c27a45", "#e3a873", "#874a24"


def pen(colour: str, width: float, dashes: str | None = None) -> dict[str, Any]:
    line = {"stroke": colour, "stroke_width": width, "stroke_dasharray": dashes}
    return {"fill": "none", "stroke_linecap": "round", **line}


def cup(number: int) -> Markup:
    """A painted coffee cup, upside down: 88 wide and 92 tall."""
    outline = {"stroke": palette.BLUE, "stroke_width": 2}
    stalk = h.path(d="M0 0V12M0 12Q-9 10-10 3M0 12Q9 10 10 3", **pen(palette.GREEN, 2))
    tulip = h.path(d="M0 3C-9 2-8-7-8-12L-3.5-7 0-14 3.5-7 8-12C8-7 9 2 0 3Z", fill=palette.RED)
    dots = [h.circle(cx=x, cy=0.5 - x * x / 240, r=2.4) for x in range(-35, 36, 10)]
    body = "M-44 0C-43-38-36-72-19-82H19C36-72 43-38 44 0Q0 16-44 0Z"
    return together(
        h.path(d="M-19-80V-89Q0-95 19-89V-80Z", fill=palette.BLUE, **outline),
        h.path(d=body, fill=palette.PAPER),
        h.path(d="M12-82H19C36-72 43-38 44 0Q36 3 28 5C30-30 26-66 12-82Z", fill="#e3e6ea"),
        h.path(d="M-44 0L-43-15Q0 0 43-15L44 0Q0 16-44 0Z", fill=palette.TEAL),
        h.g(dots, fill=palette.PAPER),
        h.path(d=body, fill="none", stroke_linejoin="round", **outline),
        at(0, -65, stalk, tulip, scale=0.85),
        label(0, -31, number, 32, fill=palette.BLUE),
    )


def ring() -> Markup:
    return together(
        h.ellipse(cy=-8, rx=17, ry=13, **pen("#6e4a05", 9)),
        h.ellipse(cy=-8, rx=17, ry=13, **pen("#ffd75e", 5.5)),
        h.path(d="M-11-27L-6-35H6L11-27 0-16Z", fill="#35c4d4", stroke="#0b4a52", stroke_width=1.5),
        h.path(d="M-6-35L-3-27H-11Z", fill="#c9f6fb"),
    )


def tray(width: float, height: float) -> Markup:
    """A beaten copper tray, from its top left corner."""

    def plate(inset: float, drop: float = 0, **style: object) -> Markup:
        size = {"width": width - 2 * inset, "height": height - 2 * inset}
        return h.rect(x=inset, y=inset + drop, rx=min(height / 2, 84) - inset, **size, **style)

    return together(
        plate(0, 10, fill="#000", fill_opacity=0.25),
        plate(0, 5, fill=COPPER_DARK),
        plate(0, fill=COPPER),
        plate(7, **pen(COPPER_LIGHT, 4, "0.1 9")),
        plate(14, fill=COPPER_DARK),
        plate(15.5, 1.5, fill=COPPER_LIGHT),
        plate(26, 1.5, **pen(COPPER, 1.5)),
    )
