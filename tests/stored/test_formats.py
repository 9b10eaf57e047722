"""A sample of each stored format still opens whole. The samples are never edited."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import gamescore as gs
from gamescore.activities.table.seating import Seating
from gamescore.classroom.database import Database
from gamescore.classroom.tables import SharedTable
from gamescore.work import file
from tests.classes import YUZUK
from tests.work.test_desk import desk, mark_book

HERE = Path(__file__).parent


def test_a_pupils_work_made_in_romanian():
    rows = gs.read_work(HERE / "pupil_1.work.json").set_index("activity")
    assert set(rows["pupil"]) == {"Pupil 01a"}
    assert rows.at["results", "count"] == 6 + 2  # played and tapped; no turn earns the typed 1
    assert rows["answer"][["worth", "how-to-hide", "verdict"]].tolist() == [
        "6 points",
        "Roll a die",
        "Șase.",
    ]
    assert rows["right"].sum() == 3
    table = gs.play(gs.Yuzuk(cups=5), people=["Red", "Blue"], id="group")
    table._activity.workbook.take(file.read((HERE / "pupil_1.work.json").read_bytes()))
    assert [sum(match.state.scores) for match in table.matches] == [27]


def test_a_desks_hand_ins_and_marks(tmp_path):
    shutil.copy(HERE / "marks_1.work.json", tmp_path / f"{YUZUK}.work.json")
    shutil.copy(HERE / "desk_1.hand-ins.json", tmp_path / f"{YUZUK}.hand-ins.json")
    rows = mark_book(desk(tmp_path))[::2]
    assert [(row["pupil"], row["results: count"], row["marks"]) for row in rows] == [
        ("Pupil 01a", "12", "2"),
        ("Pupil 02a", "12", ""),
    ]
    assert all(row["worth: bet"] and row["verdict: text"] for row in rows)


def test_a_live_classs_database(tmp_path):
    with closing(sqlite3.connect(tmp_path / "class.sqlite")) as sql:
        sql.executescript((HERE / "live_class_1.sql").read_text("utf-8"))
    with closing(Database(tmp_path)) as database:
        settings = database.settings("7B")
        assert settings.code == "SAMPLE"
        assert [device.name for device in database.devices(settings.id)] == ["Pupil 01a"]
        assert database.works(settings.id, YUZUK)[1].names == ["Pupil 01a", "Pupil 01b"]
        usual = Seating(gs.Yuzuk(cups=5), 2, 0, "strong", ())
        table = SharedTable.opened(1, usual, database.games(settings.id, YUZUK)[1])
        assert table.room.match.moves == ("hide 2",)
