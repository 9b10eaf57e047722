"""ŢOMAPANT's table."""

from random import Random

import pytest
from playwright.sync_api import expect

import gamescore as gs
from gamescore.games.tomapant.pace import ROUND_SECONDS
from gamescore.games.tomapant.words import CATEGORIES, everyday
from gamescore.registry import table_for
from tests import browser
from tests.racing import Clock, reloaded, send, type_a_round


@pytest.fixture
def clock(monkeypatch):
    return Clock(monkeypatch)


def started(**settings):
    table = table_for(gs.Tomapant(), **{"seed": 3} | settings)
    table.room.make("letter B")
    return table


def fields(*words):
    return {f"word {category}": word for category, word in zip(CATEGORIES, words, strict=False)}


FULL = fields(*(everyday("en", category, "B")[0] for category in CATEGORIES))


def filled(table):
    return [sum(bool(cell.word) for cell in sheet) for sheet in table.room.state.history[-1].sheets]


def test_a_full_sheet_stops_the_others_where_they_are(clock):
    table = started()
    clock.now = 43
    assert "Player 1 calls stop!" in send(table, "move", "stop", **FULL)
    mine, *theirs = filled(table)
    assert mine == 7 and all(2 <= count <= 6 for count in theirs)


def test_stopping_with_empty_cells_lets_the_others_go_on(clock):
    table = started()
    send(table, "move", "stop", **fields("Brazil"))
    assert filled(table)[0] == 1 and max(filled(table)) == 7


def test_a_sheet_of_lone_letters_stops_nobody(clock):
    table = started()
    send(table, "move", "stop", **fields(*"BBBBBB", "none"))
    assert max(filled(table)[1:]) == 7 and table.room.state.scores[0] == 0


def animals(*words):
    """A finished game of one round, in which each person wrote only an animal."""
    game = gs.Tomapant(players=len(words), rounds=1)
    table = table_for(game, people=[f"P{n}" for n in range(len(words))])
    table.room.make("letter B")
    for word in words:
        send(table, "ready")
        send(table, "move", "stop", **{"word animal": word})
    return table


def paired(table, first, second):
    send(table, "pick", f"animal {first}")
    assert reloaded(table).frame()["html"] == table.frame()["html"]
    send(table, "pick", f"animal {second}")
    return reloaded(table).room.state.scores


def test_people_join_or_split_any_two_words_that_count(clock):
    table = animals("bear", "bears", "Bxq", "Bzz", "bat")
    send(table, "move", "accept")
    send(table, "move", "reject")
    assert table.room.state.scores == (5, 5, 10, 0, 10)
    assert paired(table, 0, 1) == (10, 10, 10, 0, 10)
    assert paired(table, 4, 2) == (10, 10, 5, 0, 5)
    assert paired(table, 2, 0) == (5, 10, 5, 0, 5)
    assert paired(table, 0, 2) == (5, 10, 10, 0, 5)
    assert paired(table, 1, 3) == (5, 10, 10, 0, 5)  # a rejected word stays out
    assert gs.Match.from_json(table.matches[0].to_json()).state.winners == (1, 2)


def test_two_words_are_joined_by_two_clicks(page, clock):
    root = browser.show(page, animals("bat", "bear"))
    root.get_by_role("button", name="bat 10").click()
    expect(root.get_by_role("button", name="bat 10")).to_have_attribute("aria-pressed", "true")
    root.get_by_role("button", name="bear 10").press("Enter")
    expect(root.get_by_role("button", name="bear 5")).to_be_focused()


def test_the_race_ends_the_same_however_late_the_ticks_come(clock):
    punctual, late = started(), started()
    latest = clock.now + 600
    while punctual.phase == "write":
        assert clock.now < latest, "nobody called stop"
        clock.now += 0.5
        send(punctual, "tick", **fields("Brazil"))
    clock.now += 500
    assert "calls stop!" in send(late, "tick", **fields("Brazil"))
    assert (
        late.room.state == punctual.room.state and filled(late)[0] == 1 and max(filled(late)) == 7
    )


def test_the_timer_ends_a_round_that_nobody_can_finish(clock):
    table = started(against=lambda view, rng: "blank")
    clock.now = ROUND_SECONDS - 1
    assert "0:01" in send(table, "tick")
    clock.now += 1
    assert "Time is up!" in send(table, "tick")


def test_a_slow_timer_slows_the_computer_too_and_none_waits_for_ever(clock):
    table = started()
    finish = table.room.deadline()[0]
    send(table, "timer", "slow")
    clock.now = 2 * finish - 1
    send(table, "tick")
    send(table, "timer", "off")
    clock.now += 10_000
    send(table, "tick")
    assert table.phase == "write" and table.next_tick() is None
    send(table, "move", "stop", **FULL)
    assert filled(table) == [7, 7, 7]


def test_the_page_learns_only_how_many_cells_the_others_have_filled(clock):
    tables = [started(against=lambda view, rng, n=n: view.moves[n]) for n in (0, 1)]
    clock.now = 50
    for action in ("tick", "hint", "undo", "describe"):
        one, other = (send(table, action) for table in tables)
        assert one == other and "/7" in one and "0/7" not in one
    assert tables[0].room.plans != tables[1].room.plans


def test_people_who_share_a_device_write_in_turn_with_the_same_time(clock):
    table = started(people=["Red", "Blue"])
    clock.now += 1000
    assert "2:00" in send(table, "ready")
    clock.now += 30
    handed_over = send(table, "move", "stop", **FULL)
    table = reloaded(table)
    clock.now += 1000
    blues = send(table, "ready")
    assert "Pass the device to Blue" in handed_over and "2:00" in blues
    assert FULL["word country"] not in handed_over + blues
    clock.now += ROUND_SECONDS
    send(table, "tick", **fields("Belgium"))
    assert filled(table) == [7, 1, 7]


def test_a_reload_keeps_the_words_the_time_and_every_stage(clock):
    table = started()
    send(table, "timer", "slow")
    clock.now = 60
    send(table, "type", **fields("Bxland", "Ber"))
    copy = reloaded(table)
    assert copy.room.plans == table.room.plans
    assert all(text in send(copy, "tick") for text in ('value="Ber"', "3:00"))
    for event in [("move", "stop"), ("trust",), ("ready",)]:
        assert send(table, *event) == reloaded(table).frame()["html"]


def test_a_vote_can_be_taken_back_but_the_words_cannot():
    table = started()
    send(table, "move", "stop", **fields("Bxland"))
    assert "rejected" in send(table, "move", "reject")
    send(table, "undo")
    send(table, "undo")
    send(table, "move", "accept")
    assert table.room.state.scores[0] == 10


def test_a_corrected_misspelling_is_shared_with_those_who_spelt_it_right():
    table = started(
        against=lambda view, rng: "write Berlin" if view.category == "city" else "blank"
    )
    send(table, "move", "stop", **fields("Bxland", "Berlinn"))
    assert "It means Berlin" in send(table, "move", "reject")
    send(table, "correct")
    assert table.room.state.scores == (5, 5, 5)


def test_a_second_click_on_stop_does_not_end_the_round():
    table = table_for(gs.Tomapant())
    click = {"do": "move", "value": "stop", "stamp": table.stamp}
    table.handle(click)
    table.handle(click)
    assert table.phase == "write"


def test_an_opponent_that_fails_does_not_stop_the_game():
    table = started(against=lambda view, rng: 1 / 0)
    assert "ZeroDivisionError" in table.problem
    send(table, "move", "stop")
    assert table.phase == "marks"


def test_the_set_up_menu_fits_the_rounds_to_the_language():
    table = started()
    send(table, "seat", words="ro", rounds="20")
    assert table.match.game == gs.Tomapant(words="ro", rounds=15)


def test_a_round_is_played_by_typing_and_words_are_shown_as_typed(page, clock):
    type_a_round(browser.show(page, table_for(gs.Tomapant(), seed=1), hurry=False))


def test_a_pupil_who_is_cut_short_keeps_the_words_and_presses_nothing_by_typing_on(page, clock):
    table = started()

    def time_is_up_as_the_word_arrives(event, handle=table.handle):
        if "Bxland" in event["fields"].values():
            clock.now = ROUND_SECONDS
        handle(event)

    table.handle = time_is_up_as_the_word_arrives
    root = browser.show(page, table, hurry=False)
    root.get_by_label("Country").press_sequentially("Bxland")
    expect(root.get_by_text("calls stop!")).to_be_focused()
    page.keyboard.type("a b\n")
    expect(root.get_by_text("Does “Bxland” count?")).to_be_visible()
    assert table.phase == "vote"


@pytest.mark.parametrize(("people", "words"), [(["A"], "en"), (["A", "B"], "ro"), (["A"], "fi")])
def test_no_order_of_clicks_and_reloads_breaks_the_table(clock, people, words):
    rng, ends = Random(1), 0
    table = table_for(gs.Tomapant(rounds=2, words=words), people=people, seat=2, seed=1)
    actions = ["move", "ready", "tick", "type", "hint", "undo", "trust", "correct", "describe"]
    for _ in range(400):
        letter = table.room.state.letter or ""
        typed = fields(*(letter + rng.choice(["", "-", "erlinn", "\n x"]) for _ in CATEGORIES))
        clock.now += rng.choice([1, 60])
        send(table, "timer", rng.choice(["normal", "slow", "off"]))
        html = send(table, rng.choice(actions), rng.choice(["accept", "reject"]), **typed)
        assert ("data-move" in html or "data-ready" in html) != table.room.state.over
        if rng.random() < 0.2:
            table = reloaded(table)
        if table.room.state.over:
            ends += 1
            send(table, "new")
    assert ends > 0
