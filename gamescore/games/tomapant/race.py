"""ŢOMAPANT's table, where everyone writes at once.

The rules take one sheet after another. So the table keeps the words while the race is on, and
plays them all when it stops.
"""

from math import inf
from typing import Any, cast

from gamescore.activities.activity import Event, button
from gamescore.activities.table.seating import Seating
from gamescore.activities.table.table import Table
from gamescore.drawing.board import Scene
from gamescore.drawing.markup import Markup, h, together
from gamescore.engine import GameError
from gamescore.games.tomapant import stages
from gamescore.games.tomapant.board import round_name
from gamescore.games.tomapant.moves import BLANK, SheetMove, calls
from gamescore.games.tomapant.pace import ROUND_SECONDS, Plan, plans
from gamescore.games.tomapant.rules import Sheets
from gamescore.games.tomapant.spelling import is_blank
from gamescore.games.tomapant.stopwatch import LAST_SECONDS, Stopwatch, countdown
from gamescore.games.tomapant.words import CATEGORIES, LONGEST_WORD
from gamescore.play.match import Match
from gamescore.play.strategies import ask
from gamescore.text.messages import _, joined

RATES = {"normal": 1.0, "slow": 0.5, "off": 0.0}
TIME_UP = -1  # in place of the seat that called stop


class Race(Table):
    timer = "normal"

    # The game

    @property
    def state(self) -> Sheets:
        return cast(Sheets, self.match.state)

    @property
    def people(self) -> list[int]:
        seats = self.seating.first, self.seating.first + self.seating.people
        return [seat % self.match.game.players for seat in range(*seats)]

    @property
    def writer(self) -> int | None:
        """The person whose sheet is wanted next."""
        waiting = [seat for seat in self.people if seat not in self.written]
        return waiting[0] if waiting and self.state.writing else None

    @property
    def phase(self) -> str:
        if self.state.doubts:
            return "vote"
        if self.state.writing:
            return "handover" if self.holder is None else "write"
        return "marks" if self.looking or self.state.over else "alphabet"

    @property
    def racing(self) -> bool:
        """People who share a device each get the same time, so nobody cuts them short."""
        return self.seating.people == 1 and self.timer != "off"

    @property
    def computers_turn(self) -> bool:
        return False

    @property
    def persons_turn(self) -> bool:
        return self.phase == "write"

    def sit(self, seating: Seating, match: Match) -> None:
        self.looking = False  # at the last round's marks
        self.caller: int | None = None
        self.written: dict[int, list[str]] = {}
        self.plans: dict[int, Plan] = {}
        super().sit(seating, match)

    def moved_on(self) -> None:
        self.stamp += 1
        self.pick, self.hint, self.warned = None, None, False
        self.typed = [""] * len(CATEGORIES)
        self.watch = Stopwatch()
        if self.covers:
            self.holder = None
        if not self.state.writing:
            self.written, self.plans = {}, {}
            return
        self.plan()
        if not self.covers:
            self.watch.run(RATES[self.timer])

    def plan(self) -> None:
        rng = self.rng()

        def choose(state: Sheets) -> SheetMove:
            try:
                return cast(SheetMove, ask(state, self.opponents[self.seating.against], rng))
            except GameError as error:  # a pupil's own opponent has failed, and the game goes on
                self.problem = joined([error.message, _("A random move was made instead.")])
                return cast(SheetMove, rng.choice(state.moves))

        self.plans = self.plans or plans(self.state, self.people, choose, rng)

    def deadline(self) -> tuple[float, int]:
        """When the writing stops unless the person stops it first, and who stops it."""
        finishes = [(plan.finish, seat) for seat, plan in self.plans.items() if self.racing]
        return min([(inf if self.timer == "off" else ROUND_SECONDS, TIME_UP), *finishes])

    def hand_in(self, finished: bool) -> None:
        """Take this person's sheet. After the last one, play every word of the round."""
        when, caller = self.deadline()
        self.caller = caller
        if self.watch.elapsed < when:
            # Only a full sheet stops the others, or one quick word would win every round.
            self.caller = self.holder if finished and self.racing else None
            when = when if self.caller is None else self.watch.elapsed
        self.written[cast(int, self.holder)] = self.typed
        if self.writer is None:
            when = when if self.racing else inf
            sheets = {seat: plan.by(when) for seat, plan in self.plans.items()} | self.written
            while (state := self.state).writing:
                word = sheets[state.turn][len(state.sheet)]
                self.match.play(BLANK if is_blank(word) else f"write {word}")
            self.looking = True
        self.announce()

    def make(self, move: object) -> None:
        self.match.play(move)
        self.announce()

    def announce(self) -> None:
        """Move on to what the last moves have led to, and say what that is."""
        self.moved_on()
        scene = self.scene()
        marks = self.board.describe(scene) if self.phase == "marks" else []
        self.say(joined([self.latest(scene), *marks, self.status(scene)]))

    def last_choice(self) -> int | None:
        """Only a vote can be taken back: by then, everyone has seen the words."""
        voted = self.played and self.match.moves[-1].kind in ("accept", "reject")
        return self.played - 1 if voted and self.phase != "alphabet" else None

    # Events

    def on_move(self, event: Event) -> None:
        if event.stale:
            return
        if self.phase == "write":
            self.on_type(event)
            self.hand_in(finished=not any(map(is_blank, self.typed)))
        elif self.phase == "alphabet":
            self.caller = None
            self.make(self.rng().choice(self.state.moves))
        elif self.phase == "vote":
            self.make(event.value)

    def on_trust(self, event: Event) -> None:
        if self.state.doubts and not event.stale:
            while self.state.doubts:
                self.match.play("accept")
            self.announce()

    def on_correct(self, event: Event) -> None:
        """Play the round again with a word spelt right, or a misspelling would dodge a clash."""
        meant = stages.spelt_right(self.scene().view)
        if event.stale or meant is None:
            return
        category, thing, _word = self.state.doubts[0]
        moves: list[SheetMove] = []
        while self.match.moves[-1].kind != "letter":
            moves.insert(0, self.match.moves[-1])
            self.match.undo()
        for move in moves:
            misspelt = move.cell[1:] == ("unknown", thing)
            here = CATEGORIES[len(self.state.sheet)] == category
            self.match.play(f"write {meant}" if misspelt and here else move)
        self.announce()

    def on_type(self, event: Event) -> None:
        if self.phase == "write" and not event.stale:
            self.typed = [
                event.fields.get(f"word {category}", old)[:LONGEST_WORD]
                for category, old in zip(CATEGORIES, self.typed, strict=True)
            ]

    def on_tick(self, event: Event) -> None:
        if event.stale or self.phase != "write":
            return
        self.on_type(event)
        if self.watch.elapsed >= self.deadline()[0]:
            self.hand_in(finished=False)
        elif self.timer != "off" and self.seconds_left() <= LAST_SECONDS and not self.warned:
            self.warned = True
            self.say(_("Time is nearly up."))

    def on_ready(self, event: Event) -> None:
        if event.stale or self.phase not in ("handover", "marks"):
            return
        self.looking = False
        self.moved_on()
        if self.state.writing:
            self.holder = self.writer
            self.watch.run(RATES[self.timer])
        self.say(self.status(self.scene()))

    def on_describe(self, event: Event) -> None:
        if self.phase == "handover":  # the position would give the letter away early
            self.say(self.status(self.scene()))
        else:
            super().on_describe(event)

    def on_timer(self, event: Event) -> None:
        self.timer = event.value if event.value in RATES else self.timer
        if self.phase == "write":
            self.watch.run(RATES[self.timer])

    def on_hint(self, event: Event) -> None:
        self.on_type(event)
        if self.phase == "write":
            empty = [c for c, word in zip(CATEGORIES, self.typed, strict=True) if is_blank(word)]
            self.hint = None, stages.clue(self.scene().view, empty, self.rng(hinting=True))
            self.say(self.hint[1])

    def on_seat(self, event: Event) -> None:
        seating = self.seating.chosen(event.fields)
        words = event.fields.get("words", self.state.game.words)
        rounds = min(int(event.fields.get("rounds", self.state.game.rounds)), len(calls(words)))
        self.start_again(seating._replace(game=seating.game.but(words=words, rounds=rounds)))

    def seconds_left(self) -> float:
        return (ROUND_SECONDS - self.watch.elapsed) / RATES[self.timer]

    def next_tick(self) -> int | None:
        return 500 if self.phase == "write" and self.timer != "off" else None

    # Drawing

    def status(self, scene: Scene[Any]) -> str:
        if scene.view.over:
            return super().status(scene)
        if self.phase == "handover":
            name = scene.names[self.writer or 0]
            return _("Pass the device to {name}. Everyone else, look away.", name=name)
        if self.phase == "marks":
            return stages.best_sheets(scene)
        prompt = self.board.prompt(scene)
        shared = self.covers and self.holder is not None
        return joined([scene.names[self.holder or 0], prompt], ": ") if shared else prompt

    def latest(self, scene: Scene[Any]) -> str:
        """What has just happened."""
        if self.last_choice() is not None:
            return self.board.tell(self.step(self.played - 1), scene.names)
        if self.caller is None or self.phase in ("alphabet", "write"):
            return round_name(scene.view, finished=self.phase == "marks")
        if self.caller == TIME_UP:
            return _("Time is up!")
        return _("{name} calls stop!", name=scene.names[self.caller])

    def seats(self, scene: Scene[Any]) -> Markup:
        writing = self.writer if self.covers else None
        seats = super().seats(scene._replace(view=scene.view.but(player=writing)))
        if len(scene.names) <= stages.RIVALS_SHOWN:
            return seats
        return h.div(seats, class_="gs-crowd", tabindex=0, role="group", aria_label=_("Players"))

    def banner(self, scene: Scene[Any]) -> Markup:
        cut_short = self.caller not in (None, *self.people) and self.last_choice() is None
        latest = self.problem_note() if self.problem else stages.news(self.latest(scene), cut_short)
        return stages.banner(scene, self.phase, latest, self.status(scene))

    def surface(self, scene: Scene[Any]) -> Markup:
        if self.phase == "alphabet":
            return stages.alphabet(scene.view)
        if self.phase == "handover":
            return stages.handover(scene, self.writer or 0)
        if self.phase != "write":
            return self.board.draw(scene)
        clock = None
        if self.timer != "off":
            whole = ROUND_SECONDS / RATES[self.timer]
            clock = countdown(self.seconds_left(), whole, _("Timer"))
        now = self.watch.elapsed if self.racing else inf
        filled = {seat: sum(map(bool, plan.by(now))) for seat, plan in self.plans.items()}
        return stages.desk(scene, self.typed, self.stamp, clock, filled, self.racing)

    def buttons(self) -> Markup:
        more = len(self.state.doubts) > 1
        return together(
            super().buttons(),
            button(_("Accept them all"), "trust") if more else None,
            stages.timer_menu(self.timer),
        )

    def move_list(self) -> Markup:
        return stages.rounds_so_far(self.scene())

    def menus(self) -> Markup:
        more = stages.game_menu(self.state.game)
        setup = self.seating.menu(self.opponents, self.with_options, more)
        return h.div(setup, self.language_menu(), class_="gs-menus")

    # Keeping

    def save(self) -> Any:
        race = {
            "timer": self.timer,
            "looking": self.looking,
            "caller": self.caller,
            "written": list(self.written.items()),
            "writing": self.phase == "write",
            "typed": self.typed,
            "elapsed": self.watch.elapsed,
        }
        return super().save() | {"race": race}

    def restore(self, saved: Any) -> None:
        race = saved["race"]
        super().restore(saved)
        self.timer, self.looking, self.caller = race["timer"], race["looking"], race["caller"]
        self.written, self.typed = dict(race["written"]), list(race["typed"])
        if race["writing"]:
            self.holder = self.writer
            self.watch = Stopwatch(race["elapsed"], RATES[self.timer])
