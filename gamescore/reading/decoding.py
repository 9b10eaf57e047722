"""Bytes to text. A Windows file does not name its code page, so its spelling has to."""

import codecs
import re

from gamescore.engine.errors import GameError, quoted
from gamescore.text.messages import _, joined

MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it starts with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
SAVE_AGAIN = _('Save the file as "CSV UTF-8" or .xlsx, or paste its cells.')

# A language's accented letters, and where they never stand.
FRENCH = ("àâæçéèêëîïôœùûüÿ", "")
SPANISH = ("áéíóúüñ", "")
PORTUGUESE = ("áàâãçéêíóôõú", "ã[^oeis]|ãs.|ãi[^b]|ãi$")
FINNISH = ("äöåšž", "^[šž]$|^š[^aeiou]|ž[^aeiou]|[^aeiou]ž|[^aeiou]š(?![aeiou])")
NEIGHBOURS = ("äöüßåæøéèàìò", "")
TURKISH = ("çğıöşüâîû", "^ğ.")
ROMANIAN = ("ăâîşţ", "[0-9]ş|^nş$|ă[oe]|ţ[^aeiouăâ]|[^aeiouăâîcnlprb]ţ|[kqwy]")
HUNGARIAN = ("áéíóöőúüű", "őe")  # common in Romanian classes' names
WESTERN = (FRENCH, SPANISH, PORTUGUESE, FINNISH, NEIGHBOURS)
CODE_PAGES = {
    "cp1252": WESTERN,
    "cp1254": (*WESTERN, TURKISH),
    "cp1250": (ROMANIAN, HUNGARIAN, FINNISH),
}
CODE_PAGE_OF = {"tr": "cp1254", "ro": "cp1250"} | dict.fromkeys(("fr", "es", "pt", "fi"), "cp1252")

PUNCTUATION = re.compile(r"[\xa0€£§°±²³·«»¿¡½¼¾×÷–—‘’“”„…•´©®]|(?<=\d)[ºª]|\b[nN][ºª](?![a-z])")
WORD = re.compile(rb"[0-9A-Za-z\x80-\xff]+")
WORDS_WEIGHED = 500


def decode(data: bytes, language: str | None) -> str:
    encoding = next((name for mark, name in MARKS if data.startswith(mark)), _unmarked(data))
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        damaged = GameError(
            joined(
                [
                    _("Row {row} has letters that cannot be read.", row=_row_at(data, error.start)),
                    SAVE_AGAIN,
                ]
            )
        )
    if encoding != "utf-8" or b"\0" in data or _partly_utf8(data):
        raise damaged
    return data.decode(_code_page(data, language), errors="replace")


def _unmarked(data: bytes) -> str:
    """In UTF-16, every other byte of plain letters and digits is zero."""
    start = data[:1000]
    if start[1::2].count(0) > len(start) / 4:
        return "utf-16-le"
    return "utf-16-be" if start[::2].count(0) > len(start) / 4 else "utf-8"


def _partly_utf8(data: bytes) -> bool:
    """Two files joined, or one cut short. A code page's letters seldom pass for UTF-8."""
    text = data.decode("utf-8", errors="ignore")
    accented = len(text) - len(text.encode("ascii", errors="ignore"))
    return 3 * accented >= len(data) - len(text.encode())


def _code_page(data: bytes, language: str | None) -> str:
    """The code page in which the fewest words are misspelt. `language` settles a tie."""
    words: dict[bytes, int] = {}
    for found in WORD.finditer(data):
        if not found[0].isascii():
            words.setdefault(found[0][:80], found.start())
            if len(words) == WORDS_WEIGHED:
                break
    odd = {page: [word for word in words if not _plausible(word, page)] for page in CODE_PAGES}
    fewest = min(map(len, odd.values()))
    best = [page for page in CODE_PAGES if len(odd[page]) == fewest]
    if fewest > len(words) / 3:
        row = _row_at(data, words[odd[best[0]][0]])
        raise GameError(
            joined([_("Row {row} has letters that cannot be read.", row=row), SAVE_AGAIN])
        )
    if language in CODE_PAGE_OF and CODE_PAGE_OF[language] in best:
        return CODE_PAGE_OF[language]
    for word, start in words.items():
        readings = sorted({word.decode(page, errors="replace") for page in best})
        if len(readings) > 1:
            one, other = ", ".join(map(quoted, readings[:-1])), quoted(readings[-1])
            raise GameError(
                joined(
                    [
                        _(
                            "Row {row} could say {one} or {other}: the file does not tell "
                            "which alphabet it uses.",
                            row=_row_at(data, start),
                            one=one,
                            other=other,
                        ),
                        SAVE_AGAIN,
                    ]
                )
            )
    return best[0]


def _plausible(word: bytes, page: str) -> bool:
    text = word.decode(page, errors="replace")
    if re.search("[a-z][‚„…•”“–—Š][a-z]", text) and len(text) < 12:  # a Mac's or DOS's letters
        return False
    if re.search("[a-z][ŠŽŒ]|[A-Z][ŠŽŒ][a-z]", text):  # a Mac's ä, é and å
        return False
    return all(
        any(_spelt_in(part, *spelling) for spelling in CODE_PAGES[page])
        for part in PUNCTUATION.sub(" ", text).replace("İ", "ı").lower().split()
        if not part.isascii()
    )


def _spelt_in(word: str, letters: str, never: str) -> bool:
    known = all(letter.isascii() or letter in letters for letter in word)
    return known and not (never and re.search(never, word))


def _row_at(data: bytes, position: int) -> int:
    return 1 + max(data.count(b"\n", 0, position), data.count(b"\r", 0, position))
