"""A room has one match and its seats. It alone knows the seed and every secret."""

import json
from collections.abc import Mapping
from random import Random
from typing import Any, Protocol, Self

from gamescore.activities.table.seating import Seating
from gamescore.drawing.board import Step, board_of, step_seen
from gamescore.engine import Game, GameError, State, View
from gamescore.engine.chance import seeds
from gamescore.engine.secrets import reveals
from gamescore.play.match import Match
from gamescore.play.strategies import Named, ask
from gamescore.text.messages import _, joined

DOES_NOT_FIT = _("What was saved does not fit this table.")


class Watcher(Protocol):
    def moved_on(self, news: str = "") -> None: ...

    def complain(self, error: Exception) -> None: ...


class Room:
    # Whether the match has had an Undo, or a Hint. None in one saved before these were noted.
    had_undo: bool | None = False
    had_hint: bool | None = False

    def __init__(self, seating: Seating, match: Match, opponent: Named) -> None:
        self.seating, self.match, self.opponent = seating, match, opponent
        self.away: set[int] = set()  # people's seats at which the computer stands in
        self.screens: list[Watcher] = []
        self.look_away = board_of(match.game).covers(self.view(None))  # from others' turns
        self.moved_on()

    # What a seat may know

    @property
    def played(self) -> int:
        return len(self.match.moves)

    @property
    def computers_turn(self) -> bool:
        player = self.match.state.player
        return player is not None and (player in self.away or not self.seating.is_person(player))

    def view(self, seat: int | None) -> View[Any]:
        return self.match.state.view(seat)

    def step(self, number: int, seat: int | None) -> Step[Any]:
        return step_seen(self.match, number, seat)

    def reason(self, number: int) -> str:
        """A strategy may have an `explain(view, move)`, heard in a game with no secrets."""
        explain, before = getattr(self.opponent[1], "explain", None), self.match.states[number]
        if not explain or self.look_away or self.seating.is_person(before.turn):
            return ""
        return joined([explain(before.view(before.turn), self.match.moves[number])])

    def undo_point(self, seat: int | None) -> int | None:
        """The number of the move that this seat's Undo would take back, if it may."""
        states, moves = self.match.states, self.match.moves
        for number in reversed(range(self.played)):
            before = states[number]
            if reveals(before, moves[number], states[number + 1]):
                break
            if self.seating.is_person(before.turn):
                return None if before._secrets and before.turn != seat else number
        return None

    # What a seat may do

    def take(self, seat: int | None, move: object) -> None:
        if self.match.state.player not in (seat, None):
            raise GameError(_("Wait for your turn."))
        self.make(move)

    def undo(self, seat: int | None) -> None:
        if (point := self.undo_point(seat)) is not None:
            while self.played > point:
                self.match.undo()
            self.had_undo = True
            self.moved_on(_("The move is taken back."))

    def allow_hint(self) -> Random:
        """Note that a hint is taken, and give the luck to think of it with."""
        self.had_hint = True
        return self.rng(1)

    # The room's own work

    def due_in(self) -> int | None:
        """Milliseconds until it wants a tick, if it does."""
        return board_of(self.match.game).pause(self.view(None)) if self.computers_turn else None

    def tick(self) -> None:
        if self.computers_turn:
            self.make(self.computers_move(self.match.state, self.rng()))

    def computers_move(self, state: State, rng: Random) -> Any:
        try:
            return ask(state, self.opponent, rng)
        except GameError as error:  # a pupil's own opponent has failed, and the game goes on
            failure = GameError(joined([error.message, _("A random move was made instead.")]))
        for screen in self.screens:
            screen.complain(failure)
        return rng.choice(state.moves)

    def make(self, move: object) -> None:
        self.match.play(move)
        self.moved_on()

    def moved_on(self, news: str = "") -> None:
        for screen in self.screens:
            screen.moved_on(news)

    def rng(self, stream: int = 0) -> Random:
        return Random(seeds(self.match.seed, self.played, 2)[stream])

    # Keeping

    @property
    def begun(self) -> bool:
        """Whether a person has done anything that would be a pity to lose."""
        return any(self.seating.is_person(state.turn) for state in self.match.states[:-1])

    def save(self, usual: Game) -> dict[str, Any]:
        """`usual` is the game before any of its options were changed."""
        return {
            "match": json.loads(self.match.to_json()),
            "changed": changed_options(self.match.game, usual),
            "seats": self.seating.save(),
            "undo": self.had_undo,
            "hint": self.had_hint,
        }

    @classmethod
    def opened(cls, saved: Any, usual: Seating, opponents: Mapping[str, Named]) -> Self:
        """The room that `save` gave, if it belongs at a table that began with `usual`."""
        match saved:
            case {
                "match": dict(),
                "seats": {"people": int(people), "first": int(first), "against": str(against)},
                "undo": bool() | None,
                "hint": bool() | None,
            }:
                match = Match.from_json(json.dumps(saved["match"]), game=type(usual.game))
                game = match.game
                same = type(game) is type(usual.game) and against in opponents
                seated = 0 <= first < game.players and 0 < people <= game.players
                if same and seated and saved.get("changed") == changed_options(game, usual.game):
                    seating = Seating(game, people, first, against, usual.given_names)
                    room = cls(seating, match, opponents[against])
                    room.had_undo, room.had_hint = saved["undo"], saved["hint"]
                    return room
        raise GameError(DOES_NOT_FIT)


def changed_options(game: Game, usual: Game) -> list[str]:
    differing = (name for name, value in game.options.items() if value != usual.options.get(name))
    return [name for name in differing if name not in board_of(game).by_language]
