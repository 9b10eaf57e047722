"""The games, and the parts of each. A game's rules load at once, and its parts on first use."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from gamescore.activities.activity import Activity
from gamescore.activities.table.seated import Seated
from gamescore.activities.table.table import Table
from gamescore.drawing.board import Board
from gamescore.drawing.card import Card
from gamescore.drawing.printout import Printout
from gamescore.engine import Game, Notation, Strategy, View
from gamescore.engine.game import GAMES
from gamescore.engine.parts import parts_of
from gamescore.games.chacha import rules as chacha
from gamescore.games.cinquillo import rules as cinquillo
from gamescore.games.dominoes import rules as dominoes
from gamescore.games.morris import rules as morris
from gamescore.games.rooster import rules as rooster
from gamescore.games.solitaire import rules as solitaire
from gamescore.games.tomapant import rules as tomapant
from gamescore.games.yuzuk import rules as yuzuk
from gamescore.play import stored
from gamescore.play.checks import checked_game
from gamescore.play.imagining import GuessingView
from gamescore.play.search import strong
from gamescore.play.strategies import random

__all__ = ["GAMES", "Parts", "load", "table_for"]


class Parts(NamedTuple):
    """All that goes with a game's rules. The defaults suit a pupil's own game."""

    board: Board[Any] = Board()
    card: Card | None = None
    printout: Printout | None = None
    strategies: Mapping[str, Strategy] = {}  # `load` adds "random" and, if it is missing, "strong"
    notation: Notation[Any] = Notation()
    view: type[View[Any]] = GuessingView
    table: type[Table] = Table
    seat: type[Seated] = Seated  # at a table that is shared across devices
    extras: tuple[Callable[[], Activity], ...] = ()  # more activities for the game's own page
    strategy_makers: Mapping[str, Callable[..., Strategy]] = {}  # behind the game's own methods
    stored_results: Callable[[Game, str], list[dict[str, Any]]] = stored.rows


def _yuzuk() -> Parts:
    from gamescore.games.yuzuk import board, card, guessing, notation, printout, strategies

    parts = Parts(board.BOARD, card.CARD, printout.PRINTOUT, strategies.STRATEGIES)
    return parts._replace(notation=notation.TrayNotation(), view=guessing.TrayView)


def _dominoes() -> Parts:
    from gamescore.games.dominoes import board, card, guessing, notation, printout, strategies

    parts = Parts(board.BOARD, card.CARD, printout.PRINTOUT, strategies.STRATEGIES)
    return parts._replace(notation=notation.LineNotation(), view=guessing.LineView)


def _chacha() -> Parts:
    from gamescore.games.chacha import board, card, guessing, notation, printout, strategies

    parts = Parts(board.BOARD, card.CARD, printout.PRINTOUT, strategies.STRATEGIES)
    return parts._replace(notation=notation.PartyNotation(), view=guessing.PartyView)


def _tomapant() -> Parts:
    from gamescore.games.tomapant import (
        board,
        card,
        guessing,
        letter_picker,
        notation,
        printout,
        race_table,
        scorekeeper,
        shared_race,
        strategies,
    )

    return Parts(
        board.BOARD,
        card.CARD,
        printout.PRINTOUT,
        strategies.STRATEGIES,
        notation=notation.SheetsNotation(),
        view=guessing.SheetsView,
        table=race_table.RaceTable,
        seat=shared_race.RaceSeat,
        extras=(letter_picker.LetterPicker, scorekeeper.Scorekeeper),
    )


def _cinquillo() -> Parts:
    from gamescore.games.cinquillo import board, card, guessing, notation, printout, strategies

    parts = Parts(board.BOARD, card.CARD, printout.PRINTOUT, strategies.STRATEGIES)
    return parts._replace(notation=notation.LayoutNotation(), view=guessing.HandView)


def _rooster() -> Parts:
    from gamescore.games.rooster import board, card, notation, printout, strategies

    return Parts(
        board.BOARD, card.CARD, printout.PRINTOUT, strategies.STRATEGIES, notation.GridNotation()
    )


def _solitaire() -> Parts:
    from gamescore.games.solitaire import board, card, notation, printout, strategies

    return Parts(
        board.BOARD, card.CARD, printout.PRINTOUT, strategies.STRATEGIES, notation.PegNotation()
    )


def _morris() -> Parts:
    from gamescore.games.morris import board, card, notation, printout, strategies

    return Parts(
        board.BOARD,
        card.CARD,
        printout.PRINTOUT,
        strategies.STRATEGIES,
        notation.MorrisNotation(),
        strategy_makers={"look_ahead": strategies.look_ahead},
    )


# Each game, its state and its parts, in the order of the course.
_COURSE: list[tuple[type[Game], type, Callable[[], Parts]]] = [
    (yuzuk.Yuzuk, yuzuk.Tray, _yuzuk),
    (dominoes.Dominoes, dominoes.Line, _dominoes),
    (chacha.ChaCha, chacha.Party, _chacha),
    (tomapant.Tomapant, tomapant.Sheets, _tomapant),
    (cinquillo.Cinquillo, cinquillo.Layout, _cinquillo),
    (rooster.Rooster, rooster.Grid, _rooster),
    (solitaire.Solitaire, solitaire.Position, _solitaire),
    (morris.Morris, morris.Position, _morris),
]
GAMES.update({game.name: game for game, _, _ in _COURSE})


def load(kind: type) -> Parts:
    """The parts for a class of game or of state. A subclass of ours has its parent's."""
    own = (loader() for game, state, loader in _COURSE if issubclass(kind, (game, state)))
    parts = next(own, Parts())
    usual: dict[str, Strategy] = {"random": random, "strong": strong}
    return parts._replace(strategies={**usual, **parts.strategies})


def table_for(game: Game, **settings: Any) -> Table:
    """The kind of table at which this game is played."""
    return parts_of(checked_game(game)).table(game, **settings)
