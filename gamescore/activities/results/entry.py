"""The table in the results box: its text, what was made of it, and what the person put right."""

from collections.abc import Mapping
from itertools import takewhile
from typing import Any, Self

from gamescore.activities.activity import button
from gamescore.activities.results.counting import (
    GROUP,
    MARKS,
    MEAN,
    RESULT,
    TICKS,
    TIMES,
    TOTAL,
    offered_roles,
)
from gamescore.activities.results.pool import Pool, Results, by_group
from gamescore.activities.results.preview import LEFT_OUT, Preview
from gamescore.activities.results.readings import Reading, Understanding, understood
from gamescore.activities.results.shaping import table_in
from gamescore.activities.results.wording import Kind, Wording
from gamescore.drawing.markup import Markup, h, together
from gamescore.engine import GameError
from gamescore.reading import Row

MOST_LISTED = 8  # values in a sentence
MOST_NAMED = 3  # columns in a sentence
MOST_BESIDE = 3  # columns of a preview that fits beside the chart
_SAYS = {
    RESULT: ("holds results", "hold results"),
    TICKS: ("holds results, and a blank is 0", "hold results, and a blank is 0"),
    TIMES: ("says how many", "say how many"),
    MARKS: ("holds tally marks", "hold tally marks"),
    MEAN: ("holds means", "hold means"),
    TOTAL: ("holds totals", "hold totals"),
    GROUP: ("names the groups", "name the groups"),
    LEFT_OUT: ("is left out", "are left out"),
}


class Entry:
    def __init__(self, words: Wording) -> None:
        self.words, self.recording = words, words.recording
        self.offered = offered_roles(self.recording)
        self.text = self.fault = ""
        self.said = Preview()
        self.results: list[Results] = []  # after a fault, those from before it
        self.understanding: Understanding | None = None

    def write(self, text: str) -> None:
        """What was said about the table stands while one line of it is edited, and no longer."""
        old, new = self.text.rstrip().split("\n"), text.rstrip().split("\n")
        ahead = _shared(old, new)
        behind = _shared(old[ahead:][::-1], new[ahead:][::-1])
        if not ahead + behind or ahead + behind < len(old) - 1:
            self.said = Preview()
        before, self.text = self.understanding, text
        self._read(before)

    def _read(self, before: Understanding | None = None) -> None:
        self.fault, self.understanding = "", None
        if not self.text.strip():
            self.results = []
            return
        try:
            sheet = table_in(self.text, self.words)
        except GameError as error:
            self.fault, self.said.rows = str(error), {}
            return
        if before:
            self.said.rows = _followed(self.said.rows, before, sheet.without({}).rows)
        self.understanding = understood(sheet, self.words, self.said)
        self.fault = self.understanding.fault
        if not self.fault:
            settled = self.understanding.settled
            self.results = settled.results if settled else []

    def choose_role(self, value: str) -> None:
        """The other columns keep the roles that they are shown with."""
        if self.understanding:
            self.said.roles = self._agreed(self.understanding)
            self.said.choose_role(value, self.offered)
            self._read()

    def choose_row(self, value: str) -> None:
        self.said.choose_row(value)
        self._read()

    def choose_reading(self, value: str) -> None:
        if self.understanding and self.asking:
            reading = self.understanding.readings[int(value)]
            self.said.roles = dict(reading.roles)
            self.said.rows |= {n: n not in reading.left_out for n in self.understanding.doubtful}
            self._read()

    @property
    def asking(self) -> bool:
        return bool(self.understanding and not self.fault and not self.understanding.settled)

    @property
    def of_schools(self) -> bool:
        """Whether its groups are whole classes, to be compared and not put together."""
        settled = self.understanding and self.understanding.settled
        roles = settled.roles.items() if settled else ()
        return [self.words.kind(name) for name, role in roles if role == GROUP] == [Kind.SCHOOL]

    @property
    def wide(self) -> bool:
        return bool(self.understanding and len(self.understanding.sheet.columns) > MOST_BESIDE)

    def _agreed(self, understanding: Understanding) -> dict[str, str]:
        first, *others = understanding.readings
        return {c: r for c, r in first.roles.items() if all(o.roles[c] == r for o in others)}

    # Keeping

    def save(self) -> dict[str, Any]:
        return {
            "listed": [each.save() for each in self.results],
            "table": self.text,
            "choices": self.said.save(),
        }

    @classmethod
    def restored(cls, saved: Mapping[str, Any], words: Wording) -> Self:
        entry, (low, high) = cls(words), words.recording.limits
        entry.results = list(map(Results.restored, saved["listed"]))
        if not all(low * r.times - 1e-6 <= r.total <= high * r.times + 1e-6 for r in entry.results):
            raise ValueError("a result is outside this lesson's limits")
        if not isinstance(saved["table"], str):
            raise ValueError("a table must be text")
        entry.text, entry.said = saved["table"], Preview.restored(saved["choices"], entry.offered)
        entry._read()
        return entry

    # Drawing

    def sentence(self, results: list[Results]) -> str:
        """Such as "24 games: Keeper won 6, Keeper lost 18"."""
        pool, recording = Pool.of(results), self.recording
        size, mean = recording.counted(pool.size), recording.shown(pool.mean)
        if recording.outcomes and pool.values.total() == pool.size:
            times = " × " if any(map(str.isdigit, "".join(recording.outcomes))) else " "
            values = filter(pool.values.get, dict.fromkeys(recording.outcomes.values()))
            counts = (f"{recording.name(v)}{times}{pool.values[v]}" for v in values)
            return f"{size}: {', '.join(counts)}"
        if recording.is_share:
            return f"{size}: {recording.measure} in {round(pool.total, 2):g}, which is {mean}"
        if pool.values.total() == pool.size <= MOST_LISTED:
            listed = ", ".join(f"{value:g}" for value in pool.values.elements())
            return f"{size}: {listed} {recording.measure}"
        return f"{size}, with a mean of {mean} {recording.measure}"

    @property
    def told(self) -> str:
        """The outcome, in a line."""
        if self.fault:
            kept = (
                f" Still counted, from before: {self.sentence(self.results)}."
                if self.results
                else ""
            )
            return self.fault + kept
        if self.understanding and self.asking:
            one = len(self.understanding.readings) == 1
            question = "Is this what the table says?" if one else "Which does the table say?"
            return f"{question} It is not counted until you choose."
        if self.of_schools and len(schools := by_group(self.results)) > 1:
            sizes = [f"{name or 'no school'} {pool.size:,}" for name, pool in schools.items()]
            return f"{self.recording.counted(Pool.of(self.results).size)}: {_few(sizes)}."
        return f"{self.sentence(self.results)}." if self.results else ""

    def drawn(self) -> Markup:
        style = "gs-problem" if self.fault else "gs-note" if self.asking else "gs-good"
        told = h.p(self.told, class_=style, hidden=not self.told, data_understood=True)
        if not (understanding := self.understanding):
            return told
        sheet, first = understanding.sheet, understanding.readings[0]
        left_out = {
            n: why
            for n, why in first.left_out.items()
            if all(n in r.left_out for r in understanding.readings)
        }
        roles = self._agreed(understanding)
        unused = [
            f"“{c}”" for c in sheet.columns if roles.get(c) == LEFT_OUT and sheet.is_numeric(c)
        ]
        remarks = list(sheet.remarks)
        if unused:
            used = [f"“{c}”" for c in sheet.columns if roles.get(c) not in (LEFT_OUT, GROUP)]
            counted = f" What counts is under {_few(used)}." if used else ""
            remarks.append(f"The numbers under {_few(unused)} are left out.{counted}")
        answers = [
            button(self._offer(reading, understanding), "reading", place)
            for place, reading in enumerate(understanding.readings)
            if self.asking
        ]
        # A list on one line has no rows to tick, and its sentence says all there is.
        on_one_line = "\n" not in self.text.strip() and len(sheet.columns) == 1
        return together(
            told,
            h.div(answers, class_="gs-readings", data_asking=True) if answers else None,
            None
            if on_one_line and not left_out
            else Preview.drawn(sheet, self.offered, roles, left_out),
            [h.p(remark, class_="gs-small") for remark in remarks],
        )

    def _offer(self, reading: Reading, understanding: Understanding) -> Markup:
        """A reading's sentence, and what sets it apart from the others."""
        agreed = self._agreed(understanding) if len(understanding.readings) > 1 else {}
        by_role: dict[str, list[str]] = {}
        for column, role in reading.roles.items():
            if column not in agreed:
                by_role.setdefault(role, []).append(f"“{column}”")
        parts = [
            f"{_few(names)} {_SAYS[role][len(names) > 1]}."
            if role in _SAYS
            else f"{_few(names)}: {self.offered[role].replace('How', 'how', 1)}."
            for role, names in by_role.items()
        ]
        parts += [
            f"Row {number} is left out. {why}"
            if number in reading.left_out
            else f"Row {number} counts."
            for number, why in list(understanding.doubtful.items())[:MOST_NAMED]
        ]
        return together(self.sentence(reading.results), " ", h.small(" ".join(parts)))


def _few(names: list[str]) -> str:
    if len(names) > MOST_NAMED:
        names = [*names[: MOST_NAMED - 1], f"{len(names) - MOST_NAMED + 1} more"]
    return " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))


def _shared(old: list[str], new: list[str]) -> int:
    """How many lines the two begin with alike."""
    return len(list(takewhile(lambda pair: pair[0] == pair[1], zip(old, new, strict=False))))


def _followed(
    ticks: dict[int, bool], before: Understanding, rows: tuple[Row, ...]
) -> dict[int, bool]:
    """A tick stays with its row when lines are added above it, and goes when the row is changed."""
    old, new = dict(before.sheet.rows), dict(rows)
    shift = max(new) - max(old)
    followed = {}
    for number, counts in ticks.items():
        for moved in (number, number + shift):
            if number in old and new.get(moved) == old[number]:
                followed[moved] = counts
                break
    return followed
