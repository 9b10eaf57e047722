"""What every box of code shares: the editor, Run and Stop, hints in steps, and lines to order."""

import json
import re
from collections.abc import Mapping, Sequence
from random import Random
from textwrap import dedent
from typing import Any, ClassVar

from gamescore.activities.activity import Activity, Event, button, heading, still_card
from gamescore.activities.code.mistakes import at_line, python_says
from gamescore.activities.code.texts import alike
from gamescore.drawing.listing import coloured
from gamescore.drawing.markup import Markup, element, h, together
from gamescore.engine import GameError
from gamescore.engine.errors import quoted
from gamescore.text.messages import _, _n, speaking, spoken, translated

Hints = str | Sequence[str]
STOPPED = _("Stopped. If it never finishes, look for a loop with no end.")
CRASHED = _("Python gave up on this code. Does it fill the memory?")
KEYS = _("Ctrl+Enter runs. Tab moves a line in. To leave the box, press Esc, then Tab.")


def tidied(code: object) -> str:
    """Code as an author gives it: between triple quotes, and moved in to suit their cell."""
    if not isinstance(code, str):
        raise GameError(f'Give the code as text, between """ and """, not as {quoted(code)}.')
    return dedent(code).strip() + "\n" if code.strip() else ""


class CodeBox(Activity):
    """A subclass writes `report_on`, which does a job, then `finding` and `outcome`."""

    kicker: ClassVar[str]

    def __init__(self, task: str, code: str, hint: Hints, solution: str) -> None:
        self.title, self.solution = task, tidied(solution)
        self.hint = [hint] * bool(hint) if isinstance(hint, str) else list(hint)
        self.starter = self.code = tidied(code)
        self.report: dict[str, Any] = {}  # of the latest run, with the code that it ran
        self.best: dict[str, Any] = {}  # and of the best run
        self.hints_seen = 0
        self.set_aside = ""  # the pupil's code, after other code has taken its place
        self.order: list[int] | None = None  # the solution's lines chosen so far, once asked for
        self.ran = ""  # the code of the run that is under way

    @property
    def right(self) -> bool:
        """Whether the latest run did what was asked."""
        return False

    @property
    def waiting(self) -> str:
        return _("Running…")

    @property
    def busy(self) -> bool:
        return self.job is not None

    def finding(self) -> str:
        """How a run with no mistake went, in a sentence."""
        raise NotImplementedError

    def outcome(self) -> Markup:
        """What the latest run gave, apart from any mistake."""
        raise NotImplementedError

    def job_for(self, code: str) -> Any:
        return code

    def report_on(self, job: Any) -> dict[str, Any]:
        raise NotImplementedError

    def begin(self, job: Any) -> None:
        """The process that does a job knows nothing of the lesson, so the language goes along."""
        self.job = json.dumps([self.language, job])

    def work(self, job: str) -> str:
        language, given = json.loads(job)
        with speaking(language):
            return json.dumps(self.report_on(given))

    def is_worded(self, report: Mapping[str, Any]) -> bool:
        """Whether it holds our words or the lesson's, which are in the language of its run."""
        return "mistake" in report

    def is_foreign(self, report: Mapping[str, Any]) -> bool:
        return self.is_worded(report) and report.get("language", "en") != spoken()

    def on_edit(self, event: Event) -> None:
        self.code = event.value

    def on_run(self, event: Event) -> None:
        if self.job is None:
            self.ran = self.code = event.fields.get("code", self.code)
            self.begin(self.job_for(self.code))
            self.say(_("Running."))

    def on_stop(self, event: Event) -> None:
        self._end({"mistake": translated(STOPPED)})

    def on_done(self, event: Event) -> None:
        """From the host: what `work` returned, or nothing if it crashed."""
        self._end(json.loads(event.value) if event.value else {"mistake": translated(CRASHED)})

    def _end(self, report: dict[str, Any]) -> None:
        if self.job is not None:
            self.job = None
            report["code"] = self.ran
            if self.ran == self.starter:
                report["untouched"] = True
            if self.language != "en" and self.is_worded(report):
                report["language"] = self.language
            self.finish(report)

    def finish(self, report: dict[str, Any]) -> None:
        self.report = report
        self.say(report.get("mistake") or self.finding())

    def on_hint(self, event: Event) -> None:
        if self.hints_seen < len(self.hint):
            self.say(self.hint[self.hints_seen])
            self.hints_seen += 1

    def on_reset(self, event: Event) -> None:
        self.replace_code(self.starter)

    def on_back(self, event: Event) -> None:
        if self.set_aside:
            self.replace_code(self.set_aside)

    def replace_code(self, code: str) -> None:
        if self.code != code and self.is_own(self.code):
            self.set_aside = self.code
        self.code, self.epoch = code, self.epoch + 1

    def is_own(self, code: str) -> bool:
        return code != self.starter and bool(code.strip())

    # The solution's lines, for those who are stuck

    @property
    def lines(self) -> list[str]:
        return [line for line in self.solution.splitlines() if line.strip()]

    @property
    def stuck(self) -> bool:
        return bool(self.lines and self.report) and self.hints_seen == len(self.hint)

    def on_stuck(self, event: Event) -> None:
        """The lines with which the first code already begins are in place."""
        if self.stuck and self.order is None:
            begun = [line for line in self.starter.splitlines() if line.strip()]
            same = [a == b for a, b in zip(begun, self.lines[:-2], strict=False)]
            self.order = list(range([*same, False].index(False)))
            self.say(_("Choose the lines, one at a time, in the right order."))

    def on_line(self, event: Event) -> None:
        if self.order is not None and (number := self._shuffled()[int(event.value)]) in self.order:
            self.order.remove(number)
        elif self.order is not None:
            self.order.append(number)

    def on_use(self, event: Event) -> None:
        if self.order is not None and len(self.order) == len(self.lines):
            self.replace_code("".join(f"{self.lines[number]}\n" for number in self.order))
            self.on_run(event._replace(fields={}))

    def _shuffled(self) -> list[int]:
        rng, numbers = Random(len(self.lines)), range(len(self.lines))
        shuffled = sorted(numbers, key=lambda n: rng.random())  # the same in every Python
        return shuffled[::-1] if shuffled == list(numbers) else shuffled

    def _puzzle(self, order: list[int]) -> Markup:
        shuffled = self._shuffled()
        left = [number for number in shuffled if number not in order]

        def pile(name: str, numbers: list[int]) -> Markup:
            lines = [button(coloured(self.lines[n]), "line", shuffled.index(n)) for n in numbers]
            return h.div(h.p(h.b(name)), lines, class_="gs-to-order", role="group", aria_label=name)

        return h.div(
            h.p(
                _("These lines solve it. Choose them in order. To take one back, choose it again.")
            ),
            pile(_("Your order"), order),
            pile(_("Lines left"), left) if left else None,
            button(_("Run these lines"), "use", enabled=not left and self.job is None),
            class_="gs-puzzle gs-stack gs-python",
            data_key="puzzle",
        )

    # Drawing

    def attributes(self) -> dict[str, object]:
        return {"data_running": self.job is not None, "data_right": self.right}

    def faulty_line(self) -> int | None:
        return self.report.get("line")

    def editor(self) -> Markup:
        """editor.js brings it to life."""
        keys = f"{self.id}-keys"
        box = h.textarea(
            "\n",
            self.code,
            name="code",
            rows=max(3, self.code.count("\n") + 1),
            aria_label=_("Your code"),
            aria_describedby=keys,
            spellcheck="false",
            autocapitalize="off",
            autocomplete="off",
            autocorrect="off",
            data_live="edit",
            data_enter="run",
            data_key="code",
        )
        tools = [
            h.button(text, type="button", data_edit=edit, aria_label=name, title=name, tabindex=-1)
            for edit, text, name in (
                ("out", "←", _("Move the line out")),
                ("in", "→", _("Move the line in")),
                ("undo", _("Undo"), None),
            )
        ]
        line = self.faulty_line() if self.report.get("code") == self.code else None
        return h.div(
            h.div(element("gs-editor", box, line=line), class_="gs-paper gs-python"),
            h.div(h.small(KEYS, id=keys), tools, class_="gs-keys"),
            class_="gs-editing",
            data_key="editor",
        )

    def controls(self) -> Markup:
        running, more = self.job is not None, self.hints_seen < len(self.hint)
        back = self.set_aside not in ("", self.code)
        return h.div(
            # Translators: a verb, on the button that runs code
            button(_("Run"), "run", enabled=not self.busy, class_="gs-main", data_run=True),
            button(_("Stop"), "stop", enabled=running),
            button(_("Next hint") if self.hints_seen else _("Hint"), "hint", hidden=not more),
            button(
                _("I am stuck"),
                "stuck",
                hidden=self.right or not self.stuck or self.order is not None,
            ),
            button(
                _("Back to the first code"),
                "reset",
                class_="gs-quiet",
                hidden=self.code == self.starter,
            ),
            button(_("Bring my code back"), "back", class_="gs-quiet", hidden=not back),
            class_="gs-row",
            data_key="controls",
        )

    def help(self) -> Markup:
        hints = [
            h.p(
                h.b(_("Hint {number}:", number=number) if self.hint[1:] else _("Hint:"), " "),
                with_code(hint),
                class_="gs-tip",
            )
            for number, hint in enumerate(self.hint[: self.hints_seen], 1)
        ]
        if self.right and self.solution:
            ours = h.pre(coloured(self.solution.rstrip()), tabindex=0)
            return together(h.details(h.summary(_("Our solution")), ours, class_="gs-python"))
        return together(hints, None if self.order is None else self._puzzle(self.order))

    def result(self) -> Markup:
        """While code runs, the last result stays, faded, so that the page does not jump."""
        running, mistake = self.busy, self.report.get("mistake")
        shown = [
            mistake_note(mistake) if mistake else None,
            self.outcome() if self.report else None,
        ]
        if self.is_foreign(self.report):
            shown = [h.p(_("Press Run to see the result in this language."), class_="gs-note")]
        return h.div(
            h.p(self.waiting, class_="gs-note gs-running") if running else None,
            shown,
            class_="gs-stack gs-result",
            hidden=not (running or self.report),
            data_key="result",
        )

    def body(self) -> Markup:
        return together(
            heading(self.kicker, self.title),
            self.editor(),
            self.controls(),
            self.problem_note(),
            self.result(),
            self.help(),
        )

    def still(self) -> Markup:
        return still_card(self.kicker, self.title, h.pre(self.starter) if self.starter else None)

    # Keeping

    def help_taken(self) -> list[str]:
        hints = _n(
            "used {used} of {n} hint",
            "used {used} of {n} hints",
            len(self.hint),
            used=self.hints_seen,
        )
        hints = hints if self.hint[1:] else _("used the hint")
        taken = [hints] * bool(self.hints_seen) + [_("saw the lines")] * (self.order is not None)
        return [*taken]

    def save(self) -> Any:
        return {
            "code": None if self.code == self.starter else self.code,
            "latest": self.report,
            "best": self.best,
            "hinted": self.hints_seen > 0,
            "set_aside": self.set_aside,
        } | {
            name: value
            for name, value, needed in (
                ("hints", self.hints_seen, self.hints_seen > 1),
                ("order", self.order and list(self.order), self.order is not None),
            )
            if needed
        }

    def restore(self, saved: Any) -> None:
        match {"hints": 1, "order": None} | saved:
            case {
                "code": None | str() as code,
                "latest": dict(latest),
                "best": dict(best),
                "hinted": bool(hinted),
                "set_aside": str(set_aside),
                "hints": int(hints),
                "order": None | list() as order,
            } if not best or isinstance(best.get("code"), str):
                for report in filter(None, (latest, best)):
                    self.vet(report)
            case _:
                raise ValueError(saved)
        known = range(len(self.lines))  # the solution may have been shortened since
        self.order = order and [known.index(n) for n in dict.fromkeys(order) if n in known]
        self.code = self.starter if code is None else code
        self.report, self.best = self._in_our_words(latest), self._in_our_words(best)
        self.set_aside = set_aside
        self.hints_seen = max(0, min(hints * hinted, len(self.hint)))

    def starter_of(self, report: Mapping[str, Any]) -> str:
        return self.starter

    def _in_our_words(self, report: dict[str, Any]) -> dict[str, Any]:
        """A run of the first code in another language is still a run of the first code."""
        if report.get("untouched") and alike(report["code"], first := self.starter_of(report)):
            return report | {"code": first}
        return report

    def vet(self, report: Mapping[str, Any]) -> None:
        """Raise if a stored report could not be shown."""
        if not all(isinstance(report.get(name, ""), str) for name in ("mistake", "printed")):
            raise ValueError(report)


def with_code(text: str) -> Markup:
    """What stands between backticks is shown as code."""
    parts = re.split("`([^`]+)`", translated(text))
    return together(h.code(part) if place % 2 else part for place, part in enumerate(parts))


def mistake_note(mistake: str) -> Markup:
    """The pupil's line, then the advice, then Python's own words in small print."""

    def pattern(message: str) -> str:
        return re.escape(translated(message)).replace("\0", ".*").replace("\1", r"\d+")

    def paragraph(line: str) -> Markup:
        if re.match(pattern(at_line("\1", "\0")), line):
            return h.p(line, class_="gs-line")
        if re.match(pattern(python_says("\0")), line):
            return h.p(line, class_="gs-small")
        return h.p(with_code(line))

    return h.div(map(paragraph, translated(mistake).split("\n")), class_="gs-problem gs-mistake")


def printed_note(printed: str) -> Markup:
    # Translators: "Printed" names what a program wrote with print()
    return h.pre(
        printed.rstrip("\n"), class_="gs-printed", tabindex=0, role="group", aria_label=_("Printed")
    )
