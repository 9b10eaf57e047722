"""What the lessons' chart helpers draw."""

import pandas as pd
import pytest
from pytest import approx

import gamescore as gs
from gamescore import lesson
from gamescore.hosts.jupyter import Kernel


@pytest.fixture(autouse=True)
def _own_kernel():
    with Kernel.apart():
        yield


def results(typed, **options):
    box = lesson.class_results("Results", model=[0, 1], example=[1, 1, 0], **options)
    box._activity.handle({"do": "paste", "value": typed})
    return box


def test_bars_are_as_long_as_their_values_and_say_them():
    ax = lesson.chart("Wins")
    lesson.bars(ax, pd.Series({"X": 58.5, "O": 28.8}), "{:.1f} %", across=True, striped=["O"])
    assert [(bar.get_width(), bool(bar.get_hatch())) for bar in ax.patches] == [
        (58.5, False),
        (28.8, True),
    ]
    assert [text.get_text() for text in ax.texts] == ["58.5 %", "28.8 %"] and ax.yaxis_inverted()


@pytest.mark.parametrize("across", [False, True])
def test_a_dots_whisker_reaches_its_margin_each_way(across):
    ax = lesson.chart("Means")
    lesson.dots(ax, {"A": 6, "B": 9}, [0.5, 1], across=across)
    whiskers = [ends[:, 1 - across].tolist() for ends in ax.collections[0].get_segments()]
    assert whiskers == [[5.5, 6.5], [8, 10]]
    assert [text.get_text() for text in ax.texts] == ["6.0", "9.0"]


def test_a_guide_is_either_upright_or_level():
    ax = lesson.chart("Wins")
    lesson.guide(ax, "Fair", x=25)
    assert list(ax.lines[0].get_xdata()) == [25, 25]
    with pytest.raises(gs.GameError, match="either x or y"):
        lesson.guide(ax, "Fair")


def test_the_example_is_never_marked_as_the_class():
    ax = lesson.chart("Pegs")
    lesson.mark_class(ax, results(""))
    assert not ax.lines and lesson.show(ax, "No bars.").alt == "No bars."


def test_the_classs_mean_is_marked_in_view_and_in_words():
    ax = lesson.chart("Pegs")
    ax.set_xlim(0, 5)
    lesson.mark_class(ax, results("4 8 9"))
    assert ax.lines[0].get_xdata()[0] == 7 < ax.get_xlim()[1]
    assert "(3 games)" in lesson.show(ax, "A line.").alt


def test_a_share_is_marked_in_percent_at_its_place():
    ax = lesson.chart("Wins")
    lesson.bars(ax, {"Two": 50, "Three": 36})
    lesson.mark_class(ax, results("1 0 0 0", outcomes={"Won": 1, "Lost": 0}), axis="y", at="Three")
    assert ax.lines[0].get_xydata().tolist() == [[1, 25]]


def test_each_result_is_marked_as_high_as_its_share():
    ax = lesson.chart("Pegs")
    lesson.mark_class(ax, results("4 8 8 8"), shares=True)
    assert ax.lines[0].get_xydata().ravel().tolist() == approx([4, 25, 8, 75])


def test_only_class_results_can_be_marked():
    with pytest.raises(gs.GameError, match="class_results"):
        lesson.mark_class(lesson.chart("Pegs"), [4, 8])
