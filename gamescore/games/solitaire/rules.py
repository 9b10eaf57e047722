"""Solitaire: jump pegs over each other until only one is left."""

from typing import ClassVar, Self

from gamescore.engine import Chance, Game, State
from gamescore.games.solitaire.holes import ACROSS, SLANT, UP, Jump, Layout, checked_hole, laid_out
from gamescore.text.messages import _

# Each board has its rows from the top, with a letter for each hole. Then come the lines that a peg
# may jump along, either way, and the hole that starts empty.
BOARDS = {
    "cross": laid_out("cde cde abcdefg abcdefg abcdefg cde cde", (ACROSS, UP), empty="d4"),
    "round": laid_out("cde bcdef abcdefg abcdefg abcdefg bcdef cde", (ACROSS, UP), empty="d4"),
    "triangle": laid_out("a ab abc abcd abcde", (ACROSS, UP, SLANT), empty="a5"),
}


class Solitaire(Game):
    """Peg Solitaire. `board` is "cross", "round" or "triangle"; `empty` is the hole with no peg."""

    title = _("Solitaire")
    players = 1  # Play alone.
    board: str = "cross"
    empty: str | None = None  # None: the middle, or the top of the triangle
    choices: ClassVar = {"board": tuple(BOARDS)}
    stored: ClassVar = {"cross": {}}

    def setup(self, chance: Chance) -> "Position":
        """Put a peg in every hole but the middle one, or the one that you chose."""
        empty = self.empty or self.layout.empty
        return Position(game=self, pegs=frozenset(self.layout.holes) - {empty})

    @property
    def layout(self) -> Layout:
        """The cross of 33 holes, the circle of 37 or the triangle of 15."""
        return BOARDS[self.board]

    def checked(self) -> dict[str, object]:
        return {"empty": checked_hole(self.board, self.layout, self.empty)}


class Position(State):
    game: Solitaire
    pegs: frozenset[str]  # the holes that have a peg in them

    def legal_moves(self) -> list[Jump]:
        """A peg jumps over its neighbour into an empty hole."""
        pegs = self.pegs
        return [
            jump
            for jump in self.layout.jumps
            if jump.start in pegs and jump.over in pegs and jump.end not in pegs
        ]

    def after(self, move: Jump) -> Self:
        """Take away the peg that was jumped over."""
        staying = self.pegs - {move.start, move.over}
        return self.but(pegs=staying | {move.end})  # | joins two sets

    def who_won(self) -> list[int]:
        """Leave one peg to win. The last peg may stand anywhere."""
        return [0] if len(self.pegs) == 1 else []

    def why_over(self) -> str:
        """The game ends when no peg can jump."""
        return "solved" if self.winners else "stuck"

    def score(self, seat: int) -> int:
        return len(self.pegs)

    @property
    def layout(self) -> Layout:
        return self.game.layout
