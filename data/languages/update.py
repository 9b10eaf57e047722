"""Bring the catalogues into step with their English: python data/languages/update.py"""

import ast
import sys
from difflib import get_close_matches
from io import BytesIO
from itertools import takewhile
from pathlib import Path

import nbformat
from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from gamescore.places import PACKAGE, folder
from gamescore.publish.translating import messages_in
from gamescore.text.catalogues import parsed

HERE = Path(__file__).parent
# Babel would stamp these with the day, its own version or a made-up address.
KEPT_HEADERS = ("Language", "Plural-Forms", "MIME-Version", "Content-Type")


class Undated(Catalog):
    @property
    def mime_headers(self):
        *first, (name, value) = [pair for pair in super().mime_headers if pair[0] in KEPT_HEADERS]
        return [*first, (name, f"{value}\n")]

    @mime_headers.setter
    def mime_headers(self, headers):
        Catalog.mime_headers.fset(self, headers)


def messages(package=PACKAGE):
    """Each message, as its English or its pair of English forms, with each use's file and note."""
    found = {}
    for path in sorted(package.rglob("*.py")):
        source = path.read_text("utf-8")
        lines, name = source.splitlines(), path.relative_to(package).as_posix()
        # Babel's extractor loses a plural when one message is inside another.
        calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            forms = call.args[: {"_": 1, "_n": 2}.get(getattr(call.func, "id", ""), 0)]
            if forms and all(isinstance(form, ast.Constant) for form in forms):
                english = tuple(form.value for form in forms) if forms[1:] else forms[0].value
                found.setdefault(english, []).append((name, note_above(lines[: call.lineno - 1])))
    return found


def note_above(lines):
    comment = [*takewhile(lambda line: line.lstrip().startswith("#"), reversed(lines))]
    return " ".join(line.strip("# ") for line in reversed(comment)).partition("Translators: ")[2]


def lesson_messages(notebooks=None):
    found = {}
    for path in sorted((notebooks or folder("notebooks")).glob("*.ipynb")):
        for english, note in messages_in(nbformat.read(path, as_version=4)).items():
            found.setdefault(english, []).append((path.name, note))
    return found


def merged(saved, wanted):
    """A catalogue with just the wanted messages.

    One that is reworded keeps its old translation, marked "Needs work", so that English shows.
    """
    old = read_po(BytesIO(saved), abort_invalid=True)
    new = Undated(header_comment=old.header_comment, fuzzy=False)
    new.mime_headers = old.mime_headers
    gone = {e.id: e for e in old if e.id and e.id not in wanted and not e.pluralizable and e.string}
    for english, uses in wanted.items():
        was = old.get(english)
        kept = {}
        if was and was.id == english:
            kept = {"string": was.string, "user_comments": was.user_comments}
            kept["flags"] = was.flags & {"fuzzy"}
        elif near := get_close_matches(str(english), gone, 1, 0.8):
            kept = (
                {"string": gone[near[0]].string, "flags": {"fuzzy"}}
                if isinstance(english, str)
                else {}
            )
        places = [(file, None) for file, _ in uses]
        notes = [note for _, note in uses if note][:1]
        entry = new.add(english, locations=places, auto_comments=notes, **kept)
        entry.flags &= {
            "fuzzy"
        }  # Babel takes "5 % of" for a format, and Poedit would then check it
    written = BytesIO()
    write_po(written, new, width=None, include_lineno=False)
    return written.getvalue().rstrip() + b"\n"


def untranslated(saved):
    entries = [entry for entry in read_po(BytesIO(saved)) if entry.id]
    return [e.id for e in entries if e.fuzzy or not all(e.string if e.pluralizable else [e.string])]


def update(path, wanted):
    """Rewrite one catalogue unless it is damaged, and return what is left to do in it."""
    try:
        source = path.read_text("utf-8-sig")
    except UnicodeDecodeError:
        return ["Save the file as UTF-8."]
    if faults := parsed(source, path.parent.name == "lessons").faults:
        return list(faults)
    saved = merged(source.encode(), wanted)
    path.write_bytes(saved)
    return [f"Not translated: {english!r}" for english in untranslated(saved)]


if __name__ == "__main__":
    left = [
        f"{po.relative_to(HERE)}: {job}"
        for place, wanted in [(HERE, messages()), (HERE / "lessons", lesson_messages())]
        for po in sorted(place.glob("*.po"))
        for job in update(po, wanted)
    ]
    print(*left or ["Every message is translated in every catalogue."], sep="\n")
    sys.exit(bool(left))
