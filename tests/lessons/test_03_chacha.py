"""The numbers behind the Cha-Cha Chihuahua lesson's charts and sentences."""

from math import comb

import pytest
from pytest import approx
from scipy import stats

import gamescore as gs
from tests import course

NAME = "03_usa_chacha"


@pytest.fixture(scope="module")
def lesson():
    return course.run(NAME)


def test_it_meets_the_standard():
    course.check_standard(NAME)


def test_it_credits_the_games_makers_at_the_top():
    first = course.notebook(NAME).cells[0].source
    assert all(words in first for words in ("Roberson", "Gamewright", "not affiliated"))


def test_going_first_helps_a_little(lesson):
    wins = lesson["wins"]
    assert wins.sum(axis=1).tolist() == approx([1] * 3000)
    assert wins.mean().tolist() == approx([0.27, 0.27, 0.24, 0.22], abs=course.by_luck(0.25, 3000))
    assert lesson["first"] == round(100 * wins["Player 1"].mean())
    assert stats.ttest_rel(wins["Player 1"], wins["Player 4"]).pvalue < 0.05


@pytest.mark.parametrize("games", [20, 200, 1000, 3000])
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
    assert "clearly helps" in lesson["draw_seats"](3000).alt


def test_the_class_is_set_beside_classes_that_play_a_fair_game(lesson):
    (results,) = lesson.activities("results")
    assert sum(won * chance for won, chance in results.classes.chances.items()) == approx(1 / 4)


def test_player_one_looks_strong_in_the_first_twenty_games(lesson):
    first, *others = lesson["first_games"].sum()
    assert len(lesson["first_games"]) == 20 and first > max(others)


def test_seven_wins_in_twenty_is_common_in_a_fair_game_and_in_ours(lesson):
    assert lesson.answer("7 wins") == "We cannot tell yet"
    for chance in (0.25, 0.28):
        assert sum(comb(20, n) * chance**n * (1 - chance) ** (20 - n) for n in range(7, 21)) > 0.2


def test_thinking_adds_about_ten_wins_in_a_hundred(lesson):
    thinker, seats = lesson["thinker"], lesson["seat_chances"](lesson["wins"])
    assert thinker.win_rate == approx(0.35, abs=course.by_luck(0.35, thinker.games))
    assert thinker.low < thinker.win_rate < thinker.high < thinker.low + 0.055
    assert 100 * thinker.low > seats.loc["Player 1"].sum()
    dots = [[len(c.get_offsets()) for c in ax.collections] for ax in lesson.pictures[1].figure.axes]
    wins = (25, lesson["first"], round(100 * thinker.win_rate))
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
    assert sum(uneven.datavalues) == approx(225, abs=300 * course.by_luck(3 / 4, 300))
    assert sum(uneven.datavalues) + sum(even.datavalues) == 300
    assert {round(bar.get_center()[0]) % 4 for bar in even} == {0}


def test_the_deck_changes_which_seats_do_well(lesson):
    seats = [lesson["seat_chances"](sample) for sample in lesson["by_deck"].values()]
    ours, sleepy, plain = seats
    assert ours.loc["Player 4"].sum() < 25
    assert (abs(sleepy["share"] - 25) < sleepy["give or take"]).all()
    assert plain["share"][3] - plain["give or take"][3] > 30 and plain.loc[1].sum() < 20
    for ax, chances in zip(lesson.pictures[4].figure.axes, seats, strict=True):
        assert [25 + bar.get_height() for bar in ax.patches] == approx(chances["share"].tolist())


def test_the_answers_are_right(lesson):
    ends = {gs.Match(gs.ChaCha(deck={"single": 30}), n).finish().state.scores for n in range(3)}
    assert ends == {(lesson.answer("every card is a Single"),) * 4}
    times = int(lesson.answer("half as big"))
    margins = [200 * lesson["wins"].head(n).sem().mean() for n in (100, 100 * times)]
    assert margins == approx([8, 4], abs=0.3)


def test_the_labs_goal_takes_both_of_the_teachers_changes(lesson, monkeypatch):
    (lab,) = lesson.activities("lab")
    monkeypatch.setattr(lab, "rivals", [])  # they take time, and have no bearing on the goal
    greedy, selfish = lab.starter.replace("min(", "max("), lab.starter.replace("!=", "==")
    lines = lab.starter.splitlines()
    assert "min(" in lines[4 - 1] and "!=" in lines[6 - 1]  # where the hint points
    for code in (lab.starter, greedy, selfish):
        assert not lesson.try_in_lab(code).passed
    assert lesson.try_in_lab(greedy.replace("!=", "==")).passed


def test_games_at_the_table_count_player_ones_share_of_the_win(lesson):
    ends = []
    counted = course.counted(lesson, *[lambda match: ends.append(match.finish().state.scores)] * 30)
    shares = [(dogs[0] == max(dogs)) / dogs.count(max(dogs)) for dogs in ends]
    assert [value for (value,) in counted] == approx(shares, abs=0.005)
