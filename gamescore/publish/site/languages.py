"""A site's languages: where the pages of each are, and the menu that leads from one to another."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from gamescore.activities.activity import checked_language
from gamescore.drawing.markup import Markup, h, svg
from gamescore.text.messages import (
    LANGUAGES,
    _,
    set_usual_language,
    speaking,
    spoken,
    usual_language,
)

_GLOBE = "M2 12h20M12 2a10 10 0 0 0 0 20a10 10 0 0 0 0-20c-6 6-6 14 0 20c6-6 6-14 0-20"


def chosen(given: Sequence[str]) -> list[str]:
    """From each `--language`: a code, several with commas between, or "all"."""
    words = [word.strip().lower() for each in given for word in each.split(",")]
    codes = [code for word in words for code in (LANGUAGES if word == "all" else [word])]
    return list(dict.fromkeys(map(checked_language, codes)))


def folders(languages: Sequence[str]) -> dict[str, str]:
    """The first is at the top, so a site that gains a language keeps its addresses."""
    return {code: f"{code}/" if place else "" for place, code in enumerate(languages)}


@contextmanager
def usually(language: str) -> Iterator[None]:
    """Inside, all is as in a notebook that has called `lesson.language`."""
    before = usual_language()
    set_usual_language(language)
    try:
        with speaking(language):
            yield
    finally:
        set_usual_language(before)


def menu(addresses: Mapping[str, str]) -> Markup | None:
    """Plain links to this page in each language."""
    if len(addresses) < 2:
        return None
    current = spoken()
    links = [
        h.a(
            LANGUAGES[code],
            href=address,
            lang=code,
            hreflang=code,
            aria_current="page" if code == current else None,
        )
        for code, address in addresses.items()
    ]
    globe = svg(24, 24, h.path(d=_GLOBE), aria_hidden="true")
    name = h.span(_("Language"), " ", class_="gs-unseen")
    button = h.summary(globe, name, h.span(current.upper(), translate="no"), class_="button")
    return h.nav(
        h.details(button, h.ul(map(h.li, links))), class_="languages", aria_label=_("Language")
    )
