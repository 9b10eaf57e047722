"""Yüzük: one team hides a ring under a cup, and the other lifts cups to find it."""

from collections.abc import Iterable
from typing import ClassVar, NamedTuple, Self

from gamescore.engine import Chance, Game, Hidden, State
from gamescore.games.yuzuk.cups import HIDE, LIFT, MOST_CUPS, CupMove, checked_points


class Yuzuk(Game):
    """The ring game. `points` are for finding the ring on the first guess, the second…"""

    title = "Yüzük"
    choices: ClassVar = {"cups": range(2, MOST_CUPS + 1), "rounds": range(1, 101)}

    cups: int = 5  # one for each player in a team
    rounds: int = 3
    points: tuple[int, ...] = (12, 9, 6, 3)

    def setup(self, chance: Chance) -> "Tray":
        """The two teams are seats 0 and 1, and seat 0 hides first."""
        return Tray(game=self, turn=0)

    def checked(self) -> dict[str, object]:
        return {"points": checked_points(self.points)}


class Tray(State):
    game: Yuzuk
    ring: Hidden[int | None] = None  # the cup that it is under, once it is hidden
    lifted: tuple[int, ...] = ()  # the cups lifted in this turn
    history: tuple["Turn", ...] = ()

    def hide(self, cup: int) -> Self:
        """One team hides the ring under a cup."""
        return self.but(ring=cup, turn=1 - self.turn)

    def conceals(self, move: CupMove) -> bool:
        """It does so secretly."""
        return move.kind == "hide"

    def lift(self, cup: int, ring: int) -> Self:
        """The other team lifts cups, one at a time, until the ring is found or its guesses end."""
        lifted = (*self.lifted, cup)
        if cup == ring or len(lifted) == len(self.game.points):
            return self.swap(Turn(1 - self.turn, ring, lifted, self.points_for(lifted)))
        return self.but(lifted=lifted)

    def points_for(self, lifted: tuple[int, ...]) -> int:
        """Each guess has its own points for finding the ring. Missing with them all earns 0."""
        if self.ring not in lifted:
            return 0
        return self.game.points[len(lifted) - 1]

    def swap(self, finished: "Turn") -> Self:
        """The ring is shown, and the team that was guessing keeps the turn: it hides next."""
        return self.but(ring=None, lifted=(), history=(*self.history, finished))

    def score(self, seat: int) -> int:
        return sum(turn.points for turn in self.history if turn.hider != seat)

    def who_won(self) -> Iterable[int]:
        """The team with more points wins. Equal totals share the win."""
        return [seat for seat in (0, 1) if self.score(seat) >= self.score(1 - seat)]

    def lifts_left(self) -> list[CupMove]:
        """A cup is lifted only once in a turn."""
        return [move for move in LIFT[: self.game.cups] if move.cup not in self.lifted]

    def all_rounds_played(self) -> bool:
        """Each team hides once in a round."""
        return len(self.history) == 2 * self.game.rounds

    def legal_moves(self) -> Iterable[CupMove]:
        if self.all_rounds_played():
            return ()
        return HIDE[: self.game.cups] if self.ring is None else self.lifts_left()

    def after(self, move: CupMove) -> Self:
        return self.hide(move.cup) if self.ring is None else self.lift(move.cup, self.ring)

    def why_over(self) -> str:
        return "points"


class Turn(NamedTuple):
    """A finished turn. Everyone has seen where the ring was."""

    hider: int
    ring: int
    lifted: tuple[int, ...]
    points: int
