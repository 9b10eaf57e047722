"""The stored Morris games are the ones that today's players would play."""

from runpy import run_path

import pytest

import gamescore as gs
from gamescore.places import folder

MAKE = run_path(str(folder("data") / "morris" / "make.py"))


def test_stored_games_at_every_depth_replay_exactly():
    rows = gs.Morris().stored_results("depths")
    some = [row for row in rows if row["game"] < (6, 6, 6, 2, 1, 1)[row["depth"]]]
    some = [row for row in some if row["depth"] < 5 or row["opponent"] == "greedy"]
    assert {row["depth"] for row in some} == set(range(6))
    for row in some:
        settings = row["depth"], bool(row["rules_of_thumb"]), row["opponent"], row["game"]
        assert MAKE["duel"](*settings) == row


def test_stored_games_for_every_kind_of_point_replay_exactly():
    some = [row for row in gs.Morris().stored_results("points") if row["game"] < 20]
    assert some == [MAKE["favourite"](kind, game) for kind in (2, 3, 4) for game in range(20)]


def test_stored_results_are_refused_for_other_rules_and_unknown_tables():
    with pytest.raises(gs.GameError, match="no rule changed"):
        gs.Morris(flying=True).stored_results("depths")
    with pytest.raises(gs.GameError, match="depths"):
        gs.Morris().stored_results("depth")
