"""The class's own results, among a thousand simulated classes of the same size."""

from base64 import b64decode
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from gamescore.activities.activity import Activity, Event, button, heading, lines_of, still_card
from gamescore.activities.results import class_file
from gamescore.activities.results.against_luck import AgainstLuck
from gamescore.activities.results.class_file import LONGEST_LABEL, ClassFile
from gamescore.activities.results.counters import Counters
from gamescore.activities.results.entry import Entry
from gamescore.activities.results.played import Count, Played
from gamescore.activities.results.pool import MIXED, Pool, Results, by_group
from gamescore.activities.results.preview import named
from gamescore.activities.results.recording import Recording, figure
from gamescore.activities.results.sharing import Opened, Sharing, as_csv
from gamescore.activities.results.side_by_side import SideBySide
from gamescore.activities.results.simulated import SharingClasses, SimulatedClasses, Tables
from gamescore.activities.results.wording import Wording
from gamescore.activities.table.table import Table
from gamescore.drawing.markup import Markup, h, image, together
from gamescore.engine import GameError
from gamescore.reading import limits
from gamescore.reading.sources import as_text
from gamescore.text.messages import _, joined

MOST_COMPARED = 12  # schools in a table that are kept apart
MOST_CHARTED = 4  # classes that each get a chart
MOST_GROUPS = 60  # rows in the table of groups
OWN, EXAMPLE = _("Your class"), _("The example class")
KICKER, MADE_UP = _("Class results"), _("This is made-up example data.")
NO_PROBLEM = h.p(class_="gs-problem", hidden=True)


class ClassResults(Activity):
    kind = "results"
    in_sharing = False  # whether the last event came from that part, where its problem then shows

    def __init__(
        self,
        title: str,
        model: Mapping[float, float],
        example: Sequence[float],
        each: str | Sequence[str],
        measure: str,
        outcomes: Mapping[str, float],
        limits: tuple[float, float],
        same: Mapping[str, float],
        spread: bool,
        table: str = "",
        count: Count | None = None,
        unfinished: bool = False,
        shared: Tables | None = None,
        rounds: int = 1,
        english: Sequence[str] = (),
    ) -> None:
        if not example or not model or min(model.values()) < 0 or not sum(model.values()):
            raise GameError("Class results need a model to compare with, and an example class.")
        forms = tuple(each) if isinstance(each, list | tuple) else (each,)
        words = tuple(form for form in forms if isinstance(form, str) and form.strip())
        if words != forms or not 1 <= len(words) <= 3:
            raise GameError(
                'Give `each` as a word, or as its plural forms: ("joc", "jocuri", "de jocuri").'
            )
        if english and len(english) != len(outcomes):
            raise GameError("`english` needs one label for each of the outcomes.")
        self.title, self.spread = title, spread
        self.recording = Recording(
            words, measure, outcomes, limits, same, tuple(model), tuple(english)
        )
        self.words = Wording(self.recording)
        self.classes = SharingClasses(model, shared, rounds) if shared else SimulatedClasses(model)
        self.example = Pool.of(map(Results.alike, example))
        self.luck = AgainstLuck(self.recording, self.classes, self.example)
        self.counters, self.entry = Counters(outcomes), Entry(self.words)
        self.follows, self.played = table, Played(count, limits, unfinished)
        self.cleared: dict[str, Any] | None = None  # what Clear removed, until it is put back
        self.sharing = Sharing(self.recording)

    @property
    def results(self) -> list[Results]:
        """All that is counted on this device: tapped, played or typed."""
        every = *self.counters.results, *self.played.results, *self.entry.results
        return [each for each in every if each.times]

    @property
    def _others(self) -> list[Results]:
        """From the rest of the class, on a teacher's desk or in a live class."""
        desk = self.workbook.desk
        return [each for each in desk.adds_to(self) if each.times] if desk else []

    @property
    def pooled(self) -> list[Results]:
        """All that the box counts. Another class's file is only compared, and is not in it."""
        listed = [each for each in self.entry.results if each.times]
        if self.entry.of_schools and len(by_group(listed)) <= MOST_COMPARED:
            listed = [each._replace(school=each.group) for each in listed]
        files = [r for file, ours in self.sharing.opened if ours for r in file.results]
        every = *self.counters.results, *self.played.results, *listed, *files, *self._others
        return [each for each in every if each.times]

    @property
    def own(self) -> Pool:
        return Pool.of(self.pooled)

    @property
    def by_class(self) -> dict[str, list[Results]]:
        """Ours first, then any schools among what is counted, then the class files."""
        classes: dict[str, list[Results]] = {OWN: []}
        for each in sorted(self.pooled, key=lambda each: each.school == MIXED):
            classes.setdefault(MIXED if each.school == MIXED else each.school or OWN, []).append(
                each
            )
        desk = self.workbook.desk
        files = [file for file, ours in self.sharing.opened if not ours]
        opened = [each.file for each in self.sharing.opened]
        files += [file for file in (desk.beside(self) if desk else ()) if file not in opened]
        for file in files:
            names = (f"{file.label} ({n})" if n > 1 else file.label for n in range(1, 1000))
            classes[next(name for name in names if name not in classes)] = list(file.results)
        return {name: results for name, results in classes.items() if results}

    def side(self, partner: bool) -> tuple[str, Pool]:
        """Our class or the first other, with its name. It is empty if there is none."""
        sides = [(name, Pool.of(own)) for name, own in self.by_class.items() if name != MIXED]
        nobody = "", Pool.of([])
        return [*[nobody] * (not self.own.size), *sides, nobody, nobody][partner]

    # Events

    def handle(self, message: Mapping[str, Any]) -> None:
        """Typing brings only its text, so a counter's box has its place in the action's name."""
        action, _, place = str(message.get("do")).partition(" ")
        if action == "count" and place:
            message = {**message, "do": action, "value": f"{place} {message.get('value', '')}"}
        if action not in ("tick", "look"):
            self.in_sharing = action in ("label", "save_class", "partner", "csv")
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
            raise GameError(_("The file is empty. Choose another."))
        if file := class_file.in_text(text):
            self._open(file)
            return
        if self.entry.text.strip():
            trial.write(text)
            if trial.fault:
                raise GameError(
                    _(
                        "In the file: {problem} Press Clear to open it all the same.",
                        problem=trial.fault,
                    )
                )
        self._change(self.entry.write, text)
        self.stamp += 1

    def on_partner(self, event: Event) -> None:
        self._open(class_file.read(b64decode(event.value)))

    def _open(self, file: ClassFile) -> None:
        if self.has_saved(file):
            raise GameError(
                _("“{name}” is your own class file. Open another class's.", name=file.label)
            )
        self.sharing.open(file)
        self.stamp += 1
        self.say(self.finding())

    def on_ours(self, event: Event) -> None:
        if not event.stale:
            file, ours = self.sharing.opened[place := int(event.value)]
            self.sharing.opened[place] = Opened(file, not ours)
            self.say(self.finding())

    def on_remove(self, event: Event) -> None:
        if not event.stale:
            name = self.sharing.opened.pop(int(event.value)).file.label
            self.say(_("{name} is removed.", name=name))
            self.stamp += 1

    def on_label(self, event: Event) -> None:
        self.sharing.label = event.value[:LONGEST_LABEL]

    def _as_file(self) -> ClassFile:
        """Of one class alone. If every result has a school, the label says which is ours."""
        counted, label = self.pooled, self.sharing.label
        schools = {each.school for each in counted} - {MIXED}
        if len(schools) > 1:
            schools &= {""} if "" in schools else {label.strip()}
        ours = Pool.of(each for each in counted if each.school in schools)
        lesson = self.workbook.work.lesson
        return ClassFile.of(ours, label, lesson, self.id or self.kind, self.recording)

    def has_saved(self, file: ClassFile) -> bool:
        """Whether that is this class as it stands, which must not be set beside itself."""
        return file == self._as_file()

    def on_save_class(self, event: Event) -> None:
        self.sharing.label = event.fields.get("label", self.sharing.label)[:LONGEST_LABEL]
        file = self._as_file()
        if self.own.size and not file.results:
            schools = dict.fromkeys(each.school for each in self.pooled)
            names = joined((MIXED if name == MIXED else name for name in schools), ", ")
            raise GameError(
                _("A class file holds one class. Type which is yours: {names}.", names=names)
            )
        if not file.results:
            raise GameError(_("Enter your class's results first."))
        if not file.label:
            raise GameError(_("Type your class's name first, so that the other class can tell."))
        self.download = file.as_download()
        counted = self.recording.counted(file.pool.size)
        self.say(_("Saved as {name}: {counted}.", name=file.label, counted=counted))

    def on_csv(self, event: Event) -> None:
        name = f"{self.workbook.work.lesson} {self.id or self.kind}.csv"
        self.download = name, as_csv(self.by_class, self.recording)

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
            self.say(_("Cleared."))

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
        """Who is set beside the model: each class, or else the example."""
        classes = {name: Pool.of(results) for name, results in self.by_class.items()}
        return classes or {EXAMPLE: self.example}

    def _side_by_side(self, compared: Mapping[str, Pool]) -> SideBySide | None:
        several = len(compared.keys() - {MIXED}) > 1
        return SideBySide(compared, self.recording, self.classes) if several else None

    def finding(self) -> str:
        gap = self._side_by_side(compared := self._compared())
        findings = [self.luck.finding(*each) for each in compared.items()]
        return joined([*findings, *([gap.finding()] if gap else [])])

    def _groups(self, compared: Mapping[str, Pool]) -> Markup | None:
        """Each group's count and mean, where the table has groups of more than one result."""
        apart, recording = len(compared) > 1, self.recording
        groups = compared if apart else by_group(self.results)
        if not 1 < len(groups) <= MOST_GROUPS or all(pool.size == 1 for pool in groups.values()):
            return None
        # Translators: a school class, as a column's heading
        whose = _("Class") if apart else _("Group")
        names = whose, recording.heading, self.entry.offered["mean"]
        rows = [
            h.tr(
                h.th(named(name) or _("No group"), scope="row"),
                h.td(size),
                h.td(recording.shown(total / size)),
            )
            for name, (size, total, _values) in groups.items()
        ]
        caption = _("Each group on its own. The chart puts them together.")
        caption = _("Each class on its own.") if apart else caption
        head = h.thead(h.tr(h.th(name, scope="col") for name in names))
        return h.table(h.caption(caption), head, h.tbody(rows), class_="gs-sheet gs-groups")

    def _notice(self, compared: Mapping[str, Pool]) -> str:
        size, listed = self.own.size, Pool.of(self.entry.results).size
        if not size and compared.get(EXAMPLE) is not self.example:
            return _("Your own class has no results here yet.")
        if not size:
            if self.entry.asking or self.entry.fault:
                return joined([MADE_UP, _("It goes when your table is counted.")])
            return joined([MADE_UP, _("It goes when you enter your own.")])
        if len(compared) > 1 and self.entry.of_schools:
            return _(
                "These groups are kept apart, to compare them. "
                "To put them together, choose “Left out” above their column."
            )
        if others := Pool.of(self._others).size:
            if len(compared) > 1:
                return ""
            return _(
                "The whole class is counted: {here} here, {others} on other devices.",
                here=size - others,
                others=others,
            )
        if listed and (tapped := Pool.of(self.counters.results).size):
            return _(
                "Counted together: {tapped} tapped, and {listed} from the table.",
                tapped=tapped,
                listed=listed,
            )
        return ""

    def attributes(self) -> dict[str, object]:
        return {"data_results": self.own.size}

    def body(self) -> Markup:
        compared = self._compared()
        notice, apart = self._notice(compared), len(compared) > 1
        findings = [
            (
                self.luck.spread(pool) if self.spread else None,
                self.luck.chart(who, pool, compared.values()),
                h.p(self.luck.finding(who, pool)),
            )
            for who, pool in compared.items()
            if len(compared) <= MOST_CHARTED
        ]
        gap = self._side_by_side(compared)
        charts = h.div(
            h.p(notice, class_="gs-note", hidden=not notice),
            (gap and gap.drawn()) if apart else (findings, self._groups(compared)),
            class_="gs-stack gs-chart",
        )
        understood = h.div(
            self.entry.drawn(),
            self._groups(compared) if apart else None,
            class_="gs-stack",
            hidden=not (self.entry.told or apart),
        )
        each_class = [h.div(each, class_="gs-stack gs-chart") for each in findings if apart]
        problem = self.problem_note() if self.in_sharing else NO_PROBLEM
        return together(
            heading(KICKER, self.title),
            self.played.drawn(self.recording),
            self.counters.drawn(self._worth(), self.stamp),
            h.p(self.counters.fault, class_="gs-problem", hidden=not self.counters.fault),
            h.div(self._form(), understood, charts, class_="gs-pair", data_wide=self.entry.wide),
            h.div(each_class, class_="gs-classes", hidden=not each_class),
            self.sharing.files(self.workbook.work.lesson),
            self.sharing.drawn(self.epoch, bool(self.own.size), problem),
        )

    def _worth(self) -> dict[str, str]:
        """What each outcome counts as, where its label does not say."""
        return {
            label: self.recording.amount(figure(value))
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
            placeholder=joined(map(figure, list(self.example.values)[:5])),
            spellcheck="false",
            class_="gs-code",
        )
        one = _("One number for each result ({one}).", one=recording.counted(1))
        if recording.is_share:
            one = _("1 for “{measure}”, 0 if not.", measure=recording.measured)
        upload = h.input(
            type="file", data_upload="upload", data_limit=limits.FILE_SIZE, class_="gs-unseen"
        )
        prompt = _("Or type or paste results") if recording.outcomes else _("Type or paste results")
        return h.div(
            h.label(h.b(prompt), box),
            h.div(
                h.label(_("Open a file"), upload, class_="gs-file"),
                # Translators: a verb, on a button that empties the box
                button(_("Clear"), "clear", enabled=not self._empty),
                button(_("Put back"), "put_back") if self.cleared and not text else None,
                class_="gs-row",
            ),
            NO_PROBLEM if self.in_sharing else self.problem_note(),
            h.p(
                joined(
                    [one, _("Or your worksheet's table, or any table with a row for each group.")]
                ),
                class_="gs-soft gs-small",
                hidden=bool(text),
            ),
            class_="gs-stack",
        )

    def still(self) -> Markup:
        finding = self.luck.finding(EXAMPLE, self.example)
        picture = image(self.luck.chart(EXAMPLE, self.example), finding, 460)
        return still_card(KICKER, self.title, picture, h.p(MADE_UP))

    def record(self) -> Markup:
        if not self.own.size:
            return self.still()
        pictures = [
            image(self.luck.chart(*each), self.luck.finding(*each), 460)
            for each in self._compared().items()
        ]
        return still_card(KICKER, self.title, pictures, lines_of(self.summary()))

    # Keeping

    def summary(self) -> list[str]:
        own, recording = self.own, self.recording
        if not own.size:
            return []
        values = dict.fromkeys(recording.outcomes.values())
        counts = [joined([recording.name(v), own.values[v]], ": ") for v in values if own.values[v]]
        if counts and (rest := own.size - own.values.total()):
            counts.append(_("given as a mean or a total: {count}", count=rest))
        return [line for line in (joined(counts, "; "), self.finding()) if line]

    def _entered(self) -> dict[str, Any]:
        return {"tapped": self.counters.save(), **self.entry.save()}

    def save(self) -> dict[str, Any]:
        """`tapped`, `listed` and `played` are all that is counted."""
        more = {"played": self.played.save(), "sharing": self.sharing.save()}
        return self._entered() | {"cleared": self.cleared, **more}

    def restore(self, saved: Any) -> None:
        cleared = saved["cleared"]
        if cleared is not None:
            self._checked(cleared)
            cleared = {name: cleared[name] for name in self._entered()}
        played = self.played.restored(saved["played"])
        sharing = Sharing.restored(saved.get("sharing"), self.recording)
        self.counters, self.entry = self._checked(saved)
        self.cleared, self.played, self.sharing = cleared, played, sharing
        self.stamp += 1

    def _checked(self, saved: Any) -> tuple[Counters, Entry]:
        counters = Counters.restored(saved["tapped"], self.recording.outcomes)
        return counters, Entry.restored(saved, self.words)

    def carried_over(self, old: Any) -> dict[str, Any]:
        taps, text, _fault, size, total, values = old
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
