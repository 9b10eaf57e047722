"""A teacher's own notebook, the flags, and what a failed export leaves behind."""

import json
import zipfile

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from PIL import Image
from playwright.sync_api import expect

import gamescore as gs
from gamescore.cli import main
from gamescore.places import PACKAGE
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
        ("Index.ipynb", "", "Two pages would be called"),
    ],
)
def test_a_wrong_notebook_is_named(tmp_path, capsys, name, text, words):
    if text is not None:
        (tmp_path / name).write_text(text)
    assert main(["export", str(tmp_path / name), "--no-play", "--out", str(tmp_path / "s")]) == 1
    assert words in capsys.readouterr().err and not (tmp_path / "s").exists()
