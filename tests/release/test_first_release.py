"""Programs written against the first release (5ed001d) still run. first/ is never edited.

It holds that release's examples from README.md and docs/python.md, the names that its
docs/rules.md gave, and the code cells of its ten lessons in the pupil's edition.
"""

import doctest
from pathlib import Path

import pandas as pd
import pytest

import gamescore as gs
from gamescore import lesson as lessons
from tests import course

FIRST = Path(__file__).with_name("first")
LESSONS = sorted((FIRST / "lessons").glob("*.txt"))
ENOUGH = 24


@pytest.fixture
def few_games(monkeypatch):
    """It is the calls that are on trial, not the figures. So a few games stand for thousands."""
    simulate, tournament, strategy_lab = gs.simulate, gs.tournament, lessons.strategy_lab

    def few_simulated(game, strategies=None, games=1000, **more):
        rows = simulate(game, strategies, min(games, ENOUGH), **more)
        copies = [rows.assign(game=rows["game"] + first) for first in range(0, games, ENOUGH)]
        return pd.concat(copies, ignore_index=True).head(games * game.players)

    def short_tournament(*given, games=200, **more):
        return tournament(*given, games=min(games, ENOUGH // 4), **more)

    def short_lab(*given, **more):
        return strategy_lab(*given, **more | {"games": ENOUGH // 4})

    monkeypatch.setattr(lessons, "strategy_lab", short_lab)
    monkeypatch.setitem(vars(gs), "simulate", few_simulated)
    monkeypatch.setitem(vars(gs), "tournament", short_tournament)


@pytest.mark.parametrize("page", ["python.txt", "rules.txt"])
def test_its_manuals_examples_give_what_they_showed(page):
    text = (FIRST / page).read_text("utf-8")
    examples = doctest.DocTestParser().get_doctest(text, {"__name__": "manual"}, page, page, 0)
    failed, tried = doctest.DocTestRunner().run(examples)
    assert failed == 0 < tried


def test_its_readmes_example_ends_at_a_table(few_games):
    lesson = course.run_cells({"example": (FIRST / "readme.txt").read_text("utf-8")})
    assert 'data-game="dominoes"' in lesson.activities("table")[0].frame()["html"]


@pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)
def test_a_pupils_copy_of_its_lesson_runs_and_shows_every_activity(path, few_games):
    code = path.read_text("utf-8")
    lesson = course.run_cells(dict(enumerate(code.split("# %%\n")[1:])))
    said = [out for outputs in lesson.outputs.values() for out in outputs]
    assert [out["text"] for out in said if out.get("name") == "stderr"] == []
    for call, kind in {"gs.play(": "table", "lesson.question(": "question"}.items():
        assert len(lesson.activities(kind)) == code.count(call)
    assert lesson.pictures
    for activity in lesson.activities():
        assert activity.frame()["html"] and not activity.problem
    if "lesson.strategy_lab(" in code:
        assert lesson.try_in_lab().standings
