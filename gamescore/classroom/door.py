"""The page at which pupils join, and how they find it."""

import ipaddress
import json
import re
import socket
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote

import psutil
import segno

from gamescore.classroom.messages import LONGEST_NAME
from gamescore.classroom.site import Offered
from gamescore.drawing.markup import Markup, h
from gamescore.publish.site.languages import menu
from gamescore.publish.site.pages import NAME, STYLE
from gamescore.text.messages import _, spoken, translated

EVERYWHERE = "0.0.0.0"
_NOT_A_SCHOOLS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "vethernet", "utun", "tun")
_WORDS = {  # for door.js
    "unreached": _("The class cannot be reached. Ask your teacher."),
    "forgetful": _(
        "This browser keeps nothing, so it cannot stay in the class. Leave private browsing."
    ),
}


def addresses(host: str) -> list[str]:
    """Where other devices may find this computer, the likeliest first. Nothing is sent to ask."""
    if host != EVERYWHERE:
        return [host]
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (name.lower().startswith(_NOT_A_SCHOOLS), ip.is_link_local, not ip.is_private, str(ip))
        for name, own in psutil.net_if_addrs().items()
        for ip in (
            ipaddress.ip_address(each.address) for each in own if each.family == socket.AF_INET
        )
        if name in up and not ip.is_loopback
    ]
    return [each[-1] for each in sorted(found)] or ["127.0.0.1"]


def invitation(bases: list[str], code: str) -> dict[str, Any]:
    rows = segno.make(f"{bases[0]}?code={code}", micro=False).matrix
    return {"addresses": bases, "code": code, "qr": ["".join(map(str, row)) for row in rows]}


def language_for(wanted: str, languages: Sequence[str]) -> str:
    """`wanted` is as in a browser's Accept-Language, which lists the most wanted first."""
    codes = re.findall(r"(?:^|,)\s*([a-z]+)", wanted.lower())
    return next((code for code in codes if code in languages), languages[0])


def _whose(value: str, caption: str) -> Markup:
    choice = h.input(type="radio", name="earlier", value=value, required=True)
    return h.label(choice, caption, style="display:flex;gap:0.5em;align-items:center")


def join_page(lessons: Iterable[Offered], languages: Sequence[str]) -> str:
    """In the language being spoken."""

    def field(caption: str, name: str, **more: object) -> Markup:
        return h.label(
            caption, h.input(name=name, autocomplete="off", maxlength=LONGEST_NAME, **more)
        )

    form = h.form(
        field(_("The class's code"), "code", required=True, autocapitalize="characters"),
        field(_("Your name, or leave it empty for a nickname"), "name"),
        h.details(h.summary(_("With a partner school?")), field(_("Your school"), "school")),
        h.fieldset(
            h.legend(_("This device holds work from before.")),
            _whose("mine", _("It is mine. Carry on with it.")),
            _whose("clear", _("It is not mine. Clear it from this device.")),
            hidden=True,
            disabled=True,
            style="border:1px solid var(--edge);border-radius:0.55em",
        ),
        h.div(h.button(_("Join"), class_="gs-main", data_join=True)),
        class_="gs-stack",
    )
    links = [h.li(h.a(Markup(each.title), href=quote(each.page))) for each in lessons]
    welcome = _("You are in the class as {name}. Choose the lesson:", name="{name}")
    before, _name, after = translated(welcome).partition("{name}")
    words = json.dumps({name: translated(text) for name, text in _WORDS.items()})
    inside = h.div(
        h.p(before, h.b(id="who"), after),
        h.ul(links),
        h.button(_("I am someone else"), id="other", class_="gs-quiet"),
        id="inside",
        class_="gs-stack",
        hidden=True,
    )
    card = h.div(
        h.h1(_("Join your class")),
        form,
        inside,
        h.p(class_="gs-problem", role="alert", hidden=True, data_words=words),
        class_="gs",
        style="max-width:28em;margin:2em auto;font-size:1.2rem",
    )
    head = h.head(
        h.meta(charset="utf-8"),
        h.meta(name="viewport", content="width=device-width, initial-scale=1"),
        h.title(NAME),
        h.link(rel="icon", href="data:,"),
        h.link(rel="stylesheet", href=STYLE),
    )
    script = h.script(Markup(Path(__file__).with_name("door.js").read_text("utf-8")), type="module")
    body = h.body(menu({code: f"?language={code}" for code in languages}), h.main(card), script)
    return f"<!doctype html>\n{h.html(head, body, lang=spoken())}\n"
