"""What a page cannot show is named with its cell, and no cell reaches outside itself."""

import warnings
from pathlib import Path
from random import Random

import pytest
from bs4 import BeautifulSoup
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from matplotlib.font_manager import fontManager
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output, new_raw_cell

from gamescore import lesson
from gamescore.publish.editions import WIDGET, pupil_edition
from gamescore.publish.site.cells import WIDGET_STATE, Lesson

text = new_markdown_cell


def output(data):
    data = {"text/html": data} if isinstance(data, str) else data
    return new_code_cell("shown", outputs=[new_output("display_data", data)])


def page_of(*cells, folder=Path("nowhere"), **metadata):
    for number, cell in enumerate(cells, 1):
        cell.metadata["number"] = number
    notebook = new_notebook(cells=list(cells), metadata=metadata)
    return Lesson(notebook, folder / "own.ipynb", ["other"], playable=False)


@pytest.mark.parametrize(
    ("cell", "named", "shown"),
    [
        (text("![a tray](gone.png)"), "gone.png is not a file", "[picture: a tray]"),
        (text("![](attachment:gone.png)"), "not attached", "[picture]"),
        (text("![](https://example.invalid/a.png)"), "example.invalid", "[picture]"),
        (text("[sheet](gone.pdf)"), "gone.pdf is not a file", "sheet"),
        (text("[marks](../marks.csv)"), "outside the notebook's folder", "marks"),
        (text("[key](key.ipynb) [b](b.ipynb)"), "not in this export", "key"),
        (text("<video><source src=gone.mp4></video>"), "gone.mp4", "[recording]"),
        (text(r"$\sideset{}{}\oiiint \nosuch$"), "cannot draw the formula", r"\nosuch"),
        (text(r"$$\begin{CD} a \end{CD}$$"), r"\begin{CD}", r"\begin{CD}"),
        (text(r"$\def\x{\x\x} \x$"), "cannot draw the formula", r"\def"),
        (text("```mermaid\ngraph TD\n```"), "Mermaid", "graph TD"),
        (text("|a|\n|-|\n|1|2|"), "wider than the heading", "1"),
        (new_raw_cell("the answer"), "raw cell", ""),
        (output("<iframe src='https://example.invalid/'></iframe>"), "only linked", "example"),
        (output("<script>draw()</script>Chart"), "script", "Chart"),
        (output("<b onclick='go()'>Go</b>"), "script", "Go"),
        (output("<style>body { display: none }</style>Hi"), "style sheet", "Hi"),
        (output("<p style='background: url(a.png)'>Hi"), "background picture", "Hi"),
        (output({"application/pdf": "AA==", "text/plain": "<PDF>"}), "application/pdf", "<PDF>"),
        (output({WIDGET: {"model_id": "x"}, "text/plain": "Map()"}), "widget", "Map()"),
    ],
)
def test_what_a_page_cannot_show_is_named_with_its_cell(cell, named, shown):
    made = page_of(text("First"), cell)
    (note,) = made.notes
    assert note.startswith("own.ipynb, cell 2 (") and named in note
    tree = BeautifulSoup(made.body, "html.parser")
    assert shown in tree.text and "the answer" not in tree.text
    assert not tree.select("[src], [onclick], script, style, iframe, [style*='url(']")


def test_a_link_to_a_notebook_goes_to_its_page():
    made = page_of(text("<a class=x href=other.ipynb#Part-2>on</a> [up](#next)\n\n# next"))
    tree = BeautifulSoup(made.body, "html.parser")
    assert [a["href"] for a in tree.select("a")] == ["other.html#Part-2", f"#{tree.h1['id']}"]


@pytest.mark.parametrize(
    ("kind", "state", "shown"),
    [
        ("SelectMultiple", {"_options_labels": ["a", "b", "c"], "index": [0, 2]}, "Use a, c"),
        ("Dropdown", {"_options_labels": ["a", "b"], "index": None}, "Use"),
        ("IntRangeSlider", {"value": [2, 5]}, "Use 2 – 5"),
        ("Checkbox", {"value": True}, "Use ☑"),
        ("Password", {"value": "swordfish"}, "Use"),
    ],
)
def test_a_control_shows_how_it_starts(kind, state, shown):
    model = {"model_name": f"{kind}Model", "model_module": "@jupyter-widgets/controls"}
    models = {"x": model | {"state": state | {"description": "Use"}}}
    made = page_of(output({WIDGET: {"model_id": "x"}}), widgets={WIDGET_STATE: {"state": models}})
    assert BeautifulSoup(made.body, "html.parser").select_one(".printed").text == shown
    assert "only in JupyterLab" in made.notes[0]


def test_a_page_leaves_out_code_that_may_give_an_answer_away():
    cells = [new_code_cell("p = 0.375"), new_code_cell("lesson.question('?', answer=p)")]
    body = page_of(*pupil_edition(new_notebook(cells=cells)).cells).body
    assert "0.375" not in body and "question" in body


def test_no_html_gets_out_of_its_cell(page):
    names = """a b body button caption dd details div dl dt form h1 h2 html li main math nobr object
        ol option p plaintext pre script section select style svg table td template textarea th
        title tr ul xmp foreignObject mtext colgroup noscript"""
    bits = [form % name for name in names.split() for form in ("<%s>", "<%s>", "</%s>", "<%s/>")]
    bits += ["<div>", "<li>", "</div>"] * 15 + [
        "<!--",
        "-->",
        "<![CDATA[",
        '<a href="',
        "<",
        "x",
    ] * 3
    rng = Random(0)
    soups = ["".join(rng.choices(bits, k=rng.randint(1, 12))) + "end" for _ in range(1500)]
    bodies = [page_of(output(soup), text("Next")).body for soup in soups]
    contained = """(bodies) => bodies.map((body) => {
      const whole = `<!doctype html><main>${body}</main>`;
      const main = new DOMParser().parseFromString(whole, "text/html").querySelector("main");
      const cells = [...main.children].flatMap((step) => [...step.childNodes]);
      const next = '<div class="cell" data-cell="2"><p>Next</p>\\n</div>';
      return cells.length == 2 && cells[1].outerHTML == next && !main.nextSibling;
    })"""
    kept = page.evaluate(contained, bodies)
    assert [soup for soup, inside in zip(soups, kept, strict=True) if not inside] == []


def test_a_chart_borrows_a_font_for_its_title(tmp_path, monkeypatch):
    font, letters = FontBuilder(1000), "骰子"
    font.setupGlyphOrder([".notdef", "sign"])
    font.setupCharacterMap(dict.fromkeys(map(ord, letters), "sign"))
    font.setupGlyf({name: TTGlyphPen(None).glyph() for name in (".notdef", "sign")})
    font.setupHorizontalMetrics(dict.fromkeys((".notdef", "sign"), (1000, 0)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "Dice", "styleName": "Regular"})
    font.setupOS2()
    font.setupPost()
    font.save(tmp_path / "dice.ttf")
    axes = lesson.chart(letters)
    monkeypatch.setattr(fontManager, "ttflist", list(fontManager.ttflist))
    fontManager.addfont(tmp_path / "dice.ttf")
    with warnings.catch_warnings(action="error"):  # matplotlib warns of each box that it draws
        lesson.show(axes, "Dice.")


def test_letters_that_no_font_has_are_named():
    with warnings.catch_warnings(record=True, action="always") as heard:
        lesson.show(lesson.chart("\U0003134a"), "A very rare sign.")
    said = "".join(
        warnings.formatwarning(each.message, each.category, each.filename, each.lineno)
        for each in heard
    )
    made = page_of(new_code_cell("chart", outputs=[new_output("stream", name="stderr", text=said)]))
    assert "boxes for \U0003134a" in made.notes[0] and "Warning" not in made.body
