"""ŢOMAPANT's table: a screen for the race, which goes through the stages of each round."""

from collections.abc import Mapping
from typing import Any, cast

from gamescore.activities.activity import Event, button
from gamescore.activities.table.room import Room
from gamescore.activities.table.seating import Seating, number_in
from gamescore.activities.table.table import Table
from gamescore.drawing.board import Scene
from gamescore.drawing.markup import Markup, h
from gamescore.games.tomapant import stages
from gamescore.games.tomapant.board import BOARD, pairable, round_name
from gamescore.games.tomapant.moves import calls
from gamescore.games.tomapant.pace import ROUND_SECONDS
from gamescore.games.tomapant.race import RATES, TIME_UP, Race
from gamescore.games.tomapant.rules import Tomapant
from gamescore.games.tomapant.spelling import is_blank
from gamescore.games.tomapant.stopwatch import LAST_SECONDS, countdown
from gamescore.games.tomapant.words import CATEGORIES
from gamescore.text.messages import _, joined


class RaceTable(Table):
    room_kind = Race
    room: Race

    @property
    def phase(self) -> str:
        view = self.room.view(self.seat)
        if view.doubts:
            return "vote"
        if view.letter:
            return "handover" if self.seat is None else "write"
        return "marks" if len(view.history) > self.rounds_seen or view.over else "alphabet"

    @property
    def my_turn(self) -> bool:
        return self.phase == "write"

    @property
    def wanted(self) -> int | None:
        return self.room.writer

    def enter(self, room: Room, seat: int | None = None) -> None:
        self.rounds_seen = len(room.view(None).history)  # whose marks have been looked at
        super().enter(room)

    def refresh(self) -> None:
        super().refresh()
        self.warned, self.hinted_cell = False, ""
        if self.covers and self.wanted is None:
            self.seat = None

    def can_undo(self) -> bool:
        return self.phase != "alphabet" and self.room.voted

    def seconds_left(self) -> float:
        return (ROUND_SECONDS - self.room.watch.elapsed) / RATES[self.room.timer]

    def next_tick(self) -> int | None:
        return 500 if self.phase == "write" and self.room.timer != "off" else None

    # Events

    def on_move(self, event: Event) -> None:
        if self.phase in ("alphabet", "write", "vote"):
            self.on_type(event)
            super().on_move(event)

    def on_type(self, event: Event) -> None:
        if not event.stale:
            cells = zip(CATEGORIES, self.room.sheet(self.seat), strict=False)
            self.room.write(self.seat, [event.fields.get(f"word {c}", old) for c, old in cells])

    def on_tick(self, event: Event) -> None:
        self.on_type(event)
        super().on_tick(event)
        if self.next_tick() and self.seconds_left() <= LAST_SECONDS and not self.warned:
            self.warned = True
            self.say(_("Time is nearly up."))

    def on_trust(self, event: Event) -> None:
        if self.phase == "vote" and not event.stale:
            self.room.accept_all()

    def on_correct(self, event: Event) -> None:
        if (meant := stages.spelt_right(self.scene().view)) and not event.stale:
            self.room.correct(meant)

    def on_pick(self, event: Event) -> None:
        """The first click picks a word. The second joins another to it, or splits one off."""
        first, on_offer = self.pick, pairable(self.scene())
        if self.phase != "marks" or event.stale or event.value not in on_offer:
            return
        self.pick = None if first == event.value else event.value
        if first and self.pick and first.split()[0] == self.pick.split()[0]:
            category, seat = first.split()
            self.room.pair(category, int(seat), int(self.pick.split()[1]))

    def on_ready(self, event: Event) -> None:
        if self.phase == "marks" and not event.stale:
            self.rounds_seen = len(self.scene().view.history)
            self.refresh()
            self.say(self.status(self.scene()))
        elif self.phase == "handover" and not event.stale:
            self.room.start()
            super().on_ready(event)

    def on_describe(self, event: Event) -> None:
        if self.phase == "handover":  # the position would give the letter away early
            self.say(self.status(self.scene()))
        else:
            super().on_describe(event)

    def on_timer(self, event: Event) -> None:
        if event.value in RATES:
            self.room.run_timer(event.value)

    def on_hint(self, event: Event) -> None:
        """For the cell that the event names, or else for the first empty one."""
        self.on_type(event)
        if self.my_turn:
            cells = zip(CATEGORIES, self.room.sheet(self.seat), strict=True)
            empty = next((category for category, word in cells if is_blank(word)), "none")
            self.hinted_cell = event.value if event.value in (*CATEGORIES, "none") else empty
            luck = self.room.allow_hint()
            self.hint = None, stages.clue(self.scene().view, self.hinted_cell, luck)
            self.say(self.hint[1])

    def chosen(self, fields: Mapping[str, str]) -> Seating:
        seating = super().chosen(fields)
        game = seating.game.but(rounds=1, words=fields.get("words", self.room.state.game.words))
        most = len(calls(game.options["words"]))
        rounds = number_in(fields, "rounds", self.room.state.game.rounds, most)
        return seating._replace(game=game.but(rounds=rounds))

    def change_room(self, room: Room, news: str) -> None:
        timer = self.room.timer
        super().change_room(room, news)
        self.room.run_timer(timer)

    # Words

    def status(self, scene: Scene[Any]) -> str:
        if scene.view.over or self.phase == "handover":
            return super().status(scene)
        if self.phase == "marks":
            return stages.best_sheets(scene)
        name = scene.names[self.seat] if self.covers and self.seat is not None else ""
        return joined([name, self.board.prompt(scene)], ": ")

    def latest(self, scene: Scene[Any]) -> str:
        caller = self.room.caller
        if scene.last and self.can_undo():
            return self.board.tell(scene.last, scene.names)
        if caller is None or self.phase in ("alphabet", "write"):
            return round_name(scene.view, finished=self.phase == "marks")
        if caller == TIME_UP:
            return _("Time is up!")
        return _("{name} calls stop!", name=scene.names[caller])

    def report(self, scene: Scene[Any]) -> str:
        marks = self.board.describe(scene) if self.phase == "marks" else []
        return joined([self.latest(scene), *marks])

    # Drawing

    def seats(self, scene: Scene[Any]) -> Markup:
        writing = self.wanted if self.covers else None
        seats = super().seats(scene._replace(view=scene.view.but(player=writing)))
        if len(scene.names) <= stages.RIVALS_SHOWN:
            return seats
        return h.div(seats, class_="gs-crowd", tabindex=0, role="group", aria_label=_("Players"))

    def banner(self, scene: Scene[Any]) -> Markup:
        cut_short = self.room.caller not in (None, *self.room.people) and not self.can_undo()
        latest = self.problem_note() if self.problem else stages.news(self.latest(scene), cut_short)
        return stages.banner(scene, self.phase, latest, self.status(scene))

    def surface(self, scene: Scene[Any], cover: Markup | None = None) -> Markup:
        race, clock = self.room, None
        if self.phase == "alphabet":
            return stages.alphabet(scene.view)
        if self.awaited is not None:
            return stages.handover(self.ready_button(scene.names[self.awaited]))
        if self.phase != "write":
            return BOARD.sheets(scene, pairable(scene))
        if race.timer != "off":
            clock = countdown(self.seconds_left(), ROUND_SECONDS / RATES[race.timer], _("Timer"))
        which = f"{self.deals} {race.played} {self.seat}"
        return stages.desk(scene, race.sheet(self.seat), which, clock, race.filled(), race.racing)

    def extras(self, scene: Scene[Any]) -> list[Markup]:
        trust = [button(_("Accept them all"), "trust")] if len(scene.view.doubts) > 1 else []
        return [*trust, *super().extras(scene), stages.timer_menu(self.room.timer)]

    def move_list(self, scene: Scene[Any]) -> Markup:
        return stages.rounds_so_far(scene)

    def menus(self, *more: object) -> Markup:
        return super().menus(stages.game_menu(cast(Tomapant, self.chosen(self.draft).game)))

    # Keeping

    def save(self) -> dict[str, Any]:
        saved = super().save()
        saved["screen"] = {
            "hint": "" if self.covers else self.hinted_cell,
            "marks": self.phase == "marks",
            "pick": self.pick,
        }
        return saved

    def look_again(self, own: Mapping[str, Any]) -> None:
        if own.get("marks") and self.phase == "alphabet" and self.rounds_seen:
            self.rounds_seen -= 1
        super().look_again(own)

    def carried_over(self, old: Any) -> Any:
        saved, race = super().carried_over(old), old["race"]
        sheets = [words for _seat, words in race["written"]]
        moves = saved["room"]["match"]["moves"]
        if race["writing"] or (moves and moves[-1].startswith("letter")):
            sheets.append(race["typed"])
        saved["room"] |= {"timer": race["timer"], "caller": race["caller"], "sheets": sheets}
        saved["room"]["seconds"] = race["elapsed"]
        return saved | {"screen": {"marks": race["looking"]}}
