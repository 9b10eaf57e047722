"""Cha-Cha Chihuahua on paper: a tally sheet alone, since its publisher sells the pieces."""

from gamescore.drawing import palette
from gamescore.drawing.markup import at
from gamescore.drawing.printout import Printout, Worksheet, pale
from gamescore.games.chacha import dogs, pieces
from gamescore.text.messages import _

PRINTOUT = Printout(
    picture=pale(
        at(-88, 8, dogs.dancing(dogs.COATS[0], palette.TEAL, 0), scale=1.5),
        at(0, 8, dogs.dancing(dogs.COATS[2], palette.RED, 2), scale=1.5),
        at(92, 8, dogs.dancing(dogs.COATS[1], palette.PURPLE, 4), scale=1.5),
        at(-136, -70, pieces.note(palette.PURPLE), scale=1.5),
        at(136, -74, pieces.note(palette.TEAL), scale=1.5),
        strength=0.6,
    ),
    worksheet=Worksheet(
        task=_("Play two games in fours. How did the first player do in each?"),
        outcomes={
            _("Won alone"): "1",
            **{_("One of {number} winners", number=n): f"1/{n}" for n in (2, 3, 4)},
            _("Did not win"): "0",
        },
        division=(_("Wins"), _("Number of games"), _("Share of the total")),
    ),
)
