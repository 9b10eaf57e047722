"""Cinquillo's rule card."""

from gamescore.drawing.card import Card
from gamescore.text.messages import _

CARD = Card(
    own_name="El Cinquillo",
    country=_("Spain"),
    aim=_("Be the first to lay all your cards."),
    source=(
        _("Deal equal hands to 4, 5 or 6 players. The player after the dealer starts."),
        _("The suits are coins (oros), cups (copas), swords (espadas) and wooden clubs (bastos)."),
        _("On your turn, lay a five, or a card next to its neighbour in the same suit."),
        _("If you can lay a card, you must. No lies! If you cannot, say “pass”."),
        _("The first player with no cards wins."),
        _("A tip: keep your fives, to block the others."),
    ),
    ours=(
        _("After the 7 come the jack (10), the horse (11) and the king (12)."),
        _("Six players leave out the kings."),
        _("With ordinary cards, take out the 8s, 9s and 10s. The queen is the horse."),
    ),
)
