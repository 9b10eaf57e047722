"""What a game is. Read it in this order: errors, record, chance, secrets, view, state, game."""

from gamescore.engine.chance import Chance
from gamescore.engine.errors import GameError, IllegalMove
from gamescore.engine.game import Game, Strategy
from gamescore.engine.notation import Notation
from gamescore.engine.record import Move, remembered
from gamescore.engine.secrets import Hidden, Private
from gamescore.engine.state import State
from gamescore.engine.view import View

__all__ = [
    "Chance",
    "Game",
    "GameError",
    "Hidden",
    "IllegalMove",
    "Move",
    "Notation",
    "Private",
    "State",
    "Strategy",
    "View",
    "remembered",
]
