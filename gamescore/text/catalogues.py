"""Reads the gettext catalogues in `data/languages`.

The standard library reads only compiled catalogues. Reading the `.po` text itself means that a
teacher's correction needs no compiling. An entry that cannot be used is left out, so that its
message stays in English and the game goes on.
"""

import codecs
import gettext
import json
import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from gamescore.places import folder

_LINE = re.compile(r"(msgctxt|msgid_plural|msgid|msgstr(?:\[\d\])?|)\s*(.*)")
PLACEHOLDER = re.compile(r"\{[^{}]*\}")
_NOUNS = re.compile(r'(\{\w+)(\|[^{}|"\\\n]+)+\}')  # a lesson's {games|joc|jocuri|de jocuri}
# What Notepad's "ANSI" means in each country, where it is not cp1252.
_CODE_PAGES = {"ro": "cp1250", "tr": "cp1254"}


class Catalogue(NamedTuple):
    forms: dict[str, list[str]]  # one translation, or one for each plural form
    plural: Callable[[int], int] | None
    faults: tuple[str, ...] = ()  # why entries were left out

    def lookup(self, template: str, count: float | None) -> str | None:
        """The translation of a template, or None if there is none."""
        forms = self.forms.get(template, [])
        if count is None:
            return (forms[0] or None) if len(forms) == 1 else None
        try:
            return (forms[self.form_for(count)] or None) if self.plural else None
        except (IndexError, ZeroDivisionError):
            return None

    def form_for(self, count: float) -> int:
        """Which plural form goes with a number. gettext's rules are for whole numbers alone."""
        if not self.plural:
            return int(count != 1)
        if count % 1 == 0:
            return self.plural(int(abs(count)))
        # A fraction takes the form of 2; but where 0 is singular, so is all that is less than 2.
        return self.plural(0 if abs(count) < 2 else 2)


@cache
def excerpt(language: str, templates: frozenset[str]) -> Catalogue:
    """A few short messages of a catalogue, without the wait for all the others."""
    try:
        saved = (folder("data") / "languages" / f"{language}.po").read_bytes()
    except OSError:
        return Catalogue({}, None)
    lines = {f'msgid "{template}"' for template in templates}
    entries = _decoded(saved, language).replace("\r\n", "\n").split("\n\n")
    wanted = (e for e in entries if "Plural-Forms:" in e or not lines.isdisjoint(e.split("\n")))
    found = parsed("\n\n".join(wanted))
    return found._replace(forms={t: forms for t, forms in found.forms.items() if t in templates})


@cache
def catalogue(language: str) -> Catalogue:
    """The package's own words."""
    return _read(f"{language}.po", language, False)


@cache
def lesson_catalogue(language: str) -> Catalogue:
    return _read(f"lessons/{language}.po", language, True)


def _read(name: str, language: str, of_lessons: bool) -> Catalogue:
    try:
        saved = (folder("data") / "languages" / name).read_bytes()
    except OSError as error:
        return Catalogue({}, None, (f"The file cannot be read: {error.strerror}.",))
    return parsed(_decoded(saved, language), of_lessons)


def parsed(source: str, of_lessons: bool = False) -> Catalogue:
    forms: dict[str, list[str]] = {}
    faults = []
    for line, fuzzy, entry in _entries(source):
        try:
            english, translations = _checked(entry, of_lessons)
        except ValueError as fault:
            faults.append(f"The entry at line {line} {fault}")
            continue
        if not (fuzzy and english):  # Poedit's "Needs work". The header counts all the same
            forms.setdefault(english, translations)
    rule = re.search(r"plural=([^;\n]+)", forms.pop("", [""])[0])
    try:
        plural = gettext.c2py(rule[1] if rule else "")
    except ValueError:
        plural = None
        faults.append("The Plural-Forms line at the top is missing or damaged.")
    return Catalogue(forms, plural, tuple(faults))


def _decoded(saved: bytes, language: str) -> str:
    if saved.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return saved.decode("utf-16", "replace")
    text = saved.decode("utf-8-sig", "replace")
    # One bad byte among good letters is damaged UTF-8, and costs only its own entry.
    if text.count("\ufffd") > sum(c > "\x7f" for c in text) / 2:
        return saved.decode(_CODE_PAGES.get(language, "cp1252"), "replace")
    return text


def _entries(source: str) -> Iterator[tuple[int, bool, dict[str, list[str]]]]:
    """Each entry's first line number, whether it is fuzzy, and the lines after each keyword."""
    start, keyword, fuzzy, next_is_fuzzy = 0, "", False, False
    entry: dict[str, list[str]] = {}
    for number, line in enumerate(map(str.strip, source.splitlines()), start=1):
        if line.startswith("#,") and "fuzzy" in line:
            next_is_fuzzy = True
        elif line.startswith("#~"):  # an obsolete entry, whose flag it was
            next_is_fuzzy = False
        if not line or line.startswith("#"):
            continue
        word, rest = _LINE.findall(line)[0]
        # A keyword that comes twice belongs to the next entry, whose msgid is damaged.
        opens = word in ("msgctxt", "msgid") and list(entry) != ["msgctxt"]
        if opens or word in entry or not entry:
            if entry:
                yield start, fuzzy, entry
            start, entry, fuzzy, next_is_fuzzy = number, {}, next_is_fuzzy, False
        keyword = word or keyword
        entry.setdefault(keyword, []).append(rest)
    if entry:
        yield start, fuzzy, entry


def _checked(entry: dict[str, list[str]], of_lessons: bool) -> tuple[str, list[str]]:
    """An entry's English and its translations, if they are safe to fill in."""
    texts = {keyword: "".join(map(_unquoted, lines)) for keyword, lines in entry.items()}
    forms = [text for keyword, text in sorted(texts.items()) if keyword.startswith("msgstr")]
    if "msgctxt" in texts:
        raise ValueError("has a msgctxt, and none of our messages has one. Remove that line.")
    if "msgid" not in texts or not forms:
        raise ValueError("needs both a msgid and a msgstr.")
    if ("msgid_plural" in texts) != (len(forms) > 1):
        raise ValueError("needs one msgstr, or with a msgid_plural one for each plural form.")
    needed = set(PLACEHOLDER.findall(texts["msgid"]))
    optional = {"{n}"} if "msgid_plural" in texts else set()
    for form in filter(None, forms):
        if "\ufffd" in form:
            raise ValueError("has a letter that cannot be read. Save the file as UTF-8.")
        form = _NOUNS.sub(r"\1}", form) if of_lessons else form
        stray = set("{}") & set(PLACEHOLDER.sub("", form))
        if stray or set(PLACEHOLDER.findall(form)) | optional != needed | optional:
            wanted = " ".join(sorted(needed)) or "nothing"
            raise ValueError(f"must have in curly brackets what the English has: {wanted}.")
    return texts["msgid"], forms


def _unquoted(line: str) -> str:
    if not re.fullmatch(r'"(?:[^"\\]|\\["\\nt])*"', line):
        raise ValueError('needs one straight quote (") at each end of a line, and none between.')
    return str(json.loads(line, strict=False))
