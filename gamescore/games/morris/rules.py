"""Nine Men's Morris: make lines of three, and capture until the other player has only two."""

from typing import ClassVar, Self

from gamescore.engine import Chance, Game, State, Strategy
from gamescore.engine.parts import parts_of
from gamescore.games.morris import points
from gamescore.games.morris.points import NUMBER, POINTS, CounterMove
from gamescore.text.messages import _

COUNTERS = 9
TOO_FEW = 2
SLIDES_TO_DRAW = 100
FLY_WITH = 3
FREE = -1
Board = tuple[int, ...]  # for each point, by its number: the seat whose counter is there, or FREE


def placings(board: Board) -> list[CounterMove]:
    """Each player has nine counters. Take turns to place one on a free point."""
    return [move for point, move in points.PLACINGS if board[point] == FREE]


def slides(board: Board, seat: int, paths: points.Paths = points.NEXT_DOOR) -> list[CounterMove]:
    """When all are placed, slide one along a line to the next free point, even out of a mill."""
    moves = []
    for start, ends in paths:
        if board[start] == seat:
            for end, move in ends:
                if board[end] == FREE:
                    moves.append(move)
    return moves


def in_mill(board: Board, point: str) -> bool:
    """Three of your counters on one line make a mill. Each point is on two lines."""
    (a, b, c), (d, e, f) = points.LINES_THROUGH[point]
    return board[a] == board[b] == board[c] or board[d] == board[e] == board[f]


def captures(board: Board, other: int) -> list[CounterMove]:
    """Capture one of the other colour. One in a mill is safe, unless they all are in mills."""
    every = [move for point, move in points.CAPTURES if board[point] == other]
    unsafe = [move for move in every if not in_mill(board, move.point)]
    if not unsafe:
        return every
    return unsafe


def flights(board: Board, seat: int) -> list[CounterMove]:
    """Flying is an extra rule: with three counters left, move to any free point."""
    return slides(board, seat, points.ANYWHERE)


def moved(board: Board, seat: int, move: CounterMove) -> Board:
    """The board after a counter is placed, moved or captured."""
    new = list(board)
    if move.start:
        new[NUMBER[move.start]] = FREE
    new[NUMBER[move.point]] = FREE if move.kind == "capture" else seat
    return tuple(new)


class Position(State):
    board: Board = (FREE,) * len(POINTS)
    to_place: int = 2 * COUNTERS  # the counters still in both hands
    capturing: bool = False  # whether the player to move has just made a mill
    quiet: int = 0  # slides in a row with no capture

    def legal_moves(self) -> list[CounterMove]:
        board, seat = self.board, self.turn
        if self.capturing:
            return captures(board, 1 - seat)
        if self.to_place:
            return placings(board)
        left = board.count(seat)
        if left <= TOO_FEW or self.quiet >= SLIDES_TO_DRAW:
            return []  # the game is over
        if left == FLY_WITH and self.game.flying:
            return flights(board, seat)
        return slides(board, seat)

    def after(self, move: CounterMove) -> Self:
        """The turn passes, unless the move makes a mill: a new one, or one closed again."""
        board = moved(self.board, self.turn, move)
        if self.capturing:  # Two mills at once capture only one counter.
            return self.but(board=board, turn=1 - self.turn, capturing=False, quiet=0)
        if self.to_place:
            to_place, quiet = self.to_place - 1, 0
        else:
            to_place, quiet = 0, self.quiet + 1
        if in_mill(board, move.point):
            return self.but(board=board, to_place=to_place, quiet=quiet, capturing=True)
        return self.but(board=board, to_place=to_place, quiet=quiet, turn=1 - self.turn)

    def who_won(self) -> list[int]:
        """A player with only two counters loses. So does a player who cannot move."""
        return [] if self.why_over() == "draw" else [1 - self.turn]

    def why_over(self) -> str:
        """After 100 slides in a row with no capture it is a draw, if you could still move."""
        if self.score(self.turn) <= TOO_FEW:
            return "two left"
        could_move = self.but(quiet=0).moves  # the same board, with the slides not counted
        return "draw" if could_move else "blocked"

    def score(self, seat: int) -> int:
        return self.board.count(seat) + self.in_hand(seat)

    # Not rules: what a strategy may ask about a position.

    def counters(self, seat: int) -> tuple[str, ...]:
        return tuple([point for point in POINTS if self.board[NUMBER[point]] == seat])

    def in_hand(self, seat: int) -> int:
        return (self.to_place + seat) // 2  # seat 0 places first, so an odd one is seat 1's

    def makes_mill(self, move: CounterMove) -> bool:
        return not self.capturing and in_mill(moved(self.board, self.turn, move), move.point)

    def blocks_mill(self, move: CounterMove) -> bool:
        return not self.capturing and in_mill(moved(self.board, 1 - self.turn, move), move.point)

    def room_after(self, move: CounterMove) -> int:
        """After this move, how many more slides its maker would have than the other player."""
        board = moved(self.board, self.turn, move)
        return len(slides(board, self.turn)) - len(slides(board, 1 - self.turn))


class Morris(Game):
    """Nine Men's Morris. With `flying`, a player with three counters may move to any free point."""

    title = _("Nine Men's Morris")
    choices: ClassVar = {"flying": (False, True)}
    stored: ClassVar = {"depths": {}, "points": {}}
    flying: bool = False

    def setup(self, chance: Chance) -> Position:
        return Position(game=self)

    def look_ahead(self, depth: int, *, rules_of_thumb: bool = False) -> Strategy:
        """A strategy that looks `depth` turns ahead: 1 sees its own turn, and 2 the reply too.

        It counts counters. With `rules_of_thumb` it also values room to move and open mills.
        """
        return parts_of(self).strategy_makers["look_ahead"](depth, rules_of_thumb)
