"""Cinquillo's rules, secrets, players and cards."""

from collections import Counter
from itertools import permutations
from math import comb, sqrt
from random import Random
from xml.etree import ElementTree

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from scipy.stats import chisquare

import gamescore as gs
from gamescore.activities.table.room import Room
from gamescore.drawing.board import Scene, board_of, seat_names
from gamescore.games.cinquillo import pieces, search
from gamescore.games.cinquillo.deck import DECKS, in_order
from gamescore.games.cinquillo.rules import Layout
from gamescore.games.cinquillo.suits import SIGNS
from gamescore.play.playouts import play_games
from gamescore.play.strategies import seated
from gamescore.registry import table_for

CARD = {str(card): card for card in DECKS["spanish"]}
games = st.builds(
    gs.Cinquillo,
    players=st.integers(4, 6),
    deck=st.sampled_from(["spanish", "ordinary"]),
    opening=st.sampled_from(["any five", "five of oros"]),
)


def cards(text):
    return in_order(CARD[name] for name in text.split(", ") if name)


def position(hand, table=""):
    """Seat 0 to move. The other three share what is left."""
    rest = [card for card in CARD.values() if card not in cards(hand) + cards(table)]
    hands = (cards(hand), *(tuple(rest[seat::3]) for seat in range(3)))
    game = gs.Cinquillo(players=4)
    return Layout(game=game, turn=0, hands=hands, table=frozenset(cards(table)), history=())


def shares(players, strategies, count):
    game = gs.Cinquillo(players=players)
    won = play_games(game, seated(game, strategies), 0, range(count)).shares
    return [sum(won[seat::players]) / count for seat in range(players)]


def among_random(players, strategy, deals):
    lineups = [
        ["random"] * seat + [strategy] + ["random"] * (players - seat - 1)
        for seat in range(players)
    ]
    return sum(shares(players, seats, deals)[seat] for seat, seats in enumerate(lineups)) / players


@pytest.mark.parametrize(("players", "size"), [(4, 10), (5, 8), (6, 6)])
def test_hands_are_equal_and_only_six_players_leave_out_the_kings(players, size):
    hands = gs.Cinquillo(players=players).start(1).hands
    dealt = {card for hand in hands for card in hand}
    assert [len(hand) for hand in hands] == [size] * players
    assert dealt == {name for name in CARD if players < 6 or "king" not in name}


@pytest.mark.parametrize(
    "options", [{"players": 3}, {"players": 7}, {"deck": "tarot"}, {"opening": "six"}, {"deck": 1}]
)
def test_a_bad_option_is_refused_by_name(options):
    with pytest.raises(gs.GameError, match=next(iter(options))):
        gs.Cinquillo(**options)


def test_a_five_may_always_be_laid_and_other_cards_need_their_neighbour():
    state = position("3 oros, 4 oros, 6 oros, 4 copas, 5 bastos", table="5 oros")
    assert state.moves == ("4 oros", "6 oros", "5 bastos")


def test_the_jack_follows_the_seven():
    state = position("jack oros, horse oros", table="5 oros, 6 oros, 7 oros")
    assert state.moves == ("jack oros",)


def test_a_player_with_nothing_to_lay_passes():
    state = position("1 oros")
    assert state.moves == ("pass",)
    assert (state.play("pass").player, state.play("pass").hands) == (1, state.hands)


def test_the_first_with_no_cards_wins():
    end = position("5 oros").play("5 oros")
    assert (end.winners, end.scores, end.ending) == ((0,), (0, 13, 13, 13), "out")


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("pass", "No lies"),
        ("5 oros", "already on the table"),
        ("6 oros", "not in your hand"),
        ("horse copas", "wait until the jack of cups"),
        ("8 oros", "not a move here"),
    ],
)
def test_a_refusal_names_the_rule(move, reason):
    with pytest.raises(gs.IllegalMove, match=reason):
        position("4 oros, horse copas", table="5 oros").play(move)


def test_six_players_are_told_that_the_kings_are_out():
    with pytest.raises(gs.IllegalMove, match="leave out the kings"):
        gs.Cinquillo(players=6).start(0).play("king oros")


@pytest.mark.parametrize("text", ["sota de oros", "10 oros", "Jack of coins"])
def test_a_card_can_be_typed_as_it_is_printed_or_spoken(text):
    assert position("jack oros", table="5 oros, 6 oros, 7 oros").read(text) == "jack oros"


@pytest.mark.parametrize(("deck", "five"), [("spanish", "5 oros"), ("ordinary", "5 diamonds")])
def test_the_holder_of_the_five_of_oros_can_be_made_to_open_with_it(deck, five):
    starts = [gs.Cinquillo(deck=deck, opening="five of oros").start(seed) for seed in range(30)]
    assert {state.player for state in starts} == set(range(5))
    for state in starts:
        assert state.moves == (five,) and five in state.hands[state.player]
        for other in set(state.hands[state.player]) - {five}:
            with pytest.raises(gs.IllegalMove, match="must open with"):
                state.play(other)


def test_ordinary_cards_give_the_same_game_under_other_names():
    spanish = gs.Match(gs.Cinquillo(), 3).finish()
    ordinary = gs.Match(gs.Cinquillo(deck="ordinary"), 3)
    for move in spanish.moves:
        ordinary.play(move)
    assert ordinary.state.scores == spanish.state.scores
    assert "queen hearts" in ordinary.game.cards


def test_a_card_leads_to_those_that_need_it_on_their_way_from_the_five():
    for far in CARD.values():
        way, card = set(), far
        while card := card.neighbour:
            way.add(card)
        assert {card for card in CARD.values() if card.leads_to(far)} == way
        assert far.steps == len(way)


def test_eight_cards_hold_no_five_as_often_as_counting_says():
    exact = comb(36, 8) / comb(40, 8)
    passes = sum(gs.Cinquillo().start(seed).moves == ("pass",) for seed in range(4000))
    assert round(exact, 3) == 0.393
    assert passes / 4000 == pytest.approx(exact, abs=3 * sqrt(0.24 / 4000))


@pytest.mark.parametrize(
    "known",
    [
        [0.298, 0.279, 0.242, 0.180],
        [0.231, 0.231, 0.210, 0.181, 0.147],
        [0.210, 0.202, 0.194, 0.164, 0.132, 0.098],
    ],
)
def test_early_seats_win_more_in_random_play(known):
    assert shares(len(known), "random", 4000) == pytest.approx(known, abs=0.02)


@pytest.mark.parametrize(
    ("players", "strategy", "known"),
    [
        (4, "keep fives", 0.259),
        (4, "fives first", 0.246),
        (5, "keep fives", 0.207),
        (5, "fives first", 0.194),
    ],
)
def test_each_plan_wins_its_known_share(players, strategy, known):
    assert among_random(players, strategy, 600) == pytest.approx(known, abs=0.025)


@pytest.mark.parametrize("players", [4, 5])
def test_opening_its_own_suits_wins_clearly_more_than_a_fair_share(players):
    assert among_random(players, "own suits", 400) > 1 / players + 0.03


def test_each_plan_does_what_its_name_says():
    view = position("4 oros, 6 oros, king oros, 5 copas", table="5 oros").view(0)
    chosen = {
        name: {view.game.strategies[name](view, Random(seed)) for seed in range(20)}
        for name in ("keep fives", "fives first", "own suits")
    }
    assert chosen == {
        "keep fives": {"4 oros", "6 oros"},
        "fives first": {"5 copas"},
        "own suits": {"6 oros"},
    }


def test_strong_first_lays_the_card_that_lets_others_open_its_way():
    others = [name for name in CARD if not name.endswith("oros")]
    table = ", ".join(["5 oros", "4 oros", "3 oros", "2 oros", *others[2:10], *others[12:20]])
    view = position("1 oros, 6 oros, jack oros", table).view(0)
    assert view.game.strategies["strong"](view, Random(0)) == "6 oros"


@given(games, st.integers(0, 1000))
def test_the_quick_imagined_game_agrees_with_the_rules(game, seed):
    class Lowest(Random):
        def random(self):
            return 0.0

    state = next(
        s for s in gs.Match(game, seed).finish().states if s.table and "pass" not in s.moves
    )
    me, hands = state.turn, [search.bits(hand) for hand in state.hands]
    plan = [search.bits([card]) for card in reversed(state.hands[me])]
    wanted, first = search.bits(state.view(me).wanted), search.bits(state.moves[-1:])
    while not state.over:
        state = state.play(state.moves[-1 if state.turn == me else 0])
    assert (search.winner(hands, wanted, me, first, plan, Lowest()),) == state.winners


def replayed(imagined):
    """The match that would have led to an imagined state. An impossible one is refused."""
    hands = [list(hand) for hand in imagined.hands]
    for seat, move in imagined.history:
        hands[seat] += [move] * (move != "pass")
    turn = imagined.history[0][0] if imagined.history else imagined.turn
    start = imagined.but(
        hands=tuple(map(in_order, hands)), table=frozenset(), history=(), turn=turn
    )
    match = gs.Match(imagined.game, 0)
    match._states = [start]
    for _, move in imagined.history:
        match.play(move)
    return match


@given(games, st.integers(0, 1000), st.integers(0, 60), st.sampled_from([None, 0, 3]))
def test_an_imagined_deal_could_have_been_played_just_so(game, seed, moves, seat):
    state = gs.Match(game, seed).finish().states[: moves + 1][-1]
    imagined = state.view(seat).imagine(Random(seed))
    assert replayed(imagined).state == imagined
    assert all(move == "pass" or move in imagined.hands[imagined.turn] for move in imagined.moves)


def test_every_deal_that_fits_the_passes_is_imagined_equally_often():
    def possible(state):
        sizes, unseen = state.scores[1:], [card for hand in state.hands[1:] for card in hand]
        deals = {
            (state.hands[0], *(in_order(next(pile) for _ in range(size)) for size in sizes))
            for pile in map(iter, permutations(unseen))
        }
        for hands in deals:
            try:
                yield replayed(state.but(hands=hands)).state.hands
            except gs.IllegalMove:
                continue

    states = (
        s for seed in range(99) for s in gs.Match(gs.Cinquillo(players=4), seed).finish().states
    )
    state = next(
        s
        for s in states
        if sum(s.scores[1:]) == 7 and {1, 2, 3} <= set(map(len, s.view(0).suspects.values()))
    )
    view, rng = state.view(0), Random(0)
    seen = Counter(view.imagine(rng).hands for _ in range(3000))
    assert set(seen) == set(possible(state)) and len(seen) > 3
    assert chisquare(list(seen.values())).pvalue > 0.001


@settings(max_examples=12)
@given(games, st.integers(0, 1000), st.integers(0, 25))
def test_other_hands_never_reach_the_page(game, seed, moves):
    states = gs.Match(game, seed).finish().states
    state = next(s for s in states[moves // 2 :] if s.player == 0)
    twin = state.view(0).imagine(Random(seed))
    assume(twin.hands != state.hands)
    assert twin.view(0) == state.view(0)
    pages = []
    for each in (state, twin):
        table = table_for(game)
        table.enter(Room(table.usual, replayed(each), table.room.opponent))
        pages.append([table.frame()["html"]])
        for action in ("hint", "describe", "undo"):
            table.handle({"do": action, "stamp": table.stamp})
            frame = table.frame()
            pages[-1].append((frame["html"], frame["say"]))
    assert pages[0] == pages[1]


@pytest.mark.parametrize("deck", DECKS)
def test_each_card_shows_as_many_signs_as_its_number_and_no_two_look_alike(deck):
    for card in DECKS[deck]:
        assert pieces.face(card).count(SIGNS[card.suit]) == (card.rank if card.rank < 10 else 1)
    assert len({pieces.face(card) for card in DECKS[deck]}) == 40


def test_the_board_offers_the_legal_cards_and_explains_the_rest():
    view = position("4 oros, 1 copas", table="5 oros").view(0)
    drawing = ElementTree.fromstring(board_of(view.game).draw(Scene(view, seat_names(4))))

    def marked(name):
        return [each.get(name) for each in drawing.iter() if each.get(name)]

    assert (marked("data-move"), marked("data-try")) == (["4 oros"], ["1 copas", "pass"])
