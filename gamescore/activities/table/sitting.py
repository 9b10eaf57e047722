"""A game at a table: who has the device, what a click does, and what each person may see.

Everything on show comes from the view of the person at the device, so another seat's secret never
reaches the page: not in the board, the list of moves or a hint.
"""

from collections.abc import Iterable
from random import Random
from typing import Any

from gamescore.activities.activity import Activity, Event, checked_language
from gamescore.activities.table.seating import Seating, first_seating
from gamescore.drawing.board import Scene, Step, board_of, result, step_seen
from gamescore.engine import Game, GameError, State
from gamescore.engine.chance import checked_seed, seeds
from gamescore.play.checks import checked_game
from gamescore.play.match import Match
from gamescore.play.strategies import Choice, ask, named
from gamescore.text.messages import _, joined


class Sitting(Activity):
    kind = "table"

    def __init__(
        self,
        game: Game,
        against: Choice = "strong",
        seed: int | None = None,
        language: str = "en",
        people: Iterable[str] | None = None,
        seat: int = 0,
        with_options: bool = False,
    ) -> None:
        opponent = named(checked_game(game), against)
        self.opponents = {name: named(game, name) for name in game.strategies}
        self.opponents[opponent[0]] = opponent
        self.title, self.board = game.title, board_of(game)
        self.language, self.with_options = checked_language(language), with_options
        self.seed = None if seed is None else checked_seed(seed)
        self.deals = 0
        self.finished: list[str] = []  # how each earlier game went
        self.deal(first_seating(game, people, seat, opponent[0]))

    @property
    def key(self) -> tuple[str, ...]:
        return self.kind, repr(self.seating), str(self.seed)

    @property
    def predictable(self) -> bool:
        return self.seed is not None or self.match.game.start(0) == self.match.game.start(1)

    # The game

    def deal(self, seating: Seating) -> None:
        seed = self.seed
        if seed is not None and self.deals:
            seed = seeds(seed, self.deals, 1)[0] >> 11
        self.sit(seating, Match(seating.game, seed))
        self.deals += 1

    def sit(self, seating: Seating, match: Match) -> None:
        self.seating, self.match = seating, match
        self.covers = self.board.covers(match.state.view(None)) and seating.people > 1
        self.holder = None if self.covers else seating.first  # whose view is on show
        self._told: dict[tuple[int | None, int], str] = {}
        self.moved_on()

    def moved_on(self) -> None:
        self.stamp += 1
        self.pick: str | None = None
        self.hint: tuple[Any, str] | None = None
        player = self.match.state.player
        if self.seating.is_person(player) and player != self.holder:
            self.holder = None if self.covers else player

    def make(self, move: object) -> None:
        self.match.play(move)
        self.moved_on()
        self.say(self.told(self.played - 1))
        if not self.computers_turn:
            self.say(self.status(self.scene()))

    @property
    def played(self) -> int:
        return len(self.match.moves)

    @property
    def persons_turn(self) -> bool:
        return self.holder is not None and self.match.state.player == self.holder

    @property
    def computers_turn(self) -> bool:
        player = self.match.state.player
        return player is not None and not self.seating.is_person(player)

    def rng(self, hinting: bool = False) -> Random:
        return Random(seeds(self.match.seed, self.played, 2)[hinting])

    def last_choice(self) -> int | None:
        """The number of the latest move that a person made."""
        states = self.match.states
        numbers = reversed(range(self.played))
        return next((n for n in numbers if self.seating.is_person(states[n].turn)), None)

    # Events

    def on_move(self, event: Event) -> None:
        if event.stale:
            return
        if not self.persons_turn and not self.match.state.over:
            raise GameError(_("Wait for your turn."))
        self.make(event.value)

    def on_pick(self, event: Event) -> None:
        if self.persons_turn and not event.stale:
            self.pick = None if self.pick == event.value else event.value
            self.say(self.status(self.scene()))

    def on_tick(self, event: Event) -> None:
        if event.stale or not self.computers_turn:
            return
        state = self.match.state
        try:
            move = ask(state, self.opponents[self.seating.against], self.rng())
        except GameError as error:  # a pupil's own opponent has failed, and the game goes on
            self.complain(GameError(joined([error.message, _("A random move was made instead.")])))
            move = self.rng().choice(state.moves)
        self.make(move)

    def on_ready(self, event: Event) -> None:
        player = self.match.state.player
        if self.seating.is_person(player) and not event.stale:
            self.holder = player
            self.moved_on()
            self.say(self.status(self.scene()))

    def on_undo(self, event: Event) -> None:
        back_to = self.last_choice()
        if back_to is None or event.stale:
            return
        while self.played > back_to:
            self.match.undo()
        self._told.clear()
        self.moved_on()
        self.say(joined([_("The move is taken back."), self.status(self.scene())]))

    def on_hint(self, event: Event) -> None:
        if self.persons_turn:
            self.hint = self.board.hint(self.scene().view, self.rng(hinting=True))
            self.say(self.hint[1])

    def on_follow(self, event: Event) -> None:
        """Play the hint and give the next, so that a solution can be stepped through."""
        if self.hint and not event.stale:
            self.make(self.hint[0])
            self.on_hint(event)

    def on_new(self, event: Event) -> None:
        self.start_again(self.seating)

    def on_seat(self, event: Event) -> None:
        self.start_again(self.seating.chosen(event.fields))

    def start_again(self, seating: Seating) -> None:
        self.finished = self.summary()
        self.deal(seating)
        self.say(joined([_("A new game."), self.status(self.scene())]))

    def on_describe(self, event: Event) -> None:
        scene = self.scene()
        self.say(joined([*self.board.describe(scene), self.status(scene)]))

    def next_tick(self) -> int | None:
        return self.board.pause(self.match.state.view(None)) if self.computers_turn else None

    # What the person at the device may see

    def step(self, number: int) -> Step[Any]:
        return step_seen(self.match, number, self.holder)

    def scene(self) -> Scene[Any]:
        return Scene(
            self.match.state.view(self.holder),
            self.seating.names,
            self.step(self.played - 1) if self.played else None,
            self.pick,
            self.hint[0] if self.hint else None,
        )

    def told(self, number: int) -> str:
        if (self.holder, number) not in self._told:
            step = self.step(number)
            line = self.board.tell(step, self.seating.names)
            # A strategy may have an `explain(view, move)`, in a game with no secrets.
            explain = getattr(self.opponents[self.seating.against][1], "explain", None)
            if (
                explain
                and not self.board.covers(step.after)
                and not self.seating.is_person(step.seat)
            ):
                before: State = self.match.states[number]
                line = joined([line, explain(before.view(step.seat), step.move)])
            self._told[self.holder, number] = line
        return self._told[self.holder, number]

    def status(self, scene: Scene[Any]) -> str:
        player = scene.view.player
        if player is None:
            return joined([self.board.why_over(scene), result(scene.view, scene.names)])
        if self.computers_turn:
            return _("{name} is thinking…", name=scene.names[player])
        if not self.persons_turn:
            return _(
                "Pass the device to {name}. Everyone else, look away.", name=scene.names[player]
            )
        prompt = self.board.prompt(scene)
        return joined([scene.names[player], prompt], ": ") if self.seating.people > 1 else prompt

    # Keeping

    def summary(self) -> list[str]:
        scene = self.scene()
        if not scene.view.over:
            return self.finished
        tallies = [
            joined([name, self.board.tally(scene.view, seat)], ": ")
            for seat, name in enumerate(scene.names)
        ]
        return [*self.finished, f"{'; '.join(tallies)}. {result(scene.view, scene.names)}".strip()]

    def save(self) -> Any:
        return {
            "match": self.match.to_json(),
            "seating": self.seating[1:4],
            "language": self.language,
            "deals": self.deals,
            "finished": self.finished,
        }

    def restore(self, saved: Any) -> None:
        match = Match.from_json(saved["match"], game=type(self.match.game))
        people, first, against = saved["seating"]
        against = against if against in self.opponents else self.seating.against
        self.sit(Seating(match.game, people, first, against, self.seating.given_names), match)
        self.language = checked_language(saved["language"])
        self.deals, self.finished = saved["deals"], saved["finished"]
