"""The manual's examples run, and its links lead somewhere."""

import doctest
import json
import re
from functools import partial

import pytest
from nbformat.v4 import new_code_cell, new_notebook

import gamescore as gs
from gamescore import lesson
from gamescore.activities.recipes import rebuilt, recipe
from gamescore.places import PACKAGE
from gamescore.publish.editions import pupil_edition
from gamescore.stats import batches
from tests import course
from tests.doing import run_code

ROOT = PACKAGE.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), *sorted(ROOT.glob("data/*/*.md"))]


def text(name):
    return (ROOT / name).read_text("utf-8")


def test_the_interfaces_examples_give_what_they_show(monkeypatch):
    # On a slow machine, a progress bar would join the output.
    monkeypatch.setattr(batches, "tqdm", partial(batches.tqdm, disable=True))
    page = re.sub(r"(?m)^```.*", "", text("docs/python.md"))
    examples = doctest.DocTestParser().get_doctest(page, {"__name__": "manual"}, "python.md", "", 0)
    failed, tried = doctest.DocTestRunner().run(examples)
    assert failed == 0 < tried


def test_the_readmes_example_ends_at_a_table():
    (example,) = re.findall(r"(?s)```python\n(.*?)```", text("README.md"))
    *before, last = example.splitlines()
    names = {}
    exec("\n".join(before), names)
    assert 'data-game="dominoes"' in eval(last, names).frame["html"]


def test_the_lesson_to_copy_works_in_the_pupils_edition():
    sources = re.findall(r"(?s)```python\n(# Cell .*?)```", text("docs/python.md"))
    tags = [re.search(r"Tag it: ([\w, ]*\w)", source)[1].split(", ") for source in sources]
    cells = [new_code_cell(s, metadata={"tags": t}) for s, t in zip(sources, tags, strict=True)]
    cells = pupil_edition(new_notebook(cells=cells)).cells
    assert not any(answer in cell.source for cell in cells for answer in ("ways * 2", "HH, HT"))
    coins = course.run_cells({cell.id: cell.source for cell in cells})
    kinds = ["member", "bet", "curtain", "results", "question", "exercise", "settlement"]
    kinds += ["verdict", "work"]
    assert [each.kind for each in coins.activities()] == kinds
    course.check_code(coins)
    for each in coins.activities():  # as a page would build it
        assert rebuilt(json.loads(json.dumps(recipe(each))), {}).body()
    (box,) = coins.activities("exercise")
    assert run_code(box, box.solution).report["printed"] == f"{2**3}\n"


def test_every_public_name_and_strategy_is_in_the_manual():
    manual = text("docs/python.md") + text("docs/rules.md") + text("docs/tomapant.md")
    strategies = [name for kind in gs.GAMES.values() for name in kind().strategies]
    names = [*gs.__all__, *lesson.__all__, *strategies]
    assert [name for name in names if not re.search(rf"[`.]{name}\b", manual)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_a_pages_links_lead_to_files(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
