"""The word lists in data/words, each read when it is first needed."""

from functools import cache

from gamescore.games.tomapant.grammar import LIVING, read
from gamescore.games.tomapant.plurals import plurals
from gamescore.games.tomapant.spelling import bare, spelled
from gamescore.places import folder

LISTED_LANGUAGES = ("en", "ro", "es", "fi", "fr", "pt", "tr")
# Marks a name that is a right answer but sounds rude, so that the computer never offers it.
UNSPOKEN = "!"


def _lines(language: str, name: str) -> list[str]:
    if language not in LISTED_LANGUAGES:
        return []
    return (folder("data") / "words" / language / f"{name}.txt").read_text("utf-8").splitlines()


def filed_under(name: str, category: str, language: str) -> str:
    """Where a listed name is found: Lake Victoria under "victoria"."""
    return bare(read(name, category, language).name if category in ("mountain", "water") else name)


@cache
def known_names(language: str, category: str) -> dict[str, list[tuple[str, str]]]:
    """Each name with the chief name of its thing, by `filed_under`, the familiar ones first."""
    known: dict[str, list[tuple[str, str]]] = {}
    for line in _lines(language, category):
        names = line.split("|")
        for name in names:
            known.setdefault(filed_under(name, category, language), []).append((name, names[0]))
    return known


@cache
def known_plurals(language: str, category: str, initial: str) -> dict[str, tuple[str, str]]:
    """The plants or animals with a `bare` initial, by their plurals. The most familiar wins one."""
    known: dict[str, tuple[str, str]] = {}
    for key, names in known_names(language, category).items() if category in LIVING else ():
        if key[0] == initial:
            for plural in plurals(spelled(names[0][0], language), language):
                known.setdefault(plural, names[0])
    return known


@cache
def everyday_names(language: str, category: str) -> tuple[str, ...]:
    """All the words that the computer may write in a column, the most familiar first."""
    rows = (line.split("|") for line in _lines(language, "everyday"))
    return next((tuple(names) for heading, *names in rows if heading == category), ())
