"""A pupil's game gets everything from `gs.Game` and `gs.State`, and plain words for its slips."""

import os
import subprocess
import sys
from random import Random

import pytest

import gamescore as gs
from gamescore.drawing.board import Scene, board_of
from gamescore.places import PACKAGE
from tests.nim import Heap, Nim, Pig


@pytest.mark.parametrize("sticks", [n for n in range(1, 30) if n % 4])
def test_the_general_opponent_leaves_a_multiple_of_four_in_nim(sticks):
    game = Nim(sticks=sticks)
    assert game.strategies["strong"](game.start().view(0), Random(0)) == sticks % 4


def test_the_general_opponent_banks_a_winning_pile_in_a_game_of_luck():
    state = Pig().start(0).but(risked=20, banked=(0, 19))
    assert Pig().strategies["strong"](state.view(0), Random(0)) == "bank"


def test_a_view_has_the_states_facts_but_not_its_luck():
    view = Pig().start(7).view(0)
    assert (view.banked, view.risked) == ((0, 0), 0)
    assert view == Pig().start(8).view(0)
    assert not hasattr(view, "chance")
    assert len({view.imagine(Random(seed)).play("roll").risked for seed in range(60)}) == 6


def test_a_changed_game_is_not_saved_as_the_original():
    class Short(gs.Yuzuk):
        rounds = 1

    saved = gs.Match(Short(), 1).finish().to_json()
    with pytest.raises(gs.GameError, match="no game called 'short'"):
        gs.Match.from_json(saved)
    assert gs.Match.from_json(saved, game=Short).state.over


def game_with(**methods):
    state = type("Odd", (Heap,), methods)
    return type("Broken", (Nim,), {"setup": lambda self, chance: state(game=self, sticks=5)})()


@pytest.mark.parametrize(
    ("methods", "words"),
    [
        ({"after": lambda self, take: None}, "must return the new state"),
        ({"after": lambda self, take: self}, "has not ended"),
        ({"after": lambda self, take: self.but(turn=2)}, "turn must be a seat from 0 to 1"),
        ({"after": lambda self, take: self.but(stiks=0)}, "Did you mean 'sticks'"),
        ({"after": lambda self, take: setattr(self, "sticks", 0)}, r"\.but\(sticks="),
    ],
)
def test_a_slip_in_the_rules_is_named(methods, words):
    with pytest.raises(gs.GameError, match=words):
        gs.simulate(game_with(**methods), games=1)


@pytest.mark.parametrize(
    ("methods", "words"),
    [
        ({"legal_moves": lambda self: None}, "must return a list.*`return` missing"),
        ({"legal_moves": lambda self: [1] if self.sticks else None}, "must return a list"),
        ({"legal_moves": lambda self: "take"}, "must return a list"),
        ({"legal_moves": lambda self: [self.stiks]}, "Did you mean 'sticks'"),
        ({"legal_moves": lambda self: [self.players]}, "write self.game.players"),
        ({"moves": lambda self: [1]}, "Write a method legal_moves"),
        ({"after": lambda self: self}, r"def after\(self, move\):"),
        ({"after": lambda self, take: None}, "^after.. must return the new state"),
        ({"score": lambda self: 0}, r"def score\(self, seat\):"),
        ({"score": lambda self, seat: None}, "must return a number, not None"),
        ({"score": lambda self, seat: "win"}, "must return a number, not 'win'"),
    ],
)
def test_a_slip_is_named_before_a_match_or_a_search_begins(methods, words):
    with pytest.raises(gs.GameError, match=words):
        gs.Match(game_with(**methods))
    with pytest.raises(gs.GameError, match=words):
        gs.simulate(game_with(**methods), "strong", games=1)


def test_an_option_of_the_wrong_kind_is_named():
    class Hops(Nim):
        hops: tuple = (1, 2)

    with pytest.raises(gs.GameError, match=r"hops=\(2,\)"):
        gs.simulate(Hops(hops=2))
    with pytest.raises(gs.GameError, match="no quotation marks"):
        gs.simulate(Nim(sticks="21"))


def test_a_list_in_a_state_is_refused():
    with pytest.raises(gs.GameError, match="Use a tuple"):
        Nim(sticks=[1, 2]).start()


def test_a_field_cannot_hide_what_a_state_inherits():
    with pytest.raises(gs.GameError, match="'moves'"):
        type("Counter", (gs.State,), {"__annotations__": {"moves": int}, "moves": 0})


def test_a_state_with_its_own_str_is_pictured_on_the_table_as_text():
    def drawn(game):
        return board_of(game).draw(Scene(game.start().view(0), ("A", "B")))

    assert "&lt;i&gt;" * 5 in drawn(game_with(__str__=lambda self: "<i>" * self.sticks))
    assert "gs-sketch" not in drawn(Nim())


@pytest.mark.parametrize("use", [gs.simulate, lambda game: gs.Match(game).finish("strong")])
@pytest.mark.parametrize(
    ("method", "gives"),
    [
        *(("who_won", won) for won in (0, True, None, [-1], [2], [0, 0], ["Ana"], "0", [[0]])),
        *(("score", score) for score in (None, "1", float("nan"))),
        ("legal_moves", None),
        ("why_over", None),
    ],
)
def test_a_wrong_result_on_a_rare_branch_names_the_method(method, gives, use):
    def rule(self, *seat):
        """Wrong only where every move has taken one stick."""
        return gives if self.sticks == 0 and self.made == 5 else getattr(Heap, method)(self, *seat)

    def after(self, take):
        return Heap.after(self, take).but(made=self.made + 1)

    game = game_with(**{method: rule}, after=after, made=0, __annotations__={"made": int})
    with pytest.raises(gs.GameError, match=rf"{method}\(\) must return"):
        use(game)


def test_a_search_names_a_missing_return_on_a_rare_branch():
    game = game_with(after=lambda s, n: None if (s.sticks, n) == (4, 1) else Heap.after(s, n))
    with pytest.raises(gs.GameError, match=r"after\(\) must return.*`return` missing"):
        gs.simulate(game, "strong", games=1)


def test_a_game_may_have_no_score_until_its_end():
    game = game_with(score=lambda self, seat: Heap.score(self, seat) if self.over else None)
    assert game.start().view(0).scores is None
    assert gs.simulate(game, ["strong", "random"], games=1)["won"].tolist() == [1, 0]


def test_a_changed_rule_in_a_subclass_of_ours_is_played():
    gs.simulate(gs.Rooster(), games=500)
    first = gs.Rooster().start()

    class Greedy(type(first)):
        def after(self, move):
            return super().after(move).but(turn=0)

    class Alone(gs.Rooster):
        def setup(self, chance):
            return Greedy(**first.__getstate__() | {"game": self})

    assert Alone().start().play("a1").play("b1").play("c1").winners == (0,)
    assert gs.simulate(Alone(), games=500)["won"][::2].mean() == 1


@pytest.mark.parametrize("parent", gs.GAMES.values())
def test_a_subclass_of_ours_is_checked_like_any_new_game(parent):
    assert gs.Match(type("Same", (parent,), {})(), 1).finish().state.over
    with pytest.raises(gs.GameError, match=r"setup\(\) must return.*`return` missing"):
        gs.Match(type("Forgetful", (parent,), {"setup": lambda self, chance: None})())


ROW = """
{0}
class Row(gs.State):
    {1}
    def legal_moves(self):
        return [i for i in range(3) if not {2}[i]]
    def after(self, move):
        {2}[move] = 1
        return self.but(turn=1 - self.turn)
    def score(self, seat):
        return 0
class Fill(gs.Game):
    {3}
    def setup(self, chance):
        return Row(game=self)
"""


@pytest.mark.parametrize(
    "places",
    [
        ("", "board = [0, 0, 0]", "self.board", ""),
        ("", "board = {0: 0, 1: 0, 2: 0}", "self.board", ""),
        ("board = [0, 0, 0]", "", "board", ""),
        ("", "", "self.game.board", "board = [0, 0, 0]"),
    ],
)
def test_a_board_that_all_games_share_is_refused_each_time(places):
    cell = {"gs": gs, "__name__": "cell"}
    exec(ROW.format(*places), cell)
    for _ in range(2):
        with pytest.raises(gs.GameError, match=r"In Row, write board: tuple = \("):
            gs.simulate(cell["Fill"]())


def test_a_field_with_no_annotation_is_told_how_to_get_one():
    with pytest.raises(gs.GameError, match=r"board: tuple = "):
        gs.Match(game_with(board=[0], after=lambda self, take: self.but(board=(1,))))


FROG = """
class Frog({0}):
    {1}
    def setup(self, chance):
        return Pond(game=self, sticks=self.pads)
class Pond(Heap):
    def legal_moves(self):
        return [hop for hop in self.game.hops if hop <= self.sticks]
"""


@pytest.mark.parametrize("parent", ["gs.Game", "Hopper"])
@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("pads: int = 9; hops: tuple = (2)", r"hops=\(2,\)"),
        ("pads: int = 9; hops: tuple[int, ...] = (2)", r"hops=\(2,\)"),
        ("pads: int = 9; hops = (2)", r"hops=\(2,\)"),
        ("pads: int = '20'; hops: tuple = (2,)", "pads is a number, with no quotation marks"),
        ("pads = '20'; hops = (2,)", "pads is a number, with no quotation marks"),
        ("pads = 9; hops = '1, 4'", "hops is a tuple .* no quotation marks"),
        ("pads = 9; hops: 'tuple' = '1, 4'", "hops is a tuple .* no quotation marks"),
    ],
)
def test_a_default_of_the_wrong_kind_is_named(parent, options, words):
    class Hopper(gs.Game):
        pads: int = 21
        hops: tuple = (1, 2)

    cell = {"gs": gs, "Heap": Heap, "Hopper": Hopper, "__name__": "cell"}
    exec(FROG.format(parent, options), cell)
    with pytest.raises(gs.GameError, match=words):
        gs.simulate(cell["Frog"]())


def test_moves_in_a_set_give_the_same_games_in_every_process():
    script = (
        "from tests.secret_games import Bids, gs; print(gs.Match(Bids(), 1).finish().moves,"
        "gs.Match(Bids(), 1).finish(['strong', 'random', 'random']).moves)"
    )
    printed = {
        subprocess.check_output(
            [sys.executable, "-c", script],
            cwd=PACKAGE.parent,
            env=os.environ | {"PYTHONHASHSEED": str(seed), "PYTHONIOENCODING": "utf-8"},
            stderr=subprocess.STDOUT,
            timeout=120,
        )
        for seed in range(3)
    }
    assert len(printed) == 1


@pytest.mark.parametrize(
    "methods",
    [
        {"after": lambda self, take: self.but(sticks=self.sticks + take, turn=1 - self.turn)},
        {"after": lambda self, take: self.but(turn=1 - self.turn)},
        {"legal_moves": lambda self: [0, 1] if self.sticks else []},
    ],
    ids=["no end", "a circle", "the loser passes"],
)
def test_a_game_that_strong_cannot_end_is_stopped_within_a_hundred_moves(methods):
    match = gs.Match(game_with(**methods), 0)
    with pytest.raises(gs.GameError, match="has not ended"):
        match.finish("strong")
    assert len(match.moves) < 100


def test_a_simulation_is_stopped_too_but_a_long_game_is_not():
    with pytest.raises(gs.GameError, match="has not ended after 20,000"):
        gs.simulate(game_with(after=lambda self, take: self), "strong")
    assert gs.simulate(Nim(sticks=150), "strong", games=1)["won"].tolist() == [1, 0]


@pytest.mark.parametrize(
    ("cell", "line"),
    [
        ("gs.Yuzuk(cups=1)", "Line 2:\n    gs.Yuzuk(cups=1)"),
        (
            "def mine(view, rng):\n    return view.moves[99]\ngs.simulate(gs.Rooster(), mine)",
            "Line 3, in mine():\n    return view.moves[99]",
        ),
    ],
)
def test_a_notebook_shows_the_pupils_own_line_and_the_advice(cell, line, tmp_path):
    script = "import sys, IPython; IPython.InteractiveShell().run_cell(sys.argv[1])"
    shown = subprocess.check_output(
        [sys.executable, "-c", script, f"import gamescore as gs\n{cell}"],
        cwd=PACKAGE.parent,
        env=os.environ | {"IPYTHONDIR": str(tmp_path)},
        text=True,
        timeout=120,
    )
    assert line in shown and "GameError" in shown.strip().splitlines()[-1]
    assert len(shown.strip().splitlines()) <= 5
