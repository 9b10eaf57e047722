"""Decides what a table says, or that it must ask.

Every layout that the columns allow is counted. One that the lesson's rules refuse drops out, and
so does one that nobody would write. The table is read only if all that remain agree, and the
headings or the cells vouch for the one taken.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from statistics import fmean
from typing import NamedTuple

from gamescore.activities.results.columns import Columns
from gamescore.activities.results.counting import (
    MEAN,
    NoLayout,
    Roles,
    Tally,
)
from gamescore.activities.results.likelihood import Layout
from gamescore.activities.results.pool import Pool, Results
from gamescore.activities.results.preview import LEFT_OUT, Preview
from gamescore.activities.results.shaping import TITLE
from gamescore.activities.results.wording import Kind, Wording
from gamescore.engine import GameError
from gamescore.reading import Sheet
from gamescore.reading.headers import bare
from gamescore.reading.numerals import numeral
from gamescore.reading.sums import ROUNDING, Sign, summing_rows
from gamescore.text.messages import _

MOST_OFFERED = 4
_OVERALL = (Kind.WHOLE, Kind.SCHOOL, Kind.SIZE, Kind.COUNT)  # as the label of a last row
_EXTREMES = ("best", "worst", "max", "min")


class Reading(NamedTuple):
    roles: Roles
    left_out: Mapping[int, str]  # why, by the row's number
    results: list[Results]
    vouched: bool = False
    fault: str = ""

    def agrees_with(self, other: "Reading", rounding: float) -> bool:
        ours, theirs = Pool.of(self.results), Pool.of(other.results)
        rounded = MEAN in (*self.roles.values(), *other.roles.values())
        return ours.size == theirs.size and abs(ours.mean - theirs.mean) <= (
            rounding if rounded else 1e-9
        )


class Understanding(NamedTuple):
    """Either one reading to count, a question, or a fault with the reading that met it."""

    sheet: Sheet  # with every row in
    readings: list[Reading]
    doubtful: Mapping[int, str]  # rows that may be summaries, and why

    @property
    def settled(self) -> Reading | None:
        return self.readings[0] if len(self.readings) == 1 and self.readings[0].vouched else None

    @property
    def fault(self) -> str:
        return self.readings[0].fault


def understood(sheet: Sheet, words: Wording, said: Preview) -> Understanding:
    sure, doubtful = _summaries(sheet, words)
    doubtful = {number: why for number, why in doubtful.items() if number not in said.rows}
    whole = sheet.without({})
    if _is_chance(sheet, words, doubtful):
        remark = _(
            "Row {row} is the sum of the rows above. Untick it if it is a total.", row=max(doubtful)
        )
        whole, doubtful = replace(whole, remarks=(*whole.remarks, remark)), {}
    found: list[Reading] = []
    faults: list[Reading] = []
    chosen = {column: role for column, role in said.roles.items() if column in sheet.columns}
    for guessed in (sure, sure | doubtful)[: 1 + bool(doubtful)]:
        left_out = said.left_out(sheet.reasons | guessed)
        for reading in _readings(whole, left_out, words, chosen):
            (faults if reading.fault else found).append(reading)
    if not found:
        return Understanding(whole, faults[-1:], {})
    # Headings that could not be matched to the columns look like a title.
    unmatched = TITLE in sheet.reasons.values() and not chosen
    if unmatched or set(doubtful.values()) - {Sign.NUMBERS.value}:
        found = [reading._replace(vouched=False) for reading in found]
    distinct: list[Reading] = []
    rounding = 0.0051 if words.recording.is_share else 0.051
    for reading in sorted(found, key=_detail, reverse=True):
        if not any(reading.agrees_with(other, rounding) for other in distinct):
            distinct.append(reading)
        if len(distinct) == MOST_OFFERED:
            break
    return Understanding(whole, distinct, doubtful)


def _is_chance(sheet: Sheet, words: Wording, doubtful: Mapping[int, str]) -> bool:
    """Where few results are possible, a plain list often ends in its own sum: 3, 3, 6."""
    if not (words.recording.outcomes and len(sheet.columns) == 1 and doubtful):
        return False
    *_earlier, above, last = sheet.rows
    possible = last.cells[0] in (f"{value:g}" for value in words.recording.values)
    return (
        possible
        and doubtful == {last.number: Sign.NUMBERS.value}
        and not last.stands_apart_from(above)
    )


def _detail(reading: Reading) -> tuple[bool, int, bool, bool]:
    """Of readings that agree, the fullest is taken. Of others, it is offered first."""
    roles = list(reading.roles.values())
    exact = all(each.value is not None for each in reading.results)
    return reading.vouched, -roles.count(LEFT_OUT), exact, MEAN not in roles


def _summaries(sheet: Sheet, words: Wording) -> tuple[dict[int, str], dict[int, str]]:
    """The rows that surely count others again, and those that may."""
    if len(sheet.rows) == 2:
        whose = {words.kind(row.cells[0]): row for row in sheet.rows}
        if whose.keys() == {Kind.OURS, Kind.WHOLE}:
            if len(whose[Kind.WHOLE].filled) > 1:
                return {whose[Kind.OURS].number: _("It is a part of the whole class.")}, {}
            return {}, {}
    if len({row.number for row in sheet.rows}) < len(sheet.rows):  # a list on one line
        return {}, {}
    last = {row.cells[0]: row.number for row in sheet.rows[-3:] if len(row.filled) > 1}
    signs = summing_rows(sheet, lambda label: label in last and words.kind(label) in _OVERALL)
    signs |= {n: Sign.NAME for label, n in last.items() if bare(label) in _EXTREMES}
    if _ends_in_a_grand_total(sheet):
        signs.setdefault(sheet.rows[-1].number, Sign.NUMBERS)
    if _ends_in_its_mean(sheet):
        signs.setdefault(sheet.rows[-1].number, Sign.NUMBERS)
    named = {r.number for r in sheet.rows if r.number in signs and any(map(words.outcome, r.cells))}
    sure = {n: sign.value for n, sign in signs.items() if sign is Sign.BOTH and n not in named}
    return sure, {n: sign.value for n, sign in signs.items() if n not in sure and n not in named}


def _ends_in_a_grand_total(sheet: Sheet) -> bool:
    """Whether a number alone, under lines of several, is the sum of them all."""
    if len(sheet.columns) < 3 or len(sheet.rows) < 2 or len(sheet.rows[-1].filled) > 1:
        return False
    cells = [cell for row in sheet.rows for cell in row.cells if cell.isdecimal() and numeral(cell)]
    *parts, last = [0, *map(int, cells)]
    return max(sheet.rows[-1].cells).isdecimal() and last == sum(parts) > max(parts, default=0)


def _ends_in_its_mean(sheet: Sheet) -> bool:
    """Whether a list's last number is the mean of the rest, and is set off by a gap or a word."""
    written = [numeral(max(row.cells)) for row in sheet.rows if len(row.filled) == 1]
    numbers = [float(each.digits) for each in written if each]
    if not 2 < len(numbers) == len(sheet.rows):
        return False
    *_earlier, above, last = sheet.rows
    captioned = last.number + 1 in sheet.reasons
    is_mean = abs(numbers[-1] - fmean(numbers[:-1])) <= ROUNDING
    return is_mean and (captioned or last.stands_apart_from(above))


def _readings(
    whole: Sheet, left_out: dict[int, str], words: Wording, chosen: Roles
) -> Iterator[Reading]:
    """All that are likely; or else one, with its fault."""
    tally = Tally(whole.without(left_out), words)
    columns = Columns(tally)
    told = len(chosen) == len(whole.columns)
    # Failing all else: a reading to confirm, a slip in a cell, roles that make no table.
    faults: list[tuple[int, Reading]] = []
    any_found = False
    for roles in columns.layouts(chosen):
        layout = Layout(columns, roles, chosen)
        likely = told or layout.likely()
        if not likely and faults:
            continue
        try:
            results = tally.results(roles)
        except GameError as error:
            rank = isinstance(error, NoLayout) + 2 * (not likely)
            faults.append((rank, Reading(roles, left_out, [], fault=error.message)))
            continue
        if likely and (told or layout.adds_up(results)):
            any_found = True
            empty = {r.number: _("It has no result.") for r in tally.sheet.rows if layout.skips(r)}
            yield Reading(roles, left_out | empty, results, told or layout.vouched())
            for rival in layout.rivals():
                with suppress(GameError):
                    yield Reading(rival, left_out, tally.results(rival))
        else:
            faults.append((-1 if likely else 2, Reading(roles, left_out, results)))
    if not any_found:
        yield min(faults, key=lambda fault: fault[0])[1]
