"""Gathers everything that a pupil has done, to save, hand in, or clear for the next pupil."""

from base64 import b64decode
from typing import Any

from gamescore.activities.activity import Activity, Event, button, lines_of, still_card
from gamescore.drawing.markup import Markup, h, together
from gamescore.engine import GameError
from gamescore.text.messages import _
from gamescore.work import file
from gamescore.work.book import both
from gamescore.work.entries import NAMES, Version

LARGEST_UPLOAD = 7_000_000  # bytes; in base64, Jupyter's server takes no more
LONGEST_NAME = 60


class Keeping(Activity):
    """An activity with the buttons that save and open the whole work."""

    follows_others = True

    def on_save(self, event: Event) -> None:
        self.download = file.file_name(self.workbook.work), file.as_text(self.workbook.work)
        self.say(_("Your work is saved among this device's downloads."))

    def on_open(self, event: Event) -> None:
        data = b64decode(event.value)
        if len(data) > LARGEST_UPLOAD:
            raise GameError(
                _("This file is over {size} MB, too large to open.", size=LARGEST_UPLOAD // 10**6)
            )
        self.workbook.open(file.read(data))
        self.say(_("Your work is open."))

    def save_and_open(self, **look: Any) -> Markup:
        upload = h.input(
            type="file",
            accept=".json,.ipynb",
            data_upload="open",
            data_limit=LARGEST_UPLOAD,
            class_="gs-unseen",
        )
        return together(
            button(_("Save my work"), "save", data_save=True, data_download=True, **look),
            # Translators: a verb, on the button that opens a file
            h.label(_("Open"), upload, class_="gs-file"),
        )

    def trouble_note(self) -> Markup:
        trouble = self.workbook.store.trouble
        return together(self.problem_note(), h.p(trouble, class_="gs-note", hidden=not trouble))


class MyWork(Keeping):
    kind = NAMES
    copied = ""  # the sheet as it was when it was copied
    asking = False  # whether to start again

    def __init__(self, title: str) -> None:
        self.title, self.names = title, ["", ""]
        self._read: dict[Version, list[str] | None] = {}

    def on_name(self, event: Event) -> None:
        typed = (event.fields.get(field, "") for field in ("name", "partner"))
        self.names = [name[:LONGEST_NAME] for name in typed]

    def on_copied(self, event: Event) -> None:
        self.copied = self._sheet()
        self.say(_("Copied."))

    def on_ask(self, event: Event) -> None:
        self.asking = event.value == "yes"

    def on_again(self, event: Event) -> None:
        if self.asking:
            self.workbook.start_again()
            self.start_afresh()
            self.say(_("All is cleared for the next pupil."))

    def on_use(self, event: Event) -> None:
        for id, version in self.workbook.set_aside():
            if event.value == _handle(id, version):
                self.workbook.bring_forward(id, version)

    def _sheet(self) -> Markup:
        parts = [
            h.div(h.p(h.b(activity.title)), lines_of(lines))
            for activity in self.workbook.activities.values()
            if (lines := activity.summary())
        ]
        who = both([name.strip() for name in self.names if name.strip()])
        return h.div(
            h.p(self.title, who and [" — ", who], class_="gs-title"),
            parts or h.p(_("Your bets, games, answers and verdict appear here."), class_="gs-soft"),
            class_="gs-hand-in gs-stack",
        )

    def _set_aside(self) -> Markup | None:
        rows = []
        for id, version in self.workbook.set_aside():
            activity = self.workbook.activities[id]
            if version not in self._read:
                twin = activity.twin()
                fits = version.kind == twin.kind and twin.take(version.fields)
                self._read[version] = twin.summary() if fits else None
            if (lines := self._read[version]) is None:
                said = h.p(_("This has changed since you did it. What you did stays in your file."))
            else:
                use = button(_("Use this one"), "use", _handle(id, version))
                said = together(lines_of(lines or [_("Begun somewhere else.")]), use)
            rows.append(h.div(h.p(h.b(activity.title)), said))
        # Translators: heads a list of earlier answers that are kept but not in use
        title = h.summary(_("Set aside ({number})", number=len(rows)))
        return h.details(title, h.div(rows, class_="gs-stack")) if rows else None

    def _buttons(self, copied: bool) -> Markup:
        if self.asking:
            return h.div(
                h.p(
                    h.b(_("Start again?"), " "),
                    _("This clears the whole lesson for the next pupil."),
                ),
                h.div(
                    button(_("Keep my work"), "ask", "no", data_focus=True),
                    button(_("Save it first"), "save", data_download=True),
                    button(_("Clear this lesson"), "again", class_="gs-main"),
                    class_="gs-row",
                ),
                class_="gs-note gs-stack",
                data_key="asking",
            )
        return h.div(
            self.save_and_open(class_="gs-main"),
            # Translators: a verb, on a button
            h.button(_("Copy"), type="button", data_copy=".gs-hand-in"),
            # Translators: a verb, on a button
            h.button(_("Print"), type="button", data_print=".gs-hand-in"),
            button(_("Start again"), "ask", "yes", class_="gs-quiet"),
            h.span(_("Copied. Paste it where your teacher says.") if copied else ""),
            class_="gs-row",
        )

    def body(self) -> Markup:
        def name(caption: str, field: str, value: str) -> Markup:
            typing = {"data_live": "name", "autocomplete": "off", "maxlength": LONGEST_NAME}
            return h.label(caption, h.input(name=field, value=value, **typing))

        sheet, store = self._sheet(), self.workbook.store
        return together(
            h.p(_("My work"), class_="gs-kicker"),
            sheet,
            h.div(self._set_aside()),
            h.div(
                name(_("Your name (if your teacher asks)"), "name", self.names[0]),
                name(_("Your partner's name"), "partner", self.names[1]),
                class_="gs-row",
            ),
            self._buttons(copied=sheet == self.copied),
            self.trouble_note(),
            h.p(store.place, class_="gs-soft gs-small", hidden=bool(store.trouble)),
        )

    def still(self) -> Markup:
        # Translators: follows "My work:"
        holds = _("your bets, results, answers and verdict, to save or print.")
        return still_card(_("My work"), holds)

    def record(self) -> Markup:
        return still_card(_("My work"), "", self._sheet())

    def save(self) -> Any:
        return {"names": self.names}

    def restore(self, saved: Any) -> None:
        match saved:
            case {"names": [str(name), str(partner)]}:
                self.names = [name, partner]
            case _:
                raise ValueError(saved)

    def carried_over(self, old: Any) -> Any:
        return {"names": [old, ""]}


def _handle(id: str, version: Version) -> str:
    return f"{id} {version.seen}"
