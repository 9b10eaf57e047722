"""Who sits where in a tournament, and the standings afterwards, as plain rows."""

from collections import Counter
from collections.abc import Sequence
from itertools import permutations
from math import ceil, fsum
from typing import NamedTuple

from gamescore.engine.errors import GameError, whole_number
from gamescore.engine.game import Game
from gamescore.play.intervals import interval
from gamescore.play.playouts import MOST_GAMES, Results
from gamescore.play.strategies import Named, all_named, named


class Standing(NamedTuple):
    strategy: str
    games: int
    win_rate: float
    draw_rate: float
    low: float
    high: float


class Tournament:
    """Each entrant takes every seat in turn, over the same deals."""

    def __init__(self, game: Game, strategies: object, against: object, games: int) -> None:
        self.players = game.players
        self.entrants = _numbered(all_named(game, strategies))
        if not self.entrants:
            raise GameError("A tournament needs at least one strategy, such as ['strong'].")
        entrants = range(len(self.entrants))
        # For each way of seating the players: which entrant sits in which seat.
        if against is not None:
            self.places = [{seat: who} for who in entrants for seat in range(game.players)]
        elif game.players != 2:
            raise GameError("A round robin (against=None) is for games with two seats.")
        elif len(entrants) < 2:
            raise GameError("A round robin (against=None) needs at least two strategies.")
        else:
            self.places = [dict(enumerate(pair)) for pair in permutations(entrants, 2)]
        other = named(game, "random" if against is None else against)
        self.lineups = [
            [self.entrants[at[seat]] if seat in at else other for seat in range(game.players)]
            for at in self.places
        ]
        rotation = sum(0 in at.values() for at in self.places)
        self.deals = ceil(whole_number("games", games, 1, MOST_GAMES) / rotation)

    def standings(self, results: Sequence[Results]) -> list[Standing]:
        """A row for each entrant, given the results of each lineup over the same deals."""
        rows = []
        for entrant, (name, _) in enumerate(self.entrants):
            sittings = [
                (result, seat)
                for result, at in zip(results, self.places, strict=True)
                for seat in at
                if at[seat] == entrant
            ]
            shares = [result.shares[seat :: self.players] for result, seat in sittings]
            # Games on one deal are not independent, so the interval counts a deal once.
            by_deal = [fsum(deal) / len(deal) for deal in zip(*shares, strict=True)]
            games = len(sittings) * self.deals
            draws = sum(self._draws(result) for result, _ in sittings)
            rate = fsum(by_deal) / self.deals
            rows.append(Standing(name, games, rate, draws / games, *interval(by_deal)))
        return rows

    def _draws(self, result: Results) -> int:
        """Games that nobody won. Playing alone, that is a loss."""
        games = range(0, len(result.shares), self.players) if self.players > 1 else ()
        return sum(not any(result.shares[at : at + self.players]) for at in games)


def _numbered(entrants: list[Named]) -> list[Named]:
    """Tell namesakes apart: "strong", "strong 2"."""
    taken = {name for name, _ in entrants}
    seen: Counter[str] = Counter()
    numbered = []
    for name, strategy in entrants:
        label = name
        seen[name] += 1
        while seen[name] > 1 and (label := f"{name} {seen[name]}") in taken:
            seen[name] += 1
        taken.add(label)
        numbered.append((label, strategy))
    return numbered
