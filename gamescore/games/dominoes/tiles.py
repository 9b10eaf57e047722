"""The 28 tiles, and the moves that lay them."""

from gamescore.engine import Move


class Tile(Move):
    """Like a move, a tile is its own notation: `"6-6" in view.hand`."""

    high: int
    low: int
    halves: frozenset[int]
    pips: int
    double: bool


class TileMove(Move):
    tile: Tile  # None in a pass
    side: str | None  # "left" or "right"; None in the opening and in a pass


Hand = tuple[Tile, ...]

TILES = tuple(
    Tile(f"{a}-{b}", high=a, low=b, halves=frozenset([a, b]), pips=a + b, double=a == b)
    for a in range(7)
    for b in range(a + 1)
)
PASS = TileMove("pass", tile=None, side=None)
OPEN = {tile: TileMove(tile, tile=tile, side=None) for tile in TILES}
LEFT = {tile: TileMove(f"{tile} left", tile=tile, side="left") for tile in TILES}
RIGHT = {tile: TileMove(f"{tile} right", tile=tile, side="right") for tile in TILES}
