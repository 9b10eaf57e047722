"""The computer's sheets in a race, written at about a child's pace."""

from collections.abc import Callable, Collection
from itertools import accumulate
from math import inf
from random import Random
from typing import NamedTuple

from gamescore.games.tomapant.moves import BLANK, SheetMove
from gamescore.games.tomapant.rules import Sheets
from gamescore.games.tomapant.words import CATEGORIES

ROUND_SECONDS = 120
CELL_SECONDS = (7, 21)  # to think of a word and write it, or to give a cell up


class Plan(NamedTuple):
    """What one of the computer's players will write, and when each cell will be done."""

    words: tuple[str, ...]
    times: tuple[float, ...]

    def by(self, seconds: float) -> list[str]:
        """Its sheet at a moment in the round."""
        return [
            w if done <= seconds else "" for w, done in zip(self.words, self.times, strict=True)
        ]

    @property
    def finish(self) -> float:
        """When it calls stop. With an empty cell, it never does."""
        return self.times[-1] if all(self.words) else inf


def plans(
    state: Sheets, people: Collection[int], choose: Callable[[Sheets], SheetMove], rng: Random
) -> dict[int, Plan]:
    """A plan for each seat that is not a person's, made before anyone has written a word."""
    sheets: dict[int, list[str]] = {}
    while state.writing:
        move = BLANK
        if state.turn not in people:
            move = choose(state)
            sheets.setdefault(state.turn, [""] * len(CATEGORIES))[len(state.sheet)] = move.word
        state = state.after(move)
    return {
        seat: Plan(tuple(words), tuple(accumulate(rng.uniform(*CELL_SECONDS) for _ in words)))
        for seat, words in sheets.items()
    }
