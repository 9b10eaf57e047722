"""What one seat sees of ŢOMAPANT, and its guess at the sheets that are still sealed."""

from random import Random
from typing import Any, Self

from gamescore.engine import View
from gamescore.games.tomapant.moves import Doubt, Round, Sheet, suggestions
from gamescore.games.tomapant.rules import Sheets, Tomapant
from gamescore.games.tomapant.words import CATEGORIES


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

    @classmethod
    def of(cls, state: Sheets, seat: int | None, **more: Any) -> Self:
        """Sheets stay sealed until all are in."""
        sheets = (*state.handed_in, state.sheet)
        own = sheets[seat] if seat is not None and seat < len(sheets) else ()
        category = CATEGORIES[len(state.sheet)] if state.writing else None
        more |= {"sheet": own, "opened": state.handed_in if state.doubts else ()}
        return super().of(state, seat, scores=state.totals, category=category, **more)

    def _imagined(self, rng: Random) -> Sheets:
        if not self.category:
            return self._with(handed_in=self.opened)
        *done, sheet = (self._guessed(seat, rng) for seat in range((self.player or 0) + 1))
        return self._with(handed_in=tuple(done), sheet=sheet[: CATEGORIES.index(self.category)])

    def _guessed(self, seat: int, rng: Random) -> Sheet:
        if seat == self.seat:
            return self.sheet
        cells = (suggestions(self.game.words, category, self.letter) for category in CATEGORIES)
        return tuple(rng.choice(choices).cell for choices in cells)
