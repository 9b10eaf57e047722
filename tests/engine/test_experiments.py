"""simulate and tournament."""

import multiprocessing
from concurrent.futures import Future, ProcessPoolExecutor

import pandas as pd
import pytest
from pytest import approx
from scipy.stats import binom, chi2_contingency

import gamescore as gs
from gamescore.play.intervals import interval
from tests.nim import Nim, Pig


def from_a_notebook():
    """A strategy that no other process can import."""
    cell = {"__name__": "__main__"}
    exec("LAST = -1\ndef last(view, rng): return view.moves[rng.choice([0, LAST])]", cell)
    return cell["last"]


def test_there_is_a_row_for_each_game_and_seat():
    rows = gs.simulate(Nim(sticks=3), [lambda view, rng: 1, "strong"], games=2)
    assert list(rows) == ["game", "seat", "strategy", "score", "won", "ending", "length"]
    assert rows.to_numpy().tolist() == [
        [number, *rest]
        for number in (0, 1)
        for rest in ([0, "lambda", 0, 0, "over", 2], [1, "strong", 1, 1, "over", 2])
    ]


def test_a_game_depends_on_the_seed_and_its_number_alone():
    few, many = (gs.simulate(gs.Yuzuk(), ["habit", "random"], games=n, seed=3) for n in (20, 90))
    assert few.equals(many.head(40))
    assert not few.equals(gs.simulate(gs.Yuzuk(), ["habit", "random"], games=20, seed=4))


def test_a_shared_win_is_shared_out():
    rows = gs.simulate(gs.Yuzuk(points=[0]), games=3)
    assert set(rows["won"]) == {0.5}


def test_the_seats_random_choices_are_unrelated():
    rows = gs.simulate(gs.Yuzuk(rounds=1), games=4000).pivot(index="game", columns="seat")["score"]
    assert chi2_contingency(pd.crosstab(rows[0], rows[1])).pvalue > 0.001


def test_a_strategy_is_not_asked_when_there_is_one_move():
    assert gs.simulate(Nim(sticks=1), lambda view, rng: 1 / 0, games=1)["won"].tolist() == [1, 0]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ((gs.Yuzuk,), r"Add brackets.*Yuzuk\(\)"),
        (("yuzuk",), "not a game"),
        ((gs.Yuzuk(), "strnog"), "Did you mean 'strong'"),
        ((gs.Yuzuk(), ["random"] * 3), "needs 2 strategies"),
        ((gs.Yuzuk(), 7), "not a strategy"),
        ((gs.Yuzuk(), lambda view: 1), r"\(view, rng\)"),
        ((gs.Yuzuk(), lambda view, rng: None), "`return`"),
        ((gs.Yuzuk(), lambda view, rng: "lift 1"), "chose 'lift 1'. The ring must be hidden"),
        ((gs.Yuzuk(), lambda view, rng: view.cups), "AttributeError"),
        ((gs.Yuzuk(), None, 0), "games must be a whole number"),
        ((gs.Yuzuk(), None, 5, 0, 2), "not an executor"),
    ],
)
def test_a_wrong_argument_is_explained(arguments, words):
    with pytest.raises(gs.GameError, match=words):
        gs.simulate(*arguments)


def test_each_entrant_takes_every_seat():
    # With perfect play on both sides, the first player wins with 5 sticks.
    table = gs.tournament(Nim(sticks=5), ["strong", "strong"], against="strong", games=9)
    assert list(table) == ["strategy", "games", "win_rate", "draw_rate", "low", "high"]
    assert table.iloc[:, :4].to_numpy().tolist() == [
        ["strong", 10, 0.5, 0],
        ["strong 2", 10, 0.5, 0],
    ]


def test_a_round_robin_pairs_everyone_both_ways():
    takers = {f"take {n}": lambda view, rng, n=n: min(n, view.sticks) for n in (1, 2, 3)}
    table = gs.tournament(Nim(sticks=3), takers, against=None, games=4).set_index("strategy")
    assert table["win_rate"].to_dict() == {"take 1": 0.25, "take 2": 0.25, "take 3": 1}
    with pytest.raises(gs.GameError, match="at least two"):
        gs.tournament(Nim(), ["strong"], against=None)


def test_the_interval_is_agresti_and_coulls():
    assert interval([1] * 40 + [0] * 60) == approx((0.3093, 0.4981), abs=1e-4)


@pytest.mark.parametrize("chance", [0.03, 0.25, 0.5, 0.9])
def test_the_interval_holds_the_truth_about_95_times_in_100(chance):
    ends = {wins: interval([1] * wins + [0] * (100 - wins)) for wins in range(101)}
    held = sum(
        binom.pmf(wins, 100, chance) for wins, (low, high) in ends.items() if low <= chance <= high
    )
    assert 0.93 < held < 0.99


def same_frames(executor):
    players = [from_a_notebook(), "random"]
    for run in (gs.simulate, gs.tournament):
        elsewhere = run(Pig(), players, games=120, seed=5, executor=executor)
        pd.testing.assert_frame_equal(elsewhere, run(Pig(), players, games=120, seed=5))
    with pytest.raises(gs.IllegalMove, match="chose 'fly'"):
        gs.simulate(Nim(), lambda view, rng: "fly", executor=executor)


def test_a_spawned_process_pool_changes_nothing():
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        same_frames(pool)


def test_a_dask_cluster_changes_nothing():
    from distributed import Client

    local = {
        "n_workers": 2,
        "threads_per_worker": 1,
        "host": "127.0.0.1",
        "dashboard_address": None,
    }
    with Client(**local, scheduler_kwargs={"dashboard_address": "127.0.0.1:0"}) as client:
        same_frames(client.get_executor())


def test_an_interrupt_cancels_all_the_work_that_is_waiting():
    class Interrupted(Future):
        def result(self):
            raise KeyboardInterrupt

    class Pool(list):
        def submit(self, *work):
            self.append(Interrupted())
            return self[-1]

    pool = Pool()
    with pytest.raises(KeyboardInterrupt):
        gs.simulate(Nim(), games=10**6, executor=pool)
    assert 0 < len(pool) < 100
    assert all(future.cancelled() for future in pool)
