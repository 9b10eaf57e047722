"""Drives ŢOMAPANT's activities: a clock that a test turns, and a round typed in any host."""

import json

from playwright.sync_api import expect

from gamescore.games.tomapant.stopwatch import Stopwatch
from gamescore.games.tomapant.words import everyday


class Clock:
    def __init__(self, monkeypatch):
        self.now = 0.0
        monkeypatch.setattr(Stopwatch, "clock", staticmethod(lambda: self.now))


def send(activity, action, value="", **fields):
    """An event that must go well. Returns the HTML that follows it."""
    activity.handle({"do": action, "value": value, "fields": fields})
    html = activity.frame()["html"]
    assert not activity.problem, activity.problem
    return html


def reloaded(activity):
    """A new copy, as after a page's reload."""
    args, kwargs = activity.arguments
    copy = type(activity)(*args, **kwargs)
    copy.restore(json.loads(json.dumps(activity.save())))
    return copy


def type_a_round(table):
    """Play one round in English by keyboard. `table` is the root of a table with one person."""
    keys = table.page.keyboard
    table.get_by_role("button", name="Stop!").press("Enter")
    expect(table.get_by_label("Country")).to_be_focused()
    letter = table.locator(".gs-large").inner_text()
    words = [everyday("en", "country", letter)[-1], "<b>x</b>", "=1+1", f"{letter}zzq", "", "", ""]
    for word in words:
        keys.type(word)
        keys.press("Enter")
    keys.press("Enter")
    expect(table.get_by_role("button", name="Accept", exact=True)).to_be_focused()
    keys.press("Enter")
    expect(table.get_by_role("button", name="Next round")).to_be_focused()
    own = table.locator(".gs-opened tbody td:nth-child(2)")
    expect(own.locator(".gs-word")).to_have_text([word or "–" for word in words])
    expect(own.nth(2)).to_contain_text("0 wrong letter")
    expect(own.nth(3)).to_contain_text("10 nobody else")
