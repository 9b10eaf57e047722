"""Several devices do a lesson and hand it in; the desk, in both hosts, shows the class."""

import csv

import pytest
from playwright.sync_api import expect

from gamescore.cli import main
from tests import browser, jupyter
from tests.classes import YUZUK
from tests.doing import lift_the_curtain, seen
from tests.site import pages

PUPILS = [
    ("Ana", 1, "12\n9", "It is <b>6</b>."),
    ("Ben", 2, "0", "=7.5"),
    ("Cem", 2, "3\n3\n6", "Six"),
]


def at(page, id):
    return seen(page.locator(f"[data-id='{id}']"))


def do_the_lesson(page, name, choice, results, verdict):
    lift_the_curtain(page, choice)
    browser.type_in(at(page, "results").locator("textarea"), results)
    browser.type_in(at(page, "verdict").locator("textarea"), verdict)
    browser.type_in(at(page, "my-work").get_by_label("Your name"), name)
    expect(at(page, "my-work").locator(".gs-title")).to_contain_text(name)


@pytest.fixture(scope="module")
def school(site, chromium, tmp_path_factory):
    """A JupyterLab, and the hand-ins: two work files from pages, and a notebook."""
    folder = tmp_path_factory.mktemp("school")
    files = []
    with jupyter.serving(folder) as address:
        for pupil in PUPILS[:2]:
            with chromium.new_context() as device:
                pages.start(page := device.new_page(), site / f"{YUZUK}.html")
                do_the_lesson(page, *pupil)
                with page.expect_download() as saved:
                    page.locator("[data-save]").click()
                files.append(folder / "in" / saved.value.suggested_filename)
                saved.value.save_as(files[-1])
        with chromium.new_context() as device:
            browser.listen(page := device.new_page())
            jupyter.opened(page, address(f"pupil/{YUZUK}.ipynb"))
            do_the_lesson(page, *PUPILS[2])
            files.append(folder / "pupil" / f"{YUZUK}.ipynb")
            jupyter.saved_by_keys(page, files[-1], "Cem")
        yield folder, address, files


@pytest.mark.parametrize("host", ["page", "jupyterlab"])
def test_the_desk_shows_the_true_pool_bets_and_mark_book(school, page, host):
    folder, address, files = school

    def begin():
        if host == "page":
            pages.start(page, folder / "desk.html")
        else:
            jupyter.opened(page, address(f"teacher/{YUZUK}.ipynb"))

    if host == "page":
        out = ["--out", str(folder / "desk.html")]
        assert main(["export", YUZUK, "--teacher", "--single-file", *out]) == 0
    begin()
    at(page, "classroom").locator("[data-open]").set_input_files(files[1:])
    expect(at(page, "classroom")).to_contain_text("2 works")
    at(page, "verdict").locator(".gs-verdicts li p").first.click()
    page.keyboard.type("13")
    expect(at(page, "verdict")).to_contain_text("2 of 2 marked")
    at(page, "classroom").locator("[data-open]").set_input_files(files)  # a late hand-in
    expect(at(page, "classroom")).to_contain_text("3 works")

    begin()
    expect(at(page, "worth")).to_contain_text("6 points17.5 points2")
    expect(at(page, "results").locator("svg")).to_contain_text("Your class: 5.5")
    expect(at(page, "verdict")).to_contain_text("It is <b>6</b>.")
    with page.expect_download() as saved:
        at(page, "my-work").get_by_role("button", name="Download as CSV").click()
    rows = csv.DictReader(saved.value.path().open(encoding="utf-8-sig"))
    facts = ("pupil", "worth: bet", "results: count", "verdict: text", "marks")
    assert [[row[name] for name in facts] for row in rows] == [
        ["Ana", "6 points", "2", "It is <b>6</b>.", ""],
        ["Ben", "7.5 points", "1", "'=7.5", "1"],
        ["Cem", "7.5 points", "3", "Six", "3"],
    ]
    if host == "page":
        assert pages.violations(page) == []
        page.click("#project")
        for _ in range(page.locator(".step").count() * 3):
            assert "Cem" not in page.locator("main").inner_text()
            page.keyboard.press("PageDown")


def test_a_lesson_goes_from_a_page_to_jupyterlab_and_back(school, site, page):
    _, address, _ = school
    tab = page.context.new_page()
    tab.goto((site / "02_france_dominoes.html").as_uri())
    lift_the_curtain(tab)
    with tab.expect_download() as from_page:
        tab.locator("[data-save]").click()

    jupyter.opened(page, address("pupil/02_france_dominoes.ipynb"))
    at(page, "curtain").locator("[type=file]").set_input_files(from_page.value.path())
    expect(page.locator("[data-locked]")).to_have_count(2)
    browser.type_in(at(page, "verdict").locator("textarea"), "Not a good rule.")
    with page.expect_download() as from_lab:
        at(page, "my-work").locator("[data-save]").click()

    tab.locator("[data-id=my-work] [type=file]").set_input_files(from_lab.value.path())
    expect(tab.locator("[data-id=verdict] textarea")).to_have_value("Not a good rule.")
