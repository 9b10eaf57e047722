"""Reading a typed tile, and saying why a move is refused."""

import re

from gamescore.engine import Notation
from gamescore.games.dominoes.rules import Line, fitting
from gamescore.text.messages import _


class LineNotation(Notation[Line]):
    def spelled(self, state: Line, text: str) -> str:
        """3-6 is the same tile as 6-3."""
        written = re.fullmatch(r"([0-6])-([0-6])( left| right|)", text)
        if not written:
            return text
        return "-".join(sorted(written.group(1, 2), reverse=True)) + written[3]

    def refusal(self, state: Line, text: str) -> str:
        written = re.fullmatch(r"([0-9]+-[0-9]+)(?: (left|right))?", text)
        if text != "pass" and not written:
            return ""
        if state.ends is None:
            return _(
                "The highest double opens, or else the tile with most pips. Play {tile}.",
                tile=state.moves[0],
            )
        if not written:
            return _("A tile fits, so it must be played.")
        (tile, side), (left, right) = written.groups(), state.ends
        if tile not in state.hands[state.turn]:
            return _("There is no {tile} in this hand.", tile=tile)
        moves = [move for move in fitting(state.hands[state.turn], state.ends) if move.tile == tile]
        if not moves:
            return _(
                "{tile} does not match either end ({left} and {right}).",
                tile=tile,
                left=left,
                right=right,
            )
        if side:
            end = left if side == "left" else right
            return _("{tile} does not match that end ({end}). Try the other.", tile=tile, end=end)
        return _("Say which end: {moves}.", moves=", ".join(moves))
