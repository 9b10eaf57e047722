"""All that has been entered in the scorekeeper, and how it is kept."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from gamescore.activities.results.preview import Preview
from gamescore.engine.errors import GameError, quoted
from gamescore.games.tomapant.columns import MEANINGS, ROLES, Understood, understood
from gamescore.games.tomapant.grammar import read
from gamescore.games.tomapant.rules import ALONE, SHARED
from gamescore.games.tomapant.sheets import Entry, Pair, Ruling, called, judged, whose
from gamescore.games.tomapant.spelling import bare, same
from gamescore.games.tomapant.words import CATEGORIES
from gamescore.reading import read_text
from gamescore.text.messages import (
    _,
)

POSSIBLE = range(0, ALONE * len(CATEGORIES) + 1, SHARED)  # the totals of one round


class Totals(NamedTuple):
    """A player who added up their own sheet, with a total for each round."""

    group: str
    player: str
    rounds: tuple[int, ...]
    sure: bool = False  # whether the teacher has said that these rounds are not in twice


class Pasted(NamedTuple):
    """The last table, for as long as its reading can be changed."""

    text: str
    said: Preview
    owner: tuple[str, str] = ("", "")


class Book(NamedTuple):
    """It never changes, so Undo only has to keep the one before."""

    entries: tuple[Entry, ...] = ()
    totals: tuple[Totals, ...] = ()
    rulings: tuple[Ruling, ...] = ()
    pairs: tuple[Pair, ...] = ()
    pasted: Pasted | None = None

    def reading(self, words: str) -> Understood | None:
        if not self.pasted:
            return None
        taken = {same(each.player) for each in self.entries} | {same(t.player) for t in self.totals}
        return understood(
            read_text(self.pasted.text, expected=MEANINGS), words, *self.pasted[1:], taken
        )

    def save(self) -> dict[str, Any]:
        lists: dict[str, Any] = {name: [*map(_named, getattr(self, name))] for name in _KINDS}
        if not self.pasted:
            return lists | {"pasted": None}
        text, said, (group, player) = self.pasted
        return lists | {"pasted": said.save() | {"text": text, "group": group, "player": player}}


_KINDS: dict[str, Any] = {"entries": Entry, "totals": Totals, "rulings": Ruling, "pairs": Pair}


def _named(record: Any) -> dict[str, Any]:
    return {name: [*v] if type(v) is tuple else v for name, v in record._asdict().items()}


def texts(saved: Any) -> tuple[str, ...]:
    if type(saved) is not list or any(type(text) is not str for text in saved):
        raise ValueError(f"{quoted(saved)} is not a list of texts")
    return tuple(saved)


def _field(name: str, value: Any) -> Any:
    if name in ("sure", "counts", "one"):
        return value is True
    if name != "rounds":
        return texts(value) if name == "words" else texts([value])[0]
    if not value or any(type(total) is not int or total not in POSSIBLE for total in value):
        raise ValueError(f"{quoted(value)} are not the totals of rounds")
    return tuple(value)


def restored(saved: Any, words: str) -> Book:
    """The book that `save` gave. Anything else raises."""
    lists: dict[str, Any] = {
        name: tuple(kind(*(_field(f, each[f]) for f in kind._fields)) for each in saved[name])
        for name, kind in _KINDS.items()
    }
    book = Book(**lists)
    cells = [
        (e.letter, *cell) for e in book.entries for cell in zip(CATEGORIES, e.words, strict=True)
    ]
    cells += [(*pair[:2], word) for pair in book.pairs for word in pair[2:4]]
    for letter, category, word in (*cells, *(ruling[:3] for ruling in book.rulings)):
        judged(letter, CATEGORIES[CATEGORIES.index(category)], word, words)
    if (pasted := saved["pasted"]) is None:
        return book
    text, group, player = texts([pasted["text"], pasted["group"], pasted["player"]])
    read_text(text, expected=MEANINGS)
    return book._replace(pasted=Pasted(text, Preview.restored(pasted, ROLES), (group, player)))


def carried_over(old: Any) -> Book:
    """A ruling used to name a thing in our lists. Find the words on the sheets that it meant."""
    entries = [Entry(g, p, letter, tuple(w), c) for g, p, letter, w, c in old["entries"]]
    rulings = []
    for letter, category, verdict, thing in old["overruled"]:
        meant = judged(letter, category, thing, old["words"]).thing
        for word in (e.words[CATEGORIES.index(category)] for e in entries if e.letter == letter):
            now = judged(letter, category, word, old["words"])
            stem = re.sub("(s|ul)$", "", bare(read(word, category, old["words"]).name))
            twin = now.counts == (verdict == "wrong letter")  # Holland for N, beside Netherlands
            if stem == thing or (now.thing in (thing, meant) and not twin):
                rulings.append(Ruling(letter, category, word, verdict == "wrong letter"))
    totals = tuple(Totals(group, player, tuple(rounds)) for group, player, rounds in old["totals"])
    return Book(tuple(entries), totals, tuple(dict.fromkeys(rulings)))


def merged(entries: Iterable[Entry], new: Iterable[Entry]) -> tuple[Entry, ...]:
    """A second sheet for the same player and letter takes the place of the first."""
    return tuple({whose(entry): entry for entry in (*entries, *new)}.values())


def twice(totals: Sequence[Totals], entries: Sequence[Entry]) -> dict[int, str]:
    """Why some typed totals may be in already, by their place. They wait for the teacher."""
    doubts: dict[int, str] = {}
    for place, (group, player, rounds, sure) in enumerate(totals):
        letters = [e.letter for e in entries if _one_player(e, group, player)]
        for earlier in totals[:place]:
            short = min(len(rounds), len(earlier.rounds))
            again = _one_player(earlier, group, player) and rounds[:short] == earlier.rounds[:short]
            numbered = re.fullmatch(r"Player \d+", player) and len(rounds) > 1
            if not sure and (again or (numbered and earlier[::2] == (group, rounds))):
                doubts[place] = _(
                    "{player} already has {totals}.",
                    player=called(earlier.player),
                    totals=added(earlier.rounds),
                )
        if letters and not sure:
            doubts[place] = _(
                "{player} also has a sheet for {letters}.",
                player=called(player),
                letters=", ".join(letters),
            )
    return doubts


def _one_player(other: Entry | Totals, group: str, player: str) -> bool:
    groups = {same(other.group), same(group)} - {""}
    return same(other.player) == same(player) and len(groups) < 2


def added(rounds: Iterable[int]) -> str:
    return " + ".join(map(str, rounds))


def round_totals(text: str) -> tuple[int, ...]:
    possible = {str(total): total for total in POSSIBLE}
    totals = re.findall(r"[^\s,;+]+", text)
    if not totals:
        raise GameError(_("Type the player's total for each round, such as: 45 50 35."))
    for total in totals:
        if total not in possible:
            raise GameError(
                _(
                    "{total} cannot be the total of one round, which is 0, 5, 10 and so on "
                    "up to {most}. Type each round's total, such as: 45 50 35.",
                    total=quoted(total),
                    most=POSSIBLE[-1],
                )
            )
    return tuple(possible[total] for total in totals)
