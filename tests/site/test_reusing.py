"""Exporting again makes only what has changed, and never shows an old result of other code."""

import shutil

import pytest
from nbformat.v4 import new_markdown_cell, new_output

import gamescore as gs
from gamescore.cli import main
from gamescore.publish.site import export, making, reusing, running
from tests.site.test_export import code, contents, written


@pytest.fixture
def course(tmp_path, monkeypatch):
    """A course of two lessons, with a package, data and a cache of its own."""
    for name in ("notebooks", "data/languages/lessons", "package"):
        (tmp_path / name).mkdir(parents=True)
    for module in (making, reusing):
        monkeypatch.setattr(module, "folder", lambda name: tmp_path / name)
    monkeypatch.setattr(reusing, "PACKAGE", tmp_path / "package")
    monkeypatch.setattr(reusing, "place", lambda: tmp_path / "cache")
    monkeypatch.setattr(export, "GAMES", {})
    for name in ("1_rooster", "2_yuzuk"):
        written(tmp_path / f"notebooks/{name}.ipynb", code("1"), code("'SECRET'", "teacher"))
    return tmp_path / "notebooks"


@pytest.fixture
def ran(course, tmp_path, monkeypatch):
    """Exports, and gives the lessons that had to run. Each cell prints its own code."""

    def echo(notebook, path, stop):
        names.append(path.stem)
        for cell in notebook.cells:
            if cell.cell_type == "code":
                cell.outputs = [new_output("stream", text=f"ran {cell.source}")]

    def run(*flags, lessons=course):
        names.clear()
        assert (
            main(["export", str(lessons), "--no-play", "--out", str(tmp_path / "s"), *flags]) == 0
        )
        return sorted(names)

    names = []
    monkeypatch.setattr(running, "run", echo)
    return run


BOTH = ["1_rooster", "2_yuzuk"]


def test_only_a_lesson_whose_code_has_changed_runs_again(ran, course, tmp_path, capsys):
    assert ran() == BOTH and "reused" not in capsys.readouterr().out
    first = contents(tmp_path / "s")
    assert ran() == [] and contents(tmp_path / "s") == first
    assert "1_rooster.ipynb: reused" in capsys.readouterr().out
    written(course / "1_rooster.ipynb", new_markdown_cell("New words"), code("1"))
    written(course / "2_yuzuk.ipynb", code("2"))
    assert ran() == ["2_yuzuk"]
    assert "New words" in (tmp_path / "s/1_rooster.html").read_text("utf-8")
    assert ran("--fresh") == BOTH
    assert ran("--language", "en,fi") == BOTH  # in Finnish alone


@pytest.mark.parametrize("changed", ["package/rules.py", "data/words.txt", "notebooks/marks.csv"])
def test_all_runs_again_when_a_file_that_it_may_read_changes(ran, tmp_path, changed):
    (tmp_path / changed).write_text("1")
    ran()
    (tmp_path / changed).write_text("2")
    assert ran() == BOTH


def test_all_runs_again_with_other_libraries_or_a_damaged_cache(ran, tmp_path, monkeypatch):
    ran()
    monkeypatch.setattr(reusing, "distributions", list)
    assert ran() == BOTH
    for path in (tmp_path / "cache").iterdir():
        path.write_bytes(path.read_bytes()[:-5])
    assert ran() == BOTH


def test_a_copy_is_reused_until_it_has_code_of_its_own(ran, course, tmp_path):
    own = shutil.copytree(course, tmp_path / "own")
    written(own / "2_yuzuk.ipynb", code("open('marks.csv').read()"))
    written(own / "mine.ipynb", code("1"))
    ran(lessons=own)
    assert ran(lessons=own) == ["2_yuzuk", "mine"]


def test_nothing_kept_from_the_teachers_edition_reaches_the_pupils(ran, tmp_path):
    ran("--teacher")
    assert "SECRET" in (tmp_path / "s/1_rooster.html").read_text("utf-8")
    assert ran() == BOTH
    assert not [data for data in contents(tmp_path / "s").values() if b"SECRET" in data]


def test_a_kit_is_drawn_again_when_its_lesson_or_its_translation_changes(ran, course, monkeypatch):
    def printed(self, names, paper, language):
        drawn.update((name, language) for name in names)
        return dict.fromkeys(names, b"%PDF")

    def again(*flags):
        drawn.clear()
        ran("--language", "en,fi", *flags)
        return drawn

    drawn = set()
    monkeypatch.setattr(export, "GAMES", {"rooster": gs.Rooster, "yuzuk": gs.Yuzuk})
    monkeypatch.setattr(export, "COURSE_PAGES", {})
    monkeypatch.setattr(making.Workshop, "_printed", printed)
    assert len(again()) == 4 and not again()
    written(course / "2_yuzuk.ipynb", code("2"))
    assert again() == {("yuzuk", "en"), ("yuzuk", "fi")}
    (course.parent / "data/languages/lessons/fi.po").write_text("#")
    assert again() == {("rooster", "fi"), ("yuzuk", "fi")}
    assert len(again("--teacher")) == 4
