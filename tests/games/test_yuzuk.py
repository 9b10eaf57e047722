from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import gamescore as gs
from gamescore.activities.table.table import Table


def after(*moves, **options):
    state = gs.Yuzuk(**options).start()
    for move in moves:
        state = state.play(move)
    return state


@pytest.mark.parametrize(("ring", "points"), [(1, 12), (2, 9), (3, 6), (4, 3), (5, 0)])
def test_each_guess_earns_its_points_and_then_the_roles_swap(ring, points):
    state = after(f"hide {ring}", *(f"lift {cup}" for cup in range(1, min(ring, 4) + 1)))
    assert (state.scores, state.player, state.moves[0]) == ((0, points), 1, "hide 1")
    assert state.view(1).history[-1].ring == ring


def test_equal_totals_share_the_win():
    state = after("hide 1", "lift 1", "hide 2", "lift 2", rounds=1)
    assert (state.winners, state.ending) == ((0, 1), "points")


@pytest.mark.parametrize("cups", range(2, 11))
def test_a_simulated_turn_is_worth_its_exact_value(cups):
    points = gs.simulate(gs.Yuzuk(cups=cups, rounds=1), games=2000, seed=cups)["score"]
    exact = {2: 10.5, 3: 9}.get(cups, 30 / cups)
    assert points.mean() == pytest.approx(exact, abs=3.5 * points.sem())


def test_strong_beats_a_habit_and_gives_nothing_to_learn():
    assert gs.tournament(gs.Yuzuk(), ["strong"], against="habit", games=600)["low"][0] > 0.6
    points = gs.simulate(gs.Yuzuk(rounds=20), "strong", games=60)["score"] / 20
    assert points.mean() == pytest.approx(6, abs=3 * points.sem())


def test_strong_keeps_the_likeliest_cup_for_the_best_paid_guess():
    state = after("hide 2", "lift 2", "hide 1", "lift 1", "hide 2", points=[1, 20])
    strong = state.game.strategies["strong"]
    first = strong(state.view(1), Random(0))
    assert first != "lift 2" == strong(state.play(first).view(1), Random(0))


@pytest.mark.parametrize(
    ("moves", "words"),
    [
        (["lift 1"], "must be hidden before"),
        (["hide 6"], "no cup 6"),
        (["hide 1", "hide 2"], "already hidden"),
        (["hide 1", "lift 2", "lift 2"], "lifted already"),
    ],
)
def test_a_refusal_names_the_rule(moves, words):
    with pytest.raises(gs.IllegalMove, match=words):
        after(*moves)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"cups": 1}, "from 2 to 30"),
        ({"cups": "5"}, "whole number"),
        ({"rounds": 101}, "from 1 to 100"),
        ({"points": 12}, "must be a list"),
        ({"points": []}, "must be a list"),
        ({"points": [3, -1]}, "from 0"),
        ({"cup": 5}, "Did you mean 'cups'"),
    ],
)
def test_a_wrong_option_is_explained(options, words):
    with pytest.raises(gs.GameError, match=words):
        gs.Yuzuk(**options)


@given(st.permutations(range(1, 6)), st.integers(0, 3))
def test_the_guesser_sees_the_same_wherever_the_ring_is(cups, lifts):
    pages = []
    for ring in cups[:2]:
        table, shown = Table(gs.Yuzuk(), seed=1, people=["Red", "Blue"]), []
        events = [("ready", ""), ("move", f"hide {ring}"), ("ready", "")]
        events += [("move", f"lift {cup}") for cup in cups[2:][:lifts]]
        for action, value in [*events, ("hint", ""), ("describe", ""), ("undo", "")]:
            table.handle({"do": action, "value": value})
            shown.append((table.frame(), table.match.state.view(1), repr(table.match)))
        pages.append(shown)
    assert pages[0] == pages[1]
