"""Runs a lesson's cells in this process, so that tests can look at its numbers."""

import ast
import io
from contextlib import redirect_stdout
from dataclasses import dataclass
from functools import cache

import nbformat

from gamescore.activities.my_work import WORKBOOK
from gamescore.hosts.jupyter import Widget
from gamescore.hosts.slider import Slider
from gamescore.places import folder
from gamescore.publish.editions import pupil_edition
from gamescore.stats.charts import Picture

NAMES = [path.stem for path in sorted(folder("notebooks").glob("*.ipynb"))]
FROM_A_SPREADSHEET = "group\tcups\tturns\tmean points\nA\t5\t6\t5,5\nB\t5\t6\t7\nÇ\t5\t4\t6,75\n"


def notebook(name):
    return nbformat.read(folder("notebooks") / f"{name}.ipynb", as_version=4)


@dataclass
class Lesson:
    names: dict  # the notebook's variables
    shown: dict  # the value of each code cell's last line, by the cell's id
    printed: dict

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


@cache
def run(name):
    """The pupil's edition from top to bottom, and only then the teacher's own cells."""
    whole = notebook(name)
    cells = pupil_edition(whole).cells
    cells += [cell for cell in whole.cells if cell.id not in {kept.id for kept in cells}]
    lesson = Lesson({"__name__": "__main__"}, {}, {})
    WORKBOOK.clear()
    for cell in cells:
        if cell.cell_type == "code":
            with redirect_stdout(io.StringIO()) as printed:
                lesson.shown[cell.id] = _value_of(cell.source, lesson.names)
            lesson.printed[cell.id] = printed.getvalue()
    return lesson


def _value_of(source, names):
    tree = ast.parse(source)
    last = tree.body.pop().value if tree.body and isinstance(tree.body[-1], ast.Expr) else None
    exec(compile(tree, "<cell>", "exec"), names)
    return eval(compile(ast.Expression(last), "<cell>", "eval"), names) if last else None


def check_standard(name):
    """What every country's lesson must have. Each lesson's own tests call this."""
    lesson = run(name)
    kinds = [activity.kind for activity in lesson.activities()]
    assert {"bet", "rules", "table", "results", "settlement", "verdict", "work", "lab"} <= set(
        kinds
    )
    assert kinds.count("bet") == kinds.count("settlement")
    assert 3 <= kinds.count("question") + kinds.count("lab") <= 5
    assert all(each.hint for each in lesson.activities("question") + lesson.activities("lab"))
    assert 4 <= len(lesson.pictures) <= 6
    assert "replay" in kinds or any(isinstance(each, Slider) for each in lesson.shown.values())
    for question in lesson.activities("question"):
        assert question.means(question.answer, question.answer)
        assert not any(question.means(mistake, question.answer) for mistake in question.wrong)
