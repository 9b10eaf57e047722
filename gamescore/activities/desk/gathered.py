"""A class's works beside a lesson's activities: the facts for the desk and the CSV alike."""

from collections.abc import Iterable, Iterator
from typing import Any

from gamescore.activities.activity import Activity
from gamescore.activities.desk.answers import READERS, Answer, Reader
from gamescore.activities.results.pool import Pool
from gamescore.reading.writing import write_csv
from gamescore.text.messages import (
    _,
    joined,
)
from gamescore.work.marks import Marks
from gamescore.work.register import Group, Register


class Gathered:
    def __init__(self, lesson: str) -> None:
        self.register, self.marks = Register(lesson), Marks()
        self.left_out: set[str] = set()  # tags, of whole works
        self.not_pooled: set[str] = set()  # tags, of those whose results do not count
        self._readers: dict[str, Reader] = {}

    @property
    def groups(self) -> list[Group]:
        return [each for each in self.register.groups if not among(each, self.left_out)]

    def alias(self, group: Group) -> str:
        """What a projector shows in place of its names."""
        number = next(n for n, each in enumerate(self.register.groups, 1) if each is group)
        return _("Group {number}", number=number)

    def reader(self, activity: Activity) -> Reader:
        known = self._readers.get(activity.id)
        if known is None or known.activity is not activity:
            known = self._readers[activity.id] = Reader(activity)
        return known

    def answers(self, activity: Activity) -> list[tuple[Group, Answer]]:
        """Of the groups that have given one."""
        reader = self.reader(activity)
        return [(group, said) for group in self.groups if (said := reader.answer(group.work))]

    def notes(self, activities: Iterable[Activity]) -> list[str]:
        notes = self.register.notes()
        for activity in marked(activities):
            if who := [g.label for g in self.groups if self.reader(activity).misfits(g.work)]:
                notes.append(
                    _(
                        "Not counted for “{title}”, as it was different when they did it: {names}.",
                        title=activity.title,
                        names=joined(who, "; "),
                    )
                )
        return notes

    def facts(self, group: Group, activity: Activity) -> dict[str, Any]:
        """Every fact that this kind of activity has, each None where nothing was done."""
        said = self.reader(activity).answer(group.work)
        facts: dict[str, Any] = {"answer": said and said.text}
        if activity.kind in ("question", "lab", "exercise"):
            facts["right"] = said and said.right
        if activity.kind == "question":
            facts["tries"] = said and len(said.tries)
        if activity.kind == "lab":
            facts["win_rate"] = said and said.win_rate
        if activity.kind == "results":
            pool = said and Pool.of(said.results)
            facts = {"answer": pool and round(pool.mean, 4), "count": pool and pool.size}
        if activity.kind == "verdict":
            facts["mark"] = self.marks.of(activity.id, group, said.text if said else "")[0]
        return facts

    def by_pupil(self) -> list[tuple[str, Group]]:
        pupils = [(name, group) for group in self.groups for name in group.pupils]
        return sorted(pupils, key=lambda each: each[0].casefold())

    def mark_book(self, activities: Iterable[Activity]) -> Iterator[dict[str, Any]]:
        """A row for each pupil. The headings are English in any language, for programs."""
        activities = marked(activities)
        for name, group in self.by_pupil():
            facts = [(each, self.facts(group, each)) for each in activities]
            marks = [said["mark"] for _each, said in facts if said.get("mark") is not None]
            row = {
                "pupil": name,
                "with": " and ".join(other for other in group.pupils if other != name),
                "lesson": self.register.lesson,
                "questions right": sum(bool(s["right"]) for _each, s in facts if "tries" in s),
                "marks": sum(marks) if marks else None,
            }
            yield row | {
                f"{each.id}: {_HEADINGS.get((each.kind, fact), fact)}": value
                for each, said in facts
                for fact, value in said.items()
            }


_HEADINGS = {
    ("bet", "answer"): "bet",
    ("results", "answer"): "mean",
    ("lab", "answer"): "code",
    ("lab", "right"): "passed",
    ("lab", "win_rate"): "win rate",
    ("exercise", "answer"): "code",
    ("exercise", "right"): "passed",
    ("verdict", "answer"): "text",
}


def among(group: Group, tags: set[str]) -> bool:
    return any(map(group.answers_to, tags))


def marked(activities: Iterable[Activity]) -> list[Activity]:
    """Those in which a pupil answers something."""
    return [each for each in activities if each.kind in READERS]


def as_csv(rows: Iterable[dict[str, Any]]) -> str:
    rows = [{k: _YES.get(v, v) if isinstance(v, bool) else v for k, v in r.items()} for r in rows]
    columns = list(dict.fromkeys(name for row in rows for name in row))
    return "\ufeff" + write_csv([columns, *([row.get(name) for name in columns] for row in rows)])


_YES = {True: "yes", False: "no"}
