"""The league's fixtures, its places, and what becomes of a bad entry."""

from collections import Counter
from itertools import count
from random import Random

import pytest

import gamescore as gs
from gamescore.activities.league import pitch
from gamescore.activities.league.league import League
from gamescore.activities.league.season import HOUSE, Season
from gamescore.places import folder
from tests import leagues
from tests.leagues import DOMINOES, lab_of, played, strategy

LESSONS = [path.stem for path in sorted(folder("notebooks").glob("0[1-9]*.ipynb"))]
FIRST, ANY = strategy("return view.moves[0]"), strategy("return rng.choice(view.moves)")


def press(board, action, value=""):
    board.handle({"do": action, "value": value})


@pytest.mark.parametrize("each_other", [True, False])
@pytest.mark.parametrize(("entries", "seats"), [(14, 2), (2, 2), (5, 4), (2, 4), (3, 1)])
def test_on_every_deal_every_entry_sits_once_in_every_seat(entries, seats, each_other):
    season = Season(entries, seats, 0, each_other)
    for deal in range(20):
        for seat in zip(*season.tables(deal), strict=True):
            assert sorted(each for each in seat if each != HOUSE) == [*range(entries)]


def test_every_entry_meets_every_other_about_as_often():
    season = Season(6, 2, 0, True)
    met = Counter(table for deal in range(2000) for table in season.tables(deal))
    assert len(met) == 30 and 330 < min(met.values()) < max(met.values()) < 470


def by_strength(strengths, seed, deals):
    """A season of coin tosses, which the stronger side wins more often."""
    season, rng = Season(len(strengths), 2, seed, True), Random(seed)
    for deal, (a, b) in season.waiting(10**9, deals):
        won = rng.random() < strengths[a] / (strengths[a] + strengths[b])
        season._results[deal, (a, b)] = [won, not won]
    season.record([])
    return season


@pytest.mark.parametrize("deals", [5, 60])
def test_equal_entries_are_shown_apart_in_under_one_league_in_fifty(deals):
    assert sum(bool(by_strength([1] * 14, seed, deals).clear_gaps()) for seed in range(100)) < 2


def test_the_places_hold_each_entry_s_true_place_and_tell_most_apart():
    places = by_strength([0.7**rank for rank in range(14)], 0, 1000).places()
    assert all(each.best <= each.entry + 1 <= each.worst < each.best + 6 for each in places)


def test_with_another_seed_no_entry_passes_one_shown_as_clearly_above_it():
    lab, codes = lab_of(DOMINOES)[0], leagues.fourteen(DOMINOES)
    seasons = [played(lab, codes, seed, 800)[0].league.season for seed in range(3)]
    assert len({tuple(season.order()) for season in seasons}) == 3  # the bare order is luck
    for shown in seasons:
        gaps, places = shown.clear_gaps(), shown.places()
        assert len(gaps) > 10
        assert {(a.entry, b.entry) for a in places for b in places if a.worst < b.best} <= gaps
        assert all(other.score(a) > other.score(b) for other in seasons for a, b in gaps)


def test_a_score_is_the_win_rate_that_a_tournament_finds():
    lab = lab_of("05_spain_cinquillo")[0]
    board, play_on = played(lab, [FIRST], deals=100)
    press(board, "swap")
    play_on()
    table = gs.tournament(lab.game, [lambda view, rng: view.moves[0]], games=400, seed=0)
    assert board.league.season.score(0) == pytest.approx(table["win_rate"].iloc[0])


def test_two_who_always_draw_have_half_each():
    perfect = strategy("return view.game.strategies['strong'](view, rng)")
    lab = lab_of("06_portugal_rooster")[0].twin()
    lab.starter = perfect
    board, _ = played(lab, [perfect])
    assert [place[1:] for place in board.league.places] == [(0.5, 1, 2)] * 2
    assert "all are level" in board.frame()["html"]


@pytest.mark.parametrize("lesson", LESSONS)
def test_every_lesson_s_lab_has_a_league_and_a_game_between_its_top_two(lesson):
    lab = lab_of(lesson)[0]
    board, play_on = played(lab, [FIRST, ANY, lab.starter], deals=4)
    assert not board.league.out and board.league.season.deals == 4
    top = [place.entry for place in board.league.places if place.entry != 3][:2]
    press(board, "final")
    play_on()
    assert set(top) <= {entry for table, _ in board.replays for entry in table}
    press(board, "go", "end")
    assert all(replay.match.state.over for _, replay in board.replays)
    assert "gs-over" in board.frame()["html"] and not board.problem
    press(board, "names")
    frame = board.frame()
    assert "Group" in frame["html"] and board.entries[top[0]].name not in frame["html"]


LATE = "calls = []\n" + strategy(
    "calls.append(1)", "return view.moves[0 if len(calls) < 60 else 99]"
)


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("def my_strategy(view, rng)\n    return 1", "Line 1"),
        ("x = 1", "needs a function"),
        ("import no_such_library\n" + FIRST, "no_such_library"),
        (strategy("pass"), "It gave no move"),
        (strategy("return '<b>9-9</b>'"), "It chose"),
        (strategy("raise SystemExit"), "Line 2"),
        (strategy("return my_strategy(view, rng)"), "Line 2"),
        (LATE, "Line 4"),
    ],
)
def test_a_broken_entry_is_named_and_the_rest_finish_as_if_it_had_not_entered(code, cause):
    lab = lab_of(DOMINOES)[0]
    board, _ = played(lab, [FIRST, code, ANY])
    without, _ = played(lab, [FIRST, "", ANY])
    assert list(board.league.out) == [1] and cause in board.league.out[1]
    assert board.league.places == without.league.places and board.league.season.deals == 40
    html = board.frame()["html"]
    assert "<summary>Ben and Pablo</summary>" in html and "<b>9-9" not in html


def test_an_entry_may_print_as_much_as_it_likes(capsys):
    board, _ = played(lab_of(DOMINOES)[0], [strategy("print('x' * 10**6)", "return view.moves[0]")])
    assert not board.league.out and capsys.readouterr().out == ""


@pytest.mark.parametrize(("seconds", "cause"), [(0.1, "is allowed"), (4, "in one game")])
def test_a_slow_entry_is_left_out(monkeypatch, seconds, cause):
    spent, ticks = [], count()
    monkeypatch.setattr(gs, "spent", spent, raising=False)
    monkeypatch.setattr(pitch, "perf_counter", lambda: next(ticks) / 10**6 + sum(spent))
    slow = strategy(f"gs.spent.append({seconds})", "return view.moves[0]")
    league = played(lab_of(DOMINOES)[0], [FIRST, slow, ANY])[0].league
    assert list(league.out) == [1] and cause in league.out[1] and len(league.places) == 3


def test_a_hang_blames_nobody_until_it_is_known_whose_it_is():
    league = League(gs.Dominoes(players=2), 3, 0)
    jobs = league.jobs(1)
    league.take(jobs, [{"results": [[1, 0]] * 3}])
    assert not league.jobs(1)[0]["careful"]
    league.take(league.jobs(1), [{"lost": HOUSE, "hung": True}])
    assert not league.out and league.jobs(1)[0]["careful"]
    league.take(league.jobs(1), [{"lost": 2, "hung": True}])
    assert list(league.out) == [2]
    for _ in range(3):
        league.take(league.jobs(1), [{"lost": HOUSE, "hung": False}])
    assert "no entry seems to be the cause" in league.trouble and not league.jobs(1)


def test_more_games_add_to_those_already_played():
    lab = lab_of(DOMINOES)[0]
    board, play_on = played(lab, [FIRST, ANY], deals=20)
    press(board, "more")
    play_on()
    assert board.league.places == played(lab, [FIRST, ANY], deals=40)[0].league.places


def test_stop_gives_places_from_the_deals_that_everyone_has_finished():
    board, _ = played(lab_of(DOMINOES)[0], [FIRST, ANY], deals=20)
    places = board.league.places
    press(board, "more")
    jobs = board.jobs(1)
    press(board, "stop")
    board.take_reports(jobs, [{"results": [[1, 0]] * 9}])  # it was on its way
    assert board.league.places == places and not board.jobs(1)


def test_a_replay_does_not_dwell_on_sheets_that_nobody_can_see():
    board, play_on = played(lab_of("04_romania_tomapant")[0], [FIRST, ANY], deals=1)
    press(board, "final")
    play_on()
    for _ in range(3):
        press(board, "tick")
    assert board.next_tick() is None and "gs-over" in board.frame()["html"]
