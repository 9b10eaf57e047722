"""Looking for a way to finish, with one bit for each hole so that it is quick.

The search always goes on from the most promising position that it has met. Promise depends on
the position alone, so searching again after the first jump of a solution finds the rest of that
same solution, and no later than before. That is what keeps one hint in step with the next.
"""

from functools import cache, lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from gamescore.games.solitaire.colours import last_holes
from gamescore.games.solitaire.holes import Jump
from gamescore.games.solitaire.rules import BOARDS, Position

ROW = 8  # bits: the spare one keeps a jump from going round the edge

# How much a peg is in the way, by its steps across and up from the middle, and how much it helps
# to stand beside another. Found by trial: they change how soon an answer comes, never its truth.
_BURDEN = {(0, 0): 3, (0, 1): 3, (1, 1): 5, (0, 2): 1, (1, 2): 3, (0, 3): 9, (1, 3): 7, (2, 2): 9}
_TOGETHER = 6
_FOR_PEGS = tuple(4 * pegs + pegs * pegs / 32 for pegs in range(38))


class Finding(NamedTuple):
    """If it is neither solved nor impossible, the search ran out of effort."""

    jumps: tuple[Jump, ...]  # the way to the fewest pegs that was found
    solved: bool  # those jumps leave one peg
    impossible: bool  # it is proved that nothing does


class _Bits(NamedTuple):
    of: dict[str, int]
    jumps: dict[int, dict[int, tuple[int, int]]]  # step -> landing -> holes changed, burden added
    named: dict[tuple[int, int], Jump]  # by the holes that it empties, and the one that it fills


def searchable(position: Position) -> bool:
    """Whether the rules and the board are our own, which alone the search and the colours know."""
    return type(position) is Position and position.layout == BOARDS[position.game.board]


def search(position: Position, effort: int) -> Finding:
    """Try the jumps from at most `effort` positions."""
    board = position.game.board
    pegs = sum(map(_bits(board).of.__getitem__, position.pegs))
    return _search(board, pegs, effort, bool(last_holes(position)))


@cache
def _bits(board: str) -> _Bits:
    layout = BOARDS[board]
    bit = {hole: 1 << x + ROW * y for hole, (x, y) in layout.holes.items()}
    burden = dict.fromkeys(layout.holes, 0)  # the triangle is small enough to need no advice
    if board != "triangle":
        for hole, (x, y) in layout.holes.items():
            near, far = sorted((abs(x - 3), abs(y - 3)))
            burden[hole] = _BURDEN[near, far]
    jumps: dict[int, dict[int, tuple[int, int]]] = {}
    named = {}
    for jump in layout.jumps:
        start, over, end = bit[jump.start], bit[jump.over], bit[jump.end]
        added = burden[jump.end] - burden[jump.start] - burden[jump.over]
        step = over.bit_length() - start.bit_length()
        jumps.setdefault(step, {})[end] = (start | over | end, added)
        named[start | over, end] = jump
    return _Bits(bit, jumps, named)


@lru_cache(maxsize=4096)
def _search(board: str, start: int, effort: int, colours_allow: bool) -> Finding:
    bits = _bits(board)
    holes = sum(bits.of.values())
    goal = 1 if colours_allow else 2
    came_from = {start: start}
    waiting = [(0.0, start, 0)]
    best, fewest = start, start.bit_count()
    while waiting and effort and fewest > goal:
        effort -= 1
        _promise, pegs, burden = heappop(waiting)
        empty, left = holes ^ pegs, pegs.bit_count() - 1
        for step, jumps in bits.jumps.items():
            if step > 0:
                landings = (pegs << step & pegs) << step & empty
            else:
                landings = (pegs >> -step & pegs) >> -step & empty
            while landings:
                landing = landings & -landings
                landings ^= landing
                changed, added = jumps[landing]
                after = pegs ^ changed
                if after not in came_from:
                    came_from[after] = pegs
                    pairs = (after & after >> 1).bit_count() + (after & after >> ROW).bit_count()
                    promise = _FOR_PEGS[left] + burden + added - _TOGETHER * pairs
                    heappush(waiting, (promise, after, burden + added))
                    if left < fewest:
                        best, fewest = after, left
    impossible = fewest > 1 and not (colours_allow and waiting)
    way = []
    while (before := came_from[best]) != best:
        way.append(bits.named[before & ~best, best & ~before])
        best = before
    return Finding(tuple(reversed(way)), fewest == 1, impossible)
