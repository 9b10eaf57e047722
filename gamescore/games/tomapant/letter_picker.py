"""A letter and a timer for a whole room, while the class plays ŢOMAPANT on paper."""

from random import SystemRandom
from typing import Any

from gamescore.activities.activity import (
    Activity,
    Event,
    button,
    chosen_formerly,
    language_or_none,
    still_card,
)
from gamescore.drawing.markup import Markup, h, together
from gamescore.engine.errors import whole_number
from gamescore.games.tomapant.spelling import language_code
from gamescore.games.tomapant.stages import legend, letter_tiles, menu
from gamescore.games.tomapant.stopwatch import Stopwatch, countdown, minutes
from gamescore.games.tomapant.words import playable_letters
from gamescore.text.messages import _, joined, speaking

LONGEST = 3600  # seconds
_TIMES = (30, 60, 90, 120, 180, 300)


class LetterPicker(Activity):
    """`seconds` is the time for one round. With 0 or None there is no timer."""

    kind = "letters"
    title = _("Pick a letter")

    def __init__(
        self, words: str = "en", seconds: int | None = 120, language: str | None = None
    ) -> None:
        self.words, self.language = language_code(words), language
        self.letters = playable_letters(words)
        self.seconds = whole_number("seconds", 0 if seconds is None else seconds, 0, LONGEST)
        self.used: list[str] = []
        self.letter: str | None = None  # None while the alphabet runs
        self.watch, self.elapsed = Stopwatch(), 0.0

    @property
    def key(self) -> tuple[str, ...]:
        return self.kind, repr(self.arguments)

    @property
    def time_up(self) -> bool:
        return 0 < self.seconds <= self.elapsed

    def show(self, letter: str | None) -> None:
        self.stamp, self.elapsed = self.stamp + 1, 0.0
        self.letter, self.watch = letter, Stopwatch(rate=bool(letter and self.seconds))

    def on_stop(self, event: Event) -> None:
        if self.letter is None and not event.stale:
            fresh = [letter for letter in self.letters if letter not in self.used]
            self.used.append(SystemRandom().choice(fresh))
            self.show(self.used[-1])
            self.say(_("The letter is {letter}.", letter=self.letter))

    def on_next(self, event: Event) -> None:
        if len(self.used) < len(self.letters) and not event.stale:
            self.show(None)
            self.say(_("The alphabet is running. Stop it!"))

    def on_pause(self, event: Event) -> None:
        self.on_tick(event)
        if self.letter and self.seconds and not self.time_up:
            self.watch.run(not self.watch.rate)

    def on_new(self, event: Event) -> None:
        self.used = []
        self.show(None)
        self.say(_("A new game."))

    def on_seconds(self, event: Event) -> None:
        self.seconds = whole_number("seconds", int(event.value), 0, LONGEST)
        self.show(self.letter)

    def on_tick(self, event: Event) -> None:
        self.elapsed = min(round(self.watch.elapsed, 2), self.seconds)
        if self.time_up and self.watch.rate:
            self.watch.run(0)
            self.say(_("Time is up!"))

    def next_tick(self) -> int | None:
        # Just after the next whole second, so that the figures change evenly.
        return 1020 - int(self.watch.elapsed % 1 * 1000) if self.watch.rate else None

    def body(self) -> Markup:
        times = {str(s): minutes(s) for s in sorted({*_TIMES, self.seconds} - {0})}
        timer = menu(_("Timer"), times | {"0": _("Off")}, str(self.seconds), data_live="seconds")
        played = joined([_("Letters played"), " ".join(self.used)], ": ")
        return together(
            h.p(self.title, class_="gs-title"),
            self.stage() if self.letter else self.alphabet(),
            self.problem_note(),
            h.div(
                self.buttons() if self.letter else None,
                button(_("New game"), "new", enabled=bool(self.used)),
                h.div(timer, class_="gs-inline", data_key="timer"),
                self.language_menu(),
                class_="gs-row",
            ),
            h.p(played, class_="gs-soft", hidden=not self.used),
        )

    def alphabet(self) -> Markup:
        stop = button(_("Stop!"), "stop", class_="gs-main", data_focus=True)
        return h.div(letter_tiles(self.letters, self.used), stop, class_="gs-desk gs-waiting")

    def stage(self) -> Markup:
        clock = None
        if self.time_up:
            clock = h.p(_("Time is up!"), class_="gs-call")
        elif self.seconds:
            clock = countdown(self.seconds - self.elapsed, self.seconds, _("Timer"))
        tile = h.span(self.letter, class_="gs-tile gs-large")
        return h.div(tile, clock, legend(), class_="gs-desk gs-stage", data_key="stage")

    def buttons(self) -> Markup:
        more, timed = len(self.used) < len(self.letters), bool(self.seconds) and not self.time_up
        paused = "true" if timed and not self.watch.rate else "false"
        return together(
            button(_("Next round"), "next", enabled=more, class_="gs-main", data_focus=True),
            button(_("Pause"), "pause", enabled=timed, aria_pressed=paused),
        )

    def still(self) -> Markup:
        with speaking(self.language):
            return still_card("ŢOMAPANT", self.title, h.p(" ".join(self.letters)))

    def save(self) -> dict[str, Any]:
        """The timer is kept as it stood at the last tick or click, not as the clock runs on."""
        kept = {"used": "".join(self.used), "showing": bool(self.letter), "seconds": self.seconds}
        timer = {"elapsed": self.elapsed, "running": bool(self.watch.rate)}
        return kept | timer | {"language": self.chosen_language}

    def restore(self, saved: Any) -> None:
        used, seconds = saved["used"], whole_number("seconds", saved["seconds"], 0, LONGEST)
        if len(set(used) & set(self.letters)) != len(used) or not 0 <= saved["elapsed"] <= LONGEST:
            raise ValueError("These letters or this time do not fit.")
        letter = used[-1] if saved["showing"] else None
        self.chosen_language = language_or_none(saved["language"])
        self.used, self.seconds, self.letter = list(used), seconds, letter
        self.elapsed = saved["elapsed"]
        self.watch = Stopwatch(self.elapsed, saved["running"] is True)

    def carried_over(self, old: Any) -> dict[str, Any]:
        used, letter, seconds, (elapsed, rate), language = old
        kept = {"used": "".join(used), "showing": bool(letter), "seconds": seconds}
        timer = {"elapsed": min(elapsed, seconds), "running": bool(rate)}
        return kept | timer | {"language": chosen_formerly(language)}
