"""Classes beside each other: a line for each, and what luck says of the gap."""

from collections.abc import Mapping

from gamescore.activities.results.pool import MIXED, Pool
from gamescore.activities.results.recording import Recording
from gamescore.activities.results.shuffling import SHUFFLES, luck_between
from gamescore.activities.results.simulated import SimulatedClasses
from gamescore.drawing.charts import among
from gamescore.drawing.markup import Markup, h, together
from gamescore.text.messages import Figure, _, _n, joined

RARE = SHUFFLES // 20
UNSURE = 14  # two standard errors of a count near RARE, within which other shuffles may disagree


class SideBySide:
    def __init__(
        self, classes: Mapping[str, Pool], recording: Recording, model: SimulatedClasses
    ) -> None:
        self.classes = {name: pool for name, pool in classes.items() if name != MIXED}
        self.mixed, self.recording = MIXED in classes, recording
        self.luck = luck_between(list(self.classes.values()), model)

    def _shown(self, gap: float) -> Figure:
        return Figure(f"{100 * gap:.3g}" if self.recording.is_share else f"{gap:.3g}")

    def conclusion(self) -> str:
        if not round(self.luck.gap, 9):
            return _("There is no gap to explain.")
        if abs(self.luck.as_large - RARE) <= UNSURE:
            return _("That is about 1 in 20, so it is hard to say. More results would help.")
        if self.luck.as_large > RARE:
            return _("So luck can explain the gap. That does not prove that the classes are alike.")
        return _("So luck alone seldom makes such a gap. What did the classes do differently?")

    def _gap(self) -> str:
        shown = self._shown(round(self.luck.gap, 9))
        gap = self.recording.amount(shown)
        if self.recording.is_share:
            gap = _n("{n} percentage point", "{n} percentage points", float(shown), n=shown)
        if len(self.classes) == 2:
            # Translators: {gap} is such as "1.5 points" and takes no ending
            return _("The gap between the two classes is {gap}.", gap=gap)
        return _("The gap between the highest class and the lowest is {gap}.", gap=gap)

    def _method(self) -> str:
        if self.luck.how == "shuffled":
            return _("The computer mixed all the results and dealt them out again, 1,000 times.")
        if self.luck.how == "curve":
            return _(
                "There are too many results to shuffle here, so 1,000 shuffles were "
                "estimated from the normal curve."
            )
        means = [name for name, pool in self.classes.items() if pool.values.total() != pool.size]
        return _(
            "A mean or a total was given in place of single results ({classes}), and that cannot "
            "be shuffled. As a rough guide, 1,000 sets of classes were simulated. "
            "This holds only if your results vary as much as the computer's.",
            classes=joined(means, ", "),
        )

    def evidence(self) -> str:
        times = Figure(f"{self.luck.as_large:,}")
        found = _("The gap was at least as big in {times} of the 1,000.", times=times)
        mixed = _("Mixed tables belong to no one class, and are left out of this.")
        return joined([self._gap(), self._method(), found, mixed if self.mixed else ""])

    def finding(self) -> str:
        return joined([self.evidence(), self.conclusion()])

    def chart(self) -> Markup:
        gaps, gap = self.luck.gaps, round(self.luck.gap, 9)
        caption = _("Bars: gaps in 1,000 shuffles")
        if self.luck.how == "model":
            caption = _("Bars: gaps in 1,000 simulated sets")
        unit = _("percentage points") if self.recording.is_share else self.recording.measured
        return among(
            gaps,
            (gaps[0], gaps[-1 - RARE]),
            gap,
            _("Real gap: {gap}", gap=self._shown(gap)),
            caption=caption,
            axis=_("gap between classes ({unit})", unit=unit),
            shown=self._shown,
            alt=self.finding(),
            folded=True,
        )

    def drawn(self) -> Markup:
        words = h.p(self.evidence(), " ", h.b(self.conclusion()), data_as_large=self.luck.as_large)
        return together(self.chart(), words)
