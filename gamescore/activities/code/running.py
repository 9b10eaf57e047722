"""Runs a pupil's code, and keeps what it prints and draws.

It runs the pupil's own code on the pupil's own device, so it guards against slips, not attacks.
"""

import ast
import io
import random
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, redirect_stdout
from math import isfinite
from numbers import Real
from statistics import quantiles
from typing import Any

from gamescore.activities.code.mistakes import YOUR_CODE
from gamescore.engine import GameError
from gamescore.engine.errors import quoted
from gamescore.text.messages import Figure, _, joined, translated

MOST_PRINTED = 2000  # characters that are kept of the start, and again of the end
ENDLESS = 5_000_000  # characters
MOST_CHARTS, MOST_BARS, MOST_VALUES, MOST_BOXES = 4, 40, 100, 8
_STRAIGHT = str.maketrans("“”„‘’\xa0", '"""\'\' ')


class Output(io.TextIOBase):
    """What one run prints and draws."""

    def __init__(self) -> None:
        self.start = self.end = ""
        self.length, self.listening = 0, True
        self.charts: list[dict[str, Any]] = []

    def write(self, text: str) -> int:
        if not self.listening:
            return len(text)
        room = MOST_PRINTED - len(self.start)
        self.start += text[:room]
        self.end = (self.end + text[room:])[-MOST_PRINTED:]
        self.length += len(text) + 10  # so that short lines reach the limit soon, too
        if self.length > ENDLESS:
            raise GameError(_("This prints too much, so it was stopped. Does its loop ever end?"))
        return len(text)

    @property
    def printed(self) -> str:
        more = translated(_("too much to show it all"))
        gap = f"\n… ({more}) …\n" * (len(self.end) == MOST_PRINTED)
        return (self.start + gap + self.end).encode(errors="replace").decode()

    def bar_chart(self, values: Any, title: object = "") -> None:
        """A bar for each different value in a list, or for each label in a dictionary."""
        if not isinstance(values, Mapping):
            counts = Counter(map(_plain, _listed("bar_chart", values)))
            values = {key: counts[key] for key in sorted(counts, key=_numbers_first)}
        if not 0 < len(values) <= MOST_BARS:
            raise GameError(
                _(
                    "bar_chart can draw 1 to {most} bars, and this needs {count}. For many "
                    "different numbers, use dot_plot.",
                    most=MOST_BARS,
                    count=Figure(f"{len(values):,}"),
                )
            )
        rows = [[str(label)[:40], _number("bar_chart", size)] for label, size in values.items()]
        if any(size < 0 for _, size in rows):  # type: ignore[operator]
            raise GameError(_("bar_chart cannot draw a bar below 0. Try dot_plot."))
        self._draw({"kind": "bars", "title": str(title)[:80], "rows": rows})

    def dot_plot(self, values: Any, title: object = "", mark: Any = None) -> None:
        """A dot for each number in a list. `mark` is a number to draw a line at."""
        numbers = [_number("dot_plot", each) for each in _listed("dot_plot", values)]
        counts, low, high = Counter(numbers), min(numbers), max(numbers)
        if rounded := len(counts) > MOST_VALUES:
            step = (high - low) / 40
            counts = Counter(low + step * round((each - low) / step) for each in numbers)
        chart = {"kind": "dots", "title": str(title)[:80], "rounded": rounded}
        mark = None if mark is None else _number("dot_plot", mark)
        self._draw(chart | {"rows": sorted(map(list, counts.items())), "mark": mark})

    def box_plot(self, values: Any, title: object = "") -> None:
        """A box for a list, or for each label and list in a dictionary."""
        lists = values if isinstance(values, Mapping) else {"": values}
        if not 0 < len(lists) <= MOST_BOXES:
            raise GameError(
                _(
                    "box_plot can draw 1 to {most} boxes, not {count}.",
                    most=MOST_BOXES,
                    count=Figure(f"{len(lists):,}"),
                )
            )
        rows = []
        for label, own in lists.items():
            numbers = [_number("box_plot", each) for each in _listed("box_plot", own)]
            # As pandas and matplotlib find them. It needs two numbers or more.
            quarters = quantiles(numbers * (1 if numbers[1:] else 2), method="inclusive")
            rows.append([str(label)[:40], [min(numbers), *quarters, max(numbers)]])
        self._draw({"kind": "boxes", "title": str(title)[:80], "rows": rows})

    def _draw(self, chart: dict[str, Any]) -> None:
        if len(self.charts) == MOST_CHARTS:
            raise GameError(
                _(
                    "One run can draw {most} charts. Is this line inside a loop? Take away "
                    "the spaces at its start, so that it runs once, after the loop.",
                    most=MOST_CHARTS,
                )
            )
        self.charts.append(chart)


def _listed(function: str, values: Any) -> list[Any]:
    if isinstance(values, str | Mapping) or not isinstance(values, Iterable):
        raise GameError(
            _(
                "{function} needs a list, such as [3, 5, 3], not {value}.",
                function=function,
                value=quoted(values),
            )
        )
    if not (items := list(values)):
        raise GameError(
            _(
                "The list is empty, so {function} has nothing to draw. Use .append(...)",
                function=function,
            )
        )
    return items


def _number(function: str, value: Any) -> float:
    if not isinstance(value, Real) or not isfinite(value) or abs(float(value)) > 1e15:
        advice = _("Does a function lack its `return`?") if value is None else ""
        raise GameError(
            joined(
                [
                    _(
                        "{function} needs ordinary numbers, not {value}.",
                        function=function,
                        value=quoted(value),
                    ),
                    advice,
                ]
            )
        )
    return int(value) if isinstance(value, int) else float(value)


def _plain(value: object) -> object:
    return value if isinstance(value, Real) else str(value)


def _numbers_first(value: Any) -> tuple[bool, Any]:
    return isinstance(value, str), value


@contextmanager
def watched() -> Iterator[Output]:
    """Catches what is printed. Then `random` is put back, since the next run may share it."""
    output, functions, state = Output(), dict(vars(random)), random.getstate()
    random.seed()
    try:
        with redirect_stdout(output), warnings.catch_warnings(action="ignore"):
            yield output
    finally:
        vars(random).update(functions)
        random.setstate(state)


def parsed(code: str) -> ast.Module:
    try:
        return ast.parse(code, YOUR_CODE)
    except SyntaxError:  # tablets curl quotation marks as they are typed
        return ast.parse(code.translate(_STRAIGHT), YOUR_CODE)


def names_for(output: Output | None = None) -> dict[str, Any]:
    """What a pupil's code can use with no import."""
    names: dict[str, Any] = {"__name__": "__main__", "input": _no_input}
    exec("import gamescore as gs", names)
    if output:
        names |= {name: getattr(output, name) for name in ("bar_chart", "dot_plot", "box_plot")}
    return names


def execute(tree: ast.Module, names: dict[str, Any]) -> dict[str, Any]:
    exec(compile(tree, YOUR_CODE, "exec"), names)
    return names


def _no_input(*prompt: object) -> str:
    raise GameError(_("You cannot use input() here. Write the value in your code: cups = 5"))
