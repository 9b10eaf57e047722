"""What a results box counts, as pandas tables."""

import warnings
from collections.abc import Mapping

import pandas as pd

from gamescore.activities.results.pool import Pool, Results
from gamescore.activities.results.sharing import singles
from gamescore.text.messages import Figure, _, translated


def frame(results: Mapping[str, list[Results]], columns: list[str]) -> pd.DataFrame:
    """A row for each single result. `attrs` has the count and mean of all, means included."""
    rows = [
        (str(name), r.group, value) for name, own in results.items() for r, value in singles(own)
    ]
    table = pd.DataFrame(rows, columns=["class", "group", "value"])[columns]
    pool = Pool.of(each for own in results.values() for each in own)
    if left_out := pool.size - len(table):
        warning = _(
            "{some} of the {all} results were given only as a mean or a total, "
            "so they have no rows in this table.",
            some=Figure(f"{left_out:,}"),
            all=Figure(f"{pool.size:,}"),
        )
        warnings.warn(translated(warning), stacklevel=3)
    table = table if rows else table.astype({"value": float})
    table.attrs = {"size": pool.size, "mean": pool.mean if pool.size else None}
    return table
