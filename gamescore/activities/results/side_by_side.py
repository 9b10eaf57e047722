"""Classes beside each other: a line for each, and what luck says of the gap."""

from collections.abc import Mapping

from gamescore.activities.results.pool import MIXED, Pool
from gamescore.activities.results.recording import Recording
from gamescore.activities.results.shuffling import SHUFFLES, luck_between
from gamescore.activities.results.simulated import SimulatedClasses
from gamescore.drawing.charts import among
from gamescore.drawing.markup import Markup, h, together

RARE = SHUFFLES // 20
UNSURE = 14  # two standard errors of a count near RARE, within which other shuffles may disagree


class SideBySide:
    def __init__(
        self, classes: Mapping[str, Pool], recording: Recording, model: SimulatedClasses
    ) -> None:
        self.classes = {name: pool for name, pool in classes.items() if name != MIXED}
        self.mixed, self.recording = MIXED in classes, recording
        self.luck = luck_between(list(self.classes.values()), model)

    def _shown(self, gap: float) -> str:
        return f"{100 * gap:.3g}" if self.recording.is_share else f"{gap:.3g}"

    @property
    def _unit(self) -> str:
        return "percentage points" if self.recording.is_share else self.recording.measure

    def conclusion(self) -> str:
        if not round(self.luck.gap, 9):
            return "There is no gap to explain."
        if abs(self.luck.as_large - RARE) <= UNSURE:
            return "That is about 1 in 20, so it is hard to say. More results would help."
        if self.luck.as_large > RARE:
            return "So luck can explain the gap. That does not prove that the classes are alike."
        return "So luck alone seldom makes such a gap. What did the classes do differently?"

    def evidence(self) -> str:
        luck, each = self.luck, self.recording.each
        between = "two classes" if len(self.classes) == 2 else "highest class and the lowest"
        means = [name for name, pool in self.classes.items() if pool.values.total() != pool.size]
        how = {
            "shuffled": f"The computer mixed all the {each}s and dealt them out again, "
            f"{SHUFFLES:,} times.",
            "curve": f"There are too many {each}s to shuffle here, so {SHUFFLES:,} shuffles were "
            "estimated from the normal curve.",
            "model": f"{' and '.join(means)} gave a mean or a total in place of single {each}s, "
            f"and that cannot be shuffled. As a rough guide, {SHUFFLES:,} sets of classes were "
            f"simulated. This holds only if your {each}s vary as much as the computer's.",
        }[luck.how]
        return (
            f"The gap between the {between} is {self._shown(round(luck.gap, 9))} {self._unit}. "
            f"{how} The gap was at least as big in {luck.as_large:,} of the {SHUFFLES:,}."
            + f" {MIXED} belong to no one class, and are left out of this."
            * self.mixed
        )

    def finding(self) -> str:
        return f"{self.evidence()} {self.conclusion()}"

    def chart(self) -> Markup:
        gaps, gap = self.luck.gaps, round(self.luck.gap, 9)
        tries = "simulated sets" if self.luck.how == "model" else "shuffles"
        return among(
            gaps,
            (gaps[0], gaps[-1 - RARE]),
            gap,
            f"Real gap: {self._shown(gap)}",
            caption=f"gaps in {SHUFFLES:,} {tries}",
            axis=f"gap between classes ({self._unit})",
            shown=self._shown,
            alt=self.finding(),
            folded=True,
        )

    def drawn(self) -> Markup:
        words = h.p(self.evidence(), " ", h.b(self.conclusion()), data_as_large=self.luck.as_large)
        return together(self.chart(), words)
