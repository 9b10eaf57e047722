"""Reading a ŢOMAPANT move that is typed or saved, and saying why one is refused."""

from typing import Any

from gamescore.engine import GameError, IllegalMove, Notation
from gamescore.engine.errors import quoted
from gamescore.engine.notation import LONGEST_MOVE, tidied
from gamescore.games.tomapant.moves import Cell, SheetMove, note_on, write, writing
from gamescore.games.tomapant.rules import Sheets
from gamescore.games.tomapant.spelling import round_letter
from gamescore.games.tomapant.words import CATEGORIES
from gamescore.text.messages import _


class SheetsNotation(Notation[Sheets]):
    def read(self, state: Sheets, move: object) -> Any:
        """Any word may follow "write", and it is kept as it was typed."""
        parts = move.split(None, 1) if isinstance(move, str) and len(move) <= LONGEST_MOVE else []
        kind, rest = (tidied(parts[0]), parts[1]) if len(parts) == 2 else ("", "")
        try:
            if kind == "write" and state.letter and not state.doubts:
                return write(rest, CATEGORIES[len(state.sheet)], state.letter, state.game.words)
            if kind == "letter" and state.letter is None and not state.over:
                letter = round_letter(rest, state.game.words)
                if any(past.letter == letter for past in state.history):
                    raise GameError(_("{letter} has been played already.", letter=letter))
                if (move := f"letter {letter}") not in state.moves:  # Turkish I is not İ
                    raise GameError(self.refusal(state, letter))
        except GameError as error:
            raise IllegalMove(error.message) from None
        return super().read(state, move)

    def refusal(self, state: Sheets, text: str) -> str:
        if state.doubts:
            return _("First vote on {word}: accept or reject.", word=state.doubts[0].word)
        if letter := state.letter:
            return _("Write a word that starts with {letter}, or leave a blank.", letter=letter)
        letters = " ".join(move.letter for move in state.moves)
        return _("A round starts with one of these letters: {letters}.", letters=letters)

    def note(self, state: Sheets, move: SheetMove) -> str | None:
        return note_on(move.cell)

    def noted(self, state: Sheets, move: SheetMove, note: object) -> SheetMove:
        verdict, _colon, thing = note.partition(":") if isinstance(note, str) else ("", "", "")
        named = verdict in ("known", "unknown", "wrong letter") and thing
        if move.kind != "write" or not (named or note == "blank:"):
            raise GameError(f"{quoted(note)} does not say how {quoted(str(move))} was judged.")
        return writing(Cell(move.word, verdict, thing))
