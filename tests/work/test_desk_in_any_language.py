"""The desk, a live class's two sides and the scorekeeper leave nothing in English."""

import json
from types import SimpleNamespace
from unittest.mock import patch

import nbformat
import pytest
from bs4 import BeautifulSoup

import gamescore as gs
from gamescore.activities.desk.classroom import Classroom
from gamescore.activities.live.member import HOSTS, Member
from gamescore.activities.results.pool import Results
from gamescore.activities.table.seating import Seating
from gamescore.classroom import messages
from gamescore.classroom.database import Database
from gamescore.classroom.live_class import LiveClass
from gamescore.classroom.tables import SharedTable
from gamescore.cli import main
from gamescore.collecting import activities_in
from gamescore.engine import GameError
from gamescore.games.tomapant.columns import NEEDED, headings_of
from gamescore.games.tomapant.scorekeeper import Scorekeeper
from gamescore.hosts.dialling import Dialler
from gamescore.places import folder
from gamescore.publish.translating import notebooks
from gamescore.text.catalogues import Catalogue
from gamescore.text.messages import LANGUAGES, speaking, translated
from gamescore.work import file, hand_ins
from gamescore.work.book import MEMBERSHIP
from tests import classes
from tests.made_up import CODE, disguised, english_in, latin_words, made_up

MENU = latin_words(" ".join(LANGUAGES.values()))


def left_after(activity, do, value="", **fields):
    activity.handle({"do": do, "value": value, "fields": fields})
    assert not activity.problem.startswith("Something went wrong"), activity.problem
    frame = activity.frame()
    return (english_in(frame["html"]) | latin_words(frame["say"])) - MENU


def heard(do, **fields):
    return "heard", json.dumps([{"do": do, **fields}])


def table(number, begun=False, over=False):
    return {"number": number, "names": ["Ия"], "begun": begun, "over": over}


def yuzuk_in(language, reworded, monkeypatch):
    """The lesson's activities, with each of its texts reworded."""
    source = nbformat.read(folder("notebooks") / f"{classes.YUZUK}.ipynb", 4)
    forms = {english: [reworded(english)] for english in notebooks.messages_in(source)}
    monkeypatch.setattr(notebooks, "lesson_catalogue", lambda code: Catalogue(forms, None))
    return activities_in(notebooks.in_language(source, language))


def hand_in(activities, name, choice, tapped, typed):
    book = classes.device(activities)
    bet, box = book.activities["worth"], book.activities["results"]
    classes.do(book, "worth", "choose", bet.choices[choice])
    classes.do(book, "worth", "lock")
    classes.do(book, "results", "more", list(box.recording.outcomes)[tapped])
    classes.do(book, "second-guess", "answer", typed)
    classes.do(book, "verdict", "write", "6")
    classes.do(book, "my-work", "name", name=name, partner="Ян")
    return f"{name}.json", file.as_text(book.work).encode()


def test_a_desk_in_one_language_pools_works_from_two_others(monkeypatch):
    files = [hand_in(classes.lesson_activities(), "Ия", 1, 0, "0.2"), ("Ж.zip", b"")]
    with speaking("ro"):
        romanian = yuzuk_in("ro", lambda english: english.replace(" ", " \u0219 ", 1), monkeypatch)
        files += [hand_in(romanian, "Юн", 1, 2, "0,2"), hand_in(romanian, "Эя", 2, 4, "25 %")]
    with made_up():
        book, desk = classes.device(yuzuk_in(CODE, disguised, monkeypatch)), Classroom()
        desk.id = "classroom"
        book.add(desk)
        assert left_after(desk, "look") == set()
        desk.open(hand_ins.in_files(files))
        rows = list(desk.gathered.mark_book(book.activities.values()))
        choices = book.activities["worth"].choices
        assert [row["worth: bet"] for row in rows[:3]] == [choices[1], choices[2], choices[1]]
        assert [row["second-guess: right"] for row in rows[:3]] == [True, False, True]
        assert [row["results: mean"] for row in rows[:3]] == [12, 0, 6]
        left = {id: left_after(each, "look") - {"zip"} for id, each in book.activities.items()}
        # The desk adds its table of groups to a results box, whose own words have their own tests.
        box = BeautifulSoup(book.activities["results"].frame()["html"], "html.parser")
        left["results"] = english_in(str(box.select("[data-key=groups]")[0]))
        assert {id: words for id, words in left.items() if words} == {}
        assert left_after(desk, "ask", "yes") <= {"zip"}


def test_the_teachers_side_of_a_live_class():
    device = {"name": "Ия", "school": "", "renamed": False, "paused": False}
    device |= {"online": True, "here": True}
    states = [{}, {"paused": True}, {"online": False}, {"here": False}]
    news = {
        "devices": [device | state | {"number": n} for n, state in enumerate(states, 1)],
        "tables": [table(1), table(2, True), table(3, True, True)],
        "addresses": ["http://127.0.0.1:1/", "127.0.0.1:2"],
    } | {"qr": ["1"], "code": "234", "seats": 2, "whole": True, "table": 2, "played": {}}
    with made_up():
        desk = Classroom()
        desk.workbook.network = SimpleNamespace(
            own_socket="", key="", dials=True, can_start=True, start=lambda *a, **k: None
        )
        assert left_after(desk, "look") == left_after(desk, "start") == set()
        desk.workbook.network.own_socket = "socket"
        assert left_after(desk, "serving") == left_after(desk, "line", "up") == set()
        assert json.loads(desk.calling()[1][0])["language"] == CODE
        left_after(desk, *heard("ready", id="1", work=None))
        for on in (True, False):
            assert left_after(desk, *heard("news", **news, door=on, lifted=on)) == set()
        for asked in ("rename 1", "remove 1", "delete"):
            assert left_after(desk, "sure", asked) == set()
        assert latin_words(translated(desk.attributes()["data_offline"])) == set()


@pytest.mark.parametrize("ticked", [[], ["tr", "fi", "es", "tr"]])
def test_the_desk_starts_a_class_in_its_own_language_and_those_ticked(ticked, tmp_path):
    desk, notebook = Classroom(), tmp_path / f"{classes.YUZUK}.ipynb"
    desk.language, desk.workbook.network = "ro", Dialler(notebook, lambda event: None)
    for code in ticked:
        desk.handle({"do": "also", "value": code})
    with patch("subprocess.Popen") as started:
        desk.handle({"do": "start", "value": "here"})
    command = started.call_args.args[0]
    codes = [word.removeprefix("--language=") for word in command if "--language" in word]
    assert codes == (["ro", "es", "fi"] if ticked else ["ro"])
    assert str(folder("notebooks") / notebook.name if ticked else notebook) in command


def test_a_class_that_cannot_open_tells_the_desk_in_its_language(tmp_path, capsys):
    (tmp_path / "class.sqlite").write_text("not a database" * 100)
    arguments = ["class", "--host=127.0.0.1", f"--folder={tmp_path}", f"--language={CODE}"]
    with made_up(), patch("gamescore.classroom.server.leave_with_parent"):
        assert main([*arguments, "--with-parent"]) == main(arguments) == 1
    for_desk, for_terminal = capsys.readouterr().err.splitlines()
    assert disguised("cannot be opened") in for_desk and "cannot be opened" in for_terminal


def test_a_pupils_side_of_a_live_class():
    with made_up():
        member = Member()
        member.workbook.network.dials = True
        member.workbook.store.shelved = {MEMBERSHIP: ""}.get
        for fields in ({}, {"address": "127.0.0.1:1"}, {"address": "127.0.0.1:1", "code": "2"}):
            assert left_after(member, "join", **fields) == set()
        member.workbook.store.shelved = {MEMBERSHIP: '{"address": "", "token": "1"}'}.get
        assert left_after(member, *heard("welcome", name="Ия", code="2", token="1")) == set()
        left_after(member, *heard("ready", id="1", work=None))
        news = {"seats": 2, "tables": [table(1)], "absent": [[1, "Ян"]], "over": False}
        for more in ({"table": 0}, {"table": 1}, {"table": 2}, {"paused": True}):
            assert left_after(member, *heard("news", **news, **more)) == set()
        pool = {"": [Results.alike(1)._replace(school=HOSTS).save()]}
        left_after(member, *heard("news", pool=pool))
        assert translated(member.adds_to(member)[0].school) == disguised(HOSTS)


def test_the_server_names_and_refuses_a_device_in_its_language(tmp_path):
    live = LiveClass("7B", Database(tmp_path), {}, print)
    live.changed = lambda: None
    with made_up():
        assert latin_words(live.join("", "")[0].name) == set()
        live.settings.door = False
        with pytest.raises(GameError) as refusal:
            live.join("", "")
        assert latin_words(translated(refusal.value.message)) == set()
    live.database.close()


@pytest.mark.parametrize(("said", "taken"), [("ro", "ro"), ("xx", "en"), ([], "en"), (None, "en")])
def test_a_device_with_no_language_of_ours_is_spoken_to_in_english(said, taken):
    hello = json.dumps({"do": "resume", "token": "", "lesson": "", "language": said})
    assert messages.parsed(hello, "stranger")[1]["language"] == taken


def test_a_shared_table_starts_in_each_devices_language_and_keeps_a_chosen_one():
    shared = SharedTable(1, Seating(gs.Rooster(), 2, 0, "random", ()))
    shared.begin(["Ana", "Eino"])
    assert [shared.frame(*each)["language"] for each in [(0, "ro"), (1, "fi")]] == ["ro", "fi"]
    shared.screen(0).handle({"do": "language", "value": "tr"})
    assert shared.frame(0, "ro")["language"] == "tr"


def test_the_scorekeeper():
    sheet = {"group": "1", "letter": "B", "country": "Brazil", "city": "Berlinn", "name": "Ия"}
    word = json.dumps(["B", "country", "Brazil"])
    totals = {"totals rounds": "45 50"}
    with made_up():
        keeper = Scorekeeper()
        heads = translated(headings_of(NEEDED))
        steps = [
            ("sheet", "", sheet),
            ("sheet", "", sheet | {"player": "Ия"}),
            ("sheet", "", sheet | {"player": "Ян", "city": "Berlin"}),
            ("overrule", word, {}),
            ("undo", "", {}),
            ("pairing", "on", {}),
            ("pair", word, {}),
            ("edit", "0", {}),
            ("type", "", {"player": "Юн"}),
            ("totals", "", {"totals rounds": "7"}),
            ("totals", "", totals),
            ("totals", "", totals),
            ("clear", "", {}),
        ]
        for do, value, fields in steps:
            assert left_after(keeper, do, value, **fields) <= {"Brazil", "Berlin", "Berlinn", "csv"}
        assert latin_words(heads) == set()
        keeper.handle({"do": "totals", "fields": totals})
        assert latin_words(translated(keeper.summary()[0])) == set()
    assert keeper.save()["book"]["totals"][0]["player"] == "Player 1"


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_headings_that_the_scorekeeper_asks_for_are_ones_that_it_reads(language):
    with speaking(language):
        heads = translated(headings_of(["group", *NEEDED], ","))
    keeper = Scorekeeper()
    keeper.add_table(f"{heads}\n1,Red,B,Brazil,Berlin,Ben Nevis,Baltic,birch,bear,Bella")
    assert keeper.summary() == ["1: 1. Red 70"]
