"""A lesson as a teacher meets it: `gamescore lab`, a real kernel and a real browser."""

import nbformat
import pytest
from playwright.sync_api import expect

import gamescore as gs
from tests import browser, jupyter
from tests.doing import design_a_game, lift_the_curtain, seen, start_again
from tests.jupyter import opened, saved_by_keys
from tests.racing import type_a_round

LESSON = "pupil/01_turkiye_yuzuk.ipynb"
CELLS = "jupyterapp.shell.currentWidget.model.cells.length"  # drawn yet or not


@pytest.fixture(scope="module")
def lab(chromium, tmp_path_factory):
    folder = tmp_path_factory.mktemp("Ţară dersleri")
    with jupyter.serving(folder) as address:
        yield folder, address


def at(page, id):
    return seen(page.locator(f"[data-id='{id}']"))


def test_a_whole_lesson_is_found_again(lab, page):
    folder, address = lab
    page.goto(address(LESSON))
    expect(page.get_by_alt_text("A game of Yüzük.").first).to_be_attached()
    jupyter.run_all(page)
    expect(page.locator("[data-gamescore=bet]").first).to_be_in_viewport()
    expect(page.get_by_role("heading", name="Work it out exactly")).to_be_hidden()
    expect(page.locator("[data-gamescore=results]")).to_be_hidden()
    page.mouse.wheel(0, 1)
    cells = page.evaluate(CELLS)

    table = at(page, "play")
    table.locator("[data-move='hide 1']").focus()
    for key in ("a", "d", "d", "ArrowRight", "Enter"):  # in JupyterLab these add and delete cells
        page.keyboard.press(key)
    expect(table).not_to_have_attribute("data-played", "0")
    assert page.evaluate(CELLS) == cells
    browser.play_to_the_end(table)
    at(page, "group").get_by_role("button", name="Red is ready").click()
    at(page, "group").locator("[data-move='hide 4']").click()
    lift_the_curtain(page)

    results = at(page, "results")
    browser.type_in(results.locator("textarea"), "3\n6")
    expect(results.locator("svg")).to_contain_text("Your class: 4.5")
    browser.type_in(at(page, "second-guess").locator("input"), "1/5\n")
    expect(at(page, "second-guess")).to_have_attribute("data-right", "")

    slider = seen(page.locator(".widget-vbox"))
    for _ in range(3):
        slider.locator(".noUi-handle").press("ArrowRight")
    expect(slider.get_by_alt_text("With 8 cups")).to_be_visible()
    expect(slider.locator("img")).to_have_count(1)

    strategy = at(page, "lab")
    editor = strategy.locator("textarea")
    starter = editor.input_value()
    editor.press("Control+End")
    page.keyboard.type("while True:\npass")
    strategy.locator("[data-run]").click()
    expect(strategy).to_have_attribute("data-running", "")
    page.locator(".jp-NotebookPanel [data-command='notebook:interrupt-kernel']").click()
    expect(strategy).to_contain_text("Stopped")
    for _ in range(20):
        if editor.input_value() != starter:
            editor.press("ControlOrMeta+z")
    assert editor.input_value() == starter
    page.keyboard.type("# mine")
    strategy.locator("[data-run]").click()
    expect(strategy).to_contain_text("of 1,000 games")

    at(page, "worth-settled").get_by_role("button").click()
    browser.type_in(at(page, "my-work").get_by_label("Your name"), "Ana")
    browser.type_in(at(page, "verdict").locator("textarea"), "Six,\nin the long run.")
    saved = saved_by_keys(page, folder / LESSON, "in the long run.")
    sheet = page.locator("[data-gamescore] .gs-hand-in")
    expect(sheet).to_contain_text("in the long run.")
    work = seen(sheet).inner_text()
    assert all(done in work for done in ("Ana", "You win", "Computer:", "4.5", "1/5", "# mine"))
    outputs = [output for cell in saved.cells for output in cell.get("outputs", [])]
    assert "widgets" not in saved.metadata
    assert not [o for o in outputs if o.output_type == "error" or o.get("name") == "stderr"]

    def all_is_there():
        expect(seen(sheet)).to_have_text(work, use_inner_text=True)
        expect(at(page, "group")).to_have_attribute("data-played", "1")
        expect(at(page, "verdict").locator("textarea")).to_have_value("Six,\nin the long run.")

    jupyter.run_all(page)
    all_is_there()

    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    at(page, "fair-prize").get_by_role("button", name="Hint").click()
    expect(page.get_by_role("alert").filter(has_text="Run All Cells").first).to_be_visible()

    # The next day, the notebook alone: a new kernel, another name, and no work file.
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")
    nbformat.write(saved, folder / "handed in.ipynb")
    page.goto(address("handed in.ipynb") + "&reset")
    expect(seen(page.get_by_text("My bet: 6 points").first)).to_be_visible()
    expect(page.get_by_text("model not found")).to_have_count(0)
    jupyter.run_all(page)
    all_is_there()

    start_again(page)
    expect(page.locator("[data-locked]")).to_have_count(0)
    expect(page.locator("[data-id=verdict] textarea")).to_have_value("")


EVERY_KIND = [
    "import gamescore as gs\nfrom gamescore import lesson",
    'lesson.question("Twin?", choices=["A", "B"], answer="A")',
    'lesson.question("Twin?", choices=["A", "B"], answer="A")',
    "lesson.rule_card(gs.Rooster())",
    'lesson.replay("Look", gs.Match(gs.Rooster(), 1).finish("random"))',
    "lesson.letter_picker(seconds=None)",
    "lesson.scorekeeper()",
    'gs.play(gs.Dominoes(), people=["Red", "Blue"], seed=1)',
    'lesson.my_work("All")',
]


def test_the_other_kinds_outlast_a_crash_and_no_saved_output_shows_a_hand(lab, page):
    folder, address = lab
    write(folder / "kinds.ipynb", *EVERY_KIND)
    opened(page, address("kinds.ipynb"))

    def kind(name, number=0):
        return seen(page.locator(f"[data-gamescore={name}]").nth(number))

    kind("question").get_by_role("button", name="A", exact=True).click()
    kind("question", 1).get_by_role("button", name="B", exact=True).click()
    kind("rules").locator("select").select_option("ro")
    kind("replay").get_by_role("button", name="Next").click()
    kind("letters").locator(".gs-main").click()
    browser.type_in(kind("scorekeeper").locator("input:visible").first, "Half a na")
    kind("table").locator("[data-ready]").click()
    kind("table").locator("[data-move]").first.click()
    expect(kind("table")).to_have_attribute("data-played", "1")
    kind("table").locator("[data-ready]").click()
    saved = saved_by_keys(page, folder / "kinds.ipynb", "Half a na")
    shown = "".join(each.data.get("text/html", "") for each in saved.cells[-2].outputs)
    assert shown == str(gs.play(gs.Dominoes(), seed=1)._activity.still()).join(AROUND_A_RECORD)
    before = kind("work").inner_text()
    assert "My answer: A" in before and "My answer: B" in before

    page.evaluate(CRASH)
    page.locator(".jp-Dialog").get_by_role("button", name="Ok").click()
    jupyter.run_all(page)
    expect(kind("work")).to_have_text(before, use_inner_text=True)
    expect(kind("rules")).to_have_attribute("lang", "ro")
    expect(kind("replay")).to_contain_text("Move 1 of")
    expect(kind("scorekeeper").locator("input:visible").first).to_have_value("Half a na")
    expect(kind("table")).to_have_attribute("data-played", "1")
    expect(kind("table").locator("[data-ready]")).to_be_visible()


AROUND_A_RECORD = ('<span></span><div class="gs-record">', "</div>")
KERNEL = "jupyterapp.shell.currentWidget.sessionContext.session.kernel"
CRASH = f"void {KERNEL}.requestExecute({{code: 'import os; os._exit(1)'}}).done.catch(() => {{}})"


def write(path, *sources):
    cells = [nbformat.v4.new_code_cell(source) for source in sources]
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), path)


def test_typed_words_go_to_the_sheet_and_not_to_jupyterlab(lab, page):
    folder, address = lab
    write(folder / "race.ipynb", "import gamescore as gs\ngs.play(gs.Tomapant(), seed=1)")
    opened(page, address("race.ipynb"))
    type_a_round(page.locator("[data-gamescore=table]"))
    assert page.evaluate(CELLS) == 1


INTERRUPTED_IN_A_TICK = """
import os, signal
from gamescore import lesson

box = lesson.exercise("Loop", "while True:\\n    pass")

def on_tick(event):
    del box._activity.on_tick
    os.kill(box._job.process.pid, signal.SIGINT)
    raise KeyboardInterrupt

box._activity.on_tick = on_tick
box
"""


def test_a_run_says_that_it_stopped_though_the_interrupt_cost_the_kernel_a_tick(lab, page):
    folder, address = lab
    write(folder / "loop.ipynb", INTERRUPTED_IN_A_TICK)
    opened(page, address("loop.ipynb"))
    page.locator("[data-run]").click()
    expect(page.locator("[data-gamescore=exercise]")).to_contain_text("Stopped")


def test_a_game_is_designed_in_lesson_9(lab, page):
    def open_it():
        page.goto(lab[1]("pupil/09_your_own_game.ipynb") + "&reset")
        jupyter.run_all(page)
        page.mouse.wheel(0, 1)

    def reopen():
        page.evaluate("jupyterapp.shell.currentWidget.context.save()")
        page.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")
        open_it()

    open_it()
    design_a_game(page, reopen)
