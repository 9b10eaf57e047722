"""The scorekeeper's forms and tables."""

import json
from base64 import b64encode
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache

from gamescore.activities.activity import button
from gamescore.drawing.markup import Markup, h, together
from gamescore.games.tomapant.lists import LISTED_LANGUAGES
from gamescore.games.tomapant.rules import ALONE
from gamescore.games.tomapant.sheets import (
    NEEDED,
    Entry,
    Marked,
    Ruling,
    Standing,
    same,
    words_judged,
)
from gamescore.games.tomapant.stages import menu
from gamescore.games.tomapant.words import CATEGORIES, LONGEST_WORD, likely_meant
from gamescore.reading import limits, write_csv

DOUBTS_LISTED = 40
_meant = lru_cache(maxsize=1024)(likely_meant)


def _field(caption: str, name: str, key: object, enter: str = "", **more: object) -> Markup:
    typed = {"autocomplete": "off", "spellcheck": "false", "maxlength": LONGEST_WORD}
    box = h.input(name=name, data_key=f"{name} {key}", data_enter=enter, **typed, **more)
    return h.label(caption, box)


def sheet_form(draft: Entry, key: int, editing: bool) -> Markup:
    words = [
        _field(name.capitalize(), name, key, "sheet" * (name == CATEGORIES[-1]), value=word)
        for name, word in zip(CATEGORIES, draft.words, strict=True)
    ]
    return h.div(
        h.div(
            _field("Group (if any)", "group", key, value=draft.group),
            _field("Letter", "letter", key, value=draft.letter),
            _field("Player", "player", key, value=draft.player, data_focus=key > 0),
            class_="gs-entry",
        ),
        h.div(words, class_="gs-entry gs-seven"),
        h.div(
            button("Save this sheet" if editing else "Add this sheet", "sheet", class_="gs-main"),
            button("Remove it", "remove") if editing else None,
            h.small("Enter goes to the next box.", class_="gs-soft"),
            class_="gs-row",
        ),
        class_="gs-stack",
    )


def paste_form(key: int) -> Markup:
    example = f"group,{','.join(NEEDED)}\n1,Red,B,Brazil,Berlin,Ben Nevis,Baltic,birch,bear,Bella"
    box = h.textarea(
        name="pasted",
        rows=4,
        placeholder=example,
        spellcheck="false",
        data_key=f"pasted {key}",
        data_enter="paste",
    )
    upload = h.input(
        type="file",
        accept=".csv,.tsv,.txt,.xlsx",
        data_upload="upload",
        data_limit=limits.FILE_SIZE,
    )
    return h.div(
        h.label("Paste cells with their headings: a row for each player and letter.", box),
        h.div(
            button("Add these sheets", "paste", class_="gs-main"),
            h.div(h.label("or choose a file", upload), class_="gs-inline"),
            class_="gs-row",
        ),
        class_="gs-stack",
    )


def totals_form(key: int, entered: Sequence[tuple[str, str, Sequence[int]]]) -> Markup:
    chips = [
        button(
            f"{player}: {' + '.join(map(str, rounds))} ×",
            "forget",
            number,
            aria_label=f"Remove {player}: {' + '.join(map(str, rounds))}",
        )
        for number, (_group, player, rounds) in enumerate(entered)
    ]
    return h.div(
        h.div(
            _field("Group (if any)", "totals group", ""),
            _field("Player (if wanted)", "totals player", key, data_focus=key > 0),
            _field("Each round's total", "totals rounds", key, "totals", placeholder="45 50 35"),
            button("Add", "totals", class_="gs-main"),
            class_="gs-entry",
        ),
        h.div(chips, class_="gs-row gs-chips", hidden=not chips),
        class_="gs-stack",
    )


def _ledger(caption: str, heads: Sequence[str], rows: Sequence[Markup]) -> Markup:
    head = h.thead(h.tr([h.th(text, scope="col") for text in heads]))
    table = h.table(h.caption(caption), head, h.tbody(rows), class_="gs-ledger")
    return h.div(table, class_="gs-scroll", tabindex=0, role="group", aria_label=caption)


def rankings(groups: Mapping[str, Sequence[Standing]]) -> Markup:
    tables = [
        _ledger(
            f"Ranking: {group}" if group else "Ranking",
            ("Place", "Player", "Points"),
            [
                h.tr(
                    h.td(place),
                    h.th(player, scope="row"),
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
    return h.a("Save the ranking (.csv)", href=link, download="ranking.csv", class_="gs-save")


def _word_button(word: str, why: object, ruling: Ruling, key: str, turned: bool) -> Markup:
    doubtful = ruling.verdict == "unknown" and not turned
    struck = turned and ruling.verdict != "wrong letter"
    return button(
        [h.span(word, class_="gs-word"), h.span(why, class_="gs-why")],
        "overrule",
        json.dumps(ruling),
        data_key=key,
        class_="gs-doubt" if doubtful else "gs-struck" if struck else None,
    )


def doubts(marked: Sequence[Marked], overruled: Collection[Ruling], words: str) -> Markup | None:
    """The words that a teacher should glance at."""
    unknown = list(words_judged(marked, "unknown").items())
    if not unknown:
        return None
    if words not in LISTED_LANGUAGES:
        return h.p("We have no lists for this language, so words count on trust.", class_="gs-note")
    buttons = []
    for ruling, word in unknown[:DOUBTS_LISTED]:
        meant = _meant(word, ruling.category, ruling.letter, words)
        fate = "overruled" if ruling in overruled else "counts"
        why, key = f"{ruling.category}: {fate}", f"doubt {json.dumps(ruling)}"
        correct = button(f"It means {meant}", "correct", json.dumps([*ruling, meant]))
        toggle = _word_button(word, why, ruling, key, ruling in overruled)
        buttons.append(h.div(toggle, correct if meant else None, class_="gs-twins"))
    more = len(unknown) - len(buttons)
    return h.div(
        h.p(h.b("Not in our lists."), " These count unless you click them."),
        h.div(buttons, class_="gs-row gs-paper"),
        h.p(f"{more} more are marked on the sheets below.", class_="gs-soft") if more else None,
        class_="gs-stack",
        data_key="doubts",
    )


def _cell(word: str, ruling: Ruling, earned: int, key: str, turned: bool) -> Markup:
    if ruling.verdict == "blank":
        return h.td(h.span("–", class_="gs-word"), data_points=0)
    reason = "alone" if earned == ALONE else "shared" if earned else ruling.verdict
    reason = "overruled" if turned else reason + ", not listed" * (ruling.verdict == "unknown")
    why = together(h.b(earned), " ", reason)
    return h.td(_word_button(word, why, ruling, key, turned), data_points=earned)


def open_round(
    marked: Sequence[Marked], shown: tuple[str, ...], overruled: Collection[Ruling]
) -> Markup | None:
    """One group's sheets for one letter, with a menu of the others."""
    rounds: dict[str, list[tuple[int, Marked]]] = {}
    names = {}
    for number, sheet in enumerate(marked):
        group, _player, letter = sheet.entry[:3]
        key = json.dumps([same(group), letter])
        rounds.setdefault(key, []).append((number, sheet))
        names[key] = f"{group}, letter {letter}" if group else f"Letter {letter}"
    if not rounds:
        return None
    now = json.dumps(shown) if json.dumps(shown) in rounds else next(iter(rounds))
    rows = [_row(number, sheet, overruled) for number, sheet in rounds[now]]
    heads = ("Player", *map(str.capitalize, CATEGORIES), "Total")
    return h.div(
        h.div(menu("Sheets for", names, now, data_live="show"), class_="gs-inline"),
        h.p("Click a word to overrule it, or a player to correct the sheet.", class_="gs-soft"),
        _ledger(names[now], heads, rows),
        class_="gs-paper gs-stack",
        data_key="round",
    )


def _row(number: int, sheet: Marked, overruled: Collection[Ruling]) -> Markup:
    entry = sheet.entry
    cells = [
        _cell(word, ruling, earned, f"{number} {ruling.category}", ruling in overruled)
        for word, ruling, earned in zip(entry.words, sheet.rulings, sheet.points, strict=True)
    ]
    claimed = h.span(f"not {entry.claimed}", class_="gs-why") if sheet.miscounted else None
    name = h.th(button(entry.player, "edit", number), scope="row")
    return h.tr(name, cells, h.td(h.b(sum(sheet.points)), claimed))
