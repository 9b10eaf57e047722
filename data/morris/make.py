"""Play the Morris games that are too slow for a lesson: python data/morris/make.py"""

import csv
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random

import gamescore as gs
from gamescore.engine import Strategy, View
from gamescore.games.morris.points import CounterMove
from gamescore.games.morris.rules import COUNTERS, Morris, Position
from gamescore.games.morris.strategies import greedy
from gamescore.play.strategies import Choice

GAME = Morris()
# Each turn of depth makes a game about three times as slow, so deeper players get fewer.
GAMES_AT_DEPTH = (400, 400, 400, 400, 160, 80)
GAMES_FOR_POINTS = 600

Row = dict[str, object]


def play(player: Strategy, opponent: Choice, number: int) -> gs.Match:
    """A game's number is its seed, and the player starts the even ones."""
    return gs.Match(GAME, number).finish([opponent, player] if number % 2 else [player, opponent])


def result(match: gs.Match) -> Row:
    seat, winners = match.seed % 2, match.state.winners
    return {
        "game": match.seed,
        "seat": seat,
        "won": int(seat in winners),
        "drawn": int(not winners),
    }


def duel(depth: int, rules_of_thumb: bool, opponent: str, number: int) -> Row:
    other = GAME.look_ahead(depth - 1) if opponent == "one less" else opponent
    match = play(GAME.look_ahead(depth, rules_of_thumb=rules_of_thumb), other, number)
    placed = next(state for state in match.states if not state.to_place and not state.capturing)
    players = {"depth": depth, "rules_of_thumb": int(rules_of_thumb), "opponent": opponent}
    return players | result(match) | {"early_captures": COUNTERS - placed.scores[1 - number % 2]}


def depths() -> Iterator[Row]:
    for depth, games in enumerate(GAMES_AT_DEPTH):
        for opponent in ("random", "greedy", "one less")[: 3 if depth else 2]:
            yield from (duel(depth, False, opponent, number) for number in range(games))
    for depth in (1, 2, 3):
        games = GAMES_AT_DEPTH[depth + 1]
        yield from (duel(depth, True, "greedy", number) for number in range(games))


def liking(neighbours: int) -> Strategy:
    """As greedy, but it places on one kind of point when it has no mill to make or block."""

    def strategy(view: View[Position], rng: Random) -> CounterMove:
        move, position = greedy(view, rng), view.imagine()
        if move.kind != "place" or position.makes_mill(move) or position.blocks_mill(move):
            return move
        return rng.choice([m for m in view.moves if len(m.neighbours) == neighbours] or [move])

    return strategy


def favourite(neighbours: int, number: int) -> Row:
    match = play(liking(neighbours), "greedy", number)
    return {"neighbours": neighbours} | result(match)


def points() -> Iterator[Row]:
    for neighbours in (2, 3, 4):
        yield from (favourite(neighbours, number) for number in range(GAMES_FOR_POINTS))


def write(name: str, rows: Iterable[Row]) -> None:
    table = list(rows)
    with Path(__file__).with_name(f"{name}.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, table[0], lineterminator="\n")
        writer.writeheader()
        writer.writerows(table)


if __name__ == "__main__":
    write("points", points())
    write("depths", depths())
