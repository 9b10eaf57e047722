"""The rules of Nine Men's Morris, its search and its board."""

import pickle
import re
from collections import Counter
from functools import cache
from random import Random

import cloudpickle
import pyspiel
import pytest

import gamescore as gs
from gamescore.drawing.board import Scene, board_of, seat_names
from gamescore.games.morris import search
from gamescore.games.morris.points import POINTS
from gamescore.games.morris.rules import FREE, Position
from gamescore.games.morris.strategies import greedy, look_ahead, strong
from gamescore.registry import table_for
from tests import browser


def position(own, other, flying=False, **facts):
    """Seat 0 to move, with every counter placed unless `facts` say otherwise."""
    start = gs.Morris(flying=flying).start()
    seats = dict.fromkeys(own.split(), 0) | dict.fromkeys(other.split(), 1)
    board = tuple(seats.get(point, FREE) for point in POINTS)
    return start.but(board=board, **{"to_place": 0} | facts)


def played(moves, state=None):
    state = state or gs.Morris().start()
    for move in moves.split():
        state = state.play(move)
    return state


def test_every_legal_move_agrees_with_openspiel_in_1000_random_games():
    order = sorted(POINTS, key=lambda point: (-int(point[1]), point[0]))

    @cache
    def action(move):
        to = order.index(move.point)
        return 24 + 24 * order.index(move.start) + to if move.start else to

    referee, rng, endings = pyspiel.load_game("nine_mens_morris"), Random(0), Counter()
    for _ in range(1000):
        ours, theirs = gs.Morris(flying=True).start(0), referee.new_initial_state()
        while not ours.over and not theirs.is_terminal():
            assert ours.player == theirs.current_player()
            assert sorted(map(action, ours.moves)) == theirs.legal_actions()
            move = rng.choice(ours.moves)
            ours = ours.play(move)
            theirs.apply_action(action(move))
        their_winners = tuple(seat for seat in (0, 1) if theirs.returns()[seat] > 0)
        # The two draw in different ways: OpenSpiel after 200 turns, whatever happened in them.
        if theirs.is_terminal() and not their_winners:
            assert theirs.move_number() >= 200
        else:
            assert ours.over and ours.winners == their_winners
        endings[ours.ending] += 1
    assert endings["two left"] > 300 and endings["blocked"] > 0


def test_the_sequences_of_one_to_six_moves_are_as_published():
    ways, counts = Counter([gs.Morris().start()]), []
    for _ in range(4):
        before, ways = ways, Counter()
        for state, count in before.items():
            for move in state.moves:
                ways[state.after(move)] += count
        counts.append(ways.total())
    counts.append(sum(count * len(state.moves) for state, count in ways.items()))
    # Turning or mirroring the board changes no count, so one of each kind of position will do.
    ways = Counter()
    for first, alike in {"a1": 8, "d1": 8, "b2": 4, "d2": 4}.items():
        for second in (start := played(first)).moves:
            for third in (two := start.after(second)).moves:
                for fourth in (three := two.after(third)).moves:
                    ways[three.after(fourth)] += alike
    counts.append(sum(n * len(s.after(m).moves) for s, n in ways.items() for m in s.moves))
    assert counts == [24, 552, 12_144, 255_024, 5_100_480, 96_223_680]


def test_all_64_slides_exist_and_each_can_be_undone():
    slides = set()
    for start in POINTS:
        for others in ("a1 d1 g1", "a7 d7 g7", "c3 d3 e3"):
            own = " ".join({start, *others.split()})
            slides |= {(move.start, move.point) for move in position(own, "").moves}
    assert len(slides) == 64
    assert slides == {(point, start) for start, point in slides}
    assert {start for start, point in slides if point == "a1"} == {"d1", "a4"}


def test_a_mill_on_the_eighteenth_placing_captures_before_the_first_slide():
    state = played("a1 a7 d1 d7 b2 g1 d2 f2 c3 e3 d5 a4 b4 b6 e4 c4 c5 g7")
    assert state.player == 1 and {move.kind for move in state.moves} == {"capture"}
    state = state.play("xa1")
    assert state.player == 0 and {move.kind for move in state.moves} == {"slide"}
    assert state.scores == (8, 9)


def test_a_mill_is_safe_while_placing_too():
    state = played("a1 a7 d1 b2 g1 xb2 d7 c3 g7")
    assert state.moves == ("xc3",)


def test_when_every_counter_is_in_a_mill_any_may_be_taken():
    state = position("a1 d1 g4 c3", "a7 d7 g7").play("g4-g1")
    assert state.moves == ("xa7", "xd7", "xg7")
    end = state.play("xd7")
    assert (end.ending, end.winners, end.scores) == ("two left", (0,), (4, 2))


def test_two_mills_at_once_take_one_counter():
    state = played("a1 xb2", position("d1 g1 a4 a7", "b2 d2 c3 e5", to_place=10))
    assert (state.player, state.scores) == (1, (9, 8))


def test_a_first_player_who_cannot_slide_has_lost():
    state = position("a1 d1 g1 a4", "d2 g4 b4", to_place=1, turn=1)
    state = state.play("a7")
    assert (state.ending, state.winners) == ("blocked", (1,))


def test_a_mill_opened_and_closed_captures_each_time():
    state = position("a1 d1 g1", "b6 d6 c5 e5 e3")
    for there_and_back in ("d1-d2 b6-b4 d2-d1 xe3", "b4-b6 d1-d2 b6-b4 d2-d1 xe5"):
        before, state = state, played(there_and_back, state)
        assert (state.player, state.scores[1]) == (1, before.scores[1] - 1)


def test_counters_in_hand_count():
    state = played("a1 a7 d1 d7 g1 xa7")
    assert (state.over, state.scores, state.counters(1)) == (False, (9, 8), ("d7",))


def test_the_hundredth_slide_with_no_capture_draws():
    state = played("a1-a4 g7-g4 a4-a1 g4-g7 " * 25, position("a1 b2 c3", "g7 f6 e5"))
    assert (state.ending, state.winners) == ("draw", ())


def test_the_hundredth_slide_may_still_make_a_mill_or_block():
    state = played("g4-g1 xe5", position("a1 d1 g4", "a7 d7 c5 e5", quiet=99))
    assert (state.over, state.quiet) == (False, 0)
    end = position("d2 g4 b4 d7", "a1 d1 g1 a4", quiet=99).play("d7-a7")
    assert (end.ending, end.winners) == ("blocked", (0,))


def test_only_three_counters_fly_and_only_with_the_option():
    assert len(position("a1 d1 b2", "g7 f6 e5 c3", flying=True).moves) == 3 * 17
    for state in (position("a1 d1 b2", "g7 f6 e5"), position("a1 d1 b2 c3", "g7 f6 e5", True)):
        assert {move.kind for move in state.moves} == {"slide"}


@pytest.mark.parametrize("typed", ["A1 - A4", "a1 a4", "a1a4"])
def test_a_slide_may_be_typed_loosely(typed):
    state = position("a1 b2 c3", "g7 f6 e5")
    assert state.play(typed) == state.play("a1-a4")


SLIDING = position("a1 d1 a4 g4", "a7 d7 g7 b4")


@pytest.mark.parametrize(
    ("state", "move", "reason"),
    [
        (played("a1"), "a1", "already a counter on a1"),
        (played("a1"), "d4", "no point d4"),
        (played("a1 d1"), "a1-a4", "Place all your counters"),
        (played("a1"), "xa1", "only when you make a mill"),
        (SLIDING, "a1-g1", "g1 is not next to a1"),
        (SLIDING, "a4-b4", "already a counter on b4"),
        (SLIDING, "a1", "no free point next to it"),
        (SLIDING, "b4-c4", "your own counters"),
        (SLIDING, "g4-g1xb4", "move of its own. Play one at a time: g4-g1, xb4"),
        (SLIDING, "G4 g1 x b4", "one at a time: g4-g1, xb4"),
        (played("a1 d2 d1 b2"), "g1xd2", "one at a time: g1, xd2"),
        (SLIDING, "c3", "your own counters"),
        (SLIDING.play("g4-g1"), "xa7", "in a mill, so it is safe"),
        (SLIDING.play("g4-g1"), "xa1", "other colour, such as xb4"),
        (SLIDING.play("g4-g1"), "d1-d2", "You made a mill"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_the_rule(state, move, reason):
    with pytest.raises(gs.IllegalMove, match=reason):
        state.play(move)


@pytest.mark.parametrize("options", [{"flying": "yes"}, {"flying": 2}, {"players": 3}])
def test_bad_options_are_refused(options):
    with pytest.raises(gs.GameError, match=next(iter(options))):
        gs.Morris(**options)


def whole_turns(state):
    for after in map(state.after, state.moves):
        yield from map(after.after, after.moves) if after.capturing else [after]


def sets(state, seat):
    return search.bits(state.counters(seat)), search.bits(state.counters(1 - seat))


def sample(flying, games, every):
    for seed in range(games):
        states = gs.Match(gs.Morris(flying=flying), seed).finish().states
        yield from (state for state in states[-2::-every] if not state.capturing)


@pytest.mark.parametrize("flying", [False, True])
def test_the_search_knows_the_same_turns_as_the_rules(flying):
    for state in sample(flying, games=15, every=1):
        expected = sorted(sets(end, state.turn) for end in whole_turns(state))
        assert sorted(search.turns(*sets(state, state.turn), state.to_place, flying)) == expected


def minimax(state, depth):
    """From the rules alone, with nothing skipped."""
    if state.over:
        return -search.WIN - depth if state.winners else 0
    if not depth:
        return search.COUNTER * (state.scores[state.turn] - state.scores[1 - state.turn])
    return max(-minimax(end, depth - 1) for end in whole_turns(state))


@pytest.mark.parametrize(("flying", "depth"), [(False, 1), (False, 3), (True, 2)])
def test_looking_ahead_chooses_what_trying_everything_would(flying, depth):
    near_a_draw = position("a1 d1 g4 b2", "a7 d7 c5", flying, quiet=98)
    for state in [*sample(flying, games=4, every=17), near_a_draw]:
        after = state.play(look_ahead(depth)(state.view(state.turn), Random(0)))
        ends = map(after.after, after.moves) if after.capturing else [after]
        assert max(-minimax(end, depth - 1) for end in ends) == minimax(state, depth)


def test_equally_good_moves_are_chosen_evenly():
    view, rng = gs.Morris().start().view(0), Random(0)
    chosen = Counter(look_ahead(1)(view, rng) for _ in range(1200))
    assert len(chosen) == 24 and max(chosen.values()) < 80


@pytest.mark.parametrize("depth", [-1, 7, 2.5, "deep"])
def test_a_depth_out_of_reach_is_refused(depth):
    with pytest.raises(gs.GameError, match="depth"):
        look_ahead(depth)


def test_looking_ahead_can_be_sent_to_another_process():
    assert pickle.loads(cloudpickle.dumps(look_ahead(2))).__name__ == "depth 2"


@pytest.mark.parametrize("strategy", [greedy, look_ahead(2), strong])
def test_a_good_player_blocks_a_mill_and_captures_from_an_open_one(strategy):
    assert strategy(played("a1 c5 d1").view(1), Random(0)) == "g1"
    state = position("a1 d1 g1", "a7 d7 c3", to_place=11, capturing=True)
    assert strategy(state.view(0), Random(0)) in ("xa7", "xd7")


def test_greedy_would_rather_make_a_mill_than_block_one():
    assert greedy(played("a1 a7 d1 d7").view(0), Random(0)) == "g1"


def test_strong_finds_a_forced_win_that_is_three_turns_away():
    state = position("a1 d1 f4 e3", "a7 c5 b6")
    assert minimax(state, 3) >= search.WIN > minimax(state, 2)
    for seed in range(5):
        after = state.play(strong(state.view(0), Random(seed)))
        assert minimax(after, 2) <= -search.WIN


@pytest.mark.parametrize(
    ("state", "words"),
    [
        (played("a1 c5 d1"), "Try placing a counter on g1."),
        (position("a1 d1 g4", "a7 c5 b6"), "Try moving from g4 to g1."),
        (SLIDING.play("g4-g1"), "Try capturing the counter on b4."),
    ],
    ids=["place", "slide", "capture"],
)
def test_a_hint_is_in_words(state, words):
    assert board_of(state.game).hint(state.view(state.turn), Random(0))[1] == words


class Unchanged(Position):
    pass


class MillsLose(Position):
    def legal_moves(self):
        return [] if self.capturing or self.quiet else super().legal_moves()

    def who_won(self):
        return [1 - self.turn] if self.capturing else []


@pytest.mark.parametrize("strategy", [look_ahead(1), look_ahead(2, True), strong])
def test_the_computer_plays_by_changed_rules(strategy):
    state = MillsLose(**position("a1 d1 g4", "a7 c5 b6").__getstate__())
    assert all(strategy(state.view(0), Random(seed)) != "g4-g1" for seed in range(10))


@pytest.mark.parametrize("rules_of_thumb", [False, True])
def test_looking_ahead_by_the_rules_chooses_as_the_quick_search_does(rules_of_thumb):
    strategy = look_ahead(3, rules_of_thumb)
    for state in gs.Match(gs.Morris(), 0).finish().states[10:-1:3]:
        views = [each.view(state.turn) for each in (state, Unchanged(**state.__getstate__()))]
        assert strategy(views[0], Random(0)) == strategy(views[1], Random(0))


def test_a_slide_takes_two_clicks_and_only_legal_ones_are_offered():
    def offered(kind, pick=None):
        html = board_of(SLIDING.game).draw(Scene(SLIDING.view(0), seat_names(2), pick=pick))
        return set(re.findall(f'data-{kind}="(.*?)"', html))

    assert (offered("pick"), offered("move")) == ({"d1", "g4"}, set())
    assert offered("move", pick="g4") == {"g4-g1", "g4-f4"}


def test_every_point_is_a_big_enough_target_on_a_phone(page):
    page.set_viewport_size({"width": 360, "height": 740})
    halos = browser.show(page, table_for(gs.Morris(), seed=0)).locator(".gs-halo").all()
    assert len(halos) == 24 and min(halo.bounding_box()["width"] for halo in halos) >= 24


def test_room_after_a_move_is_the_lead_in_slides():
    for state in (SLIDING, SLIDING.play("g4-g1")):
        for move in state.moves:
            after = state.after(move)
            own, other = (" ".join(after.counters(seat)) for seat in (0, 1))
            lead = len(position(own, other).moves) - len(position(other, own).moves)
            assert state.room_after(move) == lead
