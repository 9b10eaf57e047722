"""A changed rule in a game with secrets counts in play, in imagined games and for `strong`."""

from random import Random

import pytest

import gamescore as gs
from gamescore.games.chacha.rules import Party
from gamescore.games.cinquillo import rules as cinquillo
from gamescore.games.dominoes import tiles
from gamescore.games.dominoes.rules import Line
from gamescore.games.yuzuk.rules import Tray


class OddCups(Tray):
    def legal_moves(self):
        return [move for move in super().legal_moves() if move.cup % 2]


class MaySulk(Line):
    def legal_moves(self):
        moves = list(super().legal_moves())
        may_sulk = self.ends and moves and tiles.PASS not in (*moves, *self.history[-1:])
        return [*moves, tiles.PASS] if may_sulk else moves


class MayLie(cinquillo.Layout):
    def legal_moves(self):
        moves = list(super().legal_moves())
        return [*moves, cinquillo.PASS] if moves and cinquillo.PASS not in moves else moves


class NoNaps(Party):
    def siesta(self):
        return self.next_turn()


class TwoInARow(Line):
    def after(self, move):
        state = super().after(move)
        return state.but(turn=self.turn) if move.tile and move.tile.double else state


def changed(game, kind):
    class HouseRules(game):
        def setup(self, chance):
            return kind(**super().setup(chance).__getstate__())

    return HouseRules()


@pytest.mark.parametrize(
    ("game", "kind", "shows"),
    [
        (gs.Yuzuk, OddCups, lambda states: all(m.cup % 2 for s in states for m in s.moves)),
        (gs.Dominoes, MaySulk, lambda states: any("pass" in s.moves[1:] for s in states)),
        (gs.Dominoes, TwoInARow, lambda states: states[1].turn == states[0].turn),
        (gs.Cinquillo, MayLie, lambda states: any("pass" in s.moves[1:] for s in states)),
        (gs.ChaCha, NoNaps, lambda states: not any(s.shack for s in states)),
    ],
)
def test_a_changed_rule_takes_effect(game, kind, shows):
    game, rng = changed(game, kind), Random(0)
    matches = [gs.Match(game, seed).finish() for seed in range(5)]
    assert sum(shows(match.states) for match in matches) >= 4
    for state in matches[0].states:
        view = state.view(state.player)
        imagined = view.imagine(rng)
        assert type(imagined) is kind and imagined.turn == state.turn
    state = [state for state in matches[0].states if len(state.moves) > 1][-1]
    assert game.strategies["strong"](state.view(state.player), rng) in state.moves
