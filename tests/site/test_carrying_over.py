"""What pages of release 5ed001d left in a browser's storage opens whole in today's pages.

The fixture has what that release stored for every activity of the course, and the lines that its
My work then showed. It is never edited.
"""

import json
import re
from base64 import b64decode
from pathlib import Path

import pytest

from gamescore.hosts.page import Page
from tests import course

FORMER = json.loads(Path(__file__).with_name("browser_storage_5ed001d.json").read_bytes())
# Two of this bet's choices overlapped, so an old answer is no answer to today's.
CHANGED = {"05_spain_cinquillo": {"gain"}}


def started(site, name, storage):
    html = (site / f"{name}.html").read_text("utf-8")
    page = Page(b64decode(re.search(r'id="lesson"[^>]*>([^<]*)', html)[1]).decode())
    return page, dict(json.loads(page.start(json.dumps(storage)))["writes"])


def numbers(lines):
    return set(re.findall(r"\d+(?:\.\d+)?", " ".join(lines)))


@pytest.mark.parametrize("name", [name for name in course.NAMES if name in FORMER])
def test_every_activitys_work_is_carried_over_once(site, name):
    former = {place: kept["stored"] for place, kept in FORMER[name].items()}
    page, writes = started(site, name, {"former": former})
    assert writes.keys() == {"", *(f" {place}" for place in former)}
    assert len(page.book.work.entries) == len(former)
    page, _ = started(site, name, {"work": writes[""], "former": former})  # as a second tab would
    changed = CHANGED.get(name, set())
    assert {id for id, _ in page.book.set_aside()} == changed
    for id, recipe in page.recipes.items():
        activity = page.book.activities[id]
        if id.removesuffix("-settled") in changed:
            assert not activity.summary()
            continue
        for place in former.keys() & recipe["was"]:
            then, old = FORMER[name][place]["summary"], json.loads(former[place])
            assert bool(activity.summary()) == bool(then), id
            match activity.kind:
                case "table":
                    assert json.loads(activity.match.to_json()) == json.loads(old["match"])
                case "results":
                    assert activity.own.size == sum(old[0].values()) + old[3]
                case "question":
                    assert activity.right and activity.tries == old[0]
                case "lab":
                    assert activity.code == old[0] and numbers(then) <= numbers(activity.summary())
                case "work":
                    assert page.book.work.names == [old]
                case "rules":
                    assert activity.language == old
                case "replay":
                    assert activity.shown == old
                case "bet" | "verdict":
                    assert activity.summary() == then


def test_what_no_longer_fits_is_set_aside_whole(site):
    name = "01_turkiye_yuzuk"
    place = next(iter(FORMER[name]))
    page, writes = started(site, name, {"former": {place: '["gone"]'}})
    ((_, version),) = page.book.set_aside()
    assert version.fields == {"saved": '["gone"]'} and "gone" in writes[""]
