"""The strategy lab: edit a short function, run it, and see its win rate with an interval."""

import json
from collections.abc import Sequence
from textwrap import dedent
from typing import Any

from gamescore.activities.activity import Activity, Event, button, heading, still_card
from gamescore.activities.code.run_strategy import Check, run_strategy
from gamescore.drawing.charts import win_rates
from gamescore.drawing.markup import Markup, h, together
from gamescore.engine import Game
from gamescore.play.checks import checked_game
from gamescore.play.strategies import Choice, named
from gamescore.play.tournaments import Standing


class StrategyLab(Activity):
    kind = "lab"

    def __init__(
        self,
        task: str,
        game: Game,
        code: str,
        against: Choice,
        rivals: Sequence[Choice],
        games: int,
        goal: float | None,
        check: Check | None,
        hint: str,
    ) -> None:
        self.title, self.game, self.against, self.rivals = task, checked_game(game), against, rivals
        self.opponent, *_ = [named(game, choice)[0] for choice in (against, *rivals)]
        self.games, self.goal, self.check, self.hint = games, goal, check, hint
        self.starter = self.code = dedent(code).strip() + "\n"
        self.report: dict[str, Any] = {}  # of the latest run, with the code that it ran
        self.best: dict[str, Any] = {}  # and of the best run
        self.hinted = False
        self.set_aside = ""  # the pupil's code, after going back to the first code

    def work(self, job: str) -> str:
        return json.dumps(
            run_strategy(job, self.game, self.against, self.rivals, self.games, self.check)
        )

    def on_edit(self, event: Event) -> None:
        self.code = event.value

    def on_run(self, event: Event) -> None:
        if self.job is None:
            self.code = event.fields.get("code", self.code)
            # Tablets curl quotation marks as they are typed.
            self.job = self.code.translate(str.maketrans("“”‘’\xa0", "\"\"'' "))
            self.say("Running.")

    def on_stop(self, event: Event) -> None:
        if self.job is not None:
            self._finish({"mistake": "Stopped. If it never finishes, look for a loop with no end."})

    def on_done(self, event: Event) -> None:
        """From the host: what `work` returned, or nothing if it crashed."""
        if self.job is not None:
            crash = {"mistake": "Python gave up on this code. Does it fill the memory?"}
            self._finish(json.loads(event.value) if event.value else crash)

    def _finish(self, report: dict[str, Any]) -> None:
        self.report, self.job = report | {"code": self.job}, None
        if self.standings and self._merit(self.report) >= self._merit(self.best):
            self.best = self.report
        self.say(report.get("mistake") or self.finding())

    def on_hint(self, event: Event) -> None:
        self.hinted = True
        self.say(self.hint)

    def on_reset(self, event: Event) -> None:
        if self.code != self.starter:
            self.code, self.set_aside = self.starter, self.code
        elif self.set_aside:
            self.code = self.set_aside
        self.epoch += 1

    @property
    def standings(self) -> list[Standing]:
        return _standings(self.report)

    @property
    def passed(self) -> bool:
        return self._merit(self.report)[0]

    def _merit(self, report: dict[str, Any]) -> tuple[bool, float]:
        """Whether a run passed, and its win rate."""
        if not report.get("standings"):
            return False, -1
        rate = _standings(report)[0].win_rate
        checked = report["check"] is None or report["check"][0]
        return bool(checked and (self.goal is None or rate >= self.goal)), rate

    def finding(self, report: dict[str, Any] | None = None) -> str:
        report = report or self.report
        yours = _standings(report)[0]
        against = f" against '{self.opponent}'" if self.game.players > 1 else ""
        parts = [
            f"Your strategy won {100 * yours.win_rate:.1f} % of {yours.games:,} games{against}. "
            f"Its true rate is likely to be {100 * yours.low:.0f} to {100 * yours.high:.0f} %."
        ]
        if self.goal is not None:
            reached = "You reached the goal of" if yours.win_rate >= self.goal else "The goal is"
            parts.append(f"{reached} {100 * self.goal:.0f} %.")
        return " ".join([*parts, *(report["check"] or [])[1:]])

    def attributes(self) -> dict[str, object]:
        return {"data_running": self.job is not None, "data_right": self.passed}

    def body(self) -> Markup:
        running = self.job is not None
        editor = h.textarea(
            "\n",
            self.code,
            name="code",
            rows=max(6, self.code.count("\n") + 2),
            class_="gs-code",
            aria_label="Your code",
            spellcheck="false",
            autocapitalize="off",
            autocorrect="off",
            data_live="edit",
            data_enter="run",
            data_key="code",
        )
        undoing = self.code == self.starter and self.set_aside
        buttons = h.div(
            button("Run", "run", enabled=not running, class_="gs-main", data_run=True),
            button("Stop", "stop", enabled=running),
            button("Hint", "hint", hidden=not self.hint),
            button(
                "Bring my code back" if undoing else "Back to the first code",
                "reset",
                class_="gs-quiet",
            ),
            class_="gs-row",
        )
        return together(
            heading("Strategy lab", self.title),
            editor,
            buttons,
            self.problem_note(),
            h.p(h.b("Hint: "), self.hint, class_="gs-soft", hidden=not self.hinted),
            h.p("Playing the games…", class_="gs-note") if running else self._outcome(),
        )

    def _outcome(self) -> Markup:
        printed = self.report.get("printed")
        parts = [
            h.details(h.summary("What your code printed"), h.pre(printed)) if printed else None
        ]
        if "mistake" in self.report:
            parts.insert(0, h.p(self.report["mistake"], class_="gs-problem"))
        elif self.standings:
            rows = [(row.strategy, row.win_rate, row.low, row.high) for row in self.standings]
            parts[:0] = [
                h.p(self.finding(), class_="gs-good" if self.passed else "gs-note"),
                h.div(win_rates(rows, self.goal), class_="gs-chart"),
            ]
        return together(parts)

    def still(self) -> Markup:
        return still_card("Strategy lab", self.title, h.pre(self.starter))

    def summary(self) -> list[str]:
        lines = [self.best["code"], self.finding(self.best)] if self.best else []
        if self.code not in (self.starter, *lines):
            lines += ["My latest code:" if lines else "Code not yet run to the end:", self.code]
        return lines

    def save(self) -> Any:
        return {
            "code": None if self.code == self.starter else self.code,
            "latest": self.report,
            "best": self.best,
            "hinted": self.hinted,
            "set_aside": self.set_aside,
        }

    def restore(self, saved: Any) -> None:
        match saved:
            case {
                "code": None | str() as code,
                "latest": dict(latest),
                "best": dict(best),
                "hinted": bool(hinted),
                "set_aside": str(set_aside),
            } if not best or (isinstance(best.get("code"), str) and self.finding(best)):
                self.code = self.starter if code is None else code
                self.report, self.best, self.hinted, self.set_aside = (
                    latest,
                    best,
                    hinted,
                    set_aside,
                )
            case _:
                raise ValueError(saved)

    def carried_over(self, old: Any) -> Any:
        code, report, hinted, set_aside = old
        best = report if "standings" in report else {}
        return {
            "code": code,
            "latest": report,
            "best": best,
            "hinted": hinted,
            "set_aside": set_aside,
        }


def _standings(report: dict[str, Any]) -> list[Standing]:
    return [Standing(*row) for row in report.get("standings", [])]
