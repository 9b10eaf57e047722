"""Plays many games in short batches, here or on an executor, with a progress bar."""

import sys
from collections import deque
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import Executor, Future
from itertools import islice
from time import perf_counter

import cloudpickle
from tqdm import tqdm

from gamescore.engine import Game, GameError
from gamescore.engine.errors import quoted
from gamescore.play.playouts import Results, play_games, play_pickled
from gamescore.play.strategies import Named

BATCH_SECONDS = 0.2  # short, so that an interrupt stops the work soon
WAITING = 32  # batches handed to an executor at a time

Lineup = Sequence[Named]
Batches = Generator[tuple[int, Results], None, None]


class _Plan:
    """Cuts the work into batches, sized by how long the last one took.

    The clock decides only where the cuts fall, and no game depends on that.
    """

    def __init__(self, lineups: int, games: int) -> None:
        self.sizes, self.games = [1] * lineups, games

    def __iter__(self) -> Iterator[tuple[int, range]]:
        for lineup in range(len(self.sizes)):
            done = 0
            while done < self.games:
                batch = range(done, min(self.games, done + self.sizes[lineup]))
                done = batch.stop
                yield lineup, batch

    def learn(self, lineup: int, games: int, seconds: float, most: int) -> None:
        fitting = int(games * BATCH_SECONDS / max(seconds, 1e-6))
        self.sizes[lineup] = max(1, min(fitting, 50 * games, most))


def play_all(
    game: Game, lineups: Sequence[Lineup], games: int, seed: int, executor: Executor | None
) -> list[Results]:
    """For each lineup, the results of games 0, 1, 2… in order."""
    if executor is not None and not hasattr(executor, "submit"):
        raise GameError(f"{quoted(executor)} is not an executor, such as ProcessPoolExecutor().")
    plan = _Plan(len(lineups), games)
    if executor is None:
        batches = _here(game, lineups, seed, plan)
    else:
        batches = _elsewhere(game, lineups, seed, plan, executor)
    results = [Results([], [], [], []) for _ in lineups]
    total = games * len(lineups)
    # A notebook paints stderr red, which a pupil takes for an error.
    screen = sys.stdout if "ipykernel" in sys.modules else sys.stderr
    wordless = "{l_bar}{bar}| {n_fmt}/{total_fmt} [{remaining}]"
    with tqdm(total=total, bar_format=wordless, delay=1, leave=False, file=screen) as bar:
        try:
            for lineup, batch in batches:
                results[lineup].extend(batch)
                bar.update(len(batch.lengths))
        finally:
            batches.close()
    return results


def _here(game: Game, lineups: Sequence[Lineup], seed: int, plan: _Plan) -> Batches:
    for lineup, numbers in plan:
        began = perf_counter()
        results = play_games(game, lineups[lineup], seed, numbers)
        plan.learn(lineup, len(numbers), perf_counter() - began, plan.games)
        yield lineup, results


def _elsewhere(
    game: Game, lineups: Sequence[Lineup], seed: int, plan: _Plan, executor: Executor
) -> Batches:
    # A plain process pool cannot find a notebook's functions on Windows or macOS.
    try:
        parcels = [cloudpickle.dumps((game, lineup)) for lineup in lineups]
    except Exception as error:
        raise GameError(
            f"A strategy uses something that cannot be sent to another process ({error}). "
            "Leave out executor= to play here."
        ) from error
    waiting: deque[tuple[int, Future[tuple[Results, float]]]] = deque()
    batches = iter(plan)
    try:
        while True:
            for lineup, numbers in islice(batches, WAITING - len(waiting)):
                waiting.append(
                    (lineup, executor.submit(play_pickled, parcels[lineup], seed, numbers))
                )
            if not waiting:
                return
            lineup, future = waiting[0]
            results, seconds = future.result()
            waiting.popleft()
            plan.learn(lineup, len(results.lengths), seconds, plan.games // WAITING)
            yield lineup, results
    finally:
        for _, future in waiting:
            future.cancel()
