"""The game lab: a pupil's game is tested and played, and never in the lesson's own Python."""

import json
import signal
import sys
import time
from pathlib import Path

import pytest

from gamescore import lesson
from gamescore.hosts import jobs
from tests import nim
from tests.doing import run_code

NIM = Path(nim.__file__).read_text("utf-8") + "game = Nim()\n"
COIN = """
class Toss(gs.Game):
    def setup(self, chance):
        return Coins(game=self, secret=chance.roll(4)[0])
class Coins(gs.State):
    secret: gs.Hidden[int]
    said: tuple = ()
    def legal_moves(self):
        return [1, 2] if len(self.said) < 2 else []
    def after(self, move):
        return self.but(said=self.said + (move,), turn=1 - self.turn)
    def score(self, seat):
        return self.over and (self.secret == 1) == (seat == 0)
""".lstrip()


def opened(code=NIM):
    return lesson.game_lab(code)._activity


def press(lab, action, value="", **fields):
    lab.handle({"do": action, "value": value, "fields": fields})
    if lab.job:
        lab.handle({"do": "done", "value": lab.work(lab.job)})
    return lab.frame()


def test_it_shows_who_wins_how_often_and_logs_each_change():
    lab = run_code(opened(COIN), COIN)
    run_code(lab, COIN + "# a note")
    run_code(lab, COIN.replace("roll(4)", "roll(2)"))
    first, second = lab.versions
    assert first["wins"][0] / first["games"] == pytest.approx(1 / 4, abs=0.06)
    assert second["wins"][0] / second["games"] == pytest.approx(1 / 2, abs=0.07)
    assert (first["change"], first["length"]) == ("", 2) and "roll(2)" in second["change"]
    assert lab.passed and "roll(2)" in lab.summary()[-1]


def test_skill_wins_at_nim():
    lab = run_code(opened(), NIM)
    assert "A thinker" in press(lab, "skill")["html"] and lab.versions[0]["skill"]["rate"] > 0.9


def test_the_game_is_played_and_waits_for_run_when_it_is_opened_again():
    lab = run_code(opened(), NIM)
    assert press(lab, "move", "1")["tick"] is not None
    assert 'data-played="2"' in press(lab, "tick")["html"]
    assert "Choose from: 1, 2, 3" in press(lab, "move", "9")["html"] and lab.screen
    again = lab.twin()
    assert again.take(json.loads(json.dumps(lab.save())))
    for action in ("look", "tick", "move", "table new", "skill"):
        again.handle({"do": action, "value": "1"})
        assert again.job is None and "data-move" not in again.body()
    assert "Press Run" in again.body() and 'data-played="2"' in run_code(again, NIM).body()
    assert 'data-played="0"' in press(again, "table undo")["html"]


def test_two_people_pass_the_device_in_a_game_with_a_secret():
    lab = run_code(opened(COIN), COIN)
    assert "data-ready" in press(lab, "table seat", people="2")["html"]
    for action in ("move", "table follow"):
        assert "data-ready" not in press(lab, "ready")["html"]
        assert "data-ready" not in press(lab, "table hint")["html"]
        html = press(lab, action, "1")["html"]
    assert "data-over" in html


def test_each_starter_keeps_its_own_changes():
    lab = opened({"Nim": NIM, "Coin": COIN})
    press(lab, "edit", NIM + "# mine")
    press(lab, "starter", "Coin")
    assert lab.code == COIN
    again = lab.twin()
    assert again.take(lab.save()) and again.code == COIN
    press(again, "starter", "Nim")
    assert again.code.endswith("# mine")


@pytest.mark.parametrize(
    ("old", "new", "line", "advice"),
    [
        ("self.said + (move,)", "self.siad", 10, "Did you mean .said?"),
        ("len(self.said)", "len(said)", 8, "Write self.said"),
        ("return self.but", "self.but", 9, "after() must return"),
        (
            "        return self.but",
            "        self.turn = 1\n        return self.but",
            10,
            ".but(turn=",
        ),
        ("def after(self, move)", "def after(move)", 9, "def after(self, move)"),
        ("< 2 else", "< 0 else", 7, "over before anyone moves"),
        ("said=self.said + (move,), ", "", 7, "has not ended"),
        ("(move,)", "(__import__('random').random(),)", None, "cannot use `random`"),
        (COIN, "x = 1", None, "needs a game"),
    ],
)
def test_a_mistake_in_a_game_gets_its_line_and_advice(old, new, line, advice):
    report = run_code(opened(), COIN.replace(old, new)).report
    assert advice in report["mistake"] and report.get("line") == line


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux keeps a signal that is ignored")
def test_jupyterlabs_stop_button_ends_a_job_that_is_still_starting(monkeypatch):
    monkeypatch.setattr(jobs, "_spare", [])
    lab = lesson.game_lab(COIN)._activity
    lab.handle({"do": "run"})
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)  # as in a kernel between cells
    try:
        job = jobs.Job(lab)
    finally:
        signal.signal(signal.SIGINT, before)
    job.process.send_signal(signal.SIGINT)
    job.process.wait(60)
    ending = job.end()
    jobs._dismiss_spare()
    assert ending == {"do": "stop", "value": ""}


def test_an_endless_loop_in_a_move_is_stopped_and_is_not_run_at_the_next_load():
    looping = COIN + "    def __str__(self):\n        while self.said: pass\n        return ''"
    looping = looping.replace("gs.Hidden[int]", "int")  # so that only the table draws it
    widget = lesson.game_lab(looping, id="mine")
    widget._receive({"do": "run"})
    deadline = time.monotonic() + 120
    while widget._job:
        assert time.monotonic() < deadline, "the lab never finished"
        time.sleep(0.05)
        widget._receive({"do": "tick"})
    widget._receive({"do": "move", "value": "1"})
    process = widget._job.process
    widget._receive({"do": "stop"})
    assert process.poll() is not None and "Stopped" in widget.frame["html"]
    again = lesson.game_lab(looping, id="mine")
    assert again._job is None and again.frame["tick"] is None and again._activity.versions
