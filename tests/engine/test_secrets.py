"""What a pupil's game gets from `gs.Private` and `gs.Hidden` alone."""

from collections import Counter
from random import Random

import pytest

import gamescore as gs
from gamescore.drawing.board import Scene, board_of, step_seen
from gamescore.registry import table_for
from tests.secret_games import TRICKS, Bids, Clues, Guess, Think, Tricks


def imagined(view, count=300):
    rng = Random(1)
    return [view.imagine(rng) for _ in range(count)]


def test_the_manuals_card_game_is_short():
    assert len(TRICKS.splitlines()) <= 35


def test_a_seat_sees_its_own_hand_and_can_count_the_rest():
    state = Tricks().start(1)
    assert state.view(1).hands == (("?",) * 3, state.hands[1])
    assert state.view(None).hands == (("?",) * 3,) * 2
    assert state.view(0).deck == ("?",) * 6
    assert board_of(state.game).describe(Scene(state.view(0), ("Ana", "Bo")))[:3] == [
        "hands (Ana): {}  {}  {}".format(*state.hands[0]),
        "hands (Bo): ?  ?  ?",
        "deck: ?  ?  ?  ?  ?  ?",
    ]


@pytest.mark.parametrize("played", range(9))
def test_an_imagined_deal_has_each_unseen_card_once_and_anywhere(played):
    state = gs.Match(Tricks(), played).finish().states[played]
    unseen = sorted([*state.hands[1], *state.deck])
    guesses = imagined(state.view(0))
    assert all(sorted([*guess.hands[1], *guess.deck]) == unseen for guess in guesses)
    assert {card for guess in guesses for card in guess.hands[1]} == set(unseen)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(("game", "begun"), [(Guess(top=100), 0), (Think(), 1)])
def test_an_imagined_number_agrees_with_every_clue(game, begun, seed):
    match = gs.Match(game, seed).finish()
    for played, state in enumerate(match.states[begun:-1], begun):
        top = getattr(game, "top", 30)
        possible = {
            number
            for number in range(1, top + 1)
            if all(
                guess != number and (guess < number) == (guess < state.number)
                for guess in match.moves[begun:played]
            )
        }
        numbers = {guess.number for guess in imagined(state.view(state.player))}
        assert numbers <= possible and len(numbers) >= 0.8 * len(possible)


def test_strongs_first_guess_is_right_no_more_often_than_chance():
    game = Guess(top=10, tries=1)
    strong = game.strategies["strong"]
    views = {number: Clues(game=game, number=number).view(0) for number in range(1, 11)}
    assert sum(strong(view, Random(0)) == number for number, view in views.items()) == 1


def test_strong_uses_the_clues():
    state = Clues(game=Guess(tries=3), number=8).play(7).play(9)
    assert Guess().strategies["strong"](state.view(0), Random(0)) == 8


def test_strong_makes_the_same_choice_whatever_the_other_hand_holds():
    state = Tricks().start(3)
    twin = state.but(hands=(state.hands[0], state.deck[:3]), deck=state.hands[1] + state.deck[3:])
    strong = state.game.strategies["strong"]
    for luck in range(3):
        assert strong(state.view(0), Random(luck)) == strong(twin.view(0), Random(luck))


def test_dice_under_a_cup_are_imagined_apart_from_ones_own():
    class Cups(gs.State):
        dice: gs.Private[tuple]

        def legal_moves(self):
            return ["wait"]

        def after(self, move):
            return self.but(turn=1 - self.turn)

        def score(self, seat):
            return sum(self.dice[seat])

    class Dice(gs.Game):
        def setup(self, chance):
            faces = []
            for _ in range(4):
                face, chance = chance.roll(6)
                faces.append(face)
            return Cups(game=self, dice=(tuple(faces[:2]), tuple(faces[2:])))

    view = Cups(game=Dice(), dice=((6, 6), (1, 2))).view(0)
    faces = Counter(face for guess in imagined(view, 1200) for face in guess.dice[1])
    assert all(300 < faces[face] < 500 for face in range(1, 7))
    assert view.scores is None, "they would give the other cup away"


@pytest.mark.parametrize(
    ("game", "concealed"),
    [
        (Tricks(), lambda number: False),
        (Guess(), lambda number: False),
        (Think(), lambda number: number == 0),
        (Bids(), lambda number: number % 3 < 2),
    ],
)
def test_a_move_is_kept_from_the_others_only_if_it_chooses_a_secret(game, concealed):
    for seed in range(10):
        match = gs.Match(game, seed).finish()
        for number, move in enumerate(match.moves):
            assert step_seen(match, number, None).move == (None if concealed(number) else move)
            assert step_seen(match, number, match.states[number].turn).move == move


def test_the_next_person_is_shown_the_same_whichever_number_was_thought_of():
    def frames(move):
        table = table_for(Think(), people=["Ana", "Bo"], seed=1)
        table.handle({"do": "ready"})
        table.frame()
        table.handle({"do": "move", "value": move})
        covered = table.frame()
        table.handle({"do": "ready"})
        return covered, table.frame()

    covered, uncovered = frames("think of 7")
    assert "data-ready" in covered["html"] and 'data-move="12"' in uncovered["html"]
    assert frames("think of 23") == (covered, uncovered)


def test_a_private_field_needs_an_item_for_each_seat():
    with pytest.raises(gs.GameError, match="an item for each of the 2 seats"):
        Tricks().start(0).but(hands=(1, 2, 3)).view(0)


def test_a_picture_that_works_with_a_secret_is_told_what_to_do():
    class Hot(Clues):
        def __str__(self):
            return "high" if self.number > 10 else "low"

    class HotGuess(Guess):
        def setup(self, chance):
            return Hot(game=self, number=3)

    with pytest.raises(gs.GameError, match="a field of its own"):
        gs.Match(HotGuess())
