"""The exported course: its size, and how soon it plays in Chromium from file://, offline."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median

import nbformat
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import Browser, Locator

from gamescore.places import folder
from tests import browser

OPENINGS = 3
CLICKS = 8
TABLE = "[data-gamescore=table]"

# Milliseconds from a click until the table has changed and the next picture is due.
CLICK = """control => new Promise((done) => {
  const host = control.closest("[data-work]");
  const drawn = () => host.querySelector("[data-gamescore]").innerHTML;
  const before = drawn(), began = performance.now();
  new MutationObserver((_, watcher) => {
    if (drawn() === before) return;
    watcher.disconnect();
    requestAnimationFrame(() => done(performance.now() - began));
  }).observe(host, { subtree: true, childList: true, attributes: true, characterData: true });
  control.dispatchEvent(new MouseEvent("click", { bubbles: true }));
})"""


def export(out: Path, *arguments: str) -> None:
    command = [sys.executable, "-m", "gamescore", "export", *arguments, "--out", str(out)]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


def press(table: Locator, rng: Random) -> float:
    table.locator(browser.PLAYABLE).first.wait_for()
    controls = table.locator("[data-ready], [data-move]")
    if not controls.count():
        controls = table.locator("[data-pick]")
    return controls.nth(rng.randrange(controls.count())).evaluate(CLICK)


def visit(chromium: Browser, path: Path) -> tuple[float, list[float]]:
    """In a new profile: seconds to the first move, and the milliseconds of each later click."""
    rng = Random(0)
    with chromium.new_context(offline=True) as context:
        page = context.new_page()
        page.add_init_script(browser.HURRY)
        began = time.perf_counter()
        page.goto(path.as_uri())
        table = page.locator(TABLE).first
        page.wait_for_selector("html[data-python=ready]", state="attached")
        before = table.get_attribute("data-played")
        while table.get_attribute("data-played") == before:
            press(table, rng)
        first = time.perf_counter() - began
        ready = table.locator(browser.PLAYABLE).or_(table.and_(page.locator("[data-over]")))
        clicks = []
        for _ in range(CLICKS):
            ready.first.wait_for()
            if table.get_attribute("data-over") is None:
                clicks.append(press(table, rng))
        return first, clicks


def course() -> Iterator[list[str]]:
    yield ["Page", "Size", "To the first move (aim: 4 s)", "A click: median, longest (aim: 100 ms)"]
    lessons = sorted(folder("notebooks").glob("0[1-8]*.ipynb"))
    with tempfile.TemporaryDirectory() as scratch:
        site, single = Path(scratch, "site"), Path(scratch, "single")
        export(site)
        size = sum(path.stat().st_size for path in site.rglob("*") if path.is_file())
        yield ["The whole site (aim: 25 MB)", f"{size / 1e6:.1f} MB", "", ""]
        pages = {f"`{lesson.stem}`": site / f"{lesson.stem}.html" for lesson in lessons}
        largest = max(lessons, key=lambda lesson: pages[f"`{lesson.stem}`"].stat().st_size)
        export(single, str(largest), "--single-file")
        pages["The largest as a single file (aim: 12 MB)"] = single / f"{largest.stem}.html"
        with browser.launched() as chromium:
            for name, path in pages.items():
                visits = [visit(chromium, path) for _ in range(OPENINGS)]
                clicks = [click for _, clicks in visits for click in clicks]
                yield [
                    name,
                    f"{path.stat().st_size / 1e6:.1f} MB",
                    f"{median(first for first, _ in visits):.1f} s",
                    f"{median(clicks):.0f} ms, {max(clicks):.0f} ms",
                ]


EXERCISES = {
    "Print a line": 'lesson.exercise("A", "print(1 / 5)")',
    "Check five tries": 'lesson.exercise("B", CUPS, solution=CUPS, check=TRIES)',
    "Chart 10,000 rolls, and check 1,000 more": (
        'lesson.exercise("C", DICE, solution=DICE, check=["roll()"])'
    ),
}
NAMES = """
from gamescore import lesson
CUPS, TRIES = "cups = 5\\nprint(1 / cups)", [f"cups = {n}" for n in range(1, 6)]
DICE = '''
import random
def roll():
    return random.randint(1, 6)
bar_chart([roll() for turn in range(10000)])
'''
"""
# Milliseconds from a click on Run until its answer is due on the screen.
RUN = """box => new Promise((done) => {
  const began = performance.now();
  new MutationObserver((_, watcher) => {
    if (box.dataset.running !== undefined) return;
    watcher.disconnect();
    requestAnimationFrame(() => done(performance.now() - began));
  }).observe(box, { attributeFilter: ["data-running"] });
  box.querySelector("[data-run]").click();
})"""


def exercises() -> Iterator[list[str]]:
    yield ["Run (aim: 500 ms)", "The moment that the page is ready", "Later: median, longest"]
    with tempfile.TemporaryDirectory() as scratch, browser.launched() as chromium:
        cells = [new_code_cell(source) for source in (NAMES, *EXERCISES.values())]
        nbformat.write(new_notebook(cells=cells), Path(scratch, "run.ipynb"))
        export(Path(scratch, "site"), str(Path(scratch, "run.ipynb")))
        for number, name in enumerate(EXERCISES):
            first, later = [], []
            for _ in range(OPENINGS):
                with chromium.new_context(offline=True) as context:
                    page = context.new_page()
                    page.goto(Path(scratch, "site", "run.html").as_uri())
                    page.wait_for_selector("html[data-python=ready]", state="attached")
                    box = page.locator("[data-gamescore=exercise]").nth(number)
                    first.append(box.evaluate(RUN))
                    later += [box.evaluate(RUN) for _ in range(CLICKS)]
            yield [name, f"{median(first):.0f} ms", f"{median(later):.0f} ms, {max(later):.0f} ms"]


TABLES = [course, exercises]
