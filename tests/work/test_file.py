"""A work as a value: merging, and the file."""

import json
from functools import reduce
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gamescore.activities.bet import Bet
from gamescore.activities.verdict import Verdict
from gamescore.engine import GameError
from gamescore.work import file
from gamescore.work.book import Workbook
from gamescore.work.entries import Work

FORMAT_1 = """{"gamescore": "work", "format": 1, "lesson": "coins", "ids": ["5f"], "entries": {
  "why": [{"kind": "verdict", "fields": {"text": "Luck."}, "rank": 2, "seen": {"a1": 2}}],
  "my-work": [{"kind": "work", "fields": {"names": ["Ç", ""]}, "rank": 1, "seen": {"b2": 1}}]}}"""


def device(*activities, work=None):
    book = Workbook("coins")
    for id, activity in activities or [("why", Verdict("?", "")), ("how", Verdict("!", ""))]:
        activity.id = id
        book.add(activity)
    if work:
        book.take(work)
    return book


def write(book, text, id="why"):
    book.handle(id, {"do": "write", "value": text})


def texts(work, id="why"):
    return [version.fields["text"] for version in work.entries[id]]


def test_format_1_opens_for_ever():
    work = file.read(FORMAT_1)
    assert (work.lesson, work.names) == ("coins", ["Ç"])
    assert device(work=work).activities["why"].text == "Luck."
    assert json.loads(file.as_text(work)) == json.loads(FORMAT_1)


STEPS = st.lists(
    st.tuples(
        st.integers(0, 2), st.sampled_from(["why", "how", 0, 1, 2]), st.text("ab", max_size=2)
    ),
    max_size=20,
)


@given(STEPS)
def test_works_merge_the_same_in_any_order_and_when_repeated(steps):
    books = [device() for _ in range(3)]
    for number, what, text in steps:
        if isinstance(what, str):
            write(books[number], text, what)
        else:
            books[number].take(file.read(file.as_text(books[what].work)))
    works = [book.work for book in books]
    (whole,) = {file.as_text(reduce(Work.merged, order)) for order in permutations(works)}
    assert file.as_text(works[0].merged(works[1].merged(works[2]))) == whole
    assert file.as_text(reduce(Work.merged, [file.read(whole), *works, *works])) == whole
    for book in books:
        book.take(file.read(whole))
    assert len({book.activities["why"].text for book in books}) == 1


def test_a_later_change_replaces_its_own_past_and_changes_made_apart_both_stay():
    home, school = device(), device()
    write(home, "first")
    early = home.work
    school.take(early)
    write(home, "second")
    assert texts(home.work.merged(early)) == ["second"]
    write(school, "other")
    school.take(home.work)
    assert sorted(texts(school.work)) == ["other", "second"]
    ((id, aside),) = school.set_aside()
    school.bring_forward(id, aside)
    assert school.activities["why"].text == aside.fields["text"]
    assert sorted(texts(school.work)) == ["other", "second"]


def test_an_opened_work_comes_on_top_and_an_old_copy_of_this_one_does_not():
    here, brought = device(), device()
    write(brought, "brought")
    for text in ("h", "he", "here"):
        write(here, text)
    here.open(brought.work)
    assert texts(here.work) == ["brought", "here"]
    write(here, "brought, and more")
    here.open(brought.work)
    assert texts(here.work) == ["brought, and more", "here"]


def test_a_bet_whose_choices_changed_is_set_aside_and_comes_back_with_them():
    first = device(("bet", Bet("Heads?", ["Yes", "No"])))
    first.handle("bet", {"do": "choose", "value": "No"})
    first.handle("bet", {"do": "lock"})
    second = device(("bet", Bet("Heads?", ["Yes", "Never"])), work=first.work)
    assert not second.activities["bet"].locked and len(second.set_aside()) == 1
    second.handle("bet", {"do": "choose", "value": "Yes"})
    third = device(("bet", Bet("Is it heads?", ["Yes", "No"])), work=second.work)
    assert third.activities["bet"].summary() == ["My bet: No"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (FORMAT_1[:90], "cut short"),
        (b"%PDF-1.7\xff", "not a work file"),
        ('{"cells": []}', "holds no work"),
        (FORMAT_1.replace('"format": 1', '"format": 2'), "newer gamescore"),
        (FORMAT_1.replace('"Luck."', "NaN"), "damaged"),
        (FORMAT_1.replace('"Luck."', "[" * 100_000), "damaged"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_file_that_cannot_be_opened_is_refused_with_its_cause(data, cause):
    with pytest.raises(GameError, match=cause):
        file.read(data)


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3)
    ),
    max_leaves=5,
)


def spoilt(draw, value):
    """The same JSON, with one part of it changed to anything."""
    if not (value and isinstance(value, dict | list)) or not draw(st.integers(0, 5)):
        return draw(JSON)
    key = draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    changed = value.copy()
    changed[key] = spoilt(draw, value[key])
    return changed


@settings(max_examples=400)
@given(st.data())
def test_the_reader_raises_nothing_but_game_error(data):
    work = json.loads(FORMAT_1)
    notebook = {"cells": [{"outputs": [{"data": {file.MIME_TYPE: work}}]}]}
    text = json.dumps(spoilt(data.draw, data.draw(st.sampled_from([work, notebook])))).encode()
    cut = data.draw(st.integers(0, 3 * len(text)))
    try:
        read = file.read(text[:cut] + data.draw(st.binary(max_size=2)) + text[cut:])
    except GameError:
        return
    assert file.read(file.as_text(read)) == read
    assert "/" not in file.file_name(read)
    assert isinstance(device(work=read).activities["why"].text, str)
