"""A notebook that has been run, as the body of its page."""

import json
import re
from base64 import b64encode
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import reduce
from itertools import groupby
from pathlib import Path
from typing import Any

from nbconvert.filters import ansi2html
from nbformat import NotebookNode

from gamescore.activities import recipes
from gamescore.drawing.markup import Markup, h, together
from gamescore.hosts import slider
from gamescore.hosts.beside import lesson_of
from gamescore.publish.answers import WITHHELD
from gamescore.publish.editions import (
    DESK,
    FOLDED,
    MEMBER,
    TEACHER_ONLY,
    WIDGET,
    about,
    language_of,
    tags,
)
from gamescore.publish.site.contained import Surroundings, contained
from gamescore.publish.site.live import Live
from gamescore.publish.site.prose import Prose, coloured
from gamescore.publish.site.steps import Piece, Role, in_steps
from gamescore.publish.site.trees import parsed
from gamescore.publish.site.widgets import Widgets
from gamescore.text.messages import _, spoken
from gamescore.work import file

WIDGET_STATE = "application/vnd.jupyter.widget-state+json"
IMAGES = ("image/svg+xml", "image/png", "image/jpeg", "image/gif", "image/webp", "image/bmp")
# matplotlib's warning, and the line of source that Python prints under it.
_NO_GLYPH = re.compile(r".*Glyph (\d+) .* missing from .*\n(  .*\n)?")
_ADDED = {DESK: Role.DESK, MEMBER: Role.UNSEEN}
_ACTIVITIES = {"Question": Role.QUESTION, "Replay": Role.PICTURE, "Curtain": Role.CURTAIN}


class Lesson:
    """In the language being spoken. `notes` names the cells that differ from JupyterLab's."""

    def __init__(
        self, notebook: NotebookNode, path: Path, pages: Collection[str], playable: bool
    ) -> None:
        self.path, self.name, self.pages = path, path.stem, pages
        self.language = spoken()
        defines = [
            c.source for c in notebook.cells if c.cell_type == "code" and "define" in tags(c)
        ]
        self.live = Live(self.name, playable, defines, lesson_of(notebook, path))
        self.notes: list[str] = []
        self._coded_in, self._prose = language_of(notebook), Prose(self._note)
        models = notebook.metadata.get("widgets", {}).get(WIDGET_STATE, {}).get("state", {})
        self._widgets = Widgets(models, self._output, self._note)
        self.title = ""
        self.body = in_steps(list(self._pieces(notebook.cells)))
        self.title = self.title or self.name

    def _pieces(self, cells: list[NotebookNode]) -> Iterator[Piece]:
        for cell in cells:
            self._cell = cell
            number = cell.metadata.get("number")  # which a cell that we have added lacks
            if not cell.source.strip() or (not number and "lesson.language(" in cell.source):
                continue
            if cell.cell_type == "raw":
                self._note("it is a raw cell, so it is left out. To show it, make it Markdown")
                continue
            shown = self._text(cell) if cell.cell_type == "markdown" else self._code(cell)
            name = number or cell.get("id")
            if tags(cell) & TEACHER_ONLY and cell.source != DESK:  # the desk is projected
                yield Piece(Role.UNSEEN, shown, classes="cell teacher", cell=name)
            else:
                role = _role(cell)
                classes = "cell" + " picture" * (role is Role.PICTURE)
                yield Piece(role, shown, tags(cell), classes, name)

    def _note(self, text: str) -> None:
        note = f"{self.path.name}, {about(self._cell)}: {text.rstrip('.')}."
        if note not in self.notes:
            self.notes.append(note)

    def _authors(self, html: str) -> Markup:
        attachments = self._cell.get("attachments", {})
        shown = contained(html, Surroundings(self.path.parent, attachments, self.pages, self._note))
        if not self.title and "<h1" in shown and (heading := parsed(shown).h1):
            self.title = heading.get_text().strip()
        return shown

    def _text(self, cell: NotebookNode) -> Markup:
        shown = self._authors(self._prose.markdown(cell.source))
        # Translators: opens some text that is folded away
        return _shut(_("more"), shown) if _is_hidden(cell, "source") else shown

    def _code(self, cell: NotebookNode) -> Markup:
        outputs = together(map(self._output, _joined(cell.outputs)))
        if outputs and (_is_hidden(cell, "outputs") or cell.metadata.get("collapsed") is True):
            # Translators: opens what some code has printed or drawn
            outputs = _shut(_("output"), outputs)
        if cell.metadata.get(WITHHELD):
            return outputs
        code = coloured(cell.source, self._coded_in)
        if tags(cell) & FOLDED or _is_hidden(cell, "source"):
            # Translators: opens some Python that is folded away
            caption = _("code") if outputs else _("set-up code")
            return together(outputs, h.details(h.summary(caption), code, class_="folded"))
        return together(code, outputs)

    def _output(self, output: Mapping[str, Any]) -> Markup | None:
        if output["output_type"] == "stream":
            if missing := dict.fromkeys(
                chr(int(n)) for n, _line in _NO_GLYPH.findall(output["text"])
            ):
                self._note(f"its chart has boxes for {' '.join(missing)}, which its font lacks")
            return _printed(_NO_GLYPH.sub("", output["text"]))
        if output["output_type"] == "error":  # in a cell tagged raises-exception
            return _printed(f"{output['ename']}: {output['evalue']}")
        return self._shown(output["data"], output.get("metadata", {}))

    def _shown(self, data: Mapping[str, Any], metadata: Mapping[str, Any]) -> Markup | None:
        """The form of an output that JupyterLab would choose, of those that need no script."""
        if recipe := data.get(recipes.MIME_TYPE):
            if problem := self.live.problem(recipe):
                self._note(f"shown as a picture, because {problem}")
            return self.live.place(data["text/html"], None if problem else recipe)
        if slider.MIME_TYPE in data:
            return _slider(**data[slider.MIME_TYPE])
        if WIDGET in data and data[WIDGET]["model_id"] in self._widgets.models:
            return self._widgets.shown(data[WIDGET]["model_id"])
        html = data.get("text/html", "")
        if 'class="gs-in-words"' in html:
            return None  # here the picture has its alt text
        picture = next((kind for kind in IMAGES if kind in data), None)
        if html and not (picture and parsed(html).script):
            html = self._prose.html(html)
        elif text := data.get("text/markdown"):
            html = self._prose.markdown(text)
        elif text := data.get("text/latex"):
            html = self._prose.html(together(text))
        elif picture:
            return self._picture(picture, data[picture], metadata.get(picture, {}))
        if html:
            return h.div(self._authors(html), class_="output")
        if "application/json" in data:
            return _printed(json.dumps(data["application/json"], indent=2, ensure_ascii=False))
        if others := sorted(data.keys() - {"text/plain", "text/html", file.MIME_TYPE}):
            self._note(f"a page cannot show its output of the kind {others[0]}")
        return _printed(data.get("text/plain", ""))

    def _picture(self, kind: str, data: str, about: Mapping[str, Any]) -> Markup:
        packed = b64encode(data.encode()).decode() if "svg" in kind else data.strip()
        # Translators: stands for a chart that has no description
        alt = about.get("alt") or self._cell.metadata.get("alt") or _("A figure.")
        return h.figure(
            h.img(src=f"data:{kind};base64,{packed}", alt=alt, width=about.get("width"))
        )


def _is_hidden(cell: NotebookNode, part: str) -> bool:
    return bool(cell.metadata.get("jupyter", {}).get(f"{part}_hidden"))


def _shut(caption: str, content: Markup) -> Markup:
    return h.details(h.summary(caption), content, class_="tab")


def _joined(outputs: Iterable[Mapping[str, Any]]) -> Iterator[Mapping[str, Any]]:
    """What was printed without a break is one output, however the kernel sent it."""
    for name, run in groupby(outputs, lambda output: output.get("name")):
        if name:
            yield {"output_type": "stream", "text": "".join(each["text"] for each in run)}
        else:
            yield from run


def _printed(text: str) -> Markup | None:
    """As a terminal leaves it: in colour, and written over after a return or a backspace."""
    lines = []
    for line in text.replace("\r\n", "\n").split("\n"):
        while (shorter := re.sub("[^\x08]\x08", "", line)) != line:
            line = shorter
        lines.append(reduce(lambda under, over: over + under[len(over) :], line.split("\r")))
    text = "\n".join(lines)  # a progress bar that has gone leaves spaces
    return (
        h.pre(Markup("\n" * text.startswith("\n") + ansi2html(text)), class_="printed")
        if text.strip()
        else None
    )


def _role(cell: NotebookNode) -> Role:
    if cell.cell_type == "markdown":
        return Role.WORDS
    if cell.source in _ADDED:
        return _ADDED[cell.source]
    shown = [output.get("data", {}) for output in cell.outputs]
    for data in shown:
        match data.get(recipes.MIME_TYPE):
            case {"activity": {"call": [{"import": [_module, name]}, *_rest]}}:
                return _ACTIVITIES.get(name, Role.ACTIVITY)
    if any(data.keys() - {"text/plain"} for data in shown):
        return Role.PICTURE
    folded = tags(cell) & FOLDED or _is_hidden(cell, "source") or cell.metadata.get(WITHHELD)
    return Role.UNSEEN if folded and not cell.outputs else Role.CODE


def _slider(label: str, start: int, frames: list[dict[str, str]]) -> Markup:
    handle = h.input(type="range", min=0, max=len(frames) - 1, value=start, autocomplete="off")
    pictures = [
        h.div(Markup(frame["html"]), data_value=frame["value"], hidden=place != start)
        for place, frame in enumerate(frames)
    ]
    control = h.div(
        h.label(h.b(label), handle), h.output(frames[start]["value"]), class_="needs-script"
    )
    return h.figure(control, pictures, class_="slider")
