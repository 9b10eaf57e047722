"""What `gamescore score` prints."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from gamescore.engine.errors import GameError, quoted
from gamescore.games.tomapant import sheets
from gamescore.games.tomapant.columns import read_entries
from gamescore.games.tomapant.lists import LISTED_LANGUAGES
from gamescore.games.tomapant.sheets import Marked, Ruling
from gamescore.games.tomapant.spelling import bare, language_code
from gamescore.games.tomapant.words import likely_meant
from gamescore.reading import write_csv

MOST_SUGGESTIONS = 100  # each one searches a whole list


def report(file: Path, words: str, overrule: Sequence[str] = (), csv: Path | None = None) -> str:
    """Score a file of sheets. With `csv`, also write a row for each word there."""
    words = language_code(words)
    entries, warnings = read_entries(file, words)
    marked = sheets.mark(entries, words)
    if overrule:
        marked = sheets.mark(entries, words, [r for w in overrule for r in _rulings_on(w, marked)])
    parts = [
        ["How the table was read:", *(f"  {warning}" for warning in warnings)],
        *_rankings(marked),
        _miscounts(marked),
        _doubts(marked, words),
        _listed("Wrong first letter, so 0 points:", marked, "wrong letter"),
    ]
    texts = ["\n".join(map(_printable, lines)) for lines in parts if len(lines) > 1]
    return "\n\n".join([*texts, _written(csv, file, marked)] if csv else texts)


def _written(csv: Path, file: Path, marked: Sequence[Marked]) -> str:
    """Only a file of this command's own is written over."""
    name, before = quoted(os.fspath(csv), 200), b""
    if csv.is_file():
        if file.exists() and csv.samefile(file):
            raise GameError(f"{name} holds the sheets. Give --csv another name.")
        with csv.open("rb") as old:
            before = old.readline(200)
    if before not in (b"", write_csv([sheets.WordRow._fields]).encode("utf-8-sig")):
        raise GameError(
            f"{name} already exists, and this command did not write it. It is left as it was. "
            "Give --csv another name, or delete that file."
        )
    rows = [sheets.WordRow._fields, *sheets.word_rows(marked)]
    csv.write_text(write_csv(rows), "utf-8-sig", newline="")
    return f"Each word's points are in {name}{', in place of the earlier ones' * bool(before)}."


def _rulings_on(text: str, marked: Sequence[Marked]) -> list[Ruling]:
    found = [
        Ruling(cell.letter, cell.category, word, not cell.counts)
        for sheet in marked
        for word, cell, _thing, _points in sheet.answers
        if cell.verdict != "blank" and (bare(word) or word) == (bare(text) or text)
    ]
    if not found:
        raise GameError(f"Nobody wrote {quoted(text)}. Spell it as it is on the sheet.")
    return found


def _rankings(marked: Sequence[Marked]) -> Iterator[list[str]]:
    rounds: dict[tuple[str, ...], list[str]] = {}
    for sheet in marked:
        rounds.setdefault(sheet.entry[:2], []).append(f"{sheet.entry.letter} {sheet.total}")
    for group, standings in sheets.ranking(sheets.sheet_totals(marked)).items():
        width = min(30, max(len(each.player) for each in standings))
        yield [
            f"Ranking of {group}:" if group else "Ranking:",
            *(
                f"{place:>4}. {player:<{width}} {points:>4}  ({', '.join(rounds[group, player])})"
                for _group, place, player, points in standings
            ),
        ]


def _miscounts(marked: Sequence[Marked]) -> list[str]:
    lines = [
        f"  {', '.join(filter(None, sheet.entry[:3]))}: {sheet.total}, not {sheet.entry.claimed}"
        for sheet in marked
        if sheet.miscounted
    ]
    return ["Totals that differ from the sheet:", *lines]


def _doubts(marked: Sequence[Marked], words: str) -> list[str]:
    if words not in LISTED_LANGUAGES:
        return [f"There are no word lists for {words!r}.", "Words were taken on trust."]
    heading = "Not in our lists, but counted (to refuse one, add --overrule WORD):"
    return _listed(heading, marked, "unknown", words)


def _listed(heading: str, marked: Sequence[Marked], verdict: str, words: str = "") -> list[str]:
    lines = [heading]
    for answer in sheets.words_judged(marked, verdict):
        if not answer.overruled:
            letter, category = answer.judged[:2]
            ask = words and len(lines) <= MOST_SUGGESTIONS
            meant = likely_meant(answer.word, category, letter, words) if ask else None
            guess = f" (perhaps {meant})" if meant else ""
            lines.append(f"  {letter}, {category}: {answer.word}{guess}")
    return lines


def _printable(line: str) -> str:
    """A cell could hold a line break, or codes that a terminal would obey."""
    return "".join(character if character.isprintable() else " " for character in line)
