"""Ways to play Nine Men's Morris."""

from random import Random
from typing import Any

from gamescore.engine import Strategy, View
from gamescore.engine.errors import whole_number
from gamescore.games.morris.points import LINES_THROUGH, CounterMove
from gamescore.games.morris.rules import FREE, Position
from gamescore.games.morris.search import Search
from gamescore.play.search import strong as general_search

STRONG_POSITIONS = 20_000
FURTHEST = 6  # about a second a game, and each turn more would treble that


def greedy(view: View[Position], rng: Random) -> CounterMove:
    """Makes a mill if it can, and otherwise blocks one. It captures from a line of two."""
    position = view.imagine()
    moves: tuple[CounterMove, ...] = view.moves
    if position.capturing:
        good = [move for move in moves if _one_of_two(move.point, position)]
    else:
        good = [*filter(position.makes_mill, moves)] or [*filter(position.blocks_mill, moves)]
    return rng.choice(good or moves)


def _one_of_two(point: str, position: Position) -> bool:
    """Whether this opposing counter shares a line with one of its own and a free point."""
    lines = ([position.board[each] for each in line] for line in LINES_THROUGH[point])
    return any(line.count(1 - position.turn) == 2 and FREE in line for line in lines)


def strong(view: View[Any], rng: Random) -> Any:
    """Looks as far ahead as it can afford, and likes counters, room to move and open mills."""
    position = view.imagine()
    if type(position) is not Position:  # changed rules, which the quick search does not know
        return general_search(view, rng)
    return Search(position, rng, plain=False).within(STRONG_POSITIONS)


def look_ahead(depth: int, rules_of_thumb: bool = False) -> Strategy:
    """The search that `strong` uses, stopped at a fixed depth."""
    depth = whole_number("depth", depth, 0, FURTHEST)

    def strategy(view: View[Position], rng: Random) -> CounterMove:
        search = Search(view.imagine(), rng, plain=not rules_of_thumb)
        return search.to_depth(depth) if depth else search.moves[0]

    strategy.__name__ = f"depth {depth}" + " with rules of thumb" * rules_of_thumb
    return strategy


STRATEGIES = {"greedy": greedy, "strong": strong}
