"""ŢOMAPANT's room, where everyone writes at once.

The rules take one sheet after another. So the room keeps the words while the race is on, and
plays them all when it stops.
"""

from collections.abc import Mapping
from math import inf
from typing import Any, Self, cast

from gamescore.activities.table.room import DOES_NOT_FIT, Room
from gamescore.activities.table.seating import Seating
from gamescore.engine import Game, GameError
from gamescore.games.tomapant.moves import BLANK, Cell, note_on, writing
from gamescore.games.tomapant.pace import ROUND_SECONDS, Plan, plans
from gamescore.games.tomapant.rules import Sheets
from gamescore.games.tomapant.spelling import is_blank, same
from gamescore.games.tomapant.stopwatch import Stopwatch
from gamescore.games.tomapant.words import CATEGORIES, LONGEST_WORD, look_up, paired
from gamescore.play.match import Match
from gamescore.play.strategies import Named
from gamescore.text.messages import _

RATES = {"normal": 1.0, "slow": 0.5, "off": 0.0}
TIME_UP = -1  # in place of the seat that called stop


class Race(Room):
    timer = "normal"
    caller: int | None = None

    def __init__(self, seating: Seating, match: Match, opponent: Named) -> None:
        self.people = [(seating.first + n) % match.game.players for n in range(seating.people)]
        self.sheets: list[list[str]] = []  # the people's, in order; the last is being written
        self.plans: dict[int, Plan] = {}
        super().__init__(seating, match, opponent)

    @property
    def state(self) -> Sheets:
        return cast(Sheets, self.match.state)

    # What a seat may know

    @property
    def computers_turn(self) -> bool:
        return False

    @property
    def writer(self) -> int | None:
        """The person whose sheet is wanted now."""
        return self.people[len(self.sheets) - 1] if self.sheets else None

    @property
    def racing(self) -> bool:
        """People who share a device each get the same time, so nobody cuts them short."""
        return len(self.people) == 1 and self.timer != "off"

    @property
    def voted(self) -> bool:
        return bool(self.played) and self.match.moves[-1].kind in ("accept", "reject")

    def sheet(self, seat: int | None) -> list[str]:
        return self.sheets[-1] if seat is not None and seat == self.writer else []

    def filled(self) -> dict[int, int]:
        """How many cells each of the computer's players has filled."""
        now = self.watch.elapsed if self.racing else inf
        return {seat: sum(map(bool, plan.by(now))) for seat, plan in self.plans.items()}

    def undo_point(self, seat: int | None) -> int | None:
        """Only a vote can be taken back: by then, everyone has seen the words."""
        return self.played - 1 if self.voted else None

    # What a seat may do

    def take(self, seat: int | None, move: object) -> None:
        """A seat stops the writing or the alphabet, or gives the group's vote."""
        if self.state.doubts:
            self.make(move)
        elif not self.state.writing:
            self.caller = None
            self.make(self.rng().choice(self.state.moves))
        elif seat == self.writer:
            self.hand_in()

    def write(self, seat: int | None, words: list[str]) -> None:
        words = [word[:LONGEST_WORD] for word in words]
        if self.sheet(seat) not in ([], words):
            self.sheets[-1], self.written_at = words, self.watch.elapsed

    def run_timer(self, timer: str) -> None:
        self.timer, self.written_at = timer, self.watch.elapsed
        self.watch.run(RATES[timer] if self.started else 0)

    def start(self) -> None:
        """The writer has seen the letter."""
        self.started = True
        self.watch.run(RATES[self.timer])

    def accept_all(self) -> None:
        while self.state.doubts:
            self.match.play("accept")
        self.moved_on()

    def correct(self, meant: str) -> None:
        """Play the round again with a word spelt right, or a misspelling would dodge a clash."""
        category, thing, _word = self.state.doubts[0]
        right = look_up(meant, category, self.state.letter or "", self.state.game.words)
        column = [sheet[CATEGORIES.index(category)] for sheet in self.state.handed_in]
        cells = [Cell(meant, *right) if cell[1:] == ("unknown", thing) else cell for cell in column]
        self.play_again(category, cells)
        self.moved_on()

    def pair(self, category: str, first: int, second: int) -> None:
        """Two seats' words in the last round become one word or, if they were one, two."""
        place, last = CATEGORIES.index(category), self.state.history[-1]
        column = [sheet[place] for sheet in last.sheets]
        a, b = column[first], column[second]
        scored = {
            same(c.word): c.thing for c, won in zip(column, last.points, strict=True) if won[place]
        }
        things = paired(scored, same(a.word), same(b.word), one=a.thing != b.thing)
        cells = [cell._replace(thing=things.get(same(cell.word), cell.thing)) for cell in column]
        self.play_again(category, cells, unvoted="accept")
        if a.thing == b.thing:
            self.moved_on(_("“{first}” and “{second}” are two words.", first=a.word, second=b.word))
        else:
            self.moved_on(_("“{first}” and “{second}” are one word.", first=a.word, second=b.word))

    def play_again(self, category: str, column: list[Cell], unvoted: str | None = None) -> None:
        """The round once more, with other cells in a column. The votes already taken stand."""
        written: list[Cell] = []
        votes = {}
        while (move := self.match.moves[-1]).kind != "letter":
            self.match.undo()
            if self.state.doubts:
                votes[self.state.doubts[0][:2]] = move
            else:
                written.insert(0, move.cell)
        written[CATEGORIES.index(category) :: len(CATEGORIES)] = column
        for cell in written:
            self.match.play(writing(cell), note=note_on(cell))
        while self.state.doubts and (vote := votes.get(self.state.doubts[0][:2], unvoted)):
            self.match.play(vote)

    # The room's own work

    def tick(self) -> None:
        if self.started and self.watch.elapsed >= self.deadline()[0]:
            self.hand_in()

    def deadline(self) -> tuple[float, int]:
        """When the writing stops unless the person stops it first, and who stops it."""
        finishes = [(plan.finish, seat) for seat, plan in self.plans.items() if self.racing]
        return min([(inf if self.timer == "off" else ROUND_SECONDS, TIME_UP), *finishes])

    def is_full(self, sheet: list[str]) -> bool:
        letter, words = self.state.letter or "", self.state.game.words
        return all(
            look_up(w, c, letter, words).thing for w, c in zip(sheet, CATEGORIES, strict=True)
        )

    def hand_in(self) -> None:
        """Take the writer's sheet. After the last one, play every word of the round."""
        when, self.caller = self.deadline()
        if self.watch.elapsed < when:
            # Only a full sheet stops the others, or one quick word would win every round.
            stops = self.racing and self.is_full(self.sheets[-1])
            when, self.caller = (self.watch.elapsed, self.writer) if stops else (when, None)
        if len(self.sheets) == len(self.people):
            self.play_sheets(when, self.caller)
        else:
            self.sheets.append([""] * len(CATEGORIES))
            self.moved_on()

    def play_sheets(self, when: float, caller: int | None) -> None:
        sheets = {s: plan.by(when if self.racing else inf) for s, plan in self.plans.items()}
        sheets |= zip(self.people, self.sheets, strict=True)
        while (state := self.state).writing:
            word = sheets[state.turn][len(state.sheet)]
            self.match.play(BLANK if is_blank(word) else f"write {word}")
        self.caller = caller
        self.moved_on()

    def moved_on(self, news: str = "") -> None:
        self.watch, self.written_at, self.started = Stopwatch(), 0.0, False
        if not self.state.writing:
            self.sheets, self.plans = [], {}
        elif not self.sheets:
            rng, self.sheets = self.rng(), [[""] * len(CATEGORIES)]
            self.plans = plans(self.state, self.people, lambda s: self.computers_move(s, rng), rng)
        if self.state.writing and len(self.people) == 1:
            self.start()
        super().moved_on(news)

    # Keeping

    @property
    def begun(self) -> bool:
        return self.played > 0

    def save(self, usual: Game) -> dict[str, Any]:
        """The clock is kept as it stood at the last word, so a mere tick changes nothing."""
        sheets = [list(sheet) for sheet in self.sheets]
        race = {"timer": self.timer, "caller": self.caller, "seconds": self.written_at}
        return super().save(usual) | race | {"sheets": sheets}

    @classmethod
    def opened(cls, saved: Any, usual: Seating, opponents: Mapping[str, Named]) -> Self:
        race = super().opened(saved, usual, opponents)
        match saved:
            case {
                "timer": str(timer),
                "caller": int() | None as caller,
                "seconds": float() | int() as seconds,
                "sheets": list(sheets),
            } if (
                timer in RATES
                and (caller is None or TIME_UP <= caller < race.match.game.players)
                and 0 <= seconds < 1e9
                and race.state.writing <= len(sheets) <= race.state.writing * len(race.people)
                and all(map(_is_sheet, sheets))
            ):
                race.caller, race.sheets = caller, [list(sheet) for sheet in sheets]
                race.timer, race.written_at = timer, seconds
                race.watch = Stopwatch(seconds, RATES[timer] if race.started else 0)
                return race
        raise GameError(DOES_NOT_FIT)


def _is_sheet(words: object) -> bool:
    full = isinstance(words, list) and len(words) == len(CATEGORIES)
    return full and all(isinstance(w, str) and len(w) <= LONGEST_WORD for w in cast(Any, words))
