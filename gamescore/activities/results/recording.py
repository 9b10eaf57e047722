"""What a lesson asks its class to write down."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from gamescore.activities.results import nouns
from gamescore.text.messages import Figure, _, joined, spoken

# A chart's axis is a whole phrase, so each that the course needs is a message of its own.
_MEANS = {
    ("points", "turn"): _("mean points a turn"),
    ("points", "game"): _("mean points a game"),
    ("points", "sheet"): _("mean points a sheet"),
    ("points", "run"): _("mean points a run"),
    ("pegs", "game"): _("mean pegs a game"),
    ("captures", "game"): _("mean captures a game"),
}


def figure(value: float) -> Figure:
    return Figure(f"{value:g}")


def figures(values: Sequence[float], last: str = "") -> str:
    """A list, in which no decimal comma can be taken for the end of a number.

    `last` is shown in place of the last one.
    """
    decimal_commas = spoken() != "en" and any(value % 1 for value in values)
    return joined(
        [*map(figure, values[:-1]), last or figure(values[-1])], "; " if decimal_commas else ", "
    )


@dataclass(frozen=True)
class Recording:
    forms: tuple[str, ...]  # of what gives one result: ("turn",), or ("joc", "jocuri", "de jocuri")
    measure: str  # "points"
    outcomes: Mapping[str, float]  # the label and value of each counter, if it has counters
    limits: tuple[float, float]
    same: Mapping[str, float]  # options that every group must have used
    usual: tuple[float, ...]  # the values that its model gives
    english: tuple[str, ...] = ()  # the labels of `outcomes`, where those are translations

    @property
    def each(self) -> str:
        return self.forms[0]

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
            return _(
                "A result cannot be {value}, only {allowed}.",
                value=figure(value),
                allowed=figures(self.values),
            )
        if not low <= value <= high:
            return self.out_of_range(value)
        if self.whole and value % 1:
            return _("A result is a whole number, not {value}.", value=figure(value))
        return ""

    def out_of_range(self, value: float) -> str:
        low, high = map(figure, self.limits)
        return _(
            "A result is from {low} to {high}, not {value}.",
            low=low,
            high=high,
            value=figure(value),
        )

    def name(self, value: float) -> str:
        """The label of this result, or else its number."""
        labels = [label for label, worth in self.outcomes.items() if worth == value]
        return joined(labels, " / ") if labels else figure(value)

    def counted(self, size: int) -> str:
        """Such as "20 games". It takes no ending, so a sentence lets it stand alone."""
        return nouns.counted(self.forms, size)

    @property
    def heading(self) -> str:
        """For a column that says how many were played."""
        if noun := nouns.EACH.get(self.each):
            return noun.name
        # Translators: a column's heading: how many games were played
        return _("Played")

    @property
    def measured(self) -> str:
        """The measure, as a label."""
        if noun := nouns.MEASURES.get(self.measure):
            return noun.name
        return next((event for event in nouns.EVENTS if event == self.measure), self.measure)

    def amount(self, shown: Figure) -> str:
        """Such as "6.5 points"."""
        noun = nouns.MEASURES.get(self.measure)
        return noun.counted(float(shown), shown) if noun else joined([shown, self.measured])

    @property
    def axis_of_means(self) -> str:
        if not self.is_share:
            unusual = _("mean ({measure})", measure=self.axis_of_results)
            return _MEANS.get((self.measure, self.each), unusual)
        if self.each == "game":
            return _("share of games: {measure}", measure=self.measured)
        if self.each == "deal":
            return _("share of deals: {measure}", measure=self.measured)
        return _("share: {measure}", measure=self.measured)

    @property
    def axis_of_results(self) -> str:
        if (self.measure, self.each) == ("points", "sheet"):
            return _("points in one sheet")
        return joined([self.measured, self.counted(1)], " / ")

    def shown(self, mean: float) -> Figure:
        if self.is_share:
            return Figure(f"{100 * mean:.0f} %")
        return Figure(f"{mean:.2f}".rstrip("0").rstrip("."))

    def is_listing(self, values: Sequence[float]) -> bool:
        """Whether these run through the possible results in order, as a tally's rows do."""
        if len(values) < 3 or list(values) not in (sorted({*values}), sorted({*values})[::-1]):
            return False
        between = {*values} | {v for v in self.values if min(values) <= v <= max(values)}
        return 3 * len(values) >= 2 * len(between) and not any(map(self.refusal, values))
