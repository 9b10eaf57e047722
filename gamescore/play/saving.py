"""The saved match: format 1."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from gamescore.engine.errors import GameError, quoted, suggestion
from gamescore.engine.game import GAMES, Game
from gamescore.play.endless import LONGEST_GAME

FORMAT = 1
LARGEST = 8_000_000  # characters
MOST_BRACKETS = 200_000
DEEPEST = 20
_PARTS = {"game": str, "options": dict, "seed": int, "moves": list, "notes": dict}
_KINDS = {str: "text", dict: "a table of names", int: "a whole number", list: "a list"}


class Saved(NamedTuple):
    game: Game
    seed: int
    moves: list[str]
    notes: dict[str, object]  # by the move's number from 0


def write(game: Game, seed: int, moves: Sequence[object], notes: Sequence[object]) -> str:
    saved = {
        "format": FORMAT,
        "game": game.name,
        "options": game.options,
        "seed": seed,
        "moves": [str(move) for move in moves],
    }
    if kept := {str(number): note for number, note in enumerate(notes) if note is not None}:
        saved["notes"] = kept
    return json.dumps(saved, default=_plain)


def _plain(option: object) -> object:
    if isinstance(option, Mapping):
        return dict(option)
    raise GameError(f"The option {quoted(option)} cannot be saved. Use numbers, text or tuples.")


def read(text: object, own_game: type[Game] | None) -> Saved:
    saved = _parsed(text)
    if not isinstance(saved, dict) or type(saved.get("format")) is not int or saved["format"] < 1:
        raise GameError('This is not a saved match: it has no "format" number.')
    if saved["format"] > FORMAT:
        raise GameError(
            f"This match was saved in format {quoted(saved['format'])} by a newer gamescore. "
            f"This one reads format {FORMAT}, so upgrade to open it."
        )
    saved.setdefault("notes", {})
    for part, kind in _PARTS.items():
        if type(saved.get(part)) is not kind:
            raise GameError(f'The saved match is damaged: "{part}" must be {_KINDS[kind]}.')
    moves = saved["moves"]
    if len(moves) > LONGEST_GAME:
        raise GameError(f"The saved match has more than {LONGEST_GAME:,} moves.")
    if not all(type(move) is str for move in moves):
        raise GameError("The saved match is damaged: every move must be text.")
    if own_game is not None and not (isinstance(own_game, type) and issubclass(own_game, Game)):
        raise GameError(f"game= takes the class of a game, with no brackets: {quoted(own_game)}.")
    games = GAMES | ({own_game.name: own_game} if own_game else {})
    if saved["game"] not in games:
        advice = suggestion(saved["game"], games)
        raise GameError(f"There is no game called {quoted(saved['game'])}. {advice}")
    options = {name: _frozen(value) for name, value in saved["options"].items()}
    return Saved(games[saved["game"]](**options), saved["seed"], moves, saved["notes"])


def _frozen(value: object) -> object:
    """JSON has no tuples."""
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


def _parsed(text: object) -> Any:
    if not isinstance(text, str | bytes):
        raise GameError(f"A saved match is the text from to_json(), not {quoted(text)}.")
    if len(text) > LARGEST:
        raise GameError(f"This is too large for a saved match: over {LARGEST:,} characters.")
    try:
        if isinstance(text, bytes):
            text = text.decode(json.detect_encoding(text))
        _check_nesting(text)
        return json.loads(text.removeprefix("\ufeff"))
    except GameError:
        raise
    except ValueError as error:
        raise GameError(f"This is not a saved match: it is not JSON ({error}).") from None


def _check_nesting(text: str) -> None:
    """Brackets cost far more memory than they take to write, so count them before parsing."""
    outside_text = "".join(re.sub(r"\\.", "", text).split('"')[::2])
    depth = 0
    for count, bracket in enumerate(re.finditer(r"[][{}]", outside_text)):
        depth += 1 if bracket[0] in "[{" else -1
        if depth > DEEPEST:
            raise GameError(f"This is not a saved match: it is nested over {DEEPEST} deep.")
        if count > MOST_BRACKETS:
            raise GameError(f"This is not a saved match: it has over {MOST_BRACKETS:,} brackets.")
