"""An activity as an ipywidget, and the kernel's one workbook."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from threading import RLock
from typing import TYPE_CHECKING, Any

import anywidget
import traitlets
from IPython.core.getipython import get_ipython
from IPython.display import DisplayHandle
from ipywidgets import Layout

from gamescore.activities import recipes
from gamescore.activities.activity import Activity
from gamescore.activities.bet import Bet
from gamescore.activities.desk.classroom import Classroom
from gamescore.activities.desk.league import Made
from gamescore.activities.results.box import ClassResults
from gamescore.activities.results.sharing import Partner
from gamescore.drawing.markup import h
from gamescore.engine import Game, GameError
from gamescore.hosts import assets
from gamescore.hosts.beside import Beside, store_for
from gamescore.hosts.dialling import Dialler
from gamescore.hosts.jobs import Job
from gamescore.hosts.league_link import make_page
from gamescore.play.match import Match
from gamescore.play.strategies import Choice
from gamescore.registry import table_for
from gamescore.text.messages import _, translated
from gamescore.work import file, ids
from gamescore.work.book import Workbook

if TYPE_CHECKING:
    import pandas as pd

EXPORTING = "GAMESCORE_EXPORTING"  # set in the kernel's environment by the exporter
NOTEBOOK = "JPY_SESSION_NAME"  # set there by Jupyter's server: the notebook's path
LOOK_AT_JOB = 100  # milliseconds
# Translators: Run and Run All Cells are in JupyterLab's menus, which are in English
NO_ANSWER = _(
    "Python is not answering. If no cell is still running, choose Run, then Run All Cells. "
    "Your work will come back."
)

_serials = count()
_one_at_a_time = RLock()  # ipykernel may deliver events on other threads


class Kernel:
    """The activities that this kernel's cells have made."""

    current: "Kernel | None" = None

    def __init__(self, notebook: Path | None = None, shell: Any = None) -> None:
        lesson, store = store_for(notebook)
        if os.environ.get(EXPORTING):  # what is drawn now is shown in a page, which keeps work
            store.trouble = ""
        self.book: Workbook[Activity] = Workbook(lesson, store)
        self.widgets: dict[str, Widget] = {}
        self.notebook, self.shell = notebook, shell
        self.run = 1 if self.shell else None  # counts the cells that have been run
        self.records = bool(self.shell) and isinstance(store, Beside)
        self.dialler = Dialler(notebook if self.records else None, self._hear)
        if self.shell and not os.environ.get(EXPORTING):
            self.book.network = self.dialler
        if self.shell:
            self.shell.events.register("post_run_cell", self._after_cell)

    @classmethod
    def running(cls) -> "Kernel":
        if cls.current is None:
            path = Path(os.environ.get(NOTEBOOK, ""))
            ours = path.suffix == ".ipynb" and path.is_file() and not os.environ.get(EXPORTING)
            cls.current = cls(path if ours else None, get_ipython())
        return cls.current

    @classmethod
    @contextmanager
    def apart(cls) -> Iterator["Kernel"]:
        """Activities made meanwhile are not this notebook's, and are never shown."""
        with _one_at_a_time:
            own, cls.current = cls.current, (other := cls())
            try:
                yield other
            finally:
                cls.current = own
                for widget in other.widgets.values():
                    widget.close()

    def add(self, widget: "Widget", id: str | None) -> None:
        """A cell that is run again takes back its ids. Another cell's twin gets a number."""
        activity, run = widget._activity, self.run
        cell = self._request().get("cellId")
        gone = [cell, *self._request().get("deletedCells", ())]
        if os.environ.get(EXPORTING):
            gone = []
        widget._made_by = cell, run
        taken = {
            id
            for id, other in self.widgets.items()
            if other._made_by[0] not in gone or (run and other._made_by[1] == run)
        }
        wanted = ids.id_from(activity.key) if id is None else ids.checked_id(id)
        activity.id = ids.numbered(wanted, taken)
        if earlier := self.widgets.get(activity.id):
            earlier._stop_job()
        self.widgets[activity.id] = widget
        if isinstance(activity, Classroom):
            activity.leagues.maker = self._make_league
        self.book.add(activity)
        self.redraw()

    def _make_league(self, lab: Any, setup: dict[str, Any], done: Callable[[Made], None]) -> None:
        def show(made: Made) -> None:
            with _one_at_a_time:
                done(made)
                self.redraw()

        make_page(self.notebook, lab, setup, show)

    def _request(self) -> dict[str, Any]:
        """What JupyterLab says of the cell that is running."""
        return dict((getattr(self.shell, "parent_header", None) or {}).get("metadata", {}))

    def _after_cell(self, _result: object) -> None:
        """Forget what the cell no longer makes, and give what it has made a record."""
        cell, run = self._request().get("cellId"), self.run
        self.run = (run or 0) + 1
        with _one_at_a_time:
            for id, widget in list(self.widgets.items()):
                if widget._made_by[1] == run:
                    if self.records and widget._record is None:
                        widget._record = DisplayHandle()
                        widget._record.display(widget._recorded(), raw=True)
                elif cell and widget._made_by[0] == cell:
                    widget._stop_job()
                    del self.widgets[id], self.book.activities[id]

    def _hear(self, event: dict[str, str]) -> None:
        with _one_at_a_time:
            if desk := self.book.desk:
                self.widgets[desk.id]._receive(event)

    def redraw(self) -> None:
        desk = self.book.desk
        self.dialler.call(*desk.calling() if desk else ("", []))
        bets = (each for each in self.book.activities.values() if isinstance(each, Bet))
        first = next(bets, None)
        changed = [self.widgets[activity.id] for activity in self.book.changed()]
        for widget in changed:  # before any frame, which may be what a Save is waiting for
            widget._update_record()
        for widget in changed:
            widget._redraw(opening=widget._activity is first and not first.locked)


class Widget(anywidget.AnyWidget):
    _esm = assets.script()
    _css = assets.style()
    frame = traitlets.Dict().tag(sync=True)
    # Inside an HBox or a Tab a widget has no output of its own, so the exporter looks here.
    exported = traitlets.Dict().tag(sync=True)

    def __init__(self, activity: Activity, id: str | None = None) -> None:
        super().__init__(layout=Layout(width="100%"))
        self._activity, self._kernel = activity, Kernel.running()
        self._job: Job | None = None
        self._made_by: tuple[str | None, int | None]  # the cell, and which run of it
        # A second output, which JupyterLab saves: the activity with its work. It is not seen
        # while the widget is. The widget's own output cannot change without losing the focus.
        self._record: DisplayHandle | None = None
        self._on_record: dict[str, Any] = {}
        with _one_at_a_time:
            self._kernel.add(self, id)
        self.on_msg(lambda _widget, event, _buffers: self._receive(event))
        if os.environ.get(EXPORTING):
            self.exported = self._stand_ins()

    def _receive(self, event: dict[str, Any]) -> None:
        with _one_at_a_time:
            if self._kernel.widgets.get(self._activity.id) is self:
                self._kernel.book.handle(self._activity.id, event)
                self._mind_job()
                self._kernel.redraw()

    def _mind_job(self) -> None:
        activity = self._activity
        if self._job and (activity.job is None or self._job.finished):
            ending, self._job = self._job.end(), None
            self._kernel.book.handle(activity.id, ending)
        elif activity.job is not None and self._job is None:
            try:
                self._job = Job(activity)
            except Exception as error:
                activity.job = None
                activity.complain(error)

    def _stop_job(self) -> None:
        if self._job:
            self._kernel.book.handle(self._activity.id, {"do": "stop"})
            self._mind_job()

    def _redraw(self, opening: bool) -> None:
        frame = self._activity.frame()
        if self._job:
            frame["tick"] = LOOK_AT_JOB
        # The serial makes each frame differ from the last, so that each is sent.
        self.frame = {
            **frame,
            "serial": next(_serials),
            "opening": opening,
            "no_answer": translated(NO_ANSWER),
        }

    def _recorded(self) -> dict[str, Any]:
        work = self._kernel.book.work.only(self._activity.id)
        self._on_record = {"text/html": str(h.div(self._activity.record(), class_="gs-record"))}
        if work.entries:
            self._on_record[file.MIME_TYPE] = file.as_data(work)
        return self._on_record

    def _update_record(self) -> None:
        if self._record and self._on_record != (now := self._recorded()):
            self._record.update(now, raw=True)

    @property
    def matches(self) -> list[Match]:
        """The games that have been finished at this table."""
        return self._own("matches")  # type: ignore[no-any-return]

    @property
    def data(self) -> "pd.DataFrame":
        """Of class results: a row for each result that is counted, with its `group` and `value`."""
        from gamescore.stats.class_data import frame

        return frame({"": self._box("data").pooled}, ["group", "value"])

    @property
    def classes(self) -> "pd.DataFrame":
        """Of class results: as `data`, with the class files too, and a column `class`."""
        from gamescore.stats.class_data import frame

        return frame(self._box("classes").by_class, ["class", "group", "value"])

    def partner(self, example: Iterable[float]) -> Partner:
        """Of class results: the other class, for an exercise's `given`, or else this example."""
        return Partner(self._box("partner").id, [float(each) for each in example])

    def _box(self, name: str) -> ClassResults:
        if not isinstance(self._activity, ClassResults):
            raise AttributeError(f"A {self._activity.kind} has no .{name}.")
        return self._activity

    def _own(self, name: str) -> Any:
        if not hasattr(self._activity, name):
            raise AttributeError(f"A {self._activity.kind} has no .{name}.")
        return getattr(self._activity, name)

    def __repr__(self) -> str:
        return f"<{self._activity.kind}: {self._activity.title}>"

    def _stand_ins(self) -> dict[str, Any]:
        """A picture for wherever no kernel runs, and the recipe for a page."""
        still = h.span() if self._kernel.records else self._activity.still()
        data: dict[str, Any] = {"text/plain": repr(self), "text/html": str(still)}
        if os.environ.get(EXPORTING):
            try:
                data[recipes.MIME_TYPE] = recipes.recipe(self._activity)
            except GameError as error:
                data[recipes.MIME_TYPE] = {"problem": str(error)}
        return data

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return data | (self.exported or self._stand_ins()), metadata


def play(
    game: Game,
    against: Choice = "strong",
    *,
    seed: int | None = None,
    language: str | None = None,
    people: Iterable[str] | None = None,
    seat: int = 0,
    id: str | None = None,
) -> Widget:
    """A table to play at. Make it the last line of a cell.

    One person plays the computer, which uses the strategy `against`. Or `people` share the
    device, and the computer fills any other seats. The first person sits in `seat`.
    The table speaks the lesson's language, unless it is given another.
    """
    if isinstance(people, Iterable) and not isinstance(people, str):
        people = list(people)
    table = table_for(game, against=against, seed=seed, language=language, people=people, seat=seat)
    return Widget(table, id)
