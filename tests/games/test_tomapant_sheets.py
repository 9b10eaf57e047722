"""Paper sheets, through `gs.score_sheets` and `gamescore score`. Totals are worked out by rule."""

import csv

import pytest

import gamescore as gs
from gamescore.cli import main
from gamescore.games.tomapant.board import HEADINGS
from gamescore.games.tomapant.words import CATEGORIES
from gamescore.text.messages import LANGUAGES, _, speaking, translated

HEADER = "player,letter,country,city,mountain,water,plant,animal,name\n"
# Ann: 5 + 10 + 5 + 5 + 10 + 5 + 10. Bo: 5 + 10 + 5 + 0 + 0 + 5 + 10. Cy: 10 + 0 + 0 + 5 + 10.
ENGLISH = HEADER + (
    "Ann,T,Turkey,Tokyo,Table Mountain,Thames,tulip,tiger,Tom\n"
    "Bo,t, TURKEY,Toronto,table mountain,-,rose,Tigers,Tina\n"
    "Cy,T,Togo,,,River Thames,Tzzyx,,\n"
)
ROMANIAN = (
    "Concurs de vineri;;;;;;;;;\n\n"
    "Jucător;Litera;Ţară;Oraş;Munte;Apă;Plantă;Animal;Nume;Total\n"
    "Unu;B;Belgia;Braşov;Munţii Bucegi;Bistriţa;brad;;;70,0\n"
    "Doi;b;Bulgaria;Brasov;Bucegi;Bega;;;Bogdan;40\n"
)


def totals(frame, by="player"):
    return frame.groupby(by).points.sum().to_dict()


def test_there_is_a_row_for_each_cell_and_an_unknown_word_counts():
    frame = gs.score_sheets(ENGLISH)
    assert list(frame) == ["group", "player", "letter", "category", "word", "verdict", "points"]
    assert totals(frame) == {"Ann": 50, "Bo": 35, "Cy": 25}
    assert frame[frame.category == "plant"][["verdict", "points"]].to_numpy().tolist() == [
        ["known", 10],
        ["wrong letter", 0],
        ["unknown", 10],
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1250"])
def test_romanian_sheets_are_read_and_their_totals_worked_out_again(tmp_path, encoding):
    path = tmp_path / "clasa a VI-a.csv"
    path.write_text(ROMANIAN, encoding)
    assert totals(gs.score_sheets(path, words="ro")) == {"Unu": 40, "Doi": 40}


def test_groups_are_scored_apart_and_names_forgive_their_case():
    rows = ["1,Ann,B,Brazil", "1,Bo,B,Brazil", "2,Ann,B,Brazil", "2", "1,ａnn. ,C,Chile"]
    with pytest.warns(UserWarning, match="Row 5 is left out"):
        frame = gs.score_sheets("group," + HEADER + "\n".join(rows))
    assert totals(frame, ["group", "player"]) == {
        ("1", "Ann"): 15,
        ("1", "Bo"): 5,
        ("2", "Ann"): 10,
    }


ANN = "T,Turkey,Tokyo,Table Mountain,Thames,tulip,tiger,Tom"
BO = "T,turkey,Toronto,-,River Thames,rose,Tigers,Tina"


@pytest.mark.parametrize("heading", ["Group number", "Your table", "Group name", "Nr. grupă"])
def test_a_heading_may_have_more_words(heading):
    with pytest.warns(UserWarning, match="is read as: group"):
        frame = gs.score_sheets(f"{heading},{HEADER}1,Ann,{ANN}\n2,Bo,{BO}")
    assert totals(frame) == {"Ann": 70, "Bo": 50}


@pytest.mark.parametrize(
    ("first", "rows"),
    [("ID,Name,Player,", ("1,A Smith,Ann", "2,B Li,Bo")), ("Name,", ("Ann", "Bo"))],
)
def test_a_form_s_own_name_column_is_not_the_category(first, rows):
    head = first + HEADER.removeprefix("player,").replace("name", "Name2")
    with pytest.warns(UserWarning, match="'name2' is read as: name"):
        frame = gs.score_sheets(f"{head}{rows[0]},{ANN}\n{rows[1]},{BO}")
    assert totals(frame) == {"Ann": 55, "Bo": 35}


def test_a_column_that_is_left_out_is_named():
    with pytest.warns(UserWarning, match="'bench' is left out. If it says who played together"):
        gs.score_sheets(f"Bench,{HEADER}1,Ann,{ANN}\n1,Bo,{BO}\n2,Cy,{BO}")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("foot", ["{0}\t{1}\t\t\t\t\t\t{2}\t99", "{0}: {1}"])
def test_the_printed_score_sheet_is_read_in_every_language(language, foot):
    with speaking(language):
        head = "\t".join(map(translated, [_("Letter"), *HEADINGS.values(), _("Total")]))
        signed, total = translated(_("Name or group")), translated(_("Total"))
    sheets = [
        "\n".join([head, row.replace(",", "\t"), "C\tChile 5", foot.format(signed, name, total)])
        for name, row in (("Ann", ANN), ("Bo", BO))
    ]
    with pytest.warns(UserWarning, match="foot of a sheet"):
        assert totals(gs.score_sheets("\n".join(sheets))) == {"Ann": 60, "Bo": 40}


def test_a_player_s_row_is_never_taken_for_a_total(recwarn):
    rows = ["1,Ann,B,Brazil", "1,Suma,B,Belize", "2,Cy,B,Brazil"]
    assert len(totals(gs.score_sheets("group," + HEADER + "\n".join(rows)))) == 3
    assert len(totals(gs.score_sheets(HEADER + "\n".join(row[2:] for row in rows)))) == 3
    assert not recwarn


def test_players_with_no_names_are_numbered():
    with pytest.warns(UserWarning, match="numbered"):
        frame = gs.score_sheets(f"{HEADER.removeprefix('player,')}{ANN}\n{BO}")
    assert totals(frame) == {"Player 1": 55, "Player 2": 35}


def test_players_with_no_names_keep_their_numbers_from_the_turkish_i_to_the_dotted_one():
    rows = "I,Irak\nı,Irak\nİ,İran\ni,İtalya"
    with pytest.warns(UserWarning, match="numbered"):
        frame = gs.score_sheets(HEADER.removeprefix("player,") + rows, words="tr")
    assert totals(frame) == {"Player 1": 15, "Player 2": 15}


def test_paper_sheets_may_use_any_letter():
    assert totals(gs.score_sheets(HEADER + "Ann,Z,Zambia\nBo,Z,Zimbabwe")) == {"Ann": 10, "Bo": 10}


def test_paper_and_the_game_agree_on_two_hundred_players_over_twenty_rounds():
    end = gs.Match(gs.Tomapant(players=200, rounds=20), 5).finish().state
    rows = [
        "\t".join([f"P{seat}", past.letter, *(cell.word for cell in sheet)])
        for past in end.history
        for seat, sheet in enumerate(past.sheets)
    ]
    frame = gs.score_sheets(HEADER.replace(",", "\t") + "\n".join(rows))
    assert len(frame) == 200 * 20 * len(CATEGORIES)
    assert totals(frame) == {f"P{seat}": score for seat, score in enumerate(end.scores)}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("player,letter,country\nAnn,B,Brazil", "no column for: city, mountain"),
        (HEADER + "Ann,B,Brazil\n,B,Belgium", "Row 3: The player's name is missing"),
        (HEADER + "Ann,,Brazil", "Row 2: A round needs one letter"),
        (HEADER + "Ann,B," + "B" * 81, "Row 2: .* 80 characters"),
        (HEADER + "Ann,B,Brazil\nANN,b,Belgium", "Rows 2 and 3"),
        ("group," + HEADER + "1,Ann,B,Brazil\n,Bo,B,Belgium", "Row 3 has no group"),
        ("town," + HEADER + "Bath,Ann,B,Brazil", "both mean city"),
        ("name,letter,country,city,mountain,water,plant,animal\nAnn,T,Togo", "the players, or"),
        ("no such sheets.csv", "no file"),
        ("notes," + HEADER + "well done", "no sheets"),
    ],
    ids=range(10),
)
def test_a_bad_table_is_refused_with_the_row_and_the_cause(text, cause):
    with pytest.raises(gs.GameError, match=cause):
        gs.score_sheets(text)


@pytest.fixture
def score(tmp_path, capsys):
    def run(text, *options):
        (tmp_path / "sheets.csv").write_text(text, "utf-8")
        status = main(["score", str(tmp_path / "sheets.csv"), *map(str, options)])
        printed = capsys.readouterr()
        return status, " ".join((printed.out + printed.err).split())

    return run


def test_the_command_ranks_and_lists_the_words_to_check(score):
    status, text = score(ENGLISH)
    assert status == 0 and "1. Ann 50 (T 50) 2. Bo 35 (T 35) 3. Cy 25 (T 25)" in text
    assert "T, plant: Tzzyx" in text and "T, plant: rose" in text


def test_equal_totals_share_a_place_and_a_wrong_total_is_pointed_out(score):
    _status, text = score(ROMANIAN, "--words", "ro")
    assert "1. Unu 40 (B 40) 1. Doi 40" in text and text.endswith("Unu, B: 40, not 70,0")


def test_the_command_overrules_either_way(score):
    _status, text = score(ENGLISH, "--overrule", "tzzyx", "--overrule", "rose")
    assert "Bo 45" in text and "Cy 15" in text
    assert score(ENGLISH, "--overrule", "teal")[0] == 1


def test_words_stay_text_in_a_spreadsheet_and_a_terminal(score, tmp_path):
    _status, text = score(HEADER + '"An\ue000n",B,=1+1', "--csv", tmp_path / "out.csv")
    assert "1. An n 0" in text
    rows = list(csv.reader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines()))
    assert rows[1][3:] == ["country", "'=1+1", "wrong letter", "0"]


def test_the_command_never_writes_over_the_sheets(score, tmp_path):
    assert score(ENGLISH, "--csv", tmp_path / "sheets.csv")[0] == 1
    assert (tmp_path / "sheets.csv").read_text("utf-8") == ENGLISH


def test_the_command_writes_over_its_own_file_and_nobody_else_s(score, tmp_path):
    out = tmp_path / "marks.csv"
    assert score(ENGLISH, "--csv", out)[0] == 0
    assert "in place of the earlier ones" in score(ENGLISH, "--csv", out)[1]
    out.write_text("pupil,mark\nAnn,7\n")
    status, text = score(ENGLISH, "--csv", out)
    assert status == 1 and "marks.csv' already exists" in text
    assert out.read_text() == "pupil,mark\nAnn,7\n"


def test_the_command_names_what_it_left_out(score):
    assert "'notes' is left out" in score(f"Notes,{HEADER}good,Ann,{ANN}")[1]
