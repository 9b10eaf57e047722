"""An activity with a line to a live class. Its host dials, and carries what is said."""

import json
from collections.abc import Mapping
from typing import Any

from gamescore.activities.activity import Activity, Event, Frame
from gamescore.drawing.markup import Markup, h
from gamescore.text.messages import (
    _,
)
from gamescore.work import file
from gamescore.work.entries import Version, random_id

LARGEST_PART = 900_000  # bytes of work in one message


class Connected(Activity):
    """It sends every change to the work, and shows a shared table's screen inside itself."""

    follows_others = is_desk = True

    def __init__(self) -> None:
        self.ready = False  # whether the class has let it in, and the line is up
        self.ended = False  # whether it has been told not to dial again
        self.notice = ""
        self.news: dict[str, Any] = {}
        self.screen: tuple[int, dict[str, Any]] | None = None  # a table's number, and its frame
        self._call = random_id()
        self._outbox: list[str] = []
        self._sent: dict[str, tuple[Version, ...]] = {}
        self._parts = self._acknowledged = 0

    def socket(self) -> str:
        """Where the class is, if this device is in one."""
        raise NotImplementedError

    def hello(self) -> dict[str, Any]:
        raise NotImplementedError

    # For the host

    def calling(self) -> tuple[str, list[str]]:
        """Where to be connected, and what to send. After the #, the address changes to redial."""
        if self.ready:
            self._send_work()
        messages, self._outbox = self._outbox, []
        where = "" if self.ended else self.socket()
        return where and f"{where}#{self._call}", messages

    def on_line(self, event: Event) -> None:
        self.ready, self._outbox = False, []
        if event.value == "up":
            self.send(**self.hello(), lesson=self.workbook.work.lesson, language=self.language)
        self.line_changed()

    def on_heard(self, event: Event) -> None:
        for message in json.loads(event.value):
            if hear := getattr(self, f"hear_{message.pop('do')}", None):
                hear(**message)

    # Speaking

    def redial(self) -> None:
        self.ready = self.ended = False
        self.notice, self._call = "", random_id()

    def send(self, do: str, **fields: Any) -> None:
        self._outbox.append(json.dumps({"do": do, **fields}))

    @property
    def all_sent(self) -> bool:
        same = self._sent == self.workbook.work.entries
        return self.ready and same and self._acknowledged == self._parts

    def _send_work(self) -> None:
        work = self.workbook.work
        for id, entry in work.entries.items():
            if self._sent.get(id) != entry:
                self._sent[id], part = entry, file.as_data(work.only(id))
                if len(json.dumps(part)) > LARGEST_PART:
                    self.notice = _("Some of your work is too large to send. Hand it in as a file.")
                else:
                    self._parts += 1
                    self.send("work", n=self._parts, work=part)

    def handle(self, message: Mapping[str, Any]) -> None:
        """An event that is not its own is for the shared table."""
        action = str(message.get("do"))
        if action not in ("heard", "line", "tick", "look") and self.ready:
            self.notice = ""
        if action not in ("tick", "language") and hasattr(self, f"on_{action}"):
            super().handle(message)
        elif self.ready:
            self.send("table", event=dict(message))

    # Hearing

    def line_changed(self) -> None:
        """It has gone up or down."""

    def hear_ready(self, id: str, work: Any) -> None:
        """The class has let it in, and says what it holds of this device's work."""
        self.ready, self.notice, self._sent, self._acknowledged = True, "", {}, self._parts
        if work:
            held = file.from_data(work)
            self._sent = dict(held.entries)
            self.workbook.take(held)
        self.line_changed()

    def hear_ack(self, n: int) -> None:
        self._acknowledged = n

    def hear_refused(self, cause: str, final: bool) -> None:
        self.notice = cause or self.notice
        self.say(self.notice)
        if final:
            self.ended, self.ready = True, False
            self.line_changed()

    def hear_news(self, **news: Any) -> None:
        self.news = news

    def hear_frame(self, table: int, frame: dict[str, Any]) -> None:
        self.screen = table, frame
        if frame["say"]:
            self.say(frame["say"])

    # The shared table

    @property
    def table_frame(self) -> dict[str, Any] | None:
        number, frame = self.screen or (None, None)
        return frame if number == self.news.get("table") else None

    def shared_table(self) -> Markup:
        frame = self.table_frame
        drawn = Markup(frame["html"]) if frame else None
        key = f"table {self.news.get('table') if frame else ''}"
        return h.div(
            drawn, hidden=not frame, inert=not self.ready, data_key=key, data_summon=bool(frame)
        )

    def attributes(self) -> dict[str, object]:
        """A page shows these words while its line is down."""
        words = _("Not connected to the class. Carry on: your work is kept, and will be sent.")
        return {"data_offline": words}

    def notice_note(self) -> Markup:
        said = self.problem or self.notice
        return h.p(said, class_="gs-problem", hidden=not said)

    def frame(self) -> Frame:
        frame = super().frame()
        if table := self.table_frame:
            frame["stamp"], frame["language"] = table["stamp"], table["language"]
            frame["tick"] = table["tick"] if self.ready else None
        return frame
