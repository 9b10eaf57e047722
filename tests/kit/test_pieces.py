"""The pieces are counted and measured in the PDF itself."""

from collections import Counter
from itertools import combinations_with_replacement, pairwise

import pytest

from tests.kit.reading import kit


def gaps(numbers):
    return {round(b - a, 1) for a, b in pairwise(sorted({round(n, 1) for n in numbers}))}


def is_black(shape):
    return shape.fill and max(shape.fill) < 0.2


@pytest.mark.parametrize(("paper", "large", "half"), [("a4", False, 24), ("letter", True, 27)])
def test_the_28_dominoes_are_each_printed_once_at_true_size(paper, large, half):
    page = kit("dominoes", paper, large)[-1]
    tiles = page.sized(0.92 * half, 1.87 * half, within=0.5)
    found = []
    for tile in tiles:
        pips = [shape for shape in page.shapes if is_black(shape) and tile.holds(shape)]
        above = sum(pip.middle[1] > tile.middle[1] for pip in pips if min(pip.size) > 2)
        below = sum(pip.middle[1] < tile.middle[1] for pip in pips if min(pip.size) > 2)
        found.append(tuple(sorted((above, below))))
    assert sorted(found) == list(combinations_with_replacement(range(7), 2))
    assert gaps(tile.left for tile in tiles) == {half}
    assert gaps(tile.top for tile in tiles) == {2 * half}


@pytest.mark.parametrize(
    ("large", "count", "outline", "cut"),
    [(False, 2, (36.5, 56.2), (38, 58.7)), (True, 5, (90.9, 59), (95, 61.5))],
)
def test_the_40_spanish_cards_are_each_printed_once(large, count, outline, cut):
    found, pages = [], [page for page in kit("cinquillo", "a4", large) if "Cards" in page.text]
    assert len(pages) == count
    for page in pages:
        cards = page.sized(*outline)
        assert gaps(card.left for card in cards) == {cut[0]}
        assert gaps(card.top for card in cards) == {cut[1]}
        for card in cards:
            [rank] = {line.text for line in page.lines if card.holds(line)}
            drawn = [shape for shape in page.shapes if card.holds(shape)]
            found.append((int(rank), tuple(shape.fill for shape in drawn)))
    assert Counter(rank for rank, _ in found) == dict.fromkeys([*range(1, 8), 10, 11, 12], 4)
    assert len(set(found)) == 40


def test_morris_has_24_points_and_nine_counters_a_side_that_differ_in_grey():
    page = kit("morris")[-1]
    points = [shape for shape in page.sized(6.1, 6.1) if is_black(shape)]
    assert len(points) == 24
    assert gaps(point.middle[0] for point in points) == {25}
    faces = page.sized(16.6, 16.6)[1::2]  # each lies on its own shadow
    greys = sorted(sum(face.fill) / 3 for face in faces)
    assert len(greys) == 18
    assert greys[9] - greys[8] > 0.5


def test_each_solitaire_board_has_a_counter_for_every_hole_but_one():
    counted = [
        (len(page.sized(13.4, 13.4, within=0.1)), len(page.sized(13.7, 13.7, within=0.1)))
        for page in kit("solitaire")[3:]
    ]
    assert counted == [(33, 32), (37, 36), (15, 14)]


@pytest.mark.parametrize(("large", "grids"), [(False, 12), (True, 4)])
def test_rooster_has_a_page_of_grids(large, grids):
    page = kit("rooster", "a4", large)[-1]
    assert sum(min(shape.size) > 35 for shape in page.shapes) == grids


def test_a_tomapant_sheet_has_the_eight_columns_in_order():
    page = kit("tomapant")[-1]
    level = next(line.top for line in page.lines if line.text == "Country")
    heads = [line.text for line in sorted(page.lines) if abs(line.top - level) < 1]
    assert heads[1:] == ["Country", "City", "Mountain", "Water", "Plant", "Animal", "Name", "Total"]


def test_the_yuzuk_score_sheet_gives_the_points_for_each_guess():
    assert "Guess 1 Guess 2 Guess 3 Guess 4 Missed 12 9 6 3 0" in kit("yuzuk")[-1].text


def test_chacha_gets_no_pieces():
    rules, tally, _compare = kit("chacha")
    assert "Gamewright" in rules.text
    assert "Tally marks" in tally.text


@pytest.mark.parametrize("name", ["dominoes", "cinquillo", "morris", "solitaire"])
def test_a_page_of_pieces_has_a_ruler_of_5_cm(name):
    assert all(len(page.sized(50, 2.5, within=0)) == 1 for page in kit(name)[3:])
