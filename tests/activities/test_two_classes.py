"""A box's results in pandas, in a CSV and in a class file, and two classes side by side."""

import csv
import io
import json
import re
from base64 import b64encode
from collections import Counter
from itertools import combinations, pairwise
from pathlib import Path
from random import Random
from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from scipy import stats

from gamescore import lesson
from gamescore.activities.results import class_file
from gamescore.activities.results.pool import Pool, Results, schools_of
from gamescore.activities.results.shuffling import SHUFFLES, luck_between
from gamescore.activities.results.simulated import SimulatedClasses
from gamescore.engine import GameError
from gamescore.hosts.jupyter import Kernel
from tests import classes
from tests.course import by_luck
from tests.doing import run_code
from tests.work.test_desk import CLASS, desk, do, words

FROZEN = (Path(__file__).parent / "saved" / "format_1.class.json").read_text("utf-8")
POINTS = [0, 3, 6, 9, 12]
MODEL = SimulatedClasses(dict.fromkeys(POINTS, 1))


def a_box(text="", measure="points"):
    Kernel.current = Kernel()
    box = lesson.class_results(
        "Turns",
        model=POINTS,
        example=POINTS,
        outcomes=classes.ENDINGS,
        each="turn",
        measure=measure,
    )
    do(box, "paste", text)
    return box


def saved(box, label):
    do(box, "label", label)
    do(box, "save_class")
    return box.frame["download"][1]


def opening(box, text, action="partner"):
    do(box, action, b64encode(text.encode()).decode())
    return words(box)


def share(*samples):
    return (
        luck_between([Pool.of(map(Results.alike, s)) for s in samples], MODEL).as_large / SHUFFLES
    )


def test_data_has_a_row_for_each_result_and_none_for_the_example():
    box = a_box()
    assert box.data.empty and list(box.data) == ["group", "value"]
    do(box, "paste", "group,points\nA,12\nA,0\nB,9")
    do(box, "more", "4th guess")
    assert sorted(box.data.values.tolist()) == [["", 3], ["A", 0], ["A", 12], ["B", 9]]
    assert not hasattr(lesson.bet("Who?", ["A", "B"]), "data")


def test_a_mean_is_never_passed_off_as_single_results():
    box = a_box("group,turns,mean points\nA,6,5.5\nB,4,6")
    do(box, "more", "1st guess")
    with pytest.warns(UserWarning, match="10 of the 11 results"):
        data = box.data
    assert data["value"].tolist() == [12] and data.attrs == {"size": 11, "mean": approx(69 / 11)}
    do(box, "csv")
    assert list(csv.reader(io.StringIO(box.frame["download"][1][1:]))) == [
        ["group", "value", "turns", "mean"],
        ["", "12", "", ""],
        ["A", "", "6", "5.5"],
        ["B", "", "4", "6.0"],
    ]
    assert json.loads(saved(box, "7B"))["results"] == [
        {"value": 12, "times": 1},
        {"total": 57, "times": 10},
    ]


def test_the_csv_opens_again_in_a_box_and_holds_no_formula():
    box = a_box("group,points\n=A1,12\n=A1,0\nÇ,9\nÇ,9")
    do(box, "csv")
    text = box.frame["download"][1]
    opening(again := a_box(), text, "upload")
    assert '"\'=A1"' in text and again.data.equals(box.data)


def test_format_1_still_opens():
    for action in ("partner", "upload"):
        box = a_box("6 6 9")
        said = opening(box, FROZEN, action)
        assert "7B, Cluj got 5 from 30 turns" in said and "Your class got 7 from 3 turns" in said
        assert "cannot be shuffled" in said and "dealt them out" not in said
        assert box.data["value"].tolist() == [6, 6, 9]
    assert class_file.read(FROZEN).as_data() == json.loads(FROZEN)


def test_a_class_file_is_kept_apart_until_it_is_called_ours_and_is_never_handed_in():
    theirs = saved(a_box("group,points\nAna,12\nAna,9\nBo,12"), "<b>Cluj")
    assert "Ana" not in theirs and "group" not in theirs
    box = a_box("0 3 3 0")
    assert "Your class is" in opening(box, theirs) and "<b>Cluj" not in box.frame["html"]
    assert box.classes.groupby("class")["value"].sum().to_dict() == {"Your class": 6, "<b>Cluj": 33}
    assert "open already" in opening(box, theirs)
    assert "your own class file" in opening(box, saved(box, "7B"))
    twin = box._activity.twin()
    twin.restore(json.loads(json.dumps(box._activity.save())))
    assert twin.finding() == box._activity.finding() and twin.sharing.label == "7B"
    do(box, "ours", "0")
    assert len(box.data) == 7 and Pool.of(box._activity.results).size == 4
    do(box, "remove", "0")
    assert len(box.classes) == 4


def test_a_class_file_holds_one_class():
    box = a_box("school,points\nCluj,0\nCluj,3\nIzmir,12\nIzmir,12")
    do(box, "label", "7B")
    do(box, "save_class")
    assert not box.frame["download"] and "Type which is yours: Cluj, Izmir" in words(box)
    assert json.loads(saved(box, "Izmir"))["results"] == [{"value": 12, "times": 2}]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"format": 1', '"format": 2', "newer gamescore"),
        ('"points"', '"pegs"', "something else (pegs / 1 turn)"),
        ('"value": 12', '"value": 7', "cannot be 7"),
        ('"total": 66', '"total": 660', "mean of 55"),
        ('"total": 66', '"total": NaN', "damaged"),
        ('"times": 7', '"times": -7', "damaged"),
        ("]}", "", "cut short"),
        ('"class"', '"work"', "not a class file"),
    ],
)
def test_a_bad_class_file_is_refused_with_its_cause_and_nothing_is_lost(old, new, cause):
    box = a_box("6 6 9")
    before = box._activity.save()
    assert cause in opening(box, FROZEN.replace(old, new)) and box._activity.save() == before


ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5) | st.just(9**400),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["value", "total", "times", "school"]), inner)
    ),
    max_leaves=6,
)


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.sampled_from([*json.loads(FROZEN), "value", "times", "total"]), ANYTHING, st.data())
def test_any_damage_gives_a_class_or_a_plain_error(field, value, more):
    data = json.loads(FROZEN)
    (data if field in data else data["results"][-1])[field] = value
    text = json.dumps(data).encode()
    cut = more.draw(st.integers(0, len(text)))
    for damaged in (text, text[:cut] + more.draw(st.binary(max_size=2)) + text[cut + 1 :]):
        try:
            file = class_file.read(damaged)
        except GameError:
            continue
        assert file.pool.size > 0 and class_file.read(file.as_download()[1]) == file


def test_shuffling_agrees_with_a_count_of_every_deal():
    ours, theirs = [0, 3, 3, 6, 0], [12, 6, 9, 3, 12, 6]
    both, gap = ours + theirs, abs(fmean(ours) - fmean(theirs))
    gaps = [abs(sum(some) / 5 - (sum(both) - sum(some)) / 6) for some in combinations(both, 5)]
    exact = fmean(each >= gap - 1e-9 for each in gaps)
    assert share(ours, theirs) == share(theirs, ours) == approx(exact, abs=by_luck(exact, SHUFFLES))


@pytest.mark.parametrize("sizes", [(48, 60), (5, 300), (30, 40, 50), (1100, 1300)])
def test_shuffling_agrees_with_scipy(sizes):
    rng = Random(1)
    samples = [rng.choices(POINTS, k=size) for size in sizes]

    def gap(*dealt):
        return max(each.mean() for each in dealt) - min(each.mean() for each in dealt)

    test = stats.permutation_test(samples, gap, n_resamples=3000, alternative="greater", rng=1)
    assert share(*samples) == approx(test.pvalue, abs=by_luck(test.pvalue, 750))


def test_with_only_means_the_models_spread_is_used_and_the_box_says_so():
    box = a_box("school,turns,mean points\nCluj,84,5.1\nIzmir,96,6")
    luck = luck_between(list(box._activity._compared().values()), MODEL)
    normal = 2 * stats.norm.sf(0.9 / (18 / 84 + 18 / 96) ** 0.5)
    assert luck.as_large / SHUFFLES == approx(normal, abs=by_luck(normal, SHUFFLES / 2))
    assert "in place of single results (Cluj, Izmir)" in words(box) and "rough guide" in words(box)


@pytest.mark.parametrize(
    ("theirs", "said"),
    [([12] * 10, "seldom"), ([12, *POINTS], "luck can explain the gap"), (POINTS, "no gap")],
)
def test_a_class_column_gives_a_line_each_and_a_conclusion(theirs, said):
    rows = [f"7A,{value}" for value in POINTS * 4] + [f"7B,{value}" for value in theirs]
    box = a_box("\n".join(["class,points", *rows]))
    assert all(each in words(box) for each in ("7A: 6", f"7B: {fmean(theirs):g}", said))


def test_the_bars_of_the_gaps_fall_away_with_no_false_peaks():
    ours, theirs = POINTS * 6 + [0, 0, 3, 6], POINTS * 6 + [12] * 16
    box = a_box(" ".join(map(str, ours)))._activity
    box.sharing.open(class_file.read(saved(a_box(" ".join(map(str, theirs))), "8A")))
    chart = str(box._side_by_side(box._compared()).chart())
    heights = [float(each) for each in re.findall(r'<rect x=[^>]*height="([\d.]+)"', chart)]
    assert len(heights) > 10 and all(b < a + 15 for a, b in pairwise(heights))


def test_an_exercise_gets_each_class_apart_or_else_the_example():
    box = a_box("0 3")
    code = "print(ours, theirs)"
    task = lesson.exercise("Look", code, given={"ours": box, "theirs": box.partner([9, 6])})
    assert run_code(task._activity, code).report["printed"] == "[0, 3] [6, 9]\n"
    do(box, "paste", "class,points\nA,3\nA,3\nB,12")
    assert run_code(task._activity, code).report["printed"] == "[3, 3] [12]\n"
    assert "1 result of B" in task._activity.frame()["html"]


def test_the_desk_pools_the_class_and_sets_a_class_file_beside_it(tmp_path):
    classes.hand_in(CLASS, tmp_path / "in")
    (tmp_path / "in" / "cluj.class.json").write_text(FROZEN)
    (tmp_path / "in" / "bad.class.json").write_text(FROZEN.replace("11", "-1"))
    for widgets in (desk(tmp_path, tmp_path / "in"), desk(tmp_path)):  # and in a later kernel
        box = widgets["results"]
        assert Counter(box.data["value"]) == Counter(p for each in CLASS for p in each.points)
        assert box.data["group"].nunique() == 8 and "7B, Cluj got 5 from 30" in words(box)
    assert "Pupil" not in saved(box, "8A")
    do(widgets["classroom"], "close")
    assert box.classes.empty


def test_a_live_classs_schools_are_kept_apart_on_the_desk(tmp_path):
    widgets, typed = desk(tmp_path), ["", "Târgu Mureș", "targu mures "]
    classroom = widgets["classroom"]._activity
    devices = [{"number": n, "name": "Ana", "school": s} for n, s in enumerate(typed)]
    classroom.hear_news(devices=devices, played={})
    for number in range(3):
        classroom.hear_hand_in(number, "Ana", json.loads(CLASS[number].text))
    assert widgets["results"].classes.groupby("class")["value"].sum().to_dict() == {
        "Your class": sum(CLASS[0].points),
        "Târgu Mureș": sum(CLASS[1].points + CLASS[2].points),
    }
    assert schools_of({1: "Izmir", 2: "İZMİR"}) == {1: "", 2: ""}
