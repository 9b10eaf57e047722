"""Runs a pupil's game: a step at its table, or many games of it.

Each job starts afresh from the code, so the lesson's own Python never runs a line of it.
"""

import random
import re
from collections.abc import Iterator, Mapping
from statistics import fmean
from time import monotonic
from typing import Any

from gamescore.activities.code.mistakes import at_line, explained
from gamescore.activities.code.running import execute, names_for, parsed, watched
from gamescore.activities.table.table import Table
from gamescore.engine import Game, GameError, IllegalMove
from gamescore.engine.errors import words_of
from gamescore.engine.parts import parts_of
from gamescore.play.checks import checked_game
from gamescore.play.intervals import interval
from gamescore.play.playouts import play_games
from gamescore.play.search import hasty
from gamescore.play.strategies import named
from gamescore.text.messages import _, joined, spoken, translated

# The most games, and the seconds after which a slow game makes do with fewer.
RANDOM_GAMES, RANDOM_SECONDS = 1000, 2.0
SKILL_GAMES, SKILL_SECONDS = 200, 6.0
AT_THE_TABLE = "table "  # starts the name of each of the table's events


def run_game(job: Mapping[str, Any]) -> dict[str, Any]:
    """What the job asks for, or else a `mistake`."""
    code, report = job["code"], dict[str, Any]()
    with watched() as output:
        try:
            game = _game_in(code)
            report["printed"] = output.printed
            output.listening = False
            if job["do"] == "run":
                report["trial"] = _between_random_players(game)
            if job["do"] == "skill":
                report["skill"] = _skill(game)
            else:
                report |= _at_the_table(game, job)
        except (Exception, SystemExit) as error:
            report = _explained(error, code) | {"printed": output.printed}
    return report


def _game_in(code: str) -> Game:
    """The last game that the code makes or, failing that, defines."""
    things = list(execute(parsed(code), names_for()).values())
    kinds = [each for each in things if isinstance(each, type) and issubclass(each, Game)]
    games = [each for each in things if isinstance(each, Game)] or [kind() for kind in kinds[-1:]]
    if not games:
        raise GameError(_("Your code needs a game, which starts like this: class MyGame(gs.Game):"))
    return checked_game(games[-1])


def _explained(error: BaseException, code: str) -> dict[str, Any]:
    """The engine names a method that has given the wrong thing. Point at that method."""
    report = explained(error, code)
    method = re.search(r"\b(\w+)(\(\)| must start like)", str(error))  # always in English
    for number, line in enumerate(code.split("\n"), 1) if method else ():
        if method and "line" not in report and re.match(rf"\s*def {method[1]}\b", line):
            words = joined([at_line(number, line), words_of(error)], "\n")
            return {"mistake": translated(words), "line": number}
    return report


def _numbers(most: int, seconds: float, batch: int) -> Iterator[range]:
    deadline, done = monotonic() + seconds, 0
    while done < most and (not done or monotonic() < deadline):
        size = min(batch, max(1, done), most - done)
        yield range(done, done + size)
        done += size


def _between_random_players(game: Game) -> dict[str, Any]:
    luck, seats = random.getstate(), [named(game, "random")] * game.players
    shares, lengths = [], []
    for numbers in _numbers(RANDOM_GAMES, RANDOM_SECONDS, 50):
        results = play_games(game, seats, 0, numbers)
        shares += results.shares
        lengths += results.lengths
    if random.getstate() != luck:
        raise GameError(
            _(
                "A game cannot use `random`, or its moves could not be taken back. Keep "
                "`chance: gs.Chance` in the state, and write: face, chance = "
                "self.chance.roll(6)"
            )
        )
    if not any(lengths):
        raise GameError(_("The game is over before anyone moves: legal_moves() gives no moves."))
    wins = [shares[seat :: game.players].count(1) for seat in range(game.players)]
    return {"title": game.title, "games": len(lengths), "wins": wins, "length": fmean(lengths)}


def _skill(game: Game) -> dict[str, Any]:
    """A player who looks ahead takes each seat in turn, against random players."""
    players, worths = game.players, list[float]()
    for (turn,) in _numbers(max(1, SKILL_GAMES // players), SKILL_SECONDS, 1):
        for seat in range(players):
            seats = [named(game, hasty if each == seat else "random") for each in range(players)]
            number = turn * players + seat
            shares = play_games(game, seats, 0, range(number, number + 1)).shares
            worths.append(shares[seat] if any(shares) or players == 1 else 1 / players)
    low, high = interval(worths)
    return {"games": len(worths), "rate": fmean(worths), "low": low, "high": high}


def _at_the_table(game: Game, job: Mapping[str, Any]) -> dict[str, Any]:
    table: Table = parts_of(game).table(game)
    table.id = f"{job['id']}-table"
    if job["table"]:
        table.take(job["table"])
    table.language = spoken()
    for action in job["again"]:  # a table that is restored has its cover back on
        table.handle({"do": action})
    table._said.clear()
    errors: list[Exception] = []
    table.complain = errors.append  # type: ignore[assignment]
    if job["do"] == "event":
        table.handle(job["event"])
    while errors and isinstance(errors[0], IllegalMove):
        table.problem = words_of(errors.pop(0))
    frame = table.frame()
    if errors:
        raise errors[0]
    uncovered = table.covers and table.seat is not None
    screen = {
        "html": re.sub(
            r'( data-(?:do|live|enter|key)="(?=\w))', rf"\1{AT_THE_TABLE}", frame["html"]
        ),
        "tick": frame["tick"],
        "say": frame["say"],
        "again": ["ready"] * uncovered + ["hint"] * bool(uncovered and table.hint),
    }
    return {"table": table.save(), "screen": screen}
