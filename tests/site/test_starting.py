"""A page whose Python does not start: after a crash, under a strict host, or on an iPad."""

import shutil
from contextlib import suppress

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import Error, expect

from gamescore.cli import main
from tests import browser

# Python stays at its start for as long as the test likes.
NEVER_READY = "self.Worker = class { postMessage() { self.asked = true } }"
IPAD = (
    "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) "
    "Version/18.3 Safari/605.1.15"
)


@pytest.fixture(scope="module")
def lesson(tmp_path_factory):
    folder = tmp_path_factory.mktemp("starting")
    cell = new_code_cell("import gamescore as gs\ngs.play(gs.Yuzuk())")
    nbformat.write(new_notebook(cells=[cell]), folder / "cups.ipynb")
    assert main(["export", str(folder / "cups.ipynb"), "--out", str(folder / "site")]) == 0
    return folder / "site" / "cups.html"


def starting(context, lesson):
    tab = context.new_page()
    tab.add_init_script(NEVER_READY)
    tab.goto(lesson.as_uri())
    tab.wait_for_function("self.asked")
    return tab


def test_after_a_crash_a_page_shows_pictures_until_it_is_told_to_try(lesson, page):
    first = starting(page.context, lesson)
    with first.expect_event("crash"), suppress(Error):
        first.goto("chrome://crash")
    for _ in range(2):
        page.goto(lesson.as_uri())
        expect(page.locator(".notice")).to_contain_text("stopped while starting")
        expect(page.get_by_alt_text("A game of Yüzük.")).to_be_visible()
        assert page.workers == []
    page.get_by_role("button", name="Try the games again").click()
    expect(page.locator("html")).to_have_attribute("data-python", "ready")
    starting(page.context, lesson)


def test_a_reload_a_second_tab_or_a_closed_tab_during_the_start_is_no_crash(lesson, page):
    first = starting(page.context, lesson)
    first.reload()
    first.wait_for_function("self.asked")
    second = starting(page.context, lesson)
    first.close()
    second.close()
    expect(starting(page.context, lesson).get_by_text("stopped while starting")).to_have_count(0)


def under(policy, lesson):
    strict = lesson.with_name("strict.html")
    rule = f'<head><meta http-equiv="Content-Security-Policy" content="{policy}">'
    strict.write_text(lesson.read_text("utf-8").replace("<head>", rule, 1), "utf-8")
    return strict.as_uri()


@pytest.mark.parametrize(
    "policy",
    [
        "worker-src 'self'",
        "script-src 'self' 'unsafe-inline' file:; worker-src data:",
        "script-src 'self' 'unsafe-inline' file: data:",  # no WebAssembly
    ],
)
def test_a_hosts_policy_is_named_and_the_browser_is_not_blamed(lesson, page, policy):
    tab = page.context.new_page()  # whose console may complain
    tab.goto(under(policy, lesson))
    expect(tab.locator(".notice")).to_contain_text("security settings block the games")
    expect(tab.get_by_alt_text("A game of Yüzük.")).to_be_visible()
    starting(page.context, lesson)  # a failure that was reported is no crash


def test_the_policy_in_the_manual_is_enough(lesson, page):
    allowed = "worker-src data:; script-src file: 'unsafe-inline' 'wasm-unsafe-eval' data:"
    page.goto(under(allowed, lesson))
    expect(page.locator("html")).to_have_attribute("data-python", "ready")


def test_a_page_without_its_folder_says_so(lesson, page, tmp_path):
    tab = page.context.new_page()
    shutil.copy(lesson, tmp_path)
    tab.goto((tmp_path / lesson.name).as_uri())
    expect(tab.locator(".notice")).to_contain_text("keep it in its folder")


def test_an_ipad_plays_without_the_modules_that_crash_it(lesson, chromium):
    # Stands in for WebKit: any module that has wasm-gc's ref.test instruction is fatal.
    fragile = """{
      const { compile, Module } = WebAssembly;
      const seen = (bytes) => {
        if (new Uint8Array(bytes).join().includes(",251,20,")) postMessage({ failed: "crash" });
        return bytes;
      };
      WebAssembly.compile = (bytes) => compile(seen(bytes));
      WebAssembly.Module = new Proxy(Module, { construct: (_, [b]) => new Module(seen(b)) });
    }"""
    inside = f"""self.Worker = class extends Worker {{
      constructor(address, options) {{
        super(address.replace(",", "," + encodeURIComponent(`{fragile}`)), options);
      }}
    }}"""
    for agent, outcome in ((None, "failed"), (IPAD, "ready")):
        with chromium.new_context(user_agent=agent) as context:
            tab = context.new_page()
            tab.add_init_script(inside)
            tab.goto(lesson.as_uri())
            expect(tab.locator("html")).to_have_attribute("data-python", outcome)
            if agent:
                browser.play_to_the_end(tab.locator("[data-gamescore=table]"))
