"""A question that checks its own answer."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from math import floor
from typing import Any

from gamescore.activities.activity import (
    Activity,
    Event,
    button,
    checked_language,
    heading,
    in_english,
    lead_in,
    still_card,
)
from gamescore.drawing.markup import Markup, h, together
from gamescore.engine import GameError
from gamescore.engine.notation import tidied
from gamescore.reading import read_number
from gamescore.reading.amounts import LONGEST
from gamescore.reading.numerals import settled
from gamescore.reading.unit_names import counted, unit_name
from gamescore.reading.units import Answer, Unit
from gamescore.text.messages import Figure, _, joined, translated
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


class Try(str):
    """What was typed, and the language that it is read in: 1.000 is a thousand in Romanian."""

    language = "en"


def _try(text: str, language: str) -> Try:
    typed = Try(text)
    typed.language = language
    return typed


def _language_of(text: str) -> str:
    """A lesson writes its own numbers the English way."""
    return text.language if isinstance(text, Try) else "en"


def _number(text: str) -> Fraction | None:
    try:
        return read_number(settled(text, _language_of(text)))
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
        return None if self.exact is None else self._read(typed, self.exact)

    def _read(self, typed: str, near: Fraction) -> Answer:
        """Not strictly: a try may echo words of the question as another language put it."""
        return self.unit.read(typed, near, _language_of(typed), strict=False)

    def _admitted(self, typed: str) -> str:
        """What cannot be read is no try. One keeps its language only if that matters."""
        if self.exact is None:
            return typed
        value = self.unit.read(typed, self.exact, self.language).value
        with suppress(GameError):
            if (
                settled(typed, self.language) == typed
                and self._read(typed, self.exact).value == value
            ):
                return typed
        return _try(typed, self.language)

    def means(self, typed: str, answer: str) -> bool:
        """Whether what was typed means this answer, right or wrong."""
        exact = None if self.exact is None else self._exact(answer)
        if exact is None:
            return typed == answer if self.choices else tidied(typed) == tidied(answer)
        try:
            value = self._read(typed, exact).value
        except GameError:
            return False
        return value is not None and is_same(value, exact, self.within)

    @property
    def right(self) -> bool:
        return bool(self.tries) and self.means(self.tries[-1], self.answer)

    def reply(self) -> str:
        if self.right:
            return joined([_("Right!"), self.why])
        if self.told:
            answer = self.shown(self.answer)
            return joined([_("The answer is {answer}.", answer=answer), self.why])
        typed = self.tries[-1]
        language = _language_of(typed)
        if reply := self._reply_to(typed):
            return joined([_("Not yet."), reply])
        if self.unit.scale > 1 and self.means(
            _try(f"{typed} {self.unit.noun}", language), self.answer
        ):
            return joined([_("Nearly."), self.unit.wanted])
        may_be_share = self.exact is not None and (self.unit.is_share or not self.unit.name)
        if may_be_share and self.means(_try(f"{typed}%", language), self.answer):
            return joined([_("Nearly."), _("If you mean a percentage, add the % sign.")])
        advice = _("Try again.") if self.hinted or not self.hint else _("Try the hint.")
        answer = self._as_read(typed)
        return joined([_("Not yet: it is not {answer}.", answer=answer), advice])

    def shown(self, answer: str) -> str:
        """A right or wrong answer, with its unit and in the language's way."""
        if self.exact is None or (exact := self._exact(answer)) is None:
            return answer
        if "," in answer or _language_of(answer) != "en":  # perhaps not written the English way
            return self._as_read(answer)
        return counted(answer, float(exact), "" if self.unit.is_share else self.unit.name)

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
        forms = map(translated, (shown, Figure(shown.split(" ")[0])))
        plain = "".join(typed.split()) in ("".join(form.split()) for form in forms)
        return "" if plain else _("I read “{typed}” as {shown}.", typed=typed, shown=shown)

    # Events

    def on_type(self, event: Event) -> None:
        if not (self.choices or self.right):
            self.typed = event.value[:LONGEST]

    def on_answer(self, event: Event) -> None:
        entered = event.value or event.fields.get("answer", "")
        self.on_type(event._replace(value=entered))
        if not (typed := entered.strip()):
            raise GameError(_("Type your answer first."))
        if typed not in self.choices if self.choices else len(typed) > LONGEST:
            raise GameError(
                _("That is not one of the choices.") if self.choices else _("It is too long.")
            )
        typed = self._admitted(typed)
        if self.right:
            if not self.means(typed, self.answer):
                why_not = joined([_("Not that one."), self._reply_to(typed)])
                raise GameError(joined([why_not, _("Your right answer still stands.")]))
        elif self.tries[-1:] != [typed] or _language_of(self.tries[-1]) != _language_of(typed):
            self.tries = [*self.tries[: MOST_TRIES - 1], typed]
        self.say(joined([self.reply(), self.reading()]))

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
        more = [button(_("Hint"), "hint", hidden=not self.hint or right)]
        if len(self.tries) >= TRIES_BEFORE_TELLING and not right:
            more.append(button(_("Show the answer"), "tell"))
        if self.choices:
            choices = [
                button(each, "answer", each, aria_pressed=str([each] == self.tries[-1:]).lower())
                for each in self.choices
            ]
            entry = [h.div(choices, class_="gs-choices"), h.div(more, class_="gs-row")]
        else:
            unit = unit_name(self.unit.written) if self.unit.given else ""
            box = h.input(
                name="answer",
                value=self.typed,
                # Translators: {unit} is any unit as it stands after the number 5, such as "points"
                aria_label=_("Your answer, in {unit}", unit=unit) if unit else _("Your answer"),
                placeholder=_("Your answer"),
                data_enter="answer",
                data_live="type",
                autocomplete="off",
                maxlength=LONGEST,
                size=18,
            )
            # Translators: a verb, on the button that checks an answer
            check = button(_("Check"), "answer", class_="gs-main")
            entry = [h.div(box, h.span(unit, hidden=not unit), check, more, class_="gs-row")]
        replied = self.tries and (right or not self.problem)
        reply, reading = (self.reply(), self.reading()) if replied else ("", "")
        return together(
            heading(_("Question"), self.title),
            entry,
            self.problem_note(),
            h.p(reading, class_="gs-soft", hidden=not reading),
            h.p(reply, class_="gs-good" if right else "gs-note", hidden=not reply),
            h.p(lead_in(_("Hint")), self.hint, class_="gs-soft") if self.hinted else None,
        )

    def still(self) -> Markup:
        choices = h.ul(map(h.li, self.choices)) if self.choices else None
        return still_card(_("Question"), self.title, choices)

    def summary(self) -> list[str]:
        if not self.tries:
            return (
                [_("My answer: {answer} (not checked)", answer=self.typed.strip())]
                if self.typed.strip()
                else []
            )
        # Translators: notes in brackets after "My answer: 5"
        notes = [
            _("right on try {number}", number=len(self.tries)) if self.right else _("not right yet")
        ]
        notes += [_("used the hint")] * self.hinted + [_("saw the answer")] * self.told
        return [
            _("My answer: {answer} ({notes})", answer=self.tries[-1], notes=joined(notes, ", "))
        ]

    # Keeping

    def save(self) -> Any:
        return self._entry(self.tries, self.typed, self.hinted, self.told, self.choices)

    def _entry(
        self, tries: list[str], typed: str, hinted: bool, told: bool, choices: Sequence[str]
    ) -> dict[str, Any]:
        """A choice is kept as its number, beside a mark of what the choices were."""
        languages = list(map(_language_of, tries))
        return ({"languages": languages} if set(languages) - {"en"} else {}) | {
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
                languages = map(checked_language, saved.get("languages", ["en"] * len(tries)))
                tries = [
                    self.choices[each] if self.choices else _try(each, language)
                    for each, language in zip(tries, languages, strict=True)
                ]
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
