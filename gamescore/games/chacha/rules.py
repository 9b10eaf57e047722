"""Cha-Cha Chihuahua: turn over cards to bring dogs to your dance floor, and keep them awake.

The game is by Rosie and Josh Roberson and is published by Gamewright. We are not affiliated.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar, Self

from gamescore.engine import Chance, Game, Hidden, State
from gamescore.games.chacha import kit
from gamescore.games.chacha.kit import Card, Dog, DogMove, changed

DOGS = 20

# The mix of cards and the floor are our assumptions. Each letter is a square's colour, top row
# first. No two neighbours are alike, and any two colours meet equally often.
DECK = kit.Deck({"single": 12, "double": 5, "chow-chow": 4, "siesta": 6, "nap shack": 3})
FLOOR = ("ROPYBG", "OYRGPB", "PRBOGY", "YGOBRP", "BPGRYO", "GBYPOR")


class ChaCha(kit.Kit, Game):
    """`deck` gives a count for each kind of card, and `floor` is rows of colour letters."""

    title = "Cha-Cha Chihuahua"
    choices: ClassVar = {"players": range(2, 5)}
    stored: ClassVar = {"winners": {"players": 4}}

    players: int = 4
    deck: Mapping[str, int] = DECK
    floor: tuple[str, ...] = FLOOR

    def setup(self, chance: Chance) -> "Party":
        """Everyone starts with one dog. Seat 0, for whoever last petted a dog, begins."""
        cards, chance = chance.shuffle(self.cards)
        seats = self.players
        return Party(
            game=self,
            floors=((),) * seats,
            beside=(0,) * seats,
            waiting=tuple(range(seats)),
            kept=((),) * seats,
            pile=DOGS - seats,
            cards=cards,
            chance=chance,
        )


class Party(State):
    game: ChaCha
    task: str = "place"  # for the seat to move: "draw", "place", "give", "ask" or "send"
    turns: int = 0  # how many have begun. One turn may hold moves by several seats.
    floors: tuple[tuple[Dog, ...], ...]
    beside: tuple[int, ...]  # dogs that found no room on their floor
    waiting: tuple[int, ...]  # the owner of each dog that is still to be placed
    kept: tuple[tuple[Card, ...], ...]
    pile: int
    shack: int = 0
    card: Card | None = None  # the latest to be turned over or played
    discards: tuple[Card, ...] = ()
    cards: Hidden[tuple[Card, ...]]  # face down; their order is the only secret
    chance: Chance

    def room(self) -> list[DogMove]:
        """A dog stands on two free squares, side by side."""
        taken = {square for dog in self.floors[self.turn] for square in dog.squares}
        return [move for dog, move in self.game.places.items() if taken.isdisjoint(dog.squares)]

    def draw(self) -> Self:
        """Turn over a card, and do what it says. With none left, shuffle the discards first."""
        cards, discards, chance = self.cards, self.discards, self.chance
        if not cards:
            cards, chance = chance.shuffle(discards)
            discards = ()
        party = self.but(cards=cards[1:], chance=chance, turns=self.turns + 1)
        party = party.but(card=cards[0], discards=(*discards, cards[0]))
        kind = cards[0].kind
        if kind == kit.SINGLE:
            return party.single()
        if kind == kit.DOUBLE:
            return party.double()
        if kind == kit.CHOW_CHOW:
            return party.chow_chow()
        if kind == kit.SIESTA:
            return party.siesta()
        return party.nap_shack()

    def single(self) -> Self:
        """Take a dog from the pile. The dancing is up to you!"""
        return self.but(pile=self.pile - 1).hand_out([self.turn])

    def double(self) -> Self:
        """Take a dog, and give another to the player with the fewest. In a tie, you choose."""
        if self.pile == 1:  # only one dog is left, so you take it
            return self.single()
        fewest = self.fewest()
        return self.give(fewest[0]) if len(fewest) == 1 else self.but(task="give")

    def fewest(self) -> list[int]:
        """Count first, before either dog is handed out. You may be one of them yourself."""
        dogs = self.scores
        return [seat for seat, count in enumerate(dogs) if count == min(dogs)]

    def give(self, seat: int) -> Self:
        return self.but(pile=self.pile - 2).hand_out([self.turn, seat])

    def chow_chow(self) -> Self:
        """Ask a player for a dog, or keep the card. You hold it while you choose."""
        return self.keep().but(task="ask")

    def asks(self) -> list[DogMove]:
        """Only another player with a dog can be asked for one."""
        return [kit.ASK[seat] for seat, n in enumerate(self.scores) if n and seat != self.turn]

    def send(self, dog: Dog) -> Self:
        """The player who is asked chooses which dog to send."""
        seat = self.turn
        asker = (self.turns - 1) % self.game.players  # whoever began this turn
        if dog not in self.floors[seat]:  # it stands beside the floor
            beside = changed(self.beside, seat, self.beside[seat] - 1)
            return self.but(beside=beside).hand_out([asker])
        staying = tuple(other for other in self.floors[seat] if other != dog)
        return self.but(floors=changed(self.floors, seat, staying)).hand_out([asker])

    def siesta(self) -> Self:
        """Your dogs with a foot on the blanket's colour go to the Nap Shack."""
        dogs, blanket = self.floors[self.turn], self.discards[-1].colour
        awake = tuple(dog for dog in dogs if blanket not in dog.colours)
        shack = self.shack + len(dogs) - len(awake)
        return self.but(floors=changed(self.floors, self.turn, awake), shack=shack).next_turn()

    def nap_shack(self) -> Self:
        """Take all the dogs in the shack. If it is empty, keep the card."""
        if not self.shack:
            return self.keep().next_turn()
        return self.but(shack=0).hand_out([self.turn] * self.shack)

    def keep(self) -> Self:
        """Pick up the card that you have just turned over."""
        held = (*self.kept[self.turn], self.discards[-1])
        return self.but(kept=changed(self.kept, self.turn, held), discards=self.discards[:-1])

    def instead_of_drawing(self) -> list[DogMove]:
        """On a later turn, you may play a kept card. A Nap Shack needs a dog in the shack."""
        kinds = [card.kind for card in self.kept[self.turn]]
        asks = self.asks() if kit.CHOW_CHOW in kinds else []
        return [*asks, kit.WAKE] if kit.NAP_SHACK in kinds and self.shack else asks

    def spend(self, kind: str) -> Self:
        """Play a kept card. Unless it has only just been drawn, that takes a turn."""
        held = self.kept[self.turn]
        card = next(card for card in reversed(held) if card.kind == kind)
        return self.but(
            kept=changed(self.kept, self.turn, tuple(other for other in held if other != card)),
            card=card,
            discards=(*self.discards, card),
            turns=self.turns + 1 if self.task == "draw" else self.turns,
        )

    def who_won(self) -> Iterable[int]:
        """The most dogs wins. Tied players all win."""
        dogs = self.scores
        return [seat for seat, count in enumerate(dogs) if count == max(dogs)]

    def score(self, seat: int) -> int:
        return len(self.floors[seat]) + self.beside[seat] + self.waiting.count(seat)

    def hand_out(self, owners: Sequence[int]) -> Self:
        """Each new owner chooses the squares. A dog with no room stands beside the floor.

        It counts in `score`, but it has no foot on a colour, so it never naps.
        """
        if not owners:
            return self.next_turn()
        seat = owners[0]
        party = self.but(task="place", turn=seat, waiting=tuple(owners))
        if party.moves:  # there is room
            return party
        beside = changed(self.beside, seat, self.beside[seat] + 1)
        return party.but(beside=beside).hand_out(owners[1:])

    def place(self, dog: Dog) -> Self:
        floors = changed(self.floors, self.turn, (*self.floors[self.turn], dog))
        return self.but(floors=floors).hand_out(self.waiting[1:])

    def next_turn(self) -> Self:
        return self.but(task="draw", turn=self.turns % self.game.players, waiting=())

    def legal_moves(self) -> Iterable[DogMove]:
        """When the dog pile is empty and the last dog is placed, the game is over."""
        if self.task == "place":
            return self.room()
        if self.task == "give":
            return [kit.GIVE[seat] for seat in self.fewest()]
        if self.task == "ask":
            return [*self.asks(), kit.KEEP]
        if self.task == "send":
            spare = [kit.SEND_BESIDE] if self.beside[self.turn] else []
            return [self.game.sends[dog] for dog in self.floors[self.turn]] + spare
        return [kit.DRAW, *self.instead_of_drawing()] if self.pile else []

    def after(self, move: DogMove) -> Self:
        if move.kind == "draw":
            return self.draw()
        if move.kind == "place":
            return self.place(move.dog)
        if move.kind == "give":
            return self.give(move.seat)
        if move.kind == "ask":
            return self.spend(kit.CHOW_CHOW).but(task="send", turn=move.seat)
        if move.kind == "send":
            return self.send(move.dog)
        if move.kind == "wake":
            return self.spend(kit.NAP_SHACK).nap_shack()
        return self.next_turn()  # the Chow-Chow is kept

    def why_over(self) -> str:
        return "pile empty"
