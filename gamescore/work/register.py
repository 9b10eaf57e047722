"""A class's works on one lesson: whose they are, and what the teacher should know about them."""

import json
from collections import Counter
from collections.abc import Callable, Iterable
from functools import reduce
from typing import NamedTuple

from gamescore.engine.errors import GameError, quoted
from gamescore.text.messages import (
    _,
    _n,
    joined,
)
from gamescore.work import file
from gamescore.work.entries import Work
from gamescore.work.hand_ins import HandIn, Refused
from gamescore.work.ids import fingerprint

DESK = "classroom"  # the kind of entry that only a teacher's work has
LIVE = "live class"  # how the path of a work that came by no file begins


class Group(NamedTuple):
    """The pupils at one device."""

    work: Work
    paths: tuple[str, ...]  # every file that it came in
    sender: str
    renamed: bool = False  # by the teacher, so that `sender` counts whatever names it holds

    @property
    def pupils(self) -> list[str]:
        return [self.sender] if self.renamed else self.work.names or [self.sender]

    @property
    def label(self) -> str:
        return reduce(_both, self.pupils)

    @property
    def tag(self) -> str:
        """Whose it is, with no name in it: the work's id, then a fingerprint of each name."""
        return " ".join([fingerprint(self.work.id), *_prints(self.work)])

    def answers_to(self, tag: str) -> bool:
        """Whether it had this tag, perhaps before a later hand-in added to it."""
        id, *names = tag.split(" ")
        own = _prints(self.work)
        ours = any(fingerprint(each) == id for each in self.work.ids)
        return ours and not (names and own and set(names).isdisjoint(own))


def _both(one: str, other: str) -> str:
    # Translators: the names of two pupils who work together
    return _("{pupil} and {partner}", pupil=one, partner=other)


def _prints(work: Work) -> list[str]:
    return [fingerprint(name.casefold())[:6] for name in work.names]


def _same_pupils(group: Group, new: HandIn) -> bool:
    """One id may be on several pupils' works, if they began from a copy that held some."""
    one, other = group.work, new.work
    if not one.is_copy_of(other):
        return False
    if one.names and other.names:
        return not set(_prints(one)).isdisjoint(_prints(other))
    return one.merged(other).entries in (one.entries, other.entries)


class Register:
    def __init__(self, lesson: str) -> None:
        self.lesson = lesson
        self.groups: list[Group] = []  # in the order that they came

    def add(self, found: Iterable[HandIn | Refused]) -> tuple[list[Refused], list[Work]]:
        """Returns the files that were not taken, and any works that are a teacher's own."""
        refused, teachers = [], []
        for each in found:
            if isinstance(each, Refused):
                refused.append(each)
            elif each.work.lesson != self.lesson:
                cause = _("It is for another lesson, {lesson}.", lesson=quoted(each.work.lesson))
                refused.append(Refused(each.path, cause))
            elif any(entry[0].kind == DESK for entry in each.work.entries.values()):
                teachers.append(each.work)
            else:
                self._take(each)
        return refused, teachers

    def _take(self, new: HandIn) -> None:
        for place, group in enumerate(self.groups):
            if _same_pupils(group, new):
                paths = tuple(dict.fromkeys([*group.paths, new.path]))
                self.groups[place] = group._replace(work=group.work.merged(new.work), paths=paths)
                return
        self.groups.append(Group(new.work, (new.path,), new.sender))

    def hear(self, path: str, name: str, renamed: bool, work: Work) -> None:
        """From a live class, in which `path` is one device."""
        if not any(path in group.paths for group in self.groups):
            self._take(HandIn(path, work))
        for place, group in enumerate(self.groups):
            if path in group.paths:
                self.groups[place] = Group(group.work.merged(work), group.paths, name, renamed)

    def forget(self, gone: Callable[[str], bool]) -> None:
        """The groups that came by no other path."""
        self.groups = [group for group in self.groups if not all(map(gone, group.paths))]

    def notes(self) -> list[str]:
        """Each guess that was made about who is who."""
        notes: list[str] = [
            _n(
                "{names}: handed in {n} time, and counted once ({files}).",
                "{names}: handed in {n} times, and counted once ({files}).",
                len(group.paths),
                names=group.label,
                files=joined(
                    (_("Live class") if p.startswith(LIVE) else p for p in group.paths), ", "
                ),
            )
            for group in self.groups
            if len(group.paths) > 1
        ]
        names = Counter(name for group in self.groups for name in set(group.pupils))
        notes += [
            _n(
                "{name} is on {n} different work, and all count. If that is one pupil, "
                "you can leave a work out.",
                "{name} is on {n} different works, and all count. If that is one pupil, "
                "you can leave a work out.",
                count,
                name=name,
            )
            for name, count in names.items()
            if count > 1
        ]
        sharing: dict[str, list[str]] = {}
        for group in self.groups:
            for id in group.work.ids:
                sharing.setdefault(id, []).append(group.label)
        notes += dict.fromkeys(
            _(
                "These began as one work, so some results may be counted twice: {names}.",
                names=joined(labels, "; "),
            )
            for labels in sharing.values()
            if len(labels) > 1
        )
        by_file = [
            group for group in self.groups if not any(p.startswith(LIVE) for p in group.paths)
        ]
        if unnamed := [group.sender for group in by_file if not group.work.names]:
            notes.append(
                _(
                    "No name was typed, so the file's name is used: {names}.",
                    names=joined(unnamed, "; "),
                )
            )
        return notes

    def as_text(self) -> str:
        groups = [group._asdict() | {"work": file.as_data(group.work)} for group in self.groups]
        return json.dumps({"gamescore": "hand-ins", "format": 1, "groups": groups})

    @classmethod
    def from_text(cls, lesson: str, text: str) -> "Register":
        register = cls(lesson)
        try:
            kept = json.loads(text)
            if kept["format"] != 1:
                raise ValueError(kept["format"])
            register.groups = [
                Group(
                    file.from_data(g["work"]),
                    tuple(map(str, g["paths"])),
                    str(g["sender"]),
                    g["renamed"] is True,
                )
                for g in kept["groups"]
            ]
        except (ValueError, LookupError, TypeError, RecursionError):
            raise GameError(
                _("The class that was kept here cannot be read. Open its files again.")
            ) from None
        return register
