"""Is this word a right answer? The lists can say yes, but only the players can say no."""

import re
from collections.abc import Mapping
from difflib import SequenceMatcher
from functools import lru_cache
from typing import Literal, NamedTuple

from gamescore.engine.errors import GameError, quoted, suggestion
from gamescore.games.tomapant.grammar import OWN_MOUNTS, Reading, plain_forms, read, unlisted_thing
from gamescore.games.tomapant.lists import (
    UNSPOKEN,
    everyday_names,
    filed_under,
    known_names,
    known_plurals,
)
from gamescore.games.tomapant.spelling import (
    bare,
    is_blank,
    language_code,
    may_stand_for,
    round_letter,
    spelled,
)
from gamescore.text.messages import _, joined

CATEGORIES = ("country", "city", "mountain", "water", "plant", "animal", "name")
LONGEST_WORD = 80

# Saved matches depend on these, so no letter is ever taken away.
_PLAYABLE_LETTERS = {
    "en": "ABCDEFGHIJKLMNPRSTUV",
    "ro": "ABCDEFGILMNPRST",
    "es": "ABCDEFGHIJLMNOPRSTUV",
    "fr": "ABCDEFGHIJLMNOPRSTV",
    "pt": "ABCDEFGIJLMNOPRSTUV",
    "fi": "AEHIJKLMNOPRSTUV",
    "tr": "ABCÇDEFGHIİKLMNOÖPRSŞTUÜVYZ",
}
_COMMON_LETTERS = "ABCDEFGHIKLMNOPRSTUV"

# What people write for an empty cell, beside "none" and "n/a". Model-written.
_NOTHING = {
    "en": "nil no nothing noidea idk dunno dontknow idontknow",
    "ro": "nimic nu nustiu",
    "es": "nada ninguno ninguna nose",
    "fr": "rien aucun aucune jenesaispas",
    "pt": "nada nenhum nenhuma naosei",
    "fi": "ei eimitaan entieda",
    "tr": "yok bilmiyorum",
}

Verdict = Literal["known", "unknown", "wrong letter", "blank"]


class Judgement(NamedTuple):
    """A verdict, and the thing named: two answers in a column are one word if theirs are equal.

    `thing` is a key to compare, not a text to show. It is empty for a blank.
    """

    verdict: Verdict
    thing: str


def judge(word: str, category: str, letter: str, words: str = "en") -> Verdict:
    """Say whether a ŢOMAPANT answer is "known", "unknown", a "wrong letter" or "blank".

    >>> judge("Bucegi", "mountain", letter="B", words="ro")
    'known'

    `words` is the language of the answer. The course's seven have word lists; in any other
    language a word with the right letter is "unknown", which leaves it to the players.
    """
    return look_up(word, category, letter, words).verdict


def look_up(word: str, category: str, letter: str, words: str = "en") -> Judgement:
    """Like `judge`, and also say which thing the word names."""
    category, letter, language = _checked(category, letter, words)
    if not isinstance(word, str):
        raise GameError(_("A word must be text, not {value}.", value=quoted(word)))
    word = word.strip()
    if len(word) > LONGEST_WORD:
        raise GameError(_("A word can have {most} characters at most.", most=LONGEST_WORD))
    return _judgement(word, category, letter, language)


def likely_meant(word: str, category: str, letter: str, words: str = "en") -> str | None:
    """The known word for this letter that an unknown one is probably a misspelling of.

    It searches a whole list, so ask only about a word that is about to be shown.
    """
    if judge(word, category, letter, words) != "unknown":
        return None
    category, _small, language = _checked(category, letter, words)
    typed = bare(read(word, category, language).name)
    known, familiar = known_names(language, category), everyday_names(language, category)
    usual = [filed_under(name, category, language) for name in familiar]
    # A child more often misspells an everyday word than means a rare one that is spelt alike.
    # So a rare one is offered only for a single slip in a long word.
    near = [key for key in usual if key[0] == typed[0] and _likeness(typed, key) >= 0.72]
    keys = sorted(near, key=lambda key: -_likeness(typed, key))
    if len(typed) > 5:
        keys += [key for key in known if key[0] == typed[0] and _one_slip(typed, key)]
    names = (name for key in keys for name, _chief in known.get(key, ()))
    fit = (name for name in names if not name.endswith(UNSPOKEN))
    return next((name for name in fit if judge(name, category, letter, language) == "known"), None)


def _likeness(typed: str, key: str) -> float:
    """Two swapped letters are one slip, though they look like two."""
    return SequenceMatcher(None, typed, key).ratio() + 0.1 * (sorted(typed) == sorted(key))


def _one_slip(typed: str, key: str) -> bool:
    """Whether one letter is wrong, missing or too many, or two are swapped."""
    at = next((n for n, (a, b) in enumerate(zip(typed, key, strict=False)) if a != b), None)
    if at is None:
        return abs(len(typed) - len(key)) == 1
    mine, right = typed[at:], key[at:]
    return mine in (right[1:], right[1::-1] + right[2:]) or mine[1:] in (right, right[1:])


def everyday(words: str, category: str, letter: str) -> tuple[str, ...]:
    """Known words for a cell that are fit for children, the most familiar first.

    No two name the same thing. There are none in a language that has no lists.
    """
    return _everyday(*_checked(category, letter, words))


def paired(things: Mapping[str, str], first: str, second: str, one: bool) -> dict[str, str]:
    """A column's thing for each spelling, once people have said that two are one word or two.

    Joining brings along every other spelling of both. Splitting takes out `second` alone.
    """
    new = things[first]
    while new in things.values():
        new += "'"
    moved = [word for word, thing in things.items() if thing in (things[first], things[second])]
    return {**things, **dict.fromkeys(moved if one else [second], new)}


def playable_letters(words: str = "en") -> str:
    """The capital letters that have enough words in all seven columns."""
    return _PLAYABLE_LETTERS.get(language_code(words), _COMMON_LETTERS)


def _checked(category: str, letter: str, words: str) -> tuple[str, str, str]:
    """The category, the letter as `spelled`, and the language."""
    column = category.strip().lower() if isinstance(category, str) else ""
    if column not in CATEGORIES:
        problem = _("There is no category {value}.", value=quoted(category))
        raise GameError(joined([problem, suggestion(category, CATEGORIES)]))
    language = language_code(words)
    return column, spelled(round_letter(letter, language), language)[0][0], language


@lru_cache(maxsize=1024)
def _everyday(category: str, letter: str, language: str) -> tuple[str, ...]:
    names = everyday_names(language, category)
    return tuple(name for name in names if read(name, category, language).name[0] == letter)


@lru_cache(maxsize=8192)
def _judgement(word: str, category: str, letter: str, language: str) -> Judgement:
    if is_blank(word):
        return Judgement("blank", "")
    typed = read(word, category, language)
    listed = _listed(typed, category, language)
    if not listed and _says_nothing(word, language):
        return Judgement("blank", "")
    initials = typed.initials
    if category in ("city", "country"):
        # The article is part of the name in The Hague. Outside English, we trust that it is.
        as_listed = listed is not None and bare(listed[0]) == bare(typed.whole)
        if as_listed or (not listed and language != "en"):
            initials += typed.whole[:1]
    if listed:
        # "Sarpe" is șarpe with its accent left off. So it does for Ș, and like șarpe not for S.
        as_written = read(listed[0], category, language).initials
        proper = as_written[0]
        if category == "mountain" and language in OWN_MOUNTS and as_written == proper:
            initials = initials[0]
        initials = "".join(x for x in initials if bare(x) != bare(proper)) + proper
        return Judgement("known" if letter in initials else "wrong letter", bare(listed[1]))
    # Nothing tells us whether an accent was left off. But Turkish I is never İ without its dot.
    fits = letter in initials or (letter != "ı" and bare(letter) in initials)
    thing = unlisted_thing(typed, category, language) or word
    return Judgement("unknown" if fits else "wrong letter", thing)


def _says_nothing(word: str, language: str) -> bool:
    """The letter by itself is no answer, and nor is "none"."""
    letters = bare(word)
    nothing = ("none", "na", *_NOTHING.get(language, "").split())
    return letters in nothing or (len(letters) == 1 and letters.islower())


def _listed(typed: Reading, category: str, language: str) -> tuple[str, str] | None:
    """The listed name that was typed, with the chief name of its thing."""
    known = known_names(language, category)

    def other_initial(listed: tuple[str, str]) -> bool:
        return category == "name" and spelled(listed[0], language)[0][0] != typed.name[0]

    for spelling in _spellings(typed, language):
        for form in plain_forms(bare(spelling), category, language):
            unsorted = None
            for name, chief in sorted(known.get(form, ()), key=other_initial):
                proper = read(name, category, language)
                letters = proper.name if bare(proper.name) == form else proper.whole
                stem = spelling if form == bare(spelling) else spelling[: max(1, len(form) - 2)]
                if not may_stand_for(stem, letters) or (
                    not typed.kind and _needs_kind(name, proper)
                ):
                    continue
                if typed.kind in ("", proper.kind):
                    return name, chief
                if not proper.kind:
                    unsorted = unsorted or (name, chief)
            if unsorted:
                return unsorted
            plural = known_plurals(language, category, form[:1]).get(form)
            article = bare(spelling).removeprefix(form) in ("", "i", "le")  # lupii, vacile
            if plural and article and may_stand_for(spelling[0], spelled(plural[0], language)[0]):
                return plural
    return None


def _needs_kind(name: str, proper: Reading) -> bool:
    """The Baltic is a sea, but Japan is not the Sea of Japan, nor Dublin a bay."""
    return proper.kind in ("bay", "strait") or bool(re.match("Sea of |M[ae]r d", name))


def _spellings(typed: Reading, language: str) -> dict[str, None]:
    spellings = [typed.whole, typed.name]
    if language == "ro":
        # Dâmbovița was written Dîmbovița until 1993, and often still is.
        spellings.append(typed.name[:1] + typed.name[1:].replace("î", "â"))
        spellings.append(typed.name[:-1] + bare(typed.name[-1:]))  # Dominicană, Dominicana
    return dict.fromkeys(spellings)
