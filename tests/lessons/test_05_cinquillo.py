"""The numbers behind the Cinquillo lesson's charts and sentences."""

import runpy
from math import comb

import numpy as np
import pytest
from pytest import approx
from scipy.stats import binom, sem

import gamescore as gs
from gamescore.places import folder
from tests import course
from tests.doing import run_code

NAME = "05_spain_cinquillo"


@pytest.fixture(scope="module")
def lesson():
    return course.run(NAME)


def test_it_meets_the_standard():
    course.check_standard(NAME)


def test_the_stored_twins_are_what_the_strategies_play_today():
    batch = runpy.run_path(str(folder("data") / "cinquillo" / "make.py"))["batch"]
    stored = gs.Cinquillo(players=4).stored_results("twins")
    assert list(batch(7)) == [row for row in stored if row["seed"] == 7]


def test_results_are_stored_for_four_players_only():
    with pytest.raises(gs.GameError, match="players=4"):
        gs.Cinquillo().stored_results("twins")


def test_twin_games_part_only_where_there_is_a_five_to_keep(lesson):
    for seed in range(40):
        first, second = (
            gs.Match(lesson["game"], seed).finish([plan, "random", "random", "random"])
            for plan in ("keep fives", lesson["any_card"])
        )
        pairs = zip(first.states, first.moves, second.moves, strict=False)
        parting = next((state for state, one, other in pairs if one != other), None)
        if parting:
            assert parting.player == 0
            assert lesson["kind_of_turn"](parting.moves) == "A five or another card?"


def test_the_first_seat_beats_a_fair_share_with_the_tip_and_by_more_without(lesson):
    assert 25 + 2 * lesson["luck"] < lesson["keeper"] < lesson["by_seat"]["without"][0]
    assert lesson["luck"] == approx(200 * binom.std(25_000, 0.28) / 25_000, abs=0.01)


def test_each_pair_of_twins_has_a_mark_and_most_end_alike(lesson):
    marks = [len(each.get_offsets()) for each in lesson.pictures[1].figure.axes[0].collections]
    assert sum(marks[2:]) < 200 / 4
    both, _, helped, hurt = marks
    assert sum(marks) == 200
    assert (both + helped, both + hurt) == (lesson["with_tip"].sum(), lesson["without_tip"].sum())


def test_the_tip_hurts_early_seats_and_helps_late_ones(lesson):
    seats = lesson["by_seat"]
    deals = lesson["stored"].groupby(["plan", "seat"])[["both", "helped", "hurt", "neither"]].sum()
    assert set(deals.sum(axis=1)) == {25_000}
    assert list(seats["without"]) == approx([29.8, 27.9, 24.2, 18.0], abs=1)
    assert list(np.sign(seats["gain"])) == [-1, -1, 1, 1]
    assert all(seats["gain"].abs() > seats["give or take"])
    first, last = seats.loc[[0, 3], ["without", "with"]].to_numpy()
    assert "wins {1:.0f} % with the tip, but {0:.0f} % without".format(*first) in course.words(NAME)
    assert f"wins only {last[1]:.0f} % with it" in course.words(NAME)
    assert (seats["without"] - 25).abs().idxmin() == lesson["KEEPER"]
    assert f"wins {lesson['no_tip']:.0f} % with no tip" in course.words(NAME)


def test_over_all_seats_the_tip_gains_under_one_game_in_a_hundred(lesson):
    overall, counts = lesson["overall"], lesson["tip"][["helped", "hurt"]].sum()
    changes = np.repeat([100, -100, 0], [*counts, 100_000 - counts.sum()])
    assert (overall["gain"], overall["give or take"]) == approx(
        (changes.mean(), 2 * sem(changes)), rel=1e-3
    )
    assert overall["give or take"] < overall["gain"] < 1 - overall["give or take"]
    assert overall["gain"] == approx(1 / 2, abs=overall["give or take"])
    assert overall["with"] == approx(25.9, abs=1)


def test_most_classes_see_the_effect_only_after_many_thousands_of_deals(lesson):
    sizes = [25 * 4**step for step in range(7)]
    found = [lesson["twenty_classes"](size) for size in sizes]
    clear = [sum(each["gain"] > each["give or take"]) for each in found]
    assert [count > 10 for count in clear] == [size >= 25_600 for size in sizes]
    assert approx(365 / 2, abs=7) == 25_600 * 2 * 5 / 60 / 24

    margins = dict(zip(sizes, (each["give or take"].mean() for each in found), strict=True))
    assert margins[400] == approx(3.2, abs=0.15)
    assert margins[lesson.answer("How many deals")] == approx(0.8, abs=0.05)


def test_classes_with_no_tip_fall_inside_the_range_that_they_are_shown(lesson):
    fresh = gs.simulate(lesson["game"], games=2000, seed=500)
    assert 0.94 < course.share_inside(lesson, fresh.query("seat == 2")["won"], 7 * 2) < 0.995
    assert binom.interval(0.95, 14, lesson["no_tip"] / 100) == (1, 7)
    assert fresh["length"].mean() == approx(40, abs=2), "the plan's minutes rest on this"


def test_one_turn_in_ten_offers_a_five_or_another_card(lesson):
    kinds = lesson["kinds"]
    assert kinds["A five or another card?"] == approx(10, abs=100 * course.by_luck(0.1, 10_000))
    assert kinds["Must pass"] + kinds["Only one card fits"] == approx(40, abs=1.5)


def test_the_chance_of_no_five_agrees_with_counting_hands(lesson):
    (box,) = lesson.activities("exercise")
    printed = run_code(box.twin(), box.starter).report["printed"]
    assert f" {100 * comb(36, 8) / comb(40, 8):.1f} %" in printed
    assert float(lesson.answer("no five")) == approx(comb(36, 10) / comb(40, 10), abs=1e-4)


def test_own_suits_gains_over_ten_times_as_much_as_the_tip(lesson):
    gain = lesson["plans"]["gain"]
    assert gain["own suits"] > 10 * gain["keep fives"]
    assert list(gain[["own suits", "keep fives", "fives first"]]) == approx(
        [10, 0.5, -0.5], abs=0.2
    )


def test_the_lab_is_won_by_counting_the_cards_that_wait(lesson):
    lab = lesson.try_in_lab()
    assert lab.report["standings"][0][2] < lab.goal
    lab = lesson.try_in_lab(lab.starter.replace("mine.rank == card.rank", "card.leads_to(mine)"))
    assert lab.report["standings"][0][2] > lab.goal


def test_a_game_at_the_table_counts_only_if_the_keeper_kept_the_fives(lesson):
    keeper, wanted = lesson["group"]._activity.usual.names.index("Keeper"), []

    def play(match):
        match.finish()
        broke = any(
            str(card).startswith("5") and not all(other.startswith("5") for other in state.moves)
            for state, card in zip(match.states, match.moves, strict=False)
            if state.player == keeper
        )
        wanted.append("play" if broke else [match.state.scores[keeper] == 0])

    assert course.counted(lesson, *[play] * 60) == wanted
    assert 0 < wanted.count("play") < 60


def test_the_main_chart_carries_the_classs_results(lesson):
    picture = course.chart_after_taps(lesson, NAME, ["Keeper won", "Keeper lost"])
    assert picture.figure.axes[0].lines[-1].get_xdata()[0] == 50
    assert "Your results" in picture.alt
