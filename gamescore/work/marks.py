"""A teacher's marks for verdicts. They hold no name and no pupil's words, so they can stay."""

from typing import Any

from gamescore.work.ids import fingerprint
from gamescore.work.register import Group

MOST = 3


class Marks:
    def __init__(self, saved: Any = None) -> None:
        """For each verdict's id and each group's tag: the mark, and a fingerprint of the text."""
        self.given: dict[str, dict[str, tuple[int, str]]] = {}
        for id, marks in (saved or {}).items():
            for tag, each in marks.items():
                if type(each["mark"]) is not int or not 0 <= each["mark"] <= MOST:
                    raise ValueError(each)
                self.given.setdefault(id, {})[tag] = each["mark"], str(each["for"])

    def save(self) -> dict[str, Any]:
        return {
            id: {tag: {"mark": mark, "for": text} for tag, (mark, text) in marks.items()}
            for id, marks in self.given.items()
            if marks
        }

    def _tags(self, id: str, group: Group) -> list[str]:
        marks = self.given.get(id, {})
        return [group.tag] if group.tag in marks else sorted(filter(group.answers_to, marks))

    def of(self, id: str, group: Group, text: str) -> tuple[int | None, bool]:
        """The mark, and whether the verdict has changed since it was given."""
        for tag in self._tags(id, group):
            mark, marked = self.given[id][tag]
            return mark, marked != fingerprint(text)
        return None, False

    def give(self, id: str, group: Group, text: str, mark: int | None) -> None:
        for tag in self._tags(id, group):
            del self.given[id][tag]
        if mark is not None:
            self.given.setdefault(id, {})[group.tag] = mark, fingerprint(text)
