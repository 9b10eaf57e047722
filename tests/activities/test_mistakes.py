"""Beginners' mistakes, model-written: each gets the pupil's own line and advice to act on."""

import pytest

from gamescore import lesson
from tests.doing import run_code

# The code, with @ after the line that is at fault, and words that the advice must have.
MISTAKES = [
    ('Print("hi")@', "Did you mean print?"),
    ('print "hi"@', "round brackets"),
    ("print(hello)@", 'quotation marks: "hello"'),
    ("print(hello world)@", "quotation marks"),
    ('print("hi)@', "no end"),
    ("print('it's six')@", "no end"),
    ('print("hi"@\nprint(2)', "never closes"),
    ("print(3))@", "too many"),
    ("a = [1, 2)@", "pairs"),
    ('n = 3\nprint("Total" n)@', "comma"),
    ('print("Total " + 3)@', "text and a number"),
    ('n = "3"\nprint(n > 2)@', "quotation marks off"),
    ("my score = 3@", "Join the words"),
    ("2nd = 3@", "start with a digit"),
    ("class = 7@", "own words"),
    ("3 + 4 = total@", "left of ="),
    ("print(3 x 4)@", "star"),
    ("print(3 × 4)@", "star"),
    ("print(12 ÷ 4)@", "slash"),
    ("n = 2\nprint(3n)@", "3 * n"),
    ("print(2(3 + 4))@", "star"),
    ("chance = 50%@", "0.5"),
    ("half = 0,5\nprint(half + 1)@", "point, not a comma"),
    ("Total = 0\nprint(total)@", "Did you mean Total?"),
    ("total = total + 1@", "total = 0"),
    ("print(n)@\nn = 1", "too late"),
    ("if 1 > 2:\n    n = 1\nprint(n)@", "never ran"),
    ("won = true@", "Did you mean True?"),
    ("n = 1\nn++@", "n = n + 1"),
    ("n = 1\nif n = 1:@\n    print(n)", "=="),
    ("n = 1\nif n => 1:@\n    print(n)", ">="),
    ("n = 1\nif n > 0@\n    print(n)", "colon"),
    ("n = 1\nIf n > 0:@\n    print(n)", "small letters"),
    ("n = 1\nif n > 0 and < 5:@\n    print(n)", "whole test"),
    ("if 1:\nprint(1)@", "four more spaces"),
    ("n = 1\n  print(n)@", "too many spaces"),
    ("if 1:\n    n = 1\n  n = 2@", "Line it up"),
    ("if 1:\n    n = 1\nelse if 2:@\n    n = 2", "elif"),
    ("if 1:\n    n = 1\nelse n < 2:@\n    n = 2", "takes no test"),
    ("if 1:\n    n = 1\n    else:@\n    n = 2", "exactly under"),
    ("for turn in 10:@\n    pass", "range(10)"),
    ("for turn in range 10:@\n    pass", "range(10)"),
    ("repeat 10:@\n    pass", "range(10)"),
    ("for turn in range(10 / 2):@\n    pass", "whole number"),
    ("for turn in range[10]:@\n    pass", "round brackets"),
    ("print(random.randint(1, 6))@", "import random"),
    ("import random\nprint(randint(1, 6))@", "random.randint"),
    ("import random\nrandom.randInt(1, 6)@", "Did you mean .randint?"),
    ("import random\nrandom(1, 6)@", "with a dot"),
    ("import random\nrandom.randint(6)@", "needs more"),
    ("import random\nrandom.choice(1, 2, 3)@", "square brackets"),
    ("import random\nrandom.randint(6, 1)@", "smaller number first"),
    ("import Random@", "spelling"),
    ("a = [1, 2]\nprint(a[2])@", "first item is number 0"),
    ("a = [1, 2]\nprint(a(0))@", "square brackets"),
    ("a = []\na.add(1)@", ".append"),
    ("a = []\na.append[1]@", "round brackets"),
    ("a = 0\na.append(1)@", "results = []"),
    ("a = []\na = a.append(1)@\na.append(2)", "with no ="),
    ("turns = 10,000@\nrange(turns)", "no commas: 10000"),
    ("def f(n):\n    return n\na = []\na.append(f)@\nsum(a)", "f(...)"),
    ("a = 6\nprint(a : 2)@", "slash"),
    ("print(mean)@", "mean = ..."),
    ("append(0)@", "my_list.append"),
    ("print(O)@", "digit 0"),
    ("print(3 % 2 == odd)@", "1 when n is odd"),
    ("print(max - min)@", "max(my_list)"),
    ("if 1:\n    n = 1\nelse:\n    n = 2\nelif 2:@\n    n = 3", "comes last"),
    ("a = []\na = a + 1@", "append"),
    ("a = []\nprint(sum(a) / len(a))@", "still empty"),
    ("a = [1]\nprint(a / 2)@", "whole list"),
    ("sum = 0\nprint(sum([1]))@", "Choose another"),
    ("def roll:@\n    return 1", "round brackets"),
    ("roll():@\n    return 1", "`def`"),
    ("def roll():\n    n = 1\nreturn n@", "inside a function"),
    ("def roll():\n    return 1\nprint(roll + 1)@", "roll()"),
    ("def roll():\n    print(1)\nprint(roll() + 1)@", "`return`"),
    ("def roll():\n    n = 1\nroll()\nprint(n)@", "only inside the function roll"),
    ("n = 0\ndef roll():\n    n = n + 1@\nroll()", "inside this function"),
    ("def roll():\n    return 1\nroll(6)@", "`def` line"),
    ("cups = input('How many?')@", "cups = 5"),
    ("for n in range(9):\n    bar_chart([n])@", "inside a loop"),
    ("bar_chart(3)@", "needs a list"),
    ("print(___)@", "blank"),
]


@pytest.mark.parametrize(("marked", "advice"), MISTAKES)
def test_a_mistake_gets_its_line_and_advice(marked, advice):
    *before, line = marked.split("@")[0].split("\n")
    report = run_code(lesson.exercise("Try")._activity, marked.replace("@", "")).report
    where, told, *_ = report["mistake"].split("\n")
    assert report["line"] == len(before) + 1
    assert where == f"Line {len(before) + 1}: {line.strip()}" and advice in told


# Each comes after the line "n = 4", and should have printed twice n.
SLIPS = [
    ("n * 2@", "print(n * 2)"),
    ('print("n + n")@', "quotation marks"),
    ("# print(n * 2)@", "skips"),
    ("a = [n]\na.sort@", "sort(...)"),
    ("def f():\n    return n\n    return 2 * n@\nprint(f())", "never runs"),
    ("def f():@\n    return 2 * n\nprint(n)", "Nothing uses"),
    ("if n == 4:\n    print(8)\nif n == 9:@\n    print(18)\nelse:\n    print(0)", "`elif`"),
    ("a = []\nfor i in range(n):\n    b = 2\na.append(b)@\nprint(sum(a))", "only once"),
    ("t = 0\nfor i in range(n):\n    t += 2\n    print(t)@", "again and again"),
    ("t = 0\nfor i in range(4):@\n    t += 2\nprint(t)", "n in place of 4"),
    ("import random\nb = random.choice([1])@\nfor i in range(n):\n    n += b + 2", "picks only"),
]


def doubling(code, check=("n = 4", "n = 9")):
    solution = "n = 4\ndef twice(n):\n    return 2 * n\nprint(twice(n))"
    box = lesson.exercise("Double", solution=solution, check=list(check))._activity
    return run_code(box, "n = 4\n" + code.replace("@", ""))


@pytest.mark.parametrize(("marked", "advice"), SLIPS)
def test_a_slip_that_python_accepts_gets_its_line_and_advice(marked, advice):
    box = doubling(marked)
    assert box.faulty_line() == marked.split("@")[0].count("\n") + 2
    assert advice in box.finding() and f"Line {box.faulty_line()}" in str(box.outcome())


def test_a_function_that_prints_its_answer_is_told_to_return_it():
    box = doubling("def twice(n):\n    print(2 * n)", ["twice(1)", "twice(2)"])
    assert box.faulty_line() == 3 and "`return`" in box.finding()


@pytest.mark.parametrize("code", ["n + 1\nprint(2 * n)", "print(3 * n)"])
def test_no_line_is_blamed_in_right_code_or_without_a_likely_cause(code):
    assert doubling(code).faulty_line() is None
