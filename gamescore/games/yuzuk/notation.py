"""Why a move in Yüzük is refused."""

import re

from gamescore.engine import Notation
from gamescore.games.yuzuk.rules import Tray
from gamescore.text.messages import _


class TrayNotation(Notation[Tray]):
    def refusal(self, state: Tray, text: str) -> str:
        written = re.fullmatch(r"(hide|lift) (-?[0-9]+)", text)
        if not written:
            return ""
        kind, cup = written[1], int(written[2])
        if not 1 <= cup <= state.game.cups:
            return _("There is no cup {cup}. Choose 1 to {cups}.", cup=cup, cups=state.game.cups)
        if kind == "lift" and state.ring is None:
            return _("The ring must be hidden before a cup is lifted.")
        if kind == "hide" and state.ring is not None:
            return _("The ring is already hidden. Lift a cup.")
        if cup in state.lifted:
            return _("Cup {cup} has been lifted already. Choose another.", cup=cup)
        return ""
