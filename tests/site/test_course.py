"""The whole exported course in Chromium, from a disk, with no network."""

import json
import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

import gamescore as gs
from tests import browser, course
from tests.doing import lift_the_curtain
from tests.racing import type_a_round
from tests.site import pages

YUZUK = "01_turkiye_yuzuk"
LAB = "[data-gamescore=lab]"
TABLE = "[data-gamescore=table]"


def kept(page):
    """What the page has stored for its one table."""
    (saved,) = page.evaluate("Object.values(localStorage)")
    (table,) = json.loads(saved)["entries"]["table"]
    return gs.Match.from_json(json.dumps(table["fields"]["room"]["match"]))


def test_every_link_leads_to_a_file_of_the_site(site, page):
    page.goto((site / "index.html").as_uri())
    expect(page.locator(".cards > li")).to_have_count(8)
    linked = {
        link.partition("#")[0]
        for path in site.glob("*.html")
        for link in re.findall(
            r'(?:href|src|data-runtime)="(?!data:|https?:|#)([^"]+)"',
            path.read_text("utf-8").partition('<script type="module"')[0],
        )
    }
    files = {quote(p.relative_to(site).as_posix()) for p in site.rglob("[!.]*") if p.is_file()}
    assert linked == files


@pytest.mark.parametrize("name", course.NAMES)
def test_every_activity_of_a_lesson_comes_alive_and_meets_wcag(site, page, name):
    assert "not being kept" not in (site / f"{name}.html").read_text("utf-8")
    pages.start(page, site / f"{name}.html")
    expect(page.locator(".still")).to_have_count(0)
    expect(page.locator(".gs-problem:visible")).to_have_count(0)
    expect(page.locator("[data-gamescore]:not([hidden])").first).to_be_visible()
    expect(page.locator(".teacher")).to_have_count(0)
    if page.locator("[data-lift]").count():
        assert pages.violations(page) == []
        lift_the_curtain(page)
    assert pages.violations(page) == []
    page.set_viewport_size({"width": 320, "height": 256})  # a laptop at 400 % zoom
    assert page.evaluate("document.documentElement.scrollWidth") == 320


@pytest.mark.parametrize("name", course.NAMES)
def test_a_lesson_reads_with_scripts_off(site, chromium, name):
    with chromium.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto((site / f"{name}.html").as_uri())
        saved = course.notebook(name).cells
        figures = [
            o for cell in saved for o in cell.get("outputs", []) if "image/png" in o.get("data", {})
        ]
        expect(page.locator("figure img:visible")).to_have_count(len(figures))
        expect(page.locator(".still img").first).to_be_visible()
        expect(page.locator("button:visible, input:visible")).to_have_count(0)


@pytest.mark.parametrize("name", gs.GAMES)
def test_a_game_is_finished_by_keyboard_and_replays_the_same_in_cpython(site, page, name):
    page.add_init_script(browser.HURRY)
    pages.start(page, site / f"play_{name}.html")
    table = page.locator(TABLE)
    assert pages.violations(page) == []
    pages.finish_by_keyboard(table, halfway=lambda: pages.assert_no_violations(page))
    match = kept(page)
    assert match.state.over and len(match.moves) == int(table.get_attribute("data-played"))
    expect(page.locator("[aria-live]").first).not_to_be_empty()
    page.click("#theme")
    assert pages.violations(page) == []


def test_a_pupils_lesson_survives_a_reload_until_start_again(site, page):
    page.add_init_script(browser.HURRY)
    pages.start(page, site / f"{YUZUK}.html")
    table, results = page.locator(TABLE).first, page.locator("[data-gamescore=results]")
    page.get_by_role("button", name="7.5 points").click()
    page.get_by_role("button", name="Lock in").first.click()
    expect(page.locator("[data-locked]")).to_have_count(1)
    lift_the_curtain(page)
    browser.play_to_the_end(table)
    browser.paste_in(results.locator("textarea"), course.FROM_A_SPREADSHEET)
    expect(results.locator("svg")).to_contain_text("Your class: 6.38")
    browser.type_in(page.get_by_label("Your answer").first, "20 %")
    page.keyboard.press("Enter")
    page.get_by_role("slider").press("ArrowRight")
    expect(page.get_by_alt_text("With 6 cups")).to_be_visible()

    lab = page.locator(LAB).first
    browser.paste_in(lab.locator("textarea"), "def mine(view, rng):\n    while True: pass")
    lab.get_by_role("button", name="Run").click()
    expect(lab).to_have_attribute("data-running", "")
    lab.get_by_role("button", name="Stop").click()
    expect(lab).to_contain_text("Stopped")
    browser.paste_in(
        lab.locator("textarea"), "def mine(view, rng):\n    return rng.choice(view.moves)"
    )
    lab.get_by_role("button", name="Run").click()
    rows = gs.tournament(gs.Yuzuk(), [lambda view, rng: rng.choice(view.moves)], "habit", 1000)
    expect(lab).to_contain_text(f"won {100 * rows['win_rate'][0]:.1f} % of 1,000 games")

    work = page.locator(".gs-hand-in").inner_text()
    assert all(done in work for done in ("7.5 points", "Computer:", "6.38", "20 %", "def mine"))
    page.reload()
    expect(table).to_have_attribute("data-over", "")
    expect(page.locator(".gs-hand-in")).to_have_text(work, use_inner_text=True)
    expect(results.locator("textarea")).to_have_value(course.FROM_A_SPREADSHEET)
    page.get_by_role("banner").get_by_role("button", name="Start again").click()
    with page.expect_navigation():
        page.get_by_role("button", name="Clear everything").click()
    expect(table).to_have_attribute("data-played", "0")
    expect(page.locator("html")).to_have_attribute("data-python", "ready")
    assert page.evaluate("localStorage.length") == 0


def test_a_round_of_words_is_typed_and_outlasts_a_reload(site, page):
    pages.start(page, site / "play_tomapant.html")
    table = page.locator(TABLE)
    type_a_round(table)
    table.get_by_role("button", name="Next round").click()
    table.get_by_role("button", name="Stop!").click()
    browser.type_in(table.get_by_label("City"), "half a wo")
    expect(table.get_by_label("City")).to_have_attribute("value", "half a wo")
    page.reload()
    expect(table.get_by_label("City")).to_have_value("half a wo")


def test_the_projector_shows_one_step_and_counts_hands(site, page):
    page.goto((site / f"{YUZUK}.html").as_uri())
    page.get_by_role("button", name="Projector").click()
    browser.type_in(page.get_by_role("textbox", name="6 points"), "12")
    page.get_by_role("button", name="Lock in").click()
    expect(page.locator("[data-locked]")).to_be_visible()
    expect(page.get_by_text("Work it out exactly")).to_be_hidden()
    page.keyboard.press("PageDown")
    expect(page.locator(".step:visible")).to_contain_text("Which cup is best")
    page.set_viewport_size({"width": 1280, "height": 400})
    for _ in range(2):  # on to the table, and then down it
        page.keyboard.press("PageDown")
    expect(page.locator(".now [data-gamescore=table]")).to_be_visible()
    assert page.evaluate("scrollY") > 0
    for _ in range(30):
        page.keyboard.press("PageDown")
    expect(page.locator(".now [data-lift]")).to_be_visible()  # and no further
    page.keyboard.press("Escape")
    expect(page.get_by_text("1. The rules")).to_be_visible()


def test_touch_alone_from_a_servers_sub_folder_with_storage_refused(site, chromium):
    phone = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}
    with pages.served(site) as address, chromium.new_context(**phone) as context:
        page = context.new_page()
        complaints = browser.listen(page)
        page.add_init_script(browser.HURRY)
        page.add_init_script("Object.defineProperty(self, 'localStorage', {get() {throw Error()}})")
        page.goto(address)
        page.get_by_role("link", name="Just play Yüzük").tap()
        page.locator("[data-move='hide 2']").tap()  # before Python has started
        expect(page.locator(".gs-log")).to_contain_text("Player 1 hides the ring")

        def tap(control):
            page.wait_for_timeout(500)  # any sooner, the same cup twice is a double tap
            control.tap()

        browser.play_to_the_end(page.locator(TABLE), tap)
        expect(page.locator(".notice")).to_contain_text("will not keep your work")
    assert complaints == []


@pytest.mark.parametrize(
    "old_browser",
    [
        "delete self.Worker",
        "self.Worker = class extends Worker { constructor() { super('data:,throw 1') } }",
    ],
)
def test_a_browser_that_cannot_start_python_shows_pictures_and_says_so(site, page, old_browser):
    page.add_init_script(old_browser)
    page.goto((site / f"{YUZUK}.html").as_uri())
    expect(page.locator(".notice")).to_contain_text("cannot start the games")
    expect(page.get_by_alt_text("A game of Yüzük.").first).to_be_visible()
    expect(page.locator("[data-move]")).to_have_count(0)


def test_the_index_meets_wcag_in_light_and_dark(site, page):
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        page.goto((site / "index.html").as_uri())
        assert pages.violations(page) == []
