"""A teacher and four devices, on a plain-HTTP name that is not localhost."""

import json
import re
import sqlite3
import time
from contextlib import closing
from html import unescape

import pytest
from playwright.sync_api import expect

import gamescore as gs
from gamescore.activities.table.seating import Seating
from gamescore.classroom.tables import SharedTable
from gamescore.publish.lab import copy_lessons
from tests import browser, jupyter
from tests.doing import seen
from tests.site import pages

NAMES = ["Ana", "Ben", "Cem", "Dan"]
TABLE = "[data-id=shared-table]"


@pytest.fixture
def devices(chromium):
    """Makes a new device. Its `heard` has every message that it gets."""
    named = [
        *browser.FRUGAL,
        "--host-resolver-rules=MAP school.test 127.0.0.1",
        "--no-proxy-server",
    ]
    with chromium.browser_type.launch(executable_path=browser.find_chromium(), args=named) as own:

        def device(address, locale="en-GB"):
            # Drawing five screens' animations in software would take most of the test's time.
            page = own.new_context(
                viewport={"width": 1280, "height": 720}, locale=locale, reduced_motion="reduce"
            ).new_page()
            page.heard = []
            page.context.set_default_timeout(120_000)
            page.on("pageerror", lambda error: pytest.fail(str(error)))
            page.on(
                "websocket",
                lambda line: line.on("framereceived", lambda text: page.heard.append(text)),
            )
            page.goto(address.replace("127.0.0.1", "school.test"))
            return page

        yield device


def at(page, id):
    return seen(page.locator(f"[data-id='{id}']"))


def go_to(page, lesson):
    page.goto(re.sub("[^/]*$", f"{lesson}.html", page.url, count=1))
    expect(page.locator("html")).to_have_attribute("data-python", "ready", timeout=120_000)


def press(page, words):
    page.get_by_role("button", name=words).first.click()


def play_cards(pupils, moves):
    """Each makes a move when it has one, until so many are made or the game is over."""
    end, tables = time.monotonic() + 600, [page.locator(TABLE) for page in pupils]
    while (
        int(tables[0].get_attribute("data-played")) < moves
        and tables[0].get_attribute("data-over") is None
    ):
        assert time.monotonic() < end
        for table in tables:
            if table.locator("[data-move]").count():
                played = table.get_attribute("data-played")
                table.locator("[data-move]").first.press("Enter")
                expect(table).not_to_have_attribute("data-played", played)


def kept_games(server):
    with closing(sqlite3.connect(server.folder / "class.sqlite")) as sql:
        return [
            json.loads(text) for (text,) in sql.execute("SELECT game FROM game ORDER BY number")
        ]


def test_a_live_lesson(servers, devices):
    server = servers[0]
    desk, pupils = devices(server.teacher), [devices(server.pupils) for _ in NAMES]
    assert server.key not in desk.url and not desk.evaluate("isSecureContext")
    go_to(desk, "cards")
    expect(at(desk, "classroom")).to_contain_text(server.code)
    assert pages.violations(pupils[0]) == []
    for number, (page, name) in enumerate(zip(pupils, NAMES, strict=True)):
        page.keyboard.type(f"{name}\n")
        page.get_by_role("link", name="Cards").click()
        expect(at(page, "live-class")).to_contain_text(f"In the class as {name}", timeout=120_000)
        at(page, "who").locator(f"[data-choice='{int(number == 3)}']").click()
        at(page, "who").locator("[data-lock]").click()
    expect(at(desk, "who")).to_contain_text("The first3The last1")
    expect(pupils[0].locator("[data-lift]")).to_have_text("Your teacher will lift the curtain.")
    assert pages.violations(desk) == []

    press(desk, "Make groups of 4")
    expect(pupils[0].locator(TABLE)).to_be_in_viewport()
    pupils[1].locator(TABLE).get_by_label("Language").select_option("ro")
    expect(pupils[1].locator(TABLE)).to_have_attribute("lang", "ro")
    play_cards(pupils, 6)
    pupils[2].reload()
    play_cards(pupils, 10)

    server.kill()
    expect(at(pupils[0], "live-class")).to_contain_text("Not connected. Carry on")
    at(pupils[0], "curtain").locator("[data-lift]").click()
    browser.type_in(at(pupils[0], "verdict").locator("textarea"), "Written <i>meanwhile</i>.")
    servers.append(server := server.again())
    expect(at(desk, "verdict")).to_contain_text("Written <i>meanwhile</i>.")
    for page in pupils:
        expect(at(page, "live-class")).to_have_attribute("data-connected", "")
    play_cards(pupils, 1000)

    expect(at(desk, "results")).to_have_attribute("data-results", "1")
    expect(pupils[3].locator("[data-id=results]")).to_be_hidden()
    press(desk, "Lift the curtain for everyone")
    at(pupils[0], "results").get_by_role("button", name="Lost").first.click()
    for page in (desk, *pupils):
        expect(page.locator("[data-id=results]")).to_have_attribute("data-results", "2")
    press(desk, "Pause all")
    expect(pupils[3].locator("[data-id=results]")).to_be_hidden()
    press(desk, "Let all go on")
    expect(pupils[3].locator("[data-id=results]")).to_be_visible()

    for page in (desk, *pupils):
        go_to(page, "words")
        expect(page.locator("[data-connected], .gs-invitation")).to_be_visible()
    press(desk, "One round for the whole class")
    desk.locator(TABLE).get_by_role("button", name="Stop!").click()
    secrets = {}
    for page, name in zip(pupils, NAMES, strict=True):
        secrets[name] = f"{page.locator(f'{TABLE} .gs-large').inner_text()}qx{name.lower()}"
        browser.type_in(page.locator(TABLE).get_by_label("Animal"), secrets[name])
        expect(page.locator(TABLE).get_by_label("Animal")).to_have_attribute("value", secrets[name])
    for page, name in zip(pupils, NAMES, strict=True):
        assert [n for n, word in secrets.items() if word in "".join(page.heard)] == [name]
    assert "qx" not in "".join(desk.heard)
    for page in pupils:
        page.locator(TABLE).get_by_role("button", name="Stop!").click()
    press(desk, "Accept them all")
    expect(pupils[0].locator(TABLE)).to_have_attribute("data-over", "")
    expect(at(desk, "results").locator("svg")).to_contain_text("Your class: 10")
    expect(at(desk, "results")).to_have_attribute("data-results", "4")

    door = pupils[3].context.new_page()
    door.goto(server.pupils.replace("127.0.0.1", "school.test"))
    press(door, "I am someone else")
    door.keyboard.type("Eva")
    door.get_by_label("It is not mine").check()
    door.locator("[data-join]").click()
    door.get_by_role("link", name="Cards").click()
    expect(at(door, "live-class")).to_contain_text("In the class as Eva", timeout=120_000)
    expect(door.locator("[data-locked]")).to_have_count(0)

    press(desk, "End for today")
    expect(at(pupils[0], "live-class")).to_contain_text("The live class has ended")
    assert server.process.wait(60) == 0
    assert_no_hand_was_sent_to_another_seat(kept_games(server)[0], pupils)


def assert_no_hand_was_sent_to_another_seat(game, pupils):
    """Each screen is the very one that its seat would get with the other hands swapped round."""
    match = gs.Match.from_json(json.dumps(game["room"]["match"]))
    for page, name in zip(pupils, NAMES, strict=True):
        seat, frames = game["names"].index(name), 0
        assert str(match.seed) not in "".join(page.heard)
        for text in page.heard:
            html = json.loads(text).get("frame", {}).get("html", "")
            if 'data-game="cinquillo"' not in html:
                assert not [card for card in match.states[0].hands[seat - 1] if f'"{card}"' in text]
                continue
            played = int(re.search(r'data-played="(\d+)"', html)[1])
            if match.states[played].over:
                continue
            table = SharedTable(1, Seating(match.game, 4, 0, "random", ()))
            table.begin(game["names"])
            table.room.match = swapped = gs.Match(match.game, match.seed)
            for move in match.moves[:played]:
                swapped.play(move)
            others = [each for each in range(4) if each != seat]
            hands = list(swapped.state.hands)
            cards = [card for each in others for card in hands[each]][::-1]
            for each in others:
                hands[each], cards = tuple(cards[: len(hands[each])]), cards[len(hands[each]) :]
            swapped._states[-1] = swapped.state.but(hands=tuple(hands))
            language = re.search('lang="(..)"', html)[1]
            assert unescape(table.frame(seat, language)["html"]) == unescape(html)
            frames += 1
        assert frames > 10


def test_a_class_in_two_languages_pools_as_one(server, devices):
    desk, ana, ben = (devices(at, "fi-FI") for at in (server.teacher, *[server.pupils] * 2))
    go_to(desk, "cards")
    ben.locator(".languages summary").click()
    ben.get_by_role("link", name="English").click()
    for page, language in ((desk, "fi"), (ana, "fi"), (ben, "en")):
        expect(page.locator("html")).to_have_attribute("lang", language)
    for page, language in ((ana, "fi"), (ben, "en")):
        page.locator("[data-join]").click()
        page.get_by_role("link", name="Cards").click()
        expect(page.locator("[data-connected]")).to_have_attribute(
            "lang", language, timeout=120_000
        )
        at(page, "who").locator("[data-choice='1']").click()
        at(page, "who").locator("[data-lock]").click()
    expect(at(desk, "who")).to_contain_text("The last2")


def test_a_class_is_started_and_joined_in_jupyterlab(made, tmp_path, chromium):
    with (
        jupyter.serving(tmp_path) as address,
        chromium.new_context() as own,
        chromium.new_context() as other,
    ):
        browser.listen(page := own.new_page())
        copy_lessons(tmp_path / "own", made)
        jupyter.opened(page, address("own/teacher/cards.ipynb"))
        press(page, "Try it on this computer alone")
        code = page.locator(".gs-class-code").inner_text(timeout=300_000)
        where = page.locator(".gs-address").inner_text()
        assert where.startswith("127.0.0.1:")

        browser.listen(pupil := other.new_page())
        jupyter.opened(
            pupil, address("own/pupil/cards.ipynb").replace("/lab/", "/lab/workspaces/b/")
        )
        at(pupil, "live-class").get_by_text("Join a live class").click()
        for label, text in (("Address", where), ("Class code", code), ("Name (empty", "Ana\n")):
            browser.type_in(at(pupil, "live-class").get_by_label(label), text)
        expect(at(pupil, "live-class")).to_contain_text("In the class as Ana")
        at(pupil, "who").locator("[data-choice='1']").click()
        at(pupil, "who").locator("[data-lock]").click()
        expect(at(page, "who")).to_contain_text("The first0The last1")
        jupyter.run_all(pupil)
        jupyter.run_all(page)
        press(pupil, "Open a table")
        press(pupil, "Begin with the computer")
        play_cards([pupil], 5)

        press(page, "End for today")
        expect(at(page, "classroom")).to_contain_text("Start a live class")
        expect(at(page, "classroom")).to_contain_text("1 work from 1 pupil")
