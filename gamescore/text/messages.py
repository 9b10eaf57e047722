"""Sentences that know how to translate themselves.

`_("Cup {cup} is empty.", cup=3)` is an ordinary English string which also remembers its template
and values. The markup builder calls `translated` on it, in the language set by `speaking`.
Gluing a message to other text makes plain English of it, so nest messages as values instead.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from gamescore.text.numbers import rewritten

LANGUAGES = {
    "en": "English",
    "es": "Español",
    "fr": "Français",
    "pt": "Português",
    "ro": "Română",
    "fi": "Suomi",
    "tr": "Türkçe",
}
_language: ContextVar[str] = ContextVar("language", default="")
_usual = "en"


class Message(str):
    """English text, with what is needed to say it in another language."""

    template: str
    values: dict[str, object]
    number: float | None  # chooses the plural form


class Figure(str):
    """English numbers, such as `Figure(f"{mean:,.1f} %")`, for each language to rewrite."""


def _message(
    english: str, template: str, count: float | None, values: dict[str, object]
) -> Message:
    message = Message(english.format(**values))
    message.template, message.number, message.values = template, count, values
    return message


def _(template: str, /, **values: object) -> Message:
    """A sentence for the catalogues."""
    return _message(template, template, None, values)


def _n(one: str, many: str, n: float, /, **values: object) -> Message:
    """A sentence whose wording depends on the number `{n}`. A value `n=` is shown in its place."""
    return _message(one if n == 1 else many, one, n, {"n": n, **values})


def joined(parts: Iterable[object], between: str = " ") -> Message:
    """Several messages as one, each still translatable."""
    values: dict[str, object] = {f"p{i}": part for i, part in enumerate(parts) if part != ""}
    template = between.join(f"{{{name}}}" for name in values)
    return _message(template, template, None, values)


def usual_language() -> str:
    """The lesson's language: that of everything which has not been given another."""
    return _usual


def set_usual_language(language: str) -> None:
    global _usual
    _usual = language


def spoken() -> str:
    return _language.get() or _usual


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
    language = spoken()
    if isinstance(text, Figure):
        return rewritten(str(text), language)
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


def counted(value: float, shape: str = "", *nouns: str) -> str:
    """A number as `format` writes it, but in the language's way, and the noun that goes with it."""
    from gamescore.text.catalogues import catalogue

    english = format(value, shape)
    figure = translated(Figure(english))
    if not nouns:
        return figure
    form = catalogue(spoken()).form_for(float(english.replace(",", "").rstrip("%")))
    return f"{figure} {nouns[min(form, len(nouns) - 1)]}"


def _local_value(value: object) -> str:
    return translated(Figure(value) if isinstance(value, float) else value)
