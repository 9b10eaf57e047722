"""Ways to play ŢOMAPANT. `obvious` is a model of a child; docs/tomapant.md gives its figures."""

from collections.abc import Callable, Sequence
from functools import wraps
from random import Random

from gamescore.engine.game import Strategy
from gamescore.games.tomapant.guessing import SheetsView
from gamescore.games.tomapant.moves import ACCEPT, BLANK, SheetMove, suggestions
from gamescore.games.tomapant.words import CATEGORIES

# Each word is this much less likely than the one before it. Two players then clash about 40 % of
# the time, as people did in published studies of naming animals.
FADING = 0.45
# Our guess at the chance that one word will not come to mind. A player is stuck when none comes,
# so mountains are hard, and so is a letter with few words.
SLIPS = dict(zip(CATEGORIES, (0.62, 0.75, 0.85, 0.78, 0.78, 0.66, 0.6), strict=True))
# `strong` studies this many rounds and seats, so a large class costs it no more than a small one.
ROUNDS_STUDIED, SEATS_STUDIED = 4, 8

Words = Sequence[SheetMove]  # the most familiar first


def writer(choose: Callable[[Words, SheetsView, Random], SheetMove]) -> Strategy:
    """A strategy from a way to choose words. It takes any letter, and trusts doubtful words."""

    @wraps(choose, assigned=("__module__", "__name__", "__qualname__", "__doc__"))
    def strategy(view: SheetsView, rng: Random) -> SheetMove:
        moves: Words = view.moves
        if view.category is None:
            return ACCEPT if view.doubts else moves[int(rng.random() * len(moves))]
        return choose(moves[:-1], view, rng) if len(moves) > 1 else BLANK

    del strategy.__wrapped__  # so that help() shows (view, rng)
    return strategy


def _stuck(words: Words, view: SheetsView, rng: Random) -> bool:
    return rng.random() < SLIPS[view.category or ""] ** len(words)


@writer
def obvious(words: Words, view: SheetsView, rng: Random) -> SheetMove:
    """Writes common words first, and is sometimes stuck, like a person."""
    if _stuck(words, view, rng):
        return BLANK
    place = 0
    while rng.random() < FADING:
        place += 1
    return words[place % len(words)]


@writer
def rare(words: Words, view: SheetsView, rng: Random) -> SheetMove:
    """Writes from the less familiar half of its words. It is stuck as often as `obvious`."""
    if _stuck(words, view, rng):
        return BLANK
    unusual = words[len(words) // 2 :]
    return unusual[int(rng.random() * len(unusual))]


@writer
def strong(words: Words, view: SheetsView, rng: Random) -> SheetMove:
    """Is never stuck, and keeps away from the kind of word that the others have been writing."""
    daring, half = _daring(view), len(words) // 2
    taken = [
        (1 - daring) * (1 - FADING) * FADING**place + daring * (place >= half) / (len(words) - half)
        for place in range(len(words))
    ]
    # Not always the very safest word, or two strong players would clash every time.
    return rng.choices(words, [(chance + 0.05) ** -3 for chance in taken])[0]


def _daring(view: SheetsView) -> float:
    """The share of the others' words in this column that came from the less familiar half."""
    column = CATEGORIES.index(view.category or "")
    unusual, seen = 0, 1  # until it knows better, it expects obvious words
    for past in view.history[-ROUNDS_STUDIED:]:
        words = suggestions(view.game.words, view.category, past.letter)[:-1]
        places = {move.cell.thing: place for place, move in enumerate(words)}
        for seat, sheet in enumerate(past.sheets[:SEATS_STUDIED]):
            if seat != view.seat and sheet[column].thing in places:
                unusual += places[sheet[column].thing] >= len(words) // 2
                seen += 1
    return unusual / seen


STRATEGIES = {"obvious": obvious, "rare": rare, "strong": strong}
