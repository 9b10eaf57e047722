"""Finding the table among the rows: what to keep of all that stands beside and below it."""

import re
from collections.abc import Iterable
from dataclasses import replace

from gamescore.engine.errors import GameError, quoted
from gamescore.reading import limits
from gamescore.reading.headers import bare, column_name, find_header, is_one_column
from gamescore.reading.numerals import numeral
from gamescore.reading.sheet import Row, Sheet
from gamescore.reading.splitting import Grid
from gamescore.reading.sums import Sign, is_summary, summing_rows
from gamescore.text.messages import _, _n, joined

NOTE: str = _("It is a note.")
UNIT = re.compile(r"[(\[]\D*[)\]]|-")

# Model-written, in the course's seven languages, and spelt as `bare` leaves them.
TIMESTAMPS = frozenset({
    "timestamp", "horodateur", "marca temporal", "carimbo de data/hora", "zaman damgasi",
    "aikaleima", "marcaj de timp", "marcaj temporal",
})  # fmt: skip


def find_table(grid: Grid, expected: Iterable[str]) -> Sheet:
    rows = grid.rows
    if not rows:
        raise GameError(_("The table is empty. Paste some cells, or choose another file."))
    filled = rows[0].filled
    if len(filled) == 1 and numeral(rows[0].cells[filled[0]]) and is_one_column(rows):
        return _without_summaries(_sheet({filled[0]: "value"}, rows, grid.mark))
    return _without_summaries(table_under(grid, find_header(rows, expected)))


def table_under(grid: Grid, place: int) -> Sheet:
    """The table whose header is at this place among the rows. Summaries are still in it."""
    header = grid.rows[place]
    body = _body(header, grid.rows[place + 1 :])
    if not body:
        raise GameError(
            _(
                "Row {header} was read as the names of the columns, and no rows follow it.",
                header=header.number,
            )
        )
    limits.check(len(body) * (header.filled[-1] + 1), limits.CELLS, "cells")
    beside = _beside(header, body, grid.mark)
    sheet = _sheet(_columns(header, body), body, grid.mark)
    remarks = [
        _(
            "Row {row} ({cells}) is left out, as a title.",
            row=row.number,
            cells=quoted(", ".join(filter(None, row.cells))),
        )
        for row in grid.rows[:place]
        if any(map(numeral, row.cells))
    ]
    sheet = replace(sheet, remarks=(*remarks, *beside))
    # The timestamps are gone from the sheet, and with them the name of a total in their column.
    stamped = bare(header.cells[0]) in TIMESTAMPS
    totals = {row.number: Sign.BOTH.value for row in body if stamped and is_summary(row.cells[0])}
    return sheet.without(dict.fromkeys(_notes(sheet), NOTE) | totals)


def _body(header: Row, below: list[Row]) -> list[Row]:
    """The rows of results. Tables pasted one under another bring their headers with them."""
    names = [column_name(cell) for cell in header.cells]
    known = set(names) | {""}
    if below and all(UNIT.fullmatch(cell) for cell in below[0].cells if cell):
        below = below[1:]
    body = []
    for row in below:
        could_repeat = column_name(next(filter(None, row.cells))) in known
        again = [column_name(cell) for cell in row.cells] if could_repeat else []
        if {*again, ""} != known:
            body.append(row)
        elif again[: len(names)] != names[: len(again)]:
            raise GameError(
                _(
                    "Row {row} starts another table, with its columns in other places. Put them "
                    "as in row {header}.",
                    row=row.number,
                    header=header.number,
                )
            )
    return body


def _notes(sheet: Sheet) -> list[int]:
    """Sentences that stand alone under the table, after an empty row."""
    rows, end = sheet.rows, len(sheet.rows)
    while end > 1 and len(rows[end - 1].filled) == 1 and max(rows[end - 1].cells).count(" ") > 1:
        end -= 1
    apart = end < len(rows) and rows[end].stands_apart_from(rows[end - 1])
    return [row.number for row in rows[end:]] if apart and len(sheet.columns) > 1 else []


def _beside(header: Row, body: list[Row], mark: str) -> list[str]:
    """Words to the right of the table are notes, unless a stray comma may have put them there."""
    end = header.filled[-1] + 1
    notes: list[str] = []
    for row in body:
        if extra := [cell for cell in row.cells[end:] if cell]:
            pushed = mark and row.cells[end] and len(row.cells) > len(header.cells)
            if pushed or any(map(numeral, extra)):
                advice = _("Name its column.")
                if mark == ".":
                    advice = _(
                        "If a comma belongs inside a cell, as in 5,5, put the cell in quotation "
                        "marks. Or name the column."
                    )
                raise GameError(
                    joined(
                        [
                            _(
                                "Row {row} has more cells than row {header} has names: "
                                "{cell} is left over.",
                                row=row.number,
                                header=header.number,
                                cell=quoted(extra[0]),
                            ),
                            advice,
                        ]
                    )
                )
            notes.append(
                _(
                    "{cell}, beside row {row}, is left out as a note.",
                    cell=quoted(extra[0]),
                    row=row.number,
                )
            )
    # Translators: follows "…is left out as a note."
    more = _n(
        "So is {n} more beside the table.", "So are {n} more beside the table.", len(notes) - 1
    )
    return [notes[0], more] if len(notes) > 1 else notes


def _columns(header: Row, body: list[Row]) -> dict[int, str]:
    end = header.filled[-1] + 1
    columns: dict[int, str] = {}
    for place, heading in enumerate(header.cells[:end]):
        if heading or any(place < len(row.cells) and row.cells[place] for row in body):
            name = column_name(heading) or f"column {place + 1}"
            if name in columns.values():
                raise GameError(
                    _(
                        "Row {header} names two columns {name}. Rename one of them.",
                        header=header.number,
                        name=quoted(name),
                    )
                )
            columns[place] = name
    return {
        place: name for place, name in columns.items() if bare(name) not in TIMESTAMPS
    } or columns


def _sheet(columns: dict[int, str], body: list[Row], mark: str) -> Sheet:
    width = max(columns) + 1
    rows = []
    for number, cells in body:
        if not len(cells) == width == len(columns):
            cells = tuple(cells[place] if place < len(cells) else "" for place in columns)
        if any(cells):
            rows.append(Row(number, cells))
    if not rows:
        raise GameError(_("The table has names for its columns, but nothing under them."))
    return Sheet(tuple(columns.values()), tuple(rows), mark)


def _without_summaries(sheet: Sheet) -> Sheet:
    signs = summing_rows(sheet)
    doubts: list[str] = []
    for row in sheet.rows:
        sign = signs.get(row.number)
        if sign is Sign.NAME and is_summary(row.cells[0]) and row in sheet.rows[-3:]:
            raise GameError(
                _(
                    "Row {row} is called {name}, but is not the total or the mean of the rows "
                    "above it. Delete the row, or give it another name.",
                    row=row.number,
                    name=quoted(row.cells[0]),
                )
            )
        if sign and sign is not Sign.BOTH:
            doubts.append(
                joined(
                    [_("Row {row} is counted, but may be a summary.", row=row.number), sign.value]
                )
            )
    sure = {number: sign.value for number, sign in signs.items() if sign is Sign.BOTH}
    return replace(sheet, remarks=(*sheet.remarks, *doubts)).without(sheet.reasons | sure)
