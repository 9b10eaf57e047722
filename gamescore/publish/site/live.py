"""The activities of one page: where each stands, and what the page's Python is given."""

import hashlib
import json
import subprocess
import sys
from base64 import b64encode
from collections import Counter
from collections.abc import Sequence
from typing import Any

from gamescore.activities.activity import Activity
from gamescore.activities.recipes import recipe
from gamescore.drawing.markup import Markup, h
from gamescore.places import PACKAGE

_TRY = (
    "import io, sys; sys.path.insert(0, sys.argv[1]); from gamescore.hosts.page import Page; "
    "out, sys.stdout = sys.stdout, io.StringIO(); out.write(Page(input()).start('[null]'))"
)


class Live:
    def __init__(self, page: str, playable: bool, defines: Sequence[str] = ()) -> None:
        self.page, self.playable, self.defines = page, playable, defines
        self.recipes: list[dict[str, Any]] = []
        self._keys: Counter[str] = Counter()

    def problem(self, recipe: dict[str, Any]) -> str | None:
        """Why a page could not build this, found by trying with the standard library alone."""
        if "problem" in recipe or not (self.playable and recipe["needs"]):
            return recipe.get("problem")
        lesson = json.dumps({"defines": self.defines, "recipes": [recipe]})
        command = [sys.executable, "-I", "-S", "-c", _TRY, str(PACKAGE.parent)]
        tried = subprocess.run(command, input=lesson.encode(), capture_output=True, check=False)
        cause = json.loads(tried.stdout or '[{"problem": "Python stopped"}]')[0].get("problem")
        return cause and f"{cause}. A page has only gamescore's games and plain Python"

    def place(self, still: str, recipe: dict[str, Any] | None) -> Markup:
        """The stand-in, which the page's script brings to life if there is a recipe."""
        picture = h.div(Markup(still), class_="still")
        if recipe is None or not self.playable:
            return picture
        self.recipes.append({"activity": recipe["activity"]})
        self._keys[recipe["key"]] += 1
        key = hashlib.sha256(f"{recipe['key']} {self._keys[recipe['key']]}".encode()).hexdigest()
        first = recipe["first"] and h.template(json.dumps(recipe["first"] | {"tick": None}))
        return h.div(picture, first, class_="gs-host", data_work=f"{self.page} {key[:12]}")

    def add(self, activity: Activity) -> Markup:
        return self.place(activity.still(), recipe(activity))

    def data(self, runtime: str) -> Markup | None:
        """In base64, so that no answer is read at a glance and no text can end the script."""
        lesson = json.dumps({"defines": self.defines, "recipes": self.recipes})
        packed = b64encode(lesson.encode()).decode()
        return (
            h.script(packed, type="text/plain", id="lesson", data_runtime=runtime)
            if self.recipes
            else None
        )
