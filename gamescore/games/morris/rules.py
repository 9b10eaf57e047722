"""Nine Men's Morris: three counters in a line make a mill, and a mill captures a counter."""

import re
from typing import ClassVar, Self

from gamescore.engine import Chance, Game, State, Strategy
from gamescore.games.morris.points import (
    BIT,
    EVERYWHERE,
    LINES_THROUGH,
    MILLS,
    POINTS,
    CounterMove,
    Moves,
    Points,
    captures,
    flights,
    names,
    placings,
    slides,
)
from gamescore.text.messages import _

COUNTERS = 9
TOO_FEW = 2
FLY_WITH = 3
SLIDES_TO_DRAW = 100


def completes_line(point: str, counters: Points) -> bool:
    """Whether these counters fill a line through this point, across or down."""
    across, down = LINES_THROUGH[point]
    return counters & across == across or counters & down == down


def capturable(counters: Points) -> Points:
    """Counters in a mill are safe, unless every counter is in one."""
    safe = 0
    for line in MILLS:
        if counters & line == line:
            safe |= line
    return counters - safe or counters


class Morris(Game):
    """Nine Men's Morris. With `flying`, a player with three counters may move to any free point."""

    title = _("Nine Men's Morris")
    choices: ClassVar = {"flying": (False, True)}
    stored: ClassVar = {"depths": {}, "points": {}}

    flying: bool = False

    def setup(self, chance: Chance) -> "Position":
        return Position(game=self)

    def look_ahead(self, depth: int, *, rules_of_thumb: bool = False) -> Strategy:
        """A strategy that looks `depth` turns ahead, and then counts the counters.

        Depth 1 sees its own turn, depth 2 the reply as well, and depth 0 plays at random.
        With `rules_of_thumb` it also values room to move and open mills, as `strong` does.
        """
        strategy: Strategy = __import__(
            "gamescore.games.morris.strategies", fromlist=["_"]
        ).look_ahead(depth, rules_of_thumb)
        return strategy


class Position(State):
    game: Morris
    own: Points = 0  # where the seat to move has counters; points.py explains the arithmetic
    other: Points = 0
    to_place: int = 2 * COUNTERS  # the counters still in both hands
    capturing: bool = False  # whether the seat to move has just made a mill
    quiet: int = 0  # slides in a row with no capture

    def legal_moves(self) -> Moves:
        """A mill captures. Otherwise place a counter, and when all are placed, slide one."""
        own, other = self.own, self.other
        if self.capturing:
            return captures(capturable(other))
        free = EVERYWHERE - own - other
        if self.to_place:  # nobody is down to two yet: nine placings cannot make seven captures
            return placings(free)
        left = own.bit_count()
        if left <= TOO_FEW or self.quiet >= SLIDES_TO_DRAW:
            return ()
        if left == FLY_WITH and self.game.flying:
            return flights(own, free)
        return slides(own, free)

    def after(self, move: CounterMove) -> Self:
        """The turn passes, unless the move makes a mill."""
        turn = 1 - self.turn
        if self.capturing:  # one counter, even for two mills at once
            left = self.other - move.changes
            return self.but(turn=turn, own=left, other=self.own, capturing=False, quiet=0)
        moved = self.own ^ move.changes  # off one point and onto another
        to_place, quiet = (self.to_place - 1, 0) if self.to_place else (0, self.quiet + 1)
        if completes_line(move.point, moved):
            return self.but(own=moved, to_place=to_place, quiet=quiet, capturing=True)
        return self.but(turn=turn, own=self.other, other=moved, to_place=to_place, quiet=quiet)

    def counters(self, seat: int) -> tuple[str, ...]:
        """The names of the points on which a seat has counters."""
        return names(self.own if seat == self.turn else self.other)

    def in_hand(self, seat: int) -> int:
        """Seat 0 places first, so an odd counter is in the hand of seat 1."""
        return (self.to_place + seat) // 2

    def score(self, seat: int) -> int:
        return (self.own if seat == self.turn else self.other).bit_count() + self.in_hand(seat)

    def why_over(self) -> str:
        if self.own.bit_count() <= TOO_FEW:
            return "two left"
        # Being blocked comes before the draw.
        return "draw" if self.but(quiet=0).moves else "blocked"

    def who_won(self) -> tuple[int, ...]:
        """A player who is down to two counters, or cannot move, has lost."""
        return () if self.why_over() == "draw" else (1 - self.turn,)

    def makes_mill(self, move: CounterMove) -> bool:
        """Whether this move completes a mill."""
        return not self.capturing and completes_line(move.point, self.own ^ move.changes)

    def blocks_mill(self, move: CounterMove) -> bool:
        """Whether this move takes the last point of a line where the other seat has two."""
        return not self.capturing and completes_line(move.point, self.other | BIT[move.point])

    def room_after(self, move: CounterMove) -> int:
        """After this move, how many more slides its maker would have than the other seat."""
        own, other = self.own, self.other
        own, other = (own, other - move.changes) if self.capturing else (own ^ move.changes, other)
        free = EVERYWHERE - own - other
        return len(slides(own, free)) - len(slides(other, free))

    def spelled(self, text: str) -> str:
        return re.sub(r"^x (?=\w\d$)", "x", re.sub(r"^(\w\d) ?(\w\d)$", r"\1-\2", text))

    def refusal(self, text: str) -> str:
        written = re.fullmatch(r"(?:(x)|([a-z][0-9]+)-)?([a-z][0-9]+)", text)
        if not written:
            return ""
        takes, start, point = written.groups()
        mine, theirs = names(self.own), names(self.other)
        for name in (start, point):
            if name and name not in POINTS:
                return _("There is no point {point} on the board.", point=name)
        if self.capturing:
            if takes and point in theirs:
                return _("The counter on {point} is in a mill, so it is safe.", point=point)
            return _(
                "You made a mill. Capture a counter of the other colour, such as {move}.",
                move=str(self.moves[0]),
            )
        if takes:
            return _("You may capture only when you make a mill.")
        if self.to_place and start:
            return _("Place all your counters before you slide one.")
        if self.to_place or start in mine:
            if point in mine + theirs:
                return _("There is already a counter on {point}.", point=point)
            return _(
                "A counter slides along a line to the next point. {point} is not next to {start}.",
                point=point,
                start=start,
            )
        if not start and point in mine and all(m.start != point for m in self.moves):
            return _("The counter on {point} has no free point next to it.", point=point)
        return _(
            "Choose one of your own counters, then a free point, such as {move}.",
            move=str(self.moves[0]),
        )
