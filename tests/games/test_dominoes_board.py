"""The line as it is drawn, and the secrets that a table must keep."""

from itertools import combinations, product
from random import Random
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gamescore as gs
from gamescore.drawing.board import Scene, board_of, seat_names
from gamescore.games.dominoes.layout import laid_out
from gamescore.games.dominoes.pieces import tile
from gamescore.registry import table_for


def overlap(a, b):
    """How far two boxes overlap, across and down. Zero is touching."""
    return min(a[2], b[2]) - max(a[0], b[0]), min(a[3], b[3]) - max(a[1], b[1])


def test_each_half_shows_as_many_pips_as_its_number():
    for left, right in product(range(7), repeat=2):
        drawing = ElementTree.fromstring(f"<g>{tile(left, right)}</g>")
        pips = {(float(c.get("cx", 0)), c.get("cy")) for c in drawing.iter("circle")}
        assert (sum(x < 0 for x, _ in pips), sum(x > 0 for x, _ in pips)) == (left, right)


@pytest.mark.parametrize(("players", "longest"), [(2, 12), (3, 15), (4, 20)])
@pytest.mark.parametrize("pick", [0, -1], ids=["leftwards", "rightwards"])
def test_a_long_line_is_all_drawn_round_corners_with_no_overlap(players, longest, pick):
    game, shown = gs.Dominoes(players=players), 0
    for seed in range(300):
        end = game.start(seed)
        while end.moves:
            end = end.play(end.moves[pick])
        view = end.view(0)
        places, spaces = laid_out(view)
        boxes = [place.box for place in [*places, *spaces.values()]]
        assert all(min(overlap(a, b)) <= 0 for a, b in combinations(boxes, 2))
        tips = dict.fromkeys(["left", "right"], places[0])
        for move, place in zip([m for m in end.history[1:] if m.tile], places[1:], strict=True):
            assert sorted(overlap(tips[move.side].box, place.box)) == [0, 1]
            assert sorted([place.near, place.far]) == [move.tile.low, move.tile.high]
            tips[move.side] = place
        assert (spaces["left"].near, spaces["right"].near) == end.ends
        if len(places) >= longest:
            drawn = board_of(game).picture(Scene(view, seat_names(players)))
            faces = [(place.near, place.far) for place in places[:-1]]  # the last is highlighted
            faces += [(held.high, held.low) for hand in end.hands for held in hand]
            assert all(tile(*face) in drawn for face in faces)
            shown += 1
    assert shown


def test_a_tile_that_fits_both_ends_is_picked_and_then_given_an_end():
    game = gs.Dominoes()
    states = (game.start(seed).play(game.start(seed).moves[0]) for seed in range(200))
    state = next(state for state in states if len(state.moves) > 1)
    both, scene = state.moves[0].tile, Scene(state.view(state.player), seat_names(2))
    before, picked = board_of(game).draw(scene), board_of(game).draw(scene._replace(pick=both))
    assert f'data-pick="{both}"' in before and "data-move" not in before
    assert f'data-move="{both} left"' in picked and f'data-move="{both} right"' in picked


def table_from(start, moves):
    table = table_for(start.game, seed=0)
    table.match._states = [start]
    for move in moves:
        table.room.make(move)
    return table


@settings(max_examples=12)
@given(st.integers(2, 4), st.integers(0, 10**6), st.integers(0, 12))
def test_deals_that_differ_only_in_hidden_tiles_look_the_same(players, seed, played):
    match = gs.Match(gs.Dominoes(players=players), seed).finish()
    moves = match.moves[: min(played, len(match.moves) - 1)]
    view = match.states[len(moves)].view(0)
    hands = [list(hand) for hand in view.imagine(Random(seed)).hands]
    for number, move in enumerate(moves):
        hands[view.seat_at(number)] += [move.tile] if move.tile else []
    real = match.states[0]
    other = real.but(hands=tuple(tuple(sorted(hand)) for hand in hands))
    tables = [table_from(start, moves) for start in (real, other)]
    for action in ("describe", "hint", "undo"):
        for table in tables:
            table.handle({"do": action, "value": "", "fields": {}, "stamp": table.stamp})
        assert tables[0].match.state.view(0) == tables[1].match.state.view(0)
        assert tables[0].frame() == tables[1].frame()
        assert not tables[0].problem
