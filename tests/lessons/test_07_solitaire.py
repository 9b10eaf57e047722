"""The numbers behind the Solitaire lesson's charts and sentences."""

from math import log

import pytest
from pytest import approx

import gamescore as gs
from gamescore.activities.results.simulated import middle
from gamescore.games.solitaire.colours import counts, paintings
from tests import course
from tests.doing import run_code

NAME = "07_finland_solitaire"
SOLVED = 2.69776e-8


@pytest.fixture(scope="module")
def lesson():
    return course.run(NAME)


def test_it_meets_the_standard():
    course.check_standard(NAME)


def test_no_simulated_game_is_solved_and_the_bars_fit_the_exact_chances(lesson):
    bars = lesson.pictures[0].figure.axes[0].patches
    games = {round(bar.get_center()[0]): bar.get_height() for bar in bars}
    assert sum(games.values()) == 3000 and 1 not in games
    assert sum(games[pegs] for pegs in range(6, 10)) > 1500
    for pegs in [*range(3, 13), 26]:
        expected = 3000 * lesson["chance"][pegs]
        assert games[pegs] == approx(expected, abs=4 * expected**0.5)


def test_the_ladder_of_chances(lesson):
    one_in = [1 / lesson["chance"][pegs] for pegs in (4, 3, 2, 1)]
    assert one_in == approx([33, 330, 13_000, 37e6], rel=0.015)


@pytest.mark.parametrize(("games", "best"), [(100, 4), (10**4, 3), (10**7, 2), (10**8, 1)])
def test_more_games_see_deeper_on_the_log_scale(lesson, games, best):
    picture = lesson["draw_depths"](games)
    ax = picture.figure.axes[0]
    surface, every, seen, _star = ax.lines
    assert ax.get_yscale() == "log" and surface.get_ydata()[0] == 1 / games
    assert every.get_ydata()[0] == approx(SOLVED, rel=1e-5)
    assert min(seen.get_xdata()) == best and f"down to {best} peg" in picture.alt


def test_the_proof_comes_before_the_verdict_and_rules_out_c4(lesson):
    words = course.words(NAME)
    assert words.index("That is a **proof**") < words.index("lesson.verdict(")
    assert lesson["colour"]["c4"] != "A"


def test_there_are_ten_million_ways_for_each_person(lesson):
    assert lesson["ways"] == 2 * 40_861_647_040_079_968
    assert lesson["ways"] / 8e9 == approx(1e7, rel=0.05)
    assert sum(lesson["exact"]["games_ending"]) / lesson["ways"] == approx(7000, rel=0.02)


def test_games_are_lost_long_before_they_are_stuck(lesson):
    alive, moving = lesson["alive"], lesson["moving"]
    assert (round(alive[8]), round(moving[20])) == (50, 98)
    assert alive[15] < 1 < alive[14]
    assert round(sum(lesson["exact"]["jumps"] * lesson["chance"])) == 24


def test_b_and_c_always_match_and_a_never_does(lesson):
    assert lesson["pegs_on_colours"](0) == {"A": 10, "B": 11, "C": 11}
    assert lesson["pegs_on_colours"](31) == {"A": 1, "B": 0, "C": 0}
    for jumps in range(32):
        a, b, c = lesson["pegs_on_colours"](jumps).values()
        assert b % 2 == c % 2 != a % 2
    bars = lesson["draw_colours"](1).figure.axes[1].patches
    assert [bar.get_height() for bar in bars] == [11, 10, 10]


def test_the_last_peg_has_five_holes_and_either_peg_can_make_the_last_jump(lesson):
    assert sorted(lesson["last_holes"]) == ["a4", "d1", "d4", "d7", "g4"]
    ends = {move.end for move in lesson["solution"].states[30].moves}
    assert len(ends) == 2 and "d4" in ends and ends < set(lesson["last_holes"])


def test_the_answers_are_right(lesson):
    assert lesson.answer("YEARS") == round(37e6 / (60 * 24 * 365))
    assert lesson.answer("MILLION") == round(log(2) / SOLVED / 1e6)
    no_win = (1 - SOLVED) ** 1e6
    assert round(no_win, 4) == 0.9734
    assert [round(100 * (1 - no_win**n)) for n in (18.5, 26, 37, 52)] == [39, 50, 63, 75]
    circle = gs.Solitaire(board="round")
    assert counts(circle.start().pegs, paintings(circle.layout)[0]) == [12, 12, 12]
    assert lesson.answer("circle").startswith("Nowhere")


def test_the_labs_goal_takes_the_teachers_answer(lesson):
    starter = lesson.try_in_lab()
    assert not starter.passed
    solved = lesson.try_in_lab(starter.starter.replace("after.pegs", "after.moves"))
    assert solved.passed and solved.standings[0].low > 0.1


def test_the_pupils_code_gives_an_even_chance_at_26_million(lesson):
    box = lesson.activities("exercise")[0].twin()
    assert "50 % chance" in run_code(box, box.starter.replace("= 5", "= 26")).report["printed"]


def test_looking_one_jump_ahead_is_not_enough_for_the_second_step(lesson):
    first, second = lesson.activities("lab")
    assert lesson.try_in_lab(first.solution, 1).standings[0].high < second.goal
    assert lesson.try_in_lab(second.solution, 1).standings[0].low > second.goal


def test_a_game_at_the_table_counts_its_pegs(lesson):
    played = []
    found = course.counted(lesson, lambda match: played.append(match.finish("random")))
    assert found == [[32 - len(played[0].moves)]]


def test_95_classes_in_100_that_play_by_luck_are_inside_their_range(lesson):
    """Fourteen pairs play two games each."""
    pegs = gs.simulate(gs.Solitaire(), games=28 * 300, seed=7)["score"]
    means = pegs.to_numpy().reshape(300, 28).mean(axis=1)
    low, high = middle(lesson["box"]._activity.classes.means(28))
    assert ((low <= means) & (means <= high)).mean() == approx(0.95, abs=0.04)


def test_the_bars_carry_the_class():
    (ax,) = course.with_results(NAME, "3 4 8").pictures[0].figure.axes
    assert ax.lines[-1].get_xdata()[0] == 5
