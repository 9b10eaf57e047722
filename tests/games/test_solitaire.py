"""Solitaire's rules, search and table."""

from collections import Counter
from functools import cache
from random import Random
from statistics import mean

import pytest

import gamescore as gs
from gamescore.drawing.board import Scene, board_of
from gamescore.games.solitaire import board
from gamescore.games.solitaire.colours import counts, last_holes, paintings
from gamescore.games.solitaire.rules import Position
from gamescore.games.solitaire.search import search
from gamescore.games.solitaire.strategies import EFFORT
from gamescore.registry import table_for
from tests import browser

CROSS, ROUND, TRIANGLE = (gs.Solitaire(board=name) for name in ("cross", "round", "triangle"))


def position(pegs, game=CROSS):
    return game.start().but(pegs=frozenset(pegs.split()))


def hint(state):
    return board_of(state.game).hint(state.view(0), Random(0))


@cache
def endings(state):
    """The games from here by the number of pegs that they leave, from the rules alone."""
    if state.over:
        return Counter(state.scores)
    return sum((endings(state.play(move)) for move in state.moves), Counter())


@pytest.mark.parametrize(
    ("game", "holes", "jumps", "empty"),
    [(CROSS, 33, 76, "d4"), (ROUND, 37, 92, "d4"), (TRIANGLE, 15, 36, "a5")],
)
def test_every_hole_has_a_peg_but_one(game, holes, jumps, empty):
    assert (len(game.layout.holes), len(game.layout.jumps)) == (holes, jumps)
    assert game.layout.holes.keys() - game.start().pegs == {empty}
    assert (game.players, game.start().scores) == (1, (holes - 1,))


def test_a_jump_takes_off_the_peg_that_it_goes_over():
    start = CROSS.start()
    assert start.moves == ("b4-d4", "d2-d4", "d6-d4", "f4-d4")
    assert start.play(" D2 - d4").pegs == start.pegs - {"d2", "d3"} | {"d4"}


def test_the_triangle_has_six_directions():
    assert {move.end for move in TRIANGLE.layout.jumps if move.start == "c1"} == {
        *("a1", "e1", "a3", "c3")
    }
    assert TRIANGLE.start().moves == ("a3-a5", "c3-a5")


@pytest.mark.parametrize(
    ("pegs", "move", "reason"),
    [
        ("d3 d4", "d2-d4", "no peg on d2"),
        ("d1 d3 d4", "d4-d6", "no peg on d5 to jump over"),
        ("d2 d3 d4", "d2-d4", "d4 is full"),
        ("c3 d4 d3", "c3-e5", "straight line"),
        ("d3 d4", "d3-d6", "exactly two holes"),
        ("d3 d4", "d3-d3", "exactly two holes"),
        ("f4 g4", "f4-a5", "straight line"),
        ("f4 g4", "f4-h4", "no hole h4"),
        ("c2 d2", "d2-b2", "no hole b2"),
        ("d3 d4 a3", "a3", "peg on a3 has no neighbour"),
        ("f3 e3 c3", "f3-d3-b3", "move of its own. Play one at a time: f3-d3, d3-b3"),
        ("d3 d4", "d3", "Choose from: d3-d5, d4-d2"),
    ],
)
def test_a_refused_jump_names_its_rule(pegs, move, reason):
    with pytest.raises(gs.IllegalMove, match=reason):
        position(pegs).play(move)


def test_a_start_with_no_jump_is_over_at_once():
    state = position("a3 g3 a4 a5")
    assert (state.over, state.ending, state.winners, state.scores) == (True, "stuck", (), (4,))


def test_one_peg_anywhere_is_solved():
    state = position("a3 a4").play("a3-a5")
    assert (state.ending, state.winners, state.scores) == ("solved", (0,), (1,))


@pytest.mark.parametrize(
    "options",
    [{"board": "star"}, {"empty": "a1"}, {"empty": 4}, {"empty": ["d4"]}, {"empty": ""}],
)
def test_bad_options_are_refused_with_the_choices(options):
    with pytest.raises(gs.GameError, match=r"'cross'|c1, d1"):
        gs.Solitaire(**options)


def test_another_hole_can_start_empty():
    game = gs.Solitaire(empty=" C1")
    assert game == gs.Solitaire(empty="c1")
    assert game.start().moves == ("c3-c1", "e1-c1")


def test_the_triangle_has_568630_games_and_29760_are_solved():
    games = endings(TRIANGLE.start())
    assert (games.total(), games[1]) == (568_630, 29_760)


def test_random_play_leaves_about_7_64_pegs():
    left = gs.simulate(CROSS, games=2000, seed=1)["score"].tolist()
    assert mean(left) == pytest.approx(7.6418, abs=0.17)  # three standard errors


@pytest.mark.parametrize("game", [CROSS, ROUND, TRIANGLE], ids=lambda game: game.board)
def test_every_jump_touches_all_three_colours(game):
    assert len(paintings(game.layout)) == (1 if game is TRIANGLE else 2)
    for painting in paintings(game.layout):
        for jump in game.layout.jumps:
            assert counts([jump.start, jump.over, jump.end], painting) == [1, 1, 1]


def test_the_colours_leave_five_holes_on_the_cross_and_none_on_the_round_board():
    for state in gs.Match(CROSS, 1).finish().states:
        assert sorted(last_holes(state)) == ["a4", "d1", "d4", "d7", "g4"]
    assert last_holes(ROUND.start()) == []


@pytest.mark.parametrize("game", [CROSS, TRIANGLE], ids=lambda game: game.board)
def test_strong_solves_every_starting_hole_move_by_move_along_one_solution(game):
    for hole in game.layout.holes:
        match = gs.Match(game.but(empty=hole)).finish("strong")
        assert match.state.ending == "solved"
        assert match.moves == search(match.states[0], EFFORT).jumps


def test_strong_leaves_two_pegs_where_one_is_impossible():
    assert gs.Match(ROUND).finish("strong").state.scores == (2,)


def test_the_search_agrees_with_trying_every_game():
    states = [s for seed in range(25) for s in gs.Match(TRIANGLE, seed).finish().states]
    near_the_end = gs.Match(CROSS).finish("strong").states[-9:-1]
    states += [state.play(move) for state in near_the_end for move in state.moves]
    for state in states:
        finding, fewest = search(state, EFFORT), min(endings(state))
        assert (finding.solved, finding.impossible) == (fewest == 1, fewest > 1)
        assert len(state.pegs) - len(finding.jumps) == fewest


def test_hints_stay_on_one_solution_after_a_persons_own_jumps():
    opened = CROSS.start().play("d2-d4")
    for state in map(opened.play, opened.moves):
        for jump in search(state, EFFORT).jumps:
            assert hint(state)[0] == jump
            state = state.play(jump)
        assert state.ending == "solved"


def test_a_hint_says_impossible_only_when_it_is_proved(monkeypatch):
    move, words = hint(position("d3 d4 d7 c7"))
    assert move is None and "impossible" in words
    move, words = hint(gs.Match(CROSS, 1).finish().states[-3])
    assert move is None and "impossible" in words and "Undo" in words
    move, words = hint(ROUND.start())
    assert move is None and "never was possible" in words
    monkeypatch.setattr(board, "HINT_EFFORT", 5)
    move, words = hint(CROSS.start())
    assert move is None and "may still be one" in words


def prompt(state):
    return board_of(state.game).prompt(Scene(state.view(0), ("A",)))


def test_the_circle_warns_of_exactly_the_starts_that_cannot_be_solved():
    solved = set()
    for hole in ROUND.layout.holes:
        start = ROUND.but(empty=hole).start()
        if "impossible" in prompt(start):
            assert search(start, EFFORT).impossible
        else:
            assert gs.Match(start.game).finish("strong").state.scores == (1,)
            solved.add(hole)
    assert len(solved) == 16 and {"c1", "d2", "d3"} < solved  # and their mirror images
    assert prompt(ROUND.start()).endswith("empty hole: a3, a5, b4, c1, d2, e1.")
    assert solved & set(board.STARTS) == {"a3", "a5", "b4", "c1", "d2", "e1"}


@pytest.mark.parametrize("game", [CROSS, ROUND, TRIANGLE], ids=lambda game: game.board)
def test_every_hole_in_the_menu_is_on_every_board(game):
    assert set(board.STARTS) <= game.layout.holes.keys()


def test_another_hole_is_chosen_at_the_table(page):
    root = browser.show(page, table_for(ROUND, with_options=True))
    browser.expect(root).to_contain_text("It is impossible")
    root.get_by_text("Set up").click()
    root.locator('select[name="option empty"]').select_option("c1")
    root.get_by_role("button", name="Start with these").click()
    browser.expect(root.locator('[data-key="c1"]')).to_have_attribute("aria-label", "Empty hole c1")
    browser.expect(root).not_to_contain_text("It is impossible")


class NeverDown(Position):
    def legal_moves(self):
        return [jump for jump in super().legal_moves() if jump.end[1] >= jump.start[1]]


def test_strong_and_the_hint_keep_to_changed_rules():
    usual = position("d3 d4 d1")
    changed = NeverDown(game=CROSS, pegs=usual.pegs)
    assert hint(usual)[0] == "d4-d2"
    assert CROSS.strategies["strong"](changed.view(0), Random(0)) == hint(changed)[0] == "d3-d5"


def test_a_position_reads_in_a_terminal():
    assert repr(TRIANGLE.start().play("a3-a5")).splitlines() == [
        "5     o",
        "4    . o",
        "3   . o o",
        "2  o o o o",
        "1 o o o o o",
        "  a b c d e",
        "13 pegs left.",
    ]


def test_a_solution_is_stepped_through_with_play_it(page):
    table = table_for(TRIANGLE)
    root = browser.show(page, table)
    root.locator('[data-key="a1"]').click(force=True)
    browser.expect(root).to_contain_text("The peg on a1 has no neighbour")
    root.get_by_role("button", name="Hint").click()
    for played in range(1, 14):
        root.get_by_role("button", name="Play it").click()
        browser.expect(root).to_have_attribute("data-played", str(played))
    browser.expect(root).to_contain_text("Solved!")
