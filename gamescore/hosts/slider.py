"""A stock ipywidgets slider over a chart."""

import os
from collections.abc import Callable, Iterable
from itertools import islice
from typing import Any

import ipywidgets

from gamescore.drawing.markup import h
from gamescore.engine import GameError
from gamescore.engine.errors import quoted
from gamescore.hosts.jupyter import EXPORTING
from gamescore.stats.charts import Picture
from gamescore.text.messages import Figure, _, translated

MIME_TYPE = "application/vnd.gamescore.slider+json"
MOST_VALUES = 60  # a page stores a picture for each


def _written(value: object) -> str:
    is_long = isinstance(value, int) and abs(value) >= 10_000  # a year has no comma
    text = f"{value:,}" if is_long else str(value)
    return text if isinstance(value, str) else translated(Figure(text))


class Slider(ipywidgets.VBox):  # type: ignore[misc]
    """One picture, replaced in place. Each is drawn once."""

    def __init__(
        self, draw: Callable[[Any], Picture], label: str, values: Iterable[Any], start: Any
    ) -> None:
        self._values = list(islice(values, MOST_VALUES + 1))
        if not 2 <= len(self._values) <= MOST_VALUES:
            raise GameError(f"A slider needs 2 to {MOST_VALUES} values.")
        if start is not None and start not in self._values:
            raise GameError(
                f"The slider cannot start at {quoted(start)}: it is not one of its values."
            )
        self._draw, self._label, self._pictures = draw, label, dict[int, Picture]()
        self._start = 0 if start is None else self._values.index(start)
        self._handle = ipywidgets.SelectionSlider(
            options=[(_written(value), place) for place, value in enumerate(self._values)],
            index=self._start,
            description=label,
            style={"description_width": "initial"},
            layout={"width": "min(32em, 95%)"},
        )
        self._screen = ipywidgets.HTML(self._picture(self._start).as_html())
        self._handle.observe(self._moved, "index")
        super().__init__([self._handle, self._screen])

    def _picture(self, place: int) -> Picture:
        if place not in self._pictures:
            picture = self._draw(self._values[place])
            if not isinstance(picture, Picture):
                raise GameError("A slider's function must end with: return lesson.show(ax, ...)")
            self._pictures[place] = picture
        return self._pictures[place]

    def _moved(self, change: Any) -> None:
        try:
            self._screen.value = self._picture(self._handle.index).as_html()
        except Exception as error:  # from a callback it would go to a log that nobody reads
            self._screen.value = h.p(
                _("This chart could not be drawn."), f" {type(error).__name__}: {error}"
            )

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        data, metadata = self._picture(self._start).bundle()
        data = super()._repr_mimebundle_(**kwargs) | data
        if os.environ.get(EXPORTING):
            frames = [
                {"value": _written(value), "html": str(self._picture(place).as_html())}
                for place, value in enumerate(self._values)
            ]
            data[MIME_TYPE] = {"label": self._label, "start": self._start, "frames": frames}
        return data, metadata
