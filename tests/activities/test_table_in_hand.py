"""A table as it is used: passed from hand to hand, by keyboard, and on a phone."""

import pytest
from playwright.sync_api import expect

import gamescore as gs
from gamescore import lesson
from gamescore.activities.rule_card import RuleCard
from gamescore.registry import table_for
from tests import browser
from tests.racing import send

PHONE = {"width": 360, "height": 640}


def shared(name):
    game = gs.GAMES[name]()
    table = table_for(game, seed=1, people=list("ABCDE")[: game.players])
    if name == "tomapant":
        send(table, "move")
    return table


def settled(page):
    """Events are answered in order, so any that a key sent has been by now."""
    page.evaluate("handle(0, null).then(() => new Promise(requestAnimationFrame))")


@pytest.mark.parametrize("held", [True, False], ids=["held", "again"])
@pytest.mark.parametrize("name", ["yuzuk", "dominoes", "cinquillo", "tomapant"])
def test_one_enter_too_many_neither_lifts_the_cover_nor_plays(page, name, held):
    def enter_until(selector):
        page.keyboard.down("Enter")
        root.locator(selector).first.wait_for()
        for _ in range(3):
            if not held:
                page.keyboard.up("Enter")
            page.keyboard.down("Enter")
            settled(page)
        page.keyboard.up("Enter")

    table = shared(name)
    root, played = browser.show(page, table, hurry=False), table.room.played
    root.locator("[data-ready]").focus()
    enter_until("[data-move]")
    assert table.room.played == played and table.seat is not None
    root.locator("[data-move]").first.focus()
    enter_until("[data-ready]")
    assert table.seat is None
    page.keyboard.press("Tab")
    expect(root.locator("[data-ready]")).to_be_focused()


@pytest.mark.parametrize("name", ["dominoes", "cinquillo"])
def test_what_was_read_out_to_one_person_is_gone_for_the_next(page, name):
    table = shared(name)
    root, voice = browser.show(page, table), page.locator("[aria-live]")
    root.locator("[data-ready]").click()
    root.locator("[data-move]").first.wait_for()
    root.get_by_role("button", name="Describe the position").press("Enter")
    expect(voice).to_contain_text(table.board.describe(table.scene())[-1])
    root.locator("[data-move]").first.press("Enter")
    expect(voice).to_contain_text("Pass the device")
    expect(voice.locator("p")).to_have_count(1)


def test_the_set_up_menu_offers_as_many_people_and_seats_as_there_are_players(page):
    table = table_for(gs.Dominoes(), with_options=True)
    root = browser.show(page, table)
    people, players = root.locator("[name=people]"), root.locator("[name='option players']")
    root.get_by_text("Set up").click()
    players.select_option("4")
    expect(people.locator("option")).to_have_text(["1", "2", "3", "4"])
    people.select_option("4")
    root.locator("[name=seat]").select_option("4")
    players.select_option("3")
    expect(people).to_have_value("3")
    root.get_by_role("button", name="Start with these").click()
    expect(root.locator(".gs-seat")).to_have_count(3)
    assert table.room.seating[:3] == (gs.Dominoes(players=3), 3, 2)


@pytest.mark.parametrize(("words", "named"), [("en", "English"), ("ro", "Română")])
def test_a_sheet_says_which_language_to_write_in(words, named):
    table = table_for(gs.Tomapant(words=words))
    send(table, "language", "fr")
    assert f"Langue des mots\xa0: {named}" in send(table, "move")


def test_the_games_own_rule_card_follows_the_tables_language(page):
    cards = RuleCard(gs.Yuzuk()), RuleCard(gs.Rooster())
    table = browser.show(page, table_for(gs.Yuzuk(cups=7)), *cards)
    own, other = page.locator("[data-gamescore=rules]").all()
    table.get_by_label("Language").select_option("ro")
    for each, language in ((table, "ro"), (own, "ro"), (other, "en")):
        expect(each).to_have_attribute("lang", language)
        expect(each.locator("[data-key=language]")).to_have_value(language)


def test_the_rule_card_follows_in_a_notebook():
    card, table = lesson.rule_card(gs.Morris()), gs.play(gs.Morris())
    table._receive({"do": "language", "value": "tr"})
    assert card.frame["language"] == table.frame["language"] == "tr"


def with_a_pick(name, language):
    for seed in range(20):
        table = table_for(gs.GAMES[name](), against="random", seed=seed, language=language)
        while not table.match.state.over:
            if "data-pick" in table.frame()["html"]:
                return table
            table.room.make(table.room.rng().choice(table.match.state.moves))
    raise AssertionError("nothing was ever to be picked")


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("name", ["dominoes", "chacha", "solitaire", "morris"])
def test_a_board_stays_still_on_a_phone_when_a_piece_is_picked(page, name, language):
    page.set_viewport_size(PHONE)
    root = browser.show(page, with_a_pick(name, language), hurry=False)
    page.evaluate("document.fonts.ready")
    before = root.locator(".gs-board").bounding_box()
    root.locator("[data-pick]").first.press("Enter")
    root.locator("[aria-pressed=true]").first.wait_for()
    assert root.locator(".gs-board").bounding_box() == before


@pytest.mark.parametrize("name", gs.GAMES)
def test_on_a_phone_the_prompt_is_in_view_at_the_start_and_beside_a_hint(page, name):
    page.set_viewport_size(PHONE)
    table = table_for(gs.GAMES[name](), against="random", seed=1, with_options=True)
    root = browser.show(page, table)
    page.add_style_tag(content="main { padding: 100vh 0 }")
    root.get_by_text("Set up").click()
    root.get_by_role("button", name="Start with these").click()
    expect(page.locator("[aria-live]")).to_contain_text("A new game.")
    expect(root.locator(".gs-status")).to_be_in_viewport(ratio=1)
    if name == "tomapant":
        root.locator("[data-move]").click()
    root.locator("[data-do=hint]").click()
    for part in (".gs-hint", ".gs-status"):
        expect(root.locator(part)).to_be_in_viewport(ratio=1)
