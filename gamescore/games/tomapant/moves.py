"""ŢOMAPANT's moves, and what they put on paper. A word is judged once, when it becomes a move."""

from functools import cache, lru_cache
from typing import NamedTuple

from gamescore.engine import Move
from gamescore.games.tomapant.spelling import is_blank
from gamescore.games.tomapant.words import everyday, look_up, playable_letters


class Cell(NamedTuple):
    word: str  # as it was typed
    verdict: str  # "known", "unknown", "wrong letter" or "blank"
    thing: str  # the same for two names of one thing, such as Holland and the Netherlands


EMPTY = Cell("", "blank", "")
Sheet = tuple[Cell, ...]  # one player's words for one letter


class Doubt(NamedTuple):
    category: str
    thing: str
    word: str  # one that our lists lack


class Round(NamedTuple):
    letter: str
    sheets: tuple[Sheet, ...]
    points: tuple[tuple[int, ...], ...]  # what each seat's words earned


class SheetMove(Move):
    kind: str  # "letter", "write", "blank", "accept" or "reject"
    letter: str = ""
    word: str = ""
    cell: Cell = EMPTY


BLANK, ACCEPT, REJECT = (SheetMove(kind, kind=kind) for kind in ("blank", "accept", "reject"))


@cache
def calls(words: str) -> tuple[SheetMove, ...]:
    """A move for each letter that can be played in a language."""
    return tuple(SheetMove(f"letter {x}", kind="letter", letter=x) for x in playable_letters(words))


def write(word: str, category: str, letter: str, words: str) -> SheetMove:
    """The move that puts any text in a cell. A dash is a blank."""
    word = " ".join(word.split())
    return writing(Cell(word, *look_up(word, category, letter, words)))


def writing(cell: Cell) -> SheetMove:
    move = SheetMove(f"write {cell.word}", kind="write", word=cell.word, cell=cell)
    return BLANK if is_blank(cell.word) else move


def note_on(cell: Cell) -> str | None:
    """How a word was judged, which a saved match keeps: the lists may grow, and people differ."""
    return None if is_blank(cell.word) else f"{cell.verdict}:{cell.thing}"


@lru_cache(maxsize=1024)
def suggestions(words: str, category: str, letter: str) -> tuple[SheetMove, ...]:
    """The everyday words for a cell, the most familiar first, and then the blank."""
    familiar = everyday(words, category, letter)
    return (*(write(word, category, letter, words) for word in familiar), BLANK)
