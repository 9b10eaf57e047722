"""Yüzük's rule card."""

from gamescore.drawing.card import Card
from gamescore.text.messages import _

CARD = Card(
    own_name="Yüzük Oyunu",
    country=_("Türkiye"),
    aim=_("Find the hidden ring in as few guesses as you can."),
    source=(
        _("Make two teams. Put out one cup for each player in a team."),
        _("One team secretly hides the ring (yüzük) under a cup."),
        _("The other team lifts cups, one at a time."),
        _("Finding the ring on guess 1, 2, 3 or 4 earns 12, 9, 6 or 3 points."),
        _("Then swap. The team with more points wins."),
    ),
    ours=(
        _("Four misses earn 0 points, and the ring is shown."),
        _("A cup is lifted only once in a turn."),
        _("We play three rounds. Each team hides once in a round."),
        _("Equal totals share the win."),
    ),
)
