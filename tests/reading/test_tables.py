"""Tables as teachers save, paste and type them."""

import pytest

from gamescore.engine.errors import GameError
from gamescore.reading import limits, read_bytes, read_source, read_text

COLUMNS = ("team", "throws", "best score")
CLEAN = "team,throws,best score\nOwls,12,3.5\nNA,9,4\nİğne,10,2.125\n"
SEMI = CLEAN.replace(",", ";").replace(".", ",")


def values(sheet):
    return {
        name: sheet.numbers_or_blanks(name) if sheet.is_numeric(name) else sheet.texts(name)
        for name in sheet.columns
    }


SAME_TABLE = {
    "commas": CLEAN,
    "semicolons": SEMI,
    "tabs": SEMI.replace(";", "\t"),
    "semicolons and points": CLEAN.replace(",", ";"),
    "quoted decimal commas": CLEAN.replace("3.5", '"3,5"').replace("2.125", '"2,125"'),
    "declared separator": "sep=;\n" + SEMI,
    "windows line ends": CLEAN.replace("\n", "\r\n"),
    "doubled line ends": CLEAN.replace("\n", "\r\r\n"),
    "old mac line ends": CLEAN.replace("\n", "\r"),
    "title": "Monday's games\n" + CLEAN,
    "title with commas": "Year 8, Monday, room 4\n\n" + SEMI,
    "title with a semicolon": "Year 8; Monday\n" + CLEAN,
    "title as wide as the table": "Year 8, Monday, room 4\n" + CLEAN,
    "title block": "Class:;8;\nTeacher:;AB;\n;;\n" + SEMI,
    "empty rows and columns": "\n;;;;\n" + "".join(f";{row};\n;;;;\n" for row in SEMI.splitlines()),
    "loose header": CLEAN.replace("team,throws,best score", " TEAM , Throws,Best\xa0 score"),
    "other order": "best score,team,throws\n3.5,Owls,12\n4,NA,9\n2.125,İğne,10",
    "form": 'Zaman damgası,team,throws,best score\n"2026/03/02 9:01:07",Owls,12,3.5\n'
    '"2026/03/02 9:01:09",NA,9,4\n"2026/03/02 9:02:00",İğne,10,2.125',
    "header repeated": CLEAN.replace("NA,", "Team,Throws,Best score\nNA,"),
    "units": CLEAN.replace("Owls", ",(count),(points)\nOwls"),
    "total and mean": CLEAN + "Total,31,\nMean,10.3,3.2\n",
    "note below": CLEAN + "\nPlayed in the hall\n",
    "note beside": CLEAN.replace("4\n", "4,,played on Monday\n"),
    "class total": CLEAN + "Class total,31,\n",
    "unlabelled total": CLEAN + ",31,\n",
    "subtotals": CLEAN.replace("İğne", "Total,21,\nİğne") + "Total,10,\nGrand total,31,\n",
    "markdown": "".join(f"| {row} |\n" for row in CLEAN.replace(",", " | ").splitlines())
    .replace("\n", "\n|---|--:|:-:|\n", 1)
    .replace("3.5", "**3.5**"),
    "fenced": f"```csv\n{CLEAN}```\n",
    "typed with spaces": "team  throws  best score\nOwls  12  3,5\nNA   9  4\nİğne  10  2,125",
    "loose accents": CLEAN.replace("ğ", "g\u0306"),
}


@pytest.mark.parametrize("form", SAME_TABLE)
def test_every_form_gives_the_clean_table(form):
    assert values(read_text(SAME_TABLE[form])) == {
        "team": ["Owls", "NA", "İğne"],
        "throws": [12, 9, 10],
        "best score": [3.5, 4, 2.125],
    }


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1254"]
)
def test_every_encoding_gives_the_clean_table(encoding):
    assert read_bytes(CLEAN.encode(encoding)) == read_text(CLEAN)


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("cp1250", "Ţară Oraş"),
        ("cp1250", "Mădălina Ştefan"),
        ("cp1250", "Braşov Ioana"),
        ("cp1252", "João Inês"),
        ("cp1252", "Begoña Íñigo"),
        ("cp1252", "Zoë Cœur"),
        ("cp1252", "Väinö Åsa"),
        ("cp1252", "Søren 2ºB"),
        ("cp1254", "Ayşe Ömer"),
        ("cp1254", "Işık Çağla"),
    ],
)
def test_spelling_tells_the_code_page(encoding, words):
    data = "".join(f"{word};1\n" for word in words.split()).encode(encoding)
    assert read_bytes(b"name;score\n" + data).texts("name") == words.split()


def test_a_word_of_two_languages_needs_the_language():
    data = "name;score\nAteş;1".encode("cp1254")
    with pytest.raises(GameError, match="Row 2 could say 'Ateş' or 'Ateţ'"):
        read_bytes(data)
    assert read_bytes(data, language="tr").texts("name") == ["Ateş"]
    assert read_bytes(data, language="ro").texts("name") == ["Ateţ"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("name,n\nЖанна,1".encode("cp1251"), "Row 2 has letters"),
        ("name,n\nÇ,1\nHélène,2".encode("mac_roman"), "Row 2 has letters"),
        ("name,n\nZoë,1\n".encode() + "Inês,2".encode("cp1252"), "Row 3 has letters"),
        (CLEAN.encode("utf-16")[:-1], "has letters"),
        ("name,n\nVäinö,1".encode("mac_roman"), "Row 2 has letters"),
        ("name,n\nBjörn,1\nJosé,2".encode("mac_roman"), "Row 2 has letters"),
        (b"<table><tr><td>1</td></tr></table>", "This is HTML"),
        (b"%PDF-1.7", "'upload.csv': This is a PDF"),
        (b"\xd0\xcf\x11\xe0", "old Excel"),
        (b"a,b\n1,\0\n", "Row 2 is not text"),
    ],
)
def test_unreadable_bytes_are_refused(data, cause):
    with pytest.raises(GameError, match=cause):
        read_bytes(data, "upload.csv")


def test_rows_keep_the_numbers_that_a_spreadsheet_shows():
    sheet = read_text('Title\n\nname,note\nA,"two\nlines"\n\nB,x')
    assert sheet.rows == ((4, ("A", "two\nlines")), (6, ("B", "x")))


def test_a_quoted_cell_may_hold_line_breaks_and_commas():
    assert read_text('n,note\n12,"first\ntry"\n9,4').rows == (
        (2, ("12", "first\ntry")),
        (3, ("9", "4")),
    )
    assert read_text('who,"Your points\n(12,9,6)"\nA,9').numbers("your points (12,9,6)") == [9]


def test_a_row_that_is_left_out_can_be_put_back():
    sheet = read_text("no,name,n\n1,A,5\n2,B,7\n,Total,12")
    assert list(sheet.reasons) == [4] and sheet.without({}).numbers("n") == [5, 7, 12]


def test_expected_words_find_a_header_among_words():
    text = "Clasa;a VII-a;joi\nŢară;ORAŞ;Apă\nPeru;;Prut\n"
    sheet = read_text(text, expected=["țară", "oras", "munte"])
    assert values(sheet) == {"ţară": ["Peru"], "oraş": [""], "apă": ["Prut"]}


def test_headings_may_count():
    assert read_text("1,2,3,missed\n4,0,2,1").columns == ("1", "2", "3", "missed")
    assert read_text("1\t2\t3\n4\t0\t2", expected=["1", "2", "3"]).numbers("3") == [2]


def test_an_empty_corner_is_a_column():
    assert values(read_text("\tpoints\nA\t5")) == {"column 1": ["A"], "points": [5]}


def test_a_pasted_cell_may_start_with_a_quotation_mark():
    assert read_text('name\tn\n"Big" Ben\t1').texts("name") == ['"Big" Ben']


@pytest.mark.parametrize(
    "text",
    ["3\n4.5\n6", "3\n4,5\n\n6\n", "3,4.5,6", "3, 4.5, 6,", "3 4,5 6", "3; 4,5; 6", "3\t4,5\t6"],
)
def test_a_bare_list_is_one_column(text):
    assert values(read_source(text)) == {"value": [3, 4.5, 6]}


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("n\n3,5\n4,5", [3.5, 4.5]),
        ("Our best throws\nn\n3,5\n4", [3.5, 4]),
        ("n;\n3,5;\n4;", [3.5, 4]),
        ("n,m\n3,5\n4,5", [3, 4]),
        ("n\n1 234\n1.234.567\n−2\n1E-3", [1234, 1234567, -2, 0.001]),
        ("n\n2.500,5\n1.000", [2500.5, 1000]),
        ("n;m\n1.000;2,5", [1000]),
        ("n;m\n6,125;2", [6.125]),
        ("n,m\n6.125,2", [6.125]),
        ("n\n14 %\n%7\n0", [0.14, 0.07, 0]),
        ("m,n\nA,-\nB\nC,3", [None, None, 3]),
        ("m,n\nA,NA\nB,#N/A\nC,3", [None, None, 3]),
    ],
)
def test_numbers_are_read_by_their_company(text, numbers):
    assert read_text(text).numbers_or_blanks("n") == numbers


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("n,m", "Row 1 .* no rows follow"),
        ("4,5", "Row 1: '4,5' could be one number or more"),
        ("4,5, 6", "could be one number or more"),
        ("1 000", "could be one number or more"),
        ("3 4 five", "'five' is not a number"),
        ("n\n1,250\n7", "Row 2, column 'n': 1,250 could be 1250"),
        ("n\n4,5\n6.125", "Row 3.* could be 6125"),
        ("n, mean\n4,5\n6", "Row 2: '4,5' could be one number or two"),
        ("m,n\nA,4\nB,4,5", "Row 3 has more cells"),
        ("name,city,n\nAda,Rome,x,y\nBo,Oslo,x,z", "Row 2 has more cells"),
        ("A,4,5\nB,6,7", "Row 1 has a number"),
        ("1 2 3\n4 5 6", "Row 1 has a number"),
        ("n,N\n1,2", "two columns 'n'"),
        ("m,n\n1,2\nn,m\n3,4", "Row 3 starts another table"),
        ("m,n\nA,4\nB,5o", "Row 3, column 'n': '5o' is not a number"),
        ("m,n\nA,4\nB,inf", "'inf' is not a number"),
        ("m,n\nA,4\nB,", "Row 3.* empty"),
        ("n\n14%\n15", "Row 3.* no % sign"),
        ('m,n\n"A,4\nB,5', "Row 2 has a quotation mark"),
        ('m\tn\n"\t4\n"\t5', "Row 2 has a quotation mark"),
        ("m,n\nA,4\nB,5\nTotal,12", "Row 4 is called 'Total'"),
        ("m,nn\nA,4", "no column 'n'. Did you mean 'nn'"),
    ],
)
def test_a_doubt_names_its_row_and_cause(text, cause):
    with pytest.raises(GameError, match=cause):
        read_text(text).numbers("n")


def test_a_path_is_read_and_pasted_text_is_never_a_path(tmp_path):
    path = tmp_path / "sınıf 8.csv"
    path.write_text(CLEAN, encoding="utf-8")
    assert read_source(path).columns == read_source(f'"{path}"').columns == COLUMNS
    with pytest.raises(GameError):
        read_text(str(path))
    with pytest.raises(GameError, match="is not a file"):
        read_source(tmp_path)


@pytest.mark.parametrize("name", ["gone.csv", "gone", "8,9.csv", "a\0b", "x" * 999, "~nobody0/a"])
def test_a_missing_file_is_an_error(name):
    with pytest.raises(GameError, match="no file called"):
        read_source(name)


@pytest.mark.parametrize(
    ("piece", "times", "cause"),
    [
        (b"x", limits.FILE_SIZE, "10,000,000 bytes"),
        (b"1,2\n", limits.ROWS + 1, "100,000 rows"),
        (b"1," * 150 + b"\n", 7000, "1,000,000 cells"),
        (b"1,", limits.COLUMNS + 1, "Row 2 has more than 200 cells"),
        (b"x", limits.CELL_LENGTH + 1, "Row 2 has a cell of more"),
        (b"x", 200_000, "Row 2 has a cell of more"),
    ],
    ids=["size", "rows", "cells", "columns", "long cell", "huge cell"],
)
def test_each_limit_is_named(piece, times, cause):
    with pytest.raises(GameError, match=cause):
        read_bytes(b"a,b\n" + piece * times)
