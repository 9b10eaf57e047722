"""Python that a pupil writes in an exported page."""

from playwright.sync_api import expect

from gamescore.cli import main
from tests import browser
from tests.doing import design_a_game
from tests.site import pages
from tests.site.test_export import code, written

EXERCISE = '''
from gamescore import lesson
lesson.exercise("Roll a die.", """
    import random
    def roll():
        return 1
    bar_chart([roll() for turn in range(games)], "Rolls")
""", solution="""
    import random
    def roll():
        return random.randint(1, 6)
""", check=["roll()"], given={"games": 60})
'''


def test_an_exercise_is_run_stopped_passed_and_kept(tmp_path, page):
    own = written(tmp_path / "dice.ipynb", code(EXERCISE, "activity"))
    assert main(["export", own, "--out", str(tmp_path / "site")]) == 0
    assert "randint" not in (tmp_path / "site" / "dice.html").read_text("utf-8")
    pages.start(page, tmp_path / "site" / "dice.html")
    box = page.locator("[data-gamescore=exercise]")

    def run(text):
        browser.paste_in(box.locator("textarea"), text)
        page.keyboard.press("Control+Enter")

    box.locator("[data-run]").click()
    expect(box).to_contain_text("roll() gave 1 in 1,000 of 1,000 runs")
    expect(box.get_by_role("img", name="Rolls. 1: 60")).to_be_visible()
    box.get_by_role("button", name="I am stuck").click()
    expect(box).to_contain_text("Lines left")
    pages.assert_no_violations(page)
    run("while True:\n    pass")
    expect(box).to_have_attribute("data-running", "")
    box.get_by_role("button", name="Stop").click()
    expect(box).to_contain_text("Stopped")
    run("def roll():\n    return roll()\nroll()")
    expect(box).to_contain_text("calls itself for ever")
    run("import random\nrandom.randint = 3\nprint(rol)")
    expect(box.locator("[part~=faulty]")).to_have_text("print(rol)")
    pages.assert_no_violations(page)
    run("import random\ndef roll():\n    return random.choice(range(6)) + random.randint(1, 1)")
    expect(box).to_have_attribute("data-right", "")
    page.reload()
    expect(box).to_have_attribute("data-right", "")
    expect(box.locator("[part~=line]").nth(1)).to_have_text("def roll():")


def test_a_game_is_designed_in_lesson_9(site, page):
    pages.start(page, site / "09_your_own_game.html")

    def reopen():
        page.reload()
        expect(page.locator("html")).to_have_attribute("data-python", "ready")

    design_a_game(page, reopen)
    pages.assert_no_violations(page)
