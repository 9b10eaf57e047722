"""The Python side of an exported page. It runs in Pyodide, and speaks JSON to worker.js."""

import ast
import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from gamescore.activities.activity import Activity
from gamescore.activities.recipes import rebuilt
from gamescore.engine import GameError
from gamescore.text.messages import _, joined, set_usual_language
from gamescore.work import file
from gamescore.work.book import HAND_INS, Store, Workbook
from gamescore.work.entries import Version, Work, canonical
from gamescore.work.ids import fingerprint


class Browser(Store):
    """The browser's storage, which page.js reads before each call and writes after it."""

    place: str = _("Your work is kept as you go, in this browser.")

    def __init__(self) -> None:
        super().__init__()
        self.text: str | None = None
        self.known: str | None = None
        self.writes: dict[str, str | None] = {}  # by the ending of the key; None removes it

    def hear(self, storage: Mapping[str, Any]) -> None:
        self.text = storage.get("work")
        self.shelves |= storage.get("shelves", {})  # each is sent only when it has changed
        if storage.get("refused"):
            self.trouble = _("This browser will not keep your work. Save it before you leave.")

    def read(self) -> Work | None:
        if self.text is None or self.text == self.known:
            return None
        self.known = self.text
        try:
            return file.read(self.text)
        except GameError as error:
            self.writes[f" unread {fingerprint(self.text)}"] = self.text
            lost = _("The work that this browser held could not be opened.")
            self.trouble = joined([lost, error.message])
            return None

    def write(self, work: Work) -> None:
        self.text = self.known = self.writes[""] = file.as_text(work)

    def shelve(self, shelf: str, text: str) -> None:
        if text and shelf == HAND_INS:  # packed, as all the lessons share some 5 MB
            text = b64encode(zlib.compress(text.encode(), 3)).decode()
        self.shelves[shelf], self.writes[f" {shelf}"] = text, text or None

    def shelved(self, shelf: str) -> str:
        text = super().shelved(shelf)
        try:
            return zlib.decompress(b64decode(text)).decode() if shelf == HAND_INS else text
        except (ValueError, zlib.error):
            return ""


class Page:
    def __init__(self, lesson: str) -> None:
        """`lesson` has its name and language, its `define` cells, and each activity's recipe."""
        given = json.loads(lesson)
        set_usual_language(given.get("language", "en"))
        self.recipes: dict[str, dict[str, Any]] = {each["id"]: each for each in given["recipes"]}
        self.browser = Browser()
        self.book: Workbook[Activity] = Workbook(given["name"], self.browser)
        self.names: dict[str, Any] = {"__name__": "__main__"}
        self.troubles: list[str] = []
        for source in ["import gamescore as gs", *given["defines"]]:
            self._define(source)

    def _define(self, source: str) -> None:
        """A statement that needs pandas fails here, and the others may do without it."""
        with suppress(SyntaxError):  # a magic
            for statement in ast.parse(source).body:
                try:
                    exec(compile(ast.Module([statement], []), "<cell>", "exec"), self.names)
                except Exception as error:
                    self.troubles.append(
                        f"one line there fails with {type(error).__name__}: {error}"
                    )

    def start(self, message: str) -> str:
        """Build every activity, with its work. One that cannot be built has a `problem`."""
        storage, problems = json.loads(message), []
        self.browser.hear(storage)
        self.book.network.own_socket = storage.get("socket", "")
        for id, recipe in self.recipes.items():
            try:
                activity = rebuilt(recipe, self.names)
                activity.body()
                self.book.add(activity)
            except Exception as error:
                problems.append({"id": id, "problem": "; ".join([str(error), *self.troubles])})
        self._carry_over(storage.get("former", {}))
        if brought := storage.get("brought"):  # from this page in another language
            with suppress(GameError):
                if (work := file.read(brought)).lesson == self.book.work.lesson:
                    self.book.take(work)
        return self._answer(problems)

    def _carry_over(self, former: Mapping[str, str]) -> None:
        """Take in what the page stored, an activity to a key, before there were work files."""
        for id, activity in self.book.activities.items():
            for place in former.keys() & self.recipes[id].get("was", ()):
                text = former[place]
                try:
                    kind, fields = activity.kind, canonical(activity.carried_over(json.loads(text)))
                except Exception:  # it no longer fits, so it is set aside
                    kind, fields = "former", canonical({"saved": text})
                version = Version(1, kind, fields, ((fingerprint(text), 1),))
                self.book.take(self.book.work.adding(id, version))
                self.browser.writes[f" {place}"] = None

    def handle(self, message: str) -> str:
        """An event for an activity or, with no id, news that the storage has changed."""
        id, event, storage = json.loads(message)
        self.browser.hear(storage)
        if id in self.book.activities:
            self.book.handle(id, event)
        else:
            self.book.catch_up()
        return self._answer([])

    def prepare(self, message: str) -> str:
        """In a worker that will do jobs: load what they need, so that the first is quick."""
        for recipe in self.recipes.values():
            if ".code." in recipe["activity"]["call"][0].get("import", [""])[0]:
                with suppress(Exception):
                    rebuilt(recipe, self.names)
        return "null"

    def work(self, message: str) -> str:
        """In a worker of its own, which Stop throws away."""
        id, job = json.loads(message)
        return json.dumps(rebuilt(self.recipes[id], self.names).work(job))

    def _answer(self, news: list[dict[str, Any]]) -> str:
        desk = self.book.desk
        line = desk and (desk.id, *desk.calling())
        for activity in self.book.changed():
            news.append({"id": activity.id, "frame": activity.frame(), "job": activity.job})
        writes, self.browser.writes = self.browser.writes, {}
        return json.dumps({"news": news, "writes": list(writes.items()), "line": line})
