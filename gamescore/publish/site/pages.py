"""The pages: what they all have, and the index, a lesson and a game to just play."""

import re
from collections.abc import Mapping, Sequence
from itertools import takewhile
from json import dumps
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from gamescore.activities.rule_card import RuleCard
from gamescore.drawing.board import board_of
from gamescore.drawing.card import card_of
from gamescore.drawing.markup import Markup, h, image, together
from gamescore.engine import Game
from gamescore.engine.parts import parts_of
from gamescore.hosts import assets
from gamescore.publish.kit import COURSE_PAGES
from gamescore.publish.site import languages, league
from gamescore.publish.site.cells import Lesson
from gamescore.publish.site.live import Live
from gamescore.publish.site.notices import notice
from gamescore.registry import table_for
from gamescore.text.messages import _, joined, spoken

HERE = Path(__file__).parent
STYLE, RUNTIME, CREDITS = "assets/site.css", "assets/python.js", "assets/credits.txt"
NAME = _("Eight games, eight countries")
_FOOT = _(
    "Seven of the games are from the Multicultural Games Booklet. Cha-Cha Chihuahua is published "
    "by Gamewright, with whom we are not affiliated. The games run on Pyodide (MPL 2.0), with word "
    "lists from GeoNames, WordNet, CLDR, SIRUTA, NCBI, Wikipedia and Faker. "
    "Your work stays on this device."
)


def style() -> str:
    return assets.style() + (HERE / "site.css").read_text("utf-8")


def _script() -> Markup:
    names = ("worker.js", "starting.js", "live.js", "page.js")
    worker, *page = ((assets.HERE / name).read_text("utf-8") for name in names)
    reader = "".join((HERE / name).read_text("utf-8") for name in ("reader.js", "place.js"))
    first = f"await self.storageReady;\nconst WORKER = {dumps(worker)};"
    return Markup("\n".join([first, assets.script(), *page, reader]))


def play_name(game: Game) -> str:
    return f"play_{game.name}"


def _link(text: object, name: str, **attributes: object) -> Markup:
    return h.a(text, href=f"{quote(name)}.html", **attributes)


def _number(lesson: Lesson) -> Markup | None:
    """From a file name such as 03_usa_chacha. A year or a date is not a lesson's number."""
    digits = re.match(r"([0-9]{1,2})_(?![0-9])", lesson.name)
    if not digits:
        return None
    return h.span(_("Lesson {number}", number=int(digits[1])), " · ", class_="number")


def _question(lesson: Lesson) -> str:
    """What its title asks, after the game's name, as a sentence."""
    asked = lesson.title.partition(": ")[2]
    if lesson.language == "tr":
        asked = re.sub("^i", "İ", asked)
    return re.sub(r"^[¿¡]?.", lambda start: start[0].upper(), asked)


def _others(lessons: Sequence[Lesson]) -> Markup | None:
    """The lessons that are not about one game."""
    links = [h.li(_link([_number(each), each.title], each.name)) for each in lessons]
    return h.ul(links, class_="others") if links else None


class Site(NamedTuple):
    """The pages of one language."""

    lessons: Sequence[Lesson]
    games: Sequence[Game]
    kits: Mapping[str, Mapping[str, str]]  # for each game, each paper's file
    teacher: bool
    playable: bool
    alone: bool  # each page is one file that needs no other
    runtime: str
    language: str
    folders: Mapping[str, str]  # of every language

    @property
    def _top(self) -> str:
        """The way to what all the languages share."""
        return "../" if self.folders[self.language] else ""

    def pages(self, names: Sequence[str]) -> dict[str, str]:
        """Each page by its file's name. `names` are those of the lessons."""
        made = {}
        for number, name in enumerate(names):
            with languages.usually(self.lessons[number].language):
                made[name] = self._lesson_page(number)
        if not self.alone:
            with languages.usually(self.language):
                made |= {f"{play_name(game)}.html": self._play_page(game) for game in self.games}
                made["index.html"] = self._index_page()
        return made

    def _lesson_page(self, number: int) -> str:
        lesson = self.lessons[number]
        # Translators: "Previous" and "Next" lead to another lesson, or to another step of one
        near = {"prev": (_("Previous"), number - 1), "next": (_("Next"), number + 1)}
        turns = [
            _link([h.small(word), self.lessons[at].title], self.lessons[at].name, rel=rel)
            for rel, (word, at) in near.items()
            if 0 <= at < len(self.lessons) and not self.alone
        ]
        kits = [self._kit_links(game) for game in self.games if self._lesson_of(game) is lesson]
        onwards = h.nav(turns, aria_label=_("Lessons")) if turns else None
        body = [lesson.body, h.div(kits, onwards, class_="after")]
        return self._page(lesson.name, lesson.title, "lesson", body, lesson.live)

    def _play_page(self, game: Game) -> str:
        live, lesson = Live(play_name(game), self.playable), self._lesson_of(game)
        activities = [table_for(game, with_options=True), RuleCard(game)]
        activities += [extra() for extra in parts_of(game).extras]
        more = lesson and h.p(_("The lesson:"), " ", _link(lesson.title, lesson.name))
        title = _("Play {game}", game=game.title)
        body = [
            h.h1(title, class_="gs-unseen"),
            map(live.add, activities),
            more,
            self._kit_links(game),
        ]
        return self._page(play_name(game), title, "play", body, live)

    def _index_page(self) -> str:
        taken = [self._lesson_of(game) for game in self.games]
        first = list(takewhile(lambda each: each not in taken, self.lessons))
        later = [each for each in self.lessons if each not in [*first, *taken]]
        lead = _(
            "Can you trust the rules of a game? Make a bet, play, and pool your class's results. "
            "Then let the computer play thousands more, and give your verdict."
        )
        body = [
            h.div(
                h.h1(NAME),
                h.p(lead, class_="lead"),
                _others(first),
                class_="hero",
            ),
            h.ul(map(self._card, self.games), class_="cards"),
            _others(later),
            [self._paper_links(name, title) for name, (title, _blocks) in COURSE_PAGES.items()],
        ]
        return self._page("index", NAME, "index", body, None)

    def _card(self, game: Game) -> Markup:
        card, lesson = card_of(game), self._lesson_of(game)
        named = h.span(" ", game.title, class_="gs-unseen")
        # Translators: on a button, which opens the game without its lesson
        play = _("Just play") if self.playable else _("Rules")
        picture = image(board_of(game).cover(game), "")
        return h.li(
            _link(
                picture,
                lesson.name if lesson else play_name(game),
                class_="cover",
                tabindex=-1,
                aria_hidden="true",
            ),
            h.p(lesson and _number(lesson), card.country, class_="country"),
            h.h2(game.title),
            h.p((lesson and _question(lesson)) or card.aim, class_="question"),
            h.p(
                lesson and _link([_("Lesson"), named], lesson.name, class_="button main"),
                _link([play, named], play_name(game), class_="button"),
                class_="actions",
            ),
            self._kit_links(game),
        )

    def _lesson_of(self, game: Game) -> Lesson | None:
        return next((each for each in self.lessons if each.name.endswith(f"_{game.name}")), None)

    def _kit_links(self, game: Game) -> Markup | None:
        links = [
            h.a(
                paper,
                href=file,
                aria_label=_("{paper} print kit for {game}", paper=paper, game=game.title),
            )
            for paper, file in self.kits.get(game.name, {}).items()
        ]
        return h.p(_("Print kit:"), " ", links, class_="kit") if links else None

    def _paper_links(self, name: str, title: str) -> Markup | None:
        files = self.kits.get(name, {}).items()
        links = [
            h.a(paper, href=file, aria_label=joined([title, paper], ", ")) for paper, file in files
        ]
        return (
            h.p(title, "\xa0: " if spoken() == "fr" else ": ", links, class_="kit")
            if links
            else None
        )

    def _page(self, name: str, title: str, kind: str, body: object, live: Live | None) -> str:
        body = together(body)  # which adds its activities to `live`
        data = live and live.data(self._top, RUNTIME)
        head = h.head(
            h.meta(charset="utf-8"),
            h.meta(name="viewport", content="width=device-width, initial-scale=1"),
            h.title(title),
            h.link(rel="icon", href="data:,"),
            h.script(Markup((HERE / "head.js").read_text("utf-8"))),
            h.style(Markup(style()))
            if self.alone
            else h.link(rel="stylesheet", href=self._top + STYLE),
        )
        scripts_off = _("Scripts are turned off, so the games are shown as pictures.")
        credits = h.a(_("Credits and licences"), href=self._top + CREDITS)
        versions = {code: f"{self._top}{at}{quote(name)}.html" for code, at in self.folders.items()}
        page = h.body(
            self._header(kind),
            languages.menu(versions),
            h.main(h.noscript(h.p(scripts_off, class_="aside")) if data else None, body),
            _projector_bar() if kind == "lesson" else None,
            notice(),
            h.footer(h.p(_FOOT, None if self.alone else [" ", credits])),
            _start_again(),
            data,
            h.script(Markup(self.runtime)) if data and self.alone else None,
            h.script(_script(), type="module"),
            league.door() if data and self.teacher and kind == "lesson" else None,
            class_=kind,
        )
        return f"<!doctype html>\n{h.html(head, page, lang=spoken())}\n"

    def _header(self, kind: str) -> Markup:
        home = h.span(NAME, class_="home") if self.alone else _link(NAME, "index", class_="home")
        tools = together(
            # Translators: on a button, which shows the lesson in large type, a step at a time
            _tool(_("Projector"), "project", aria_pressed="false") if kind == "lesson" else None,
            # Translators: on a button, which turns on the dark colours
            _tool(_("Dark"), "theme", aria_pressed="false"),
            _tool(_("Start again"), "again") if self.playable else None,
        )
        edition = h.span(_("Teacher's edition"), class_="edition") if self.teacher else None
        return h.header(home, edition, h.div(tools, class_="tools needs-script"))


def _tool(text: str, name: str, **attributes: object) -> Markup:
    return h.button(text, type="button", id=name, **{"class_": "button"} | attributes)


def _projector_bar() -> Markup:
    return h.nav(
        # Translators: a verb, on a button
        _tool(_("Leave"), "leave"),
        h.select(id="place", aria_label=_("Go to a step")),
        # Translators: on a button, which goes to the step before
        _tool(_("Back"), "back"),
        _tool(_("Next"), "next", class_="button main"),
        class_="bar",
        # Translators: the screenfuls of a lesson on the projector
        aria_label=_("Steps"),
    )


def _start_again() -> Markup:
    return h.dialog(
        h.h2(_("Start again?"), id="sure"),
        h.p(
            _(
                "This clears every game, bet, answer and piece of code on this device, "
                "in all the lessons, ready for the next pupil."
            )
        ),
        h.p(
            _tool(_("Keep my work"), "keep"),
            _tool(_("Clear everything"), "clear", class_="button main"),
            class_="actions",
        ),
        aria_labelledby="sure",
    )
