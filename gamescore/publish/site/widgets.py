"""Other people's widgets, as they look when their cell has just been run."""

from base64 import b64decode
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from gamescore.drawing.markup import Markup, h, together
from gamescore.text.messages import _

Bundle = Mapping[str, Any]


class Widgets(NamedTuple):
    """`models` is in ipywidgets' format for saved state. Our activities inside one still play."""

    models: Mapping[str, Any]
    output: Callable[[Bundle], Markup | None]
    note: Callable[[str], None]

    def shown(self, id: str) -> Markup | None:
        model = self._model(id)
        kind, state = model.get("model_name", "").removesuffix("Model"), model.get("state", {})
        layout = self._model(state.get("layout") or "").get("state", {})
        if layout.get("display") == "none" or layout.get("visibility") == "hidden":
            return None
        if state.get("exported"):
            return self._bundle(state["exported"])
        if kind in ("Tab", "Accordion"):
            return self._tabs(id, state)
        if kind == "Stack":
            self.note("its Stack turns only in JupyterLab, so the page shows how it starts")
            chosen = state.get("selected_index")
            return None if chosen is None else self.shown(state["children"][chosen])
        if "children" in state:
            return together(map(self.shown, state["children"]))
        if "outputs" in state:
            return together(map(self.output, state["outputs"]))
        if kind in ("HTML", "HTMLMath"):
            words = h.span(state["description"], " "), Markup(state["value"])
            plain = "mathjax_ignore" if kind == "HTML" else None
            return self._bundle({"text/html": h.div(words, class_=plain)})
        if kind == "Label":
            return h.p(state["value"])
        if kind in ("Image", "Audio", "Video"):
            return self._medium(kind.lower(), state, model.get("buffers") or [{"data": ""}])
        if model.get("model_module") != "@jupyter-widgets/controls":
            self.note("one of its widgets works only in JupyterLab, so it is left out")
            return h.p(h.i(_("[widget]")))
        self.note("one of its controls works only in JupyterLab, so the page shows how it starts")
        return h.p(
            f"{state.get('description', '')} {_value(kind, state)}".strip(), class_="printed"
        )

    def _model(self, id: str) -> Bundle:
        model: Bundle = self.models.get(id.removeprefix("IPY_MODEL_"), {})
        return model

    def _bundle(self, data: Bundle) -> Markup | None:
        return self.output({"output_type": "display_data", "data": data})

    def _tabs(self, id: str, state: Bundle) -> Markup:
        titles = [*state.get("titles", ()), *[""] * len(state["children"])]
        return together(
            h.details(
                h.summary(titles[place] or place + 1),
                self.shown(child),
                name=id,  # so that opening one shuts the others
                open=place == state.get("selected_index"),
                class_="tab",
            )
            for place, child in enumerate(state["children"])
        )

    def _medium(self, kind: str, state: Bundle, buffers: list[Bundle]) -> Markup | None:
        data, size = (
            buffers[0]["data"],
            {name: state.get(name) or None for name in ("width", "height")},
        )
        url = state["format"] == "url"
        src = b64decode(data).decode() if url else f"data:{kind}/{state['format']};base64,{data}"
        if kind == "image":
            return self._bundle({"text/html": h.img(src=src, alt=_("A picture."), **size)})
        return self._bundle({"text/html": getattr(h, kind)(src=src, controls=True, **size)})


def _value(kind: str, state: Bundle) -> str:
    value = state.get("value")
    if "index" in state:  # a choice of one or of several, among labels
        labels, index = state.get("_options_labels", ()), state["index"]
        chosen = [index] if isinstance(index, int) else index or ()
        return ", ".join(labels[each] for each in chosen)
    if isinstance(value, bool):
        return "☑" if value else "☐"
    if isinstance(value, dict):  # a date or a time; months count from 0
        value = [number + (name == "month") for name, number in value.items()]
    if isinstance(value, list):
        return " – ".join(map(str, value))
    return "" if value is None or kind == "Password" else str(value)
