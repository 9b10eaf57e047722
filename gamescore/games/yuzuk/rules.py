"""Yüzük: one team hides a ring under a cup, and the other lifts cups to find it."""

import re
from collections.abc import Iterable
from random import Random
from typing import ClassVar, NamedTuple, Self

from gamescore.engine import Chance, Game, GameError, Hidden, Move, State, View
from gamescore.engine.errors import quoted, whole_number
from gamescore.text.messages import _

MOST_CUPS = 30


class CupMove(Move):
    kind: str  # "hide" or "lift"
    cup: int  # from 1


HIDE = tuple(CupMove(f"hide {cup}", kind="hide", cup=cup) for cup in range(1, MOST_CUPS + 1))
LIFT = tuple(CupMove(f"lift {cup}", kind="lift", cup=cup) for cup in range(1, MOST_CUPS + 1))


class Turn(NamedTuple):
    """A finished turn. Everyone has seen where the ring was."""

    hider: int
    ring: int
    lifted: tuple[int, ...]
    points: int


class Yuzuk(Game):
    """The ring game. `points` are for finding the ring on the first guess, the second…"""

    title = "Yüzük"
    choices: ClassVar = {"cups": range(2, MOST_CUPS + 1), "rounds": range(1, 101)}

    cups: int = 5
    rounds: int = 3
    points: tuple[int, ...] = (12, 9, 6, 3)

    def checked(self) -> dict[str, object]:
        given: object = self.points
        is_list = isinstance(given, Iterable) and not isinstance(given, str | bytes | set | dict)
        points = tuple(self.points) if is_list else ()
        if not points:
            raise GameError(f"points must be a list such as [12, 9, 6, 3], not {quoted(given)}.")
        return {"points": tuple(whole_number("Each of the points", p, 0, 10**15) for p in points)}

    def setup(self, chance: Chance) -> "Tray":
        return Tray(game=self, turn=0, ring=None, lifted=(), history=(), totals=(0, 0))


class Tray(State):
    game: Yuzuk
    ring: Hidden[int | None]  # the cup that it is under; None until it is hidden
    lifted: tuple[int, ...]  # the empty cups found in this turn
    history: tuple[Turn, ...]
    totals: tuple[int, ...]

    def legal_moves(self) -> Iterable[CupMove]:
        """Each team hides once in a round. A lifted cup cannot be lifted again."""
        if len(self.history) == 2 * self.game.rounds:
            return ()
        if self.ring is None:
            return HIDE[: self.game.cups]
        return [move for move in LIFT[: self.game.cups] if move.cup not in self.lifted]

    def after(self, move: CupMove) -> Self:
        if self.ring is None:
            return self.but(ring=move.cup, turn=1 - self.turn)
        lifted = (*self.lifted, move.cup)
        found = move.cup == self.ring
        if not found and len(lifted) < len(self.game.points):
            return self.but(lifted=lifted)
        # The turn is over, and the team that was guessing hides next.
        points = self.game.points[len(lifted) - 1] if found else 0
        totals = list(self.totals)
        totals[self.turn] += points
        history = (*self.history, Turn(1 - self.turn, self.ring, lifted, points))
        return self.but(ring=None, lifted=(), history=history, totals=tuple(totals))

    def score(self, seat: int) -> int:
        return self.totals[seat]

    def why_over(self) -> str:
        return "points"

    def refusal(self, text: str) -> str:
        written = re.fullmatch(r"(hide|lift) (-?[0-9]+)", text)
        if not written:
            return ""
        kind, cup = written[1], int(written[2])
        if not 1 <= cup <= self.game.cups:
            return _("There is no cup {cup}. Choose 1 to {cups}.", cup=cup, cups=self.game.cups)
        if kind == "lift" and self.ring is None:
            return _("The ring must be hidden before a cup is lifted.")
        if kind == "hide" and self.ring is not None:
            return _("The ring is already hidden. Lift a cup.")
        if cup in self.lifted:
            return _("Cup {cup} has been lifted already. Choose another.", cup=cup)
        return ""

    def conceals(self, move: CupMove) -> bool:
        return move.kind == "hide"

    def seen_by(self, seat: int | None) -> "TrayView":
        hider = len(self.history) % 2
        return TrayView.of(
            self,
            seat,
            hidden=self.ring is not None,
            ring=self.ring if seat == hider else None,
            lifted=self.lifted,
            history=self.history,
        )


class TrayView(View[Tray]):
    game: Yuzuk
    scores: tuple[int, ...]
    hidden: bool  # whether the ring is under a cup now
    ring: int | None  # which cup, for the team that hid it
    lifted: tuple[int, ...]
    history: tuple[Turn, ...]

    @property
    def found_at(self) -> list[int]:
        """The cups under which the other team has hidden the ring so far."""
        return [turn.ring for turn in self.history if turn.hider != self.seat]

    def _imagined(self, rng: Random) -> Tray:
        ring, hider = self.ring, len(self.history) % 2
        if self.hidden and ring is None:
            ring = rng.choice([c for c in range(1, self.game.cups + 1) if c not in self.lifted])
        return Tray(
            game=self.game,
            turn=1 - hider if self.hidden else hider,
            ring=ring,
            lifted=self.lifted,
            history=self.history,
            totals=self.scores,
        )
