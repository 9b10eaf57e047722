"""Opening an exported page, playing it by keyboard, and checking it with axe-core."""

import shutil
import subprocess
import tarfile
import tempfile
import threading
from contextlib import contextmanager
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from pathlib import Path
from random import Random
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests import browser

AXE = "axe-core@4.14.1"
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


def start(page, path):
    """Open a page from disk and wait for its Python. Any request for the network is an error."""
    page.context.set_offline(True)
    page.goto(path.as_uri())
    expect(page.locator("html")).to_have_attribute("data-python", "ready")


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *given):
        pass


@contextmanager
def served(site):
    """The site's address, in a sub-folder of a plain web server."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=site.parent)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/{quote(site.name)}/"
        server.shutdown()


@cache
def _axe():
    npm = shutil.which("npm") or pytest.skip("axe-core comes from npm, which is not installed")
    with tempfile.TemporaryDirectory() as scratch:
        pack = [npm, "pack", AXE]
        subprocess.run(pack, cwd=scratch, check=True, capture_output=True, timeout=300)
        with tarfile.open(next(Path(scratch).glob("*.tgz"))) as archive:
            return archive.extractfile("package/axe.min.js").read().decode()


def violations(page):
    if not page.evaluate("'axe' in self"):
        page.evaluate(_axe())
    options = {"runOnly": WCAG, "resultTypes": ["violations"], "preload": False}
    found = page.evaluate("options => axe.run(options).then(all => all.violations)", options)
    return [
        (rule["id"], node["html"][:200], node["failureSummary"])
        for rule in found
        for node in rule["nodes"][:3]
    ]


def assert_no_violations(page):
    assert violations(page) == []


_ON_THE_TABLE = "!!document.activeElement.closest('[data-gamescore=table]')"
_NEXT_KEY = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const wanted = [all("[data-ready], [data-move]"), all("[data-pick]")].find((some) => some.length);
  if (wanted.includes(document.activeElement)) return "Enter";
  const place = document.activeElement.compareDocumentPosition(wanted.pop());
  return place & Node.DOCUMENT_POSITION_PRECEDING ? "Shift+Tab" : "Tab";
}"""


def finish_by_keyboard(table, halfway):
    """Play to the end with Tab, the arrows and Enter. The focus must never leave the table."""
    page, rng, presses = table.page, Random(0), count()

    def press(_):
        if next(presses) == 2:
            halfway()
        assert page.evaluate(_ON_THE_TABLE)
        page.keyboard.press(rng.choice(["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]))
        for _ in range(100):
            key = page.evaluate(_NEXT_KEY)
            page.keyboard.press(key)
            if key == "Enter":
                return
        raise AssertionError("Tab reaches nothing that can be played")

    table.locator(".gs-status").focus()
    browser.play_to_the_end(table, press)
    assert page.evaluate(_ON_THE_TABLE)
