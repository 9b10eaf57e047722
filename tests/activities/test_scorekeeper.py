"""The scorekeeper."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from gamescore.games.tomapant.scorekeeper import Scorekeeper
from tests import browser
from tests.racing import reloaded, send

HEADER = "group,player,letter,country,city,mountain,water,plant,animal,name\n"
SHEETS = HEADER + "1,Ann,B,Brazil,Berlin\n1,Bo,B,brazil,Berlinn\n2,Cy,B,Brazil,Paris\n"


@pytest.fixture
def keeper():
    keeper = Scorekeeper()
    send(keeper, "paste", pasted=SHEETS)
    return keeper


def points(keeper):
    return {each.player: each.points for group in keeper.ranking.values() for each in group}


def ruling(keeper, row, column):
    return json.dumps(keeper.marked[row].rulings[column])


def test_groups_are_ranked_apart(keeper):
    assert keeper.summary() == ["1: 1. Ann 15; 1. Bo 15", "2: 1. Cy 10"]
    assert keeper.round_totals == [15, 15, 10]


@pytest.mark.parametrize(
    ("cell", "after"),
    [((0, 0), [10, 10, 0]), ((1, 1), [15, 5, 10]), ((2, 1), [15, 15, 20])],
    ids=["known", "unknown", "wrong letter"],
)
def test_any_word_can_be_overruled_and_put_back(keeper, cell, after):
    send(keeper, "overrule", ruling(keeper, *cell))
    assert keeper.round_totals == reloaded(keeper).round_totals == after
    send(keeper, "overrule", ruling(keeper, *cell))
    assert keeper.round_totals == [15, 15, 10]


def test_a_sheet_can_be_corrected_renamed_and_removed(keeper):
    send(keeper, "edit", "1")
    send(keeper, "sheet", group="1", player="Bob", letter="b", country="Belgium")
    assert points(keeper) == {"Ann": 20, "Bob": 10, "Cy": 10}
    send(keeper, "edit", "0")
    send(keeper, "remove")
    assert points(keeper) == {"Bob": 10, "Cy": 10}


def test_the_same_sheets_pasted_twice_count_once(keeper):
    assert "3 replaced" in send(keeper, "paste", pasted=SHEETS)
    assert keeper.round_totals == [15, 15, 10]


def test_a_bad_paste_or_a_clearing_loses_nothing(keeper):
    keeper.handle({"do": "paste", "fields": {"pasted": SHEETS + "2,Di,,Brazil"}})
    assert "Row 5" in keeper.problem
    send(keeper, "clear")
    assert keeper.ranking == {}
    send(keeper, "undo")
    assert keeper.round_totals == [15, 15, 10]


def test_totals_alone_add_up_round_by_round_and_need_no_names():
    keeper = Scorekeeper()
    for player, rounds in [("Ann", "45, 50"), ("", "70"), ("", "0"), ("ann", "5")]:
        send(keeper, "totals", **{"totals player": player, "totals rounds": rounds})
    assert points(reloaded(keeper)) == {"Ann": 100, "Player 1": 70, "Player 2": 0}
    send(keeper, "forget", "1")
    assert keeper.round_totals == [45, 50, 5, 0]


@pytest.mark.parametrize("total", ["", "43", "75", "-5", "4o"])
def test_an_impossible_total_is_refused(total):
    keeper = Scorekeeper()
    keeper.handle({"do": "totals", "fields": {"totals rounds": total}})
    assert "45 50 35" in keeper.problem and keeper.round_totals == []


def test_a_teacher_uploads_types_overrules_and_saves_the_ranking(page):
    keeper = Scorekeeper()
    root = browser.show(page, keeper)
    root.get_by_role("button", name="Paste or upload").click()
    upload = {"name": "6B.csv", "mimeType": "text/csv", "buffer": SHEETS.encode("utf-16")}
    root.get_by_label("or choose a file").set_input_files(upload)
    root.get_by_role("button", name="It means Berlin").click()
    root.get_by_role("button", name="Type a sheet").click()
    root.locator("[name=group]").focus()
    page.keyboard.type("2\nb\n=1+1\n<b>x</b>\n\n\n\n\nbear\n\n")
    expect(root.locator("[name=player]")).to_have_value("")
    expect(root.locator("[name=player]")).to_be_focused()
    expect(root.locator("[name=letter]")).to_have_value("B")
    root.get_by_role("button", name="<b>x</b> 10").click()
    expect(root.get_by_text("0 overruled")).to_be_visible()
    assert points(keeper) == {"Ann": 10, "Bo": 10, "Cy": 10, "=1+1": 10}
    with page.expect_download() as saving:
        root.get_by_role("link").click()
    assert '"2",1,"\'=1+1",10' in Path(saving.value.path()).read_text("utf-8-sig")
