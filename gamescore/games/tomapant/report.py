"""What `gamescore score` prints."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from gamescore.engine.errors import GameError, quoted
from gamescore.games.tomapant import sheets
from gamescore.games.tomapant.lists import LISTED_LANGUAGES
from gamescore.games.tomapant.sheets import Marked, Ruling
from gamescore.games.tomapant.spelling import bare, language_code
from gamescore.games.tomapant.words import likely_meant
from gamescore.reading import write_csv

MOST_SUGGESTIONS = 100  # each one searches a whole list


def report(file: Path, words: str, overrule: Sequence[str] = (), csv: Path | None = None) -> str:
    """Score a file of sheets. With `csv`, also write a row for each word there."""
    words = language_code(words)
    entries = sheets.read_entries(file, words)
    marked = sheets.mark(entries, words)
    overruled = {ruling for word in overrule for ruling in _rulings_on(word, marked)}
    if overruled:
        marked = sheets.mark(entries, words, overruled)
    if csv:
        if csv.exists() and file.exists() and csv.samefile(file):
            raise GameError(f"{quoted(os.fspath(csv))} holds the sheets. Give --csv another name.")
        rows = [sheets.WordRow._fields, *sheets.word_rows(marked)]
        csv.write_text(write_csv(rows), "utf-8-sig", newline="")
    parts = [
        *_rankings(marked),
        _miscounts(marked),
        _doubts(marked, words, overruled),
        _listed("Wrong first letter, so 0 points:", marked, "wrong letter", overruled),
    ]
    return "\n\n".join("\n".join(map(_printable, lines)) for lines in parts if len(lines) > 1)


def _rulings_on(text: str, marked: Sequence[Marked]) -> set[Ruling]:
    found = {
        ruling
        for sheet in marked
        for word, ruling in zip(sheet.entry.words, sheet.rulings, strict=True)
        if ruling.verdict != "blank" and (bare(word) or word) == (bare(text) or text)
    }
    if not found:
        raise GameError(f"Nobody wrote {quoted(text)}. Spell it as it is on the sheet.")
    return found


def _rankings(marked: Sequence[Marked]) -> Iterator[list[str]]:
    rounds: dict[tuple[str, ...], list[str]] = {}
    for sheet in marked:
        rounds.setdefault(sheet.entry[:2], []).append(f"{sheet.entry.letter} {sum(sheet.points)}")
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
        f"  {', '.join(filter(None, sheet.entry[:3]))}: "
        f"{sum(sheet.points)}, not {sheet.entry.claimed}"
        for sheet in marked
        if sheet.miscounted
    ]
    return ["Totals that differ from the sheet:", *lines]


def _doubts(marked: Sequence[Marked], words: str, overruled: set[Ruling]) -> list[str]:
    if words not in LISTED_LANGUAGES:
        return [f"There are no word lists for {words!r}.", "Words were taken on trust."]
    heading = "Not in our lists, but counted (to refuse one, add --overrule WORD):"
    return _listed(heading, marked, "unknown", overruled, words)


def _listed(
    heading: str, marked: Sequence[Marked], verdict: str, overruled: set[Ruling], words: str = ""
) -> list[str]:
    lines = [heading]
    for ruling, word in sheets.words_judged(marked, verdict).items():
        if ruling not in overruled:
            ask = words and len(lines) <= MOST_SUGGESTIONS
            meant = likely_meant(word, ruling.category, ruling.letter, words) if ask else None
            guess = f" (perhaps {meant})" if meant else ""
            lines.append(f"  {ruling.letter}, {ruling.category}: {word}{guess}")
    return lines


def _printable(line: str) -> str:
    """A cell could hold a line break, or codes that a terminal would obey."""
    return "".join(character if character.isprintable() else " " for character in line)
