"""Eight games from eight countries, to play, simulate and learn from.

Whatever needs pandas or a widget loads on first use, so that the games also run in a browser.
"""

from typing import Any

from gamescore.engine import Chance, Game, GameError, Hidden, IllegalMove, Private, State
from gamescore.games.chacha.rules import ChaCha
from gamescore.games.cinquillo.rules import Cinquillo
from gamescore.games.dominoes.rules import Dominoes
from gamescore.games.morris.rules import Morris
from gamescore.games.rooster.rules import Rooster
from gamescore.games.solitaire.rules import Solitaire
from gamescore.games.tomapant.rules import Tomapant
from gamescore.games.yuzuk.rules import Yuzuk
from gamescore.play.match import Match
from gamescore.registry import GAMES

__all__ = ["GAMES", "Chance", "Game", "GameError", "Hidden", "IllegalMove", "Match", "Private"]
__all__ += ["ChaCha", "Cinquillo", "Dominoes", "Rooster", "State", "Tomapant", "Yuzuk"]
__all__ += ["Morris", "Solitaire"]
__all__ += ["judge", "play", "read_results", "read_work", "score_sheets", "simulate", "tournament"]

del globals()["play"]  # the folder of that name would hide the function


def __getattr__(name: str) -> Any:
    if name in ("simulate", "tournament"):
        from gamescore.stats.experiments import simulate, tournament

        return simulate if name == "simulate" else tournament
    if name == "judge":
        from gamescore.games.tomapant.words import judge

        return judge
    if name == "play":
        from gamescore.hosts.jupyter import play

        return play
    if name == "read_results":
        from gamescore.stats.results import read_results

        return read_results
    if name == "read_work":
        from gamescore.collecting import read_work

        return read_work
    if name == "score_sheets":
        from gamescore.stats.sheets import score_sheets

        return score_sheets
    raise AttributeError(f"module 'gamescore' has no attribute {name!r}", name=name)


def __dir__() -> list[str]:
    return __all__
