"""Moves a second in random play, beside each peer's own loop.

Every loop picks its move in the same way, asks for the legal moves once a move, and counts the
time of dealing. Passes and a peer's chance nodes are not counted as moves.
"""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from statistics import median
from time import process_time
from typing import Any

import dominoes
import pyspiel
from open_spiel.python.games import block_dominoes  # noqa: F401 (registers the game)

import gamescore as gs
from gamescore.games.dominoes.tiles import PASS

ROUNDS = 15
ROUND_SECONDS = 0.15
WARMING_SECONDS = 2

Loop = Callable[[int, Random], int]  # plays some games, and says how many moves they had


def ours(game: gs.Game, games: int, rng: Random) -> int:
    random, count, first = rng.random, 0, rng.getrandbits(52)
    for seed in range(first, first + games):
        state = game.start(seed)
        while moves := state.moves:
            move = moves[int(random() * len(moves))]
            state = state.play(move)
            if move is not PASS:
                count += 1
    return count


def open_spiel(game: Any, games: int, rng: Random) -> int:
    random, count = rng.random, 0
    dealt = game.get_type().chance_mode != pyspiel.GameType.ChanceMode.DETERMINISTIC
    for _ in range(games):
        state = game.new_initial_state()
        while dealt and state.is_chance_node():
            tiles = state.chance_outcomes()
            state.apply_action(tiles[int(random() * len(tiles))][0])
        while moves := state.legal_actions():
            state.apply_action(moves[int(random() * len(moves))])
            count += 1
    return count


def pypi_dominoes(games: int, rng: Random) -> int:
    random, count = rng.random, 0
    for _ in range(games):
        state = dominoes.Game.new()
        while moves := state.valid_moves:
            state.make_move(*moves[int(random() * len(moves))])
            count += 1
    return count


def seconds_each(loops: list[Loop]) -> list[list[float]]:
    """For each loop, the seconds that a move took in each round. The loops take turns."""
    rng = Random(0)
    sizes = []
    for loop in loops:
        began, games = process_time(), 0
        while process_time() - began < WARMING_SECONDS:
            loop(games // 4 + 1, rng)
            games += games // 4 + 1
        sizes.append(int(games * ROUND_SECONDS / (process_time() - began)) + 1)
    rounds: list[list[float]] = [[] for _ in loops]
    for _ in range(ROUNDS):
        for loop, games, times in zip(loops, sizes, rounds, strict=True):
            began = process_time()
            count = loop(games, rng)
            times.append((process_time() - began) / count)
    return rounds


def ratio(tops: list[float], bottoms: list[float]) -> str:
    """The median over the rounds, and the range of the middle half."""
    ratios = sorted(top / bottom for top, bottom in zip(tops, bottoms, strict=True))
    quarter = len(ratios) // 4
    return f"{median(ratios):.2f} × ({ratios[quarter]:.2f}–{ratios[-1 - quarter]:.2f})"


def spiel(name: str) -> tuple[str, Loop]:
    return f"OpenSpiel `{name}`", partial(open_spiel, pyspiel.load_game(name))


def peers() -> Iterator[list[str]]:
    yield ["Ours", "Moves a second", "Peer", "Moves a second", "Ratio", "Target"]
    for game, (name, peer), target in [
        (gs.Rooster(), spiel("tic_tac_toe"), 1.1),
        (gs.Morris(flying=True), spiel("nine_mens_morris"), 0.2),
        (gs.Dominoes(players=4), ("PyPI `dominoes`", pypi_dominoes), 1.3),
        (gs.Dominoes(players=2), spiel("python_block_dominoes"), 7),
    ]:
        mine, theirs = seconds_each([partial(ours, game), peer])
        speeds = [f"{round(1 / median(times), -3):,.0f}" for times in (mine, theirs)]
        yield [f"`{game}`", speeds[0], name, speeds[1], ratio(theirs, mine), f"{target} ×"]


def bare(game: gs.Game, games: int, rng: Random) -> int:
    ours(game, games, rng)
    return games


def simulated(game: gs.Game, games: int, rng: Random) -> int:
    gs.simulate(game, games=games, seed=rng.getrandbits(52))
    return games


def simulations() -> Iterator[list[str]]:
    yield ["Game", "10,000 games in `simulate`", "Against the bare loop (target: 2 × at most)"]
    for kind in gs.GAMES.values():
        game = kind()
        gs.simulate(game, games=1)  # loads pandas
        plain, full = seconds_each([partial(bare, game), partial(simulated, game)])
        yield [kind.__name__, f"{10_000 * median(full):.2f} s", ratio(full, plain)]


TABLES = [peers, simulations]
