"""The numbers behind "Our class and theirs", with example data and with a real partner."""

from base64 import b64encode
from statistics import fmean, median

import numpy as np
import pytest
from pytest import approx
from scipy import stats

from tests import course
from tests.activities.test_two_classes import a_box, saved
from tests.doing import run_code

NAME = "11_our_class_and_theirs"


@pytest.fixture(scope="module")
def lesson():
    return course.run(NAME)


def solved(lesson, id):
    box = next(each for each in lesson.activities("exercise") if each.id == id).twin()
    return run_code(box, box.solution or box.starter).report


def test_it_meets_the_standard():
    course.check_standard(NAME)


def test_equal_classes_are_a_point_apart_one_time_in_five(lesson):
    assert lesson["gap_chances"](1).to_dict() == approx(
        {0: 0.2, 3: 0.32, 6: 0.24, 9: 0.16, 12: 0.08}
    )
    ours, theirs = 3 * np.random.default_rng(0).integers(5, size=(2, 50_000, 60)).sum(axis=2)
    exact = lesson["gap_chances"](60).loc[1:].sum()
    assert exact == approx((abs(ours - theirs) >= 60).mean(), abs=course.by_luck(0.2, 50_000))
    assert f"exact chance is {100 * exact:.0f} %" in course.words(NAME)
    assert f"{100 * exact:.0f} % of pairs" in lesson.pictures[0].alt


def test_the_page_pandas_and_the_teachers_notes_agree_on_the_example(lesson):
    both = ours, theirs = lesson["our_example"], lesson["their_example"]
    assert f"medians are {median(ours):g} and {median(theirs):g}, and" in course.words(NAME)
    assert f"means are {fmean(ours):g} and {fmean(theirs):g}, a gap of 1.15" in course.words(NAME)
    assert solved(lesson, "range")["printed"].split() == ["Median:", "6.0", "Range:", "12"]
    boxes = [five for _, five in solved(lesson, "box-plot")["charts"][0]["rows"]]
    assert boxes == [list(np.percentile(each, [0, 25, 50, 75, 100])) for each in both]

    def gap(a, b, axis):
        return abs(a.mean(axis) - b.mean(axis))

    share = stats.permutation_test(both, gap, alternative="greater", rng=1).pvalue
    assert share == approx(0.17, abs=0.02) and lesson["real"] == 1.15
    in_a_page = int(solved(lesson, "shuffle")["printed"].split()[-1]) / 1000
    assert in_a_page == approx(share, abs=0.07)  # which is not seeded: six standard errors
    assert (lesson["gaps"] >= 1.15).mean() == approx(share, abs=course.by_luck(share, 1000))


def test_the_answers_are_right(lesson):
    assert lesson.answer("their median") == median([12, 0, 3, 12, 9])
    assert lesson.answer("200 pairs") == 200 * 50 / 1000


def test_real_results_and_a_partners_file_replace_the_examples(lesson):
    theirs = saved(a_box("12 12 9 3 12"), "Cluj")
    box = lesson["box"]._activity
    try:
        box.handle({"do": "paste", "value": "0 0 3 6 6 6"})
        assert list(lesson["two_classes"]()["class"].unique()) == ["Your class", "Example partner"]
        box.handle({"do": "partner", "value": b64encode(theirs.encode()).decode()})
        totals = lesson["two_classes"]().groupby("class")["value"].sum()
        assert totals.to_dict() == {"Your class": 21, "Cluj": 48}
        assert solved(lesson, "box-plot")["charts"][0]["rows"] == [
            ["Our class", [0, 0.75, 4.5, 6, 6]],
            ["Their class", [3, 9, 12, 12, 12]],
        ]
    finally:
        box.start_afresh()
