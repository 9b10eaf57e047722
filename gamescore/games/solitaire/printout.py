"""Solitaire on paper: the worksheet, and each of the three boards with counters for pegs."""

from functools import partial

from gamescore.drawing import palette
from gamescore.drawing.markup import Markup, at, h, together
from gamescore.drawing.printout import (
    COUNTERS,
    Page,
    Printout,
    Room,
    Worksheet,
    cut_outs,
    line,
    tint,
)
from gamescore.games.solitaire import pieces
from gamescore.games.solitaire.rules import BOARDS
from gamescore.text.messages import _

BETWEEN_HOLES, COUNTER = 22, 16


def _board(board: str) -> Markup:
    """The hole that starts empty has a dot in it."""
    place = pieces.places(board)
    pen = {"fill": "#fff", "stroke": palette.INK, "stroke_width": 1.6}
    x, y = place[BOARDS[board].empty]
    return together(
        line(pieces.jump_lines(board), 1.4),
        [h.circle(cx=x, cy=y, r=17, **pen) for x, y in place.values()],
        h.circle(cx=x, cy=y, r=4, fill=palette.INK),
    )


def _counter() -> Markup:
    """A peg, seen from above."""
    return together(
        h.circle(r=18, fill=tint(pieces.PEG_LIGHT, 0.6), stroke=pieces.PEG_DARK, stroke_width=1.6),
        line("M-11-2A11 11 0 0 1-2-11", 3.5, "#fff", stroke_linecap="round"),
    )


def _page(board: str, room: Room) -> Markup:
    scale = BETWEEN_HOLES / pieces.GAP
    rim = h.circle(r=pieces.RADIUS, fill="none", stroke=palette.WOOD_DARK, stroke_width=2)
    if board == "triangle":
        rim = line("M0-232L236 180H-236Z", 2, palette.WOOD_DARK, stroke_linejoin="round")
    drawing = together(rim, _board(board), pieces.lettering(board, palette.INK))
    counter = at(0, 0, _counter(), scale=0.38)
    pegs = len(BOARDS[board].holes) - 1
    columns = next(n for n in (12, 11, 7) if -pegs % n <= 1)
    return together(
        at(room.width / 2, 94, drawing, scale=scale),
        cut_outs(room, 198, [counter] * pegs, columns, COUNTER, COUNTER),
    )


_PEGS = [at(x, y, _counter()) for x, y in pieces.places("cross").values() if x or y]

PRINTOUT = Printout(
    picture=at(0, 0, _board("cross"), _PEGS, scale=0.5),
    worksheet=Worksheet(
        task=_("Play two games on the cross. After each, write in a box how many pegs are left."),
        outcomes={},
        division=(_("Sum of pegs left"), _("Number of games"), _("Mean")),
    ),
    pages=tuple(
        Page(_("Board and counters"), COUNTERS, partial(_page, board), true_size=True)
        for board in BOARDS
    ),
)
