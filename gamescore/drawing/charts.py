"""Small SVG charts that change as a pupil works. A page has no matplotlib to draw them."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from math import ceil, floor, log10

from gamescore.drawing import palette
from gamescore.drawing.markup import Markup, h, label, svg, together
from gamescore.text.messages import Figure, _, joined, translated

# About as wide as a phone, so that the lettering is never shrunk much there.
WIDTH, LEFT, RIGHT, TYPE = 380, 28, 352, 15
PALE = "#a9ccd0"
MOST_BARS = 28


def _ticks(low: float, high: float, steps: int) -> list[float]:
    """Round numbers that span the range in about so many steps."""
    span = (high - low) or 1
    power = 10.0 ** floor(log10(span / steps))
    step = next(power * size for size in (1, 2, 5, 10) if span / (power * size) <= steps)
    first = floor(low / step)
    return [round(n * step, 10) for n in range(first, max(ceil(high / step), first + 1) + 1)]


def plain_label(x: float, y: float, text: object, **style: object) -> Markup:
    return label(x, y, text, TYPE, **{"font_weight": "normal"} | style)


def _fitted(x: float, y: float, text: str, room: float = WIDTH - 24, **style: object) -> Markup:
    """Smaller, if its translation is too long for the room."""
    size = min(TYPE, room / (0.53 * len(translated(text)) or 1))
    return label(x, y, text, size, **style)


class Axis:
    def __init__(self, low: float, high: float, left: float = LEFT, steps: int = 6) -> None:
        self.ticks, self.left = _ticks(low, high, steps), left

    def x(self, value: float) -> float:
        low, high = self.ticks[0], self.ticks[-1]
        return self.left + (RIGHT - self.left) * (value - low) / (high - low)

    def drawn(self, y: float, name: str, shown: Callable[[float], str]) -> Markup:
        marks = "".join(f"M{self.x(tick):.1f} {y}v5" for tick in self.ticks)
        return together(
            h.path(d=f"M{self.left} {y}H{RIGHT}{marks}", stroke=palette.GREY, fill="none"),
            [plain_label(self.x(tick), y + 17, Figure(shown(tick))) for tick in self.ticks],
            _fitted(WIDTH / 2, y + 40, name, font_weight="normal", fill=palette.GREY),
        )


def chart(height: float, alt: str, *parts: object) -> Markup:
    paper = h.rect(width=WIDTH, height=height, rx=10, fill="#fff", stroke=palette.LINE)
    return svg(WIDTH, height, paper, *parts, role="img", aria_label=alt, style="max-width:29em")


def _bar_width(values: Sequence[float]) -> tuple[float, float]:
    """The gap between possible values, and a bar width that is a whole number of such gaps.

    With any other width some bars would hold more possible values than their neighbours.
    """
    distinct = sorted({round(value, 9) for value in values})
    gap = min((b - a for a, b in pairwise(distinct)), default=0.1)
    return gap, gap * max(1, ceil((distinct[-1] - distinct[0]) / MOST_BARS / gap))


def among(
    means: Sequence[float],
    middle: tuple[float, float],
    mark: float,
    mark_name: str,
    *,
    caption: str,
    axis: str,
    shown: Callable[[float], str],
    alt: str,
    span: Sequence[float] = (),
    folded: bool = False,
) -> Markup:
    """A histogram of sorted means with its middle bracketed, and one value marked on it.

    Its axis also covers `span`. Distances are `folded`: those from each side of 0 take turns.
    """
    gap, width = _bar_width(sorted({round(mean, 9) for mean in means})[:: 1 + folded])
    start = -1e-9 if folded else means[0] - gap / 2
    bars = Counter(int((mean - start) / width) for mean in means)
    scale = Axis(min(means[0], mark, *span), max(means[-1], mark, *span))
    base, tallest = 180, max(bars.values())
    drawn = []
    for number, count in sorted(bars.items()):
        left = max(scale.x(start + number * width), LEFT - 14)
        right = min(scale.x(start + (number + 1) * width), RIGHT + 14)
        tall = max(1, 94 * count / tallest)
        drawn.append(
            h.rect(x=left, y=base - tall, width=max(1, right - left - 1), height=tall, fill=PALE)
        )
    low, high, x = scale.x(middle[0]), scale.x(middle[1]), scale.x(mark)
    # The bracket's label goes at the end that is further from the marked line.
    beside, anchor = (low, "start") if x > (low + high) / 2 else (high, "end")
    beside = min(beside, WIDTH - 76) if anchor == "start" else max(beside, 76)
    half = 8 + 4.6 * len(translated(mark_name))
    return chart(
        236,
        alt,
        _fitted(14, 18, caption, text_anchor="start", fill=palette.TEAL),
        drawn,
        h.path(
            d=f"M{low:.1f} 84v-7H{high:.1f}v7", stroke=palette.TEAL, stroke_width=2, fill="none"
        ),
        # Translators: on a chart, in about 10 letters
        plain_label(beside, 66, _("95 in 100"), fill=palette.TEAL, text_anchor=anchor),
        h.path(d=f"M{x:.1f} 54V{base}", stroke=palette.ORANGE, stroke_width=3.5),
        label(min(max(x, half), WIDTH - half), 42, mark_name, 17, fill=palette.ORANGE),
        scale.drawn(base, axis, shown),
    )


def shares_beside(model: Mapping[float, float], counts: Counter[float], axis: str) -> Markup:
    """The model's chance of each value as a bar, and the class's share of it as a dot."""
    shares = {value: count / counts.total() for value, count in counts.items()}
    values = [*(value for value, chance in model.items() if chance >= 1e-3), *shares]
    scale, base = Axis(min(values), max(values)), 150
    gap, _width = _bar_width(values)
    width = min(26, max(2, 0.8 * (scale.x(gap) - scale.x(0))))
    tall = 110 / max(*model.values(), *shares.values())
    bars = [
        h.rect(
            x=scale.x(v) - width / 2,
            y=base - tall * model[v],
            width=width,
            height=tall * model[v],
            fill=PALE,
        )
        for v in sorted(model.keys() & set(values))
    ]
    dots = [
        h.circle(cx=scale.x(value), cy=base - tall * share, r=5, fill=palette.ORANGE)
        for value, share in shares.items()
    ]
    usual, theirs = max(model, key=model.__getitem__), counts.most_common(1)[0][0]
    return chart(
        204,
        _(
            "The most common result ({axis}): {usual} for the computer, {theirs} for the class.",
            axis=axis,
            usual=Figure(f"{usual:g}"),
            theirs=Figure(f"{theirs:g}"),
        ),
        _fitted(14, 18, _("Bars: the computer"), 180, text_anchor="start", fill=palette.TEAL),
        _fitted(WIDTH - 14, 18, _("Dots: the class"), 160, text_anchor="end", fill=palette.ORANGE),
        bars,
        dots,
        scale.drawn(base, axis, lambda value: f"{value:g}"),
    )


def win_rates(rows: Sequence[tuple[str, float, float, float]], goal: float | None) -> Markup:
    """A dot and its 95 % interval for each (name, rate, low, high). The first row stands out."""
    ends = [100 * end for row in rows for end in (*row[2:], goal) if end is not None]
    scale, base = (
        Axis(max(0, min(ends) - 3), min(100, max(ends) + 3), left=112, steps=4),
        34 + 42 * len(rows),
    )
    parts = []
    if goal is not None:
        x = scale.x(100 * goal)
        line = h.path(d=f"M{x:.1f} 24V{base}", stroke=palette.GREY, stroke_dasharray="4 4")
        # Translators: the share of wins to aim for, on a chart
        parts += [line, plain_label(x, 13, _("goal"), fill=palette.GREY)]
    for number, (name, rate, low, high) in enumerate(rows):
        y, colour = 54 + 42 * number, palette.TEAL if number else palette.ORANGE
        left, x, right = (scale.x(100 * value) for value in (low, rate, high))
        parts += [
            label(100, y, translated(name)[:12], TYPE, text_anchor="end", fill=colour),
            h.path(
                d=f"M{left:.1f} {y}H{right:.1f}",
                stroke=colour,
                stroke_width=4,
                stroke_linecap="round",
            ),
            h.circle(cx=x, cy=y, r=7, fill=colour),
            label(x, y - 17, Figure(f"{100 * rate:.1f} %"), TYPE, fill=colour),
        ]
    rates = (joined([name, Figure(f"{100 * rate:.1f} %")]) for name, rate, *_ends in rows)
    alt = _("Games won: {rates}", rates=joined(rates, "; "))
    axis = scale.drawn(
        base, _("games won (each line is a 95 % interval)"), lambda tick: f"{tick:g} %"
    )
    return chart(base + 56, alt, parts, axis)
