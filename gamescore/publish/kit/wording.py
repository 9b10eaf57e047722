"""What a worksheet asks, read from its lesson's notebook without running it."""

import ast
import json
import re
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple

from gamescore.engine import GameError
from gamescore.places import folder
from gamescore.text.catalogues import lesson_catalogue
from gamescore.text.messages import spoken

# For each game, the id of the bet that its paper lesson settles.
BETS = {
    "yuzuk": "worth",
    "dominoes": "two",
    "chacha": "seat",
    "tomapant": "usual",
    "cinquillo": "gain",
    "rooster": "lose",
    "solitaire": "luck",
    "morris": "depth",
}


class Wording(NamedTuple):
    bet: str
    choices: tuple[str, ...]
    verdict: str
    starter: str
    guide: tuple[str, ...] = ()  # what earns each of the verdict's marks


def wording_of(game: str) -> Wording:
    """In the language being spoken, as the translated lesson has it."""

    def said(english: str) -> str:
        return lesson_catalogue(spoken()).lookup(english, None) or english

    bet, choices = _arguments(game, "bet", BETS[game])[:2]
    verdict, starter, guide = _arguments(game, "verdict", "verdict")[:3]
    return Wording(
        said(bet), tuple(map(said, choices)), said(verdict), said(starter), tuple(map(said, guide))
    )


def minutes_of_play(game: str) -> int:
    found = re.search(r"\| (\d+)–(\d+) \| Play \|", "\n".join(_cells(game, "markdown")))
    if not found:
        raise GameError(f"The {game} lesson's plan has no row for Play, so it cannot be printed.")
    return int(found[2]) - int(found[1])


def _arguments(game: str, function: str, id: str) -> list[Any]:
    for source in _cells(game, "code"):
        with suppress(SyntaxError, ValueError):  # not plain Python, or a computed argument
            for node in ast.walk(ast.parse(source)):
                if isinstance(node, ast.Call) and ast.unparse(node.func) == f"lesson.{function}":
                    named = {each.arg: ast.literal_eval(each.value) for each in node.keywords}
                    if named.pop("id", None) == id:
                        return [*map(ast.literal_eval, node.args), *named.values()]
    raise GameError(f'The {game} worksheet needs its lesson\'s {function} with id="{id}".')


@cache
def _cells(game: str, kind: str) -> list[str]:
    for path in sorted(folder("notebooks").glob(f"0?_*_{game}.ipynb")):
        cells = json.loads(path.read_bytes())["cells"]
        return ["".join(cell["source"]) for cell in cells if cell["cell_type"] == kind]
    raise GameError(f"The {game} worksheet needs its lesson, in {folder('notebooks')}.")
