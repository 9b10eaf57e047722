"""Choosing strategies by name, and asking one for its move."""

from collections.abc import Iterable, Mapping
from random import Random
from typing import Any

from gamescore.engine.errors import GameError, IllegalMove, quoted, suggestion, words_of
from gamescore.engine.game import Game, Strategy
from gamescore.engine.state import State
from gamescore.engine.view import View
from gamescore.text.messages import _, _n, joined

Named = tuple[str, Strategy]
Choice = str | Strategy
Choices = Choice | Iterable[Choice] | Mapping[str, Choice]


def random(view: View[Any], rng: Random) -> Any:
    """Any legal move, each as likely as the next."""
    return view.moves[int(rng.random() * len(view.moves))]


def named(game: Game, choice: object) -> Named:
    """A strategy and what to call it, from a name or a function."""
    known = game.strategies
    if isinstance(choice, str):
        name = " ".join(choice.lower().split())
        if name not in known:
            advice = suggestion(name, known)
            raise GameError(
                _(
                    "{game} has no strategy called {value}. {advice}",
                    game=game.title,
                    value=quoted(choice),
                    advice=advice,
                )
            )
        return name, known[name]
    if not callable(choice):
        raise GameError(
            _(
                "{value} is not a strategy. Give a name such as 'random', or a function of "
                "(view, rng) with no brackets after its name.",
                value=quoted(choice),
            )
        )
    own_name = getattr(choice, "__name__", "strategy").strip("<>")
    return next((name for name in known if known[name] is choice), own_name), choice


def all_named(game: Game, choices: object) -> list[Named]:
    """Several strategies. A dict gives them their names."""
    if isinstance(choices, Mapping):
        return [(str(name), named(game, choice)[1]) for name, choice in choices.items()]
    if isinstance(choices, set | frozenset):
        raise GameError("Put the strategies in [square brackets], which keep their order.")
    if isinstance(choices, str) or not isinstance(choices, Iterable):
        return [named(game, choices)]
    return [named(game, choice) for choice in choices]


def seated(game: Game, choices: object) -> list[Named]:
    """One strategy for each seat. A single name or function fills them all."""
    if choices is None or isinstance(choices, str) or not isinstance(choices, Iterable):
        return [named(game, "random" if choices is None else choices)] * game.players
    seats = all_named(game, choices)
    if len(seats) != game.players:
        raise GameError(
            _n(
                "This game of {game} has {n} seat, so it needs {n} strategy. You gave {given}.",
                "This game of {game} has {n} seats, so it needs {n} strategies, one for each. "
                "You gave {given}.",
                game.players,
                game=game.title,
                given=len(seats),
            )
        )
    return seats


def ask(state: State, player: Named, rng: Random) -> Any:
    """The legal move that a strategy chooses. With only one, it is not asked."""
    moves = state.moves
    if len(moves) == 1 and not state.open_ended:
        return moves[0]
    name, strategy = player
    view = state.view(state.turn)
    try:
        move = strategy(view, rng)
    except Exception as error:
        advice = ""
        if isinstance(error, TypeError) and error.__traceback__.tb_next is None:  # type: ignore[union-attr]
            advice = _("A strategy starts like this: def {name}(view, rng):", name=name)
        cause = joined([type(error).__name__, words_of(error)], ": ")
        raise GameError(
            _(
                "The strategy {strategy} stopped with {cause}. {advice}",
                strategy=repr(name),
                cause=cause,
                advice=advice,
            )
        ) from error
    if move is None:
        raise GameError(
            _(
                "The strategy {strategy} gave no move. Does it end with a `return` line?",
                strategy=repr(name),
            )
        )
    try:
        return moves[moves.index(move)]
    except ValueError:
        try:
            return state.read(move)
        except IllegalMove as error:
            raise IllegalMove(
                _(
                    "The strategy {strategy} chose {move}. {reason}",
                    strategy=repr(name),
                    move=quoted(move),
                    reason=error.message,
                )
            ) from None
