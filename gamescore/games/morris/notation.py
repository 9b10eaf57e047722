"""Moves typed loosely, and why one is refused."""

import re

from gamescore.engine import Notation
from gamescore.games.morris.points import NEIGHBOURS, POINTS
from gamescore.games.morris.rules import Position
from gamescore.text.messages import _, joined


class MorrisNotation(Notation[Position]):
    def spelled(self, state: Position, text: str) -> str:
        return re.sub(r"^x (?=\w\d$)", "x", re.sub(r"^(\w\d) ?(\w\d)$", r"\1-\2", text))

    def refusal(self, state: Position, text: str) -> str | None:
        if both := re.fullmatch(r"([a-g]\d(?:[- ]?[a-g]\d)?)[-, ]*[x×] ?([a-g]\d)", text):
            moves = joined([self.spelled(state, both[1]), f"x{both[2]}"], ", ")
            return _("A capture is a move of its own. Play one at a time: {moves}.", moves=moves)
        written = re.fullmatch(r"(?:(x)|([a-z][0-9]+)-)?([a-z][0-9]+)", text)
        if not written:
            return None
        takes, start, point = written.groups()
        example = str(state.moves[0])
        own, other = state.counters(state.turn), state.counters(1 - state.turn)
        for name in (start, point):
            if name and name not in POINTS:
                return _("There is no point {point} on the board.", point=name)
        if state.capturing:
            if takes and point in other:
                return _("The counter on {point} is in a mill, so it is safe.", point=point)
            return _(
                "You made a mill. Capture a counter of the other colour, such as {move}.",
                move=example,
            )
        if takes:
            return _("You may capture only when you make a mill.")
        if state.to_place and start:
            return _("Place all your counters before you slide one.")
        if state.to_place or start in own:
            if point in own + other:
                return _("There is already a counter on {point}.", point=point)
            if not start or point in NEIGHBOURS[start]:  # only changed rules can forbid this
                return None
            return _(
                "A counter slides along a line to the next point. {point} is not next to {start}.",
                point=point,
                start=start,
            )
        if not start and point in own and all(move.start != point for move in state.moves):
            return _("The counter on {point} has no free point next to it.", point=point)
        return _(
            "Choose one of your own counters, then a free point, such as {move}.", move=example
        )
