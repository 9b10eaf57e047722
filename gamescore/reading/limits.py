"""How much the reader takes: far more than a school needs, and little enough to refuse fast."""

from gamescore.engine.errors import GameError
from gamescore.text.messages import Figure, _, _n

MEGABYTE = 1_000_000
FILE_SIZE = 10 * MEGABYTE
UNPACKED_SIZE = 50 * MEGABYTE
ROWS = 100_000
COLUMNS = 200
CELLS = 1_000_000
CELL_LENGTH = 2_000
NUMBER_LENGTH = 60


def check(count: int, limit: int, things: str) -> None:
    if count > limit:
        n = Figure(f"{limit:,}")
        amounts = {
            "rows": _n("{n} row", "{n} rows", limit, n=n),
            "columns": _n("{n} column", "{n} columns", limit, n=n),
            "words and numbers": _n("{n} word or number", "{n} words and numbers", limit, n=n),
            "cells": _n("{n} cell", "{n} cells", limit, n=n),
            "numbers": _n("{n} number", "{n} numbers", limit, n=n),
            "characters": _n("{n} character", "{n} characters", limit, n=n),
            "characters in one cell": _n(
                "{n} character in one cell", "{n} characters in one cell", limit, n=n
            ),
            "bytes": _n("{n} byte", "{n} bytes", limit, n=n),
            "bytes unpacked": _n("{n} byte unpacked", "{n} bytes unpacked", limit, n=n),
            "parts": _n("{n} part", "{n} parts", limit, n=n),
            "styles and words": _n("{n} style or word", "{n} styles and words", limit, n=n),
        }
        amount = amounts[things]
        raise GameError(
            _(
                "This table is too big: it has more than {amount}. Copy only the cells that "
                "you need into a new file.",
                amount=amount,
            )
        )


def check_row(number: int, cells: list[str]) -> None:
    if len(cells) > COLUMNS and any(cells[COLUMNS:]):
        raise GameError(
            _(
                "Row {row} has more than {most} cells. Delete the extra columns.",
                row=number,
                most=COLUMNS,
            )
        )
    if max(map(len, cells), default=0) > CELL_LENGTH:
        raise long_cell(number)


def long_cell(number: int) -> GameError:
    return GameError(
        _(
            "Row {row} has a cell of more than {most} characters. Shorten it, or look "
            "for a quotation mark that is never closed.",
            row=number,
            most=Figure(f"{CELL_LENGTH:,}"),
        )
    )
