"""Tables that are easy to miscount: the box reads them, asks, or says why it cannot."""

import json

import pytest
from pytest import approx

from tests.activities.test_results_tables import box, did, offers

READ = {
    "bullets are no part of a cell": ("chacha", "• Won alone – 5\n• Did not win – 13", 18, 5),
    "dashes may be bullets": ("solitaire", "- 5\n- 7\n- 4", 3, 16),
    "a count may be a word": ("yuzuk", "1st guess\t2\n2nd guess\tnone\nMissed\tthree", 5, 24),
    "a result may be a word": ("solitaire", "Name\tPegs\nOn\t5\nSix\tsix\nBo\t4", 3, 15),
    "a tally may run across": ("solitaire", "Pegs left\t2\t3\t4\t5\nPupils\t1\t2\t5\t8", 16, 68),
    "a blank among wins and losses is no game": (
        "cinquillo", "Game\tKeeper won\n1\t1\n2\t\n3\t0\n4\t1", 3, 2
    ),
}  # fmt: skip
ASKED = {
    "a row that adds up to 1 may be one game": (
        "chacha", "Game\tP1\tP2\tP3\n1\t1\t0\t0\n2\t0\t0,5\t0,5\n3\t0,5\t0\t0,5", 3, 1.5
    ),
    "only each game's winner may be marked": (
        "chacha", "Game\tPlayer 1\tPlayer 2\n1\t1\t\n2\t\t1\n3\t1\t", 3, 2
    ),
    "a blank among wins may be a loss": (
        "cinquillo", "Game\tKeeper won\n1\t1\n2\t\n3\t1\n4\t\n5\t", 5, 2
    ),
    "a tick may be a win": ("rooster", "Game\tX won\n1\t✓\n2\t\n3\t✓\n4\t✓", 4, 3),
    "a number after a gap may be the mean": ("solitaire", "5\n7\n4\n6\n3\n\n5,0", 5, 25),
    "a number over a caption may be the mean": ("solitaire", "5\n7\n4\n6\n3\n5\naverage", 5, 25),
    "unknown headings may count the outcomes": (
        "rooster", "Par\tX ganhou\tO ganhou\tEmpate\nRui\t4\t1\t1\nZé\t3\t3\t0\nTó\t5\t1\t0", 18, 12
    ),
    "one cell with a unit makes no tally": (
        "solitaire", "Name\tYear\tPegs\nAl\t8\t5\nBo\t8\t4 pegs\nCy\t9\t6\nDi\t8\t7", 4, 22
    ),
}  # fmt: skip
REFUSED = {
    "a misspelt first result is no heading": ("cinquillo", "lsot\nwon\nlost\nlost", "'lsot'"),
    "a letter over letters is no heading": ("rooster", "O\nX\nX\nX", "'O'"),
    "a number in words is no heading": ("solitaire", "five\n7\n4\n6", "'five'"),
    "a list on one line has no title": ("chacha", "won, lost, tied with 1 other, lost", "'won'"),
    "an unknown answer is named": ("cinquillo", "Game;Outcome?\n1;yep\n2;nope", "'yep'"),
    "an unknown outcome is named": ("rooster", "X wins\t14\nO wins\t7\nDraws\t3", "'O wins'"),
}


@pytest.mark.parametrize(("game", "text", "size", "total"), READ.values(), ids=READ)
def test_it_is_counted(game, text, size, total):
    own = box(game, text).own
    assert (own.size, own.total) == (size, approx(total))


@pytest.mark.parametrize(("game", "text", "size", "total"), ASKED.values(), ids=ASKED)
def test_the_true_reading_is_on_offer_and_the_answer_is_kept(game, text, size, total):
    results, again = box(game, text), box(game)
    assert results.entry.asking and not results.own.size
    did(results, "reading", str(offers(results).index((size, total))))
    again.restore(json.loads(json.dumps(results.save())))
    assert (again.own.size, again.own.total) == (size, total)
    assert again.entry.drawn() == results.entry.drawn()


@pytest.mark.parametrize(("game", "text", "named"), REFUSED.values(), ids=REFUSED)
def test_the_word_that_is_not_understood_is_named(game, text, named):
    results = box(game, text)
    assert named in results.entry.fault and not results.own.size
