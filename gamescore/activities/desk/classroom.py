"""The top of the teacher's edition. It opens hand-ins, and the other activities then show them."""

import json
from base64 import b64decode
from collections.abc import Iterable
from contextlib import suppress
from itertools import accumulate
from typing import Any

from gamescore.activities.activity import Activity, Event, button, heading, still_card
from gamescore.activities.desk.gathered import Gathered, among, as_csv, marked
from gamescore.activities.desk.league import Leagues, setup_of
from gamescore.activities.desk.partners import Partners
from gamescore.activities.desk.views import VIEWS, leaving, who
from gamescore.activities.live.teaching import Teaching
from gamescore.activities.results.box import ClassResults
from gamescore.activities.results.pool import Results, schools_of
from gamescore.drawing.markup import SLOT, Markup, around, h, together
from gamescore.engine import GameError
from gamescore.text.messages import (
    _,
    _n,
    joined,
)
from gamescore.work import file, hand_ins
from gamescore.work.book import HAND_INS
from gamescore.work.entries import Work
from gamescore.work.hand_ins import HandIn, Refused
from gamescore.work.ids import fingerprint
from gamescore.work.marks import MOST, Marks
from gamescore.work.register import DESK, LIVE, Group, Register

LARGEST_UPLOAD = 500_000_000  # bytes, at one time


class Classroom(Teaching):
    """Its entry holds the marks. The works themselves are on the store's shelf."""

    kind = DESK
    title = _("Your class")
    showing = naming = True
    asking = False  # whether to close the class

    def __init__(self) -> None:
        super().__init__()
        self.gathered = Gathered("")
        self.leagues, self.partners = Leagues(), Partners()
        self.played: dict[str, list[Results]] = {}  # at a live class's tables, for each box
        self._live: dict[int, tuple[str, Work]] = {}  # each device's name and work
        self._class = ""
        self.refused: list[Refused] = []  # of the files last opened
        self._shelved = ""  # a fingerprint of what is on the shelf
        self._upload = bytearray()

    # The class

    def open(self, found: Iterable[HandIn | Refused]) -> None:
        register = self.gathered.register
        register.lesson = self.workbook.work.lesson
        self.refused, teachers = register.add(self.partners.taken_from(found))
        for work in teachers:  # marks that were given on another computer
            for version in (v for entry in work.entries.values() for v in entry if v.kind == DESK):
                with suppress(Exception):
                    for id, marks in Marks(version.fields["marks"]).given.items():
                        self.gathered.marks.given[id] = marks | self.gathered.marks.given.get(
                            id, {}
                        )
        self.showing = True
        self.workbook.touch([self.id])  # so that it is saved, though no other cell has run
        self._shelve()

    def _shelve(self) -> None:
        text = self.gathered.register.as_text() if self.gathered.register.groups else ""
        self._shelved = text and fingerprint(text)
        self.workbook.store.shelve(HAND_INS, text)
        self.redraw_all()

    def redraw_all(self) -> None:
        self.workbook.touch(id for id, a in self.workbook.activities.items() if a.kind in VIEWS)

    @property
    def on_show(self) -> bool:
        return self.showing and bool(self.gathered.register.groups or any(self.played.values()))

    def instead_of(self, other: Activity) -> Markup | None:
        if not self.on_show or other.kind not in VIEWS:
            return None
        view = VIEWS[other.kind](self.gathered, other)
        if other.kind not in ("results", "work"):  # which have a place for it
            view = view and together(view, other.problem_note())
        return view and h.div(
            view, class_="gs-stack gs-of-class" + " gs-nameless" * (not self.naming)
        )

    def adds_to(self, other: Activity) -> list[Any]:
        if not (self.on_show and isinstance(other, ClassResults)):
            return []
        return [
            each._replace(group=group.label, school=self.partners.school_of(group))
            for group, said in self.gathered.answers(other)
            if not among(group, self.gathered.not_pooled)
            for each in said.results
        ] + self.played.get(other.id, [])

    def beside(self, other: Activity) -> list[Any]:
        return self.partners.beside(other) if self.showing else []

    def league_door(self, lab: Activity) -> Markup | None:
        return self.leagues.door(lab, setup_of(self.gathered, lab, self.naming))

    def _group(self, tag: str) -> Group:
        for group in self.gathered.register.groups:
            if group.tag == tag:
                return group
        raise GameError(_("That work has changed. Try again."))

    # A live class

    def hear_ready(self, id: str, work: Any) -> None:
        self._class, self._live = id, {}
        super().hear_ready(id, work)
        self.gathered.register.lesson = self.workbook.work.lesson
        self.gathered.register.forget(lambda path: path.startswith(LIVE))  # they all come again
        self.redraw_all()

    def hear_hand_in(self, device: int, name: str, work: Any) -> None:
        part = file.from_data(work)
        whole = self._live[device][1].merged(part) if device in self._live else part
        self._live[device] = name, whole
        self._register(device)
        self.workbook.touch(part.entries)
        if (
            any(entry[0].kind in ("bet", "work") for entry in part.entries.values())
            or whole is part
        ):
            self.redraw_all()

    def _path(self, device: int) -> str:
        return f"{LIVE} {self._class}, device {device}"

    def _register(self, device: int) -> None:
        name, work = self._live[device]
        told: dict[str, Any] = next(
            (d for d in self.news.get("devices", ()) if d["number"] == device), {}
        )
        self.gathered.register.hear(self._path(device), name, told.get("renamed", False), work)

    def hear_news(self, **news: Any) -> None:
        self.news = news
        self.played = {box: list(map(Results.restored, own)) for box, own in news["played"].items()}
        names = {each["number"]: each["name"] for each in news["devices"]}
        schools = schools_of({each["number"]: each["school"] for each in news["devices"]})
        self.partners.schools |= {self._path(n): school for n, school in schools.items()}
        removed = set(map(self._path, self._live.keys() - names))
        self.gathered.register.forget(removed.__contains__)
        self._live = {n: (names[n], work) for n, (_, work) in self._live.items() if n in names}
        for device in self._live:
            self._register(device)
        self.redraw_all()

    def hear_gone(self, cause: str) -> None:
        """The class is deleted, and so is what the desk holds of it."""
        self.gathered.register.forget(lambda path: path.startswith(LIVE))
        self._live, self.played, self.partners.schools = {}, {}, {}
        self._shelve()

    def line_changed(self) -> None:
        if self._live and not self.ready:  # so that marking can go on with no class open
            self._shelve()

    def how_far(self, device: int) -> str:
        activities = marked(self.workbook.activities.values())
        work = self._live[device][1] if device in self._live else None
        done = sum(bool(work and self.gathered.reader(each).answer(work)) for each in activities)
        # Translators: how many activities a pupil has done
        return _("{done} of {activities}", done=done, activities=len(activities))

    # Its own events

    def on_hand_in_part(self, event: Event) -> None:
        """Files come end to end, in parts that a kernel will take, and then a list of them."""
        start, _, part = event.value.partition(" ")
        self._upload[int(start) :] = b64decode(part)

    def on_hand_in(self, event: Event) -> None:
        files, data, self._upload = json.loads(event.value), self._upload, bytearray()
        ends = list(accumulate(size for _, size in files))
        if ends[-1] > LARGEST_UPLOAD:
            raise GameError(
                _("That is over {size} MB. Open fewer at a time.", size=LARGEST_UPLOAD // 10**6)
            )
        if ends[-1] != len(data):
            raise GameError(_("The files did not all arrive. Choose them again."))
        pieces = zip(files, ends, strict=True)
        self.open(
            hand_ins.in_files((n, bytes(data[end - size : end])) for (n, size), end in pieces)
        )
        self.say(self._count())

    def on_show_class(self, event: Event) -> None:
        self.showing = event.value == "yes"
        self.redraw_all()

    def on_names(self, event: Event) -> None:
        self.naming = event.value == "yes"
        self.redraw_all()

    def on_leave_out(self, event: Event) -> None:
        _switch(self._group(event.value), self.gathered.left_out)
        self.redraw_all()

    def on_no_partner(self, event: Event) -> None:
        self.partners.remove(event.value)
        self.redraw_all()

    def on_ask(self, event: Event) -> None:
        self.asking = event.value == "yes"

    def on_close(self, event: Event) -> None:
        self.gathered.register.groups, self.refused, self.asking = [], [], False
        self.leagues.forget()
        self.partners = Partners()
        self._live, self.played = {}, {}
        self._shelve()

    # Events from the activities that it stands in for

    def on_desk_settle(self, asker: Any, event: Event) -> None:
        asker.shown = True

    def on_desk_pool(self, asker: Activity, event: Event) -> None:
        _switch(self._group(event.value), self.gathered.not_pooled)

    def on_desk_mark(self, asker: Activity, event: Event) -> None:
        tag, _colon, key = event.value.partition(":")
        if key not in ("", *map(str, range(MOST + 1))):
            raise GameError(_("A mark is 0 to {most}.", most=MOST))
        group = self._group(tag)
        if said := self.gathered.reader(asker).answer(group.work):
            self.gathered.marks.give(asker.id, group, said.text, int(key) if key else None)
            # Translators: points that the teacher gives a verdict
            asker.say(_n("{n} mark.", "{n} marks.", int(key)) if key else _("No mark."))

    def on_desk_league(self, asker: Activity, event: Event) -> None:
        self.leagues.make(asker, setup_of(self.gathered, asker, self.naming))

    def on_desk_csv(self, asker: Activity, event: Event) -> None:
        rows = self.gathered.mark_book(self.workbook.activities.values())
        asker.download = f"{self.workbook.work.lesson} marks.csv", as_csv(rows)

    # Drawing

    def _count(self) -> str:
        works, pupils = len(self.gathered.groups), len(self.gathered.by_pupil())
        # Translators: "8 works from 16 pupils", or "8 works, 16 pupils" if that needs no endings
        return _(
            "{works} from {pupils}",
            works=_n("{n} work", "{n} works", works),
            pupils=_n("{n} pupil", "{n} pupils", pupils),
        )

    def attributes(self) -> dict[str, object]:
        return super().attributes() | {"data_works": len(self.gathered.groups)}

    def body(self) -> Markup:
        def chooser(caption: str, look: str = "", **more: object) -> Markup:
            upload = {"data_upload": "hand_in", "data_limit": LARGEST_UPLOAD, "multiple": True}
            field = h.input(type="file", class_="gs-unseen", **upload, **more)
            return h.label(caption, field, class_=f"gs-file {look}")

        groups = self.gathered.register.groups
        opening = [
            chooser(
                _("Open more") if groups else _("Open hand-ins"),
                "gs-main" * (not self.is_live),
                data_open=True,
            ),
            chooser(_("Open a folder"), webkitdirectory=True),
        ]
        if groups:
            said = _(
                "Each bet, question and verdict below shows the class. The mark book is at the end."
            )
            said = said if self.showing else _("The lesson below is as a pupil sees it.")
            opening += [
                _toggle(
                    "show_class", self.showing, _("Show the plain lesson"), _("Show the class")
                ),
                _toggle("names", self.naming, _("Hide names"), _("Show names")),
                button(_("Close this class"), "ask", "yes", class_="gs-quiet", hidden=self.is_live),
            ]
        else:
            said = _(
                "Pupils press Save my work, and hand in the file or their notebook. Open them all "
                "here, or the zip from Moodle or Google Classroom. The lesson then shows the class."
            )
        trouble = self.workbook.store.trouble
        title = self._count() if groups else _("Gather the class's work")
        if self.is_live:
            title = joined([_("Live class"), title if groups else ""], ": ")
        return h.div(
            heading(_("Teacher's desk"), title),
            h.div(self.live_panel() if self.is_live else None, hidden=not self.is_live),
            h.p(said, hidden=self.is_live and not groups),
            h.div(self._closing() if self.asking else opening, class_="gs-row"),
            h.div(None if self.is_live else self.starter()),
            self.notice_note(),
            h.p(trouble, class_="gs-note", hidden=not trouble),
            self.partners.drawn(self.workbook.activities.values()),
            h.div(self._notes(), self._list() if groups else None, class_="gs-stack"),
            class_="gs-stack" + " gs-nameless" * (not self.naming),
        )

    def _closing(self) -> Markup:
        return together(
            h.p(_("Your marks stay, and come back when you open the same files again.")),
            button(_("Keep it open"), "ask", "no", data_focus=True),
            button(_("Close the class"), "close", class_="gs-main"),
        )

    def _notes(self) -> Markup:
        refused = [
            [around(_("{file} was not opened.", file=SLOT), h.b(each.path)), " ", each.cause]
            for each in self.refused
        ]
        notes = [*refused, *self.gathered.notes(self.workbook.activities.values())]
        return h.div(
            h.ul(map(h.li, notes), class_="gs-who"),
            h.p(
                _n(
                    "{n} note, hidden with the names.",
                    "{n} notes, hidden with the names.",
                    len(notes),
                ),
                class_="gs-alias",
            ),
            class_="gs-note gs-notes",
            hidden=not notes,
        )

    def _list(self) -> Markup:
        rows = []
        for group in self.gathered.register.groups:
            out = among(group, self.gathered.left_out)
            switch = leaving(out, "leave_out", group)
            rows.append(
                h.li(h.span(who(self.gathered, group)), switch, class_="gs-struck" if out else None)
            )
        return h.details(h.summary(_("Who has handed in")), h.ul(rows, class_="gs-roll"))

    def still(self) -> Markup:
        return still_card(
            _("Teacher's desk"), _("open the class's work here, to pool it and mark it.")
        )

    # Keeping

    def save(self) -> Any:
        return {
            "marks": self.gathered.marks.save(),
            "left_out": sorted(self.gathered.left_out),
            "not_pooled": sorted(self.gathered.not_pooled),
            "played": {box: [each.save() for each in own] for box, own in self.played.items()},
            "partners": self.partners.save(),
            "shelf": self._shelved,
            "showing": self.showing,
            "names": self.naming,
        }

    def restore(self, saved: Any) -> None:
        gathered, shelved = self.gathered, str(saved["shelf"])
        partners = Partners.restored(saved.get("partners"))
        gathered.marks, self.partners = Marks(saved["marks"]), partners
        gathered.left_out = set(map(str, saved["left_out"]))
        gathered.not_pooled = set(map(str, saved["not_pooled"]))
        self.played = {
            box: list(map(Results.restored, own)) for box, own in saved["played"].items()
        }
        self.showing, self.naming = saved["showing"] is True, saved["names"] is True
        if shelved != self._shelved:
            self._shelved, lesson = shelved, self.workbook.work.lesson
            gathered.register = Register(lesson)
            try:
                if shelved and (text := self.workbook.store.shelved(HAND_INS)):
                    gathered.register = Register.from_text(lesson, text)
            except GameError as error:
                self.complain(error)
            for device in self._live:
                self._register(device)
        self.redraw_all()


def _toggle(action: str, on: bool, turn_off: str, turn_on: str) -> Markup:
    return button(turn_off if on else turn_on, action, "no" if on else "yes", data_key=action)


def _switch(group: Group, tags: set[str]) -> None:
    if own := set(filter(group.answers_to, tags)):
        tags -= own
    else:
        tags.add(group.tag)
