"""Yüzük on paper: the worksheet, and a score sheet for two games and a spare."""

from gamescore.drawing.markup import Markup, at, together
from gamescore.drawing.printout import Page, Printout, Room, Worksheet, pale, table
from gamescore.games.yuzuk import pieces
from gamescore.text.messages import _

RESULTS: dict[str, str] = {_("Guess {number}", number=n): str(15 - 3 * n) for n in (1, 2, 3, 4)}
RESULTS[_("Missed")] = "0"


def _score_sheet(room: Room) -> Markup:
    size, games = room.type_size, 2 if room.large else 3
    key = table([room.width / 5] * 5, [11, 11], [list(RESULTS), list(RESULTS.values())], size)
    rows: list[list[object]] = [[_("Round"), *(_("Team {number}", number=n) for n in (1, 2))]]
    rows += [[name] for name in (1, 2, 3, _("Total"))]
    pitch = (room.height - 22) / games
    widths = [room.width * share for share in (0.2, 0.4, 0.4)]
    game = table(widths, [(pitch - 8) / len(rows)] * len(rows), rows, 1.1 * size)
    return together(key, [at(0, 30 + n * pitch, game) for n in range(games)])


PRINTOUT = Printout(
    picture=pale(
        at(-102, 72, pieces.cup(1)),
        at(0, 78, pieces.ring(), scale=1.3),
        at(-4, 2, pieces.cup(2), turn=12),
        at(102, 72, pieces.cup(3)),
    ),
    worksheet=Worksheet(
        task=_("Play two games with five cups. Make a mark for every turn, even a miss."),
        outcomes=RESULTS,
        division=(_("Sum of points"), _("Number of turns"), _("Mean")),
    ),
    pages=(
        Page(
            _("Score sheet"), _("After each turn, write the points that it earned."), _score_sheet
        ),
    ),
)
