"""A table that has been read: text cells, and their numbers on request."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from gamescore.engine.errors import GameError, quoted, suggestion
from gamescore.reading.numerals import OTHER_MARK, Numeral, numeral, two_ways
from gamescore.text.messages import _, joined

BLANKS = frozenset(("", "-", "–", "—"))
MISSING = BLANKS | {"NA", "N/A", "n/a", "#N/A"}  # among numbers; elsewhere NA may be a name
_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
DATE = re.compile(
    rf"(?i)\d{{4}}-\d\d-\d\d|\d\d?([./])\d\d?\1\d{{4}}|\d\d?[-.]({_MONTHS})|({_MONTHS})[-.]\d\d"
)
MADE_A_DATE = _(
    "A spreadsheet turns a number such as 5.5 into a date where it expects 5,5. "
    "Set the cells' format to Number, and type them again."
)


class Row(NamedTuple):
    number: int  # as a spreadsheet shows it, from 1
    cells: tuple[str, ...]

    @property
    def filled(self) -> list[int]:
        """The places of the cells that have something in them."""
        return [place for place, cell in enumerate(self.cells) if cell]

    def stands_apart_from(self, above: "Row") -> bool:
        return self.number > above.number + 1


@dataclass(frozen=True)
class Sheet:
    """Every row has one trimmed cell for each column."""

    columns: tuple[str, ...]
    rows: tuple[Row, ...]
    mark: str = ""  # the decimal mark that goes with the file's separator, if one does
    left_out: tuple[tuple[Row, str], ...] = ()  # rows that are not in `rows`, and why
    remarks: tuple[str, ...] = ()  # what else was passed over, or is in doubt

    def without(self, reasons: Mapping[int, str]) -> "Sheet":
        """With these rows left out, by number, and all others in."""
        rows = sorted([*self.rows, *(row for row, _ in self.left_out)])
        return replace(
            self,
            rows=tuple(row for row in rows if row.number not in reasons),
            left_out=tuple((row, reasons[row.number]) for row in rows if row.number in reasons),
        )

    @property
    def reasons(self) -> dict[int, str]:
        """Why each row is left out, by number."""
        return {row.number: why for row, why in self.left_out}

    @property
    def warnings(self) -> list[str]:
        """All that someone who cannot see a preview should be told."""
        return [
            *(
                joined(
                    [
                        _(
                            "Row {row} ({cells}) is left out.",
                            row=row.number,
                            cells=quoted(", ".join(filter(None, row.cells))),
                        ),
                        why,
                    ]
                )
                for row, why in self.left_out
            ),
            *self.remarks,
        ]

    def texts(self, column: str) -> list[str]:
        if column not in self.columns:
            raise GameError(
                joined(
                    [
                        _("The table has no column {column}.", column=quoted(column)),
                        suggestion(column, self.columns),
                    ]
                )
            )
        place = self.columns.index(column)
        return [row.cells[place] for row in self.rows]

    def is_numeric(self, column: str) -> bool:
        """Whether the column is meant for numbers: at least half of its filled cells are.

        A slip such as 5o does not make it a column of words: `numbers` will name that row.
        """
        filled = [cell for cell in self.texts(column) if cell not in MISSING]
        words = [cell for cell in filled if not self._numerals[cell]]
        slips = sum(not DATE.fullmatch(word) for word in words)
        prose = any(len(word.split()) > 1 for word in words)  # at a tie, it is a column of notes
        return len(words) < len(filled) and 2 * slips + prose <= len(filled)

    def numbers(self, column: str) -> list[float]:
        """A number for every row: an int where it is written as one. 14 % is 0.14."""
        numbers = self.numbers_or_blanks(column)
        if None in numbers:
            row = self.rows[numbers.index(None)]
            raise _fault(row, column, _("the cell is empty. Write a number, or delete the row."))
        return [number for number in numbers if number is not None]

    def numbers_or_blanks(self, column: str) -> list[float | None]:
        """As `numbers`, with None for a cell that is empty, or holds a dash or NA."""
        cells = self.texts(column)
        written = [number for cell in set(cells) if (number := self._numerals[cell])]
        marks = _sure_marks(written)
        percents = any(number.percent for number in written)
        values: dict[str, float | None] = dict.fromkeys(MISSING)
        for row, cell in zip(self.rows, cells, strict=True):
            if cell in values:
                continue
            number = self._numerals[cell]
            if number is None:
                advice = MADE_A_DATE if DATE.fullmatch(cell) else _("Correct or delete it.")
                raise _fault(
                    row, column, joined([_("{cell} is not a number.", cell=quoted(cell)), advice])
                )
            if percents and not number.percent and float(number.digits):
                raise _fault(
                    row, column, _("{cell} has no % sign, but other cells have one.", cell=cell)
                )
            digits = self._settled(number, marks) if number.doubtful else number.digits
            if digits is None:
                raise _fault(row, column, two_ways(cell, number))
            values[cell] = _value(digits, number.percent)
        return [values[cell] for cell in cells]

    def _settled(self, number: Numeral, column_marks: set[str]) -> str | None:
        """Which of its two readings 1,234 has, if the numbers around it tell."""
        if column_marks:
            # Beside 5,5 a 6.125 may be another pupil's way with decimals; beside 2.500,5 it is not.
            if column_marks == {number.mark}:
                return number.digits
            grouped = column_marks == {OTHER_MARK[number.mark]} and self._groups_thousands
            return number.as_thousands if grouped else None
        marks = self._marks | set(self.mark)
        if marks == {number.mark}:
            return number.digits
        return number.as_thousands if self._marks and number.mark not in marks else None

    @cached_property
    def _numerals(self) -> dict[str, Numeral | None]:
        return {cell: numeral(cell) for cell in {cell for row in self.rows for cell in row.cells}}

    @cached_property
    def _marks(self) -> set[str]:
        return _sure_marks([number for number in self._numerals.values() if number])

    @cached_property
    def _groups_thousands(self) -> bool:
        return any(
            number and cell.count(".") + cell.count(",") > 1
            for cell, number in self._numerals.items()
        )


def _sure_marks(numbers: list[Numeral]) -> set[str]:
    return {number.mark for number in numbers if number.mark and not number.doubtful}


def _value(digits: str, percent: bool) -> float:
    if percent:
        return float(digits) / 100 if "e" in digits.lower() else float(digits + "e-2")
    return int(digits) if digits.lstrip("+-").isdigit() else float(digits)


def _fault(row: Row, column: str, cause: str) -> GameError:
    place = _("Row {row}, column {column}", row=row.number, column=quoted(column))
    return GameError(joined([place, cause], ": "))
