"""Nine Men's Morris on paper: the worksheet, and the board with its 18 counters."""

from gamescore.drawing import palette
from gamescore.drawing.markup import Markup, at, together
from gamescore.drawing.printout import COUNTERS, Page, Printout, Room, Worksheet, cut_outs, pale
from gamescore.games.morris import pieces
from gamescore.text.messages import _, joined

BETWEEN_POINTS, COUNTER = 25, 20


def _counter(seat: int) -> Markup:
    return pale(pieces.counter(seat), strength=0.8)


def _board() -> Markup:
    rose = pieces.rose("#fff", palette.WOOD_DARK)
    return together(pieces.lines(palette.INK), at(0, 0, rose, scale=2.1))


def _page(room: Room) -> Markup:
    scale = BETWEEN_POINTS / pieces.STEP
    counters = [at(0, -0.5, _counter(seat), scale=0.36) for seat in [0] * 9 + [1] * 9]
    return together(
        at(room.width / 2, 93, _board(), scale=scale),
        cut_outs(room, 204, counters, 9, COUNTER, COUNTER),
    )


_PLACED = {"a7": 0, "d7": 0, "g7": 0, "b2": 0, "e4": 0, "b6": 1, "d2": 1, "f4": 1, "c4": 1, "g1": 1}
TASK = _(
    "Go first against the Blocker, who makes a mill if possible, or else blocks one, "
    "or else plays at random. Stop when all counters are placed. How many did you capture?"
)
AGAIN = _("Then swap, and play once more.")

PRINTOUT = Printout(
    picture=at(
        0,
        -5,
        _board(),
        [at(*pieces.place_of(point), _counter(seat)) for point, seat in _PLACED.items()],
        scale=0.42,
    ),
    worksheet=Worksheet(
        task=joined([TASK, AGAIN]),
        outcomes={str(captures): "" for captures in range(6)},
        division=(_("Sum of captures"), _("Number of games"), _("Mean")),
    ),
    pages=(Page(_("Board and counters"), COUNTERS, _page, true_size=True),),
)
