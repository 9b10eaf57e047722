"""The letter-picker."""

import pytest

import gamescore as gs
from gamescore.games.tomapant.letter_picker import LetterPicker
from tests.racing import Clock, reloaded, send


def test_no_letter_comes_twice_until_a_new_game():
    picker, seen = LetterPicker("ro"), set()
    for _ in range(16):
        send(picker, "stop")
        seen.add(picker.letter)
        send(picker, "next")
    assert seen == set("ABCDEFGILMNPRST") and len(picker.used) == 15
    send(picker, "new")
    assert picker.used == []


def test_the_timer_follows_the_clock_and_keeps_a_pause_through_a_reload(monkeypatch):
    clock, picker = Clock(monkeypatch), LetterPicker(seconds=100)
    send(picker, "stop")
    clock.now = 25
    send(picker, "pause")
    clock.now = 1000
    picker = reloaded(picker)
    assert "<b>1:15</b>" in send(picker, "pause")
    clock.now += 500
    assert "Time is up!" in send(picker, "tick") and picker.next_tick() is None


def test_the_timer_can_be_turned_off():
    picker = LetterPicker(seconds=None)
    assert 'role="timer"' not in send(picker, "stop") and picker.next_tick() is None
    assert 'role="timer"' in send(picker, "seconds", "60")


@pytest.mark.parametrize("seconds", [-1, "long", 10**6])
def test_a_bad_time_is_refused(seconds):
    with pytest.raises(gs.GameError, match="seconds"):
        LetterPicker(seconds=seconds)
