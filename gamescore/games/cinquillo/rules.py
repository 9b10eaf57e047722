"""Cinquillo: four rows grow out from the fives, and the first player with no cards wins."""

from collections.abc import Iterable
from random import Random
from typing import ClassVar, Self

from gamescore.engine import Chance, Game, Move, Private, State, View
from gamescore.engine.record import remembered
from gamescore.games.cinquillo.deck import DECKS, FIVE, KING, Card, in_order
from gamescore.text.messages import _

Hand = tuple[Card, ...]
History = tuple[tuple[int, Move], ...]  # each move so far, with the seat that made it

PASS = Move("pass")


def playable(cards: Iterable[Card], table: frozenset[Card]) -> list[Card]:
    """A five may always be laid; any other card needs its neighbour."""
    return [card for card in cards if card.rank == FIVE or card.neighbour in table]


class Cinquillo(Game):
    """The game of fives. With `opening="five of oros"`, whoever holds that card begins with it."""

    choices: ClassVar = {
        "players": range(4, 7),
        "deck": ("spanish", "ordinary"),
        "opening": ("any five", "five of oros"),
    }
    stored: ClassVar = {"twins": {"players": 4}}

    players: int = 5
    deck: str = "spanish"
    opening: str = "any five"

    @remembered
    def cards(self) -> Hand:
        """Forty cards do not divide by six, so six players leave out the kings."""
        return tuple(card for card in DECKS[self.deck] if card.rank != KING or self.players != 6)

    @remembered
    def first_card(self) -> Card | None:
        """The card that must open the game, if there is one. Oros are the first suit."""
        return self.cards[FIVE - 1] if self.opening == "five of oros" else None

    def setup(self, chance: Chance) -> "Layout":
        cards, chance = chance.shuffle(self.cards)
        hands = tuple(in_order(cards[seat :: self.players]) for seat in range(self.players))
        first = cards.index(self.first_card) % self.players if self.first_card else 0
        return Layout(game=self, turn=first, hands=hands, table=frozenset(), history=())


class Layout(State):
    game: Cinquillo
    hands: Private[tuple[Hand, ...]]
    table: frozenset[Card]
    history: History

    def legal_moves(self) -> Iterable[Move]:
        """A player who can play must, and otherwise passes."""
        if not all(self.hands):
            return ()
        if not self.table and self.game.first_card:
            return (self.game.first_card,)
        return playable(self.hands[self.turn], self.table) or (PASS,)

    def after(self, move: Move) -> Self:
        seat = self.turn
        turn, history = (seat + 1) % len(self.hands), (*self.history, (seat, move))
        if move == PASS:
            return self.but(turn=turn, history=history)
        hands = list(self.hands)
        hands[seat] = tuple([card for card in hands[seat] if card != move])
        return self.but(turn=turn, history=history, hands=tuple(hands), table=self.table | {move})

    def score(self, seat: int) -> int:
        return len(self.hands[seat])

    def who_won(self) -> Iterable[int]:
        """The first with no cards wins."""
        return [self.hands.index(())]

    def why_over(self) -> str:
        return "out"

    def spelled(self, text: str) -> str:
        from gamescore.games.cinquillo.words import notation

        return notation(text, self.game.deck)

    def refusal(self, text: str) -> str:
        from gamescore.games.cinquillo.words import card_name

        card = next((card for card in DECKS[self.game.deck] if card == text), None)
        if text == PASS:
            return _("No lies! If you can lay a card, you must.")
        if card is None:
            return ""
        if card not in self.game.cards:
            return _("Six players leave out the kings.")
        if card in self.table:
            return _("The {card} is already on the table.", card=card_name(card))
        if card not in self.hands[self.turn]:
            return _("The {card} is not in your hand.", card=card_name(card))
        if card.neighbour is None or (not self.table and self.game.first_card):
            return _("This game must open with the {card}.", card=card_name(self.moves[0]))
        return _(
            "The {card} must wait until the {neighbour} is on the table.",
            card=card_name(card),
            neighbour=card_name(card.neighbour),
        )

    def seen_by(self, seat: int | None) -> "HandView":
        hand = () if seat is None else self.hands[seat]
        return HandView.of(self, seat, hand=hand, table=self.table, history=self.history)


class HandView(View[Layout]):
    game: Cinquillo
    scores: tuple[int, ...]  # how many cards each seat holds
    hand: Hand
    table: frozenset[Card]
    history: History

    @property
    def wanted(self) -> list[Card]:
        """The cards that could be laid now, whoever holds them."""
        if not self.table and self.game.first_card:
            return [self.game.first_card]
        return playable([card for card in self.game.cards if card not in self.table], self.table)

    @remembered
    def suspects(self) -> dict[Card, set[int]]:
        """Who may hold each unseen card. Nobody lies, so a pass tells everyone something."""
        unseen = [c for c in self.game.cards if c not in self.table and c not in self.hand]
        suspects = {card: set(range(self.game.players)) - {self.seat} for card in unseen}
        if self.game.first_card in suspects and self.player is not None:
            suspects[self.game.first_card] = {self.player}
        table: frozenset[Card] = frozenset()
        for seat, move in self.history:
            if isinstance(move, Card):
                table |= {move}
            else:
                for card in playable(unseen, table):
                    suspects[card].discard(seat)
        return dict(sorted(suspects.items(), key=lambda item: len(item[1])))

    def _imagined(self, rng: Random) -> Layout:
        # Whoever passed on a card also passed on each card that has waited longer. So dealing
        # those with the fewest suspects first never gets stuck, and favours no deal.
        hands = [list(self.hand) if seat == self.seat else [] for seat in range(self.game.players)]
        gaps = [s for s, size in enumerate(self.scores) if s != self.seat for _gap in range(size)]
        for card, seats in self.suspects.items():
            seat = rng.choice([seat for seat in gaps if seat in seats])
            gaps.remove(seat)
            hands[seat].append(card)
        turn = (self.history[-1][0] + 1) % len(hands) if self.player is None else self.player
        return Layout(
            game=self.game,
            turn=turn,
            hands=tuple(map(in_order, hands)),
            table=self.table,
            history=self.history,
        )
