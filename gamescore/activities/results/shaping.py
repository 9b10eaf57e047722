"""From the text in the results box to a table with a row for each result, group or outcome."""

import re
from dataclasses import replace
from difflib import get_close_matches
from itertools import pairwise, zip_longest

from gamescore.activities.results.preview import UNNAMED
from gamescore.activities.results.typed import is_typed, typed_rows
from gamescore.activities.results.wording import Kind, Wording, is_sentence, spelt_number
from gamescore.engine import GameError
from gamescore.engine.errors import quoted
from gamescore.reading import Row, Sheet, limits
from gamescore.reading.headers import ROWS_SEARCHED, find_header
from gamescore.reading.layout import NOTE, table_under
from gamescore.reading.numerals import numeral
from gamescore.reading.sheet import MISSING
from gamescore.reading.splitting import Grid, plain, split
from gamescore.reading.sums import is_summary
from gamescore.text.messages import _

TITLE = _("It is a title.")
MOST_TURNED = 8  # rows
_SLIP = re.compile(r"[lIOo]\d+|\d+[a-zA-Z]")
_BULLET = re.compile(r"(?m)^ *(?:[•◦▪●‣·][ \t]*|[-–*] +(?=\w))")
_SIDES = (Kind.LABEL, Kind.INDEX)
_AMOUNTS = {Kind.RESULT, Kind.SIZE, Kind.COUNT, Kind.OTHER_SIZE}


def table_in(text: str, words: Wording) -> Sheet:
    grid = _grid(text, words)
    if not grid.rows:
        raise GameError(_("The table has no results in it yet."))
    pasted = grid.rows
    rows = _in_digits(_unfolded(pasted, words), words)
    if turned := _turned(rows, words):
        rows = turned
    grid = Grid(rows, grid.mark)
    place = _header(rows, words)
    if place and len(pasted) == 1:  # what stands earlier on the same line is no title
        place = None
    sheet = _headless(grid, words) if place is None else table_under(grid, place)
    remarks = list(sheet.remarks)
    remarks += [
        _(
            "Row {row} ({cells}) is left out, as a title.",
            row=row.number,
            cells=quoted(max(row.cells)),
        )
        for row in rows[: place or 0]
        if len(row.filled) == 1 and not numeral(max(row.cells))
    ]
    if len(sheet.columns) > 1 and all(len(row.filled) == 1 for row in pasted):
        remarks.append(_("The cells came one to a line, and are shown in rows."))
    if turned:
        remarks.append(_("Your table is shown turned, so that its rows are columns."))
    sheet = replace(sheet, remarks=tuple(remarks))
    return sheet.without(_notes(sheet, words) | sheet.reasons)


def _notes(sheet: Sheet, words: Wording) -> dict[int, str]:
    """Sentences among the rows, and a number that stands under a word such as "Mean"."""
    alone = [row for row in sheet.rows if len(row.filled) == 1]
    notes: dict[int, str] = {row.number: NOTE for row in alone if words.is_note(max(row.cells))}
    for above, row in pairwise(alone):
        if is_summary(max(above.cells)) and row.number == above.number + 1:
            notes[row.number] = _("It stands under “{cell}”.", cell=max(above.cells))
    return notes if len(notes) < len(sheet.rows) else {}


def _grid(text: str, words: Wording) -> Grid:
    limits.check(len(text), limits.FILE_SIZE, "characters")
    text = _BULLET.sub("", plain(text))
    lines = [line for line in text.split("\n") if line.strip()]
    listed = len(lines) == 1 and not any(letter.isalpha() or letter in "/½⅓¼" for letter in text)
    if listed or not lines or not is_typed(lines):
        return split(text)
    return Grid(typed_rows(text, words))


def _unfolded(rows: list[Row], words: Wording) -> list[Row]:
    """Cells that came one after another, on one line or one to a line, put back into rows."""
    on_one_line = len(rows) == 1
    if not on_one_line and not all(len(row.filled) == 1 for row in rows):
        return rows
    cells = [cell for row in rows for cell in row.cells if cell]
    if _in_pairs(cells, on_one_line, words):
        return _folded(cells, 2)
    if on_one_line:
        return _folded(cells, 1)
    headings = next((place for place, cell in enumerate(cells) if numeral(cell)), 0)
    widths = [width for width in range(2, min(headings, 12) + 1) if not len(cells) % width]
    tables = (_folded(cells, width) for width in widths if width < len(cells))
    return next((table for table in tables if _is_a_table(table, words)), rows)


def _in_digits(rows: list[Row], words: Wording) -> list[Row]:
    """A number in words, where the nearest cell above it is a number too."""
    under_number: dict[int, bool] = {}
    written = []
    for number, cells in rows:
        row = list(cells)
        for place, cell in enumerate(cells):
            if under_number.get(place) and cell.isalpha() and _may_be_number(place, cells, words):
                row[place] = spelt_number(cell) or cell
            if cell:
                under_number[place] = row[place][0].isdigit() and words.is_value(row[place])
        written.append(Row(number, tuple(row)))
    return written


def _may_be_number(place: int, cells: tuple[str, ...], words: Wording) -> bool:
    """Alone, "three" may be the 3rd guess. Beside "Missed", it is how many."""
    return not words.is_value(cells[place]) or any(map(words.outcome, cells[:place]))


def _folded(cells: list[str], width: int) -> list[Row]:
    return [Row(1 + n // width, tuple(cells[n : n + width])) for n in range(0, len(cells), width)]


def _in_pairs(cells: list[str], on_one_line: bool, words: Wording) -> bool:
    """Whether names and numbers take turns: Nobody 55, Somebody 65."""
    names = [cell for cell in cells if any(map(str.isalpha, cell)) or cell[-1] in ".)"]
    if len(cells) != 2 * len(names) or names not in (cells[::2], cells[1::2]):
        return False
    if words.kind(names[0]) in _AMOUNTS or any(map(_SLIP.fullmatch, names)):
        return words.kind(names[-1]) in (Kind.SIZE, Kind.TOTAL)
    return len(names) > 1 or (on_one_line and not words.kind(names[0]))


def _is_a_table(rows: list[Row], words: Wording) -> bool:
    """Each column is of one sort, and there is a sign that the first lines are not just titles."""
    header, *body = (row.cells for row in rows)
    columns = list(zip(*body, strict=True))
    sorts = [{bool(numeral(cell)) for cell in column} for column in columns]
    if any(len(sort) > 1 for sort in sorts[1:]) or (len(sorts[0]) > 1 and numeral(columns[0][-1])):
        return False
    kinds = [words.kind(name) for name in header[:2]]
    plain_names = all(" " not in name or is_sentence(name) for name in header[:1])
    return (
        (plain_names and (None not in kinds or kinds[0] in _SIDES))
        or columns[0][:3] in (("1", "2", "3"), ("0", "1", "2"))
        or ({False} in sorts and len(body) > 1)
    )


def _turned(rows: list[Row], words: Wording) -> list[Row] | None:
    """The table with its rows as columns, if the names of its columns run down its side."""
    if not 1 < len(rows) <= MOST_TURNED or max(len(row.filled) for row in rows) < 2:
        return None
    if len(rows[0].filled) == 1 and rows[0].cells[0] and not words.is_value(rows[0].cells[0]):
        return _turned(rows[1:], words)  # under a title
    first, *kinds = (words.kind(row.cells[0]) for row in rows)
    counted = numeral(rows[0].cells[-1]) and first in (Kind.SIZE, Kind.COUNT)
    sideways = {*kinds} <= {*_AMOUNTS, Kind.TOTAL, Kind.MEAN, Kind.OUTCOME} and (
        counted or {*kinds} & _AMOUNTS - {first}
    )
    if not (sideways or _is_a_tally_across(rows, words)):
        return None
    columns = zip_longest(*(row.cells for row in rows), fillvalue="")
    return [Row(number, cells) for number, cells in enumerate(columns, 1) if any(cells)]


def _is_a_tally_across(rows: list[Row], words: Wording) -> bool:
    if words.kind(rows[0].cells[0]) is Kind.RESULT and not words.is_value(rows[-1].cells[0]):
        rows = [Row(number, cells[1:]) for number, cells in rows]
    top = [int(cell) for cell in rows[0].cells if cell.isdecimal() and numeral(cell)]
    if len(rows) != 2 or not 2 < len(top) == len(rows[0].cells) == len(rows[1].cells):
        return False
    in_order = words.recording.is_listing(top) and (len(top) > 3 or top[0] < top[1])
    return in_order or top == list(range(1, len(top) + 1))


def _header(rows: list[Row], words: Wording) -> int | None:
    """The place of the row that names the columns, if one does."""
    top = rows[:ROWS_SEARCHED]
    wide = any(len(row.filled) > 1 for row in top)
    for place, (row, below) in enumerate(pairwise(top)):
        if any(map(numeral, row.cells)):
            if _is_headed_by_numbers(row, below, words):
                return place
            if not any(_is_real_header(later, words) for later in top[place + 1 : -1]):
                return None
        elif wide and len(row.filled) == 1 and (row.filled, below.filled) != ([1], [0, 1]):
            continue  # a title
        elif (
            not wide and _is_heading(top[place + 1 :], words) and not words.is_value(max(row.cells))
        ):
            continue  # a title over one column
        elif _is_heading(top[place:], words) or (
            words.kind(row.cells[0]) in _SIDES and wide and row.cells[0] != below.cells[0]
        ):
            return place
        elif any(map(words.is_value, row.cells)):
            return None
    return find_header(rows, ()) if wide and len(rows) > 1 else None


def _is_real_header(row: Row, words: Wording) -> bool:
    """Whether it looks like the real header, under a block such as "Class:, 8"."""
    headings = [cell for cell in row.cells if words.kind(cell)]
    return (
        len(headings) > 1 and not any(map(numeral, row.cells)) and not words.outcome(headings[-1])
    )


def _is_headed_by_numbers(row: Row, below: Row, words: Wording) -> bool:
    """Results or the games' numbers may head the columns: Group, 12, 9, 6, 3, 0."""
    corner, last = row.cells[0], row.cells[row.filled[-1]]
    if sum(map(bool, map(numeral, row.cells))) < 2 or corner == below.cells[0] != "":
        return False
    named = words.kind(corner) in (*_SIDES, Kind.RESULT) if corner else below.cells[0]
    ending = (words.outcome(last) or is_summary(last)) and numeral(below.cells[-1])
    return bool(named or ending or (words.outcome(last) and not below.cells[-1]))


def _is_heading(rows: list[Row], words: Wording) -> bool:
    """Whether some cell of the first row names the values under it. A slip such as l2 does not."""
    for above, *under in zip_longest(*(row.cells for row in rows), fillvalue=""):
        if above in MISSING or _SLIP.fullmatch(above) or not any(map(words.is_value, under[:1])):
            continue
        if not words.is_value(above):
            return len(rows[0].filled) > 1 or not _is_one_of(above, under, words)
        # "Won" is a heading over 1 or over "Keeper won", but a result over "Lost".
        otherwise = any(c != above and words.outcome(c) == words.outcome(above) for c in under)
        measure = above == words.recording.measure and otherwise
        measure |= above.lower() == words.recording.measure and " " in under[0]
        if words.outcome(above) and (numeral(under[0]) or measure):
            return True
    return False


def _is_one_of(word: str, under: list[str], words: Wording) -> bool:
    """Whether an unknown word on top of a list looks like the rest: O over X, lsot over lost."""
    if words.kind(word) and word not in under:
        return bool(spelt_number(word))
    letters = len(word) == 1 and all(len(cell) == 1 and cell.isalpha() for cell in under)
    alike = get_close_matches(word.lower(), [cell.lower() for cell in under], 1, 0.7)
    return bool(letters or alike or spelt_number(word))


def _headless(grid: Grid, words: Wording) -> Sheet:
    width = max(row.filled[-1] for row in grid.rows) + 1
    limits.check(width, limits.COLUMNS, "columns")
    limits.check(width * len(grid.rows), limits.CELLS, "cells")
    rows = [Row(number, (*cells, *[""] * width)[:width]) for number, cells in grid.rows]
    sheet = Sheet(tuple(f"{UNNAMED}{n + 1}" for n in range(width)), tuple(rows), grid.mark)
    titles = {}
    for row in rows:
        if width == 1 or len(row.filled) > 1 or words.is_value(max(row.cells)):
            break
        titles[row.number] = TITLE
    return sheet.without(titles)
