"""A class's results as a DataFrame."""

import os
import warnings

import pandas as pd

from gamescore.reading import Sheet, read_source
from gamescore.reading.headers import LABELS, bare
from gamescore.reading.numerals import numeral
from gamescore.reading.sheet import DATE, MADE_A_DATE

_DAYS = {"date", "day", "data", "fecha", "tarih", "paiva", "paivamaara"}


def read_results(source: str | os.PathLike[str], *, language: str | None = None) -> pd.DataFrame:
    """Read a class's table from a file (.csv, .txt, .xlsx) or from pasted text.

    Column names come back trimmed and in lower case, numbers as numbers and words as words.
    `language` is needed only for a Windows file whose letters can be read in two ways.
    A warning names each row or note that is left out, such as a total.
    """
    sheet = read_source(source, language=language)
    table = pd.DataFrame({name: _column(sheet, name) for name in sheet.columns})
    dates = [
        f"The column {name!r} holds dates. If it should hold numbers: {MADE_A_DATE}"
        for name in sheet.columns
        if _DAYS.isdisjoint(bare(name).split()) and all(map(DATE.fullmatch, sheet.texts(name)))
    ]
    for warning in [*sheet.warnings, *dates]:
        warnings.warn(warning, stacklevel=2)
    return table


def _column(sheet: Sheet, name: str) -> pd.Series:
    texts = sheet.texts(name)
    # Among groups called 1 and 2, one called 2B is no slip.
    names = bare(name) in LABELS and not all(numeral(text) for text in texts if text)
    if names or not sheet.is_numeric(name):
        return pd.Series(texts)
    numbers = sheet.numbers_or_blanks(name)
    whole = all(isinstance(number, int) and abs(number) < 2**63 for number in numbers)
    return pd.Series(numbers, dtype="int64" if whole else "float64")
