"""The league's own document: framed by a teacher's page, or written out for JupyterLab.

A kernel runs this module as a program, with a file's path, and the league's setup as its input.
"""

import json
import sys
from base64 import b64encode
from pathlib import Path

from gamescore.activities.activity import button
from gamescore.drawing.markup import Markup, h, together
from gamescore.engine import GameError
from gamescore.engine.errors import words_of
from gamescore.hosts import assets
from gamescore.places import write_atomically
from gamescore.publish.site import runtime
from gamescore.text.messages import _, speaking, spoken, translated

TITLE = _("The league")
POLICY = (
    "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:; worker-src data:; "
    "style-src 'unsafe-inline'; font-src data:; img-src data:"
)


def _source(name: str) -> str:
    return (assets.HERE / name).read_text("utf-8")


def _card(title: str, *more: object) -> Markup:
    top = h.header(
        h.div(h.p(TITLE, class_="gs-kicker"), h.h1(title), more),
        button(_("Close"), "close", class_="gs-quiet gs-close"),
    )
    return h.div(top, class_="gs gs-league")


def document(setup: str = "", python: str = "") -> str:
    """With no setup, it waits for the page that frames it to send one."""
    head = h.head(
        h.meta(charset="utf-8"),
        h.meta(http_equiv="Content-Security-Policy", content=POLICY),
        h.meta(name="viewport", content="width=device-width, initial-scale=1"),
        h.title(TITLE),
        h.link(rel="icon", href="data:,"),
        h.style(Markup(assets.style() + _source("league.css"))),
    )
    script = f"const WORKER = {json.dumps(_source('worker.js'))};\n"
    body = h.body(
        h.div(_card(_("The players are warming up…")), class_="gs-host", role="main"),
        h.template(_card(_("The league cannot go on."), h.pre(role="alert")), id="sorry"),
        setup and h.script(b64encode(setup.encode()).decode(), type="text/plain", id="setup"),
        python and h.script(Markup(python)),
        h.script(Markup(script + _source("activity.js") + _source("league.js")), type="module"),
        data_unsealed=_("This browser would let the entries use the network."),
    )
    return f"<!doctype html>\n{h.html(head, body, lang=spoken())}\n"


def door() -> Markup:
    """The script by which a teacher's page opens a league."""
    held = json.dumps([document(), translated(TITLE)]).replace("<", "\\u003c")
    style = (
        "dialog.league, .league iframe { display: block; width: 100%; max-width: none; "
        "height: 100%; max-height: none; padding: 0; border: 0; border-radius: 0; } "
        "html:has(dialog.league) { overflow: hidden; }"
    )
    script = f"const [LEAGUE, TITLE] = {held};\n{_source('league_door.js')}"
    return together(h.style(Markup(style)), h.script(Markup(script), type="module"))


def write(path: Path, setup: str) -> None:
    try:
        files = runtime.pyodide(None)
    except GameError:
        raise GameError(
            _(
                "The league plays in Pyodide {version}, which this computer has not got and "
                "could not fetch. Connect to the internet, just this once, and try again. Or, "
                "on another computer, save {files} from {address} and put them in the folder "
                "{folder}",
                version=runtime.VERSION,
                files=", ".join(runtime.SHA256),
                address=runtime.DOWNLOADS,
                folder=runtime.cache(),
            )
        ) from None
    write_atomically(path, document(setup, runtime.script(files)).encode())


if __name__ == "__main__":
    given = sys.stdin.read()
    with speaking(json.loads(given).get("language", "en")):
        try:
            write(Path(sys.argv[1]), given)
        except (GameError, OSError) as error:
            sys.exit(translated(words_of(error)))
