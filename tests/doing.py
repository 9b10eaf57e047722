"""Steps of a lesson, as a pupil takes them in either host."""

from playwright.sync_api import expect

from tests import browser


def seen(locator):
    """JupyterLab draws only the cells that are near the screen."""
    locator.evaluate("element => element.closest('.jp-Cell')?.scrollIntoView()")
    locator.scroll_into_view_if_needed()
    return locator


def lift_the_curtain(page, choice=1):
    page.locator("[data-lift]").wait_for(state="attached")
    above = page.locator("xpath=//*[@data-lift]/preceding::*[@data-gamescore='bet']")
    for bet in above.all():
        if bet.get_attribute("data-locked") is None:
            seen(bet).locator(f"[data-choice='{choice}']").click()
            bet.locator("[data-lock]").click()
            expect(bet).to_have_attribute("data-locked", "")
    # The button moves up when the curtain has heard of the last bet.
    expect(page.locator("[data-gamescore=curtain] [data-show]")).to_have_count(0)
    seen(page.locator("[data-lift]")).click()
    expect(page.locator("[data-lift]")).to_have_count(0)


def start_again(page):
    work = seen(page.locator("[data-gamescore=work]"))
    work.get_by_role("button", name="Start again").click()
    work.get_by_role("button", name="Clear this lesson").click()
    expect(page.locator("[data-lift]")).to_be_attached()


def run_code(box, code):
    """Press Run in a box of code, and do its job here."""
    box.handle({"do": "run", "fields": {"code": code}})
    box.handle({"do": "done", "value": box.work(box.job)})
    return box


def design_a_game(page, reopen):
    """In lesson 9: make the race fair, play it, get into an endless loop, and come back later."""
    lift_the_curtain(page)
    lab, keys = page.locator("[data-gamescore=maker]"), page.keyboard
    box, table = lab.locator("textarea"), lab.locator("[data-gamescore=table]")

    def go_to_the_end_of(line):
        box.focus()
        for key in ["Control+Home", *["ArrowDown"] * (line - 1), "End"]:
            keys.press(key)

    seen(lab).locator("[data-run]").click()
    expect(lab).to_contain_text("Is it fair?")
    go_to_the_end_of(3)
    keys.type("\nHEAD_START = 1")
    keys.press("Control+Enter")
    expect(lab.locator("tbody tr").last).to_contain_text("HEAD_START = 1")
    lab.get_by_role("button", name="Test skill").click()
    expect(lab).to_contain_text("A thinker")
    browser.play_to_the_end(table)
    fair = box.input_value()

    go_to_the_end_of(4)
    keys.type("\nwhile True:\npass")
    keys.press("Control+Enter")
    expect(lab).to_have_attribute("data-running", "")
    lab.get_by_role("button", name="Stop").click()
    expect(lab).to_contain_text("Stopped")
    box.focus()
    while box.input_value() != fair:
        before = box.input_value()
        keys.press("Control+z")
        assert box.input_value() != before
    keys.press("Control+Enter")
    expect(table).to_have_attribute("data-over", "")

    reopen()
    expect(seen(lab)).to_contain_text("Press Run to play")
    expect(table).to_have_count(0)
    lab.locator("[data-run]").click()
    expect(table).to_have_attribute("data-over", "")
