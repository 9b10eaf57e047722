"""A number that a pupil types as an answer."""

import re
import unicodedata
from fractions import Fraction

from gamescore.engine.errors import GameError, quoted
from gamescore.reading import limits
from gamescore.reading.numerals import Numeral, numeral, two_ways
from gamescore.text.messages import Figure, _

OVER = re.compile(r" ?(?:[/⁄÷]|\b(?:in|out of|sur|de cada|en|em|de|din)\b) ?")
MIXED = re.compile(r"(-?)(\d+) (\d{1,2})[/⁄]([1-9]\d?)", re.ASCII)


def read_number(text: str, near: float | Fraction | None = None) -> Fraction:
    """Read `1/7`, `0.14`, `0,14`, `14 %`, `%14`, `1 in 7` or `5 1/2`, exactly.

    `1,234` has two readings. The one closer to `near` is taken; without `near` it is refused.
    """
    if not isinstance(text, str) or len(text.strip()) > limits.NUMBER_LENGTH:
        raise not_a_number(text)
    typed = " ".join(_spelt_out(text).lower().split()).lstrip("=≈~ ")
    if mixed := MIXED.fullmatch(typed):
        size = int(mixed[2]) + Fraction(int(mixed[3]), int(mixed[4]))
        return -size if mixed[1] else size
    parts = [numeral(part) for part in OVER.split(typed)]
    match parts:
        case [Numeral() as number]:
            return _alone(typed, number, near)
        case [Numeral(percent=False) as top, Numeral(percent=False) as bottom]:
            if Fraction(bottom.digits) == 0:
                raise GameError(_("A fraction cannot have 0 at the bottom."))
            return _ratio(typed, top, bottom, near)
    raise not_a_number(text)


def _spelt_out(text: str) -> str:
    """Turn 5½ into 5 1/2. Normalising all of it would turn 10² into 102."""
    return re.sub("[¼-¾⅐-⅞]", lambda sign: " " + unicodedata.normalize("NFKC", sign[0]), text)


def _readings(number: Numeral) -> list[Fraction]:
    decimal = Fraction(number.digits) / (100 if number.percent else 1)
    return [decimal, Fraction(number.as_thousands)] if number.doubtful else [decimal]


def _closest(readings: list[Fraction], near: float | Fraction) -> Fraction:
    return min(readings, key=lambda reading: abs(float(reading) - float(near)))


def _alone(typed: str, number: Numeral, near: float | Fraction | None) -> Fraction:
    readings = _readings(number)
    if near is not None:
        return _closest(readings, near)
    # The lessons write decimal points, so 3.125 is taken at its word. Nobody writes 1.000 for 1.
    if number.doubtful and (number.mark == "," or typed.endswith("000")):
        raise GameError(two_ways(typed, number))
    return readings[0]


def _ratio(typed: str, top: Numeral, bottom: Numeral, near: float | Fraction | None) -> Fraction:
    if near is not None:
        readings = [above / below for above in _readings(top) for below in _readings(bottom)]
        return _closest(readings, near)
    above, below = OVER.split(typed)
    if bottom.doubtful and below.endswith("000"):  # "1 in 1,000" is never 1 in 1
        return _alone(above, top, None) / Fraction(bottom.as_thousands)
    return _alone(above, top, None) / _alone(below, bottom, None)


def not_a_number(text: object) -> GameError:
    return GameError(
        _(
            "{text} is not a number. Write one like 3, {decimal}, 1/4 or {percent}.",
            text=quoted(text),
            decimal=Figure("0.25"),
            percent=Figure("25 %"),
        )
    )
