"""Writes winners.csv: python data/chacha/make.py"""

from collections import Counter
from itertools import combinations
from pathlib import Path

import pandas as pd

import gamescore as gs

GAME, GAMES = gs.ChaCha(players=4), 1000
TRIALS = {  # the game, and how many batches of it
    "our deck": (GAME, 100),
    "thinker": (GAME, 12),
    "18 siestas": (GAME.but(deck=GAME.deck | {"siesta": 18}), 10),
    "singles and doubles": (GAME.but(deck={"single": 12, "double": 5}), 10),
}
WINNERS = ["".join(each) for size in range(1, 5) for each in combinations("1234", size)]


def batch(trial, seed):
    """How many games each set of players won: "13" is a tie between the first and the third.

    A thinker moves on one seat with each batch, and the players are then counted from it.
    """
    first = seed % 4 if trial == "thinker" else 0
    seats = ["strong" if trial == "thinker" and seat == first else "random" for seat in range(4)]
    won = gs.simulate(TRIALS[trial][0], seats, games=GAMES, seed=seed).query("won > 0")
    players = ((won["seat"] - first) % 4 + 1).astype(str)
    counts = Counter("".join(sorted(each)) for _, each in players.groupby(won["game"]))
    return {"trial": trial, "seed": seed} | {each: counts[each] for each in WINNERS}


if __name__ == "__main__":
    rows = [batch(trial, seed) for trial, (_, many) in TRIALS.items() for seed in range(many)]
    path = Path(__file__).with_name("winners.csv")
    pd.DataFrame(rows).to_csv(path, index=False, lineterminator="\n")
