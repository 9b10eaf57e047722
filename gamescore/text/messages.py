"""Sentences that know how to translate themselves.

`_("Cup {cup} is empty.", cup=3)` is an ordinary English string which also remembers its template
and values. The markup builder calls `translated` on it, in the language set by `speaking`.
Gluing a message to other text makes plain English of it, so nest messages as values instead.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

LANGUAGES = {
    "en": "English",
    "es": "Español",
    "fr": "Français",
    "pt": "Português",
    "ro": "Română",
    "fi": "Suomi",
    "tr": "Türkçe",
}
_language: ContextVar[str] = ContextVar("language", default="en")


class Message(str):
    """English text, with what is needed to say it in another language."""

    template: str
    values: dict[str, object]
    number: int | None  # chooses the plural form


def _message(english: str, template: str, count: int | None, values: dict[str, object]) -> Message:
    message = Message(english.format(**values))
    message.template, message.number, message.values = template, count, values
    return message


def _(template: str, /, **values: object) -> Message:
    """A sentence for the catalogues."""
    return _message(template, template, None, values)


def _n(one: str, many: str, n: int, /, **values: object) -> Message:
    """A sentence whose wording depends on the number `{n}`."""
    return _message(one if n == 1 else many, one, n, {"n": n, **values})


def joined(parts: Iterable[object], between: str = " ") -> Message:
    """Several messages as one, each still translatable."""
    values: dict[str, object] = {f"p{i}": part for i, part in enumerate(parts) if part != ""}
    template = between.join(f"{{{name}}}" for name in values)
    return _message(template, template, None, values)


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Translate into this language inside the `with` block."""
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)


def translated(text: object) -> str:
    """A message in the language being spoken; anything else as it is."""
    language = _language.get()
    if language == "en" or not isinstance(text, Message):
        return str(text)
    from gamescore.text.catalogues import catalogue

    template = catalogue(language).lookup(text.template, text.number)
    if template is None and text.number is not None:
        return str(text)
    if template is None:
        template = text.template
        if language == "fr":  # a space goes before the colon or semicolon that `joined` put in
            template = template.replace("}:", "}\xa0:").replace("};", "}\xa0;")
    return template.format(**{name: _local_value(value) for name, value in text.values.items()})


def _local_value(value: object) -> str:
    # All six other languages write a decimal comma.
    return str(value).replace(".", ",") if isinstance(value, float) else translated(value)
