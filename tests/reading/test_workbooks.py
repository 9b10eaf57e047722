import datetime
import io
import sys
import zipfile

import pytest
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from gamescore.engine.errors import GameError
from gamescore.reading import limits, read_bytes, read_text
from gamescore.reading.sources import as_text

TABLE = [["Monday"], [], [None, "Team", "Score"], [None, "NA", 6.125], [None, "None", "4,5"]]


def workbook(**sheets):
    book, file = Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def test_a_workbook_keeps_its_rows_words_and_exact_numbers():
    sheet = read_bytes(workbook(notes=[["Play in pairs"]], results=TABLE), "misnamed.csv")
    assert [row.number for row in sheet.rows] == [4, 5]
    assert sheet.texts("team") == ["NA", "None"]
    assert sheet.numbers("score") == [6.125, 4.5]


def test_two_tables_are_not_chosen_between():
    with pytest.raises(GameError, match="several sheets with tables: 'a', 'b'"):
        read_bytes(workbook(a=TABLE, b=TABLE))


@pytest.mark.parametrize(
    ("cell", "shown"), [(datetime.date(2026, 5, 5), "2026-05-05"), ("=1+1", r"=1\+1")]
)
def test_a_date_or_an_uncalculated_formula_is_no_number_and_no_blank(cell, shown):
    sheet = read_bytes(workbook(a=[*TABLE, [None, "C", cell]]))
    with pytest.raises(GameError, match=f"Row 6.*'{shown}' is not a number"):
        sheet.numbers_or_blanks("score")


def test_a_workbook_is_read_without_openpyxl_as_in_a_page(monkeypatch):
    data = workbook(a=TABLE)
    monkeypatch.setitem(sys.modules, "openpyxl", None)
    assert read_bytes(data).numbers("score") == [6.125, 4.5]
    assert read_text(as_text(data)).rows == read_bytes(data).rows


def test_cells_come_back_as_they_were_written_and_a_hidden_sheet_is_passed_over():
    book, file = Workbook(), io.BytesIO()
    rich = CellRichText("Big ", TextBlock(InlineFont(b=True), "Ben"))
    book.active.append(["a", "b", "c", "d", *[None] * 24, "e"])
    book.active.append([rich, True, datetime.datetime(2026, 3, 4, 9, 5), 0.1 + 0.2])
    book.active["AC2"], book.active["AC2"].number_format = 7, '0 "days";[Red]0'
    hidden = book.create_sheet("old")
    hidden.sheet_state = "hidden"
    for row in TABLE:
        hidden.append(row)
    book.save(file)
    (row,) = read_bytes(file.getvalue()).rows
    assert row.cells == ("Big Ben", "TRUE", "2026-03-04 09:05:00", "0.3", "7")


def test_numbers_that_became_dates_are_explained():
    days = [datetime.date(2026, 5, 5), datetime.date(2026, 7, 6), 7]
    sheet = read_bytes(workbook(a=[["group", "mean"], *(["A", day] for day in days)]))
    assert sheet.is_numeric("mean")
    with pytest.raises(GameError, match=r"Row 2.*turns a number such as 5\.5 into a date"):
        sheet.numbers("mean")


@pytest.mark.parametrize(
    ("part", "content", "name"),
    [
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet", r"\.ods"),
        ("word/document.xml", "<a/>", "Word"),
    ],
)
def test_another_kind_of_archive_is_named(part, content, name):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(part, content)
    with pytest.raises(GameError, match=name):
        read_bytes(file.getvalue())


def test_a_workbook_cut_short_is_refused():
    with pytest.raises(GameError, match="damaged"):
        read_bytes(workbook(a=TABLE)[:-99])


@pytest.mark.parametrize(
    ("piece", "times", "cause"),
    [
        (b" ", limits.UNPACKED_SIZE + 1, "unpacked"),
        (b"<row />", limits.ROWS + 2, "rows"),
        (b"<t>" + b"x" * 2001, 1, "one cell"),
    ],
    ids=["size", "rows", "long cell"],
)
def test_a_small_workbook_that_unpacks_to_too_much_is_refused(piece, times, cause):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", piece * times)
    with pytest.raises(GameError, match=cause):
        read_bytes(file.getvalue())
