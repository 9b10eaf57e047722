"""A real `gamescore class` on 127.0.0.1, and devices that speak to it with no browser."""

import json
import os
import queue
import re
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, contextmanager

from websockets.sync.client import connect

PATIENCE = 60  # seconds
LINES = ExitStack()  # which close when their server does


class Server:
    def __init__(self, folder, *arguments, port=0):
        self.folder, self.arguments = folder, arguments
        where = ["--host", "127.0.0.1", "--port", str(port), "--folder", str(folder)]
        command = [sys.executable, "-m", "gamescore", "class", *map(str, arguments), *where]
        self.process = subprocess.Popen(
            command,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            env=os.environ | {"PYTHONIOENCODING": "utf-8"},  # on Windows a pipe has a code page
        )
        lines = queue.Queue()
        threading.Thread(
            target=lambda: [*map(lines.put, self.process.stdout), lines.put(None)], daemon=True
        ).start()
        self._lines, self.said = lines, ""
        while "Ctrl-C" not in self.said:
            line = lines.get(timeout=600)
            assert line is not None, self.said
            self.said += line
        self.pupils = re.search("^Pupils: (.*)", self.said, re.M)[1]
        self.teacher = re.search("^Teacher: (.*)", self.said, re.M)[1]
        self.codes = re.findall(r"\?code=(\w+)", self.said)
        self.keys = re.findall(r"\?key=(\S+)", self.said)
        self.code, self.key = self.codes[0], self.keys[0]
        self.port = port or int(re.search(r":(\d+)/", self.pupils)[1])

    def kill(self):
        """As `kill -9` does. Returns what it has printed since it opened."""
        self.process.kill()
        self.process.wait(PATIENCE)
        return "".join(iter(lambda: self._lines.get(timeout=PATIENCE), None))

    def again(self):
        return Server(self.folder, *self.arguments, port=self.port)


@contextmanager
def serving(folder, *arguments):
    """Yields a list whose last item is the server, so that a test can put another there."""
    servers = [Server(folder, *arguments)]
    try:
        yield servers
    finally:
        said = servers[-1].kill()
        LINES.close()
        assert "Traceback" not in said, said


class Line:
    def __init__(self, server, **options):
        address = f"ws://127.0.0.1:{server.port}/socket"
        opening = connect(address, proxy=None, max_size=None, max_queue=None, **options)
        self.socket = LINES.enter_context(opening)
        self.heard, self._read = [], 0

    def say(self, do, **fields):
        self.socket.send(json.dumps({"do": do, **fields}))
        return self

    def until(self, do, test=lambda message: True):
        """The next such message."""
        end = time.monotonic() + PATIENCE
        while True:
            if self._read == len(self.heard):
                self.heard.append(json.loads(self.socket.recv(max(0, end - time.monotonic()))))
            message, self._read = self.heard[self._read], self._read + 1
            if message["do"] == do and test(message):
                return message


def pupil(server, lesson, name, code=None, school=""):
    line = Line(server).say(
        "join", code=code or server.code, name=name, school=school, lesson=lesson
    )
    line.token = line.until("welcome")["token"]
    line.until("ready")
    return line


def back(server, lesson, token):
    line = Line(server).say("resume", token=token, lesson=lesson)
    line.token = token
    return line


def teacher(server, lesson, key=None):
    line = Line(server).say("teach", key=key or server.key, lesson=lesson)
    line.until("ready")
    return line
