"""Hides all that follows it until the bets are locked and the pupil asks. It stops a glance."""

from itertools import takewhile
from typing import Any

from gamescore.activities.activity import HOW_TO_START, Event, button, heading
from gamescore.activities.bet import Bet
from gamescore.activities.my_work import Keeping
from gamescore.drawing.markup import Markup, h, together
from gamescore.text.messages import _

# A saved notebook is shown without activity.css, so it carries this rule itself.
_HIDE_THE_REST = ".jp-Cell:has(.gs-shut) ~ .jp-Cell { display: none !important; }"
HELD = _("Your teacher will lift the curtain.")


class Curtain(Keeping):
    kind = "curtain"
    title = _("The rest of the lesson")
    lifted = asked = False

    def open_bets(self) -> list[Bet]:
        before = takewhile(lambda each: each.id != self.id, self.workbook.activities.values())
        return [each for each in before if isinstance(each, Bet) and not each.locked]

    @property
    def held(self) -> bool:
        return bool(self.workbook.desk and self.workbook.desk.holds_curtain)

    def on_lift(self, event: Event) -> None:
        if self.held:
            self.say(HELD)
        elif self.open_bets():
            self.asked = True
            self.say(_("Lock in your bets first."))
        else:
            self.lifted = True
            self.say(_("The rest of the lesson is now below."))

    def attributes(self) -> dict[str, object]:
        return {"data_lifted": self.lifted}

    def body(self) -> Markup:
        if self.lifted:
            return h.p(
                _("The curtain is up. Read on."), class_="gs-soft", tabindex=-1, data_rest=True
            )
        waiting = [
            h.li(h.button(bet.title, type="button", data_show=bet.id, class_="gs-quiet"))
            for bet in self.open_bets()
        ]
        first = h.div(
            h.p(
                h.b(
                    _("Lock in your bet first:")
                    if len(waiting) == 1
                    else _("Lock in your bets first:")
                )
            ),
            h.ul(waiting),
            class_="gs-note" if self.asked else None,
            hidden=not waiting,
        )
        return h.div(
            heading(_("Behind the curtain"), _("The answers are next. Have you played?")),
            first,
            h.div(
                button(
                    HELD if self.held else _("Lift the curtain"),
                    "lift",
                    enabled=not self.held,
                    class_="gs-main",
                    data_lift=True,
                ),
                h.div(self.save_and_open(), class_="gs-row"),
                class_="gs-row gs-apart",
            ),
            self.trouble_note(),
            class_="gs-shut gs-stack",
        )

    def still(self) -> Markup:
        return h.span()

    def record(self) -> Markup:
        if self.lifted:
            return self.still()
        words = h.p(
            h.b(_("The rest of the lesson is behind the curtain."), " "), h.small(HOW_TO_START)
        )
        return together(h.style(Markup(_HIDE_THE_REST)), h.blockquote(words, class_="gs-shut"))

    def save(self) -> Any:
        return {"lifted": self.lifted}

    def restore(self, saved: Any) -> None:
        self.lifted = saved["lifted"] is True
