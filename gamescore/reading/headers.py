"""Which row names the columns, when titles may stand above it."""

import unicodedata
from collections.abc import Iterable
from itertools import pairwise

from gamescore.engine.errors import GameError
from gamescore.reading.numerals import numeral
from gamescore.reading.sheet import Row
from gamescore.text.messages import _

ROWS_SEARCHED = 40

# Model-written, in the course's seven languages, and spelt as `bare` leaves them.
LABELS = frozenset({
    "group", "groupe", "grupo", "grup", "grupa", "ryhma",
    "team", "equipe", "equipo", "equipa", "echipa", "takim", "joukkue",
    "player", "joueur", "jugador", "jogador", "jucator", "oyuncu", "pelaaja",
    "name", "nom", "nome", "nume", "isim", "nimi",
    "class", "classe", "clase", "turma", "clasa", "sinif", "luokka",
    "pupil", "student", "table",
})  # fmt: skip


def bare(word: str) -> str:
    """A heading without its case, accents or closing colon."""
    letters = unicodedata.normalize("NFD", column_name(word).replace("ı", "i").rstrip(": "))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def column_name(heading: str) -> str:
    return " ".join(heading.replace("İ", "i").lower().split())


def find_header(rows: list[Row], expected: Iterable[str]) -> int:
    known = frozenset(map(bare, expected))
    place = _header_by_words(rows, known) if known else None
    if place is None:
        place = _header_by_shape(rows[:ROWS_SEARCHED])
        _check_is_header(rows[place], rows[place + 1 : ROWS_SEARCHED], known | LABELS)
    return place


def is_one_column(rows: list[Row]) -> bool:
    return len({place for row in rows for place in row.filled}) == 1


def _all_words(row: Row) -> bool:
    return not any(map(numeral, row.cells))


def _header_by_words(rows: list[Row], known: frozenset[str]) -> int | None:
    """The first row with the most of the caller's words. A title may well have one of them."""
    counts = [len(known.intersection(map(bare, row.cells))) for row in rows[:ROWS_SEARCHED]]
    place = counts.index(max(counts))
    if max(counts) < 2 or _all_words(rows[place]):
        return place if max(counts) >= 2 else None
    # Headings such as 1, 2, 3 look like results, so they count only where a header would stand.
    return place if place <= _header_by_shape(rows[:ROWS_SEARCHED]) else None


def _header_by_shape(rows: list[Row]) -> int:
    if is_one_column(rows):
        first_number = next((n for n, row in enumerate(rows) if not _all_words(row)), 0)
        # Of several words above the numbers, only one that an empty row or spaces mark is a title.
        place = 0
        while place < first_number - 1 and (
            rows[place + 1].stands_apart_from(rows[place]) or " " in max(rows[place].cells)
        ):
            place += 1
        return place
    return next(n for n in range(len(rows)) if not _is_title(rows[n], rows[n + 1 :]))


def _is_title(row: Row, below: list[Row]) -> bool:
    filled = row.filled
    wide = [other for other in below if len(other.filled) > 1]
    if not wide:
        return False
    following = wide[0]
    if len(filled) == 1:
        # A header may leave its corner empty, as over a column of names.
        corner = following.filled == [filled[0] - 1, filled[0]] and following is below[0]
        return not (corner and not _all_words(following))
    worded = list(filter(_all_words, wide))
    header = max(worded, key=lambda other: other.filled[-1], default=None)
    if header is None or header is below[-1]:
        return False
    after = [other for other in wide if other.number > header.number]
    reaches_further = [other for other in (header, *after) if other.filled[-1] > filled[-1]]
    between = [other for other in wide if other.number < header.number]
    if any(other.filled[-1] >= header.filled[-1] for other in between):
        return False
    labelled = [bool(LABELS.intersection(map(bare, each.cells))) for each in (row, header)]
    over_numbers = bool(after) and not any(map(_all_words, after))
    like_a_title = (
        labelled[1]
        or row.cells[filled[0]].endswith(":")
        or (not labelled[0] and (header.stands_apart_from(row) or not _all_words(row)))
    )
    if header in reaches_further and 2 * len(reaches_further) > len(after) + 1:
        return like_a_title or over_numbers or 2 * len(filled) <= len(header.filled)
    # As wide as the table, with another row of words between it and the numbers.
    return like_a_title and over_numbers and header is following


def _check_is_header(header: Row, below: list[Row], known: frozenset[str]) -> None:
    """Refuse to take a row of results for the names, which would lose it without a word."""
    numbers = [cell for cell in header.cells if numeral(cell)]
    words = [place for place in header.filled if not numeral(header.cells[place])]
    if not numbers or any(bare(header.cells[place]) in known for place in words):
        return
    counting = all(map(str.isdigit, numbers)) and all(
        int(after) == int(before) + 1 for before, after in pairwise(numbers)
    )
    word_over_numbers = any(
        place < len(row.cells) and numeral(row.cells[place]) for place in words for row in below
    )
    if not (len(numbers) > 1 and counting and word_over_numbers):
        raise GameError(
            _(
                "Row {header} has a number, {number}, where the names of the columns should "
                "be. Add a row of names above the table, such as: group, points.",
                header=header.number,
                number=numbers[0],
            )
        )
