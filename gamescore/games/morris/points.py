"""The 24 points, the 16 lines through them, and every move that the board has room for.

7  +--------+--------+
6  |  +-----+-----+  |
5  |  |  +--+--+  |  |
4  +--+--+     +--+--+
3  |  |  +--+--+  |  |
2  |  +-----+-----+  |
1  +--------+--------+
.  a  b  c  d  e  f  g
"""

from collections.abc import Iterable
from itertools import pairwise

from gamescore.engine import Move

ACROSS = "a1 d1 g1, b2 d2 f2, c3 d3 e3, a4 b4 c4, e4 f4 g4, c5 d5 e5, b6 d6 f6, a7 d7 g7"
DOWN = "a1 a4 a7, b2 b4 b6, c3 c4 c5, d1 d2 d3, d5 d6 d7, e3 e4 e5, f2 f4 f6, g1 g4 g7"

POINTS = tuple(ACROSS.replace(",", "").split())
NUMBER = {point: number for number, point in enumerate(POINTS)}
LINES = tuple(tuple(line.split()) for line in f"{ACROSS}, {DOWN}".split(","))
LINES_THROUGH = {
    point: [[NUMBER[each] for each in line] for line in LINES if point in line] for point in POINTS
}
_STEPS = [way for line in LINES for pair in pairwise(line) for way in (pair, pair[::-1])]
NEIGHBOURS = {point: tuple(end for start, end in _STEPS if start == point) for point in POINTS}


class CounterMove(Move):
    kind: str  # "place", "slide", "fly" or "capture"
    start: str | None  # the point that a counter leaves when it slides or flies
    point: str  # where the counter lands, or the one that is captured
    neighbours: tuple[str, ...]  # the points next to `point`


Ends = list[tuple[int, CounterMove]]  # points by number, each with the move that ends there
Paths = list[tuple[int, Ends]]  # points by number, each with where a counter could go from there


def _onto(ends: Iterable[str], kind: str, start: str | None = None) -> Ends:
    moves = []
    for end in ends:
        near = NEIGHBOURS[end]
        text = f"{start}-{end}" if start else f"x{end}" if kind == "capture" else end
        how = "slide" if start in near else kind
        move = CounterMove(text, kind=how, start=start, point=end, neighbours=near)
        moves.append((NUMBER[end], move))
    return moves


PLACINGS, CAPTURES = _onto(POINTS, "place"), _onto(POINTS, "capture")
ANYWHERE = [(NUMBER[start], _onto(POINTS, "fly", start)) for start in POINTS]
# Round each square, then along the lines between them. A seed's game depends on this order.
NEXT_DOOR = [
    (NUMBER[start], _onto([end for end in NEIGHBOURS[start] if end in part], "slide", start))
    for part in (
        "a1 d1 g1 a4 g4 a7 d7 g7",
        "b2 d2 f2 b4 f4 b6 d6 f6",
        "c3 d3 e3 c4 e4 c5 d5 e5",
        "a4 b4 c4 e4 f4 g4",
        "d1 d2 d3 d5 d6 d7",
    )
    for start in part.split()
]
