"""The game lab: edit a game's code, play it, and see who wins how often."""

import json
from collections.abc import Mapping
from typing import Any

from gamescore.activities.activity import Event, button, heading
from gamescore.activities.code.code_box import CodeBox, Hints, printed_note, tidied
from gamescore.activities.code.run_game import AT_THE_TABLE, run_game
from gamescore.drawing.markup import Markup, h, together
from gamescore.drawing.plots import bar_chart
from gamescore.engine import GameError
from gamescore.play.intervals import interval

MOST_VERSIONS = 12
BOARD_EVENTS = ("move", "pick", "ready")


class GameLab(CodeBox):
    kind = "maker"
    kicker = "Game lab"

    def __init__(self, task: str, code: str | Mapping[str, str], hint: Hints) -> None:
        starters = code if isinstance(code, Mapping) else {"": code}
        self.starters = {str(name): tidied(text) for name, text in starters.items()}
        if not self.starters:
            raise GameError("A game lab needs the code of at least one game.")
        self.chosen = next(iter(self.starters))
        super().__init__(task, self.starters[self.chosen], hint, "")
        self.drafts: dict[str, str] = {}  # the pupil's changes to the other starters
        self.versions: list[dict[str, Any]] = []  # each trial, with the `change` that led to it
        self.table: dict[str, Any] = {}  # as it was saved, for the code in `best`
        # The table as drawn. It is never stored, so a work that is opened waits for Run.
        self.screen: dict[str, Any] = {}
        self.doing = ""

    @property
    def passed(self) -> bool:
        """Whether the last game that ran is the pupil's own. Its code is `best["code"]`."""
        return bool(self.best) and self.best["code"] not in self.starters.values()

    def work(self, job: str) -> str:
        return json.dumps(run_game(json.loads(job)))

    # Events

    def job_for(self, code: str) -> str:
        return self._job("run", code)

    def _job(self, do: str, code: str, **more: object) -> str:
        self.doing, self.ran = do, code
        table = self.table if code == self.best.get("code") else {}
        again = self.screen["again"] if do == "event" else []
        job = {"do": do, "id": self.id, "code": code, "table": table, "again": again}
        return json.dumps(job | more)

    def handle(self, message: Mapping[str, Any]) -> None:
        action = str(message.get("do"))
        if action.startswith(AT_THE_TABLE) or action in BOARD_EVENTS:
            event = json.dumps([action.removeprefix(AT_THE_TABLE), message.get("value", "")])
            message = {**message, "do": "table", "value": event}
        super().handle(message)

    def on_table(self, event: Event) -> None:
        if self.screen and self.job is None and not event.stale:
            action, value = json.loads(event.value)
            fields = {name: text for name, text in event.fields.items() if name != "code"}
            inner = {"do": action, "value": value, "fields": fields}
            self.job = self._job("event", self.best["code"], event=inner)

    def next_tick(self) -> int | None:
        return self.screen.get("tick") if self.job is None else None

    def on_tick(self, event: Event) -> None:
        if self.next_tick() is not None:
            self.on_table(event._replace(value='["tick", ""]'))

    def on_skill(self, event: Event) -> None:
        if self.screen and self.job is None:
            self.job = self._job("skill", self.best["code"])
            self.say(self.waiting)

    def on_starter(self, event: Event) -> None:
        if self.job is None and event.value in self.starters and event.value != self.chosen:
            if self.code != self.starter:
                self.drafts[self.chosen] = self.code
            self.chosen, self.starter = event.value, self.starters[event.value]
            self.code, self.epoch = self.drafts.pop(self.chosen, self.starter), self.epoch + 1
            self.report, self.screen = {}, {}

    def finish(self, report: dict[str, Any]) -> None:
        self.stamp += 1
        if "mistake" in report:
            self.screen = {}
            super().finish(report)
        elif self.doing == "skill":
            self.versions[-1] = self.versions[-1] | {"skill": report["skill"]}
            self.say(_skill_found(self.versions[-1]))
        else:
            self.table, self.screen = report["table"], report["screen"]
            if self.doing == "run":
                self._note_version(report["code"], report["trial"])
                super().finish({name: report[name] for name in ("code", "printed")})
            self.say(self.screen["say"])

    def _note_version(self, code: str, trial: dict[str, Any]) -> None:
        same = self.best.get("starter") == self.chosen and bool(self.versions)
        change = _change(self.best["code"] if same else self.starter, code)
        if same and not change:
            self.versions[-1] = self.versions[-1] | trial
        else:
            self.versions = [*self.versions, trial | {"change": change}][-MOST_VERSIONS:]
        self.best = {"code": code, "starter": self.chosen}

    # Drawing

    @property
    def waiting(self) -> str:
        return "Testing skill. This takes a few seconds…" if self.doing == "skill" else "Running…"

    @property
    def busy(self) -> bool:
        """A move is a job too, but too short to announce."""
        return self.job is not None and self.doing == "run"

    def finding(self) -> str:
        return _found(self.versions[-1])

    def outcome(self) -> Markup:
        printed = self.report.get("printed")
        folded = h.details(h.summary("What your code printed"), printed_note(printed or ""))
        if "mistake" in self.report:
            return together(printed and folded)
        changed = "You have changed the code. Press Run to test it and play it."
        asleep = "Press Run to play your game."
        note = changed if self.code != self.report["code"] else "" if self.screen else asleep
        return together(
            h.p(note, class_="gs-note", hidden=not note, data_key="note"),
            self._tests(self.versions[-1]),
            self._log() if self.versions[1:] else None,
            h.div(Markup(self.screen["html"]), data_key="table") if self.screen else None,
            printed and folded,
        )

    def _tests(self, version: Mapping[str, Any]) -> Markup:
        wins, games = version["wins"], version["games"]
        rows = [(_seat(seat, len(wins)), count) for seat, count in enumerate(wins)][:12]
        if rest := games - sum(wins):
            rows.append(("A draw" if wins[1:] else "Lost", rest))
        if self.job is not None and self.doing == "skill":
            skill = h.p(self.waiting, class_="gs-note")
        elif "skill" in version:
            skill = h.p(_skill_found(version))
        else:
            skill = h.p(button("Test skill", "skill", enabled=bool(self.screen)))
        return h.div(
            h.div(
                h.p(h.b("Is it fair? "), _found(version)),
                h.p(h.b("Does skill matter?")),
                skill,
                class_="gs-stack",
            ),
            h.div(bar_chart(rows, f"Who won {games:,} random games"), class_="gs-chart"),
            class_="gs-charts",
            data_key="tests",
        )

    def _log(self) -> Markup:
        names = ("Game", "What you changed", "Starter won", "Thinker won")
        rows = [
            h.tr(
                h.td(each["title"]),
                h.td(h.code(each["change"]) if each["change"] else "–"),
                h.td(_share(each)),
                h.td(_rate(each["skill"]) if "skill" in each else "–"),
            )
            for each in self.versions
        ]
        head = h.thead(h.tr(h.th(name, scope="col") for name in names))
        return h.table(head, h.tbody(rows), class_="gs-sheet gs-versions", data_key="log")

    def body(self) -> Markup:
        choices = [
            button(name, "starter", name, aria_pressed=str(name == self.chosen).lower())
            for name in self.starters
        ]
        return together(
            heading(self.kicker, self.title),
            h.div(choices, class_="gs-row") if choices[1:] else None,
            self.editor(),
            self.controls(),
            self.problem_note(),
            self.help(),
            self.result(),
        )

    # Keeping

    def summary(self) -> list[str]:
        lines = []
        for each in self.versions:
            skill = f" {_skill_found(each)}" if "skill" in each else ""
            lines.append(f"{each['title']}, {each['change'] or 'unchanged'}: {_found(each)}{skill}")
        if self.passed:
            lines += ["My game:", self.best["code"].rstrip() + "\n"]
        if self.is_own(self.code) and self.code != self.best.get("code"):
            lines += ["Code not yet run to the end:", self.code.rstrip() + "\n"]
        return lines

    def save(self) -> Any:
        return super().save() | {
            "starter": self.chosen,
            "drafts": dict(self.drafts),
            "versions": list(self.versions),
            "table": self.table,
        }

    def restore(self, saved: Any) -> None:
        match saved:
            case {
                "starter": str(chosen),
                "drafts": dict(drafts),
                "versions": list(versions),
                "table": dict(table),
                "latest": dict(latest),
            } if (
                chosen in self.starters
                and all(isinstance(draft, str) for draft in drafts.values())
                and (not latest or "mistake" in latest or (versions and "code" in latest))
            ):
                for each in versions:
                    together(each["title"], each["change"], self._tests(each))
            case _:
                raise ValueError(saved)
        super().restore(saved)
        self.chosen, self.starter = chosen, self.starters[chosen]
        self.code = self.starter if saved["code"] is None else self.code
        self.drafts, self.versions, self.table = dict(drafts), list(versions), table
        self.screen, self.job = {}, None


def _change(before: str, after: str) -> str:
    """The lines that are new, or else gone, without their comments."""
    old, new = (
        [bare for line in code.split("\n") if (bare := f" {line}".split(" #")[0].rstrip())]
        for code in (before, after)
    )
    lines = [line.strip() for line in new if line not in old]
    lines = lines or [f"without {line.strip()}" for line in old if line not in new]
    text = "; ".join(lines) or "lines moved" * (old != new)
    return text if len(text) <= 70 else f"{text[:69]}…"


def _seat(seat: int, players: int) -> str:
    return "Won" if players == 1 else f"Player {seat + 1}" if seat else "Starter"


def _rate(found: Mapping[str, float]) -> str:
    margin = max(found["high"] - found["rate"], found["rate"] - found["low"])
    return f"{100 * found['rate']:.0f} ± {max(1, 100 * margin):.0f} %".replace(" ", "\xa0")


def _share(version: Mapping[str, Any]) -> str:
    won, games = version["wins"][0], version["games"]
    if not 0 <= won <= games <= 1_000_000:
        raise ValueError(version)
    low, high = interval([1.0] * won + [0.0] * (games - won))
    return _rate({"rate": won / games, "low": low, "high": high})


def _found(version: Mapping[str, Any]) -> str:
    return (
        f"Choosing at random, the starter won {_share(version)} of {version['games']:,} games. "
        f"The mean number of moves was {version['length']:.1f}."
    )


def _skill_found(version: Mapping[str, Any]) -> str:
    skill, players = version["skill"], len(version["wins"])
    luck = 1 / players if players > 1 else version["wins"][0] / version["games"]
    against = " against random play, with a draw shared" * (players > 1)
    return (
        f"A thinker, who looks ahead, won {_rate(skill)} of {skill['games']:,} games{against}. "
        f"Luck alone would give {100 * luck:.0f}\xa0%."
    )
