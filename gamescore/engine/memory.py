"""A small game with no luck is quick because every position is worked out once, and remembered."""

import random
from typing import Any

from gamescore.engine.chance import Chance
from gamescore.engine.state import State

WORTHWHILE = 200  # games
MOST_MOVES = 20_000  # from all positions together. Rooster has 16,167


class Memory:
    """One game's positions. It waits until the game has been started many times."""

    def __init__(self) -> None:
        self.starts = 0
        self.first: State | None = None

    def start(self, game: Any, seed: int) -> State:
        if self.first is not None:
            return self.first
        self.starts += 1
        if self.starts == WORTHWHILE:
            self.first = _remembered(game)
        return game._set_up(seed)  # type: ignore[no-any-return]


def _remembered(game: Any) -> State | None:
    """The first position, linked to all the others; None if the game does not suit."""
    untouched = random.getstate()
    try:
        first: State = game.setup(None)  # fails, or differs, if the game uses its chance
        if first != game.setup(Chance(0)) or first.open_ended or first._secrets:
            return None
        leads = _explored(first)
        # Rules that draw luck of their own would be frozen by remembering them.
        if not leads or random.getstate() != untouched:
            return None
        if not game._registered and leads != _explored(first):
            return None
    except Exception:  # a slip in the rules is named when a real game meets it
        return None
    for state, following in leads.items():
        state.__dict__["_next"] = following
    return next(iter(leads))


def _explored(first: State) -> dict[State, dict[Any, State]]:
    """Where each move leads from each position, with one copy of each. Empty if it is too big."""
    waiting = [first.but()]  # a copy, as the game may keep its own
    known, room = {waiting[0]: waiting[0]}, MOST_MOVES
    leads: dict[State, dict[Any, State]] = {}
    for state in waiting:
        room -= len(state.moves)
        if room < 0:
            return {}
        leads[state] = following = {}
        for move in state.moves:
            new = state.after(move).but()
            following[move] = known.setdefault(new, new)
            if following[move] is new:
                waiting.append(new)
    return leads
