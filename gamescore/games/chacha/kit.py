"""The cards, floor, dogs and moves."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple, TypeVar

from gamescore.engine import GameError, Move, remembered
from gamescore.engine.errors import quoted, suggestion, whole_number

T = TypeVar("T")
KINDS = ("single", "double", "chow-chow", "siesta", "nap shack")
SINGLE, DOUBLE, CHOW_CHOW, SIESTA, NAP_SHACK = KINDS
COLOURS = ("red", "orange", "yellow", "green", "blue", "purple")
LETTERS = {colour[0].upper(): colour for colour in COLOURS}
COLUMNS = "abcdefgh"
MOST_OF_A_KIND = 100


class Card(NamedTuple):
    kind: str
    number: int  # tells cards of one kind apart
    colour: str | None  # of the blanket on a Siesta


class Dog(NamedTuple):
    """A dog on a floor: front feet on one square, back feet on the next."""

    squares: tuple[str, ...]
    colours: tuple[str, ...]


class DogMove(Move):
    kind: str  # "draw", "place", "give", "ask", "keep", "send" or "wake"
    seat: int  # who is given a dog, or asked for one
    dog: Dog  # the dog that is placed or sent
    colours: tuple[str, ...] = ()  # the colours under that dog


DRAW, KEEP, WAKE = (DogMove(kind, kind=kind) for kind in ("draw", "keep", "wake"))
GIVE = tuple(DogMove(f"give player {seat + 1}", kind="give", seat=seat) for seat in range(4))
ASK = tuple(DogMove(f"ask player {seat + 1}", kind="ask", seat=seat) for seat in range(4))
SEND_BESIDE = DogMove("send beside", kind="send", dog=Dog((), ()))


class Deck(Mapping[str, int]):
    """How many cards there are of each kind. It never changes: `deck | {"siesta": 9}` is a copy."""

    def __init__(self, counts: object) -> None:
        if not isinstance(counts, Mapping):
            raise GameError(
                f'deck must give a count for each kind of card, such as {{"single": 12, '
                f'"siesta": 6}}, not {quoted(counts)}.'
            )
        given: dict[str, int] = {}
        for name, count in counts.items():
            kind = _kind(name)
            if kind in given:
                raise GameError(f"The deck names {kind!r} twice. Give each kind one count.")
            given[kind] = whole_number(f"The count of {kind!r}", count, 0, MOST_OF_A_KIND)
        self._counts = {kind: given.get(kind, 0) for kind in KINDS}
        if not self[SINGLE] and not self[DOUBLE]:
            raise GameError("The deck needs a 'single' or a 'double', or the game could not end.")

    def __getitem__(self, kind: str) -> int:
        return self._counts[kind]

    def __iter__(self) -> Iterator[str]:
        return iter(self._counts)

    def __len__(self) -> int:
        return len(self._counts)

    def __hash__(self) -> int:
        return hash(tuple(self._counts.values()))

    def __or__(self, changes: Mapping[str, int]) -> "Deck":
        if not isinstance(changes, Mapping):
            raise GameError(f'Change a deck with | {{"siesta": 9}}, not | {quoted(changes)}.')
        return Deck(self._counts | {_kind(name): count for name, count in changes.items()})

    def __repr__(self) -> str:
        return repr(self._counts)


def _kind(name: object) -> str:
    """The kind of card that is meant, whatever its letter case, spaces and hyphens."""
    letters = "".join(filter(str.isalnum, name.lower())) if isinstance(name, str) else None
    for kind in KINDS:
        if letters == "".join(filter(str.isalnum, kind)):
            return kind
    raise GameError(f"There is no card called {quoted(name)}. {suggestion(name, KINDS)}")


def checked_floor(floor: object) -> tuple[str, ...]:
    """Rows of colour letters, all of one length."""
    if not isinstance(floor, list | tuple) or not all(isinstance(row, str) for row in floor):
        raise GameError(
            f'floor must be a list of rows, such as ["RGB", "BRG"], not {quoted(floor)}.'
        )
    rows = tuple("".join(row.split()).upper() for row in floor)
    for letter in "".join(rows):
        if letter not in LETTERS:
            known = ", ".join(f"{initial} ({colour})" for initial, colour in LETTERS.items())
            raise GameError(f"The floor has no colour {letter!r}. Use {known}.")
    if len({len(row) for row in rows}) > 1:
        raise GameError("Every row of the floor must have the same number of squares.")
    most = len(COLUMNS)
    if len("".join(rows)) < 2 or max(len(rows), len(rows[0])) > most:
        raise GameError(f"A floor needs at least two squares, and at most {most} by {most}.")
    return rows


class Kit:
    """All that follows from a game's `deck` and `floor`, worked out once."""

    deck: Mapping[str, int]
    floor: tuple[str, ...]

    def checked(self) -> dict[str, object]:
        return {"deck": Deck(self.deck), "floor": checked_floor(self.floor)}

    @remembered
    def cards(self) -> tuple[Card, ...]:
        """The cards before they are shuffled. The Siestas take the colours in turn."""
        return tuple(
            Card(kind, number, COLOURS[number % len(COLOURS)] if kind == SIESTA else None)
            for kind, count in self.deck.items()
            for number in range(count)
        )

    @remembered
    def squares(self) -> dict[str, str]:
        """The colour of each square, from a1 at the bottom left."""
        return {
            f"{column}{number}": LETTERS[letter]
            for number, row in enumerate(reversed(self.floor), start=1)
            for column, letter in zip(COLUMNS, row, strict=False)
        }

    @remembered
    def places(self) -> dict[Dog, DogMove]:
        """Every way for a dog to stand on two squares side by side, and the move for it."""
        dogs = [
            Dog((front, back), (colour, self.squares[back]))
            for front, colour in self.squares.items()
            for back in (front[0] + chr(ord(front[1]) + 1), chr(ord(front[0]) + 1) + front[1])
            if back in self.squares
        ]
        return {dog: _dog_move("place", dog) for dog in dogs}

    @remembered
    def sends(self) -> dict[Dog, DogMove]:
        return {dog: _dog_move("send", dog) for dog in self.places}


def _dog_move(kind: str, dog: Dog) -> DogMove:
    return DogMove(f"{kind} {'-'.join(dog.squares)}", kind=kind, dog=dog, colours=dog.colours)


def changed(each: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    """One value for each seat, with that of one seat changed."""
    return (*each[:seat], value, *each[seat + 1 :])
