"""What one seat may know."""

from random import Random
from typing import Any, Generic, Self, TypeVar

from gamescore.engine.chance import Chance
from gamescore.engine.parts import parts_of
from gamescore.engine.record import Record, remembered
from gamescore.engine.secrets import open_scores, seen

S = TypeVar("S")  # the kind of state that it is a view of


class View(Record, Generic[S]):
    """The public facts and one seat's own secrets. Other secrets are face down.

    It answers to the names of the game's own state: `view.sticks`, `view.pegs`.
    """

    game: Any
    seat: int | None  # None for an onlooker
    player: int | None
    moves: tuple[Any, ...]  # empty when it is another seat's turn
    scores: tuple[Any, ...] | None  # None while they would give a secret away
    winners: tuple[int, ...]
    ending: str | None
    _kind: Any
    _facts: tuple[tuple[str, Any], ...]

    @classmethod
    def of(cls, state: Any, seat: int | None, **more: Any) -> Self:
        """A subclass's fields are filled from the state's of the same name, or from `more`."""
        facts, moves = seen(state, seat), state.moves
        fields: dict[str, Any] = {name: facts[name] for name in cls._fields if name in facts} | {
            "seat": seat,
            "player": state.player,
            "moves": moves if seat == state.turn else (),
            "scores": None if "scores" in more else open_scores(state),
            "winners": state.winners,
            "ending": state.ending,
            "_kind": type(state),
            "_facts": tuple(facts.items()),
        }
        return cls(**fields | more)

    @property
    def over(self) -> bool:
        return self.player is None

    @property
    def certain(self) -> bool:
        """Whether the game has no luck and no secrets in it at all."""
        return len(self._facts) == len(self._kind._fields) and not self._kind._secrets

    def imagine(self, rng: Random | None = None) -> S:
        """A full state that agrees with all that this seat has seen."""
        if self.certain or not (rng or self._kind._secrets):
            return self._position
        return self._imagined(rng or Random())

    def _imagined(self, rng: Random) -> S:
        """A game's own view may guess better, from what it knows of the rules."""
        return self._with(Chance.imagined(rng))

    def _with(self, luck: Chance | None = None, /, **guesses: object) -> S:
        """The state that this seat sees, with guesses in place of what it cannot."""
        facts = dict.fromkeys(self._kind._fields, luck or Chance(0))
        facts.update(self._facts, **guesses)
        state: S = self._kind(**facts)
        return state

    @remembered
    def _position(self) -> S:
        return self._with()

    def __getattr__(self, name: str) -> Any:
        # What every state inherits, such as `play`, is no part of a view.
        if not name.startswith("_") and (name == "turn" or name not in self._kind._inherited):
            value = getattr(self._position, name, Chance(0))
            if type(value) is not Chance:
                return value
        raise AttributeError(f"A view has nothing called {name!r}.", name=name, obj=self)

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *dict(self._facts)]

    def __repr__(self) -> str:
        return parts_of(self.game).board.as_text(self)

    def _repr_html_(self) -> str:
        return parts_of(self.game).board.as_image(self)
