"""A game's rule card: what its source says, kept apart from what we decided."""

import re
import unicodedata
from typing import NamedTuple

from gamescore.engine import Game, GameError
from gamescore.engine.parts import parts_of
from gamescore.text.messages import _

BOOKLET = _("From the Multicultural Games Booklet, written by schools in a Comenius partnership.")


class Card(NamedTuple):
    own_name: str  # in its own language
    country: str
    aim: str  # one sentence
    source: tuple[str, ...]
    ours: tuple[str, ...]
    credit: str = BOOKLET
    source_heading: str = _("The booklet says")
    ours_heading: str = _("We decided")


def card_of(game: Game) -> Card:
    """Ours, or one made from the text that a game of one's own has as `rules`."""
    card = own_card(game) or parts_of(game).card
    if card is None:
        problem = f"{game.title} has no rule card. Give its class the rules as text"
        if "rules" in game.options:
            problem += ", with no colon or type, which would make them an option"
        raise GameError(f'{problem}: rules = """1. Take turns to …"""')
    return card


def own_card(game: Game) -> Card | None:
    """Each line is a rule. If they are numbered, one may run on, and the aim may come first."""
    text = getattr(game, "rules", None)
    if not isinstance(text, str) or "rules" in game.options:
        return None
    lines = unicodedata.normalize("NFC", text).splitlines()
    parts = _split(lines, r"{next}[.)]") or _split(lines, r"[-*•]") or ["", *lines]
    aim, *rules = (" ".join(part.split()) for part in parts)
    if not any(rules):
        return None
    return Card(game.title, "", aim, tuple(filter(None, rules)), (), "", _("Rules"))


def _split(lines: list[str], sign: str) -> list[str]:
    """What comes before the first sign, and after each. Nothing, if no line starts with one."""
    parts = [""]
    for line in lines:
        if found := re.match(rf"\s*{sign.format(next=len(parts))}\s", line):
            parts.append(line[found.end() :])
        else:
            parts[-1] += f" {line}"
    return parts if len(parts) > 1 else []
