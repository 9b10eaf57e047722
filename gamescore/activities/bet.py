"""A prediction to commit to, and its settling later in the lesson."""

from collections.abc import Sequence
from typing import Any

from gamescore.activities.activity import Activity, Event, button, heading, in_english, still_card
from gamescore.drawing.markup import Markup, h, together
from gamescore.engine import GameError
from gamescore.text.messages import _, joined
from gamescore.work.ids import fingerprint

MOST_HANDS = 9999
LOCK_FIRST = _("Go back up and lock in your bet first.")


class Bet(Activity):
    """One pupil's choice or, on a projector, a count of hands for each choice."""

    kind = "bet"

    def __init__(self, question: str, choices: Sequence[str], english: Sequence[str] = ()) -> None:
        self.title, self.choices = question, [str(choice) for choice in choices]
        if isinstance(choices, str) or not 2 <= len(set(self.choices)) == len(self.choices):
            raise GameError("A bet needs a list of two or more different choices.")
        self.english = in_english(self.choices, english)
        self.chosen: str | None = None
        self.hands = dict.fromkeys(self.choices, 0)
        self.by_hands = self.locked = False

    def on_choose(self, event: Event) -> None:
        if not self.locked and event.value in self.choices:
            self.chosen = event.value

    def on_count(self, event: Event) -> None:
        if not self.locked:
            typed = [event.fields.get(f"hands {n}", "") or "0" for n in range(len(self.choices))]
            if not all(text.isdecimal() and len(text) < 5 for text in typed):
                raise GameError(_("Count hands in whole numbers, such as 7."))
            self.hands = dict(zip(self.choices, map(int, typed), strict=True))

    def on_hands(self, event: Event) -> None:
        if not self.locked:
            self.by_hands = event.value == "yes"

    def on_lock(self, event: Event) -> None:
        if self.by_hands:
            self.on_count(event)
        if not (any(self.hands.values()) if self.by_hands else self.chosen):
            raise GameError(
                _("Count some hands first.") if self.by_hands else _("Choose an answer first.")
            )
        self.locked = True
        self.say(_("Your bet is locked in."))

    def attributes(self) -> dict[str, object]:
        return {"data_locked": self.locked}

    def body(self) -> Markup:
        choices = [self._choice(number, choice) for number, choice in enumerate(self.choices)]
        if self.locked:
            note = _("Locked in. You will find out later in the lesson.")
            foot = h.p(note, class_="gs-good", tabindex=-1, data_rest=True)
        else:
            switch = (
                (_("Bet alone"), "no") if self.by_hands else (_("Count the class's hands"), "yes")
            )
            foot = h.div(
                button(_("Lock in my bet"), "lock", class_="gs-main", data_lock=True),
                button(switch[0], "hands", switch[1], class_="gs-quiet", data_key="hands"),
                class_="gs-row",
            )
        choice_row = h.div(choices, class_="gs-choices")
        return together(heading(_("Your bet"), self.title), choice_row, self.problem_note(), foot)

    def _choice(self, number: int, choice: str) -> Markup:
        if self.by_hands:
            count = h.input(
                name=f"hands {number}",
                value=self.hands[choice] or "",
                inputmode="numeric",
                # Translators: in an empty box, for how many pupils put a hand up
                placeholder=_("hands"),
                readonly=self.locked,
                data_live="count",
                data_enter="",
            )
            return h.label(h.b(choice), count)
        pressed = str(choice == self.chosen).lower()
        look = {"aria_pressed": pressed, "data_choice": number}
        return button(choice, "choose", choice, enabled=not self.locked, **look)

    def still(self) -> Markup:
        return still_card(_("Your bet"), self.title, h.ul(map(h.li, self.choices)))

    def summary(self) -> list[str]:
        if self.locked and self.by_hands:
            counts = joined((joined(each, ": ") for each in self.hands.items()), "; ")
            # Translators: how many pupils put a hand up for each choice
            return [_("Hands: {counts}", counts=counts)]
        return [_("My bet: {choice}", choice=self.chosen)] if self.locked else []

    def save(self) -> Any:
        chosen = None if self.chosen is None else self.english[self.choices.index(self.chosen)]
        return _entry(self.english, chosen, self.hands, self.by_hands, self.locked)

    def restore(self, saved: Any) -> None:
        match saved:
            case {
                "of": choices,
                "choice": None | int() as choice,
                "hands": list(hands),
                "by_hands": bool(by_hands),
                "locked": bool(locked),
            } if (
                choices == fingerprint(*self.english)
                and choice in (None, *range(len(self.choices)))
                and all(type(count) is int and 0 <= count <= MOST_HANDS for count in hands)
                and (not locked or (any(hands) if by_hands else choice is not None))
            ):
                self.hands = dict(zip(self.choices, hands, strict=True))
                self.chosen = None if choice is None else self.choices[choice]
                self.by_hands, self.locked = by_hands, locked
            case _:
                raise ValueError(saved)

    def carried_over(self, old: Any) -> Any:
        return _entry(list(old[1]), *old)


def _entry(
    choices: list[str], chosen: str | None, hands: dict[str, int], by_hands: bool, locked: bool
) -> dict[str, Any]:
    return {
        "of": fingerprint(*choices),
        "choice": None if chosen is None else choices.index(chosen),
        "hands": list(hands.values()),
        "by_hands": by_hands,
        "locked": locked,
    }


class Settlement(Activity):
    """Shows the answer to a bet, once that bet is locked in and the pupil asks."""

    kind = "settlement"
    follows_others = True
    shown = asked = False

    def __init__(self, question: str, bet_id: str, answer: str, why: str) -> None:
        self.title, self.bet_id, self.answer, self.why = question, bet_id, answer, why

    @property
    def bet(self) -> Bet | None:
        bet = self.workbook.activities.get(self.bet_id)
        return bet if isinstance(bet, Bet) and bet.locked else None

    def on_settle(self, event: Event) -> None:
        self.asked, self.shown = True, self.bet is not None
        self.say(joined([self._outcome(self.bet), self.why]) if self.bet else LOCK_FIRST)

    def _outcome(self, bet: Bet) -> str:
        if bet.by_hands:
            right, hands = bet.hands.get(self.answer, 0), sum(bet.hands.values())
            return _(
                "The answer: {answer}. Hands that were right: {right} of {hands}.",
                answer=self.answer,
                right=right,
                hands=hands,
            )
        if bet.chosen == self.answer:
            return _("You win your bet! The answer: {answer}.", answer=self.answer)
        return _("You bet: {choice}. The answer: {answer}.", choice=bet.chosen, answer=self.answer)

    def body(self) -> Markup:
        bet = self.bet
        if bet and self.shown:
            won = bet.by_hands or bet.chosen == self.answer
            ending = h.p(
                h.b(self._outcome(bet)),
                " ",
                self.why,
                class_="gs-good" if won else "gs-note",
                tabindex=-1,
                data_rest=True,
            )
        else:
            ending = h.div(button(_("Was I right?"), "settle", class_="gs-main"))
        first = h.p(LOCK_FIRST, class_="gs-problem") if self.asked and not bet else None
        return together(
            heading(_("Settle your bet"), self.title), h.div(first, hidden=not first), ending
        )

    def still(self) -> Markup:
        return still_card(_("Settle your bet"), self.title)

    def summary(self) -> list[str]:
        return [self._outcome(self.bet)] if self.bet and self.shown else []

    def save(self) -> Any:
        return {"shown": self.shown}

    def restore(self, saved: Any) -> None:
        self.shown = saved["shown"] is True

    def carried_over(self, old: Any) -> Any:
        return {"shown": old}
