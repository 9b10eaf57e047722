"""An exercise: Python to write and run, with what it prints and draws, and perhaps a check."""

import ast
import copy
import json
from collections.abc import Mapping, Sequence
from typing import Any

from gamescore.activities.code.code_box import CodeBox, Hints, mistake_note, printed_note
from gamescore.activities.code.mistakes import explained
from gamescore.activities.code.running import execute, names_for, parsed, watched
from gamescore.activities.code.slips import behind_a_wrong_result
from gamescore.activities.code.tries import REPEATS, Check, Try
from gamescore.activities.results.box import OWN, ClassResults
from gamescore.activities.results.pool import Pool
from gamescore.drawing.markup import Markup, h, together
from gamescore.drawing.plots import bar_chart, box_plot, dot_plot
from gamescore.engine import GameError
from gamescore.engine.errors import quoted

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

    def job_for(self, code: str) -> str:
        if not self.pooled:
            return code
        values, sources = {}, {}
        for name, id in self.pooled.items():
            box = self.workbook.activities.get(id.removesuffix(PARTNER))
            whose, pool = "", Pool.of([])
            if isinstance(box, ClassResults):
                whose, pool = box.side(partner=id.endswith(PARTNER))
            if pool.size > MOST_RESULTS:
                raise GameError(f"An exercise can take {MOST_RESULTS:,} results at most.")
            if pool.values:
                values[name] = results_in(pool)
            sources[name] = [pool.values.total(), pool.size - pool.values.total(), whose]
        return json.dumps([code, values, sources])

    def work(self, job: str) -> str:
        code, values, sources = json.loads(job) if self.pooled else (job, {}, {})
        given, report = {**self.given, **values}, dict[str, Any]()
        with watched() as output:
            try:
                execute(parsed(code), names_for(output) | copy.deepcopy(given))
            except (Exception, SystemExit) as error:
                report = explained(error, code)
        if self.check and not report:
            with watched():
                try:
                    report["tries"] = Check(self.check, self.solution, self.within, given).of(code)
                except Exception as error:
                    report["mistake"] = f"Our solution failed, so there is no check: {error}"
        shown: dict[str, Any] = {
            "printed": output.printed,
            "charts": output.charts,
            "sources": sources,
        }
        return json.dumps(report | shown)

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
            line = code.split("\n")[number - 1].strip()
            return number, f"Line {number}: {line}\n{advice}"
        return None, ""

    def finding(self) -> str:
        if self.right:
            return "Right! Your code passed every try."
        failed = [row for row in self.report.get("tries", ()) if _failed(row)]
        if not failed:
            return "Your code has run."
        (row,) = failed
        advice = row.get("mistake") or self._slip()[1]
        return " ".join(["Not yet.", *self._difference(row), advice]).strip()

    def _difference(self, row: Mapping[str, Any]) -> list[str]:
        """What a try gave. Sentences and values take turns."""
        attempt = Try(row["try"])
        values = " and ".join(f"{name} = {ast.unparse(v)}" for name, v in attempt.values.items())
        subject = ast.unparse(attempt.asked) if attempt.asked else "your code"
        does, do = ("gave", "give") if attempt.asked else ("printed", "print")
        start = f"With {values}, {subject}" if values else subject
        if "mistake" in row:
            return [f"The check could not finish this try: {row['try']}"]
        if "repeats" in row:
            return [f"{start} had the right chances, in {row['repeats']:,} runs."]
        if "often" in row:
            usual = f"about {row['wanted']:,} times" if row["wanted"] else "never"
            return [
                f"{start} {does} {row['often'] or 'nothing'} in {row['got']:,} of {REPEATS:,} "
                f"runs. "
                f"In our solution that happened {usual}."
            ]
        if "average" in row:
            what = "numbers a run" if row["average"] == "count" else "on average"
            return [f"{start} {does} {row['got']} {what}. It should be about {row['wanted']}."]
        parts = [f"{start} {does}", row["got"] or "nothing"]
        if "wanted" in row:
            near = f" (give or take {self.within:g})" if self.within else ""
            parts += [f"but it should {do}{near}", row["wanted"] or "nothing"]
        return parts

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
            advice = h.p("None means that nothing came back. A function needs `return`, not print.")
        mark, name = ("✗", "Wrong:") if _failed(row) else ("✓", "Right:")
        return h.li(h.b(mark, role="img", aria_label=name), h.div(parts, advice))

    def outcome(self) -> Markup:
        report = self.report
        printed, charts, tries = (report.get(name) for name in ("printed", "charts", "tries"))
        parts = [_sources(report), printed_note(printed) if printed else None]
        parts.append(h.div(map(_chart, charts), class_="gs-chart gs-charts") if charts else None)
        if not (printed or charts or self.right or "mistake" in report):
            silent = "Your code ran, but it printed nothing. To see a value, use print(...)."
            parts.append(h.p(silent, class_="gs-soft"))
        if tries and (self.right or _failed(tries[-1])):
            verdict = self.finding() if self.right else "Not yet. The check tried your code:"
            rows = h.ul(map(self._try, tries), class_="gs-tries")
            parts.append(
                h.div(h.p(h.b(verdict)), rows, class_="gs-good" if self.right else "gs-note")
            )
        return together(parts)

    def vet(self, report: Mapping[str, Any]) -> None:
        super().vet(report)
        _sources(report)
        together(map(self._try, report.get("tries", ())), map(_chart, report.get("charts", ())))
        if any(map(_failed, report.get("tries", [])[:-1])):
            raise ValueError(report)

    def summary(self) -> list[str]:
        def with_help(state: str) -> str:
            return f"My code ({', '.join([state, *self.help_taken()])}):"

        if self.passed:
            lines = [with_help("passed"), self.best["code"].rstrip() + "\n"]
            changed = self.is_own(self.code) and self.code != self.best["code"]
            return lines + ["My latest code:", self.code.rstrip() + "\n"] * changed
        if not (self.is_own(self.code) or self.report):
            return []
        lines = [
            with_help("not passed yet") if self.check else "My code:",
            self.code.rstrip() + "\n",
        ]
        if not self.check and self.report.get("code") == self.code and self.report.get("printed"):
            lines += ["It printed:", self.report["printed"].rstrip() + "\n"]
        return lines


def results_in(pool: Pool) -> list[float]:
    return [int(each) if each == int(each) else each for each in sorted(pool.values.elements())]


def _sources(report: Mapping[str, Any]) -> Markup:
    """Whose results the code was given."""
    notes = []
    for name, (count, left_out, *named) in report.get("sources", {}).items():
        source = f"of {named[0]}" if named and named[0] != OWN else "that were entered"
        whose = f"the {count:,} results {source}." if count else "example results."
        missing = f" {left_out:,} more are left out, as only their mean was given." * bool(left_out)
        notes.append(h.p(h.code(name), f" holds {whose}{missing}", class_="gs-tip gs-soft"))
    return together(notes)


def _failed(row: Mapping[str, Any]) -> bool:
    return "wanted" in row or "mistake" in row


def _chart(chart: Mapping[str, Any]) -> Markup:
    if chart["kind"] == "bars":
        return bar_chart(chart["rows"], chart["title"])
    if chart["kind"] == "boxes":
        return box_plot(chart["rows"], chart["title"])
    return dot_plot(chart["rows"], chart["title"], chart["mark"], chart["rounded"])
