"""What a seat sees in dominoes, and deals of the other tiles that agree with it.

The opening shows that no better tile was dealt. A sulk shows that a hand lacks both ends. A game
that goes on shows that some hand fits. We count the deals that obey all three, and give each
tile to a hand in proportion to the deals that remain: so each is as likely as any other.
"""

from random import Random
from typing import Any, Self

from gamescore.engine import View, remembered
from gamescore.games.dominoes.rules import OPENING_ORDER, Dominoes, Ends, Line, ends_after, opener
from gamescore.games.dominoes.tiles import Hand, Tile, TileMove

Room = tuple[int, ...]  # tiles still to give to each seat, and last to the undealt pile
Stage = tuple[Room, bool]  # and whether no hand fits yet


class LineView(View[Line]):
    game: Dominoes
    hand: Hand
    counts: tuple[int, ...]  # how many tiles each seat holds
    ends: Ends | None
    history: tuple[TileMove, ...]
    opener: int
    shown: tuple[Hand, ...] | None  # every hand, turned over at the end to count the pips

    @classmethod
    def of(cls, state: Line, seat: int | None, **more: Any) -> Self:
        hand, counts = () if seat is None else state.hands[seat], tuple(map(len, state.hands))
        first = (state.turn - len(state.history)) % len(counts)
        shown = state.hands if state.over else None
        return super().of(state, seat, hand=hand, counts=counts, opener=first, shown=shown, **more)

    def seat_at(self, number: int) -> int:
        """Whose turn a move is, counting moves from 0."""
        return (self.opener + number) % self.game.players

    @remembered
    def _played(self) -> list[tuple[int, TileMove, Ends | None]]:
        """Each move so far, with its seat and the ends that it met."""
        played: list[tuple[int, TileMove, Ends | None]] = []
        ends = None
        for number, move in enumerate(self.history):
            played.append((self.seat_at(number), move, ends))
            ends = ends_after(ends, move) if move.tile else ends
        return played

    @remembered
    def _unseen(self) -> "Unseen":
        return Unseen(self)

    def _imagined(self, rng: Random) -> Line:
        while True:
            hands = self.shown or self._unseen.deal(rng)
            # Before the first tile is down, all that is known is who will lay it.
            if self.history or not self._usual or opener(hands) == self.opener:
                return self._with(hands=hands)

    @remembered
    def _usual(self) -> bool:
        """Under changed rules, an opening or a sulk may prove nothing."""
        return self._kind is Line and self.game._registered


class Unseen:
    def __init__(self, view: LineView) -> None:
        self.seat, self.hand = view.seat, view.hand
        seen = {*view.hand, *(move.tile for move in view.history)}
        known = (view.history or view.moves) if view._usual else ()
        best = OPENING_ORDER.index(known[0].tile) if known else 0
        self.tiles = [tile for tile in OPENING_ORDER[best:] if tile not in seen]
        room = [0 if seat == view.seat else count for seat, count in enumerate(view.counts)]
        self.lacks: list[set[int]] = [set() for _ in room]  # the numbers that each has sulked at
        for seat, move, met in view._played:
            if met and not move.tile and view._usual:
                self.lacks[seat].update(met)
        ends = view.ends if view._usual else None
        self.fits = {tile for tile in OPENING_ORDER if tile.halves.intersection(ends or ())}
        blocked = bool(ends) and self.fits.isdisjoint(view.hand)
        self.first: Stage = (*room, len(self.tiles) - sum(room)), blocked
        self.choices: dict[Stage, list[tuple[int, int, Stage]]] = {}
        self.deals = self._count(self.first)

    def deal(self, rng: Random) -> tuple[Hand, ...]:
        stage, deal = self.first, rng.randrange(self.deals)
        hands: list[list[Tile]] = [[] for _ in stage[0]]
        for tile in self.tiles:
            for ways, holder, following in self.choices[stage]:
                if deal < ways:
                    hands[holder].append(tile)
                    stage = following
                    break
                deal -= ways
        if self.seat is not None:
            hands[self.seat] = list(self.hand)
        return tuple([tuple(sorted(hand)) for hand in hands[:-1]])

    def _count(self, stage: Stage) -> int:
        """In how many ways a deal can be finished from here."""
        room, blocked = stage
        if not any(room):
            return not blocked
        if stage not in self.choices:
            tile, pile = self.tiles[-sum(room)], len(room) - 1
            choices = self.choices[stage] = []
            for holder, count in enumerate(room):
                if count and (holder == pile or self.lacks[holder].isdisjoint(tile.halves)):
                    less = (*room[:holder], count - 1, *room[holder + 1 :])
                    following = less, blocked and (holder == pile or tile not in self.fits)
                    choices.append((self._count(following), holder, following))
        return sum([choice[0] for choice in self.choices[stage]])
