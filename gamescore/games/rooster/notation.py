"""Why a square is refused."""

import re

from gamescore.engine import Notation
from gamescore.games.rooster.rules import Grid
from gamescore.games.rooster.squares import SQUARES
from gamescore.text.messages import _


class GridNotation(Notation[Grid]):
    def refusal(self, state: Grid, text: str) -> str | None:
        if state.mark(text):
            return _("{square} is taken. Choose an empty square.", square=text)
        if text not in SQUARES and re.fullmatch("[a-z][0-9]{1,2}", text):
            return _("There is no square {square}. They go from a1 to c3.", square=text)
        return None
