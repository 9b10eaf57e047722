"""A teacher types, pastes or uploads the class's ŢOMAPANT sheets, and sees who won."""

import json
import re
from base64 import b64decode
from typing import Any, NamedTuple

from gamescore.activities.activity import Activity, Event, button, heading, still_card
from gamescore.drawing.markup import Markup, h, together
from gamescore.engine.errors import GameError, quoted
from gamescore.games.tomapant import ledger, sheets
from gamescore.games.tomapant.rules import ALONE, SHARED
from gamescore.games.tomapant.sheets import MEANINGS, Entry, Ruling, Standing, same, whose
from gamescore.games.tomapant.spelling import language_code
from gamescore.games.tomapant.stages import menu
from gamescore.games.tomapant.words import CATEGORIES
from gamescore.reading import Sheet, read_bytes, read_text
from gamescore.text.messages import LANGUAGES

BEST = ALONE * len(CATEGORIES)
WAYS = {"type": "Type a sheet", "paste": "Paste or upload", "totals": "Totals only"}


class Totals(NamedTuple):
    """A player who added up their own sheet, with a total for each round."""

    group: str
    player: str
    rounds: tuple[int, ...]


class Book(NamedTuple):
    """All that has been entered. It never changes, so Undo only has to keep the one before."""

    entries: tuple[Entry, ...] = ()
    totals: tuple[Totals, ...] = ()
    overruled: frozenset[Ruling] = frozenset()


class Scorekeeper(Activity):
    kind = "scorekeeper"
    title = "Score the class's sheets"

    def __init__(self, words: str = "en") -> None:
        self.words, self.way = language_code(words), "type"
        self.book, self.earlier = Book(), list[Book]()
        self.marked: list[sheets.Marked] = []
        self.shown = ("", "")  # the group and letter whose sheets are open
        self.draft = Entry("", "", "", ("",) * len(CATEGORIES))
        self.editing: Entry | None = None
        self.cleared = dict.fromkeys(WAYS, 0)  # a form is emptied by giving its fields new keys
        self.news = ""

    @property
    def ranking(self) -> dict[str, list[Standing]]:
        """Each group's players, best first."""
        typed = [(group, player, sum(rounds)) for group, player, rounds in self.book.totals]
        return sheets.ranking([*sheets.sheet_totals(self.marked), *typed])

    @property
    def round_totals(self) -> list[int]:
        """What each player earned in each round, for a lesson's chart."""
        typed = [total for each in self.book.totals for total in each.rounds]
        return [*(sum(sheet.points) for sheet in self.marked), *typed]

    def change(self, news: str, **changes: Any) -> None:
        self.earlier = [*self.earlier[-49:], self.book]
        self.open(self.book._replace(**changes), news)

    def open(self, book: Book, news: str) -> None:
        self.marked = sheets.mark(book.entries, self.words, book.overruled)
        self.book, self.news = book, news
        self.stamp += 1
        self.say(news)

    def add(self, new: list[Entry], instead_of: Entry | None = None) -> None:
        """A second sheet for the same player and letter takes the place of the first."""
        kept = {whose(entry): entry for entry in self.book.entries}
        if instead_of and whose(instead_of) != whose(new[0]):
            kept.pop(whose(instead_of), None)
        replaced = sum(whose(entry) in kept for entry in new)
        news = f"Added {len(new)} sheets." + f" {replaced} replaced earlier ones." * (replaced > 0)
        if len(new) == 1:
            news = f"{'Replaced' if replaced else 'Added'}: {new[0].player}, {new[0].letter}."
        self.shown = same(new[0].group), new[0].letter
        self.change(news, entries=tuple((kept | {whose(entry): entry for entry in new}).values()))

    def fill_form(self, draft: Entry, editing: Entry | None = None) -> None:
        self.way, self.draft, self.editing = "type", draft, editing
        self.cleared["type"] += 1

    # Events

    def on_way(self, event: Event) -> None:
        self.way = event.value if event.value in WAYS else self.way

    def on_sheet(self, event: Event) -> None:
        if event.stale:
            return
        group, player, letter, *words = (
            event.fields.get(name, "").strip() for name in ("group", *sheets.NEEDED)
        )
        entry = sheets.checked_entry(Entry(group, player, letter, tuple(words)), self.words)
        self.add([entry], self.editing)
        self.fill_form(Entry(group, "", entry.letter, ("",) * len(CATEGORIES)))

    def on_paste(self, event: Event) -> None:
        if not event.stale:
            self.add_table(read_text(event.fields.get("pasted", ""), expected=MEANINGS))
            self.cleared["paste"] += 1

    def on_upload(self, event: Event) -> None:
        self.add_table(read_bytes(b64decode(event.value), expected=MEANINGS, language=self.words))

    def add_table(self, table: Sheet) -> None:
        self.add(sheets.entries_in(table, self.words))

    def on_totals(self, event: Event) -> None:
        if event.stale:
            return
        group, player, text = (
            event.fields.get(f"totals {name}", "").strip() for name in ("group", "player", "rounds")
        )
        others = {(same(t.group), same(t.player)): t for t in self.book.totals}
        unnamed = (f"Player {number}" for number in range(1, len(others) + 2))
        player = player or next(n for n in unnamed if (same(group), same(n)) not in others)
        before = others.get((same(group), same(player)), Totals(group, player, ()))
        now = before._replace(rounds=before.rounds + _round_totals(text))
        others[same(group), same(player)] = now
        news = f"{now.player}: {' + '.join(map(str, now.rounds))}."
        self.change(news, totals=tuple(others.values()))
        self.cleared["totals"] += 1

    def on_overrule(self, event: Event) -> None:
        ruling = Ruling(*json.loads(event.value))
        overruled = self.book.overruled ^ {ruling}
        counts = sheets.counted(ruling, overruled)
        self.change(f"That word now {'counts' if counts else 'earns 0'}.", overruled=overruled)

    def on_correct(self, event: Event) -> None:
        """Spell a word right on every sheet, so that it clashes with those who did."""
        *about, meant = json.loads(event.value)
        entries = [
            entry._replace(
                words=tuple(
                    meant if list(ruling) == about else word
                    for word, ruling in zip(entry.words, sheet.rulings, strict=True)
                )
            )
            for entry, sheet in zip(self.book.entries, self.marked, strict=True)
        ]
        self.change(f"Corrected to {meant}.", entries=tuple(entries))

    def on_edit(self, event: Event) -> None:
        if not event.stale:
            entry = self.book.entries[int(event.value)]
            self.fill_form(entry, entry)

    def on_remove(self, event: Event) -> None:
        if self.editing and not event.stale:
            gone = self.editing
            entries = tuple(entry for entry in self.book.entries if whose(entry) != whose(gone))
            self.change(f"Removed: {gone.player}, {gone.letter}.", entries=entries)
            self.fill_form(gone._replace(player="", words=("",) * len(CATEGORIES)))

    def on_forget(self, event: Event) -> None:
        if not event.stale:
            totals = list(self.book.totals)
            gone = totals.pop(int(event.value))
            self.change(f"Removed: {gone.player}.", totals=tuple(totals))

    def on_show(self, event: Event) -> None:
        self.shown = tuple(json.loads(event.value))

    def on_words(self, event: Event) -> None:
        self.words = language_code(event.value)
        self.open(self.book, "The sheets are scored again.")

    def on_undo(self, event: Event) -> None:
        if self.earlier:
            self.open(self.earlier.pop(), "The last change is taken back.")

    def on_clear(self, event: Event) -> None:
        self.change("Everything is cleared. Undo brings it back.", **Book()._asdict())

    # Drawing

    def body(self) -> Markup:
        forms = {
            "type": ledger.sheet_form(self.draft, self.cleared["type"], self.editing is not None),
            "paste": ledger.paste_form(self.cleared["paste"]),
            "totals": ledger.totals_form(self.cleared["totals"], self.book.totals),
        }
        ways = [
            button(text, "way", way, aria_pressed=str(way == self.way).lower())
            for way, text in WAYS.items()
        ]
        languages = {self.words: self.words} | LANGUAGES
        words = menu("Words in", languages, self.words, data_live="words")
        ranking, overruled = self.ranking, self.book.overruled
        return together(
            heading("Scorekeeper", self.title),
            h.div(ways, h.div(words, class_="gs-inline"), class_="gs-row"),
            # The other forms are only hidden, so that what is typed in them stays.
            [h.div(form, hidden=way != self.way) for way, form in forms.items()],
            self.problem_note(),
            h.p(self.news, class_="gs-good", hidden=bool(self.problem or not self.news)),
            ledger.rankings(ranking),
            ledger.doubts(self.marked, overruled, self.words),
            ledger.open_round(self.marked, self.shown, overruled),
            h.div(
                button("Undo", "undo", enabled=bool(self.earlier)),
                button("Clear all", "clear", enabled=bool(ranking)),
                ledger.download(ranking),
                class_="gs-row",
                data_key="tools",
            ),
        )

    def still(self) -> Markup:
        about = "Type, paste or upload the sheets, overrule any word, and see the ranking."
        return still_card("Scorekeeper", self.title, h.p(about))

    # Keeping

    def summary(self) -> list[str]:
        return [
            f"{group or 'Ranking'}: " + "; ".join(f"{s.place}. {s.player} {s.points}" for s in rows)
            for group, rows in self.ranking.items()
        ]

    def save(self) -> Any:
        book = self.book._replace(overruled=sorted(self.book.overruled))  # type: ignore[arg-type]
        return book._asdict() | {"words": self.words, "way": self.way}

    def restore(self, saved: Any) -> None:
        book = Book(
            tuple(Entry(g, p, letter, tuple(w), c) for g, p, letter, w, c in saved["entries"]),
            tuple(Totals(group, player, tuple(r)) for group, player, r in saved["totals"]),
            frozenset(Ruling(*ruling) for ruling in saved["overruled"]),
        )
        self.words, self.way = language_code(saved["words"]), saved["way"]
        self.open(book, "")


def _round_totals(text: str) -> tuple[int, ...]:
    possible = {str(total): total for total in range(0, BEST + 1, SHARED)}
    totals = re.findall(r"[^\s,;+]+", text)
    if not totals:
        raise GameError("Type the player's total for each round, such as: 45 50 35.")
    for total in totals:
        if total not in possible:
            raise GameError(
                f"{quoted(total)} cannot be the total of one round, which is 0, 5, 10 and so on "
                f"up to {BEST}. Type each round's total, such as: 45 50 35."
            )
    return tuple(possible[total] for total in totals)
