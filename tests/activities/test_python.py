"""Exercises: their checks, their help, their charts and their editor."""

import json
import random
import re
from html import unescape

import nbformat
import pytest
from playwright.sync_api import expect

import gamescore as gs
from gamescore import lesson
from gamescore.publish.editions import pupil_edition
from tests import browser
from tests.doing import run_code

CHANCE = {"solution": "cups = 5\nprint(1 / cups)", "check": ["cups = 5", "cups = 2"]}
WORDS = {
    "solution": "n = 1\nif n > 3:\n    print('You win')\nelse:\n    print('You lose')",
    "check": ["n = 1", "n = 4"],
}
POINTS = {"solution": "def points(n):\n    return 15 - 3 * n", "check": ["points(1)", "points(4)"]}
DICE = "from random import randint\ndef roll():\n    return "
ROLL = {"solution": DICE + "randint(1, 6) + randint(1, 6)", "check": ["roll()"]}
ROLLS = {"solution": DICE + "[randint(1, 6) for _ in range(10)]", "check": ["roll()"]}
MEAN = "from random import randint\nsides = 6\n"
MEAN += "print(sum(randint(1, sides) for _ in range(9000)) / 9000)"
SIMULATION = {"solution": MEAN, "check": ["sides = 6", "sides = 4"], "within": 0.15}
GIVEN = {"solution": "top = max(ours)", "check": ["top", "ours = [7, 1]; top"]}
GIVEN["given"] = {"ours": [1, 3]}


def after(code, **settings):
    return run_code(lesson.exercise("Try", **settings)._activity, code)


@pytest.mark.parametrize(
    ("settings", "code"),
    [
        (CHANCE, "cups = 9\nchance = 1 / cups\nprint('My chance:', chance)"),
        (CHANCE, "cups = 9\nprint(“It is”, 1 / cups)"),
        (WORDS, "n = 0\nprint('WIN!' if n >= 4 else 'I lose.')"),
        (POINTS, "def points(guess):\n    return [12.0, 9, 6, 3][guess - 1]\nprint(points(2))"),
        (ROLL, DICE + "sum(randint(0, 5) + 1 for die in 'ab')"),
        (ROLLS, DICE + "tuple(7 - randint(1, 6) for _ in range(10))"),
        (SIMULATION, MEAN.replace("9000", "5000")),
        (GIVEN, "ours.sort()\ntop = ours.pop()"),
    ],
)
def test_another_way_to_the_same_results_passes(settings, code):
    assert after(code, **settings).passed


@pytest.mark.parametrize(
    ("settings", "code", "told"),
    [
        (CHANCE, "cups = 5\nprint(0.2)", "With cups = 2, your code printed 0.2 but it should"),
        (CHANCE, "print(0.2)", "needs a line that starts `cups =`"),
        (CHANCE, "cups = 5\nprint(0.2, 0.5)", "With cups = 5"),
        (CHANCE, "cups = 5\nprint(0.6 / (cups - 2))", "Line 2: print(0.6 / (cups - 2))"),
        (WORDS, "n = 1\nprint('You win, you lose')", "should print You lose"),
        (WORDS, "n = 1", "printed nothing"),
        (POINTS, "def points(n):\n    return 12", "points(4) gave 12 but it should give 3"),
        (POINTS, "def points(n):\n    return str(15 - 3 * n)", "gave '12' but it should give 12"),
        (POINTS, "def points(n):\n    print(15 - 3 * n)", "gave None"),
        (POINTS, "def score(n):\n    return 12", "looks for points"),
        (POINTS, "def points():\n    return 12", "`def` line"),
        (ROLL, DICE + "7", "gave 7 in 1,000 of 1,000 runs"),
        (ROLL, DICE + "randint(2, 12)", "of 1,000 runs"),
        (ROLL, DICE + "randint(0, 6) + randint(1, 6)", "roll() gave"),
        (ROLLS, DICE + "[randint(1, 6) for _ in range(9)]", "9 numbers a run"),
        (ROLLS, DICE + "[randint(1, 5) for _ in range(10)]", "on average"),
        (SIMULATION, "sides = 6\nprint(3.5)", "With sides = 4"),
        (GIVEN, "top = 3", "With ours = [7, 1], top gave 3"),
    ],
)
def test_the_check_says_which_try_failed(settings, code, told):
    box = after(code, **settings)
    assert not box.passed and told in box.finding()


@pytest.mark.parametrize(
    ("settings", "told"),
    [
        ({"solution": "print(6)", "check": ["n = 1"]}, "needs a line that starts `n =`"),
        ({"solution": "n = 1\nprint(6)", "check": ["n = 1", "n = 2"]}, "same result at every try"),
        (SIMULATION | {"check": ["sides = 6"]}, "same result at every try"),
        (SIMULATION | {"within": 1e-6}, "bigger `within`"),
        ({"solution": "n = 1\nprnt(n)", "check": ["n = 1"]}, "Line 2: prnt"),
        ({"check": ["n = 1"]}, "give a `solution`"),
        (CHANCE | {"check": "cups = 3"}, "a list of tries"),
        (CHANCE | {"check": [3]}, "Each try"),
        (CHANCE | {"check": ["import os"]}, "Each try"),
    ],
)
def test_an_author_is_told_of_a_check_that_is_no_use(settings, told):
    with pytest.raises(gs.GameError, match=re.escape(told)):
        lesson.exercise("Try", **settings)


def test_code_leaves_random_as_it_found_it():
    before = random.getstate(), random.randint
    assert not after("import random\nrandom.seed(1)\nrandom.randint = 5", **ROLL).passed
    assert (random.getstate(), random.randint) == before


def test_what_was_printed_before_a_mistake_is_kept_and_endless_printing_ends():
    assert after("print('a')\n1 / 0").report["printed"] == "a\n"
    printed = after("for n in range(9999):\n    print(n)").report["printed"]
    assert printed.startswith("0\n1\n") and printed.endswith("9998\n") and "too much" in printed
    assert "loop ever end" in after("while True:\n    print('again' * 9)").report["mistake"]


def test_charts_show_the_values():
    html = after("bar_chart([10, 2, 10, '<b>'], 'Rolls')\ndot_plot([1, 1, 4], mark=3)").frame()
    assert "Rolls. 2: 1; 10: 2; &lt;b&gt;: 1" in html["html"]
    assert html["html"].count("<circle") == 3 and "A line marks 3" in html["html"]
    many = after("dot_plot([n / 7 for n in range(50000)])").frame()["html"]
    assert "50,000 values, rounded; a dot is up to" in many and many.count("<circle") < 1000


def test_hints_come_in_steps_and_then_the_lines_to_order():
    box = lesson.exercise("Try", "n = 1", hint=["First.", "Second."], **WORDS)._activity
    for hint in ("First.", "Second."):
        run_code(box, "n = 2").handle({"do": "stuck"})
        assert hint not in box.body() and "You lose&#x27;</span>" not in box.body()
        box.handle({"do": "hint"})
        assert hint in box.body()
    box.handle({"do": "stuck"})
    offered = re.findall(r'data-value="(\d)"[^>]*>(.*?)</button>', box.body())
    places = {unescape(re.sub("<.*?>", "", line)): n for n, line in offered}
    first, *rest = WORDS["solution"].split("\n")
    assert next(iter(places)) == first and list(places)[1:] != rest
    for line in rest:
        box.handle({"do": "line", "value": places[line]})
    box.handle({"do": "use"})
    box.handle({"do": "done", "value": box.work(box.job)})
    assert box.summary()[0] == "My code (passed, used 2 of 2 hints, saw the lines):"
    box.handle({"do": "back"})
    assert box.code == "n = 2"


def test_a_pass_is_kept_but_does_not_count_for_another_check():
    box = run_code(after(CHANCE["solution"], **CHANCE), "broken(")
    assert box.passed and "data-right" not in box.frame()["html"]
    other = lesson.exercise("Other", **CHANCE | {"check": ["cups = 1", "cups = 2"]})._activity
    assert other.take(json.loads(json.dumps(box.save()))) and not other.passed


def test_the_solution_is_sealed_in_the_pupils_edition():
    source = f"lesson.exercise('Try', 'cups = 5', solution={CHANCE['solution']!r}, check=tries)"
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source)])
    sealed = pupil_edition(notebook).cells[-1].source
    box = eval(sealed, {"lesson": lesson, "tries": CHANCE["check"]})._activity
    assert "1 / cups" not in sealed + re.sub("<.*?>", "", box.frame()["html"] + box.record())
    assert run_code(box, CHANCE["solution"]).passed


def test_the_editor_indents_undoes_and_lets_the_keyboard_out(page):
    root = browser.show(page, lesson.exercise("Try")._activity)
    box, keys = root.locator("textarea"), page.keyboard
    keys.press("Tab")
    expect(box).to_be_focused()
    keys.press("Tab")
    expect(root.locator("[data-run]")).to_be_focused()
    keys.press("Shift+Tab")
    keys.type("if a:\nb\n")
    keys.press("Backspace")
    keys.type("last word")
    expect(box).to_have_value("if a:\n    b\nlast word")
    for key, last in [
        ("Tab", "    last word"),
        ("Shift+Tab", "last word"),
        *(("Control+z", last) for last in ("    last word", "last word", "last ")),
        ("Control+Shift+z", "last word"),
    ]:
        keys.press(key)
        expect(box).to_have_value(f"if a:\n    b\n{last}")
    assert root.locator("[part~=line]").all_inner_texts() == ["if a:", "    b", "last word"]
    keys.press("Escape")
    keys.press("Tab")
    expect(root.locator("[data-run]")).to_be_focused()
    root.get_by_role("button", name="Back to the first code").click()
    expect(box).to_have_value("")
    root.get_by_role("button", name="Undo").click()
    expect(box).to_have_value("if a:\n    b\nlast word")


def test_the_faulty_line_is_marked_until_the_code_changes(page):
    root = browser.show(page, after("a = 1\nprnt(a)\nb = 2"))
    expect(root.locator("[part~=faulty]")).to_have_text("prnt(a)")
    root.locator("textarea").press("Enter")
    expect(root.locator("[part~=faulty]")).to_have_count(0)


def test_an_exercise_is_given_the_classs_own_results_or_says_that_they_are_examples():
    results = lesson.class_results("?", model={0: 1, 9: 1}, example=[9, 0])
    box = lesson.exercise("Look", "print(ours)", given={"ours": results})._activity
    assert run_code(box, box.code).report["printed"] == "[0, 9]\n"
    assert "holds example results" in box.body()
    results._receive({"do": "paste", "value": "7\n3\n7"})
    assert run_code(box, box.code).report["printed"] == "[3, 7, 7]\n"
    assert "holds the 3 results" in box.body()
