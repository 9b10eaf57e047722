"""Works out what a class's table means: how many results it holds, and their total."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from math import fsum
from typing import NamedTuple

from gamescore.engine import GameError
from gamescore.engine.errors import quoted
from gamescore.reading import Sheet, read_text

MOST_RESULTS = 1_000_000  # in one row
_LABELS = re.compile(r"(group|team|table|pair|class|name|pupil|player|timestamp|round|id)\b")
_TIMES = ("count", "frequency", "tally", "times", "how many")


def typed_sheet(text: str) -> Sheet:
    """As `read_text`, but whole numbers typed a group to a line are one list."""
    lines = [line.split() for line in text.splitlines() if line.strip()]
    if re.fullmatch(r"[0-9 \r\n]+", text) and len(lines) > 1 and max(map(len, lines)) > 1:
        if [line[0] for line in lines] == [str(n + 1) for n in range(len(lines))]:
            raise GameError(
                "The lines begin 1, 2… If those are the groups' numbers, take them out."
            )
        text = "\n".join(number for line in lines for number in line)
    return read_text(text)


class Pool(NamedTuple):
    """Results. Where only means were given, `values` is missing some of them."""

    size: int
    total: float
    values: Counter[float]

    @classmethod
    def of(cls, counted: Iterable[tuple[float, int]]) -> "Pool":
        values: Counter[float] = Counter()
        for value, times in counted:
            values[value] += times
        return cls(values.total(), fsum(v * times for v, times in values.items()), +values)

    def plus(self, other: "Pool") -> "Pool":
        return Pool(self.size + other.size, self.total + other.total, self.values + other.values)


class Recording(NamedTuple):
    """What a lesson asks its class to write down."""

    each: str  # "turn"
    measure: str  # "points"
    outcomes: Mapping[str, float]  # the label and value of each counter, if it has counters
    limits: tuple[float, float]
    same: Mapping[str, float]  # options that every group must have used

    def pool(self, sheet: Sheet) -> Pool:
        self._check_options(sheet)
        labelled = {label.lower(): value for label, value in self.outcomes.items()}
        if counters := [column for column in sheet.columns if column in labelled]:
            return self._counted(sheet, counters, labelled)
        sizes = [c for c in sheet.columns if c in (f"{self.each}s", "n", *_TIMES)]
        size = sizes[0] if sizes else None
        times = _counts(sheet, size) if size else [1] * len(sheet.rows)
        for column in sheet.columns:
            if any(text.lower() in labelled for text in sheet.texts(column)):
                return Pool.of(zip(_named(sheet, column, labelled), times, strict=True))
        columns = self._result_columns(sheet, sizes)
        if len(columns) > 1 or not re.search(r"\b(mean|average|total|sum)\b", columns[0]):
            if size is None or size in _TIMES:
                return Pool.of(pair for c in columns for pair in self._singles(sheet, c, times))
            if len(columns) > 1 or self.limits != (0, 1):
                raise GameError(
                    f"Is {quoted(columns[0])} each group's total or its mean? "
                    f"Call that column 'total {self.measure}' or 'mean {self.measure}'."
                )
        if size is None:
            raise GameError(f"Add a column '{self.each}s', to say how many each group played.")
        return self._grouped(sheet, columns[0], times)

    def _check_options(self, sheet: Sheet) -> None:
        for option in self.same.keys() & set(sheet.columns):
            for row, value in zip(sheet.rows, sheet.numbers(option), strict=True):
                if value != self.same[option]:
                    raise GameError(
                        f"Row {row.number} has {value} {option}, but this lesson compares games "
                        f"with {self.same[option]}. Correct that row or leave it out."
                    )

    def _counted(self, sheet: Sheet, counters: list[str], labelled: dict[str, float]) -> Pool:
        """A column of counts for each outcome."""
        if missing := [label for label in labelled if label not in counters]:
            raise GameError(f"The table has a column {counters[0]!r}, but none for {missing[0]!r}.")
        return Pool.of((labelled[c], sum(_counts(sheet, c, blank=0))) for c in counters)

    def _result_columns(self, sheet: Sheet, sizes: list[str]) -> list[str]:
        others = [c for c in sheet.columns if c not in (*sizes, *self.same, self.each)]
        numbered = [c for c in others if re.fullmatch(rf"({re.escape(self.each)}|round) ?\d+", c)]
        named = [c for c in others if self.measure.lower() in c]
        rest = [c for c in others if sheet.is_numeric(c) and not _LABELS.match(c)]
        means = [c for c in named or rest if re.search(r"\b(mean|average)\b", c)]
        columns = numbered or (means if sizes else []) or named or rest
        if not columns or (len(columns) > 1 and not numbered):
            raise GameError(
                f"Which column holds the results? Call it {self.measure!r}, with a row for each "
                f"{self.each}. This table has: {', '.join(map(quoted, sheet.columns[:10]))}."
            )
        return columns

    def _singles(self, sheet: Sheet, column: str, times: list[int]) -> Iterable[tuple[float, int]]:
        """One result a cell."""
        allowed = sorted(set(self.outcomes.values()))
        for row, value, count in zip(
            sheet.rows, sheet.numbers_or_blanks(column), times, strict=True
        ):
            if value is None:
                if count == 1 and re.search(r"\d$", column):  # a group that played fewer
                    continue
                raise GameError(f"Row {row.number} has nothing under {quoted(column)}.")
            if allowed and value not in allowed:
                listed = ", ".join(f"{each:g}" for each in allowed)
                raise GameError(
                    f"Row {row.number}: a {self.each} cannot give {value:g}, only {listed}."
                )
            self._check_range(row.number, value)
            yield value, count

    def _grouped(self, sheet: Sheet, column: str, sizes: list[int]) -> Pool:
        """A mean or a total for each group."""
        is_mean = bool(re.search(r"\b(mean|average)\b", column))
        totals = []
        for row, value, size in zip(sheet.rows, sheet.numbers(column), sizes, strict=True):
            if not size and value:
                raise GameError(f"Row {row.number} has a result, but no {self.each}s.")
            if size:
                self._check_range(row.number, value if is_mean else value / size)
            totals.append(value * size if is_mean else value)
        return Pool(sum(sizes), fsum(totals), Counter())

    def _check_range(self, row: int, value: float) -> None:
        low, high = self.limits
        if not low <= value <= high:
            raise GameError(f"Row {row}: a {self.each} gives {low:g} to {high:g}, not {value:g}.")


def _counts(sheet: Sheet, column: str, blank: int | None = None) -> list[int]:
    counts = []
    for row, value in zip(sheet.rows, sheet.numbers_or_blanks(column), strict=True):
        value = blank if value is None else value
        if value is None or not 0 <= value <= MOST_RESULTS or value != int(value):
            raise GameError(
                f"Row {row.number}: {quoted(column)} must be a count, from 0 to {MOST_RESULTS:,}."
            )
        counts.append(int(value))
    return counts


def _named(sheet: Sheet, column: str, labelled: dict[str, float]) -> Iterable[float]:
    for row, text in zip(sheet.rows, sheet.texts(column), strict=True):
        if text.lower() not in labelled:
            choices = ", ".join(map(repr, labelled))
            raise GameError(f"Row {row.number}: {quoted(text)} is not one of {choices}.")
        yield labelled[text.lower()]
