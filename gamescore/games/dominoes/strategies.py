"""Ways to play dominoes."""

from collections import defaultdict
from itertools import product
from random import Random
from typing import Any

from gamescore.games.dominoes.guessing import LineView
from gamescore.games.dominoes.rules import Line, ends_after, fitting
from gamescore.games.dominoes.tiles import TILES, Ends, Tile, TileMove
from gamescore.play import search

EFFORT = 9_000  # deals imagined × moves to compare × tiles still held
ENOUGH_TO_CHOOSE = 12  # on fewer deals, the best move would only be the luckiest

Guess = tuple[Line, float]  # an imagined deal, and how likely it is

# The rule for fitting, worked out once: for any two ends, the ends that each tile can lead to.
LEADS: dict[Ends, dict[Tile, list[tuple[Tile, Ends]]]] = defaultdict(dict)
for _ends in product(range(7), range(7)):
    for _move in fitting(TILES, _ends):
        LEADS[_ends].setdefault(_move.tile, []).append((_move.tile, ends_after(_ends, _move)))


def heaviest(view: LineView, rng: Random) -> TileMove:
    """Gets rid of the most pips, in case the game is blocked."""
    move: TileMove = max(view.moves, key=lambda move: move.tile.pips)
    return move


def strong(view: LineView, rng: Random) -> Any:
    """Imagines the hidden hands many times, plays each move out on them, and takes the best."""
    if not view._usual:  # its short cuts know only the usual rules
        return search.strong(view, rng)
    moves = _distinct(view.imagine(rng))
    if len(moves) == 1:
        return moves[0]
    deals = [view.imagine(rng) for _ in range(EFFORT // (len(moves) * sum(view.counts)))]
    guesses = [(deal, _likelihood(view, deal)) for deal in deals]
    return max(moves, key=lambda move: _wins(_after(guesses, move), deals[0].turn, rng))


def _distinct(state: Line) -> list[TileMove]:
    """Where both ends are equal, left and right come to the same thing."""
    if state.ends and state.ends[0] == state.ends[1]:
        return [move for move in state.moves if move.side != "left"]
    return list(state.moves)


def _likelihood(view: LineView, deal: Line) -> float:
    """A tile is likelier to have been played from a hand that had few other moves."""
    hands, ends, choices = [list(hand) for hand in deal.hands], None, 1
    played = [(view.seat_at(n), move) for n, move in enumerate(view.history) if move.tile]
    for seat, move in played:
        hands[seat].append(move.tile)
    for seat, move in played:
        if ends and seat != view.seat:
            choices *= len(fitting(tuple(hands[seat]), ends))
        hands[seat].remove(move.tile)
        ends = ends_after(ends, move)
    return 1 / choices


def _after(guesses: list[Guess], move: TileMove) -> list[Guess]:
    return [(state.after(move), weight) for state, weight in guesses]


def _wins(guesses: list[Guess], seat: int, rng: Random) -> float:
    """How much of these deals the seat wins. They look alike to it, so it plays them alike."""
    if len(guesses) < ENOUGH_TO_CHOOSE:
        return sum(weight * _played_out(state, seat, rng) for state, weight in guesses)
    wins, ours, replies = 0.0, [], defaultdict(list)
    for state, weight in guesses:
        if state.over:
            wins += weight * _played_out(state, seat, rng)
        elif state.turn == seat:
            ours.append((state, weight))
        else:
            reply = rng.choice(state.moves)
            replies[reply].append((state.after(reply), weight))
    if ours:
        wins += max(_wins(_after(ours, move), seat, rng) for move in _distinct(ours[0][0]))
    return wins + sum(_wins(alike, seat, rng) for alike in replies.values())


def _played_out(state: Line, seat: int, rng: Random) -> float:
    """The seat's share of the win after random moves. Lists are quicker than a state a move."""
    hands, turn, leads = list(map(list, state.hands)), state.turn, LEADS[state.ends or (0, 0)]
    while hands[turn - 1]:
        moves: list[tuple[Tile, Ends]] = []
        for tile in hands[turn]:
            if tile in leads:
                moves += leads[tile]
        if not moves and all(map(leads.keys().isdisjoint, hands)):
            pips = [sum([tile.pips for tile in hand]) for hand in hands]
            return (pips[seat] == min(pips)) / pips.count(min(pips))
        luck = rng.random()
        if moves:
            tile, ends = moves[int(luck * len(moves))]
            hands[turn].remove(tile)
            leads = LEADS[ends]
        turn = (turn + 1) % len(hands)
    return not hands[seat]


STRATEGIES = {"heaviest": heaviest, "strong": strong}
