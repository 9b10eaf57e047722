"""Ways to play Yüzük."""

from random import Random

from gamescore.games.yuzuk.cups import CupMove
from gamescore.games.yuzuk.guessing import TrayView


def habit(view: TrayView, rng: Random) -> CupMove:
    """Hides near the middle far more often than at the ends, and lifts any cup."""
    middle = view.game.cups // 2 + 1
    liking = [1.0 if view.hidden else 4.0 ** -abs(move.cup - middle) for move in view.moves]
    move: CupMove = rng.choices(view.moves, liking)[0]
    return move


def strong(view: TrayView, rng: Random) -> CupMove:
    """Hides evenly, so there is nothing to learn from it, and learns the other team's habits."""
    moves: list[CupMove] = list(view.moves)
    rng.shuffle(moves)
    if not view.hidden:
        return moves[0]
    # Each earlier hiding place counts for its own cup, and a little for the cups near it.
    places = view.found_at
    moves.sort(key=lambda move: sum(4.0 ** -abs(move.cup - cup) for cup in places), reverse=True)
    # The likeliest cup is kept for the best-paid guess, which is usually this one.
    paid = view.game.points[len(view.lifted) : view.game.cups]
    return moves[sum(points > paid[0] for points in paid)]


STRATEGIES = {"habit": habit, "strong": strong}
