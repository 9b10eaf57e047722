"""What Yüzük is played with: a move for each cup, and a list of points."""

from collections.abc import Iterable

from gamescore.engine import GameError, Move
from gamescore.engine.errors import quoted, whole_number

MOST_CUPS = 30


class CupMove(Move):
    kind: str  # "hide" or "lift"
    cup: int  # from 1


HIDE = tuple(CupMove(f"hide {cup}", kind="hide", cup=cup) for cup in range(1, MOST_CUPS + 1))
LIFT = tuple(CupMove(f"lift {cup}", kind="lift", cup=cup) for cup in range(1, MOST_CUPS + 1))


def checked_points(given: object) -> tuple[int, ...]:
    if isinstance(given, Iterable) and not isinstance(given, str | bytes | set | dict):
        points = tuple(whole_number("Each of the points", each, 0, 10**15) for each in given)
        if points:
            return points
    raise GameError(f"points must be a list such as [12, 9, 6, 3], not {quoted(given)}.")
