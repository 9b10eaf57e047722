"""Every page fits its paper and says the right things, in any language."""

import re
import subprocess
import sys
from io import BytesIO
from itertools import combinations

import pytest
from fontTools.ttLib import TTFont
from pypdf import PdfReader

import gamescore as gs
from gamescore.drawing.card import card_of
from gamescore.publish.kit import course_pdf, kit_pdf
from gamescore.text import catalogues
from tests.kit.reading import kit, sheets_of

GAMES = pytest.mark.parametrize("name", gs.GAMES)
UNPRINTABLE = 6.35  # the quarter of an inch that an office printer cannot reach
LETTERS = "Ţşğİäñ"


class Stretched:
    """A language in which every word is at least 40 % longer, and none is English."""

    def lookup(self, template, count):
        def longer(word):
            return word[0] if word[0][0] == "{" else word[0] + LETTERS[: -(-len(word[0]) * 2 // 5)]

        return re.sub(r"\{\w+\}|[A-Za-z]+", longer, template)


@pytest.fixture
def stretched(monkeypatch):
    monkeypatch.setattr(catalogues, "catalogue", lambda language: Stretched())
    monkeypatch.setattr("gamescore.publish.kit.wording.lesson_catalogue", catalogues.catalogue)


def assert_tidy(pages):
    for page in pages:
        width, height = page.size
        for mark in page.shapes + page.lines:
            assert min(mark.left, mark.bottom, width - mark.right, height - mark.top) > UNPRINTABLE
        for a, b in combinations(page.lines, 2):
            across = min(a.right, b.right) - max(a.left, b.left)
            assert min(across, min(a.top, b.top) - max(a.bottom, b.bottom)) <= 0, (a, b)


@GAMES
def test_everything_lies_inside_the_margins_of_a4(name):
    pages = kit(name)
    assert all(sorted(page.size) == [210, 297] for page in pages)
    assert_tidy(pages)


@GAMES
@pytest.mark.parametrize("large", [False, True])
def test_a_longer_language_fits_letter_paper_with_no_word_lost_or_left_in_english(
    name, large, stretched
):
    game = gs.GAMES[name]()
    pages = sheets_of(kit_pdf(game, "letter", "fi", large, teacher=True))
    assert all(sorted(page.size) == [215.9, 279.4] for page in pages)
    assert_tidy(pages)
    text, card = " ".join(page.text for page in pages), card_of(game)
    for rule in (card.aim, *card.source, *card.ours, card.credit):
        assert Stretched().lookup(rule, None) in text
    english = set(re.findall(r"\b[A-Za-z]{2,}\b", text))
    assert english <= {"gamescore", *re.findall(r"\w+", card.own_name)}
    assert large or len(pages) == len(kit(name)) + 1


@GAMES
def test_the_rule_card_keeps_the_sources_rules_apart_from_ours(name):
    card = card_of(gs.GAMES[name]())
    theirs, ours = kit(name)[0].text.split(card.ours_heading)
    assert all(rule in theirs for rule in (card.source_heading, *card.source))
    assert all(rule in ours for rule in (*card.ours, card.credit))


@pytest.mark.parametrize(("name", "count"), [("glossary", 1), ("test", 2)])
@pytest.mark.parametrize("large", [False, True])
def test_the_glossary_and_the_test_fit_in_a_longer_language(name, count, large, stretched):
    pages = sheets_of(course_pdf(name, "letter", "fi", large, teacher=True))
    assert_tidy(pages)
    assert large or len(pages) == count
    assert set(re.findall(r"\b[A-Za-z]{2,}\b", " ".join(p.text for p in pages))) == {"gamescore"}


def test_large_print_sets_the_rules_in_18_points():
    page = kit("dominoes", "letter", True)[0]
    [line] = [line for line in page.lines if line.text.startswith("The player with")]
    assert line.points == pytest.approx(18, abs=0.05)


def test_a_games_own_letters_can_be_read_back_from_the_text():
    text = PdfReader(BytesIO(kit_pdf(gs.Tomapant()))).pages[0].extract_text()
    assert all(word in text for word in ("Ţ.O.M.A.P.A.N.T.", "ţară", "oraş"))


@pytest.mark.parametrize("text", [f"{LETTERS} <b>&amp; (a\\) {{nb}} **x** $1", "ä" * 90])
def test_any_text_in_a_catalogue_stays_text_and_is_in_the_embedded_font(text, monkeypatch):
    template = text.replace("{", "{{").replace("}", "}}")
    card = card_of(gs.Yuzuk())
    edited = catalogues.Catalogue({card.aim: [template], card.ours[0]: [template]}, int)
    monkeypatch.setattr(catalogues, "catalogue", lambda language: edited)
    pdf = kit_pdf(gs.Yuzuk(), language="fi")
    assert_tidy(sheets_of(pdf))
    page = PdfReader(BytesIO(pdf)).pages[0]
    assert page.extract_text().count(text) == 2
    fonts = page["/Resources"]["/Font"].values()
    assert len(fonts) == 2
    for font in fonts:
        data = font["/DescendantFonts"][0]["/FontDescriptor"]["/FontFile2"].get_data()
        embedded = TTFont(BytesIO(data))
        for letter in set(text) & set(LETTERS):
            assert embedded["glyf"][embedded.getBestCmap()[ord(letter)]].numberOfContours


def test_a_kit_is_the_same_in_every_process():
    script = (
        "import sys, gamescore as gs; from gamescore.publish.kit import course_pdf, kit_pdf;"
        "sys.stdout.buffer.write(kit_pdf(gs.Morris()))"
    )
    command = [sys.executable, "-c", script]
    other = subprocess.run(command, capture_output=True, check=True, timeout=120).stdout
    assert other == kit_pdf(gs.Morris())
