"""ŢOMAPANT's rule card."""

from gamescore.drawing.card import Card
from gamescore.text.messages import _

SCORING = _("A word earns 10 points, or 5 if another player has it too. An empty cell earns 0.")

CARD = Card(
    own_name="Ţ.O.M.A.P.A.N.T.",
    country=_("Romania"),
    aim=_("Write seven words with one letter, and try to pick words that nobody else has."),
    source=(
        _(
            "Draw eight columns: country (ţară), city (oraş), mountain (munte), water (apă), "
            "plant (plantă), animal, name (nume) and total."
        ),
        _("To get a letter, one player silently runs through the alphabet. Another says stop."),
        _("Write a word with that letter in each column. The first to finish calls stop."),
        SCORING,
        _("Play as many rounds as you like. The most points wins."),
    ),
    ours=(
        _("Two names for one thing, in the same column, are the same word."),
        _("A word with the wrong first letter earns 0. Mount Everest counts for E."),
        _("The players vote on a doubtful word. If they reject it, it earns 0."),
        _("No letter comes twice."),
        _("Equal totals share the win."),
    ),
)
