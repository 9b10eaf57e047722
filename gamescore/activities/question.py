"""A question that checks its own answer."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from math import floor
from typing import Any

from gamescore.activities.activity import Activity, Event, button, heading, in_english, still_card
from gamescore.drawing.markup import Markup, h, together
from gamescore.engine import GameError
from gamescore.engine.notation import tidied
from gamescore.reading import read_number
from gamescore.reading.amounts import LONGEST
from gamescore.reading.units import Answer, Unit
from gamescore.work.ids import fingerprint

TRIES_BEFORE_TELLING = 3
MOST_TRIES = 1000


def is_same(typed: Fraction, exact: Fraction, within: float = 0) -> bool:
    """Whether a typed number is the exact one, or that number fairly rounded or cut short.

    Fairly means to a decimal place at least and, below 1, to two figures: 0.14 for 1/7, not 0.1.
    """
    if abs(typed - exact) <= Fraction(str(within)):
        return True
    for places in range(1, 16):
        scaled = exact * 10**places
        if abs(scaled) >= 10 and typed * 10**places in (
            floor(scaled),
            floor(scaled + Fraction(1, 2)),
        ):
            return True
    return False


def _number(text: str) -> Fraction | None:
    try:
        return read_number(text)
    except GameError:
        return None


class Question(Activity):
    """`tries` has every answer that was checked, in order, up to the first right one."""

    kind = "question"

    def __init__(
        self,
        text: str,
        answer: str,
        hint: str,
        wrong: Mapping[str, str],
        why: str,
        choices: Sequence[str],
        within: float,
        unit: str | Sequence[str] = "",
        english: Sequence[str] = (),
    ) -> None:
        if choices and not {answer, *wrong} <= set(choices):
            raise GameError("The answer, and each wrong answer, must be one of the choices.")
        self.title, self.answer, self.hint, self.wrong = text, answer, hint, wrong
        self.why, self.choices, self.within = why, choices, within
        self.english = in_english(choices, english)
        self.unit = Unit(unit, text)
        self.exact = None if choices else self._exact(answer)
        if self.unit.given and self.exact is None:
            raise GameError('A unit goes with a typed number, as in answer="70", unit="years".')
        self.tries: list[str] = []
        self.typed = ""  # what is in the box, checked or not
        self.hinted = self.told = False

    # Judging

    def _exact(self, answer: str) -> Fraction | None:
        number = _number(answer)
        return number * 100 if number and "%" in answer and self.unit.name == "%" else number

    def read(self, typed: str) -> Answer | None:
        """None where the answer is a word or a choice. Raises GameError if it cannot be read."""
        return None if self.exact is None else self.unit.read(typed, self.exact)

    def means(self, typed: str, answer: str) -> bool:
        """Whether what was typed means this answer, right or wrong."""
        exact = None if self.exact is None else self._exact(answer)
        if exact is None:
            return typed == answer if self.choices else tidied(typed) == tidied(answer)
        try:
            value = self.unit.read(typed, exact).value
        except GameError:
            return False
        return value is not None and is_same(value, exact, self.within)

    @property
    def right(self) -> bool:
        return bool(self.tries) and self.means(self.tries[-1], self.answer)

    def reply(self) -> str:
        if self.right:
            return f"Right! {self.why}".strip()
        if self.told:
            answer = self.answer if self.unit.is_share else self.unit.after(self.answer)
            return f"The answer is {self.answer if self.exact is None else answer}. {self.why}"
        typed = self.tries[-1]
        if reply := self._reply_to(typed):
            return f"Not yet. {reply}"
        if self.unit.scale > 1 and self.means(f"{typed} {self.unit.noun}", self.answer):
            return f"Nearly. {self.unit.wanted}"
        counted = self.unit.name and not self.unit.is_share
        if self.exact is not None and not counted and self.means(f"{typed}%", self.answer):
            return "Nearly. If you mean a percentage, add the % sign."
        advice = "Try again." if self.hinted or not self.hint else "Try the hint."
        return f"Not yet: it is not {self._as_read(typed)}. {advice}"

    def _reply_to(self, mistake: str) -> str:
        with suppress(GameError):
            if (read := self.read(mistake)) and read.value is None:
                return self.unit.wanted
        for answer, reply in self.wrong.items():
            if self.means(mistake, answer) or f"{mistake}%" == answer.replace(" ", ""):
                return reply
        return ""

    def _as_read(self, typed: str) -> str:
        with suppress(GameError):  # a try that was stored may be anything
            if read := self.read(typed):
                return read.shown
        return typed

    def reading(self) -> str:
        """How the latest try was understood, unless that is plain to see."""
        typed = self.tries[-1]
        shown = self._as_read(typed)
        plain = typed.replace(" ", "") in (shown.replace(" ", ""), shown.split(" ")[0])
        return "" if plain else f"I read “{typed}” as {shown}."

    # Events

    def on_type(self, event: Event) -> None:
        if not (self.choices or self.right):
            self.typed = event.value[:LONGEST]

    def on_answer(self, event: Event) -> None:
        entered = event.value or event.fields.get("answer", "")
        self.on_type(event._replace(value=entered))
        if not (typed := entered.strip()):
            raise GameError("Type your answer first.")
        if typed not in self.choices if self.choices else len(typed) > LONGEST:
            raise GameError(
                "That is not one of the choices." if self.choices else "It is too long."
            )
        self.read(typed)  # what cannot be read is not counted as a try
        if self.right:
            if not self.means(typed, self.answer):
                why_not = f"Not that one. {self._reply_to(typed)}".strip()
                raise GameError(f"{why_not} Your right answer still stands.")
        elif self.tries[-1:] != [typed]:
            self.tries = [*self.tries[: MOST_TRIES - 1], typed]
        self.say(f"{self.reply()} {self.reading()}".strip())

    def on_hint(self, event: Event) -> None:
        self.hinted = self.hinted or not self.right  # reading it afterwards is not using it
        self.say(self.hint)

    def on_tell(self, event: Event) -> None:
        if len(self.tries) >= TRIES_BEFORE_TELLING and not self.right:
            self.told = True
            self.say(self.reply())

    # Showing

    def attributes(self) -> dict[str, object]:
        return {"data_right": self.right}

    def body(self) -> Markup:
        right = self.right
        more = [button("Hint", "hint", hidden=not self.hint or right)]
        if len(self.tries) >= TRIES_BEFORE_TELLING and not right:
            more.append(button("Show the answer", "tell"))
        if self.choices:
            choices = [
                button(each, "answer", each, aria_pressed=str([each] == self.tries[-1:]).lower())
                for each in self.choices
            ]
            entry = [h.div(choices, class_="gs-choices"), h.div(more, class_="gs-row")]
        else:
            unit = self.unit.after("") if self.unit.given else ""
            box = h.input(
                name="answer",
                value=self.typed,
                aria_label=f"Your answer, in {unit}" if unit else "Your answer",
                placeholder="Your answer",
                data_enter="answer",
                data_live="type",
                autocomplete="off",
                maxlength=LONGEST,
                size=18,
            )
            check = button("Check", "answer", class_="gs-main")
            entry = [h.div(box, h.span(unit, hidden=not unit), check, more, class_="gs-row")]
        replied = self.tries and (right or not self.problem)
        reply, reading = (self.reply(), self.reading()) if replied else ("", "")
        return together(
            heading("Question", self.title),
            entry,
            self.problem_note(),
            h.p(reading, class_="gs-soft", hidden=not reading),
            h.p(reply, class_="gs-good" if right else "gs-note", hidden=not reply),
            h.p(h.b("Hint: "), self.hint, class_="gs-soft") if self.hinted else None,
        )

    def still(self) -> Markup:
        choices = h.ul(map(h.li, self.choices)) if self.choices else None
        return still_card("Question", self.title, choices)

    def summary(self) -> list[str]:
        if not self.tries:
            return [f"My answer: {self.typed.strip()} (not checked)"] if self.typed.strip() else []
        notes = [f"right on try {len(self.tries)}" if self.right else "not right yet"]
        notes += ["used the hint"] * self.hinted + ["saw the answer"] * self.told
        return [f"My answer: {self.tries[-1]} ({', '.join(notes)})"]

    # Keeping

    def save(self) -> Any:
        return self._entry(self.tries, self.typed, self.hinted, self.told, self.choices)

    def _entry(
        self, tries: list[str], typed: str, hinted: bool, told: bool, choices: Sequence[str]
    ) -> dict[str, Any]:
        """A choice is kept as its number, beside a mark of what the choices were."""
        return {
            "of": fingerprint(*self.english) if self.choices else None,
            "tries": [choices.index(each) if choices else each for each in tries],
            "typed": typed,
            "hinted": hinted,
            "told": told,
        }

    def restore(self, saved: Any) -> None:
        def fits(each: object) -> bool:
            if self.choices:
                return type(each) is int and 0 <= each < len(self.choices)
            return isinstance(each, str) and len(each) <= LONGEST

        match saved:
            case {
                "of": choices,
                "tries": list(tries),
                "typed": str(typed),
                "hinted": bool(hinted),
                "told": bool(told),
            } if (
                choices == self.save()["of"]
                and len(tries) <= MOST_TRIES
                and len(typed) <= LONGEST
                and all(map(fits, tries))
            ):
                tries = [self.choices[each] if self.choices else each for each in tries]
                rights = (n for n, each in enumerate(tries, 1) if self.means(each, self.answer))
                self.tries = tries[: next(rights, None)]
                self.typed = typed if self.tries == tries or self.choices else self.tries[-1]
                self.hinted, self.told = hinted, told
            case _:
                raise ValueError(saved)

    def carried_over(self, old: Any) -> Any:
        tries, hinted, told = old
        typed = tries[-1] if tries and not self.choices else ""
        return self._entry(tries, typed, hinted, told, self.english)
