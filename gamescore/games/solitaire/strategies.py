"""Ways to play Solitaire."""

from random import Random

from gamescore.engine import View
from gamescore.games.solitaire.holes import Jump
from gamescore.games.solitaire.rules import Position
from gamescore.games.solitaire.search import search

EFFORT = 25_000  # positions


def strong(view: View[Position], rng: Random) -> Jump:
    """Searches for a way to one peg, or else to as few as it can find."""
    jumps = search(view.imagine(), EFFORT).jumps
    move: Jump = jumps[0] if jumps else view.moves[0]
    return move


STRATEGIES = {"strong": strong}
