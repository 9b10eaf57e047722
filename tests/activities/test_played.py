"""Games at a group's table count themselves into its results."""

import gamescore as gs
from gamescore import lesson
from gamescore.hosts.jupyter import Kernel

X_WINS, O_WINS = ["a1", "b1", "a2", "b2", "a3"], ["a1", "b1", "a2", "b2", "c3", "b3"]


def made():
    table = gs.play(gs.Rooster(), people=["X", "O"])
    counting = {"table": table, "count": lambda match, people: [match.state.winners == (0,)]}
    return table, lesson.class_results("?", model=[0, 1], example=[1], limits=(0, 1), **counting)


def play(table, *steps):
    for step in steps:
        table._receive({"do": "move", "value": step} if len(step) == 2 else {"do": step})


def test_finished_games_count_once_and_helped_ones_are_left_out_by_name():
    table, box = made()
    play(table, *X_WINS, "new", *O_WINS, "new", "hint", *X_WINS, "new", "c1", "undo", *X_WINS)
    assert box._activity.own[:2] == (2, 1)
    assert "1 game had an Undo" in box.frame["html"] and "1 game had a Hint" in box.frame["html"]
    table._receive({"do": "seat", "fields": {"people": "2", "seat": "2"}})
    play(table, *X_WINS)
    assert "1 game had another set-up" in box.frame["html"] and len(table.matches) == 5

    work, Kernel.current = box._activity.workbook.work, None
    Kernel.running().book.take(work)
    table, box = made()
    assert box._activity.own[:2] == (2, 1)
    box._receive({"do": "played", "value": "no"})
    assert box._activity.own.size == 0
