"""The numbers behind the charts and sentences of the lesson on a game of one's own."""

import json
import re
import sys
from functools import cache
from types import SimpleNamespace

import pytest
from pytest import approx

import gamescore as gs
from gamescore.activities.recipes import rebuilt, recipe
from tests import course

NAME = "09_your_own_game"


@pytest.fixture(scope="module")
def lesson():
    return course.run(NAME)


def traps(hops, last_hop_wins=True):
    """Worked out from the fly backwards, with no game code."""
    found = [0] if last_hop_wins else []
    for pads in range(1, 25):
        if not any(pads - hop in found for hop in hops):
            found.append(pads)
    return [pads for pads in found if pads]


@cache
def random_starter(pads, hops, slip=0.0):
    """The exact chance that the starter wins between random players."""
    if pads == 0:
        return 0
    legal = [hop for hop in hops if hop <= pads]
    wins = sum((1 - slip) * (1 - random_starter(pads - hop, hops, slip)) for hop in legal)
    wins += sum(slip * (1 - random_starter(pads - hop + 1, hops, slip)) for hop in legal[1:])
    # A hop of 1 that slips leaves the other player in the same place.
    return (wins + slip) / (len(legal) + slip)


def definitions():
    cells = course.notebook(NAME).cells
    return [cell.source for cell in cells if "define" in cell.metadata.get("tags", [])]


def test_it_has_every_part_of_a_lesson(lesson):
    course.check_standard(NAME, parts=["results"])
    assert len(definitions()[0].splitlines()) < 30


def test_the_defining_cells_alone_rebuild_every_table_and_the_lab(lesson, monkeypatch):
    defined = {"gs": gs}
    exec("\n".join(definitions()), defined)
    monkeypatch.setitem(sys.modules, "__main__", SimpleNamespace(**lesson.names))
    for activity in lesson.activities("table") + lesson.activities("lab"):
        copy = rebuilt(json.loads(json.dumps(recipe(activity))), defined)
        assert copy.body() == activity.body()


def test_the_quoted_lines_are_the_games_own():
    text = "\n".join(cell.source for cell in course.notebook(NAME).cells)
    quoted = re.findall(r"```python\n(.*)\n```", text)
    assert len(quoted) == 4 and all(line in definitions()[0] for line in quoted)


def test_the_table_draws_the_pond(lesson):
    assert "🐸" + "○" * 20 + "🦟" in lesson.activities("table")[0].body()


def test_skill_decides_the_old_game_and_nothing_decides_the_new(lesson):
    old, new = (lesson["tested"][name].tolist() for name in lesson["rules"])
    even = random_starter(21, (1, 2, 3))
    assert lesson["won"].mean() == approx(even, abs=4 * lesson["won"].sem())
    assert even == approx(0.5, abs=0.01)
    assert old[0] == 100 and old[1] == approx(50, abs=6) and old[2] < 1
    assert new == [100, 100, 100] and random_starter(21, (1, 3, 5)) == 1


def test_only_odd_hops_make_stripes(lesson):
    old, new = (ax.collections[0].get_offsets()[:, 0] for ax in lesson.pictures[1].figure.axes)
    assert set(old) == set(range(21))
    assert set(new) == set(range(0, 21, 2))


def test_the_slider_finds_the_traps(lesson):
    for written in lesson["hop_choices"]:
        hops = tuple(map(int, written.split(",")))
        assert lesson["traps"](hops) == traps(hops)


def test_a_little_luck_makes_a_long_game_fair(lesson):
    exact = [100 * random_starter(pads, (1, 3, 5), 1 / 3) for pads in range(1, 22)]
    assert lesson["dry"] == [100 * (pads % 2) for pads in range(1, 22)]
    assert lesson["wet"] == approx(exact, abs=9)
    assert exact[0] == approx(75) and exact[-5:] == approx([50] * 5, abs=1)


def test_the_answers_are_right(lesson):
    assert lesson.answer("legal moves") == str(list(lesson["Frog"](pads=2).start().moves))
    assert 21 - lesson.answer("Which hop") in traps((1, 2, 3, 4, 5)) == [6, 12, 18, 24]
    assert lesson.answer("BOTH") == "Add a hop of 2"
    assert 0.3 < random_starter(21, (1, 2, 3, 5)) < 0.7
    assert (random_starter(20, (1, 3, 5)), random_starter(21, (1, 3, 5, 7))) == (0, 1)


def test_the_wasp_moves_every_trap_up_by_one():
    changed = {"gs": gs}
    exec(definitions()[-1].replace("!=", "=="), changed)
    games = [changed["MyGame"](pads=pads, hops=(1, 2, 3)) for pads in range(1, 25)]
    lost = [game.pads for game in games if gs.Match(game).finish("strong").state.winners == (1,)]
    assert lost == traps((1, 2, 3), last_hop_wins=False) == [1, 5, 9, 13, 17, 21]


def test_the_labs_goal_takes_the_teachers_answer(lesson):
    starter = lesson.try_in_lab()
    assert not starter.passed
    assert lesson.try_in_lab(starter.starter.replace("% 5", "% 4")).passed
