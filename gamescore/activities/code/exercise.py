"""An exercise: Python to write and run, with what it prints and draws, and perhaps a check."""

import ast
import copy
from collections.abc import Mapping, Sequence
from typing import Any

from gamescore.activities.code.code_box import CodeBox, Hints, mistake_note, printed_note
from gamescore.activities.code.differences import VALUE, told
from gamescore.activities.code.mistakes import at_line, explained
from gamescore.activities.code.running import execute, names_for, parsed, watched
from gamescore.activities.code.slips import behind_a_wrong_result
from gamescore.activities.code.texts import reworded, texts_in
from gamescore.activities.code.tries import Check, Try
from gamescore.activities.results.box import OWN, ClassResults
from gamescore.activities.results.pool import Pool
from gamescore.drawing.markup import Markup, h, together
from gamescore.drawing.plots import bar_chart, box_plot, dot_plot
from gamescore.engine import GameError
from gamescore.engine.errors import quoted, words_of
from gamescore.text.messages import Figure, _, _n, joined, translated

MOST_RESULTS = 100_000
PARTNER = "/partner"  # after a box's id, for the other class in it


class Exercise(CodeBox):
    kind = "exercise"
    kicker = "Python"

    def __init__(
        self,
        task: str,
        code: str,
        check: Sequence[str],
        solution: str,
        within: float,
        hint: Hints,
        given: Mapping[str, Any],
        pooled: Mapping[str, str],
    ) -> None:
        """`pooled` has the id of a box of class results for some of the names in `given`."""
        super().__init__(task, code, hint, solution)
        if not isinstance(check, list | tuple):
            raise GameError(
                f'`check` is a list of tries, such as ["cups = 3", "cups = 8"], '
                f"not {quoted(check)}."
            )
        if check and not self.solution:
            raise GameError("A check compares the pupil's code with yours, so give a `solution`.")
        self.check = [Try(text).text for text in check]
        self.within, self.given, self.pooled = within, given, pooled
        self.texts: dict[str, int] = {}  # of the first code in other languages, with their places

    def job_for(self, code: str) -> Any:
        values, sources = {}, {}
        for name, id in self.pooled.items():
            box = self.workbook.activities.get(id.removesuffix(PARTNER))
            whose, pool = "", Pool.of([])
            if isinstance(box, ClassResults):
                whose, pool = box.side(partner=id.endswith(PARTNER))
            if pool.size > MOST_RESULTS:
                raise GameError(
                    _(
                        "An exercise can take {most} results at most.",
                        most=Figure(f"{MOST_RESULTS:,}"),
                    )
                )
            if pool.values:
                values[name] = results_in(pool)
            sources[name] = [pool.values.total(), pool.size - pool.values.total(), whose]
        ours = texts_in(self.starter)
        hers = {ours[at]: text for text, at in self._texts_in(code).items() if text != ours[at]}
        return code, values, sources, hers

    def _texts_in(self, code: str) -> dict[str, int]:
        """The first code's texts that are in this code, in any language that it was begun in."""
        known = self.texts | {text: at for at, text in enumerate(texts_in(self.starter))}
        return {text: known[text] for text in texts_in(code) if text in known and self.check}

    def report_on(self, job: Any) -> dict[str, Any]:
        code, values, sources, hers = job
        given, report = {**self.given, **values}, dict[str, Any]()
        with watched() as output:
            try:
                execute(parsed(code), names_for(output) | copy.deepcopy(given))
            except (Exception, SystemExit) as error:
                report = explained(error, code)
        if self.check and not report:
            with watched():
                try:
                    solution = reworded(self.solution, hers)
                    report["tries"] = Check(self.check, solution, self.within, given).of(code)
                except Exception as error:
                    report["mistake"] = translated(
                        _(
                            "Our solution failed, so there is no check: {cause}",
                            cause=words_of(error),
                        )
                    )
        shown: dict[str, Any] = {
            "printed": output.printed,
            "charts": output.charts,
            "sources": sources,
        }
        return report | shown

    def is_worded(self, report: Mapping[str, Any]) -> bool:
        rows = [report, *report.get("tries", ())]
        return bool(report.get("untouched")) or any(map(_failed, rows))

    def finish(self, report: dict[str, Any]) -> None:
        if self._passes(report):
            self.best = {"code": report["code"], "tries": report["tries"]}
        if report.get("printed"):
            self.say(report["printed"][:300])
        super().finish(report)

    @property
    def passed(self) -> bool:
        """Whether any run has passed. `best["code"]` is then the last that did."""
        return self._passes(self.best)

    @property
    def right(self) -> bool:
        return self._passes(self.report)

    def _passes(self, report: Mapping[str, Any]) -> bool:
        """A run that passed an earlier check has not passed this one."""
        right = [row["try"] for row in report.get("tries", ()) if not _failed(row)]
        return bool(self.check) and right == self.check

    def faulty_line(self) -> int | None:
        rows = [self.report, *self.report.get("tries", ())]
        lines = [row["line"] for row in rows if "line" in row]
        return lines[0] if lines else self._slip()[0]

    def _slip(self) -> tuple[int | None, str]:
        """The likely cause of a wrong result: its line, and a note about it."""
        row = (self.report.get("tries") or [{}])[-1]
        if "wanted" not in row:
            return None, ""
        code, attempt = self.report.get("code", ""), Try(row["try"])
        called = isinstance(attempt.asked, ast.Call)
        chatty = str(row["got"]).count("\n") > str(row["wanted"]).count("\n") + 2
        for number, advice in behind_a_wrong_result(code, attempt.values, called, chatty):
            return number, joined([at_line(number, code.split("\n")[number - 1]), advice], "\n")
        return None, ""

    def finding(self) -> str:
        if self.right:
            return _("Right! Your code passed every try.")
        failed = [row for row in self.report.get("tries", ()) if _failed(row)]
        if not failed:
            return _("Your code has run.")
        (row,) = failed
        advice = row.get("mistake") or self._slip()[1]
        return joined([_("Not yet."), *self._difference(row), advice])

    def _difference(self, row: Mapping[str, Any]) -> list[str]:
        """What a try gave, in the language being spoken. Words and values take turns."""
        return [part.strip() for part in translated(told(row, self.within)).split(VALUE)]

    def _try(self, row: Mapping[str, Any]) -> Markup:
        parts = [
            together(" ", (h.pre if "\n" in part else h.code)(part), " ") if place % 2 else part
            for place, part in enumerate(self._difference(row))
        ]
        advice = None
        if "mistake" in row:
            advice = mistake_note(row["mistake"])
        elif _failed(row) and (slip := self._slip()[1]):
            advice = mistake_note(slip)
        elif _failed(row) and "None" in (row["got"], row.get("often")):
            advice = h.p(
                _("None means that nothing came back. A function needs `return`, not print.")
            )
        mark, name = ("✗", _("Wrong:")) if _failed(row) else ("✓", _("Right:"))
        return h.li(h.b(mark, role="img", aria_label=name), h.div(parts, advice))

    def outcome(self) -> Markup:
        report = self.report
        printed, charts, tries = (report.get(name) for name in ("printed", "charts", "tries"))
        parts = [_sources(report), printed_note(printed) if printed else None]
        parts.append(h.div(map(_chart, charts), class_="gs-chart gs-charts") if charts else None)
        if not (printed or charts or self.right or "mistake" in report):
            silent = _("Your code ran, but it printed nothing. To see a value, use print(...).")
            parts.append(h.p(silent, class_="gs-soft"))
        if tries and (self.right or _failed(tries[-1])):
            verdict = self.finding() if self.right else _("Not yet. The check tried your code:")
            rows = h.ul(map(self._try, tries), class_="gs-tries")
            parts.append(
                h.div(h.p(h.b(verdict)), rows, class_="gs-good" if self.right else "gs-note")
            )
        return together(parts)

    def save(self) -> Any:
        own = [code for code in (self.code, self.set_aside) if self.is_own(code)]
        texts = self._texts_in("\n".join(own))
        return super().save() | ({"texts": texts} if texts else {})

    def restore(self, saved: Any) -> None:
        super().restore(saved)
        places = range(len(texts_in(self.starter)))  # it may have been changed since
        texts = saved.get("texts", {}).items()
        self.texts = {text: places.index(at) for text, at in texts if at in places}

    def vet(self, report: Mapping[str, Any]) -> None:
        super().vet(report)
        _sources(report)
        together(map(self._try, report.get("tries", ())), map(_chart, report.get("charts", ())))
        if any(map(_failed, report.get("tries", [])[:-1])):
            raise ValueError(report)

    def summary(self) -> list[str]:
        def with_help(state: str) -> str:
            return _("My code ({notes}):", notes=joined([state, *self.help_taken()], ", "))

        if self.passed:
            lines = [with_help(_("passed")), self.best["code"].rstrip() + "\n"]
            changed = self.is_own(self.code) and self.code != self.best["code"]
            return lines + [_("My latest code:"), self.code.rstrip() + "\n"] * changed
        if not (self.is_own(self.code) or self.report):
            return []
        lines = [
            with_help(_("not passed yet")) if self.check else _("My code:"),
            self.code.rstrip() + "\n",
        ]
        current = self.report.get("code") == self.code and not self.is_foreign(self.report)
        if not self.check and current and self.report.get("printed"):
            lines += [_("It printed:"), self.report["printed"].rstrip() + "\n"]
        return lines


def results_in(pool: Pool) -> list[float]:
    return [int(each) if each == int(each) else each for each in sorted(pool.values.elements())]


def _sources(report: Mapping[str, Any]) -> Markup:
    """Whose results the code was given."""
    notes = []
    for name, (count, left_out, *named) in report.get("sources", {}).items():
        said = {"name": VALUE, "n": Figure(f"{count:,}")}
        if not count:
            holds = _("{name} holds example results.", name=VALUE)
        elif named and named[0] != OWN:
            holds = _n(
                "{name} holds the {n} result of {whose}.",
                "{name} holds the {n} results of {whose}.",
                count,
                whose=named[0],
                **said,
            )
        else:
            holds = _n(
                "{name} holds the {n} result that was entered.",
                "{name} holds the {n} results that were entered.",
                count,
                **said,
            )
        missing = _n(
            "{n} more is left out, as only its mean was given.",
            "{n} more are left out, as only their mean was given.",
            left_out,
            n=Figure(f"{left_out:,}"),
        )
        before, after = translated(joined([holds, missing if left_out else ""])).split(VALUE, 1)
        notes.append(h.p(before, h.code(name), after, class_="gs-tip gs-soft"))
    return together(notes)


def _failed(row: Mapping[str, Any]) -> bool:
    return "wanted" in row or "mistake" in row


def _chart(chart: Mapping[str, Any]) -> Markup:
    if chart["kind"] == "bars":
        return bar_chart(chart["rows"], chart["title"])
    if chart["kind"] == "boxes":
        return box_plot(chart["rows"], chart["title"])
    return dot_plot(chart["rows"], chart["title"], chart["mark"], chart["rounded"])
