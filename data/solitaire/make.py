"""Follow every game on the cross at once, jump by jump, and write cross.csv.

Positions that are turns or mirror images of each other are kept as one. Each carries the chance
that random play reaches it, and the number of different games that do.
"""

import csv
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gamescore.games.solitaire.rules import BOARDS

Positions = NDArray[np.uint64]  # one bit for each hole

CROSS = BOARDS["cross"]
BIT = {place: 1 << number for number, place in enumerate(CROSS.holes.values())}
START = sum(BIT.values()) - BIT[CROSS.holes[CROSS.empty]]
# Each jump as the two holes that it empties, and the one that it fills.
JUMPS = [
    (BIT[CROSS.holes[jump.start]] | BIT[CROSS.holes[jump.over]], BIT[CROSS.holes[jump.end]])
    for jump in CROSS.jumps
]


class Level(NamedTuple):
    """All the positions after some number of jumps."""

    positions: Positions
    chance: NDArray[np.float64]
    games: NDArray[Any]


def mirror_tables() -> Positions:
    """For each of the 8 symmetries and each third of the 33 bits, where those bits go."""
    tables = np.zeros((8, 3, 2048), np.uint64)
    for number, (x, y) in enumerate(BIT):
        images = [(a, b) for p, q in ((x, y), (y, x)) for a in (p, 6 - p) for b in (q, 6 - q)]
        has_peg = np.arange(2048) >> number % 11 & 1 == 1
        for symmetry, image in enumerate(images):
            tables[symmetry, number // 11, has_peg] |= np.uint64(BIT[image])
    return tables


MIRRORS = mirror_tables()


def smallest_image(positions: Positions) -> Positions:
    low, middle, high = ((positions >> shift & 2047).astype(np.intp) for shift in (0, 11, 22))
    smallest = positions.copy()
    for table in MIRRORS[1:]:
        np.minimum(smallest, table[0][low] | table[1][middle] | table[2][high], out=smallest)
    return smallest


def jumped(positions: Positions, backwards: bool = False) -> tuple[Positions, NDArray[np.int32]]:
    """The result of every legal jump, and the index of the position that it was made in."""
    results, sources = [], []
    for emptied, filled in JUMPS:
        holes = emptied | filled
        able = np.flatnonzero(positions & holes == (filled if backwards else emptied))
        results.append(smallest_image(positions[able] ^ np.uint64(holes)))
        sources.append(able.astype(np.int32))
    return np.concatenate(results), np.concatenate(sources)


def levels() -> Iterator[tuple[Level, NDArray[np.bool_]]]:
    """Each level in turn, and which of its positions have no jump."""
    level = Level(np.array([START], np.uint64), np.ones(1), np.ones(1, np.uint64))
    while True:
        results, sources = jumped(level.positions)
        choices = np.bincount(sources, minlength=len(level.positions))
        yield level, choices == 0
        if not len(results):
            return
        order = np.argsort(results)
        results, sources = results[order], sources[order]
        firsts = np.flatnonzero(np.r_[True, results[1:] != results[:-1]])
        share = level.chance / np.maximum(choices, 1)
        games = level.games
        # Late in the game the counts outgrow 64 bits, and Python's own integers take over.
        if int(games.max()) * int(np.diff(firsts, append=len(results)).max()) >= 2**64:
            games = games.astype(object)
        level = Level(
            results[firsts],
            np.add.reduceat(share[sources], firsts),
            np.add.reduceat(games[sources], firsts),
        )


def row_of(jumps: int, level: Level, ended: NDArray[np.bool_]) -> dict[str, Any]:
    return {
        "jumps": jumps,
        "pegs": START.bit_count() - jumps,
        "positions": len(level.positions),
        "games_ending": sum(level.games[ended].tolist()),
        "chance_ending": float(f"{level.chance[ended].sum():.12g}"),
    }


def main() -> None:
    rows, kept = [], []
    for jumps, (level, ended) in enumerate(levels()):
        rows.append(row_of(jumps, level, ended))
        kept.append(level)
        print(rows[-1], flush=True)
    # Back from the last peg: a position can be solved if one jump leads to another that can.
    solvable = kept[-1].positions
    for row, level in zip(reversed(rows), reversed(kept), strict=True):
        can = np.isin(level.positions, solvable)
        row["positions_solvable"] = int(can.sum())
        row["chance_solvable"] = float(f"{level.chance[can].sum():.12g}")
        solvable = np.unique(jumped(level.positions[can], backwards=True)[0])
    with Path(__file__).with_name("cross.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]), lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)


if __name__ == "__main__":
    main()
