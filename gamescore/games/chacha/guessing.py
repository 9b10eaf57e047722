"""What anyone can see in Cha-Cha Chihuahua, and a guess at the order of the cards."""

from random import Random

from gamescore.engine import Chance, View, remembered
from gamescore.games.chacha.kit import Card, Dog
from gamescore.games.chacha.rules import ChaCha, Party


class PartyView(View[Party]):
    game: ChaCha
    scores: tuple[int, ...]
    task: str
    turns: int
    floors: tuple[tuple[Dog, ...], ...]
    beside: tuple[int, ...]
    waiting: tuple[int, ...]
    kept: tuple[tuple[Card, ...], ...]
    pile: int
    shack: int
    card: Card | None
    discards: tuple[Card, ...]

    @property
    def dogs(self) -> tuple[int, ...]:
        """A count for each seat, with any dog that it has still to place."""
        return self.scores

    @remembered
    def unseen(self) -> tuple[Card, ...]:
        """The cards that are still face down, which anyone who remembers can work out."""
        seen = set(self.discards).union(*self.kept)
        return tuple(card for card in self.game.cards if card not in seen)

    @remembered
    def siestas(self) -> tuple[str, ...]:
        """The colour of each Siesta card that is still face down."""
        return tuple(card.colour for card in self.unseen if card.colour)

    def _imagined(self, rng: Random) -> Party:
        cards, chance = Chance.imagined(rng).shuffle(self.unseen)
        return self._with(chance, cards=cards)
