"""Why a jump is refused."""

import re

from gamescore.engine import Notation
from gamescore.games.solitaire.rules import Position
from gamescore.text.messages import _, joined


class PegNotation(Notation[Position]):
    def refusal(self, state: Position, text: str) -> str | None:
        if not re.fullmatch("[a-z][0-9]{1,2}(-[a-z][0-9]{1,2})*", text):
            return None
        start, *landings = holes = text.split("-")
        for hole in holes:
            if hole not in state.layout.holes:
                return _("There is no hole {hole} on this board.", hole=hole)
        if start not in state.pegs:
            return _("There is no peg on {hole}. Choose a peg first.", hole=start)
        if len(landings) > 1:
            jumps = joined(map("{}-{}".format, holes, landings), ", ")
            return _("Each jump is a move of its own. Play one at a time: {moves}.", moves=jumps)
        if not landings:
            if any(move.start == start for move in state.moves):
                return None
            return _("The peg on {hole} has no neighbour with an empty hole behind it.", hole=start)
        jump = next((jump for jump in state.layout.jumps if jump == text), None)
        if jump is None:
            return _("A peg jumps exactly two holes, along a straight line of the board.")
        if jump.end in state.pegs:
            return _("A peg must land in an empty hole, and {hole} is full.", hole=jump.end)
        if jump.over not in state.pegs:
            return _("There is no peg on {hole} to jump over.", hole=jump.over)
        return None
