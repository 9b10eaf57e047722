"""The game of the rooster, against published counts and exact chances."""

from collections import Counter
from fractions import Fraction
from functools import cache
from random import Random

import pytest

import gamescore as gs
from gamescore.drawing.board import Scene, board_of
from gamescore.games.rooster.rules import Grid
from gamescore.games.rooster.strategies import best_moves, booklet, strong
from gamescore.registry import table_for

GAME = gs.Rooster()
START = GAME.start()
TACTICS = ["win", "block", "triangle", "block triangle"]


def played(moves):
    state = START
    for move in moves.split():
        state = state.play(move)
    return state


@cache
def positions():
    found, newest = set(), {START}
    while newest:
        found |= newest
        newest = {state.play(move) for state in newest for move in state.moves}
    return found


def anything(state):
    return state.moves


def chances(x, o):
    """The exact chances of X winning, O winning and a draw, choosing evenly among allowed moves."""

    @cache
    def below(state):
        if state.over:
            return [Fraction(state.winners == end) for end in [(0,), (1,), ()]]
        rows = [below(state.play(move)) for move in (x, o)[state.player](state)]
        return [sum(column) / len(rows) for column in zip(*rows, strict=True)]

    return below(START)


def test_there_are_255168_games():
    @cache
    def ends(state):
        if state.over:
            return Counter([(state.winners, state.scores, state.ending)])
        return sum((ends(state.play(move)) for move in state.moves), Counter())

    assert ends(START) == {
        ((0,), (1, 0), "line"): 131_184,
        ((1,), (0, 1), "line"): 77_904,
        ((), (0, 0), "draw"): 46_080,
    }


def test_there_are_5478_positions_and_765_up_to_symmetry():
    def plainest(state):
        rows, forms = [[state.mark(c + r) for c in "abc"] for r in "123"], []
        for _ in range(4):
            rows = list(zip(*rows[::-1], strict=True))
            forms += [tuple(rows), tuple(rows[::-1])]
        return min(forms)

    final = [state for state in positions() if state.over]
    assert (len(positions()), len(final)) == (5478, 958)
    assert (len(set(map(plainest, positions()))), len(set(map(plainest, final)))) == (765, 138)


def test_random_play_favours_x():
    exact = chances(anything, anything)
    assert exact == [Fraction(737, 1260), Fraction(121, 420), Fraction(8, 63)]
    won = gs.simulate(GAME, games=20_000).groupby("seat")["won"].mean()
    assert won.tolist() == pytest.approx(exact[:2], abs=0.01)


def test_strong_never_loses_to_any_line_of_play():
    assert chances(best_moves, anything)[1] == chances(anything, best_moves)[0] == 0


def test_strong_chooses_among_all_the_moves_that_keep_the_value():
    def chosen(moves):
        state = played(moves)
        return {strong(state.view(state.player), Random(seed)) for seed in range(80)}

    assert chosen("") == set(START.moves)
    assert chosen("b2") == {"a1", "a3", "c1", "c3"}
    assert chosen("a1") == {"b2"}


def test_the_booklet_never_loses_as_x():
    assert chances(booklet.choices, anything)[:2] == [Fraction(281, 288), 0]


def test_the_booklet_can_lose_as_o():
    lost = [chances(x, booklet.choices)[0] for x in (anything, best_moves, booklet.choices)]
    assert lost == [Fraction(2, 135), Fraction(11, 63), Fraction(2, 3)]


def test_corners_before_sides_lose_less():
    corners = GAME.advice([*TACTICS, "middle", " Corner", "side"]).choices
    lost = [chances(x, corners)[0] for x in (anything, best_moves)]
    assert lost == [Fraction(1, 189), Fraction(1, 14)]


def test_advice_plays_every_square_that_its_rule_allows_and_no_other():
    view = played("b2").view(1)
    assert {booklet(view, Random(seed)) for seed in range(40)} == {"b1", "a2", "c2", "b3"}
    assert set(view.squares("side")) == {"b1", "a2", "c2", "b3"}
    assert GAME.advice([]).choices(START) == START.moves


@pytest.mark.parametrize(
    ("moves", "said"),
    [
        ("a1 a2 b1 b2", "Rule 1: win."),
        ("a1 b2 b1", "Rule 2: block."),
        ("b2 b1 a1 c3", "Rule 3: make a triangle."),
        ("a1 b2 c3", "Rule 4: block a triangle."),
        ("", "Rule 5: take the middle."),
        ("b2", "Rule 6: take a side."),
    ],
)
def test_the_booklet_names_the_first_rule_that_fits(moves, said):
    state = played(moves)
    view = state.view(state.player)
    assert booklet.explain(view, booklet(view, Random(0))) == said


def test_the_table_says_which_rule_the_booklet_used():
    table = table_for(GAME, against="booklet", seed=0)
    table.room.make("a1")
    table.room.make("b2")
    assert table.told(1) == "Computer puts O on b2. Rule 5: take the middle."
    assert "Rule" not in table.told(0)


def test_a1_is_at_the_bottom_left():
    assert repr(played("a1 c2")).splitlines()[:3] == ["3  . . .", "2  . . O", "1  X . ."]


def test_a_last_mark_that_makes_two_lines_strikes_both_and_scores_one():
    end = played("a1 b1 c1 a2 a3 c2 c3 b3 b2")
    assert (len(end.lines), end.scores, end.ending) == (2, (1, 0), "line")
    assert {" ".join(line) for line in end.lines} == {"a1 b2 c3", "c1 b2 a3"}
    one, none = (end.but(marked=(end.marked[0] - gone, end.marked[1])) for gone in ({"a1"}, {"b2"}))
    assert strikes(end) == 2 * strikes(one) > strikes(none) == 0


def strikes(state):
    """The strokes that are drawn over the squares."""
    picture = board_of(GAME).picture(Scene(state.view(0), ("A", "B")))
    return picture.rpartition("gs-halo")[2].count("<path")


class MiddleAgain(Grid):
    """The middle earns another turn."""

    def after(self, move):
        return super().after(move).but(turn=self.turn if move == "b2" else 1 - self.turn)


class Variant(gs.Rooster):
    def setup(self, chance):
        return MiddleAgain(game=self)


def test_a_changed_rule_is_played_however_many_games_there_have_been():
    game = Variant()
    assert {game.start(seed).play("b2").player for seed in range(300)} == {0}


def test_strong_and_the_hint_know_a_changed_rule():
    start = Variant().start()
    view = start.view(0)
    assert gs.Match(Variant(), 0).finish("strong").state.winners == (0,)
    for seed in range(10):
        for move in (strong(view, Random(seed)), board_of(GAME).hint(view, Random(seed))[0]):
            assert x_can_win(start.play(move))


@cache
def x_can_win(state):
    if state.over:
        return state.winners == (0,)
    return (any, all)[state.player](x_can_win(state.play(move)) for move in state.moves)


def test_a_hint_is_a_best_move_and_takes_a_win_at_once():
    board = board_of(GAME)
    for state in positions():
        if len(state.moves) >= 5:
            move, _ = board.hint(state.view(state.player), Random(0))
            assert move in best_moves(state)
            assert state.play(move).over == any(state.play(other).over for other in state.moves)


@pytest.mark.parametrize(
    ("move", "reason"),
    [("B2", "b2 is taken"), ("d4", "no square d4"), ([1], "not a move"), (5, "not a move")],
)
def test_a_refusal_names_the_rule(move, reason):
    with pytest.raises(gs.IllegalMove, match=reason):
        played("b2").play(move)


def test_bad_options_and_bad_advice_are_refused():
    with pytest.raises(gs.GameError, match="no options"):
        gs.Rooster(players=3)
    with pytest.raises(gs.GameError, match="corner"):
        GAME.advice(["win", "corners"])
    with pytest.raises(gs.GameError, match="square brackets"):
        GAME.advice("win")
    with pytest.raises(gs.GameError, match="no rule called"):
        START.squares(["win"])
