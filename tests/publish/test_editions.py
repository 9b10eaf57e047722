import copy
from types import SimpleNamespace

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from gamescore import lesson
from gamescore.engine.errors import GameError
from gamescore.publish.editions import CURTAIN, pupil_edition, teacher_edition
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
    return pupil_edition(new_notebook(cells=[code(source)])).cells[0].source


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
