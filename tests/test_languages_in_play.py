"""No English reaches a pupil who has chosen another language.

A made-up language writes every catalogued message in Cyrillic, so a Latin word that is left has
escaped translation.
"""

import re
from html.parser import HTMLParser
from random import Random

import pytest

import gamescore as gs
from gamescore.activities.rule_card import RuleCard
from gamescore.games.tomapant.letter_picker import LetterPicker
from gamescore.publish.kit import binding
from gamescore.registry import table_for
from gamescore.text import catalogues
from gamescore.text.messages import LANGUAGES

each_game = pytest.mark.parametrize("name", gs.GAMES)
NAMES = "Yüzük Oyunu El Cinquillo Cha Chihuahua ŢOMAPANT gamescore"
SAME_EVERYWHERE = {*NAMES.split(), *LANGUAGES.values()}
SPOKEN = ("aria-label", "aria-description", "aria-valuetext", "alt", "title", "placeholder")
WORD = re.compile(r"\b[A-Za-zÀ-ț]{2,}\b")
GAMES = [
    *(game() for name, game in gs.GAMES.items() if name != "tomapant"),
    gs.Yuzuk(cups=2, rounds=1),
    gs.Dominoes(players=4),
    gs.Cinquillo(players=6, deck="ordinary", opening="five of oros"),
    gs.Solitaire(board="triangle"),
]


class Shown(HTMLParser):
    """All that can be read or heard in some HTML, and all that can be pressed."""

    def __init__(self, html):
        super().__init__()
        self.text, self.elements = [], []
        html = re.sub(r'(?s)<code[^>]* translate="no">.*?</code>', "", html)  # Python stays Python
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.elements.append(dict(attributes))
        self.text += [value for name, value in attributes if name in SPOKEN]

    def handle_data(self, data):
        self.text.append(data)

    def values(self, attribute):
        return [element[attribute] for element in self.elements if attribute in element]

    def english(self, allowed=()):
        known = SAME_EVERYWHERE.union(allowed)
        return {text for text in self.text if not known.issuperset(WORD.findall(text))}


@pytest.fixture
def cyrillic(monkeypatch):
    """Makes "fi" the made-up language."""

    def masked(text):
        return re.sub(r"(\{\w+\})|[^\W\d]", lambda found: found[1] or "ж", text)

    def made_up(real):
        said = {english: list(map(masked, forms)) for english, forms in real.forms.items()}
        return lambda language: real._replace(forms=said)

    monkeypatch.setattr(catalogues, "catalogue", made_up(catalogues.catalogue("fi")))
    lessons = made_up(catalogues.lesson_catalogue("fi"))
    monkeypatch.setattr("gamescore.publish.kit.wording.lesson_catalogue", lessons)


def press(activity, do, value="", allowed=(), **fields):
    """Act as a pupil would, and check what is then shown and said."""
    activity.handle({"do": do, "value": value, "fields": fields})
    frame = activity.frame()
    shown = Shown(frame["html"])
    shown.text.append(frame["say"])
    assert shown.english(allowed) == set(), f"after {do} {value}"
    return shown


def test_english_that_escapes_is_noticed(cyrillic):
    table = table_for(gs.Rooster(), language="fi")
    table.say("Your turn")
    with pytest.raises(AssertionError, match="Your turn"):
        press(table, "describe")
    assert Shown('<g aria-label="Cup 3">a1 X жж</g>').english() == {"Cup 3"}


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_a_whole_game_has_no_english(cyrillic, game):
    people = ["Аня", "Боря"] if game.players > 2 or game.name == "yuzuk" else None
    against = "greedy" if game.name == "morris" else "random"  # random Morris goes on and on
    table = table_for(game, against=against, seed=3, people=people, with_options=True)
    rng, shown = Random(1), press(table, "language", "fi")
    while not table.match.state.over:
        if table.room.computers_turn:
            shown = press(table, "tick")
        elif shown.values("data-ready"):
            shown = press(table, "ready")
        else:
            if table.room.played < 3 or rng.random() < 0.08:
                look_around(table, shown, rng)
            shown = press(table, "move", str(rng.choice(table.match.state.moves)))
    for do in ("describe", "undo", "new"):
        press(table, do)


def look_around(table, shown, rng):
    press(table, "describe")
    if table.match.game.name != "solitaire" or table.room.played > 12 or table.room.played == 0:
        press(table, "hint")  # Solitaire's search takes seconds in the middle of a game
    if picks := shown.values("data-pick"):
        shown = press(table, "pick", rng.choice(picks))
    refused = shown.values("data-try")
    for move in rng.sample(refused, min(2, len(refused))):
        press(table, "move", move)


def test_the_rooster_that_follows_the_booklet_explains_itself_with_no_english(cyrillic):
    table = table_for(gs.Rooster(), against="booklet", language="fi")
    for do, value in (("move", "a1"), ("move", "a2"), ("tick", ""), ("move", "a1")):
        press(table, do, value)
    assert table.room.played == 2


@pytest.mark.parametrize("people", [["Аня"], ["Аня", "Боря", "Вера"]])
def test_a_whole_race_has_no_english(cyrillic, people, monkeypatch):
    # The computer knows no Estonian words, so every word on show is the pupils' own.
    monkeypatch.setitem(LANGUAGES, "et", "Эсти")
    game = gs.Tomapant(rounds=2, words="et")
    table = table_for(game, seed=3, people=people, language="fi", with_options=True)
    phases, votes = set(), iter(["accept", "reject"] * 20)
    while not table.match.state.over:
        phases.add(table.phase)
        press(table, "describe")
        press(table, "hint")
        if table.phase == "write":
            word = f"{table.room.state.letter}жук"
            sheet = {"word city": word, "word plant": word + "ж" * table.seat, "word name": "Ж"}
            press(table, "move", "stop", **sheet)
        elif table.phase == "vote":
            press(table, "move", next(votes))
        else:
            press(table, "move" if table.phase == "alphabet" else "ready")
    assert phases >= {"alphabet", "write", "vote", "marks"}
    press(table, "describe")


def test_a_hint_in_the_race_has_no_english_but_its_word(cyrillic):
    table = table_for(gs.Tomapant(), seed=3, language="fi")
    press(table, "move")
    table.handle({"do": "hint"})
    press(table, "hint", allowed=WORD.findall(table.hint[1].partition(":")[2]))


def test_the_letter_picker_has_no_english(cyrillic):
    picker = LetterPicker(language="fi")
    for do in ("tick", "stop", "pause", "next", "stop", "new"):
        press(picker, do)


@each_game
def test_a_rule_card_has_no_english(cyrillic, name):
    press(RuleCard(gs.GAMES[name]()), "language", "fi")


@each_game
def test_a_print_kit_has_no_english(cyrillic, monkeypatch, name):
    pages = []
    monkeypatch.setattr(binding.Printer, "page", lambda self, *page: pages.append(page[2]))
    binding.kit_pdf(gs.GAMES[name](), language="fi")
    assert len(pages) >= 2
    assert Shown("".join(pages)).english() == set()


@each_game
def test_changing_language_keeps_the_game_and_changes_its_past_moves_too(name):
    table, rng = table_for(gs.GAMES[name](), seed=3), Random(1)
    for _ in range(4):
        table.room.make(rng.choice(table.match.state.moves))
    table.handle({"do": "timer", "value": "off"} if name == "tomapant" else {"do": "describe"})
    before, pages = table.match.to_json(), [table.frame()["html"]]
    for language in reversed(LANGUAGES):
        table.handle({"do": "language", "value": language})
        pages.append(table.frame()["html"])
        assert table.match.to_json() == before
    assert pages[0] == pages[-1]
    assert len({tuple(Shown(page).text) for page in pages}) == len(LANGUAGES)
