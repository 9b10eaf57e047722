"""Ways to play dominoes. In `strong`'s search a hand is a number, with one bit for each tile."""

from collections import defaultdict
from functools import lru_cache
from itertools import product
from random import Random
from typing import Any

from gamescore.games.dominoes.guessing import LineView
from gamescore.games.dominoes.rules import Ends, ends_after, fitting
from gamescore.games.dominoes.tiles import PASS, TILES, TileMove
from gamescore.play import search

EFFORT = 9_000  # deals imagined × moves to compare × tiles still held
ENOUGH_TO_CHOOSE = 12  # on fewer deals, the best move would only be the luckiest

BIT = {tile: 1 << place for place, tile in enumerate(TILES)}
FITS = {
    ends: sum({BIT[move.tile] for move in fitting(TILES, ends)})
    for ends in product(range(7), range(7))
}

Lay = tuple[TileMove, int, Ends]  # a move, its tile's bit, and the ends that it leaves
Guess = tuple[list[int], float]  # imagined hands, and how likely they are


def heaviest(view: LineView, rng: Random) -> TileMove:
    """Gets rid of the most pips, in case the game is blocked."""
    move: TileMove = max(view.moves, key=lambda move: move.tile.pips)
    return move


def strong(view: LineView, rng: Random) -> Any:
    """Imagines the hidden hands many times, plays each move out on them, and takes the best."""
    if not view._usual or view.ends is None:  # its short cuts know only the usual rules
        return search.strong(view, rng) if view.moves[1:] else view.moves[0]
    seat = view.player or 0
    lays = _distinct(_guess(view, rng)[0], view.ends, seat)
    if len(lays) == 1:
        return lays[0][0]
    guesses = [_guess(view, rng) for _ in range(EFFORT // (len(lays) * sum(view.counts)))]
    return max(lays, key=lambda lay: _wins(guesses, seat, lay, seat, rng))[0]


def _guess(view: LineView, rng: Random) -> Guess:
    """A tile is likelier to have been played from a hand that had few other moves."""
    hands = [sum(map(BIT.__getitem__, hand)) for hand in view._unseen.deal(rng)]
    earlier, choices = hands.copy(), 1
    for seat, move, ends in reversed(view._played):
        if move.tile and ends and seat != view.seat:
            earlier[seat] += BIT[move.tile]
            choices *= len(_fitting(earlier[seat] & FITS[ends], ends))
    return hands, 1 / choices


@lru_cache(maxsize=30_000)
def _fitting(hand: int, ends: Ends) -> list[Lay]:
    moves = fitting(tuple([tile for tile, bit in BIT.items() if bit & hand]), ends)
    return [(move, BIT[move.tile], ends_after(ends, move)) for move in moves]


@lru_cache(maxsize=30_000)
def _pips(hand: int) -> int:
    return hand and TILES[(hand & -hand).bit_length() - 1].pips + _pips(hand & (hand - 1))


def _lays(hands: list[int], ends: Ends, turn: int) -> list[Lay]:
    if not hands[turn - 1]:
        return []
    if fit := hands[turn] & FITS[ends]:
        return _fitting(fit, ends)
    return [(PASS, 0, ends)] if sum(hands) & FITS[ends] else []


def _distinct(hands: list[int], ends: Ends, turn: int) -> list[Lay]:
    """Where both ends are equal, left and right come to the same thing."""
    return [lay for lay in _lays(hands, ends, turn) if ends[0] != ends[1] or lay[0].side != "left"]


def _wins(guesses: list[Guess], mover: int, lay: Lay, seat: int, rng: Random) -> float:
    """How much of these deals the seat wins after a move. It plays alike those that look alike."""
    if len(guesses) < ENOUGH_TO_CHOOSE:
        return sum(weight * _played_out(hands, mover, lay, seat, rng) for hands, weight in guesses)
    (_, bit, ends), turn = lay, (mover + 1) % len(guesses[0][0])
    wins, ours, replies = 0.0, [], defaultdict(list)
    for before, weight in guesses:
        hands = before.copy()
        hands[mover] -= bit
        if not (lays := _lays(hands, ends, turn)):
            wins += weight * _played_out(before, mover, lay, seat, rng)
        elif turn == seat:
            ours.append((hands, weight))
        else:
            replies[rng.choice(lays)].append((hands, weight))
    if ours:
        wins += max(_wins(ours, turn, own, seat, rng) for own in _distinct(ours[0][0], ends, turn))
    return wins + sum(_wins(alike, turn, reply, seat, rng) for reply, alike in replies.items())


def _played_out(hands: list[int], turn: int, lay: Lay, seat: int, rng: Random) -> float:
    """The seat's share of the win after one move, and then random ones."""
    hands = hands.copy()
    while True:
        hands[turn] -= lay[1]
        turn = (turn + 1) % len(hands)
        if not (lays := _lays(hands, lay[2], turn)):
            pips = [_pips(hand) if hand else -1 for hand in hands]  # going out beats 0-0
            return (pips[seat] == min(pips)) / pips.count(min(pips))
        lay = lays[int(rng.random() * len(lays))]


STRATEGIES = {"heaviest": heaviest, "strong": strong}
