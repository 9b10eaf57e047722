"""Boxes of code and the league in another language, and work that goes from one to the next."""

import json
import re

import pytest

import gamescore as gs
from gamescore import lesson
from gamescore.activities.code.mistakes import _BY_ERROR, _BY_GRAMMAR, _BY_GRAMMAR_LAST, _BY_LINE
from gamescore.hosts.jobs import Job
from gamescore.publish.site import league
from gamescore.text.messages import Message, speaking
from tests.activities.test_game_lab import COIN, NIM, press
from tests.doing import run_code
from tests.leagues import played, strategy
from tests.made_up import disguised, english_in, made_up

WINNER = """
pads = 21  # {note}
if {test}:
    print("{first}")
else:
    print("{second}")
"""
ENGLISH = {"note": "change it", "first": "starter", "second": "second"}
FINNISH = {"note": "muuta", "first": "aloittaja", "second": "toinen pelaaja"}
TURKISH = {"note": "değiştir", "first": "başlayan", "second": "ikinci"}
RIGHT, WRONG = "pads % 2 == 1", "pads % 2 == 0"


def winner(words, language="en"):
    box = lesson.exercise(
        "?",
        WINNER.format(test="pads == 21", **words),
        solution=WINNER.format(test=RIGHT, **words),
        check=["pads = 21", "pads = 20", "pads = 7"],
        hint=["1", "2"],
    )._activity
    box.language = language
    return box


def moved(old, new):
    assert new.take(json.loads(json.dumps(old.save())))
    return new


def prose_in(activity, *codes):
    """The English on show, apart from the words of this code."""
    return english_in(activity.frame()["html"]) - set(
        re.findall(r"\w+", " ".join([*codes, "Python None False"]))
    )


@pytest.mark.parametrize(("test", "right"), [(RIGHT, True), (WRONG, False)])
def test_code_that_prints_words_is_judged_alike_after_two_changes_of_language(test, right):
    code = WINNER.format(test=test, **FINNISH)
    first = run_code(winner(FINNISH, "fi"), code)
    last = moved(moved(first, winner(ENGLISH)), winner(TURKISH, "tr"))
    assert first.passed == last.passed == run_code(last, code).right == right
    assert run_code(last, WINNER.format(test=test, **TURKISH)).right == right


def test_untouched_code_follows_the_language_and_its_old_result_is_not_shown():
    box = winner(ENGLISH)
    other = moved(run_code(box, box.starter), winner(FINNISH, "fi"))
    assert other.code == other.report["code"] == other.starter != box.starter
    assert "second" in box.frame()["html"] and "second" not in other.frame()["html"]


def test_advice_is_shown_only_in_the_language_that_it_was_given_in():
    with made_up():
        box = run_code(winner(FINNISH, None), "print(1 / 0)")
        advice = disguised("This divides by zero.")
        assert advice in box.frame()["html"] and "division by zero" in box.frame()["html"]
        assert 'class="gs-line"' in box.frame()["html"] and "gs-small" in box.frame()["html"]
        assert advice in moved(box, winner(FINNISH, None)).frame()["html"]
    html = moved(box, winner(ENGLISH)).frame()["html"]
    assert advice not in html and "Press Run to see" in html


def test_the_lines_puzzle_is_the_same_in_every_language():
    boxes = [winner(ENGLISH), winner(FINNISH, "fi")]
    for box in boxes:
        run_code(box, box.starter)
        for action, value in (("hint", ""), ("hint", ""), ("stuck", ""), ("line", 3), ("line", 1)):
            press(box, action, value)
    assert boxes[0].save()["order"] == boxes[1].save()["order"] != [0]


def test_a_game_labs_starter_keeps_its_place_and_is_no_work_in_any_language():
    english = lesson.game_lab({"Nim": NIM, "Coins": f"{COIN}# a note"})._activity
    press(english, "edit", NIM + "# mine")
    press(english, "starter", "Coins")
    press(english, "run")
    other = lesson.game_lab({"Tikut": NIM, "Kolikot": f"{COIN}# huom"})._activity
    assert moved(english, other).chosen == "Kolikot" and "huom" in other.code
    assert other.best and not other.passed and other.drafts == {"Tikut": NIM + "# mine"}


def test_a_process_of_its_own_speaks_the_activitys_language():
    lab = lesson.game_lab(COIN)._activity
    lab.language = "fi"
    lab.handle({"do": "run"})
    job = Job(lab)
    job.process.wait()
    assert "Uusi peli" in json.loads(job.end()["value"])["screen"]["html"]


def test_every_rule_of_advice_is_a_message():
    rules = _BY_LINE + _BY_GRAMMAR + _BY_GRAMMAR_LAST + _BY_ERROR
    assert all(isinstance(advice, Message) for pattern, advice in rules)


def test_an_exercise_has_no_english():
    with made_up():
        box = winner(FINNISH, None)
        for code in (box.starter, "x = 1", "pads = 2\npads + 1", "if pads = 2:", box.solution):
            run_code(box, code)
            for action in ("hint", "stuck"):
                press(box, action)
            python = "invalid syntax Maybe you meant or instead of"
            assert prose_in(box, box.solution, python) == set()


@pytest.mark.parametrize("line", ["return view.moves[0]", "pass", "return 77", "return vew"])
def test_a_strategy_lab_has_no_english(line):
    with made_up():
        lab = lesson.strategy_lab("?", gs.Rooster(), "", games=10, goal=0.5)._activity
        run_code(lab, strategy(line))
        assert prose_in(lab, strategy(line), "random name is not defined") == set()


@pytest.mark.parametrize(
    "code",
    [
        COIN,
        COIN.replace("return self.but", "self.but"),
        COIN.replace("after(self, move)", "after(self)"),
        COIN.replace("but(said=", "but(told="),
        COIN.replace("said: tuple = ()", "said: list = []"),
    ],
)
def test_a_game_lab_has_no_english(code):
    with made_up():
        lab = run_code(lesson.game_lab(COIN)._activity, code)
        assert prose_in(lab, code, "move turn unhashable type") == set()


def test_a_league_has_no_english():
    codes = [strategy(line) for line in ("return rng.choice(view.moves)", "pass", "return 77")]
    with made_up():
        lab = lesson.strategy_lab("?", gs.Rooster(), strategy("return view.moves[0]"))._activity
        board, play_on = played(lab, codes, deals=3)
        names = " ".join(entry.name for entry in board.entries)
        assert prose_in(board, names, "random Rooster") == set()
        with speaking("fi"):
            assert disguised("It gave no move") in board.frame()["html"]
            assert english_in(league.document()) <= {"html"}
        board.handle({"do": "final"})
        play_on()
        assert board.replays and prose_in(board, names, "Rooster") == set()
