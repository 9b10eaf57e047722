"""The part of a results box that gives its results out, and takes other classes' in."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, Self

from gamescore.activities.activity import button
from gamescore.activities.results import class_file
from gamescore.activities.results.class_file import LONGEST_LABEL, ClassFile
from gamescore.activities.results.pool import Pool, Results
from gamescore.activities.results.recording import Recording
from gamescore.drawing.markup import Markup, h
from gamescore.engine import GameError
from gamescore.reading import limits
from gamescore.reading.writing import write_csv
from gamescore.text.messages import Figure, _

MOST_FILES = 8
MOST_ROWS = 1_000_000


class Opened(NamedTuple):
    file: ClassFile
    ours: bool = False  # whether it holds this class's own results, from another day or device


class Partner(NamedTuple):
    """Whichever other class is in a box when an exercise is run."""

    box: str  # its id
    example: list[float]


class Sharing:
    def __init__(self, recording: Recording) -> None:
        self.recording, self.label = recording, ""
        self.opened: list[Opened] = []

    def open(self, file: ClassFile, ours: bool = False) -> None:
        if misfit := file.misfit(self.recording):
            raise GameError(misfit)
        if any(each.file == file for each in self.opened):
            raise GameError(_("“{name}” is open already.", name=file.label))
        if len(self.opened) == MOST_FILES:
            raise GameError(_("{most} class files are open. Remove one first.", most=MOST_FILES))
        self.opened.append(Opened(file, ours))

    def save(self) -> dict[str, Any]:
        files = [{"file": each.file.as_data(), "ours": each.ours} for each in self.opened]
        return {"label": self.label, "files": files}

    @classmethod
    def restored(cls, saved: Mapping[str, Any] | None, recording: Recording) -> Self:
        sharing = cls(recording)
        if saved is not None:
            if not isinstance(saved["label"], str):
                raise ValueError("a label must be text")
            sharing.label = saved["label"][:LONGEST_LABEL]
            for each in saved["files"]:
                sharing.open(class_file.from_data(each["file"]), each["ours"] is True)
        return sharing

    def files(self, lesson: str) -> Markup:
        rows = []
        for place, (file, ours) in enumerate(self.opened):
            counted = self.recording.counted(file.pool.size)
            if file.lesson != lesson:
                counted = _(
                    "{counted}, from the lesson {lesson}", counted=counted, lesson=file.lesson
                )
            said = (
                _("{counted}, counted as your class.", counted=counted)
                if ours
                else _("{counted}, kept apart, as another class.", counted=counted)
            )
            switch = _("Keep it apart") if ours else _("This is our class")
            rows.append(
                h.p(
                    h.span(h.b(file.label), ": ", said),
                    button(switch, "ours", place, class_="gs-quiet"),
                    button(_("Remove"), "remove", place, class_="gs-quiet"),
                    class_="gs-row",
                )
            )
        return h.div(rows, hidden=not rows)

    def drawn(self, epoch: int, counted: bool, problem: Markup) -> Markup:
        label = h.input(
            name="label",
            value=self.label,
            size=16,
            maxlength=LONGEST_LABEL,
            # Translators: an example of a class and its town
            placeholder=_("7B, Izmir"),
            data_live="label",
            data_key=f"label {epoch}",
        )
        upload = h.input(
            type="file", data_upload="partner", data_limit=limits.FILE_SIZE, class_="gs-unseen"
        )
        controls = h.div(
            h.label(_("Your class's name"), label),
            button(_("Save a class file"), "save_class", enabled=counted, data_download=True),
            h.label(_("Open a class file"), upload, class_="gs-file"),
            button(_("Download as CSV"), "csv", enabled=counted, data_download=True),
            class_="gs-row gs-ends",
        )
        about = _("A class file has your class's name and its results, and no pupil's name.")
        return h.details(
            h.summary(_("Compare with another class, or download")),
            h.div(controls, problem, h.p(about, class_="gs-soft gs-small"), class_="gs-stack"),
            data_key="sharing",
        )


def singles(results: Iterable[Results]) -> Iterator[tuple[Results, float]]:
    """Each result that is known singly, with the entry that it is part of."""
    known = [(each, each.value) for each in results if each.value is not None]
    if Pool.of(each for each, _value in known).size > MOST_ROWS:
        raise GameError(
            _(
                "There are over {most} results: too many for a row each.",
                most=Figure(f"{MOST_ROWS:,}"),
            )
        )
    for each, value in known:
        yield from [(each, int(value) if value == int(value) else value)] * each.times


def as_csv(classes: Mapping[str, list[Results]], recording: Recording) -> str:
    """A row for each result. A mean has a row too, in columns of its own."""
    plural = recording.forms[1] if recording.forms[1:] else f"{recording.each}s"
    head = ["class", "group", "value", plural, "mean"]
    rows: list[list[object]] = []
    for name, results in classes.items():
        rows += [[name, each.group, value, None, None] for each, value in singles(results)]
        rows += [
            [name, r.group, None, r.times, r.total / r.times] for r in results if r.value is None
        ]
    table: list[Sequence[object]] = [head, *rows]
    wanted = slice(len(classes) < 2, None if any(row[-1] is not None for row in rows) else 3)
    return "\ufeff" + write_csv(row[wanted] for row in table)
