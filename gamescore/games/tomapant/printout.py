"""ŢOMAPANT on paper: the worksheet, and a player's sheet of eight columns."""

from gamescore.drawing.markup import Markup, at, h, together
from gamescore.drawing.printout import (
    FAINT,
    Page,
    Printout,
    Room,
    Worksheet,
    frame,
    pale,
    table,
    words,
)
from gamescore.games.tomapant import pieces
from gamescore.games.tomapant.board import HEADINGS
from gamescore.games.tomapant.card import SCORING
from gamescore.text.messages import _

HEAD = 20


def _sheet(room: Room) -> Markup:
    """The round's letter goes in a ring beside its row, and a word's points in its corner."""
    rounds, left, total = 5 if room.large else 8, 15, 22
    wide = (room.width - left - total) / len(HEADINGS)
    tall = (room.height - HEAD - 12) / rounds
    size, bold = room.type_size, {"font_weight": "bold"}
    heads = [
        at(
            n * wide,
            0,
            at(wide / 2, 6.5, pieces.sign(category), scale=0.32),
            words(1, 12, wide - 2, 7, heading, size, **bold),
        )
        for n, (category, heading) in enumerate(HEADINGS.items())
    ]
    pen = {"fill": "none", "stroke": FAINT, "stroke_width": 0.25}
    corner = 1.5 * size
    row = together(
        h.circle(cx=6.5 - left, cy=tall / 2, r=5.5, **pen),
        [
            h.path(
                d=f"M{wide * (n + 1):.2f} {tall - corner:.2f}h{-1.3 * corner:.2f}v{corner:.2f}",
                **pen,
            )
            for n in range(7)
        ],
    )
    end, foot = wide * len(HEADINGS), HEAD + rounds * tall
    return at(
        left,
        0,
        table([*[wide] * len(HEADINGS), total], [HEAD, *[tall] * rounds], [], size),
        heads,
        words(end + 1, 12, total - 2, 7, _("Total"), size, **bold),
        words(-left, 12, left - 2, 7, _("Letter"), size, **bold),
        [at(0, HEAD + n * tall, row) for n in range(rounds)],
        words(0, foot + 2, 2 * wide, 10, _("Name or group"), size, text_anchor="start"),
        h.path(d=f"M0 {foot + 11.5:.2f}h{4 * wide:.2f}", **pen),
        words(end - wide, foot + 2, wide, 10, _("Total"), size, **bold),
        frame(end, foot + 2, total, 10),
    )


PRINTOUT = Printout(
    picture=together(
        at(-111, -44, pale(pieces.tile("A")), scale=1.25),
        [
            at(74 * (n % 4) - 111, 88 * (n // 4) - 44, pieces.sign(category), scale=2.1)
            for n, category in enumerate(HEADINGS, start=1)
        ],
    ),
    worksheet=Worksheet(
        task=_("Play two letters in fours. After each, write every player's total in a box."),
        outcomes={},
        division=(_("Sum of points"), _("Number of totals"), _("Mean")),
        dots=range(0, 71, 5),
    ),
    pages=(Page(_("Score sheet"), SCORING, _sheet, landscape=True),),
)
