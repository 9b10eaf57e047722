"""A short random game of a pupil's own rules, which names the usual slips in plain words.

Without it they would first show deep inside a simulation, a search or a table.
"""

from collections.abc import Iterable
from inspect import isfunction, signature
from random import Random

from gamescore.engine.errors import GameError, quoted, suggestion
from gamescore.engine.game import Game
from gamescore.engine.state import State
from gamescore.play.playouts import checked_state

MOVES = 200
# Inherited names that a pupil may reach for, and the method to write in place of each.
_INSTEAD = {"moves": "legal_moves", "scores": "score", "winners": "who_won", "over": "legal_moves"}


def checked_game(game: object) -> Game:
    """The game, or an error that meets the usual slips."""
    if isinstance(game, Game):
        if not game._registered:
            game.__dict__.pop("_memory", None)
            rehearse(game)
        return game
    if hasattr(game, "setup") and not isinstance(game, type):
        raise GameError(f"A game starts like this: class {type(game).__name__}(gs.Game):")
    if isinstance(game, type) and issubclass(game, Game):
        raise GameError(f"Add brackets to make the game: {game.__name__}().")
    raise GameError(f"{quoted(game)} is not a game. Make one first, for example gs.Yuzuk().")


def rehearse(game: Game) -> None:
    rng = Random(0)
    _check_options(game)
    _check_method(game, "setup", "chance")
    try:
        state = game.start(0)
        _check_methods(state)
        for _ in range(MOVES):
            if not state.moves:
                _check_scores(state)
                return
            state = state.after(rng.choice(state.moves))
            if isinstance(state, State):
                _check_moves(state)
            checked_state(state)
    except AttributeError as error:
        if not (error.name and isinstance(error.obj, Game | State)):
            raise
        advice = suggestion(error.name, error.obj._fields)
        if isinstance(error.obj, State) and hasattr(game, error.name):
            advice = f"It belongs to the game, so write self.game.{error.name}."
        kind = type(error.obj).__name__
        raise GameError(f"{kind} has nothing called {error.name!r}. {advice}") from error


def _check_options(game: Game) -> None:
    for name, value in game.options.items():
        usual = getattr(type(game), name, None)
        if isinstance(usual, tuple) and isinstance(value, int):
            raise GameError(f"{name} must be a tuple. One item needs a comma: {name}=({value},).")
        if isinstance(usual, int) and isinstance(value, str):
            raise GameError(f"{name} is a number, with no quotation marks: not {quoted(value)}.")


def _check_method(owner: object, name: str, *given: str) -> None:
    try:
        signature(getattr(owner, name)).bind(*given)
    except (TypeError, ValueError):
        wanted = ", ".join(["self", *given])
        raise GameError(f"{name} must start like this: def {name}({wanted}):") from None


def _check_methods(state: State) -> None:
    for name, instead in _INSTEAD.items():
        if isfunction(getattr(type(state), name)):
            raise GameError(f"A state works out its own {name!r}. Write a method {instead}.")
    _check_method(state, "legal_moves")
    _check_method(state, "after", "move")
    _check_method(state, "score", "seat")
    _check_moves(state)


def _check_moves(state: State) -> None:
    moves: object = state.legal_moves()
    if isinstance(moves, str) or not isinstance(moves, Iterable):
        raise GameError(
            f"legal_moves() must return a list, such as [1, 2] or [], not {quoted(moves)}."
            + " Is `return` missing?" * (moves is None)
        )


def _check_scores(state: State) -> None:
    for score in state.scores:
        if not hasattr(score, "__float__"):
            raise GameError(
                f"score() must return a number, not {quoted(score)}."
                + " Is `return` missing?" * (score is None)
            )
