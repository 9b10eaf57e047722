"""A notebook that has been run, as the body of its page."""

import re
from base64 import b64encode
from collections.abc import Collection, Mapping
from html import unescape
from pathlib import Path
from typing import Any

from nbformat import NotebookNode
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from gamescore.activities import recipes
from gamescore.drawing.markup import Markup, h, together
from gamescore.hosts import slider
from gamescore.hosts.beside import lesson_of
from gamescore.publish.editions import FOLDED, TEACHER_ONLY, WIDGET, tags
from gamescore.publish.site.live import Live
from gamescore.publish.site.prose import markdown, self_contained
from gamescore.publish.site.running import where

WIDGET_STATE = "application/vnd.jupyter.widget-state+json"
IMAGES = ("image/png", "image/jpeg", "image/gif", "image/svg+xml")


class Lesson:
    """`notes` says which cells could not be as they are in JupyterLab."""

    def __init__(
        self, notebook: NotebookNode, path: Path, pages: Collection[str], playable: bool
    ) -> None:
        self.path, self.name, self.pages = path, path.stem, pages
        defines = [
            c.source for c in notebook.cells if c.cell_type == "code" and "define" in tags(c)
        ]
        self.live = Live(self.name, playable, defines, lesson_of(notebook, path))
        self.widgets = notebook.metadata.get("widgets", {}).get(WIDGET_STATE, {}).get("state", {})
        self.notes: list[str] = []
        self.body = self._steps(notebook.cells)
        heading = re.search(r"(?s)<h1[^>]*>(.*?)</h1>", self.body)
        self.title = unescape(re.sub("<.*?>", "", heading[1])) if heading else self.name

    def _steps(self, cells: list[NotebookNode]) -> Markup:
        """For the projector, a step is one thing to look at, with the words that lead up to it."""
        steps: list[list[Markup]] = [[]]
        full = False
        for cell in cells:
            if cell.cell_type == "raw" or not cell.source.strip():
                continue
            self._cell = cell
            for_teacher = bool(tags(cell) & TEACHER_ONLY)
            is_text = cell.cell_type == "markdown"
            heading = is_text and cell.source.startswith("#") and any(steps)
            if (full or heading) and not for_teacher:
                steps.append([])
                full = False
            shown = self._authors(markdown(cell.source)) if is_text else self._code(cell)
            steps[-1].append(h.div(shown, class_="cell" + " teacher" * for_teacher))
            full = full or (not is_text and not for_teacher and _is_a_sight(cell))
        return together(h.section(step, class_="step", tabindex=-1) for step in steps if step)

    def _note(self, text: str) -> None:
        self.notes.append(f"{where(self.path, self._cell)}: {text.rstrip('.')}.")

    def _authors(self, html: str) -> Markup:
        attachments = self._cell.get("attachments", {})
        return self_contained(html, self.path.parent, attachments, self.pages, self._note)

    def _code(self, cell: NotebookNode) -> Markup:
        coloured = highlight(cell.source, PythonLexer(), HtmlFormatter(nowrap=True))
        code = h.pre(h.code(Markup(coloured)), class_="code")
        outputs = together(map(self._output, cell.outputs))
        if tags(cell) & FOLDED or cell.metadata.get("jupyter", {}).get("source_hidden"):
            caption = "code" if outputs else "set-up code"
            return together(outputs, h.details(h.summary(caption), code, class_="folded"))
        return together(code, outputs)

    def _output(self, output: Mapping[str, Any]) -> Markup | None:
        if output["output_type"] == "stream":
            text = output["text"]  # a progress bar that has gone leaves spaces
            return h.pre(text, class_="printed") if text.strip() else None
        if output["output_type"] == "error":  # in a cell tagged raises-exception
            return h.pre(f"{output['ename']}: {output['evalue']}", class_="printed")
        return self._shown(output["data"], output.get("metadata", {}))

    def _shown(self, data: Mapping[str, Any], metadata: Mapping[str, Any]) -> Markup | None:
        if recipe := data.get(recipes.MIME_TYPE):
            if problem := self.live.problem(recipe):
                self._note(f"shown as a picture, because {problem}")
            return self.live.place(data["text/html"], None if problem else recipe)
        if slider.MIME_TYPE in data:
            return _slider(**data[slider.MIME_TYPE])
        if WIDGET in data:
            return self._widget(data[WIDGET]["model_id"])
        html = data.get("text/html", "")
        if 'class="gs-in-words"' in html:
            return None  # here the picture has its alt text
        if kind := next((kind for kind in IMAGES if kind in data), None):
            about = metadata.get(kind, {})
            packed = (
                b64encode(data[kind].encode()).decode() if "svg" in kind else data[kind].strip()
            )
            alt = about.get("alt") or self._cell.metadata.get("alt") or "A figure."
            return h.figure(
                h.img(src=f"data:{kind};base64,{packed}", alt=alt, width=about.get("width"))
            )
        if text := data.get("text/markdown") or data.get("text/latex"):
            html = markdown(text)
        if html:
            return h.div(self._authors(html), class_="output")
        return h.pre(data["text/plain"], class_="printed") if data.get("text/plain") else None

    def _widget(self, model: str) -> Markup | None:
        """Somebody else's widget. What it holds is shown, and our activities in it still play."""
        state = self.widgets.get(model.removeprefix("IPY_MODEL_"), {}).get("state", {})
        if state.get("exported"):
            return self._shown(state["exported"], {})
        if "children" in state:
            return together(map(self._widget, state["children"]))
        if "outputs" in state:
            return together(map(self._output, state["outputs"]))
        if state.get("_model_name") in ("HTMLModel", "HTMLMathModel"):
            return self._authors(state["value"])
        self._note("one of its controls works only in JupyterLab, so the page shows how it starts")
        labels = state.get("_options_labels")
        value = (
            labels[state["index"]] if labels and type(state["index"]) is int else state.get("value")
        )
        return h.p(
            f"{state.get('description', '')} {'' if value is None else value}", class_="printed"
        )


def _is_a_sight(cell: NotebookNode) -> bool:
    """Whether it shows more than a few printed lines."""
    return any(set(output.get("data", ())) - {"text/plain"} for output in cell.outputs)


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
