"""Cinquillo on paper: the worksheet, and the 40 Spanish cards, eight to a page."""

from functools import partial

from gamescore.drawing.markup import Markup, at
from gamescore.drawing.printout import CUT_OUT, Page, Printout, Room, Worksheet, cut_outs, pale
from gamescore.games.cinquillo import pieces
from gamescore.games.cinquillo.deck import DECKS
from gamescore.text.messages import _, joined

DECK = DECKS["spanish"]
ON_A_PAGE = 8
PAGES = len(DECK) // ON_A_PAGE


def _cards(page: int, room: Room) -> Markup:
    short, long = pieces.MILLIMETRES
    # The outline lies inside the cut, so that a slip of the scissors does not show.
    scale = 0.96 * short / pieces.WIDTH
    cards = DECK[page * ON_A_PAGE :][:ON_A_PAGE]
    faces = [at(0, 0, pale(pieces.face(card, room.large)), scale=scale, turn=-90) for card in cards]
    return cut_outs(room, 0, faces, 2, long, short)


PRINTOUT = Printout(
    picture=pale(
        at(54 * n, 4 * n * n - 4, pieces.face(DECK[place], large_index=True), turn=9 * n)
        for n, place in ((-1.5, 4), (-0.5, 14), (0.5, 24), (1.5, 39))
    ),
    worksheet=Worksheet(
        bet=_("Four people play 100 games. Only you keep your fives. How many extra do you win?"),
        choices=(_("None at all"), *(_("About {number}", number=n) for n in ("½", 5, 15))),
        task=_(
            "Play three or four games in fours. One of you is the Keeper, "
            "who lays a five only when no other card fits."
        ),
        outcomes={_("Keeper won"): "", _("Keeper lost"): ""},
        division=(_("Keeper won"), _("Number of games"), _("Share of the total")),
        verdict=_("Is it smart to keep your fives? How do you know?"),
        starter=_("Keeping fives … A test is fair when … Our class's games show …"),
    ),
    pages=tuple(
        Page(joined([_("Cards"), f"{n + 1}/{PAGES}"]), CUT_OUT, partial(_cards, n), true_size=True)
        for n in range(PAGES)
    ),
)
