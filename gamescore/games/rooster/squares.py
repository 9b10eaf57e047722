"""The nine squares, from a1 at the bottom left, and the eight lines through them."""

from gamescore.engine import Move


class Square(Move):
    column: int  # from 0, at the left
    row: int  # from 0, at the bottom
    kind: str  # "middle", "side" or "corner"


Squares = frozenset[Square]
Line = tuple[Square, ...]

KINDS = ("corner", "side", "middle")
SQUARES = tuple(
    Square(f"{'abc'[column]}{row + 1}", column=column, row=row, kind=KINDS[column % 2 + row % 2])
    for row in range(3)
    for column in range(3)
)
ROWS = (SQUARES[0:3], SQUARES[3:6], SQUARES[6:9])
COLUMNS = (SQUARES[0::3], SQUARES[1::3], SQUARES[2::3])
DIAGONALS = (SQUARES[0::4], SQUARES[2:7:2])
