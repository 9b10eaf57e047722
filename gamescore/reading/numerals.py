"""One number as people write it, with a decimal point or a decimal comma."""

import re
from typing import NamedTuple

from gamescore.reading import limits
from gamescore.text.messages import _
from gamescore.text.numbers import THOUSANDS

SIGNS = str.maketrans({"−": "-", "–": "-", "\xa0": " ", "\u202f": " ", "\u2009": " ", "’": "'"})
PLAIN = re.compile(r"[+-]?(?:\d+(?:([.,])\d*)?|([.,])\d+)(?:[eE][+-]?\d{1,2})?", re.ASCII)
GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}([., '])\d{3}(?:\1\d{3})*(?:(?!\1)([.,])\d+)?", re.ASCII)
DOUBTFUL = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}", re.ASCII)
_IN_DOUBT = re.compile(r"(?<![\d.,])([1-9]\d{0,2})([.,])(\d{3})(?![.,]?\d)")
OTHER_MARK = {".": ",", ",": "."}


class Numeral(NamedTuple):
    digits: str  # as Python writes it, with any doubtful mark taken as decimal
    mark: str  # the decimal mark that it shows or implies, if any
    doubtful: bool  # as in 1,234: the mark may set off thousands instead
    percent: bool

    @property
    def as_thousands(self) -> str:
        return self.digits.replace(".", "")


def numeral(text: str) -> Numeral | None:
    if len(text) > limits.NUMBER_LENGTH:
        return None
    if text.isascii() and text.isdigit():
        return Numeral(text, "", False, False)
    text = text.translate(SIGNS)
    percent = text.endswith("%") or text.startswith("%")  # Turkish puts the sign first
    if percent:
        text = text.replace("%", "", 1).strip()
    if found := PLAIN.fullmatch(text):
        doubtful = not percent and bool(DOUBTFUL.fullmatch(text))
        return Numeral(text.replace(",", "."), found[1] or found[2] or "", doubtful, percent)
    if found := GROUPED.fullmatch(text):
        digits = text.replace(found[1], "").replace(",", ".")
        return Numeral(digits, found[2] or OTHER_MARK.get(found[1], ""), False, percent)
    return None


def settled(text: str, language: str) -> str:
    """The text, with each number such as 1,234 rewritten to have this language's reading alone."""

    def one(found: re.Match[str]) -> str:
        whole, mark, rest = found.groups()
        if mark == ",":
            return f"{whole}.{rest}0"
        return whole + rest if THOUSANDS[language] == "." else found[0]

    return _IN_DOUBT.sub(one, text) if language in THOUSANDS else text


def two_ways(text: str, number: Numeral) -> str:
    """Why a doubtful number is refused, and how to write it either way."""
    whole = number.as_thousands
    return _(
        "{text} could be {whole} or a number with three decimals. Write {whole} for "
        "the first, or {text}0 for the second.",
        text=text,
        whole=whole,
    )
