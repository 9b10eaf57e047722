"""Solitaire: a peg jumps its neighbour, which comes off. Try to leave just one."""

import re
from collections.abc import Iterable
from typing import ClassVar, Self

from gamescore.engine import Chance, Game, GameError, State
from gamescore.engine.errors import quoted
from gamescore.games.solitaire.holes import BOARDS, Jump, Layout, layout_of
from gamescore.text.messages import _


class Solitaire(Game):
    """Peg Solitaire. `board` is "cross", "round" or "triangle"; `empty` is the hole with no peg."""

    title = _("Solitaire")
    players = 1
    choices: ClassVar = {"board": BOARDS}
    stored: ClassVar = {"cross": {}}

    board: str = "cross"
    empty: str | None = None  # None: the middle, or the top of the triangle

    @property
    def layout(self) -> Layout:
        return layout_of(self.board)

    def checked(self) -> dict[str, object]:
        empty = self.empty.strip().lower() if isinstance(self.empty, str) else self.empty
        if empty is not None and not (isinstance(empty, str) and empty in self.layout.holes):
            raise GameError(
                f"empty must be a hole of the {self.board} board, not {quoted(self.empty)}. "
                f"Choose from: {', '.join(self.layout.holes)}."
            )
        return {"empty": empty}

    def setup(self, chance: Chance) -> "Position":
        """Every hole has a peg but one."""
        empty = self.empty or self.layout.empty
        return Position(game=self, turn=0, pegs=frozenset(self.layout.holes) - {empty})


class Position(State):
    game: Solitaire
    pegs: frozenset[str]  # the holes that have a peg in them

    @property
    def layout(self) -> Layout:
        return self.game.layout

    def legal_moves(self) -> Iterable[Jump]:
        """A peg jumps its neighbour into an empty hole."""
        pegs = self.pegs
        return [
            jump
            for jump in self.layout.jumps
            if jump.start in pegs and jump.over in pegs and jump.end not in pegs
        ]

    def after(self, move: Jump) -> Self:
        """The jumped peg comes off."""
        return self.but(pegs=self.pegs - {move.start, move.over} | {move.end})

    def score(self, seat: int) -> int:
        return len(self.pegs)

    def who_won(self) -> Iterable[int]:
        """The aim is to leave one peg. It may stand anywhere."""
        return [0] if len(self.pegs) == 1 else []

    def why_over(self) -> str:
        return "solved" if self.winners else "stuck"

    def refusal(self, text: str) -> str:
        written = re.fullmatch(r"([a-z][0-9]{1,2})(?:-([a-z][0-9]{1,2}))?", text)
        if not written:
            return ""
        start, end = written.groups()
        for hole in (start, end):
            if hole and hole not in self.layout.holes:
                return _("There is no hole {hole} on this board.", hole=hole)
        if start not in self.pegs:
            return _("There is no peg on {hole}. Choose a peg first.", hole=start)
        if end is None:
            if any(move.start == start for move in self.moves):
                return ""
            return _("The peg on {hole} has no neighbour with an empty hole behind it.", hole=start)
        jump = next((jump for jump in self.layout.jumps if jump == text), None)
        if jump is None:
            return _("A peg jumps exactly two holes, along a straight line of the board.")
        if end in self.pegs:
            return _("A peg must land in an empty hole, and {hole} is full.", hole=end)
        return _("There is no peg on {hole} to jump over.", hole=jump.over)
