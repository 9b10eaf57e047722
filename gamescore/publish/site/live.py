"""The activities of one page: where each stands, and what the page's Python is given."""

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
from gamescore.text.messages import spoken
from gamescore.work import ids

_TRY = (
    "import io, sys; sys.path.insert(0, sys.argv[1]); from gamescore.hosts.page import Page; "
    "out, sys.stdout = sys.stdout, io.StringIO(); out.write(Page(input()).start('{}'))"
)


class Live:
    def __init__(
        self, page: str, playable: bool, defines: Sequence[str] = (), lesson: str = ""
    ) -> None:
        self.page, self.playable, self.defines = page, playable, defines
        self.lesson, self.language = lesson or page, spoken()
        self._former = ids.former_places(self.lesson)
        self.recipes: list[dict[str, Any]] = []
        self._keys: Counter[str] = Counter()

    def problem(self, recipe: dict[str, Any]) -> str | None:
        """Why a page could not build this, found by trying with the standard library alone."""
        if "problem" in recipe or not (self.playable and recipe["needs"]):
            return recipe.get("problem")
        lesson = self._packed([recipe | {"was": []}])
        command = [sys.executable, "-I", "-S", "-c", _TRY, str(PACKAGE.parent)]
        tried = subprocess.run(command, input=lesson.encode(), capture_output=True, check=False)
        cause = (
            json.loads(tried.stdout)["news"][0].get("problem") if tried.stdout else "Python stopped"
        )
        return cause and f"{cause}. A page has only gamescore's games and plain Python"

    def place(self, still: str, recipe: dict[str, Any] | None) -> Markup:
        """The stand-in, which the page's script brings to life if there is a recipe."""
        picture = h.div(Markup(still), class_="still")
        if recipe is None or not self.playable:
            return picture
        self._keys[recipe["key"]] += 1
        was = [ids.fingerprint(f"{recipe['key']} {self._keys[recipe['key']]}")]
        id = recipe["id"]
        was += [self._former[id]] if id in self._former else []
        self.recipes.append({"activity": recipe["activity"], "id": id, "was": was})
        first = recipe["first"] and h.template(json.dumps(recipe["first"] | {"tick": None}))
        return h.div(picture, first, class_="gs-host", data_work=id)

    def add(self, activity: Activity) -> Markup:
        activity.id = activity.kind
        return self.place(activity.still(), recipe(activity))

    def _packed(self, recipes: list[dict[str, Any]]) -> str:
        about = {"name": self.lesson, "language": self.language}
        return json.dumps(about | {"defines": self.defines, "recipes": recipes})

    def data(self, top: str, runtime: str) -> Markup | None:
        """In base64, so that no answer is read at a glance and no text can end the script."""
        packed = b64encode(self._packed(self.recipes).encode()).decode()
        where = {"data_top": top, "data_runtime": top + runtime, "data_page": self.page}
        return h.script(packed, type="text/plain", id="lesson", **where) if self.recipes else None
