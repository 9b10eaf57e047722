"""What the cards are called, when spoken and when typed, and why one is refused."""

from gamescore.engine import Notation
from gamescore.games.cinquillo.deck import DECKS, FIGURES, SUITS, Card
from gamescore.games.cinquillo.rules import PASS, Layout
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


class LayoutNotation(Notation[Layout]):
    def spelled(self, state: Layout, text: str) -> str:
        """`sota de oros`, `10 oros` and `jack of coins` are all `jack oros`."""
        proper = _TYPED | _TYPED_IN[state.game.deck]
        words = [word for word in text.split() if word not in ("of", "de", "wooden")]
        return " ".join(proper.get(word, word) for word in words)

    def refusal(self, state: Layout, text: str) -> str:
        card = next((card for card in DECKS[state.game.deck] if card == text), None)
        if text == PASS:
            return _("No lies! If you can lay a card, you must.")
        if card is None:
            return ""
        if card not in state.game.cards:
            return _("Six players leave out the kings.")
        if card in state.table:
            return _("The {card} is already on the table.", card=card_name(card))
        if card not in state.hands[state.turn]:
            return _("The {card} is not in your hand.", card=card_name(card))
        if card.neighbour is None or (not state.table and state.game.first_card):
            return _("This game must open with the {card}.", card=card_name(state.moves[0]))
        return _(
            "The {card} must wait until the {neighbour} is on the table.",
            card=card_name(card),
            neighbour=card_name(card.neighbour),
        )
