"""One role for each column, held against how people write tables."""

from collections.abc import Iterator

from gamescore.activities.results.columns import COUNTING, Column, Columns
from gamescore.activities.results.counting import (
    GROUP,
    MARKS,
    MEAN,
    RESULT,
    TICKS,
    TIMES,
    TOTAL,
    Roles,
    times_of,
)
from gamescore.activities.results.pool import Results
from gamescore.activities.results.preview import LEFT_OUT
from gamescore.activities.results.wording import Kind
from gamescore.reading import Row
from gamescore.reading.sheet import MISSING


class Layout:
    def __init__(self, columns: Columns, roles: Roles, chosen: Roles) -> None:
        self.columns, self.roles, self.chosen = columns, roles, chosen
        self.results, self.times = self._having(RESULT, TICKS), self._having(TIMES, MARKS)
        self.sums = self._having(MEAN, TOTAL)
        self.dropped = [c for c in self._having(LEFT_OUT) if c.numeric and c.name not in chosen]
        self.groups = self._having(GROUP)
        self.listing = len(self.results) == 1 and self.results[0].listing

    def _having(self, *roles: str) -> list[Column]:
        return [column for column in self.columns.all if self.roles[column.name] in roles]

    def skips(self, row: Row) -> bool:
        roles = (self.roles[column.name] for column in self.columns.all)
        used = zip(row.cells, roles, strict=True)
        counted = [(cell, role) for cell, role in used if role not in (GROUP, LEFT_OUT)]
        return all(cell in MISSING and role != TICKS for cell, role in counted)

    def likely(self) -> bool:
        """Whether anybody would write a table so."""
        kinds = {column.kind for column in self.times}
        if len(self.times) > 1 and kinds not in ({None}, {Kind.NUMBERED}, {Kind.LABEL}):
            return False  # several counts are several groups', and are named alike
        if self.results:
            return self._is_a_tally() if self.times else self._is_a_list()
        if any(column.kind in (Kind.RESULT, Kind.NUMBERED) for column in self.dropped):
            return False
        return not (self.sums and self.times) or self._is_by_group()

    def _is_by_group(self) -> bool:
        """A mean or a total for each group, beside how many it played."""
        amounts, sizes = self.sums[0], self.times[0]
        if sizes.kind is Kind.TOTAL:
            return False
        if self.groups or amounts.kind in (Kind.TOTAL, Kind.MEAN):
            return True
        return not amounts.listing and sizes.kind is not Kind.COUNT  # or else it is a tally

    def _is_a_tally(self) -> bool:
        """Each result, beside how often it came."""
        side, counts = self.results[0], self.times[0]
        if side.named:
            return True
        if side.kind in (Kind.TOTAL, Kind.NUMBERED, *COUNTING) or (
            side.row_numbers and self.groups
        ):
            return False
        groups = [column.cells for column in self.groups]
        row_each = bool(groups) and len(set(zip(*groups, strict=True))) == len(side.cells)
        if row_each and side.kind is Kind.OUTCOME and counts.kind is Kind.SIZE:
            return False  # A, won 1, games 4
        if self.listing or counts.kind in (Kind.COUNT, Kind.STROKES):
            return True
        if counts.kind in COUNTING or counts.name in self.chosen:
            return len(set(zip(side.cells, *groups, strict=True))) == len(side.cells)
        once_each = len(set(side.cells)) == len(side.cells) == len(counts.filled)
        pair = side.first and len(self.columns.kinds) == 2
        return once_each and counts.kind is not Kind.TOTAL and (pair or not self.columns.headless)

    def _is_a_list(self) -> bool:
        """One result a cell."""
        side, *others = self.results
        kinds = {column.kind for column in self.results}
        if any(self._cannot_be_idle(column) for column in self.dropped):
            return False
        if not others:
            return True
        if side.listing and (side.named or side.kind is Kind.RESULT):
            return others[0].named
        if side.row_numbers and (self.groups or others[0].named):
            return False
        return kinds.isdisjoint({Kind.TOTAL, Kind.OURS, Kind.WHOLE, Kind.OUTCOME})

    def _cannot_be_idle(self, column: Column) -> bool:
        """Whether numbers beside a list of results would not be there for nothing."""
        if column.row_numbers:
            return False
        if column.marks or column.kind is Kind.NUMBERED:
            return True
        if column.kind is Kind.RESULT:
            return self.results[0].kind is Kind.TOTAL
        if column.kind is Kind.COUNT and self.groups and not self.listing:
            names = self.groups[0].cells  # beside a name, "Number" may be that pupil's
            return len(set(names)) < len(names) or self.results[0].kind is Kind.TOTAL
        if column.kind in COUNTING:
            return len(self.results) == 1
        return self.listing and column.kind in (None, Kind.TOTAL, Kind.OTHER_SIZE)

    def adds_up(self, results: list[Results]) -> bool:
        """Whether what is counted agrees with the counts that are left out."""
        size = sum(each.times for each in results)
        for column in self.dropped:
            stated = sum(filter(None, column.values))
            if column.kind is Kind.SIZE and not self.times and stated != size:
                return False
            if column.kind is Kind.OURS and self.times and column.values and self.times[0].values:
                pairs = zip(column.values, self.times[0].values, strict=True)
                if any((part or 0) > (whole or 0) for part, whole in pairs):
                    return False
        return True

    def rivals(self) -> Iterator[Roles]:
        """What else a list of wins may mean, going by its numbers."""
        if not self.columns.recording.is_share or self.times or not self.results:
            return
        if any(self.roles[c.name] != RESULT or c.name in self.chosen for c in self.results):
            return
        values = [value for column in self.results for value in column.values]
        role = TICKS if None in values and 0 not in values else RESULT
        roles = {**self.roles, **{column.name: role for column in self.results}}
        if self._shares_out_one_win():
            yield roles | {column.name: LEFT_OUT for column in self.results[1:]}
        if role == TICKS:
            yield roles

    def _shares_out_one_win(self) -> bool:
        """Whether each row adds up to 1. Then it may be one game, with a column for each player."""
        if len(self.results) < 2:
            return False
        rows = zip(*(column.values for column in self.results), strict=True)
        sums = [sum(filter(None, row)) for row in rows]
        wins = [total for total in sums if total]  # a draw has no winner
        return 2 * len(wins) > len(sums) and all(abs(total - 1) < 0.02 for total in wins)

    def vouched(self) -> bool:
        """Whether a heading, the cells or the person stands behind every role."""
        if not (self.results or self.sums or self.times) and not self.chosen:
            values = self.columns.recording.outcomes.values()
            if not {*map(times_of, values)} <= {*self.roles.values()}:
                return False
        if self.columns.headless and len(self.results) > 1 and not self.chosen:
            first, last = (self.columns.all.index(self.results[end]) for end in (0, -1))
            if any(c.filled and c not in self.results for c in self.columns.all[first:last]):
                return False  # words between the numbers, as in 5 x 2
        free = [column for column in self.columns.used if column.name not in self.chosen]
        return all(self._vouches(column, self.roles[column.name]) for column in free)

    def _vouches(self, column: Column, role: str) -> bool:
        kind = column.kind
        if role in (TIMES, MARKS):
            by_outcome = kind is Kind.TOTAL and not self.results
            return (
                kind in COUNTING
                or column.marks
                or by_outcome
                or (self.listing and kind is not Kind.RESULT)
            )
        if role == TICKS:
            return False
        if role in (MEAN, TOTAL):
            return kind in (Kind.MEAN, Kind.TOTAL, Kind.RESULT)
        if role == RESULT:
            unexplained = [c for c in self.dropped if c.kind is None and not c.serial]
            plain = kind is None and not unexplained and (self.listing or not self.times)
            return column.named or plain or kind in (Kind.RESULT, Kind.NUMBERED, Kind.OUTCOME)
        return role in (GROUP, LEFT_OUT) or kind is not None or column.name[0].isdigit()
