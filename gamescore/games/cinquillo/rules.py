"""Cinquillo: four rows grow out from the fives, and the first player with no cards wins."""

from collections.abc import Iterable
from typing import ClassVar, Self

from gamescore.engine import Chance, Game, Move, Private, State
from gamescore.games.cinquillo.deck import DECKS, FIVE, KING, Card, in_order

Hand = tuple[Card, ...]
History = tuple[tuple[int, Move], ...]  # each move so far, with the seat that made it

PASS = Move("pass")


class Cinquillo(Game):
    """The game of fives. With `opening="five of oros"`, whoever holds that card begins with it."""

    choices: ClassVar = {
        "players": range(4, 7),
        "deck": ("spanish", "ordinary"),
        "opening": ("any five", "five of oros"),
    }
    stored: ClassVar = {"twins": {"players": 4}}

    players: int = 5
    deck: str = "spanish"  # or "ordinary": no 8s, 9s or 10s, and the queen is the horse
    opening: str = "any five"

    def setup(self, chance: Chance) -> "Layout":
        """Deal equal hands. Seat 0, the player after the dealer, starts."""
        cards, chance = chance.shuffle(self.cards)
        hands = tuple(in_order(cards[seat :: self.players]) for seat in range(self.players))
        first = 0
        if self.first_card:  # whoever was dealt it starts instead
            first = cards.index(self.first_card) % self.players
        return Layout(game=self, turn=first, hands=hands, table=frozenset(), history=())

    @property
    def cards(self) -> Hand:
        """Forty cards do not divide by six, so six players leave out the kings."""
        deck = DECKS[self.deck]  # deck.py makes the four suits: oros, copas, espadas and bastos
        if self.players == 6:
            return tuple(card for card in deck if card.rank != KING)
        return deck

    @property
    def first_card(self) -> Card | None:
        """The card that must open the game, if there is one. Oros are the first suit."""
        return DECKS[self.deck][FIVE - 1] if self.opening == "five of oros" else None


def playable(cards: Iterable[Card], table: frozenset[Card]) -> list[Card]:
    """Lay a five, or a card next to its neighbour in the same suit.

    A suit runs 1 2 3 4 5 6 7 jack horse king. A card's neighbour is one step nearer to the five.
    """
    return [card for card in cards if card.rank == FIVE or card.neighbour in table]


class Layout(State):
    game: Cinquillo
    hands: Private[tuple[Hand, ...]]  # each player sees only their own
    table: frozenset[Card]
    history: History

    def legal_moves(self) -> Iterable[Move]:
        """If you can lay a card, you must. If you cannot, you pass."""
        if () in self.hands:  # someone has no cards left, so the game is over
            return ()
        if not self.table and self.game.first_card:
            return (self.game.first_card,)
        cards = playable(self.hands[self.turn], self.table)
        if not cards:
            return (PASS,)
        return cards

    def after(self, move: Move) -> Self:
        """The card goes from the hand to the table, and it is the next seat's turn."""
        seat = self.turn
        turn, history = (seat + 1) % len(self.hands), (*self.history, (seat, move))
        if move == PASS:
            return self.but(turn=turn, history=history)
        hands = list(self.hands)
        hands[seat] = tuple([card for card in hands[seat] if card != move])
        return self.but(turn=turn, history=history, hands=tuple(hands), table=self.table | {move})

    def who_won(self) -> Iterable[int]:
        """The first with no cards wins."""
        return [self.hands.index(())]

    def score(self, seat: int) -> int:
        return len(self.hands[seat])

    def why_over(self) -> str:
        return "out"
