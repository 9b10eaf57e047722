"""Translates Markdown a paragraph at a time, so that a small change leaves little stale."""

import re
from collections.abc import Callable

_FENCE = re.compile(r"(?ms)(^```.*?^```$)")
_GAP = re.compile(r"(\n(?:>?[ \t]*\n)+)")
_UNREAD = re.compile(r"`[^`]*`|\]\([^)]*\)")  # code, and where a link goes


def markdown_in_words(source: str, say: Callable[[str, str], str], for_teacher: bool) -> str:
    """`say(english, note)` gives a translation. A block of Python stays as it is."""
    note = "Markdown, for the teacher" if for_teacher else "Markdown"

    def paragraph(text: str) -> str:
        body = text.strip()
        quoted = all(line.startswith("> ") for line in body.splitlines())
        english = re.sub(r"(?m)^> ", "", body) if quoted else body
        if not re.search(r"[A-Za-z]{2}|\d[.,]\d| %", _UNREAD.sub("", english)):
            return text
        said = say(english, note)
        return text.replace(body, re.sub(r"(?m)^", "> ", said) if quoted else said)

    def part(text: str) -> str:
        if text.startswith("```"):
            return text if text.startswith("```python") else say(text, note)
        return "".join(map(paragraph, _GAP.split(text)))

    return "".join(map(part, _FENCE.split(source)))
