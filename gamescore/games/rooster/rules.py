"""The game of the rooster: be the first to get three of your marks in a line."""

from collections.abc import Iterable
from typing import Self

from gamescore.engine import Chance, Game, State
from gamescore.games.rooster.advice import Advice, checked_rule, fitting
from gamescore.games.rooster.squares import COLUMNS, DIAGONALS, ROWS, SQUARES, Line, Square, Squares
from gamescore.text.messages import _


class Grid(State):
    marked: tuple[Squares, Squares] = (frozenset(), frozenset())  # X's squares, then O's

    def mark(self, square: str) -> str:
        """One player is X and the other is O. An empty square has no mark."""
        x, o = self.marked
        if square in x:
            return "X"
        return "O" if square in o else ""

    def legal_moves(self) -> list[Square]:
        """Mark an empty square, until someone has a line."""
        return [] if self.lines else [square for square in SQUARES if not self.mark(square)]

    def after(self, move: Square) -> Self:
        """Take turns: the square gets your mark, and the other player is next."""
        x, o = self.marked
        marked = (x | {move}, o) if self.turn == 0 else (x, o | {move})  # | joins two sets
        return self.but(marked=marked, turn=1 - self.turn)

    @property
    def lines(self) -> tuple[Line, ...]:
        """Three in a row, a column or a diagonal wins. Strike out the line."""
        x, o = self.marked
        every_line = ROWS + COLUMNS + DIAGONALS
        return tuple(line for line in every_line if x.issuperset(line) or o.issuperset(line))

    def score(self, seat: int) -> int:
        """A win scores 1 point."""
        return 1 if any(self.marked[seat].issuperset(line) for line in self.lines) else 0

    def who_won(self) -> list[int]:
        """A full grid with no line is a draw: nobody has won."""
        return [seat for seat in (0, 1) if self.score(seat)]

    def why_over(self) -> str:
        return "line" if self.lines else "draw"

    # Not rules: the advice on the card. advice.py has `win`, `block`, `triangle` and the rest.

    def squares(self, rule: str) -> tuple[Square, ...]:
        """The moves that fit one piece of advice, such as "block"."""
        return fitting(self, checked_rule(rule))


class Rooster(Game):
    """Noughts and crosses, for two."""

    title = _("Rooster")

    def setup(self, chance: Chance) -> Grid:
        """X begins. X is seat 0, and O is seat 1."""
        return Grid(game=self, turn=0)

    def advice(self, rules: Iterable[str]) -> Advice:
        """Advice, in order: a player that follows the first that fits of `["win", "block"]`."""
        return Advice(rules)
