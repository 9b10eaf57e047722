"""What a seat sees in Cinquillo, and deals of the other cards that agree with it."""

from random import Random

from gamescore.engine import View, remembered
from gamescore.games.cinquillo.deck import Card, in_order
from gamescore.games.cinquillo.rules import Cinquillo, Hand, History, Layout, playable


class HandView(View[Layout]):
    game: Cinquillo
    scores: tuple[int, ...]  # how many cards each seat holds
    hands: tuple[Hand, ...]  # the others' are face down
    table: frozenset[Card]
    history: History

    @property
    def hand(self) -> Hand:
        return () if self.seat is None else self.hands[self.seat]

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
            elif self._kind is Layout:  # under changed rules, a pass may prove nothing
                for card in playable(unseen, table):
                    suspects[card].discard(seat)
        return dict(sorted(suspects.items(), key=lambda item: len(item[1])))

    def _deal(self, rng: Random) -> list[list[Card]]:
        # Whoever passed on a card also passed on each card that has waited longer. So dealing
        # those with the fewest suspects first never gets stuck, and favours no deal.
        hands = [list(self.hand) if seat == self.seat else [] for seat in range(self.game.players)]
        gaps = [s for s, hand in enumerate(self.hands) if s != self.seat for _card in hand]
        for card, seats in self.suspects.items():
            seat = rng.choice([seat for seat in gaps if seat in seats])
            gaps.remove(seat)
            hands[seat].append(card)
        return hands

    def _imagined(self, rng: Random) -> Layout:
        return self._with(hands=tuple(map(in_order, self._deal(rng))))
