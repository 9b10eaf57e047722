"""Reading a typed move in Cha-Cha Chihuahua, and saying why one is refused."""

import re

from gamescore.engine import Notation
from gamescore.games.chacha.kit import CHOW_CHOW
from gamescore.games.chacha.rules import Party
from gamescore.text.messages import _


class PartyNotation(Notation[Party]):
    def spelled(self, state: Party, text: str) -> str:
        """A dog's two squares may be named in either order."""
        named = re.fullmatch(r"(place|send) ([a-z][0-9])[- ]([a-z][0-9])", text)
        return f"{named[1]} {'-'.join(sorted(named.groups()[1:]))}" if named else text

    def refusal(self, state: Party, text: str) -> str:
        kind = text.partition(" ")[0]
        if kind not in ("draw", "place", "give", "ask", "keep", "send", "wake"):
            return ""
        if state.task == "place":
            if kind == "place":
                return _("A dog needs two free squares, side by side on your floor.")
            return _("Place your new dog first.")
        if state.task == "give":
            return _("The second dog goes to a player with the fewest dogs.")
        if state.task == "send":
            return _("You have been asked for a dog. Choose one of yours to send.")
        kinds = [card.kind for card in state.kept[state.turn]]
        if kind == "ask":
            if CHOW_CHOW not in kinds:
                return _("You need a Chow-Chow card to ask for a dog.")
            if re.fullmatch("ask player [0-9]+", text):
                return _("You can only ask another player who has a dog.")
        elif state.task == "ask":
            return _("Choose a player to ask for a dog, or keep the card.")
        elif kind == "wake":
            return _("To wake dogs, you need a Nap Shack card and a dog in the shack.")
        elif kind != "draw":
            return _("Start your turn by drawing a card.")
        return ""
