"""Many games, as DataFrames."""

from concurrent.futures import Executor

import numpy as np
import pandas as pd

from gamescore.engine import Game
from gamescore.engine.chance import checked_seed
from gamescore.engine.errors import whole_number
from gamescore.play.checks import checked_game
from gamescore.play.playouts import MOST_GAMES
from gamescore.play.strategies import Choice, Choices, seated
from gamescore.play.tournaments import Tournament
from gamescore.stats.batches import play_all


def simulate(
    game: Game,
    strategies: Choices | None = None,
    games: int = 1000,
    seed: int | None = 0,
    executor: Executor | None = None,
) -> pd.DataFrame:
    """Play many games, and give a row for each game and seat.

    `strategies` has a name or a function for each seat; a single one fills every seat, and the
    default is "random". `won` is the seat's share of the win, and `length` counts every move.
    Game number i depends on `seed` and i alone, so an `executor` never changes the result.
    """
    seats = seated(checked_game(game), strategies)
    games = whole_number("games", games, 1, MOST_GAMES)
    (results,) = play_all(game, [seats], games, checked_seed(seed), executor)
    number, seat = np.divmod(np.arange(games * game.players, dtype="int64"), game.players)
    endings, words = pd.factorize(np.array(results.endings, dtype=object))
    columns = {
        "game": number,
        "seat": seat,
        "strategy": pd.Index([name for name, _ in seats]).take(seat),
        "score": np.array(results.scores),
        "won": np.array(results.shares),
        "ending": pd.Index(list(words)).take(endings[number]),
        "length": np.array(results.lengths, dtype="int64")[number],
    }
    return pd.DataFrame(columns, copy=False)


def tournament(
    game: Game,
    strategies: Choices,
    against: Choice | None = "random",
    games: int = 200,
    seed: int | None = 0,
    executor: Executor | None = None,
) -> pd.DataFrame:
    """Compare strategies fairly: each takes every seat in turn, over the same deals.

    `against` fills the other seats; with None, the entrants play each other. `games` is for each
    entrant, rounded up to whole rotations. `low` and `high` are a 95 % interval for `win_rate`.
    """
    draw = Tournament(checked_game(game), strategies, against, games)
    results = play_all(game, draw.lineups, draw.deals, checked_seed(seed), executor)
    return pd.DataFrame(draw.standings(results))
