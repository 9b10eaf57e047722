"""The projector's steps: what each one holds, and that it fits a screen of 1280 × 720."""

from playwright.sync_api import expect

from gamescore.drawing.markup import Markup
from gamescore.publish.site.steps import Piece, Role, in_steps
from gamescore.publish.site.trees import parsed
from tests import course
from tests.doing import lift_the_curtain
from tests.site import pages

CHART, QUESTION = Piece(Role.PICTURE, Markup("chart")), Piece(Role.QUESTION, Markup("question"))
TABLE, NOTE = Piece(Role.ACTIVITY, Markup("table")), Piece(Role.UNSEEN, Markup(""))
WALK = """async () => {
  const list = document.querySelector("#place"), bar = document.querySelector(".bar"), faults = [];
  for (let place = 0; place < list.length; place++) {
    list.value = place;
    list.dispatchEvent(new Event("change"));
    await new Promise((drawn) => requestAnimationFrame(drawn));
    const now = document.querySelector(".now"), name = list.selectedOptions[0].text;
    const { scrollWidth, clientWidth } = document.documentElement;
    if (now.getBoundingClientRect().bottom > bar.offsetTop) faults.push(`${name} is too tall`);
    if (scrollWidth > clientWidth) faults.push(`${name} is too wide`);
    if (!now.querySelector("h1, h2, h3, .picture, .gs, .code")) faults.push(`${name} is alone`);
    const fields = [...now.querySelectorAll("gs-editor")];
    if (fields.some((each) => !each.offsetHeight)) faults.push(`${name} hides its code`);
    if (/^Next$/m.test(now.innerText)) faults.push(`${name} has a second Next`);
  }
  return faults;
}"""


def words(*blocks, tags=()):
    html = "".join(f"<h2>{b[1:]}</h2>" if b[0] == "#" else f"<p>{b}</p>" for b in blocks)
    return Piece(Role.WORDS, Markup(html), tags)


def cut(*pieces):
    return [
        "again " * step.has_attr("data-recalls") + step.get_text(" ", strip=True)
        for step in parsed(in_steps(pieces)).select(".step")
    ]


def test_words_and_questions_stay_with_what_they_speak_of():
    assert cut(words("lead"), CHART, NOTE, words("caption")) == ["lead chart caption"]
    assert cut(CHART, words("caption", "#On"), TABLE) == ["chart caption", "On table"]
    assert cut(CHART, words("caption", "lead"), TABLE) == ["chart caption", "lead table"]
    assert cut(CHART, words("these:", "list"), TABLE) == ["chart", "these: list table"]
    assert cut(CHART, words("lead"), TABLE) == ["chart", "lead table"]
    assert cut(CHART, words("x" * 600)) == ["chart", "again " + "x" * 600]
    asked = ["chart", "again look question", "again question"]
    assert cut(CHART, words("look"), QUESTION, QUESTION) == asked
    assert cut(CHART, words("x" * 400), QUESTION) == ["chart " + "x" * 400, "again question"]
    assert cut(CHART, words("#On"), QUESTION) == ["chart", "On question"]
    assert cut(CHART, words("caption", tags={"same-step"}), TABLE) == ["chart caption", "table"]
    desk = Piece(Role.DESK, Markup("desk"))
    assert cut(words("#Title"), desk, TABLE) == ["Title", "desk", "again table"]
    assert cut(words("one"), words("two", tags={"new-step"})) == ["one", "two"]


def test_every_step_fits_and_the_teacher_comes_back_to_it(site, page):
    page.set_viewport_size({"width": 1280, "height": 720})
    pages.start(page, site / "08_england_morris.html")
    lift_the_curtain(page)
    reading = page.locator(".cell").evaluate_all("cells => cells.map((c) => c.className)")
    page.click("#project")
    assert page.evaluate(WALK) == []

    replay = page.locator("[data-gamescore=replay]").first
    place = replay.locator("xpath=ancestor::section/preceding-sibling::section").count()
    page.get_by_label("Go to a step").select_option(str(place))
    page.click("#next")
    expect(replay).to_contain_text("Move 1 of")
    expect(replay).to_be_visible()

    page.get_by_label("Go to a step").select_option("9")
    page.keyboard.press("Escape")
    expect(page.locator(".step").nth(9)).to_be_in_viewport()
    assert page.locator(".cell").evaluate_all("cells => cells.map((c) => c.className)") == reading
    page.click("#project")
    expect(page.get_by_label("Go to a step")).to_have_value("9")
    page.reload()
    expect(page.get_by_label("Go to a step")).to_have_value("9")


def test_the_index_numbers_the_lessons(site):
    index = parsed((site / "index.html").read_text("utf-8"))
    numbers = [each.get_text() for each in index.select(".number")]
    assert numbers == [f"Lesson {number} · " for number in range(len(course.NAMES))]
