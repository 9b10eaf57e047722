"""The rule card for dominoes."""

from gamescore.drawing.card import Card
from gamescore.text.messages import _

CARD = Card(
    own_name=_("Le jeu des dominos"),
    country=_("France"),
    aim=_("Be the first to play all your tiles."),
    source=(
        _("Shuffle the 28 tiles. Two players take 7 each; three or four take 6. Hide your hand."),
        _("The player with the double six begins."),
        _("Add one tile to an end of the line. Touching numbers must match. Doubles lie across."),
        _("If no tile of yours fits, you sulk: you miss your turn."),
        _("The first with no tiles wins. If nobody can play, the fewest pips (dots) win."),
    ),
    ours=(
        _("The tiles that are not dealt stay out of the game."),
        _("No double six? Open with the highest double."),
        _("No double at all? Open with the most pips. In a tie, the higher end opens."),
        _("If you can play, you must."),
        _("Equal pips share the win, but playing your last tile beats holding 0-0."),
    ),
)
