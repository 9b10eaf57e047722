"""An exercise's check: the pupil's code and the solution are given the same tries, and compared.

A try is a line of Python. "cups = 3" changes that line of the code, and compares what is printed.
"points(3)" compares that value. "cups = 3; total" does both.
"""

import ast
import copy
import random
import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import redirect_stdout
from math import isclose, sqrt
from numbers import Real
from statistics import fmean, pvariance
from time import process_time
from typing import Any, NamedTuple

from gamescore.activities.code.mistakes import explained, python_says
from gamescore.activities.code.running import Output, execute, names_for, parsed, watched
from gamescore.engine import GameError
from gamescore.engine.errors import quoted
from gamescore.text.messages import _, joined

REPEATS = 1000  # of a try whose result depends on luck
STANDARD_ERRORS = 4.5  # further apart than this, two shares or means differ by more than luck
PATIENCE = 10  # seconds for a solution's repeats
_WORD = re.compile(r"(?P<number>(?<![\w.])-?\d+(?:\.\d+)?(?:e-?\d+)?)|[^\W\d]+|\d+")


class Try:
    def __init__(self, text: str) -> None:
        self.text, self.values, self.asked = text, {}, None
        try:
            statements = ast.parse(text.strip()).body
        except (SyntaxError, AttributeError):
            statements = []
        for statement in statements:
            match statement:
                case ast.Assign(targets=[ast.Name(id=name)], value=value) if not self.asked:
                    self.values[name] = value
                case ast.Expr(value=value) if not self.asked:
                    self.asked = value
                case _:
                    statements = []
        if not statements:
            raise GameError(
                f'Each try in `check` is a text such as "cups = 3" or "points(3)", '
                f"not {quoted(text)}."
            )

    def prepared(self, code: str, given: Mapping[str, Any]) -> Callable[[], Any]:
        """A function that gives this try's result. A call is made on code that has run once."""
        tree, unused = parsed(code), dict(self.values)
        for statement in tree.body:
            match statement:
                case ast.Assign(targets=[ast.Name(id=name)]) if name in unused:
                    statement.value = copy.deepcopy(unused.pop(name))
                    for node in ast.walk(statement.value):
                        ast.copy_location(node, statement)
        if missing := [name for name in unused if name not in given]:
            raise GameError(
                _(
                    "The check tries other values of {name}. So your code needs a line that "
                    "starts `{name} =`, with no spaces before it.",
                    name=missing[0],
                )
            )
        given = {**given, **{name: eval(ast.unparse(value), {}) for name, value in unused.items()}}
        asked = self.asked and compile(ast.Expression(self.asked), "<check>", "eval")

        def run() -> tuple[dict[str, Any], Output]:
            with redirect_stdout(output := Output()):
                return execute(tree, names_for(output) | copy.deepcopy(dict(given))), output

        def value(names: dict[str, Any]) -> Any:
            assert asked and self.asked
            with redirect_stdout(Output()):
                try:
                    return eval(asked, names)
                except (NameError, TypeError) as error:
                    if error.__traceback__.tb_next.tb_next:  # type: ignore[union-attr]
                        raise
                    raise GameError(_not_there(error, ast.unparse(self.asked))) from None

        if isinstance(self.asked, ast.Call):
            names = run()[0]
            return lambda: value(names)
        return lambda: value(run()[0]) if asked else _shown(run()[1])


def _not_there(error: Exception, asked: str) -> str:
    if isinstance(error, NameError):
        return _(
            "The check looks for {name}, and your code has none. Use exactly that name.",
            name=error.name,
        )
    advice = _(
        "The check could not work out {call}. Does your `def` line have one name in its "
        "brackets for each value, and does the function `return` something?",
        call=asked,
    )
    return joined([advice, python_says(str(error))], "\n")


def _shown(output: Output) -> str:
    """What was printed or, failing that, drawn."""
    rows = [row for chart in output.charts for row in chart["rows"]]
    return output.printed.strip() or ", ".join(f"{label}: {size}" for label, size in rows)


class Wanted(NamedTuple):
    attempt: Try
    results: list[Any]  # one, or many if they depend on luck


class Check:
    def __init__(
        self, tries: Sequence[str], solution: str, within: float, given: Mapping[str, Any]
    ) -> None:
        self.within, self.given = within, given
        self.wanted = [self._solved(Try(text), solution) for text in tries]
        texts = [r for each in self.wanted if not each.attempt.asked for r in each.results]
        words = [{word for word in _words(text) if isinstance(word, str)} for text in texts]
        # A word that the solution always prints is only a label, and a pupil may choose another.
        self.telling = set().union(*words) - set.intersection(*words) if words else set()

    def _solved(self, attempt: Try, solution: str) -> Wanted:
        random.seed(1)
        result = attempt.prepared(solution, self.given)
        before, began = random.getstate(), process_time()
        results = [result()]
        while len(results) < REPEATS and not self.within and random.getstate() != before:
            results.append(result())
            if process_time() - began > PATIENCE:
                raise GameError("It is a long simulation, so say how near is right: within=0.2")
        return Wanted(attempt, results)

    def of(self, code: str) -> list[dict[str, Any]]:
        """A row for each try, as far as the first that differs."""
        rows: list[dict[str, Any]] = []
        for attempt, wanted in self.wanted:
            row: dict[str, Any] = {"try": attempt.text}
            rows.append(row)
            try:
                random.seed(2)
                result = attempt.prepared(code, self.given)
                row |= self._compared(attempt, [result() for _each in wanted], wanted)
            except (Exception, SystemExit) as error:
                row |= explained(error, code)
            if "wanted" in row or "mistake" in row:
                break
        return rows

    def _essence(self, attempt: Try, result: Any) -> Any:
        if attempt.asked:
            return _plain(result)
        return tuple(w for w in _words(result) if not isinstance(w, str) or w in self.telling)

    def _compared(self, attempt: Try, got: list[Any], wanted: list[Any]) -> dict[str, Any]:
        """`got`, with `wanted` only if it differs."""
        mine, right = ([self._essence(attempt, each) for each in side] for side in (got, wanted))
        shown = {
            essence: quoted(result, 200) if attempt.asked else _short(result)
            for essence, result in zip(right + mine, wanted + got, strict=True)
        }
        if len(wanted) == 1:
            same = _near(mine[0], right[0], self.within)
            return {"got": shown[mine[0]]} | ({} if same else {"wanted": shown[right[0]]})
        ours, theirs = Counter(mine), Counter(right)
        # What should never happen says more than what happens too often.
        for each in sorted(shown, key=lambda e: (e in theirs, -abs(ours[e] - theirs[e]))):
            share = (ours[each] + theirs[each]) / 2 / REPEATS
            luck = STANDARD_ERRORS * sqrt(2 * REPEATS * share * (1 - share))
            if abs(ours[each] - theirs[each]) > luck:
                return {"often": shown[each], "got": ours[each], "wanted": theirs[each]}
        for name, measure in (("count", len), ("mean", lambda some: fmean(some or [0]))):
            a, b = ([measure(_numbers(each)) for each in side] for side in (mine, right))
            luck = STANDARD_ERRORS * sqrt((pvariance(a) + pvariance(b)) / REPEATS)
            if abs(fmean(a) - fmean(b)) > luck + 1e-9:
                return {"average": name, "got": f"{fmean(a):.4g}", "wanted": f"{fmean(b):.4g}"}
        return {"repeats": REPEATS}

    @property
    def can_be_copied(self) -> bool:
        """Whether one fixed answer would pass every try."""
        first, *rest = [self._essence(a, each) for a, results in self.wanted for each in results]
        return all(_near(first, each, 2 * self.within) for each in rest)


def prove(tries: Sequence[str], solution: str, within: float, given: Mapping[str, Any]) -> None:
    """Tell an exercise's author if its check is of no use."""
    with watched():
        try:
            check = Check(tries, solution, within, given)
        except Exception as error:
            mistake = explained(error, solution)["mistake"]
            raise GameError(f"The solution cannot be checked. {mistake}") from None
        if check.can_be_copied:
            raise GameError(
                "The solution gives the same result at every try, so a pupil could pass by "
                'typing that result. Give tries that differ, such as ["cups = 3", "cups = 8"].'
            )
        last = check.of(solution)[-1]
        if "wanted" in last or "mistake" in last:
            raise GameError(
                f"Two runs of the solution differ at the try {quoted(last['try'])}. "
                "If it depends on luck, give a bigger `within`, or simulate more games."
            )


def _short(text: str) -> str:
    return text if len(text) <= 400 else f"{text[:200]}\n…\n{text[-200:]}"


def _words(text: str) -> list[str | float]:
    return [float(f[0]) if f["number"] else f[0].casefold() for f in _WORD.finditer(text)]


def _plain(value: Any) -> Any:
    """Something to count and compare, in which a list is as good as a tuple."""
    if isinstance(value, Mapping):
        return tuple(sorted(map(_plain, value.items()), key=repr))
    if isinstance(value, set | frozenset):
        return tuple(sorted(map(_plain, value), key=repr))
    if isinstance(value, list | tuple | range):
        return tuple(map(_plain, value))
    return float(value) if isinstance(value, Real) else repr(value)


def _numbers(essence: Any) -> list[float]:
    if isinstance(essence, tuple):
        return [number for each in essence for number in _numbers(each)]
    return [essence] if isinstance(essence, float) else []


def _near(a: Any, b: Any, within: float) -> bool:
    if isinstance(a, tuple) and isinstance(b, tuple):
        return len(a) == len(b) and all(_near(x, y, within) for x, y in zip(a, b, strict=True))
    if isinstance(a, float) and isinstance(b, float):
        return isclose(a, b, abs_tol=within + 1e-12)
    return bool(a == b)
