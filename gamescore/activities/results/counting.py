"""The results in a table, once each column has a role. Nothing here guesses."""

import re
from collections.abc import Iterator, Mapping
from functools import cache

from gamescore.activities.results.pool import MOST_RESULTS, Results
from gamescore.activities.results.preview import LEFT_OUT, named
from gamescore.activities.results.recording import Recording, figure
from gamescore.activities.results.wording import Kind, Wording, strokes
from gamescore.engine import GameError
from gamescore.engine.errors import quoted
from gamescore.reading import Row, Sheet
from gamescore.reading.numerals import numeral
from gamescore.reading.sheet import DATE, MISSING
from gamescore.text.messages import Figure, _, joined

RESULT, TIMES, MARKS, MEAN, TOTAL, GROUP = "result", "times", "marks", "mean", "total", "group"
TICKS = "ticks"  # results, where only the wins are written down
Roles = Mapping[str, str]  # by the column's name


def times_of(value: float) -> str:
    """The role of a column that counts one outcome."""
    return f"times {value:g}"


def offered_roles(recording: Recording) -> dict[str, str]:
    return {
        RESULT: _("Result"),
        **({TICKS: _("Result (blank is 0)")} if recording.is_share else {}),
        TIMES: _("How many"),
        MARKS: _("Tally marks"),
        # Translators: a noun: the part of all games, such as 25 %
        MEAN: _("Share") if recording.is_share else _("Mean"),
        TOTAL: _("Total"),
        **{
            times_of(v): _("How many “{label}”", label=recording.name(v))
            for v in recording.outcomes.values()
        },
        GROUP: _("Group"),
        # Translators: in a menu, of a column that is not counted
        LEFT_OUT: _("Left out"),
    }


class NoLayout(GameError):
    """The roles make no table of results, whatever is in the cells."""


class Tally:
    """Counts one table, under any roles."""

    def __init__(self, sheet: Sheet, words: Wording) -> None:
        self.sheet, self.words, self.recording = sheet, words, words.recording
        self.values, self.counts = cache(self._values), cache(self._counts)

    def results(self, roles: Roles) -> list[Results]:
        def having(*wanted: str) -> list[str]:
            return [column for column in self.sheet.columns if roles[column] in wanted]

        singles, times, sums = having(RESULT, TICKS), having(TIMES, MARKS), having(MEAN, TOTAL)
        outcomes = {c: v for v in self.recording.outcomes.values() for c in having(times_of(v))}
        ways = [columns for columns in (singles, sums, list(outcomes)) if columns]
        if not ways:
            raise NoLayout(_("Which column holds the results? Choose “Result” above it."))
        if len(ways) > 1 or len(sums) > 1 or (len(singles) > 1 and times):
            first, second = [*ways[0][: 3 - len(ways[:2])], *ways[-1][:1]][:2]
            raise NoLayout(
                _(
                    "Both {first} and {second} give results. Leave one out.",
                    first=_column(first),
                    second=_column(second),
                )
            )
        if len(times) > 1 and not singles:
            raise NoLayout(_("Only one column can say how many each group played."))
        if sums and not times:
            raise NoLayout(
                _(
                    "Add a column “{heading}”, to say how many each group played.",
                    heading=self.recording.heading,
                )
            )
        whose = zip(*map(self.sheet.texts, having(GROUP)), strict=True)
        groups = [" ".join(filter(None, names)) for names in whose] or [""] * len(self.sheet.rows)
        counts = {column: self.counts(column, roles[column] == MARKS) for column in times}
        if singles:
            values = {c: self._ticks(c) if roles[c] == TICKS else self.values(c) for c in singles}
            found = self._singles(values, counts, groups)
        elif sums:
            found = self._summed(sums[0], roles[sums[0]] == MEAN, counts[times[0]], groups)
        else:
            found = self._by_outcome(outcomes, counts[times[0]] if times else None, groups)
        results = _merged(found)
        self._check_options(having(LEFT_OUT))
        if not results:
            raise GameError(_("The table has no results in it yet."))
        return results

    def _singles(
        self,
        columns: dict[str, list[float | None]],
        counts: dict[str, list[int | None]],
        groups: list[str],
    ) -> Iterator[Results]:
        for column, values in columns.items():
            for place, value in enumerate(values):
                row, times = self.sheet.rows[place], {c: counts[c][place] for c in counts}
                if value is None:
                    if any(times.values()):
                        raise _nothing_under(row, column)
                    continue
                if refusal := self.recording.refusal(value):
                    raise _in_row(row, refusal, self._if_a_mean(value))
                for name, count in (times or {"": 1}).items():
                    group = " ".join(filter(None, (groups[place], name * (len(counts) > 1))))
                    yield Results.alike(value, count or 0, group)

    def _if_a_mean(self, value: float) -> str:
        low, high = self.recording.limits
        if self.recording.outcomes or not low <= value <= high:
            return ""
        return _(
            "If that is a mean, add a column “{heading}”, to say of how many.",
            heading=self.recording.heading,
        )

    def _summed(
        self, column: str, is_mean: bool, sizes: list[int | None], groups: list[str]
    ) -> Iterator[Results]:
        low, high = self.recording.limits
        amounts = self.sheet.numbers_or_blanks(column)
        for row, amount, size, group in zip(self.sheet.rows, amounts, sizes, groups, strict=True):
            if not size and amount:
                raise GameError(
                    _(
                        "Row {row} has a result, but does not say how many were played.",
                        row=row.number,
                    )
                )
            if not size:
                continue
            if amount is None:
                raise _nothing_under(row, column)
            mean = amount if is_mean else amount / size
            if not low <= mean <= high:
                raise _in_row(row, self.recording.out_of_range(mean))
            if not is_mean and self.recording.whole and amount % 1:
                raise _in_row(
                    row, _("{total} cannot be a total of whole numbers.", total=figure(amount))
                )
            yield Results(group, None, size, amount * size if is_mean else amount)

    def _by_outcome(
        self, columns: dict[str, float], sizes: list[int | None] | None, groups: list[str]
    ) -> Iterator[Results]:
        """With the number played, one outcome may go without a column."""
        missing = [v for v in self.recording.outcomes.values() if v not in columns.values()]
        if missing and (
            len(columns) == 1 if sizes is None else len(set(columns.values())) == 1 < len(missing)
        ):
            raise NoLayout(
                _(
                    "The table has a column {column}, but none for “{label}”, or for “{heading}”.",
                    column=_column(next(iter(columns))),
                    label=self.recording.name(missing[0]),
                    heading=self.recording.heading,
                )
            )
        for place, (row, group) in enumerate(zip(self.sheet.rows, groups, strict=True)):
            counts = [(v, self.counts(column, False)[place] or 0) for column, v in columns.items()]
            if sizes is not None:
                size, listed = sizes[place] or 0, sum(count for _value, count in counts)
                if size < listed or (size > listed and len(missing) != 1):
                    played = self.recording.counted(size)
                    raise _in_row(
                        row,
                        _(
                            "The counts add up to {sum}, not to the number played ({counted}).",
                            sum=listed,
                            counted=played,
                        ),
                    )
                counts += [(value, size - listed) for value in missing[:1]]
            yield from (Results.alike(value, count, group) for value, count in counts)

    def _values(self, column: str) -> list[float | None]:
        """Each cell as one result."""
        cells, outcomes = self.sheet.texts(column), self.recording.outcomes
        worded = {
            c: v for c in set(cells) if not numeral(c) and (v := self.words.value(c)) is not None
        }
        for row, cell in zip(self.sheet.rows, cells, strict=True):
            known = cell in worded or cell in MISSING or numeral(cell) or DATE.fullmatch(cell)
            if outcomes and not known:
                choices = ", ".join(f"“{label}”" for label in outcomes)
                raise _in_row(
                    row,
                    _(
                        "{cell} is no number, nor one of {choices}.",
                        cell=quoted(cell),
                        choices=choices,
                    ),
                )
        written = {cell for cell in cells if numeral(cell)}
        if worded and not written <= {f"{value:g}" for value in outcomes.values()}:
            labels = {cell: self.words.numbered(cell) for cell in written}  # 1, 2, 3, 4, Missed
            if all(labels.values()):
                worded |= {cell: outcomes[label] for cell, label in labels.items() if label}
        numbers = self._numbers(column, ["" if cell in worded else cell for cell in cells])
        return [worded.get(cell, number) for cell, number in zip(cells, numbers, strict=True)]

    def _ticks(self, column: str) -> list[float | None]:
        cells = self.sheet.texts(column)
        if is_ticked(cells):
            return [float(cell not in MISSING) for cell in cells]
        return [value or 0 for value in self.values(column)]

    def _counts(self, column: str, as_marks: bool) -> list[int | None]:
        cells = [_as_digits(cell, as_marks) for cell in self.sheet.texts(column)]
        counts = self._numbers(column, cells)
        for row, count in zip(self.sheet.rows, counts, strict=True):
            if count is not None and (count % 1 or not 0 <= count <= MOST_RESULTS):
                most = Figure(f"{MOST_RESULTS:,}")
                raise _in_row(
                    row,
                    _(
                        "{column} must be a count, from 0 to {most}.",
                        column=_column(column),
                        most=most,
                    ),
                )
        return [None if count is None else int(count) for count in counts]

    def _numbers(self, column: str, cells: list[str]) -> list[float | None]:
        if cells == self.sheet.texts(column):
            return self.sheet.numbers_or_blanks(column)
        rows = (Row(row.number, (cell,)) for row, cell in zip(self.sheet.rows, cells, strict=True))
        return Sheet((column,), tuple(rows), self.sheet.mark).numbers_or_blanks(column)

    def _check_options(self, unused: list[str]) -> None:
        for column in unused:
            if self.words.kind(column) is Kind.OPTION:
                option = self.words.option(column)
                wanted, given = self.recording.same[option], self.sheet.numbers_or_blanks(column)
                for row, value in zip(self.sheet.rows, given, strict=True):
                    if value not in (wanted, None):
                        raise GameError(
                            _(
                                "Row {row} has {value} under {column}, but this lesson compares "
                                "games with {wanted}. Correct that row or leave it out.",
                                row=row.number,
                                value=value,
                                column=_column(column),
                                wanted=wanted,
                            )
                        )


def _column(name: str) -> str:
    return joined(["'", named(name), "'"], "") if named(name) is not name else quoted(name)


def _in_row(row: Row, *sentences: str) -> GameError:
    return GameError(_("Row {row}: {problem}", row=row.number, problem=joined(sentences)))


def _nothing_under(row: Row, column: str) -> GameError:
    return GameError(
        _("Row {row} has nothing under {column}.", row=row.number, column=_column(column))
    )


def _as_digits(cell: str, as_marks: bool) -> str:
    """Tally marks as their number. Where one is written beside them, as in IIII 4, it counts."""
    if count := strokes(cell, ones=as_marks):
        return str(count)
    beside = re.fullmatch(r"([^\d=(]+)[ =(]+(\d+)\)?", cell)
    return beside[2] if beside and strokes(beside[1]) else cell


def is_ticked(cells: list[str]) -> bool:
    """Whether one sign, such as ✓ or x, stands in some of the cells, and nothing in the others."""
    signs = {cell for cell in cells if cell not in MISSING}
    short = len(signs) == 1 and len(max(signs).rstrip("\ufe0f")) == 1
    return short and not numeral(max(signs)) and any(cell in MISSING for cell in cells)


def is_count(cell: str) -> bool:
    return _as_digits(cell, False).isdecimal()


def _merged(found: Iterator[Results]) -> list[Results]:
    """One entry for each group and value."""
    merged: dict[tuple[str, float | None], Results] = {}
    for each in found:
        if earlier := merged.get(each[:2]):
            each = each._replace(times=each.times + earlier.times, total=each.total + earlier.total)
        if each.times:
            merged[each[:2]] = each
    return [
        r if r.value is None else Results.alike(r.value, r.times, r.group) for r in merged.values()
    ]
