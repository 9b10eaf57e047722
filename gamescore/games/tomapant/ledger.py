"""The scorekeeper's forms and tables."""

import json
from base64 import b64encode
from collections.abc import Mapping, Sequence
from functools import lru_cache

from gamescore.activities.activity import button
from gamescore.activities.results.preview import Preview
from gamescore.drawing.markup import Markup, h, together
from gamescore.games.tomapant.book import Book, Totals, added
from gamescore.games.tomapant.columns import NEEDED, ROLES, Understood, headings_of
from gamescore.games.tomapant.lists import LISTED_LANGUAGES
from gamescore.games.tomapant.rules import ALONE
from gamescore.games.tomapant.sheets import (
    Answer,
    Entry,
    Marked,
    Standing,
    called,
    whose,
    words_judged,
)
from gamescore.games.tomapant.spelling import same
from gamescore.games.tomapant.stages import menu
from gamescore.games.tomapant.words import CATEGORIES, LONGEST_WORD, likely_meant
from gamescore.reading import limits, write_csv
from gamescore.text.messages import (
    Figure,
    _,
    _n,
    joined,
)

DOUBTS_LISTED = 40
_meant = lru_cache(maxsize=1024)(likely_meant)

Typed = Mapping[str, str]  # by the field's name


def _field(caption: str, name: str, typed: Typed, key: object, **more: object) -> Markup:
    plain = {"autocomplete": "off", "spellcheck": "false", "maxlength": LONGEST_WORD}
    more = plain | {"data_live": "type", "data_enter": ""} | more
    box = h.input(name=name, value=typed.get(name, ""), data_key=f"{name} {key}", **more)
    return h.label(caption, box)


def sheet_form(typed: Typed, key: int, opened: Entry | None) -> Markup:
    words = [
        _field(ROLES[name], name, typed, key, data_enter="sheet" * (name == CATEGORIES[-1]))
        for name in CATEGORIES
    ]
    owner = [same(typed.get(name, "")) for name in ("group", "player", "letter")]
    saving = opened is not None and owner == [*map(same, opened[:3])]
    more = [h.small(_("Enter goes to the next box."), class_="gs-soft")]
    if opened:
        instead = _(
            "Put it in place of {player}, {letter}",
            player=called(opened.player),
            letter=opened.letter,
        )
        other = (_("Remove it"), "remove") if saving else (instead, "instead")
        more = [button(*other), button(_("Cancel"), "cancel")]
    return h.div(
        h.div(
            _field(_("Group (if any)"), "group", typed, key),
            _field(_("Letter"), "letter", typed, key),
            _field(_("Player"), "player", typed, key, data_focus=key > 0),
            class_="gs-entry",
        ),
        h.div(words, class_="gs-entry gs-seven"),
        h.div(
            button(
                _("Save this sheet") if saving else _("Add this sheet"), "sheet", class_="gs-main"
            ),
            more,
            class_="gs-row",
        ),
        class_="gs-stack",
    )


def paste_form(typed: Typed, key: int) -> Markup:
    # Translators: group, player, letter, then a country, city, mountain, water, plant, animal and
    # name that start with that letter in your language. Keep the commas
    row = _("1,Red,B,Brazil,Berlin,Ben Nevis,Baltic,birch,bear,Bella")
    example = joined([headings_of(["group", *NEEDED], ","), row], "\n")
    box = h.textarea(
        typed.get("pasted", ""),
        name="pasted",
        rows=4,
        placeholder=example,
        spellcheck="false",
        data_key=f"pasted {key}",
        data_live="type",
        data_enter="paste",
    )
    upload = h.input(
        type="file",
        accept=".csv,.tsv,.txt,.xlsx",
        data_upload="upload",
        data_limit=limits.FILE_SIZE,
    )
    return h.div(
        h.label(_("Paste cells with their headings: a row for each player and letter."), box),
        h.div(
            button(_("Add these sheets"), "paste", class_="gs-main"),
            h.div(h.label(_("or choose a file"), upload), class_="gs-inline"),
            class_="gs-row",
        ),
        class_="gs-stack",
    )


def totals_form(typed: Typed, key: int, entered: Sequence[Totals]) -> Markup:
    texts = [joined([called(each.player), added(each.rounds)], ": ") for each in entered]
    chips = [
        button([t, " ×"], "forget", n, aria_label=_("Remove {totals}", totals=t))
        for n, t in enumerate(texts)
    ]
    rounds = {"data_enter": "totals", "placeholder": "45 50 35"}
    return h.div(
        h.div(
            _field(_("Group (if any)"), "totals group", typed, key),
            _field(_("Player (if wanted)"), "totals player", typed, key, data_focus=key > 0),
            _field(_("Each round's total"), "totals rounds", typed, key, **rounds),
            # Translators: a verb, on a button: enter these totals
            button(_("Add"), "totals", class_="gs-main"),
            class_="gs-entry",
        ),
        h.div(chips, class_="gs-row gs-chips", hidden=not chips),
        class_="gs-stack",
    )


def questions(totals: Sequence[Totals], twice: Mapping[int, str]) -> list[Markup]:
    """Typed totals that may be rounds which are in already."""
    return [
        h.div(
            h.p(
                why,
                " ",
                _(
                    "Is {totals} more to count? So far it is not counted.",
                    totals=added(totals[place].rounds),
                ),
            ),
            h.div(
                button(_("Yes, count it too"), "sure", place),
                button(_("No, it is in already"), "forget", place, data_key=f"no {place}"),
                class_="gs-row",
            ),
            class_="gs-note gs-stack",
            data_key=f"twice {place}",
        )
        for place, why in twice.items()
    ]


def counted(new: Sequence[Entry], earlier: Sequence[Entry]) -> str:
    """What a table holds, in a sentence."""
    sheets = {*map(whose, new)}
    groups, players = {sheet[0] for sheet in sheets}, {sheet[:2] for sheet in sheets}
    letters = ", ".join(dict.fromkeys(entry.letter for entry in new))
    replaced = len(sheets.intersection(map(whose, earlier)))
    # Translators: "6 sheets from 3 players in 1 group, for B, M." A plain list will do
    sentence = _(
        "{sheets} from {players} in {groups}, for {letters}.",
        sheets=_n("{n} sheet", "{n} sheets", len(new), n=Figure(f"{len(new):,}")),
        players=_n("{n} player", "{n} players", len(players), n=Figure(f"{len(players):,}")),
        groups=_n("{n} group", "{n} groups", len(groups), n=Figure(f"{len(groups):,}")),
        letters=letters,
    )
    # Translators: {n} counts sheets
    again = _n("{n} replaced an earlier one.", "{n} replaced earlier ones.", replaced)
    return joined([sentence, again if replaced else ""])


def preview(book: Book, reading: Understood | None) -> Markup | None:
    """The last table, as it was understood."""
    if not (book.pasted and reading):
        return None
    typed = dict(zip(("owner group", "owner player"), book.pasted.owner, strict=True))
    key, ready = len(book.entries), not reading.problem
    fields = [
        _field(caption, name, typed, key, data_live="owner")
        for caption, name, wanted in (
            (_("Its group (if any)"), "owner group", "group" not in reading.roles.values()),
            (_("Whose sheet is it?"), "owner player", reading.nameless),
        )
        if wanted and ready
    ]
    waiting = _(
        "Nothing in this table is counted yet. Choose what a column holds, or untick a row."
    )
    return h.div(
        h.p(h.b(counted(reading.entries, book.entries)) if ready else waiting),
        Preview.drawn(reading.table, ROLES, reading.roles, reading.left_out),
        [h.p(remark, class_="gs-soft") for remark in reading.table.remarks],
        h.div(
            fields,
            button(_("That is right"), "keep", enabled=ready),
            button(_("Take this table out"), "drop"),
            class_="gs-row gs-owner",
        ),
        class_="gs-stack",
        data_key="pasted table",
    )


def _ledger(caption: str, heads: Sequence[str], rows: Sequence[Markup]) -> Markup:
    head = h.thead(h.tr([h.th(text, scope="col") for text in heads]))
    table = h.table(h.caption(caption), head, h.tbody(rows), class_="gs-ledger")
    return h.div(table, class_="gs-scroll", tabindex=0, role="group", aria_label=caption)


def rankings(groups: Mapping[str, Sequence[Standing]]) -> Markup:
    tables = [
        _ledger(
            joined([_("Ranking"), group], ": "),
            # Translators: a place in a ranking: 1st, 2nd
            (_("Place"), _("Player"), _("Points")),
            [
                h.tr(
                    h.td(place),
                    h.th(called(player), scope="row"),
                    h.td(points),
                    class_="gs-first" if place == 1 else None,
                )
                for _group, place, player, points in standings
            ],
        )
        for group, standings in groups.items()
    ]
    return h.div(tables, class_="gs-rankings", data_key="rankings", hidden=not tables)


def download(groups: Mapping[str, Sequence[Standing]]) -> Markup | None:
    if not groups:
        return None
    rows = [Standing._fields, *(row for standings in groups.values() for row in standings)]
    data = b64encode(write_csv(rows).encode("utf-8-sig", "replace")).decode()
    link = f"data:text/csv;base64,{data}"
    return h.a(_("Save the ranking (.csv)"), href=link, download="ranking.csv", class_="gs-save")


def _word_button(answer: Answer, why: object, do: str, **more: object) -> Markup:
    doubtful = answer.judged.verdict == "unknown" and not answer.overruled
    struck = answer.overruled and not answer.points
    return button(
        [h.span(answer.word, class_="gs-word"), h.span(why, class_="gs-why")],
        do,
        json.dumps([*answer.judged[:2], answer.word]),
        class_="gs-doubt" if doubtful else "gs-struck" if struck else None,
        enabled=do == "overrule" or bool(answer.points),
        **more,
    )


def doubts(marked: Sequence[Marked], words: str) -> Markup | None:
    """The words that a teacher should glance at."""
    unknown = words_judged(marked, "unknown")
    if not unknown:
        return None
    if words not in LISTED_LANGUAGES:
        return h.p(
            _("We have no lists for this language, so words count on trust."), class_="gs-note"
        )
    buttons = []
    for answer in unknown[:DOUBTS_LISTED]:
        letter, category = answer.judged[:2]
        meant = _meant(answer.word, category, letter, words)
        # Translators: said of a word: the teacher has changed its points, or it earns points
        why = joined(
            [headings_of([category]), _("overruled") if answer.overruled else _("counts")], ": "
        )
        about = json.dumps([letter, category, answer.word, meant])
        toggle = _word_button(answer, why, "overrule", data_key=f"doubt {about}")
        correct = button(_("It means {word}", word=meant), "correct", about) if meant else None
        buttons.append(h.div(toggle, correct, class_="gs-twins"))
    more = len(unknown) - len(buttons)
    return h.div(
        h.p(h.b(_("Not in our lists.")), " ", _("These count unless you click them.")),
        h.div(buttons, class_="gs-row gs-paper"),
        h.p(
            _n(
                "{n} more is marked on the sheets below.",
                "{n} more are marked on the sheets below.",
                more,
            ),
            class_="gs-soft",
        )
        if more
        else None,
        class_="gs-stack",
        data_key="doubts",
    )


def _cell(answer: Answer, key: str, pairing: bool, picked: tuple[str, ...]) -> Markup:
    word, (letter, category, verdict, _thing), _named, earned = answer
    if verdict == "blank":
        return h.td(h.span(word or "–", class_="gs-word"), data_points=0)
    # Translators: why a word has its points: one player wrote it, or several did
    reason: str = _("alone") if earned == ALONE else _("shared") if earned else _("wrong letter")
    if answer.overruled:
        reason = _("overruled")
    elif verdict == "unknown":
        # Translators: a word that is not in our word lists
        reason = joined([reason, _("not listed")], ", ")
    why, do = together(h.b(earned), " ", reason), "pair" if pairing else "overrule"
    pressed = str(picked == (letter, category, word)).lower() if pairing else None
    clicked = _word_button(answer, why, do, data_key=f"{key} {category}", aria_pressed=pressed)
    return h.td(clicked, data_points=earned)


def open_round(
    marked: Sequence[Marked], shown: tuple[str, ...], pairing: bool, picked: tuple[str, ...]
) -> Markup | None:
    """One group's sheets for one letter, with a menu of the others."""
    rounds: dict[str, list[tuple[int, Marked]]] = {}
    names = {}
    for number, sheet in enumerate(marked):
        group, _player, letter = sheet.entry[:3]
        key = json.dumps([same(group), letter])
        rounds.setdefault(key, []).append((number, sheet))
        names[key] = (
            _("{group}, letter {letter}", group=group, letter=letter)
            if group
            else _("Letter {letter}", letter=letter)
        )
    if not rounds:
        return None
    now = json.dumps(shown) if json.dumps(shown) in rounds else next(iter(rounds))
    rows = [_row(number, sheet, pairing, picked) for number, sheet in rounds[now]]
    heads = [ROLES[role] for role in ("player", *CATEGORIES, "total")]
    advice = _("Click a word to overrule it, or a player to correct the sheet.")
    if pairing:
        advice = _("Click two words in a column, to make them one word or to tell them apart.")
    if picked:
        advice = _("Now click the word to join to “{word}”, or to split from it.", word=picked[2])
    return h.div(
        h.div(
            # Translators: before a menu of groups and letters
            h.div(menu(_("Sheets for"), names, now, data_live="show"), class_="gs-inline"),
            # Translators: a verb, on a button: change whether a word counts
            button(_("Overrule"), "pairing", "off", aria_pressed=str(not pairing).lower()),
            button(_("Join or split"), "pairing", "on", aria_pressed=str(pairing).lower()),
            class_="gs-row",
        ),
        h.p(advice, class_="gs-soft"),
        _ledger(names[now], heads, rows),
        class_="gs-paper gs-stack",
        data_key="round",
    )


def _row(number: int, sheet: Marked, pairing: bool, picked: tuple[str, ...]) -> Markup:
    entry = sheet.entry
    cells = [_cell(answer, str(number), pairing, picked) for answer in sheet.answers]
    # Translators: under the right total; {total} is the wrong one that a pupil wrote
    claimed = (
        h.span(_("not {total}", total=entry.claimed), class_="gs-why") if sheet.miscounted else None
    )
    name = h.th(button(called(entry.player), "edit", number), scope="row")
    return h.tr(name, cells, h.td(h.b(sheet.total), claimed))
