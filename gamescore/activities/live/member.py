"""The top of the pupil's edition: joining a live class, and its shared tables."""

import json
from typing import Any
from urllib.parse import parse_qs, urlsplit

from gamescore.activities.activity import Activity, Event, button
from gamescore.activities.curtain import Curtain
from gamescore.activities.live.connected import Connected
from gamescore.activities.results.pool import Results
from gamescore.drawing.markup import SLOT, Markup, around, h, together
from gamescore.engine import GameError
from gamescore.text.messages import (
    _,
    _n,
)
from gamescore.work.book import MEMBERSHIP

HOSTS = _("The teacher's class")  # those who gave no school, as a partner school sees them


class Member(Connected):
    kind = "member"
    title = _("Live class")

    def __init__(self) -> None:
        super().__init__()
        self.name = ""
        self._joining: dict[str, str] = {}  # the address and the form, until the class answers
        self._ids: frozenset[str] = frozenset()  # of the work that has been sent

    @property
    def membership(self) -> dict[str, str]:
        """The address and the token. They are not in the work, which is handed to others."""
        try:
            kept = json.loads(self.workbook.store.shelved(MEMBERSHIP))
            return {"address": str(kept["address"]), "token": str(kept["token"])}
        except (ValueError, LookupError, TypeError):
            return {}

    def socket(self) -> str:
        known, network = self._joining or self.membership, self.workbook.network
        return (known["address"] if network.dials else network.own_socket) if known else ""

    def hello(self) -> dict[str, Any]:
        if self._joining:
            return {"do": "join", **self._joining}
        return {"do": "resume", "token": self.membership.get("token", "")}

    def calling(self) -> tuple[str, list[str]]:
        work = self.workbook.work
        if self._ids and self._ids.isdisjoint(work.ids):  # Start again: this is another pupil
            self.on_leave_class(Event("", {}, False))
        self._ids = work.ids if work.entries else frozenset()
        return super().calling()

    @property
    def holds_curtain(self) -> bool:
        return self.ready

    def adds_to(self, other: Activity) -> list[Any]:
        pool = map(Results.restored, self.news.get("pool", {}).get(other.id, ()))
        # It came as plain text, and only the message itself is translated.
        return [each._replace(school=HOSTS) if each.school == HOSTS else each for each in pool]

    # Events

    def on_join(self, event: Event) -> None:
        form = {name: event.fields.get(name, "").strip() for name in ("code", "name", "school")}
        address = ""
        if self.workbook.network.dials:
            address, code = _socket_at(event.fields.get("address", ""))
            form["code"] = form["code"] or code
        if not form["code"]:
            raise GameError(_("Type the code that your teacher shows."))
        self._joining = form | {"address": address}
        self.redial()

    def on_leave_class(self, event: Event) -> None:
        self.workbook.store.shelve(MEMBERSHIP, "")
        self._joining, self.screen = {}, None
        self.hear_news()
        self.redial()

    def on_again(self, event: Event) -> None:
        self.redial()

    def on_sit(self, event: Event) -> None:
        self.send("sit", table=int(event.value))

    def on_begin(self, event: Event) -> None:
        self.send("begin")

    def on_stand(self, event: Event) -> None:
        self.send("stand")

    def on_replace(self, event: Event) -> None:
        self.send("replace", seat=int(event.value))

    def on_line(self, event: Event) -> None:
        if self._joining and event.value == "down":
            self.notice = self.notice or _("The class cannot be reached. Check the address.")
            self._joining = {}
        super().on_line(event)

    # Hearing

    def hear_welcome(self, name: str, code: str, token: str = "") -> None:
        self.name = name
        if token:
            kept = {"address": self._joining["address"], "token": token}
            self.workbook.store.shelve(MEMBERSHIP, json.dumps(kept))
            self._joining = {}
            self.say(_("You are in the class as {name}.", name=name))

    def hear_gone(self, cause: str) -> None:
        self.on_leave_class(Event("", {}, False))
        self.notice = cause

    def hear_refused(self, cause: str, final: bool) -> None:
        self._joining = {}
        super().hear_refused(cause, final)

    def hear_news(self, **news: Any) -> None:
        if news.get("pool") != self.news.get("pool"):
            self.workbook.touch([*news.get("pool", ()), *self.news.get("pool", ())])
        self.news, self.name = news, news.get("name", self.name)
        for activity in self.workbook.activities.values():
            if isinstance(activity, Curtain) and news.get("lifted"):
                activity.lifted = True

    # Drawing

    def attributes(self) -> dict[str, object]:
        network = self.workbook.network
        return super().attributes() | {
            "hidden": not (network.dials or network.own_socket),
            "data_joined": bool(self.membership),
            "data_connected": self.ready,
            "data_sent": self.all_sent,
        }

    def body(self) -> Markup:
        if not self.membership:
            return self._form()
        if self.ready and self.news.get("paused"):
            words = h.p(_("Paused. Look at your teacher."), class_="gs-title")
            return h.div(words, class_="gs-paused", role="status", data_summon=True)
        if self.ready:
            state: list[str] = [
                around(
                    _("In the class as {name}. Your teacher sees your work.", name=SLOT),
                    h.b(self.name),
                )
            ]
        elif self.ended:
            state = [self.notice, " ", button(_("Connect again"), "again", class_="gs-quiet")]
        else:
            state = [_("Not connected. Carry on: your work is kept here, and will be sent later.")]
        return together(
            h.div(
                h.p(state, class_="gs-online" if self.ready else "gs-offline", role="status"),
                button(_("Leave the class"), "leave_class", class_="gs-quiet gs-small"),
                class_="gs-row gs-apart",
            ),
            h.div(
                None if self.ended else self.notice_note(), self._lobby() if self.ready else None
            ),
            self.shared_table(),
        )

    def _form(self) -> Markup:
        def field(caption: str, name: str, size: int, **more: object) -> Markup:
            typing = {"autocomplete": "off", "data_enter": "join", "size": size}
            return h.label(caption, h.input(name=name, **typing, **more))

        dials = self.workbook.network.dials
        fields = h.div(
            # Translators: a web address
            field(_("Address"), "address", 22, spellcheck="false") if dials else None,
            field(_("Class code"), "code", 8, autocapitalize="characters"),
            field(_("Name (empty for a nickname)"), "name", 18, maxlength=40),
            field(_("School (if asked)"), "school", 10, maxlength=40),
            button(
                _("Joining…") if self._joining else _("Join"),
                "join",
                class_="gs-main",
                data_join=True,
            ),
            class_="gs-row gs-ends",
        )
        fold = h.details(h.summary(_("Join a live class")), fields, open=not dials, data_key="form")
        return together(fold, self.notice_note())

    def _lobby(self) -> Markup | None:
        news, seats = self.news, self.news.get("seats")
        if not seats:
            return None
        if news["table"] and not any(each["number"] == news["table"] for each in news["tables"]):
            absent = [
                [
                    _("{name} is not connected.", name=name),
                    " ",
                    button(_("Let the computer play for them"), "replace", seat),
                ]
                for seat, name in news["absent"]
            ]
            leave = button(_("Play again"), "stand", class_="gs-main") if news["over"] else None
            return h.div(absent, leave or button(_("Leave this table"), "stand"), class_="gs-row")
        rows = []
        for table in news["tables"]:
            mine = table["number"] == news["table"]
            # Translators: leave a table before its game begins
            ways = [button(_("Begin with the computer"), "begin"), button(_("Get up"), "stand")]
            taken = _n(
                "{names} ({taken} of {n} seat)",
                "{names} ({taken} of {n} seats)",
                seats,
                names=", ".join(table["names"]),
                taken=len(table["names"]),
            )
            way = ways if mine else button(_("Sit here"), "sit", table["number"], class_="gs-main")
            # Translators: a table at which pupils play
            rows.append(
                h.div(
                    h.b(_("Table {number}", number=table["number"])),
                    taken,
                    " ",
                    way,
                    class_="gs-row",
                )
            )
        new = (
            None if news["table"] else h.div(button(_("Open a table to play classmates"), "sit", 0))
        )
        return h.div(rows, new, class_="gs-stack")

    def still(self) -> Markup:
        return h.span()


def _socket_at(typed: str) -> tuple[str, str]:
    """The socket, and any code, in an address as it is shown or as the QR has it."""
    try:
        parts = urlsplit(typed.strip() if "://" in typed else f"http://{typed.strip()}")
        scheme = {"http": "ws", "https": "wss"}[parts.scheme]
        if not parts.hostname or parts.port == 0:
            raise ValueError(typed)
    except (ValueError, KeyError):
        raise GameError(_("Type the address that your teacher shows, colon and all.")) from None
    code = parse_qs(parts.query).get("code", [""])[0]
    return f"{scheme}://{parts.netloc}{parts.path.rstrip('/')}/socket", code
