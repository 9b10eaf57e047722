"""The first page's numbers, and its links to the lessons."""

import re
from fractions import Fraction
from functools import cache

import pytest
from pytest import approx

import gamescore as gs
from gamescore.drawing.card import card_of
from gamescore.lesson import gallery
from gamescore.publish.editions import pupil_edition
from tests import course
from tests.doing import run_code

NAME = "00_start_here"


@pytest.fixture(scope="module")
def lesson():
    return course.run(NAME)


@cache
def chance_of(winners, state):
    """With random moves, over the whole tree."""
    if state.over:
        return Fraction(state.winners == winners)
    return sum(chance_of(winners, state.play(move)) for move in state.moves) / len(state.moves)


def test_it_opens_first_and_begins_with_what_to_do():
    assert course.NAMES[0] == NAME
    assert "Run All Cells" in course.notebook(NAME).cells[0].source[:100]


def test_x_wins_twice_as_often_as_o(lesson):
    exact = [100 * chance_of(winners, gs.Rooster().start(0)) for winners in [(0,), (1,), ()]]
    assert list(map(round, exact)) == [58, 29, 13]
    assert lesson.answer("how often") == "About twice as often as O"
    bars = lesson["draw_wins"](3000).figure.axes[0].patches
    luck = 100 * course.by_luck(1 / 2, 3000)
    assert [bar.get_width() for bar in bars] == approx(list(map(float, exact)), abs=luck)


def test_a_pupil_simulates_as_many_games_as_they_type(lesson):
    box = lesson.activities("exercise")[1].twin()
    (chart,) = run_code(box, box.starter.replace("= 10 ", "= 1000 ")).report["charts"]
    counts = dict(chart["rows"])
    assert sum(counts.values()) == 1000
    exact = {"X wins": 737 / 1260, "O wins": 121 / 420, "Draw": 8 / 63}
    assert {name: count / 1000 for name, count in counts.items()} == approx(exact, abs=0.09)


def test_it_has_no_pandas():
    assert not re.search(r"pandas|gs\.simulate|groupby", course.words(NAME))


def test_the_table_links_to_every_lesson_with_its_own_country_and_question():
    text = "\n".join(cell.source for cell in course.notebook(NAME).cells)
    rows = re.findall(r"\[(.+)\]\((\w+)\.ipynb\) \| (.+) \| (.+) \|", text)
    assert [name for _, name, _, _ in rows] == course.NAMES[1:]
    for title, name, country, question in rows:
        opening = f"# {title}: {question}\n\n**{country}**"
        assert course.notebook(name).cells[0].source.lower().startswith(opening.lower())


def test_the_gallery_shows_every_game_before_any_cell_is_run():
    cells = pupil_edition(course.notebook(NAME)).cells
    (cell,) = [cell for cell in cells if "lesson.gallery" in cell.source]
    tiles = re.findall(r'<a href="(\w+)\.ipynb"(.*?)</div>', cell.outputs[0].data["text/html"])
    assert [name for name, _ in tiles] == course.NAMES[1:9]
    for (name, tile), kind in zip(tiles, gs.GAMES.values(), strict=True):
        assert name.endswith(kind().name)
        assert "<img" in tile and card_of(kind()).country in tile


@pytest.mark.parametrize("games", [[gs.Yuzuk()], {"lesson.ipynb": "yuzuk"}])
def test_a_gallery_needs_links_and_games(games):
    with pytest.raises(gs.GameError):
        gallery(games)
