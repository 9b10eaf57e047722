"""The numbers behind the dominoes lesson's charts and sentences."""

from fractions import Fraction
from itertools import pairwise
from math import comb

import pytest
from matplotlib.colors import to_hex
from pytest import approx

import gamescore as gs
from gamescore.activities.results.simulated import middle
from gamescore.drawing import palette
from tests import course

NAME = "02_france_dominoes"
LUCK = 100 * course.by_luck(1 / 2, 1500)  # in the games for one number of players


@pytest.fixture(scope="module")
def lesson():
    return course.run(NAME)


def all_left_out(tiles, dealt):
    """The share of all deals that miss so many particular tiles."""
    return Fraction(comb(28 - tiles, dealt), comb(28, dealt))


def axes(lesson, number):
    return lesson.pictures[number].figure.axes[0]


def test_it_meets_the_standard():
    course.check_standard(NAME)


def test_nobody_has_it_in_half_of_two_player_deals(lesson):
    (results,) = lesson.activities("results")
    assert results.classes.chances == {1: all_left_out(1, 14), 0: 1 - all_left_out(1, 14)}
    assert [each.answer for each in lesson.activities("settlement")] == [
        "1 game in 2",
        "less than half as often",
    ]
    assert all_left_out(1, 24) == Fraction(1, 7) < all_left_out(1, 14) / 2


def test_each_pair_is_a_column_of_its_own_ten_deals(lesson):
    columns = [list(map(to_hex, dots.get_facecolors())) for dots in axes(lesson, 0).collections]
    filled = [column.count(palette.ORANGE) for column in columns]
    assert filled == [lesson["deals"][start : start + 10].sum() for start in range(0, 120, 10)]
    title = lesson.pictures[0].figure.get_suptitle()
    assert f"from {min(filled)} to {max(filled)} times" in " ".join(title.split())


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_slider_draws_the_places_of_a_real_deal(lesson, players):
    dealt = sum(map(len, gs.Dominoes(players=players).start(0).hands))
    places = lesson["draw_places"](players).figure.axes[0].patches
    assert (len(places), sum(bool(place.get_hatch()) for place in places)) == (28, 28 - dealt)


def test_dealing_agrees_with_counting(lesson):
    exact = [100 * float(all_left_out(1, dealt)) for dealt in (14, 18, 24)]
    assert [bar.get_height() for bar in axes(lesson, 2).patches] == approx(exact)
    assert [round(share) for share in exact] == [50, 36, 14]
    assert [text.get_text() for text in axes(lesson, 2).texts[-3:]] == [
        f"{share * 28 / 100:.0f} in 28" for share in exact
    ]
    luck = [100 * course.by_luck(share / 100, 3000) for share in exact]
    assert ((lesson["dealt"] - exact).abs() < luck).all()
    assert (2 * lesson["luck"]).tolist() == approx(luck, rel=0.1)


def test_each_extra_double_more_than_halves_the_games_that_cannot_start(lesson):
    steps = [bar.get_height() for bar in axes(lesson, 3).patches]
    assert steps == approx([100 * float(all_left_out(tiles, 14)) for tiles in range(1, 8)])
    assert all(after < before / 2 for before, after in pairwise(steps))
    assert (round(steps[1]), round(steps[-1], 2)) == (24, 0.29)


def test_two_games_in_three_are_blocked(lesson):
    blocked = [bar.get_width() for bar in axes(lesson, 4).patches[:3]]
    assert blocked == approx([65.5, 42.9, 27.2], abs=LUCK)


def test_the_opener_wins_ten_more_games_in_a_hundred(lesson):
    fair, won = (line.get_xdata() for line in axes(lesson, 5).lines[:2])
    assert list(won) == approx([59.0, 43.7, 35.7], abs=LUCK)
    assert list(won - fair) == approx([10] * 3, abs=LUCK)


def test_the_answers_are_right(lesson):
    assert lesson.answer("SOMEBODY") == 1 - all_left_out(1, 18)
    assert all_left_out(1, 2 * int(lesson.answer("How many tiles"))) == Fraction(1, 7)
    assert lesson["both_out"] == approx(float(all_left_out(2, 14)))
    assert lesson.answer("BOTH") == all_left_out(2, 24)


def test_the_labs_starter_is_worse_than_random_and_the_teachers_answer_wins(lesson):
    starter = lesson.try_in_lab()
    assert not starter.passed and starter.standings[0].high < 0.5
    assert lesson.try_in_lab(starter.starter.replace("12 - tile.pips", "tile.pips")).passed


def test_the_table_in_the_teachers_note_is_read_as_deals_and_totals(lesson):
    (results,) = lesson.activities("results")
    results.handle({"do": "paste", "value": "deals,total\n10,4\n10,7"})
    assert (results.own.size, results.own.total) == (20, 11)


def test_a_small_bonus_does_not_put_every_double_first(lesson):
    solution = lesson.activities("lab")[1].solution
    tried = lesson.try_in_lab(solution.replace("+ 20", "+ 2"), 1)
    assert not tried.passed and "when the double" in tried.finding()


def test_a_game_at_the_table_counts_as_nobody_unless_the_double_six_opened_it(lesson):
    played = []
    found = course.counted(lesson, *[lambda match: played.append(match.finish("random"))] * 12)
    assert found == [[float(str(match.moves[0]) != "6-6")] for match in played]


def test_95_classes_in_100_are_inside_their_range(lesson):
    """Fourteen pairs make ten deals each."""
    deals = [str(gs.Dominoes().start(seed).moves[0]) != "6-6" for seed in range(140 * 300)]
    shares = [sum(deals[start : start + 140]) / 140 for start in range(0, len(deals), 140)]
    low, high = middle(lesson["box"]._activity.classes.means(140))
    assert sum(low <= share <= high for share in shares) / 300 == approx(0.95, abs=0.04)


def test_the_two_player_bar_carries_the_class():
    ((players, percent),) = axes(course.with_results(NAME, "1 0 0 0"), 2).lines[-1].get_xydata()
    assert (round(players), percent) == (2, 25)


def test_the_labs_check_needs_only_the_cells_that_a_page_runs():
    names = {"gs": gs}
    for cell in course.notebook(NAME).cells:
        if "define" in cell.metadata.get("tags", ()):
            exec(cell.source, names)
    passed, _ = names["plays_doubles_first"](gs.Dominoes().strategies["heaviest"])
    assert not passed
