"""The numbers behind the Rooster lesson's charts and sentences."""

from fractions import Fraction
from math import factorial

import pytest
from pytest import approx

import gamescore as gs
from tests import course
from tests.games.test_rooster import START, anything, chances, played

NAME = "06_portugal_rooster"


@pytest.fixture(scope="module")
def lesson():
    return course.run(NAME)


def test_it_meets_the_standard():
    course.check_standard(NAME)


def test_robot_x_wins_two_games_in_three_and_never_loses(lesson):
    assert lesson["x_won"].mean() == approx(2 / 3, abs=4 * lesson["x_won"].sem())
    assert lesson["robots"].query("seat == 1")["won"].sum() == 0


def test_each_note_of_the_lost_game_names_the_rule_that_was_used(lesson):
    (replay,) = lesson.activities("replay")
    match, booklet = replay.match, lesson["booklet"]
    for state, move, note in zip(match.states, match.moves, replay.notes[1:], strict=False):
        assert move in booklet.choices(state)
        assert note[:7] == booklet.explain(state.view(state.player), move)[:7]
    assert [lesson["value"](state) for state in match.states] == [0, 0, 1, 1, 1, 1, 1, 1]
    assert match.states[5].squares("block") == ("a3", "c3")


def test_the_pictured_triangle_has_two_ways_to_win(lesson):
    assert sorted(lesson["triangle"].squares("block")) == ["a3", "b1"]
    assert not lesson["triangle"].squares("win")


def test_every_game_down_a_drawn_branch_ends_as_the_picture_says(lesson):
    def results(state):
        choices = lesson["booklet"].choices(state)
        return set().union(*(results(state.play(move)) for move in choices)) or {state.winners}

    assert lesson["branches"] == {"a2": "X wins", "c2": "X wins", "b3": "Draw"}
    assert [results(played(f"b2 b1 {side}")) for side in ("a2", "c2", "b3")] == [
        {(0,)},
        {(0,)},
        {()},
    ]


def test_the_tree_has_its_published_counts(lesson):
    assert lesson["games_from"](START) == 255_168 < factorial(9) == 362_880
    bars = lesson.pictures[3].figure.axes[0].patches
    assert [bar.get_width() for bar in bars] == [1440, 5328, 47952, 72576, 46080, 81792]
    totals = lesson["ends"].groupby(level=1).sum().to_dict()
    assert totals == {"X wins": 131_184, "O wins": 77_904, "Draw": 46_080}


def test_one_word_stands_between_losing_and_never_losing(lesson):
    drawn = [[bar.get_height() for bar in ax.patches] for ax in lesson.pictures[2].figure.axes]
    assert drawn == [[96, 48], [80, 0]]
    assert all(lesson["lost_games"](each, seat=0) == [] for each in lesson["advice"].values())
    assert lesson["advice"]["Reading A", "Sides first"].rules == lesson["booklet"].rules
    careful = lesson["advice"]["Reading B", "Sides first"].choices
    assert chances(careful, careful)[:2] == [Fraction(2, 3), 0]


def test_the_two_readings_part_at_the_pictured_position(lesson):
    grid = lesson["two_corners"]
    assert sorted(grid.squares("block triangle")) == ["a3", "c1"]
    assert sorted(grid.squares("stop triangles")) == ["a2", "b1", "b3", "c2"]
    assert len(grid.play("a3").play("c1").squares("block")) == 2
    assert all(grid.play(side).squares("block") for side in grid.squares("stop triangles"))


def test_classes_of_robots_fall_inside_the_range_that_they_are_shown(lesson):
    fresh = gs.simulate(lesson["game"], "booklet", games=8000, seed=5).query("seat == 0")["won"]
    assert 0.93 < course.share_inside(lesson, fresh, 14 * 6) < 0.98


def test_the_slider_shows_exact_chances(lesson):
    bars = lesson["draw_rules"](0).figure.axes[0].patches
    x, o, draw = 737 / 1260, 121 / 420, 8 / 63
    assert [bar.get_width() / 100 for bar in bars] == approx([x, o, draw, draw, o, x])
    assert "As X it never loses. As O it loses 1.5 %" in lesson["draw_rules"](7).alt


def test_the_robot_loses_most_to_itself(lesson):
    assert (lesson["risk"] / 100).tolist() == approx([2 / 135, 11 / 63, 2 / 3])
    cantos = lesson["advice"]["Reading A", "Corners first"].choices
    assert chances(anything, cantos)[0] == Fraction(1, 189)
    assert {lesson["value"](START.play(move)) for move in START.moves} == {0}


def test_the_answers_are_right(lesson):
    first = {n: lesson["game"].advice(lesson["rules"][:n]).choices for n in range(7)}
    assert lesson.answer("THREE") == sum(
        len(played(f"{a} {b}").moves) for a in START.moves for b in played(a).moves
    )
    assert lesson.answer("turn the paper") == len({move.kind for move in START.moves})
    assert lesson.answer("SMALLEST") == min(n for n in first if chances(first[n], anything)[1] == 0)
    assert chances(anything, first[6])[0] > chances(anything, first[5])[0]
    assert (1 - Fraction(1, 189)) ** 100 > 0.5, "corners first often passes 100 games"


def test_the_lab_needs_both_changes(lesson):
    starter = lesson.try_in_lab()
    assert not starter.passed and "as O it can lose. Lost games: 96." in starter.finding()
    corners = starter.starter.replace('"side", "corner"', '"corner", "side"')
    careful = '"block triangle"', '"stop triangles"'
    assert "Lost games: 48." in lesson.try_in_lab(corners).finding()
    assert "Lost games: 80." in lesson.try_in_lab(starter.starter.replace(*careful)).finding()
    assert lesson.try_in_lab(corners.replace(*careful)).passed


def test_the_mended_advice_and_the_teachers_shorter_one_never_lose(lesson):
    for advice in (lesson["advice"]["Reading B", "Corners first"], lesson["shorter"]):
        assert chances(advice.choices, anything)[1] == chances(anything, advice.choices)[0] == 0


def test_a_game_at_the_table_counts_only_if_both_robots_obeyed(lesson):
    def game(moves):
        return lambda match: [match.play(move) for move in moves.split()]

    won, disobeyed = game("b2 b1 a2 c2 a1 a3 c3"), game("a1 b1 a2 b2 a3")

    def drawn(match):
        game("b2 b1 b3")(match)
        match.finish("booklet")

    assert course.counted(lesson, won, disobeyed, drawn, game("b2")) == [[1], "play", [0]]


def test_the_main_chart_carries_the_classs_results(lesson):
    picture = course.chart_after_taps(lesson, NAME, ["X won", "X won", "X won", "X did not win"])
    assert picture.figure.axes[0].lines[-1].get_xdata()[0] == 75
    assert "Your results" in picture.alt
