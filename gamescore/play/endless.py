"""Noticing that a game will never end."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from gamescore.engine.errors import GameError
from gamescore.engine.game import Game
from gamescore.engine.state import State
from gamescore.play.checks import checked_state
from gamescore.play.search import strong
from gamescore.play.strategies import Named
from gamescore.text.messages import Figure, _, _n

LONGEST_GAME = 100_000  # moves
FIRST_LOOK = 10  # moves that `strong` makes before anyone doubts the game
LOOK_AHEAD = 20_000  # random moves, which take as long as one of its own
MOST_REPEATS = 30


def never_ends(game: Game, moves: int = LONGEST_GAME) -> GameError:
    return GameError(
        _n(
            "A game of {game} has not ended after {n} move. "
            "It ends only when legal_moves() gives no moves.",
            "A game of {game} has not ended after {n} moves. "
            "It ends only when legal_moves() gives no moves.",
            moves,
            n=Figure(f"{moves:,}"),
            game=game.title,
        )
    )


def needs_watching(game: Game, seats: Sequence[Named]) -> bool:
    """The general `strong` would take hours to reach the longest game."""
    return not game._registered and any(strategy is strong for _, strategy in seats)


class Watch:
    """Sees each position of one game, and raises if it goes in circles or has no end in sight."""

    def __init__(self) -> None:
        self.met: Counter[State] = Counter()
        self.moves, self.next_look = 0, FIRST_LOOK

    def see(self, state: State) -> None:
        self.met[state] += 1
        self.moves += 1
        if self.met[state] > MOST_REPEATS:
            raise GameError(
                _(
                    "A game of {game} has not ended: the same position has come up {limit} "
                    "times. Add a rule to legal_moves() that ends it, such as a limit on the "
                    "number of moves.",
                    game=state.game.title,
                    limit=MOST_REPEATS,
                )
            )
        if self.moves == self.next_look:
            self.next_look *= 2
            _find_an_end(state)


def _find_an_end(state: State) -> None:
    rng = Random(0)
    for _move in range(LOOK_AHEAD):
        if state.over:
            return
        state = state.after(rng.choice(state.moves))
        checked_state(state)
    raise never_ends(state.game, LOOK_AHEAD)
