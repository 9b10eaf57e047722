"""What the lessons draw on a chart again and again: labels, lines, bars, dots and the class."""

from collections.abc import Iterable, Mapping
from typing import Any

from matplotlib.axes import Axes
from matplotlib.container import BarContainer
from matplotlib.lines import Line2D
from matplotlib.transforms import offset_copy

from gamescore.drawing import palette
from gamescore.engine import GameError
from gamescore.text.catalogues import PLACEHOLDER
from gamescore.text.messages import Figure, translated

_DIAMOND: dict[str, Any] = {
    "marker": "D",
    "markersize": 10,
    "markeredgecolor": "white",
    "linestyle": "none",
    "color": palette.PURPLE,
    "zorder": 5,
    "clip_on": False,
}


def label(ax: Axes, x: Any, y: Any, text: object, colour: str = palette.INK, **style: Any) -> None:
    """Bold words that start at a point. `style` is matplotlib's, such as ha="right"."""
    style = {"weight": "bold", "va": "center"} | style
    ax.text(x, y, translated(text), color=colour, **style)


def guide(ax: Axes, text: str = "", *, x: float | None = None, y: float | None = None) -> None:
    """A dashed line to compare with, upright at `x` or level at `y`, named outside its end."""
    line: dict[str, Any] = {"color": palette.GREY, "linestyle": "--", "linewidth": 1.2}
    words: dict[str, Any] = {"color": palette.GREY, "weight": "bold"}
    text = translated(text)
    if x is not None and y is None:
        ax.axvline(x, **line)
        ax.text(
            x, 1.01, text, transform=ax.get_xaxis_transform(), ha="center", va="bottom", **words
        )
    elif y is not None and x is None:
        ax.axhline(y, **line)
        ax.text(1.01, y, text, transform=ax.get_yaxis_transform(), va="center", **words)
    else:
        raise GameError('Give a guide either x or y, as in lesson.guide(ax, "Fair", x=25).')


def bars(
    ax: Axes,
    values: Mapping[Any, float],
    written: str = "{:.0f}",
    *,
    across: bool = False,
    striped: Iterable[Any] = (),
    **style: Any,
) -> BarContainer:
    """A bar for each name in a dict or Series, with its value `written` at the end.

    `across` lays them down, the first at the top. The bars named in `striped` stand out.
    """
    values, apart = dict(values.items()), set(striped)
    draw = ax.barh if across else ax.bar
    style.setdefault("color", palette.TEAL)
    drawn = draw(list(values), list(values.values()), **style)
    for name, bar in zip(values, drawn, strict=True):
        if name in apart:
            bar.set(facecolor="white", edgecolor=palette.ORANGE, hatch="///", linewidth=1.2)
    if written:
        ax.bar_label(drawn, [_filled(written, each) for each in values.values()], padding=3)
    if across:
        ax.yaxis.set_inverted(True)
    (ax.set_xmargin if across else ax.set_ymargin)(0.12)
    return drawn


def dots(
    ax: Axes,
    values: Mapping[Any, float],
    margins: Iterable[float] | None = None,
    written: str = "{:.1f}",
    *,
    across: bool = False,
    colour: str = palette.TEAL,
) -> None:
    """A dot for each name in a dict or Series, with a whisker of ± its margin, and its value."""
    values = dict(values.items())
    names, sizes = list(values), list(values.values())
    reach = None if margins is None else list(margins)
    style: dict[str, Any] = {"fmt": "o", "color": colour, "markersize": 8, "capsize": 5}
    if across:
        ax.errorbar(sizes, names, xerr=reach, **style)
        ax.yaxis.set_inverted(True)
    else:
        ax.errorbar(names, sizes, yerr=reach, **style)
    for name, size, margin in zip(names, sizes, reach or [0] * len(names), strict=True):
        ax.annotate(
            _filled(written, size),
            (size + margin, name) if across else (name, size + margin),
            (8, 0) if across else (0, 6),
            textcoords="offset points",
            color=colour,
            weight="bold",
            ha="left" if across else "center",
            va="center" if across else "bottom",
            bbox={"facecolor": "white", "edgecolor": "none", "pad": 0},  # clear of a guide
        )
    ax.margins(0.15)


def _filled(written: str, value: float) -> str:
    """The number is written the language's way. The words round it are the author's."""
    return PLACEHOLDER.sub(lambda field: translated(Figure(field[0].format(value))), written)


def mark_mean(ax: Axes, mean: float, words: str, axis: str, at: Any) -> None:
    """A line at `mean` on this axis or, given its place `at` on the other, a diamond."""
    if at is None:
        mark = (ax.axvline if axis == "x" else ax.axhline)(mean, color=palette.PURPLE, linewidth=3)
    else:
        (mark,) = ax.plot(*((mean, at) if axis == "x" else (at, mean)), **_DIAMOND)
        if isinstance(at, int | float):
            _make_room(ax, "y" if axis == "x" else "x", [at])
    _make_room(ax, axis, [mean])
    _explain(ax, mark, words)


def mark_shares(ax: Axes, percents: Mapping[float, float], words: str) -> None:
    """A diamond above each result, as high as its share, and clear of a number on the bar."""
    (mark,) = ax.plot(list(percents), list(percents.values()), **_DIAMOND)
    mark.set_markersize(8)
    mark.set_transform(offset_copy(ax.transData, ax.figure, x=12, units="points"))  # type: ignore[arg-type]
    _make_room(ax, "x", list(percents))
    _make_room(ax, "y", list(percents.values()))
    _explain(ax, mark, words)


def _make_room(ax: Axes, axis: str, places: list[float]) -> None:
    first, last = ax.get_xlim() if axis == "x" else ax.get_ylim()
    low, high = sorted((first, last))
    room = (high - low) / 30
    low = low if min(places) >= low else min(places) - room
    high = high if max(places) <= high else max(places) + room
    ax.set(**{f"{axis}lim": (low, high) if first < last else (high, low)})


def _explain(ax: Axes, mark: Line2D, words: str) -> None:
    """The key goes under the chart, where no class's results can run into it."""
    words = translated(words)
    ax.figure.legend([mark], [words], loc="outside lower right", labelcolor=palette.PURPLE)
    ax.figure.set_label(f"{words}.")  # `show` adds this to the chart in words
