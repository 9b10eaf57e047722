"""Games with secrets, as pupils would write them. The first is taken from the manual."""

import re

import gamescore as gs
from gamescore.places import PACKAGE

_MANUAL = (PACKAGE.parent / "docs" / "python.md").read_text("utf-8")
(TRICKS,) = re.findall(r"(?s)```python\n(class Tricks.*?)```", _MANUAL)
exec(TRICKS)
Tricks = globals()["Tricks"]


class Guess(gs.Game):
    """Find the number in a few guesses, told "higher" or "lower" after each."""

    players = 1
    top: int = 20
    tries: int = 5

    def setup(self, chance):
        return Clues(game=self, number=chance.roll(self.top)[0])


class Clues(gs.State):
    number: gs.Hidden[int]
    clues: tuple = ()

    def legal_moves(self):
        done = self.score(0) or len(self.clues) == self.game.tries
        return [] if done else range(1, self.game.top + 1)

    def after(self, guess):
        clue = "yes" if guess == self.number else "higher" if guess < self.number else "lower"
        return self.but(clues=(*self.clues, (guess, clue)))

    def score(self, seat):
        return sum(clue == "yes" for _, clue in self.clues)

    def who_won(self):
        return [0] * self.score(0)


class Think(gs.Game):
    """One thinks of a number, and the other narrows it down."""

    def setup(self, chance):
        return Thought(game=self)


class Thought(gs.State):
    number: gs.Hidden[int] = None
    low: int = 1
    high: int = 30
    guesses: int = 0

    def legal_moves(self):
        if self.number is None:
            return [f"think of {number}" for number in range(1, 31)]
        return range(self.low, self.high + 1)

    def after(self, move):
        if self.number is None:
            return self.but(number=int(move.split()[-1]), turn=1)
        low = move + 1 if move <= self.number else self.low
        high = move - 1 if move >= self.number else self.high
        return self.but(low=low, high=high, guesses=self.guesses + 1)

    def score(self, seat):
        return [self.guesses, 5][seat]


class Bids(gs.Game):
    """Three players each lay a card face down, and the highest takes a point."""

    players = 3

    def setup(self, chance):
        cards, _ = chance.shuffle(rank + suit for rank in "234" for suit in "♠♥♦♣")
        return Bidding(game=self, hands=tuple(frozenset(cards[at::4]) for at in range(3)))


class Bidding(gs.State):
    hands: "gs.Private[tuple]"
    laid: gs.Private[tuple] = (None, None, None)
    shown: tuple = ()

    def legal_moves(self):
        return self.hands[self.turn]

    def after(self, card):
        hands = tuple(hand - {card} for hand in self.hands)
        laid = (*self.laid[: self.turn], card, *self.laid[self.turn + 1 :])
        if self.turn < 2:
            return self.but(hands=hands, laid=laid, turn=self.turn + 1)
        return self.but(hands=hands, laid=(None,) * 3, shown=(*self.shown, laid), turn=0)

    def score(self, seat):
        return sum(cards[seat] == max(cards) for cards in self.shown)


SECRET_GAMES = [Tricks(), Guess(), Think(), Bids()]
