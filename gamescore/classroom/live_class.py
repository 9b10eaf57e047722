"""A live class: who is in it, what the teacher has decided, and telling everyone."""

import asyncio
import secrets
from collections.abc import Callable, Mapping
from hashlib import sha256
from typing import Any

from gamescore.activities.activity import Activity
from gamescore.classroom.database import TEACHER, Database, Device
from gamescore.classroom.lesson import Line, LiveLesson
from gamescore.classroom.messages import LONGEST_NAME, MOST_DEVICES, MOST_LINES
from gamescore.engine import GameError
from gamescore.engine.parts import parts_of
from gamescore.text.messages import (
    _,
    _n,
    translated,
)
from gamescore.work import file

NEWS_EVERY = 0.25  # seconds; work and moves are passed on at once


def _nicknames() -> list[str]:
    """In the language being spoken."""
    # Translators: for nicknames. Keep the commas. Each colour must agree with every animal
    colours = _("Red, Blue, Green, Gold, Silver, Purple, Orange, Pink, Grey, White")
    # Translators: for nicknames. Keep the commas. Any ten animals of one gender, none an insult
    animals = _("Fox, Owl, Otter, Lynx, Heron, Panda, Tiger, Seal, Hare, Wolf")
    return [
        # Translators: a nickname, such as Red Fox
        translated(_("{colour} {animal}", colour=colour.strip(), animal=animal.strip()))
        for colour in translated(colours).split(",")
        for animal in translated(animals).split(",")
    ]


def hashed(token: str) -> str:
    return sha256(token.encode()).hexdigest()


class LiveClass:
    invitation: dict[str, Any]  # how pupils find it: the addresses, and a QR

    def __init__(
        self,
        name: str,
        database: Database,
        lessons: Mapping[str, list[Activity]],
        ended: Callable[["LiveClass"], None],
    ) -> None:
        self.database, self.settings, self.ended = database, database.settings(name), ended
        self.devices = {device.number: device for device in database.devices(self.settings.id)}
        self.offered = lessons
        self.lessons: dict[str, LiveLesson] = {}  # those that anyone has opened
        self._telling: asyncio.TimerHandle | None = None

    @property
    def lines(self) -> list[Line]:
        return [line for lesson in self.lessons.values() for line in lesson.lines]

    # Coming and going

    def join(self, name: str, school: str) -> tuple[Device, str]:
        """A new device, and the token with which it comes back."""
        if not self.settings.door:
            raise GameError(_("The teacher has closed the door. Ask them to open it."))
        if len(self.devices) >= MOST_DEVICES:
            raise GameError(
                _n(
                    "This class is full: it has {n} device.",
                    "This class is full: it has {n} devices.",
                    MOST_DEVICES,
                )
            )
        taken = {device.name.casefold() for device in self.devices.values()}
        nicknames = _nicknames()
        free = [each for each in nicknames if each.casefold() not in taken]
        name = name[:LONGEST_NAME] or secrets.choice(free or nicknames)
        numbered = (name if n == 1 else f"{name} {n}" for n in range(1, MOST_DEVICES + 2))
        name = next(each for each in numbered if each.casefold() not in taken)
        token = secrets.token_urlsafe(24)
        device = self.database.new_device(
            self.settings.id, hashed(token), name, school[:LONGEST_NAME]
        )
        self.devices[device.number] = device
        self.changed()
        return device, token

    def lesson(self, name: str) -> LiveLesson:
        if name not in self.offered:
            raise GameError(
                _("This class is doing another lesson: {lessons}.", lessons=", ".join(self.offered))
            )
        if name not in self.lessons:
            given = self.settings.id, self.database, self.devices, self.changed
            self.lessons[name] = LiveLesson(name, self.offered[name], *given)
        return self.lessons[name]

    def enter(self, line: Line, lesson: LiveLesson) -> None:
        for oldest in lesson.lines_of(line.device)[: 1 - MOST_LINES]:
            oldest.refuse(_("This lesson is open in too many tabs. Reload to use this one."), True)
        lesson.lines.append(line)
        own = lesson.works.get(line.device)
        line.send("ready", id=self.settings.id, work=own and file.as_data(own))
        if line.device == TEACHER:
            for number, work in lesson.works.items():
                if number != TEACHER:
                    lesson.show_work(line, number, work)
        else:
            lesson.come_back(line.device)
        self.changed()

    def leave(self, line: Line, lesson: LiveLesson) -> None:
        if line in lesson.lines:
            lesson.lines.remove(line)
            self.changed()

    # What is said

    def hear(self, line: Line, lesson: LiveLesson, action: str, fields: dict[str, Any]) -> None:
        """The parser has let through only what this line's role may say."""
        if action == "work":
            return lesson.take_work(line, **fields)
        if line.device != TEACHER and self.devices[line.device].paused:
            return None
        settings, table = self.settings, lesson.table_of(line.device)
        match action:
            case "table":
                return lesson.act(line, fields["event"])
            case "sit":
                lesson.sit(line.device, fields["table"])
            case "begin" if table:
                lesson.begin(table)
            case "stand":
                lesson.stand(line.device)
            case "replace":
                lesson.replace(line.device, fields["seat"])
            case "lift":
                others = [name for name in settings.lifted if name != lesson.name]
                settings.lifted = others + [lesson.name] * fields["on"]
                self.database.keep_settings(settings)
            case "door":
                settings.door = fields["on"]
                self.database.keep_settings(settings)
            case "pause":
                for device in self.devices.values():
                    if fields["device"] in (0, device.number):
                        device.paused = fields["on"]
                        self.database.keep_device(device)
            case "rename" if (named := self.devices.get(fields["device"])) and fields["name"]:
                named.name, named.renamed = fields["name"][:LONGEST_NAME], True
                self.database.keep_device(named)
            case "remove" if fields["device"] in self.devices:
                self._remove(fields["device"])
            case "groups":
                made = lesson.make_groups(fields["whole"])
                if fields["whole"]:
                    lesson.show_to_teacher(line, made.number)
            case "clear":
                lesson.clear_tables()
            case "watch":
                lesson.show_to_teacher(line, fields["table"])
            case "end" | "delete":
                return self.end(deleting=action == "delete")
        return self.changed()

    def _remove(self, number: int) -> None:
        for name in self.offered:
            self.lesson(name).stand(number)
            self.lesson(name).works.pop(number, None)
        for line in self.lines:
            if line.device == number:
                line.send("gone", cause=_("The teacher has taken this device out of the class."))
                line.refuse("", final=True)
        self.database.remove_device(number)
        del self.devices[number]

    def end(self, deleting: bool = False) -> None:
        for line in self.lines:
            if deleting:
                line.send("gone", cause=_("The class has been deleted."))
            line.refuse(_("The live class has ended. Your work stays on this device."), final=True)
        for lesson in self.lessons.values():
            lesson.tables.clear()
        self.lessons.clear()
        if deleting:
            self.database.delete(self.settings.id)
        self.ended(self)

    # The news

    def changed(self) -> None:
        if self._telling is None:
            self._telling = asyncio.get_running_loop().call_later(NEWS_EVERY, self._tell)

    def _tell(self) -> None:
        self._telling = None
        for lesson in self.lessons.values():
            lifted = lesson.name in self.settings.lifted
            pool = lesson.pools() if lifted and lesson.lines else None
            for line in lesson.lines:
                if line.device == TEACHER:
                    line.send_if_new("news", lifted=lifted, **self._for_teacher(lesson, line))
                else:
                    own = self._for_pupil(lesson, self.devices[line.device])
                    line.send_if_new(
                        "news", lifted=lifted, pool=pool(line.device) if pool else {}, **own
                    )

    def _tables(self, lesson: LiveLesson, begun: bool) -> list[dict[str, Any]]:
        return [
            {
                "number": table.number,
                "names": [self.devices[device].name for device in table.present],
                "begun": table.room is not None,
                "over": table.over,
            }
            for table in lesson.tables.values()
            if table.present and (begun or table.room is None)
        ]

    def _for_pupil(self, lesson: LiveLesson, device: Device) -> dict[str, Any]:
        table = lesson.table_of(device.number)
        names = table.room.seating.given_names if table and table.room else ()
        return {
            "name": device.name,
            "paused": device.paused,
            "seats": lesson.usual.game.players if lesson.usual else 0,
            "tables": [] if table and table.room else self._tables(lesson, begun=False),
            "table": table.number if table else 0,
            "over": bool(table and table.over),
            "absent": [[seat, names[seat]] for seat in lesson.absent(table)] if table else [],
        }

    def _for_teacher(self, lesson: LiveLesson, line: Line) -> dict[str, Any]:
        here, online = {each.device for each in lesson.lines}, {each.device for each in self.lines}
        return {
            **self.invitation,
            "class": self.settings.name,
            "door": self.settings.door,
            "devices": [
                {"number": n, "name": each.name, "school": each.school, "renamed": each.renamed}
                | {"paused": each.paused, "online": n in online, "here": n in here}
                for n, each in self.devices.items()
            ],
            "seats": lesson.usual.game.players if lesson.usual else 0,
            "whole": bool(lesson.usual and parts_of(lesson.usual.game).seat.for_a_whole_class),
            "tables": self._tables(lesson, begun=True),
            "table": line.watching,
            "played": {
                box: [each.save() for each in results] for box, results in lesson.played().items()
            },
        }
