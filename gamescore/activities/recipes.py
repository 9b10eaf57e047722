"""Turns an activity into JSON and back, so that an exported page can build the same one.

A recipe holds only what the author wrote: never a drawn seed or a move. A function or game that
the notebook defines is named, and the page first runs the cells that are tagged `define`.
Recipes are private to the version that wrote them.
"""

import sys
from collections.abc import Mapping
from importlib import import_module
from typing import Any

from gamescore.activities.activity import Activity
from gamescore.engine import Game, GameError
from gamescore.engine.errors import quoted

MIME_TYPE = "application/vnd.gamescore.recipe+json"


def recipe(activity: Activity) -> dict[str, Any]:
    """Raises GameError if a page could not build it.

    `needs` lists the notebook's own names, and `first` is a frame to show until Python starts.
    """
    needs: list[str] = []
    args, kwargs = activity.arguments
    return {
        "activity": _call(type(activity), args, kwargs, needs),
        "needs": needs,
        "id": activity.id,
        "key": "|".join(activity.key),
        "first": activity.frame() if activity.predictable else None,
    }


def rebuilt(recipe: Mapping[str, Any], defined: Mapping[str, Any]) -> Activity:
    """`defined` holds the names made by the notebook's `define` cells."""
    activity: Activity = _unpacked(recipe["activity"], defined)
    activity.id = recipe["id"]
    return activity


def _call(kind: type, args: Any, kwargs: Mapping[str, Any], needs: list[str]) -> dict[str, Any]:
    return {"call": [_packed(part, needs) for part in (kind, list(args), dict(kwargs))]}


def _packed(value: object, needs: list[str]) -> Any:
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, Game):
        return _call(type(value), (), value.options, needs)
    if isinstance(value, Mapping):
        return {"dict": [[_packed(k, needs), _packed(v, needs)] for k, v in value.items()]}
    if isinstance(value, list | tuple | range):
        parts = [_packed(part, needs) for part in value]
        return parts if isinstance(value, list) else {"tuple": parts}
    if hasattr(value, "tolist"):  # numpy's and pandas' numbers
        return _packed(value.tolist(), needs)
    module, name = getattr(value, "__module__", "") or "", getattr(value, "__name__", "")
    if module.startswith("gamescore.") and getattr(sys.modules[module], name, None) is value:
        return {"import": [module, name]}
    for name, defined in vars(sys.modules["__main__"]).items():
        if defined is value and not name.startswith("_"):
            needs.append(name)
            return {"defined": name}
    raise GameError(f"{quoted(value)} has no name. Give it one in a cell tagged 'define'.")


def _unpacked(value: Any, defined: Mapping[str, Any]) -> Any:
    match value:
        case list():
            return [_unpacked(part, defined) for part in value]
        case {"tuple": parts}:
            return tuple(_unpacked(parts, defined))
        case {"dict": pairs}:
            return dict(_unpacked(pairs, defined))
        case {"import": [module, name]}:
            return getattr(import_module(module), name)
        case {"defined": name}:
            if name not in defined:
                raise GameError(f"it needs {name}, which no cell tagged 'define' makes in a page")
            return defined[name]
        case {"call": parts}:
            kind, args, kwargs = _unpacked(parts, defined)
            return kind(*args, **kwargs)
    return value
