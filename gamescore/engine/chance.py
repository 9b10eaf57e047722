"""Seeds, and the shuffles and rolls that come from them."""

from _random import Random as Twister  # the core of Random, which is quicker to seed
from collections.abc import Iterable, Iterator
from functools import partial
from hashlib import shake_128
from itertools import repeat, starmap
from random import Random, SystemRandom
from struct import iter_unpack
from typing import NamedTuple, TypeVar

from gamescore.engine.errors import whole_number

T = TypeVar("T")

LARGEST_SEED = 2**53 - 1  # JavaScript keeps whole numbers exact up to here


def checked_seed(seed: object) -> int:
    """The seed, or a fresh one for None."""
    if seed is None:
        return SystemRandom().getrandbits(53)
    if type(seed) is int and 0 <= seed <= LARGEST_SEED:
        return seed
    return whole_number("seed", seed, 0, LARGEST_SEED)


def seeds(seed: int, number: int, count: int) -> tuple[int, ...]:
    """Unrelated 64-bit numbers that depend on `seed` and `number` alone."""
    return next(many_seeds(seed, [number], count))


def many_seeds(seed: int, numbers: Iterable[int], count: int) -> Iterator[tuple[int, ...]]:
    """`seeds` for each of the numbers, in less time than one by one."""
    text, size = b"%d %%d" % seed, 8 * count
    digests = [shake_128(text % number).digest(size) for number in numbers]
    return iter_unpack(f"<{count}Q", b"".join(digests))


def in_order(things: Iterable[T]) -> tuple[T, ...]:
    """A set's own order differs from run to run, and would make one seed give different games."""
    if not isinstance(things, set | frozenset):
        return tuple(things)
    return tuple(sorted(things, key=_place))


def _place(thing: object) -> tuple[int, object]:
    """Where a thing of any kind stands among others."""
    if isinstance(thing, tuple | frozenset):
        return 2, [_place(part) for part in in_order(thing)]
    return (0, thing) if isinstance(thing, int | float) else (1, repr(thing))


class Chance(NamedTuple):
    """All the luck still to come in a game. Each use gives a result and the luck that is left.

    Saved matches rest on this exact recipe. It calls only `random()`, the one method whose
    sequence Python promises to keep.
    """

    seed: int
    counter: int = 0

    @classmethod
    def imagined(cls, rng: Random) -> "Chance":
        """Other luck than the real one, for a player who is imagining what may come."""
        return cls(int(rng.random() * LARGEST_SEED))

    def shuffle(self, things: Iterable[T]) -> tuple[tuple[T, ...], "Chance"]:
        """`cards, chance = chance.shuffle(cards)`"""
        # The same as `lambda thing: random()`, in half the time.
        draw = partial(next, starmap(self._generator().random, repeat(())))
        return tuple(sorted(in_order(things), key=draw)), Chance(self.seed, self.counter + 1)

    def roll(self, sides: int = 6) -> tuple[int, "Chance"]:
        """`face, chance = chance.roll(6)`"""
        face = 1 + int(self._generator().random() * whole_number("sides", sides, 1, 10**9))
        return face, Chance(self.seed, self.counter + 1)

    def _generator(self) -> Twister:
        return Twister(self.counter << 53 | self.seed)
