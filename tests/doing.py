"""Steps of a lesson, as a pupil takes them in either host."""

from playwright.sync_api import expect


def seen(locator):
    """JupyterLab draws only the cells that are near the screen."""
    locator.evaluate("element => element.closest('.jp-Cell')?.scrollIntoView()")
    locator.scroll_into_view_if_needed()
    return locator


def lift_the_curtain(page, choice=1):
    page.locator("[data-lift]").wait_for(state="attached")
    for bet in page.locator("[data-gamescore=bet]").all():
        if bet.get_attribute("data-locked") is None:
            seen(bet).locator(f"[data-choice='{choice}']").click()
            bet.locator("[data-lock]").click()
            expect(bet).to_have_attribute("data-locked", "")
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
