"""Cinquillo on paper: the worksheet, and the 40 Spanish cards."""

from collections.abc import Iterator, Sequence
from functools import partial

from gamescore.drawing.markup import Markup, at
from gamescore.drawing.printout import CUT_OUT, Page, Printout, Room, Worksheet, cut_outs, pale
from gamescore.games.cinquillo import pieces
from gamescore.games.cinquillo.deck import DECKS, Card
from gamescore.text.messages import _, joined

DECK = DECKS["spanish"]
SMALL = 38.0  # a card's width, at which twenty fit on a page


def _cards(cards: Sequence[Card], room: Room) -> Markup:
    short, long = map(float, pieces.MILLIMETRES)
    if not room.large:
        short, long = SMALL, SMALL * long / short
    # The outline lies inside the cut, so that a slip of the scissors does not show.
    scale, turn = 0.96 * short / pieces.WIDTH, -90 if room.large else 0
    faces = [at(0, 0, pale(pieces.face(card, True)), scale=scale, turn=turn) for card in cards]
    if room.large:
        return cut_outs(room, 0, faces, 2, long, short)
    return cut_outs(room, 0, faces, 5, short, long)


def _pages(count: int, large: bool) -> Iterator[Page]:
    each = len(DECK) // count
    for n in range(count):
        draw = partial(_cards, DECK[n * each :][:each])
        title = joined([_("Cards"), f"{n + 1}/{count}"])
        yield Page(title, CUT_OUT, draw, true_size=True, large=large)


PRINTOUT = Printout(
    picture=pale(
        at(54 * n, 4 * n * n - 4, pieces.face(DECK[place], large_index=True), turn=9 * n)
        for n, place in ((-1.5, 4), (-0.5, 14), (0.5, 24), (1.5, 39))
    ),
    worksheet=Worksheet(
        task=_(
            "Play two games in fours. The third player is the Keeper, "
            "who lays a five only when no other card fits."
        ),
        outcomes={_("Keeper won"): "", _("Keeper lost"): ""},
        division=(_("Keeper won"), _("Number of games"), _("Share of the total")),
        lead=_("The booklet's tip: keep your fives, to block the others."),
    ),
    pages=(*_pages(2, large=False), *_pages(5, large=True)),
)
