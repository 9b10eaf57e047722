"""Bets, questions and the rest, in a lesson that is not in English."""

import pytest

from gamescore import lesson
from gamescore.activities.bet import Bet
from gamescore.activities.question import Question
from gamescore.engine import GameError

ENGLISH, FINNISH = ["Yes", "No"], ["Kyllä", "Ei"]


def do(activity, action, value="", **fields):
    activity.handle({"do": action, "value": value, "fields": fields})
    return activity


def test_choices_are_stored_the_same_in_every_language():
    bet = do(Bet("Kruuna?", FINNISH, ENGLISH), "choose", "Ei")
    assert bet.save() == do(Bet("Heads?", ENGLISH), "choose", "No").save()
    asked = Question("Kruuna?", "Ei", "", {}, "", FINNISH, 0, "", ENGLISH)
    entry = do(Question("Heads?", "No", "", {}, "", ENGLISH, 0), "answer", "No").save()
    assert asked.take(entry)
    assert (asked.tries, asked.right, asked.save()) == (["Ei"], True, entry)


def test_a_bet_is_settled_by_a_choice_or_its_english():
    bet = lesson.bet("Kruuna?", FINNISH, english=ENGLISH)
    assert [lesson.settle(bet, answer)._activity.answer for answer in ("Ei", "No")] == ["Ei"] * 2


def test_the_english_must_match_the_choices():
    with pytest.raises(GameError, match="the same 2 choices"):
        lesson.bet("Kruuna?", FINNISH, english=["Yes"])
    with pytest.raises(GameError, match="the same 2 choices"):
        lesson.question("Kruuna?", answer="Ei", choices=FINNISH, english=["Yes"])
