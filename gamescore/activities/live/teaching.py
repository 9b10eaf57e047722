"""The teacher's side of a live class: starting it, the invitation, the roll and the controls."""

import json
from typing import Any

from gamescore.activities.activity import Event, button, checked_language
from gamescore.activities.live.connected import Connected
from gamescore.drawing.markup import SLOT, Markup, around, h, svg, together
from gamescore.text.messages import (
    LANGUAGES,
    _,
    _n,
    joined,
)

_QUIET_ZONE = 4  # squares round a QR


class Teaching(Connected):
    progress = ""  # while the class is starting
    sure = ""  # the action that it is asking about
    also: frozenset[str] = frozenset()  # the languages ticked for a mixed class

    def socket(self) -> str:
        return self.workbook.network.own_socket

    def hello(self) -> dict[str, Any]:
        return {"do": "teach", "key": self.workbook.network.key}

    @property
    def is_live(self) -> bool:
        return bool(self.socket()) and not self.ended

    def how_far(self, device: int) -> str:
        raise NotImplementedError

    # Events

    def on_start(self, event: Event) -> None:
        if not self.progress:
            name = event.fields.get("class", "").strip()
            languages = [self.language, *sorted(self.also - {self.language})]
            self.workbook.network.start(name, event.value == "here", languages)
            self.notice, self.progress = "", "Starting…"

    def on_also(self, event: Event) -> None:
        self.also ^= {checked_language(event.value)}

    def on_serving(self, event: Event) -> None:
        """From the host: a line of progress, or nothing once the class is open."""
        self.progress = event.value
        if not self.progress:
            self.redial()

    def on_not_serving(self, event: Event) -> None:
        self.progress, self.notice = "", event.value or self.notice
        self.hear_refused("", final=True)

    def on_again(self, event: Event) -> None:
        self.redial()

    def on_sure(self, event: Event) -> None:
        self.sure = event.value

    def on_tell(self, event: Event) -> None:
        self.sure = ""
        self.send(**json.loads(event.value))

    def on_rename(self, event: Event) -> None:
        number = self.sure.removeprefix("rename ")
        if number.isdecimal():
            self.sure = ""
            self.send("rename", device=int(number), name=event.fields.get("new name", ""))

    # Drawing

    def starter(self) -> Markup | None:
        if self.ended and self.workbook.network.own_socket and not self.workbook.network.dials:
            return h.div(button(_("Connect again"), "again"))
        if not self.workbook.network.can_start:
            return None
        if self.progress:
            # The command's own account of its progress is in English.
            slow = _("The first time, this can take a few minutes.")
            more = self.progress if self.language == "en" else slow
            return h.p(
                h.b(_("Starting the live class.")), " ", more, class_="gs-note", role="status"
            )
        name = h.input(name="class", size=10, maxlength=40, placeholder="7B", data_enter="start")
        row = h.div(
            h.label(_("Or teach it live. The class's name"), name),
            button(_("Start a live class"), "start", class_="gs-main"),
            button(_("Try it on this computer alone"), "start", "here", class_="gs-quiet"),
            class_="gs-row gs-ends",
        )
        return h.div(row, self._more_languages(), class_="gs-stack")

    def _more_languages(self) -> Markup:
        ticks = [
            button(
                name,
                "also",
                code,
                aria_pressed=str(code in self.also).lower(),
                lang=code,
                translate="no",
            )
            for code, name in LANGUAGES.items()
            if code != self.language
        ]
        caution = _("With more languages, a lesson of the course is served without your changes.")
        return h.details(
            h.summary(_("More languages, for a mixed class")),
            h.div(ticks, class_="gs-row"),
            h.p(caution, class_="gs-soft") if self.language != "en" else None,
            data_key="languages",
        )

    def live_panel(self) -> Markup:
        news = self.news
        if not (self.ready and news):
            return h.p(_("Connecting to the class… Pupils' work waits for you."), class_="gs-note")
        paused = any(each["paused"] for each in news["devices"])
        curtain = _("The curtain is up") if news["lifted"] else _("Lift the curtain for everyone")
        controls = [
            _tell(curtain, "lift", on=True, look="gs-main", enabled=not news["lifted"]),
            _tell(
                _("Let all go on") if paused else _("Pause all"), "pause", device=0, on=not paused
            ),
            _tell(
                _("Close the door") if news["door"] else _("Open the door"),
                "door",
                on=not news["door"],
            ),
        ]
        if news["seats"]:
            controls.append(
                _tell(_("Make groups of {size}", size=news["seats"]), "groups", whole=False)
            )
        if news["whole"]:
            controls.append(_tell(_("One round for the whole class"), "groups", whole=True))
        return h.div(
            self._invitation(),
            h.div(controls, class_="gs-row"),
            self.shared_table(),
            h.ul(map(self._device, news["devices"]), class_="gs-devices"),
            self._tables(),
            self._foot(),
            class_="gs-stack",
        )

    def _invitation(self) -> Markup:
        news = self.news
        address = news["addresses"][0].removeprefix("http://").rstrip("/")
        online = sum(each["online"] for each in news["devices"])
        door = "" if news["door"] else _("The door is closed.")
        count = _n(
            "{online} of {n} device connected.",
            "{online} of {n} devices connected.",
            len(news["devices"]),
            online=online,
        )
        words = h.div(
            # Translators: the first of two lines: "Go to (a web address)", "and type (a code)"
            h.p(around(_("Go to {address}", address=SLOT), h.b(address, class_="gs-address"))),
            h.p(around(_("and type {code}", code=SLOT), h.b(news["code"], class_="gs-class-code"))),
            h.p(joined([count, door]), class_="gs-soft"),
        )
        return h.div(_qr(news["qr"]), words, class_="gs-invitation")

    def _device(self, device: dict[str, Any]) -> Markup:
        number, paused = device["number"], device["paused"]
        # Translators: the state of a pupil's device
        state: str = _("paused") if paused else _("offline") if not device["online"] else ""
        state = state or ("" if device["here"] else _("in another lesson"))
        name = h.span(
            device["name"], device["school"] and f" ({device['school']})", class_="gs-who"
        )
        if self.sure == f"rename {number}":
            box = h.input(
                name="new name",
                value=device["name"],
                aria_label=_("New name"),
                data_enter="rename",
                data_focus=True,
            )
            more = [box, button(_("Rename"), "rename", class_="gs-main")]
        elif self.sure == f"remove {number}":
            more = [
                h.span(_("Its work leaves the class, and stays on the device.")),
                # Translators: "it" is a device here, and a sheet elsewhere
                _tell(_("Remove it"), "remove", device=number, look="gs-main"),
                # Translators: "it" is a device or a class
                button(_("Keep it"), "sure", "", data_focus=True),
            ]
        else:
            more = [
                # Translators: verbs, on a button: let a paused device carry on, or pause it
                _tell(_("Go on") if paused else _("Pause"), "pause", device=number, on=not paused),
                button(_("Rename"), "sure", f"rename {number}"),
                button(_("Remove"), "sure", f"remove {number}"),
            ]
        title = h.summary(
            h.b(name, h.span(_("Device {number}", number=number), class_="gs-alias")),
            h.small(joined([self.how_far(number), state])),
            class_="gs-online" if device["online"] else "gs-offline",
        )
        return h.li(h.details(title, h.div(more, class_="gs-row gs-small")), data_key=number)

    def _tables(self) -> Markup:
        tables = self.news["tables"]
        rows = [
            h.li(
                h.b(_("Table {number}", number=each["number"]), " "),
                h.span(", ".join(each["names"]), class_="gs-who"),
                " ",
                # Translators: the state of a table's game
                _("(finished)") if each["over"] else "" if each["begun"] else _("(waiting)"),
                " ",
                each["begun"] and self._watch(each["number"]),
            )
            for each in tables
        ]
        clear = _tell(_("Clear the tables"), "clear")
        return h.details(
            h.summary(_("Tables ({count})", count=len(tables))),
            h.ul(rows),
            clear,
            hidden=not tables,
        )

    def _watch(self, number: int) -> Markup:
        if number == self.news["table"]:
            return _tell(_("Stop watching"), "watch", table=0, look="gs-quiet")
        # Translators: a verb: look at a table's game
        return _tell(_("Watch"), "watch", table=number, look="gs-quiet")

    def _foot(self) -> Markup:
        others = ", ".join(self.news["addresses"][1:])
        advice = h.ol(
            h.li(
                _("Check that pupils are on the same Wi-Fi as this computer, not a guest network.")
            ),
            h.li(_("If this computer asks whether Python may accept connections, allow it.")),
            h.li(_("Try this computer's other addresses: {addresses}", addresses=others))
            if others
            else None,
            h.li(
                _(
                    "Many school networks keep devices apart. Ask for this address and port to be "
                    "let through, or put everyone on a phone's hotspot or a spare router."
                )
            ),
            h.li(
                _(
                    "Or teach it by files: pupils do the lesson in JupyterLab or in exported "
                    "pages, press Save my work, and hand the file in. Open the files here, "
                    "as below."
                )
            ),
        )
        if self.sure == "delete":
            ending = [
                _("This deletes every name and work of this class, for all its lessons."),
                button(_("Keep it"), "sure", "", data_focus=True),
                _tell(_("Delete it"), "delete", look="gs-main"),
            ]
        else:
            ending = [
                _tell(_("End for today"), "end"),
                button(_("Delete this class"), "sure", "delete", class_="gs-quiet"),
            ]
        return together(
            h.details(h.summary(_("Pupils cannot join?")), advice), h.div(ending, class_="gs-row")
        )


def _tell(
    text: str, do: str, look: str | None = None, enabled: bool = True, **fields: object
) -> Markup:
    key = f"{do} {fields.get('device')} {fields.get('whole')}"
    return button(
        text, "tell", json.dumps({"do": do, **fields}), enabled=enabled, class_=look, data_key=key
    )


def _qr(rows: list[str]) -> Markup:
    size = len(rows) + 2 * _QUIET_ZONE
    squares = "".join(
        f"M{x} {y}h1v1h-1z"
        for y, row in enumerate(rows, _QUIET_ZONE)
        for x, dark in enumerate(row, _QUIET_ZONE)
        if dark == "1"
    )
    parts = h.rect(width=size, height=size, fill="#fff"), h.path(d=squares)
    return svg(
        size, size, parts, role="img", aria_label=_("A QR code"), shape_rendering="crispEdges"
    )
