"""The game of the rooster: take turns to mark a square, and try for three in a line."""

import re
from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING

from gamescore.engine import Chance, Game, Move, State
from gamescore.engine.record import remembered
from gamescore.text.messages import _

if TYPE_CHECKING:
    from gamescore.games.rooster.advice import Advice


class Square(Move):
    column: int  # from 0, at the left
    row: int  # from 0, at the bottom
    kind: str  # "middle", "side" or "corner"


MARKS = ("X", "O")  # by seat
KINDS = ("corner", "side", "middle")
SQUARES = tuple(
    Square(f"{'abc'[column]}{row + 1}", column=column, row=row, kind=KINDS[column % 2 + row % 2])
    for row in range(3)
    for column in range(3)
)
ROWS = (SQUARES[0:3], SQUARES[3:6], SQUARES[6:9])
COLUMNS = (SQUARES[0::3], SQUARES[1::3], SQUARES[2::3])
DIAGONALS = (SQUARES[0::4], SQUARES[2:7:2])
LINES = ROWS + COLUMNS + DIAGONALS


class Rooster(Game):
    """Noughts and crosses. Seat 0 is X, and begins."""

    title = _("Rooster")

    @remembered
    def _empty(self) -> "Grid":
        return shared(Grid(game=self, turn=0, marked=(frozenset(), frozenset())))

    def setup(self, chance: Chance) -> "Grid":
        return self._empty

    def advice(self, rules: Iterable[str]) -> "Advice":
        """A strategy that follows the first of these rules that fits: `["win", "block"]`."""
        from gamescore.games.rooster.advice import Advice

        return Advice(rules)


class Grid(State):
    game: Rooster
    marked: tuple[frozenset[Square], ...]  # the squares of X, then those of O

    def legal_moves(self) -> Iterable[Square]:
        """Mark any empty square, until someone has a line."""
        return [] if self.lines else [square for square in SQUARES if not self.mark(square)]

    @remembered
    def _next(self) -> dict[Square, "Grid"]:
        """The square gets the player's mark, and the turn passes. Worked out once for speed."""
        x, o = self.marked
        grids = {}
        for square in self.moves:
            marked = (x | {square}, o) if self.turn == 0 else (x, o | {square})
            grids[square] = shared(self.but(marked=marked, turn=1 - self.turn))
        return grids

    def after(self, move: Square) -> "Grid":
        return self._next[move]

    def score(self, seat: int) -> int:
        return int(any(self.marked[seat].issuperset(line) for line in self.lines))

    def who_won(self) -> Iterable[int]:
        """A full grid with no line is a draw."""
        return [seat for seat in (0, 1) if self.score(seat)]

    def why_over(self) -> str:
        return "line" if self.lines else "draw"

    def refusal(self, text: str) -> str:
        if text in SQUARES:
            return _("{square} is taken. Choose an empty square.", square=text)
        if re.fullmatch("[a-z][0-9]{1,2}", text):
            return _("There is no square {square}. They go from a1 to c3.", square=text)
        return ""

    def mark(self, square: str) -> str:
        """What is in a square: "X", "O", or "" if it is empty."""
        x, o = self.marked
        return "X" if square in x else "O" if square in o else ""

    def squares(self, rule: str) -> tuple[Square, ...]:
        """The legal moves that fit a rule of advice, such as "block" or "corner"."""
        from gamescore.games.rooster.advice import checked_rule, fitting

        return fitting(self, checked_rule(rule))

    @remembered
    def lines(self) -> tuple[tuple[Square, ...], ...]:
        """The lines to strike out. The last mark can finish two at once."""
        x, o = self.marked
        return tuple(line for line in LINES if x.issuperset(line) or o.issuperset(line))


@cache
def shared(grid: Grid) -> Grid:
    """One copy of each grid, so that what it remembers serves every game that reaches it."""
    return grid
