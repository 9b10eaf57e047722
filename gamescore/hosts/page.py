"""The Python side of an exported page. It runs in Pyodide, and speaks JSON to worker.js."""

import ast
import json
from contextlib import suppress
from typing import Any

import gamescore
from gamescore.activities.activity import Activity
from gamescore.activities.my_work import WORKBOOK
from gamescore.activities.recipes import rebuilt


class Page:
    def __init__(self, lesson: str) -> None:
        """`lesson` has the source of each `define` cell, and a recipe for each activity."""
        given = json.loads(lesson)
        self.recipes: list[dict[str, Any]] = given["recipes"]
        self.activities: dict[int, Activity] = {}
        self.names: dict[str, Any] = {"gs": gamescore, "__name__": "__main__"}
        self.troubles: list[str] = []
        for source in given["defines"]:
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

    def start(self, saved: str) -> str:
        """Build every activity, carrying on from `saved`. One that cannot be has a `problem`."""
        problems = []
        for number, kept in enumerate(json.loads(saved)):
            try:
                activity = self.activities[number] = self._built(number, kept)
                WORKBOOK[activity.key] = activity
            except Exception as error:
                problems.append(
                    {"number": number, "problem": "; ".join([str(error), *self.troubles])}
                )
        return json.dumps([*problems, *map(self._news, self.activities)])

    def _built(self, number: int, kept: str | None) -> Activity:
        # What was saved from another version of the lesson may not fit this one.
        with suppress(Exception):
            if kept is not None:
                activity = rebuilt(self.recipes[number], self.names)
                activity.restore(json.loads(kept))
                activity.body()
                return activity
        activity = rebuilt(self.recipes[number], self.names)
        activity.body()
        return activity

    def handle(self, message: str) -> str:
        number, event = json.loads(message)
        self.activities[number].handle(event)
        followers = [
            n for n, each in self.activities.items() if each.follows_others and n != number
        ]
        news = self._news(number) | {"saved": json.dumps(self.activities[number].save())}
        return json.dumps([news, *map(self._news, followers)])

    def work(self, message: str) -> str:
        """In a worker of its own, which Stop throws away."""
        number, job = json.loads(message)
        return json.dumps(rebuilt(self.recipes[number], self.names).work(job))

    def _news(self, number: int) -> dict[str, Any]:
        activity = self.activities[number]
        return {"number": number, "frame": activity.frame(), "job": activity.job}
