"""Dominoes on paper: the worksheet, and the 28 tiles."""

from gamescore.drawing import palette
from gamescore.drawing.markup import Markup, at, together
from gamescore.drawing.printout import CUT_OUT, Page, Printout, Room, Worksheet, cut_outs
from gamescore.games.dominoes import pieces
from gamescore.text.messages import _


def _tile(left: int, right: int) -> Markup:
    return pieces.tile(left, right, face="#fff", edge=palette.GREY)


def _tiles(room: Room) -> Markup:
    half = 27 if room.large else 24  # a tile from a shop is 24 by 48
    # Its outline lies a little inside the cut, so that a slip of the scissors does not show.
    scale = 0.95 * half / pieces.HALF
    tiles = [at(0, 0, _tile(a, b), scale=scale, turn=90) for a in range(7) for b in range(a + 1)]
    return cut_outs(room, 6, tiles, 7, half, 2 * half)


PRINTOUT = Printout(
    picture=together(
        at(-92, -20, _tile(3, 6)),
        at(-8, -20, _tile(6, 6), turn=90),
        at(76, -20, _tile(6, 1)),
        at(84, 56, _tile(1, 4), turn=-14),
    ),
    worksheet=Worksheet(
        task=_(
            "In pairs, deal 7 tiles each, ten times. Who has the double six? Mix well each time."
        ),
        outcomes={_("Nobody"): "", _("Somebody"): ""},
        division=(_("Nobody"), _("Number of deals"), _("Share of the total")),
    ),
    pages=(Page(_("Tiles"), CUT_OUT, _tiles, true_size=True),),
)
