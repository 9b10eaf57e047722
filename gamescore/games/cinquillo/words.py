"""What the cards are called, when spoken and when typed."""

from gamescore.games.cinquillo.deck import FIGURES, SUITS, Card
from gamescore.text.messages import _

SUIT_NAMES = {
    "oros": _("coins"),
    "copas": _("cups"),
    "espadas": _("swords"),
    # Other languages have one word for a Spanish club and another for the black clover leaf.
    "bastos": _("wooden clubs"),
    "diamonds": _("diamonds"),
    "hearts": _("hearts"),
    "spades": _("spades"),
    "clubs": _("clubs"),
}
_RANK_NAMES = {
    "1": _("ace"),
    "jack": _("jack"),
    "horse": _("horse"),
    "queen": _("queen"),
    "king": _("king"),
}

_TYPED = {"ace": "1", "as": "1", "five": "5", "sota": "jack", "rey": "king"}
_TYPED_IN = {
    "spanish": {
        "caballo": "horse",
        **{str(rank): figure for rank, figure in FIGURES["spanish"].items()},
        **dict(zip(("coins", "cups", "swords", "clubs"), SUITS["spanish"], strict=True)),
    },
    "ordinary": {"horse": "queen", **dict(zip(SUITS["spanish"], SUITS["ordinary"], strict=True))},
}


def card_name(card: Card) -> str:
    rank = _RANK_NAMES.get(card.split()[0], card.rank)
    return _("{rank} of {suit}", rank=rank, suit=SUIT_NAMES[card.suit])


def notation(text: str, deck: str) -> str:
    """Typed text as a move: `sota de oros`, `10 oros` and `jack of coins` are `jack oros`."""
    proper = _TYPED | _TYPED_IN[deck]
    words = [word for word in text.split() if word not in ("of", "de", "wooden")]
    return " ".join(proper.get(word, word) for word in words)
