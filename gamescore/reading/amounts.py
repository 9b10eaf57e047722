"""An amount as a child writes it: "about seventy yrs", "one in five", "9x8x7=504"."""

import re
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import takewhile
from typing import NamedTuple

from gamescore.engine.errors import GameError, quoted
from gamescore.reading.answers import not_a_number, read_number
from gamescore.reading.numerals import settled
from gamescore.reading.vocabulary import Meanings, Vocabulary, folded, vocabularies, vocabulary_of
from gamescore.text.messages import _

LONGEST = 100  # characters
_DIGIT = "0-9¼-¾⅐-⅞"
_TOKEN = re.compile(
    rf"(?:(?<!\w)[-+−–])?(?:(?<![^\W\d])[.,])?[{_DIGIT}]"
    rf"(?:[{_DIGIT}.,'/⁄÷ ]*[{_DIGIT}])?(?:e[-+]?\d+)?"  # a numeral
    r"|'?[^\W\d_]+(?:'[^\W\d_]+)?"  # a word
    r"|[^\s.,!?:;()~≈\"]"
)
_SUM = re.compile(r"[\d)!] *[+x×*^] *[\d(]|\d[²³]|\d - \d|\d[-−]\d+/\d|\d! *[-/÷] *[\d(]")
_EMOJI = re.compile("[\U0001f300-\U0001f4ae\U0001f600-\U0001f64f\U0001f900-\U0001faff]")
_NUMERIC = {"digits", "count", "scale", "part"}

Word = tuple[str, Meanings]


class Amount(NamedTuple):
    value: Fraction
    form: str  # "plain", "scaled" (26 million), "ratio" (1 in 5) or "percent"
    units: tuple[str, ...]  # the units that it names, in English
    unknown: tuple[str, ...]  # the other words that stand beside the number


def readings(text: str, near: Fraction, own: Vocabulary, language: str = "en") -> list[Amount]:
    """What the text says in each language that can read it. `own` words come before theirs.

    A `language` other than English settles 1,234, and has the only say if it knows every word.
    """
    if len(text) > LONGEST:
        raise not_a_number(text)
    typed = _without_asides(folded(settled(text, language)).replace("\\", "/"))
    typed = re.sub(
        r"(?<=[^\W\d])-(?=[^\W\d])|(?<=\d)-(?=[^\W\d])|(?<=[^\W\d]{2})-(?=\d)", " ", typed
    )
    typed = re.sub(r"(/ ?\d+)(?:th|rd|nd|st)s?\b", r"\1", typed)
    # A sum's result is at its end, unless only its start is a number: "504 = 9 × 8 × 7".
    sides = [side for side in re.split("[=≈]", typed) if side.strip()] or [""]
    for side in (sides[-1], sides[0])[: 1 + bool(re.search(r"\d *[-+x×*] *\d", sides[-1]))]:
        if re.search(r"\d! *[/÷]", side):  # factorials, whose signs are no exclamation marks
            continue
        found = []
        for vocabulary in vocabularies():
            with suppress(ValueError, ZeroDivisionError):
                found.append(_amount(list(_words(side, vocabulary | own)), near))
                if (
                    language != "en"
                    and vocabulary is vocabulary_of(language)
                    and not found[-1].unknown
                ):
                    return found[-1:]
        if found:
            return found
    if _SUM.search(sides[-1]):
        raise GameError(_("{text} is a sum. Work it out, and type the result.", text=quoted(text)))
    if re.fullmatch(r"\d+ ?: ?\d+", typed):
        raise GameError(
            _("{text} could be odds or a division. Write a fraction, like 1/4.", text=quoted(text))
        )
    if re.search(r"(?<!\w)\d+ [^\W\d]|[^\W\d] \d", typed):
        raise GameError(
            _("I cannot tell which number {text} means. Type just the number.", text=quoted(text))
        )
    return [Amount(read_number(text, near), "plain", (), ())]  # or its reason for refusing


def meanings(word: str) -> Iterator[Meanings]:
    return (vocabulary[word] for vocabulary in vocabularies() if word in vocabulary)


def _without_asides(text: str) -> str:
    """Without its emoji, and without a reason that follows: "1/4 because one cup is gone"."""
    words = _EMOJI.sub(" ", text).split()
    said = takewhile(lambda word: not any("because" in each for each in meanings(word)), words)
    return " ".join(said)


def _words(text: str, vocabulary: Vocabulary) -> Iterator[Word]:
    # A lone letter against a digit is a slip, as in "2o" and "i8", unless it is a unit or a scale.
    for letter in re.findall(r"(?<=\d)[a-z](?![\w'])|(?<![\w'])[a-z](?=\d)", text):
        roles = vocabulary.get(letter) or _foreign(letter)
        if roles and not roles.keys() & {"unit", "scale"}:
            raise ValueError(letter)
    tokens = _TOKEN.findall(text)
    while tokens:
        size = next((n for n in (4, 3, 2) if " ".join(tokens[:n]) in vocabulary), 1)
        word, tokens = " ".join(tokens[:size]), tokens[size:]
        if word in vocabulary:
            yield word, vocabulary[word]
        elif re.search(f"[{_DIGIT}]", word):
            yield word, {"digits": word}
        elif word.replace("'", "").isalpha():
            yield from _compound(word, vocabulary) or [(word, _foreign(word))]
        else:
            raise ValueError(word)


def _foreign(word: str) -> Meanings:
    """Another language's unit is still that unit, but its "not" or "million" is never ignored."""
    known = list(meanings(word))
    if any(roles.keys() & {*_NUMERIC, "doubt", "minus"} for roles in known):
        return {"doubt": True}
    return known[0] if known else {}


def _compound(word: str, vocabulary: Vocabulary) -> list[Word]:
    """Number words that are written as one: "viisisataaneljä", "veintiséis", "beşte"."""
    for end in range(len(word), 1, -1):
        first, rest = vocabulary.get(word[:end], {}), word[end:]
        if first.keys() & _NUMERIC or (not rest and "under" in first):
            others = _compound(rest, vocabulary) if rest else []
            if others or not rest:
                return [(word[:end], first), *others]
    return []


def _amount(words: list[Word], near: Fraction) -> Amount:
    """Raises ValueError unless the words hold one number, and nothing that takes it back."""
    numeric = [at for at, (_word, roles) in enumerate(words) if roles.keys() & _NUMERIC]
    if not numeric:
        raise ValueError(words)
    start, end = numeric[0], numeric[-1] + 1
    if start and "point" in words[start - 1][1] and "unit" not in words[start][1]:
        start -= 1
    before, inside, after = words[:start], words[start:end], words[end:]
    negative = bool(before) and "minus" in before[-1][1]
    beside = [*before[: len(before) - negative], *after]
    if any(roles and not roles.keys() & {"spare", "unit", "percent"} for _word, roles in beside):
        raise ValueError(beside)
    percent = sum("percent" in roles for _word, roles in beside)
    value, form = _value([roles for _word, roles in inside], near * 100**percent)
    if percent > 1 or (percent and form == "scaled"):
        raise ValueError(words)
    units = [roles["unit"] for _word, roles in beside if "unit" in roles and "spare" not in roles]
    return Amount(
        (-value if negative else value) / 100**percent,
        "percent" if percent else form,
        tuple(dict.fromkeys(units)),
        tuple(word for word, roles in beside if not roles),
    )


def _value(words: list[Meanings], near: Fraction) -> tuple[Fraction, str]:
    for at, roles in enumerate(words[1:], 1):
        left, right = words[:at], words[at + ("out_of" not in roles) :]
        # "De" is "out of" in "1 de 5", but not in "26 de milioane".
        if roles.keys() & {"over", "under", "out_of"} and right:
            if "spare" in roles and "scale" in right[0]:
                continue
            if "under" in roles:
                left, right = right, left
            if len(left) > 1 and "unit" in left[-1]:  # "1 game in 5"
                left = left[:-1]
            top = _number(left, Fraction(0))
            return top / _number(right, top / near if near else top), "ratio"
    scaled = "scale" in words[-1] and words[-1]["scale"] >= 1000
    ratio = any("part" in roles or re.search("[/⁄]", roles.get("digits", "")) for roles in words)
    value = _number(words, near / words[-1]["scale"] if scaled else near)
    return value, "scaled" if scaled else "ratio" if ratio else "plain"


def _number(words: list[Meanings], near: Fraction) -> Fraction:
    """Groups of falling size, each ending in its scale: "six thousand | four hundred"."""
    words = [w for w in words if w.keys() & {*_NUMERIC, "and", "point"} or "spare" not in w]
    big = [at for at, roles in enumerate(words) if roles.get("scale", 0) >= 1000]
    if not big:
        return _group(words, near)
    at = max(big, key=lambda at: (words[at]["scale"], at))
    scale, rest = words[at]["scale"], words[at + 1 :]
    rest = rest[1:] if rest and "and" in rest[0] else rest
    more = _number(rest, near) if rest else 0
    if more >= scale or 0 < more < 1:
        raise ValueError(words)
    times = _number(words[:at], near) if at else Fraction(1)
    return Fraction(times * scale + more)


def _group(words: list[Meanings], near: Fraction) -> Fraction:
    if not words:
        raise ValueError(words)
    if len(words) == 1 and "digits" in words[0]:
        return read_number(words[0]["digits"], near)
    if "part" in words[-1]:  # "a fifth", "two fifths", "five and a half"
        at = max((at for at, roles in enumerate(words) if "and" in roles), default=-1)
        whole, top = words[: max(at, 0)], words[at + 1 : -1]
        parts = _group(top, near) if top else 1
        return Fraction((_group(whole, near) if whole else 0) + parts * words[-1]["part"])
    for at, roles in enumerate(words[:-1]):
        if "point" in roles:
            units, decimals = _whole(words[:at]), words[at + 1 :]
            zeros = len(list(takewhile(lambda roles: roles.get("count") == 0, decimals[:-1])))
            with suppress(ValueError):  # "point twenty five", and otherwise "point two five"
                return Fraction(f"{units}.{'0' * zeros}{_whole(decimals[zeros:])}")
            return Fraction(f"{units}." + "".join(str(_whole([each])) for each in decimals))
    return Fraction(_whole(words))


def _whole(words: list[Meanings]) -> int:
    """A number below a thousand or so. Each word must fit in the room that the last one left."""
    total, room = 0, 1000
    for roles in words:
        if "scale" in roles and total < 100:
            total, room = (total or 1) * int(roles["scale"]), 100 * (roles["scale"] == 100)
        elif "digits" in roles and len(words) <= 2 and roles is words[0]:
            total, room = int(roles["digits"]), 0
        elif "count" in roles and roles["count"] < room:
            count = int(roles["count"])
            # French goes on from sixty and eighty with the teens.
            room = 100 if count >= 100 else 20 if count in (60, 80) else 10 * (count % 10 == 0)
            total, room = total + count, room * (count > 0)
        elif "and" not in roles or room < 10 or not total:
            raise ValueError(words)
    return total
