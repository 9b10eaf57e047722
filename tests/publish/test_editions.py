import copy
import re
from types import SimpleNamespace

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from gamescore import lesson
from gamescore.cli import main
from gamescore.engine.errors import GameError
from gamescore.places import folder
from gamescore.publish import lab
from gamescore.publish.answers import WITHHELD
from gamescore.publish.editions import CURTAIN, MEMBER, pupil_edition, teacher_edition
from gamescore.work.answer_key import seal, unseal


def code(source, *tags):
    outputs = [new_output("stream", text="shown")]
    return new_code_cell(source, metadata={"tags": list(tags)}, outputs=outputs, execution_count=1)


LESSON = new_notebook(
    cells=[
        new_markdown_cell("plan", metadata={"tags": ["teacher"]}),
        code("board", "activity"),
        code("solved", "solution", "reveal"),
        code("chart"),
    ],
    metadata={"widgets": {}},
)


def test_a_pupil_sees_no_notes_no_solutions_and_no_results_from_the_reveal_on():
    edition = pupil_edition(LESSON)
    assert [(cell.source, len(cell.outputs)) for cell in edition.cells] == [
        ("board", 1),
        (CURTAIN, 0),
        ("chart", 0),
    ]
    nbformat.validate(edition)


def test_a_teacher_sees_everything():
    cells = teacher_edition(LESSON).cells
    assert [cells[0], *cells[2:]] == [LESSON.cells[0], *LESSON.cells[2:]]


@pytest.mark.parametrize("make", [pupil_edition, teacher_edition])
def test_both_editions_fold_activities_and_leave_the_source_alone(make):
    before = copy.deepcopy(LESSON)
    edition = make(LESSON)
    folded = [
        cell for cell in edition.cells if cell.metadata.get("jupyter", {}).get("source_hidden")
    ]
    assert [cell.source for cell in folded] == ["board", *[CURTAIN] * (make is pupil_edition)]
    assert "widgets" not in edition.metadata
    assert before == LESSON


def pupils_source(source):
    return pupil_edition(new_notebook(cells=[code(source)])).cells[-1].source


def test_a_sealed_question_asks_the_same_and_shows_no_answer():
    source = (
        'ţ = "Yüzük"; lesson.question(ţ + "?", answer="1/7", hint="çay",  # a seventh\n'
        '    wrong={"1/6": "Count again."}, why=("Seven " "cups."), within=0.01)\n'
        'lesson.question("Two?", answer=len(ţ), why="Letters.")'
    )

    def asked(source):
        calls = []

        def question(*words, key=None, **options):
            calls.append((words, options | (unseal(key) if key else {})))

        exec(source, {"lesson": SimpleNamespace(question=question)})
        return calls

    sealed = pupils_source(source)
    assert asked(sealed) == asked(source)
    assert not [word for word in ("1/7", "seventh", "again", "cups", "Letters") if word in sealed]


def test_a_question_that_cannot_be_sealed_is_not_handed_out():
    with pytest.raises(GameError, match="plain Python"):
        pupils_source('%time lesson.question("?", answer=1)')


def test_a_stored_key_opens_for_ever():
    key = "eyJhbnN3ZXIiOiIxLzcifQ=="
    assert unseal(key) == {"answer": "1/7"}
    assert seal({"answer": "1/7"}) == key


@pytest.mark.parametrize("key", ["", "eyJhbnN3ZXIiOiIxLzci", "W10=", "ţ", "/w==", None])
def test_a_damaged_key_is_refused(key):
    with pytest.raises(GameError, match="key has been changed"):
        unseal(key)


def test_a_sealed_settlement_says_the_same_and_shows_no_answer():
    source = 'lesson.settle(bet, f"{n / 2:g} points", why=f"It is {{half}} of {n}." " Truly.")'
    sealed = pupils_source(source)
    assert not [word for word in ("points", "half", "Truly") if word in sealed]
    bet = lesson.bet("Worth?", ["6 points", "9 points"])
    settled = eval(sealed, {"lesson": lesson, "bet": bet, "n": 12})._activity
    assert (settled.answer, settled.why) == ("6 points", "It is {half} of 12. Truly.")


def for_pupils(*cells):
    said = []
    edition = pupil_edition(new_notebook(cells=list(cells)), said.append)
    return [cell for cell in edition.cells if cell.source != MEMBER], said


@pytest.mark.parametrize("tag", ["Teacher", "SOLUTION", " teacher "])
def test_a_tag_is_the_same_in_capitals(tag):
    assert for_pupils(code("6", tag)) == ([], [])


@pytest.mark.parametrize(
    "tag", ["solutions", "teachers", "teacher-only", "teacherNote", "soluton", "answers", "çözüm"]
)
def test_a_cell_that_may_be_the_teachers_is_kept_from_pupils_and_named(tag):
    cells, (said,) = for_pupils(code("shown"), code("six", tag))
    assert [cell.source for cell in cells] == ["shown"]
    assert "cell 2 ('six')" in said and tag.lower() in said


def test_nbgraders_solutions_are_kept_from_pupils():
    cells, said = for_pupils(code("### BEGIN SOLUTION\nx = 6\n### END SOLUTION"))
    assert not cells and "nbgrader" in said[0]


@pytest.mark.parametrize("tag", ["exercise", "pupil", "proof", "parameters", "raises-exception"])
def test_other_tags_hide_nothing(tag):
    cells, said = for_pupils(code("6", tag))
    assert len(cells) == 1 and not said


@pytest.mark.parametrize(
    ("before", "asking"),
    [
        ("from gamescore import lesson", "lesson.question('?', answer=3/8)"),
        ("from gamescore import lesson", "lesson.question('?', answer=f'{3/8}')"),
        ("from gamescore import lesson", "lesson.question('?', answer=round(3 / 8, 4))"),
        ("from gamescore.lesson import question", "question('?', answer=0.375)"),
        ("%precision 3\nfrom gamescore.lesson import question as q", "q('?', answer='0.375')"),
        ("from gamescore.lesson import *", "question(text='?', answer=0.375)"),
        ("from gamescore import lesson as L", "L.question('?', answer=0.375)"),
        ("import gamescore.lesson", "gamescore.lesson.question('?', answer=0.375)"),
        ("from gamescore import lesson\nask = lesson.question", "ask('?', answer=0.375)"),
    ],
)
def test_an_answer_is_sealed_however_the_question_is_written(before, asking):
    (_, cell), said = for_pupils(code(before), code(asking))
    assert not said and not re.search(r"0\.375|3 ?/ ?8", cell.source)
    names = {}
    exec(before.removeprefix("%precision 3"), names)
    assert eval(cell.source, names)._activity.answer == "0.375"


@pytest.mark.parametrize(
    ("sources", "withheld"),
    [
        (["p = 0.375", "1 + 1", "lesson.question('?', answer=p)"], [0]),
        (["for text, a in [('?', 4)]:\n    display(lesson.question(text, answer=a))"], [0]),
        (["def ask(a):\n    return lesson.question('?', answer=a)", "ask(4)", "len('a')"], [0, 1]),
        (["ask = partial(lesson.question, '?')", "ask(answer=4)"], [1]),
        (["given = {'answer': 4}", "lesson.question('?', **given)"], [0, 1]),
        (["mean = data.mean()", "lesson.question('?', answer=mean)"], []),
    ],
)
def test_code_that_may_give_an_answer_away_is_withheld_and_named(sources, withheld):
    cells, said = for_pupils(*map(code, sources))
    assert [place for place, cell in enumerate(cells) if cell.metadata.get(WITHHELD)] == withheld
    assert [int(text.split()[1]) - 1 for text in said] == withheld
    assert all(cells[place].metadata["jupyter"]["source_hidden"] for place in withheld)


def test_somebody_elses_question_is_not_rewritten():
    source = "quiz.question('?', why='Because.')"
    assert pupils_source(source) == source


@pytest.mark.parametrize("path", sorted(folder("notebooks").glob("*.ipynb")), ids=lambda p: p.stem)
def test_the_course_leaves_nothing_in_doubt(path):
    said = []
    pupil_edition(nbformat.read(path, 4), said.append)
    assert said == []


def test_the_lab_command_says_what_it_has_kept_from_pupils(tmp_path, monkeypatch, capsys):
    nbformat.write(new_notebook(cells=[code("six", "Solutions")]), tmp_path / "own.ipynb")
    monkeypatch.setattr(lab, "folder", lambda name: tmp_path)
    assert main(["lab", str(tmp_path / "copies"), "--copy-only"]) == 0
    assert "own.ipynb, cell 1 ('six'): it is left out" in capsys.readouterr().out
    assert "six" not in (tmp_path / "copies" / "pupil" / "own.ipynb").read_text("utf-8")
