"""The manual's examples run, and its links lead somewhere."""

import doctest
import re
from functools import partial

import pytest

import gamescore as gs
from gamescore import lesson
from gamescore.places import PACKAGE
from gamescore.stats import batches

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


def test_every_public_name_and_strategy_is_in_the_manual():
    manual = text("docs/python.md") + text("docs/rules.md") + text("docs/tomapant.md")
    strategies = [name for kind in gs.GAMES.values() for name in kind().strategies]
    names = [*gs.__all__, *lesson.__all__, *strategies]
    assert [name for name in names if not re.search(rf"[`.]{name}\b", manual)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_a_pages_links_lead_to_files(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
