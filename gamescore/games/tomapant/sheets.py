"""A class's paper sheets: scoring them and ranking the players."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from gamescore.engine.errors import GameError
from gamescore.games.tomapant.rules import column_points
from gamescore.games.tomapant.spelling import round_letter, same
from gamescore.games.tomapant.words import CATEGORIES, look_up, paired
from gamescore.reading.numerals import numeral
from gamescore.text.messages import (
    _,
)


class Entry(NamedTuple):
    """One player's words for one letter."""

    group: str
    player: str
    letter: str
    words: tuple[str, ...]
    claimed: str = ""  # the total written on the sheet


class Ruling(NamedTuple):
    """A teacher's say on a word. It is kept as written, so it stands whatever our lists say."""

    letter: str
    category: str
    word: str
    counts: bool


class Pair(NamedTuple):
    """Two words that a teacher has joined or split."""

    letter: str
    category: str
    first: str
    second: str
    one: bool


class Judged(NamedTuple):
    """A word in a column as our lists see it: the same in every spelling and in every group."""

    letter: str
    category: str
    verdict: str
    thing: str

    @property
    def counts(self) -> bool:
        """With nobody there to vote, an unknown word counts."""
        return self.verdict in ("known", "unknown")


class Answer(NamedTuple):
    word: str
    judged: Judged
    thing: str  # after any joining and splitting
    points: int

    @property
    def overruled(self) -> bool:
        return self.judged.counts != bool(self.points)


class Marked(NamedTuple):
    entry: Entry
    answers: tuple[Answer, ...]

    @property
    def total(self) -> int:
        return sum(answer.points for answer in self.answers)

    @property
    def miscounted(self) -> bool:
        """Whether the total written on the sheet is another number than ours."""
        claimed = numeral(self.entry.claimed)
        return claimed is not None and float(claimed.digits) != self.total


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


def whose(entry: Entry) -> tuple[str, str, str]:
    """There is one sheet for each of these."""
    return same(entry.group), same(entry.player), entry.letter


def called(player: str) -> str:
    """A player as shown. The numbered names that we give are kept in English in every language."""
    numbered = re.fullmatch(r"Player ([0-9]+)", player)
    return _("Player {number}", number=numbered[1]) if numbered else player


def checked_entry(entry: Entry, words: str) -> Entry:
    if not entry.player:
        raise GameError(_("The player's name is missing. Write it on every sheet."))
    letter = round_letter(entry.letter, words)
    look_up(max(entry.words, key=len), CATEGORIES[0], letter, words)  # refuses one that is too long
    return entry._replace(letter=letter)


def judged(letter: str, category: str, word: str, words: str) -> Judged:
    return Judged(letter, category, *look_up(word, category, letter, words))


def mark(
    entries: Sequence[Entry], words: str, rulings: Iterable[Ruling] = (), pairs: Iterable[Pair] = ()
) -> list[Marked]:
    """Score every sheet. Those with the same group and letter are one round."""
    ruled = {judged(*ruling[:3], words): ruling.counts for ruling in rulings}
    things = _things(entries, words, list(pairs))
    rounds: dict[tuple[str, str], list[int]] = {}
    for number, entry in enumerate(entries):
        rounds.setdefault((same(entry.group), entry.letter), []).append(number)
    answers: list[list[Answer]] = [[] for _ in entries]
    for (_group, letter), numbers in rounds.items():
        for place, category in enumerate(CATEGORIES):
            written = [entries[number].words[place] for number in numbers]
            cells = [judged(letter, category, word, words) for word in written]
            named = [cell.thing for cell in cells]
            if regrouped := things.get((letter, category)):
                named = [regrouped[same(word)] for word in written]
            points = column_points(
                [
                    thing if cell.thing and ruled.get(cell, cell.counts) else None
                    for cell, thing in zip(cells, named, strict=True)
                ]
            )
            for number, *answer in zip(numbers, written, cells, named, points, strict=True):
                answers[number].append(Answer._make(answer))
    groups: dict[str, str] = {}
    players: dict[tuple[str, str], str] = {}
    marked = []
    for entry, own in zip(entries, answers, strict=True):
        group, player, _letter = whose(entry)
        first = entry._replace(  # everyone keeps the spelling of their first sheet
            group=groups.setdefault(group, entry.group),
            player=players.setdefault((group, player), entry.player),
        )
        marked.append(Marked(first, tuple(own)))
    return marked


def _things(
    entries: Sequence[Entry], words: str, pairs: Sequence[Pair]
) -> dict[tuple[str, str], dict[str, str]]:
    """The thing for each spelling, in each letter's columns where words were joined or split."""
    columns = {}
    for letter, category in {pair[:2] for pair in pairs}:
        here = [pair for pair in pairs if pair[:2] == (letter, category)]
        written = [e.words[CATEGORIES.index(category)] for e in entries if e.letter == letter]
        written += [word for pair in here for word in (pair.first, pair.second)]
        things = {same(word): look_up(word, category, letter, words).thing for word in written}
        for pair in here:
            things = paired(things, same(pair.first), same(pair.second), pair.one)
        columns[letter, category] = things
    return columns


def word_rows(sheets: Iterable[Marked]) -> list[WordRow]:
    return [
        WordRow(*entry[:3], cell.category, word, cell.verdict, points)
        for entry, answers in sheets
        for word, cell, _thing, points in answers
    ]


def words_judged(sheets: Iterable[Marked], verdict: str) -> list[Answer]:
    """Each different word with this verdict, as it was first written."""
    found: dict[Judged, Answer] = {}
    for sheet in sheets:
        for answer in sheet.answers:
            if answer.judged.verdict == verdict:
                found.setdefault(answer.judged, answer)
    return list(found.values())


def sheet_totals(sheets: Iterable[Marked]) -> list[tuple[str, str, int]]:
    return [(sheet.entry.group, sheet.entry.player, sheet.total) for sheet in sheets]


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
