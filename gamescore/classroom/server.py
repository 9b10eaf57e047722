"""`gamescore class`: Tornado, serving the pages and a WebSocket for each device."""

import asyncio
import gzip
import json
import re
import sqlite3
import sys
import threading
from collections import Counter
from collections.abc import Sequence
from contextlib import closing, suppress
from hmac import compare_digest
from pathlib import Path
from socket import socket
from time import monotonic
from typing import Any, NamedTuple
from urllib.parse import quote

from tornado import httpserver, iostream, netutil, web, websocket

from gamescore.classroom import door, messages
from gamescore.classroom.database import TEACHER, Database
from gamescore.classroom.lesson import LiveLesson
from gamescore.classroom.live_class import LiveClass, hashed
from gamescore.classroom.site import ClassSite, Served
from gamescore.engine import GameError
from gamescore.hosts.jobs import leave_with_parent
from gamescore.text.messages import _, set_usual_language, speaking, translated

USUAL_PORT = 8765
BEAT = 10  # seconds between signs of life, by which a device knows that its line is dead
HELLO_WITHIN = 10  # seconds
FREE_GUESSES, GUESS_WAIT = 10, 2  # wrong codes from an address in a minute; then seconds a try
LARGEST_BACKLOG = 20_000_000  # bytes that a line has not read
PIECE = 250_000


class Wishes(NamedTuple):
    folder: Path
    names: Sequence[str]
    host: str = door.EVERYWHERE
    port: int | None = None
    address: str = ""  # as pupils see it, behind a proxy
    with_parent: bool = False  # end when standard input closes
    languages: Sequence[str] = ()


class School:
    """The classes that are open, and what they share."""

    def __init__(self, site: ClassSite, database: Database, names: Sequence[str]) -> None:
        self.site, self.over = site, asyncio.Event()
        self.join_pages = {}
        for language, offered in site.offered.items():
            with speaking(language):
                page = door.join_page(offered, site.languages)
            self.join_pages[language] = site.served("join.html", page.encode())
        self.classes = [LiveClass(name, database, site.lessons, self._ended) for name in names]
        self.strangers: Counter[str] = Counter()
        self.wrong: Counter[str] = Counter()

    def _ended(self, ended: LiveClass) -> None:
        self.classes.remove(ended)
        if not self.classes:
            self.over.set()

    def with_key(self, key: str) -> LiveClass | None:
        given = key.encode(errors="replace")
        return next(
            (c for c in self.classes if compare_digest(c.settings.key.encode(), given)), None
        )

    def count_wrong(self, address: str) -> None:
        self.wrong[address] += 1
        asyncio.get_running_loop().call_later(60, self.wrong.subtract, [address])


class Pages(web.RequestHandler):
    def initialize(self, school: School) -> None:
        self.school = school

    def set_default_headers(self) -> None:
        self.clear_header("Server")
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("Referrer-Policy", "no-referrer")

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        self.set_header("Content-Type", "text/plain; charset=utf-8")
        # Translators: "Teacher" and "gamescore class" are as the terminal shows them, in English
        key = _("This is for the teacher. Open the Teacher address that gamescore class printed.")
        with speaking(self.language):
            self.finish(translated(key) if status_code == 403 else f"{status_code}: {self._reason}")

    @property
    def language(self) -> str:
        """The one chosen from the menu, or else the browser's, or else the class's first."""
        chosen = self.request.query_arguments.get("language", [b""])[0].decode("latin-1")
        wanted = f"{chosen},{self.request.headers.get('Accept-Language', '')}"
        return door.language_for(wanted, self.school.site.languages)

    async def get(self, name: str) -> None:
        files = self.school.site.files["pupil"]
        await self.serve(files.get(name) if name else self.school.join_pages[self.language])

    async def serve(self, file: Served | None, kept_by: str = "public") -> None:
        if file is None:
            raise web.HTTPError(404)
        self.set_header("ETag", file.etag)
        self.set_header("Cache-Control", f"{kept_by}, no-cache")  # kept, and checked at each use
        self.set_header("Vary", "Accept-Encoding, Accept-Language")
        if self.check_etag_header():
            return self.set_status(304)
        if packed := "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
        data = file.packed if packed else await asyncio.to_thread(gzip.decompress, file.packed)
        self.set_header("Content-Type", file.kind)
        self.set_header("Content-Length", len(data))
        with suppress(iostream.StreamClosedError):
            for start in range(0, len(data), PIECE):  # so that a slow device holds no whole copy
                self.write(data[start : start + PIECE])
                await self.flush()
        return None


class TeachersPages(Pages):
    async def get(self, id: str, name: str) -> None:  # type: ignore[override]
        given = self.get_query_argument("key", "")
        opened = self.school.with_key(given or self.get_cookie(f"teacher-{id}") or "")
        if opened is None or opened.settings.id != id:
            raise web.HTTPError(403)
        self.set_header("X-Frame-Options", "DENY")
        if given or not name:  # the key leaves the address bar, which may be on a projector
            # With no path, the cookie is for this folder, under whatever a proxy puts before it.
            self.set_cookie(
                f"teacher-{id}", opened.settings.key, path="", httponly=True, samesite="Lax"
            )
            first, *others = self.school.site.offered[self.language]
            index = f"{self.school.site.folders[self.language]}index.html"
            return self.redirect(f"./{quote(index if others else first.page)}")
        return await self.serve(self.school.site.files["teacher"].get(name), "private")


class Socket(websocket.WebSocketHandler):
    """Tornado refuses a browser's socket unless its Origin is this server."""

    device = TEACHER
    watching = 0
    role = "stranger"
    within: tuple[LiveClass, LiveLesson] | None = None
    counted = False

    def initialize(self, school: School) -> None:
        self.school, self.address = school, str(self.request.remote_ip)
        self.language = school.site.languages[0]  # until the device says
        self.allowance, self.heard_at = float(messages.BURST), monotonic()
        self.backlog, self.sent = 0, dict[str, dict[str, Any]]()

    def open(self, *id: str, **named: str) -> None:
        self.set_nodelay(True)
        self.key = self.get_cookie(f"teacher-{id[0]}", "") if id else ""
        self.timer = asyncio.get_running_loop().call_later(HELLO_WITHIN, self.close)
        self.school.strangers[self.address] += 1
        self.counted = True
        if self.school.strangers[self.address] > messages.MOST_STRANGERS:
            self.refuse(_("Too many devices are joining at once. Try again in a moment."))
            self.close()

    def on_close(self) -> None:
        self._known()
        self.role = "gone"
        if self.within:
            self.within[0].leave(self, self.within[1])

    def _known(self) -> None:
        if hasattr(self, "timer"):
            self.timer.cancel()
        self.school.strangers[self.address] -= self.counted
        self.counted = False

    def _beat(self) -> None:
        self.timer = asyncio.get_running_loop().call_later(BEAT, self._beat)
        self.send("beat")

    def send(self, do: str, **fields: Any) -> None:
        if "cause" in fields:
            with speaking(self.language):
                fields["cause"] = translated(fields["cause"])
        text = json.dumps({"do": do, **fields}, separators=(",", ":"))
        if self.backlog > LARGEST_BACKLOG:
            return self.close()
        self.backlog += len(text)

        def written(future: asyncio.Future[None]) -> None:
            self.backlog -= len(text)
            if not future.cancelled():
                future.exception()  # a closed line catches up when it comes back

        with suppress(websocket.WebSocketClosedError):
            self.write_message(text).add_done_callback(written)
        return None

    def send_if_new(self, do: str, **fields: Any) -> None:
        if self.sent.get(do) != fields:
            self.sent[do] = fields
            self.send(do, **fields)

    def refuse(self, cause: str, final: bool = False) -> None:
        """After a final refusal the device does not dial again by itself."""
        self.send("refused", cause=cause, final=final)
        if final:
            self.close()
            self.on_close()

    async def on_message(self, message: str | bytes) -> None:
        if self.role == "gone":
            return None
        earned, self.heard_at = (monotonic() - self.heard_at) * messages.RATE, monotonic()
        self.allowance = min(messages.BURST, self.allowance + earned) - 1
        if self.allowance < 0:
            self.refuse(_("This device is sending too fast. It will catch up in a moment."))
            self.close()
            return self.on_close()
        try:
            action, fields = messages.parsed(message, self.role)
            if self.within:
                self.within[0].hear(self, self.within[1], action, fields)
            else:
                self.language = fields.get("language", self.language)
                with speaking(self.language):
                    await self._hello(action, fields)
        except GameError as error:
            self.refuse(error.message, final=self.within is None)
        except sqlite3.Error as error:
            self.refuse(
                _("The teacher's computer could not keep this ({cause}).", cause=str(error))
            )
            self.close()

    async def _hello(self, action: str, fields: dict[str, Any]) -> None:
        school = self.school
        if action == "teach":
            if (live := school.with_key(fields["key"] or self.key or "")) is None:
                raise GameError(_("That is not the teacher's key for a class that is open."))
        elif action == "resume":
            token = hashed(fields["token"])
            found = ((c, d) for c in school.classes for d in c.devices.values() if d.token == token)
            if (known := next(found, None)) is None:
                self.send("gone", cause=_("This device is not in the class that is open. Join it."))
                return self.refuse("", final=True)
            live, device = known
            self.send("welcome", name=device.name, code=live.settings.code)
        else:
            if school.wrong[self.address] >= FREE_GUESSES:  # a right code waits too, or it shows
                await asyncio.sleep(GUESS_WAIT)
            code = re.sub(r"[\s-]", "", fields["code"]).upper()
            if (live := next((c for c in school.classes if c.settings.code == code), None)) is None:
                school.count_wrong(self.address)
                raise GameError(_("No class has that code. Look at the board, and try again."))
            if fields["lesson"]:
                live.lesson(fields["lesson"])  # so that a wrong one leaves no device behind
            device, token = live.join(fields["name"], fields["school"])
            self.send("welcome", name=device.name, code=live.settings.code, token=token)
        if not fields["lesson"] or self.role == "gone":  # the door's page
            self.close()
            return self.on_close()
        lesson = live.lesson(fields["lesson"])
        self.role, self.device = (
            ("teacher", TEACHER) if action == "teach" else ("pupil", device.number)
        )
        self.within = live, lesson
        self._known()
        self._beat()
        return live.enter(self, lesson)


def _listening(host: str, wanted: int | None, last: int) -> list[socket]:
    ports = (
        [last or USUAL_PORT, *range(USUAL_PORT, USUAL_PORT + 20)] if wanted is None else [wanted]
    )
    for port in ports:
        try:
            return netutil.bind_sockets(port, host, backlog=1024)
        except (OSError, OverflowError) as error:
            cause = getattr(error, "strerror", error)
    raise GameError(f"The class cannot listen on {host}, port {ports[0]}: {cause}.")


async def serve(site: ClassSite, database: Database, wishes: Wishes) -> None:
    school = School(site, database, list(dict.fromkeys(wishes.names)))
    sockets = _listening(wishes.host, wishes.port, school.classes[0].settings.port)
    port = sockets[0].getsockname()[1]
    routes: Any = [
        (r"/socket", Socket, {"school": school}),
        (r"/teacher/(\w+)/socket", Socket, {"school": school}),
        (r"/teacher/(\w+)/(.*)", TeachersPages, {"school": school}),
        (r"/(.*)", Pages, {"school": school}),
    ]
    application = web.Application(
        routes,
        websocket_max_message_size=messages.LARGEST_MESSAGE,
        websocket_ping_interval=2 * BEAT,
        log_function=lambda handler: None,  # an address may hold the key
    )
    server = httpserver.HTTPServer(
        application, max_body_size=1000, idle_connection_timeout=60, body_timeout=10
    )
    server.add_sockets(sockets)

    hosts = [f"[{each}]" if ":" in each else each for each in door.addresses(wishes.host)]
    bases = [f"http://{each}:{port}/" for each in hosts]
    here = f"http://127.0.0.1:{port}/" if wishes.host == door.EVERYWHERE else bases[0]
    if wishes.address:
        bases = [here := wishes.address.rstrip("/") + "/"]
    for live in school.classes:
        settings = live.settings
        settings.port, live.invitation = port, door.invitation(bases, settings.code)
        database.keep_settings(settings)
        print(f"\nThe class {settings.name!r} is open, with the code {settings.code}.")
        print(f"Pupils: {bases[0]}?code={settings.code}")
        print(f"Teacher: {here}teacher/{settings.id}/?key={settings.key}")
    print(
        "\nDo not project this window: it has the teacher's key. Ctrl-C ends the class.", flush=True
    )
    try:
        await school.over.wait()
    finally:
        server.stop()
        for live in list(school.classes):
            live.end()
        await asyncio.sleep(0.3)  # for the last words to leave


def run_class(notebooks: Sequence[Path], wishes: Wishes) -> None:
    if wishes.with_parent:
        threading.Thread(target=leave_with_parent, daemon=True).start()
    with closing(Database(wishes.folder)) as database:
        site = ClassSite(notebooks, wishes.folder / "pages", wishes.languages)
        if not site.lessons:
            raise GameError("A live class needs a lesson with something to play or answer.")
        set_usual_language(site.languages[0])
        sys.setswitchinterval(0.001)  # a thinking computer player gives way to messages
        asyncio.run(serve(site, database, wishes))
    print("The class has ended.")
