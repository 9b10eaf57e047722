"""The class's own results, among a thousand simulated classes of the same size."""

from array import array
from base64 import b64decode
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import accumulate
from math import fsum, sqrt
from operator import add
from random import Random
from typing import Any

from gamescore.activities.activity import Activity, Event, button, heading, still_card
from gamescore.activities.results.pooling import Pool, Recording, typed_sheet
from gamescore.drawing.charts import among, shares_beside
from gamescore.drawing.markup import Markup, h, image, together
from gamescore.engine import GameError
from gamescore.reading import Sheet, limits, read_bytes

CLASSES = 1000
LARGEST_PLAYED_OUT = 1000  # results in a class; the means of larger ones follow the normal curve
NOTHING = Pool(0, 0, Counter())


class SimulatedClasses:
    """Classes whose results are drawn from a model. Each grows as the real class does."""

    def __init__(self, model: Mapping[float, float]) -> None:
        self.values, self.weights = list(model), list(accumulate(model.values()))
        self.chances = {value: weight / self.weights[-1] for value, weight in model.items()}
        self.mean = fsum(value * chance for value, chance in self.chances.items())
        self.rng, self.totals = Random(0), [array("d", [0] * CLASSES)]

    def means(self, size: int) -> list[float]:
        if size > LARGEST_PLAYED_OUT:
            variance = fsum((v - self.mean) ** 2 * chance for v, chance in self.chances.items())
            rng = Random(0)
            return sorted(rng.gauss(self.mean, sqrt(variance / size)) for _ in range(CLASSES))
        while len(self.totals) <= size:
            drawn = self.rng.choices(self.values, cum_weights=self.weights, k=CLASSES)
            self.totals.append(array("d", map(add, self.totals[-1], drawn)))
        return sorted(total / size for total in self.totals[size])


class ClassResults(Activity):
    kind = "results"

    def __init__(
        self,
        title: str,
        model: Mapping[float, float],
        example: Sequence[float],
        each: str,
        measure: str,
        outcomes: Mapping[str, float],
        limits: tuple[float, float],
        same: Mapping[str, float],
        spread: bool,
    ) -> None:
        if not example or not model or min(model.values()) < 0 or not sum(model.values()):
            raise GameError("Class results need a model to compare with, and an example class.")
        self.title, self.spread = title, spread
        self.recording = Recording(each, measure, outcomes, limits, same)
        self.classes = SimulatedClasses(model)
        self.example = Pool.of((value, 1) for value in example)
        self.taps = dict.fromkeys(outcomes, 0)
        self.pasted, self.text, self.fault = NOTHING, "", ""
        self.cleared: Any = None  # what Clear removed, until it is put back or more is entered

    @property
    def own(self) -> Pool:
        tapped = ((self.recording.outcomes[label], n) for label, n in self.taps.items())
        return self.pasted.plus(Pool.of(tapped))

    # Events

    def on_more(self, event: Event) -> None:
        self.taps[event.value] += 1
        self.say(f"{event.value}: {self.taps[event.value]}.")

    def on_fewer(self, event: Event) -> None:
        self.taps[event.value] = max(0, self.taps[event.value] - 1)
        self.say(f"{event.value}: {self.taps[event.value]}.")

    def on_paste(self, event: Event) -> None:
        self.text, self.fault = event.value[: limits.FILE_SIZE], ""
        try:
            self.pasted = self._pooled(typed_sheet(event.value)) if event.value.strip() else NOTHING
        except GameError as error:
            # This stays on show until the table is mended, as the chart does not match the box.
            self.fault = f"{error} The chart has not changed."
        self.say(self.fault or self.finding())

    def on_upload(self, event: Event) -> None:
        sheet = read_bytes(b64decode(event.value), "The file")
        self.pasted = self._pooled(sheet)
        lines = [sheet.columns, *(row.cells for row in sheet.rows)]
        self.text, self.fault = "\n".join("\t".join(line) for line in lines), ""
        self.stamp += 1
        self.say(self.finding())

    def _pooled(self, sheet: Sheet) -> Pool:
        pool = self.recording.pool(sheet)
        if not pool.size:
            raise GameError("The table has no results in it yet.")
        return pool

    def on_clear(self, event: Event) -> None:
        if self.own.size or self.text:
            self.cleared = self.save()
            self.restore([dict.fromkeys(self.taps, 0), "", "", 0, 0, []])
        elif self.cleared:
            self.restore(self.cleared)

    # Drawing

    def _shown(self, value: float) -> str:
        if self.recording.limits == (0, 1):
            return f"{100 * value:.0f} %"
        return f"{value:.2f}".rstrip("0").rstrip(".")

    def _quantity(self) -> str:
        each, measure = self.recording[:2]
        if self.recording.limits == (0, 1):
            return f"share of {each}s: {measure}"
        return f"mean {measure} a {each}"

    def finding(self, pool: Pool | None = None) -> str:
        pool = pool or (self.own if self.own.size else self.example)
        mean, means = pool.total / pool.size, self.classes.means(pool.size)
        low, high = _middle(means)
        who = "The example class" if pool is self.example else "Your class"
        place = "inside that range, so luck can explain it"
        if not low - 1e-9 <= mean <= high + 1e-9:
            side = "above" if mean > high else "below"
            place = f"{side} that range. Was it rare luck, or was something really different?"
        size = f"{pool.size:,} {self.recording.each}{'s' * (pool.size != 1)}"
        return (
            f"{who} got {self._shown(mean)} from {size}. About 95 in 100 simulated classes of that "
            f"size get {self._shown(low)} to {self._shown(high)}. {who} is {place}"
        ) + "." * (not place.endswith("?"))

    def chart(self, pool: Pool) -> Markup:
        means, mean = self.classes.means(pool.size), pool.total / pool.size
        who = "Example class" if pool is self.example else "Your class"
        return among(
            means,
            _middle(means),
            mean,
            f"{who}: {self._shown(mean)}",
            caption=f"{CLASSES:,} simulated classes",
            axis=self._quantity(),
            shown=self._shown,
            alt=self.finding(pool),
        )

    def attributes(self) -> dict[str, object]:
        return {"data_results": self.own.size}

    def body(self) -> Markup:
        own = self.own
        pool = own if own.size else self.example
        notice = "This is made-up example data. It goes when you enter your own."
        if own.size and self.pasted.size not in (0, own.size):
            tapped = own.size - self.pasted.size
            notice = f"Counted together: {tapped} tapped, and {self.pasted.size} from the table."
        elif own.size:
            notice = ""
        spread = None
        if self.spread and pool.values.total() == pool.size:
            each, measure = self.recording[:2]
            spread = shares_beside(self.classes.chances, pool.values, f"{measure} in one {each}")
        charts = h.div(
            h.p(notice, class_="gs-note", hidden=not notice),
            spread,
            self.chart(pool),
            h.p(self.finding(pool)),
            class_="gs-stack gs-chart",
        )
        counters = h.div(map(self._counter, self.taps), class_="gs-counters", hidden=not self.taps)
        return together(
            heading("Class results", self.title),
            counters,
            h.div(self._entry(), charts, class_="gs-pair"),
        )

    def _counter(self, label: str) -> Markup:
        count, (_, measure, outcomes, ends, _) = self.taps[label], self.recording
        worth = f"{outcomes[label]:g}"
        named = ends == (0, 1) or worth in label.split()
        caption = h.span(label, " ", None if named else h.small(f"{worth} {measure}"))
        return h.div(
            button(
                [caption, " ", h.b(count), h.span(", add one", class_="gs-unseen")], "more", label
            ),
            button("−1", "fewer", label, enabled=count > 0, aria_label=f"−1 for {label}"),
        )

    def _entry(self) -> Markup:
        each, measure, outcomes, _, _ = self.recording
        sample = " ".join(f"{value:g}" for value in list(self.example.values)[:5])
        box = h.textarea(
            "\n",
            self.text,
            name="table",
            rows=5,
            data_live="paste",
            data_key=f"table {self.stamp}",
            placeholder=sample,
            spellcheck="false",
            class_="gs-code",
        )
        advice = f"One number a {each}. Or a table with columns '{each}s' and 'mean {measure}'."
        if self.recording.limits == (0, 1):
            advice = f"1 for {measure}, 0 if not. Or a table with columns '{each}s' and 'total'."
        upload = h.input(
            type="file", data_upload="upload", data_limit=limits.FILE_SIZE, class_="gs-unseen"
        )
        restoring = self.cleared and not self.own.size and not self.text
        return h.div(
            h.label(h.b("Or type or paste results" if outcomes else "Type or paste results"), box),
            h.p(
                self.problem or self.fault,
                class_="gs-problem",
                hidden=not (self.problem or self.fault),
            ),
            h.p(advice, class_="gs-soft gs-small"),
            h.div(
                h.label("Open a file", upload, class_="gs-file"),
                button("Put back" if restoring else "Clear", "clear"),
                class_="gs-row",
            ),
            class_="gs-stack",
        )

    def still(self) -> Markup:
        picture = image(self.chart(self.example), self.finding(self.example), 520)
        return still_card(
            "Class results", self.title, picture, h.p("This is made-up example data.")
        )

    # Keeping

    def summary(self) -> list[str]:
        tapped = "; ".join(f"{label}: {count}" for label, count in self.taps.items() if count)
        return [line for line in (tapped, self.finding()) if line] if self.own.size else []

    def save(self) -> Any:
        size, total, values = self.pasted
        return [dict(self.taps), self.text, self.fault, size, total, list(values.items())]

    def restore(self, saved: Any) -> None:
        taps, self.text, self.fault, size, total, values = saved
        self.taps, self.pasted = dict(taps), Pool(size, total, Counter(dict(values)))
        self.stamp += 1


def _middle(means: list[float]) -> tuple[float, float]:
    """The range of the middle 95 % of sorted values."""
    outside = len(means) // 40
    return means[outside], means[-1 - outside]
