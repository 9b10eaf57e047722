"""What a lesson counts, such as games or points, in any number and any language."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from gamescore.text.catalogues import excerpt
from gamescore.text.messages import LANGUAGES, Figure, Message, _, _n, joined, spoken, translated


class Noun(NamedTuple):
    counted: Callable[[float, Figure], Message]
    name: Message  # over a column of them


EACH = {
    "game": Noun(
        # Translators: one play of a game, from start to end
        lambda n, shown: _n("{n} game", "{n} games", n, n=shown),
        _("Number of games"),
    ),
    "turn": Noun(lambda n, shown: _n("{n} turn", "{n} turns", n, n=shown), _("Number of turns")),
    "deal": Noun(
        # Translators: one dealing out of tiles or cards
        lambda n, shown: _n("{n} deal", "{n} deals", n, n=shown),
        _("Number of deals"),
    ),
    "sheet": Noun(
        # Translators: one pupil's answers in one round of ŢOMAPANT
        lambda n, shown: _n("{n} sheet", "{n} sheets", n, n=shown),
        _("Number of sheets"),
    ),
    "run": Noun(
        # Translators: one run of a program
        lambda n, shown: _n("{n} run", "{n} runs", n, n=shown),
        _("Number of runs"),
    ),
}
MEASURES = {
    "points": Noun(
        lambda n, shown: _n("{n} point", "{n} points", n, n=shown),
        # Translators: what is scored, as a label
        _("points"),
    ),
    "pegs": Noun(lambda n, shown: _n("{n} peg", "{n} pegs", n, n=shown), _("pegs")),
    "captures": Noun(
        lambda n, shown: _n("{n} capture", "{n} captures", n, n=shown),
        # Translators: a noun, as a label: counters taken in Nine Men's Morris
        _("captures"),
    ),
}
# What a share is of. Each stands alone, as a label.
EVENTS = (
    # Translators: a label: nobody was dealt the double six
    _("nobody"),
    # Translators: a label: the game was won
    _("won"),
    _("X won"),
    _("a Player 1 win"),
    # Translators: a label: the player who went first won
    _("starter won"),
)
# Model-written: the everyday word for a game, where a catalogue may have that for a match.
_GAMES = {
    "joc": ("joc", "jocuri", "de jocuri"),
    "jeu": ("jeu", "jeux"),
    "jogo": ("jogo", "jogos"),
    "juego": ("juego", "juegos"),
}
_COUNTED = [noun.counted(1, Figure(1)).template for noun in (*EACH.values(), *MEASURES.values())]
_NAMES = [noun.name for noun in (*EACH.values(), *MEASURES.values())]
TEMPLATES = frozenset((*_COUNTED, *_NAMES, *EVENTS))


def counted(forms: tuple[str, ...], size: int) -> str:
    """So many of a noun: one of ours, a teacher's with its plural forms, or a single word."""
    word, shown, language = forms[0], Figure(f"{size:,}"), spoken()
    forms = forms if forms[1:] else _GAMES.get(word, forms)
    if len(forms) > 1:
        # Of our languages only Romanian has three forms.
        rule = "ro" if len(forms) == 3 else "en" if language == "ro" else language
        return joined([shown, forms[excerpt(rule, TEMPLATES).form_for(size)]])
    if word in EACH:
        return EACH[word].counted(size, shown)
    found = _found(word)
    if found and (said := excerpt(found[0], TEMPLATES).lookup(found[1], size)):
        return said.format(n=translated(shown))
    if language == "en" and word.isascii():
        return joined([shown, word + "s" * (size != 1)])
    return joined([shown, word], " × ")


def in_english(word: str) -> str:
    """The noun of ours that a word translates, or else the word."""
    if word in _GAMES:
        return "game"
    found = None if word in EACH else _found(word)
    return found[1].removeprefix("{n} ") if found else word


def _found(word: str) -> tuple[str, str] | None:
    """The language and template of a noun in the catalogues. The lesson's language comes first."""
    matches = _singulars().get(word.lower(), [])
    return min(matches, key=lambda match: match[0] != spoken(), default=None)


@cache
def _singulars() -> dict[str, list[tuple[str, str]]]:
    found: dict[str, list[tuple[str, str]]] = {}
    for language in list(LANGUAGES)[1:]:
        for template, forms in excerpt(language, TEMPLATES).forms.items():
            if template in _COUNTED:
                word = forms[0].replace("{n}", "").strip().lower()
                found.setdefault(word, []).append((language, template))
    return found
