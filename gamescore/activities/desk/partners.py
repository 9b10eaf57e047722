"""The other classes on a desk: class files among the hand-ins, and a live class's schools."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Self

from gamescore.activities.activity import Activity, button
from gamescore.activities.results import class_file
from gamescore.activities.results.box import ClassResults
from gamescore.activities.results.class_file import ClassFile
from gamescore.activities.results.sharing import MOST_FILES
from gamescore.drawing.markup import SLOT, Markup, around, h
from gamescore.engine import GameError
from gamescore.text.messages import (
    _,
    _n,
)
from gamescore.work.hand_ins import HandIn, Refused
from gamescore.work.ids import fingerprint
from gamescore.work.register import Group


class Partners:
    def __init__(self) -> None:
        self.files: list[ClassFile] = []
        self.schools: dict[str, str] = {}  # by a live device's path

    def school_of(self, group: Group) -> str:
        return next(filter(None, map(self.schools.get, group.paths)), "")

    def taken_from(self, found: Iterable[HandIn | Refused]) -> Iterator[HandIn | Refused]:
        """Keeps the class files, and gives the rest."""
        for each in found:
            if isinstance(each, Refused) and each.class_file:
                try:
                    self._add(class_file.from_data(each.class_file))
                except GameError as error:
                    yield Refused(each.path, error.message)
            else:
                yield each

    def _add(self, file: ClassFile) -> None:
        if file not in self.files:
            if len(self.files) == MOST_FILES:
                raise GameError(
                    _n(
                        "{n} class file is open. Remove one first.",
                        "{n} class files are open. Remove one first.",
                        MOST_FILES,
                    )
                )
            self.files.append(file)

    def remove(self, tag: str) -> None:
        self.files = [file for file in self.files if _tag(file) != tag]

    def beside(self, box: Activity) -> list[ClassFile]:
        every = box.workbook.activities.values()
        return [file for file in self.files if _place(file, every)[0] is box]

    def drawn(self, activities: Iterable[Activity]) -> Markup:
        activities, rows = list(activities), []
        for file in self.files:
            box, said = _place(file, activities)
            remove = button(_("Remove"), "no_partner", _tag(file), class_="gs-quiet")
            words = h.span(
                around(_("Class file {name}: {remark}", name=SLOT, remark=said), h.b(file.label))
            )
            rows.append(h.p(words, remove, class_="gs-row" + " gs-note" * (box is None)))
        return h.div(rows, hidden=not rows)

    def save(self) -> dict[str, Any]:
        schools = {path: school for path, school in self.schools.items() if school}
        return {"files": [file.as_data() for file in self.files], "schools": schools}

    @classmethod
    def restored(cls, saved: Mapping[str, Any] | None) -> Self:
        partners = cls()
        if saved is not None:
            for data in saved["files"]:
                partners._add(class_file.from_data(data))
            partners.schools = {str(path): str(name) for path, name in saved["schools"].items()}
        return partners


def _tag(file: ClassFile) -> str:
    return fingerprint(repr(file.as_data()))


def _place(file: ClassFile, activities: Iterable[Activity]) -> tuple[ClassResults | None, str]:
    """The box that shows it, if any does, and a sentence that says where or why not."""
    boxes = [each for each in activities if isinstance(each, ClassResults)]
    boxes.sort(key=lambda box: (bool(file.misfit(box.recording)), box.id != file.activity))
    if not boxes:
        return None, _("it waits for a results box in this lesson.")
    box = boxes[0]
    if misfit := file.misfit(box.recording):
        return None, _("not shown. {reason}", reason=misfit)
    if box.has_saved(file):
        return None, _("not shown, as it is this class's own.")
    facts = {"results": box.recording.counted(file.pool.size), "title": box.title}
    if file.lesson == box.workbook.work.lesson:
        # Translators: {results} is a counted thing, such as "40 turns"
        return box, _("{results}, compared in “{title}”", **facts)
    return box, _(
        "{results} from the lesson {lesson}, compared in “{title}”", lesson=file.lesson, **facts
    )
