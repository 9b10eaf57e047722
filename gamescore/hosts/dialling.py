"""A kernel's line to a live class, and the class that a teacher's kernel starts."""

import asyncio
import atexit
import json
import os
import subprocess
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from random import random
from typing import Any
from urllib.parse import parse_qs, urlsplit

from tornado import httpclient, websocket

from gamescore.hosts.inert import inert
from gamescore.places import PACKAGE, folder
from gamescore.text.messages import (
    _,
    translated,
)
from gamescore.work.book import Network

HOST = "GAMESCORE_CLASS_HOST"  # in the environment: where a class listens, such as 127.0.0.1
FOLDER = "live class"
SILENCE = 25  # seconds with no sign of life, after which a line is dead
_START = (
    "import sys; sys.path.insert(0, sys.argv.pop(1)); from gamescore.cli import main; exit(main())"
)


class Dialler(Network):
    dials = True

    def __init__(self, notebook: Path | None, deliver: Callable[[dict[str, str]], None]) -> None:
        self.notebook, self.deliver, self.can_start = notebook, deliver, notebook is not None
        self._wanted = ""
        self._server: subprocess.Popen[str] | None = None
        self._loop: asyncio.AbstractEventLoop | None = None
        self._task: asyncio.Task[None] | None = None
        self._socket: websocket.WebSocketClientConnection | None = None

    def call(self, where: str, messages: list[str]) -> None:
        """From any thread."""
        if where and self._loop is None:
            self._loop = asyncio.new_event_loop()
            threading.Thread(target=self._loop.run_forever, daemon=True).start()
        if self._loop:
            self._loop.call_soon_threadsafe(self._call, where, messages)

    def _call(self, where: str, messages: list[str]) -> None:
        for message in messages if self._socket else ():
            with suppress(websocket.WebSocketClosedError):
                self._socket.write_message(message).add_done_callback(lambda sent: sent.exception())  # type: ignore[union-attr]
        if where != self._wanted:
            self._wanted, self._socket = where, None
            if self._task:
                self._task.cancel()
            self._task = asyncio.create_task(self._stay(where.partition("#")[0])) if where else None

    async def _stay(self, where: str) -> None:
        while True:
            with suppress(
                OSError,
                ValueError,
                LookupError,
                TypeError,
                httpclient.HTTPError,
                websocket.WebSocketError,
            ):
                await self._talk(where)
            self._socket = None
            self.deliver({"do": "line", "value": "down"})
            await asyncio.sleep(1 + 2 * random())

    async def _talk(self, where: str) -> None:
        heard: asyncio.Queue[Any] = asyncio.Queue()
        socket = await websocket.websocket_connect(
            where, connect_timeout=10, on_message_callback=heard.put_nowait
        )
        try:
            self._socket = socket
            self.deliver({"do": "line", "value": "up"})
            while True:
                batch = [await asyncio.wait_for(heard.get(), SILENCE)]
                await asyncio.sleep(0.02)  # what comes together is drawn once
                batch += [heard.get_nowait() for _ in range(heard.qsize())]
                messages = [_safe(json.loads(each)) for each in batch if each is not None]
                self.deliver({"do": "heard", "value": json.dumps(messages)})
                if None in batch:
                    return
        finally:
            socket.close()

    def start(self, name: str, only_here: bool, languages: Sequence[str] = ()) -> None:
        """In a process of its own, which ends with this kernel and is deaf to its interrupts."""
        assert self.notebook
        if self._server and self._server.poll() is None:  # still starting, from before a Run All
            return
        host = "127.0.0.1" if only_here else os.environ.get(HOST)
        options = [f"--folder={self.notebook.parent / FOLDER}", "--with-parent"]
        options += [f"--host={host}"] * bool(host) + [f"--name={name}"] * bool(name)
        options += [f"--language={code}" for code in languages]
        lesson, original = self.notebook, folder("notebooks") / self.notebook.name
        if len(languages) > 1 and languages[0] != "en" and original.is_file():
            lesson = original  # translations are made from the English
        server = self._server = subprocess.Popen(
            [
                sys.executable,
                "-c",
                _START,
                str(PACKAGE.parent),
                "class",
                str(lesson),
                *options,
            ],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            env=os.environ | {"PYTHONIOENCODING": "utf-8"},
            start_new_session=True,
        )
        atexit.register(server.terminate)
        threading.Thread(target=self._follow, args=[server], daemon=True).start()

    def _follow(self, server: "subprocess.Popen[str]") -> None:
        said = []
        for line in map(str.strip, server.stdout or ()):
            if line.startswith("Teacher: "):
                address = urlsplit(line.removeprefix("Teacher: "))
                self.key = parse_qs(address.query)["key"][0]
                self.own_socket = f"ws://{address.netloc}/socket"
                self.deliver({"do": "serving", "value": ""})
            elif line and not self.own_socket:
                said.append(line)
                self.deliver({"do": "serving", "value": line})
        self.own_socket, failed = "", server.wait() != 0
        cause = (
            "\n".join(said).rpartition("gamescore: ")[2] if "gamescore: " in "".join(said) else ""
        )
        stopped = translated(_("The live class has stopped. Start it again: nothing is lost."))
        self.deliver({"do": "not_serving", "value": (cause or stopped) if failed else ""})


def _safe(message: dict[str, Any]) -> dict[str, Any]:
    """A script in JupyterLab could run anything, so a class sends it none."""
    if "frame" in message:
        message["frame"]["html"] = inert(message["frame"]["html"])
    return message
