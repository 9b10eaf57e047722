"""A teacher's own notebook, the flags, and what a failed export leaves behind."""

import json
import signal
import threading
import time
import zipfile

import nbformat
import psutil
import pytest
from nbclient.output_widget import OutputWidget
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output
from PIL import Image
from playwright.sync_api import expect

import gamescore as gs
from gamescore.cli import INTERRUPTED, main
from gamescore.places import PACKAGE
from gamescore.publish.site import export, running
from tests import browser
from tests.site import pages

# A game of each kind from one seed, and the move that `strong` makes halfway through it.
SEEDED = """
def fingerprint(strategy):
    lines = []
    for kind in gs.GAMES.values():
        match = gs.Match(kind(), 2**53 - 1).finish()
        state = match.states[len(match.states) // 2]
        move = kind().strategies["strong"](state.view(state.player), random.Random(1))
        lines.append(f"{match.to_json()} {match.state.scores} {move}")
    return True, str([zlib.crc32(line.encode()) for line in lines])
"""


def code(source, *tags):
    return new_code_cell(source, metadata={"tags": list(tags)})


def written(path, *cells):
    nbformat.write(new_notebook(cells=list(cells)), path)
    return str(path)


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_teachers_own_notebook_as_one_file(tmp_path, page, capsys):
    Image.new("RGB", (1, 1)).save(tmp_path / "my dot.png")
    own = written(
        tmp_path / "Clasa a & b #1 Ţ.ipynb",
        new_markdown_cell(
            r"# Sticks &lt;b&gt; $\frac{1}{7}$"
            "\n![dot](my%20dot.png) ![far](https://example.invalid/a.png)"
        ),
        new_markdown_cell("The answer is 4.", metadata={"tags": ["teacher"]}),
        code(
            (PACKAGE.parent / "tests" / "nim.py").read_text("utf-8") + "\nimport pandas", "define"
        ),
        code("import random, zlib" + SEEDED, "define"),
        code("from gamescore import lesson\nimport ipywidgets as w\nprint('</script><b>x</b>')"),
        code("w.HBox([gs.play(Nim(), people=['</script>', '$x$']), w.IntSlider(3)])"),
        code("def untagged(view, rng):\n    return 1\ngs.play(Nim(), against=untagged)"),
        code("lesson.strategy_lab('Go', Nim(), 'def f(view, rng): return 1', check=fingerprint)"),
    )
    assert main(["export", own, "--single-file", "--out", str(tmp_path / "out")]) == 0
    said = capsys.readouterr().out
    assert "cell 1" in said and "example.invalid" in said
    assert "cell 6" in said and "only in JupyterLab" in said
    assert "cell 7" in said and "needs untagged" in said

    (single,) = (tmp_path / "out").glob("[!.]*")
    pages.start(page, single.rename(tmp_path / "sent by email.html"))
    assert page.title().startswith("Sticks <b>")
    expect(page.locator("h1 math mfrac")).to_be_visible()
    assert page.get_by_alt_text("dot").evaluate("picture => picture.naturalWidth") == 1
    expect(page.locator("pre.printed")).to_have_text("</script><b>x</b>")
    expect(page.get_by_text("The answer is 4.")).to_have_count(0)
    expect(page.locator(".still")).to_have_count(1)
    browser.play_to_the_end(page.locator("[data-gamescore=table]"))

    names = {"gs": gs}
    exec("import random, zlib" + SEEDED, names)
    page.get_by_role("button", name="Run").click()
    expect(page.locator("[data-gamescore=lab]")).to_contain_text(names["fingerprint"](None)[1])


@pytest.fixture
def small(tmp_path):
    note = new_markdown_cell(
        "> | a | b |\n> |---|---|\n> | 1 | 2 |", metadata={"tags": ["teacher"]}
    )
    cells = [
        new_markdown_cell("# Small"),
        note,
        code("import gamescore as gs\ngs.play(gs.Yuzuk())"),
    ]
    return [
        "export",
        written(tmp_path / "small.ipynb", *cells),
        "--no-play",
        "--out",
        str(tmp_path / "site"),
    ]


def test_a_site_is_replaced_only_by_a_whole_one_and_keeps_a_teachers_files(small, tmp_path, capsys):
    site = tmp_path / "site"
    site.mkdir()
    (site / "marks.txt").write_text("mine")
    assert main([*small, "--teacher", "--zip"]) == 0
    page = (site / "small.html").read_text("utf-8")
    assert "<table" in page and "A game of Yüzük" in page and "data-work=" not in page
    with zipfile.ZipFile(tmp_path / "site.zip") as packed:
        assert packed.read("small.html").decode() == page
        assert "index.html" in packed.namelist() and "marks.txt" not in packed.namelist()

    before = contents(site)
    written(tmp_path / "small.ipynb", code("1", "teacher"), code("x = 1\nx / 0"))
    assert main(small) == 1
    assert "small.ipynb, cell 2 ('x = 1') failed. ZeroDivisionError" in capsys.readouterr().err
    assert contents(site) == before

    small[1] = written(tmp_path / "other.ipynb", new_markdown_cell("Words"))
    assert main(small) == 0
    assert not (site / "small.html").exists() and (site / "marks.txt").read_text() == "mine"


def test_a_file_that_we_did_not_write_is_never_replaced(small, tmp_path, capsys):
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / "index.html").write_text("the school's own")
    assert main(small) == 1
    assert "index.html is in the way" in capsys.readouterr().err
    assert list(contents(tmp_path / "site").values()) == [b"the school's own"]


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("missing.ipynb", None, "There is no notebook"),
        ("letter.ipynb", "Dear class", "not a Jupyter notebook"),
        ("list.ipynb", "[1]", "not a Jupyter notebook"),
        ("bare.ipynb", json.dumps({"nbformat": 4, "metadata": {}, "cells": [{}]}), "not a Jupyter"),
        ("odd.ipynb", json.dumps(new_notebook(cells=[code("")])).replace("code", "R"), "cell 1"),
        ("point.ipynb", json.dumps(new_notebook() | {"nbformat": 4.0}), "not a Jupyter"),
        ("Index.ipynb", "", "Two pages would be called"),
    ],
)
def test_a_wrong_notebook_is_named(tmp_path, capsys, name, text, words):
    if text is not None:
        (tmp_path / name).write_text(text)
    assert main(["export", str(tmp_path / name), "--no-play", "--out", str(tmp_path / "s")]) == 1
    assert words in capsys.readouterr().err and not (tmp_path / "s").exists()


@pytest.fixture
def words(tmp_path, monkeypatch):
    """Exports a notebook with no code and no games, which is quick."""
    monkeypatch.setattr(export, "GAMES", {})
    secret = new_markdown_cell("It is six.", metadata={"tags": ["teacher"]})

    def run(name, *flags, out="site"):
        path = written(tmp_path / f"{name}.ipynb", new_markdown_cell("# Cups"), secret)
        return main(["export", path, "--no-play", "--out", str(tmp_path / out), *flags])

    return run


@pytest.mark.parametrize("first", [[], ["--single-file"]])
@pytest.mark.parametrize("then", [[], ["--single-file"], ["--zip"]])
def test_the_pupils_edition_leaves_nothing_of_the_teachers(words, tmp_path, first, then):
    assert words("one", "--teacher", "--zip", *first) == words("two", *then) == 0
    left = list(contents(tmp_path / "site").values())
    assert (tmp_path / "site.zip").exists() == ("--zip" in then)
    if "--zip" in then:
        with zipfile.ZipFile(tmp_path / "site.zip") as packed:
            left += map(packed.read, packed.namelist())
    assert not [data for data in left if b"It is six." in data or b'class="edition"' in data]
    assert (tmp_path / "site" / "two.html").exists()


def test_a_teachers_page_that_is_not_ours_to_remove_is_named(words, tmp_path, capsys):
    words("one", "--teacher", "--zip")
    (tmp_path / "site" / "one.html").rename(tmp_path / "site" / "copy.html")
    with zipfile.ZipFile(tmp_path / "site.zip", "a") as packed:
        packed.writestr("marks.txt", "mine")
    words("one")
    said = capsys.readouterr().out
    for name in ("site/copy.html", "site.zip"):
        assert f"{tmp_path / name} is still the teacher's" in said and (tmp_path / name).exists()


def test_two_editions_with_names_of_their_own_stand_side_by_side(words, tmp_path):
    words("one", "--single-file", "--teacher", out="mine.html")
    words("one", "--single-file", out="theirs.html")
    assert sorted(path.name for path in tmp_path.glob("*.html")) == ["mine.html", "theirs.html"]


def test_an_export_that_ends_during_another_keeps_its_files(words, monkeypatch):
    def meanwhile(notebook, path, stop):
        if path.stem == "slow":
            assert words("quick", "--single-file") == 0

    with monkeypatch.context() as during:
        during.setattr(running, "run", meanwhile)
        assert words("slow", "--single-file") == 0
    assert words("quick", "--single-file", "--teacher") == 0


def test_a_folder_that_cannot_be_written_in_is_named_before_anything_runs(words, tmp_path, capsys):
    (tmp_path / "stick").write_text("not a folder")
    assert words("one", out="stick/site") == 1
    said = capsys.readouterr()
    assert f"Nothing can be written in {tmp_path / 'stick'}" in said.err and not said.out


def test_ctrl_c_stops_a_cell_that_would_never_end(tmp_path, capsys):
    mark = tmp_path / "begun"
    endless = f"import os\nopen({str(mark)!r}, 'w').write(str(os.getpid()))\nwhile True: pass"
    path = written(tmp_path / "long.ipynb", code(endless))

    def press():
        while not (mark.exists() and mark.read_text()):
            time.sleep(0.1)
        signal.raise_signal(signal.SIGINT)

    threading.Thread(target=press, daemon=True).start()
    assert main(["export", path, "--no-play", "--out", str(tmp_path / "site")]) == INTERRUPTED
    assert not psutil.pid_exists(int(mark.read_text())) and not (tmp_path / "site").exists()


def test_a_cell_that_asks_for_input_is_told_what_to_do(tmp_path, capsys):
    path = written(tmp_path / "ask.ipynb", code("name = input('Name?')"))
    assert main(["export", path, "--no-play", "--out", str(tmp_path / "site")]) == 1
    said = capsys.readouterr().err
    assert "cell 1" in said and "nobody can type" in said and "Stdin" not in said


def test_a_notebook_in_r_is_shown_as_it_was_saved(tmp_path, capsys):
    cell = code("mean(c(5, 7))")
    cell.outputs = [new_output("stream", text="[1] 6")]
    kernel = {"kernelspec": {"name": "ir", "display_name": "R", "language": "R"}}
    notebook = new_notebook(cells=[cell, code("secret", "solution")], metadata=kernel)
    nbformat.write(notebook, path := tmp_path / "r.ipynb")
    assert main(["export", str(path), "--no-play", "--single-file", "--out", str(tmp_path)]) == 0
    assert "as they were saved" in capsys.readouterr().out
    page = (tmp_path / "r.html").read_text("utf-8")
    assert "[1] 6" in page and ">secret<" not in page


def test_interact_shows_its_first_result_with_no_word_to_the_running_kernel(tmp_path, monkeypatch):
    sent = []
    monkeypatch.setattr(OutputWidget, "send", lambda *given: sent.append(given))
    cell = code("from ipywidgets import interact\ninteract(lambda cups: 30 / cups, cups=(2, 6));")
    path = written(tmp_path / "slide.ipynb", cell)
    assert main(["export", path, "--no-play", "--single-file", "--out", str(tmp_path)]) == 0
    assert ">7.5</pre>" in (tmp_path / "slide.html").read_text("utf-8") and not sent


def test_what_a_usb_stick_gathers_is_not_exported(words, tmp_path, monkeypatch):
    licences = tmp_path / "data" / "words" / "licences"
    licences.mkdir(parents=True)
    (licences / "list.txt").write_text("Free to use.")
    for name in ("desktop.ini", "._list.txt"):
        (licences / name).write_text("[.ShellClassInfo]", "utf-16")
    monkeypatch.setattr(export, "folder", lambda name: tmp_path / name)
    assert words("one") == 0
    credits = (tmp_path / "site" / "assets" / "credits.txt").read_text("utf-8")
    assert "Free to use." in credits and credits.count("===") == 1
