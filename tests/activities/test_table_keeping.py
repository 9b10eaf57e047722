"""What a table saves, brings back and refuses."""

import json
import re
from pathlib import Path
from random import Random

import pytest

import gamescore as gs
from gamescore.registry import table_for
from tests.nim import Nim
from tests.racing import Clock, reloaded, send

OLD = json.loads(Path(__file__).with_name("tables_of_5ed001d.json").read_text("utf-8"))
PAIR = ["Red", "Blue"]


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    return Clock(monkeypatch)


def play(table, *moves):
    for move in moves:
        send(table, "ready")
        send(table, "move", move)
    return table


def wander(table, rng, steps):
    """Do anything that a pupil might."""
    actions = (
        ["move"] * 4 + ["tick"] * 4 + ["ready", "undo", "pick", "pick", "back", "draft", "type"]
    )
    for _ in range(steps):
        action = rng.choice([*actions, "hint" if table.match.game.name != "solitaire" else "new"])
        action = rng.choice(["new", "seat"]) if rng.random() < 0.06 else action
        move = str(rng.choice(table.match.state.moves or ["none"]))
        picks = re.findall('data-pick="(.*?)"', table.frame()["html"])
        value = rng.choice(picks) if action == "pick" and picks else move
        fields = {"seat": rng.choice("12"), "word city": rng.choice(["", "Ber"])}
        table.handle({"do": action, "value": value, "fields": fields})
        table.problem = ""
        yield


@pytest.mark.parametrize("name", gs.GAMES)
def test_a_restored_table_looks_the_same_whether_it_was_fresh_or_used(name):
    table, used = (table_for(gs.GAMES[name](), against="random", seed=1) for _ in range(2))
    for _ in zip(wander(table, Random(1), 40), wander(used, Random(2), 40), strict=True):
        used.restore(json.loads(json.dumps(table.save())))
        assert used.frame()["html"] == reloaded(table).frame()["html"] == table.frame()["html"]
        assert used.save() == table.save()


@pytest.mark.parametrize("name", ["yuzuk", "dominoes", "cinquillo"])
def test_a_shared_table_comes_back_with_its_cover_on(name):
    table = table_for(gs.GAMES[name](), seed=1, people=PAIR)
    while table.room.computers_turn:
        send(table, "tick")
    covered, saved = table.frame()["html"], table.save()
    assert "data-move" in send(table, "ready") and table.save() == saved
    assert reloaded(table).frame()["html"] == covered and "data-move" not in covered


def test_the_clock_alone_changes_nothing_that_is_saved(clock):
    table = table_for(gs.Tomapant(), seed=3)
    send(table, "move")
    send(table, "type", **{"word city": "Ber"})
    saved = table.save()
    clock.now += 5
    send(table, "tick", **{"word city": "Ber"})
    assert table.save() == saved


def damaged(value):
    """Copies of some JSON, each with one part spoilt."""
    yield from (None, -7, "x", [[]], {"x": 1}, 10**30)
    if isinstance(value, dict):
        for name, part in value.items():
            yield {other: each for other, each in value.items() if other != name}
            yield from (value | {name: spoilt} for spoilt in damaged(part))
    elif isinstance(value, list) and value:
        yield from ([spoilt, *value[1:]] for spoilt in damaged(value[0]))


@pytest.mark.parametrize("game", [gs.Yuzuk(rounds=1), gs.Tomapant(rounds=1)], ids=str)
def test_a_damaged_save_is_refused_whole_or_opens_as_a_working_table(game):
    source, table = (table_for(game, seed=1, with_options=True) for _ in range(2))
    source.match.finish()
    for action in ("new", "move", "new", "move", "draft"):
        send(source, action, "hide 1", seat="1")
    refused = 0
    for saved in damaged(source.save()):
        before = table.save()
        try:
            table.restore(saved)
        except gs.GameError:
            refused += 1
            assert table.save() == before
        send(table, "describe")
    assert refused > 100


@pytest.mark.parametrize(
    ("game", "settings"),
    [(gs.Rooster(), {}), (gs.Yuzuk(cups=8), {}), (gs.Yuzuk(), {"people": PAIR})],
)
def test_another_tables_save_is_refused(game, settings):
    with pytest.raises(gs.GameError, match="does not fit"):
        table_for(game, **settings).restore(table_for(gs.Yuzuk()).save())


def test_every_finished_match_is_kept_with_the_help_that_it_had():
    table = table_for(gs.Yuzuk(rounds=1), people=PAIR, with_options=True)
    moves = ("hide 1", "lift 1", "hide 2", "lift 2")
    send(play(table, *moves), "new")
    send(table, "ready")
    send(table, "hint")
    send(play(table, *moves), "seat", **{"option cups": "3"})
    table = reloaded(play(table, *moves))
    assert [(m.game.cups, m.moves) for m in table.matches] == [(5, moves), (5, moves), (3, moves)]
    kept = [*table.save()["finished"], table.save()["room"]]
    assert [(k["hint"], k["changed"]) for k in kept] == [(False, []), (True, []), (False, ["cups"])]
    assert len(table.summary()) == 3


def test_a_match_that_is_finished_twice_counts_once_and_is_marked():
    shown = gs.play(Nim(sticks=2), people=PAIR)
    table = play(shown._activity, "2")
    send(table, "undo")
    assert shown.matches == []
    play(table, "1", "1")
    shown.matches[0].undo()
    assert [match.moves for match in shown.matches] == [(1, 1)] and table.save()["room"]["undo"]


@pytest.mark.parametrize("action", ["new", "seat"])
def test_games_left_in_the_middle_can_each_be_brought_back(action):
    table = table_for(Nim(), people=PAIR)
    assert "unfinished" not in send(table, action)
    for moves in ("12", "3"):
        send(play(table, *moves), action)
        send(table, action)
    table, seen = reloaded(table), []
    for _ in range(3):
        send(table, "back")
        seen.append(table.match.moves)
    assert seen == [(3,), (1, 2), (3,)]


def test_a_table_started_afresh_has_nothing_of_the_last_pupils_and_plays_on():
    table = table_for(Nim(sticks=3), people=PAIR)
    for move in "31":
        send(play(table, move), "new")
    table.start_afresh()
    assert table.matches == [] and "unfinished" not in send(table, "new")
    assert "Red wins" in send(table, "move", "3")


def test_a_race_that_is_put_aside_keeps_its_words_and_its_time(clock):
    table = table_for(gs.Tomapant(), seed=3)
    send(table, "move")
    clock.now += 10
    send(table, "type", **{"word city": "Ber"})
    send(table, "new")
    clock.now += 1000
    html = send(table, "back")
    assert 'value="Ber"' in html and "1:50" in html


def carried(name, game, **settings):
    table = table_for(game, **settings)
    table.restore(json.loads(json.dumps(table.carried_over(OLD[name]))))
    return table


def test_a_table_saved_by_the_first_release_carries_on():
    table = carried("yuzuk", gs.Yuzuk(rounds=1), seed=1, people=PAIR, with_options=True)
    assert (table.match.game.cups, table.match.moves) == (7, ("hide 6", "lift 3"))
    assert (table.room.seating.names, table.language) == (("Blue", "Red"), "fi")
    assert table.summary() == OLD["yuzuk"]["finished"] != []
    assert table.save()["room"]["undo"] is None


def test_a_race_saved_by_the_first_release_carries_on():
    table = carried("race", gs.Tomapant(), seed=3, people=PAIR)
    assert "Berl" not in table.frame()["html"]
    html = send(table, "ready")
    assert 'value="Berl"' in html and "3:00" in html
    assert "Brazil" in send(table, "move", "stop")
    assert carried("marks", gs.Tomapant(), seed=3).phase == "marks"
