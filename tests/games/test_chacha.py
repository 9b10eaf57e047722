"""Cha-Cha Chihuahua: each card, each of our decisions, and the table."""

import json
from collections import Counter
from random import Random
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gamescore as gs
from gamescore.drawing.board import Scene, board_of, seat_names
from gamescore.games.chacha import words
from gamescore.play.playouts import play_games
from gamescore.play.strategies import seated
from gamescore.registry import table_for
from tests import browser

GAME = gs.ChaCha()


def card(name):
    """A card of the usual deck: a kind, or a Siesta's colour."""
    return next(each for each in GAME.cards if name in (each.kind, each.colour))


def position(floors, top=(), kept=(), game=GAME, **facts):
    """Player 1 to draw. `floors` lists each seat's dogs, and `top` the next cards."""
    dogs = {"-".join(dog.squares): dog for dog in game.places}
    top, kept = tuple(map(card, top)), tuple(map(card, kept))
    state = game.start(0).but(
        task="draw",
        waiting=(),
        floors=tuple(tuple(dogs[name] for name in floor.split()) for floor in floors),
        kept=(kept, *[()] * (game.players - 1)),
        cards=(*top, *(each for each in game.cards if each not in top + kept)),
        **facts,
    )
    return state if "pile" in facts else state.but(pile=20 - sum(state.scores) - state.shack)


def played(state, *moves):
    for move in moves:
        state = state.play(move)
    return state


ONE_EACH = ["a1-a2"] * 4
TWO = "a1-a2 c1-c2"


def test_the_usual_deck_has_thirty_cards_and_one_siesta_of_each_colour():
    assert GAME.deck == {"single": 12, "double": 5, "chow-chow": 4, "siesta": 6, "nap shack": 3}
    assert len(set(GAME.cards)) == 30
    assert sorted(GAME.start(1).view(0).siestas) == sorted(set(GAME.squares.values()))


def test_on_the_usual_floor_neighbours_differ_and_no_two_colours_are_favoured():
    assert list(Counter(GAME.squares.values()).values()) == [6] * 6
    pairs = Counter(frozenset(dog.colours) for dog in GAME.places)
    assert {len(pair) for pair in pairs} == {2}
    assert list(pairs.values()) == [4] * 15


def test_a1_is_at_the_bottom_left():
    squares = gs.ChaCha(floor=["RG", "BY"]).squares
    assert squares == {"a1": "blue", "b1": "yellow", "a2": "red", "b2": "green"}


def test_seats_place_their_first_dogs_in_order_and_then_the_first_draws():
    state = GAME.start(1)
    for seat in range(4):
        assert (state.player, len(state.moves), state.scores) == (seat, 60, (1, 1, 1, 1))
        state = state.play("place a2-a1")
    assert (state.player, state.moves, state.pile) == (0, ("draw",), 16)


def test_a_single_brings_one_dog_to_two_free_squares():
    state = position(ONE_EACH, ["single"]).play("draw")
    assert (state.scores, state.pile, state.player) == ((2, 1, 1, 1), 15, 0)
    for squares in ("a2-a3", "c3-d4", "c3-c5", "f6-g6", "c3-c3"):
        with pytest.raises(gs.IllegalMove, match="two free squares, side by side"):
            state.play(f"place {squares}")
    assert state.play("place c3-d3").player == 1


def test_a_double_gives_its_second_dog_to_the_player_with_fewest_who_places_it():
    state = played(position([TWO, TWO, "a1-a2", TWO], ["double"]), "draw", "place e1-e2")
    assert (state.scores, state.player) == ((3, 2, 2, 2), 2)
    assert state.play("place e1-e2").player == 1


def test_fewest_is_counted_before_either_dog_is_handed_out():
    assert position(["a1-a2", TWO, TWO, TWO], ["double"]).play("draw").scores == (3, 2, 2, 2)


def test_a_drawer_who_ties_for_fewest_may_keep_both_dogs():
    state = position(["a1-a2", TWO, "a1-a2", TWO], ["double"]).play("draw")
    assert state.moves == ("give player 1", "give player 3")
    assert state.play("give player 1").scores == (3, 2, 1, 2)
    assert state.play("give player 3").scores == (2, 2, 2, 2)
    with pytest.raises(gs.IllegalMove, match="fewest"):
        state.play("give player 2")


def test_the_drawer_of_a_double_takes_the_last_dog_and_the_game_ends_once_it_is_placed():
    state = position([TWO, "", TWO, "a1-a2"], ["double"], pile=1).play("draw")
    assert (state.pile, state.over) == (0, False)
    end = state.play("place e1-e2")
    assert (end.scores, end.winners, end.ending) == ((3, 0, 2, 1), (0,), "pile empty")


def test_tied_players_all_win():
    end = played(position(["a1-a2", TWO, TWO, ""], ["single"], pile=1), "draw", "place e1-e2")
    assert end.winners == (0, 1, 2)


def test_the_player_who_is_asked_chooses_the_dog_and_the_asker_places_it():
    state = position(["a1-a2", "", TWO, "a1-a2"], ["chow-chow"]).play("draw")
    assert state.moves == ("ask player 3", "ask player 4", "keep")
    for seat in (1, 2):
        with pytest.raises(gs.IllegalMove, match="another player who has a dog"):
            state.play(f"ask player {seat}")
    state = state.play("ask player 3")
    assert (state.player, state.moves) == (2, ("send a1-a2", "send c1-c2"))
    state = played(state, "send c1-c2", "place f5-f6")
    assert (state.scores, state.player, state.turns, state.kept[0]) == ((2, 0, 1, 1), 1, 1, ())


def test_a_kept_chow_chow_is_played_in_place_of_drawing():
    assert played(position(ONE_EACH, ["chow-chow"]), "draw", "keep").kept[0] == (card("chow-chow"),)
    start = position(ONE_EACH, kept=["chow-chow"])
    state = played(start, "ask player 4", "send a1-a2", "place c1-c2")
    assert (state.scores, state.player, state.cards) == ((2, 1, 1, 0), 1, start.cards)
    with pytest.raises(gs.IllegalMove, match="need a Chow-Chow"):
        state.play("ask player 1")


def test_a_siesta_takes_only_the_drawers_dogs_with_either_foot_on_its_colour():
    assert [GAME.squares[square] for square in ("a1", "d2", "c1")] == ["green", "red", "yellow"]
    floors = ["a1-a2 c2-c3 b3-b4 e1-f1", "a1-a2", "a1-a2", "a1-a2"]
    state = position(floors, ["green"]).play("draw")
    assert (state.scores, state.shack, state.player) == ((1, 1, 1, 1), 3, 1)
    assert state.floors[0][0].squares == ("e1", "f1")


def test_a_nap_shack_card_takes_every_dog_in_the_shack():
    state = position(ONE_EACH, ["nap shack"], shack=2).play("draw")
    assert (state.scores, state.shack, state.kept[0]) == ((3, 1, 1, 1), 0, ())
    assert played(state, "place c1-c2", "place e1-e2").player == 1


def test_a_nap_shack_card_is_kept_until_there_is_a_dog_to_wake():
    state = position(ONE_EACH, ["nap shack"]).play("draw")
    assert (state.kept[0], state.player) == ((card("nap shack"),), 1)
    holding = position(ONE_EACH, kept=["nap shack"])
    with pytest.raises(gs.IllegalMove, match="a dog in the shack"):
        holding.play("wake")
    woken = played(holding.but(shack=1), "wake", "place c1-c2")
    assert (woken.scores[0], woken.player, woken.cards) == (2, 1, holding.cards)


def test_a_dog_with_no_room_counts_never_naps_and_can_be_asked_for():
    game = gs.ChaCha(players=2, floor=["RGB"])
    state = position(["a1-b1"] * 2, ["single", "chow-chow"], game=game).play("draw")
    assert (state.scores, state.beside, state.player) == ((2, 1), (1, 0), 1)
    assert played(state, "draw", "ask player 1", "send beside").scores == (1, 2)
    assert position(["a1-b1"] * 2, ["red"], game=game, beside=(2, 0)).play("draw").scores == (2, 1)


def test_an_empty_draw_pile_is_refilled_from_the_discards_and_not_from_kept_cards():
    discards = (card("single"), card("red"))
    state = position(ONE_EACH, kept=["chow-chow"]).but(cards=(), discards=discards).play("draw")
    assert sorted(state.cards + state.discards) == sorted(discards)
    assert (len(state.cards), state.chance.counter) == (1, 2)


counts = st.fixed_dictionaries({kind: st.integers(kind == "single", 4) for kind in GAME.deck})
floors = st.sampled_from([GAME.floor, ["RR"], ["R", "G", "B"], ["ROYGBPRO"] * 8])


@settings(max_examples=25)
@given(st.integers(2, 4), counts, floors, st.integers(0, 999))
def test_no_dog_or_card_is_ever_lost_and_any_deck_and_floor_can_be_saved(
    players, deck, floor, seed
):
    game = gs.ChaCha(players=players, deck=deck, floor=floor)
    match = gs.Match(game, seed).finish(["strong", *["random"] * (players - 1)])
    for state in match.states:
        view = state.view(None)
        assert sum(view.dogs) + view.pile + view.shack == 20
        assert sorted(sum(state.kept, state.cards + state.discards)) == sorted(game.cards)
        assert sorted(view.unseen) == sorted(state.cards)
        for dogs in state.floors:
            assert len({square for dog in dogs for square in dog.squares}) == 2 * len(dogs)
    opened = gs.Match.from_json(match.to_json())
    assert (opened.game, hash(opened.game), opened.state) == (game, hash(game), match.state)
    assert json.loads(match.to_json())["options"]["deck"] == deck
    assert "<svg" in board_of(game).draw(Scene(match.state.view(0), seat_names(players)))


def test_a_deck_is_read_forgivingly_and_does_not_follow_the_dict_it_came_from():
    counts = {"Single": 3, "Nap_Shack": 1, "chow chow": 2}
    game = gs.ChaCha(deck=counts)
    counts["Single"] = 9
    assert game.deck == {"single": 3, "double": 0, "chow-chow": 2, "siesta": 0, "nap shack": 1}
    assert gs.ChaCha(deck=GAME.deck | {"Siesta": 9}).deck == dict(GAME.deck) | {"siesta": 9}
    with pytest.raises(gs.GameError, match="Change a deck with"):
        GAME.deck | {"siesta", 9}
    assert gs.ChaCha(deck=dict(reversed(list(GAME.deck.items())))).start(1) == GAME.start(1)


@pytest.mark.parametrize(
    ("options", "advice"),
    [
        ({"players": 1}, "2 to 4"),
        ({"players": 5}, "2 to 4"),
        ({"deck": {"siesta": 6}}, "could not end"),
        ({"deck": {"singel": 6}}, "Did you mean 'single'"),
        ({"deck": {"single": -1}}, "0 to 100"),
        ({"deck": {"single": 2.5}}, "whole number"),
        ({"deck": {"single": 1, "Single": 2}}, "twice"),
        ({"deck": {3: 1}}, "no card called 3"),
        ({"deck": [12, 5, 4, 6, 3]}, "a count for each kind"),
        ({"floor": 6}, "list of rows"),
        ({"floor": "RGB"}, "list of rows"),
        ({"floor": []}, "at least two squares"),
        ({"floor": ["R"]}, "at least two squares"),
        ({"floor": ["RG"] * 9}, "at most 8 by 8"),
        ({"floor": ["RG", "B"]}, "same number"),
        ({"floor": ["RX"]}, "no colour 'X'"),
    ],
)
def test_a_bad_option_is_refused_with_advice(options, advice):
    with pytest.raises(gs.GameError, match=advice):
        gs.ChaCha(**options)


def test_random_play_agrees_with_an_independent_simulation():
    shares = play_games(GAME, seated(GAME, None), 0, range(4000)).shares
    # The other simulation is good to 0.013, and ours to 0.012.
    for seat, share in enumerate((0.27, 0.27, 0.24, 0.22)):
        assert mean(shares[seat::4]) == pytest.approx(share, abs=0.02)
    shared = mean(max(shares[at : at + 4]) < 1 for at in range(0, len(shares), 4))
    assert shared == pytest.approx(0.25, abs=0.025)
    ends = [gs.Match(GAME, seed).finish().state for seed in range(200)]
    assert mean(end.turns for end in ends) == pytest.approx(23, abs=1)
    assert {end.chance.counter for end in ends} == {1}, "the usual deck never runs out"


def test_strong_stands_on_the_colours_whose_siestas_have_gone():
    state = position(ONE_EACH, ["red", "purple", "single"])
    state = played(state, "draw", "draw", "draw")
    move = GAME.strategies["strong"](state.view(2), Random(0))
    assert set(move.colours) == {"red", "purple"}


def test_strong_wins_clearly_more_than_a_fair_share():
    shares = []
    for seat in range(4):
        seats = seated(GAME, ["strong" if each == seat else "random" for each in range(4)])
        shares += play_games(GAME, seats, seat, range(250)).shares[seat::4]
    assert mean(shares) > 0.31


@settings(max_examples=12)
@given(st.integers(0, 999), st.integers(1, 35), st.integers(0, 3))
def test_the_order_of_the_draw_pile_reaches_no_view_and_no_page(seed, length, seat):
    real = gs.Match(GAME, seed).finish()
    moves = real.moves[:length]
    left = len(real.states[len(moves)].cards)
    start = real.states[0]
    other = start.but(cards=start.cards[: 30 - left] + start.cards[30 - left :][::-1])
    assert other != start
    seen = []
    for first in (start, other):
        table = table_for(GAME, seed=seed, seat=seat)
        table.match._states[0] = first
        for move in moves:
            table.room.make(move)
        pages = [table.match.state.view(seat), table.frame()["html"]]
        for action in ("hint", "undo", "hint"):
            table.handle({"do": action, "stamp": table.stamp})
            pages.append(table.frame()["html"])
        seen.append(pages)
    assert seen[0] == seen[1]


def test_every_kind_of_move_can_be_clicked():
    game = gs.ChaCha(players=3, floor=["RGB", "YPO"])
    examples = {
        (move.kind, move == "send beside", getattr(move, "seat", None) == state.turn): (state, move)
        for seed in range(10)
        for state in gs.Match(game, seed).finish().states
        for move in state.moves
    }
    assert len(examples) == 9  # seven kinds, a dog beside the floor, and keeping both of a Double
    for state, move in examples.values():
        scene = Scene(state.view(state.player), seat_names(3))
        if move.kind == "place":
            assert f'data-pick="{move.dog.squares[1]}"' in board_of(game).draw(scene)
            scene = scene._replace(pick=move.dog.squares[1])
        assert board_of(game).draw(scene).count(f'data-move="{move}"') == 1


def test_the_table_shows_the_dance_and_explains_a_click_on_a_taken_square(page):
    seed = next(seed for seed in range(99) if GAME.start(seed).cards[0].kind == "single")
    table = table_for(GAME, seed=seed)
    root = browser.show(page, table)
    root.locator('[data-pick="c3"]').click()
    root.locator('[data-move="place c3-d3"]').click()
    root.locator('[data-move="draw"]').click()
    dance = words.DANCES[GAME.start(seed).cards[0].number % 6]
    browser.expect(root.locator(".gs-note")).to_contain_text(dance)
    root.locator('[data-key="dog c3-d3"]').click(force=True)
    browser.expect(root.locator(".gs-problem")).to_contain_text("two free squares")
