"""The race across devices: everyone writes at once, each on a screen of their own."""

from typing import Any, ClassVar

from gamescore.activities.activity import Event, button
from gamescore.activities.table.room import Room
from gamescore.activities.table.screen import Screen
from gamescore.activities.table.seated import Seated
from gamescore.drawing.board import Scene
from gamescore.drawing.markup import Markup, h
from gamescore.engine import GameError
from gamescore.games.tomapant import stages
from gamescore.games.tomapant.board import BOARD
from gamescore.games.tomapant.pace import ROUND_SECONDS
from gamescore.games.tomapant.race import Race
from gamescore.games.tomapant.race_table import RaceTable
from gamescore.games.tomapant.stopwatch import countdown
from gamescore.games.tomapant.words import CATEGORIES, LONGEST_WORD
from gamescore.text.messages import _

LARGEST_GROUP = 6  # in a larger one nobody cuts the others short, and the teacher takes the votes


class SharedRace(Race):
    finished: set[int]  # the seats that have stopped writing

    @property
    def is_group(self) -> bool:
        return len(self.people) <= LARGEST_GROUP

    @property
    def racing(self) -> bool:
        return self.is_group

    def sheet(self, seat: int | None) -> list[str]:
        return self.sheets[self.people.index(seat)] if self.sheets and seat in self.people else []

    def write(self, seat: int | None, words: list[str]) -> None:
        if (sheet := self.sheet(seat)) and seat not in self.finished:
            sheet[:], self.written_at = [word[:LONGEST_WORD] for word in words], self.watch.elapsed

    def may_vote(self, seat: int | None) -> bool:
        """Not on a word of one's own, unless everyone has written it."""
        if seat is None or not self.is_group:
            return seat is None
        category, thing, _word = self.state.doubts[0]
        column = [sheet[CATEGORIES.index(category)] for sheet in self.state.handed_in]
        others = [each for each in self.people if column[each].thing != thing]
        return seat in others or not set(others) - self.away

    def take(self, seat: int | None, move: object) -> None:
        if self.state.doubts and not self.may_vote(seat):
            raise GameError(_("Wait for your turn."))
        if not self.state.writing:
            super().take(seat, move)
        elif seat is not None:
            self.finished.add(seat)
            if self.racing and self.is_full(self.sheet(seat)):
                self.play_sheets(self.watch.elapsed, seat)
            self.tick()

    def tick(self) -> None:
        when, caller = self.deadline()
        if self.state.writing and self.watch.elapsed >= when:
            self.play_sheets(when, caller)
        elif self.state.writing and set(self.people) <= self.finished | self.away:
            self.play_sheets(when, None)

    def moved_on(self, news: str = "") -> None:
        self.finished = set()
        super().moved_on(news)
        if self.state.writing:
            self.sheets = [[""] * len(CATEGORIES) for _seat in self.people]
            self.start()

    def due_in(self) -> int | None:
        return 250 if self.state.writing else None


class RaceSeat(Seated, RaceTable):
    room_kind = SharedRace
    room: SharedRace
    actions: ClassVar = {
        "move",
        "type",
        "tick",
        "ready",
        "trust",
        "correct",
        "describe",
        "language",
    }
    for_a_whole_class = True
    deals = 0

    @property
    def covers(self) -> bool:
        return False

    @property
    def wanted(self) -> None:
        return None

    @property
    def phase(self) -> str:
        return "write" if (phase := super().phase) == "handover" else phase

    @property
    def watching(self) -> bool:
        return self.phase == "write" and (self.seat is None or self.seat in self.room.finished)

    def enter(self, room: Room, seat: int | None = None) -> None:
        self.rounds_seen = len(room.view(None).history)
        Screen.enter(self, room, seat)

    def can_undo(self) -> bool:
        return False

    def next_tick(self) -> int | None:
        return 1000 if self.phase == "write" else None

    def play(self, move: object) -> None:
        if self.seat is None and self.phase == "write":  # the teacher ends the writing
            self.room.play_sheets(self.room.watch.elapsed, None)
        else:
            self.room.take(self.seat, move)

    def on_trust(self, event: Event) -> None:
        if self.seat is None:
            super().on_trust(event)

    def on_correct(self, event: Event) -> None:
        if self.phase == "vote" and self.room.may_vote(self.seat):
            super().on_correct(event)

    def status(self, scene: Scene[Any]) -> str:
        if self.watching:
            done, people = len(self.room.finished), len(self.room.people)
            return _("Sheets finished: {done} of {people}.", done=done, people=people)
        return super().status(scene)

    def banner(self, scene: Scene[Any]) -> Markup:
        if self.phase == "vote" and not self.room.may_vote(self.seat):
            judges = _("The others decide.") if self.room.is_group else _("The teacher decides.")
            return stages.banner(scene, "", stages.news(judges, True), self.status(scene))
        return super().banner(scene)

    def surface(self, scene: Scene[Any], cover: Markup | None = None) -> Markup:
        if self.watching:
            stop = h.button(_("Stop!"), type="button", data_move="stop", class_="gs-main")
            return h.div(
                h.span(scene.view.letter, class_="gs-tile gs-large"),
                countdown(self.seconds_left(), ROUND_SECONDS, _("Timer")),
                [stop, stages.legend()] if self.seat is None else None,
                class_="gs-desk gs-waiting",
            )
        return BOARD.sheets(scene, ()) if self.phase == "marks" else super().surface(scene)

    def extras(self, scene: Scene[Any]) -> list[Markup]:
        many = len(scene.view.doubts) > 1 and self.seat is None
        return [button(_("Accept them all"), "trust")] if many else []
