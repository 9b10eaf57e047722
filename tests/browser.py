"""Drives activities in Chromium, with this Python behind them in place of a kernel or Pyodide."""

import os
import re
import shutil
from contextlib import contextmanager
from pathlib import Path
from random import Random

from playwright.sync_api import expect, sync_playwright

from gamescore.hosts import assets
from gamescore.work.book import Workbook

expect.set_options(timeout=60_000)

PLAYABLE = "[data-ready], [data-move], [data-pick]"
_USUAL_PLACES = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
# Most tests leave a page before its optimised WebAssembly has repaid the time to compile it.
# Python in a page is slower this way, so the benchmarks do without.
FRUGAL = [*QUIET, "--js-flags=--liftoff-only"]
# JupyterLab times its own start-up and scrolling, and warns as a kernel restarts.
_BUSY_MACHINE = re.compile(
    r"Plugin (@jupyter|anywidget).* (took [\d.]+ms|is taking too long) to activate"
    r"|Item with index \d+ did not appear within|Connection lost, reconnecting"
)
# The computer's pauses are for people to follow, and a test need not sit through them.
HURRY = """{
  const wait = window.setTimeout;
  window.setTimeout = (then, ms, ...rest) => wait(then, ms > 300 && ms <= 3000 ? 5 : ms, ...rest);
}"""


def find_chromium():
    lightest = os.environ.get("CHROMIUM", "chromium-headless-shell")
    names = (lightest, "chromium", "chromium-browser", "google-chrome")
    found = [*map(shutil.which, names), *(p for p in _USUAL_PLACES if Path(p).exists())]
    return next(filter(None, found), None)


@contextmanager
def launched(flags=QUIET):
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=find_chromium(), args=flags)
        yield chromium
        chromium.close()


def listen(page):
    """A list that fills with the page's errors and warnings."""
    complaints = []
    page.set_default_timeout(60_000)
    page.on("pageerror", lambda error: complaints.append(str(error)))

    def hear(message):
        if message.type in ("error", "warning") and not _BUSY_MACHINE.match(message.text):
            complaints.append(message.text)

    page.on("console", hear)
    return complaints


def show(page, *activities, dark=False, hurry=True):
    """Put activities on a blank page, with the real script and style. Returns the first's root."""

    book = Workbook()
    for number, activity in enumerate(activities):
        activity.id = activity.id or f"{activity.kind}-{number}"
        book.add(activity)

    def handle(number, event):
        if not event:
            return [(number, activities[number].frame())]
        book.handle(activities[number].id, event)
        return [(activities.index(each), each.frame()) for each in book.changed()]

    page.expose_function("handle", handle)
    page.set_content(
        f'<!doctype html><html lang="en" data-theme="{"dark" if dark else "light"}">'
        '<meta name="viewport" content="width=device-width"><title>Test</title>'
        f'<style>{assets.style()}</style><body style="background:{"#111" if dark else "#fff"}">'
        f"<main>{'<div class=gs-host></div>' * len(activities)}</main>"
    )
    if hurry:
        page.evaluate(HURRY)
    start = """
        const sender = (number) => async (event) => {
          for (const [i, frame] of await handle(number, event)) views[i].show(frame);
        };
        const hosts = [...document.querySelectorAll(".gs-host")];
        const views = hosts.map((host, number) => mount(host, sender(number)));
        views.forEach((_, number) => sender(number)(null));
    """
    page.add_script_tag(content=assets.script() + start, type="module")
    expect(page.locator("[data-gamescore]")).to_have_count(len(activities))
    return page.locator("[data-gamescore]").first


def type_in(field, text):
    """Replace a field's text with real key presses."""
    field.click()
    keyboard = field.page.keyboard
    keyboard.press("ControlOrMeta+a")
    keyboard.press("Backspace")
    keyboard.type(text)


def paste_in(field, text):
    """Replace a field's text all at once, as a paste does. A typed tab would leave the field."""
    type_in(field, "")
    field.page.keyboard.insert_text(text)


def play_to_the_end(table, press=lambda control: control.click(), seed=0, most=1000):
    """Press legal controls at random until the game is over. `table` is its root, in any host."""
    rng = Random(seed)
    ready = table.locator(PLAYABLE).or_(table.and_(table.page.locator("[data-over]")))
    for _ in range(most):
        ready.first.wait_for()
        if table.get_attribute("data-over") is not None:
            return
        controls = table.locator("[data-ready], [data-move]")
        if not controls.count():
            controls = table.locator("[data-pick]")
        before = table.evaluate(_DRAWN)
        press(controls.nth(rng.randrange(controls.count())))
        table.evaluate(_UNTIL_CHANGED, before)
    raise AssertionError(f"the game had not ended after {most} presses")


# What a press changes and a ticking clock does not.
_DRAWN = f"""root => JSON.stringify([
  root.dataset.played,
  root.querySelector(".gs-status").textContent,
  [...root.querySelectorAll("{PLAYABLE}")].map((control) => [
    control.dataset.move, control.dataset.pick, control.dataset.ready, control.ariaPressed,
  ]),
])"""
_UNTIL_CHANGED = """(root, before) => new Promise((done, fail) => {
  const began = Date.now();
  const look = setInterval(() => {
    if ((DRAWN)(root) !== before) clearInterval(look), done();
    else if (Date.now() - began > 60000) clearInterval(look), fail("the press changed nothing");
  }, 5);
})""".replace("DRAWN", _DRAWN)
