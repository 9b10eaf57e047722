"""Whole games between strategies, as plain lists."""

import pickle
from collections.abc import Sequence
from random import Random
from time import perf_counter
from typing import Any, NamedTuple

from gamescore.engine.chance import many_seeds
from gamescore.engine.game import Game
from gamescore.play.checks import checked_state
from gamescore.play.endless import LONGEST_GAME, Watch, needs_watching, never_ends
from gamescore.play.strategies import Named, ask, random

MOST_GAMES = 100_000_000


class Results(NamedTuple):
    """`scores` and `shares` have a value for each game and seat, the rest for each game."""

    scores: list[Any]
    shares: list[float]
    endings: list[str | None]
    lengths: list[int]

    def extend(self, later: "Results") -> None:
        self.scores.extend(later.scores)
        self.shares.extend(later.shares)
        self.endings.extend(later.endings)
        self.lengths.extend(later.lengths)


def play_games(game: Game, seats: Sequence[Named], seed: int, numbers: range) -> Results:
    """Play the numbered games. Each depends on `seed` and its own number alone."""
    memory = game._memory
    trusted, memory.trusted = memory.trusted, True  # no cell can change the rules meanwhile
    try:
        return _played(game, seats, seed, numbers)
    finally:
        memory.trusted = trusted


def _played(game: Game, seats: Sequence[Named], seed: int, numbers: range) -> Results:
    results = scores, shares, endings, lengths = Results([], [], [], [])
    thinkers = [seat for seat, (_, strategy) in enumerate(seats) if strategy is not random]
    rngs: dict[int, Random] = {}
    start, watched = game._memory.start, needs_watching(game, seats)
    for *luck, deal in many_seeds(seed, numbers, len(seats) + 1):
        for seat in thinkers:
            rngs[seat] = Random(luck[seat])
        state = start(game, deal >> 11)
        length, watch = 0, Watch() if watched else None
        try:
            while moves := state.moves:
                seat = state.turn
                if seat in rngs:
                    if watch:
                        watch.see(state)
                    move = ask(state, seats[seat], rngs[seat])
                else:
                    # Making a view and seeding a Random take longer than a whole short game, so
                    # "random" picks with a generator of one line (Knuth's 64-bit constants).
                    draw = luck[seat] = (luck[seat] * 6364136223846793005 + 1) & 0xFFFFFFFFFFFFFFFF
                    move = moves[draw * len(moves) >> 64]
                state = state._next[move] if state._next else state.after(move)
                length += 1
                if length > LONGEST_GAME:
                    raise never_ends(game)
        except (AttributeError, IndexError, TypeError):
            checked_state(state)
            raise
        outcome = state._outcome
        scores += outcome[0]
        shares += outcome[1]
        endings.append(outcome[2])
        lengths.append(length)
    return results


def play_pickled(parcel: bytes, seed: int, numbers: range) -> tuple[Results, float]:
    """`play_games` in another process, and the seconds it took. Workers need not load pandas."""
    game, seats = pickle.loads(parcel)
    began = perf_counter()
    return play_games(game, seats, seed, numbers), perf_counter() - began
