"""A short random game of a pupil's own rules, which names the usual slips in plain words.

Without it they would first show deep inside a simulation, a search or a table.
"""

import re
from collections.abc import Iterator
from copy import deepcopy
from inspect import isfunction, signature
from random import Random
from typing import Any

from gamescore.engine.errors import GameError, quoted, returned, suggestion
from gamescore.engine.game import Game
from gamescore.engine.secrets import FACE_DOWN
from gamescore.engine.state import State
from gamescore.text.messages import _

MOVES = 200
# Inherited names that a pupil may reach for, and the method to write in place of each.
_INSTEAD = {"moves": "legal_moves", "scores": "score", "winners": "who_won", "over": "legal_moves"}
_NUMBERS = re.compile(r"[(\[]?-?\d+(\.\d+)?(, ?-?\d+)*,?[)\]]?")


def checked_game(game: object) -> Game:
    """The game, or an error that meets the usual slips."""
    if isinstance(game, Game):
        game._memory.refresh(game)
        if not game._registered:
            rehearse(game)
        return game
    if hasattr(game, "setup") and not isinstance(game, type):
        raise GameError(
            _("A game starts like this: class {name}(gs.Game):", name=type(game).__name__)
        )
    if isinstance(game, type) and issubclass(game, Game):
        raise GameError(_("Add brackets to make the game: {name}().", name=game.__name__))
    raise GameError(
        _("{value} is not a game. Make one first, for example gs.Yuzuk().", value=quoted(game))
    )


def checked_state(state: object) -> None:
    """Name the two usual slips in a new game's `after`."""
    if not isinstance(state, State):
        raise returned(
            _("after() must return the new state, not {value}.", value=quoted(state)), state
        ) from None
    if state.moves and state.turn not in range(state.game.players):
        last = state.game.players - 1
        raise GameError(
            _(
                "turn must be a seat from 0 to {last}, not {value}.",
                last=last,
                value=repr(state.turn),
            )
        ) from None


def rehearse(game: Game) -> None:
    _check_kinds(game)
    _check_method(game, "setup", "chance")
    try:
        state = game.start(0)
        _check_methods(state)
        _check_nothing_is_shared(state)
    except TypeError as error:
        _blame_an_option(game, error)
        raise
    except AttributeError as error:
        if not (error.name and isinstance(error.obj, Game | State)):
            raise
        advice = suggestion(error.name, error.obj._fields)
        if isinstance(error.obj, State) and hasattr(game, error.name):
            advice = _("It belongs to the game, so write self.game.{name}.", name=error.name)
        kind = type(error.obj).__name__
        raise GameError(
            _(
                "{owner} has nothing called {name}. {advice}",
                owner=kind,
                name=repr(error.name),
                advice=advice,
            )
        ) from error


def _played(state: State) -> list[object]:
    """How a random game went."""
    rng, story = Random(0), list[object]()
    for _move in range(MOVES):
        checked_state(state)
        story.append(state.moves)
        if state._secrets:
            _check_picture(state)
        if state.over:
            return [*story, state._outcome]
        state = state.after(rng.choice(state.moves))
    return story


# Options


def _check_kinds(owner: Game | State) -> None:
    """Each field against its annotation, and against the defaults that it replaces."""
    for name, value in owner.__getstate__().items():
        for base in type(owner).__mro__:
            written = getattr(base, "__annotations__", {}).get(name, "")
            kind = getattr(written, "__name__", str(written).split("[")[0])
            kinds = {kind, type(vars(base).get(name)).__name__}
            if "tuple" in kinds and type(value) is int:
                raise _needs_a_comma(name, value)
            if kinds & {"tuple", "int", "float"} and isinstance(value, str):
                raise _has_quotes(name, value, "tuple" in kinds)


def _blame_an_option(game: Game, error: TypeError) -> None:
    """With no annotation to go by, a value is suspected only once the rules have failed."""
    own = {name: getattr(game, name) for kind in _own_classes(game) for name in vars(kind)}
    for name, value in own.items():
        if isinstance(value, str) and _NUMBERS.fullmatch(value) and "str" in str(error):
            raise _has_quotes(name, value, "," in value) from error
    untyped = [name for name in own if type(own[name]) is int and name not in game._fields]
    if len(names := set(untyped) - {"players"}) == 1 and "not iterable" in str(error):
        raise _needs_a_comma(name := names.pop(), own[name]) from error


def _needs_a_comma(name: str, value: int) -> GameError:
    return GameError(
        _(
            "{name} must be a tuple. One item needs a comma: {name}=({value},).",
            name=name,
            value=value,
        )
    )


def _has_quotes(name: str, value: str, several: bool) -> GameError:
    if several:
        return GameError(
            _(
                "{name} is a tuple such as (1, 2), with no quotation marks: not {value}.",
                name=name,
                value=quoted(value),
            )
        )
    return GameError(
        _(
            "{name} is a number, with no quotation marks: not {value}.",
            name=name,
            value=quoted(value),
        )
    )


# Methods


def _check_method(owner: object, name: str, *given: str) -> None:
    try:
        signature(getattr(owner, name)).bind(*given)
    except (TypeError, ValueError):
        wanted = ", ".join(["self", *given])
        raise GameError(
            _("{name} must start like this: def {name}({arguments}):", name=name, arguments=wanted)
        ) from None


def _check_methods(state: State) -> None:
    for name, instead in _INSTEAD.items():
        if isfunction(getattr(type(state), name)):
            raise GameError(
                _(
                    "A state works out its own {name}. Write a method {method}.",
                    name=repr(name),
                    method=instead,
                )
            )
    _check_method(state, "legal_moves")
    _check_method(state, "after", "move")
    _check_method(state, "score", "seat")
    _check_method(state, "who_won")
    _check_method(state, "why_over")


def _check_picture(state: State) -> None:
    blind = state.view(None)._position if isfunction(type(state).__str__) else ""
    try:
        str(blind)
    except (TypeError, LookupError, AttributeError, ValueError) as error:
        str(state)  # raises if the slip has nothing to do with secrets
        raise GameError(
            _(
                "__str__() is shown only what a player may see, so a secret is {mark} there. "
                "Work out the clue in after(), and keep it in a field of its own.",
                mark=repr(FACE_DOWN),
            )
        ) from error


# What is kept outside the state


def _own_classes(owner: object) -> list[type]:
    return [kind for kind in type(owner).__mro__[:-1] if kind.__module__[:10] != "gamescore."]


def _shared(state: State) -> Iterator[tuple[str, Any]]:
    """The lists, dicts and sets that all games share: in the classes, or named by a method."""
    for kind in _own_classes(state) + _own_classes(state.game):
        near = dict(vars(kind))
        for method in filter(isfunction, vars(kind).values()):
            near |= {name: method.__globals__.get(name) for name in method.__code__.co_names}
        for name, value in [*vars(kind).items(), *near.items()]:
            if type(value) in (list, dict, set) and not name.startswith("_"):
                yield name, value


def _check_nothing_is_shared(state: State) -> None:
    """A list that one game changes is refused only if that alters the next game."""
    kept = [(name, value, deepcopy(value)) for name, value in _shared(state)]
    first = _played(state.but())
    changed = [(name, value, before) for name, value, before in kept if value != before]
    if not changed or _played(state.but()) == first:
        return
    for _name, value, before in changed:  # so that running the cell again gives the same advice
        value.clear()
        (value.extend if isinstance(value, list) else value.update)(before)
    name, _now, before = changed[0]
    example = quoted(tuple(before)) if isinstance(before, list) else "(...)"
    raise GameError(
        _(
            "{name} is shared by every game, so one game spoils it for the next. In {owner}, "
            "write {name}: tuple = {example}, and in after() return self.but({name}=...) with "
            "a new tuple.",
            name=name,
            owner=type(state).__name__,
            example=example,
        )
    )
