"""Cha-Cha Chihuahua: turn over cards to bring dogs to your dance floor, and keep them awake.

The game is by Rosie and Josh Roberson and is published by Gamewright. We are not affiliated.
"""

import re
from collections.abc import Iterable, Mapping
from random import Random
from typing import ClassVar, NamedTuple, Self, TypeVar

from gamescore.engine import Chance, Game, Hidden, Move, State, View, remembered
from gamescore.games.chacha import kit
from gamescore.games.chacha.kit import CHOW_CHOW, DOUBLE, NAP_SHACK, SIESTA, SINGLE, Card
from gamescore.text.messages import _

T = TypeVar("T")
DOGS = 20


class Dog(NamedTuple):
    """A dog on a floor: front feet on one square, back feet on the next."""

    squares: tuple[str, ...]
    colours: tuple[str, ...]


class DogMove(Move):
    kind: str  # "draw", "place", "give", "ask", "keep", "send" or "wake"
    seat: int  # who is given a dog, or asked for one
    dog: Dog  # the dog that is placed or sent
    colours: tuple[str, ...] = ()  # the colours under that dog


DRAW, KEEP, WAKE = (DogMove(kind, kind=kind) for kind in ("draw", "keep", "wake"))
GIVE = tuple(DogMove(f"give player {seat + 1}", kind="give", seat=seat) for seat in range(4))
ASK = tuple(DogMove(f"ask player {seat + 1}", kind="ask", seat=seat) for seat in range(4))
SEND_BESIDE = DogMove("send beside", kind="send", dog=Dog((), ()))


class ChaCha(Game):
    """`deck` gives a count for each kind of card, and `floor` is rows of colour letters."""

    title = "Cha-Cha Chihuahua"
    choices: ClassVar = {"players": range(2, 5)}

    players: int = 4
    deck: Mapping[str, int] = kit.DECK
    floor: tuple[str, ...] = kit.FLOOR

    def checked(self) -> dict[str, object]:
        return {"deck": kit.Deck(self.deck), "floor": kit.checked_floor(self.floor)}

    @remembered
    def cards(self) -> tuple[Card, ...]:
        return kit.Deck(self.deck).cards()

    @remembered
    def squares(self) -> dict[str, str]:
        return kit.squares_of(self.floor)

    @remembered
    def places(self) -> dict[Dog, DogMove]:
        """Every way for a dog to stand, and the move that puts it there."""
        pairs = kit.side_by_side(self.squares)
        dogs = [Dog((a, b), (self.squares[a], self.squares[b])) for a, b in pairs]
        return {dog: _dog_move("place", dog) for dog in dogs}

    @remembered
    def sends(self) -> dict[Dog, DogMove]:
        return {dog: _dog_move("send", dog) for dog in self.places}

    def setup(self, chance: Chance) -> "Party":
        """Everyone starts with one dog, and they place them in order."""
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


def _dog_move(kind: str, dog: Dog) -> DogMove:
    return DogMove(f"{kind} {'-'.join(dog.squares)}", kind=kind, dog=dog, colours=dog.colours)


def _with(each: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    """One value for each seat, with that of one seat changed."""
    return (*each[:seat], value, *each[seat + 1 :])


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

    def legal_moves(self) -> Iterable[DogMove]:
        seat = self.turn
        if self.task == "place":
            return self.room(seat)
        if self.task == "give":
            return [GIVE[other] for other in self.fewest()]
        if self.task == "ask":
            return [*self.asks(), KEEP]
        if self.task == "send":
            spare = [SEND_BESIDE] if self.beside[seat] else []
            return [self.game.sends[dog] for dog in self.floors[seat]] + spare
        if not self.pile:
            return ()
        # A kept card may be played in place of drawing.
        kinds = [card.kind for card in self.kept[seat]]
        asks = self.asks() if CHOW_CHOW in kinds else []
        return [DRAW, *asks, WAKE] if NAP_SHACK in kinds and self.shack else [DRAW, *asks]

    def room(self, seat: int) -> list[DogMove]:
        """A dog needs two free squares side by side."""
        free = {square for dog in self.floors[seat] for square in dog.squares}.isdisjoint
        return [move for dog, move in self.game.places.items() if free(dog.squares)]

    def fewest(self) -> list[int]:
        """Counted before either dog of a Double is handed out."""
        dogs = self.scores
        return [seat for seat, count in enumerate(dogs) if count == min(dogs)]

    def asks(self) -> list[DogMove]:
        """Only another player with a dog can be asked for one."""
        return [ASK[seat] for seat, dogs in enumerate(self.scores) if dogs and seat != self.turn]

    def after(self, move: DogMove) -> Self:
        seat, kind = self.turn, move.kind
        if kind == "draw":
            return self.draw()
        if kind == "place":
            floors = _with(self.floors, seat, (*self.floors[seat], move.dog))
            return self.hand_out(self.waiting[1:], floors=floors)
        if kind == "give":
            return self.hand_out((seat, move.seat), pile=self.pile - 2)
        if kind == "ask":
            return self.spend(CHOW_CHOW).but(task="send", turn=move.seat)
        if kind == "send":
            asker = (self.turns - 1) % self.game.players
            if move == SEND_BESIDE:
                beside = _with(self.beside, seat, self.beside[seat] - 1)
                return self.hand_out((asker,), beside=beside)
            staying = tuple(dog for dog in self.floors[seat] if dog != move.dog)
            return self.hand_out((asker,), floors=_with(self.floors, seat, staying))
        if kind == "wake":
            return self.spend(NAP_SHACK).hand_out((seat,) * self.shack, shack=0)
        return self.hand_out(())

    def draw(self) -> Self:
        """Turn over the top card, and do what it says."""
        seat, cards, discards, chance = self.turn, self.cards, self.discards, self.chance
        if not cards:
            (cards, chance), discards = chance.shuffle(discards), ()
        card = cards[0]
        drawn = self.but(card=card, cards=cards[1:], chance=chance, turns=self.turns + 1)
        if card.kind == CHOW_CHOW or (card.kind == NAP_SHACK and not self.shack):
            kept = _with(self.kept, seat, (*self.kept[seat], card))
            drawn = drawn.but(kept=kept, discards=discards)
            return drawn.but(task="ask") if card.kind == CHOW_CHOW else drawn.hand_out(())
        drawn = drawn.but(discards=(*discards, card))
        if card.kind == SINGLE or (card.kind == DOUBLE and self.pile == 1):
            return drawn.hand_out((seat,), pile=self.pile - 1)
        if card.kind == DOUBLE:
            fewest = self.fewest()
            return drawn.but(task="give") if len(fewest) > 1 else drawn.after(GIVE[fewest[0]])
        if card.kind == SIESTA:
            awake = tuple(dog for dog in self.floors[seat] if card.colour not in dog.colours)
            shack = self.shack + len(self.floors[seat]) - len(awake)
            return drawn.hand_out((), floors=_with(self.floors, seat, awake), shack=shack)
        return drawn.hand_out((seat,) * self.shack, shack=0)

    def spend(self, kind: str) -> Self:
        """Play a face-up card. Unless it has only just been drawn, that takes a turn."""
        held = self.kept[self.turn]
        card = next(card for card in reversed(held) if card.kind == kind)
        return self.but(
            kept=_with(self.kept, self.turn, tuple(other for other in held if other != card)),
            card=card,
            discards=(*self.discards, card),
            turns=self.turns + (self.task == "draw"),
        )

    def hand_out(self, owners: tuple[int, ...], **changes: object) -> Self:
        """Each new dog is placed by its owner, and then play goes on to the next seat."""
        if not owners:
            return self.but(task="draw", turn=self.turns % self.game.players, waiting=(), **changes)
        seat = owners[0]
        party = self.but(task="place", turn=seat, waiting=owners, **changes)
        if party.moves:
            return party
        # With no room on the floor the dog stands beside it, where it counts and never naps.
        return party.hand_out(owners[1:], beside=_with(party.beside, seat, party.beside[seat] + 1))

    def score(self, seat: int) -> int:
        return len(self.floors[seat]) + self.beside[seat] + self.waiting.count(seat)

    def why_over(self) -> str:
        return "pile empty"

    def spelled(self, text: str) -> str:
        """A dog's two squares may be named in either order."""
        named = re.fullmatch(r"(place|send) ([a-z][0-9])[- ]([a-z][0-9])", text)
        return f"{named[1]} {'-'.join(sorted(named.groups()[1:]))}" if named else text

    def refusal(self, text: str) -> str:
        kind = text.partition(" ")[0]
        if kind not in ("draw", "place", "give", "ask", "keep", "send", "wake"):
            return ""
        if self.task == "place":
            if kind == "place":
                return _("A dog needs two free squares, side by side on your floor.")
            return _("Place your new dog first.")
        if self.task == "give":
            return _("The second dog goes to a player with the fewest dogs.")
        if self.task == "send":
            return _("You have been asked for a dog. Choose one of yours to send.")
        kinds = [card.kind for card in self.kept[self.turn]]
        if kind == "ask":
            if CHOW_CHOW not in kinds:
                return _("You need a Chow-Chow card to ask for a dog.")
            if re.fullmatch("ask player [0-9]+", text):
                return _("You can only ask another player who has a dog.")
        elif self.task == "ask":
            return _("Choose a player to ask for a dog, or keep the card.")
        elif kind == "wake":
            return _("To wake dogs, you need a Nap Shack card and a dog in the shack.")
        elif kind != "draw":
            return _("Start your turn by drawing a card.")
        return ""

    def seen_by(self, seat: int | None) -> "PartyView":
        return PartyView.of(self, seat, **{name: getattr(self, name) for name in _PUBLIC})


_PUBLIC = (
    "task",
    "turns",
    "floors",
    "beside",
    "waiting",
    "kept",
    "pile",
    "shack",
    "card",
    "discards",
)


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
        turn = self.turns % self.game.players if self.player is None else self.player
        public = {name: getattr(self, name) for name in _PUBLIC}
        return Party(game=self.game, turn=turn, cards=cards, chance=chance, **public)
