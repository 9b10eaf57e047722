"""A game in progress, with its history."""

from random import Random
from typing import Any

from gamescore.engine.chance import checked_seed, seeds
from gamescore.engine.errors import GameError
from gamescore.engine.game import Game
from gamescore.engine.parts import parts_of
from gamescore.engine.state import State
from gamescore.play import saving
from gamescore.play.checks import checked_game, checked_state
from gamescore.play.endless import LONGEST_GAME, Watch, needs_watching, never_ends
from gamescore.play.strategies import Choices, ask, seated
from gamescore.text.messages import _


class Match:
    """A game, its seed and the moves so far. It can go back, and be saved."""

    def __init__(self, game: Game, seed: int | None = None) -> None:
        self.game = checked_game(game)
        self.seed = checked_seed(seed)
        self._states = [game.start(self.seed)]
        self._moves: list[Any] = []

    @property
    def state(self) -> State:
        return self._states[-1]

    @property
    def states(self) -> tuple[State, ...]:
        """Every state so far, from the start."""
        return tuple(self._states)

    @property
    def moves(self) -> tuple[Any, ...]:
        """The moves made so far."""
        return tuple(self._moves)

    def play(self, move: object, *, note: object = None) -> State:
        """Make a move, and return the new state. `note` is how a saved match says it was judged."""
        move = self.state.read(move)
        if note is not None:
            move = parts_of(self.state).notation.noted(self.state, move, note)
        return self._record(move, self.state.after(move))

    def undo(self) -> State:
        """Take back the last move, and return the state before it."""
        if not self._moves:
            raise GameError(_("There is no move to take back."))
        self._moves.pop()
        self._states.pop()
        return self.state

    def finish(self, strategies: Choices | None = None) -> "Match":
        """Let strategies, one a seat, play on to the end. Returns the match."""
        seats = seated(self.game, strategies)
        rngs = [Random(luck) for luck in seeds(self.seed, len(self._moves), len(seats))]
        watch = Watch() if needs_watching(self.game, seats) else None
        while not (state := self.state).over:
            if watch:
                watch.see(state)
            move = ask(state, seats[state.turn], rngs[state.turn])
            self._record(move, state.after(move))
        return self

    def _record(self, move: Any, state: State) -> State:
        checked_state(state)
        if len(self._moves) >= LONGEST_GAME:
            raise never_ends(self.game)
        self._moves.append(move)
        self._states.append(state)
        return state

    def to_json(self) -> str:
        """The match as text. It holds every secret."""
        note = parts_of(self.state).notation.note
        notes = list(map(note, self._states, self._moves))
        return saving.write(self.game, self.seed, self._moves, notes)

    @classmethod
    def from_json(cls, text: str | bytes, *, game: type[Game] | None = None) -> "Match":
        """Open a saved match. It runs no code, so a game of your own must be given as `game`."""
        saved = saving.read(text, game)
        match = cls(saved.game, saved.seed)
        for number, move in enumerate(saved.moves):
            state = match.state
            try:
                move = state.read(move)
                if str(number) in saved.notes:
                    move = parts_of(state).notation.noted(state, move, saved.notes[str(number)])
            except GameError as error:
                raise type(error)(f"Move {number + 1} of the saved match: {error}") from None
            match._record(move, state.after(move))
        return match

    def __copy__(self) -> "Match":
        twin = Match(self.game, self.seed)
        twin._states, twin._moves = list(self._states), list(self._moves)
        return twin

    def __repr__(self) -> str:
        return f"{self.game!r} after {len(self._moves)} moves\n{self.state!r}"

    def _repr_html_(self) -> str:
        return self.state._repr_html_()
