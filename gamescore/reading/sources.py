"""The three ways in: pasted text, an upload, and a path."""

import csv
import io
import os
import re
from collections.abc import Iterable
from pathlib import Path

from gamescore.engine.errors import GameError, quoted
from gamescore.reading import limits
from gamescore.reading.decoding import decode
from gamescore.reading.layout import find_table
from gamescore.reading.sheet import Sheet
from gamescore.reading.splitting import Grid, plain, split
from gamescore.reading.workbook import worksheets
from gamescore.text.messages import _, joined

OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": _("This is an old Excel file, or has a password."),
    b"%PDF-": _("This is a PDF."),
    b"\x89PNG": _("This is a picture."),
    b"\xff\xd8\xff": _("This is a picture."),
    rb"\{\\rtf": _("This is a text document."),
    rb"PK.{28}mimetype.{0,40}opendocument": _("This is an OpenDocument file, such as .ods."),
    rb"PK\x03\x04.*word/document\.xml": _("This is a Word document."),
    rb"PK\x03\x04.*Index/Document\.iwa": _("This is a Numbers or Pages file."),
}


def read_text(text: str, *, expected: Iterable[str] = ()) -> Sheet:
    """Read pasted text, which is never taken for a path.

    `expected` lists headings that the table may have, in any case and with or without accents.
    It helps to find the header, and need not all be there.
    """
    if not isinstance(text, str):
        raise GameError(f"A table must be text, not {quoted(text)}.")
    limits.check(len(text), limits.FILE_SIZE, "characters")
    return find_table(split(text), expected)


def read_bytes(
    data: bytes, name: str = "", *, expected: Iterable[str] = (), language: str | None = None
) -> Sheet:
    """Read a file's contents. They tell its format; `name` is for messages.

    `language` chooses the Windows code page where the spelling leaves a doubt.
    """
    try:
        content = _content(data, language)
        if isinstance(content, Grid):
            return find_table(content, expected)
        return read_text(content, expected=expected)
    except GameError as error:
        raise GameError(joined([name and quoted(name), error.message], ": ")) from None


def as_text(data: bytes, language: str | None = None) -> str:
    """A file's contents as they would be pasted, each row on the line of its number."""
    content = _content(data, language)
    if not isinstance(content, Grid):
        return plain(content)
    rows, text = dict(content.rows), io.StringIO()
    lines = (rows.get(number + 1, ()) for number in range(max(rows, default=0)))
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(lines)
    return text.getvalue()


def _content(data: bytes, language: str | None) -> Grid | str:
    limits.check(len(data), limits.FILE_SIZE, "bytes")
    data = bytes(data)
    for start, kind in OTHER_FORMATS.items():
        if re.match(start, data, re.DOTALL):
            raise GameError(joined([kind, _("Save the table as .xlsx or .csv, or paste it.")]))
    return _only_table(data) if data.startswith(b"PK\3\4") else decode(data, language)


def read_source(
    source: str | os.PathLike[str], *, expected: Iterable[str] = (), language: str | None = None
) -> Sheet:
    """Read a path or pasted text. One line that is not a list of numbers is a path."""
    if not isinstance(source, str | os.PathLike):
        raise GameError(f"Give a file's name or a pasted table, not {quoted(source)}.")
    if isinstance(source, str) and _is_pasted(source):
        return read_text(source, expected=expected)
    name = os.fspath(source)
    try:
        path = _path(name)
        if path.exists() and not path.is_file():
            raise GameError(
                _("{name} is not a file. Give the name of a table's file.", name=quoted(name, 200))
            )
        with path.open("rb") as file:
            data = file.read(limits.FILE_SIZE + 1)
    except GameError:
        raise
    except PermissionError:
        raise GameError(
            _(
                "{name} cannot be opened. Close it in other programs and try again.",
                name=quoted(name, 200),
            )
        ) from None
    except (OSError, ValueError, RuntimeError):  # also a name that no file could have
        raise GameError(
            _(
                "There is no file called {name}. Check its name and folder. A pasted table "
                "needs a row of names, and results under it.",
                name=quoted(name, 200),
            )
        ) from None
    return read_bytes(data, path.name, expected=expected, language=language)


def _is_pasted(source: str) -> bool:
    line = source.strip()
    if re.search("[\n\r\u2028]", line) or len(line) > 4096:
        return True
    # Path.is_file raises on a long name, which a list of numbers may be.
    return not re.search(r"[^\d\s.,;%+−-]", line) and not os.path.isfile(line)  # noqa: PTH113


def _path(name: str) -> Path:
    """Windows's "Copy as path" puts quotation marks round it."""
    return Path(name) if Path(name).exists() else Path(name.strip().strip('"')).expanduser()


def _only_table(data: bytes) -> Grid:
    """Of several worksheets, the one with a table. Choosing between two is the teacher's job."""
    grids = worksheets(data)
    if len(grids) > 1:
        wide = {
            name: grid
            for name, grid in grids.items()
            if sum(sum(map(bool, row.cells)) > 1 for row in grid.rows) > 1
        }
        if len(wide) != 1:
            names = ", ".join(map(quoted, list(wide or grids)[:5]))
            raise GameError(
                _(
                    "The workbook has several sheets with tables: {names}. Paste the cells of "
                    "one, or save that sheet as .csv.",
                    names=names,
                )
            )
        grids = wide
    return next(iter(grids.values()), Grid([]))
