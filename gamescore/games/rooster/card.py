"""The rule card of the game of the rooster."""

from gamescore.drawing.card import Card
from gamescore.text.messages import _

CARD = Card(
    own_name=_("Jogo do galo"),
    country=_("Portugal"),
    aim=_("Be the first to get three of your marks in a line."),
    source=(
        _("One player is X and the other is O. Take turns to mark an empty square."),
        _("Three in a row, a column or a diagonal wins. Strike out the line."),
        _("If both players play their best, the game is a draw."),
        _("Advice, in order: win; block; make a triangle; block the other player's triangle."),
        _("A triangle is two threats at once: two ways to win on your next move."),
        _("In general, take the middle first, then the sides."),
    ),
    ours=(
        _("X begins."),
        _("A win scores 1 point. A full grid with no line is a draw."),
        _("In the advice, corners come last. If a rule fits several squares, choose any of them."),
    ),
)
