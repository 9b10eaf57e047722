"""A rule card shows the real Python, and a game of one's own has a card too."""

import io
import json
import keyword
import re
import tokenize
from html import unescape

import pytest
from playwright.sync_api import expect

import gamescore as gs
from gamescore.activities.rule_card import RuleCard
from gamescore.drawing.card import card_of
from gamescore.drawing.listing import coloured
from gamescore.places import PACKAGE
from tests import browser, course
from tests.nim import Nim

each_game = pytest.mark.parametrize("name", gs.GAMES)
OWN_GAME = '''import functools
import gamescore as gs

HOPS = (1, 2)
ANSWER = "not for the card"


@functools.cache
def fits(hop, pads):
    return hop <= pads  # </code><b>


class Frog(gs.Game):
    rules = """
        Catch the <i>fly</i>.
        1. Hop one pad or two.
        2. The last hop wins.
    """

    def setup(self, chance):
        return Pond(game=self, pads=7)


class Pond(gs.State):
    pads: int

    def legal_moves(self):
        return [hop for hop in HOPS if fits(hop, self.pads)]

    def after(self, hop):
        return self.but(pads=self.pads - hop, turn=1 - self.turn)

    def score(self, seat):
        return int(self.pads == 0 and seat != self.turn)
'''


def source_of(name):
    return (PACKAGE / "games" / name / "rules.py").read_text("utf-8")


def listings(card):
    found = re.findall(r"(?s)<pre.*?</pre>", card.frame()["html"])
    return [unescape(re.sub("<.*?>", "", each)) for each in found]


def with_rules(text, base=Nim):
    return type("Mine", (base,), {"rules": text})()


@each_game
def test_the_fold_holds_the_whole_rules_file_in_any_language(name):
    assert listings(RuleCard(gs.GAMES[name](), "tr")) == [source_of(name)]


@each_game
def test_comments_and_keywords_are_coloured_where_python_finds_them(name):
    # Before Python 3.12 an f-string is one token, and here it is always one colour.
    source = re.sub(r"""\bf(?=["'])""", "", source_of(name))
    tokens = list(tokenize.generate_tokens(io.StringIO(source).readline))
    for kind, wanted in {
        "comment": [token.string for token in tokens if token.type == tokenize.COMMENT],
        "text": [token.string for token in tokens if token.type == tokenize.STRING],
        "keyword": [token.string for token in tokens if keyword.iskeyword(token.string)],
    }.items():
        found = re.findall(f'(?s)<span class="gs-py-{kind}">(.*?)</span>', coloured(source))
        assert list(map(unescape, found)) == wanted


def test_a_notebooks_game_shows_its_classes_and_what_they_use_and_no_more():
    lesson = course.run_cells(
        {1: OWN_GAME, 2: "from gamescore import lesson\nlesson.rule_card(Frog())"}
    )
    (card,) = lesson.activities("rules")
    (shown,) = listings(card)
    assert shown == "HOPS = (1, 2)\n\n\n" + OWN_GAME[OWN_GAME.index("@functools") :].rstrip()
    for html in (card.frame()["html"], card.still()):
        assert "<li>Hop one pad or two.</li>" in html and "the &lt;i&gt;fly" in html
        assert "We decided" not in html and "Booklet" not in html


def test_a_change_to_one_of_our_games_is_shown_before_the_rules_that_it_changes():
    lesson = course.run_cells(
        {
            1: "import gamescore as gs\nfrom gamescore import lesson",
            2: "class Late(gs.Rooster):\n    def setup(self, chance):\n"
            "        return super().setup(chance).but(turn=1)",
            3: "lesson.rule_card(Late())",
        }
    )
    own, ours = listings(lesson.activities("rules")[0])
    assert own.startswith("class Late") and ours == source_of("rooster")


def test_a_game_whose_source_python_has_not_kept_has_a_card_with_no_fold():
    names = {"__name__": "typed"}
    exec(OWN_GAME, names)
    html = RuleCard(names["Frog"]()).frame()["html"]
    assert "The last hop wins." in html and "<details" not in html


@pytest.mark.parametrize(
    ("text", "aim", "rules"),
    [
        ("Take one.", "", ("Take one.",)),
        ("\n  Take one.\n\n  1.5 points each.\n", "", ("Take one.", "1.5 points each.")),
        ("Win.\r\n1) Take\r\n   one.\r\n2) Stop.", "Win.", ("Take one.", "Stop.")),
        ("- Take one.\n- A loss scores\n  -1.", "", ("Take one.", "A loss scores -1.")),
        (
            "1. Roll. Go again if you get a\n6. Then stop.\n2. Pay.",
            "",
            ("Roll. Go again if you get a 6. Then stop.", "Pay."),
        ),
        (
            "1. Choose:\n - roll\n - bank\n2. Pay.",
            "",
            ("Choose: - roll - bank", "Pay."),
        ),
    ],
)
def test_rules_are_read_as_their_author_meant_them(text, aim, rules):
    card = card_of(with_rules(text))
    assert (card.aim, card.source) == (aim, rules)


def test_new_rules_for_one_of_our_games_replace_its_card():
    assert card_of(with_rules("O begins.", gs.Rooster)).source == ("O begins.",)


@pytest.mark.parametrize("text", [None, "", " \n ", ["Take one."], 7])
def test_a_game_with_no_rules_as_text_is_told_how_to_give_them(text):
    with pytest.raises(gs.GameError, match='rules = """'):
        RuleCard(with_rules(text))


def test_an_option_called_rules_stays_an_option():
    class Varied(Nim):
        rules: str = "simple"

    assert Varied(rules="hard").options["rules"] == "hard"
    with pytest.raises(gs.GameError, match="make them an option"):
        RuleCard(Varied())


def test_its_language_is_saved_and_carried_over_and_nothing_else_is_taken():
    card = RuleCard(gs.Yuzuk())
    chosen = RuleCard(gs.Yuzuk())
    chosen.handle({"do": "language", "value": "ro"})
    card.restore(json.loads(json.dumps(chosen.save())))
    for unfit in ("fi", None, {}, {"language": "de"}, {"language": ["fi"]}):
        with pytest.raises(gs.GameError):
            card.restore(unfit)
    assert card.language == "ro"
    card.restore(card.carried_over("fi"))
    assert card.frame()["language"] == "fi"


def test_on_a_phone_the_python_scrolls_by_keyboard_and_the_page_does_not(page):
    page.set_viewport_size({"width": 320, "height": 640})
    card = browser.show(page, RuleCard(gs.Morris()))
    code = card.locator("pre")
    expect(code).to_be_hidden()
    card.get_by_text("These rules in Python").press("Enter")
    for key in ("Tab", "ArrowRight"):
        page.keyboard.press(key)
    page.wait_for_function("document.querySelector('pre').scrollLeft > 0")
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    card.get_by_label("Language").select_option("fr")
    expect(card.get_by_text("Ces règles en Python")).to_be_visible()
    expect(code).to_be_visible()
