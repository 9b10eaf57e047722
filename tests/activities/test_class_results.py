import json
from base64 import b64encode

import pytest
from playwright.sync_api import expect
from pytest import approx
from scipy.stats import binom

from gamescore import lesson
from gamescore.activities.results.box import ClassResults
from gamescore.activities.results.simulated import SimulatedClasses
from tests import browser

GUESSES = {"1st guess": 12, "2nd guess": 9, "3rd guess": 6, "4th guess": 3, "Missed": 0}


def box(**changes):
    settings = {"outcomes": GUESSES, "each": "turn", "same": {"cups": 5}, "example": [6, 9]}
    made = lesson.class_results("Turns", model=GUESSES.values(), **settings | changes)._activity
    return ClassResults(*made.arguments[0])  # a fresh one: a cell run again keeps its results


def pasted(text, **changes):
    results = box(**changes)
    results.handle({"do": "paste", "value": text})
    return results


@pytest.mark.parametrize(
    "text",
    [
        "12 9 0 3",
        "12, 9, 0, 3",
        "12 9 0\n3\n",
        "points\n12\n9\n0\n3",
        "group\tcups\tturns\tmean points\nA\t5\t1\t1,5\nÇ\t5\t3\t7,5\n",
        "group,turns,total points\n1,3,21\n2,1,3",
        "points;count\n12;2\n0;2",
        "result,count\n1st guess,2\nmissed,2",
        "group,1st guess,2nd guess,3rd guess,4th guess,missed\nA,1,1,,,\nB,,,,1,1",
        "group,turn 1,turn 2,turn 3\nA,12,9,0\nB,3,,",
        "Timestamp,How many points?\n2026/03/02 9:01:00,12\n2026/03/02 9:01:05,9\n"
        "2026/03/02 9:01:09,0\n2026/03/02 9:02:00,3",
    ],
)
def test_every_usual_layout_gives_the_same_pool(text):
    results = pasted(text)
    assert (results.entry.fault, results.own.size, results.own.total) == ("", 4, 24)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("points\n12\n7", "Row 3: A result cannot be 7"),
        ("points\n12\nl2\n9", "Row 3"),
        ("cups,turns,mean points\n5,6,6\n4,6,7", "Row 3 has 4 under 'cups'"),
        ("turns,mean points\n6,36", "Row 2: A result is from 0 to 12, not 36"),
        ("6 turns 12 points", "'turns' is no number"),
        ("l2\n9\n3", "Row 1"),
        ("turns,mean points\n-6,6", "Row 2"),
        ("group,mean points\nA,6", "Add a column “Number of turns”"),
    ],
)
def test_a_doubtful_table_is_refused_and_the_last_good_one_kept(text, words):
    results = pasted("12 12")
    results.handle({"do": "paste", "value": text})
    assert words in results.entry.fault and results.own.total == 24


def test_a_yes_or_no_result_is_a_share():
    blocked = {"outcomes": {"Blocked": 1, "Went out": 0}, "each": "game", "measure": "blocked"}
    assert "25 % from 8 games" in pasted("games,total\n5,1\n3,1", **blocked).finding()


def test_taps_and_a_file_count_together_and_clear_can_be_undone():
    results = box()
    assert "example" in results.finding()
    results.handle(
        {"do": "upload", "value": b64encode("points\r\n9\r\n".encode("utf-16")).decode()}
    )
    for action in ("more", "more", "fewer"):
        results.handle({"do": action, "value": "1st guess"})
    assert "10.5 from 2 turns" in results.finding()
    for _ in range(2):  # a double click
        results.handle({"do": "clear"})
    assert results.own.size == 0
    results = reloaded(results)
    results.handle({"do": "more", "value": "Missed"})
    results.handle({"do": "put_back"})
    results.handle({"do": "put_back"})
    assert results.own[:2] == (3, 21)


@pytest.mark.parametrize(("file", "words"), [(b"", "empty"), (b"points\n7", "cannot be 7")])
def test_a_bad_file_does_not_replace_what_was_typed(file, words):
    results = pasted("12 9")
    results.handle({"do": "upload", "value": b64encode(file).decode()})
    assert words in results.problem and results.entry.text == "12 9"


def test_the_box_is_typed_in_answered_and_cleared_in_a_browser(page):
    root = browser.show(page, box())
    counter = root.get_by_label("How many times: Missed")
    browser.type_in(counter, "30")
    root.locator("[data-do=more][data-value=Missed]").click()
    expect(counter).to_have_value("31")
    browser.type_in(root.locator("textarea"), "turns points\n2 12")
    root.get_by_role("button", name="holds totals").click()
    expect(root).to_contain_text("0.36 from 33 turns")
    root.get_by_label("What the column “points” holds").select_option(label="Mean")
    expect(root).to_contain_text("0.73 from 33 turns")
    root.get_by_role("button", name="Clear").dblclick()
    expect(root).to_have_attribute("data-results", "0")
    root.get_by_role("button", name="Put back").click()
    expect(root).to_contain_text("0.73 from 33 turns")


def reloaded(results, **changes):
    fresh = box(**changes)
    fresh.restore(json.loads(json.dumps(results.save())))
    return fresh


def test_a_counter_takes_a_typed_number_and_goes_on_from_it():
    results = box()
    results.handle({"do": "count 1", "value": "30"})
    results.handle({"do": "more", "value": "2nd guess"})
    assert results.own[:2] == (31, 279)
    results.handle({"do": "count 1", "value": "3o"})
    html = reloaded(results).frame()["html"]
    assert 'value="3o"' in html and "is not a count" in html and 'data-results="31"' in html


def test_my_works_numbers_add_up():
    results = pasted("12 9 9")
    results.handle({"do": "more", "value": "1st guess"})
    assert results.summary()[0] == "1st guess: 2; 2nd guess: 2"
    results.handle({"do": "paste", "value": "turns,mean points\n6,5"})
    assert results.summary()[0] == "1st guess: 1; given as a mean or a total: 6"
    assert "6 from 7 turns" in results.summary()[1]


def test_a_save_holds_values_and_outlives_the_wording():
    results = pasted("9")
    results.handle({"do": "more", "value": "1st guess"})
    assert results.save()["listed"] == [{"group": "", "value": 9, "times": 1}]
    assert "guess" not in json.dumps(results.save())
    reworded = {f"{value} points": value for value in sorted(GUESSES.values())}
    assert reloaded(results, outcomes=reworded).own.values == {12: 1, 9: 1}


@pytest.mark.parametrize(
    "change",
    [
        {"tapped": [{"group": "", "value": 7, "times": 1}]},
        {"tapped": [{"group": "", "value": 9, "times": -1}]},
        {"listed": [{"group": "", "total": 99, "times": 2}]},
        {"listed": [{"group": "", "value": float("nan"), "times": 2}]},
        {"table": 5},
        {"cleared": {"table": ""}},
    ],
)
def test_a_save_that_does_not_fit_changes_nothing(change):
    results = pasted("12")
    before = results.save()
    with pytest.raises((ValueError, KeyError)):
        results.restore(box().save() | change)
    assert results.save() == before


@pytest.mark.parametrize(
    ("old", "pooled"),
    [
        (["9 9", "", 2, 18, [[9, 2]]], (3, 30)),
        (["turns,mean points\n6,5", "", 6, 30, []], (7, 42)),
        (["9 9 7", "Row 1: a turn cannot give 7", 2, 18, [[9, 2]]], (3, 30)),
    ],
)
def test_the_first_releases_save_is_carried_over(old, pooled):
    results = box()
    results.restore(results.carried_over([dict.fromkeys(GUESSES, 0) | {"1st guess": 1}, *old]))
    assert results.own[:2] == pooled and results.entry.text == old[0]


@pytest.mark.parametrize("size", [40, 5000])
def test_simulated_classes_spread_as_the_binomial_says(size):
    means = SimulatedClasses({0: 3, 1: 1}).means(size)
    spread = binom.std(size, 0.25) / size
    exact = binom.ppf([0.025, 0.5, 0.975], size, 0.25) / size
    assert [means[25], means[500], means[974]] == approx(exact, abs=0.4 * spread)


def test_an_unusual_class_is_told_so():
    assert "above that range" in pasted("12 " * 30).finding()
    assert "inside that range" in pasted("12 0 " * 15).finding()
