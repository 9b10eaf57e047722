"""An activity as an ipywidget."""

import os
from collections.abc import Iterable
from contextlib import suppress
from itertools import count
from threading import RLock
from typing import Any
from weakref import WeakSet

import anywidget
import traitlets
from ipywidgets import Layout

from gamescore.activities import recipes
from gamescore.activities.activity import Activity
from gamescore.activities.bet import Bet
from gamescore.activities.my_work import WORKBOOK
from gamescore.engine import Game, GameError
from gamescore.hosts import assets
from gamescore.hosts.jobs import Job
from gamescore.play.strategies import Choice
from gamescore.registry import table_for

EXPORTING = "GAMESCORE_EXPORTING"  # set in the kernel's environment by the exporter
LOOK_AT_JOB = 200  # milliseconds

_followers: WeakSet["Widget"] = WeakSet()
_serials = count()
_one_at_a_time = RLock()  # ipykernel may deliver events on other threads


class Widget(anywidget.AnyWidget):
    _esm = assets.script()
    _css = assets.style()
    frame = traitlets.Dict().tag(sync=True)
    # Inside an HBox or a Tab a widget has no output of its own, so the exporter looks here.
    exported = traitlets.Dict().tag(sync=True)

    def __init__(self, activity: Activity) -> None:
        super().__init__(layout=Layout(width="100%"))
        self._activity = activity
        self._job: Job | None = None
        WORKBOOK[activity.key] = activity
        if activity.follows_others:
            _followers.add(self)
        self.on_msg(lambda _widget, event, _buffers: self._receive(event))
        self._redraw()
        if os.environ.get(EXPORTING):
            self.exported = self._stand_ins()

    @property
    def matches(self) -> Any:
        """The Matches finished at a table, oldest first."""
        return self._activity.matches  # type: ignore[attr-defined]

    def _receive(self, event: dict[str, Any]) -> None:
        with _one_at_a_time:
            self._activity.handle(event)
            self._mind_job()
            self._redraw()

    def _mind_job(self) -> None:
        activity = self._activity
        if self._job and (activity.job is None or self._job.finished):
            answer, self._job = self._job.end(), None
            activity.handle({"do": "done", "value": answer})
        elif activity.job is not None and self._job is None:
            try:
                self._job = Job(activity)
            except Exception as error:
                activity.job = None
                activity.complain(error)

    def _redraw(self) -> None:
        for widget in [self, *_followers - {self}]:
            frame = widget._activity.frame()
            if widget._job:
                frame["tick"] = LOOK_AT_JOB
            opening = widget._activity is _open_first_bet()
            # The serial makes each frame differ from the last, so that each is sent.
            widget.frame = {**frame, "serial": next(_serials), "opening": opening}

    def __repr__(self) -> str:
        return f"<{self._activity.kind}: {self._activity.title}>"

    def _stand_ins(self) -> dict[str, Any]:
        """A picture for wherever no kernel runs, and the recipe for a page."""
        data: dict[str, Any] = {"text/plain": repr(self), "text/html": str(self._activity.still())}
        if os.environ.get(EXPORTING):
            try:
                data[recipes.MIME_TYPE] = recipes.recipe(self._activity)
            except GameError as error:
                data[recipes.MIME_TYPE] = {"problem": str(error)}
        return data

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return data | (self.exported or self._stand_ins()), metadata


def _open_first_bet() -> Bet | None:
    first = next((each for each in WORKBOOK.values() if isinstance(each, Bet)), None)
    return first if first and not first.locked else None


def play(
    game: Game,
    against: Choice = "strong",
    *,
    seed: int | None = None,
    language: str = "en",
    people: Iterable[str] | None = None,
    seat: int = 0,
) -> Widget:
    """A table to play at. Make it the last line of a cell.

    One person plays the computer, which uses the strategy `against`. Or `people` share the
    device, and the computer fills any other seats. The first person sits in `seat`.
    """
    if isinstance(people, Iterable) and not isinstance(people, str):
        people = list(people)
    table = table_for(game, against=against, seed=seed, language=language, people=people, seat=seat)
    if earlier := WORKBOOK.get(table.key):  # the cell is run again
        with suppress(GameError):
            table.restore(earlier.save())
    return Widget(table)
