"""Dominoes: lay your tiles in one line, with touching ends equal, and be the first with none."""

import re
from collections.abc import Iterable
from random import Random
from typing import TYPE_CHECKING, ClassVar, Self

from gamescore.engine import Chance, Game, Move, Private, State, View, remembered
from gamescore.text.messages import _

if TYPE_CHECKING:
    from gamescore.games.dominoes.unseen import Unseen

NUMBERS = range(7)
HAND_SIZE = {2: 7, 3: 6, 4: 6}  # by number of players


class Tile(Move):
    """Like a move, a tile is its own notation: `"6-6" in view.hand`."""

    high: int
    low: int
    pips: int
    double: bool


class TileMove(Move):
    tile: Tile  # None in a pass
    side: str | None  # "left" or "right"; None in the opening and in a pass


Hand = tuple[Tile, ...]
Ends = tuple[int, int]  # left, right

TILES = tuple(
    Tile(f"{high}-{low}", high=high, low=low, pips=high + low, double=high == low)
    for high in NUMBERS
    for low in range(high + 1)
)
# The highest double opens; with no double, the tile with most pips, then the higher end.
OPENING_ORDER = sorted(TILES, key=lambda tile: (tile.double, tile.pips, tile.high), reverse=True)

PASS = TileMove("pass", tile=None, side=None)
OPEN = {tile: TileMove(tile, tile=tile, side=None) for tile in TILES}
LEFT = {tile: TileMove(f"{tile} left", tile=tile, side="left") for tile in TILES}
RIGHT = {tile: TileMove(f"{tile} right", tile=tile, side="right") for tile in TILES}
SHOWING = [[tile for tile in TILES if number in (tile.high, tile.low)] for number in NUMBERS]


def fitting(left: int, right: int) -> dict[Tile, tuple[TileMove, ...]]:
    """Touching ends must be equal. A tile that fits both ends gives two moves."""
    moves: dict[Tile, tuple[TileMove, ...]] = {tile: (LEFT[tile],) for tile in SHOWING[left]}
    for tile in SHOWING[right]:
        moves[tile] = (*moves.get(tile, ()), RIGHT[tile])
    return moves


FITS = {(left, right): fitting(left, right) for left in NUMBERS for right in NUMBERS}


def ends_after(ends: Ends | None, move: TileMove) -> Ends:
    """A tile's other half is the new end. The opening tile has its higher end on the left."""
    tile = move.tile
    if ends is None:
        return tile.high, tile.low
    left, right = ends
    return (tile.pips - left, right) if move.side == "left" else (left, tile.pips - right)


class Dominoes(Game):
    """Block dominoes with 28 tiles. Those that are not dealt stay out of the game."""

    title = _("Dominoes")
    choices: ClassVar = {"players": range(2, 5)}

    players: int = 2

    def setup(self, chance: Chance) -> "Line":
        tiles, chance = chance.shuffle(TILES)
        size = HAND_SIZE[self.players]
        dealt = tiles[: size * self.players]
        hands = []
        for first in range(0, len(dealt), size):
            hands.append(tuple(sorted(dealt[first : first + size])))
        opener = dealt.index(opening_tile(dealt)) // size
        return Line(game=self, turn=opener, hands=tuple(hands), ends=None, history=())


def opening_tile(tiles: Hand) -> Tile:
    for tile in OPENING_ORDER:
        if tile in tiles:
            break
    return tile


class Line(State):
    game: Dominoes
    hands: Private[tuple[Hand, ...]]
    ends: Ends | None  # None until the opening tile is down
    history: tuple[TileMove, ...]  # every move so far, passes too

    def legal_moves(self) -> Iterable[TileMove]:
        """Whoever can play must, and otherwise sulks. The game is blocked when no hand fits."""
        hands = self.hands
        if self.ends is None:
            return (OPEN[opening_tile(hands[self.turn])],)
        if not hands[self.turn - 1]:  # the last player has just gone out
            return ()
        fits = FITS[self.ends]
        moves: tuple[TileMove, ...] = ()
        for tile in hands[self.turn]:
            if tile in fits:
                moves += fits[tile]
        if moves:
            return moves
        for hand in hands:
            if not fits.keys().isdisjoint(hand):
                return (PASS,)
        return ()

    def after(self, move: TileMove) -> Self:
        seat, tile = self.turn, move.tile
        turn = (seat + 1) % len(self.hands)
        history = self.history + (move,)  # noqa: RUF005 (adding is quicker)
        if tile is None:
            return self.but(turn=turn, history=history)
        hands, hand = [*self.hands], [*self.hands[seat]]
        hand.remove(tile)
        hands[seat] = tuple(hand)
        ends = ends_after(self.ends, move)
        return self.but(turn=turn, hands=tuple(hands), ends=ends, history=history)

    def score(self, seat: int) -> int:
        return sum([tile.pips for tile in self.hands[seat]])

    def who_won(self) -> Iterable[int]:
        """Going out beats even a hand of 0-0. In a blocked game, the lowest sums win."""
        if () in self.hands:
            return [self.hands.index(())]
        scores = self.scores
        lowest = min(scores)
        return [seat for seat, pips in enumerate(scores) if pips == lowest]

    def why_over(self) -> str:
        return "out" if () in self.hands else "blocked"

    def spelled(self, text: str) -> str:
        """3-6 is the same tile as 6-3."""
        written = re.fullmatch(r"([0-6])-([0-6])( left| right|)", text)
        if not written:
            return text
        return "-".join(sorted(written.group(1, 2), reverse=True)) + written[3]

    def refusal(self, text: str) -> str:
        written = re.fullmatch(r"([0-9]+-[0-9]+)(?: (left|right))?", text)
        if text != "pass" and not written:
            return ""
        if self.ends is None:
            return _(
                "The highest double opens, or else the tile with most pips. Play {tile}.",
                tile=self.moves[0],
            )
        if not written:
            return _("A tile fits, so it must be played.")
        (tile, side), (left, right) = written.groups(), self.ends
        if tile not in self.hands[self.turn]:
            return _("There is no {tile} in this hand.", tile=tile)
        if tile not in FITS[self.ends]:
            return _(
                "{tile} does not match either end ({left} and {right}).",
                tile=tile,
                left=left,
                right=right,
            )
        if side:
            end = left if side == "left" else right
            return _("{tile} does not match that end ({end}). Try the other.", tile=tile, end=end)
        return _("Say which end: {moves}.", moves=", ".join(FITS[self.ends][Tile(tile)]))

    def seen_by(self, seat: int | None) -> "LineView":
        return LineView.of(
            self,
            seat,
            hand=() if seat is None else self.hands[seat],
            counts=tuple(map(len, self.hands)),
            ends=self.ends,
            history=self.history,
            opener=(self.turn - len(self.history)) % len(self.hands),
            shown=None if self.moves else self.hands,
        )


class LineView(View[Line]):
    game: Dominoes
    hand: Hand
    counts: tuple[int, ...]  # how many tiles each seat holds
    ends: Ends | None
    history: tuple[TileMove, ...]
    opener: int
    shown: tuple[Hand, ...] | None  # every hand, turned over at the end to count the pips

    def seat_at(self, number: int) -> int:
        """Whose turn a move is, counting moves from 0."""
        return (self.opener + number) % self.game.players

    @remembered
    def _unseen(self) -> "Unseen":
        from gamescore.games.dominoes.unseen import Unseen

        return Unseen(self)

    def _imagined(self, rng: Random) -> Line:
        return Line(
            game=self.game,
            turn=self.seat_at(len(self.history)),
            hands=self.shown or self._unseen.deal(rng),
            ends=self.ends,
            history=self.history,
        )
