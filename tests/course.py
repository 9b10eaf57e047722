"""Runs each lesson once, in this process, for every test that needs it.

`run` gives a lesson's live objects, for the tests of its numbers. `outputs` gives what its cells
showed, for the comparison with the saved notebook and for the exported site. The outputs go through
a folder that the workers share, and conftest.py has the tests of the numbers go first.
"""

import ast
import json
import os
from dataclasses import dataclass
from functools import cache
from random import Random
from statistics import fmean
from unittest.mock import patch

import nbformat

from gamescore.activities.code.tries import Check
from gamescore.activities.results.simulated import middle
from gamescore.hosts.jupyter import EXPORTING, Kernel, Widget
from gamescore.hosts.slider import Slider
from gamescore.places import folder, write_atomically
from gamescore.publish.editions import pupil_edition
from gamescore.stats.charts import Picture
from tests.doing import run_code
from tests.shell import fresh_shell

NAMES = [path.stem for path in sorted(folder("notebooks").glob("*.ipynb"))]
FROM_A_SPREADSHEET = "group\tcups\tturns\tmean points\nA\t5\t6\t5,5\nB\t5\t6\t7\nÇ\t5\t4\t6,75\n"


def by_luck(share, tries):
    """How far a simulated share may be from the true one with any seed: four standard errors."""
    return 4 * (share * (1 - share) / tries) ** 0.5


def words(name):
    """All that a lesson says, to check a figure that it quotes against what it has just found."""
    return "\n".join(cell.source for cell in notebook(name).cells)


def notebook(name):
    return nbformat.read(folder("notebooks") / f"{name}.ipynb", as_version=4)


@dataclass
class Lesson:
    names: dict  # the notebook's variables
    shown: dict  # the value of each code cell's last line, by the cell's id
    printed: dict
    outputs: dict  # what a kernel would have put under each code cell

    def __getitem__(self, name):
        return self.names[name]

    def activities(self, kind=None):
        every = [each._activity for each in self.shown.values() if isinstance(each, Widget)]
        return [activity for activity in every if kind in (None, activity.kind)]

    @property
    def pictures(self):
        """Every chart in order; of a slider, the one that it starts on."""
        shown = [s._picture(s._start) if isinstance(s, Slider) else s for s in self.shown.values()]
        return [each for each in shown if isinstance(each, Picture)]

    def answer(self, words):
        """The answer of the question that has these words in it."""
        (question,) = [each for each in self.activities("question") if words in each.title]
        return question.answer if question.exact is None else question.exact

    def try_in_lab(self, code=None, number=0):
        """The strategy lab after running this code, or else the code that it starts with."""
        lab = self.activities("lab")[number]
        lab.handle({"do": "run", "fields": {"code": code or lab.starter}})
        lab.handle({"do": "done", "value": lab.work(lab.job)})
        assert "mistake" not in lab.report, lab.report["mistake"]
        return lab


shared = None  # the folder for outputs, which conftest.py makes anew for each run of pytest


def run_cells(sources, **names):
    """A new lesson, from each cell's source by its id. `names` are there from the start."""
    Kernel.current = None
    with fresh_shell() as shell:
        shell.user_ns.update(names)
        lesson = Lesson(shell.user_ns, {}, {}, {})
        for cell, source in sources.items():
            lesson.shown[cell], lesson.outputs[cell] = shell.run(source)
            lesson.printed[cell] = "".join(each.get("text", "") for each in lesson.outputs[cell])
    return lesson


@cache
def run(name):
    """The pupil's edition from top to bottom, and only then the teacher's own cells."""
    whole = notebook(name)
    cells = pupil_edition(whole).cells
    cells += [cell for cell in whole.cells if cell.id not in {kept.id for kept in cells}]
    with patch.dict(os.environ, {EXPORTING: "1"}):
        lesson = run_cells({cell.id: cell.source for cell in cells if cell.cell_type == "code"})
    write_atomically(shared / f"{name}.json", json.dumps(lesson.outputs).encode())
    return lesson


def with_results(name, typed):
    """A lesson as far as the chart that marks the class, with these results typed into its box."""
    sources = {}
    for cell in notebook(name).cells:
        if cell.cell_type == "code":
            sources[cell.id] = cell.source
            if "lesson.class_results(" in cell.source:
                sources["typed"] = f"box._activity.handle({{'do': 'paste', 'value': {typed!r}}})"
            if "lesson.mark_class(" in cell.source:
                break
    return run_cells(sources)


def outputs(name):
    """Each code cell's fresh outputs, by its id, from whichever worker ran the lesson."""
    if not (shared / f"{name}.json").exists():
        run(name)
    return nbformat.from_dict(json.loads((shared / f"{name}.json").read_bytes()))


def check_standard(name, parts=("rules", "results")):
    """A pupil bets, plays, is told how the bet came out, and gives a verdict to hand in."""
    lesson = run(name)
    activities = lesson.activities()
    kinds = [activity.kind for activity in activities]
    steps = [kinds.index(kind) for kind in ("bet", "table", "settlement", "verdict", "work")]
    assert steps == sorted(steps) and {"question", "lab", *parts} <= set(kinds)
    for bet in lesson.activities("bet"):
        later = activities[activities.index(bet) :]
        (told,) = [each for each in later if (each.kind, each.title) == ("settlement", bet.title)]
        assert told.answer in bet.choices
    assert all(each.hint for each in lesson.activities("question") + lesson.activities("lab"))
    for question in lesson.activities("question"):
        assert question.means(question.answer, question.answer)
        assert not any(question.means(mistake, question.answer) for mistake in question.wrong)
    assert lesson.pictures
    for picture in lesson.pictures:
        assert picture.figure.get_suptitle() and any(ax.has_data() for ax in picture.figure.axes)


def _typed_answers(box):
    """Code that works nothing out, but gives what the solution gave: one for each try."""
    if box.kind == "lab":
        yield f"{box.starter}print({run_code(box.twin(), box.solution).finding()!r})"
        return
    wanted = Check(box.check, box.solution, box.within, box.given).wanted
    kept = "".join(f"{name} = 1\n" for each in wanted for name in each.attempt.values)
    yield f"print({run_code(box.twin(), box.solution).report['printed']!r})"
    for attempt, (result, *_) in wanted:
        code = f"{kept}print({result!r})\n"
        for node in ast.walk(attempt.asked or ast.Pass()):
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
                code += f"def {node.func.id}(*given, **named):\n    return {result!r}\n"
        yield code + f"{attempt.text.split(';')[-1].strip()} = {result!r}" * isinstance(
            attempt.asked, ast.Name
        )


def check_code(lesson):
    """Each solution passes. Its starter does not, and nor does printing the expected answer."""
    for box in lesson.activities("lab") + lesson.activities("exercise"):
        if box.kind == "exercise" and not box.check:  # one to change and run
            assert "mistake" not in run_code(box.twin(), box.solution or box.starter).report, box.id
            continue
        assert box.solution and run_code(box.twin(), box.solution).passed, box.id
        for code in (box.starter, *_typed_answers(box)):
            assert not run_code(box.twin(), code).passed, f"{box.id} is passed by:\n{code}"
    for box in lesson.activities("maker"):
        for code in box.starters.values():
            tried = run_code(box.twin(), code)
            assert tried.screen and not tried.passed, tried.report


def counted(lesson, *games):
    """What each game at the group's table counts as. A game is a function that plays a match."""
    table, box = lesson["group"]._activity, lesson["box"]._activity
    before = table.save(), box.save()
    for game in games:
        table.handle({"do": "new"})
        game(table.match)
    box.follow()
    found = box.played.games
    table.restore(before[0])
    box.restore(before[1])
    return found


def share_inside(lesson, fresh, size):
    """How many classes, each of `size` of these fresh results, are in the range shown to them."""
    low, high = middle(lesson["box"]._activity.classes.means(size))
    rng, results = Random(1), list(fresh)
    return fmean(low <= fmean(rng.choices(results, k=size)) <= high for _ in range(4000))


def chart_after_taps(lesson, name, labels):
    """The chart of the cell that marks the class, run again with these results entered."""
    box = lesson["box"]._activity
    before = box.save()
    for label in labels:
        box.handle({"do": "more", "value": label})
    (source,) = [cell.source for cell in notebook(name).cells if "mark_class" in cell.source]
    (shown,) = run_cells({"chart": source}, **_own_names(lesson)).pictures
    box.restore(before)
    return shown


def _own_names(lesson):
    return {name: value for name, value in lesson.names.items() if not name.startswith("_")}
