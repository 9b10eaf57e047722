"""A small game with no luck is quick because every position is worked out once, and remembered.

A pupil's rules can change from one cell to the next, so they are remembered for one run of games.
"""

import random
import sys
from collections.abc import Callable
from typing import Any

from gamescore.engine.chance import Chance
from gamescore.engine.state import State

WORTHWHILE = 200  # games
MOST_MOVES = 20_000  # from all positions together. Rooster has 16,167
CHECKED_MOVES = 2_000  # made again, to see that a pupil's rules always give the same
MOST_ANSWERS = 4096


class Memory:
    """One game's positions. It waits until the game has been started many times."""

    def __init__(self, trusted: bool) -> None:
        self.trusted = trusted  # whether the rules can be taken to stay as they are
        self.rules: list[object] = []
        self.forget()

    def forget(self) -> None:
        self.starts: list[State] = []
        self.first: State | None = None
        self.answers: dict[object, Any] = {}

    def refresh(self, game: Any) -> None:
        """Before a run. Even our own rules may have had a method or a constant replaced."""
        if not game._registered or (self.first and self.rules != _rules(self.first)):
            self.forget()

    def start(self, game: Any, seed: int) -> State:
        if self.first is not None:
            return self.first
        state: State = game._set_up(seed)
        if len(self.starts) < WORTHWHILE:
            self.starts.append(state)
            if len(self.starts) == WORTHWHILE and self.starts.count(state) == WORTHWHILE:
                self.first, self.rules = _remembered(game), _rules(state)
        return state

    def recall(self, work_out: Callable[[Any], Any], question: object) -> Any:
        """`work_out(question)`, from memory where that is safe."""
        if not self.trusted or len(self.answers) > MOST_ANSWERS:
            self.answers.clear()
        if (work_out, question) not in self.answers:
            self.answers[work_out, question] = work_out(question)
        return self.answers[work_out, question]


def _rules(state: State) -> list[object]:
    homes = type(state), type(state.game), sys.modules.get(type(state).__module__, State)
    return [value for home in homes for value in vars(home).values()]


def _remembered(game: Any) -> State | None:
    """The first position, linked to all the others; None if the game does not suit."""
    untouched = random.getstate()
    try:
        first: State = game.setup(None)  # fails, or differs, if the game uses its chance
        if first != game.setup(Chance(0)) or first.open_ended or first._secrets:
            return None
        leads = _explored(first)
        # Rules that draw luck of their own would be frozen by remembering them.
        ends = _ends(leads)
        if not leads or random.getstate() != untouched:
            return None
        moves = sum(map(len, leads.values())) or 1
        for _ in range(0, 0 if game._registered else CHECKED_MOVES, moves):
            if (again := _explored(first)) != leads or _ends(again) != ends:
                return None
    except Exception:  # a slip in the rules is named when a real game meets it
        return None
    for state, following in leads.items():
        state.__dict__["_next"] = following
    return next(iter(leads))


def _ends(leads: dict[State, Any]) -> list[object]:
    return [state._outcome for state in leads if state.over]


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
