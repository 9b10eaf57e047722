"""The Python side of a league's page: one referee, and a pitch in each of the other workers."""

import json
from typing import Any

from gamescore.activities.league.league import DEALS, Entry, Job, League
from gamescore.activities.league.pitch import Pitch
from gamescore.activities.league.scoreboard import Scoreboard
from gamescore.activities.recipes import rebuilt
from gamescore.hosts.page import Page
from gamescore.text.messages import _

STARTER = _("The starting code")


class Ground(Page):
    """Its lesson has one recipe, a strategy lab's."""

    def _lab(self) -> Any:
        return rebuilt(next(iter(self.recipes.values())), self.names)

    # In a worker that plays. It is given the code, and no names.

    def lay_out(self, message: str) -> str:
        from js import postMessage  # type: ignore[import-not-found]

        lab = self._lab()
        self.pitch = Pitch(lab.game, lab.against, [*json.loads(message), lab.starter], postMessage)
        return "null"

    def play(self, message: str) -> str:
        return json.dumps(self.pitch.play(json.loads(message)))

    # In the referee's

    def referee(self, message: str) -> str:
        given, lab = json.loads(message), self._lab()
        entries = [*(Entry(*each) for each in given["entries"]), Entry(STARTER, STARTER, "")]
        league = League(lab.game, len(entries), given.get("seed"), given.get("deals", DEALS))
        self.board = Scoreboard(league, entries, lab.opponent, given["naming"])
        self.board.language = given.get("language")
        self.given: list[Job] = []
        return json.dumps(self.board.frame())

    def event(self, message: str) -> str:
        self.board.handle(json.loads(message))
        return json.dumps(self.board.frame())

    def jobs(self, message: str) -> str:
        self.given, self.season = self.board.jobs(json.loads(message)), self.board.league.season
        return json.dumps(self.given)

    def reports(self, message: str) -> str:
        if self.season is self.board.league.season:  # else another has begun meanwhile
            self.board.take_reports(self.given, json.loads(message))
        return json.dumps(self.board.frame())
