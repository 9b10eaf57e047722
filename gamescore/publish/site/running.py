"""Reads a notebook and runs it, for the outputs and recipes that its page is made from."""

import os
import re
import subprocess
import warnings
from pathlib import Path

import nbformat
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbformat import NotebookNode

from gamescore.engine import GameError
from gamescore.engine.errors import quoted
from gamescore.hosts.jupyter import EXPORTING
from gamescore.publish.editions import pupil_edition, teacher_edition

SECONDS_A_CELL = 600


def read(path: Path, teacher: bool) -> NotebookNode:
    """One edition of a notebook. Each cell keeps its number in the whole, for messages."""
    if not path.is_file():
        raise GameError(f"There is no notebook {path}.")
    try:
        with warnings.catch_warnings(action="ignore"):  # about cells with no id
            notebook: NotebookNode = nbformat.reads(path.read_text("utf-8-sig"), as_version=4)
        for number, cell in enumerate(notebook.cells, 1):
            cell.metadata["number"] = number
    except (
        ValueError,
        AttributeError,
        TypeError,
        RecursionError,
        nbformat.ValidationError,
    ) as error:
        raise GameError(f"{path} is not a Jupyter notebook: {quoted(str(error), 100)}") from None
    try:
        return teacher_edition(notebook) if teacher else pupil_edition(notebook)
    except GameError as error:
        raise GameError(f"{path.name}: {error}") from None


def where(path: Path, cell: NotebookNode) -> str:
    first_line = cell.source.strip().partition("\n")[0]
    return f"{path.name}, cell {cell.metadata.get('number', 0)} ({quoted(first_line, 50)})"


def run(notebook: NotebookNode, path: Path) -> None:
    """Fill in its outputs, with this very Python whatever other kernels the computer has."""
    begun: list[NotebookNode] = []
    kernel = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    client = NotebookClient(
        notebook,
        km=kernel,
        timeout=SECONDS_A_CELL,
        record_timing=False,
        coalesce_streams=True,
        on_cell_execute=lambda cell, cell_index: begun.append(cell),
    )
    environment = os.environ | {EXPORTING: "1", "TQDM_DISABLE": "1"}
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    try:
        client.execute(env=environment, cwd=path.resolve().parent, cleanup_kc=True, **quiet)
    except (CellExecutionError, CellTimeoutError, DeadKernelError) as error:
        if isinstance(error, CellExecutionError):
            cause = re.sub(r"\x1b\[[\d;]*m", "", f"{error.ename}: {error.evalue}")
        elif isinstance(error, CellTimeoutError):
            cause = f"it was still running after {SECONDS_A_CELL} seconds."
        else:
            cause = "Python crashed."
        raise GameError(f"{where(path, begun[-1])} failed. {cause}\nNothing was written.") from None
