"""Bring the catalogues into step with the package's messages: python data/languages/update.py"""

import sys
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from gamescore.places import PACKAGE
from gamescore.publish.kit.wording import BETS, wording_of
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
    """Each message, as its English or its pair of English forms, with the files that use it."""
    found = {}
    for file, _, english, *_ in extract_from_dir(package, keywords={"_": None, "_n": (1, 2)}):
        found.setdefault(english, {})[Path(file).as_posix()] = None
    for game in BETS if package == PACKAGE else ():  # what the kits read from the notebooks
        for english in wording_of(game).sentences:
            found.setdefault(str(english), {})["publish/kit/wording.py"] = None
    return {english: list(files) for english, files in found.items()}


def merged(saved, wanted):
    """A catalogue with just the wanted messages. A new one is left empty, never guessed."""
    old = read_po(BytesIO(saved), abort_invalid=True)
    new = Undated(header_comment=old.header_comment, fuzzy=False)
    new.mime_headers = old.mime_headers
    for english, files in wanted.items():
        was = old.get(english)
        kept = {}
        if was and was.id == english:
            kept = {"string": was.string, "user_comments": was.user_comments}
            kept["flags"] = was.flags & {"fuzzy"}
        new.add(english, locations=[(file, None) for file in files], **kept)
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
    if faults := parsed(source).faults:
        return list(faults)
    saved = merged(source.encode(), wanted)
    path.write_bytes(saved)
    return [f"Not translated: {english!r}" for english in untranslated(saved)]


if __name__ == "__main__":
    wanted = messages()
    left = [f"{po.name}: {job}" for po in sorted(HERE.glob("*.po")) for job in update(po, wanted)]
    print(*left or [f"All {len(wanted)} messages are translated in every catalogue."], sep="\n")
    sys.exit(bool(left))
