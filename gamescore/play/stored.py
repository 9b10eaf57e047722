"""Results that take too long to work out in a lesson. `data/<game>/make.py` makes them."""

import csv
from contextlib import suppress
from typing import Any

from gamescore.engine.errors import GameError, quoted, suggestion
from gamescore.engine.game import Game
from gamescore.places import folder


def rows(game: Game, table: object) -> list[dict[str, Any]]:
    tables = vars(type(game)).get("stored")  # not inherited: a subclass may change a rule
    if not tables:
        raise GameError(f"{game.title} has no stored results.")
    if not isinstance(table, str) or table not in tables:
        raise GameError(f"There is no table called {quoted(table)}. {suggestion(table, tables)}")
    played = type(game)(**tables[table])
    if game != played:
        raise GameError(f"These results are for {played!r}, with no rule changed.")
    lines = (folder("data") / game.name / f"{table}.csv").read_text("utf-8").splitlines()
    return [{column: _value(text) for column, text in row.items()} for row in csv.DictReader(lines)]


def _value(text: str) -> int | float | str:
    for kind in (int, float):
        with suppress(ValueError):
            return kind(text)
    return text
