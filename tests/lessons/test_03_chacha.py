"""The numbers behind the Cha-Cha Chihuahua lesson's charts and sentences."""

import re
import runpy
from math import comb

import pytest
from pytest import approx
from scipy import stats

import gamescore as gs
from gamescore.places import folder
from tests import course
from tests.doing import run_code

NAME = "03_usa_chacha"


@pytest.fixture(scope="module")
def lesson():
    return course.run(NAME)


def test_it_meets_the_standard():
    course.check_standard(NAME)


def test_it_credits_the_games_makers_at_the_top():
    first = course.notebook(NAME).cells[0].source
    assert all(words in first for words in ("Roberson", "Gamewright", "not affiliated"))


@pytest.mark.parametrize("trial", ["our deck", "thinker"])
def test_the_stored_winners_are_what_the_game_gives_today(trial):
    batch = runpy.run_path(str(folder("data") / "chacha" / "make.py"))["batch"]
    assert batch(trial, 7) in gs.ChaCha().stored_results("winners")


def test_going_first_helps_a_little(lesson):
    wins = lesson["wins"]
    assert wins.sum(axis=1).agg(["min", "max", "size"]).tolist() == approx([1, 1, 100_000])
    assert wins.mean().tolist() == approx([0.27, 0.27, 0.24, 0.22], abs=0.013)
    assert f"about {lesson['first']} % against a fair" in course.words(NAME)
    for other in wins.columns[1:]:
        assert stats.ttest_rel(wins["Player 1"], wins[other], alternative="greater").pvalue < 1e-6


@pytest.mark.parametrize("games", [20, 100, 2000, 100_000])
def test_the_slider_says_clearly_only_when_the_interval_is_above_a_fair_share(lesson, games):
    sample = 100 * lesson["wins"].head(games)
    picture = lesson["draw_seats"](games)
    dots, _, (bars,) = picture.figure.axes[0].containers[0]
    low, high = stats.t.interval(0.95, games - 1, sample.mean(), stats.sem(sample))
    assert list(dots.get_xdata()) == approx(sample.mean().tolist())
    assert [b[1][0] - b[0][0] for b in bars.get_segments()] == approx(high - low, rel=0.05)
    assert ("clearly helps" in picture.alt) == (low[0] > 25)


def test_the_slider_passes_from_one_verdict_to_the_other_as_the_teacher_is_told(lesson):
    assert "just luck" in lesson["draw_seats"](20).alt
    assert "clearly helps" in lesson["draw_seats"](10_000).alt


def test_the_class_is_set_beside_classes_that_play_a_fair_game(lesson):
    (results,) = lesson.activities("results")
    assert sum(won * chance for won, chance in results.classes.chances.items()) == approx(1 / 4)


def test_classes_in_a_fair_game_fall_inside_the_range_that_they_are_shown(lesson):
    fresh = gs.simulate(lesson["game"], games=1000, seed=500)
    assert 0.93 < course.share_inside(lesson, fresh["won"], 7 * 2) < 0.98
    assert fresh["length"].mean() == approx(54, abs=2), "the plan's minutes rest on this"


def test_seven_wins_in_twenty_is_common_in_a_fair_game_and_in_ours(lesson):
    assert lesson.answer("7 wins") == "We cannot tell yet"
    for chance in (0.25, 0.28):
        assert sum(comb(20, n) * chance**n * (1 - chance) ** (20 - n) for n in range(7, 21)) > 0.2


def test_thinking_adds_about_eleven_wins_in_a_hundred(lesson):
    thinker = lesson["thinker"]
    fresh = gs.tournament(lesson["game"], ["strong"], games=600, seed=500)["win_rate"].iloc[0]
    assert thinker.mean() == approx(fresh, abs=course.by_luck(0.35, 600))
    assert lesson["thinking"] == 36 and 200 * thinker.sem() < 1
    dots = [[len(c.get_offsets()) for c in ax.collections] for ax in lesson.pictures[1].figure.axes]
    wins = (25, lesson["first"], lesson["thinking"])
    assert dots == [[25, won - 25, 100 - won] for won in wins]


def test_the_race_is_won_on_player_ones_extra_turn(lesson):
    race, match = lesson["race"], lesson["match"]
    assert list(race.index) == list(range(match.state.turns + 1))
    (before, *others), last = race.iloc[-2], race.iloc[-1]
    assert before <= max(others) and tuple(last) == match.state.scores
    assert match.state.winners == (0,)
    starts = [state.player for state in match.states if state.task == "draw" and not state.over]
    assert [starts.count(0) - starts.count(seat) for seat in (1, 2, 3)] == [1, 1, 1]


def test_three_games_in_four_stop_in_mid_round(lesson):
    assert lesson["turns"].mean() == approx(23, abs=1)
    uneven, even = lesson.pictures[3].figure.axes[0].containers
    assert sum(uneven.datavalues) == approx(150 * 3 / 4, abs=150 * course.by_luck(3 / 4, 150))
    assert sum(uneven.datavalues) + sum(even.datavalues) == 150
    assert {round(bar.get_center()[0]) % 4 for bar in even} == {0}


def test_the_deck_changes_which_seats_do_well(lesson):
    seats = [lesson["seat_chances"](sample) for sample in lesson["by_deck"].values()]
    ours, sleepy, plain = seats
    assert ours.loc["Player 4"].sum() < 25
    assert (abs(sleepy["share"] - 25) < sleepy["give or take"]).all()
    assert plain["share"].idxmax() == "Player 4" and plain["share"].iloc[3] > 30
    for ax, chances in zip(lesson.pictures[4].figure.axes, seats, strict=True):
        assert list(ax.containers[0][0].get_ydata()) == approx(chances["share"].tolist())


def test_the_answers_are_right(lesson):
    ends = {gs.Match(gs.ChaCha(deck={"single": 30}), n).finish().state.scores for n in range(3)}
    assert ends == {(lesson.answer("every card is a Single"),) * 4}
    times = int(lesson.answer("half as big"))
    (box,) = lesson.activities("exercise")
    for games, margin in [(100, 8), (100 * times, 4)]:
        code = box.starter.replace("games = 100", f"games = {games}")
        report = run_code(box.twin(), code.replace("Match(game)", "Match(game, number)")).report
        assert float(re.search("± (.*) %", report["printed"])[1]) == approx(margin, rel=0.15)


def test_the_labs_goal_takes_both_of_the_teachers_changes(lesson, monkeypatch):
    lab = lesson.activities("lab")[0]
    monkeypatch.setattr(lab, "rivals", [])  # they take time, and have no bearing on the goal
    greedy, selfish = lab.starter.replace("min(", "max("), lab.starter.replace("!=", "==")
    lines = lab.starter.splitlines()
    assert "min(" in lines[4 - 1] and "!=" in lines[7 - 1]  # where the hint points
    for code in (lab.starter, greedy, selfish):
        assert not lesson.try_in_lab(code).passed
    assert lesson.try_in_lab(greedy.replace("!=", "==")).passed


def test_games_at_the_table_count_player_ones_share_of_the_win(lesson):
    ends = []
    counted = course.counted(lesson, *[lambda match: ends.append(match.finish().state.scores)] * 30)
    shares = [(dogs[0] == max(dogs)) / dogs.count(max(dogs)) for dogs in ends]
    assert [value for (value,) in counted] == approx(shares, abs=0.005)


def test_the_main_chart_carries_the_classs_results(lesson):
    picture = course.chart_after_taps(
        lesson, NAME, ["Won alone", "One of 2 winners", "Did not win"]
    )
    assert picture.figure.axes[0].lines[-1].get_xdata()[0] == 50
    assert "Your results" in picture.alt
