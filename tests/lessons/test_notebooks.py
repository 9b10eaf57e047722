"""What is true of every committed notebook, and of the charts in them."""

import json
import re
import runpy
import subprocess
import sys
from itertools import groupby

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook

from gamescore import lesson
from gamescore.places import folder
from gamescore.publish.editions import pupil_edition
from tests import course

every_notebook = pytest.mark.parametrize("name", course.NAMES)


def outputs(cells):
    return [output for cell in cells for output in cell.get("outputs", [])]


def seen(outputs):
    """What nbval compares: every text, and that a picture is there. Its pixels vary by machine."""
    found = []
    for stream, run in groupby(outputs, lambda output: output.get("name")):
        if stream:  # a kernel sends what is printed in pieces of any size
            found.append({stream: "".join(output.text for output in run)})
            continue
        for data in (output.data for output in run):
            texts = {kind: data[kind] for kind in data if kind.startswith("text/")}
            found.append(texts | {kind: "a picture" for kind in data if kind.startswith("image/")})
    return found


@every_notebook
def test_its_saved_outputs_are_what_it_gives_today(name):
    fresh = course.outputs(name)
    cells = [cell for cell in course.notebook(name).cells if cell.cell_type == "code"]
    for cell in cells:
        today, saved = seen(fresh[cell.id]), seen(cell.outputs)
        assert today == saved, f"If this is meant, run notebooks/refresh.py.\n{cell.source}"


@every_notebook
def test_only_real_work_passes_its_exercises_and_labs(name):
    course.check_code(course.run(name))


def test_that_comparison_fails_the_same_cells_as_nbval_in_a_real_kernel(tmp_path):
    sources = [
        "import pandas as pd\nimport gamescore as gs\nfrom gamescore import lesson",
        "print(3, flush=True)\nprint(5)",
        "3 / 4",
        "pd.DataFrame({'won': [3, 5]})",
        "gs.Yuzuk(cups=3).start()",
        "lesson.bet('3 cups?', ['Yes', 'No'])",
        "lesson.show(lesson.chart('Cups'), '3 cups.')",
    ]
    cells = [new_code_cell(source) for source in sources + sources[1:]]
    path = tmp_path / "small.ipynb"
    nbformat.write(new_notebook(cells=cells), path)
    runpy.run_path(str(folder("notebooks") / "refresh.py"))["refresh"](path)
    saved = nbformat.read(path, as_version=4)
    edited = list(range(len(sources), len(cells)))
    for number in edited:  # and not run again
        saved.cells[number].source = saved.cells[number].source.replace("3", "2")
    nbformat.write(saved, path)

    fresh = course.run_cells(dict(enumerate(cell.source for cell in saved.cells))).outputs
    ours = [
        number
        for number, cell in enumerate(saved.cells)
        if seen(nbformat.from_dict(fresh[number])) != seen(cell.outputs)
    ]
    nbval = [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", "-rf", path.name]
    said = subprocess.run(nbval, cwd=tmp_path, capture_output=True, timeout=300).stdout
    assert ours == list(map(int, re.findall(rb"FAILED \S+::Cell (\d+)", said))) == edited


@every_notebook
def test_it_reads_on_github_with_pictures_and_no_widget(name):
    text = (folder("notebooks") / f"{name}.ipynb").read_text("utf-8")
    assert len(text.encode()) < 1_000_000
    assert "data:image/svg+xml" in text and "<svg" not in text
    assert "widget-view" not in text and "widgets" not in json.loads(text)["metadata"]
    for output in outputs(course.notebook(name).cells):
        assert output.output_type != "error" and output.get("name") != "stderr"
        if "image/png" in output.get("data", {}):
            assert len(output.metadata["image/png"]["alt"].split()) > 5


@every_notebook
def test_the_pupils_edition_has_no_notes_or_answers(name):
    cells = pupil_edition(course.notebook(name)).cells
    assert not any("For the teacher" in cell.source or "answer=" in cell.source for cell in cells)


@pytest.mark.parametrize("name", course.NAMES[1:])  # the start page has no bet
def test_the_pupils_copy_opens_with_its_bet_and_no_result(name):
    shown = [
        output.get("data", {}) for output in outputs(pupil_edition(course.notebook(name)).cells)
    ]
    assert any("<bet:" in data.get("text/plain", "") for data in shown)
    assert not any(
        "image/png" in data or "results:" in data.get("text/plain", "") for data in shown
    )


def test_a_dollar_sign_in_a_label_is_text():
    ax = lesson.chart(r"From $5 to $\nonsense")
    ax.bar([r"$\oops$", "a_b"], [1, 2])
    picture = lesson.show(ax, "Two bars.")
    assert picture.png and not ax.get_xticklabels()[0].get_parse_math()


def test_a_sliders_failure_shows_in_place_and_the_slider_still_works():
    slider = lesson.slider(
        lambda n: lesson.show(lesson.chart("T"), f"{6 // n} each"), "N", [1, 0, 2]
    )
    handle, screen = slider.children
    handle.index = 1
    assert "ZeroDivisionError" in screen.value
    handle.index = 2
    assert screen.value.count("<img") == 1 and 'alt="3 each"' in screen.value
