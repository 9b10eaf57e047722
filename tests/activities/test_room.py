"""A room, its screens, and what Undo may take back."""

import pytest

import gamescore as gs
from gamescore.activities.table.screen import Screen
from gamescore.registry import table_for
from tests.nim import Nim, Pig
from tests.racing import send

PAIR = ["Red", "Blue"]


class Doorway:
    """A room with its match, and so its seed and secrets, out of reach."""

    def __init__(self, room):
        self._room = room

    def __getattr__(self, name):
        assert name not in ("match", "rng", "save", "make")
        return getattr(self._room, name)


@pytest.mark.parametrize("name", ["yuzuk", "dominoes", "cinquillo", "chacha", "rooster"])
def test_a_game_is_played_from_a_screen_for_each_seat(name):
    game = gs.GAMES[name]()
    room = table_for(game, seed=1, people=list("ABCDEF")[: game.players]).room
    screens = [Screen(Doorway(room), seat) for seat in range(game.players)]
    screens[1].handle({"do": "language", "value": "fi"})
    while (turn := room.match.state.player) is not None:
        playable = [screen.my_turn for screen in screens]
        assert playable == [seat == turn for seat in range(game.players)]
        other, move = screens[turn - 1], str(room.match.state.moves[0])
        other.handle({"do": "move", "value": move})
        assert other.problem == "Wait for your turn." and "data-move" not in other.frame()["html"]
        stamp = other.stamp
        send(screens[turn], "move", move)
        assert other.stamp != stamp and other.frame()["say"]
    assert [screen.frame()["language"] for screen in screens[:2]] == ["en", "fi"]


def test_a_hint_and_a_hidden_move_stay_on_their_own_screen():
    room = table_for(gs.Yuzuk(), people=PAIR).room
    hider, guesser = Screen(room, 0), Screen(room, 1)
    before = guesser.frame()
    assert "would play" in send(hider, "hint") and guesser.frame() == before
    hider.handle({"do": "move", "value": "hide 4"})
    heard = guesser.frame()["say"]
    assert "hides the ring" in heard and "4" not in heard


def undone(table):
    """How many moves go when Undo is pressed again and again."""
    before = table.room.played
    for _ in range(5):
        send(table, "undo")
    assert not table.can_undo()
    return before - table.room.played


def carry_on(table, moves):
    for _ in range(moves):
        send(table, "ready")
        if table.room.computers_turn:
            send(table, "tick")
        elif not table.match.state.over:
            send(table, "move", str(table.match.state.moves[0]))
    return table


@pytest.mark.parametrize("people", [["Red"], PAIR])
@pytest.mark.parametrize("lifts", [1, 2, 3, 4])
def test_a_lifted_cup_cannot_be_put_back(people, lifts):
    table = table_for(gs.Yuzuk(), people=people, seat=1)
    table.room.make("hide 5")
    assert undone(carry_on(table, lifts)) == 0


@pytest.mark.parametrize("people", [["Red"], PAIR])
@pytest.mark.parametrize("game", [gs.Dominoes(), gs.Cinquillo()], ids=str)
def test_nothing_is_taken_back_once_the_hands_are_shown(game, people):
    table = carry_on(table_for(game, against="random", seed=1, people=people), 150)
    assert table.match.state.over and undone(table) == 0


@pytest.mark.parametrize("game", [gs.Dominoes(), gs.Cinquillo()], ids=str)
def test_with_secrets_only_ones_own_last_move_is_taken_back(game):
    table = carry_on(table_for(game, seed=1, people=list("ABCDE")[: game.players]), 4)
    assert undone(table) == 1 and "data-move" not in table.frame()["html"]
    send(carry_on(table, 1), "ready")
    assert undone(table) == 0


@pytest.mark.parametrize("game", [gs.Dominoes(), gs.Cinquillo()], ids=str)
def test_a_slip_against_the_computer_can_be_taken_back(game):
    assert undone(carry_on(table_for(game, against="random", seed=1), 6)) > 1


def test_a_roll_or_a_drawn_card_is_not_taken_back():
    table = table_for(Pig(), people=PAIR)
    send(table, "move", "roll")
    assert undone(table) == 0
    table = table_for(gs.ChaCha(), seed=1)
    while "draw" not in table.match.moves:
        carry_on(table, 1)
    assert undone(table) == 0


def test_with_no_secrets_undo_goes_back_through_everyones_moves():
    assert undone(carry_on(table_for(Nim(), people=PAIR), 3)) == 3
