"""Runs a pupil's strategy against the built-in ones."""

import ast
from collections.abc import Callable, Sequence
from typing import Any

from gamescore.activities.code.mistakes import explained
from gamescore.activities.code.running import execute, names_for, parsed, watched
from gamescore.engine import Game, GameError, Strategy
from gamescore.engine.errors import words_of
from gamescore.play.playouts import play_games
from gamescore.play.strategies import Choice, named
from gamescore.play.tournaments import Tournament
from gamescore.text.messages import _, translated

YOURS = "yours"
Check = Callable[[Strategy], tuple[bool, str]]


def run_strategy(
    code: str,
    game: Game,
    against: Choice,
    rivals: Sequence[Choice],
    games: int,
    check: Check | None,
) -> dict[str, Any]:
    """`standings` and any `check`, or else a `mistake`; and what the code `printed`."""
    report: dict[str, Any]
    with watched() as output:
        try:
            strategy = strategy_in(code)
            entrants = {YOURS: strategy} | dict(named(game, rival) for rival in rivals)
            draw = Tournament(game, entrants, against, games)
            results = [play_games(game, seats, 0, range(draw.deals)) for seats in draw.lineups]
            report = {"standings": draw.standings(results), "check": check and check(strategy)}
        except (Exception, SystemExit) as error:
            report = _explained(error, code)
    return report | {"printed": output.printed}


def strategy_in(code: str) -> Strategy:
    """The last function that takes (view, rng); failing that, the last function."""
    tree = parsed(code)
    functions = [node for node in tree.body if isinstance(node, ast.FunctionDef)]
    if not functions:
        raise GameError(_("Your code needs a function that starts: def my_strategy(view, rng):"))
    fitting = [f for f in functions if [a.arg for a in f.args.args] == ["view", "rng"]]
    strategy: Strategy = execute(tree, names_for())[(fitting or functions)[-1].name]
    return strategy


def _explained(error: BaseException, code: str) -> dict[str, Any]:
    report = explained(error, code)
    if "line" in report:
        return report
    said = words_of(error)
    match getattr(error, "values", {}):
        case {"strategy": "'yours'", "move": move, "reason": reason}:
            said = _("Your strategy chose {move}. {reason}", move=move, reason=reason)
        case {"strategy": "'yours'", "cause": cause, "advice": advice}:
            said = _("Your strategy stopped with {cause}. {advice}", cause=cause, advice=advice)
        case {"strategy": "'yours'"}:
            said = _("Your strategy gave no move. Does it end with a `return` line?")
    return {"mistake": translated(said).replace(YOURS, "my_strategy").strip()}
