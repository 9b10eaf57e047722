"""One lesson in one live class: its works, its pool and its shared tables."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from math import ceil
from random import SystemRandom
from typing import Any, Protocol

from gamescore.activities.activity import Activity
from gamescore.activities.desk.answers import Reader
from gamescore.activities.desk.gathered import among
from gamescore.activities.live.member import HOSTS
from gamescore.activities.results.box import ClassResults
from gamescore.activities.results.pool import MIXED, Results, schools_of
from gamescore.activities.table.table import Table
from gamescore.classroom.database import TEACHER, Database, Device
from gamescore.classroom.messages import LARGEST_WORK
from gamescore.classroom.tables import SharedTable
from gamescore.engine import GameError
from gamescore.engine.parts import parts_of
from gamescore.registry import GAMES
from gamescore.text.messages import (
    _,
)
from gamescore.work import file
from gamescore.work.entries import Work
from gamescore.work.register import DESK, Register

_THINKER = ThreadPoolExecutor(1)  # the computer's moves, so that no message waits for one


class Line(Protocol):
    """An open connection."""

    device: int  # or TEACHER
    language: str  # of its lesson
    watching: int  # the table that a teacher is looking at

    def send(self, do: str, **fields: Any) -> None: ...
    def send_if_new(self, do: str, **fields: Any) -> None: ...
    def refuse(self, cause: str, final: bool = False) -> None: ...


class LiveLesson:
    def __init__(
        self,
        name: str,
        activities: list[Activity],
        class_id: str,
        database: Database,
        devices: dict[int, Device],
        changed: Callable[[], None],
    ) -> None:
        """`activities` are the teacher's own. `changed` asks for everyone to be told the news."""
        self.name, self.class_id, self.database = name, class_id, database
        self.devices, self.changed = devices, changed
        self.lines: list[Line] = []
        self.works = database.works(class_id, name)
        self.boxes = [each for each in activities if isinstance(each, ClassResults)]
        self._readers = {box.id: Reader(box) for box in self.boxes}
        ours = [
            each
            for each in activities
            if isinstance(each, Table)
            and type(each.usual.game) in GAMES.values()
            and each.usual.game.players > 1
        ]
        counted = {box.follows for box in self.boxes}
        ours.sort(key=lambda each: (each.id not in counted, -each.usual.people))
        self.usual = ours[0].usual if ours else None
        self.tables: dict[int, SharedTable] = {}
        for number, saved in database.games(class_id, name).items():
            with suppress(GameError):  # the lesson's game has been changed; the row stays
                if saved and self.usual:
                    self.tables[number] = SharedTable.opened(number, self.usual, saved)
                    self._go_on(self.tables[number])

    def lines_of(self, device: int) -> list[Line]:
        return [line for line in self.lines if line.device == device]

    # Work

    def take_work(self, line: Line, n: int, work: dict[str, Any]) -> None:
        part = file.from_data(work)
        if part.lesson != self.name:
            raise GameError(_("That work is for another lesson."))
        before = self.works.get(line.device)
        whole = before.merged(part) if before else part
        if whole != before:
            text = file.as_text(whole)
            versions = max(map(len, whole.entries.values()), default=0)
            counts = max(len(whole.entries), len(whole.ids))
            if (
                len(text) > LARGEST_WORK
                or versions > file.MOST_VERSIONS
                or counts > file.MOST_ENTRIES
            ):
                raise GameError(_("This work is too large to send. Hand it in as a file."))
            self.database.keep_work(self.class_id, line.device, self.name, text)
            self.works[line.device] = whole
        line.send("ack", n=n)
        if whole != before:
            if line.device != TEACHER:
                for desk in self.lines_of(TEACHER):
                    self.show_work(desk, line.device, part)
            self.changed()

    def show_work(self, desk: Line, number: int, work: Work) -> None:
        desk.send("hand_in", device=number, name=self.devices[number].name, work=file.as_data(work))

    def played(self) -> dict[str, list[Results]]:
        """For each results box, what the finished shared games gave."""
        schools, finished = self._schools(), []
        for table in self.tables.values():
            if table.room and table.over:
                first, *others = {schools.get(device, "") for device in table.devices} or {""}
                finished.append((table.room, MIXED if others else first))
        return {
            box.id: [
                Results.alike(value)._replace(school=school)
                for room, school in finished
                for value in box.played.values_in(
                    room.match, set(range(room.seating.people)) - room.away
                )
            ]
            for box in self.boxes
        }

    def _schools(self) -> dict[int, str]:
        return schools_of({number: each.school for number, each in self.devices.items()})

    def pools(self) -> Callable[[int], dict[str, list[dict[str, Any]]]]:
        """For a device, everyone else's results, added up so that they name nobody."""
        desk = [v for e in getattr(self.works.get(TEACHER), "entries", {}).values() for v in e[:1]]
        fields: dict[str, Any] = next((each.fields for each in desk if each.kind == DESK), {})
        out = {str(tag) for name in ("left_out", "not_pooled") for tag in fields.get(name, ())}
        register = Register(self.name)  # so that a work which has joined twice counts once
        for device, work in self.works.items():
            register.hear(str(device), "", False, work)
        groups = [group for group in register.groups if not among(group, out)]
        first = {int(path): int(group.paths[0]) for group in groups for path in group.paths}
        own = {
            box: {
                int(g.paths[0]): _added(said.results)
                for g in groups
                if (said := reader.answer(g.work))
            }
            for box, reader in self._readers.items()
        }
        schools = self._schools()
        whole: dict[str, dict[str, Counter[Any]]] = {}  # for each box, each school's
        for box, played in self.played().items():
            whole[box] = defaultdict(Counter)
            for results in played:
                whole[box][results.school].update(_added([results]))
            for device, counts in own[box].items():
                whole[box][schools.get(device, "")].update(counts)

        def seen_by(device: int, box: str, school: str) -> list[dict[str, Any]]:
            if school == schools.get(device, ""):
                return _saved(whole[box][school], own[box].get(device, Counter()))
            return _saved(whole[box][school], Counter(), school or HOSTS)

        def without(device: int) -> dict[str, list[dict[str, Any]]]:
            device = first.get(device, device)
            return {
                box: [each for school in whole[box] for each in seen_by(device, box, school)]
                for box in whole
            }

        return without

    # Tables

    def table_of(self, device: int) -> SharedTable | None:
        return next((each for each in self.tables.values() if device in each.present), None)

    def _new_table(self) -> SharedTable:
        if self.usual is None:
            raise GameError(_("This lesson has no game that devices can share."))
        spare = (each for each in self.tables.values() if not each.room and not each.devices)
        if table := next(spare, None):
            return table
        number = self.database.new_game(self.class_id, self.name)
        self.tables[number] = SharedTable(number, self.usual)
        return self.tables[number]

    def sit(self, device: int, number: int) -> None:
        """At a table that is waiting, or with 0 at a new one."""
        self.stand(device)
        table = self.tables.get(number) if number else self._new_table()
        if table is None or table.room:
            raise GameError(_("That table has begun. Choose another."))
        table.devices.append(device)
        if len(table.devices) == table.usual.game.players:
            self.begin(table)
        self._moved(table)

    def begin(self, table: SharedTable) -> None:
        if not table.room:
            SystemRandom().shuffle(table.devices)
            table.begin([self.devices[device].name for device in table.devices])
            self._moved(table)

    def stand(self, device: int) -> None:
        if table := self.table_of(device):
            if not table.room:
                table.devices.remove(device)
            else:
                table.left.add(device)
                if not table.over:
                    table.room.away.add(table.devices.index(device))
            self._moved(table)

    def replace(self, device: int, seat: int) -> None:
        """The computer plays for someone whose device is not connected, until it is again."""
        table = self.table_of(device)
        if table and table.room and seat in self.absent(table):
            table.room.away.add(seat)
            self._moved(table)

    def absent(self, table: SharedTable) -> list[int]:
        if not table.room or table.over:
            return []
        seats = enumerate(table.devices)
        return [s for s, device in seats if s not in table.room.away and not self.lines_of(device)]

    def come_back(self, device: int) -> None:
        if (table := self.table_of(device)) and table.room:
            if not table.over:
                table.room.away.discard(table.devices.index(device))
            self._moved(table)

    def make_groups(self, whole: bool) -> SharedTable:
        """Of everyone who is connected and not in the middle of a game."""
        busy = {d for t in self.tables.values() if t.room and not t.over for d in t.present}
        free = sorted({line.device for line in self.lines} - {TEACHER} - busy)
        if self.usual is None or (whole and not parts_of(self.usual.game).seat.for_a_whole_class):
            raise GameError(_("This lesson has no game for that."))
        if not free:
            raise GameError(_("Nobody is free. Wait for pupils to join, or clear the tables."))
        SystemRandom().shuffle(free)
        for device in free:
            self.stand(device)
        groups = 1 if whole else ceil(len(free) / self.usual.game.players)
        for number in range(groups):
            table = self._new_table()
            table.devices = free[number::groups]
            self.begin(table)
        return table

    def clear_tables(self) -> None:
        for table in list(self.tables.values()):
            for device in table.present:
                self.stand(device)

    def act(self, line: Line, event: dict[str, Any]) -> None:
        teacher = line.device == TEACHER
        table = self.tables.get(line.watching) if teacher else self.table_of(line.device)
        if table and table.room and "stamp" in event:
            seat = None if teacher else table.devices.index(line.device)
            screen = table.screen(seat)
            before = screen.stamp, table.save()
            screen.handle(event)
            if screen.stamp != before[0] or event.get("do") == "move":
                self._moved(table)
            else:
                if table.save() != before[1]:
                    self._keep(table)
                self._show(table, [seat])

    def _keep(self, table: SharedTable) -> None:
        self.database.keep_game(self.class_id, table.number, self.name, table.save())

    def _moved(self, table: SharedTable) -> None:
        self._keep(table)
        if table.room:
            self._show(table, [None, *range(len(table.devices))])
        self.changed()
        self._go_on(table)

    def _show(self, table: SharedTable, seats: Iterable[int | None]) -> None:
        for seat in seats:
            if seat is None:
                lines = [each for each in self.lines_of(TEACHER) if each.watching == table.number]
            else:
                device = table.devices[seat]
                lines = [] if device in table.left else self.lines_of(device)
            frame = table.frame(seat, lines[-1].language) if lines else None
            for line in lines:
                line.send("frame", table=table.number, frame=frame)

    def show_to_teacher(self, line: Line, number: int) -> None:
        line.watching = number
        if (table := self.tables.get(number)) and table.room:
            self._show(table, [None])

    def _go_on(self, table: SharedTable) -> None:
        """Come back when the computer is to move, or a clock may have run out."""
        room = table.room
        wait = room.due_in() if room and table.present and not table.thinking else None
        if wait is not None:
            table.thinking = True
            loop = asyncio.get_running_loop()
            loop.call_later(wait / 1000, lambda: loop.create_task(self._tick(table)))

    async def _tick(self, table: SharedTable) -> None:
        room = table.room
        assert room
        state = room.match.state
        try:
            if room.computers_turn:
                loop = asyncio.get_running_loop()
                move = await loop.run_in_executor(_THINKER, room.computers_move, state, room.rng())
                if room.match.state is state and room.computers_turn:
                    room.make(move)
            else:
                room.tick()
        finally:
            table.thinking = False
        if table.number in self.tables:
            (self._go_on if room.match.state is state else self._moved)(table)


def _added(results: Iterable[Results]) -> Counter[Any]:
    """How many of each value; and of results that came only as a mean, how many and their total."""
    counts: Counter[Any] = Counter()
    for _group, value, times, total, _school in results:
        counts.update({"times": times, "total": total} if value is None else {value: times})
    return counts


def _saved(whole: Counter[Any], own: Counter[Any], school: str = "") -> list[dict[str, Any]]:
    rest = {value: count - own[value] for value, count in whole.items()}
    means = Results("", None, rest.pop("times", 0), rest.pop("total", 0))
    every = [*(Results.alike(value, times) for value, times in sorted(rest.items())), means]
    return [each._replace(school=school).save() for each in every if each.times]
