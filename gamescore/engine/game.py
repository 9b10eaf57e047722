"""A game: its options, and how it starts."""

from collections.abc import Callable, Collection, Mapping
from functools import lru_cache
from random import Random
from typing import Any, ClassVar, Self

from gamescore.engine.chance import LARGEST_SEED, Chance, checked_seed
from gamescore.engine.errors import GameError, quoted, returned, suggestion, whole_number
from gamescore.engine.memory import Memory
from gamescore.engine.parts import parts_of
from gamescore.engine.record import Record, remembered
from gamescore.engine.state import State
from gamescore.text.messages import _

Strategy = Callable[[Any, Random], Any]

GAMES: dict[str, type["Game"]] = {}  # filled by the registry


class Game(Record):
    """A set of rules. A new game lists its options as annotated names and writes `setup`."""

    players = 2  # annotate it in your own game to make it an option

    name: ClassVar[str] = "game"  # in saved matches and file names
    title: ClassVar[str] = "Game"
    # The values that an option may take, where they can be listed.
    choices: ClassVar[Mapping[str, Collection[Any]]] = {}
    # Its tables in data/, each with the options that it was made for.
    stored: ClassVar[Mapping[str, Mapping[str, Any]]] = {}
    _field_word: ClassVar[str] = "option"

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        # Never inherited: a match with changed rules must not be saved as the original game.
        cls.name = vars(cls).get("name", cls.__name__.lower())
        cls.title = vars(cls).get("title", cls.__name__)

    def __init__(self, /, *unnamed: object, **options: object) -> None:
        super().__init__(*unnamed, **options)
        for name, allowed in self.choices.items():
            self.__dict__[name] = _one_of(name, getattr(self, name), allowed)
        self.__dict__.update(self.checked())
        whole_number("players", self.players, 1, 1000)

    # What a game writes

    def setup(self, chance: Chance) -> State:
        """The state at the start. `chance` shuffles and rolls."""
        raise GameError(
            _("{game} needs a method setup(self, chance) that returns a state.", game=self.title)
        )

    def checked(self) -> dict[str, object]:
        """Refuse bad options that `choices` cannot. Returns any that it has tidied."""
        return {}

    # What every game inherits

    def start(self, seed: int | None = None) -> State:
        """The state at the start. The same seed gives the same deal; no seed, a fresh one."""
        if type(seed) is not int or not 0 <= seed <= LARGEST_SEED:
            seed = checked_seed(seed)
        return self._memory.start(self, seed) if self._registered else self._set_up(seed)

    @property
    def options(self) -> dict[str, Any]:
        """Every option, by name."""
        return self.__getstate__()

    @property
    def strategies(self) -> dict[str, Strategy]:
        """The built-in players, by name."""
        return dict(parts_of(self).strategies)

    def stored_results(self, table: str) -> list[dict[str, Any]]:
        """The rows of a table that takes too long to work out in a lesson."""
        return parts_of(self).stored_results(self, table)

    def but(self, /, **changes: object) -> Self:
        """The same game with some options changed."""
        return type(self)(**self.__getstate__() | changes)

    def _set_up(self, seed: int) -> State:
        state = self.setup(Chance(seed))
        if not self._registered:
            if not isinstance(state, State):
                raise returned(
                    _("setup() must return a gs.State, not {value}.", value=quoted(state)), state
                )
            hash(state)  # names any list or dict, which would let states change
        return state

    @remembered
    def _registered(self) -> bool:
        """False for a pupil's game, and for any subclass of ours."""
        return GAMES.get(self.name) is type(self)

    @remembered
    def _memory(self) -> Memory:
        return _lasting_memory(self) if self._registered else Memory(trusted=False)


@lru_cache(maxsize=64)
def _lasting_memory(game: Game) -> Memory:
    return Memory(trusted=True)


def _one_of(name: str, value: object, allowed: Collection[Any]) -> object:
    if isinstance(allowed, range):
        return whole_number(name, value, allowed[0], allowed[-1])
    for choice in allowed:
        if isinstance(value, type(choice)) and value == choice:
            return choice
    if all(isinstance(choice, str) for choice in allowed):
        raise GameError(
            _(
                "{name} cannot be {value}. {advice}",
                name=name,
                value=quoted(value),
                advice=suggestion(value, allowed),
            )
        )
    *others, last = map(repr, allowed)
    choices = _("{one} or {other}", one=", ".join(others), other=last) if others else last
    raise GameError(
        _("{name} must be {choices}, not {value}.", name=name, choices=choices, value=quoted(value))
    )
