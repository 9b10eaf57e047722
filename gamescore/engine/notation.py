"""Reading a move that is typed, and saying why one is refused."""

import re
from typing import Any, Generic, TypeVar

from gamescore.engine.errors import GameError, IllegalMove, quoted
from gamescore.text.messages import _

S = TypeVar("S")  # the kind of state that it reads moves for

LONGEST_MOVE = 200  # characters


class Notation(Generic[S]):
    """This one suits any game. Each of ours has its own, in notation.py beside its rules."""

    def spelled(self, state: S, text: str) -> str:
        """The proper notation for tidied text, where a move can be written in two ways."""
        return text

    def refusal(self, state: S, text: str) -> str | None:
        """Which rule forbids this tidied text. With None, the legal moves are listed."""
        return None

    def note(self, state: S, move: Any) -> object:
        """What a saved match must keep, beside its text, to repeat this move for ever."""
        return None

    def noted(self, state: S, move: Any, note: object) -> Any:
        """A move from a saved match, put back as its note says that it was."""
        raise GameError("This game keeps no notes on its moves.")

    def read(self, state: Any, move: object) -> Any:
        """The legal move that is meant, whatever its letter case and spacing."""
        moves = state.moves
        if not moves:
            raise IllegalMove(_("The game is over, so {move} cannot be played.", move=quoted(move)))
        text = move if isinstance(move, str) else quoted(move, LONGEST_MOVE)
        if len(text) > LONGEST_MOVE:
            raise IllegalMove(_("{move} is too long to be a move.", move=quoted(move)))
        exact = [legal for legal in moves if str(legal) == text]
        text = self.spelled(state, tidied(text))
        for legal in exact or moves:
            if exact or tidied(str(legal)) == text:
                return legal
        listed = ", ".join(map(str, moves[:12])) + (", …" if len(moves) > 12 else "")
        raise IllegalMove(
            self.refusal(state, text)
            or _("{move} is not a move here. Choose from: {moves}.", move=repr(text), moves=listed)
        )


def tidied(text: str) -> str:
    """Typed text in lower case with single spaces. A Turkish keyboard's İ and ı count as i."""
    text = " ".join(text.replace("İ", "i").replace("ı", "i").lower().split())
    return re.sub(" ?[-–—] ?", "-", text)
