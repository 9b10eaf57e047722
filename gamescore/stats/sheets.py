"""ŢOMAPANT's paper sheets, scored, as a DataFrame."""

import os
import warnings

import pandas as pd

from gamescore.games.tomapant.columns import read_entries
from gamescore.games.tomapant.sheets import WordRow, mark, word_rows


def score_sheets(source: str | os.PathLike[str], words: str = "en") -> pd.DataFrame:
    """Score ŢOMAPANT sheets from a file (.csv, .txt, .xlsx) or from pasted text.

    The table has a row for each player and round: player, letter, the seven categories and
    perhaps a group. `words` is the language of the answers. The result has a row for each cell:
    group, player, letter, category, word, verdict, points. An unknown word counts.
    A warning names any column or row that was left out.
    """
    entries, notes = read_entries(source, words)
    if notes:
        warnings.warn(" ".join(notes), stacklevel=2)
    rows = word_rows(mark(entries, words))
    return pd.DataFrame(rows, columns=list(WordRow._fields))
