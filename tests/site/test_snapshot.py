"""File > Save and Export Notebook As, in a real JupyterLab, and what such a page may hold."""

import os
import tomllib
from html import escape

import nbformat
import pytest
from bs4 import BeautifulSoup
from hypothesis import given, settings
from hypothesis import strategies as st
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output
from playwright.sync_api import expect

from gamescore.activities import recipes
from gamescore.hosts import slider
from gamescore.places import PACKAGE
from gamescore.publish.editions import WIDGET, teacher_edition
from gamescore.publish.site.cleaning import cleaned
from gamescore.publish.site.prose import Prose
from gamescore.publish.site.snapshot import snapshot
from tests import course, jupyter
from tests.site import pages

YUZUK = "01_turkiye_yuzuk"
TYPED = "<b>6</b> & $5 or $7 <script>"
ACTIVE = (
    "<script>document.title = 'ran'</script>"
    '<img src="data:," onerror="document.title = 1"><a href="javascript:1">a link</a>'
)
KERNEL = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}


@pytest.fixture(scope="module")
def lab(chromium, tmp_path_factory):
    folder = tmp_path_factory.mktemp("Ţară dersleri")
    with jupyter.serving(folder) as address:
        yield folder, address


@pytest.fixture
def desk(chromium):
    """A tab for JupyterLab, apart from the one in which its export is read."""
    with chromium.new_context(viewport={"width": 1366, "height": 768}) as context:
        context.set_default_timeout(60_000)
        yield context.new_page()


def visit(desk, address):
    """The menu is filled only once the server has listed its exporters."""
    with desk.expect_response(lambda response: "/api/nbconvert" in response.url) as listed:
        desk.goto(address)
    listed.value.json()
    desk.locator(".jp-NotebookPanel:visible .jp-Cell").first.wait_for()


def exported(desk, kind, out, untick=False):
    desk.get_by_role("menuitem", name="File", exact=True).click()
    desk.locator(".lm-Menu").get_by_text("Save and Export Notebook As").click()
    with desk.expect_download() as download:
        desk.locator(".lm-Menu").get_by_text(kind, exact=True).click()
        if kind == "HTML":
            sanitize = desk.get_by_label("Sanitize HTML output")
            expect(sanitize).to_be_checked()
            sanitize.set_checked(not untick)
            desk.locator(".jp-Dialog .jp-mod-accept").click()
    assert download.value.suggested_filename.endswith(".html")
    download.value.save_as(out)
    return out


def showing(html, source="import gamescore", **more):
    return new_code_cell(source, outputs=[new_output("display_data", {"text/html": html, **more})])


def assert_it_reads(page, path):
    page.context.set_offline(True)
    page.goto(path.as_uri())
    expect(page.get_by_role("heading", name="Yüzük: what is a turn worth?")).to_be_visible()
    expect(page.get_by_role("columnheader", name="Minutes")).to_be_visible()
    expect(page.get_by_alt_text("A game of Yüzük.").first).to_be_visible()
    expect(page.get_by_alt_text("With 5 cups")).to_be_visible()
    assert page.evaluate("[...document.images].every((picture) => picture.naturalWidth)")
    text = page.locator("body").inner_text()
    assert not [raw for raw in ("<p>", "base64", "|---", "Run All Cells, in") if raw in text]


def test_a_lesson_reads_with_its_plan_charts_boards_and_work(lab, desk, page, tmp_path):
    visit(desk, lab[1](f"teacher/{YUZUK}.ipynb"))
    jupyter.run_all(desk)
    bet = desk.locator("[data-gamescore=bet]").first
    bet.get_by_role("button", name="7.5 points").click()
    bet.locator("[data-lock]").click()
    verdict = desk.locator("[data-gamescore=verdict]")
    verdict.evaluate("element => element.closest('.jp-Cell').scrollIntoView()")
    verdict.locator("textarea").press_sequentially(TYPED)
    expect(desk.locator("[data-gamescore=work]")).to_contain_text(TYPED)

    for untick in (False, True):
        assert_it_reads(page, exported(desk, "HTML", tmp_path / f"{untick}.html", untick))
        work = page.locator(".gs-hand-in")
        expect(work).to_contain_text("7.5 points")
        expect(work).to_contain_text(TYPED)
        assert all(page.locator(".still").evaluate_all("all => all.map(e => e.offsetHeight > 40)"))
    assert pages.violations(page) == []
    page.set_viewport_size({"width": 320, "height": 600})
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_other_notebooks_and_slides_are_exported_as_ever(lab, desk, tmp_path):
    folder, address = lab
    for name, source in {"other": "import math", "ours": "import gamescore"}.items():
        notebook = new_notebook(cells=[showing(ACTIVE, source)], metadata=KERNEL)
        nbformat.write(notebook, folder / f"{name}.ipynb")
    visit(desk, address("other.ipynb") + "&reset")
    for untick in (False, True):
        html = exported(desk, "HTML", tmp_path / "other.html", untick).read_text("utf-8")
        assert "jp-Notebook" in html and ("<script>document.title" in html) == untick
    visit(desk, address("ours.ipynb") + "&reset")
    assert "document.title" not in exported(desk, "HTML", tmp_path / "ours.html").read_text("utf-8")
    slides = exported(desk, "Reveal.js Slides", tmp_path / "slides.html")
    assert 'class="reveal"' in slides.read_text("utf-8")


def test_a_jupyterlab_that_we_did_not_start_has_it_in_the_menu(desk, page, tmp_path, monkeypatch):
    # Today's pyproject.toml is what counts, whenever this environment was installed.
    project = tomllib.loads((PACKAGE.parent / "pyproject.toml").read_text("utf-8"))["project"]
    (installed := tmp_path / "path" / "menu-1.dist-info").mkdir(parents=True)
    (installed / "METADATA").write_text("Name: menu\nVersion: 1\n")
    ((name, exporter),) = project["entry-points"]["nbconvert.exporters"].items()
    (installed / "entry_points.txt").write_text(f"[nbconvert.exporters]\n{name} = {exporter}\n")
    monkeypatch.setenv("PYTHONPATH", str(installed.parent), prepend=os.pathsep)

    lesson = teacher_edition(course.notebook(YUZUK))
    for output in (output for cell in lesson.cells for output in cell.get("outputs", ())):
        if output.output_type == "execute_result":  # such a JupyterLab saves links to widgets
            output.data[WIDGET] = {"model_id": "gone", "version_major": 2, "version_minor": 1}
    nbformat.write(lesson, tmp_path / "lesson.ipynb")
    with jupyter.serving(tmp_path, plain=True) as address:
        visit(desk, address("lesson.ipynb"))
        assert_it_reads(page, exported(desk, "Gamescore", tmp_path / "lesson.html"))


def test_the_page_ends_at_a_curtain_that_is_down():
    curtain = course.run_cells({1: "from gamescore import lesson\nlesson.curtain()"}).activities()[
        0
    ]
    for lifted in (False, True):
        curtain.restore({"lifted": lifted})
        cells = [showing(str(curtain.record())), new_markdown_cell("It is worth six.")]
        assert ("It is worth six." in snapshot(new_notebook(cells=cells), {})) == lifted


def test_nothing_in_a_notebook_runs_loads_or_hides_what_follows(page, tmp_path):
    frames = {"label": "n", "start": 0, "frames": [{"value": "1", "html": ACTIVE}]}
    cells = [
        new_markdown_cell(f"# Title {ACTIVE}"),
        showing(ACTIVE),
        showing(ACTIVE, **{recipes.MIME_TYPE: {"needs": ["x"]}}),
        showing("a slider", **{slider.MIME_TYPE: frames}),
        showing('<p style="background: url(dot.png)">styled</p><form><input autofocus></form>'),
        *(showing(f"open {tag}") for tag in ("<!--", "<style>", "<details>", "<textarea>")),
        new_markdown_cell("The end."),
    ]
    (path := tmp_path / "page.html").write_text(snapshot(new_notebook(cells=cells), {}), "utf-8")
    page.goto(path.as_uri())  # whatever the page's policy had to block would be in the console
    expect(page.get_by_text("The end.")).to_be_visible()
    expect(page.locator("script, input, [onerror], a[href], body [style]")).to_have_count(0)
    assert page.title() == "Title a link"


@pytest.mark.parametrize("name", course.NAMES)
def test_cleaning_takes_nothing_from_a_lessons_words_tables_maths_or_pictures(name):
    cells = course.notebook(name).cells
    parts = [Prose(print).markdown(cell.source) for cell in cells if cell.cell_type == "markdown"]
    parts += [
        out.get("data", {}).get("text/html", "") for c in cells for out in c.get("outputs", ())
    ]
    for html in parts:
        before, after = (BeautifulSoup(each, "html.parser") for each in (html, cleaned(html)))
        assert after.get_text().split() == before.get_text().split()
        assert [(tag.name, tag.get("src"), tag.get("style")) for tag in after()] == [
            (tag.name, tag.get("src"), tag.get("style")) for tag in before() if tag.name != "style"
        ]


PIECES = [
    "<",
    ">",
    "</",
    "<!--",
    "-->",
    "<![",
    '"',
    "'",
    "=",
    " ",
    "&",
    "&#",
    "\0",
    "p",
    "a",
    "img",
]
PIECES += ["script", "style", "svg", "math", " onload=1", " href=javascript:1", " src=x", "<b>"]


@settings(max_examples=1000)
@given(st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_html_is_cleaned_for_good_and_any_text_stays_text(html):
    clean = cleaned(html)
    assert cleaned(clean) == clean
    for tag in BeautifulSoup(clean, "html.parser")():
        assert tag.name in {"p", "a", "img", "math", "b", "i"} and not tag.attrs
    text = html.replace("\0", "")
    assert cleaned(escape(text)) == escape(text)
