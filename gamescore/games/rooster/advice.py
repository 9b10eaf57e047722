"""Advice as a list of rules, tried in order. Each rule picks out some of the empty squares."""

from collections.abc import Callable, Iterable
from functools import cache
from random import Random

from gamescore.engine import GameError, View
from gamescore.engine.errors import quoted, suggestion
from gamescore.games.rooster.rules import LINES, Grid, Square
from gamescore.text.messages import _


def threats(grid: Grid, seat: int, *extra: Square) -> set[Square]:
    """The empty squares that would finish a line for a seat, if it had the extra ones too."""
    own = grid.marked[seat].union(extra)
    gaps = ([square for square in line if square not in own] for line in LINES)
    return {gap[0] for gap in gaps if len(gap) == 1 and not grid.mark(gap[0])}


def win(grid: Grid, square: Square) -> bool:
    return square in threats(grid, grid.turn)


def block(grid: Grid, square: Square) -> bool:
    return square in threats(grid, 1 - grid.turn)


def triangle(grid: Grid, square: Square) -> bool:
    """Two threats at once: only one of them can be blocked."""
    return len(threats(grid, grid.turn, square)) >= 2


def block_triangle(grid: Grid, square: Square) -> bool:
    return len(threats(grid, 1 - grid.turn, square)) >= 2


def force(grid: Grid, square: Square) -> bool:
    """A threat that the opponent must block, on a square that gives them no triangle."""
    blocks = threats(grid, grid.turn, square)
    return bool(blocks) and not any(triangle(grid.after(square), reply) for reply in blocks)


# Each rule's test, and how a table announces it. "force" is not in the booklet.
RULES: dict[str, tuple[Callable[[Grid, Square], bool], str]] = {
    "win": (win, _("win")),
    "block": (block, _("block")),
    "triangle": (triangle, _("make a triangle")),
    "block triangle": (block_triangle, _("block a triangle")),
    "middle": (lambda grid, square: square.kind == "middle", _("take the middle")),
    "side": (lambda grid, square: square.kind == "side", _("take a side")),
    "corner": (lambda grid, square: square.kind == "corner", _("take a corner")),
    "force": (force, _("make a safe threat")),
}


@cache
def fitting(grid: Grid, rule: str) -> tuple[Square, ...]:
    """The legal moves that a rule allows."""
    return tuple(square for square in grid.moves if RULES[rule][0](grid, square))


class Advice:
    """A strategy that follows the first of its rules that fits, choosing evenly among ties."""

    def __init__(self, rules: Iterable[str], name: str = "advice") -> None:
        if isinstance(rules, str | set) or not isinstance(rules, Iterable):
            raise GameError('Put the rules in square brackets, like this: ["win", "block"].')
        self.rules, self.__name__ = tuple(map(checked_rule, rules)), name

    def rule(self, grid: Grid) -> str | None:
        """The first rule that fits."""
        return next((rule for rule in self.rules if fitting(grid, rule)), None)

    def choices(self, grid: Grid) -> tuple[Square, ...]:
        """Every move that the advice allows. If no rule fits, any move will do."""
        rule = self.rule(grid)
        return fitting(grid, rule) if rule else grid.moves

    def __call__(self, view: View[Grid], rng: Random) -> Square:
        squares = self.choices(view.imagine())
        return squares[int(rng.random() * len(squares))]

    def explain(self, view: View[Grid], move: Square) -> str:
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
