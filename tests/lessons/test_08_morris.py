"""The numbers behind the Morris lesson's charts and sentences."""

import re
from math import perm
from random import Random

import pytest
from pytest import approx
from scipy.stats import binomtest

import gamescore as gs
from tests import course
from tests.doing import run_code

NAME = "08_england_morris"


@pytest.fixture(scope="module")
def lesson():
    return course.run(NAME)


def rates(lesson, opponent):
    return lesson["win_rates"](lesson["results"].query(f"opponent == '{opponent}'"), "depth")


def test_it_meets_the_standard():
    course.check_standard(NAME)


def test_depth_three_is_the_first_to_capture_in_most_games(lesson):
    captures = lesson["captures"]
    assert [bool((games > 0).mean() > 0.5) for _, games in captures] == [False] * 3 + [True] * 3
    dots = lesson.pictures[0].figure.axes[0].lines[0].get_xdata()
    assert list(dots[1:3]) == approx([0.3, 0.3], abs=0.05)
    assert max(dots) == dots[3]
    assert list(dots[3:]) == approx([1, 1, 1], abs=0.2)


def test_the_trap_is_a_fork_that_the_blocker_could_fall_into(lesson):
    trap, greedy = lesson["trap"], gs.Morris().strategies["greedy"]
    forked = trap.states[5]
    assert [move for move in forked.moves if forked.blocks_mill(move)] == ["d1", "g4"]
    for number in (1, 3, 5):
        view = trap.states[number].view(1)
        assert trap.moves[number] in {greedy(view, Random(seed)) for seed in range(200)}
    assert gs.Morris().look_ahead(3)(trap.states[4].view(0), Random(0)) in ("g1", "a7")
    assert trap.state.scores == (9, 8)


def test_the_tree_has_its_published_sizes(lesson):
    ways = lesson["ways"]
    assert ways.tolist() == [24, 552, 12_144, 255_024, 5_100_480]
    assert lesson.answer("10 points are free") == perm(10, 2)
    assert ways[4] / ways[2] == 462
    times = ["24 seconds", "9 minutes", "3 hours", "3 days", "59 days"]
    assert [lesson["how_long"](count) for count in ways] == times
    bars = lesson.pictures[1].figure.axes[0].patches
    assert [bar.get_width() * 1e6 for bar in bars] == approx(ways.tolist())


def test_the_bands_are_wilson_intervals(lesson):
    for depth, games in lesson["results"].query("opponent == 'greedy'").groupby("depth")["won"]:
        low, high = binomtest(int(games.sum()), len(games)).proportion_ci(method="wilson")
        row = rates(lesson, "greedy").loc[depth]
        assert [row["low"], row["high"]] == approx([100 * low, 100 * high], abs=0.05)
        assert 80 <= len(games) <= 400


def test_how_far_it_pays_to_look_depends_on_the_opponent(lesson):
    random, blocker = rates(lesson, "random"), rates(lesson, "greedy")
    assert random["high"][0] < 90 < random["low"][1] and round(random["rate"][1]) == 99
    assert blocker["rate"].idxmax() == 3 and blocker["rate"][1] == approx(10, abs=2)
    assert (rates(lesson, "one less")["low"] > 50).all()
    line = lesson["draw_wins"]("The Blocker").figure.axes[0].lines[0]
    assert list(line.get_ydata()) == blocker["rate"].tolist()


def test_corners_are_worst_and_crossings_only_just_lead(lesson):
    corners, sides, crossings = (lesson["by_kind"].loc[count] for count in (2, 3, 4))
    assert corners["high"] < sides["low"]
    assert crossings["low"] < sides["high"] and sides["rate"] < crossings["rate"]
    assert len(gs.Morris().stored_results("points")) == 3 * 600
    ways_out = {move: len(move.neighbours) for move in gs.Morris().start().moves}
    assert [ways_out[point] for point in ("a1", "d1", "d2")] == [2, 3, 4]
    assert lesson.answer("shut in").startswith("d2")


def test_rules_of_thumb_are_worth_two_turns(lesson):
    plain, wise = lesson["plain"], lesson["wise"]
    assert plain["low"][3] < wise["rate"][1] < plain["high"][3] and wise["low"][1] > 90


def test_knowing_beats_looking_two_turns_ahead_and_is_level_with_three(lesson):
    box = lesson.activities("exercise")[1]

    def wins(depth):
        code = box.starter.replace("depth = 2", f"depth = {depth}")
        code = code.replace("Match(game)", "Match(game, number)").replace("(40)", "(100)")
        (chart,) = run_code(box.twin(), code).report["charts"]
        return dict(chart["rows"])["Knower wins"]

    assert wins(2) == approx(90, abs=100 * course.by_luck(0.9, 100))
    assert wins(3) == approx(50, abs=100 * course.by_luck(0.5, 100))


def test_the_experiment_gives_what_the_teacher_is_told(lesson):
    box, told = lesson.activities("exercise")[0], {1: 2, 2: 13, 3: 19}
    assert "about 2, 13 and 19 games of 20" in course.words(NAME)
    for depth, wins in told.items():
        assert rates(lesson, "greedy")["rate"][depth] / 5 == approx(wins, abs=1.5)
        code = box.starter.replace("depth = 1", f"depth = {depth}").replace("random", "greedy")
        code = code.replace("Match(game)", "Match(game, 1000 + number)")
        won = re.search(r"won (\d+) of 20", run_code(box.twin(), code).report["printed"])
        assert int(won[1]) == approx(wins, abs=20 * course.by_luck(wins / 20, 20))
    assert lesson.answer("smallest depth") == 3


def test_classes_of_depth_three_fall_inside_the_range_that_they_are_shown(lesson):
    game, fresh = lesson["game"], []
    players = game.look_ahead(3), game.strategies["greedy"]
    for seed in range(400):
        match, rng = gs.Match(game), Random(seed)
        while not (taken := lesson["captures_while_placing"](match, [0])):
            match.play(players[match.state.player](match.state.view(match.state.player), rng))
        fresh += taken
    assert 0.92 < course.share_inside(lesson, fresh, 14 * 2) < 0.985


def test_a_computer_400_times_as_fast_gains_two_turns(lesson):
    assert 20 ** lesson.answer("400 times") == 400 * 20**4


def test_the_lab_needs_both_rules_of_thumb_in_proportion(lesson):
    def run(block, room):
        code = lesson.activities("lab")[0].starter
        code = code.replace("+= 0 *", f"+= {room} *").replace("+= 0 ", f"+= {block} ")
        return lesson.try_in_lab(code)

    assert not lesson.try_in_lab().passed
    assert run(50, 3).passed
    assert run(50, 30).standings[0].win_rate < 0.5


def test_a_challenge_counts_once_all_are_placed_whether_or_not_it_is_finished(lesson):
    wanted = []

    def challenge(match):
        while match.state.to_place or match.state.capturing:
            plan = match.game.strategies["greedy"]
            match.play(plan(match.state.view(match.state.player), Random(len(wanted))))
        steps = zip(match.states, match.moves, strict=False)
        wanted.append([sum(s.player == 0 and move.startswith("x") for s, move in steps)])

    def whole(match):
        challenge(match)
        match.finish()

    games = whole, challenge, lambda match: match.play("a1"), challenge, challenge
    assert course.counted(lesson, *games) == wanted


def test_the_main_chart_carries_the_classs_results(lesson):
    picture = course.chart_after_taps(lesson, NAME, ["Took 0", "Took 3"])
    assert picture.figure.axes[0].lines[-1].get_xdata()[0] == 1.5
    assert "Your results" in picture.alt
