"""How often `strong` wins, with seats rotated, and how long it thinks. All times are CPU time."""

from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from random import Random
from statistics import fmean
from time import process_time
from typing import Any

import pyspiel

import gamescore as gs
from gamescore.engine import State, View
from gamescore.games.morris.points import POINTS, CounterMove
from gamescore.games.rooster.strategies import best_moves
from gamescore.play.intervals import interval

SEED = 2024
MATCHES = [
    (gs.Dominoes(), "random", 3000, "65 %"),
    (gs.Morris(), "random", 100, "98 %"),
    (gs.Morris(), "greedy", 60, "85 %"),
    (gs.Cinquillo(players=4), "random", 600, "36 %"),
    (gs.ChaCha(), "random", 4000, "above 25 %"),
    (gs.Tomapant(), "obvious", 300, "above 33 %"),
    (gs.Yuzuk(), "habit", 4000, "above 50 %"),
]
GAMES_AGAINST_MCTS = 16
SPIEL_POINTS = sorted(POINTS, key=lambda point: (-int(point[1]), point[0]))


class Timed:
    """A game's `strong`, with the time of each move."""

    def __init__(self, game: gs.Game) -> None:
        self.strong = game.strategies["strong"]
        self.times: list[float] = []

    def __call__(self, view: View, rng: Random) -> Any:
        began = process_time()
        move = self.strong(view, rng)
        self.times.append(process_time() - began)
        return move

    def __str__(self) -> str:
        return f"{1000 * fmean(self.times):.3g} ms, {1000 * max(self.times):.0f} ms"


def percent(rate: float, low: float, high: float) -> str:
    return f"{100 * rate:.1f} % ({100 * low:.1f}–{100 * high:.1f})"


def match(game: gs.Game, against: str, games: int, target: str) -> list[str]:
    strong = Timed(game)
    row = gs.tournament(game, [strong], against, games, SEED).iloc[0]
    won, drawn = percent(row.win_rate, row.low, row.high), f"{100 * row.draw_rate:.1f} %"
    name = f"{type(game).__name__}, {game.players} seats"
    return [name, f"`{against}`", f"{row.games:,}", won, drawn, target, str(strong)]


def spiel_action(move: CounterMove) -> int:
    to = SPIEL_POINTS.index(move.point)
    return 24 + 24 * SPIEL_POINTS.index(move.start) + to if move.start else to


def against_mcts() -> list[str]:
    """For each move, the bot has the mean time that `strong` has taken so far."""
    game, referee = gs.Morris(flying=True), pyspiel.load_game("nine_mens_morris")
    strong, rng = Timed(game), Random(SEED)
    strong(game.start().view(0), rng)
    their_times, winners = [], Counter[str]()
    for number in range(GAMES_AGAINST_MCTS):
        seat, ours, theirs = number % 2, game.start(), referee.new_initial_state()
        # OpenSpiel calls a draw after 200 turns, and we count that as one.
        while not ours.over and not theirs.is_terminal():
            if len(ours.moves) == 1:
                move = ours.moves[0]
            elif ours.player == seat:
                move = strong(ours.view(seat), rng)
            else:
                # Its limit is by the wall clock, so a busy machine's shortfall is carried over.
                owed = fmean(strong.times) * (len(their_times) + 1) - sum(their_times)
                bot = pyspiel.MCTSBot(
                    referee,
                    pyspiel.RandomRolloutEvaluator(1, rng.getrandbits(31)),
                    uct_c=2,
                    max_simulations=10**7,
                    max_memory_mb=1000,
                    solve=True,
                    seed=rng.getrandbits(31),
                    verbose=False,
                    max_wall_clock_time=max(owed, 0.01),
                )
                began = process_time()
                move = {spiel_action(move): move for move in ours.moves}[bot.step(theirs)]
                their_times.append(process_time() - began)
            ours = ours.play(move)
            theirs.apply_action(spiel_action(move))
        winners["we" if seat in ours.winners else "they" if ours.winners else "nobody"] += 1
    games, wins = GAMES_AGAINST_MCTS, winners["we"]
    return [
        "Morris, flying",
        f"OpenSpiel's MCTS, {1000 * fmean(their_times):.0f} ms a move",
        str(games),
        percent(wins / games, *interval([1] * wins + [0] * (games - wins))),
        f"{100 * winners['nobody'] / games:.1f} %",
        f"more wins than losses ({wins} to {winners['they']})",
        str(strong),
    ]


def matches() -> Iterator[list[str]]:
    yield [
        "Game",
        "Against",
        "Games",
        "Won (95 % interval)",
        "Drawn",
        "Target",
        "A move: mean, longest",
    ]
    with ProcessPoolExecutor() as pool:
        rows = [pool.submit(match, *each) for each in MATCHES] + [pool.submit(against_mcts)]
        for row in rows:
            yield row.result()


def rooster_winners(state: State, seat: int) -> Counter[tuple[int, ...]]:
    """Over every move that `strong` may choose for this seat, and every reply."""
    if state.over:
        return Counter([state.winners])
    moves = best_moves(state) if state.player == seat else state.moves
    return sum((rooster_winners(state.play(move), seat) for move in moves), Counter())


def exhaustive() -> Iterator[list[str]]:
    yield ["Game", "Over", "Result", "Target"]
    ends = [rooster_winners(gs.Rooster().start(), seat) for seat in (0, 1)]
    lines, lost = ends[0].total() + ends[1].total(), ends[0][1,] + ends[1][0,]
    yield ["Rooster", f"all {lines:,} lines of play, as X and O", f"{lost} lost", "never loses"]
    for board in ("cross", "triangle"):
        solved, times = 0, []
        for hole in gs.Solitaire(board=board).layout.holes:
            began = process_time()
            end = gs.Match(gs.Solitaire(board=board, empty=hole)).finish("strong").state
            times.append(process_time() - began)
            solved += end.scores == (1,)
        result = f"{solved} solved, the slowest in {max(times):.2f} s"
        yield [f"Solitaire, {board}", f"all {len(times)} starting holes", result, "each in 2 s"]


TABLES = [matches, exhaustive]
