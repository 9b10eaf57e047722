"""The game of the rooster on paper: the worksheet, and a page of grids."""

from gamescore.drawing.markup import Markup, at, label, together
from gamescore.drawing.printout import Page, Printout, Room, Worksheet, frame, pale
from gamescore.games.rooster import pieces
from gamescore.games.rooster.pieces import CELL
from gamescore.text.messages import _, joined


def _grids(room: Room) -> Markup:
    """Each has three boxes under it, to tick who won."""
    columns, rows = (2, 2) if room.large else (3, 4)
    wide, tall, box = room.width / columns, room.height / rows, room.type_size
    side = min(wide - 10, tall - 3.6 * box)
    results = [
        at(n * side / 3, side + 1.4 * box, label(-0.6 * box, 0, sign, box), _box(box))
        for n, sign in ((-1, "X"), (0, "O"), (1, "="))
    ]
    grid = together(at(0, side / 2, pieces.grid(), scale=side / (3 * CELL)), results)
    return together(
        at((x + 0.5) * wide, y * tall + 2, grid) for y in range(rows) for x in range(columns)
    )


def _box(side: float) -> Markup:
    return frame(0, -side / 2, side, side, 0.8)


_MARKS = ((-1, 1, "X"), (0, 0, "O"), (1, -1, "X"), (-1, -1, "O"), (1, 1, "X"))
TASK = _("Play six games in pairs. Both follow the advice, even if you see a better move.")
HOW = _("Use the first rule that fits. If it fits several squares, pick one with eyes shut.")

PRINTOUT = Printout(
    picture=together(
        at(-84, 88, pale(pieces.rooster(), strength=0.55), scale=0.64),
        at(
            70,
            0,
            pieces.grid(),
            [at(x * CELL, y * CELL, pieces.mark(letter)) for x, y, letter in _MARKS],
            scale=0.47,
        ),
    ),
    worksheet=Worksheet(
        task=joined([TASK, HOW]),
        outcomes={_("X won"): "", _("X did not win"): ""},
        division=(_("X won"), _("Number of games"), _("Share of the total")),
        lead=_("The booklet's advice is in step 2. Rule 7, and the reading of rule 4, are ours."),
        steps=(
            _("Win, if you can."),
            _("Block the other player's line."),
            _("Make a triangle: two ways to win at once."),
            _("Block their triangle: take a square where they could make one."),
            _("Take the middle."),
            _("Take a side."),
            _("Take a corner."),
        ),
    ),
    pages=(Page(_("Grids"), _("Under each grid, tick who won. Tick = for a draw."), _grids),),
)
