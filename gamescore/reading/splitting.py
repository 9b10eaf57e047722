"""Text to rows of cells: which separator it uses, and whether it is a bare list."""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from gamescore.engine.errors import GameError, quoted
from gamescore.reading import limits
from gamescore.reading.numerals import numeral
from gamescore.reading.sheet import Row
from gamescore.text.messages import _

INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u202a-\u202e\u2060\xad]")
NOT_TEXT = re.compile("[\0-\x08\x0e-\x1f\ud800-\udfff]")
DECLARED = re.compile(r'"?sep=([,;|\t])"?[,;\t]*\n', re.IGNORECASE)
FENCE = re.compile(r"^```\w*$", re.MULTILINE)  # round a table copied from a chat
SEPARATED = re.compile(r'[;\t"]|,(?!\d)|(?<!\d),')
QUOTED = re.compile(r'"[^"]*"')
RULED = re.compile(r"^[ |]*:?-+:? *\|[-:| ]*$", re.MULTILINE)  # under a Markdown table's header
HTML = re.compile(r"<(?:table|tr)[ >]", re.IGNORECASE)
GUARD = re.compile(r"'(?=[=+@-])")  # what write_csv puts before text that looks like a formula
LINES_WEIGHED = 200


class Grid(NamedTuple):
    rows: list[Row]  # those with something in them
    mark: str = ""  # the decimal mark that goes with the separator, if one does


def tidy(text: str) -> str:
    return unicodedata.normalize("NFC", INVISIBLE.sub("", text))


def plain(text: str) -> str:
    """Text with one kind of line end, nothing invisible, and no markup round its table."""
    for line_end in ("\r\r\n", "\r\n", "\r", "\x85", "\u2028", "\u2029"):
        text = text.replace(line_end, "\n")
    text = text.rstrip("\x1a\0")
    limits.check(text.count("\n") - 1, limits.ROWS, "rows")
    if strange := NOT_TEXT.search(text):
        row = text.count("\n", 0, strange.start()) + 1
        raise GameError(
            _("Row {row} is not text. Save the table as .csv or .xlsx, or paste it.", row=row)
        )
    text = INVISIBLE.sub("", text)
    if "```" in text:
        text = FENCE.sub("", text)
    if HTML.search(text):
        raise GameError(_("This is HTML. Open it in a browser, then copy the table and paste it."))
    if "|" in text and RULED.search(text):
        lines = RULED.sub("", text).replace("**", "").split("\n")
        text = "\n".join(line.strip().strip("|").replace("|", "\t") for line in lines)
    return text


def split(text: str) -> Grid:
    text = plain(text)
    if declared := DECLARED.match(text):
        return _cut(text[declared.end() :], declared[1])
    lines = list(islice(_lines(_on_one_line(text)), LINES_WEIGHED))
    if len(lines) == 1 and (listed := _list_on_one_line(lines[0])):
        return listed
    if _numbers_one_a_line(lines):
        return _cut(text, "\t")
    unseparated = not any(SEPARATED.search(line.cells[0]) for line in lines)
    typed = _typed_with_spaces(list(_lines(text))) if unseparated else None
    return typed or _cut(text, _separator(text) or "\t")


def _on_one_line(text: str) -> str:
    """A line break inside a quoted cell starts no new row."""
    return QUOTED.sub(lambda cell: cell[0].replace("\n", " "), text)


def _lines(text: str) -> Iterator[Row]:
    return (Row(n, (line.strip(),)) for n, line in enumerate(text.split("\n"), 1) if line.strip())


def _cut(text: str, separator: str) -> Grid:
    limits.check(text.count(separator), limits.CELLS, "cells")
    # A quick first pass, so that a fault in the last row is refused as fast as one in the first.
    for number, cells in _records(text, separator):
        limits.check_row(number, cells)
    clean = _unguarded if "'" in text or not unicodedata.is_normalized("NFC", text) else str.strip
    rows = [
        Row(number, tuple(map(clean, cells[: limits.COLUMNS])))
        for number, cells in _records(text, separator)
    ]
    return Grid([row for row in rows if any(row.cells)], {",": ".", ";": ","}.get(separator, ""))


def _records(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    lines = io.StringIO(text, newline="\n").readlines()
    records = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    number = 0
    while (first := records.line_num) < len(lines):
        number += 1
        try:
            cells = next(records)
        except csv.Error as error:
            if "field limit" in str(error):
                raise limits.long_cell(number) from None
            # A spreadsheet copies a cell such as "Big" Ben just as it stands.
            if separator != "\t" or records.line_num > first + 1 or lines[first].count('"') % 2:
                raise _stray_quote(number) from None
            cells = lines[first].split("\t")
        if records.line_num > first + 1 and _swallowed_a_row(cells, separator):
            raise _stray_quote(number)
        yield number, cells


def _unguarded(cell: str) -> str:
    cell = cell.strip()
    return unicodedata.normalize("NFC", cell[1:] if GUARD.match(cell) else cell)


def _swallowed_a_row(cells: list[str], separator: str) -> bool:
    """Ditto marks in two rows make one quoted cell of all that lies between them."""
    return any(
        "\n" in cell
        and cell.lstrip(" ")[0] in (separator, "\n")
        and cell.replace(", ", "").count(separator) >= max(len(cells) - 1, 1)
        for cell in cells
    )


def _stray_quote(number: int) -> GameError:
    return GameError(
        _(
            'Row {row} has a quotation mark (") that does not close where its cell ends. '
            "Delete it.",
            row=number,
        )
    )


def _separator(text: str) -> str | None:
    """The one that cuts the most lines. A comma has other uses, so it must cut them evenly."""
    lines = [line for line in QUOTED.sub("x", text[:200_000]).split("\n") if line.strip()]
    lines = lines[:LINES_WEIGHED]
    cuts = {mark: sum(mark in line.rstrip() for line in lines) for mark in "\t;"}
    rival = max(cuts, key=lambda mark: cuts[mark])
    commas = Counter(line.count(",") for line in lines if "," in line)
    if not commas or not cuts[rival]:
        return rival if cuts[rival] else "," if commas else None
    last = lines[-1]
    only_decimal_commas = rival in last and not re.search(r"(?<!\d),|,(?!\d)", last)
    if cuts[rival] >= max(commas.values()) or (only_decimal_commas and cuts[rival] > 1):
        return rival
    return ","


def _numbers_one_a_line(lines: list[Row]) -> bool:
    """Whether this is one column of numbers, in which a comma can only be a decimal comma."""
    words = [line for line in lines if not numeral(line.cells[0])]
    above = [line for place, line in enumerate(words) if line is lines[place]]
    below = lines[len(above) :]
    if not below or any(re.search("[,;\t]", line.cells[0]) for line in words[len(above) :]):
        return False
    heading = QUOTED.sub("x", above[-1].cells[0]) if above else ""
    if re.search("[;\t]", heading):
        return False
    if heading.count(",") == 1:
        with_comma = [line for line in below if "," in line.cells[0]]
        if with_comma and any(numeral(line.cells[0]) for line in below if line not in with_comma):
            raise GameError(
                _(
                    "Row {row}: {cell} could be one number or two. Give every row two cells, or "
                    "take the comma out of the column's name.",
                    row=with_comma[0].number,
                    cell=quoted(with_comma[0].cells[0]),
                )
            )
    return "," not in heading


def _list_on_one_line(line: Row) -> Grid | None:
    if line.cells[0].startswith(",") and numeral(line.cells[0]):  # ,5 is a half
        return None
    text = line.cells[0].strip(",; \t")
    text = re.sub(r" %(?!\d)", "%", text)
    by_commas = not re.search("[;\t]", text) and (", " in text or " " not in text)
    items = re.split(r"[, ]+" if by_commas else r"[;\t ]+", text, maxsplit=limits.ROWS)
    limits.check(len(items), limits.ROWS, "numbers")
    words = [item for item in items if not numeral(item)]
    if 2 * len(words) >= len(items):
        return None
    if words:
        raise GameError(
            _(
                "Row {row}: {text} is not a number. Correct it.",
                row=line.number,
                text=quoted(words[0]),
            )
        )
    tight = re.search(r"\d{1,9},\d{1,9}", text) if by_commas and "." not in text else None
    padded = next((item for item in items[1:] if re.fullmatch(r"0\d+", item)), None)
    if padded or (tight and (len(items) == 2 or " " in text)):
        raise GameError(
            _(
                "Row {row}: {text} could be one number or more. Put a semicolon (;) after "
                "each number, or write one number a line.",
                row=line.number,
                text=quoted(tight[0] if tight else text),
            )
        )
    mark = "." if by_commas and len(items) > 1 else ""
    return Grid([Row(line.number, (item,)) for item in items], mark)


def _typed_with_spaces(lines: list[Row]) -> Grid | None:
    """The Tab key leaves a text box, so a table typed into one has spaces between its cells."""
    for gap in (" {2,}", " +"):
        rows: list[Row] = []
        for line in lines:
            cells = tuple(re.split(gap, tidy(line.cells[0]), maxsplit=limits.COLUMNS))
            if len(cells) < 2 or (rows and not _like(cells, rows[0])):
                break
            limits.check_row(line.number, list(cells))
            limits.check(len(cells) * len(lines), limits.CELLS, "cells")
            rows.append(Row(line.number, cells))
        else:
            # "Team 1", "Team 2" is one column.
            firsts = {row.cells[0] for row in rows[1:]}
            if len(firsts) > 1 or any(map(numeral, firsts)) or len(rows) == 2:
                return Grid(rows)
    return None


def _like(cells: tuple[str, ...], first: Row) -> bool:
    return len(cells) == len(first.cells) and any(map(numeral, cells))
