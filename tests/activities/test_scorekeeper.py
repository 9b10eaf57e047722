"""The scorekeeper."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from playwright.sync_api import expect

from gamescore.games.tomapant.scorekeeper import Scorekeeper
from gamescore.games.tomapant.words import CATEGORIES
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
    entry = keeper.entries[row]
    return json.dumps([entry.letter, CATEGORIES[column], entry.words[column]])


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
    send(keeper, "instead", group="1", player="Bob", letter="b", country="Belgium", city="")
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
    assert keeper.round_totals == [45, 50, 0, 5]


@pytest.mark.parametrize("total", ["", "43", "75", "-5", "4o"])
def test_an_impossible_total_is_refused(total):
    keeper = Scorekeeper()
    keeper.handle({"do": "totals", "fields": {"totals rounds": total}})
    assert "45 50 35" in keeper.problem and keeper.round_totals == []


def test_the_next_pupil_typed_over_an_open_sheet_is_one_more(keeper):
    send(keeper, "edit", "0")
    assert "Put it in place of Ann, B" in send(keeper, "type", player="Di", country="Belgium")
    assert "Added: Di, B." in send(keeper, "sheet", city="")
    assert points(keeper) == {"Ann": 15, "Bo": 15, "Cy": 10, "Di": 10}


def test_cancel_closes_an_open_sheet_unchanged(keeper):
    send(keeper, "edit", "0")
    send(keeper, "type", country="Belgium")
    assert "Belgium" not in send(keeper, "cancel") and keeper.round_totals == [15, 15, 10]


def test_a_ruling_stands_in_another_language():
    keeper = Scorekeeper()
    send(keeper, "paste", pasted=HEADER + "1,Ann,B,Belgia,Berlin,,,,bats\n1,Bo,B,,,,,,bat")
    for column in (0, 1, 5):  # unknown in English, known in both, and known in two spellings
        send(keeper, "overrule", ruling(keeper, 0, column))
    for words in ("ro", "fi", "en"):
        send(keeper, "words", words)
        assert keeper.round_totals == [0, 0]


def animals(*written, words="en"):
    keeper = Scorekeeper(words)
    rows = [f"1,P{n},C,,,,,,{word}" for n, word in enumerate(written)]
    send(keeper, "paste", pasted=HEADER + "\n".join(rows))
    return keeper


def pair(keeper, *two):
    for word in two:
        send(keeper, "pair", json.dumps(["C", "animal", word]))
    return reloaded(keeper).round_totals


def test_any_two_words_can_be_joined_and_split():
    keeper = animals("cat", "cats", "cheetah", "Cat")
    assert keeper.round_totals == [5, 5, 10, 5]
    assert pair(keeper, "cat", "cats") == [5, 10, 10, 5]
    assert pair(keeper, "cats", "cheetah") == [5, 5, 5, 5]
    assert pair(keeper, "cat", "Cat") == [5, 5, 5, 5]
    assert pair(keeper, "cats", "cheetah") == [5, 10, 10, 5]
    send(keeper, "words", "fi")
    assert keeper.round_totals == [5, 10, 10, 5]


def total(keeper, player, rounds):
    return send(keeper, "totals", **{"totals player": player, "totals rounds": rounds})


def test_a_total_for_a_pupil_with_a_sheet_waits_for_an_answer_in_either_order(keeper):
    assert "ann also has a sheet for B" in total(keeper, "ann", "15")
    other = Scorekeeper()
    total(other, "Ann", "15")
    assert "Ann also has a sheet for B" in send(other, "paste", pasted=SHEETS)
    assert keeper.round_totals == other.round_totals == [15, 15, 10]
    send(keeper, "sure", "0")
    assert "also has" not in send(other, "forget", "0")
    assert (keeper.round_totals, other.round_totals) == ([15, 15, 10, 15], [15, 15, 10])


@pytest.mark.parametrize("player", ["Ann", ""])
def test_the_same_totals_twice_wait_for_an_answer(player):
    keeper = Scorekeeper()
    total(keeper, player, "45 50")
    assert "already has 45 + 50" in total(keeper, player, "45, 50")
    assert reloaded(keeper).round_totals == [45, 50]
    send(keeper, "sure", "1")
    assert keeper.round_totals == [45, 50, 45, 50]


def test_a_column_that_may_be_the_groups_is_asked_about_and_nothing_counts_meanwhile():
    keeper = Scorekeeper()
    keeper.handle({"do": "paste", "fields": {"pasted": SHEETS.replace("group", "Bench")}})
    assert "'bench'" in reloaded(keeper).frame()["html"].replace("&#x27;", "'")
    assert "who played together" in keeper.problem and keeper.round_totals == []
    assert "3 sheets from 3 players in 2 groups" in send(keeper, "role", "group:bench")
    assert keeper.round_totals == [15, 15, 10]
    send(keeper, "role", "out:bench")
    assert keeper.round_totals == [15, 15, 5]
    send(keeper, "row", "out:2")
    assert points(keeper) == {"Bo": 15, "Cy": 5}
    send(keeper, "drop")
    assert keeper.round_totals == []


def test_sheets_with_no_names_are_pasted_one_by_one():
    keeper, head = Scorekeeper(), HEADER.removeprefix("group,player,")
    send(keeper, "paste", pasted=head + "B,Brazil\nC,Chile")
    send(keeper, "owner", **{"owner player": "Ann"})
    send(keeper, "paste", pasted=head + "B,Brazil\nC,Cuba")
    send(keeper, "paste", pasted=head + "B,Belgium\nC,Cuba")
    assert points(keeper) == {"Ann": 15, "Player 1": 10, "Player 2": 15}


def test_a_half_typed_sheet_survives_a_reload(keeper):
    send(keeper, "type", player="Di", country="Bul", pasted="a,b")
    html = reloaded(keeper).frame()["html"]
    assert 'value="Bul"' in html and ">a,b</textarea>" in html


def test_clear_all_can_be_undone_after_a_double_click_another_sheet_and_a_reload(keeper):
    send(keeper, "clear")
    send(keeper, "clear")
    send(keeper, "sheet", player="Di", letter="B")
    keeper = reloaded(reloaded(keeper))
    send(keeper, "undo")
    send(keeper, "undo")
    assert keeper.round_totals == [15, 15, 10]


def test_what_the_first_release_kept_is_carried_over():
    rows = [("Ann", "Holland", "Nxtons", "newts"), ("Bo", "Netherlands", "Nice", "Nxls")]
    old = {
        "entries": [["", p, "N", [a, b, "", "", "", c, ""], ""] for p, a, b, c in rows],
        "totals": [["", "Cy", [45, 50]]],
        "overruled": [
            ["N", "animal", "known", "newt"],
            ["N", "animal", "unknown", "nxl"],
            ["N", "country", "wrong letter", "netherlands"],
        ],
        "words": "en",
        "way": "totals",
    }
    keeper = Scorekeeper("ro")
    keeper.restore(keeper.carried_over(old))
    assert (points(keeper), keeper.words) == ({"Cy": 95, "Ann": 15, "Bo": 15}, "en")


EVENTS = [
    *({"do": do} for do in ("clear", "undo", "keep", "drop", "cancel", "remove", "instead")),
    *({"do": do, "value": "0"} for do in ("edit", "forget", "sure")),
    *({"do": "paste", "fields": {"pasted": SHEETS.replace("group", g)}} for g in ("group", "x")),
    *({"do": "pair", "value": f'["B", "city", "{word}"]'} for word in ("Berlin", "Berlinn")),
    {"do": "overrule", "value": '["B", "city", "Paris"]'},
    {"do": "role", "value": "group:x"},
    {"do": "row", "value": "out:3"},
    {"do": "words", "value": "ro"},
    {"do": "pairing", "value": "on"},
    {"do": "type", "fields": {"player": "Di", "animal": "<b"}},
    {"do": "sheet", "fields": {"player": "Ed", "letter": "b"}},
    {"do": "totals", "fields": {"totals player": "Ann", "totals rounds": "45"}},
]


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(EVENTS), max_size=15))
def test_any_events_then_a_reload_give_the_same_picture(events):
    keeper = Scorekeeper()
    for event in [*events, {"do": "way", "value": "paste"}]:
        keeper.handle(event)
        assert "went wrong" not in keeper.problem or event.get("value") == "0"
    copy = reloaded(keeper)
    assert (copy.frame()["html"], copy.save()) == (keeper.frame()["html"], keeper.save())


@pytest.mark.parametrize(
    ("right", "wrong"),
    [('"Ann"', "7"), ('"way": "type"', '"way": "x"'), ('"B"', '"BB"'), ("[45]", "[43]")],
)
def test_damaged_work_is_refused_and_changes_nothing(keeper, right, wrong):
    send(keeper, "keep")
    total(keeper, "Di", "45")
    before = keeper.save()
    with pytest.raises(ValueError, match=r"not|one letter"):
        keeper.restore(json.loads(json.dumps(before).replace(right, wrong)))
    assert keeper.save() == before


def test_a_teacher_uploads_types_overrules_and_saves_the_ranking(page):
    keeper = Scorekeeper()
    root = browser.show(page, keeper)
    root.get_by_role("button", name="Paste or upload").click()
    upload = {"name": "6B.csv", "mimeType": "text/csv", "buffer": SHEETS.encode("utf-16")}
    root.get_by_label("or choose a file").set_input_files(upload)
    root.get_by_role("button", name="It means Berlin").click()
    root.get_by_role("button", name="Type a sheet").click()
    root.locator("[name=group]").click()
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
