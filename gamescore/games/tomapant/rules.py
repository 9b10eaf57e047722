"""ŢOMAPANT: everyone writes seven words with one letter, and a word that is shared earns half."""

from collections import Counter
from collections.abc import Sequence
from typing import ClassVar, Self

from gamescore.engine import Chance, Game, Hidden, State
from gamescore.engine.errors import whole_number
from gamescore.games.tomapant import moves
from gamescore.games.tomapant.moves import Cell, Doubt, Round, Sheet, SheetMove
from gamescore.games.tomapant.spelling import language_code
from gamescore.games.tomapant.words import CATEGORIES

ALONE, SHARED = 10, 5


def columns(sheets: Sequence[Sheet]) -> dict[str, list[Cell]]:
    """Draw a column each for country, city, mountain, water, plant, animal and name."""
    return {name: [sheet[place] for sheet in sheets] for place, name in enumerate(CATEGORIES)}


def letter_giver(history: Sequence[Round], players: int) -> int:
    """To get a letter, one player runs through the alphabet. The players take turns at it."""
    return len(history) % players


def finished(sheet: Sheet) -> bool:
    """Write a word with that letter in each column. At "stop", the cells left are blanks.

    The race to call stop is not in this file: here the players fill their sheets in turn.
    """
    return len(sheet) == len(CATEGORIES)


def column_points(words: Sequence[str | None]) -> list[int]:
    """A word earns 10 points, or 5 if another player has it too. An empty cell (None) earns 0."""
    writers = Counter(words)
    points = []
    for word in words:
        if word is None:
            points.append(0)
        elif writers[word] == 1:
            points.append(ALONE)
        else:
            points.append(SHARED)
    return points


def all_played(history: Sequence[Round], rounds: int) -> bool:
    """Play as many rounds as you like."""
    return len(history) == rounds


def winners(totals: Sequence[int]) -> list[int]:
    """The most points wins. Equal totals share the win."""
    return [seat for seat, total in enumerate(totals) if total == max(totals)]


def sheet_points(sheets: Sequence[Sheet], rejected: Sequence[Doubt]) -> tuple[tuple[int, ...], ...]:
    """Two names for one thing, in the same column, are the same word: so compare the things.

    words.py looks up each cell's `thing`. Holland and the Netherlands get the same one.
    """
    points = [
        column_points([cell.thing if counts(cell, category, rejected) else None for cell in cells])
        for category, cells in columns(sheets).items()
    ]
    return tuple(zip(*points, strict=True))  # turn the columns back into a row for each player


def counts(cell: Cell, category: str, rejected: Sequence[Doubt]) -> bool:
    """A word with the wrong first letter earns 0. So does a word that the players reject.

    words.py gives each cell its `verdict`. It skips a word like "Mount", so Everest counts for E.
    """
    if cell.verdict == "unknown":
        return not any(no.category == category and no.thing == cell.thing for no in rejected)
    return cell.verdict == "known"  # not "wrong letter" or "blank"


def doubtful(sheets: Sequence[Sheet]) -> tuple[Doubt, ...]:
    """The players vote on a doubtful word: once, however many of them wrote it."""
    doubts: dict[tuple[str, str], Doubt] = {}
    for category, cells in columns(sheets).items():
        for cell in cells:
            if cell.verdict == "unknown":
                doubts.setdefault((category, cell.thing), Doubt(category, cell.thing, cell.word))
    return tuple(doubts.values())


def fresh_letters(history: Sequence[Round], words: str) -> list[SheetMove]:
    """No letter comes twice."""
    used = [past.letter for past in history]
    return [move for move in moves.calls(words) if move.letter not in used]


class Sheets(State):
    game: "Tomapant"
    letter: str | None = None  # None between rounds
    sheet: Hidden[Sheet] = ()  # the one being written
    handed_in: Hidden[tuple[Sheet, ...]] = ()
    doubts: tuple[Doubt, ...] = ()  # still to be voted on
    rejected: tuple[Doubt, ...] = ()
    history: tuple[Round, ...] = ()
    totals: tuple[int, ...]

    open_ended = True  # `moves` suggests some words, but any word may be written

    @property
    def writing(self) -> bool:
        return self.letter is not None and not self.doubts

    def legal_moves(self) -> Sequence[SheetMove]:
        """First a letter, then everyone's words, then any votes."""
        if all_played(self.history, self.game.rounds):
            return ()
        if self.letter is None:
            return fresh_letters(self.history, self.game.words)
        if self.doubts:
            return moves.ACCEPT, moves.REJECT
        return moves.suggestions(self.game.words, CATEGORIES[len(self.sheet)], self.letter)

    def after(self, move: SheetMove) -> Self:
        if self.letter is None:
            return self.but(letter=move.letter, turn=0)
        if self.doubts:
            rejected = self.rejected
            if move == "reject":
                rejected = (*rejected, self.doubts[0])
            return self.but(doubts=self.doubts[1:], rejected=rejected).settled(self.letter)
        sheet = (*self.sheet, move.cell)
        if not finished(sheet):
            return self.but(sheet=sheet)
        sheets = (*self.handed_in, sheet)
        if len(sheets) < self.game.players:
            return self.but(sheet=(), handed_in=sheets, turn=self.turn + 1)
        # All the sheets are in. Seat 0 speaks for the group in the vote.
        opened = self.but(sheet=(), handed_in=sheets, doubts=doubtful(sheets), turn=0)
        return opened.settled(self.letter)

    def settled(self, letter: str) -> Self:
        """Once no word is in doubt, the round's points are added to the totals."""
        if self.doubts:
            return self
        points = sheet_points(self.handed_in, self.rejected)
        history = (*self.history, Round(letter, self.handed_in, points))
        totals = tuple(total + sum(new) for total, new in zip(self.totals, points, strict=True))
        turn = letter_giver(history, self.game.players)
        return type(self)(game=self.game, turn=turn, history=history, totals=totals)

    def score(self, seat: int) -> int:
        return self.totals[seat]

    def who_won(self) -> list[int]:
        return winners(self.totals)

    def why_over(self) -> str:
        return "points"

    def conceals(self, move: SheetMove) -> bool:
        return self.writing


class Tomapant(Game):
    """The word game. `words` is the language of the answers, such as "en" or "ro"."""

    title = "ŢOMAPANT"
    choices: ClassVar = {"players": range(2, 201)}

    players: int = 3
    rounds: int = 5
    words: str = "en"

    def checked(self) -> dict[str, object]:
        words = language_code(self.words)
        rounds = whole_number("rounds", self.rounds, 1, len(moves.calls(words)))
        return {"words": words, "rounds": rounds}

    def setup(self, chance: Chance) -> Sheets:
        return Sheets(game=self, totals=(0,) * self.players)
