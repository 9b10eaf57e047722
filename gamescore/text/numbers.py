"""Numbers as each language writes them. The marks are those of the Unicode locale data (CLDR)."""

import re

# All six write a decimal comma. Every space here is one that no line breaks at.
THOUSANDS = {"es": ".", "fr": "\xa0", "pt": "\xa0", "ro": ".", "fi": "\xa0", "tr": "."}
_NUMBER = re.compile(r"(\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.(\d+))?(\s?%)?")


def rewritten(english: str, language: str) -> str:
    """The text with each number such as 1,234.5 or 12 % in this language's way."""

    def one(found: re.Match[str]) -> str:
        whole, decimals, percent = found.groups()
        number = whole.replace(",", THOUSANDS[language]) + (f",{decimals}" if decimals else "")
        if not percent:
            return number
        return f"%{number}" if language == "tr" else f"{number}\xa0%"

    return _NUMBER.sub(one, english) if language in THOUSANDS else english
