"""Numbers such as 1.000 and 1,250, read in the way of the lesson's language."""

from dataclasses import replace

from gamescore.engine import GameError
from gamescore.reading import Row, Sheet
from gamescore.reading.numerals import numeral, two_ways
from gamescore.text.messages import _, spoken
from gamescore.text.numbers import THOUSANDS

MOST_TOLD = 3


def in_own_way(sheet: Sheet) -> Sheet:
    """With each such number written so that it has one reading, and a remark that says which."""
    if spoken() not in THOUSANDS:
        return sheet
    columns = [{c: n for c in sheet.texts(name) if (n := numeral(c))} for name in sheet.columns]
    marks = [{n.mark for n in column.values() if not n.doubtful} for column in columns]
    has_points = sheet.mark == "." or any("." in own for own in marks)
    read: dict[tuple[int, str], str] = {}
    remarks = []
    for place, column in enumerate(columns):
        for cell, number in column.items():
            if not number.doubtful or number.mark not in (",", THOUSANDS[spoken()]):
                continue
            decimal, whole = cell[:-1] if cell[-1] == "0" else f"{cell}0", number.as_thousands
            if number.mark in marks[place] or (number.mark == "," and not has_points):
                taken, other = decimal, whole
            elif not has_points:
                taken, other = whole, decimal
            else:  # the language says one thing, and the rest of the table another
                raise GameError(two_ways(cell, number))
            read[place, cell] = taken
            remarks.append(
                _(
                    "{cell} is read as {taken}. If that is wrong, write {other}.",
                    cell=cell,
                    taken=taken,
                    other=other,
                )
            )
    rows = (
        Row(row.number, tuple(read.get(each, each[1]) for each in enumerate(row.cells)))
        for row in sheet.rows
    )
    return replace(sheet, rows=tuple(rows), remarks=(*sheet.remarks, *remarks[:MOST_TOLD]))
