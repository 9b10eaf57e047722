"""A made-up language, in Greek letters, in which any English that is left stands out.

It borrows the code of Finnish, so that the menus and the numbers work as for a real one.
"""

import re
from contextlib import contextmanager
from unittest.mock import patch

from bs4 import BeautifulSoup

from gamescore.text import catalogues
from gamescore.text.messages import set_usual_language

CODE = "fi"
LATIN = "abcdefghijklmnopqrstuvwxyz"
GREEK = "αβψδεφγηιξκλμνοπϙρστθωϝχυζ"
LETTERS = str.maketrans(LATIN + LATIN.upper(), GREEK + GREEK.upper())
KEPT = re.compile(r"(\{[^{}]*\}|`[^`]*`|\]\([^)]*\)|<[^<>]*>|\$[^$]*\$|&\w+;)")
SPOKEN = ("aria-label", "alt", "placeholder", "title", "label")


def disguised(english):
    """All but its placeholders, code, links and tags."""
    parts = KEPT.split(english)
    parts[::2] = [part.translate(LETTERS) for part in parts[::2]]
    return "".join(parts)


@contextmanager
def made_up():
    """Inside, the lesson's language is the made-up one, and it has every message."""

    def lookup(self, template, count):
        return disguised(template)

    set_usual_language(CODE)
    try:
        with patch.object(catalogues.Catalogue, "lookup", lookup):
            yield
    finally:
        set_usual_language("en")


def latin_words(text):
    return set(re.findall(r"(?<![\w-])[A-Za-z]{2,}(?![\w-])", KEPT.sub(" ", text)))


def english_in(html):
    """The words in Latin letters that a person sees or hears, apart from code and what is typed."""
    page = BeautifulSoup(html, "html.parser")
    heard = [tag[name] for tag in page.find_all() for name in SPOKEN if tag.has_attr(name)]
    for tag in page.select("code, pre, kbd, textarea, style, script, option[lang], [translate=no]"):
        tag.decompose()
    return latin_words(" ".join([*heard, page.get_text(" ")]))
