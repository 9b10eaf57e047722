"""CSV that a spreadsheet opens without running any of it."""

import csv
import io
import re
from collections.abc import Iterable

FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")
_DATE_LIKE = re.compile(r"\s*\d+(\s*[-/:]\s*\d+|\.\d+\.\d+)+\s*")  # Excel makes 1/5 a day in May


def write_csv(rows: Iterable[Iterable[object]]) -> str:
    """Numbers stay numbers and text stays text. Excel needs it saved as utf-8-sig."""
    out = io.StringIO()
    # All text is quoted, or a spreadsheet that splits at semicolons would find a formula in "a;=b".
    csv.writer(out, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_guarded, row) for row in rows)
    return out.getvalue()


def _guarded(cell: object) -> object:
    if cell is None or (hasattr(cell, "__float__") and not isinstance(cell, str)):
        return cell
    text = str(cell)
    risky = text.lstrip().startswith(FORMULA_STARTS) or _DATE_LIKE.fullmatch(text)
    return "'" + text if risky else text
