"""Advice as a list of rules, tried in order. Each rule picks out some of the empty squares."""

from collections.abc import Callable, Iterable
from functools import cache
from random import Random
from typing import Any

from gamescore.engine import GameError, View
from gamescore.engine.errors import quoted, suggestion
from gamescore.games.rooster.squares import COLUMNS, DIAGONALS, ROWS, SQUARES, Square, Squares
from gamescore.text.messages import _


def threats(own: Squares, other: Squares) -> set[Square]:
    """The empty squares that would finish a line of your own."""
    gaps = (set(line) - own for line in ROWS + COLUMNS + DIAGONALS)
    return {square for gap in gaps if len(gap) == 1 for square in gap - other}


def win(square: Square, own: Squares, other: Squares) -> bool:
    return square in threats(own, other)


def block(square: Square, own: Squares, other: Squares) -> bool:
    return square in threats(other, own)


def triangle(square: Square, own: Squares, other: Squares) -> bool:
    """Two threats at once: only one of them can be blocked."""
    return len(threats(own | {square}, other)) >= 2


def block_triangle(square: Square, own: Squares, other: Squares) -> bool:
    """One reading of the booklet's fourth rule: take a square where they could make one."""
    return triangle(square, other, own)


def stop_triangles(square: Square, own: Squares, other: Squares) -> bool:
    """The other reading: they could make a triangle, and after this move none can work."""

    def can_make_one(mine: Squares) -> bool:
        replies = threats(mine, other) or set(SQUARES) - mine - other  # a threat must be blocked
        return any(triangle(reply, other, mine) for reply in replies)

    return can_make_one(own) and not can_make_one(own | {square})


def force(square: Square, own: Squares, other: Squares) -> bool:
    """A threat that the opponent must block, on a square that gives them no triangle."""
    blocks = threats(own | {square}, other)
    return bool(blocks) and not any(triangle(reply, other, own | {square}) for reply in blocks)


# Each rule's test, and how a table announces it. "force" is not in the booklet.
RULES: dict[str, tuple[Callable[[Square, Squares, Squares], bool], str]] = {
    "win": (win, _("win")),
    "block": (block, _("block")),
    "triangle": (triangle, _("make a triangle")),
    "block triangle": (block_triangle, _("block a triangle")),
    "stop triangles": (stop_triangles, _("block a triangle")),
    "middle": (lambda square, own, other: square.kind == "middle", _("take the middle")),
    "side": (lambda square, own, other: square.kind == "side", _("take a side")),
    "corner": (lambda square, own, other: square.kind == "corner", _("take a corner")),
    "force": (force, _("make a safe threat")),
}


def fitting(grid: Any, rule: str) -> tuple[Square, ...]:
    """The legal moves that a rule allows."""
    squares = _fitting(rule, grid.marked[grid.turn], grid.marked[1 - grid.turn])
    return tuple([square for square in squares if square in grid.moves])


@cache
def _fitting(rule: str, own: Squares, other: Squares) -> list[Square]:
    return [s for s in SQUARES if s not in own | other and RULES[rule][0](s, own, other)]


class Advice:
    """A strategy that follows the first of its rules that fits, choosing evenly among ties."""

    def __init__(self, rules: Iterable[str], name: str = "advice") -> None:
        if isinstance(rules, str | set) or not isinstance(rules, Iterable):
            raise GameError('Put the rules in square brackets, like this: ["win", "block"].')
        self.rules, self.__name__ = tuple(map(checked_rule, rules)), name

    def rule(self, grid: Any) -> str | None:
        """The first rule that fits."""
        return next((rule for rule in self.rules if fitting(grid, rule)), None)

    def choices(self, grid: Any) -> tuple[Square, ...]:
        """Every move that the advice allows. If no rule fits, any move will do."""
        rule = self.rule(grid)
        return fitting(grid, rule) if rule else tuple(grid.moves)

    def __call__(self, view: View[Any], rng: Random) -> Square:
        squares = self.choices(view.imagine())
        return squares[int(rng.random() * len(squares))]

    def explain(self, view: View[Any], move: Square) -> str:
        """Which rule led to the move, for the table's list of moves."""
        rule = self.rule(view.imagine())
        if rule is None:
            return _("No rule fits.")
        return _("Rule {number}: {rule}.", number=self.rules.index(rule) + 1, rule=RULES[rule][1])

    def __repr__(self) -> str:
        return f"Advice({list(self.rules)})"


def checked_rule(rule: object) -> str:
    name = " ".join(str(rule).lower().split())
    if name not in RULES:
        raise GameError(f"There is no rule called {quoted(rule)}. {suggestion(name, RULES)}")
    return name
