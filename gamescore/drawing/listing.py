"""A game's rules in Python: where their source is, and its colours."""

import ast
import inspect
import keyword
import linecache
import re
import sys
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from gamescore.drawing.markup import Markup, h, together
from gamescore.engine import Game
from gamescore.places import PACKAGE

_PARTS = re.compile(
    rf"""(?P<comment>\#.*)
    |(?P<text>(?:\b[rbfRBF]{{1,2}})?(?P<quote>'{{3}}|"{{3}}|'|")(?s:\\.|.)*?(?P=quote))
    |(?P<name>(?:(?<=\bdef\ )|(?<=\bclass\ ))\w+)
    |(?P<keyword>\b(?:{"|".join(keyword.kwlist)})\b)
    |(?P<number>\b\d[\w.]*)""",
    re.VERBOSE,
)


@lru_cache(maxsize=16)
def coloured(source: str) -> Markup:
    """The same text, with a span around each comment, string, keyword, number and new name."""
    parts: list[str] = []
    done = 0
    for found in _PARTS.finditer(source):
        parts += [source[done : found.start()], h.span(found[0], class_=f"gs-py-{found.lastgroup}")]
        done = found.end()
    return together(parts, source[done:])


def our_rules(game: Game) -> tuple[str, str] | None:
    """The name and the text of the rules.py that the game comes from, if it comes from one."""
    for kind in type(game).__mro__:
        if kind.__module__.startswith("gamescore.games."):
            path = Path(sys.modules[kind.__module__].__file__ or "")
            return path.relative_to(PACKAGE.parent).as_posix(), path.read_text("utf-8")
    return None


def own_rules(game: Game) -> str:
    """The classes that somebody wrote for a game and its state, and whatever they use nearby.

    The rest of their cell or file is left out, as it may hold an answer. It is empty where Python
    has not kept the source, as at its own prompt.
    """
    written = [
        kind
        for kind in (*type(game).__mro__[::-1], *type(game.start(0)).__mro__[::-1])
        if kind is not object and not kind.__module__.startswith("gamescore.")
    ]
    # A class does not know which cell it is from, but its methods do.
    methods = [each for kind in written for each in vars(kind).values() if inspect.isfunction(each)]
    places = dict.fromkeys(method.__code__.co_filename for method in methods)
    names = {kind.__name__ for kind in written}
    return "\n\n\n".join(part for place in places for part in _definitions(place, names))


def _definitions(place: str, names: set[str]) -> Iterator[str]:
    lines = linecache.getlines(place)
    try:
        statements = ast.parse("".join(lines)).body
    except SyntaxError:  # the file has been edited since it was run
        return
    defining = {name: each for each in statements for name in _defined_by(each)}
    wanted, kept = list(names), set()
    for name in wanted:
        if name in defining and defining[name] not in kept:
            kept.add(defining[name])
            wanted += [node.id for node in ast.walk(defining[name]) if isinstance(node, ast.Name)]
    for each in statements:
        if each in kept:
            first = min(node.lineno for node in [each, *getattr(each, "decorator_list", ())])
            yield "".join(lines[first - 1 : each.end_lineno]).rstrip()


def _defined_by(statement: ast.stmt) -> list[str]:
    match statement:
        case ast.ClassDef(name=name) | ast.FunctionDef(name=name):
            return [name]
        case ast.Assign() | ast.AnnAssign():
            names = [node for node in ast.walk(statement) if isinstance(node, ast.Name)]
            return [node.id for node in names if isinstance(node.ctx, ast.Store)]
    return []
