"""Time as a clock tells it, so that nothing depends on ticks coming punctually."""

from collections.abc import Callable
from math import ceil
from time import monotonic

from gamescore.drawing.markup import Markup, h

LAST_SECONDS = 10


class Stopwatch:
    """Counts `rate` seconds for each real one. At rate 0 it stands still."""

    clock: Callable[[], float] = staticmethod(monotonic)  # a test puts its own here

    def __init__(self, elapsed: float = 0.0, rate: float = 0.0) -> None:
        self._counted, self._since, self.rate = float(elapsed), self.clock(), rate

    @property
    def elapsed(self) -> float:
        return self._counted + (self.clock() - self._since) * self.rate

    def run(self, rate: float) -> None:
        self._counted, self._since, self.rate = self.elapsed, self.clock(), rate


def minutes(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(ceil(max(0, seconds)), 60))


def countdown(left: float, whole: float, name: str) -> Markup:
    """The time that is left, in figures and as a bar."""
    bar = h.span(style=f"width:{100 * max(0, left) / whole:.1f}%")
    return h.div(
        h.b(minutes(left)),
        h.div(bar, class_="gs-fuse"),
        class_="gs-countdown" + " gs-hurry" * (left <= LAST_SECONDS),
        role="timer",
        aria_label=name,
    )
