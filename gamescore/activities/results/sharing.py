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
            raise GameError(f"“{file.label}” is open already.")
        if len(self.opened) == MOST_FILES:
            raise GameError(f"{MOST_FILES} class files are open. Remove one first.")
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
            source = f", from the lesson {file.lesson}" * (file.lesson != lesson)
            role = "counted as your class" if ours else "kept apart, as another class"
            switch = "Keep it apart" if ours else "This is our class"
            said = f": {self.recording.counted(file.pool.size)}{source}, {role}."
            rows.append(
                h.p(
                    h.span(h.b(file.label), said),
                    button(switch, "ours", place, class_="gs-quiet"),
                    button("Remove", "remove", place, class_="gs-quiet"),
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
            placeholder="7B, Izmir",
            data_live="label",
            data_key=f"label {epoch}",
        )
        upload = h.input(
            type="file", data_upload="partner", data_limit=limits.FILE_SIZE, class_="gs-unseen"
        )
        controls = h.div(
            h.label("Your class's name", label),
            button("Save a class file", "save_class", enabled=counted, data_download=True),
            h.label("Open a class file", upload, class_="gs-file"),
            button("Download as CSV", "csv", enabled=counted, data_download=True),
            class_="gs-row gs-ends",
        )
        about = "A class file has your class's name and its results, and no pupil's name."
        return h.details(
            h.summary("Compare with another class, or download"),
            h.div(controls, problem, h.p(about, class_="gs-soft gs-small"), class_="gs-stack"),
            data_key="sharing",
        )


def singles(results: Iterable[Results]) -> Iterator[tuple[Results, float]]:
    """Each result that is known singly, with the entry that it is part of."""
    known = [(each, each.value) for each in results if each.value is not None]
    if Pool.of(each for each, _ in known).size > MOST_ROWS:
        raise GameError(f"There are over {MOST_ROWS:,} results: too many for a row each.")
    for each, value in known:
        yield from [(each, int(value) if value == int(value) else value)] * each.times


def as_csv(classes: Mapping[str, list[Results]], recording: Recording) -> str:
    """A row for each result. A mean has a row too, in columns of its own."""
    head = ["class", "group", "value", f"{recording.each}s", "mean"]
    rows: list[list[object]] = []
    for name, results in classes.items():
        rows += [[name, each.group, value, None, None] for each, value in singles(results)]
        rows += [
            [name, r.group, None, r.times, r.total / r.times] for r in results if r.value is None
        ]
    table: list[Sequence[object]] = [head, *rows]
    wanted = slice(len(classes) < 2, None if any(row[-1] is not None for row in rows) else 3)
    return "\ufeff" + write_csv(row[wanted] for row in table)
