"""The one owner of a pupil's work: it hands out events, saves after each, and restores."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from gamescore.engine.errors import GameError, quoted
from gamescore.text.messages import _
from gamescore.work.entries import Version, Work, canonical, random_id

HAND_INS = "hand-ins"  # a shelf for a desk's class, which is too large to write at every change
MEMBERSHIP = "membership"  # a shelf that all lessons share: which live class this device is in


class Kept(Protocol):
    """What the book needs of an activity."""

    kind: ClassVar[str]
    follows_others: ClassVar[bool]
    is_desk: ClassVar[bool]
    id: str
    follows: str
    workbook: Any

    def handle(self, message: Mapping[str, Any]) -> None: ...
    def follow(self) -> None: ...
    def save(self) -> Any: ...
    def take(self, fields: Mapping[str, Any]) -> bool: ...
    def start_afresh(self) -> None: ...
    def complain(self, error: Exception) -> None: ...


class Store:
    """Where a host keeps a work. This one keeps nothing for later."""

    place = ""  # where, in a sentence for the pupil
    trouble = ""  # what the pupil must know, such as that nothing is being kept

    def __init__(self) -> None:
        self.shelves: dict[str, str] = {}

    def read(self) -> Work | None:
        """What is there, if that may have changed since it was last read or written."""
        return None

    def write(self, work: Work) -> None:
        pass

    def put_away(self, work: Work) -> None:
        """This work is about to give way to another."""

    def shelve(self, shelf: str, text: str) -> None:
        """Keep something that is no part of the work. No text clears the shelf."""
        self.shelves[shelf] = text

    def shelved(self, shelf: str) -> str:
        return self.shelves.get(shelf, "")


class Network:
    """How a host reaches a live class. This one cannot."""

    own_socket = ""  # of the class that serves this page, or that this kernel has started
    key = ""  # the teacher's; a page has it in a cookie
    dials = False  # whether it can reach any address
    can_start = False

    def start(self, name: str, only_here: bool, languages: Sequence[str] = ()) -> None:
        raise GameError(_("A live class is started from a saved notebook, or by gamescore class."))


A = TypeVar("A", bound=Kept)


class Workbook(Generic[A]):
    def __init__(self, lesson: str = "lesson", store: Store | None = None) -> None:
        self.store, self.network = store or Store(), Network()
        self.activities: dict[str, A] = {}  # by id, in the lesson's order
        self.work = self._stored = Work.new(lesson)
        self._shown: dict[str, Version] = {}
        self._saved: dict[str, str] = {}  # what each activity's `save` last gave
        self._written: dict[str, tuple[str, int]] = {}  # for each id, our writer and its count
        self._changed: set[str] = set()

    @property
    def desk(self) -> A | None:
        """In a teacher's edition, the activity that holds the class."""
        return next((each for each in self.activities.values() if each.is_desk), None)

    def touch(self, ids: Iterable[str]) -> None:
        """Have these drawn again."""
        self._changed.update(ids)

    def add(self, activity: A) -> None:
        """It takes the place of any with the same id, and carries on from its entry."""
        self.catch_up()
        activity.workbook, self.activities[activity.id] = self, activity
        self._shown.pop(activity.id, None)
        self._show(activity)
        self._changed.add(activity.id)

    def handle(self, id: str, event: Mapping[str, Any]) -> None:
        self.catch_up()
        self.activities[id].handle(event)
        self._changed.add(id)
        self.keep()

    def keep(self) -> None:
        """Store whatever has changed."""
        for activity in self._affected():
            if activity.follows in self._changed:
                try:
                    activity.follow()
                except Exception as error:  # in a teacher's own function
                    activity.complain(error)
            if (text := _saved(activity)) and text != self._saved[activity.id]:
                self._saved[activity.id] = text
                self._shown[activity.id] = self._write(
                    activity.id, activity.kind, text, self._shown.get(activity.id)
                )
        self._store()

    def changed(self) -> list[A]:
        """Those that must be drawn again, since this was last asked."""
        affected, self._changed = self._affected(), set()
        return affected

    def catch_up(self) -> None:
        """Take in what another tab, or an earlier day, has stored."""
        if stored := self.store.read():
            self._stored = stored
            if stored.is_copy_of(self.work):
                self.take(stored)
            else:  # someone has started again
                self._replace(stored)

    def take(self, other: Work) -> None:
        """Merge a work into this one."""
        before, self.work = self.work, self.work.merged(other)
        for id, activity in self.activities.items():
            if self.work.entries.get(id) != before.entries.get(id):
                self._show(activity)
        self._store()

    def open(self, other: Work) -> None:
        """Carry on from a work that the pupil brings. What it displaces is set aside."""
        mine = self.work
        if other.lesson != mine.lesson:
            raise GameError(
                _(
                    "This work is for the lesson {other}, not {this}.",
                    other=quoted(other.lesson),
                    this=quoted(mine.lesson),
                )
            )
        if mine.names and other.names and not set(mine.names) & set(other.names):
            raise GameError(
                _(
                    "This file is by {theirs}, but the work here is by {ours}. "
                    "Save that, press Start again, then open the file.",
                    theirs=both(other.names),
                    ours=both(mine.names),
                )
            )
        self.take(other)
        for id, (theirs, *_others) in other.entries.items():
            if theirs in self.work.entries[id][1:] and theirs not in mine.entries.get(id, ()):
                self.bring_forward(id, theirs)

    def set_aside(self) -> list[tuple[str, Version]]:
        """Versions that are kept but not on show: they do not fit, or were made elsewhere."""
        return [
            (id, version)
            for id in self.activities
            for version in self.work.entries.get(id, ())
            if id not in self._shown or version.text != self._shown[id].text
        ]

    def bring_forward(self, id: str, version: Version) -> None:
        self._write(id, version.kind, version.text, version)
        if id in self.activities:
            self._show(self.activities[id])
        self._store()

    def start_again(self) -> None:
        self._replace(Work.new(self.work.lesson))
        self._stored = self.work
        self.store.write(self.work)

    def _replace(self, work: Work) -> None:
        if self.work.entries:
            self.store.put_away(self.work)
        before, self.work = self.work, work
        self._shown.clear()
        for id, activity in self.activities.items():
            if id in before.entries:
                activity.start_afresh()
            self._show(activity)

    def _show(self, activity: A) -> None:
        """Restore it from the highest of its versions that fits."""
        id = activity.id
        for version in self.work.entries.get(id, ()):
            if version == self._shown.get(id):
                break
            if version.kind == activity.kind:
                self._shown.pop(id, None)
                if activity.take(version.fields):
                    self._shown[id] = version
                    break
        self._saved[id] = _saved(activity)
        self._changed.add(id)

    def _write(self, id: str, kind: str, text: str, base: Version | None) -> Version:
        seen = dict(base.seen if base else ())
        writer, count = self._written.get(id, ("", 0))
        if seen.get(writer) != count:  # so that it follows no version but its base
            writer, count = random_id(), 0
        seen[writer], self._written[id] = count + 1, (writer, count + 1)
        rank = 1 + max((each.rank for each in self.work.entries.get(id, ())), default=0)
        version = Version(rank, kind, text, tuple(sorted(seen.items())))
        self.work = self.work.adding(id, version)
        return version

    def _store(self) -> None:
        if self.work.entries and self.work != self._stored:
            self.store.write(self.work)
            if not self.store.trouble:
                self._stored = self.work

    def _affected(self) -> list[A]:
        if not self._changed:
            return []
        every = self.activities.items()
        return [
            each for id, each in every if each.follows_others or self._changed & {id, each.follows}
        ]


def both(names: Sequence[str]) -> str:
    """A pupil's name, or a pair's."""
    if len(names) == 2:
        return _("{name} and {partner}", name=names[0], partner=names[1])
    return ", ".join(names)


def _saved(activity: Kept) -> str:
    try:
        return canonical(dict(activity.save()))
    except Exception as error:  # its last good entry stays
        activity.complain(error)
        return ""
