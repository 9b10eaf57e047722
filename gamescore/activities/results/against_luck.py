"""One class set beside the simulated ones, in a sentence and in charts."""

from collections.abc import Iterable
from dataclasses import dataclass

from gamescore.activities.results.pool import Pool
from gamescore.activities.results.recording import Recording
from gamescore.activities.results.simulated import CLASSES, SimulatedClasses, middle
from gamescore.drawing.charts import among, shares_beside
from gamescore.drawing.markup import Markup
from gamescore.text.messages import _, joined, translated


@dataclass
class AgainstLuck:
    recording: Recording
    classes: SimulatedClasses
    example: Pool

    def finding(self, who: str, pool: Pool) -> str:
        shown, (low, high) = self.recording.shown, middle(self.classes.means(pool.size))
        place = _("{who} is inside that range, so luck can explain it.", who=who)
        if pool.mean > high + 1e-9:
            place = _("{who} is above that range.", who=who)
        elif pool.mean < low - 1e-9:
            place = _("{who} is below that range.", who=who)
        inside = low - 1e-9 <= pool.mean <= high + 1e-9
        counted = self.recording.counted(pool.size)
        return joined(
            [
                # Translators: {counted} such as "20 games" takes no ending: put it in brackets
                _(
                    "{who} got {mean} from {counted}.",
                    who=who,
                    mean=shown(pool.mean),
                    counted=counted,
                ),
                _(
                    "About 95 in 100 simulated classes of that size get {low} to {high}.",
                    low=shown(low),
                    high=shown(high),
                ),
                place,
                "" if inside else _("Was it rare luck, or was something really different?"),
            ]
        )

    def chart(self, who: str, pool: Pool, beside: Iterable[Pool] = ()) -> Markup:
        means, recording = self.classes.means(pool.size), self.recording
        name = _("Example class") if pool is self.example else translated(who)[:24]
        return among(
            means,
            middle(means),
            pool.mean,
            joined([name, recording.shown(pool.mean)], ": "),
            caption=_("Bars: 1,000 simulated classes"),
            axis=recording.axis_of_means,
            shown=recording.shown,
            alt=self.finding(who, pool),
            span=[x for p in beside for x in (p.mean, *self.classes.means(p.size)[:: CLASSES - 1])],
        )

    def spread(self, pool: Pool) -> Markup | None:
        if pool.values.total() != pool.size:
            return None
        return shares_beside(self.classes.chances, pool.values, self.recording.axis_of_results)
