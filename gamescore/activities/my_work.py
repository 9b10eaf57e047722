"""Gathers everything that a pupil has done, for handing in."""

from collections.abc import Hashable
from typing import Any

from gamescore.activities.activity import Activity, Event, still_card
from gamescore.drawing.markup import Markup, h, together

# The activities of this kernel or page, in the lesson's order. A host adds each that it shows.
WORKBOOK: dict[Hashable, Activity] = {}


class MyWork(Activity):
    kind = "work"
    follows_others = True
    name = ""
    copied = False

    def __init__(self, title: str) -> None:
        self.title = title

    def on_name(self, event: Event) -> None:
        self.name, self.copied = event.value, False

    def on_copied(self, event: Event) -> None:
        self.copied = True
        self.say("Copied.")

    def body(self) -> Markup:
        parts = [
            h.div(h.p(h.b(activity.title)), [_line(line) for line in lines])
            for activity in WORKBOOK.values()
            if (lines := activity.summary())
        ]
        sheet = h.div(
            h.p(self.title, f" — {self.name}" if self.name.strip() else "", class_="gs-title"),
            parts or h.p("Your bets, games, answers and verdict appear here.", class_="gs-soft"),
            class_="gs-hand-in gs-stack",
        )
        name = h.input(name="name", value=self.name, data_live="name", autocomplete="off")
        buttons = h.div(
            h.label("Name or group (if your teacher asks)", name),
            h.button("Copy", type="button", data_copy=".gs-hand-in", class_="gs-main"),
            h.button("Print", type="button", data_print=".gs-hand-in"),
            h.span("Copied. Paste it where your teacher says." if self.copied else ""),
            class_="gs-row gs-ends",
        )
        return together(h.p("My work", class_="gs-kicker"), sheet, buttons)

    def still(self) -> Markup:
        return still_card("My work", "your bets, results, answers and verdict, to copy or print.")

    def save(self) -> Any:
        return self.name

    def restore(self, saved: Any) -> None:
        self.name = str(saved)


def _line(text: str) -> Markup:
    return h.pre(text) if "\n" in text else h.p(text)
