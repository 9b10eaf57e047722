"""A lesson as it was saved, as one page to read: what JupyterLab's own File menu exports.

No cell is run. The notebook may be anybody's, so the page never has a script.
"""

import copy
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from nbconvert.exporters import Exporter
from nbformat import NotebookNode

from gamescore.activities import recipes
from gamescore.drawing.markup import Markup, h
from gamescore.hosts import slider
from gamescore.publish.editions import WIDGET
from gamescore.publish.site.cells import Lesson
from gamescore.publish.site.cleaning import cleaned
from gamescore.publish.site.languages import usually
from gamescore.publish.site.pages import style
from gamescore.publish.translating import language_in

_NOTHING_RUNS = "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'"
_LIVE = (WIDGET, recipes.MIME_TYPE, slider.MIME_TYPE)


class _AsSaved(Lesson):
    def _authors(self, html: str) -> Markup:
        return cleaned(super()._authors(html))

    def _shown(self, data: Mapping[str, Any], metadata: Mapping[str, Any]) -> Markup | None:
        """Whatever was live is shown by the picture or the words that were saved beside it."""
        saved = {kind: data[kind] for kind in data if kind not in _LIVE}
        html, name = saved.get("text/html", ""), saved.get("text/plain", "")
        if html == "<span></span>":  # an activity whose record is the next output
            return None
        if 'class="gs-record"' in html or (html and re.fullmatch(r"(?s)<\w+: .*>", name)):
            return h.div(self._authors(html), class_="still")
        return super()._shown(saved, metadata)


def snapshot(notebook: NotebookNode, resources: Mapping[str, Any]) -> str:
    """`resources` is nbconvert's, and says where the notebook is."""
    notebook, about = copy.deepcopy(notebook), resources.get("metadata", {})
    for number, cell in enumerate(notebook.cells, 1):
        cell.metadata["number"] = number
        shown = [output.get("data", {}).get("text/html", "") for output in cell.get("outputs", ())]
        if 'class="gs-shut"' in "".join(shown):  # the curtain is down
            del notebook.cells[number:]
    path = Path(about.get("path") or ".", f"{about.get('name') or 'Notebook'}.ipynb")
    with usually(language_in(notebook)):
        lesson = _AsSaved(notebook, path, (), playable=False)
    head = h.head(
        h.meta(charset="utf-8"),
        h.meta(http_equiv="Content-Security-Policy", content=_NOTHING_RUNS),
        h.meta(name="viewport", content="width=device-width, initial-scale=1"),
        h.title(lesson.title),
        h.style(Markup(style())),
    )
    notes = h.footer(map(h.p, lesson.notes)) if lesson.notes else None
    body = h.body(h.main(lesson.body), notes)
    return f"<!doctype html>\n{h.html(head, body, lang=lesson.language)}\n"


class SnapshotExporter(Exporter):
    """The menu's Gamescore, in any JupyterLab that has gamescore installed beside it."""

    output_mimetype = "text/html"
    export_from_notebook = "Gamescore"

    def from_notebook_node(self, nb: NotebookNode, resources: Any = None, **kw: Any) -> Any:
        nb, resources = super().from_notebook_node(nb, resources, **kw)
        return snapshot(nb, resources), resources | {"output_extension": ".html"}
