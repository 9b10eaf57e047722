"""What every activity shares, and all that a host needs to know about one."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple, Self, TypedDict

from gamescore.drawing.markup import Markup, h, together
from gamescore.engine import GameError
from gamescore.engine.errors import quoted, suggestion
from gamescore.text.messages import LANGUAGES, _, joined, speaking, translated, usual_language
from gamescore.work.book import Workbook
from gamescore.work.ids import id_from

# Translators: Run and Run All Cells are in JupyterLab's menus, which are in English
HOW_TO_START = _("To use it, choose Run, then Run All Cells, in JupyterLab.")


class Event(NamedTuple):
    """A click or some typing. An element with `data-do="undo"` calls the method `on_undo`."""

    value: str  # its data-value, or what it holds
    fields: dict[str, str]  # every named input of the activity
    stale: bool  # whether the activity had moved on since it was drawn


class Frame(TypedDict):
    """What a host shows."""

    html: str
    say: str  # for a screen reader
    language: str
    stamp: int
    tick: int | None  # milliseconds after which to send the event "tick"
    epoch: int  # when it changes, what was typed in the fields no longer holds
    download: tuple[str, str] | None  # a file's name and text, for whoever asked for it


class Activity:
    """A subclass writes `body` and its `on_…` methods."""

    kind: ClassVar[str]
    # Whether it shows other activities' answers, and so is drawn again when any of them changes.
    follows_others: ClassVar[bool] = False
    is_desk: ClassVar[bool] = False

    id = ""  # its entry in the work; a host gives it one
    workbook: "Workbook[Activity]"  # the lesson that it is part of
    follows = ""  # the id of one activity whose changes it takes in, with `follow`
    title = ""
    _language: str | None = None
    chosen_language: str | None = None  # from its menu. No other language is stored
    stamp = 0  # counts up whenever older clicks should no longer act
    epoch = 0  # counts up whenever it is restored
    download: tuple[str, str] | None = None
    problem = ""  # shown until the next click
    job: str | None = None  # work that the host should run where it can be stopped
    arguments: tuple[tuple[Any, ...], dict[str, Any]]
    _said: list[str]

    def __new__(cls, *args: Any, **kwargs: Any) -> Self:
        activity = super().__new__(cls)
        activity.arguments, activity._said = (args, kwargs), []  # a page rebuilds it from these
        activity.workbook = Workbook()
        return activity

    @property
    def language(self) -> str:
        """The pupil's choice, or else the one that it was given, or else the lesson's."""
        return self.chosen_language or self._language or usual_language()

    @language.setter
    def language(self, language: str | None) -> None:
        self._language, self.chosen_language = language_or_none(language), None

    def twin(self) -> Self:
        """The same activity with no work in it."""
        args, kwargs = self.arguments
        twin = type(self)(*args, **kwargs)
        twin.id, twin.workbook = self.id, self.workbook
        return twin

    def start_afresh(self) -> None:
        (args, kwargs), stamp = self.arguments, self.stamp
        kept = {name: getattr(self, name) for name in ("arguments", "id", "workbook")}
        self.__dict__ = kept | {"_said": [], "epoch": self.epoch + 1}
        type(self).__init__(self, *args, **kwargs)
        self.stamp += stamp + 1

    def take(self, fields: Mapping[str, Any]) -> bool:
        """Carry on from an entry. If it does not fit, start afresh and say so."""
        try:
            self.restore(fields)
            self.body()
        except Exception:
            self.start_afresh()
            return False
        self.stamp, self.epoch = self.stamp + 1, self.epoch + 1
        return True

    @property
    def key(self) -> tuple[str, ...]:
        """What its id is made from if it is given none. Stored work depends on it."""
        return self.kind, self.title

    @property
    def predictable(self) -> bool:
        """Whether it starts the same each time, so that a page can show it before Python runs."""
        return True

    def body(self) -> Markup:
        raise NotImplementedError

    def follow(self) -> None:
        """The activity that it follows may have changed."""

    def instead_of(self, other: "Activity") -> Markup | None:
        """For a desk: what another activity shows in place of its body, if anything."""
        return None

    @property
    def holds_curtain(self) -> bool:
        """For a desk: whether the curtain is the teacher's to lift."""
        return False

    def calling(self) -> tuple[str, list[str]]:
        """For a desk: the live class that it wants a line to, and what it has to send."""
        return "", []

    def adds_to(self, other: "Activity") -> list[Any]:
        """For a desk: the class's results, which a results box counts with its own."""
        return []

    def beside(self, other: "Activity") -> list[Any]:
        """For a desk: the class files that a results box compares with its own class."""
        return []

    def attributes(self) -> dict[str, object]:
        """More attributes for the outermost element."""
        return {}

    def next_tick(self) -> int | None:
        """Milliseconds until the activity wants `on_tick`, if it does."""
        return None

    def still(self) -> Markup:
        """What stands in for it where no Python runs: always the same, plain HTML, no controls."""
        raise NotImplementedError

    def record(self) -> Markup:
        """What a saved notebook shows: the stand-in, with the pupil's work."""
        lines = self.summary()
        return together(self.still(), lines and h.blockquote(h.b(lines_of(lines))))

    def summary(self) -> list[str]:
        """The pupil's work here, in lines for handing in."""
        return []

    def save(self) -> Any:
        """All that a reload must not lose, as a dict of JSON data with none of our prose."""
        return {}

    def restore(self, saved: Any) -> None:
        """Carry on from what `save` gave. It comes from any file: raise if it does not fit."""

    def carried_over(self, old: Any) -> Any:
        """What a page kept before there were work files, as an entry for `restore`."""
        return old

    def work(self, job: str) -> str:
        """Do a job. The host calls this on a copy elsewhere, then sends the event "done"."""
        raise NotImplementedError

    def say(self, text: str) -> None:
        """Have a screen reader announce this."""
        self._said.append(text)

    def handle(self, message: Mapping[str, Any]) -> None:
        """Act on an event from the page. What goes wrong is shown in place, never raised."""
        action = str(message.get("do"))
        if action not in ("tick", "look", "heard", "line"):
            self.problem = ""
        try:
            fields = {str(name): str(text) for name, text in message.get("fields", {}).items()}
            stale = message.get("stamp", self.stamp) != self.stamp
            event = Event(str(message.get("value", "")), fields, stale)
            with speaking(self.language):
                if action.startswith("desk_"):
                    getattr(self.workbook.desk, f"on_{action}")(self, event)
                else:
                    getattr(self, f"on_{action}")(event)
        except Exception as error:
            self.complain(error)

    def complain(self, error: Exception) -> None:
        if isinstance(error, GameError):
            self.problem = error.message
        else:
            cause = f"{type(error).__name__}: {error}"
            self.problem = _("Something went wrong: {cause}", cause=cause)
        self.say(self.problem)

    def on_tick(self, event: Event) -> None:
        """Time has passed."""

    def on_look(self, event: Event) -> None:
        """The page asks for a fresh frame."""

    def on_language(self, event: Event) -> None:
        self.chosen_language = checked_language(event.value)

    def problem_note(self) -> Markup:
        """Put this in `body`, near where the pupil is looking."""
        return h.p(self.problem, class_="gs-problem", hidden=not self.problem)

    def language_menu(self) -> Markup:
        options = [
            h.option(name, value=code, lang=code, selected=code == self.language)
            for code, name in LANGUAGES.items()
        ]
        return h.select(
            options, data_live="language", aria_label=_("Language"), data_key="language"
        )

    def frame(self) -> Frame:
        with speaking(self.language):
            try:
                desk = self.workbook.desk
                body, tick = (desk and desk.instead_of(self)) or self.body(), self.next_tick()
            except Exception as error:  # a pupil's own game can fail while it is being drawn
                self.complain(error)
                body, tick = self.problem_note(), None
            html = h.div(
                body,
                class_=f"gs gs-{self.kind}",
                role="group",
                aria_label=self.title or None,
                lang=self.language,
                data_gamescore=self.kind,
                data_id=self.id or id_from(self.key),
                **self.attributes(),
            )
            say = " ".join(map(translated, self._said))
        download, self.download, self._said = self.download, None, []
        return Frame(
            html=str(html),
            say=say,
            language=self.language,
            stamp=self.stamp,
            tick=tick,
            epoch=self.epoch,
            download=download,
        )


def checked_language(language: object) -> str:
    if not isinstance(language, str) or language not in LANGUAGES:
        raise GameError(
            f"There is no language {quoted(language)}. {suggestion(language, LANGUAGES)}"
        )
    return language


def language_or_none(language: object) -> str | None:
    return None if language is None else checked_language(language)


def chosen_formerly(language: object) -> object:
    """The first release stored English where nothing had been chosen."""
    return None if language == "en" else language


def in_english(choices: Sequence[str], english: Sequence[str]) -> list[str]:
    """The words by which stored work knows these choices, whatever the lesson's language."""
    if isinstance(english, str) or len(english) not in (0, len(choices)):
        raise GameError(
            f"english= lists the same {len(choices)} choices in English, in the same order, "
            f"not {quoted(english)}."
        )
    return [str(choice) for choice in english or choices]


def button(
    text: object, do: str, value: object = None, *, enabled: bool = True, **more: Any
) -> Markup:
    """A button that calls `on_<do>`. Disabled, it keeps its focus and does nothing."""
    return h.button(
        text,
        type="button",
        data_do=do if enabled else None,
        data_value=value,
        aria_disabled=None if enabled else "true",
        **{"data_key": do if value is None else f"{do} {value}"} | more,
    )


def heading(kicker: str, title: str) -> Markup:
    """What sort of activity this is, and its own title."""
    return h.div(h.p(kicker, class_="gs-kicker"), h.p(title, class_="gs-title"))


def lines_of(summary: Iterable[str]) -> Markup:
    return together(h.pre(line) if "\n" in line else h.p(line) for line in summary)


def lead_in(words: str) -> Markup:
    """Bold words and a colon, which French sets off with a space."""
    return h.b(joined([words, " "], ":"))


def still_card(kicker: str, title: str, *more: object) -> Markup:
    """The usual stand-in for an activity. It needs no style sheet."""
    return h.blockquote(
        h.p(lead_in(kicker), title), more, h.p(h.small(HOW_TO_START), class_="gs-how")
    )
