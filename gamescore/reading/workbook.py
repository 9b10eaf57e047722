"""The cells of an .xlsx workbook, as text. The standard library reads it, so a page can too."""

import datetime
import html
import io
import re
import zipfile
from collections.abc import Iterator
from xml.etree.ElementTree import Element, fromstring, iterparse

from gamescore.engine.errors import GameError
from gamescore.reading import limits
from gamescore.reading.numerals import DOUBTFUL
from gamescore.reading.sheet import Row
from gamescore.reading.splitting import Grid, tidy
from gamescore.text.messages import _

LONG_TEXT = re.compile(rb"<t(?: [^<>]*)?>([^<]{%d,})" % limits.CELL_LENGTH)
PARTS = 2_000
LAST_DAY = 2_900_000  # near the year 9999
DATE_FORMATS = {str(n) for n in (*range(14, 23), *range(27, 37), *range(45, 48), *range(50, 59))}
LITERAL = re.compile(r'"[^"]*"|\[[^]]*\]|[\\_*].')  # what a number format shows as it stands


def worksheets(data: bytes) -> dict[str, Grid]:
    """Each visible worksheet that has something in it, by name."""
    try:
        limits.check(data.count(b"PK\1\2"), PARTS, "parts")
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            _inspect(archive)
            book = _Book(archive)
            sheets = {name: list(book.rows(part)) for name, part in book.shown.items()}
    except GameError:
        raise
    except Exception as error:  # a damaged workbook can fail anywhere in zip or XML
        raise GameError(
            _(
                "This file is damaged, or is not an .xlsx workbook. Save it again as .xlsx "
                "or .csv, or paste its cells."
            )
        ) from error
    return {name: Grid(rows) for name, rows in sheets.items() if rows}


def _inspect(archive: zipfile.ZipFile) -> None:
    """Check the limits before the slow reading starts."""
    cells = tags = 0
    parts = archive.infolist()
    limits.check(sum(part.file_size for part in parts), limits.UNPACKED_SIZE, "bytes unpacked")
    for part in parts:
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise zipfile.BadZipFile  # other methods unpack without regard to the stated size
        with archive.open(part) as file:
            xml = file.read(part.file_size)
        if b"<!DOCTYPE" in xml:  # its entities could grow past every limit
            raise zipfile.BadZipFile
        limits.check(xml.count(b"<row ") - 1, limits.ROWS, "rows")
        for text in LONG_TEXT.findall(xml):
            length = len(html.unescape(text[:100_000].decode(errors="replace")).strip())
            limits.check(length, limits.CELL_LENGTH, "characters in one cell")
        cells += xml.count(b"<c ")
        limits.check(cells, limits.CELLS, "cells")
        if part.filename.endswith(".xml") and b"sheetData" not in xml[:5000]:
            tags += xml.count(b"<")  # these parts are held whole in memory
            limits.check(tags, limits.CELLS, "styles and words")


class _Book:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self.archive = archive
        links = list(fromstring(archive.read("xl/_rels/workbook.xml.rels")))
        by_id = {link.attrib["Id"]: link for link in links}
        by_kind = {_kind(link): _part(link) for link in links}

        def whole(kind: str) -> Element:
            return fromstring(archive.read(by_kind[kind])) if kind in by_kind else Element(kind)

        book = fromstring(archive.read("xl/workbook.xml"))
        self.shown = {}
        for sheet in book.iterfind("{*}sheets/{*}sheet"):
            link = by_id[next(value for key, value in sheet.items() if key.endswith("}id"))]
            if sheet.get("state", "visible") == "visible" and _kind(link) == "worksheet":
                self.shown[sheet.attrib["name"]] = _part(link)
        mac = any(each.get("date1904") in ("1", "true") for each in book)
        self.day_zero = datetime.datetime(1904, 1, 1) if mac else datetime.datetime(1899, 12, 30)
        self.words = list(map(_words, whole("sharedStrings")))
        self.dated = _date_styles(whole("styles"))

    def rows(self, part: str) -> Iterator[Row]:
        number = seen = 0
        with self.archive.open(part) as file:
            for _event, row in iterparse(file):
                if not row.tag.endswith("}row"):
                    continue
                number = max(int(row.get("r", 0)), number + 1)
                cells: list[str] = []
                place = -1
                for cell in row:
                    place = max(_column(cell.get("r", "")), place + 1)
                    if text := self._text(cell):
                        cells += [""] * (place - len(cells)) + [text]
                row.clear()
                if cells:
                    seen += len(cells)
                    limits.check(number - 1, limits.ROWS, "rows")
                    limits.check(seen, limits.CELLS, "cells")
                    limits.check_row(number, cells)
                    yield Row(number, tuple(cells))

    def _text(self, cell: Element) -> str:
        parts = {part.tag.rpartition("}")[2]: part for part in cell}
        kind, value = cell.get("t", "n"), parts["v"].text if "v" in parts else None
        if "is" in parts:
            return _words(parts["is"])
        if not value:
            # A formula that was never worked out stays one, so it cannot pass for an empty cell.
            return f"={parts['f'].text or ''}" if "f" in parts and kind != "str" else ""
        if kind == "s":
            return self.words[int(value)]
        if kind == "b":
            return "TRUE" if value == "1" else "FALSE"
        if kind != "n":
            return tidy(value).strip().removesuffix("T00:00:00")
        if int(cell.get("s", 0)) in self.dated and 0 <= float(value) < LAST_DAY:
            moment = self.day_zero + datetime.timedelta(seconds=round(float(value) * 86_400))
            return str(moment.time() if float(value) < 1 else moment).removesuffix(" 00:00:00")
        text = value if value.isdigit() else f"{float(value):.15g}"  # as a spreadsheet shows it
        return text + "0" if DOUBTFUL.fullmatch(text) else text


def _kind(link: Element) -> str:
    return link.attrib["Type"].rpartition("/")[2]


def _part(link: Element) -> str:
    target = link.attrib["Target"]
    return target[1:] if target.startswith("/") else f"xl/{target}"


def _words(item: Element) -> str:
    runs = [*item.iterfind("{*}t"), *item.iterfind("{*}r/{*}t")]
    return tidy("".join(run.text or "" for run in runs).replace("_x000D_", "")).strip()


def _date_styles(styles: Element) -> set[int]:
    dated = dict.fromkeys(DATE_FORMATS, True) | {
        each.attrib["numFmtId"]: bool(
            re.search("[dmyhs]", LITERAL.sub("", each.attrib["formatCode"]).lower())
        )
        for each in styles.iterfind("{*}numFmts/{*}numFmt")
    }
    used = styles.iterfind("{*}cellXfs/{*}xf")
    return {place for place, style in enumerate(used) if dated.get(style.get("numFmtId", ""))}


def _column(reference: str) -> int:
    """The place of a cell such as AB12 in its row, or -1."""
    place = 0
    for letter in reference.rstrip("0123456789")[:3]:
        place = 26 * place + ord(letter) % 32
    return place - 1
