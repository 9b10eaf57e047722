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
from gamescore.publish.site import league
from gamescore.publish.site.cells import Lesson
from gamescore.publish.site.live import Live
from gamescore.registry import table_for

HERE = Path(__file__).parent
STYLE, RUNTIME, CREDITS = "assets/site.css", "assets/python.js", "assets/credits.txt"
NAME = "Eight games, eight countries"
# Before anything is drawn, so that a dark page does not flash white.
_THEME = """let theme; try { theme = localStorage.getItem("gamescore theme") } catch {}
theme ??= matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
document.documentElement.dataset.theme = theme;"""
_FOOT = (
    "Seven of the games are from the Multicultural Games Booklet. Cha-Cha Chihuahua is published "
    "by Gamewright, with whom we are not affiliated. The games run on Pyodide (MPL 2.0), with word "
    "lists from GeoNames, WordNet, CLDR, SIRUTA, NCBI, Wikipedia and Faker. "
    "Your work stays on this device. "
)


def style() -> str:
    return assets.style() + (HERE / "site.css").read_text("utf-8")


def _script() -> Markup:
    names = ("worker.js", "starting.js", "live.js", "page.js")
    worker, *page = ((assets.HERE / name).read_text("utf-8") for name in names)
    reader = (HERE / "reader.js").read_text("utf-8")
    return Markup("\n".join([f"const WORKER = {dumps(worker)};", assets.script(), *page, reader]))


def play_name(game: Game) -> str:
    return f"play_{game.name}"


def _link(text: object, name: str, **attributes: object) -> Markup:
    return h.a(text, href=f"{quote(name)}.html", **attributes)


def _number(lesson: Lesson) -> Markup | None:
    """From a file name such as 03_usa_chacha. A year or a date is not a lesson's number."""
    digits = re.match(r"([0-9]{1,2})_(?![0-9])", lesson.name)
    return h.span(f"Lesson {int(digits[1])} · ", class_="number") if digits else None


def _others(lessons: Sequence[Lesson]) -> Markup | None:
    """The lessons that are not about one game."""
    links = [h.li(_link([_number(each), each.title], each.name)) for each in lessons]
    return h.ul(links, class_="others") if links else None


class Site(NamedTuple):
    lessons: Sequence[Lesson]
    games: Sequence[Game]
    kits: Mapping[str, Mapping[str, str]]  # for each game, each paper's file
    teacher: bool
    playable: bool
    alone: bool  # each page is one file that needs no other
    runtime: str

    def lesson_page(self, number: int) -> str:
        lesson = self.lessons[number]
        near = {"prev": ("Previous", number - 1), "next": ("Next", number + 1)}
        turns = [
            _link([h.small(word), self.lessons[at].title], self.lessons[at].name, rel=rel)
            for rel, (word, at) in near.items()
            if 0 <= at < len(self.lessons) and not self.alone
        ]
        kits = [self._kit_links(game) for game in self.games if self._lesson_of(game) is lesson]
        after = h.div(kits, h.nav(turns, aria_label="Lessons") if turns else None, class_="after")
        return self._page(lesson.title, "lesson", [lesson.body, after], lesson.live)

    def play_page(self, game: Game) -> str:
        live, lesson = Live(play_name(game), self.playable), self._lesson_of(game)
        activities = [table_for(game, with_options=True), RuleCard(game)]
        activities += [extra() for extra in parts_of(game).extras]
        more = lesson and h.p("The lesson: ", _link(lesson.title, lesson.name))
        body = [
            h.h1(f"Play {game.title}", class_="gs-unseen"),
            map(live.add, activities),
            more,
            self._kit_links(game),
        ]
        return self._page(f"Play {game.title}", "play", body, live)

    def index_page(self) -> str:
        taken = [self._lesson_of(game) for game in self.games]
        first = list(takewhile(lambda each: each not in taken, self.lessons))
        later = [each for each in self.lessons if each not in [*first, *taken]]
        lead = (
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
            [self._paper_links(name, title) for name, (title, _) in COURSE_PAGES.items()],
        ]
        return self._page(NAME, "index", body, None)

    def _card(self, game: Game) -> Markup:
        card, lesson = card_of(game), self._lesson_of(game)
        question = lesson.title.partition(": ")[2] if lesson else ""
        named = h.span(f" {game.title}", class_="gs-unseen")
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
            h.p(question[:1].upper() + question[1:] or card.aim, class_="question"),
            h.p(
                lesson and _link(["Lesson", named], lesson.name, class_="button main"),
                _link(
                    ["Just play" if self.playable else "Rules", named],
                    play_name(game),
                    class_="button",
                ),
                class_="actions",
            ),
            self._kit_links(game),
        )

    def _lesson_of(self, game: Game) -> Lesson | None:
        return next((each for each in self.lessons if each.name.endswith(f"_{game.name}")), None)

    def _kit_links(self, game: Game) -> Markup | None:
        links = [
            h.a(paper, href=file, aria_label=f"{paper} print kit for {game.title}")
            for paper, file in self.kits.get(game.name, {}).items()
        ]
        return h.p("Print kit: ", links, class_="kit") if links else None

    def _paper_links(self, name: str, title: str) -> Markup | None:
        files = self.kits.get(name, {}).items()
        links = [h.a(paper, href=file, aria_label=f"{title}, {paper}") for paper, file in files]
        return h.p(f"{title}: ", links, class_="kit") if links else None

    def _page(self, title: str, kind: str, body: object, live: Live | None) -> str:
        body = together(body)  # which adds its activities to `live`
        data = live and live.data(RUNTIME)
        head = h.head(
            h.meta(charset="utf-8"),
            h.meta(name="viewport", content="width=device-width, initial-scale=1"),
            h.title(title),
            h.link(rel="icon", href="data:,"),
            h.script(Markup(_THEME)),
            h.style(Markup(style())) if self.alone else h.link(rel="stylesheet", href=STYLE),
        )
        scripts_off = "Scripts are turned off, so the games are shown as pictures."
        page = h.body(
            self._header(kind),
            h.main(h.noscript(h.p(scripts_off, class_="aside")) if data else None, body),
            _projector_bar() if kind == "lesson" else None,
            h.p(class_="notice", role="status"),
            h.footer(h.p(_FOOT, None if self.alone else h.a("Credits and licences", href=CREDITS))),
            _start_again(),
            data,
            h.script(Markup(self.runtime)) if data and self.alone else None,
            h.script(_script(), type="module"),
            league.door() if data and self.teacher and kind == "lesson" else None,
            class_=kind,
        )
        return f"<!doctype html>\n{h.html(head, page, lang='en')}\n"

    def _header(self, kind: str) -> Markup:
        home = h.span(NAME, class_="home") if self.alone else _link(NAME, "index", class_="home")
        tools = together(
            _tool("Projector", "project", aria_pressed="false") if kind == "lesson" else None,
            _tool("Dark", "theme", aria_pressed="false"),
            _tool("Start again", "again") if self.playable else None,
        )
        edition = h.span("Teacher's edition", class_="edition") if self.teacher else None
        return h.header(home, edition, h.div(tools, class_="tools needs-script"))


def _tool(text: str, name: str, **attributes: object) -> Markup:
    return h.button(text, type="button", id=name, **{"class_": "button"} | attributes)


def _projector_bar() -> Markup:
    return h.nav(
        _tool("Leave", "leave"),
        h.select(id="place", aria_label="Go to a step"),
        _tool("Back", "back"),
        _tool("Next", "next", class_="button main"),
        class_="bar",
        aria_label="Steps",
    )


def _start_again() -> Markup:
    return h.dialog(
        h.h2("Start again?", id="sure"),
        h.p(
            "This clears every game, bet, answer and piece of code on this device, "
            "in all the lessons, ready for the next pupil."
        ),
        h.p(
            _tool("Keep my work", "keep"),
            _tool("Clear everything", "clear", class_="button main"),
            class_="actions",
        ),
        aria_labelledby="sure",
    )
