"""Reads a notebook and runs it, for the outputs and recipes that its page is made from."""

import asyncio
import os
import subprocess
import warnings
from collections.abc import Callable
from pathlib import Path
from threading import Event
from typing import NamedTuple

import nbformat
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbclient.output_widget import OutputWidget
from nbconvert.filters import strip_ansi
from nbformat import NotebookNode

from gamescore.engine import GameError
from gamescore.engine.errors import quoted
from gamescore.hosts.jupyter import EXPORTING
from gamescore.publish.editions import about, language_of, pupil_edition, tags, teacher_edition
from gamescore.publish.translating import in_language, language_in
from gamescore.text.messages import LANGUAGES

SECONDS_A_CELL = 600
NOT_RUN = "skip-execution"  # nbclient's tag
_ASKS = (
    "It waits for something to be typed, as input() does, and nobody can type into a page's code. "
    f"Give it a fixed value, use lesson.question, or tag it {NOT_RUN} to show it as it was saved."
)


class Edition(NamedTuple):
    notebook: NotebookNode
    path: Path
    language: str


def read(path: Path, teacher: bool, note: Callable[[str], None], language: str = "") -> Edition:
    """One edition of a notebook. Each cell keeps its number in the whole, for messages."""
    if not path.is_file():
        raise GameError(f"There is no notebook {path}.")
    try:
        with warnings.catch_warnings(action="ignore"):  # about cells with no id
            notebook: NotebookNode = nbformat.reads(path.read_text("utf-8-sig"), as_version=4)
        for number, cell in enumerate(notebook.cells, 1):
            cell.metadata["number"] = number
            if cell.cell_type not in ("markdown", "code", "raw") or not isinstance(
                cell.source, str
            ):
                raise ValueError(f"cell {number} is neither Markdown nor code")
    except (
        ValueError,
        AssertionError,  # nbformat's, for a version that is not a whole number
        AttributeError,
        TypeError,
        RecursionError,
        nbformat.ValidationError,
    ) as error:
        raise GameError(f"{path} is not a Jupyter notebook: {quoted(str(error), 100)}") from None
    own = language_in(notebook)
    if language and own not in ("en", language):
        note(
            f"{path.name} is written in {LANGUAGES[own]}, so its text stays so. "
            f"Only gamescore's own words are in {LANGUAGES[language]}."
        )
    try:
        notebook = in_language(notebook, language or own)
        edition = (
            teacher_edition(notebook)
            if teacher
            else pupil_edition(notebook, lambda text: note(f"{path.name}, {text}"))
        )
    except GameError as error:
        raise GameError(f"{path.name}: {error}") from None
    kernel = language_of(edition)
    if kernel != "python" and any(cell.cell_type == "code" for cell in edition.cells):
        note(f"{path.name} is not in Python but {kernel}, so its outputs are as they were saved.")
    for cell in edition.cells:
        if NOT_RUN in tags(cell):
            note(
                f"{path.name}, {about(cell)}: it is not run, so its outputs are as they were saved."
            )
    return Edition(edition, path, language or own)


class _Output(OutputWidget):
    def sync_state(self) -> None:
        """Not sent back to the kernel: a message sent while a cell's reply is awaited can use up
        the signal that the reply has come, and the cell then seems never to end."""


def run(notebook: NotebookNode, path: Path, stop: Event | None = None) -> None:
    """Fill in its outputs, with this very Python whatever other kernels the computer has."""
    if language_of(notebook) == "python" and any(c.cell_type == "code" for c in notebook.cells):
        # Windows' usual loop cannot watch zmq's sockets.
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            runner.run(_run(notebook, path, stop or Event()))


async def _run(notebook: NotebookNode, path: Path, stop: Event) -> None:
    begun: list[NotebookNode] = []
    kernel = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    client = NotebookClient(
        notebook,
        km=kernel,
        timeout=SECONDS_A_CELL,
        startup_timeout=SECONDS_A_CELL,
        iopub_timeout=SECONDS_A_CELL,  # or a busy computer would lose outputs
        raise_on_iopub_timeout=True,
        record_timing=False,
        on_cell_execute=lambda cell, cell_index: begun.append(cell),
    )
    client.widget_registry["@jupyter-widgets/output"]["OutputModel"] = _Output
    await client.async_start_new_kernel(
        env=os.environ | {EXPORTING: "1", "TQDM_DISABLE": "1"},
        cwd=path.resolve().parent,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    await client.async_start_new_kernel_client()
    work = asyncio.ensure_future(client.async_execute(cleanup_kc=True))
    while (await asyncio.wait([work], timeout=0.1))[1]:
        if stop.is_set():
            client.shutdown_kernel = "immediate"
            work.cancel()
            await asyncio.gather(work, return_exceptions=True)
            return
    try:
        work.result()
    except (CellExecutionError, CellTimeoutError, DeadKernelError) as error:
        where = f"{path.name}, {about(begun[-1])}" if begun else path.name
        raise GameError(f"{where} failed. {_cause(error)}\nNothing was written.") from None


def _cause(error: Exception) -> str:
    if isinstance(error, CellTimeoutError):
        return f"It was still running after {SECONDS_A_CELL} seconds."
    if not isinstance(error, CellExecutionError):
        return "Python crashed."
    if error.ename == "StdinNotImplementedError":
        return _ASKS
    return str(strip_ansi(f"{error.ename}: {error.evalue}"))
