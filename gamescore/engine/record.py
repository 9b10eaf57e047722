"""Values with named fields that never change: the stuff of games, states, views and moves.

A frozen dataclass would do the same, but copying one with a change takes six times as long,
and every move of every simulated game does that.
"""

from collections.abc import Callable
from typing import Any, ClassVar, Generic, NoReturn, Self, TypeVar, dataclass_transform

from gamescore.engine.errors import GameError, suggestion
from gamescore.text.messages import _, joined

T = TypeVar("T")
_new, _set = object.__new__, object.__setattr__


class remembered(Generic[T]):
    """A property of a record that is worked out once, and is no part of its value."""

    def __init__(self, work_out: Callable[[Any], T]) -> None:
        self.work_out, self.name, self.__doc__ = work_out, work_out.__name__, work_out.__doc__

    def __get__(self, record: object, owner: type | None = None) -> T:
        if record is None:
            return self  # type: ignore[return-value]
        value = record.__dict__[self.name] = self.work_out(record)
        return value


@dataclass_transform(kw_only_default=True)
class Record:
    """Its fields are the annotated names in the class. It compares, hashes and pickles by them."""

    _fields: ClassVar[dict[str, None]] = {}
    _field_word: ClassVar[str] = "field"

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        own = [name for name, kind in cls.__annotations__.items() if "ClassVar" not in str(kind)]
        for name in own:
            taken = [vars(base).get(name) for base in cls.__mro__]
            if any(hasattr(thing, "__get__") for thing in taken):
                raise GameError(
                    _(
                        "{owner} cannot have a field called {name}: rename it.",
                        owner=cls.__name__,
                        name=repr(name),
                    )
                )
        cls._fields = cls._fields | dict.fromkeys(own)

    def __init__(self, /, *unnamed: object, **facts: object) -> None:
        if unnamed or facts.keys() != self._fields.keys():
            facts = self._completed(unnamed, facts)
        _set(self, "__dict__", facts)

    def _completed(self, unnamed: tuple[object, ...], facts: dict[str, Any]) -> dict[str, Any]:
        kind, options = type(self), self._field_word == "option"
        owner = kind.__name__
        if not self._fields and (unnamed or facts):
            raise GameError(
                _("{owner} has no options: write {owner}().", owner=owner)
                if options
                else _("{owner} has no fields: write {owner}().", owner=owner)
            )
        if unnamed:
            example = f"{owner}({next(iter(self._fields))}=...)"
            raise GameError(
                _("Give each option by its name, like this: {example}.", example=example)
                if options
                else _("Give each field by its name, like this: {example}.", example=example)
            )
        for name in facts:
            if name not in self._fields:
                advice = suggestion(name, self._fields)
                if name in vars(kind) and not callable(value := vars(kind)[name]):
                    written = type(value).__name__.replace("list", "tuple")
                    advice = _(
                        "To make it one, say its kind in the class: {name}: {kind} = ...",
                        name=name,
                        kind=written,
                    )
                unknown = (
                    _("{owner} has no option called {name}.", owner=owner, name=repr(name))
                    if options
                    else _("{owner} has no field called {name}.", owner=owner, name=repr(name))
                )
                raise GameError(joined([unknown, advice]))
        for name in self._fields:
            if name not in facts and not hasattr(kind, name):
                raise GameError(
                    _("{owner} needs a value for {name}.", owner=kind.__name__, name=repr(name))
                )
        return {n: facts[n] if n in facts else getattr(kind, n) for n in self._fields}

    def but(self, /, **changes: object) -> Self:
        """A copy in which the named fields have new values."""
        copy = _new(type(self))
        _set(copy, "__dict__", self._completed((), self.__getstate__() | changes))
        return copy

    def __getstate__(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self._fields}

    def _value(self) -> tuple[object, ...]:
        return tuple([getattr(self, name) for name in self._fields])

    def __eq__(self, other: object) -> bool:
        return self is other or (type(other) is type(self) and self._value() == other._value())

    def __hash__(self) -> int:
        try:
            return hash(self._value())
        except TypeError as error:
            raise GameError(
                _(
                    "{owner} holds something that can change ({error}). Use a tuple in place "
                    "of a list or dict, and a frozenset in place of a set.",
                    owner=type(self).__name__,
                    error=error,
                )
            ) from None

    def __repr__(self) -> str:
        facts = ", ".join(f"{name}={value!r}" for name, value in self.__getstate__().items())
        return f"{type(self).__name__}({facts})"

    def _refuse_change(self, name: str, value: object = None) -> NoReturn:
        raise Unchangeable(
            _(
                "A {owner} never changes. Make a new one with .but({name}=...).",
                owner=type(self).__name__,
                name=name,
            )
        )

    __setattr__ = __delattr__ = _refuse_change


class Unchangeable(GameError, AttributeError):
    """An attempt to change a record or a move."""


class Move(str):
    """A move is its own notation, with named fields: `Move("lift 3", kind="lift", cup=3)`."""

    def __new__(cls, text: str, **fields: object) -> Self:
        move = super().__new__(cls, text)
        move.__dict__.update(fields)
        return move

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise Unchangeable(_("A move never changes."))
