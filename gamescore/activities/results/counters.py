"""A counter for each outcome, to tap or to type a number into."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

from gamescore.activities.activity import button
from gamescore.activities.results.pool import MOST_RESULTS, Results
from gamescore.drawing.markup import Markup, h
from gamescore.engine.errors import quoted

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
            if _count(text) is None:
                return (
                    f"{quoted(text)} is not a count, so “{label}” stays at "
                    f"{self.times.get(label, 0)}. Type a whole number from 0 to {MOST_RESULTS:,}."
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
            _, value, times, *_ = Results.restored(entry)
            free = [k for k, v in outcomes.items() if v == value and k not in counters.times]
            if (times and not free) or times > MOST_RESULTS:
                raise ValueError(f"no counter can hold {times} of the result {value}")
            if not isinstance(entry.get("typed", ""), str):
                raise ValueError("what was typed must be text")
            if free:
                counters.times[free[0]] = times
                if "typed" in entry:
                    counters.write(free[0], entry["typed"])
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
            aria_label=f"How many times: {label}",
        )
        return h.div(
            button([caption, " ", h.b("+1")], "more", label),
            box,
            button("−1", "fewer", label, enabled=count > 0, aria_label=f"−1 for {label}"),
        )


def _count(text: str) -> int | None:
    digits = text.strip() or "0"
    return int(digits) if digits.isdecimal() and int(digits) <= MOST_RESULTS else None
