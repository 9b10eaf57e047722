"""A game of one's own, on paper."""

import pytest

import gamescore as gs
from gamescore.publish.kit import kit_pdf
from tests.kit.reading import kit, sheets_of
from tests.kit.test_pages import assert_tidy
from tests.nim import Nim

RULES = "Take the last stick.\n1. Take <b>one</b>, {two} or three.\n2. Say “Gata, băieți!”"


def game(rules=RULES, base=Nim, **more):
    return type("Sticks", (base,), {"rules": rules, **more})()


@pytest.mark.parametrize(("language", "large"), [("en", False), ("fi", False), ("fr", True)])
@pytest.mark.parametrize("players", [1, 2, 9])
def test_it_has_its_rules_as_written_and_a_worksheet(players, language, large):
    class Round(gs.State):
        def legal_moves(self):
            return []

        def score(self, seat):
            return 0

    mine = game(players=players, setup=lambda self, chance: Round(game=self))
    pages = sheets_of(kit_pdf(mine, "letter", language, large))
    assert_tidy(pages)
    assert all(line.lstrip("12. ") in pages[0].text for line in RULES.splitlines())
    assert "We decided" not in pages[0].text and (large or len(pages) == 2)
    if language == "en":
        assert ("Who wins most often?" in pages[1].text) == (players > 1)
        assert (f"Nobody won 1/{players}" in pages[1].text) == (players > 1)


def test_many_rules_run_on_to_more_pages():
    rules = [f"Rule number {n} is to take a stick." for n in range(120)]
    pages = sheets_of(kit_pdf(game("\n".join(rules))))
    assert_tidy(pages)
    assert all(rule in " ".join(page.text for page in pages) for rule in rules)


def test_one_of_our_games_with_new_rules_keeps_its_pieces():
    rules, worksheet, grids = sheets_of(kit_pdf(game("O begins.", gs.Rooster)))
    assert "O begins." in rules.text and "advice" not in rules.text + worksheet.text
    assert len(grids.shapes) == len(kit("rooster")[-1].shapes)


@pytest.mark.parametrize(
    ("rules", "cause"),
    [("Take a 🥢.", "🥢"), ("Take a stick. " * 2000, "longer than a page"), (None, "rules = ")],
    ids=["emoji", "long", "none"],
)
def test_what_cannot_be_printed_is_named(rules, cause):
    with pytest.raises(gs.GameError, match=cause):
        kit_pdf(game(rules))
