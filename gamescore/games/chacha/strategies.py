"""Ways to play Cha-Cha Chihuahua."""

from random import Random

from gamescore.games.chacha.guessing import PartyView
from gamescore.games.chacha.kit import DRAW, WAKE, DogMove

# A colour that one of our dogs already stands on adds less danger than a new one: coming first
# needs a game with no nap at all, and one Siesta is easier to dodge than two.
SHARED = 0.5


def strong(view: PartyView, rng: Random) -> DogMove:
    """Remembers which Siesta cards have gone, and takes dogs from whoever is ahead."""
    moves: tuple[DogMove, ...] = view.moves
    if view.task == "place":
        return _safest(view, moves)
    if view.task == "send":
        return max(moves, key=lambda move: sum(map(view.siestas.count, move.colours)))
    if view.task == "give":
        return next((move for move in moves if move.seat == view.seat), moves[0])
    asks = [move for move in moves if move.kind == "ask"]
    if WAKE in moves and (view.shack > 1 or not asks):
        return WAKE
    if asks:
        return max(asks, key=lambda move: (view.dogs[move.seat], rng.random()))
    return DRAW if DRAW in moves else moves[0]


def _safest(view: PartyView, moves: tuple[DogMove, ...]) -> DogMove:
    """The squares that are least likely to send a dog to the Nap Shack."""
    used = {colour for dog in view.floors[view.waiting[0]] for colour in dog.colours}
    danger = dict.fromkeys(view.game.squares.values(), 0.0)
    for colour in view.siestas:
        danger[colour] = danger.get(colour, 0) + (SHARED if colour in used else 1)

    def risk(move: DogMove) -> float:
        front, back = move.colours
        return danger[front] + (danger[back] if back != front else 0)

    return min(moves, key=risk)


STRATEGIES = {"strong": strong}
