"""Where each tile of the line lies, measured in half tiles from the opening tile.

The right arm winds down the table and the left arm winds up it, so they never meet, and a tile
keeps its place among the others for the whole game.
"""

from typing import NamedTuple

from gamescore.games.dominoes.guessing import LineView

_DEGREES = {(1, 0): 0, (0, 1): 90, (-1, 0): 180, (0, -1): 270}


class Place(NamedTuple):
    """A tile's middle, and the way that the line runs from its `near` half to its `far` one."""

    x: float
    y: float
    dx: int
    dy: int
    near: int
    far: int | None  # None in the space for the next tile

    @property
    def across(self) -> bool:
        return self.near == self.far

    @property
    def turn(self) -> int:
        return _DEGREES[self.dx, self.dy] + 90 * self.across

    @property
    def box(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom."""
        wide, tall = (0.5, 1.0) if self.turn % 180 else (1.0, 0.5)
        return self.x - wide, self.y - tall, self.x + wide, self.y + tall


def laid_out(view: LineView) -> tuple[list[Place], dict[str, Place]]:
    """The tiles in the order of play, and the space at each end."""
    places: list[Place] = []
    tips: dict[str, Place] = {}
    # More players make a longer line, so each arm goes further before it turns a corner.
    reach = 5.5 + view.game.players
    for move in view.history:
        tile = move.tile
        if move.side:
            tip = tips[move.side]
            tips[move.side] = _following(tip, move.side, tile.pips - (tip.far or 0), reach)
            places.append(tips[move.side])
        elif tile:
            tips["left"] = Place(0, 0, -1, 0, tile.low, tile.high)
            tips["right"] = Place(0, 0, 1, 0, tile.high, tile.low)
            places.append(tips["right"])
    return places, {side: _following(tip, side, None, reach) for side, tip in tips.items()}


def _following(tip: Place, side: str, far: int | None, reach: float) -> Place:
    near = tip.far or 0
    double = near == far
    dx, dy = tip.dx, tip.dy
    # A double lies across the line, so it never makes the corner: the tile after it does.
    if not double and dy:
        dx, dy = (-1 if tip.x > 0 else 1), 0
    elif not double and tip.x * dx + 3 > reach:
        dx, dy = 0, (1 if side == "right" else -1)
    # The new tile touches the far half of the last one, or the middle of a double.
    along = 0 if tip.across else 0.5
    gap = 1 if tip.across and (dx, dy) != (tip.dx, tip.dy) else 0.5
    step = gap + (0.5 if double else 1)
    x, y = tip.x + along * tip.dx + step * dx, tip.y + along * tip.dy + step * dy
    return Place(x, y, dx, dy, near, far)
