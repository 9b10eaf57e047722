"""What a game puts on paper, and the shapes that its pages share. Lengths are in millimetres."""

import re
from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from gamescore.drawing import palette
from gamescore.drawing.markup import Markup, at, h, together
from gamescore.text.messages import _

MARK = 2  # how far a cutting mark reaches past the pieces
FAINT = "#8c877f"
CUT_OUT = _("Print on thick paper. Cut along the dashed lines.")
COUNTERS = _("Cut out the counters, or use coins or beans.")


class Room(NamedTuple):
    """The part of a page that a game may draw on, from (0, 0) at its top left."""

    width: float
    height: float
    large: bool

    @property
    def type_size(self) -> float:
        return 6.35 if self.large else 4.05  # 18 or 11.5 points


class Page(NamedTuple):
    title: str
    note: str
    draw: Callable[[Room], Markup]
    true_size: bool = False  # it gets a ruler, and at least 196 by 251 to draw on
    landscape: bool = False
    large: bool | None = None  # True: only in large print. False: only in ordinary print


class Worksheet(NamedTuple):
    """What pupils play and count. The bet and the verdict come from the lesson's notebook."""

    task: str
    outcomes: dict[str, str]  # the tally's rows and what each counts as, or ""; empty for numbers
    division: tuple[str, str, str]  # the class divides the first by the second to get the third
    lead: str = ""  # what the bet takes as known
    steps: tuple[str, ...] = ()  # numbered rules to play by
    dots: range | None = None  # the scale of a dot plot of the class's results


class Printout(NamedTuple):
    picture: Markup | None  # for the rule card, within 300 by 200 around (0, 0)
    worksheet: Worksheet
    pages: tuple[Page, ...] = ()


def tint(colour: str, strength: float) -> str:
    """A colour mixed with white."""
    digits = colour[1:] if len(colour) == 7 else "".join(2 * digit for digit in colour[1:])
    return "#" + bytes(round(255 - (255 - part) * strength) for part in bytes.fromhex(digits)).hex()


def pale(*drawings: object, strength: float = 0.5) -> Markup:
    """The same drawing in less ink. Its lines, lettering and black details keep their strength."""

    def thinned(found: re.Match[str]) -> str:
        colour = found[2]
        if colour in (palette.PAPER, palette.IVORY):
            return f"{found[1]}#fff"
        return found[1] + (colour if colour == palette.INK else tint(colour, strength))

    return Markup(re.sub(r'(<(?!text)\w+[^>]*? fill=")(#\w+)', thinned, together(*drawings)))


def words(
    x: float, y: float, width: float, height: float, text: object, size: float, **style: object
) -> Markup:
    """Text in the middle of a box. The printer wraps and shrinks it to fit, in any language."""
    left = x if style.get("text_anchor") == "start" else x + width / 2
    style = {"fill": palette.INK, "text_anchor": "middle"} | style
    box = {"data_width": width, "data_height": height}
    return h.text(text, x=left, y=y + height / 2, font_size=size, **box, **style)


def line(path: str, width: float = 0.25, colour: str = FAINT, **style: object) -> Markup:
    return h.path(d=path, fill="none", stroke=colour, stroke_width=width, **style)


def frame(x: float, y: float, width: float, height: float, corner: float = 2) -> Markup:
    pen = {"fill": "none", "stroke": palette.INK, "stroke_width": 0.4}
    return h.rect(x=x, y=y, width=width, height=height, rx=corner, **pen)


def table(
    widths: Sequence[float], heights: Sequence[float], rows: Sequence[Sequence[object]], size: float
) -> Markup:
    """A ruled table with a bold first row. Cells that `rows` leaves out are for writing in."""
    xs, ys = [0, *accumulate(widths)], [0, *accumulate(heights)]
    cells = [
        words(x + 1, y + 0.5, wide - 2, tall - 1, text, size, font_weight=None if y else "bold")
        for y, tall, row in zip(ys, heights, rows, strict=False)
        for x, wide, text in zip(xs, widths, row, strict=False)
        if text != ""
    ]
    down = "".join(f"M{x:.2f} 0V{ys[-1]:.2f}" for x in xs[1:-1])
    across = "".join(f"M0 {y:.2f}H{xs[-1]:.2f}" for y in ys[2:-1])
    head = line(f"M0 {ys[1]:.2f}H{xs[-1]:.2f}", 0.4, palette.INK)
    return together(line(down + across), head, frame(0, 0, xs[-1], ys[-1]), cells)


def cut_outs(
    room: Room, top: float, pieces: Sequence[Markup], columns: int, width: float, height: float
) -> Markup:
    """Pieces edge to edge, so that one straight cut frees two, with a mark at each end of it."""
    left = (room.width - columns * width) / 2
    xs = [left + width * n for n in range(columns + 1)]
    ys = [top + MARK + height * n for n in range(-(-len(pieces) // columns) + 1)]
    middles = [((a + b) / 2, (c + d) / 2) for c, d in pairwise(ys) for a, b in pairwise(xs)]
    cuts = [f"M{x:.2f} {ys[0]:.2f}V{ys[-1]:.2f}" for x in xs]
    cuts += [f"M{xs[0]:.2f} {y:.2f}H{xs[-1]:.2f}" for y in ys]
    marks = [f"M{x:.2f} {y:.2f}v{MARK}" for x in xs for y in (top, ys[-1])]
    marks += [f"M{x:.2f} {y:.2f}h{MARK}" for y in ys for x in (left - MARK, xs[-1])]
    return together(
        [at(x, y, piece) for (x, y), piece in zip(middles, pieces, strict=False)],
        line("".join(cuts), 0.15, stroke_dasharray="1.2 1.2"),
        line("".join(marks), 0.3, palette.INK),
    )
