import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from gamescore.publish import lab

MINE, NEWER = "teacher/00_ţ.ipynb", "newer/teacher/00_ţ.ipynb"


@pytest.fixture
def root(tmp_path):
    return tmp_path / "my lessons é"


@pytest.fixture
def release(tmp_path, root):
    """Install a version of the one lesson, and copy it."""

    def copy(source):
        notes = new_markdown_cell("notes", id="a", metadata={"tags": ["teacher"]})
        notebook = new_notebook(cells=[notes, new_code_cell(source, id="b")])
        nbformat.write(notebook, tmp_path / "00_ţ.ipynb")
        return lab.copy_lessons(root, tmp_path)

    return copy


def sources(path):
    return [cell.source for cell in nbformat.read(path, 4).cells]


def save(path, source=None):
    """As JupyterLab does after running every cell."""
    notebook = nbformat.read(path, 4)
    cell = notebook.cells[-1]
    cell.update(source=source or cell.source, execution_count=7)
    cell.outputs = [new_output("stream", text="ran")]
    notebook.cells.append(new_code_cell())
    notebook.metadata.language_info = {"name": "python"}
    nbformat.write(notebook, path)
    return path.read_bytes()


def test_both_editions_are_copied_and_the_teachers_opens(root, release):
    assert release("one").start == MINE
    assert sources(root / MINE) == ["notes", "one"]
    assert sources(root / "pupil/00_ţ.ipynb") == ["one"]


@pytest.mark.parametrize("source", [None, "mine"])
def test_with_no_new_version_a_copy_is_left_alone(root, release, source):
    release("one")
    saved = save(root / MINE, source)
    assert release("one") == (MINE, [], [], {}, [])
    assert (root / MINE).read_bytes() == saved


def test_a_copy_that_was_only_run_is_upgraded(root, release):
    release("one")
    save(root / MINE)
    assert MINE in release("two").upgraded
    assert sources(root / MINE) == ["notes", "two"]


def test_a_changed_copy_is_kept_and_its_newer_version_waits_until_it_is_taken(root, release):
    release("one")
    saved = save(root / MINE, "mine")
    assert release("two").newer == release("two").newer == {MINE: NEWER}
    assert (root / MINE).read_bytes() == saved
    assert sources(root / NEWER) == ["notes", "two"]
    (root / MINE).rename(root / "teacher/mine.ipynb")
    assert release("two").added == [MINE]
    assert not (root / "newer").exists()


def test_work_in_a_newer_version_is_kept_too(root, release):
    release("one")
    save(root / MINE, "mine")
    release("two")
    saved = save(root / NEWER, "also mine")
    assert sources(root / release("three").newer[MINE]) == ["notes", "three"]
    assert (root / NEWER).read_bytes() == saved


def test_a_file_that_was_there_first_is_kept_and_named(root, release, monkeypatch, capsys):
    (root / MINE).parent.mkdir(parents=True)
    (root / MINE).write_bytes(b"not a notebook")
    release("one")
    monkeypatch.setattr(lab, "folder", lambda name: root.parent)
    lab.run_lab(root, True, [])
    assert f"{MINE}. It has a newer version: {NEWER}" in capsys.readouterr().out
    assert (root / MINE).read_bytes() == b"not a notebook"


def test_jupyter_keeps_its_token_and_listens_on_this_computer(root):
    options = lab.jupyter_options(root, MINE, [])
    assert "--ServerApp.ip=127.0.0.1" in options
    assert "--LabApp.default_url=/lab/tree/teacher/00_%C5%A3.ipynb" in options
    assert not [option for option in options if "token" in option.split("=")[0]]


def test_no_option_reaches_jupyter_twice(root):
    options = lab.jupyter_options(root, MINE, ["--ip", "localhost"])
    assert [option for option in options if "ip" in option.split("=")[0]] == ["--ip"]
