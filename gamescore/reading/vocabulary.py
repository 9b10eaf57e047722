"""Each language's words for numbers and units, from data/languages/answers/."""

import tomllib
import unicodedata
from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from typing import Any

from gamescore.places import folder

# What a word can mean, by its role: {"count": 4}, {"unit": "years"}, {"over": True, "spare": True}
Meanings = dict[str, Any]
Vocabulary = dict[str, Meanings]

ROLES = ("and", "point", "minus", "over", "under", "out_of", "percent", "spare", "doubt", "because")


def folded(text: str) -> str:
    """In lower case and without accents, which children and keyboards leave out."""
    letters = unicodedata.normalize("NFD", text.lower().replace("ı", "i").replace("’", "'"))
    return "".join(letter for letter in letters if unicodedata.category(letter) != "Mn")


@cache
def vocabularies() -> tuple[Vocabulary, ...]:
    """English first. A new file is a new language."""
    files = (folder("data") / "languages" / "answers").glob("[a-z]*.toml")
    ordered = sorted(files, key=lambda file: (file.stem != "en", file.stem))
    return tuple(vocabulary_of(file.stem) for file in ordered)


@cache
def vocabulary_of(language: str) -> Vocabulary:
    file = folder("data") / "languages" / "answers" / f"{language}.toml"
    lists = tomllib.loads(file.read_text("utf-8"))
    words: Vocabulary = {}

    def add(spellings: str, role: str, value: object = True) -> None:
        for word in folded(spellings).replace("|", " ").split():
            words.setdefault(word.replace("_", " "), {})[role] = value

    def in_turn(name: str, role: str, values: Iterable[Fraction | int]) -> None:
        for spellings, value in zip(lists.get(name, "").split(), values, strict=False):
            add(spellings, role, Fraction(value))

    in_turn("counting", "count", range(20))
    in_turn("tens", "count", range(20, 100, 10))
    in_turn("parts", "part", (Fraction(1, parts) for parts in range(2, 21)))
    for word, value in lists.get("numbers", {}).items():
        add(word, "part" if "/" in value else "count", Fraction(value))
    for value, spellings in lists.get("scales", {}).items():
        add(spellings, "scale", Fraction(value))
    for unit, spellings in lists.get("units", {}).items():
        add(spellings, "unit", unit)
    for role in ROLES:
        add(lists.get(role, ""), role)
    add("%", "percent")
    add("/", "over")
    return words
