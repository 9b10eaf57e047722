"""Made-up entries for the course's strategy labs, and the league's page that holds them."""

import ast
import json
import sys
from functools import cache
from itertools import cycle
from unittest.mock import patch

import gamescore as gs
from gamescore import lesson
from gamescore.activities.league.league import Entry, League
from gamescore.activities.league.pitch import Pitch
from gamescore.activities.league.scoreboard import Scoreboard
from gamescore.activities.my_work import MyWork
from gamescore.activities.recipes import recipe
from gamescore.hosts.jupyter import Kernel
from gamescore.places import folder
from gamescore.publish.site import league, runtime
from gamescore.work import file
from gamescore.work.book import Workbook
from tests.classes import do

DOMINOES, MORRIS = "02_france_dominoes", "08_england_morris"
NAMES = """Ana Oona Ben Pablo Cem Rui Dana Sam Elif Tuğba Finn Umut Gül Väinö Hugo Will Ioana Ximena
João Yusuf Kaisa Zoé Léa Aino Mihai Bea Nuria Cris Eero Inês Noor Radu Selin Tomás Vlad Yara"""


@cache
def lab_of(name):
    """A lesson's strategy lab, its recipe and its `define` cells, without running the lesson."""
    cells = json.loads((folder("notebooks") / f"{name}.ipynb").read_bytes())["cells"]
    code = [("".join(c["source"]), c["metadata"]) for c in cells if c["cell_type"] == "code"]
    defines = [source for source, about in code if "define" in about.get("tags", ())]
    games = [line for source, _ in code for line in source.split("\n") if line[:10] == "game = gs."]
    call = next(source for source, _ in code if "lesson.strategy_lab(" in source)
    names = {"gs": gs, "lesson": lesson, "__name__": "__main__"}
    with Kernel.apart():
        exec("\n".join([*defines, *games[:1]]), names)
        lab = eval(ast.unparse(ast.parse(call).body[-1]), names)._activity
    with patch.dict(vars(sys.modules["__main__"]), names):
        return lab, recipe(lab), defines


def strategy(*lines):
    return "\n    ".join(["def my_strategy(view, rng):", *lines])


def fourteen(name):
    """What a class might write: some alike, some close, some poor."""
    if name == DOMINOES:
        likings = ["t.pips", "t.pips", "t.high", "t.low", "t.double", "t.pips + 9 * t.double", "0"]
        likings += ["-t.high", "-t.double", "t.pips % 3", "t.high - t.low", "rng.random()"]
        likings += ["2 * t.pips - t.low", "t.pips + 3 * t.double"]
        best = "return max(view.moves, key=lambda move: like(move.tile))"
        return [strategy(f"like = lambda t: {each}", best) for each in likings]
    starter = lab_of(MORRIS)[0].starter
    weights = [(50, 3), (50, 0), (60, 3), (0, 3), (5, 1), (200, 2), (50, 30), (20, 5), (-20, 0)]
    weights += [(80, 1), (10, -3), (50, 4), (30, 10), (2, 0)]
    return [
        starter.replace("+= 0 *", f"+= {room} *").replace("+= 0 ", f"+= {block} ")
        for block, room in weights
    ]


def entries(codes):
    names = cycle(NAMES.split())
    return [
        Entry(f"{next(names)} and {next(names)}", f"Group {number}", code)
        for number, code in enumerate(codes, 1)
    ]


def played(lab, codes, seed=0, deals=40):
    """A finished league's scoreboard, and a function that plays what it asks for next."""
    codes = [*codes, lab.starter]
    pitch = Pitch(lab.game, lab.against, codes, lambda who: None)
    board = Scoreboard(League(lab.game, len(codes), seed, deals), entries(codes), "random", True)

    def play_on():
        with patch("gamescore.activities.league.league.SECONDS", float("inf")):
            while jobs := board.jobs(2):
                board.take_reports(jobs, [json.loads(json.dumps(pitch.play(job))) for job in jobs])

    play_on()
    return board, play_on


@cache
def _python():
    return runtime.script(runtime.pyodide(None))


def page_for(path, name, codes, **more):
    _, packed, defines = lab_of(name)
    given = json.dumps({"name": name, "defines": defines, "recipes": [packed]})
    setup = {"lesson": given, "entries": entries(codes), "naming": True, "theme": "light"}
    path.write_text(league.document(json.dumps(setup | more), _python()), "utf-8")
    return path.as_uri()


def hand_in(name, codes, into):
    """A work file for each code."""
    lab = lab_of(name)[0]
    into.mkdir(exist_ok=True)
    for entry in entries(codes):
        book, mine = Workbook(name), MyWork("")
        mine.id = "my-work"
        book.add(lab.twin())
        book.add(mine)
        first, partner = entry.name.split(" and ")
        do(book, lab.id, "edit", entry.code, code=entry.code)
        do(book, mine.id, "name", name=first, partner=partner)
        (into / file.file_name(book.work)).write_text(file.as_text(book.work), "utf-8")
    return sorted(into.iterdir())
