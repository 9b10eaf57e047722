"""Whatever is done to an activity of any kind, its work brings it back as it was."""

import json
import re
from html import unescape
from pathlib import Path
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gamescore as gs
from gamescore import lesson
from gamescore.activities.activity import Activity
from gamescore.activities.league.scoreboard import Scoreboard
from gamescore.games.tomapant.stopwatch import Stopwatch
from gamescore.hosts.jupyter import Kernel
from gamescore.work import file
from gamescore.work.entries import canonical
from tests import nim
from tests.doing import run_code
from tests.nim import Nim
from tests.work.test_file import spoilt

TAKE_ONE = "def mine(view, rng):\n    return 1"
NIM = Path(nim.__file__).read_text("utf-8")
MAKERS = {
    "bet": lambda: lesson.bet("Heads?", ["Yes", "No"]),
    "settlement": lambda: lesson.settle(locked_bet(), "No"),
    "question": lambda: lesson.question("Half?", answer="1/2", hint="Think."),
    "choices": lambda: lesson.question("Which?", answer="A", choices=["A", "B", "C"]),
    "verdict": lambda: lesson.verdict("Well?", "I think"),
    "work": lambda: lesson.my_work("Coins"),
    "classroom": lesson.classroom,
    "member": lesson.live_class,
    "curtain": lesson.curtain,
    "rules": lambda: lesson.rule_card(gs.Rooster()),
    "replay": lambda: lesson.replay("Look", gs.Match(gs.Rooster(), 1).finish("random")),
    "results": lambda: lesson.class_results(
        "?", model={0: 1, 1: 2}, example=[1], outcomes={"Yes": 1, "No": 0}
    ),
    "lab": lambda: lesson.strategy_lab("Win", Nim(), TAKE_ONE, games=4, goal=0.1, hint="Count."),
    "exercise": lambda: lesson.exercise(
        "Double it",
        "n = 1\nbar_chart([n])\ndot_plot([n])",
        solution="n = 1\nprint(2 * n)",
        check=["n = 1", "n = 4"],
        hint=["Multiply.", "By two."],
    ),
    "maker": lambda: lesson.game_lab({"Pig": NIM, "Nim": NIM + "game = Nim(sticks=3)"}),
    "table": lambda: gs.play(gs.Rooster(), "random", seed=1),
    "hands": lambda: gs.play(gs.Dominoes(), "random", seed=1),
    "race": lambda: gs.play(gs.Tomapant(players=2), "random", seed=1),
    "letters": lambda: lesson.letter_picker(seconds=None),
    "scorekeeper": lesson.scorekeeper,
}
TYPED = ["1", "1/2", "0 1 1", "bear", "", "\n<b>ţ</b>\n", TAKE_ONE, "name,letter,animal\nA,B,bee"]


@pytest.fixture(autouse=True, scope="module")
def stopped_clock():
    with patch.object(Stopwatch, "clock", staticmethod(lambda: 0.0)):
        yield


def locked_bet():
    bet = MAKERS["bet"]()
    bet._receive({"do": "choose", "value": "Yes"})
    bet._receive({"do": "lock"})
    return bet


def made(kind, work=None):
    Kernel.current = None
    if work:
        Kernel.running().book.take(file.read(file.as_text(work)))
    return MAKERS[kind]()._activity


def offered(activity):
    """What the frame lets one do: events, and the fields that can be typed in."""
    frame = activity.frame()
    tags = [
        {name: unescape(value) for name, value in re.findall(r'([\w-]+)="([^"]*)"', tag)}
        for tag in re.findall(r"<\w[^>]*>", frame["html"])
    ]
    events = [{"do": "tick"}] if frame["tick"] is not None else []
    for tag in tags:
        if "data-do" in tag and tag["data-do"] not in ("ask", "save"):  # these change no work
            events.append({"do": tag["data-do"], "value": tag.get("data-value", "")})
        events += [
            {"do": do, "value": tag[f"data-{do}"]} for do in ("move", "pick") if f"data-{do}" in tag
        ]
        if "data-live" in tag:
            events.append({"do": tag["data-live"], "typed": tag.get("name", "")})
    fields = {tag["name"]: tag.get("value", "") for tag in tags if "name" in tag and "value" in tag}
    return events, fields


def use(activity, draw):
    for _ in range(draw(st.integers(1, 12))):
        events, fields = offered(activity)
        if not events:
            break
        event = draw(st.sampled_from(events))
        if "typed" in event:
            text = "ro" if event["do"] == "language" else draw(st.sampled_from(TYPED))
            event, fields[event["typed"]] = event | {"value": text}, text
        activity.workbook.handle(activity.id, event | {"fields": fields})
        if activity.job is not None:
            activity.workbook.handle(
                activity.id, {"do": "done", "value": activity.work(activity.job)}
            )
    activity.problem = ""  # advice on the last click is no work


def drawn(activity):
    """Without the keys, which tell the browser which elements are new."""
    return re.sub(r' data-key="[^"]*"', "", activity.frame()["html"])


def test_every_kind_of_activity_is_tried_here():
    def kinds(base):
        below = [each for each in base.__subclasses__() if each.__module__.startswith("gamescore")]
        return {getattr(base, "kind", None)}.union(*map(kinds, below))

    in_a_lesson = kinds(Activity) - {None, Scoreboard.kind}  # the league has a page, and no work
    assert {made(kind).kind for kind in MAKERS} == in_a_lesson


@pytest.mark.parametrize("kind", MAKERS)
@settings(max_examples=20)
@given(data=st.data())
def test_any_events_then_save_and_restore_give_the_same_frame(kind, data):
    activity = made(kind)
    blank = drawn(activity)
    use(activity, data.draw)
    again = made(kind, activity.workbook.work)
    if kind == "maker" and activity.screen:  # opening a work runs no code, so its table waits
        assert not again.screen and again.job is None and again.save() == activity.save()
        for lab in (activity, again):
            run_code(lab, lab.best["code"])
    assert drawn(again) == drawn(activity)
    assert not again.workbook.set_aside()
    again.workbook.start_again()
    assert drawn(again) == blank


@pytest.mark.parametrize("kind", MAKERS)
@settings(max_examples=20)
@given(data=st.data())
def test_a_spoilt_entry_is_taken_whole_or_set_aside(kind, data):
    activity = made(kind)
    use(activity, data.draw)
    fresh = made(kind)
    blank = drawn(fresh)
    if fresh.take(spoilt(data.draw, json.loads(json.dumps(activity.save())))):
        assert all(isinstance(line, str) for line in fresh.summary())
        assert fresh.record() and "Something went wrong" not in drawn(fresh)
    else:
        assert drawn(fresh) == blank


def test_an_entry_that_has_been_through_a_browser_is_still_the_same_version():
    """JupyterLab saves a notebook from JavaScript, which has one kind of number."""
    box = made("results")
    box.workbook.handle(box.id, {"do": "paste", "value": "1\n0\n1"})
    book, text = box.workbook, file.as_text(box.workbook.work)
    assert canonical([2.0, -0.0, 1e16, 2.05, "2.0"]) == '[2,0,10000000000000000,2.05,"2.0"]'
    book.take(file.read(re.sub(r"(\d)\.0\b", r"\1", text)))
    assert book.set_aside() == []
