"""How time and memory grow. Each figure comes from a new process."""

import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from statistics import median
from string import ascii_lowercase

import gamescore as gs
from gamescore.games.chacha.kit import MOST_OF_A_KIND
from gamescore.games.tomapant.moves import calls
from gamescore.games.tomapant.words import CATEGORIES
from gamescore.play.endless import LONGEST_GAME
from gamescore.play.saving import LARGEST

MEASURED = """
import time
{before}
began, began_cpu = time.perf_counter(), time.process_time()
{timed}
print(time.perf_counter() - began, time.process_time() - began_cpu)
print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
"""
OPEN_MATCH = """
try:
    print(f"opens, {len(gs.Match.from_json(text).moves):,} moves")
except gs.GameError as error:
    print("refused:", str(error).partition(". ")[0])
"""


def measured(before: str, timed: str) -> tuple[float, float, str, str]:
    """Seconds by the clock and of CPU, the whole process's peak memory, and what it printed."""
    script = MEASURED.format(before=before, timed=timed)
    *said, times, peak = subprocess.check_output(
        [sys.executable, "-c", script], text=True
    ).splitlines()
    clock, cpu = map(float, times.split())
    return clock, cpu, f"{int(peak) * 1024 / 1e6:.0f} MB", " ".join(said)


def growth() -> Iterator[list[str]]:
    yield ["Game", "Games", "CPU time", "Against a tenth as many", "Peak memory"]
    for game, most in (("Rooster", 1_000_000), ("Dominoes", 100_000)):
        warm = f"import gamescore as gs; game = gs.{game}(); gs.simulate(game, games=5000, seed=1)"
        last = None
        for games in (most // 100, most // 10, most):
            runs = [measured(warm, f"gs.simulate(game, games={games})") for _ in range(3)]
            cpu = median(run[1] for run in runs)
            yield [
                game,
                f"{games:,}",
                f"{cpu:.2f} s",
                f"{cpu / last:.1f} ×" if last else "",
                runs[0][2],
            ]
            last = cpu


def importing() -> Iterator[list[str]]:
    yield ["Statement", "Median of 15", "Target"]
    with tempfile.TemporaryDirectory() as cache:
        # An installed package has its bytecode, which the first of these runs writes.
        before = f"import sys; sys.dont_write_bytecode, sys.pycache_prefix = False, {cache!r}"
        clock = median(measured(before, "import gamescore")[0] for _ in range(15))
    yield ["`import gamescore`", f"{1000 * clock:.0f} ms", "100 ms"]


def saved(game: str, moves: list[str], **options: object) -> str:
    return json.dumps({"format": 1, "game": game, "options": options, "seed": 1, "moves": moves})


def doubtful_words(vote: str, length: int) -> str:
    """200 players write nothing but unknown words, each of which needs a vote."""
    endings = map("".join, product(ascii_lowercase, repeat=4))
    moves, cells = [], 200 * len(CATEGORIES)
    for call in calls("en"):
        words = [
            "write " + f"{call.letter}zq{next(endings)}".ljust(length, "o") for _ in range(cells)
        ]
        moves += [str(call), *words, *[vote] * cells]
    return saved("tomapant", moves, players=200, rounds=len(calls("en")))


def long_party() -> str:
    """With one card that gives a dog, the largest deck lasts a very long time."""
    deck = {"single": 1} | dict.fromkeys(["chow-chow", "siesta", "nap shack"], MOST_OF_A_KIND)
    match = gs.Match(gs.ChaCha(deck=deck), 1)
    for _ in range(LONGEST_GAME):
        if not match.state.over:
            match.play(match.state.moves[0])
    return match.to_json()


def saved_matches() -> Iterator[list[str]]:
    yield ["Saved match", "Size", "CPU time", "Peak memory", "Result"]
    cases = {
        "ŢOMAPANT, 200 players, every word accepted": doubtful_words("accept", 0),
        "The same with the longest words, all rejected": doubtful_words("reject", 80),
        "Cha-Cha, the largest deck": long_party(),
        "Yüzük, a list of points that fills the file": saved(
            "yuzuk", [], points=[1] * (LARGEST // 3 - 99)
        ),
        "Too many moves": saved("morris", ["a1"] * (LARGEST // 6 - 99)),
        "Too many brackets": "[]" * (LARGEST // 2),
    }
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "match.json")
        for name, text in cases.items():
            path.write_text(text, "ascii")
            before = f"import gamescore as gs; text = open({str(path)!r}).read()"
            _, cpu, peak, said = measured(before, OPEN_MATCH)
            yield [name, f"{len(text) / 1e6:.1f} MB", f"{cpu:.1f} s", peak, said]


TABLES = [growth, importing, saved_matches]
