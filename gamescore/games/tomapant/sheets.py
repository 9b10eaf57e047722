"""A class's paper sheets: reading them from a table, scoring them and ranking the players."""

import os
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from gamescore.engine.errors import GameError, quoted
from gamescore.games.tomapant.rules import column_points
from gamescore.games.tomapant.spelling import bare, language_code, round_letter
from gamescore.games.tomapant.words import CATEGORIES, look_up
from gamescore.reading import Sheet, read_source
from gamescore.reading.numerals import numeral

# English and Romanian headings for each column, without their accents.
_HEADINGS = {
    "group": "group table class grup grupa masa clasa",
    "player": "player pupil student jucator jucatorul jucatoare elev elevul",
    "team": "team echipa",
    "letter": "letter litera",
    "country": "country countries tara tari",
    "city": "city cities town oras orase",
    "mountain": "mountain mountains munte munti",
    "water": "water waters river apa ape",
    "plant": "plant plants planta plante",
    "animal": "animal animals animale",
    "name": "name names nume prenume",
    "total": "total points score puncte punctaj",
}
MEANINGS = {heading: column for column, text in _HEADINGS.items() for heading in text.split()}
NEEDED = ("player", "letter", *CATEGORIES)


class Entry(NamedTuple):
    """One player's words for one letter."""

    group: str
    player: str
    letter: str
    words: tuple[str, ...]
    claimed: str = ""  # the total written on the sheet


class Ruling(NamedTuple):
    """What a teacher overrules: a word in a column, in every spelling and in every group."""

    letter: str
    category: str
    verdict: str
    thing: str


class Marked(NamedTuple):
    entry: Entry
    rulings: tuple[Ruling, ...]
    points: tuple[int, ...]

    @property
    def miscounted(self) -> bool:
        """Whether the total written on the sheet is another number than ours."""
        claimed = numeral(self.entry.claimed)
        return claimed is not None and float(claimed.digits) != sum(self.points)


class WordRow(NamedTuple):
    group: str
    player: str
    letter: str
    category: str
    word: str
    verdict: str
    points: int


class Standing(NamedTuple):
    group: str
    place: int
    player: str
    points: int


def same(name: str) -> str:
    """A player or a group is the same one in any case and spacing, with a full stop or none."""
    name = unicodedata.normalize("NFKC", name).replace("İ", "i").casefold().rstrip(". ")
    return " ".join(name.replace("ş", "ș").replace("ţ", "ț").split())


def whose(entry: Entry) -> tuple[str, str, str]:
    """There is one sheet for each of these."""
    return same(entry.group), same(entry.player), entry.letter


def checked_entry(entry: Entry, words: str) -> Entry:
    if not entry.player:
        raise GameError("The player's name is missing. Write it on every sheet.")
    letter = round_letter(entry.letter, words)
    for word, category in zip(entry.words, CATEGORIES, strict=True):
        look_up(word, category, letter, words)
    return entry._replace(letter=letter)


def read_entries(source: str | os.PathLike[str], words: str) -> list[Entry]:
    """The sheets in a file, or in pasted text."""
    return entries_in(read_source(source, expected=MEANINGS, language=language_code(words)), words)


def entries_in(table: Sheet, words: str) -> list[Entry]:
    places = _places(table.columns)
    entries: list[Entry] = []
    rows: dict[tuple[str, str, str], int] = {}
    for number, cells in table.rows:
        group, player, letter, *written, total = (
            " ".join(cells[place] for place in places.get(column, ())).strip()
            for column in ("group", *NEEDED, "total")
        )
        if not (player or letter or any(written)):
            continue  # a heading for a group, or a note in the margin
        try:
            entry = checked_entry(Entry(group, player, letter, tuple(written), total), words)
        except GameError as error:
            raise GameError(f"Row {number}: {error}") from None
        if (first := rows.setdefault(whose(entry), number)) != number:
            raise GameError(
                f"Rows {first} and {number} are both {quoted(player)} with the letter "
                f"{entry.letter}. Delete one, or give the two players different names or groups."
            )
        entries.append(entry)
    if not entries:
        raise GameError("The table has no sheets. Add a row for each player and letter.")
    ungrouped = [number for (group, *_), number in rows.items() if not group]
    if 0 < len(ungrouped) < len(rows):
        raise GameError(f"Row {ungrouped[0]} has no group, but other rows have. Write it in.")
    return entries


def _places(headings: Sequence[str]) -> dict[str, list[int]]:
    """Where each column is. A class and a table together make a group."""
    places: dict[str, list[int]] = {}
    for place, heading in enumerate(headings):
        # "Water (river, lake, sea)" and "Ţară / country" are water and country.
        meaning = MEANINGS.get(bare(heading.split("(")[0].split("/")[0]))
        if meaning:
            places.setdefault(meaning, []).append(place)
    if "team" in places:
        places.setdefault("group" if "player" in places else "player", []).extend(places["team"])
    if missing := [column for column in NEEDED if column not in places]:
        raise GameError(
            f"The table has no column for: {', '.join(missing)}. "
            f"Its first row should be: {', '.join(NEEDED)}."
        )
    for column in NEEDED:
        if len(places[column]) > 1:
            first, second = (quoted(headings[place]) for place in places[column][:2])
            raise GameError(f"The columns {first} and {second} both mean {column}. Keep one.")
    return places


def counted(ruling: Ruling, overruled: Collection[Ruling]) -> bool:
    """With nobody there to vote, an unknown word counts. A teacher may turn any word round."""
    if ruling.verdict == "blank":
        return False
    return (ruling.verdict != "wrong letter") != (ruling in overruled)


def mark(entries: Sequence[Entry], words: str, overruled: Collection[Ruling] = ()) -> list[Marked]:
    """Score every sheet. Those with the same group and letter are one round."""
    rulings = [
        tuple(
            Ruling(entry.letter, category, *look_up(word, category, entry.letter, words))
            for word, category in zip(entry.words, CATEGORIES, strict=True)
        )
        for entry in entries
    ]
    rounds: dict[tuple[str, str], list[int]] = {}
    for number, entry in enumerate(entries):
        rounds.setdefault((same(entry.group), entry.letter), []).append(number)
    points: dict[int, tuple[int, ...]] = {}
    for numbers in rounds.values():
        columns = [
            column_points([cell.thing if counted(cell, overruled) else None for cell in column])
            for column in zip(*(rulings[number] for number in numbers), strict=True)
        ]
        points.update(zip(numbers, zip(*columns, strict=True), strict=True))
    groups: dict[str, str] = {}
    players: dict[tuple[str, str], str] = {}
    marked = []
    for number, entry in enumerate(entries):
        group, player, _letter = whose(entry)
        named = entry._replace(  # everyone keeps the spelling of their first sheet
            group=groups.setdefault(group, entry.group),
            player=players.setdefault((group, player), entry.player),
        )
        marked.append(Marked(named, rulings[number], points[number]))
    return marked


def word_rows(sheets: Iterable[Marked]) -> list[WordRow]:
    return [
        WordRow(*entry[:3], ruling.category, word, ruling.verdict, earned)
        for entry, rulings, points in sheets
        for word, ruling, earned in zip(entry.words, rulings, points, strict=True)
    ]


def words_judged(sheets: Iterable[Marked], verdict: str) -> dict[Ruling, str]:
    """Each different word with this verdict, as it was first written."""
    found: dict[Ruling, str] = {}
    for sheet in sheets:
        for word, ruling in zip(sheet.entry.words, sheet.rulings, strict=True):
            if ruling.verdict == verdict:
                found.setdefault(ruling, word)
    return found


def sheet_totals(sheets: Iterable[Marked]) -> list[tuple[str, str, int]]:
    return [(sheet.entry.group, sheet.entry.player, sum(sheet.points)) for sheet in sheets]


def ranking(totals: Iterable[tuple[str, str, int]]) -> dict[str, list[Standing]]:
    """Each group's players, best first, from (group, player, points). Equals share a place."""
    groups: dict[str, tuple[str, Counter[str], dict[str, str]]] = {}
    for group, player, points in totals:
        _name, scores, names = groups.setdefault(same(group), (group, Counter(), {}))
        scores[names.setdefault(same(player), player)] += points
    ranked = {}
    for group, scores, _names in groups.values():
        places: dict[int, int] = {}
        ranked[group] = [
            Standing(group, places.setdefault(points, place), player, points)
            for place, (player, points) in enumerate(scores.most_common(), 1)
        ]
    return ranked
