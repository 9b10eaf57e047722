"""The page at which pupils join, and how they find it."""

import ipaddress
import socket
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from urllib.parse import quote

import psutil
import segno

from gamescore.classroom.messages import LONGEST_NAME
from gamescore.classroom.site import Offered
from gamescore.drawing.markup import Markup, h
from gamescore.publish.site.pages import NAME, STYLE

EVERYWHERE = "0.0.0.0"
_NOT_A_SCHOOLS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "vethernet", "utun", "tun")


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


def _whose(value: str, caption: str) -> Markup:
    choice = h.input(type="radio", name="earlier", value=value, required=True)
    return h.label(choice, caption, style="display:flex;gap:0.5em;align-items:center")


def join_page(lessons: Mapping[str, Offered]) -> str:
    def field(caption: str, name: str, **more: object) -> Markup:
        return h.label(
            caption, h.input(name=name, autocomplete="off", maxlength=LONGEST_NAME, **more)
        )

    form = h.form(
        field("The class's code", "code", required=True, autocapitalize="characters"),
        field("Your name, or leave it empty for a nickname", "name"),
        h.details(h.summary("With a partner school?"), field("Your school", "school")),
        h.fieldset(
            h.legend("This device holds work from before."),
            _whose("mine", "It is mine. Carry on with it."),
            _whose("clear", "It is not mine. Clear it from this device."),
            hidden=True,
            disabled=True,
            style="border:1px solid var(--edge);border-radius:0.55em",
        ),
        h.div(h.button("Join", class_="gs-main", data_join=True)),
        class_="gs-stack",
    )
    links = [h.li(h.a(Markup(each.title), href=quote(each.page))) for each in lessons.values()]
    inside = h.div(
        h.p("You are in the class as ", h.b(id="who"), ". Choose the lesson:"),
        h.ul(links),
        h.button("I am someone else", id="other", class_="gs-quiet"),
        id="inside",
        class_="gs-stack",
        hidden=True,
    )
    card = h.div(
        h.h1("Join your class"),
        form,
        inside,
        h.p(class_="gs-problem", role="alert", hidden=True),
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
    return f"<!doctype html>\n{h.html(head, h.body(h.main(card), script), lang='en')}\n"
