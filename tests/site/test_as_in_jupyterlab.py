"""One notebook in a real JupyterLab and as a page: a reader gets the same from each cell."""

import unicodedata

import nbformat
import pytest
from nbformat.v4 import new_notebook
from playwright.sync_api import expect

from gamescore.cli import main
from tests import jupyter
from tests.site import own_cells

NAMES = list(own_cells.cells())
# MathJax keeps the MathML of what it draws, so both sides' formulas are read from MathML.
READ = """(parts) => {
  const seen = (element) => element.checkVisibility({ visibilityProperty: true });
  const all = (selector) => parts.flatMap((part) => [part, ...part.querySelectorAll("*")])
    .filter((each) => each.matches(selector));
  const maths = (node) => node.children.length ? [...node.children].map(maths).join("") +
    ({ mtr: ";", mfrac: "/", msup: "^", msub: "_" }[node.localName] ?? "") : node.textContent;
  const text = (node) => {
    if (node.nodeType === Node.TEXT_NODE) {
      const shut = node.parentElement.matches("details:not([open])");
      return shut ? "" : node.data;
    }
    if (node.nodeType !== Node.ELEMENT_NODE || node.matches(".jp-InternalAnchorLink")) return "";
    if (node.matches("math, mjx-container")) {
      const formula = maths(node.querySelector("math") ?? node);
      return formula && `«${formula}»`;
    }
    return seen(node) ? [...node.childNodes].map(text).join("") : "";
  };
  const hue = (element) => {
    const rgb = getComputedStyle(element).color.match(/\\d+/g).map(Number);
    return Math.max(...rgb) - Math.min(...rgb) > 60 ? rgb.indexOf(Math.max(...rgb)) : null;
  };
  return {
    text: parts.map(text).join(""),
    cells: all("tr").map((row) => [...row.cells].map(text).join("¦")),
    pictures: all("img").filter(seen).map((picture) => picture.naturalWidth),
    links: all("a[href]:not(.jp-InternalAnchorLink)").map(text),
    marked: all("td").filter((td) => getComputedStyle(td).background.includes("255, 255, 0"))
      .map(text),
    red: all("b, span[class*=ansi]").filter((each) => hue(each) === 0).map(text),
  };
}"""
_IN_LAB = ".jp-MarkdownOutput, .jp-OutputArea-output:not(.jp-OutputArea-output *)"


def plain(value):
    if isinstance(value, dict):
        return {name: plain(each) for name, each in value.items()}
    if isinstance(value, list):
        return [plain(each) for each in value]
    return "".join(unicodedata.normalize("NFKC", str(value)).split())


@pytest.fixture(scope="module")
def both(chromium, tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")
    for name, data in own_cells.FILES.items():
        (folder / name).write_bytes(data)
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    notebook = new_notebook(cells=list(own_cells.cells().values()), metadata=kernel)
    nbformat.write(notebook, folder / "own.ipynb")
    out = folder / "own.html"
    export = ["export", str(folder / "own.ipynb"), "--no-play", "--single-file", "--out", str(out)]
    assert main(export) == 0
    tall = {"width": 1100, "height": 5000}  # so that JupyterLab draws every cell
    with jupyter.serving(folder) as address, chromium.new_context(viewport=tall) as context:
        context.set_default_timeout(120_000)
        lab, page = context.new_page(), context.new_page()
        lab.goto(address("own.ipynb"))
        jupyter.run_all(lab, shows=".jupyter-widgets")
        expect(lab.locator(".jp-OutputArea").get_by_text("caught")).to_be_visible()
        expect(lab.locator("mjx-container").last).to_be_visible()
        # JupyterLab typesets its cells in no fixed order, so a macro's use is typeset again.
        use = lab.locator(".jp-Notebook .jp-Cell").nth(NAMES.index("its use"))
        use.locator(".jp-MarkdownOutput").dblclick()
        use.locator(".cm-content").press("End")
        lab.keyboard.type(" ")
        lab.keyboard.press("Control+Enter")
        expect(use.locator("mjx-container")).to_be_visible()
        expect(use).not_to_contain_text("\\mean", use_inner_text=True)
        lab.wait_for_function("[...document.images].every((each) => each.complete)")
        page.goto(out.as_uri())
        yield lab, page


@pytest.mark.parametrize("name", NAMES)
def test_a_cell_reads_as_in_jupyterlab(both, name):
    lab, page = both
    place = NAMES.index(name)
    theirs = lab.locator(".jp-Notebook .jp-Cell").nth(place).locator(_IN_LAB).evaluate_all(READ)
    cell = page.locator("main > .step > .cell").nth(place)
    if own_cells.cells()[name].cell_type == "code":
        cell = cell.locator("> :not(.code)")
    ours = cell.evaluate_all(READ)
    assert plain(ours) == plain(theirs)
    assert name == "imports" or theirs["text"] or theirs["pictures"]


def test_a_linked_file_travels_inside_the_page(both):
    page = both[1]
    with page.expect_download() as download:
        page.get_by_role("link", name="the sheet").click()
    assert download.value.suggested_filename == "sheet.pdf"
    assert download.value.path().read_bytes() == own_cells.FILES["sheet.pdf"]


def test_a_tab_opens_and_shuts_the_other(both):
    page = both[1]
    page.locator("summary", has_text="Result").click()
    expect(page.get_by_text("Seven.", exact=True)).to_be_visible()
    expect(page.get_by_text("Look again.", exact=True)).to_be_hidden()
