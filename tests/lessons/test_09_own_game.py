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
from tests.doing import run_code

NAME = "09_your_own_game"


@pytest.fixture(scope="module")
def lesson():
    return course.run(NAME)


def traps(hops):
    """Worked out from the fly backwards, with no game code."""
    found = [0]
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
    kinds = [activity.kind for activity in lesson.activities()]
    assert kinds.index("maker") < kinds.index("verdict")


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
    old, new = (ax.collections[0].get_offsets()[:, 0] for ax in lesson.pictures[0].figure.axes)
    assert set(old) == set(range(21))
    assert set(new) == set(range(0, 21, 2))


def test_the_charts_follow_a_change_to_the_new_frog(lesson):
    cells = {c.id: c.source for c in course.notebook(NAME).cells if "hops_of(" in c.source}
    names = {name: lesson[name] for name in ("gs", "pd", "lesson", "Frog", "starter_wins")}
    changed = course.run_cells(cells, new_frog=lesson["Frog"](hops=(1, 2)), **names)
    titles = [" ".join(p.figure.get_suptitle().split()) for p in changed.pictures]
    assert titles == [
        "With the new hops, the starter lands on odd and even numbers",
        "With the new hops, skill matters",
    ]
    assert {p.figure.axes[1].get_title() for p in changed.pictures} == {"Hops of 1 or 2"}


@cache
def race(mine, theirs):
    """The chance for whoever is to run, from how far each has to go."""
    return sum(1 if step >= mine else 1 - race(theirs, mine - step) for step in (1, 2, 3)) / 3


@cache
def balloon(room):
    safe = [(sides, face) for sides in (2, 6, 12) for face in range(1, min(sides, room) + 1)]
    return sum((1 - balloon(room - face)) / sides for sides, face in safe) / 3


@pytest.mark.parametrize(
    ("game", "change", "before", "after"),
    [
        ("A race", "HEAD_START = 1", race(10, 10), race(10, 9)),
        ("A dice game", "LIMIT = 20", balloon(5), balloon(20)),
        ("A secret", "GUESSES = 4", (5 / 6) ** 2, (5 / 6) ** 4),
    ],
)
def test_the_teachers_table_of_the_starting_games_is_right(lesson, game, change, before, after):
    (lab,) = lesson.activities("maker")
    code = lab.starters[game]
    for text, exact in (
        (code, before),
        (re.sub(change.split()[0] + r" = \d+", change, code), after),
    ):
        (found,) = run_code(lab.twin(), text).versions
        luck = course.by_luck(exact, found["games"])
        assert found["wins"][0] / found["games"] == approx(exact, abs=luck)
    row = rf"\| {100 * before:.0f} %[^|]*\| `{change}` gives {100 * after:.0f} %"
    assert re.search(row, course.words(NAME)) and after == approx(0.5, abs=0.02)


def test_each_new_rule_in_the_hints_works_where_the_hint_puts_it(lesson):
    (lab,) = lesson.activities("maker")
    places = [
        "        return self.but(hare",
        "        return self.but(air",
        "        if box < self",
    ]
    for code, hint, place in zip(lab.starters.values(), lab.hint[1:], places, strict=True):
        rule = re.findall("`(.*?)`", hint)[-1]
        ruled = code.replace(place, f"        {rule}\n{place}")
        before, after = (run_code(lab.twin(), text).versions[0] for text in (code, ruled))
        assert after["length"] != before["length"]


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


def test_the_traps_of_short_frog_are_the_teachers(lesson):
    short = lesson["MyGame"]()
    assert [pads for pads in traps(short.hops) if pads <= short.pads] == [2, 7, 9, 14]
