"""Looking ahead at Morris: an alpha-beta search.

It passes bare sets of points around, which is many times quicker than making states. A set is one
whole number with a bit for each point. A test checks that it agrees with rules.py on every turn.
Depth is counted in turns, and a mill with its capture is one turn.
"""

from collections.abc import Iterable
from functools import lru_cache
from random import Random

from gamescore.games.morris.points import LINES, NEIGHBOURS, POINTS, CounterMove
from gamescore.games.morris.rules import FLY_WITH, SLIDES_TO_DRAW, TOO_FEW, Position

WIN = 100_000
COUNTER = 100  # the worth of one counter, beside which the rules of thumb are set
ROOM, OPEN_MILL, THREAT = 12, 20, 60
DEEPEST = 20

_BIT = {point: 1 << number for number, point in enumerate(POINTS)}


def bits(points: Iterable[str]) -> int:
    return sum(map(_BIT.__getitem__, points))


EVERYWHERE, MILLS = bits(POINTS), tuple(map(bits, LINES))
_NEAR = {_BIT[point]: bits(near) for point, near in NEIGHBOURS.items()}

# The counters of the seat that has just played and of the other, after one turn.
Turn = tuple[int, int]


@lru_cache(maxsize=1 << 15)
def _each(points: int) -> tuple[int, ...]:
    """The points one by one, those with most neighbours first, as they are most often best."""
    if not points:
        return ()
    lowest = points & -points
    rest = _each(points ^ lowest)
    return (lowest, *rest) if _NEAR[lowest].bit_count() > 3 else (*rest, lowest)


@lru_cache(maxsize=1 << 15)
def _shape(counters: int) -> tuple[int, int, int]:
    """For one colour: the points that finish a line, the points next to it, and its captives."""
    gaps = near = safe = 0
    for line in MILLS:
        missing = line & ~counters
        if missing.bit_count() == 1:
            gaps |= missing
        elif not missing:
            safe |= line
    for point in _each(counters):
        near |= _NEAR[point]
    return gaps, near, counters ^ safe or counters


def turns(mine: int, theirs: int, to_place: int, flying: bool) -> list[Turn]:
    """Every way to take a turn, captures first."""
    free = EVERYWHERE ^ mine ^ theirs
    gaps = _shape(mine)[0] & free
    flies = flying and mine.bit_count() == FLY_WITH
    captures: list[Turn] = []
    others: list[Turn] = []
    for start in (0,) if to_place else _each(mine):
        rest = mine ^ start
        for point in _each(free if to_place or flies else free & _NEAR[start]):
            if point & gaps and point & _shape(rest)[0]:
                captures += [(rest | point, theirs ^ lost) for lost in _each(_shape(theirs)[2])]
            else:
                others.append((rest | point, theirs))
    return captures + others


def _rules_of_thumb(mine: int, theirs: int, to_place: int, flying: bool) -> int:
    """Room to move is good, and so is a mill that is one move from closing."""
    free = EVERYWHERE ^ mine ^ theirs
    my_gaps, my_room, _ = _shape(mine)
    their_gaps, their_room, _ = _shape(theirs)
    my_gaps &= free
    their_gaps &= free
    worth = ROOM * ((my_room & free).bit_count() - (their_room & free).bit_count())
    if my_gaps and (to_place or _can_close(mine, my_gaps, flying)):
        worth += THREAT
    if their_gaps and (to_place > 1 or _can_close(theirs, their_gaps, flying)):
        worth -= OPEN_MILL * their_gaps.bit_count()
    return worth


def _can_close(counters: int, gaps: int, flying: bool) -> bool:
    if flying and counters.bit_count() == FLY_WITH:
        return True
    for gap in _each(gaps):
        for start in _each(_NEAR[gap] & counters):
            if gap & _shape(counters ^ start)[0]:
                return True
    return False


def _sets(position: Position) -> tuple[int, int]:
    """The counters of the seat to move, and of the other."""
    return bits(position.counters(position.turn)), bits(position.counters(1 - position.turn))


class _OutOfPositions(Exception):
    pass


class Search:
    """The thinking behind one move. A plain search only counts counters where it stops."""

    def __init__(self, position: Position, rng: Random, *, plain: bool) -> None:
        self.position, self.plain, self.flying = position, plain, position.game.flying
        self.looked_at = 0
        self.most = float("inf")
        self.best_turns: dict[Turn, Turn] = {}  # tried first when a position comes up again
        # Of moves that look equally good the first is kept, so shuffling chooses fairly.
        self.moves: list[CounterMove] = sorted(position.moves, key=lambda _: rng.random())
        self.sets = _sets(position)

    def to_depth(self, depth: int) -> CounterMove:
        """The best move that shows itself in this many turns."""
        self._rank(depth)
        return self.moves[0]

    def within(self, positions: int) -> CounterMove:
        """Look one turn further each time, until the end is in sight or the positions run out."""
        self.most = positions
        try:
            for depth in range(1, DEEPEST):
                if abs(self._rank(depth)) >= WIN:
                    break
        except _OutOfPositions:
            pass
        return self.moves[0]

    def _rank(self, depth: int) -> int:
        """Bring the best move to the front, and return its worth."""
        best = -2 * WIN
        for move in tuple(self.moves):
            if type(self.position) is Position:
                worth = self._quickly(move, depth, best)
            else:
                worth = self._by_the_rules(self.position.after(move), depth, best, 2 * WIN)
            if worth > best:
                best = worth
                self.moves.remove(move)
                self.moves.insert(0, move)
        return best

    def _quickly(self, move: CounterMove, depth: int, best: int) -> int:
        """The worth of a move, with its best capture, if that is more than `best`."""
        position, (mine, theirs), point = self.position, self.sets, _BIT[move.point]
        left, losses = position.to_place, [point]
        if not position.capturing:
            rest = mine ^ _BIT[move.start] if move.start else mine
            losses = sorted(_each(_shape(theirs)[2])) if point & _shape(rest)[0] else [0]
            mine, left = rest | point, left and left - 1
        for lost in losses:
            quiet = 0 if lost or position.to_place else position.quiet + 1
            worth = self.worth(theirs ^ lost, mine, left, quiet, depth - 1, -2 * WIN, -best)
            best = max(best, -worth)
        return best

    def _by_the_rules(self, position: Position, depth: int, low: int, high: int) -> int:
        """The same for changed rules, which must be asked at every step."""
        seat, depth = self.position.turn, depth - (not position.capturing)
        if position.over:
            return (WIN + depth) * ((seat in position.winners) - (1 - seat in position.winners))
        mine = position.turn == seat
        if not depth:
            thumb = _rules_of_thumb(*_sets(position), position.to_place, self.flying)
            lead = COUNTER * (position.score(seat) - position.score(1 - seat))
            return lead if self.plain else lead + thumb if mine else lead - thumb
        for move in position.moves:
            worth = self._by_the_rules(position.after(move), depth, low, high)
            low, high = (max(low, worth), high) if mine else (low, min(high, worth))
            if low >= high:
                break
        return low if mine else high

    def worth(
        self, mine: int, theirs: int, to_place: int, slides: int, depth: int, low: int, high: int
    ) -> int:
        """How good this is for the seat to move. Only answers between low and high are exact."""
        self.looked_at += 1
        count = mine.bit_count()
        if not to_place:
            free = EVERYWHERE ^ mine ^ theirs
            flies = self.flying and count == FLY_WITH
            if count <= TOO_FEW or not (flies or _shape(mine)[1] & free):
                return -WIN - depth  # the sooner, the worse
            if slides >= SLIDES_TO_DRAW:
                return 0
        if not depth:
            lead = COUNTER * (count + to_place % 2 - theirs.bit_count())
            if self.plain:
                return lead
            return lead + _rules_of_thumb(mine, theirs, to_place, self.flying)
        if self.looked_at > self.most:
            raise _OutOfPositions
        choices = turns(mine, theirs, to_place, self.flying)
        known = self.best_turns.get((mine, theirs))
        if known in choices:
            choices.remove(known)
            choices.insert(0, known)
        left = to_place and to_place - 1
        for turn in choices:
            moved, other = turn
            quiet = 0 if to_place or other != theirs else slides + 1
            worth = -self.worth(other, moved, left, quiet, depth - 1, -high, -low)
            if worth > low:
                low = worth
                self.best_turns[mine, theirs] = turn
                if low >= high:  # the other seat would never let it come to this
                    break
        return low
