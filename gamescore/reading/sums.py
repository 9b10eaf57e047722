"""Rows that sum up other rows. Counting one would count everybody twice."""

import re
from collections.abc import Callable, Iterator
from enum import Enum
from math import isclose

from gamescore.reading.headers import bare
from gamescore.reading.numerals import numeral
from gamescore.reading.sheet import Row, Sheet
from gamescore.text.messages import _

# Model-written, in the course's seven languages, and spelt as `bare` leaves them.
TOTALS = frozenset({
    "total", "totals", "subtotal", "sum", "toplam", "toplami", "yhteensa", "summa", "suma",
    "soma", "somme",
})  # fmt: skip
MEANS = frozenset({
    "average", "avg", "mean", "moyenne", "media", "promedio", "medie", "ortalama", "ortalamasi",
    "keskiarvo",
})  # fmt: skip
_SUMMARIES = TOTALS | MEANS | {"median", "maximum", "minimum", "highest", "lowest"}
ROUNDING = 0.051


class Sign(Enum):
    """What marks a row as a summary. Only the first is proof."""

    BOTH = _("It sums up other rows.")
    NAME = _("It is named like a summary, but is not the total or the mean of the other rows.")
    NUMBERS = _("Its numbers are the sums or means of the rows above.")
    PLACE = _("It stands under the total.")


def is_summary(label: str) -> bool:
    return bare(label) in _SUMMARIES | {"grand total"}


def _mentions_summary(label: str) -> bool:
    return not _SUMMARIES.isdisjoint(re.findall(r"\w+", bare(label)))


def _number(cell: str) -> float | None:
    written = numeral(cell)
    return float(written.digits) if written else None


class _Running:
    """Each column's sum over some rows."""

    def __init__(self, width: int) -> None:
        self.sums, self.filled, self.not_zero = [0.0] * width, [0] * width, [0] * width

    def add(self, numbers: list[float | None]) -> None:
        for place, number in enumerate(numbers):
            if number is not None:
                self.sums[place] += number
                self.filled[place] += 1
                self.not_zero[place] += number != 0

    def is_sum(self, place: int, number: float) -> bool:
        return self.filled[place] > 0 and isclose(number, self.sums[place], abs_tol=ROUNDING)

    def is_mean(self, place: int, number: float) -> bool:
        filled = self.filled[place]
        return filled > 0 and isclose(number, self.sums[place] / filled, abs_tol=ROUNDING)

    def gives(self, numbers: list[float | None]) -> list[bool]:
        stated = [(place, n) for place, n in enumerate(numbers) if n is not None]
        return [self.is_sum(*each) or self.is_mean(*each) for each in stated]


def summing_rows(sheet: Sheet, named: Callable[[str], bool] = lambda _: False) -> dict[int, Sign]:
    """The rows that may be summaries, by number. `named` knows more labels for one."""
    if len(sheet.rows) < 2:
        return {}
    values = {cell: _number(cell) for cell in {cell for row in sheet.rows for cell in row.cells}}
    labels = [next((c for c in row.cells if c and values[c] is None), "") for row in sheet.rows]
    titles = {label for label in set(labels) if _mentions_summary(label) or named(label)}
    numbers = [[values[cell] for cell in row.cells] for row in sheet.rows]
    plain = [place for place, label in enumerate(labels) if label not in titles]
    if not plain:
        return {}
    width = len(sheet.columns)
    above = _Running(width)
    for place in plain[:-1]:
        above.add(numbers[place])
    signs: dict[int, Sign] = {}
    last = sheet.rows[plain[-1]]
    if sign := _unnamed(last, [sheet.rows[place] for place in plain[:-1]], above, values):
        signs[last.number] = sign
    if sign is not Sign.BOTH:
        above.add(numbers[plain[-1]])
    if titles:
        signs |= _named(sheet.rows, [label in titles for label in labels], numbers, above)
    return signs


def _named(
    rows: tuple[Row, ...], titled: list[bool], numbers: list[list[float | None]], whole: _Running
) -> Iterator[tuple[int, Sign]]:
    """A named row may sum up the whole table, or the block of rows above it."""
    block = _Running(len(whole.sums))
    for place, row in enumerate(rows):
        if titled[place]:
            checks = whole.gives(numbers[place]) + block.gives(numbers[place])
            yield row.number, Sign.BOTH if any(checks) or not checks else Sign.NAME
            if any(checks) and not any(titled[place + 1 : place + 2]) and 1 < place > len(rows) - 6:
                under = [] if any(titled[place + 1 :]) else rows[place + 1 :]
                yield from ((other.number, Sign.PLACE) for other in under)
        else:
            if place and titled[place - 1]:
                block = _Running(len(whole.sums))
            block.add(numbers[place])


def _unnamed(
    last: Row, others: list[Row], above: _Running, values: dict[str, float | None]
) -> Sign | None:
    if len(others) < 2:
        return None
    columns = list(zip(*(row.cells for row in others), strict=True))
    numbering = tuple(str(n + 1) for n in range(len(others)))
    naming = [
        place
        for place, cells in enumerate(columns)
        if (cells == numbering and place == 0 < len(columns) - 1)
        or (any(cells) and not above.filled[place])
    ]
    stated = [
        (place, number)
        for place, cell in enumerate(last.cells)
        if place not in naming and (number := values[cell]) is not None
    ]
    summed = any(above.is_sum(*each) and above.not_zero[each[0]] > 1 for each in stated)
    if any(all(columns[place]) for place in naming) and not any(last.cells[p] for p in naming):
        if summed:
            return Sign.BOTH
        return (
            Sign.NUMBERS if stated and all(above.gives([values[c] for c in last.cells])) else None
        )
    if any(_next_in_line(last.cells[place], columns[place]) for place in naming[-1:]):
        return None
    # A fraction may be a weighted mean, so it is no evidence either way.
    fitting = all(above.is_sum(*each) or each[1] % 1 or above.is_mean(*each) for each in stated)
    return Sign.NUMBERS if fitting and summed else None


def _next_in_line(label: str, others: tuple[str, ...]) -> bool:
    """Whether it is named as the rest are: C under A and B, or Team 3 under Team 2."""
    patterns = {re.sub(r"\d+|\b\w\b", "#", each) for each in (label, *others)}
    return bool(label) and (len(patterns) == 1 or label in others)
