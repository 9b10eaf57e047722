"""Solitaire's rule card."""

from gamescore.drawing.card import Card
from gamescore.text.messages import _

CARD = Card(
    own_name=_("Solitaire"),
    country=_("Finland"),
    aim=_("Jump pegs over each other until only one is left."),
    source=(
        _("Play alone. Sticks will do for pegs."),
        _("Put a peg in every hole but the middle one."),
        _("A peg jumps over its neighbour into an empty hole."),
        _("Take away the peg that was jumped over."),
        _("Leaving one peg is really hard, but there are ways. Practise!"),
    ),
    ours=(
        _("We use the cross with 33 holes. Jumps there are never diagonal."),
        _("The game ends when no peg can jump. The last peg may stand anywhere."),
        _("You can also try a circle of 37 holes, or a triangle of 15."),
        _("On the triangle, the top hole starts empty and pegs jump in six directions."),
    ),
)
