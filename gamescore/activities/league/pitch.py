"""Plays a league's games. Only this runs the entries, and only a sealed worker makes one."""

import io
from collections.abc import Callable, Mapping, Sequence
from contextlib import redirect_stderr, redirect_stdout
from random import Random
from time import perf_counter
from typing import Any

from gamescore.activities.code.mistakes import explained
from gamescore.activities.code.run_strategy import strategy_in
from gamescore.activities.code.running import watched
from gamescore.activities.league.season import HOUSE
from gamescore.engine import Game, Strategy, View
from gamescore.engine.errors import words_of
from gamescore.play.match import Match
from gamescore.play.playouts import play_games
from gamescore.play.strategies import Choice, named
from gamescore.text.messages import Figure, _, speaking, translated

SPELL = 1.0  # seconds of games between one report and the next
LONGEST_THOUGHT = 3.0  # seconds that an entry may think in one game
TOO_SLOW = _(
    "It is too slow: it thought for more than {seconds} seconds in one game.",
    seconds=Figure(f"{LONGEST_THOUGHT:.0f}"),
)


class _Nowhere(io.TextIOBase):
    def write(self, text: str) -> int:
        return len(text)


class _Fault(BaseException):
    """An entry, and what it did. It passes through the handlers that would wrap an Exception."""


class Pitch:
    def __init__(
        self, game: Game, against: Choice, codes: Sequence[str], tell: Callable[[int], None]
    ) -> None:
        """`tell` hears whose code is about to run, so that a hang can be put down to it."""
        self.game, self.codes, self.tell = game, codes, tell
        self._seats = {HOUSE: named(game, against)}
        self._careful = True  # whether to tell of each move, which is slow
        self._last = HOUSE  # the entry that was last asked for a move
        self._thought: dict[int, float] = {}  # seconds, in this game
        Match(game, 0).finish()  # what a game loads at first is no entry's time

    def play(self, job: Mapping[str, Any]) -> dict[str, Any]:
        """As many of the job's games as fit in a spell, or the moves of each if they are `shown`.

        It stops at an entry's `fault`, or at `trouble` with the game itself.
        """
        report: dict[str, Any] = {"results": [], "thought": {}}
        self._careful, began = job["careful"], perf_counter()
        with (
            speaking(job.get("language", "en")),
            watched(),
            redirect_stdout(_Nowhere()),
            redirect_stderr(_Nowhere()),
        ):
            try:
                for deal, table in job["games"]:
                    report["results"].append(self._game(job, deal, table))
                    for entry, seconds in self._thought.items():
                        games, before = report["thought"].get(entry, (0, 0))
                        report["thought"][entry] = games + 1, before + seconds
                    if perf_counter() - began > SPELL and not job["shown"]:
                        break
            except _Fault as fault:
                report["fault"] = fault.args
            except Exception as error:
                report |= self._blamed(error)
        return report | {"thought": [*report["thought"].items()]}

    def _blamed(self, error: Exception) -> dict[str, Any]:
        match getattr(error, "values", {}):
            case {"strategy": "'entry'", "move": move, "reason": reason}:
                # Translators: "It" is a pupil's strategy, in all the league's reasons
                said = _("It chose {move}. {reason}", move=move, reason=reason)
            case {"strategy": "'entry'"}:
                said = _("It gave no move. Does it end with a `return` line?")
            case _:
                return {"trouble": translated(words_of(error))}
        return {"fault": (self._last, translated(said))}

    def _game(self, job: Mapping[str, Any], deal: int, table: Sequence[int]) -> list[Any]:
        for entry in table:
            if entry not in self._seats:
                self._seats[entry] = "entry", self._loaded(entry)
        seats = [self._seats[entry] for entry in table]
        self._thought = {entry: 0.0 for entry in table if entry != HOUSE}
        if job["shown"]:
            return [*map(str, Match(self.game, deal).finish([s for name, s in seats]).moves)]
        shares = play_games(self.game, seats, job["seed"], range(deal, deal + 1)).shares
        drawn = len(shares) > 1 and not any(shares)
        return [1 / len(shares)] * len(shares) if drawn else shares

    def _loaded(self, who: int) -> Strategy:
        code = self.codes[who]
        self.tell(who)
        try:
            strategy = strategy_in(code)
        except BaseException as error:
            raise _Fault(who, explained(error, code)["mistake"]) from None
        self.tell(HOUSE)

        def entry(view: View[Any], rng: Random) -> Any:
            self._last = who
            if self._careful:
                self.tell(who)
            began = perf_counter()
            try:
                move = strategy(view, rng)
            except BaseException as error:
                raise _Fault(who, explained(error, code)["mistake"]) from None
            self._thought[who] += perf_counter() - began
            if self._careful:
                self.tell(HOUSE)
            if self._thought[who] > LONGEST_THOUGHT:
                raise _Fault(who, translated(TOO_SLOW))
            return move

        return entry
