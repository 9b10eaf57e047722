"""The way from a strategy lab on the desk to its league, which plays in a document of its own."""

import json
from collections.abc import Callable
from typing import Any, NamedTuple

from gamescore.activities.activity import button
from gamescore.activities.desk.gathered import Gathered
from gamescore.drawing.markup import Markup, h, together
from gamescore.text.messages import (
    _,
    _n,
    translated,
)


class Made(NamedTuple):
    """What came of writing a league's page. With nothing in it, the page is still being written."""

    name: str = ""
    paths: tuple[str, ...] = ()  # the ways to spell where it is
    problem: str = ""


# Writes a page for a lab and a setup, and calls back when it is done.
Maker = Callable[[Any, dict[str, Any], Callable[[Made], None]], None]


class Leagues:
    def __init__(self) -> None:
        self.maker: Maker | None = None  # only in a kernel: a page opens the league by itself
        self._made: dict[str, tuple[dict[str, Any], Made]] = {}  # by lab, with its setup

    def make(self, lab: Any, setup: dict[str, Any]) -> None:
        def done(made: Made) -> None:
            self._made[lab.id] = setup, made
            lab.workbook.touch([lab.id])

        if self.maker and not self._writing(lab):
            self.maker(lab, setup, done)
            done(Made())

    def _writing(self, lab: Any) -> bool:
        return lab.id in self._made and self._made[lab.id][1] == Made()

    def forget(self) -> None:
        self._made.clear()

    def door(self, lab: Any, setup: dict[str, Any]) -> Markup | None:
        if not (entries := len(setup["entries"])):
            return None
        made_for, made = self._made.get(lab.id, (None, Made()))
        # Translators: an entry is a pupil's program in the league
        said = _n(
            "{n} entry. It takes about a minute.", "{n} entries. It takes about a minute.", entries
        )
        if self.maker is None:
            data = json.dumps(setup)
            way = h.button(_("Play the league"), type="button", class_="gs-main", data_league=data)
        elif self._writing(lab):
            way = button(_("Making the league's page…"), "desk_league", enabled=False)
            said = _("The first time, it fetches about 14 MB.")
        elif made_for == setup and made.name:
            paths = json.dumps(made.paths)
            way = h.a(
                _("Play the league"), class_="gs-file gs-main", target="_blank", data_file=paths
            )
            said = _(
                "It is {file}, beside this notebook, and opens in any browser.", file=made.name
            )
        else:
            way = button(_("Make the league's page"), "desk_league", class_="gs-main")
        return together(
            h.div(way, h.span(said, class_="gs-soft"), class_="gs-row"),
            h.p(made.problem, class_="gs-problem", hidden=not made.problem),
        )


def setup_of(desk: Gathered, lab: Any, naming: bool) -> dict[str, Any]:
    """Each group enters its best run's code or, if none was run to the end, its latest."""
    entries = [
        [translated(group.label), translated(desk.alias(group)), said.text]
        for group, said in desk.answers(lab)
    ]
    return {"entries": entries, "naming": naming}
