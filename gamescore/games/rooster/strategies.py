"""Ways to play the game of the rooster."""

from functools import cache
from random import Random
from typing import Any

from gamescore.engine import Strategy, View
from gamescore.games.rooster.advice import Advice
from gamescore.games.rooster.rules import Grid
from gamescore.games.rooster.squares import Square
from gamescore.play.search import strong as general_search

# The booklet's advice: "the middle, then the sides". How to block a triangle is our reading.
booklet = Advice(
    ["win", "block", "triangle", "block triangle", "middle", "side", "corner"], "booklet"
)


@cache
def value(grid: Grid) -> int:
    """With best play on both sides: 1 if the seat to move wins, 0 for a draw, -1 if it loses."""
    if grid.over:
        return grid.score(grid.turn) - grid.score(1 - grid.turn)
    return max(-value(grid.after(square)) for square in grid.moves)


@cache
def best_moves(grid: Grid) -> tuple[Square, ...]:
    """The moves that keep the game's value."""
    return tuple(square for square in grid.moves if -value(grid.after(square)) == value(grid))


def strong(view: View[Any], rng: Random) -> Any:
    """Perfect: it has looked at every way that the game can go."""
    grid = view.imagine()
    if type(grid) is not Grid:  # changed rules may not take turns, or may never end
        return general_search(view, rng)
    squares = best_moves(grid)
    return squares[int(rng.random() * len(squares))]


STRATEGIES: dict[str, Strategy] = {"booklet": booklet, "strong": strong}
