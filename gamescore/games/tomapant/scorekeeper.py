"""A teacher types, pastes or uploads the class's ŢOMAPANT sheets, and sees who won."""

import json
from base64 import b64decode
from copy import deepcopy
from typing import Any

from gamescore.activities.activity import Activity, Event, button, heading, still_card
from gamescore.activities.results.preview import Preview
from gamescore.drawing.markup import Markup, h, together
from gamescore.engine.errors import GameError
from gamescore.games.tomapant import book, ledger, sheets
from gamescore.games.tomapant.book import Book, Pasted, Totals, merged
from gamescore.games.tomapant.columns import NEEDED, ROLES
from gamescore.games.tomapant.sheets import Answer, Entry, Pair, Ruling, Standing, whose
from gamescore.games.tomapant.spelling import language_code, same
from gamescore.games.tomapant.stages import menu
from gamescore.games.tomapant.words import CATEGORIES
from gamescore.reading.sources import as_text
from gamescore.text.messages import (
    LANGUAGES,
    _,
    joined,
)

WAYS = {"type": _("Type a sheet"), "paste": _("Paste or upload"), "totals": _("Totals only")}
FORMS = {
    "type": ("group", *NEEDED),
    "paste": ("pasted",),
    "totals": ("totals group", "totals player", "totals rounds"),
}
UNDOS, UNDOS_KEPT = 50, 10


def _news(about: str) -> dict[str, str]:
    """Each thing that may have happened. Only its name and `about` are kept."""
    sheet = joined(map(sheets.called, about.split(", ")), ", ")
    return {
        "": "",
        "added": _("Added: {sheet}.", sheet=sheet),
        "replaced": _("Replaced: {sheet}.", sheet=sheet),
        "removed": _("Removed: {sheet}.", sheet=sheet),
        "counts": _("“{word}” now counts.", word=about),
        "refused": _("“{word}” now earns 0.", word=about),
        "corrected": _("Corrected to {word}.", word=about),
        "joined": _("One word: {words}.", words=about),
        "split": _("Two words: {words}.", words=about),
        "language": _("The sheets are scored again."),
        "undone": _("The last change is taken back."),
        "cleared": _("Everything is cleared. Undo brings it back."),
    }


class Scorekeeper(Activity):
    kind = "scorekeeper"
    title = _("Score the class's sheets")

    def __init__(self, words: str = "en") -> None:
        self.words, self.way = language_code(words), "type"
        self.earlier: list[Book] = []
        self.shown: tuple[str, ...] = ()  # the group and letter whose sheets are open
        self.typed: dict[str, str] = {}  # in the forms' fields, and not yet added
        self.editing: tuple[str, ...] = ()  # whose sheet was opened in the form
        self.pairing = False  # whether a click on a word joins or splits it
        self.picked: tuple[str, ...] = ()  # the first of two words: its letter, column and text
        self.refills = dict.fromkeys(WAYS, 0)  # a form is refilled by giving its fields new keys
        self.news: tuple[str, ...] = ("", "")
        self.open(Book())

    def open(self, opened: Book) -> None:
        self.book, self.reading = opened, opened.reading(self.words)
        self.entries = merged(opened.entries, self.reading.entries if self.reading else ())
        self.marked = sheets.mark(self.entries, self.words, opened.rulings, opened.pairs)
        self.twice = book.twice(opened.totals, self.entries)

    @property
    def counted_totals(self) -> list[Totals]:
        return [each for place, each in enumerate(self.book.totals) if place not in self.twice]

    @property
    def ranking(self) -> dict[str, list[Standing]]:
        """Each group's players, best first."""
        typed = [(each.group, each.player, sum(each.rounds)) for each in self.counted_totals]
        return sheets.ranking([*sheets.sheet_totals(self.marked), *typed])

    @property
    def round_totals(self) -> list[int]:
        """What each player earned in each round, for a lesson's chart."""
        typed = [total for each in self.counted_totals for total in each.rounds]
        return [*(sheet.total for sheet in self.marked), *typed]

    @property
    def opened(self) -> Entry | None:
        return next((entry for entry in self.entries if whose(entry) == self.editing), None)

    @property
    def draft(self) -> Entry:
        group, player, letter, *words = (self.typed.get(n, "").strip() for n in FORMS["type"])
        return Entry(group, player, letter, tuple(words))

    def change(self, news: str = "", about: str = "", **changes: Any) -> None:
        """A change to the sheets themselves ends the preview of the table that they came from."""
        if "entries" in changes and self.reading and not self.reading.problem:
            changes.setdefault("pasted", None)
        before = self.book
        self.open(before._replace(**changes))
        self.earlier = [*self.earlier[1 - UNDOS :], before]
        self.tell(news, about)

    def tell(self, news: str, about: str = "") -> None:
        self.stamp += 1
        self.news, self.picked = (news, about), ()
        self.say(_news(about)[news])

    def refill(self, way: str, *texts: str) -> None:
        kept = {name: text for name, text in self.typed.items() if name not in FORMS[way]}
        self.typed = kept | {n: text for n, text in zip(FORMS[way], texts, strict=False) if text}
        self.refills[way] += 1
        self.stamp += 1
        if way == "type":
            self.editing = ()

    def answers(self, letter: str, category: str) -> list[Answer]:
        place = CATEGORIES.index(category)
        return [sheet.answers[place] for sheet in self.marked if sheet.entry.letter == letter]

    def answer(self, letter: str, category: str, word: str) -> Answer | None:
        return next((each for each in self.answers(letter, category) if each.word == word), None)

    # Typing

    def on_way(self, event: Event) -> None:
        self.way = event.value if event.value in WAYS else self.way

    def on_type(self, event: Event) -> None:
        if not event.stale:
            now = self.typed | event.fields
            self.typed = {n: now[n] for form in FORMS.values() for n in form if now.get(n)}

    def on_sheet(self, event: Event, instead: bool = False) -> None:
        """Typed over an open sheet, another player's is one more, unless it is put `instead`."""
        if event.stale:
            return
        self.on_type(event)
        entry = sheets.checked_entry(self.draft, self.words)
        kept = [each for each in self.entries if not (instead and each == self.opened)]
        news = "replaced" if instead or whose(entry) in map(whose, kept) else "added"
        self.change(news, f"{entry.player}, {entry.letter}", entries=merged(kept, [entry]))
        self.shown = same(entry.group), entry.letter
        self.refill("type", entry.group, "", entry.letter)

    def on_instead(self, event: Event) -> None:
        self.on_sheet(event, instead=True)

    def on_edit(self, event: Event) -> None:
        if not event.stale:
            entry = self.entries[int(event.value)]
            self.refill("type", *entry[:3], *entry.words)
            self.way, self.editing, self.news = "type", whose(entry), ("", "")

    def on_cancel(self, event: Event) -> None:
        if self.editing:
            self.refill("type", self.draft.group, "", self.draft.letter)

    def on_remove(self, event: Event) -> None:
        if (gone := self.opened) and not event.stale:
            entries = tuple(entry for entry in self.entries if entry != gone)
            self.change("removed", f"{gone.player}, {gone.letter}", entries=entries)
            self.on_cancel(event)

    def on_totals(self, event: Event) -> None:
        if event.stale:
            return
        self.on_type(event)
        group, player, text = (self.typed.get(name, "").strip() for name in FORMS["totals"])
        taken = {same(e.player) for e in self.entries} | {same(t.player) for t in self.book.totals}
        numbered = (f"Player {number}" for number in range(1, len(taken) + 2))
        player = player or next(name for name in numbered if same(name) not in taken)
        new = Totals(group, player, book.round_totals(text))
        self.change(totals=(*self.book.totals, new))
        if doubt := self.twice.get(len(self.book.totals) - 1):
            self.say(doubt)
        else:
            self.tell("added", f"{player}, {book.added(new.rounds)}")
        self.refill("totals", group)

    def on_sure(self, event: Event) -> None:
        if not event.stale:
            totals, place = list(self.book.totals), int(event.value)
            totals[place] = totals[place]._replace(sure=True)
            self.change("added", totals[place].player, totals=tuple(totals))

    def on_forget(self, event: Event) -> None:
        if not event.stale:
            totals = list(self.book.totals)
            gone = totals.pop(int(event.value))
            self.change("removed", f"{gone.player}, {book.added(gone.rounds)}", totals=(*totals,))

    # Tables

    def on_paste(self, event: Event) -> None:
        if not event.stale:
            self.on_type(event)
            self.add_table(self.typed.get("pasted", ""))
            self.refill("paste")

    def on_upload(self, event: Event) -> None:
        self.add_table(as_text(b64decode(event.value), self.words))

    def add_table(self, text: str) -> None:
        self.change(entries=self.entries, pasted=Pasted(text, Preview()))
        if self.reading and self.reading.problem:
            raise GameError(self.reading.problem)
        if self.reading:
            self.shown = whose(self.reading.entries[0])[::2]
            self.say(ledger.counted(self.reading.entries, self.book.entries))

    def on_role(self, event: Event) -> None:
        if pasted := self.book.pasted:
            (said := deepcopy(pasted.said)).choose_role(event.value, ROLES)
            self.change(pasted=pasted._replace(said=said))

    def on_row(self, event: Event) -> None:
        if pasted := self.book.pasted:
            (said := deepcopy(pasted.said)).choose_row(event.value)
            self.change(pasted=pasted._replace(said=said))

    def on_owner(self, event: Event) -> None:
        if pasted := self.book.pasted:
            group, player = (
                event.fields.get(f"owner {n}", "").strip() for n in ("group", "player")
            )
            self.open(self.book._replace(pasted=pasted._replace(owner=(group, player))))

    def on_keep(self, event: Event) -> None:
        if self.reading and not self.reading.problem:
            self.change(entries=self.entries)

    def on_drop(self, event: Event) -> None:
        if self.book.pasted:
            self.change(pasted=None)

    # Words

    def on_overrule(self, event: Event) -> None:
        letter, category, word = json.loads(event.value)
        if not (clicked := self.answer(letter, category, word)):
            return
        judged, counts = clicked.judged, not clicked.points
        kept = [r for r in self.book.rulings if sheets.judged(*r[:3], self.words) != judged]
        spellings = {each.word for each in self.answers(letter, category) if each.judged == judged}
        if counts != judged.counts:
            kept += [Ruling(letter, category, each, counts) for each in sorted(spellings)]
        self.change("counts" if counts else "refused", word, rulings=tuple(kept))

    def on_correct(self, event: Event) -> None:
        """Spell a word right on every sheet, so that it clashes with those who did."""
        letter, category, word, meant = json.loads(event.value)
        if clicked := self.answer(letter, category, word):
            entries = [
                entry._replace(
                    words=tuple(meant if a.judged == clicked.judged else a.word for a in answers)
                )
                for entry, (_named, answers) in zip(self.entries, self.marked, strict=True)
            ]
            self.change("corrected", meant, entries=tuple(entries))

    def on_pairing(self, event: Event) -> None:
        self.pairing, self.picked = event.value == "on", ()

    def on_pair(self, event: Event) -> None:
        """The first click picks a word. The second joins another to it, or splits one off."""
        letter, category, word = json.loads(event.value)
        if not (second := self.answer(letter, category, word)):
            return
        first = self.answer(*self.picked) if self.picked[:2] == (letter, category) else None
        if first is None:
            self.picked = letter, category, word
        elif same(first.word) == same(word):
            self.picked = ()
        else:
            pair = Pair(letter, category, first.word, word, first.thing != second.thing)
            news = "joined" if pair.one else "split"
            self.change(news, f"{first.word}, {word}", pairs=(*self.book.pairs, pair))

    def on_show(self, event: Event) -> None:
        self.shown, self.picked = book.texts(json.loads(event.value)), ()

    def on_words(self, event: Event) -> None:
        self.words = language_code(event.value)
        self.open(self.book)
        self.tell("language")

    def on_undo(self, event: Event) -> None:
        if self.earlier:
            self.open(self.earlier.pop())
            self.tell("undone")

    def on_clear(self, event: Event) -> None:
        if self.book != Book():  # so that a double click is still one step to undo
            self.change("cleared", **Book()._asdict())

    # Drawing

    def body(self) -> Markup:
        forms = {
            "type": ledger.sheet_form(self.typed, self.refills["type"], self.opened),
            "paste": ledger.paste_form(self.typed, self.refills["paste"]),
            "totals": ledger.totals_form(self.typed, self.refills["totals"], self.book.totals),
        }
        ways = [
            button(text, "way", way, aria_pressed=str(way == self.way).lower())
            for way, text in WAYS.items()
        ]
        languages = {self.words: self.words} | LANGUAGES
        words = menu(_("Language of the words"), languages, self.words, data_live="words")
        ranking, news = self.ranking, _news(self.news[1])[self.news[0]]
        problem = self.problem or (self.reading.problem if self.reading else "")
        return together(
            heading(_("Scorekeeper"), self.title),
            h.div(ways, h.div(words, class_="gs-inline"), class_="gs-row"),
            [h.div(form, hidden=way != self.way) for way, form in forms.items()],
            h.p(problem, class_="gs-problem", hidden=not problem),
            h.p(news, class_="gs-good", hidden=bool(self.problem or not news)),
            ledger.preview(self.book, self.reading),
            ledger.questions(self.book.totals, self.twice),
            ledger.rankings(ranking),
            ledger.doubts(self.marked, self.words),
            ledger.open_round(self.marked, self.shown, self.pairing, self.picked),
            h.div(
                button(_("Undo"), "undo", enabled=bool(self.earlier)),
                button(_("Clear all"), "clear", enabled=self.book != Book()),
                ledger.download(ranking),
                class_="gs-row",
                data_key="tools",
            ),
        )

    def still(self) -> Markup:
        about = _("Type, paste or upload the sheets, overrule any word, and see the ranking.")
        return still_card(_("Scorekeeper"), self.title, h.p(about))

    # Keeping

    def summary(self) -> list[str]:
        def line(each: Standing) -> str:
            return joined([f"{each.place}.", sheets.called(each.player), each.points])

        return [
            joined([group or _("Ranking"), joined(map(line, rows), "; ")], ": ")
            for group, rows in self.ranking.items()
        ]

    def save(self) -> dict[str, Any]:
        """It keeps one step to undo, or all the steps back to a _("Clear all") that was recent."""
        recent = [*self.earlier[-UNDOS_KEPT:], self.book]
        steps = [n for n in range(1, len(recent)) if recent[-n] == Book()]
        kept = self.earlier[-max(steps, default=1) :]
        return {
            "book": self.book.save(),
            "earlier": [each.save() for each in kept],
            "words": self.words,
            "way": self.way,
            "typed": dict(self.typed),
            "refills": dict(self.refills),
            "pairing": self.pairing,
        } | {name: list(getattr(self, name)) for name in ("shown", "editing", "picked", "news")}

    def restore(self, saved: Any) -> None:
        words, way = language_code(saved["words"]), saved["way"]
        *earlier, now = (book.restored(each, words) for each in (*saved["earlier"], saved["book"]))
        typed = dict(zip(saved["typed"], book.texts([*saved["typed"].values()]), strict=True))
        refills = {name: int(saved["refills"][name]) for name in WAYS}
        shown, editing, picked, news = (
            book.texts(saved[name]) for name in ("shown", "editing", "picked", "news")
        )
        pairing = saved["pairing"] is True
        if (
            way not in WAYS
            or len(news) != 2
            or news[0] not in _news("")
            or len(picked) not in (0, 3)
        ):
            raise ValueError("this is not what a scorekeeper keeps")
        self.words, self.way, self.typed, self.refills = words, way, typed, refills
        self.shown, self.editing, self.picked, self.news = shown, editing, picked, news
        self.earlier, self.pairing = earlier, pairing
        self.open(now)

    def carried_over(self, old: Any) -> dict[str, Any]:
        kept = {"book": book.carried_over(old).save(), "way": old["way"]}
        return Scorekeeper(old["words"]).save() | kept
