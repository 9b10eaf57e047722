"""A game's rule card: what its source says, kept apart from what we decided."""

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
    card = parts_of(game).card
    if card is None:
        raise GameError(f"{game.title} has no rule card. Write its rules in a text cell.")
    return card
