import json

import pytest
from playwright.sync_api import expect

import gamescore as gs
from gamescore.activities.table.table import Table
from gamescore.registry import table_for
from tests import browser
from tests.nim import Nim


def do(table, action, value="", **more):
    table.handle({"do": action, "value": value, **more})
    return table.frame()


def test_the_computer_moves_one_tick_at_a_time():
    table = Table(gs.Yuzuk(), seed=1)
    assert table.frame()["tick"] is None
    assert do(table, "move", "hide 1")["tick"] >= 500
    assert "Computer" in do(table, "tick")["say"]
    assert table.room.played == 2


def test_a_late_click_or_tick_makes_no_second_move():
    table = Table(Nim(), people=["Red", "Blue"])
    stamp = table.frame()["stamp"]
    do(table, "move", "1", stamp=stamp)
    do(table, "move", "1", stamp=stamp)
    assert table.room.played == 1


def test_a_click_while_the_computer_thinks_is_refused():
    table = Table(Nim())
    do(table, "move", "1")
    frame = do(table, "move", "1")
    assert table.room.played == 1
    assert "Wait for your turn" in frame["html"] and "data-move" not in frame["html"]


def test_undo_goes_back_to_the_persons_own_move():
    table = Table(Nim())
    for action in ("move", "tick", "undo"):
        do(table, action, "1")
    assert (table.room.played, table.my_turn) == (0, True)


def test_a_hint_can_be_played():
    table = Table(Nim(sticks=10))
    assert "would play 2" in do(table, "hint")["say"]
    do(table, "follow")
    assert table.match.state.sticks == 8


def test_a_failing_opponent_is_shown_and_the_game_goes_on():
    table = Table(Nim(), against=lambda view, rng: 1 / 0)
    do(table, "move", "1")
    assert "ZeroDivisionError" in do(table, "tick")["html"]
    assert table.my_turn


def test_the_set_up_menu_starts_a_game_with_its_choices():
    table = Table(gs.Yuzuk(), with_options=True)
    do(table, "seat", fields={"people": "1", "seat": "2", "against": "habit", "option cups": "8"})
    assert (table.match.game.cups, table.room.seating.against, table.room.computers_turn) == (
        8,
        "habit",
        True,
    )


@pytest.mark.parametrize("name", gs.GAMES)
def test_a_table_carries_on_from_what_it_saved(name):
    table, reloaded = table_for(gs.GAMES[name]()), table_for(gs.GAMES[name]())
    table.room.make(table.match.state.moves[0])
    reloaded.restore(json.loads(json.dumps(table.save())))
    assert reloaded.match.states == table.match.states


@pytest.mark.parametrize("name", gs.GAMES)
def test_an_unseeded_tables_picture_is_always_the_same(name):
    first, second = (gs.play(gs.GAMES[name]())._repr_mimebundle_()[0] for _ in range(2))
    assert first["text/html"] == second["text/html"] and first["text/plain"] == second["text/plain"]
    assert '<img src="data:image/svg+xml' in first["text/html"] and "<svg" not in first["text/html"]


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"people": "Red"}, "list of names"),
        ({"people": ["A", "B", "C"]}, "2 seats"),
        ({"people": ["A", "A"]}, "different name"),
        ({"language": "klingon"}, "no language"),
        ({"against": "clever"}, "no strategy called"),
    ],
)
def test_a_wrong_setting_is_explained(settings, words):
    with pytest.raises(gs.GameError, match=words):
        gs.play(gs.Yuzuk(), **settings)


def test_people_sharing_a_device_play_behind_a_cover_and_names_stay_text(page):
    table = Table(gs.Yuzuk(rounds=1), people=["<b>x</b>", "{name}"])
    root = browser.show(page, table)
    expect(root.locator("[data-ready]")).to_have_text("<b>x</b> is ready")
    expect(root.locator("[data-move]")).to_have_count(0)
    browser.play_to_the_end(root)
    assert table.match.state.over


def test_a_double_click_makes_one_move(page):
    table = Table(Nim(), people=["Red", "Blue"])
    root = browser.show(page, table)
    root.locator("[data-move='1']").dblclick(delay=80)
    root.get_by_role("button", name="Hint").click()
    expect(root.locator(".gs-hint")).to_be_visible()
    assert table.room.played == 1


def test_an_illegal_click_names_the_rule_and_the_board_still_works(page):
    root = browser.show(page, Table(gs.Yuzuk(), people=["Red", "Blue"]))
    for control in ("[data-ready]", "[data-move='hide 1']", "[data-ready]", "[data-move='lift 2']"):
        root.locator(control).click()
    root.locator("[data-try='lift 2']").click(force=True)
    expect(root.locator(".gs-problem")).to_contain_text("lifted already")
    root.locator("[data-move='lift 1']").click()
    expect(page.locator("[aria-live]")).to_contain_text("Blue finds the ring under cup 1: 9 points")


def test_two_boards_on_a_page_keep_apart(page):
    first, second = Table(Nim(), people=["A", "B"]), Table(Nim(), people=["A", "B"])
    browser.show(page, first, second)
    boards = page.locator("[data-gamescore]")
    boards.last.locator("[data-move='3']").click()
    expect(boards.last).to_have_attribute("data-played", "1")
    expect(boards.first).to_have_attribute("data-played", "0")
