"""A moment in a game."""

from collections.abc import Iterable
from typing import Any, ClassVar, NamedTuple, Self

from gamescore.engine.chance import in_order
from gamescore.engine.errors import GameError, quoted, returned, whole_number
from gamescore.engine.parts import parts_of
from gamescore.engine.record import Record, remembered
from gamescore.engine.secrets import declared, goes_face_down
from gamescore.engine.view import View
from gamescore.text.messages import _

_new, _set = object.__new__, object.__setattr__


class Outcome(NamedTuple):
    scores: tuple[Any, ...]
    shares: tuple[float, ...]  # each seat's share of the win
    ending: str | None


class _Moves:
    """`remembered`, written out for the property that every move of every game asks for."""

    def __get__(self, state: "State | None", owner: type | None = None) -> tuple[Any, ...]:
        if state is None:
            return ()
        given = state.legal_moves()
        moves = tuple(given) if type(given) in (tuple, list) else _listed(given)
        state.__dict__["moves"] = moves
        return moves


def _listed(moves: object) -> tuple[Any, ...]:
    if isinstance(moves, str) or not isinstance(moves, Iterable):
        raise returned(
            _(
                "legal_moves() must return a list, such as [1, 2] or [], not {value}.",
                value=quoted(moves),
            ),
            moves,
        )
    return in_order(moves)


class State(Record):
    """A position. It never changes: a move gives a new one.

    A new game lists what it must remember as annotated names, and writes `legal_moves`, `after`
    and `score`. A field that is a secret is annotated `Private[...]` or `Hidden[...]`.
    """

    game: Any
    turn: int = 0  # the seat to move

    # True where `moves` only suggests, so that a strategy is asked even if it lists just one.
    open_ended: ClassVar[bool] = False
    _secrets: ClassVar[dict[str, str]] = {}
    _inherited: ClassVar[frozenset[str]]
    # Where each move leads, in a position that memory.py has remembered.
    _next: ClassVar[dict[Any, Any] | None] = None

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls._secrets = cls._secrets | declared(cls)

    # What a game writes

    def legal_moves(self) -> Iterable[Any]:
        """The moves that may be made now. With none, the game is over."""
        raise GameError(self._lacks("legal_moves(self)"))

    def after(self, move: Any) -> Self:
        """The state after a legal move."""
        raise GameError(self._lacks("after(self, move)"))

    def score(self, seat: int) -> float:
        """The game's own count for one seat."""
        raise GameError(self._lacks("score(self, seat)"))

    def _lacks(self, method: str) -> str:
        return _("{name} needs a method {method}.", name=type(self).__name__, method=method)

    def who_won(self) -> Iterable[int]:
        """The winners of a finished game. Unless you say otherwise, all with the top score."""
        scores = self.scores
        top = max(scores)
        return [seat for seat, score in enumerate(scores) if score == top]

    def why_over(self) -> str:
        """A word for how a finished game ended."""
        return "over" if self.winners or self.game.players == 1 else "draw"

    def conceals(self, move: Any) -> bool:
        """Whether the other seats are kept from seeing this move."""
        return goes_face_down(self, move)

    # What every game inherits

    moves = _Moves()  # the legal moves, in a fixed order; empty only once the game is over

    def but(self, /, **changes: object) -> Self:
        """A copy in which the named fields have new values."""
        facts = self.__dict__ | changes
        facts.pop("moves", None)
        if len(facts) != len(self._fields):  # it remembers more than its moves, or a name is wrong
            return super().but(**changes)
        copy = _new(type(self))
        _set(copy, "__dict__", facts)
        return copy

    def play(self, move: object) -> Self:
        """The state after a move, given as itself or as text."""
        if self._next:
            try:
                return self._next[move]  # type: ignore[no-any-return]
            except (KeyError, TypeError):  # untidy text, or no legal move at all
                pass
        moves = self.moves
        try:
            move = moves[moves.index(move)]
        except ValueError:
            move = self.read(move)
        return self.after(move)

    def read(self, move: object) -> Any:
        """The legal move that is meant, whatever its letter case and spacing."""
        return parts_of(self).notation.read(self, move)

    @property
    def over(self) -> bool:
        return not self.moves

    @property
    def player(self) -> int | None:
        """The seat to move, from 0; None once the game is over."""
        return self.turn if self.moves else None

    @property
    def scores(self) -> tuple[Any, ...]:
        scores = tuple(map(self.score, range(self.game.players)))
        if not self.game._registered and self.__dict__.get("moves") == ():  # known to be over
            for score in scores:
                if not hasattr(score, "__float__") or score != score:
                    raise returned(
                        _("score() must return a number, not {value}.", value=quoted(score)), score
                    )
        return scores

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won. Empty before the end, and in a draw."""
        won = () if self.moves else self.who_won()
        if self.game._registered:
            return tuple(won)
        seats = range(self.game.players)
        if isinstance(won, Iterable):
            won = list(in_order(won))
            if all(seat in seats for seat in won) and len(set(won)) == len(won):
                return tuple(map(int, won))
        raise returned(
            _(
                "who_won() must return a list of seats from 0 to {last}, such as [0] or [], "
                "not {value}.",
                last=seats[-1],
                value=quoted(won),
            ),
            won,
        )

    @property
    def ending(self) -> str | None:
        return None if self.moves else self.why_over()

    @remembered
    def _outcome(self) -> Outcome:
        winners = self.winners
        shares = [0.0] * self.game.players
        for seat in winners:
            shares[seat] = 1 / len(winners)
        if (ending := self.ending) is None and self.over:
            raise returned(
                _("why_over() must return a word, not {value}.", value=quoted(ending)), ending
            )
        return Outcome(self.scores, tuple(shares), ending)

    def view(self, seat: int | None) -> View[Self]:
        """Only what that seat may know. With None, what an onlooker may."""
        if seat is not None and not (type(seat) is int and 0 <= seat < self.game.players):
            seat = whole_number("seat", seat, 0, self.game.players - 1)
        return parts_of(self).view.of(self, seat)

    def __repr__(self) -> str:
        return repr(self.view(None))

    def _repr_html_(self) -> str:
        return self.view(None)._repr_html_()


State._inherited = frozenset(dir(State))
