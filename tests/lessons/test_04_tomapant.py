"""The numbers behind the ŢOMAPANT lesson's charts and sentences."""

from itertools import combinations
from math import prod
from random import Random

import pandas as pd
import pytest
from pytest import approx

import gamescore as gs
from gamescore.activities.results.simulated import SharingClasses, middle
from gamescore.games.tomapant.moves import suggestions
from gamescore.games.tomapant.strategies import FADING, SLIPS
from gamescore.games.tomapant.words import CATEGORIES
from tests import course
from tests.doing import run_code

NAME = "04_romania_tomapant"
LETTERS = "ABCDEFGHIJKLMNPRSTUV"


@pytest.fixture(scope="module")
def lesson():
    return course.run(NAME)


def word_chances(category, letter, rare=False):
    """The model's chance of writing each word, by formula. The rest is its chance of a blank."""
    count = len(suggestions("en", category, letter)) - 1
    weights = [place >= count // 2 if rare else FADING**place for place in range(count)]
    return [(1 - SLIPS[category] ** count) * weight / sum(weights) for weight in weights]


def cell_chances(category, letter, players):
    words = word_chances(category, letter)
    alone = sum(chance * (1 - chance) ** (players - 1) for chance in words)
    return {0: 1 - sum(words), 5: sum(words) - alone, 10: alone}


def exact(players, letters=LETTERS):
    """The distribution of a sheet's total, with no game played."""
    chances = dict.fromkeys(range(0, 71, 5), 0.0)
    for letter in letters:
        totals = {0: 1 / len(letters)}
        for category in CATEGORIES:
            cell = cell_chances(category, letter, players)
            totals = {
                total: sum(totals.get(total - points, 0) * cell[points] for points in cell)
                for total in chances
            }
        chances = {total: chances[total] + totals[total] for total in chances}
    return pd.Series(chances)


def mean(chances):
    return sum(chances.index * chances)


def exact_mean(rare, others_rare):
    """The mean total of one of four players, when so many of the other three write rare words."""
    total = 0
    for letter in LETTERS:
        for category in CATEGORIES:
            usual, unusual = (word_chances(category, letter, kind) for kind in (False, True))
            for own, a, b in zip(unusual if rare else usual, usual, unusual, strict=True):
                total += own * (5 + 5 * (1 - a) ** (3 - others_rare) * (1 - b) ** others_rare)
    return total / len(LETTERS)


def test_it_meets_the_standard():
    course.check_standard(NAME)


def test_the_bars_are_the_models_distribution(lesson):
    truth, bars = exact(4), lesson.pictures[0].figure.axes[0].patches
    drawn = {round(bar.get_center()[0]): bar.get_height() / 100 for bar in bars}
    assert [drawn.get(total, 0) for total in truth.index] == approx(truth.tolist(), abs=0.01)
    assert len(lesson["totals"]) == 10_000
    assert truth.idxmax() == 40
    assert truth[40] == approx(1 / 5, abs=0.02)
    quartiles = [(truth.cumsum() >= share).idxmax() for share in (0.25, 0.5, 0.75)]
    assert quartiles == [lesson["low"], lesson["median"], lesson["high"]] == [35, 40, 45]
    assert lesson["totals"].median() < 45 < lesson["totals"].quantile(0.85)


def test_a_perfect_sheet_takes_seven_chances_of_three_in_ten(lesson):
    tens = [[cell_chances(c, letter, 4)[10] for c in CATEGORIES] for letter in LETTERS]
    assert pd.DataFrame(tens).mean(axis=None) == approx(0.3, abs=0.02)
    assert sum(map(prod, tens)) / len(tens) == approx(0.3**7, rel=0.6)
    assert lesson["perfect"] <= 10
    (box,) = [each for each in lesson.activities("exercise") if each.id == "perfect-sheets"]
    said = run_code(box.twin(), box.starter.replace("0.3", "0.5")).report["printed"]
    assert said.splitlines()[-1].startswith("78 ") and "about 78 sheets" in course.words(NAME)


@pytest.mark.parametrize(("players", "told"), [(2, 47.5), (4, 39), (30, 30)])
def test_more_players_slide_the_hill_left_by_clashes_alone(lesson, players, told):
    hill, split = lesson["draw_group"](players).figure.axes
    earned, clashes, empty = (bar.get_height() for bar in split.patches)
    assert [earned, told] == approx([mean(exact(players))] * 2, abs=0.8)
    assert abs(earned - told) <= 0.5
    assert earned + clashes + empty == approx(70)
    assert empty == approx(13, abs=1)
    assert players != 4 or clashes == approx(18, abs=0.6)
    drawn = sum(bar.get_center()[0] * bar.get_height() / 100 for bar in hill.patches)
    assert drawn == approx(earned)
    assert max(bar.get_height() for bar in hill.patches) < 0.9 * hill.get_ylim()[1]


def test_forty_is_low_in_a_pair_and_high_in_a_crowd(lesson):
    reach_forty = {
        "40 in a group of 2": exact(2).loc[40:].sum(),
        "40 in a group of 30": exact(30).loc[40:].sum(),
    }
    assert lesson.answer("harder to get") == min(reach_forty, key=reach_forty.get)
    assert reach_forty["40 in a group of 30"] < 0.2 and reach_forty["40 in a group of 2"] > 0.5


def test_adding_the_rounded_bars_gives_an_accepted_answer(lesson):
    (question,) = [each for each in lesson.activities("question") if "50 or more" in each.title]
    added = f"{lesson['percent'].sort_index().loc[50:].round().sum():.0f}"
    assert question.means(f"{added} %", question.answer)


def test_two_model_players_clash_in_two_fifths_of_the_cells_that_both_fill(lesson):
    clashes = [
        first == second
        for played in lesson["play_rounds"](4, 2500)
        for sheets in combinations(played.sheets, 2)
        for first, second in zip(*sheets, strict=True)
        if first.word and second.word
    ]
    assert sum(clashes) / len(clashes) == approx(0.4, abs=0.03)


def test_letters_differ_but_their_totals_overlap(lesson):
    truth = pd.Series({letter: mean(exact(4, letter)) for letter in LETTERS})
    assert lesson["means"][truth.index].tolist() == approx(truth.tolist(), abs=1.6)
    assert lesson["gap"] == approx(truth.max() - truth.min(), abs=1.5)
    totals = lesson["by_letter"]
    assert totals["U"].quantile(0.8) > totals["S"].quantile(0.2)
    blanks = {each: sum(cell_chances(c, each, 4)[0] for c in CATEGORIES) for each in "SU"}
    assert blanks["U"] > 2 * blanks["S"]


def test_a_word_is_worth_ten_less_five_times_its_chance_of_a_clash(lesson):
    assert lesson["choices"] == [move.word for move in suggestions("en", "animal", "B")[:-1]]
    truth = [5 + 5 * (1 - chance) ** 3 for chance in word_chances("animal", "B")]
    assert lesson["worth"].tolist() == approx(truth, abs=0.15)
    assert lesson["worth"]["buffalo"] > 9.8


def test_it_pays_to_be_the_odd_one_out(lesson):
    rare, obvious = (lesson["crowd"][name].dropna().tolist() for name in ("rare", "obvious"))
    assert rare == approx([exact_mean(True, others) for others in range(4)], abs=2)
    assert obvious == approx([exact_mean(False, others) for others in range(4)], abs=2)
    assert [rare[0], obvious[3], rare[3], obvious[0]] == approx([55, 55, 40, 40], abs=2)


def test_the_answers_are_right(lesson):
    state = gs.Tomapant(players=4, rounds=1).start().play("letter B")
    for animal in ("write bear", "write Bears", "write bee", "blank"):
        for move in ["blank"] * 5 + [animal, "blank"]:
            state = state.play(move)
    assert lesson.answer("altogether") == sum(state.scores)
    shares = [(lesson["totals"] >= 50).mean(), exact(4).loc[50:].sum()]
    assert shares == approx([float(lesson.answer("50 or more"))] * 2, abs=0.01)
    worth = {"The obvious word": 0.8 * 5 + 0.2 * 10, "Hunting for a rare word": 0.5 * 10}
    assert lesson.answer("Time is short") == max(worth, key=worth.get)


def test_totals_can_be_pooled_with_spaces_between_them(lesson):
    (results,) = lesson.activities("results")
    results.handle({"do": "paste", "value": "45 40 55 35 50 40 40 0"})
    assert results.own[:2] == (8, 305)


def test_the_sheets_to_paste_score_as_the_teacher_is_told(lesson):
    (text,) = [cell.source for cell in course.notebook(NAME).cells if "```" in cell.source]
    (keeper,) = lesson.activities("scorekeeper")
    keeper.handle({"do": "paste", "fields": {"pasted": text.split("```")[1]}})
    assert keeper.round_totals == [55, 50, 55]


def test_the_labs_goal_takes_the_opposite_of_the_rivals(lesson):
    starter = lesson.try_in_lab()
    code = starter.starter
    assert not starter.passed and starter.standings[0].low > 1 / 4
    assert not lesson.try_in_lab(code.replace("words[0]", "words[-1]")).passed
    assert lesson.try_in_lab(code.replace('"country"', '"city", "plant", "animal", "name"')).passed


def test_the_pupils_code_gives_the_answer_to_the_question(lesson):
    box = lesson.activities("exercise")[0].twin()
    said = run_code(box, box.starter.replace("= 60", "= 50")).report["printed"]
    (question,) = [each for each in lesson.activities("question") if "50 or more" in each.title]
    assert question.means(said.split(" earn")[0], question.answer)


def test_four_sheets_at_the_groups_table_count_themselves(lesson):
    played = []
    found = course.counted(lesson, lambda match: played.append(match.finish("obvious")))
    assert found == [[sum(sheet) for sheet in played[0].state.history[0].points]]


def test_95_classes_in_100_are_inside_their_range(lesson):
    """Seven fours all play the same two letters."""
    rng, means = Random(7), []
    for _ in range(300):
        total = 0
        for letter in rng.sample(LETTERS, 2) * 7:
            match = gs.Match(gs.Tomapant(players=4, rounds=1), rng.randrange(10**9))
            match.play(f"letter {letter}")
            total += sum(match.finish("obvious").state.scores)
        means.append(total / 56)
    low, high = middle(lesson["box"]._activity.classes.means(56))
    assert sum(low <= each <= high for each in means) / 300 == approx(0.95, abs=0.04)


def test_three_shared_letters_give_the_known_range(lesson):
    classes = SharingClasses({40: 1}, lesson["tables"], 3)
    assert middle(classes.means(84)) == approx((35.3, 41.9), abs=0.6)


def test_the_luck_of_shared_letters_does_not_wear_off_in_a_huge_class():
    classes = SharingClasses({1: 1}, {"easy": [[8, 8], [12, 12]], "hard": [[0, 0]]}, 1)
    assert middle(classes.means(100_000)) == approx((0, 10), abs=0.05)


@pytest.mark.parametrize(
    ("shared", "rounds"), [({"A": [[1]]}, 2), ({"A": []}, 1), ({"A": [[]]}, 1)]
)
def test_shared_letters_need_results_for_every_round(shared, rounds):
    with pytest.raises(gs.GameError, match="shared"):
        SharingClasses({1: 1}, shared, rounds)


def test_the_distribution_carries_the_class():
    (ax,) = course.with_results(NAME, "30 45 45 45").pictures[0].figure.axes
    assert ax.lines[-1].get_xydata().tolist() == [[30, 25], [45, 75]]
