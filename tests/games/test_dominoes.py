"""The rules of dominoes, its known figures, and what a seat may know."""

from collections import Counter
from itertools import combinations
from math import sqrt
from random import Random

import dominoes as peer
import pytest
from scipy.stats import chisquare

import gamescore as gs
from gamescore.games.dominoes import strategies
from gamescore.games.dominoes.rules import Line, opener
from gamescore.games.dominoes.tiles import TILES
from gamescore.play.playouts import play_games
from gamescore.play.strategies import seated

TILE = {str(tile): tile for tile in TILES}
every_table = pytest.mark.parametrize("players", [2, 3, 4])


def dealt(*hands):
    hands = tuple(tuple(sorted(TILE[text] for text in hand.split())) for hand in hands)
    game = gs.Dominoes(players=len(hands))
    return Line(game=game, turn=opener(hands), hands=hands, ends=None, history=())


def after(state, *moves):
    for move in moves:
        state = state.play(move)
    return state


def close(share, expected, games):
    """Within three standard errors, and the rounding and error of the known figure."""
    return abs(share - expected) < 3 * sqrt(expected * (1 - expected) / games) + 0.003


@pytest.mark.parametrize(("players", "size"), [(2, 7), (3, 6), (4, 6)])
def test_no_tile_is_dealt_twice(players, size):
    assert len(set(TILES)) == 28 and sum(tile.pips for tile in TILES) == 168
    for seed in range(200):
        hands = gs.Dominoes(players=players).start(seed).hands
        assert [len(hand) for hand in hands] == [size] * players
        assert len(set(sum(hands, ()))) == size * players


@pytest.mark.parametrize("players", [1, 5, 2.5, "2", True, None])
def test_only_two_to_four_can_play(players):
    with pytest.raises(gs.GameError, match="from 2 to 4"):
        gs.Dominoes(players=players)


@pytest.mark.parametrize(
    ("tiles", "first"),
    [("5-5 6-6 6-5", "6-6"), ("6-5 0-0", "0-0"), ("6-1 5-4", "5-4"), ("5-4 6-3 2-1", "6-3")],
)
def test_the_highest_double_opens_then_most_pips_then_the_higher_end(tiles, first):
    assert dealt(*tiles.split()).moves == (first,)


@every_table
def test_the_opener_must_play_the_best_tile_dealt_with_its_higher_end_left(players):
    for seed in range(300):
        state = gs.Dominoes(players=players).start(seed)
        best = max(sum(state.hands, ()), key=lambda t: (t.high == t.low, t.high + t.low, t.high))
        assert state.moves == (best,) and best in state.hands[state.player]
        following = state.play(best)
        assert following.ends == (best.high, best.low)
        assert following.turn == (state.turn + 1) % players


def test_a_tile_that_fits_both_ends_gives_two_moves_and_is_written_either_way_round():
    state = after(dealt("4-4 2-1 3-0", "4-1 5-4"), "4-4")
    assert state.moves == ("4-1 left", "4-1 right", "5-4 left", "5-4 right")
    assert state.play("1 - 4 RIGHT") == state.play("4-1 right")
    assert state.play("4-1 right").view(0).ends == (4, 1)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("6-3 left", r"^6-3 does not match either end \(4 and 1\)"),
        ("3-6", "6-3 does not match either end"),
        ("2-1 left", r"does not match that end \(4\)"),
        ("2-1", "Say which end: 2-1 right"),
        ("pass", "must be played"),
        ("5-4 left", "no 5-4 in this hand"),
        ("4-0 left", "no 4-0 in this hand"),
        ("7-1 right", "no 7-1 in this hand"),
    ],
)
def test_a_refusal_names_the_rule(text, reason):
    state = after(dealt("4-4 2-1 6-3", "4-1 5-4"), "4-4", "4-1 right")
    with pytest.raises(gs.IllegalMove, match=reason):
        state.play(text)


@pytest.mark.parametrize("text", ["2-1", "4-4 left", "pass"])
def test_no_other_move_opens(text):
    with pytest.raises(gs.IllegalMove, match="Play 4-4"):
        dealt("4-4 2-1", "4-1 5-4").play(text)


def test_a_player_with_nothing_that_fits_sulks():
    state = after(dealt("4-4 4-1", "2-1 5-3"), "4-4")
    assert state.moves == ("pass",)
    assert state.play("pass").player == 0


def test_a_game_is_blocked_at_once_and_equal_lowest_sums_share_the_win():
    end = after(dealt("6-6 3-1", "2-2", "5-0"), "6-6")
    assert (end.ending, end.scores, end.winners) == ("blocked", (4, 4, 5), (0, 1))


def test_going_out_beats_a_player_left_with_the_double_blank():
    end = after(dealt("0-0", "6-6"), "6-6")
    assert (end.ending, end.scores, end.winners) == ("out", (0, 0), (1,))


@every_table
def test_the_ends_agree_with_another_library(players):
    for seed in range(60):
        match, board = gs.Match(gs.Dominoes(players=players), seed).finish(), peer.Board()
        for move, state in zip(match.moves, match.states[1:], strict=True):
            if move != "pass":
                board.add(peer.Domino(move.tile.high, move.tile.low), move.side != "right")
            assert state.ends == (board.left_end(), board.right_end())


@pytest.mark.parametrize(("players", "chance"), [(2, 1 / 2), (3, 5 / 14), (4, 1 / 7)])
def test_the_double_six_is_left_out_as_often_as_counting_says(players, chance):
    game = gs.Dominoes(players=players)
    missing = sum(game.start(seed).moves != ("6-6",) for seed in range(6000))
    assert close(missing / 6000, chance, 6000)


def test_two_players_get_no_double_three_times_in_a_thousand():
    game = gs.Dominoes()
    none = sum(not game.start(seed).moves[0].tile.double for seed in range(30_000))
    assert none / 30_000 == pytest.approx(0.0029, abs=0.001)


@pytest.mark.parametrize(
    ("players", "blocked", "share"), [(2, 0.655, 0.590), (3, 0.429, 0.437), (4, 0.272, 0.357)]
)
def test_random_play_blocks_and_favours_the_opener_as_known(players, blocked, share):
    game, rng, games = gs.Dominoes(players=players), Random(0), 5000
    blocks = wins = 0
    for seed in range(games):
        state = game.start(seed)
        first = state.player
        while state.moves:
            state = state.play(rng.choice(state.moves))
        blocks += state.ending == "blocked"
        wins += (first in state.winners) / len(state.winners)
    assert close(blocks / games, blocked, games) and close(wins / games, share, games)


def share_against_random(strategy, players, games):
    game = gs.Dominoes(players=players)
    seats = seated(game, [strategy] + ["random"] * (players - 1))
    return sum(play_games(game, seats, 0, range(games)).shares[::players]) / games


@pytest.mark.parametrize(("players", "share"), [(2, 0.554), (3, 0.365), (4, 0.265)])
def test_heaviest_wins_its_known_share(players, share):
    assert close(share_against_random("heaviest", players, 5000), share, 5000)


def test_strong_finds_a_move_that_is_sure_to_win():
    rng, checked = Random(0), 0
    for seed in range(400):
        for state in gs.Match(gs.Dominoes(), seed).finish().states[:-1]:
            view = state.view(state.player)
            if len(view.hand) == 2 and len(view.moves) > 1 and checked < 8:
                deals = {view.imagine(rng) for _ in range(300)}
                sure = [m for m in view.moves if all(wins(d.play(m), view.seat) for d in deals)]
                lost = [m for m in view.moves if not wins(state.play(m), view.seat)]
                if sure and lost:
                    assert view.game.strategies["strong"](view, rng) in sure
                    checked += 1
    assert checked == 8


@every_table
def test_the_quick_games_that_strong_imagines_agree_with_the_rules(players):
    for seed in range(150):
        state = gs.Dominoes(players=players).start(seed)
        state = state.play(state.moves[0])
        if state.over:
            continue
        hands = [sum(strategies.BIT[tile] for tile in hand) for hand in state.hands]
        lays, turn = strategies._lays(hands, state.ends, state.turn), state.turn
        assert tuple(lay[0] for lay in lays) == state.moves
        state, rng = state.play(state.moves[-1]), Random(seed)
        while state.moves:
            state = state.play(state.moves[int(rng.random() * len(state.moves))])
        for seat in range(players):
            share = strategies._played_out(hands, turn, lays[-1], seat, Random(seed))
            assert share == (seat in state.winners) / len(state.winners)


def wins(state, seat):
    """Whether the seat wins alone however everyone plays on."""
    if state.over:
        return state.winners == (seat,)
    return all(wins(state.play(move), seat) for move in state.moves)


def replays(view, hands):
    """Whether these hands, with the played tiles put back, give the very game that was seen."""
    hands = [list(hand) for hand in hands]
    for number, move in enumerate(view.history):
        if move != "pass":
            hands[view.seat_at(number)].append(move.tile)
    try:
        return after(dealt(*map(" ".join, hands)), *view.history).view(view.seat) == view
    except gs.IllegalMove:
        return False


@every_table
def test_an_imagined_deal_agrees_with_the_opening_and_every_sulk(players):
    rng = Random(0)
    for seed in range(5):
        for state in gs.Match(gs.Dominoes(players=players), seed).finish().states:
            for seat in (0, state.turn, *[None] * (seed == 0)):
                view = state.view(seat)
                assert replays(view, view.imagine(rng).hands)


def test_every_deal_that_agrees_is_imagined_equally_often():
    states = (s for seed in range(99) for s in gs.Match(gs.Dominoes(), seed).finish().states)
    view = next(s for s in states if s.moves == ("pass",) and len(s.hands[1 - s.turn]) == 2)
    view = view.view(view.turn)
    unseen = sorted(set(TILES) - {*view.hand, *(move.tile for move in view.history)})
    deals = [(view.hand, pair)[:: -1 if view.seat else 1] for pair in combinations(unseen, 2)]
    possible = {hands for hands in deals if replays(view, hands)}
    rng = Random(0)
    seen = Counter(view.imagine(rng).hands for _ in range(40 * len(possible)))
    assert set(seen) == possible and 1 < len(possible) < len(deals)
    assert chisquare(list(seen.values())).pvalue > 0.001


def test_hands_and_pips_are_shown_only_at_the_end():
    *during, end = gs.Match(gs.Dominoes(), 1).finish().states
    assert all(
        (s.view(0).scores, s.view(0).shown, s.view(None).hand) == (None, None, ()) for s in during
    )
    assert (end.view(0).scores, end.view(0).shown) == (end.scores, end.hands)
