"""What a team knows in Yüzük, and its guess at where the ring is."""

from random import Random
from typing import Any, Self

from gamescore.engine import View
from gamescore.games.yuzuk.rules import Tray, Turn, Yuzuk


class TrayView(View[Tray]):
    game: Yuzuk
    scores: tuple[int, ...]
    hidden: bool  # whether the ring is under a cup now
    ring: int | None  # which cup, for the team that hid it
    lifted: tuple[int, ...]
    history: tuple[Turn, ...]

    @classmethod
    def of(cls, state: Tray, seat: int | None, **more: Any) -> Self:
        ring = state.ring if seat == len(state.history) % 2 else None
        return super().of(state, seat, hidden=state.ring is not None, ring=ring, **more)

    @property
    def found_at(self) -> list[int]:
        """The cups under which the other team has hidden the ring so far."""
        return [turn.ring for turn in self.history if turn.hider != self.seat]

    def _imagined(self, rng: Random) -> Tray:
        down = [cup for cup in range(1, self.game.cups + 1) if cup not in self.lifted]
        return self._with(ring=(self.ring or rng.choice(down)) if self.hidden else None)
