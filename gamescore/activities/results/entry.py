"""The table in the results box: its text, what was made of it, and what the person put right."""

import re
from collections.abc import Mapping, Sequence
from itertools import takewhile
from math import isclose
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
    times_of,
)
from gamescore.activities.results.doubtful import in_own_way
from gamescore.activities.results.pool import Pool, Results, by_group
from gamescore.activities.results.preview import LEFT_OUT, Preview, named
from gamescore.activities.results.readings import Reading, Understanding, understood
from gamescore.activities.results.recording import figure, figures
from gamescore.activities.results.shaping import table_in
from gamescore.activities.results.wording import Kind, Wording
from gamescore.drawing.markup import Markup, h, together
from gamescore.engine import GameError
from gamescore.reading import Row
from gamescore.text.messages import Figure, _, _n, joined, speaking, spoken

MOST_LISTED = 8  # values in a sentence
MOST_NAMED = 3  # columns in a sentence
MOST_BESIDE = 3  # columns of a preview that fits beside the chart
_WAYS = ("en", "ro", "fi")  # a language for each way to read 1.000 and 1,000


class Entry:
    def __init__(self, words: Wording) -> None:
        self.words, self.recording = words, words.recording
        self.offered = offered_roles(self.recording)
        self.text = self.fault = ""
        self.said = Preview()
        self.way = ""  # the language whose numbers it has, if that is not the lesson's
        self.results: list[Results] = []  # after a fault, those from before it
        self.understanding: Understanding | None = None

    def write(self, text: str) -> None:
        """What was said about the table stands while one line of it is edited, and no longer."""
        old, new = self.text.rstrip().split("\n"), text.rstrip().split("\n")
        ahead = _shared(old, new)
        behind = _shared(old[ahead:][::-1], new[ahead:][::-1])
        if not ahead + behind or ahead + behind < len(old) - 1:
            self.said, self.way = Preview(), ""
        before, self.text = self.understanding, text
        self._read(before)

    def _read(self, before: Understanding | None = None) -> None:
        with speaking(self.way or spoken()):
            self._understand(before)

    def _understand(self, before: Understanding | None) -> None:
        self.fault, self.understanding = "", None
        if not self.text.strip():
            self.results = []
            return
        try:
            sheet = in_own_way(table_in(self.text, self.words))
        except GameError as error:
            self.fault, self.said.rows = error.message, {}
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
        entry._read_again()
        return entry

    def _read_again(self) -> None:
        """What was counted stands, though the table may have been written in another language."""
        counted, doubtful = self.results, re.search(r"\d[.,]\d{3}", self.text)
        for self.way in ("", *_WAYS, "") if counted and doubtful else ("",):
            self._read()
            now, then = Pool.of(self.results), Pool.of(counted)
            if not self.fault and now.size == then.size and isclose(now.total, then.total):
                return
            self.results = counted
        if not self.text.strip():
            self.results = []
        elif not self.fault:
            self.fault = _(
                "This table was read in another way when it was typed. Edit it to count it again."
            )

    # Drawing

    def sentence(self, results: list[Results]) -> str:
        """Such as "24 games: Keeper won 6, Keeper lost 18"."""
        pool, recording = Pool.of(results), self.recording
        size, mean = recording.counted(pool.size), recording.shown(pool.mean)
        if recording.outcomes and pool.values.total() == pool.size:
            times = " × " if any(map(str.isdigit, "".join(recording.outcomes))) else " "
            values = filter(pool.values.get, dict.fromkeys(recording.outcomes.values()))
            counts = (joined([recording.name(v), pool.values[v]], times) for v in values)
            return joined([size, joined(counts, ", ")], ": ")
        if recording.is_share:
            return _(
                "{counted}: “{measure}” in {times}, which is {share}",
                counted=size,
                measure=recording.measured,
                times=figure(round(pool.total, 2)),
                share=mean,
            )
        if pool.values.total() == pool.size <= MOST_LISTED:
            *others, last = pool.values.elements()
            listed = figures([*others, last], recording.amount(figure(last)))
            return joined([size, listed], ": ")
        # Translators: such as "20 games" and "6.5 points", which take no endings: use a colon
        return _("{counted}, with a mean of {amount}", counted=size, amount=recording.amount(mean))

    @property
    def told(self) -> str:
        """The outcome, in a line."""
        if self.fault and self.results:
            kept = _("Still counted, from before: {results}.", results=self.sentence(self.results))
            return joined([self.fault, kept])
        if self.fault:
            return self.fault
        if self.understanding and self.asking:
            one = len(self.understanding.readings) == 1
            question = _("Is this what the table says?") if one else _("Which does the table say?")
            return joined([question, _("It is not counted until you choose.")])
        if self.of_schools and len(schools := by_group(self.results)) > 1:
            sizes = [
                joined([name or _("no school"), Figure(f"{pool.size:,}")])
                for name, pool in schools.items()
            ]
            counted = self.recording.counted(Pool.of(self.results).size)
            return joined([joined([counted, _few(sizes)], ": "), "."], "")
        return joined([self.sentence(self.results), "."], "") if self.results else ""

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
            _in_quotes(c) for c in sheet.columns if roles.get(c) == LEFT_OUT and sheet.is_numeric(c)
        ]
        remarks = list(sheet.remarks)
        if unused:
            used = [_in_quotes(c) for c in sheet.columns if roles.get(c) not in (LEFT_OUT, GROUP)]
            left = _("The numbers under {columns} are left out.", columns=_few(unused))
            counted = _("What counts is under {columns}.", columns=_few(used)) if used else ""
            remarks.append(joined([left, counted]))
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
                by_role.setdefault(role, []).append(_in_quotes(column))
        parts = [self._role_of(names, role) for role, names in by_role.items()]
        parts += [
            joined([_("Row {row} is left out.", row=number), why])
            if number in reading.left_out
            else _("Row {row} counts.", row=number)
            for number, why in list(understanding.doubtful.items())[:MOST_NAMED]
        ]
        return together(self.sentence(reading.results), " ", h.small(joined(parts)))

    def _role_of(self, columns: list[str], role: str) -> str:
        n, few = len(columns), _few(columns)
        says = {
            RESULT: _n("{columns} holds results.", "{columns} hold results.", n, columns=few),
            TICKS: _n(
                "{columns} holds results, and a blank is 0.",
                "{columns} hold results, and a blank is 0.",
                n,
                columns=few,
            ),
            TIMES: _n("{columns} says how many.", "{columns} say how many.", n, columns=few),
            MARKS: _n(
                "{columns} holds tally marks.", "{columns} hold tally marks.", n, columns=few
            ),
            MEAN: _n("{columns} holds means.", "{columns} hold means.", n, columns=few),
            TOTAL: _n("{columns} holds totals.", "{columns} hold totals.", n, columns=few),
            GROUP: _n("{columns} names the groups.", "{columns} name the groups.", n, columns=few),
            LEFT_OUT: _n("{columns} is left out.", "{columns} are left out.", n, columns=few),
        }
        if role in says:
            return says[role]
        label = self.recording.name(next(v for v in self.recording.values if times_of(v) == role))
        return _("{columns}: how many “{label}”.", columns=few, label=label)


def _in_quotes(column: str) -> str:
    return joined(["“", named(column), "”"], "")


def _few(names: Sequence[str]) -> str:
    if len(names) > MOST_NAMED:
        first, rest = joined(names[: MOST_NAMED - 1], ", "), len(names) - MOST_NAMED + 1
        return _n("{names} and {n} more", "{names} and {n} more", rest, names=first)
    if len(names) == 1:
        return names[0]
    return _("{names} and {last}", names=joined(names[:-1], ", "), last=names[-1])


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
