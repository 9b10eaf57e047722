"""ŢOMAPANT: everyone writes seven words with one letter, and a word that is shared earns half."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random
from typing import ClassVar, NamedTuple, Self

from gamescore.engine import Chance, Game, Hidden, IllegalMove, State, View
from gamescore.engine.errors import whole_number
from gamescore.engine.notation import LONGEST_MOVE, tidied
from gamescore.games.tomapant.moves import (
    ACCEPT,
    CATEGORIES,
    REJECT,
    Cell,
    SheetMove,
    as_judged,
    call,
    calls,
    judgement_note,
    suggestions,
    write,
)
from gamescore.text.messages import _

ALONE, SHARED = 10, 5

Sheet = tuple[Cell, ...]  # one player's words for one letter


class Doubt(NamedTuple):
    """A word that our lists lack."""

    category: str
    thing: str
    word: str


class Round(NamedTuple):
    """A finished round, with each seat's words and what each word earned."""

    letter: str
    sheets: tuple[Sheet, ...]
    points: tuple[tuple[int, ...], ...]


def column_points(things: Sequence[str | None]) -> list[int]:
    """A word earns 10, or 5 if another player has it too. None is a cell that does not count."""
    writers = Counter(things)
    return [0 if thing is None else ALONE if writers[thing] == 1 else SHARED for thing in things]


def counts(cell: Cell, category: str, rejected: Sequence[Doubt]) -> bool:
    """A known word counts, and so does an unknown one unless the players reject it."""
    if cell.verdict == "unknown":
        return not any(no.category == category and no.thing == cell.thing for no in rejected)
    return cell.verdict == "known"


def sheet_points(sheets: Sequence[Sheet], rejected: Sequence[Doubt]) -> tuple[tuple[int, ...], ...]:
    """Each column is scored by itself. A rejected word earns 0 and halves nobody's."""
    columns = [
        column_points([cell.thing if counts(cell, category, rejected) else None for cell in cells])
        for category, *cells in zip(CATEGORIES, *sheets, strict=True)
    ]
    return tuple(zip(*columns, strict=True))


def doubtful(sheets: Sequence[Sheet]) -> tuple[Doubt, ...]:
    """There is one vote on each unknown word in a column, however many players wrote it."""
    doubts: dict[tuple[str, str], Doubt] = {}
    for category, *cells in zip(CATEGORIES, *sheets, strict=True):
        for cell in cells:
            if cell.verdict == "unknown":
                doubts.setdefault((category, cell.thing), Doubt(category, cell.thing, cell.word))
    return tuple(doubts.values())


class Tomapant(Game):
    """The word game. `words` is the language of the answers, such as "en" or "ro"."""

    title = "ŢOMAPANT"
    choices: ClassVar = {"players": range(2, 201)}

    players: int = 3
    rounds: int = 5
    words: str = "en"

    def checked(self) -> dict[str, object]:
        from gamescore.games.tomapant.spelling import language_code

        words = language_code(self.words)
        rounds = whole_number("rounds", self.rounds, 1, len(calls(words)))
        return {"words": words, "rounds": rounds}

    def setup(self, chance: Chance) -> "Sheets":
        return Sheets(game=self, totals=(0,) * self.players)


class Sheets(State):
    game: Tomapant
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

    def legal_moves(self) -> Iterable[SheetMove]:
        """First a letter that has not come before, then everyone's words, then any votes."""
        if self.doubts:
            return ACCEPT, REJECT
        if self.letter:
            return suggestions(self.game.words, CATEGORIES[len(self.sheet)], self.letter)
        if len(self.history) == self.game.rounds:
            return ()
        used = [past.letter for past in self.history]
        return [move for move in calls(self.game.words) if move.letter not in used]

    def after(self, move: SheetMove) -> Self:
        if self.letter is None:
            return self.but(letter=move.letter, turn=0)
        if self.doubts:
            rejected = self.rejected + self.doubts[:1] if move == REJECT else self.rejected
            return self.but(doubts=self.doubts[1:], rejected=rejected).settled(self.letter)
        sheet = (*self.sheet, move.cell)
        if len(sheet) < len(CATEGORIES):
            return self.but(sheet=sheet)
        sheets = (*self.handed_in, sheet)
        if len(sheets) < self.game.players:
            return self.but(sheet=(), handed_in=sheets, turn=self.turn + 1)
        # All the sheets are in. Seat 0 speaks for the group in the vote.
        opened = self.but(sheet=(), handed_in=sheets, doubts=doubtful(sheets), turn=0)
        return opened.settled(self.letter)

    def settled(self, letter: str) -> Self:
        """Once no word is in doubt the round is scored, and the next seat gives a letter."""
        if self.doubts:
            return self
        points = sheet_points(self.handed_in, self.rejected)
        history = (*self.history, Round(letter, self.handed_in, points))
        totals = tuple(total + sum(new) for total, new in zip(self.totals, points, strict=True))
        turn = len(history) % self.game.players
        return type(self)(game=self.game, turn=turn, history=history, totals=totals)

    @property
    def scores(self) -> tuple[int, ...]:
        return self.totals

    def score(self, seat: int) -> int:
        return self.totals[seat]

    def why_over(self) -> str:
        return "points"

    def read(self, move: object) -> SheetMove:
        """Any word may follow "write", and it is kept as it was typed."""
        parts = move.split(None, 1) if isinstance(move, str) and len(move) <= LONGEST_MOVE else []
        kind, rest = (tidied(parts[0]), parts[1]) if len(parts) == 2 else ("", "")
        if kind == "write" and self.letter and not self.doubts:
            return write(rest, CATEGORIES[len(self.sheet)], self.letter, self.game.words)
        if kind == "letter" and self.letter is None and not self.over:
            return self.fresh_letter(rest)
        listed: SheetMove = super().read(move)
        return listed

    def fresh_letter(self, text: str) -> SheetMove:
        move = call(text, self.game.words)
        if move in self.moves:
            return move
        if any(past.letter == move.letter for past in self.history):
            raise IllegalMove(_("{letter} has been played already.", letter=move.letter))
        raise IllegalMove(self.refusal(move))

    def refusal(self, text: str) -> str:
        if self.doubts:
            return _("First vote on {word}: accept or reject.", word=self.doubts[0].word)
        if self.letter:
            return _(
                "Write a word that starts with {letter}, or leave a blank.", letter=self.letter
            )
        letters = " ".join(move.letter for move in self.moves)
        return _("A round starts with one of these letters: {letters}.", letters=letters)

    def note(self, move: SheetMove) -> object:
        return judgement_note(move)

    def noted(self, move: SheetMove, note: object) -> SheetMove:
        return as_judged(move, note)

    def conceals(self, move: SheetMove) -> bool:
        return self.writing

    def seen_by(self, seat: int | None) -> "SheetsView":
        """Sheets stay sealed until all are in."""
        own = self.sheet if seat == self.turn else ()
        if seat is not None and seat < len(self.handed_in):
            own = self.handed_in[seat]
        return SheetsView.of(
            self,
            seat,
            letter=self.letter,
            category=CATEGORIES[len(self.sheet)] if self.writing else None,
            sheet=own,
            opened=self.handed_in if self.doubts else (),
            doubts=self.doubts,
            rejected=self.rejected,
            history=self.history,
        )


class SheetsView(View[Sheets]):
    game: Tomapant
    scores: tuple[int, ...]
    letter: str | None
    category: str | None  # the cell being written now, if one is
    sheet: Sheet  # this seat's own words in this round
    opened: tuple[Sheet, ...]  # everyone's, during a vote
    doubts: tuple[Doubt, ...]
    rejected: tuple[Doubt, ...]
    history: tuple[Round, ...]

    def _imagined(self, rng: Random) -> Sheets:
        turn = len(self.history) % self.game.players if self.player is None else self.player
        sheet: Hidden[Sheet] = ()
        handed_in = self.opened
        if self.category:
            handed_in = tuple(self._guessed(seat, rng) for seat in range(turn))
            sheet = self._guessed(turn, rng)[: CATEGORIES.index(self.category)]
        return Sheets(
            game=self.game,
            turn=turn,
            letter=self.letter,
            sheet=sheet,
            handed_in=handed_in,
            doubts=self.doubts,
            rejected=self.rejected,
            history=self.history,
            totals=self.scores,
        )

    def _guessed(self, seat: int, rng: Random) -> Sheet:
        if seat == self.seat:
            return self.sheet
        cells = (suggestions(self.game.words, category, self.letter) for category in CATEGORIES)
        return tuple(rng.choice(choices).cell for choices in cells)
