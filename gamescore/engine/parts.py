"""The way back from a game's rules to the rest of its folder: the one import that points down."""

from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gamescore.registry import Parts


def parts_of(game_or_state: object) -> "Parts":
    """Its board, strategies, notation and so on."""
    kind: type = type(game_or_state)
    return _loaded(kind)


@cache
def _loaded(kind: type) -> "Parts":
    from gamescore.registry import load

    return load(kind)
