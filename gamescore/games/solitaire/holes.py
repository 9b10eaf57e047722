"""Where a board's holes are, and every jump that it has room for."""

from typing import NamedTuple

from gamescore.engine import GameError, Move
from gamescore.engine.errors import quoted

COLUMNS = "abcdefg"
ACROSS, UP, SLANT = (1, 0), (0, 1), (-1, 1)


class Jump(Move):
    """`d2-d4` starts on d2, goes over d3 and ends on d4."""

    start: str
    over: str
    end: str


class Layout(NamedTuple):
    holes: dict[str, tuple[int, int]]  # column and row, with a1 at (0, 0)
    lines: tuple[tuple[int, int], ...]
    jumps: tuple[Jump, ...]
    empty: str


def laid_out(plan: str, lines: tuple[tuple[int, int], ...], empty: str) -> Layout:
    holes = {
        f"{letter}{row + 1}": (COLUMNS.index(letter), row)
        for row, letters in enumerate(reversed(plan.split()))
        for letter in letters
    }
    hole_at = {place: hole for hole, place in holes.items()}
    jumps = []
    for start, (column, row) in holes.items():
        for right, up in lines:
            for way in (1, -1):
                over = hole_at.get((column + way * right, row + way * up))
                end = hole_at.get((column + 2 * way * right, row + 2 * way * up))
                if over and end:
                    jumps.append(Jump(f"{start}-{end}", start=start, over=over, end=end))
    return Layout(holes, lines, tuple(sorted(jumps)), empty)


def checked_hole(board: str, layout: Layout, empty: object) -> object:
    hole = empty.strip().lower() if isinstance(empty, str) else empty
    if hole not in (None, *layout.holes):
        raise GameError(
            f"empty must be a hole of the {board} board, not {quoted(empty)}. "
            f"Choose from: {', '.join(layout.holes)}."
        )
    return hole
