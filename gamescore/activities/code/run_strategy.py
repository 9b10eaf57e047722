"""Runs a pupil's strategy against the built-in ones, and words its mistakes plainly.

It runs the pupil's own code on the pupil's own device, so it guards against slips, not attacks.
"""

import ast
import io
import traceback
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from difflib import get_close_matches
from typing import Any

from gamescore.engine import Game, GameError, Strategy
from gamescore.play.playouts import play_games
from gamescore.play.strategies import Choice, named
from gamescore.play.tournaments import Tournament

YOUR_CODE, YOURS = "<your code>", "yours"
MOST_PRINTED = 2000  # characters
Check = Callable[[Strategy], tuple[bool, str]]

_ADVICE: dict[type, str] = {
    IndentationError: "The spaces at the start of this line do not fit. Use four for each step in.",
    SyntaxError: "Python cannot read this line. Check spelling, colons, brackets and quotes.",
    NameError: "Python does not know a name here. Check its spelling; text needs quotation marks.",
    IndexError: "This asks for an item that is not there. The first item is number 0.",
    ZeroDivisionError: "This divides by zero.",
    RecursionError: "This function calls itself for ever.",
}


class _Printed(io.StringIO):
    def write(self, text: str) -> int:
        super().write(text[: max(0, MOST_PRINTED - self.tell())])
        return len(text)


def run_strategy(
    code: str,
    game: Game,
    against: Choice,
    rivals: Sequence[Choice],
    games: int,
    check: Check | None,
) -> dict[str, Any]:
    """`standings` and any `check`, or else a `mistake`; and what the code `printed`."""
    printed = _Printed()
    report: dict[str, Any]
    try:
        with redirect_stdout(printed):
            strategy = _strategy_in(code)
            entrants = {YOURS: strategy} | dict(named(game, rival) for rival in rivals)
            draw = Tournament(game, entrants, against, games)
            results = [play_games(game, seats, 0, range(draw.deals)) for seats in draw.lineups]
            report = {"standings": draw.standings(results), "check": check and check(strategy)}
    except (Exception, SystemExit) as error:
        report = {"mistake": _explained(error, code)}
    return report | {"printed": printed.getvalue()}


def _strategy_in(code: str) -> Strategy:
    """The last function that takes (view, rng); failing that, the last function."""
    tree = ast.parse(code, YOUR_CODE)
    functions = [node for node in tree.body if isinstance(node, ast.FunctionDef)]
    if not functions:
        raise GameError("Your code needs a function that starts: def my_strategy(view, rng):")
    fitting = [f for f in functions if [a.arg for a in f.args.args] == ["view", "rng"]]
    names: dict[str, Any] = {"input": _no_input}
    exec("import gamescore as gs", names)
    exec(compile(tree, YOUR_CODE, "exec"), names)
    strategy: Strategy = names[(fitting or functions)[-1].name]
    return strategy


def _no_input(*prompt: object) -> str:
    raise GameError("A strategy cannot use input(). It must choose by itself.")


def _explained(error: BaseException, code: str) -> str:
    cause = error.__cause__ or error
    frames = traceback.extract_tb(cause.__traceback__)
    number = next((f.lineno for f in reversed(frames) if f.filename == YOUR_CODE), None)
    if isinstance(cause, SyntaxError):
        number = cause.lineno
    if number is None:
        return (
            str(error)
            .replace(f"The strategy {YOURS!r}", "Your strategy")
            .replace(YOURS, "my_strategy")
        )
    advice = next((text for kind, text in _ADVICE.items() if isinstance(cause, kind)), "")
    if isinstance(cause, AttributeError) and cause.name:
        names = [name for name in dir(cause.obj) if not name.startswith("_")]
        near = get_close_matches(cause.name, names, n=1)
        advice = f"Did you mean .{near[0]}?" if near else ""
    said = cause.msg if isinstance(cause, SyntaxError) else str(cause)
    line = "".join(code.splitlines()[number - 1 : number]).strip()
    return "\n".join(filter(None, [f"Line {number}: {line}", advice, f"Python says: {said}"]))
