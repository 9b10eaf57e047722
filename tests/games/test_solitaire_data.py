"""The stored table of every game on the cross."""

from collections import Counter
from fractions import Fraction
from itertools import islice
from runpy import run_path

import pytest

import gamescore as gs
from gamescore.places import folder

FOLDER = folder("data") / "solitaire"
ROWS = gs.Solitaire().stored_results("cross")


def column(name):
    return [row[name] for row in ROWS]


def test_the_script_makes_the_first_rows_again():
    script = run_path(str(FOLDER / "make.py"))
    for jumps, (level, ended) in enumerate(islice(script["levels"](), 11)):
        for name, value in script["row_of"](jumps, level, ended).items():
            assert ROWS[jumps][name] == pytest.approx(value, rel=1e-10)


def test_the_rules_alone_give_the_shortest_games():
    chances = {gs.Solitaire().start(): Fraction(1)}
    for _ in range(6):
        before, chances = chances, Counter()
        for state, chance in before.items():
            for move in state.moves:
                chances[state.play(move)] += chance / len(state.moves)
    stuck = sum(chance for state, chance in chances.items() if state.over)
    assert stuck == Fraction(1, 135)
    assert ROWS[6]["chance_ending"] == pytest.approx(stuck)


def test_the_counts_are_the_published_ones():
    positions = column("positions")
    assert positions[:11] == [1, 1, 2, 8, 39, 171, 719, 2757, 9751, 31312, 89927]  # OEIS A112737
    assert sum(positions) == 23_475_688
    assert column("games_ending")[-1] == 2 * 40_861_647_040_079_968
    assert sum(column("games_ending")) == 577_116_156_815_309_849_672


def test_random_play_solves_one_game_in_37_million():
    chance = dict(zip(column("pegs"), column("chance_ending"), strict=True))
    assert sum(chance.values()) == pytest.approx(1)
    assert chance[1] == pytest.approx(2.69776e-8, rel=1e-5)
    assert chance[2] == pytest.approx(7.8e-5, rel=0.01)
    known = [0.0030, 0.0307, 0.0799, 0.1635, 0.2467, 0.1996, 0.1504, 0.0765]
    assert [round(chance[pegs], 4) for pegs in range(3, 11)] == known
    assert sum(pegs * p for pegs, p in chance.items()) == pytest.approx(7.6418, abs=5e-5)


def test_a_game_that_cannot_be_solved_never_recovers():
    alive = column("chance_solvable")
    assert alive == sorted(alive, reverse=True)
    assert (alive[0], alive[-1]) == (1, column("chance_ending")[-1])


@pytest.mark.parametrize("options", [{"board": "round"}, {"board": "triangle"}, {"empty": "c1"}])
def test_no_other_start_borrows_these_figures(options):
    with pytest.raises(gs.GameError, match=r"are for Solitaire\(board='cross'"):
        gs.Solitaire(**options).stored_results("cross")
