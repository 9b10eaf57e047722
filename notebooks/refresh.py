"""Run lessons and save them with their outputs: python notebooks/refresh.py [NOTEBOOK...]

Whatever differs from run to run is left out, so running an unchanged lesson changes nothing.
"""

import os
import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from gamescore.publish.editions import forget_widgets

METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python", "pygments_lexer": "ipython3"},
}


def refresh(path: Path) -> None:
    notebook = nbformat.read(path, as_version=4)
    client = NotebookClient(notebook, record_timing=False, store_widget_state=False)
    client.execute(env=os.environ | {"TQDM_DISABLE": "1", "JPY_SESSION_NAME": ""}, cwd=path.parent)
    notebook.metadata = nbformat.from_dict(METADATA)
    forget_widgets(notebook)
    path.write_text(nbformat.writes(notebook) + "\n", "utf-8", newline="\n")


if __name__ == "__main__":
    for name in sys.argv[1:] or sorted(Path(__file__).parent.glob("*.ipynb")):
        refresh(Path(name))
        print(name)
