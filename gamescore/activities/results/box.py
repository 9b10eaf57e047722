"""The class's own results, among a thousand simulated classes of the same size."""

from base64 import b64decode
from collections.abc import Mapping, Sequence
from typing import Any

from gamescore.activities.activity import Activity, Event, button, heading, still_card
from gamescore.activities.results.counters import Counters
from gamescore.activities.results.pool import Pool, Results
from gamescore.activities.results.pooling import Recording, typed_sheet
from gamescore.activities.results.preview import Preview
from gamescore.activities.results.simulated import CLASSES, SimulatedClasses, middle
from gamescore.drawing.charts import among, shares_beside
from gamescore.drawing.markup import Markup, h, image, together
from gamescore.engine import GameError
from gamescore.reading import Sheet, limits, read_bytes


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
        self.example = Pool.of(map(Results.alike, example))
        self.counters = Counters(outcomes)
        self.listed: list[Results] = []
        self.text = self.fault = ""
        self.cleared: dict[str, Any] | None = None  # what Clear removed, until it is put back

    @property
    def results(self) -> list[Results]:
        """All that is counted, tapped or from the table."""
        return [each for each in (*self.counters.results, *self.listed) if each.times]

    @property
    def own(self) -> Pool:
        """With the class's, on a teacher's desk."""
        desk = self.workbook.desk
        return Pool.of([*self.results, *(desk.adds_to(self) if desk else ())])

    # Events

    def handle(self, message: Mapping[str, Any]) -> None:
        """Typing brings only its text, so a counter's box has its place in the action's name."""
        action, _, place = str(message.get("do")).partition(" ")
        if action == "count" and place:
            message = {**message, "do": action, "value": f"{place} {message.get('value', '')}"}
        super().handle(message)

    def on_more(self, event: Event) -> None:
        self._tap(event.value, 1)

    def on_fewer(self, event: Event) -> None:
        self._tap(event.value, -1)

    def _tap(self, label: str, more: int) -> None:
        self.stamp += self.counters.add(label, more)
        self.say(f"{label}: {self.counters.times.get(label, 0)}.")

    def on_count(self, event: Event) -> None:
        place, _, text = event.value.partition(" ")
        self.counters.write(list(self.recording.outcomes)[int(place)], text)
        self.say(self.counters.fault or self.finding())

    def on_paste(self, event: Event) -> None:
        self.text = event.value[: limits.FILE_SIZE]
        self._read()
        self.say(self.fault or self.finding())

    def _read(self) -> None:
        self.fault = ""
        try:
            self.listed = self._pooled(typed_sheet(self.text)) if self.text.strip() else []
        except GameError as error:
            # This stays on show until the table is mended, as the chart does not match the box.
            self.fault = f"{error} The chart has not changed."

    def on_upload(self, event: Event) -> None:
        sheet = read_bytes(b64decode(event.value), "The file")
        self.listed = self._pooled(sheet)
        lines = [sheet.columns, *(row.cells for row in sheet.rows)]
        self.text, self.fault = "\n".join("\t".join(line) for line in lines), ""
        self.stamp += 1
        self.say(self.finding())

    def _pooled(self, sheet: Sheet) -> list[Results]:
        size, total, values = self.recording.pool(sheet)
        if not size:
            raise GameError("The table has no results in it yet.")
        return [Results.alike(*pair) for pair in values.items()] or [Results("", None, size, total)]

    @property
    def _empty(self) -> bool:
        return not (self.results or self.text or self.counters.fault)

    def on_clear(self, event: Event) -> None:
        if not self._empty:
            self.cleared = self._entered()
            self.counters, self.listed = Counters(self.recording.outcomes), []
            self.text = self.fault = ""
            self.stamp += 1
            self.say("Cleared.")

    def on_put_back(self, event: Event) -> None:
        """Taps made since the Clear stay counted."""
        if self.cleared and not self.text:
            since = self.counters.times
            self.restore(self.cleared | {"cleared": None})
            for label, times in since.items():
                self.counters.add(label, times)
            self.say(self.finding())

    # Drawing

    def shown(self, value: float) -> str:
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
        mean, means = pool.mean, self.classes.means(pool.size)
        low, high = middle(means)
        who = "The example class" if pool is self.example else "Your class"
        place = "inside that range, so luck can explain it"
        if not low - 1e-9 <= mean <= high + 1e-9:
            side = "above" if mean > high else "below"
            place = f"{side} that range. Was it rare luck, or was something really different?"
        size = f"{pool.size:,} {self.recording.each}{'s' * (pool.size != 1)}"
        return (
            f"{who} got {self.shown(mean)} from {size}. About 95 in 100 simulated classes of that "
            f"size get {self.shown(low)} to {self.shown(high)}. {who} is {place}"
        ) + "." * (not place.endswith("?"))

    def chart(self, pool: Pool) -> Markup:
        means, mean = self.classes.means(pool.size), pool.mean
        who = "Example class" if pool is self.example else "Your class"
        return among(
            means,
            middle(means),
            mean,
            f"{who}: {self.shown(mean)}",
            caption=f"{CLASSES:,} simulated classes",
            axis=self._quantity(),
            shown=self.shown,
            alt=self.finding(pool),
        )

    def attributes(self) -> dict[str, object]:
        return {"data_results": self.own.size}

    def body(self) -> Markup:
        own = self.own
        pool = own if own.size else self.example
        notice = "This is made-up example data. It goes when you enter your own."
        if 0 < (listed := Pool.of(self.listed).size) < own.size:
            notice = f"Counted together: {own.size - listed} tapped, and {listed} from the table."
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
        return together(
            heading("Class results", self.title),
            self.counters.drawn(self._worth(), self.stamp),
            h.p(self.counters.fault, class_="gs-problem", hidden=not self.counters.fault),
            h.div(self._entry(), charts, class_="gs-pair"),
        )

    def _worth(self) -> dict[str, str]:
        """What each outcome counts as, where its label does not say."""
        return {
            label: f"{value:g} {self.recording.measure}"
            for label, value in self.recording.outcomes.items()
            if self.recording.limits != (0, 1) and f"{value:g}" not in label.split()
        }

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
                button("Clear", "clear", enabled=not self._empty),
                button("Put back", "put_back") if self.cleared and not self.text else None,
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
        own = self.own
        if not own.size:
            return []
        names: dict[float, list[str]] = {}
        for label, value in self.recording.outcomes.items():
            names.setdefault(value, []).append(label)
        counts = [f"{' or '.join(names[v])}: {own.values[v]}" for v in names if own.values[v]]
        if counts and (rest := own.size - own.values.total()):
            counts.append(f"given as a mean or a total: {rest}")
        return [line for line in ("; ".join(counts), self.finding()) if line]

    def _entered(self) -> dict[str, Any]:
        return {
            "tapped": self.counters.save(),
            "listed": [each.save() for each in self.listed],
            "table": self.text,
            "choices": Preview().save(),
        }

    def save(self) -> dict[str, Any]:
        """`tapped` and `listed` together are all that is counted, each as `Results.save` has it."""
        return self._entered() | {"cleared": self.cleared}

    def restore(self, saved: Any) -> None:
        cleared = saved["cleared"]
        if cleared is not None:
            self._checked(cleared)
            cleared = {name: cleared[name] for name in self._entered()}
        self.counters, self.listed, self.text = self._checked(saved)
        self.cleared = cleared
        self._read()
        self.stamp += 1

    def _checked(self, saved: Any) -> tuple[Counters, list[Results], str]:
        listed, (low, high) = list(map(Results.restored, saved["listed"])), self.recording.limits
        if not all(low * r.times - 1e-6 <= r.total <= high * r.times + 1e-6 for r in listed):
            raise ValueError("a result is outside this lesson's limits")
        if not isinstance(saved["table"], str):
            raise ValueError("a table must be text")
        return Counters.restored(saved["tapped"], self.recording.outcomes), listed, saved["table"]

    def carried_over(self, old: Any) -> dict[str, Any]:
        taps, text, _, size, total, values = old
        outcomes = self.recording.outcomes
        if taps.keys() != outcomes.keys():  # reworded since, and still in the same order
            taps = dict(zip(outcomes, taps.values(), strict=True))
        listed = [Results.alike(*pair) for pair in values] or [Results("", None, size, total)]
        return {
            "tapped": Counters(outcomes, taps).save(),
            "listed": [each.save() for each in listed if each.times],
            "table": text,
            "choices": Preview().save(),
            "cleared": None,
        }
