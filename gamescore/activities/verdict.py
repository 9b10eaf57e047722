"""The pupil's conclusion, in their own words."""

from collections.abc import Sequence
from typing import Any

from gamescore.activities.activity import Activity, Event, heading, still_card
from gamescore.drawing.markup import Markup, h, together
from gamescore.text.messages import _


class Verdict(Activity):
    kind = "verdict"
    text = ""

    def __init__(self, question: str, starter: str, guide: Sequence[str] = ()) -> None:
        self.title, self.starter, self.guide = question, starter, guide

    def on_write(self, event: Event) -> None:
        self.text = event.value

    def body(self) -> Markup:
        box = h.textarea("\n", self.text, name="verdict", rows=3, data_live="write")
        start = h.span(_("You could start like this:"), " ", h.i(self.starter))
        return together(
            heading(_("Your verdict"), self.title), h.label(start, box), self.guide_note()
        )

    def guide_note(self) -> Markup | None:
        """Only where there is a desk, which is in the teacher's edition."""
        if not (self.guide and self.workbook.desk):
            return None
        return h.div(
            h.p(h.b(_("One mark for each:"))), h.ol(map(h.li, self.guide)), class_="gs-note"
        )

    def still(self) -> Markup:
        return still_card(_("Your verdict"), self.title, h.p(h.i(self.starter)), self.guide_note())

    def summary(self) -> list[str]:
        return [_("My verdict: {verdict}", verdict=self.text.strip())] if self.text.strip() else []

    def save(self) -> Any:
        return {"text": self.text}

    def restore(self, saved: Any) -> None:
        if not isinstance(saved["text"], str):
            raise ValueError(saved)
        self.text = saved["text"]

    def carried_over(self, old: Any) -> Any:
        return {"text": old}
