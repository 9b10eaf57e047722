"""Dominoes: lay your tiles in one line, with touching ends equal, and be the first with none."""

from collections.abc import Iterable
from typing import ClassVar, Self

from gamescore.engine import Chance, Game, Private, State
from gamescore.games.dominoes.tiles import LEFT, OPEN, PASS, RIGHT, TILES, Hand, Tile, TileMove
from gamescore.text.messages import _

Ends = tuple[int, int]  # the numbers at the left and right of the line
HAND_SIZE = {2: 7, 3: 6, 4: 6}  # by number of players


def deal(players: int, chance: Chance) -> tuple[Hand, ...]:
    """Shuffle the 28 tiles, and give each player a hand. The rest stay out of the game."""
    tiles, chance = chance.shuffle(TILES)
    size = HAND_SIZE[players]
    return tuple([tuple(sorted(tiles[size * seat : size * (seat + 1)])) for seat in range(players)])


def strength(tile: Tile) -> tuple[bool, int, int]:
    """The double six opens, or else the highest double. With none: most pips, then higher end."""
    return tile.double, tile.pips, tile.high  # Python compares these from left to right


OPENING_ORDER = sorted(TILES, key=strength, reverse=True)


def opener(hands: tuple[Hand, ...]) -> int:
    """Whoever holds the strongest tile begins."""
    for tile in OPENING_ORDER:
        for seat, hand in enumerate(hands):
            if tile in hand:
                return seat
    raise ValueError("Nobody has a tile.")


def fitting(hand: Hand, ends: Ends) -> list[TileMove]:
    """A tile is added to an end of the line, and touching numbers must match."""
    left, right = ends
    moves = []
    for tile in hand:
        if left in tile.halves:
            moves.append(LEFT[tile])
        if right in tile.halves:
            moves.append(RIGHT[tile])
    return moves


def ends_after(ends: Ends | None, move: TileMove) -> Ends:
    """The tile's other half is the new end. A double lies across, so the number stays the same."""
    tile = move.tile
    if ends is None:  # the opening tile has its higher end on the left
        return tile.high, tile.low
    left, right = ends
    if move.side == "left":
        return tile.pips - left, right  # all its pips, less the half that touches
    return left, tile.pips - right


class Dominoes(Game):
    """Block dominoes with 28 tiles. Those that are not dealt stay out of the game."""

    title = _("Dominoes")
    choices: ClassVar = {"players": range(2, 5)}

    players: int = 2

    def setup(self, chance: Chance) -> "Line":
        hands = deal(self.players, chance)
        return Line(game=self, turn=opener(hands), hands=hands, ends=None, history=())


class Line(State):
    game: Dominoes
    hands: Private[tuple[Hand, ...]]  # each player sees only their own
    ends: Ends | None  # None until the opening tile is down
    history: tuple[TileMove, ...]  # every move so far, passes too

    def legal_moves(self) -> Iterable[TileMove]:
        """If you can play, you must. With no moves at all, the game is over."""
        if self.ends is None:
            return [OPEN[max(self.hands[self.turn], key=strength)]]
        if () in self.hands:  # someone has no tiles left
            return []
        moves = fitting(self.hands[self.turn], self.ends)
        if not moves:
            return self.sulk(self.ends)
        return moves

    def sulk(self, ends: Ends) -> list[TileMove]:
        """If no tile of yours fits, you miss your turn. If nobody's does, the game is blocked."""
        for hand in self.hands:
            if fitting(hand, ends):
                return [PASS]
        return []

    def after(self, move: TileMove) -> Self:
        """The tile goes from the hand to the line, and it is the next seat's turn."""
        turn, history = (self.turn + 1) % len(self.hands), (*self.history, move)
        if move.tile is None:  # a sulk
            return self.but(turn=turn, history=history)
        hands, hand = [*self.hands], [*self.hands[self.turn]]
        hand.remove(move.tile)
        hands[self.turn] = tuple(hand)
        ends = ends_after(self.ends, move)
        return self.but(turn=turn, history=history, hands=tuple(hands), ends=ends)

    def who_won(self) -> Iterable[int]:
        """The first with no tiles wins, even against 0-0. Otherwise, all with the fewest pips."""
        if () in self.hands:
            return [self.hands.index(())]
        scores = self.scores
        return [seat for seat, pips in enumerate(scores) if pips == min(scores)]

    def score(self, seat: int) -> int:
        return sum([tile.pips for tile in self.hands[seat]])

    def why_over(self) -> str:
        return "out" if () in self.hands else "blocked"
