"""Runs an activity's job in a process of its own, which Stop can throw away."""

import atexit
import os
import pickle
import signal
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import ExitStack, suppress
from typing import IO

import cloudpickle

from gamescore.activities.activity import Activity
from gamescore.places import PACKAGE

INTERRUPTED = 130
# An idle kernel ignores JupyterLab's ■, and a child inherits that, so it listens before all else.
# It then finds this very package, whether or not it is installed.
_START = f"""
import os, signal, sys
signal.signal(signal.SIGINT, lambda *_: os._exit({INTERRUPTED}))
if sys.platform == "linux":
    signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])
sys.path.insert(0, sys.argv[1])
from gamescore.hosts.jobs import serve
serve()
"""


_spare: list[tuple["subprocess.Popen[bytes]", IO[bytes]]] = []  # one at most, waiting for a job


def _child() -> tuple["subprocess.Popen[bytes]", IO[bytes]]:
    """A new process, and the file that it will answer in."""
    answer = tempfile.TemporaryFile()  # noqa: SIM115 (closed when the process is ended)
    command = [sys.executable, "-c", _START, str(PACKAGE.parent)]
    with ExitStack() as after:
        if sys.platform == "linux":  # which can keep a ■ for the child until it listens
            mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            after.callback(signal.pthread_sigmask, signal.SIG_SETMASK, mask)
        process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=answer, stderr=subprocess.DEVNULL
        )
    return process, answer


@atexit.register
def _dismiss_spare() -> None:
    while _spare:
        process, answer = _spare.pop()
        with answer, process:
            process.kill()


class Job:
    def __init__(self, activity: Activity) -> None:
        parcel = cloudpickle.dumps((type(activity), activity.arguments, activity.job))
        if _spare and _spare[0][0].poll() is not None:  # JupyterLab's ■ has ended it
            _dismiss_spare()
        self.process, self.answer = _spare.pop() if _spare else _child()
        assert self.process.stdin
        self.process.stdin.write(parcel)
        self.process.stdin.flush()

    @property
    def finished(self) -> bool:
        return self.process.poll() is not None

    def end(self) -> dict[str, str]:
        """Stop it if it still runs. The event to send: its answer, which is empty if it crashed."""
        self.process.kill()
        with suppress(OSError):
            self.process.communicate()
        if not _spare:  # most of a short job is Python's start, and each move of a game is a job
            with suppress(OSError):
                _spare.append(_child())
        with self.answer:
            self.answer.seek(0)
            # JupyterLab's ■ interrupts the kernel and all that it has started.
            stopped = self.process.returncode in (INTERRUPTED, -signal.SIGINT)
            return {"do": "stop" if stopped else "done", "value": self.answer.read().decode()}


def serve() -> None:
    """The child's side."""
    from gamescore.activities.code import exercise, game_lab  # noqa: F401 (while it waits)

    kind, (args, kwargs), job = pickle.load(sys.stdin.buffer)
    answer = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    threading.Thread(target=leave_with_parent, daemon=True).start()
    answer.write(kind(*args, **kwargs).work(job).encode())
    answer.flush()
    os._exit(0)


def leave_with_parent() -> None:
    """The pipe closes when the kernel ends, and what it started must not outlive it."""
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        # While a thread reads standard input, Windows cannot load numpy's libraries.
        pipe = ctypes.c_void_p(msvcrt.get_osfhandle(0))
        while ctypes.windll.kernel32.PeekNamedPipe(pipe, None, 0, None, None, None):
            time.sleep(0.2)
    else:
        os.read(0, 1)
    os._exit(1)
