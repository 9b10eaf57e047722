"""What a translation must keep of its English, whatever the language."""

import re

from gamescore.text.catalogues import PLACEHOLDER
from gamescore.text.numbers import rewritten

KEPT = {
    "code": r"`[^`\n]+`",
    "link": r"\]\([^)]*\)",
    "heading": r"(?m)^#+ ",
    "table": r"(?m)^\||\|$| \| ",
    "bold": r"\*\*",
    "list": r"(?m)^ *(?:- |\d\. (?=\S.*\n *\d\. ))",
}
NUMBER = r"\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d+(?:\.\d+)?"
# Names that look like numbers: moves, squares, ordinals and the codes of a curriculum.
NAMES = r"`[^`\n]+`|\]\([^)]*\)|\w*[A-Za-z][\w.-]*\d[\w.]*|\d+\.[A-Z]\S*|\d(?:st|nd|rd|th)\b"


def slips(english, translation, language):
    """Each way in which a translation has lost some of its markup or one of its numbers."""
    english, translation = PLACEHOLDER.sub("□", english), PLACEHOLDER.sub("□", translation)
    found = [
        f"{name}: {re.findall(pattern, english)}"
        for name, pattern in KEPT.items()
        if sorted(re.findall(pattern, english)) != sorted(re.findall(pattern, translation))
    ]
    for number in dict.fromkeys(re.findall(NUMBER, re.sub(NAMES, " ", english))):
        local = rewritten(number, language)
        ways = {local, re.sub("[.\xa0]", "", local)}
        if not any(re.search(rf"(?<!\d){re.escape(way)}(?!\d)", translation) for way in ways):
            found.append(f"the number {local}")
    return found
