"""An opponent for any game, made from its rules alone.

A small game with no luck and no secrets is searched to its end. Any other is sampled: imagined
games are played out, and more of them down the lines that have gone well (Monte Carlo tree
search). Both stop at a count and never by the clock, so a seed gives the same game everywhere.
"""

from math import log, sqrt
from random import Random
from typing import Any

from gamescore.engine.state import State
from gamescore.engine.view import View
from gamescore.play.checks import checked_state

EXACT_STEPS = 20_000
SAMPLED_STEPS = 20_000
HASTY_STEPS = 600
GUESSING_STEPS = 25  # what it costs to guess at the secrets once
DEEPEST = 200
CURIOSITY = 0.8

Worth = tuple[float, ...]  # for each seat


def strong(view: View[Any], rng: Random) -> Any:
    """Looks ahead: to the end if it can, and otherwise by playing out imagined games."""
    return _looking_ahead(view, rng, SAMPLED_STEPS)


def hasty(view: View[Any], rng: Random) -> Any:
    """`strong` with less time to imagine, so that a hundred games take seconds."""
    return _looking_ahead(view, rng, HASTY_STEPS)


def _looking_ahead(view: View[Any], rng: Random, most: int) -> Any:
    try:
        if view.certain and (best := view.game._memory.recall(_best_moves, view.imagine(rng))):
            return best[int(rng.random() * len(best))]
        return _most_promising(view, rng, most)
    except AttributeError as error:
        if error.name == "moves":  # a slip on a branch of `after` that only the search has met
            checked_state(error.obj)
        raise


def _worth(state: State) -> Worth:
    """Each seat's share of the win. A draw, or an unfinished game, is shared evenly."""
    players: int = state.game.players
    if state.winners or players == 1:
        return state._outcome.shares
    return (1 / players,) * players


class _TooBig(Exception):
    pass


def _best_moves(start: State) -> tuple[Any, ...]:
    """The moves that do best against best play; none if the game is too big or can loop."""
    known: dict[State, Worth] = {}
    steps = 0

    def solve(state: State, depth: int) -> Worth:
        nonlocal steps
        steps += 1
        if steps > EXACT_STEPS or depth > DEEPEST:
            raise _TooBig
        worth = known.get(state)
        if worth is None:
            replies = [solve(state.after(move), depth + 1) for move in state.moves]
            worth = max(replies, key=lambda w: w[state.turn]) if replies else _worth(state)
            known[state] = worth
        return worth

    try:
        worths = [solve(start.after(move), 0)[start.turn] for move in start.moves]
    except _TooBig:
        return ()
    return tuple(m for m, worth in zip(start.moves, worths, strict=True) if worth == max(worths))


class _Line:
    """A move in the tree: how it has gone for its maker, and the replies tried so far."""

    def __init__(self) -> None:
        self.tries, self.won = 0, 0.0
        self.replies: dict[tuple[int, str], _Line] = {}

    def promise(self, all_tries: int) -> float:
        return self.won / self.tries + CURIOSITY * sqrt(log(all_tries) / self.tries)


def _most_promising(view: View[State], rng: Random, most: int) -> Any:
    root, steps = _Line(), 0
    imagining = GUESSING_STEPS if view._kind._secrets else 0
    while steps < most:
        state, path = _down_the_tree(root, view.imagine(rng), rng)
        # Choosing in the tree costs about three times as much as a random move.
        steps += 3 * len(path) + imagining
        for _ in range(DEEPEST):
            moves = state.moves
            if not moves:
                break
            state = state.after(moves[int(rng.random() * len(moves))])
            steps += 1
        worth = _worth(state)
        root.tries += 1
        for seat, line in path:
            line.tries += 1
            line.won += worth[seat]
    tried = {text: (line.tries, line.won) for (_, text), line in root.replies.items()}
    return max(view.moves, key=lambda move: tried.get(str(move), (0, 0.0)))


def _down_the_tree(line: _Line, state: State, rng: Random) -> tuple[State, list[tuple[int, _Line]]]:
    """Follow the most promising moves until one is new."""
    path: list[tuple[int, _Line]] = []
    while state.moves:
        moves = {(state.turn, str(move)): move for move in state.moves}
        untried = [key for key in moves if key not in line.replies]
        if untried:
            key = untried[int(rng.random() * len(untried))]
            line.replies[key] = _Line()
        else:
            key = max((line.replies[key].promise(line.tries), key) for key in moves)[1]
        line = line.replies[key]
        path.append((state.turn, line))
        state = state.after(moves[key])
        if untried:
            break
    return state, path
