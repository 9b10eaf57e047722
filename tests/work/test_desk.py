"""A class's hand-ins, on the desk, in the mark book and in pandas."""

import csv
import io
import json
import os
import re
import zipfile
from collections import Counter
from html import unescape
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gamescore as gs
from gamescore import lesson
from gamescore.activities.my_work import MyWork
from gamescore.cli import main
from gamescore.hosts.jupyter import Kernel, Widget
from gamescore.work import file, hand_ins
from tests import classes
from tests.classes import YUZUK

CLASS = classes.a_class(8)


def desk(tmp_path, *paths):
    """A new kernel's teacher's edition, as its widgets by id."""
    activities = classes.lesson_activities()
    (notebook := tmp_path / f"{YUZUK}.ipynb").write_text('{"cells": []}')
    Kernel.current = kernel = Kernel(notebook)
    lesson.classroom(*paths)
    for activity in activities:
        Widget(activity.twin(), activity.id)
    Widget(MyWork("Yüzük"), "my-work")
    return kernel.widgets


def words(widget):
    return " ".join(unescape(re.sub("<[^>]*>", " ", widget.frame["html"])).split())


def do(widget, action, value=""):
    widget._receive({"do": action, "value": value})


def tags(widget):
    return re.findall(r'data-keys="desk_mark"[^>]* data-value="([^"]*)"', widget.frame["html"])


def mark_book(widgets):
    do(widgets["my-work"], "desk_csv")
    text = widgets["my-work"].frame["download"][1]
    assert text.startswith("\ufeff")
    return list(csv.DictReader(io.StringIO(text[1:])))


def changed(done, *events):
    book = classes.device(classes.lesson_activities(), file.read(done.text))
    for id, action, value, fields in events:
        classes.do(book, id, action, value, **fields)
    return file.as_text(book.work)


def test_each_activity_shows_the_class_and_the_teachers_taps_add_to_it(tmp_path):
    classes.hand_in(CLASS, tmp_path / "in")
    widgets = desk(tmp_path, tmp_path / "in")
    assert "8 works from 16 pupils" in words(widgets["classroom"])
    for choice, count in Counter(each.bet for each in CLASS).items():
        assert f"{choice} {count}" in words(widgets["worth"])
    answered = [each.tries for each in CLASS if each.tries]
    first = sum(len(tries) == 1 for tries in answered)
    quarter = sum(tries[0] in ("1/4", "25%") for tries in answered)
    assert f"{first} of the {len(answered)} who answered" in words(widgets["second-guess"])
    assert f"wrong answers 1/4 {quarter}" in words(widgets["second-guess"])

    box, points = widgets["results"], [p for each in CLASS for p in each.points]
    assert box._activity.own.mean == pytest.approx(mean(points))
    do(box, "more", "Missed")
    do(box, "desk_pool", tags(widgets["verdict"])[0])
    assert box._activity.own.mean == pytest.approx(mean([0, *points[12:]]))
    assert 'data-results="85"' in box.frame["html"]
    do(widgets["classroom"], "show_class", "no")
    assert 'data-results="1"' in box.frame["html"] and "Lock in my bet" in words(widgets["worth"])


def test_marks_outlast_the_kernel_a_late_hand_in_and_closing_the_class(tmp_path):
    paths = classes.hand_in(CLASS, tmp_path / "in")
    widgets = desk(tmp_path, *paths[2:5])
    for tag, mark in zip(tags(widgets["verdict"]), "302", strict=True):
        do(widgets["verdict"], "desk_mark", f"{tag}:{mark}")
    assert "3 of 3 marked" in words(desk(tmp_path)["verdict"])

    (tmp_path / "in/again.json").write_text(changed(CLASS[2], ("verdict", "write", "Six!", {})))
    widgets = desk(tmp_path, tmp_path / "in")
    assert "2 of 8 marked" in words(widgets["verdict"])
    assert "Changed since you marked it. Six!" in words(widgets["verdict"])
    assert "handed in 2 times, and counted once" in words(widgets["classroom"])
    do(widgets["classroom"], "close")
    assert "Pupil 0" not in "".join(path.read_text() for path in tmp_path.glob("*.json"))
    rows = mark_book(desk(tmp_path, tmp_path / "in"))
    assert [row["verdict: mark"] for row in rows[::2]] == ["", "", "3", "0", "2", "", "", ""]


def test_the_desk_collect_and_read_work_give_the_same_true_facts(tmp_path):
    classes.hand_in(CLASS, tmp_path / "in")
    widgets = desk(tmp_path, tmp_path / "in")
    do(widgets["verdict"], "desk_mark", f"{tags(widgets['verdict'])[0]}:2")
    rows, sources = mark_book(widgets), [tmp_path / "in", tmp_path / f"{YUZUK}.work.json"]
    assert main(["collect", *map(str, sources), "--csv", str(out := tmp_path / "m.csv")]) == 0
    assert list(csv.DictReader(out.open(encoding="utf-8-sig"))) == rows
    table = gs.read_work(sources).set_index(["pupil", "activity"])
    by_pupil = [(name, each) for each in CLASS for name in each.names]
    for row, (name, done) in zip(rows, by_pupil, strict=True):
        own, right = table.loc[name], done.tries[-1:] in (["1/5"], ["20 %"], ["0.2"])
        assert (row["pupil"], row["questions right"]) == (name, str(int(right)))
        assert row["worth: bet"] == own["answer"]["worth"] == done.bet
        assert row["verdict: text"] == own["answer"]["verdict"] == done.verdict
        assert float(row["results: mean"]) == pytest.approx(mean(done.points), abs=1e-4)
        assert own["count"]["results"] == 12
        assert own["right"].get("second-guess", False) == right
    assert table["mark"].dropna().tolist() == [2, 2] and rows[0]["marks"] == "2"
    assert main(["collect", str(tmp_path / "in"), "--csv", str(sources[1])]) == 1


def test_pupils_words_stay_text_and_their_code_is_not_run(tmp_path):
    code = f"open({str(tmp_path / 'ran')!r}, 'w')  # <img src=x>"
    text = changed(
        CLASS[0],
        ("verdict", "write", "=1+1 <script>x</script>", {}),
        ("my-work", "name", "", {"name": "@<b>x", "partner": "1-2"}),
        ("fair-prize", "answer", "3/4", {}),
        ("lab", "edit", code, {}),
    )
    named = tmp_path / ("&lt;.json" if os.name == "nt" else "<i>.json")  # Windows has no such name
    named.write_text(text)
    widgets = desk(tmp_path, named)
    html = "".join(widget.frame["html"] for widget in widgets.values())
    assert not re.search("<script|<img src=x|<b>x", html) and "&lt;img src=x&gt;" in html
    row = mark_book(widgets)[1]
    shown = [row[name] for name in ("pupil", "with", "verdict: text", "fair-prize: answer")]
    assert shown == ["'@<b>x", "'1-2", "'=1+1 <script>x</script>", "'3/4"]
    assert not (tmp_path / "ran").exists()


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return data.getvalue()


def test_a_learning_platforms_zip_is_read_and_each_bad_file_is_named(tmp_path):
    nameless = changed(CLASS[0], ("my-work", "name", "", {}))
    notebook = {"cells": [{"outputs": [{"data": {file.MIME_TYPE: json.loads(CLASS[1].text)}}]}]}
    files = {
        f"Pupil Ţ_1234_assignsubmission_file/{YUZUK}.work.json": nameless,
        "Classroom/renamed.ipynb": json.dumps(notebook),
        "inner.zip": zipped({"third.json": CLASS[2].text}),
        "dominoes.json": CLASS[3].text.replace(YUZUK, "02_france_dominoes"),
        "old.json": re.sub('"of":"[0-9a-f]+"', '"of":"0"', CLASS[4].text),
        "cut.json": CLASS[5].text[:99],
        "essay.docx": "PK",
        "broken.zip": "PK",
        "__MACOSX/._cut.json": "",
    }
    (tmp_path / "class.zip").write_bytes(zipped(files))
    said = words(desk(tmp_path, tmp_path / "class.zip")["classroom"])
    for told in (
        "4 works from 7 pupils",
        "the file's name is used: Pupil Ţ.",
        "dominoes.json was not opened. It is for another lesson, '02_france_dominoes'",
        "cut.json was not opened. This file is damaged",
        "essay.docx was not opened. This is not a work file",
        "broken.zip was not opened. This zip is damaged",
        "different when they did it: Pupil 05a and Pupil 05b",
    ):
        assert told in said
    assert "MACOSX" not in said
    with pytest.warns(UserWarning) as warned:
        assert set(gs.read_work(tmp_path / "class.zip")["lesson"]) >= {YUZUK}
    assert any("essay.docx" in str(each.message) for each in warned)


def test_two_pupils_who_began_from_one_copy_are_two_and_the_desk_says_so(tmp_path):
    (tmp_path / "a.json").write_text(CLASS[0].text)
    (tmp_path / "b.json").write_text(changed(CLASS[0], ("my-work", "name", "", {"name": "Next"})))
    widgets = desk(tmp_path, tmp_path / "a.json", tmp_path / "b.json")
    assert "2 works" in words(widgets["classroom"]) and "began as one" in words(
        widgets["classroom"]
    )
    do(widgets["verdict"], "desk_mark", f"{tags(widgets['verdict'])[0]}:3")
    assert [row["marks"] for row in mark_book(widgets)] == ["", "3", "3"]


def test_a_lesson_of_ones_own_needs_its_notebook(tmp_path):
    (tmp_path / "a.json").write_text(CLASS[0].text.replace(YUZUK, "mine"))
    with pytest.raises(gs.GameError, match="Give its notebook"):
        gs.read_work(tmp_path / "a.json")
    cell = {"cell_type": "code", "source": 'lesson.verdict("Well?", start, id="verdict")'}
    (tmp_path / "mine.ipynb").write_text(json.dumps({"cells": [cell]}))
    with pytest.warns(UserWarning, match="Left out.*worth"):
        table = gs.read_work(tmp_path / "a.json", lesson=tmp_path / "mine.ipynb")
    assert table["answer"].tolist() == [CLASS[0].verdict] * 2


@settings(max_examples=200)
@given(st.data())
def test_a_spoilt_zip_is_refused_and_never_raises(data):
    whole = bytearray(zipped({"a.json": CLASS[0].text, "b/c.json": CLASS[1].text}))
    at = data.draw(st.integers(0, len(whole)))
    whole[at : at + data.draw(st.integers(0, 9))] = data.draw(st.binary(max_size=4))
    for found in hand_ins.in_files([("x.zip", bytes(whole))]):
        assert found[1] in [file.read(each.text) for each in CLASS] or found.cause
