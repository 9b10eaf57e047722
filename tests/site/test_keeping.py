"""Nothing that a pupil does in a page is lost: in two tabs, on a reload, or on another device."""

import json

import pytest
from playwright.sync_api import expect

from tests import browser
from tests.doing import lift_the_curtain, start_again
from tests.site import pages
from tests.site.test_carrying_over import FORMER

YUZUK = "01_turkiye_yuzuk"


def at(page, id):
    return page.locator(f"[data-id='{id}']")


@pytest.fixture
def lesson(site, page):
    pages.start(page, site / f"{YUZUK}.html")
    return page


def test_the_curtain_lifts_only_when_the_bets_are_locked_and_then_stays_up(lesson):
    answer = lesson.get_by_text("Work it out exactly")
    lesson.locator("[data-lift]").click()
    expect(at(lesson, "curtain").locator(".gs-note").first).to_contain_text("Lock in your bets")
    expect(answer).to_be_hidden()
    at(lesson, "curtain").get_by_role("button", name="Which cup").click()
    expect(at(lesson, "cup")).to_be_in_viewport()
    lift_the_curtain(lesson)
    expect(answer).to_be_visible()
    lesson.reload()
    expect(answer).to_be_visible()


def test_two_tabs_keep_each_others_work_and_both_start_again(site, lesson):
    lift_the_curtain(lesson)
    second = lesson.context.new_page()
    pages.start(second, site / f"{YUZUK}.html")
    browser.type_in(at(lesson, "results").locator("textarea"), "12\n")
    expect(at(second, "results")).to_have_attribute("data-results", "1")
    at(second, "results").locator("textarea").click()
    second.keyboard.press("Control+End")
    second.keyboard.type("9\n6")
    browser.type_in(second.get_by_label("Your name"), "Ana")
    expect(at(lesson, "results").locator("textarea")).to_have_value("12\n9\n6")
    at(lesson, "results").get_by_role("button", name="1st guess").first.click()
    for tab in (lesson, second):
        expect(at(tab, "results")).to_have_attribute("data-results", "4")
        expect(tab.locator(".gs-hand-in")).to_contain_text("Ana")

    start_again(lesson)
    expect(second.locator("[data-locked]")).to_have_count(0)
    expect(second.locator("[data-gamescore=work] [name=name]")).to_have_value("")
    at(second, "worth").locator("[data-choice]").first.click()
    expect(at(lesson, "worth").locator("[aria-pressed=true]")).to_have_count(1)
    lesson.click("#again")
    lesson.click("#clear")
    expect(second.locator("[data-gamescore=bet] [aria-pressed=true]")).to_have_count(0)
    expect(second.locator("html")).to_have_attribute("data-python", "ready")
    second.wait_for_function("localStorage.length == 0")  # once both have started again


def test_back_after_start_again_shows_no_work(site, chromium):
    keeping = chromium.browser_type.launch(
        executable_path=browser.find_chromium(),
        args=[*browser.FRUGAL, "--enable-bfcache"],  # which the headless shell has off
        ignore_default_args=["--disable-back-forward-cache"],
    )
    with keeping, pages.served(site) as address:
        page = keeping.new_page()
        page.add_init_script("onpageshow = (e) => e.persisted && (sessionStorage.cached = 'yes')")
        page.goto(f"{address}{YUZUK}.html")
        lift_the_curtain(page)
        page.click(".home")
        page.click("#again")
        with page.expect_navigation():
            page.click("#clear")
        # By a key, as a script that goes back itself may be gone before it has answered.
        page.evaluate("addEventListener('keyup', () => history.back())")
        page.keyboard.press("Shift")
        expect(page.locator("[data-lift]")).to_be_visible()
        expect(page.locator("[data-locked]")).to_have_count(0)
        assert page.evaluate("sessionStorage.cached") == "yes"


# Chromium's race, made certain: storage that is touched before the browser answers stays empty.
SLOW_BROWSER = """{
  const real = Object.getOwnPropertyDescriptor(self, "localStorage").get;
  let answered, spoilt;
  navigator.locks.query = () => new Promise((done) => {
    addEventListener("load", () => setTimeout(() => done((answered = true)), 200));
  });
  Object.defineProperty(self, "localStorage", {
    get: () => ((spoilt ||= !answered) ? sessionStorage : real.call(self)),
  });
}"""


def test_a_page_from_a_disk_finds_its_work_and_theme_when_the_browser_is_slow(lesson):
    at(lesson, "worth").locator("[data-choice='2']").click()
    at(lesson, "worth").locator("[data-lock]").click()
    expect(at(lesson, "worth")).to_have_attribute("data-locked", "")
    lesson.click("#theme")
    lesson.add_init_script(SLOW_BROWSER)
    lesson.reload()
    expect(lesson.locator("html")).to_have_attribute("data-theme", "dark")
    expect(at(lesson, "worth")).to_have_attribute("data-locked", "")


def test_what_is_typed_just_before_a_reload_or_before_python_starts_is_kept(site, page):
    post = "Worker.prototype.postMessage"
    page.add_init_script(f"self.post = {post}; {post} = () => {{}}")
    page.goto((site / f"{YUZUK}.html").as_uri())
    at(page, "worth").locator("[data-choice='2']").click()
    at(page, "worth").locator("[data-lock]").click()
    page.add_init_script(f"{post} = self.post")
    page.reload()
    expect(at(page, "worth")).to_have_attribute("data-locked", "")
    lift_the_curtain(page)
    for id, text in (("second-guess", "1/"), ("verdict", "Six,\nI thi")):
        field = at(page, id).locator("input,textarea")
        browser.type_in(field, text)
        page.reload()
        expect(field).to_have_value(text)
    expect(page.locator(".gs-hand-in")).to_contain_text("My bet: 7.5 points")


def test_work_is_saved_and_opened_on_another_device(site, lesson, chromium, tmp_path):
    lift_the_curtain(lesson)
    browser.type_in(at(lesson, "verdict").locator("textarea"), "Şase.")
    browser.type_in(lesson.get_by_label("Your name"), "Ana")
    browser.type_in(lesson.get_by_label("Your partner's name"), "Ben")
    with lesson.expect_download() as saved:
        lesson.locator("[data-save]").click()
    assert saved.value.suggested_filename == f"{YUZUK} - Ana, Ben.work.json"
    (tmp_path / "notes.json").write_text("[]")
    with chromium.new_context() as device:
        other = device.new_page()
        pages.start(other, site / f"{YUZUK}.html")
        chooser = at(other, "curtain").locator("[type=file]")
        chooser.set_input_files(tmp_path / "notes.json")
        expect(at(other, "curtain")).to_contain_text("not a work file")
        chooser.set_input_files(saved.value.path())
        sheet = lesson.locator(".gs-hand-in").inner_text()
        expect(other.locator(".gs-hand-in")).to_have_text(sheet, use_inner_text=True)


def test_an_earlier_releases_storage_is_found_and_replaced(site, lesson):
    former = {f"gamescore work {YUZUK} {place}": k["stored"] for place, k in FORMER[YUZUK].items()}
    lesson.evaluate("former => Object.assign(localStorage, former) && null", former)
    lesson.reload()
    lesson.locator("[data-lift]").click()
    expect(lesson.locator("[data-lift]")).to_have_count(0)
    expect(at(lesson, "verdict").locator("textarea")).to_have_value("It is <b>six</b>,\nşi gata.")
    (stored,) = lesson.evaluate("Object.values(localStorage)")
    assert len(json.loads(stored)["entries"]) == len(former) + 1  # and the curtain
