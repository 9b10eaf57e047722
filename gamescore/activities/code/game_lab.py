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
from gamescore.text.messages import Figure, _, _n, joined, spoken

MOST_VERSIONS = 12
BOARD_EVENTS = ("move", "pick", "ready")


class GameLab(CodeBox):
    kind = "maker"
    kicker = _("Game lab")

    def __init__(self, task: str, code: str | Mapping[str, str], hint: Hints) -> None:
        starters = code if isinstance(code, Mapping) else {"": code}
        self.starters = {str(name): tidied(text) for name, text in starters.items()}
        if not self.starters:
            raise GameError("A game lab needs the code of at least one game.")
        self.chosen = next(iter(self.starters))
        super().__init__(task or _("Design a game."), self.starters[self.chosen], hint, "")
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

    def report_on(self, job: Any) -> dict[str, Any]:
        return run_game(job)

    # Events

    def job_for(self, code: str) -> Any:
        return self._job("run", code)

    def _job(self, do: str, code: str, **more: object) -> dict[str, Any]:
        self.doing, self.ran = do, code
        table = self.table if code == self.best.get("code") else {}
        again = self.screen["again"] if do == "event" else []
        job = {"do": do, "id": self.id, "code": code, "table": table, "again": again}
        return job | more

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
            self.begin(self._job("event", self.best["code"], event=inner))

    def next_tick(self) -> int | None:
        return self.screen.get("tick") if self.job is None else None

    def on_tick(self, event: Event) -> None:
        if self.next_tick() is not None:
            self.on_table(event._replace(value='["tick", ""]'))

    def on_skill(self, event: Event) -> None:
        if self.screen and self.job is None:
            self.begin(self._job("skill", self.best["code"]))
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
                kept = report.keys() & {"code", "printed", "untouched"}
                super().finish({name: report[name] for name in kept})
            self.say(self.screen["say"])

    def _note_version(self, code: str, trial: dict[str, Any]) -> None:
        same = self.best.get("starter") == self._place(self.chosen) and bool(self.versions)
        change = _change(self.best["code"] if same else self.starter, code)
        if same and not change:
            self.versions[-1] = self.versions[-1] | trial
        else:
            self.versions = [*self.versions, trial | {"change": change}][-MOST_VERSIONS:]
        self.best = {"code": code, "starter": self._place(self.chosen)}
        if code == self.starter:
            self.best["untouched"] = True

    # Drawing

    @property
    def waiting(self) -> str:
        return (
            _("Testing skill. This takes a few seconds…")
            if self.doing == "skill"
            else _("Running…")
        )

    @property
    def busy(self) -> bool:
        """A move is a job too, but too short to announce."""
        return self.job is not None and self.doing == "run"

    def finding(self) -> str:
        return _found(self.versions[-1])

    def outcome(self) -> Markup:
        printed = self.report.get("printed")
        folded = h.details(h.summary(_("What your code printed")), printed_note(printed or ""))
        if "mistake" in self.report:
            return together(printed and folded)
        changed = _("You have changed the code. Press Run to test it and play it.")
        asleep = _("Press Run to play your game.")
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
            rows.append((_("A draw") if wins[1:] else _("Lost"), rest))
        if self.job is not None and self.doing == "skill":
            skill = h.p(self.waiting, class_="gs-note")
        elif "skill" in version:
            skill = h.p(_skill_found(version))
        else:
            skill = h.p(button(_("Test skill"), "skill", enabled=bool(self.screen)))
        return h.div(
            h.div(
                h.p(h.b(_("Is it fair?"), " "), _found(version)),
                h.p(h.b(_("Does skill matter?"))),
                skill,
                class_="gs-stack",
            ),
            h.div(
                bar_chart(
                    rows,
                    _n(
                        "Who won {n} random game",
                        "Who won {n} random games",
                        games,
                        n=Figure(f"{games:,}"),
                    ),
                ),
                class_="gs-chart",
            ),
            class_="gs-charts",
            data_key="tests",
        )

    def _log(self) -> Markup:
        names = (_("Game"), _("What you changed"), _("Starter won"), _("Thinker won"))
        rows = [
            h.tr(
                h.td(each["title"]),
                h.td(h.code(_changed(each["change"])) if each["change"] else "–"),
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
        lines: list[str] = []
        for each in self.versions:
            which = joined([each["title"], _changed(each["change"]) or _("unchanged")], ", ")
            found = joined([_found(each), _skill_found(each) if "skill" in each else ""])
            lines.append(joined([which, found], ": "))
        if self.passed:
            lines += [_("My game:"), self.best["code"].rstrip() + "\n"]
        if self.is_own(self.code) and self.code != self.best.get("code"):
            lines += [_("Code not yet run to the end:"), self.code.rstrip() + "\n"]
        return lines

    def _place(self, name: str) -> int:
        """A starter is stored by its place, since its name differs by language."""
        return list(self.starters).index(name)

    def starter_of(self, report: Mapping[str, Any]) -> str:
        return (
            list(self.starters.values())[report["starter"]] if "starter" in report else self.starter
        )

    def save(self) -> Any:
        return super().save() | {
            "starter": self._place(self.chosen),
            "drafts": {str(self._place(name)): code for name, code in self.drafts.items()},
            "versions": list(self.versions),
            "table": self.table,
        }

    def restore(self, saved: Any) -> None:
        names = list(self.starters)
        if isinstance(saved["starter"], str):
            saved = _by_place(saved, names)
        match saved:
            case {
                "starter": int(place),
                "drafts": dict(drafts),
                "versions": list(versions),
                "table": dict(table),
                "latest": dict(latest),
            } if (
                place in range(len(names))
                and all(isinstance(draft, str) for draft in drafts.values())
                and (not latest or "mistake" in latest or (versions and "code" in latest))
            ):
                for each in versions:
                    together(each["title"], _changed(each["change"]), self._tests(each))
            case _:
                raise ValueError(saved)
        self.chosen, self.starter = names[place], self.starters[names[place]]
        super().restore(saved)
        self.drafts = {names[int(at)]: draft for at, draft in drafts.items()}
        self.versions, self.table = list(versions), table
        self.screen, self.job = {}, None


def _by_place(saved: Mapping[str, Any], names: list[str]) -> dict[str, Any]:
    """An entry that names its starters."""
    best, drafts = dict(saved["best"]), saved["drafts"].items()
    if (name := best.pop("starter", None)) in names:
        best["starter"] = names.index(name)
    return {
        **saved,
        "starter": names.index(saved["starter"]),
        "drafts": {str(names.index(name)): draft for name, draft in drafts if name in names},
        "best": best,
    }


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
    if players == 1:
        # Translators: the games that were won, on a chart's bar beside "Lost"
        return _("Won")
    # Translators: "Starter" is the player who moves first
    return _("Player {number}", number=seat + 1) if seat else _("Starter")


def _rate(found: Mapping[str, float]) -> str:
    margin = max(found["high"] - found["rate"], found["rate"] - found["low"])
    rate, within = 100 * found["rate"], max(1, 100 * margin)
    if spoken() == "tr":  # its sign goes first, so the rate needs one too
        return Figure(f"{rate:.0f}%\xa0±\xa0{within:.0f}")
    return Figure(f"{rate:.0f}\xa0±\xa0{within:.0f}\xa0%")


def _share(version: Mapping[str, Any]) -> str:
    won, games = version["wins"][0], version["games"]
    if not 0 <= won <= games <= 1_000_000:
        raise ValueError(version)
    low, high = interval([1.0] * won + [0.0] * (games - won))
    return _rate({"rate": won / games, "low": low, "high": high})


def _changed(change: str) -> str:
    """What `_change` stored, in the reader's language."""
    if change == "lines moved":
        return _("lines moved")
    if change.startswith("without "):
        gone = change.removeprefix("without ").split("; without ")
        return joined((_("without {code}", code=line) for line in gone), "; ")
    return change


def _found(version: Mapping[str, Any]) -> str:
    games = version["games"]
    won = _n(
        "Choosing at random, the starter won {share} of {n} game.",
        "Choosing at random, the starter won {share} of {n} games.",
        games,
        n=Figure(f"{games:,}"),
        share=_share(version),
    )
    return joined(
        [won, _("The mean number of moves was {mean}.", mean=Figure(f"{version['length']:.1f}"))]
    )


def _skill_found(version: Mapping[str, Any]) -> str:
    skill, players = version["skill"], len(version["wins"])
    luck = 1 / players if players > 1 else version["wins"][0] / version["games"]
    games = skill["games"]
    said = {"share": _rate(skill), "n": Figure(f"{games:,}")}
    if players > 1:
        won = _n(
            "A thinker, who looks ahead, won {share} of {n} game against random play, "
            "with a draw shared.",
            "A thinker, who looks ahead, won {share} of {n} games against random play, "
            "with a draw shared.",
            games,
            **said,
        )
    else:
        won = _n(
            "A thinker, who looks ahead, won {share} of {n} game.",
            "A thinker, who looks ahead, won {share} of {n} games.",
            games,
            **said,
        )
    return joined(
        [won, _("Luck alone would give {share}.", share=Figure(f"{100 * luck:.0f}\xa0%"))]
    )
