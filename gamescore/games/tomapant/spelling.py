"""Spelling as people type it: letter case, accents, and each language's own letters."""

import re
import unicodedata
from functools import cache

from gamescore.engine.errors import GameError, quoted
from gamescore.text.messages import _

# Letters with a place of their own in the alphabet. Any other accent is only decoration.
OWN_LETTERS = {
    "ro": "ăâîșț",
    "es": "ñ",
    "fi": "åäö",
    "tr": "çğıöșü",
    "sv": "åäö",
    "da": "åæø",
    "no": "åæø",
    "nb": "åæø",
    "pl": "ąćęłńóśźż",
    "cs": "čřšž",
    "hu": "öőüű",
    "ru": "ёй",
    "uk": "їй",
}
# Unicode does not see these as a letter with an accent.
_PLAIN = {"ı": "i", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "æ": "ae", "œ": "oe"}
_ACCENTS = re.compile("[\u0300-\u036f]")


class _Letters(dict[int, str]):
    """A table for `str.translate` that works out each character when it first meets it."""

    def __init__(self, own: str, gap: str) -> None:
        super().__init__({ord("&"): f"{gap}and{gap}"})
        self.own, self.gap = own, gap

    def __missing__(self, code: int) -> str:
        self[code] = "".join(map(self._simplest, chr(code).casefold()))
        return self[code]

    def _simplest(self, character: str) -> str:
        character = {"ş": "ș", "ţ": "ț"}.get(character, character)
        if character in self.own:
            return character
        kind = unicodedata.category(character)
        if kind == "Cf":  # invisible, and often pasted along with a word
            return ""
        if kind[0] not in "LMN" or kind == "Lm":
            return self.gap
        plain = _ACCENTS.sub("", unicodedata.normalize("NFD", character))
        return _PLAIN.get(plain, plain)


_BARE = _Letters(own="", gap="")


@cache
def _letters(language: str) -> _Letters:
    letters = _Letters(own=OWN_LETTERS.get(language, ""), gap=" ")
    if language == "tr":
        letters[ord("I")] = "ı"
    return letters


def spelled(text: str, language: str) -> list[str]:
    """The words of a text in lower case, with no accents but the language's own letters."""
    return unicodedata.normalize("NFKC", text).translate(_letters(language)).split()


def bare(text: str) -> str:
    """Only the letters and digits, in lower case and with no accents at all."""
    return text.translate(_BARE)


def same(text: str) -> str:
    """A name or a word is the same one in any case and spacing, with a full stop or none."""
    text = unicodedata.normalize("NFKC", text).replace("İ", "i").casefold().rstrip(". ")
    return " ".join(text.replace("ş", "ș").replace("ţ", "ț").split())


def may_stand_for(typed: str, proper: str) -> bool:
    """Whether these `spelled` letters are the proper ones, perhaps with accents left off.

    A Turkish I may be İ with its dot left off, as in Istanbul.
    """
    return all(
        mine in (right, bare(right), "ı") or bare(mine) != bare(right)
        for mine, right in zip(typed, proper, strict=False)
    )


def is_blank(text: str) -> bool:
    """A dash or an empty cell is a blank."""
    return all(c.isspace() or c in "_−" or unicodedata.category(c) in ("Pd", "Cf") for c in text)


def language_code(words: object) -> str:
    """The language of the answers as a plain code: "RO" and "ro-MD" are both "ro"."""
    if isinstance(words, str) and (code := re.fullmatch(_CODE, words.strip().lower())):
        return code[1]
    raise GameError(
        _(
            "words must be a language's short code, such as 'en' or 'ro', not {value}.",
            value=quoted(words),
        )
    )


_CODE = re.compile("([a-z]{2,3})(?:[-_][a-z0-9]{2,4})?")


def round_letter(letter: object, words: str = "en") -> str:
    """A round's letter as one capital of that language's alphabet, or a GameError."""
    language = language_code(words)
    text = unicodedata.normalize("NFKC", letter).strip() if isinstance(letter, str) else ""
    small = unicodedata.normalize("NFC", "".join(spelled(text, language)))
    if len(small) != 1 or not small.isalpha():
        raise GameError(
            _("A round needs one letter, such as B, not {value}.", value=quoted(letter))
        )
    if language == "tr":
        return {"i": "İ", "ș": "Ş"}.get(small, small.upper())
    return small.upper()
