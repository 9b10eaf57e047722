"""A question that checks its own answer."""

import re
from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import floor
from typing import Any

from gamescore.activities.activity import Activity, Event, button, heading, still_card
from gamescore.drawing.markup import Markup, h, together
from gamescore.engine import GameError
from gamescore.engine.notation import tidied
from gamescore.reading import read_number

TRIES_BEFORE_TELLING = 3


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
    ) -> None:
        if choices and not {answer, *wrong} <= set(choices):
            raise GameError("The answer, and each wrong answer, must be one of the choices.")
        self.title, self.answer, self.hint, self.wrong = text, answer, hint, wrong
        self.why, self.choices, self.within = why, choices, within
        self.exact = None if choices else _number(answer)
        self.tries: list[str] = []
        self.hinted = self.told = False

    def means(self, typed: str, answer: str) -> bool:
        """Whether what was typed means this answer, right or wrong."""
        exact = None if self.exact is None else _number(answer)
        if exact is None:
            return typed == answer if self.choices else tidied(typed) == tidied(answer)
        # "6 points" is 6, but "6 million" and "6 percent" are not.
        typed = re.sub(r"(?i) *per ?cent$", "%", typed)
        bare = re.sub(r"(?i)(?<=\d) +(?!hundred|thousand|\w*illion)[^\W\d]{3,}\.?$", "", typed)
        return is_same(read_number(bare, near=exact), exact, self.within)

    @property
    def right(self) -> bool:
        return bool(self.tries) and self.means(self.tries[-1], self.answer)

    def reply(self) -> str:
        typed = self.tries[-1]
        if self.right:
            return f"Right! {self.why}"
        if self.told:
            return f"The answer is {self.answer}. {self.why}"
        for answer, reply in self.wrong.items():
            if self.means(typed, answer) or (answer.endswith("%") and typed == answer[:-1].strip()):
                return f"Not yet. {reply}"
        if self.exact is not None and _number(f"{typed}%") and self.means(f"{typed}%", self.answer):
            return "Nearly. If you mean a percentage, add the % sign."
        return f"Not yet: it is not {typed}. " + ("Try again." if self.hinted else "Try the hint.")

    def on_answer(self, event: Event) -> None:
        typed = (event.value or event.fields.get("answer", "")).strip()
        if not typed:
            raise GameError("Type your answer first.")
        self.means(typed, self.answer)  # what cannot be read is not counted as a try
        if self.tries[-1:] != [typed]:
            self.tries.append(typed)
        self.say(self.reply())

    def on_hint(self, event: Event) -> None:
        self.hinted = True
        self.say(self.hint)

    def on_tell(self, event: Event) -> None:
        if len(self.tries) >= TRIES_BEFORE_TELLING:
            self.told = True
            self.say(self.reply())

    def attributes(self) -> dict[str, object]:
        return {"data_right": self.right}

    def body(self) -> Markup:
        latest = self.tries[-1] if self.tries else ""
        more = [button("Hint", "hint", hidden=not self.hint)]
        if len(self.tries) >= TRIES_BEFORE_TELLING and not self.right:
            more.append(button("Show the answer", "tell"))
        if self.choices:
            choices = [
                button(choice, "answer", choice, aria_pressed=str(choice == latest).lower())
                for choice in self.choices
            ]
            entry = [h.div(choices, class_="gs-choices"), h.div(more, class_="gs-row")]
        else:
            box = h.input(
                name="answer",
                value=latest,
                aria_label="Your answer",
                placeholder="Your answer",
                data_enter="answer",
                autocomplete="off",
                maxlength=100,
                size=14,
            )
            entry = [h.div(box, button("Check", "answer", class_="gs-main"), more, class_="gs-row")]
        reply = self.reply() if self.tries and not self.problem else ""
        return together(
            heading("Question", self.title),
            entry,
            self.problem_note(),
            h.p(reply, class_="gs-good" if self.right else "gs-note", hidden=not reply),
            h.p(h.b("Hint: "), self.hint, class_="gs-soft") if self.hinted else None,
        )

    def still(self) -> Markup:
        choices = h.ul(map(h.li, self.choices)) if self.choices else None
        return still_card("Question", self.title, choices)

    def summary(self) -> list[str]:
        if not self.tries:
            return []
        notes = [f"right on try {len(self.tries)}" if self.right else "not right yet"]
        notes += ["used the hint"] * self.hinted + ["saw the answer"] * self.told
        return [f"My answer: {self.tries[-1]} ({', '.join(notes)})"]

    def save(self) -> Any:
        return [self.tries, self.hinted, self.told]

    def restore(self, saved: Any) -> None:
        self.tries, self.hinted, self.told = saved
