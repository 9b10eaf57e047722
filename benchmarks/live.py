"""A live class under load, on 127.0.0.1, beside a bare Tornado echo."""

import asyncio
import json
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from html import unescape
from pathlib import Path
from random import Random
from statistics import quantiles
from typing import Any

import psutil
from tornado.websocket import websocket_connect

from tests.live.school import Server

LESSON, SECONDS = "05_spain_cinquillo", 30
PLAYERS = 10  # in each class, who also play three computer players each
ECHO = """
import asyncio
from tornado import httpserver, netutil, web, websocket
class Echo(websocket.WebSocketHandler):
    def open(self): self.set_nodelay(True)
    def on_message(self, message): self.write_message(message)
async def main():
    sockets = netutil.bind_sockets(0, "127.0.0.1")
    httpserver.HTTPServer(web.Application([("/socket", Echo)])).add_sockets(sockets)
    print(sockets[0].getsockname()[1], flush=True)
    await asyncio.Event().wait()
asyncio.run(main())
"""


class Load:
    def __init__(self, port: int) -> None:
        self.address = f"ws://127.0.0.1:{port}/socket"
        self.sent: dict[str, float] = {}
        self.delays: list[float] = []
        self.moves = 0

    async def line(self, **hello: str) -> Any:
        def hear(text: Any) -> None:
            message = json.loads(text or "{}")
            for mark in re.findall(r"act \d+ \d+", text or ""):
                if message["do"] in ("hand_in", "work") and mark in self.sent:
                    self.delays.append(time.perf_counter() - self.sent.pop(mark))
            if frame := message.get("frame"):
                self.moves += 1
                if move := re.search('data-move="([^"]*)"', frame["html"]):
                    event = {"do": "move", "value": unescape(move[1]), "stamp": frame["stamp"]}
                    socket.write_message(json.dumps({"do": "table", "event": event}))

        socket = await websocket_connect(self.address, on_message_callback=hear)
        if hello:
            socket.write_message(json.dumps(hello | {"lesson": LESSON}))
        return socket

    async def act(self, socket: Any, number: int, playing: bool) -> None:
        await asyncio.sleep(Random(number).random())
        for message in ({"do": "sit", "table": 0}, {"do": "begin"}) if playing else ():
            socket.write_message(json.dumps(message))
        for n in range(1, SECONDS + 1):
            mark, id = f"act {number} {n}", f"device{number}"
            fields = {"text": f"{mark} " + "word " * 40}
            version = {"kind": "verdict", "fields": fields, "rank": n, "seen": {id: n}}
            work = {"gamescore": "work", "format": 1, "lesson": LESSON, "ids": [id]}
            work["entries"] = {"verdict": [version]}
            self.sent[mark] = time.perf_counter()
            socket.write_message(json.dumps({"do": "work", "n": n, "work": work}))
            await asyncio.sleep(1)

    async def run(self, codes: list[str], keys: list[str], players: int) -> list[str]:
        lines = [await self.line(do="teach", key=key) for key in keys]
        devices = [
            await self.line(
                **({"do": "join", "code": code, "name": "", "school": ""} if code else {})
            )
            for code in codes
            for _ in range(40)
        ]
        for desk in lines:
            desk.write_message(json.dumps({"do": "lift", "on": True}))
        await asyncio.sleep(2)
        await asyncio.gather(*(self.act(s, n, n % 40 < players) for n, s in enumerate(devices)))
        await asyncio.sleep(5)
        cuts = quantiles(self.delays, n=20)
        times = [f"{1000 * cuts[at]:.1f} ms" for at in (9, 18)]
        return [f"{len(self.delays):,}", str(len(self.sent)), *times, f"{self.moves:,}"]


def under_load() -> Iterator[list[str]]:
    yield ["Server", "Acts", "Lost", "Median", "95 %", "Screens sent", "Memory"]
    with subprocess.Popen([sys.executable, "-c", ECHO], stdout=subprocess.PIPE) as echo:
        row = asyncio.run(Load(int(echo.stdout.readline())).run([""], [], 0))
        yield [
            "A bare echo, 40 devices",
            *row,
            f"{psutil.Process(echo.pid).memory_info().rss / 1e6:.0f} MB",
        ]
        echo.kill()
    with tempfile.TemporaryDirectory() as scratch:
        # The pages are made once beforehand, as on any day but the first.
        Server(Path(scratch), LESSON).kill()
        for classes, players in ((1, 0), (1, PLAYERS), (10, 1)):
            names = [f"--name={classes} {players} {n}" for n in range(classes)]
            server = Server(Path(scratch), LESSON, *names)
            row = asyncio.run(Load(server.port).run(server.codes, server.keys, players))
            memory = psutil.Process(server.process.pid).memory_info().rss
            server.kill()
            title = f"{40 * classes} devices, {classes * players} tables of computer players"
            yield [title, *row, f"{memory / 1e6:.0f} MB"]


TABLES = [under_load]
