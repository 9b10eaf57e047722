"""The numbers behind the Yüzük lesson's charts and sentences."""

from fractions import Fraction
from itertools import pairwise, permutations

import pytest
from pytest import approx

import gamescore as gs
from gamescore.activities.results.simulated import middle
from tests import course
from tests.doing import run_code

NAME = "01_turkiye_yuzuk"


@pytest.fixture(scope="module")
def lesson():
    return course.run(NAME)


def worth(cups, points=(12, 9, 6, 3)):
    """A turn's value, by playing out every order of lifting."""
    hidden = gs.Yuzuk(cups=cups, rounds=1, points=points).start().play("hide 1")
    earned = []
    for order in permutations(range(1, cups + 1)):
        state = hidden
        for cup in order:
            state = state if state.history else state.play(f"lift {cup}")
        earned.append(state.scores[1])
    return Fraction(sum(earned), len(earned))


def test_it_meets_the_standard():
    course.check_standard(NAME)


def test_a_turn_is_worth_six(lesson):
    assert lesson["expected"] == worth(5) == 6
    assert len(lesson["points"]) == 10_000
    assert lesson["points"].mean() == approx(6, abs=4 * lesson["points"].sem())


def test_simulated_classes_draw_on_five_equally_likely_results(lesson):
    (results,) = lesson.activities("results")
    assert results.classes.chances == approx(dict.fromkeys((12, 9, 6, 3, 0), 1 / 5))
    shares = lesson["points"].value_counts(normalize=True)
    assert shares.to_dict() == approx(results.classes.chances, abs=0.015)


def test_the_running_means_start_apart_and_settle(lesson):
    lines = [line.get_ydata() for line in lesson.pictures[0].figure.axes[0].lines[:5]]
    for line in lines:  # a running mean: each step adds one turn's points
        totals = [round(mean * turns) for turns, mean in enumerate(line, 1)]
        assert {after - before for before, after in pairwise([0, *totals])} == {12, 9, 6, 3, 0}
    apart = [max(means) - min(means) for means in zip(*lines, strict=True)]
    assert max(apart[:5]) > 3 * apart[-1]
    assert all(abs(mean - 6) < 0.5 for line in lines for mean in line[999:])


@pytest.mark.parametrize("cups", [2, 3, 4, 5, 7])
def test_the_slider_sets_exact_odds_beside_simulated_ones(lesson, cups):
    odds = lesson["guess_odds"](cups)
    assert sum(odds.index * odds["exact"]) == approx(float(worth(cups)))
    assert odds["simulated"].tolist() == approx(odds["exact"].tolist(), abs=0.03)
    bars = lesson["draw_odds"](cups).figure.axes[0].patches
    assert [bar.get_height() / 100 for bar in bars] == approx([*odds["exact"], *odds["simulated"]])


def test_the_first_cup_matters_only_against_a_habit(lesson):
    likings = [1, 4, 16, 4, 1]
    assert "middle cup 16 times as often" in course.words(NAME)
    found = [liking / sum(likings) for liking in likings]
    truth = [[6] * 5, [12 * chance + (1 - chance) * (9 + 6 + 3 + 0) / 4 for chance in found]]
    for result, exact in zip(lesson["tried"].values(), truth, strict=True):
        assert ((result["mean"] - exact).abs() < 2 * result["margin"]).all()


def test_a_guesser_that_remembers_soon_learns_the_habit(lesson):
    mean = lesson["earned"].mean()
    assert mean[1] == worth(5)
    assert [mean[2], mean[6]] == approx([8.2, 9.3], abs=0.8)


def test_the_answers_are_right(lesson):
    assert lesson.answer("SECOND guess") == worth(5, (0, 1))
    assert worth(6, (int(lesson.answer("6 cups")), 9, 6, 3)) == 6
    assert [worth(2), worth(3), worth(4)] == [10.5, 9, 7.5]


def test_the_labs_goal_takes_the_teachers_answer(lesson):
    starter = lesson.try_in_lab()
    assert not starter.passed
    solved = lesson.try_in_lab(starter.starter.replace("[1, 2, 3, 4, 5]", "[3, 2, 4, 1, 5]"))
    yours, _, strong = solved.standings
    assert solved.passed and yours.low > strong.high


def test_no_fixed_order_beats_a_lucky_cup(lesson):
    starter = lesson.activities("lab")[1].starter
    tried = lesson.try_in_lab(starter.replace("[1, 2, 3, 4, 5]", "[3, 2, 4, 1, 5]"), 1)
    assert tried.standings[0].high < 0.6


def test_the_right_prize_makes_the_pupils_simulation_say_six(lesson):
    box = lesson.activities("exercise")[0].twin()
    said = run_code(box, box.starter.replace("[12,", "[18,")).report["printed"]
    assert float(said.split()[-1]) == approx(6, abs=0.45)


def test_95_classes_in_100_are_inside_their_range(lesson):
    """Seven groups play two games each."""
    scores = gs.simulate(gs.Yuzuk(), games=14 * 300, seed=7)["score"]
    means = scores.to_numpy().reshape(300, -1).sum(axis=1) / 84
    low, high = middle(lesson["box"]._activity.classes.means(84))
    assert ((low <= means) & (means <= high)).mean() == approx(0.95, abs=0.04)


def test_the_chart_of_running_means_carries_the_class():
    (ax,) = course.with_results(NAME, "12 9 0").pictures[0].figure.axes
    assert ax.lines[-1].get_xydata().tolist() == [[3, 7]]
