"""Bets, questions, the strategy lab and My work."""

import json
import time

import pytest
from playwright.sync_api import expect

import gamescore as gs
from gamescore import lesson
from gamescore.activities import recipes
from tests import browser
from tests.nim import Nim

TAKE_ONE = "def mine(view, rng):\n    return 1"


def do(widget, action, value="", **fields):
    widget._receive({"do": action, "value": value, "fields": fields})
    return widget.frame["say"]


@pytest.mark.parametrize(
    ("answer", "typed", "right"),
    [
        *(
            ("1/7", typed, True)
            for typed in ("1/7", "2/14", "0.14", "0,14", "14 %", "14.3%", "0.142")
        ),
        *(("1/7", typed, False) for typed in ("0.1", "0.15", "1/6", "14", "7")),
        ("10.5", "10,5 points", True),
        ("10.5", "11", False),
        ("255168", "255,168", True),
        ("255168", "255000", False),
        ("6", "6 million", False),
        ("d4", " D4", True),
    ],
)
def test_a_question_takes_a_number_in_any_fair_form(answer, typed, right):
    assert do(lesson.question("?", answer=answer), "answer", typed).startswith("Right") == right


def test_a_usual_wrong_answer_gets_its_own_reply_and_nonsense_is_no_try():
    question = lesson.question("?", answer="1/5", wrong={"1/4": "Count again."})
    assert "Count again" in do(question, "answer", "25%")
    assert "Count again" in do(
        lesson.question("!", answer=1, wrong={"9 %": "Count again."}), "answer", "9"
    )
    assert "not a number" in do(question, "answer", "dunno")
    assert do(question, "tell") == ""
    do(question, "answer", "0.2")
    assert question._activity.summary() == ["My answer: 0.2 (right on try 2)"]


def test_a_bet_is_settled_only_once_it_is_locked_and_cannot_then_change():
    bet = lesson.bet("Heads?", ["Yes", "No"])
    settled = lesson.settle(bet, "No", "It was tails.")
    assert "lock in your bet first" in do(settled, "settle")
    assert "tails" not in settled.frame["html"] + str(settled._repr_mimebundle_())
    for action, value in (("choose", "Yes"), ("lock", ""), ("choose", "No")):
        do(bet, action, value)
    assert do(settled, "settle") == "You bet: Yes. The answer: No. It was tails."


def test_a_class_bets_by_show_of_hands():
    bet = lesson.bet("Heads?", ["Yes", "No"])
    do(bet, "hands", "yes")
    do(bet, "lock", **{"hands 0": "19", "hands 1": "7"})
    assert "7 of 26" in do(lesson.settle(bet, "No"), "settle")


def test_running_a_cell_again_keeps_the_pupils_answer():
    do(lesson.verdict("Well?", "I think"), "write", "It is 6.")
    assert "It is 6." in lesson.verdict("Well?", "I think").frame["html"]


def run_in_lab(code):
    lab = lesson.strategy_lab(
        "Win", Nim(), TAKE_ONE, rivals=["strong"], games=20, goal=0.9
    )._activity
    lab.handle({"do": "run", "fields": {"code": code}})
    lab.handle({"do": "done", "value": lab.work(lab.job)})
    return lab


def test_the_lab_gives_the_tournaments_win_rate():
    lab = run_in_lab(TAKE_ONE)
    table = gs.tournament(Nim(), [lambda view, rng: 1], games=20)
    assert lab.standings[0][1:] == tuple(table.iloc[0, 1:]) and not lab.passed
    assert run_in_lab("def best(view, rng):\n    return view.sticks % 4 or 1").passed


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("def mine(view, rng)\n    return 1", ["Line 1: def mine(view, rng)", "colon"]),
        ("def mine(view, rng):\nreturn 1", ["Line 2", "spaces"]),
        ("def mine(view, rng):\n    return view.stiks", ["Line 2", "Did you mean .sticks?"]),
        ("def mine(view, rng):\n    return one", ["Line 2", "spelling"]),
        ("def mine(view, rng):\n    return 9", ["Your strategy chose 9", "Choose from: 1, 2, 3"]),
        ("def mine(view, rng):\n    1", ["`return`"]),
        ("def mine(view, rng):\n    return input()", ["Line 2", "cannot use input"]),
        ("def mine(view, rng):\n    raise SystemExit", ["Line 2"]),
        ("x = 1", ["needs a function"]),
    ],
)
def test_a_mistake_gets_plain_words_and_the_pupils_line(code, words):
    mistake = run_in_lab(code).report["mistake"]
    assert all(word in mistake for word in words), mistake


def test_an_endless_loop_is_stopped_and_the_lab_runs_again():
    lab = lesson.strategy_lab("Win", gs.Yuzuk(), "", against=lambda v, rng: v.moves[0], games=4)
    do(lab, "run", code="while True: pass\ndef mine(view, rng): pass")
    process = lab._job.process
    assert "Stopped" in do(lab, "stop")
    assert process.poll() is not None
    do(lab, "run", code="def mine(view, rng):\n    print('é' * 999)\n    return view.moves[-1]")
    deadline = time.monotonic() + 120
    while lab.frame["tick"]:
        assert time.monotonic() < deadline, "the lab never finished"
        time.sleep(0.05)
        said = do(lab, "tick")
    assert "of 4 games" in said and lab._activity.report["printed"].startswith("é")


def test_a_recipe_rebuilds_the_activity_and_holds_no_drawn_seed():
    match = gs.Match(gs.Yuzuk(rounds=1)).finish()
    widgets = [
        gs.play(gs.Yuzuk(cups=4), people=("A", "B")),
        lesson.class_results("?", model={0: 1, 1: 2}, example=[1], outcomes={"Yes": 1, "No": 0}),
        lesson.strategy_lab("Win", gs.Yuzuk(), TAKE_ONE, against=gs.Yuzuk().strategies["habit"]),
        lesson.replay("Look", match),
    ]
    for activity in (widget._activity for widget in widgets):
        text = json.dumps(recipes.recipe(activity))
        assert recipes.rebuilt(json.loads(text), {}).frame()["html"] == activity.frame()["html"]
        assert str(widgets[0]._activity.match.seed) not in text and str(match.seed) not in text


def test_my_work_gathers_what_the_pupil_does_by_keyboard(page):
    bet = lesson.bet("Heads?", ["Yes", "No"])
    widgets = [bet, lesson.question("Half?", answer="1/2"), lesson.verdict("Well?", "I think")]
    browser.show(page, *(w._activity for w in [*widgets, lesson.my_work("Coins")]))
    page.get_by_role("button", name="No").press("Enter")
    page.get_by_role("button", name="Lock in").press("Space")
    page.get_by_label("Your answer").press_sequentially("50 %")
    page.keyboard.press("Enter")
    page.locator("textarea").press_sequentially("<b>x</b> is =1+1", delay=30)
    sheet = page.locator(".gs-hand-in")
    for line in ("My bet: No", "50 % (right on try 1)", "My verdict: <b>x</b> is =1+1"):
        expect(sheet).to_contain_text(line)
    expect(page.locator("textarea")).to_be_focused()
    page.get_by_role("button", name="Copy").click()
    expect(page.locator(".gs-work")).to_contain_text("Copied")


def test_notes_go_when_they_stop_being_true():
    bet, work = lesson.bet("Heads?", ["Yes", "No"]), lesson.my_work("Coins")
    settled = lesson.settle(bet, "No")
    do(settled, "settle")
    do(work, "copied")
    assert "lock in your bet" in settled.frame["html"] and "Copied." in work.frame["html"]
    do(bet, "choose", "Yes")
    do(bet, "lock")
    assert "lock in your bet" not in settled.frame["html"] and "Copied." not in work.frame["html"]


def test_the_best_run_stays_in_my_work():
    lab = run_in_lab("def best(view, rng):\n    return view.sticks % 4 or 1")
    for code in (TAKE_ONE, "def broken("):
        lab.handle({"do": "run", "fields": {"code": code}})
        lab.handle({"do": "done", "value": lab.work(lab.job)})
    assert "def best" in lab.summary()[0] and "You reached the goal" in lab.summary()[1]
    assert lab.summary()[-1] == "def broken("


def test_running_a_labs_cell_again_stops_its_loop_and_says_so():
    lab = lesson.strategy_lab("Win", Nim(), TAKE_ONE)
    do(lab, "run", code="while True: pass\ndef mine(view, rng): pass")
    process = lab._job.process
    again = lesson.strategy_lab("Win", Nim(), TAKE_ONE)
    assert process.poll() is not None
    assert "Stopped" in again.frame["html"] and "while True" in again.frame["html"]
