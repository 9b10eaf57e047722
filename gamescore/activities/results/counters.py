"""A counter for each outcome, to tap or to type a number into."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

from gamescore.activities.activity import button
from gamescore.activities.results.pool import MOST_RESULTS, Results
from gamescore.drawing.markup import Markup, h
from gamescore.engine.errors import quoted
from gamescore.text.messages import Figure, _, spoken
from gamescore.text.numbers import THOUSANDS

LONGEST_TYPED = 20


@dataclass
class Counters:
    outcomes: Mapping[str, float]
    times: dict[str, int] = field(default_factory=dict)
    typed: dict[str, str] = field(default_factory=dict)  # what stands in a box since its last tap

    @property
    def results(self) -> list[Results]:
        return [Results.alike(v, self.times.get(label, 0)) for label, v in self.outcomes.items()]

    @property
    def fault(self) -> str:
        for label, text in self.typed.items():
            if _count(text) != self.times.get(label, 0):
                return _(
                    "{typed} is not a count, so “{label}” stays at {count}. "
                    "Type a whole number from 0 to {most}.",
                    typed=quoted(text),
                    label=label,
                    count=self.times.get(label, 0),
                    most=Figure(f"{MOST_RESULTS:,}"),
                )
        return ""

    def add(self, label: str, more: int) -> bool:
        """True if this replaces something typed."""
        if label not in self.outcomes:
            return False
        self.times[label] = min(max(0, self.times.get(label, 0) + more), MOST_RESULTS)
        return self.typed.pop(label, None) is not None

    def write(self, label: str, text: str) -> None:
        typed = self.typed | {label: text[:LONGEST_TYPED]}
        self.typed = {each: typed[each] for each in self.outcomes if each in typed}
        if (count := _count(self.typed[label])) is not None:
            self.times[label] = count

    def save(self) -> list[dict[str, Any]]:
        return [
            results.save() | ({"typed": self.typed[label]} if label in self.typed else {})
            for label, results in zip(self.outcomes, self.results, strict=True)
        ]

    @classmethod
    def restored(cls, saved: Sequence[Mapping[str, Any]], outcomes: Mapping[str, float]) -> Self:
        """A count goes to the counter of its value, so the labels may be reworded or reordered."""
        counters = cls(outcomes)
        for entry in saved:
            _group, value, times, *_rest = Results.restored(entry)
            free = [k for k, v in outcomes.items() if v == value and k not in counters.times]
            if (times and not free) or times > MOST_RESULTS:
                raise ValueError(f"no counter can hold {times} of the result {value}")
            if not isinstance(entry.get("typed", ""), str):
                raise ValueError("what was typed must be text")
            if free:
                if "typed" in entry:
                    counters.write(free[0], entry["typed"])
                counters.times[free[0]] = (
                    times  # another language may read what was typed otherwise
                )
        return counters

    def drawn(self, worth: Mapping[str, str], stamp: int) -> Markup:
        """`worth` has a caption for some of the labels."""
        each = [
            self._one(n, label, worth.get(label), stamp) for n, label in enumerate(self.outcomes)
        ]
        return h.div(each, class_="gs-counters", hidden=not each)

    def _one(self, place: int, label: str, worth: str | None, stamp: int) -> Markup:
        count = self.times.get(label, 0)
        caption = h.span(label, " ", worth and h.small(worth))
        box = h.input(
            value=self.typed.get(label, count or ""),
            placeholder="0",
            inputmode="numeric",
            autocomplete="off",
            maxlength=LONGEST_TYPED,
            data_live=f"count {place}",
            data_key=f"count {place} {stamp}",
            aria_label=_("How many times: {label}", label=label),
        )
        return h.div(
            button([caption, " ", h.b("+1")], "more", label),
            box,
            button(
                "−1",
                "fewer",
                label,
                enabled=count > 0,
                aria_label=_("−1 for “{label}”", label=label),
            ),
        )


def _count(text: str) -> int | None:
    digits = text.strip() or "0"
    mark = re.escape(THOUSANDS.get(spoken(), ","))
    if re.fullmatch(rf"[1-9]\d{{0,2}}(?:(?:{mark}|\s)\d{{3}})+", digits):
        digits = re.sub(r"\D", "", digits)
    return int(digits) if digits.isdecimal() and int(digits) <= MOST_RESULTS else None
