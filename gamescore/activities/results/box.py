"""The class's own results, among a thousand simulated classes of the same size."""

from base64 import b64decode
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from gamescore.activities.activity import Activity, Event, button, heading, lines_of, still_card
from gamescore.activities.results.counters import Counters
from gamescore.activities.results.entry import Entry
from gamescore.activities.results.played import Count, Played
from gamescore.activities.results.pool import Pool, Results, by_group
from gamescore.activities.results.recording import Recording
from gamescore.activities.results.simulated import CLASSES, SimulatedClasses, middle
from gamescore.activities.results.wording import Wording
from gamescore.activities.table.table import Table
from gamescore.drawing.charts import among, shares_beside
from gamescore.drawing.markup import Markup, h, image, together
from gamescore.engine import GameError
from gamescore.reading import limits
from gamescore.reading.sources import as_text

MOST_COMPARED = 4  # schools that each get a chart
MOST_GROUPS = 60  # rows in the table of groups
OWN, EXAMPLE = "Your class", "The example class"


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
        table: str = "",
        count: Count | None = None,
        unfinished: bool = False,
    ) -> None:
        if not example or not model or min(model.values()) < 0 or not sum(model.values()):
            raise GameError("Class results need a model to compare with, and an example class.")
        self.title, self.spread = title, spread
        self.recording = Recording(each, measure, outcomes, limits, same, tuple(model))
        self.words = Wording(self.recording)
        self.classes = SimulatedClasses(model)
        self.example = Pool.of(map(Results.alike, example))
        self.counters, self.entry = Counters(outcomes), Entry(self.words)
        self.follows, self.played = table, Played(count, limits, unfinished)
        self.cleared: dict[str, Any] | None = None  # what Clear removed, until it is put back

    @property
    def results(self) -> list[Results]:
        """All that is counted on this device: tapped, played or typed."""
        every = *self.counters.results, *self.played.results, *self.entry.results
        return [each for each in every if each.times]

    @property
    def _pooled(self) -> list[Results]:
        """With the class's, on a teacher's desk."""
        desk = self.workbook.desk
        return [*self.results, *(desk.adds_to(self) if desk else ())]

    @property
    def own(self) -> Pool:
        return Pool.of(self._pooled)

    # Events

    def handle(self, message: Mapping[str, Any]) -> None:
        """Typing brings only its text, so a counter's box has its place in the action's name."""
        action, _, place = str(message.get("do")).partition(" ")
        if action == "count" and place:
            message = {**message, "do": action, "value": f"{place} {message.get('value', '')}"}
        super().handle(message)

    def follow(self) -> None:
        if isinstance(table := self.workbook.activities.get(self.follows), Table):
            self.played.look_at(table)

    def on_played(self, event: Event) -> None:
        self.played.counted = event.value == "yes"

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
        self._change(self.entry.write, event.value[: limits.FILE_SIZE + 1])

    def on_upload(self, event: Event) -> None:
        """A file that cannot be counted does not replace what is in the box."""
        text, trial = as_text(b64decode(event.value)), Entry(self.words)
        if not text.strip():
            raise GameError("The file is empty. Choose another.")
        if self.entry.text.strip():
            trial.write(text)
            if trial.fault:
                raise GameError(f"In the file: {trial.fault} Press Clear to open it all the same.")
        self._change(self.entry.write, text)
        self.stamp += 1

    def on_role(self, event: Event) -> None:
        self._change(self.entry.choose_role, event.value)

    def on_row(self, event: Event) -> None:
        self._change(self.entry.choose_row, event.value)

    def on_reading(self, event: Event) -> None:
        self._change(self.entry.choose_reading, event.value)

    def _change(self, change: Callable[[str], None], value: str) -> None:
        change(value)
        self.say(self.entry.told)
        if not (self.entry.fault or self.entry.asking):
            self.say(self.finding())

    @property
    def _empty(self) -> bool:
        return not (
            any(self.counters.times.values())
            or self.entry.results
            or self.entry.text
            or self.counters.fault
        )

    def on_clear(self, event: Event) -> None:
        if not self._empty:
            self.cleared = self._entered()
            self.counters, self.entry = Counters(self.recording.outcomes), Entry(self.words)
            self.stamp += 1
            self.say("Cleared.")

    def on_put_back(self, event: Event) -> None:
        """Taps made since the Clear stay counted."""
        if self.cleared and not self.entry.text:
            since = self.counters.times
            self.restore(self.save() | self.cleared | {"cleared": None})
            for label, times in since.items():
                self.counters.add(label, times)
            self.say(self.finding())

    # Drawing

    def shown(self, mean: float) -> str:
        return self.recording.shown(mean)

    def _compared(self) -> dict[str, Pool]:
        """Who is set beside the model: the class, the example, or each school in the table."""
        own = self.own
        if not own.size:
            return {EXAMPLE: self.example}
        if self.entry.of_schools:
            ours = [
                *self.counters.results,
                *self.played.results,
                *self._pooled[len(self.results) :],
            ]
            schools = [each._replace(group=each.group or OWN) for each in self.entry.results]
            groups = by_group([*schools, *(each._replace(group=OWN) for each in ours)])
            if 1 < len(groups) <= MOST_COMPARED:
                return groups
        return {OWN: own}

    def finding(self) -> str:
        return " ".join(self._finding(*each) for each in self._compared().items())

    def _finding(self, who: str, pool: Pool) -> str:
        shown, (low, high) = self.recording.shown, middle(self.classes.means(pool.size))
        place = "inside that range, so luck can explain it."
        if not low - 1e-9 <= pool.mean <= high + 1e-9:
            side = "above" if pool.mean > high else "below"
            place = f"{side} that range. Was it rare luck, or was something really different?"
        return (
            f"{who} got {shown(pool.mean)} from {self.recording.counted(pool.size)}. "
            f"About 95 in 100 simulated classes of that size get {shown(low)} to {shown(high)}. "
            f"{who} is {place}"
        )

    def _chart(self, who: str, pool: Pool) -> Markup:
        means, recording = self.classes.means(pool.size), self.recording
        name = "Example class" if pool is self.example else who[:24]
        each, measure = recording.each, recording.measure
        return among(
            means,
            middle(means),
            pool.mean,
            f"{name}: {recording.shown(pool.mean)}",
            caption=f"{CLASSES:,} simulated classes",
            axis=f"share of {each}s: {measure}"
            if recording.is_share
            else f"mean {measure} a {each}",
            shown=recording.shown,
            alt=self._finding(who, pool),
        )

    def _spread(self, pool: Pool) -> Markup | None:
        if not self.spread or pool.values.total() != pool.size:
            return None
        axis = f"{self.recording.measure} in one {self.recording.each}"
        return shares_beside(self.classes.chances, pool.values, axis)

    def _groups(self, compared: Mapping[str, Pool]) -> Markup | None:
        """Each group's count and mean, where the table has groups of more than one result."""
        apart, recording = len(compared) > 1, self.recording
        groups = compared if apart else by_group(self.results)
        if not 1 < len(groups) <= MOST_GROUPS or all(pool.size == 1 for pool in groups.values()):
            return None
        names = ("Group", f"{recording.each.capitalize()}s", self.entry.offered["mean"])
        rows = [
            h.tr(
                h.th(name or "No group", scope="row"),
                h.td(size),
                h.td(recording.shown(total / size)),
            )
            for name, (size, total, _) in groups.items()
        ]
        caption = "Each group on its own." + " The chart puts them together." * (not apart)
        head = h.thead(h.tr(h.th(name, scope="col") for name in names))
        return h.table(h.caption(caption), head, h.tbody(rows), class_="gs-sheet gs-groups")

    def _notice(self, compared: Mapping[str, Pool]) -> str:
        size, listed = self.own.size, Pool.of(self.entry.results).size
        if not size:
            waiting = self.entry.asking or self.entry.fault
            until = "your table is counted" if waiting else "you enter your own"
            return f"This is made-up example data. It goes when {until}."
        if len(compared) > 1:
            return (
                "These groups are kept apart, to compare them. "
                "To put them together, choose “Left out” above their column."
            )
        if others := Pool.of(self._pooled[len(self.results) :]).size:
            return f"The whole class is counted: {size - others} here, {others} on other devices."
        if listed and (tapped := Pool.of(self.counters.results).size):
            return f"Counted together: {tapped} tapped, and {listed} from the table."
        return ""

    def attributes(self) -> dict[str, object]:
        return {"data_results": self.own.size}

    def body(self) -> Markup:
        compared = self._compared()
        notice, apart = self._notice(compared), len(compared) > 1
        findings = [
            (self._spread(pool), self._chart(who, pool), h.p(self._finding(who, pool)))
            for who, pool in compared.items()
        ]
        charts = h.div(
            h.p(notice, class_="gs-note", hidden=not notice),
            (self._groups(compared), findings) if apart else (findings, self._groups(compared)),
            class_="gs-stack gs-chart",
        )
        understood = h.div(self.entry.drawn(), class_="gs-stack", hidden=not self.entry.told)
        return together(
            heading("Class results", self.title),
            self.played.drawn(self.recording.counted, self.recording.name),
            self.counters.drawn(self._worth(), self.stamp),
            h.p(self.counters.fault, class_="gs-problem", hidden=not self.counters.fault),
            h.div(self._form(), understood, charts, class_="gs-pair", data_wide=self.entry.wide),
        )

    def _worth(self) -> dict[str, str]:
        """What each outcome counts as, where its label does not say."""
        return {
            label: f"{value:g} {self.recording.measure}"
            for label, value in self.recording.outcomes.items()
            if not self.recording.is_share and f"{value:g}" not in label.split()
        }

    def _form(self) -> Markup:
        recording, text = self.recording, self.entry.text
        box = h.textarea(
            "\n",
            text,
            name="table",
            rows=5,
            data_live="paste",
            data_key=f"table {self.stamp}",
            placeholder=" ".join(f"{value:g}" for value in list(self.example.values)[:5]),
            spellcheck="false",
            class_="gs-code",
        )
        one = f"One number a {recording.each}"
        if recording.is_share:
            one = f"1 for {recording.measure}, 0 if not"
        upload = h.input(
            type="file", data_upload="upload", data_limit=limits.FILE_SIZE, class_="gs-unseen"
        )
        prompt = "Or type or paste results" if recording.outcomes else "Type or paste results"
        return h.div(
            h.label(h.b(prompt), box),
            h.div(
                h.label("Open a file", upload, class_="gs-file"),
                button("Clear", "clear", enabled=not self._empty),
                button("Put back", "put_back") if self.cleared and not text else None,
                class_="gs-row",
            ),
            self.problem_note(),
            h.p(
                f"{one}. Or your worksheet's table, or any table with a row for each group.",
                class_="gs-soft gs-small",
                hidden=bool(text),
            ),
            class_="gs-stack",
        )

    def still(self) -> Markup:
        finding = self._finding(EXAMPLE, self.example)
        picture = image(self._chart(EXAMPLE, self.example), finding, 460)
        return still_card(
            "Class results", self.title, picture, h.p("This is made-up example data.")
        )

    def record(self) -> Markup:
        if not self.own.size:
            return self.still()
        pictures = [
            image(self._chart(*each), self._finding(*each), 460)
            for each in self._compared().items()
        ]
        return still_card("Class results", self.title, pictures, lines_of(self.summary()))

    # Keeping

    def summary(self) -> list[str]:
        own, recording = self.own, self.recording
        if not own.size:
            return []
        values = dict.fromkeys(recording.outcomes.values())
        counts = [f"{recording.name(v)}: {own.values[v]}" for v in values if own.values[v]]
        if counts and (rest := own.size - own.values.total()):
            counts.append(f"given as a mean or a total: {rest}")
        return [line for line in ("; ".join(counts), self.finding()) if line]

    def _entered(self) -> dict[str, Any]:
        return {"tapped": self.counters.save(), **self.entry.save()}

    def save(self) -> dict[str, Any]:
        """`tapped`, `listed` and `played` are all that is counted."""
        return self._entered() | {"cleared": self.cleared, "played": self.played.save()}

    def restore(self, saved: Any) -> None:
        cleared = saved["cleared"]
        if cleared is not None:
            self._checked(cleared)
            cleared = {name: cleared[name] for name in self._entered()}
        played = self.played.restored(saved["played"])
        self.counters, self.entry = self._checked(saved)
        self.cleared, self.played = cleared, played
        self.stamp += 1

    def _checked(self, saved: Any) -> tuple[Counters, Entry]:
        counters = Counters.restored(saved["tapped"], self.recording.outcomes)
        return counters, Entry.restored(saved, self.words)

    def carried_over(self, old: Any) -> dict[str, Any]:
        taps, text, _, size, total, values = old
        outcomes = self.recording.outcomes
        if taps.keys() != outcomes.keys():  # reworded since, and still in the same order
            taps = dict(zip(outcomes, taps.values(), strict=True))
        listed = [Results.alike(*pair) for pair in values] or [Results("", None, size, total)]
        return Entry(self.words).save() | {
            "tapped": Counters(outcomes, taps).save(),
            "listed": [each.save() for each in listed if each.times],
            "table": text,
            "cleared": None,
            "played": {"games": [], "counted": True},
        }
