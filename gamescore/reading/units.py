"""What a question counts, and an answer read in those terms."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from gamescore.engine.errors import GameError, quoted
from gamescore.reading.amounts import Amount, meanings, readings
from gamescore.reading.answers import not_a_number
from gamescore.reading.unit_names import counted, unit_name
from gamescore.reading.vocabulary import Vocabulary, folded, vocabularies
from gamescore.text.messages import _, joined, spoken

CHANCE = "chance"
_PLACES = 40  # more than a calculator gives
_TIME = {"seconds", "minutes", "hours", "days", "weeks", "months", "years", "decades", "centuries"}
_EVENS = re.compile(r"(?:(?:it'?s|a|about) )*(50|fifty) ?[-/: ] ?\1(?: chance)?")
_FACTORIAL = re.compile(r"([3-9]|1\d)!(?: \w+)?")


class Answer(NamedTuple):
    value: Fraction | None  # in the question's unit; None if it is in another
    shown: str  # how it was read


class Unit:
    """`names` are its spellings, the first for display: "years", "million games", "%"."""

    def __init__(self, names: str | Sequence[str], question: str) -> None:
        names = [names] if isinstance(names, str) else names
        if not (isinstance(names, list | tuple) and all(isinstance(n, str) for n in names)):
            raise GameError(f'A unit is a word, such as unit="years", not {quoted(names)}.')
        self.given = [name.strip() for name in names if name.strip()]
        self.words = set(re.findall(r"[^\W\d]+", folded(question)))
        self.name = self.given[0] if self.given else _asked_for(question)
        first, _space, rest = self.name.partition(" ")
        self.scale = Fraction(1, 100) if self.name == "%" else Fraction(1)
        self.noun = "" if self.name == "%" else self.name
        if len(first) > 2 and (scale := vocabularies()[0].get(folded(first), {}).get("scale")):
            self.scale, self.noun = scale, rest
        spellings = [folded(name) for name in (self.noun, *self.given[1:]) if name]
        known = [each["unit"] for name in spellings for each in meanings(name) if "unit" in each]
        self.same = {*known, self.noun}
        self.own: Vocabulary = {
            form: {"unit": self.noun}
            for name in spellings
            for form in (name, name.removesuffix("s"), name.removesuffix("es"), f"{name}s")
            if form == name or not any(meanings(form))
            if not any("unit" in each and len(each) > 1 for each in meanings(form))
        }

    @property
    def is_share(self) -> bool:
        return self.name in (CHANCE, "%")

    def read(
        self, text: str, near: Fraction, language: str = "en", *, strict: bool = True
    ) -> Answer:
        """Raises GameError for text that is no number or, if `strict`, has an unknown word."""
        if self.is_share and _EVENS.fullmatch(folded(text).strip(" .!")):
            text = "1/2"
        if "ways" in self.same and (factorial := _FACTORIAL.fullmatch(text.strip())):
            raise GameError(
                _(
                    "Is {number}! a factorial? Then work it out. If not, leave out the “!”.",
                    number=factorial[1],
                )
            )
        # "1,234" is settled by the answer's size, with or without the scale.
        found = [
            amount
            for size in dict.fromkeys([near, near * self.scale])
            for amount in readings(text, size, self.own, language)
        ]

        def oddness(amount: Amount) -> tuple[int, bool, Fraction]:
            value = self._value(amount)
            return len(amount.unknown), value is None, abs((value or 0) - near)

        amount = min(found, key=oddness)
        if strict:
            self._check_words(amount, text)
        if (value := self._value(amount)) is None:
            others = [unit for unit in amount.units if unit not in self.same] or amount.units
            first = _with(amount.value, amount.form, others[0] if others else "")
            return Answer(None, joined([first, *map(unit_name, others[1:])], ", "))
        if self.scale > 1 and value == amount.value >= self.scale:  # the millions are in it
            return Answer(value, _with(value, "plain", ""))
        form = amount.form if self.scale == 1 else "plain"
        return Answer(value, _with(value, form, self.written))

    @property
    def written(self) -> str:
        """What is written after a number, by its English name."""
        return "" if self.name == CHANCE else self.name

    def _check_words(self, amount: Amount, text: str) -> None:
        """The question's own words may come with its unit: "26 million random games"."""
        strange = [word for word in amount.unknown if word not in self.words]
        if not self.name:
            if len(strange) > 1 or (strange and not folded(text).strip(" .!").endswith(strange[0])):
                raise not_a_number(text)
            if strange and len(strange[0]) < 3:  # "2d", "3rd"
                raise not_a_number(text)
        elif strange or (amount.unknown and not amount.units and amount.form == "plain"):
            word = (strange or amount.unknown)[0]
            raise GameError(joined([_("I cannot read “{word}” here.", word=word), self.wanted]))

    @property
    def wanted(self) -> str:
        if self.is_share:
            return (
                _("The question asks for a chance.")
                if self.noun
                else _("The question asks for a percentage.")
            )
        # Translators: {unit} is any unit as it stands after the number 5, such as "points".
        # Let no word agree with it: "Give your answer in this unit: {unit}." will do.
        return _("The question asks how many {unit}.", unit=unit_name(self.name))

    def _value(self, amount: Amount) -> Fraction | None:
        others = set(amount.units) - self.same
        if not self.name:
            return amount.value
        if self.is_share:
            if amount.form in ("ratio", "percent") and not others & _TIME:  # "1 in 5 games"
                return amount.value / self.scale
            return None if others - {CHANCE} else amount.value
        if "times" in self.same and "times" in amount.units:  # "4 times as many games"
            others = set()
        if others or amount.form == "percent":
            return None
        if self.scale == 1 or not (amount.units or amount.form == "scaled"):
            return amount.value
        # "26 games" has left out the millions, but "26,000,000 games" has not.
        return amount.value / self.scale if amount.value >= self.scale / 1000 else None


def _asked_for(question: str) -> str:
    """The unit of a question that is given none, if it asks "how many" of one that is known."""
    asked = re.findall(r"how many (?:(thousand|million|billion) )?(\w+) ?(\w*)", folded(question))
    english = vocabularies()[0]
    for scale, *words in asked[-1:]:
        for word in words:
            if english.get(word, {}).get("unit") == word:
                return f"{scale} {word}".strip()
    return ""


def _with(value: Fraction, form: str, unit: str) -> str:
    return counted(_written(value, form), float(min(abs(value), Fraction(10**9))), unit)


def _written(value: Fraction, form: str) -> str:
    if form == "percent":
        return f"{_written(value * 100, 'plain')} %"
    if value.denominator == 1:
        gap = "\u202f" if spoken() == "en" else ","  # which a Figure makes the language's own
        return f"{value.numerator:,}".replace(",", gap * (abs(value) > 9999))
    if (form == "ratio" and abs(value) < 1) or 10**_PLACES % value.denominator:
        return str(value)
    whole, rest = divmod(abs(value) * 10**_PLACES, 10**_PLACES)
    return f"{'-' * (value < 0)}{whole}.{int(rest):0{_PLACES}}".rstrip("0")
