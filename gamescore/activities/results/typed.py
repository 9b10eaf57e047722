"""A table typed with spaces, where a cell may have several words and an empty one leaves no gap."""

import re
from collections.abc import Callable
from itertools import pairwise, takewhile

from gamescore.activities.results.wording import (
    LONGEST_PHRASE,
    Kind,
    Wording,
    is_sentence,
    strokes,
)
from gamescore.reading import Row, limits
from gamescore.reading.numerals import numeral
from gamescore.reading.sums import MEANS, is_summary

_BREAK = re.compile(r"(?<!\d)[:,]|[:,](?!\d)|=| [-–—] | {2,}")
_LABELLED = re.compile(r"[^,:]*[^\W\d][^,:]*: ")  # "Group 1: 12, 9"
_SUMMED = re.compile(r"(?i)(mean|average|total|sum of|number of|how many) (\S+)")
_SIDES = (Kind.LABEL, Kind.SCHOOL, Kind.INDEX)


def is_typed(lines: list[str]) -> bool:
    """Whether no separator marks out its cells."""
    if any(re.search('[\t;"]', line) for line in lines):
        return False
    return len(lines) == 1 or not any(
        re.search(r"[^\W\d]", line) and re.search(r"\D,|,\D", line) and not _LABELLED.match(line)
        for line in lines[:3]
    )


def typed_rows(text: str, words: Wording) -> list[Row]:
    if words.recording.whole and _commas_separate(text):
        text = text.replace(",", " ")
    text = re.sub(r"\d+(,\d+){2,}", lambda found: found[0].replace(",", " "), text)
    text = re.sub(r"(?<=\d) %", "%", text)
    lines = {n: line.strip() for n, line in enumerate(text.split("\n"), 1) if line.strip()}
    limits.check(len(text.split()), limits.ROWS, "words and numbers")
    rows = [Row(number, _cells(line, words)) for number, line in lines.items()]
    body = [row for row in rows if any(map(words.is_value, row.cells))]
    if len(rows) == 1 or not body:
        return rows
    usual = sorted(_worded(row, words) for row in body)[(len(body) - 1) // 2]
    rows = [
        Row(row.number, (lines[row.number],))
        if _worded(row, words) > usual
        and _is_prose(row, words)
        and words.is_note(lines[row.number])
        else row
        for row in rows
    ]
    start = _first_of_body(rows, words)
    above, below = rows[:start], _aligned(rows[start:], words)
    titles = [Row(row.number, (lines[row.number],)) for row in above]
    if above and (header := _header(lines[above[-1].number], below, words)):
        titles[-1] = Row(above[-1].number, header)
    return titles + below


def _commas_separate(text: str) -> bool:
    """Where results are whole, lines such as 12,9 are two of them, unless all are like 12,0."""
    lines = text.split()
    return all(re.fullmatch(r"\d+(,\d+)+", line) for line in lines) and not all(
        re.fullmatch(r"\d+,0+", line) for line in lines
    )


def _worded(row: Row, words: Wording) -> int:
    return sum(not words.is_value(cell) for cell in row.cells)


def _is_prose(row: Row, words: Wording) -> bool:
    """A line with two numbers, or that says how many were played, is no note."""
    stated = len(row.cells) == 2 and words.kind(row.cells[0]) in (Kind.SIZE, Kind.COUNT)
    return not stated and sum(map(words.is_value, row.cells)) < 2


def _first_of_body(rows: list[Row], words: Wording) -> int:
    """Outcomes may name the columns, and so may "Group, Try 1, Try 2"."""

    def is_heading(row: Row, below: Row) -> bool:
        corner, *rest = row.cells
        labelled = words.kind(corner) in _SIDES and corner != below.cells[0]
        return labelled and not all(map(numeral, rest))

    plain = [
        n for n in range(len(rows)) if n > 3 or not is_heading(rows[n], rows[(n + 1) % len(rows)])
    ]
    counted = (n for n in plain if any(numeral(cell) or strokes(cell) for cell in rows[n].cells))
    named = (n for n in plain if any(map(words.is_value, rows[n].cells)))
    return next(counted, next(named, 0))


def _phrases(line: str, holds: Callable[[str], object], words: Wording) -> list[list[str]]:
    """Each stretch between breaks, cut into the longest phrases that hold together."""
    stretches = []
    for stretch in _BREAK.split(line):
        left, phrases, start = stretch.split(), [], 0
        while start < len(left):
            ahead = list(
                takewhile(lambda word: not strokes(word), left[start : start + LONGEST_PHRASE])
            )
            # In "2 Took 4", the 2 stands alone.
            rest = " ".join(ahead[1:])
            alone = "".join(ahead[:2]).isdigit() or rest.startswith(words.starts)
            sizes = () if alone and left[start].isdigit() else range(len(ahead), 1, -1)
            end = start + next((size for size in sizes if holds(" ".join(ahead[:size]))), 1)
            phrases.append(" ".join(left[start:end]))
            start = end
        stretches.append(phrases)
    return stretches


def _is_numbered(phrase: str, words: Wording) -> bool:
    found = re.fullmatch(r"(\w+) #?\d{1,2}[A-Za-z]?", phrase)
    if not found:
        return False
    return words.kind(found[1]) in _SIDES or found[1] == "Year"


def _cells(line: str, words: Wording) -> tuple[str, ...]:
    def holds(phrase: str) -> bool:
        named = words.kind(phrase) and is_sentence(phrase) and not re.search(r"\d", phrase)
        return bool(named) or words.value(phrase) is not None or _is_numbered(phrase, words)

    def sort(cell: str) -> str:
        if strokes(cell):
            return "marks"
        return "" if words.is_value(cell) or _is_numbered(cell, words) else "words"

    cells: list[str] = []
    for stretch in _phrases(line, holds, words):
        last = ""
        for phrase in stretch:
            if sort(phrase) == last != "":
                cells[-1] += f" {phrase}"
            else:
                cells.append(phrase)
            last = sort(phrase)
    return tuple(cells) or (line,)


def _aligned(rows: list[Row], words: Wording) -> list[Row]:
    """Put back the gaps: where a row has no tally marks, and before a total's numbers."""
    marks = next((n for row in rows for n, cell in enumerate(row.cells) if n and strokes(cell)), 0)
    width = max(len(row.cells) for row in rows)
    aligned = []
    for number, cells in rows:
        if is_summary(cells[0]) and len(cells) > 1:
            cells = (cells[0], *[""] * (width - len(cells)), *cells[1:])
        elif 0 < marks < len(cells) < width and not strokes(cells[marks]):
            cells = (*cells[:marks], "", *cells[marks:])
        aligned.append(Row(number, cells))
    return aligned


def _header(line: str, body: list[Row], words: Wording) -> tuple[str, ...] | None:
    """The line cut into as many names as the rows have cells, if it can be."""

    def holds(phrase: str) -> object:
        first, *_, last = phrase.lower().split()
        if found := _SUMMED.fullmatch(phrase):
            return found[1].lower() not in MEANS or words.kind(last) not in (Kind.SIZE, Kind.COUNT)
        if phrase.lower() in ("how many", f"{words.recording.measure} left"):
            return True
        if phrase.lower() == f"{first} played":
            return words.kind(first) in (Kind.SIZE, Kind.OTHER_SIZE)
        known = words.kind(phrase) and is_sentence(phrase)
        return known or words.outcome(phrase) or _is_numbered(phrase, words)

    width = max(len(row.cells) for row in body)
    names = [phrase for stretch in _phrases(line, holds, words) for phrase in stretch]
    first = body[0].cells
    # A worksheet's columns that were left empty.
    unused = {
        Kind.WORTH: len(first) < 3 or _worth(first[1], words) != words.value(first[0]),
        Kind.STROKES: not any(strokes(cell) for row in body for cell in row.cells),
        Kind.OURS: True,  # whichever is filled in, it holds the counts
    }
    used = list(names)
    for kind, empty in unused.items():
        if empty and len(used) > width:
            used = [name for name in used if words.kind(name) is not kind]
    cuts = [[part.strip() for part in _BREAK.split(line) if part.strip()], used, line.split()]
    cuts += [_joined(names, lambda _, name: name.isdigit())]
    cuts += [_joined(names, lambda *pair: not any(map(words.kind, pair)))]
    if not numeral(first[0]) and all(map(words.kind, names)):
        cuts.insert(2, ["", *names])
    return next((tuple(cut) for cut in cuts if len(cut) == width), None)


def _joined(names: list[str], belong: Callable[[str, str], bool]) -> list[str]:
    joined = names[:1]
    for before, name in pairwise(names):
        if belong(before, name):
            joined[-1] += f" {name}"
        else:
            joined.append(name)
    return joined


def _worth(cell: str, words: Wording) -> float | None:
    return int(cell) if cell.isdecimal() and numeral(cell) else words.value(cell)
