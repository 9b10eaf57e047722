"""Ways to play Cinquillo."""

from random import Random
from typing import Any

from gamescore.games.cinquillo.deck import FIVE, Card
from gamescore.games.cinquillo.guessing import HandView
from gamescore.games.cinquillo.rules import Layout
from gamescore.games.cinquillo.search import bits, winner
from gamescore.play import search

IMAGINED_DEALS = 300


def keep_fives(view: HandView, rng: Random) -> Card:
    """The booklet's advice: lays a five only when nothing else fits."""
    cards: list[Card] = [card for card in view.moves if card.rank != FIVE]
    return rng.choice(cards or view.moves)


def fives_first(view: HandView, rng: Random) -> Card:
    """The opposite: lays a five whenever it can."""
    cards: list[Card] = [card for card in view.moves if card.rank == FIVE]
    return rng.choice(cards or view.moves)


def use_to_me(card: Card, view: HandView) -> int:
    """How many steps from their five my cards are that wait for this one, all added up."""
    return sum(mine.steps for mine in view.hand if card.leads_to(mine))


def own_suits(view: HandView, rng: Random) -> Card:
    """Opens the way to its own far cards."""
    cards: list[Card] = rng.sample(view.moves, len(view.moves))
    return max(cards, key=lambda card: use_to_me(card, view))


def strong(view: HandView, rng: Random) -> Any:
    """Imagines the unseen hands many times, and lays the card that wins most of those games."""
    if view._kind is not Layout:  # its quick games know only the usual rules
        return search.strong(view, rng)
    me, wanted = view.player or 0, bits(view.wanted)
    liked = sorted(view.hand, key=lambda card: use_to_me(card, view), reverse=True)
    plan = [bits([card]) for card in liked]
    wins = {card: 0 for card in liked if card in view.moves}
    for _ in range(IMAGINED_DEALS):
        hands = [bits(hand) for hand in view._deal(rng)]
        for card in wins:
            for _again in range(2):
                wins[card] += winner(hands.copy(), wanted, me, bits([card]), plan, rng) == me
    return max(wins, key=wins.__getitem__)


STRATEGIES = {
    "keep fives": keep_fives,
    "fives first": fives_first,
    "own suits": own_suits,
    "strong": strong,
}
