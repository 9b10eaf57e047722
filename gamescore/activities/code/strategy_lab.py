"""The strategy lab: edit a short function, run it, and see its win rate with an interval."""

from collections.abc import Mapping, Sequence
from typing import Any

from gamescore.activities.code.code_box import CodeBox, Hints, printed_note
from gamescore.activities.code.run_strategy import Check, run_strategy
from gamescore.drawing.charts import win_rates
from gamescore.drawing.markup import Markup, h, together
from gamescore.engine import Game
from gamescore.play.checks import checked_game
from gamescore.play.strategies import Choice, named
from gamescore.play.tournaments import Standing
from gamescore.text.messages import Figure, _, _n, joined, translated


class StrategyLab(CodeBox):
    kind = "lab"
    kicker = _("Strategy lab")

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
        hint: Hints,
        solution: str = "",
    ) -> None:
        super().__init__(task, code, hint, solution)
        self.game, self.against, self.rivals = checked_game(game), against, rivals
        self.opponent, *_ = [named(game, choice)[0] for choice in (against, *rivals)]
        self.games, self.goal, self.check = games, goal, check

    @property
    def waiting(self) -> str:
        return _("Playing the games…")

    def report_on(self, job: Any) -> dict[str, Any]:
        return run_strategy(job, self.game, self.against, self.rivals, self.games, self.check)

    def is_worded(self, report: Mapping[str, Any]) -> bool:
        return super().is_worded(report) or bool(report.get("check"))

    def finish(self, report: dict[str, Any]) -> None:
        super().finish(report)
        if self.standings and self.merit(report) >= self.merit(self.best):
            self.best = report

    @property
    def standings(self) -> list[Standing]:
        return _standings(self.report)

    @property
    def passed(self) -> bool:
        return self.merit(self.report)[0]

    @property
    def right(self) -> bool:
        return self.passed

    def merit(self, report: dict[str, Any]) -> tuple[bool, float]:
        """Whether a run passed, and its win rate."""
        if not report.get("standings"):
            return False, -1
        rate = _standings(report)[0].win_rate
        checked = report["check"] is None or report["check"][0]
        return bool(checked and (self.goal is None or rate >= self.goal)), rate

    def finding(self, report: Mapping[str, Any] | None = None) -> str:
        report = report or self.report
        yours = _standings(report)[0]
        said = {"share": Figure(f"{100 * yours.win_rate:.1f} %"), "n": Figure(f"{yours.games:,}")}
        if self.game.players > 1:
            won = _n(
                "Your strategy won {share} of {n} game against '{opponent}'.",
                "Your strategy won {share} of {n} games against '{opponent}'.",
                yours.games,
                opponent=self.opponent,
                **said,
            )
        else:
            won = _n(
                "Your strategy won {share} of {n} game.",
                "Your strategy won {share} of {n} games.",
                yours.games,
                **said,
            )
        low, high = Figure(f"{100 * yours.low:.0f}"), Figure(f"{100 * yours.high:.0f} %")
        parts = [won, _("Its true rate is likely to be {low} to {high}.", low=low, high=high)]
        if self.goal is not None and yours.win_rate >= self.goal:
            parts.append(
                _("You reached the goal of {goal}.", goal=Figure(f"{100 * self.goal:.0f} %"))
            )
        elif self.goal is not None:
            parts.append(_("The goal is {goal}.", goal=Figure(f"{100 * self.goal:.0f} %")))
        remarks = (report["check"] or [])[1:]
        if not all(isinstance(remark, str) for remark in remarks):
            raise ValueError(report)
        return joined([*parts, *([] if self.is_foreign(report) else remarks)])

    def outcome(self) -> Markup:
        parts = []
        if self.standings:
            rows = [(row.strategy, row.win_rate, row.low, row.high) for row in self.standings]
            # Translators: the pupil's own strategy, beside its dot on a chart. At most 12 letters
            rows[0] = (translated(_("yours")), *rows[0][1:])
            parts += [
                h.p(self.finding(), class_="gs-good" if self.passed else "gs-note"),
                h.div(win_rates(rows, self.goal), class_="gs-chart"),
            ]
        if printed := self.report.get("printed"):
            parts.append(h.details(h.summary(_("What your code printed")), printed_note(printed)))
        return together(parts)

    def summary(self) -> list[str]:
        lines = [self.best["code"], self.finding(self.best)] if _standings(self.best) else []
        if self.code not in (self.starter, *lines):
            lines += [
                _("My latest code:") if lines else _("Code not yet run to the end:"),
                self.code,
            ]
        return lines

    def vet(self, report: Mapping[str, Any]) -> None:
        super().vet(report)
        if report.get("standings") or "mistake" not in report:
            self.finding(report)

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


def _standings(report: Mapping[str, Any]) -> list[Standing]:
    return [Standing(*row) for row in report.get("standings", [])]
