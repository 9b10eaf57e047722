"""Remembering positions makes games quicker, and never changes an answer."""

from random import Random

import pytest

import gamescore as gs
from gamescore.engine import memory
from tests.nim import Heap, Nim, Pig
from tests.secret_games import Tricks

GAMES = 3 * memory.WORTHWHILE


def lengths(game):
    return set(gs.simulate(game, games=GAMES)["length"])


def game_with(setup=lambda: 6, **methods):
    state = type("Own", (Heap,), methods)
    return type("Game", (Nim,), {"setup": lambda game, _: state(game=game, sticks=setup())})()


@pytest.mark.parametrize("game", [Nim(), Pig(), Tricks(), gs.Rooster(), gs.Yuzuk(rounds=1)])
def test_results_are_the_same_with_no_memory(game, monkeypatch):
    remembering = gs.simulate(game, games=GAMES)
    game._memory.forget()
    monkeypatch.setattr(memory, "WORTHWHILE", 0)
    assert gs.simulate(game, games=GAMES).equals(remembering)


def test_a_small_game_is_worked_out_once():
    made = []
    game = game_with(after=lambda self, take: made.append(take) or Heap.after(self, take))
    played = gs.simulate(game, games=10_000)["length"][::2].sum()
    assert 0 < len(made) < played / 3


def test_a_function_that_is_redefined_takes_effect():
    cell = {"hops": lambda: [1]}
    game = game_with(legal_moves=lambda self: [h for h in cell["hops"]() if h <= self.sticks])
    assert lengths(game) == {6}
    cell["hops"] = lambda: [2]
    assert game.start().moves == (2,)
    assert lengths(game) == {3}


def test_strong_follows_a_rule_that_is_redefined():
    cell = {"last": "wins"}
    game = game_with(score=lambda self, seat: (seat != self.turn) == (cell["last"] == "wins"))
    strong = game.strategies["strong"]
    gs.simulate(game, "strong", games=2)
    assert strong(game.start().view(0), Random(0)) == 2
    cell["last"] = "loses"
    assert strong(game.start().view(0), Random(0)) == 1


def test_a_changed_option_takes_effect():
    game = Nim(sticks=1)
    assert (lengths(game), lengths(game.but(sticks=2)), lengths(game)) == ({1}, {1, 2}, {1})


def test_a_method_that_is_replaced_in_one_of_our_games_takes_effect(monkeypatch):
    game = gs.Rooster()
    assert lengths(game) == {5, 6, 7, 8, 9}
    with monkeypatch.context() as patch:
        patch.setattr(type(game.start()), "legal_moves", lambda self: [])
        assert lengths(game) == {0}
    assert lengths(game) == {5, 6, 7, 8, 9}


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("place", ["setup", "after", "score"])
def test_rare_luck_from_a_pupils_own_generator_is_not_frozen(place, seed):
    rng = Random(seed)

    def lucky():
        return rng.random() < 0.05

    rules = {
        "setup": lambda: 1 - lucky(),
        "after": lambda self, take: self.but(sticks=-1 if lucky() else 0),
        "score": lambda self, seat: int(lucky()),
    }
    usual = {"setup": lambda: 1, "score": lambda self, seat: self.sticks < 0}
    rows = gs.simulate(game_with(**usual | {place: rules[place]}), games=1500)[::2][-1000:]
    rare = (rows["length"] == 0) | (rows["score"] == 1)
    assert 20 < rare.sum() < 90
