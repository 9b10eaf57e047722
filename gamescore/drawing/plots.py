"""The charts that a pupil's own code can draw."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from textwrap import wrap

from gamescore.drawing import palette
from gamescore.drawing.charts import PALE, TYPE, WIDTH, Axis, chart, plain_label
from gamescore.drawing.markup import Markup, h, label, together
from gamescore.text.messages import Figure, _, _n, joined, translated

LETTER = 8  # about how wide one is
TALLEST = 130


def _written(number: float) -> Figure:
    return Figure(f"{number:,.0f}" if abs(number) >= 1000 else f"{number:.4g}")


def _title(title: str) -> tuple[Markup, int]:
    """It, and the height that it takes."""
    lines = wrap(translated(title), 44)
    drawn = [
        label(14, 20 + 20 * n, line, TYPE, text_anchor="start") for n, line in enumerate(lines)
    ]
    return together(drawn), 12 + 22 * len(lines)


def bar_chart(rows: Sequence[tuple[str, float]], title: str) -> Markup:
    """A bar for each (label, size). They lie flat, so that any label can be read."""
    heading, top = _title(title)
    names = [translated(name) for name, _size in rows]
    names = [name if len(name) <= 18 else f"{name[:17]}…" for name in names]
    left = 24 + LETTER * max(map(len, names))
    room = WIDTH - left - 22 - LETTER * max(len(_written(size)) for _name, size in rows)
    longest, step = max(size for _name, size in rows) or 1, 28 if len(rows) <= 8 else 20
    parts = []
    for number, (name, (_name, size)) in enumerate(zip(names, rows, strict=True)):
        y, length = top + step * (number + 0.5), room * size / longest
        parts += [
            plain_label(left - 8, y, name, text_anchor="end"),
            h.rect(x=left, y=y - step * 0.38, width=length, height=step * 0.76, fill=palette.TEAL),
            label(left + length + 6, y, _written(size), TYPE, text_anchor="start"),
        ]
    bottom = top + step * len(rows)
    sizes = joined((joined([name, _written(size)], ": ") for name, size in rows), "; ")
    base = h.path(d=f"M{left} {top}V{bottom}", stroke=palette.GREY)
    return chart(bottom + 12, joined([title or _("Bar chart"), sizes], ". "), heading, parts, base)


def box_plot(rows: Sequence[tuple[str, Sequence[float]]], title: str) -> Markup:
    """A box for each label and its five numbers: the least, the three quartiles and the most."""
    heading, top = _title(title)
    low, high = min(five[0] for _name, five in rows), max(five[-1] for _name, five in rows)
    scale = Axis(low, high, steps=6 if max(abs(low), abs(high)) < 1000 else 3)
    parts, words = [], []
    for number, (name, five) in enumerate(rows):
        y, (least, first, middle, third, most) = top + 44 + 66 * number, map(scale.x, five)
        whiskers = f"M{least:.1f} {y - 8}v16m0 -8H{most:.1f}m0 -8v16"
        named = joined([translated(name)[:24], _("median {value}", value=_written(five[2]))], ": ")
        line = {"stroke": palette.TEAL, "stroke_width": 2}
        parts += [
            plain_label(14, y - 30, named, text_anchor="start"),
            h.path(d=whiskers, fill="none", **line),
            h.rect(x=first, y=y - 15, width=third - first, height=30, fill=PALE, **line),
            h.path(d=f"M{middle:.1f} {y - 18}v36", stroke=palette.ORANGE, stroke_width=5),
        ]
        lowest, lower, _median, upper, highest = map(_written, five)
        words.append(
            _(
                "{median}, quartiles {lower} and {upper}, from {lowest} to {highest}.",
                median=named,
                lower=lower,
                upper=upper,
                lowest=lowest,
                highest=highest,
            )
        )
    base, key = top + 66 * len(rows) + 8, _("the thick line is the median")
    axis = scale.drawn(base, key, lambda tick: f"{tick:,.10g}")
    return chart(
        base + 56, joined([title or _("Box plot"), joined(words)], ". "), heading, parts, axis
    )


def dot_plot(
    rows: Sequence[tuple[float, int]], title: str, mark: float | None, rounded: bool
) -> Markup:
    """A pile of dots for each (value, count), in order. With many, a dot stands for several."""
    heading, top = _title(title)
    ends = [rows[0][0], rows[-1][0], *([] if mark is None else [mark])]
    whole = all(value == int(value) for value, _count in rows)
    steps = max(1, min(6 if max(map(abs, ends)) < 1000 else 3, round(max(ends) - min(ends))))
    scale = Axis(min(ends), max(ends), steps=steps if whole else 4)
    piles = Counter({scale.x(value): count for value, count in rows})
    size = min([14, *(b - a for a, b in pairwise(piles))])
    if size < 5:  # they would overlap
        size, rounded, piles = 7, True, Counter()
        for value, count in rows:
            piles[size * round(scale.x(value) / size)] += count
    most = max(piles.values())
    size = max(min(size, 7), min(size, TALLEST / most))
    each = ceil(most * size / TALLEST - 1e-9)
    top += 0 if mark is None else 22
    base = top + 6 + max(40, ceil(most / each) * size)
    parts = [
        h.circle(cx=x, cy=base - size * (n + 0.5) - 1, r=size * 0.44, fill=palette.TEAL)
        for x, count in piles.items()
        for n in range(ceil(count / each))
    ]
    if mark is not None:
        x = scale.x(mark)
        parts += [
            h.path(d=f"M{x:.1f} {top}V{base}", stroke=palette.ORANGE, stroke_width=3),
            label(x, top - 12, _written(mark), TYPE, fill=palette.ORANGE),
        ]
    total = sum(count for _value, count in rows)
    shown = Figure(f"{total:,}")
    values = _n("{n} value", "{n} values", total, n=shown)
    if rounded:
        values = _n("{n} value, rounded", "{n} values, rounded", total, n=shown)
    dots = _("a dot is up to {most}", most=Figure(f"{each:,}")) if each > 1 else _("a dot for each")
    key = joined([values, dots], "; ")
    span = _(
        "{key}, from {lowest} to {highest}.",
        key=key,
        lowest=_written(ends[0]),
        highest=_written(ends[1]),
    )
    line = "" if mark is None else _("A line marks {value}.", value=_written(mark))
    alt = joined([title or _("Dot plot"), joined([span, line])], ". ")
    return chart(base + 56, alt, heading, parts, scale.drawn(base, key, lambda t: f"{t:,.10g}"))
