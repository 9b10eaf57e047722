import shutil

import nbformat
import pytest

from tests.live import school

START = "import gamescore as gs\nfrom gamescore import lesson"
COUNT = "def won(match, people):\n    return [0 in match.state.winners]"
TOTALS = "def totals(match, people):\n    return [match.state.totals[seat] for seat in people]"
LANGUAGES = "--language", "en,fi"
LESSONS = {
    "cards": [
        "# Cards",
        START,
        'lesson.bet("Who wins?", ["The first", "The last"], id="who")',
        'group = gs.play(gs.Cinquillo(players=4), "random", people=["A", "B", "C", "D"])\ngroup',
        COUNT,
        'lesson.class_results("Did the first win?", outcomes={"Won": 1, "Lost": 0}, measure="won",'
        ' model={1: 1, 0: 3}, example=[0, 1], table=group, count=won, id="results")',
        'lesson.verdict("Well?", "I think", id="verdict")',
        'lesson.my_work("Cards")',
    ],
    "words": [
        "# Words",
        START,
        'group = gs.play(gs.Tomapant(players=3, rounds=1), "obvious")\ngroup',
        TOTALS,
        'lesson.class_results("Totals?", each="sheet", limits=(0, 70), model=[30, 40],'
        ' example=[35], table=group, count=totals, id="results")',
    ],
}


def _cell(source):
    if source.startswith("#"):
        return nbformat.v4.new_markdown_cell(source)
    tags = ["activity", *["define"] * source.startswith("def"), *["reveal"] * ("results" in source)]
    return nbformat.v4.new_code_cell(source, metadata={"tags": tags})


@pytest.fixture(scope="session")
def made(tmp_path_factory):
    """Two small lessons, and a class's folder in which their pages have been made."""
    folder = tmp_path_factory.mktemp("okul Ţ")
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    for name, sources in LESSONS.items():
        notebook = nbformat.v4.new_notebook(cells=[*map(_cell, sources)], metadata=kernel)
        nbformat.write(notebook, folder / f"{name}.ipynb")
    with school.serving(folder / "class", folder, *LANGUAGES) as (server,):
        assert "Making the class's pages" in server.said
    return folder


@pytest.fixture
def servers(made, tmp_path):
    """A new class, in a list whose last item is its server."""
    shutil.copytree(made / "class/pages", tmp_path / "class/pages")
    with school.serving(tmp_path / "class", made, *LANGUAGES) as running:
        assert "Making" not in running[0].said
        yield running


@pytest.fixture
def server(servers):
    return servers[0]
