"""Work in a file beside its notebook."""

import json

import pytest

from gamescore import lesson
from gamescore.hosts import jupyter
from gamescore.hosts.beside import EARLIER
from gamescore.places import folder
from gamescore.publish.lab import copy_lessons
from gamescore.work import file


@pytest.fixture
def notebook(tmp_path):
    (tmp_path / "coins.ipynb").write_text('{"cells": []}')
    return tmp_path / "coins.ipynb"


def started(notebook, text=None):
    """A new kernel's verdict and My work."""
    jupyter.Kernel.current = jupyter.Kernel(notebook)
    verdict, work = lesson.verdict("Well?", "", id="why"), lesson.my_work("Coins")
    if text:
        verdict._receive({"do": "write", "value": text})
    return verdict, work


def save(notebook, *widgets):
    outputs = [{"data": widget._recorded()} for widget in widgets]
    notebook.write_text(json.dumps({"cells": [{"outputs": outputs}]}))


def earlier(notebook):
    return "".join(path.read_text() for path in (notebook.parent / EARLIER).iterdir())


def test_work_outlasts_its_kernel_and_two_kernels_share_it(notebook):
    verdict, _ = started(notebook, "Luck.")
    _, work = started(notebook)
    work._receive({"do": "name", "fields": {"name": "Ana", "partner": "Ben"}})
    verdict._receive({"do": "write", "value": "Luck alone."})
    assert "Coins — Ana and Ben" in (html := started(notebook)[1].frame["html"])
    assert "Luck alone." in html


def test_a_notebook_brings_its_work_alone_under_any_name(notebook, tmp_path):
    verdict, _ = started(notebook, "From home.")
    save(elsewhere := tmp_path / "Ana's.ipynb", verdict)
    assert started(elsewhere)[0]._activity.text == "From home."


def test_a_notebook_from_elsewhere_wins_and_what_was_here_is_put_away(notebook, tmp_path):
    (tmp_path / "home").mkdir()
    home, _ = started(tmp_path / "home" / notebook.name, "From home.")
    started(notebook, "Someone else's.")
    save(notebook, home)
    assert started(notebook)[0]._activity.text == "From home."
    assert "Someone else's." in earlier(notebook)


def test_start_again_asks_first_and_holds_though_the_notebook_is_not_saved(notebook):
    verdict, work = started(notebook, "Class A.")
    save(notebook, verdict)
    work._receive({"do": "again"})
    assert "Class A." in verdict.frame["html"]
    work._receive({"do": "ask", "value": "yes"})
    work._receive({"do": "again"})
    assert "Class A." not in verdict.frame["html"] + work.frame["html"]
    assert started(notebook)[0]._activity.text == ""
    assert "Class A." in earlier(notebook)


def test_a_damaged_file_is_kept_and_named(notebook):
    notebook.with_name("coins.work.json").write_text('{"gamescore": "wo')
    _, work = started(notebook, "New.")
    assert "coins.work.json could not be opened" in work.frame["html"]
    assert earlier(notebook) == '{"gamescore": "wo'
    assert started(notebook)[0]._activity.text == "New."


def test_my_work_says_so_while_nothing_can_be_written(notebook):
    (blocked := notebook.with_name("coins.work.json")).mkdir()
    verdict, work = started(notebook, "Luck.")
    assert "cannot be kept in this folder" in work.frame["html"]
    blocked.rmdir()
    verdict._receive({"do": "look"})
    assert "cannot be kept" not in work.frame["html"] and "Luck." in blocked.read_text()


def test_the_courses_own_notebooks_and_the_exporter_keep_no_work(notebook, monkeypatch):
    before = sorted(folder("notebooks").iterdir())
    _, work = started(folder("notebooks") / "01_turkiye_yuzuk.ipynb", "Luck.")
    assert "no work is kept" in work.frame["html"]
    assert sorted(folder("notebooks").iterdir()) == before

    started(notebook, "Private.")
    monkeypatch.setenv(jupyter.NOTEBOOK, str(notebook))
    for exporting, text in (("", "Private."), ("1", "")):
        monkeypatch.setenv(jupyter.EXPORTING, exporting)
        jupyter.Kernel.current = None
        assert lesson.verdict("Well?", "", id="why")._activity.text == text


def test_a_copy_that_holds_work_is_never_replaced(tmp_path):
    sources, root = tmp_path / "course", tmp_path / "lessons"
    sources.mkdir()

    def release(text):
        cell = {"cell_type": "markdown", "metadata": {}, "source": text}
        notebook = {"nbformat": 4, "nbformat_minor": 4, "metadata": {}, "cells": [cell]}
        (sources / "coins.ipynb").write_text(json.dumps(notebook))
        return copy_lessons(root, sources)

    release("Old.")
    started(root / "pupil/coins.ipynb", "Luck.")
    copies = release("New.")
    assert copies.upgraded == ["teacher/coins.ipynb"] and list(copies.newer) == [
        "pupil/coins.ipynb"
    ]
    assert "Old." in (root / "pupil/coins.ipynb").read_text()


@pytest.mark.parametrize(
    ("change", "cause"),
    [(("coins", "dice"), "for the lesson 'dice'"), (("Ana", "Cem"), "by Cem, but the work here")],
)
def test_another_lessons_or_pupils_work_is_not_mixed_in(notebook, change, cause):
    _, work = started(notebook)
    work._receive({"do": "name", "fields": {"name": "Ana"}})
    other = file.read(file.as_text(work._activity.workbook.work).replace(*change))
    with pytest.raises(ValueError, match=cause):
        work._activity.workbook.open(other)
