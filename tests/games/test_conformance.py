"""What is true of every game. A game is tested here by being registered."""

import json
import pickle
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

import gamescore as gs
from gamescore.drawing.board import Scene, Step, board_of, seat_names
from gamescore.drawing.card import card_of
from gamescore.engine.record import Record
from gamescore.engine.view import View
from gamescore.registry import table_for
from tests import browser
from tests.nim import Nim, Pig
from tests.secret_games import SECRET_GAMES, Tricks

REGISTERED = [kind() for kind in gs.GAMES.values()]
ALL = [*REGISTERED, Nim(), Pig(), *SECRET_GAMES]


def variants(game):
    """The game as it comes, and with each listed option changed in turn."""
    changed = [
        game.but(**{name: value})
        for name, values in game.choices.items()
        for value in list(values)[:3]
    ]
    return list(dict.fromkeys([game, *changed]))


every_game = pytest.mark.parametrize("game", ALL, ids=lambda g: g.name)
every_registered = pytest.mark.parametrize("game", REGISTERED, ids=lambda game: game.name)
every_variant = pytest.mark.parametrize(
    "game",
    [v for game in ALL for v in variants(game)],
    ids=lambda g: g.name,
)


def sample(game, seed=0, count=12):
    """States from the start to the end of one random game."""
    states = gs.Match(game, seed).finish().states
    return [*states[: -1 : max(1, len(states) // count)], states[-1]]


def everything_in(value):
    yield value
    if isinstance(value, Record):
        value = value._value()
    if isinstance(value, tuple | frozenset):
        for part in value:
            yield from everything_in(part)


@every_variant
def test_a_game_ends_and_only_then_has_winners(game):
    for seed in range(3):
        *during, end = gs.Match(game, seed).finish().states
        for state in during:
            assert (state.over, state.winners, state.ending) == (False, (), None)
            assert state.player in range(game.players)
            assert type(state.moves) is tuple
            assert len(set(map(str, state.moves))) == len(state.moves) > 0
        assert (end.over, end.player, end.moves) == (True, None, ())
        assert type(end.scores) is tuple and len(end.scores) == game.players
        assert set(end.winners) <= set(range(game.players))
        assert isinstance(end.ending, str)


@every_game
def test_a_state_never_changes(game):
    for state in sample(game):
        copy = pickle.loads(pickle.dumps(state))
        for move in state.moves[:5]:
            assert state.play(move) != state
        assert (state, hash(state), state.moves) == (copy, hash(copy), copy.moves)
        with pytest.raises(gs.GameError, match="never changes"):
            state.turn = 1


@every_variant
def test_a_seed_and_the_moves_replay_a_match(game):
    match = gs.Match(game, 2**53 - 1).finish()
    assert gs.Match(game, 2**53 - 1).finish().moves == match.moves
    assert gs.Match.from_json(match.to_json(), game=type(game)).states == match.states
    assert json.loads(match.to_json())["options"].keys() == game.options.keys()


@every_registered
def test_a_match_saved_in_format_1_opens_for_ever(game):
    """These files are never to be edited. Each has the ending that it had when it was saved."""
    kept = json.loads((Path(__file__).parent / "saved" / f"{game.name}.json").read_text("utf-8"))
    end = gs.Match.from_json(json.dumps(kept["match"])).state
    assert kept["match"]["format"] == 1
    assert [list(end.scores), list(end.winners), end.ending] == kept["end"]


@every_game
def test_move_text_is_read_back_whatever_its_case_and_spaces(game):
    for state in sample(game):
        for move in state.moves[:8]:
            assert state.play(str(move)) == state.play(move)
            shouted = state.play(f"  {str(move).upper().replace(' ', '  ', 1)} ")
            assert state.open_ended or shouted == state.play(move)


@every_game
def test_an_illegal_move_is_refused_with_a_reason(game):
    match = gs.Match(game, 1).finish()
    for state in sample(game, 1):
        others = {str(move) for move in match.moves} - set(map(str, state.moves))
        for text in [
            "",
            "dance",
            None,
            3.5,
            "x" * 10_000,
            *([] if state.open_ended else sorted(others)[:12]),
        ]:
            try:
                played = state.play(text)
            except gs.IllegalMove as error:
                assert 10 < len(str(error)) < 400
            else:  # another spelling of a legal move
                assert text in others and played in [state.play(move) for move in state.moves]


@every_game
def test_any_text_is_a_move_or_a_game_error(game):
    states = sample(game)
    words = sorted(
        {word for s in states for m in s.moves for word in str(m).replace("-", " ").split()}
    )
    pieces = st.sampled_from([*words, " ", "-", "x", "0", "99", "²", "٣"]) | st.text(max_size=3)

    @given(st.sampled_from(states), st.lists(pieces, max_size=5).map("".join))
    def check(state, text):
        try:
            assert isinstance(state.play(text), gs.State)
        except gs.GameError as error:
            assert str(error)

    check()


@every_variant
def test_a_view_holds_no_state_or_seed_and_imagines_only_what_agrees_with_it(game):
    rng = Random(0)
    for state in sample(game, seed=123_456_789):
        for seat in [None, *range(game.players)]:
            view = state.view(seat)
            inside = list(everything_in(view))
            assert not any(isinstance(part, gs.State | gs.Chance) for part in inside)
            assert 123_456_789 not in inside
            assert view.seat == seat
            assert view.moves == (state.moves if seat == state.player else ())
            imagined = view.imagine(rng)
            assert imagined.view(seat) == view
        assert imagined._repr_html_() == state._repr_html_()


def with_other_secrets(state, seat, rng, examples):
    """The same moment, with what this seat cannot see swapped about. It does not use `imagine`.

    A game may show a Hidden field to one seat, so those are changed only for an onlooker.
    """
    facts, piles = {}, []
    for name, secret in state._secrets.items():
        value = getattr(state, name)
        if secret == "Private":
            facts[name] = list(value)
            piles += [(facts[name], other) for other in range(len(value)) if other != seat]
        elif seat is None and isinstance(value, tuple | frozenset):
            facts[name] = value
            piles.append((facts, name))
        elif seat is None and value is not None:
            facts[name] = rng.choice([getattr(s, name) or value for s in examples])
    piles = [(home, at) for home, at in piles if isinstance(home[at], tuple | frozenset)]
    cards = [card for home, at in piles for card in home[at]]
    rng.shuffle(cards)
    for home, at in piles:
        alike = [cards.pop(list(map(type, cards)).index(type(old))) for old in home[at]]
        home[at] = type(home[at])(alike)
    return state.but(**{n: tuple(x) if type(x) is list else x for n, x in facts.items()})


def leaks(game):
    """The moments at which a view changes with a secret. There must be some secret to change."""
    rng, found, changed = Random(0), [], False
    states = [state for seed in range(3) for state in sample(game, seed)[:-1]]
    for state in states:
        for seat in [None, *range(game.players)]:
            twin = with_other_secrets(state, seat, rng, states)
            changed |= twin != state
            if twin.view(seat) != state.view(seat):
                found.append((state, seat))
    assert changed
    return found


every_secret = pytest.mark.parametrize(
    "game", [game for game in ALL if game.start(0)._secrets], ids=lambda game: game.name
)


@every_secret
def test_a_view_stays_the_same_when_the_secrets_change(game):
    assert leaks(game) == []


def test_a_view_that_gives_away_one_card_is_caught():
    class Peeping(View):
        top: int

    class Careless(type(Tricks().start())):
        def view(self, seat):
            return Peeping.of(self, seat, top=self.deck[:1])

    class Leaky(Tricks):
        def setup(self, chance):
            return Careless(**super().setup(chance).__getstate__())

    assert leaks(Leaky())


@every_secret
def test_imagining_has_nothing_to_go_on_but_the_views_own_value(game):
    wrong = False
    for state in sample(game, count=6)[:-1]:
        for seat in [None, state.player]:
            view = state.view(seat)
            guess = view.imagine(Random(2))
            assert pickle.loads(pickle.dumps(view)).imagine(Random(2)) == guess
            wrong |= any(getattr(guess, name) != getattr(state, name) for name in state._secrets)
    assert wrong, "it always knows the secrets"


@every_game
def test_all_of_it_pickles(game):
    match = gs.Match(game, 3).finish()
    state = match.states[len(match.states) // 2]
    for thing in (game, state, state.view(state.player), state.moves):
        copy = pickle.loads(pickle.dumps(thing))
        assert (copy, hash(copy)) == (thing, hash(thing))
    assert pickle.loads(pickle.dumps(match)).states == match.states
    assert pickle.loads(pickle.dumps(game.strategies)).keys() >= {"random", "strong"}


@every_game
def test_every_strategy_plays_legally_and_repeats_itself_from_a_seed(game):
    states = [state for state in sample(game, count=4) if len(state.moves) > 1][-2:]
    assert states
    for strategy in game.strategies.values():
        for state in states:
            move = strategy(state.view(state.player), Random(5))
            assert state.play(move) != state
            assert strategy(state.view(state.player), Random(5)) == move


@every_variant
def test_a_board_draws_and_tells_every_stage_for_every_seat(game):
    board, names = board_of(game), seat_names(game.players)
    match = gs.Match(game, 4).finish()
    for number in {0, len(match.moves) // 2, len(match.moves) - 1}:
        before, after = match.states[number : number + 2]
        for seat in (None, 0, before.player):
            step = Step(before.player, match.moves[number], before.view(seat), after.view(seat))
            scene = Scene(step.after, names, step)
            assert ElementTree.fromstring(board.picture(scene)).get("viewBox")
            assert " id=" not in board.draw(scene), "two boards on a page would clash"
            assert board.tell(step, names) and all(board.describe(scene))


@every_registered
def test_a_rule_card_keeps_the_source_and_our_decisions_apart(game):
    card = card_of(game)
    assert card.source and card.ours and not set(card.source) & set(card.ours)
    assert board_of(game).cover(game) == board_of(game).cover(game)


@every_registered
def test_a_game_is_played_to_its_end_by_clicks(game, page):
    table = table_for(game, seed=1)
    browser.play_to_the_end(browser.show(page, table))
    assert table.match.state.over and not table.problem
