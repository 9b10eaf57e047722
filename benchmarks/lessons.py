"""How long Run All takes, beside a kernel that only imports what every lesson needs."""

import os
import time
from collections.abc import Iterator
from statistics import median

import nbformat
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_notebook

from gamescore.places import folder
from gamescore.publish.editions import teacher_edition

ROUNDS = 3
IMPORTS = "import anywidget, matplotlib.pyplot, pandas"


def run_all(notebook: nbformat.NotebookNode) -> float:
    """Seconds from starting the kernel to the end of the last cell."""
    ends: list[float] = []
    began = time.perf_counter()
    client = NotebookClient(notebook, on_cell_executed=lambda **_: ends.append(time.perf_counter()))
    client.execute(env=os.environ | {"JPY_SESSION_NAME": ""})
    return ends[-1] - began


def waiting() -> Iterator[list[str]]:
    yield ["Lesson", "Run All", "Imports alone", "Ratio (target: 2.5 × at most)"]
    for path in sorted(folder("notebooks").glob("*.ipynb")):
        lesson = teacher_edition(nbformat.read(path, as_version=4))
        bare = new_notebook(cells=[new_code_cell(IMPORTS)], metadata=lesson.metadata)
        rounds = [(run_all(lesson), run_all(bare)) for _ in range(ROUNDS)]
        ours, least = map(median, zip(*rounds, strict=True))
        yield [f"`{path.stem}`", f"{ours:.1f} s", f"{least:.1f} s", f"{ours / least:.1f} ×"]


TABLES = [waiting]
