"""Ways to play Solitaire."""

from random import Random
from typing import Any

from gamescore.engine import View
from gamescore.games.solitaire.search import search, searchable
from gamescore.play.search import strong as general_search

EFFORT = 25_000  # positions


def strong(view: View[Any], rng: Random) -> Any:
    """Searches for a way to one peg, or else to as few as it can find."""
    if not searchable(view.imagine()):
        return general_search(view, rng)
    return (search(view.imagine(), EFFORT).jumps or view.moves)[0]


STRATEGIES = {"strong": strong}
