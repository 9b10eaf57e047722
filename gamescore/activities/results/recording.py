"""What a lesson asks its class to write down."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property


@dataclass(frozen=True)
class Recording:
    each: str  # "turn"
    measure: str  # "points"
    outcomes: Mapping[str, float]  # the label and value of each counter, if it has counters
    limits: tuple[float, float]
    same: Mapping[str, float]  # options that every group must have used
    usual: tuple[float, ...]  # the values that its model gives

    @property
    def is_share(self) -> bool:
        return self.limits == (0, 1)

    @cached_property
    def values(self) -> list[float]:
        """The results to expect, in order."""
        return sorted(set(self.outcomes.values() or self.usual))

    @cached_property
    def whole(self) -> bool:
        return not any(value % 1 for value in self.values)

    def refusal(self, value: float) -> str:
        """Why this cannot be one result, if it cannot."""
        low, high = self.limits
        if self.outcomes and value not in self.outcomes.values():
            allowed = ", ".join(f"{each:g}" for each in self.values)
            return f"a {self.each} cannot give {value:g}, only {allowed}."
        if not low <= value <= high:
            return f"a {self.each} gives {low:g} to {high:g}, not {value:g}."
        if self.whole and value % 1:
            return (
                f"a {self.each} gives a whole number, not {value:g}. "
                f"If that is a mean, add a column '{self.each}s', to say of how many."
            )
        return ""

    def name(self, value: float) -> str:
        return " or ".join(label for label, worth in self.outcomes.items() if worth == value)

    def counted(self, size: int) -> str:
        return f"{size:,} {self.each}{'s' * (size != 1)}"

    def shown(self, mean: float) -> str:
        return f"{100 * mean:.0f} %" if self.is_share else f"{mean:.2f}".rstrip("0").rstrip(".")

    def is_listing(self, values: Sequence[float]) -> bool:
        """Whether these run through the possible results in order, as a tally's rows do."""
        if len(values) < 3 or list(values) not in (sorted({*values}), sorted({*values})[::-1]):
            return False
        between = {*values} | {v for v in self.values if min(values) <= v <= max(values)}
        return 3 * len(values) >= 2 * len(between) and not any(map(self.refusal, values))
