"""The numbers behind "Write your own simulation", and the programs that pupils will write."""

import re
from fractions import Fraction
from itertools import product

import pytest
from pytest import approx

from tests import course
from tests.doing import run_code
from tests.lessons.test_01_yuzuk import worth

NAME = "10_your_own_simulation"
ANOTHER_WAY = """import random
cups = 5
turns = 10000
total = 0
for n in range(turns):
    cup = random.randint(1, cups)
    if cup < 5:
        total = total + [12, 9, 6, 3][cup - 1]
print("Mean:", round(total / turns, 2))
"""


@pytest.fixture(scope="module")
def lesson():
    return course.run(NAME)


def exercise(lesson, id):
    return next(each for each in lesson.activities("exercise") if each.id == id).twin()


def printed(box, code):
    return float(run_code(box, code).report["printed"])


def test_it_meets_the_standard():
    course.check_standard(NAME)


def test_each_prediction_is_of_the_code_on_show_and_its_answer_is_what_that_prints(lesson):
    programs = re.findall(r"```python\n(.*?)```", course.words(NAME), re.S)
    assert len(programs) == 5
    for part, (code, box) in enumerate(
        zip(programs, lesson.activities("exercise"), strict=False), 1
    ):
        assert code.strip() == box.starter.strip()
        assert printed(box.twin(), code) == lesson.answer(f"Part {part}.")


def test_the_simulation_starts_empty_and_agrees_with_the_game_of_lesson_1(lesson):
    box = exercise(lesson, "simulation")
    assert not box.starter.strip() and len(box.solution.strip().splitlines()) == 12
    for cups in (5, 6):
        code = box.solution.replace("cups = 5", f"cups = {cups}")
        assert printed(box, code) == approx(float(worth(cups)), abs=0.25)
    assert run_code(box.twin(), ANOTHER_WAY).passed


@pytest.mark.parametrize(
    ("right", "slip"),
    [
        ("randint(1, cups)", "randint(0, cups)"),
        ("randint(1, cups)", "randint(1, 5)"),
        ("guess > 4", "guess > 3"),
        ("guess > 4", "guess == 5"),
        ("len(scores)", "20000"),
        ("sum(scores) / len(scores)", "30 / cups"),
        (
            "for turn in range(turns):\n    ring = random.randint(1, cups)",
            "ring = random.randint(1, cups)\nfor turn in range(turns):",
        ),
    ],
)
def test_a_simulation_with_a_usual_slip_does_not_pass(lesson, right, slip):
    box = exercise(lesson, "simulation")
    assert right in box.solution and not run_code(box, box.solution.replace(right, slip)).passed


def test_the_class_is_set_among_right_programs_and_can_type_its_means(lesson):
    box = lesson.activities("results")[0].twin()
    variance = sum((mean - 6) ** 2 * chance for mean, chance in box.classes.chances.items())
    assert (box.classes.mean, variance) == approx((6, 18 / 100), abs=1e-5)
    for typed in ("6.03 5.79 6.3", "6,03\n5,79\n6,3"):
        box.handle({"do": "paste", "value": typed})
        assert (box.own.size, box.own.mean) == (3, approx(6.04))


def test_longer_runs_come_closer_to_six(lesson):
    furthest = (lesson["runs"] - 6).abs().max()
    assert furthest[10] > furthest[100] > furthest[1000] and furthest[1000] < 0.55


def test_the_answers_under_go_further_are_right(lesson):
    prizes = (12, 9, 6, 3, 0)
    assert lesson.answer("exactly 6.0") == Fraction(prizes.count(6), 5)
    assert sum(sum(game) >= 30 for game in product(prizes, repeat=3)) == 10
    box = exercise(lesson, "thirty")
    assert printed(box, box.solution) == approx(10 / 125, abs=0.02)
