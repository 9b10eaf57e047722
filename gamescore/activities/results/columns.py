"""The roles that each column could have, going by its cells and its heading."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from itertools import islice, pairwise, product

from gamescore.activities.results.counting import (
    GROUP,
    MARKS,
    MEAN,
    RESULT,
    TICKS,
    TIMES,
    TOTAL,
    Roles,
    Tally,
    is_count,
    is_ticked,
    times_of,
)
from gamescore.activities.results.preview import LEFT_OUT, UNNAMED
from gamescore.activities.results.wording import Kind, strokes
from gamescore.engine import GameError
from gamescore.reading.numerals import numeral
from gamescore.reading.sheet import MISSING

MOST_TRIED = 600
MOST_APART = 3  # nameless columns that may each have a role of their own
SAMPLE = 50  # cells that tell what sort a column is
_ITS_OWN = "the outcome in its heading"
NAMING = (Kind.SCHOOL, Kind.LABEL)
COUNTING = (Kind.SIZE, Kind.COUNT, Kind.WHOLE, Kind.OURS, Kind.STROKES)


class Column:
    """What can be seen of one column."""

    def __init__(self, name: str, tally: Tally) -> None:
        self.name, self.tally, words = name, tally, tally.words
        self.cells = tally.sheet.texts(name)
        self.filled = [cell for cell in self.cells if cell not in MISSING]
        self.first = name == tally.sheet.columns[0]
        self.nameless = bool(re.fullmatch(rf"{UNNAMED}\d+", name))
        self.kind = None if self.nameless or numeral(name) else words.kind(name)
        worded = [cell for cell in self.filled if not numeral(cell)]
        sample = [words.value(cell) is not None for cell in worded[:SAMPLE]]
        self.named = 2 * sum(sample) > len(sample)  # whether it gives its results in words
        self.marks = bool(worded) and not self.named and all(map(is_count, worded))
        self.numeric = not self.named and (self.marks or tally.sheet.is_numeric(name))

    @cached_property
    def values(self) -> list[float | None]:
        """Its cells as results, or nothing if some are not."""
        with suppress(GameError):
            return self.tally.values(self.name)
        return []

    @cached_property
    def serial(self) -> bool:
        """Whether it numbers the rows: 1, 2, 3."""
        if self.cells[:3] == ["I", "II", "III"] and self.first:
            return True
        return len(self.cells) > 1 and all(
            cell.rstrip(".)") == str(number) for number, cell in enumerate(self.cells, 1)
        )

    @property
    def row_numbers(self) -> bool:
        return self.first and self.serial and self.kind in (None, Kind.COUNT)

    @cached_property
    def numbering(self) -> bool:
        """Whether it counts up, perhaps with repeats or fresh starts: 1, 1, 2 or 1, 2, 1, 2."""
        steps = pairwise([0, *filter(None, self.values)])
        return (
            {1, 2} <= {*self.values}
            and 0 not in self.values
            and all(b in (1, a, a + 1) for a, b in steps)
        )

    @cached_property
    def listing(self) -> bool:
        """Whether it gives each result once, as the side of a tally does."""
        values = [value for value in self.values if value is not None]
        if self.named and (self.tally.recording.outcomes or not any(map(numeral, self.filled))):
            return len(set(values)) == len(values) > 1
        recording = self.tally.recording
        every = sorted(values) == recording.values and self.kind is Kind.RESULT
        return every or recording.is_listing(values)

    @property
    def fractions(self) -> bool:
        return any(value % 1 for value in filter(None, self.values))

    @property
    def may_be_marks(self) -> bool:
        """111 may be three strokes."""
        ones = all(strokes(cell, ones=True) or cell == "0" for cell in self.filled)
        return ones and any("11" in cell for cell in self.filled)


class Columns:
    def __init__(self, tally: Tally) -> None:
        self.tally, self.recording = tally, tally.recording
        self.all = [Column(name, tally) for name in tally.sheet.columns]
        self.used = [column for column in self.all if column.filled]
        self.kinds = [column.kind for column in self.used if column.numeric or column.named]
        self.listed = any(
            c.listing and not (c.serial and c.kind is not Kind.RESULT) for c in self.used
        )
        self.headless = all(column.nameless for column in self.all)

    def layouts(self, chosen: Roles) -> Iterator[dict[str, str]]:
        """Each way to give every column a role, the likeliest first."""
        yield from self._guessed_roles(chosen)
        yield from self._counts_under_unknown_headings(chosen)

    def _counts_under_unknown_headings(self, chosen: Roles) -> Iterator[dict[str, str]]:
        """Of two outcomes, the first column may count either, and all the rest the other."""
        counts = [c for c in self.used if (c.numeric or c.named) and not (c.first and c.serial)]
        unknown = all(c.numeric and not (c.kind or c.nameless or numeral(c.name)) for c in counts)
        values = list(self.recording.outcomes.values())
        if len(values) != 2 or len(counts) < 2 or not unknown or chosen:
            return
        others = {c.name: GROUP if c.first else LEFT_OUT for c in self.all}
        if self.is_row_sum(counts[-1]) and len(counts) > 2:
            others[counts.pop().name] = TIMES
        for first, rest in (values, values[::-1]):
            yield others | {c.name: times_of(first if c is counts[0] else rest) for c in counts}

    def _guessed_roles(self, chosen: Roles) -> Iterator[dict[str, str]]:
        blocks: dict[object, tuple[list[str], list[str]]] = {}
        loose = [c for c in self.used if c.numeric and not c.kind and not numeral(c.name)]
        if loose and (loose[0].numbering or loose[0].listing):
            del loose[0]
        for column in self.all:
            roles = [chosen[column.name]] if column.name in chosen else self._roles(column)
            alike = (
                column.kind is Kind.NUMBERED
                or numeral(column.name)
                or (column in loose and len(loose) > MOST_APART and not self.is_row_sum(column))
            )
            block = (column.kind, *roles) if alike else column.name
            blocks.setdefault(block, ([], roles))[0].append(column.name)
        for picked in islice(product(*(roles for _, roles in blocks.values())), MOST_TRIED):
            yield {
                name: self._outcome_role(name) if role == _ITS_OWN else role
                for (names, _), role in zip(blocks.values(), picked, strict=True)
                for name in names
            }

    def is_row_sum(self, column: Column) -> bool:
        """Whether it is the last column, and is the sum or the mean of the numbers to its left."""
        others = [c for c in self.used[:-1] if c.numeric and c.kind in (None, Kind.NUMBERED)]
        if column is not self.used[-1] or len(column.cells) < 2:
            return False
        for parts in (others, others[1:]):
            if len(parts) > 1 and all(c.values for c in parts):
                rows = zip(*(c.values for c in parts), strict=True)
                sums = [sum(filter(None, row)) for row in rows]
                means = [total / len(parts) for total in sums]
                if column.values == sums or (column.values == means and len(parts) > 2):
                    return True
        return False

    def _outcome_role(self, heading: str) -> str:
        """A heading names an outcome in words, by its value, or as 2 does the 2nd guess."""
        words, outcomes = self.tally.words, self.recording.outcomes
        if label := words.outcome_counted(heading):
            return times_of(outcomes[label])
        numbers = [float(n.digits) for c in self.all if (n := numeral(c.name))]
        written = numeral(heading)
        if written and all(number in outcomes.values() for number in numbers):
            return times_of(float(written.digits))
        label = words.numbered(heading) if Kind.OUTCOME in (c.kind for c in self.all) else None
        value = outcomes[label] if label else words.value(heading)
        return times_of(value) if value in outcomes.values() and value is not None else ""

    def _roles(self, column: Column) -> list[str]:
        kind = column.kind
        if not column.numeric and not column.named:
            if not column.filled and (own := self._outcome_role(column.name)):
                return [own] if kind is Kind.OUTCOME else self._for_numbers(column)
            return self._for_words(column)
        if column.named:
            return [LEFT_OUT if self._is_worth(column) else RESULT]
        if kind in (Kind.OPTION, Kind.WORTH) or self._is_worth(column):
            return [LEFT_OUT]
        roles = self._for_numbers(column)
        if column.marks and not column.serial:
            if kind is Kind.OUTCOME:
                return roles[:1]
            return [LEFT_OUT if any(map(self._may_be_counts, self.used)) else MARKS]
        if TIMES in roles and column.may_be_marks:
            roles.insert(roles.index(TIMES), MARKS)
        return roles

    def _may_be_counts(self, column: Column) -> bool:
        if not column.numeric or column.marks:
            return False
        other = column.first or column.serial or self._is_worth(column)
        return column.kind in COUNTING or (column.kind is None and not other)

    def _is_worth(self, column: Column) -> bool:
        """Whether it only repeats, as numbers, the outcomes that another column names."""
        names = next((c for c in self.used if c.named), column)
        if names is column or not column.values or column.values != names.values:
            return False
        if column.kind is not None:
            return column.kind in (Kind.RESULT, Kind.WORTH)
        return names.listing and any(c.numeric and c is not column for c in self.used)

    def _for_words(self, column: Column) -> list[str]:
        """Words where numbers belong keep their role, so that the slip is named."""
        if not column.filled:
            return [LEFT_OUT]
        if self.recording.is_share and is_ticked(column.cells):
            wins = self._outcome_role(column.name) in ("", times_of(1))
            return _those({TICKS: wins and column is self._worded_results, LEFT_OUT: True})
        if column.kind is Kind.NUMBERED and not any(map(numeral, column.filled)):
            return [LEFT_OUT if Kind.RESULT in self.kinds else RESULT]
        needed = {Kind.RESULT: RESULT, Kind.NUMBERED: RESULT, Kind.MEAN: MEAN, Kind.SIZE: TIMES}
        if column.kind in needed and (
            column.kind is not Kind.RESULT or Kind.RESULT not in self.kinds
        ):
            return [needed[column.kind]]
        slip = len(column.filled) == 1 or any(map(numeral, column.filled)) or len(self.all) == 1
        if self.headless and slip and (not column.first or len(self.all) == 1):
            return [RESULT]
        wordy = [c for c in self.used if not c.named and (not c.numeric or c.kind in NAMING)]
        best = min(wordy, key=lambda c: NAMING.index(c.kind) if c.kind in NAMING else len(NAMING))
        role = GROUP if column is best else LEFT_OUT
        return [RESULT, role] if column is self._worded_results else [role]

    @cached_property
    def _worded_results(self) -> Column | None:
        """Where the results must be, in words that are not known, if no other column has them."""
        if any(c.named for c in self.used) or {*self.kinds} - {None, Kind.INDEX, *COUNTING}:
            return None
        worded = [c for c in self.used if not c.numeric]
        partly = [c for c in worded if any(map(self.tally.words.outcome, c.filled[:SAMPLE]))]
        numbers = any(c.numeric and not c.serial for c in self.used)
        return next(reversed(partly if partly or numbers else worded), None)

    def _for_numbers(self, column: Column) -> list[str]:
        kind, kinds = column.kind, self.kinds
        named = any(c.named for c in self.used)
        if kind is not Kind.OUTCOME and self.tally.words.is_value(column.name):
            heads = [c.name for c in self.all if numeral(c.name)]
            counts = all(map(self._outcome_role, heads or [column.name]))
            games = heads == [str(n + 1) for n in range(len(heads))] and Kind.OUTCOME not in kinds
            return _those(
                {_ITS_OWN: counts, RESULT: games or not counts, TIMES: games or not counts}
            )
        if column.row_numbers and len(self.used) > 1:
            labelled = not all(c.numeric or c.named for c in self.used)
            return _those(
                {
                    LEFT_OUT if labelled else GROUP: True,
                    RESULT: not (named or Kind.RESULT in kinds or kind),
                    TIMES: len(column.cells) == 2 and not labelled,
                }
            )
        match kind:
            case Kind.OUTCOME:
                own = self._outcome_role(column.name)
                alone = kinds.count(kind) == 1 and own == times_of(1) and self.recording.is_share
                return _those({own: True, RESULT: alone})
            case Kind.RESULT:
                means = column.fractions or not self.recording.is_share
                rival = named or kinds.count(kind) > 1
                return [RESULT, TOTAL, *_those({MEAN: means, LEFT_OUT: rival, TIMES: named})]
            case Kind.NUMBERED:
                return [RESULT, TIMES, *_those({LEFT_OUT: {Kind.WHOLE, Kind.TOTAL} & {*kinds}})]
            case Kind.MEAN:
                return [MEAN, LEFT_OUT]
            case Kind.TOTAL:
                return [TOTAL, LEFT_OUT, TIMES, RESULT]
            case Kind.OURS | Kind.STROKES if {*COUNTING[: COUNTING.index(kind)]} & {*kinds}:
                return [LEFT_OUT]
            case Kind.OURS | Kind.WHOLE:
                return [TIMES, LEFT_OUT, RESULT]
            case Kind.SIZE | Kind.COUNT | Kind.STROKES | Kind.OTHER_SIZE:
                return [TIMES, LEFT_OUT]
            case Kind.INDEX:
                return _those({LEFT_OUT: True, TIMES: not column.numbering})
            case Kind.LABEL | Kind.SCHOOL:
                return self._for_words(column) + _those({TIMES: self.listed and not column.serial})
        return self._for_any_numbers(column)

    def _for_any_numbers(self, column: Column) -> list[str]:
        counted = {self._outcome_role(c.name) for c in self.all if c.kind is Kind.OUTCOME}
        missing = [role for v in self.recording.values if (role := times_of(v)) not in counted]
        headed = not self.headless
        return _those(
            {
                GROUP: column.first and column.numbering and len(self.used) > 1,
                RESULT: True,
                TIMES: True,
                **dict.fromkeys(missing, counted and len(missing) == 1),
                MEAN: headed or column.fractions,
                TOTAL: headed,
                LEFT_OUT: headed or self.listed or self.is_row_sum(column),
            }
        )


def _those(roles: Mapping[str, object]) -> list[str]:
    return [role for role, possible in roles.items() if possible]
