"""Guessing at the secrets of any game, from its rules and one seat's view.

The real state is never at hand here, so a guess cannot peek. Practice games show what a secret
can be. Cards are then dealt from the part of the pack that is out of sight. Any other secret is
borrowed from a practice game that was steered to look like the real one.
"""

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple

from gamescore.engine.chance import Chance, in_order, seeds
from gamescore.engine.game import Game
from gamescore.engine.record import remembered
from gamescore.engine.secrets import PILES, Place, face_down, places, seen, things_in
from gamescore.engine.state import State
from gamescore.engine.view import View

DEALS = 600
GAMES, LONGEST = 20, 100  # of the deals, so many are played on for so many moves
SCOUTING = 1000  # moves tried in a few of the games, to find the one that was really made
PATIENCE = 4  # moves that may bring the practice games no closer
TRIES = 20  # guesses, to find one that gives the seat the moves that it has


class Practice(NamedTuple):
    """What random games have shown of the rules."""

    deals: list[State]
    examples: dict[Place, list[Any]]  # values that each secret has had
    pack: Counter[Any]
    dealt: bool  # whether the piles are cards from that pack, rather than dice or a code
    face_up: list[str]  # the public fields in which cards from the pack lie


def practise(game: Game) -> Practice:
    rng = Random(0)
    deals = [game.start(seed >> 11) for seed in seeds(0, 0, DEALS)]
    later = [state for deal in deals[:GAMES] for state in _played_on(deal, rng)]
    examples: dict[Place, list[Any]] = {}
    pack: Counter[Any] = Counter()
    for state in deals + later:
        pack |= _cards(state)
        for place, secret in places(state).items():
            examples.setdefault(place, []).append(secret)
    sizes = [{len(x) for x in found if isinstance(x, PILES)} for found in examples.values()]
    shared_out = sum(map(bool, sizes)) > 1 and set(pack.values()) == {1}
    face_up: list[str] = []
    for name in seen(deals[0], None):
        if name not in {*deals[0]._secrets, "game", "turn"} and all(
            _cards(state) + _shown(state.__getstate__(), [*face_up, name], pack) <= pack
            for state in later
        ):
            face_up.append(name)
    return Practice(deals, examples, pack, shared_out or any(len(s) > 1 for s in sizes), face_up)


def _played_on(state: State, rng: Random) -> Iterator[State]:
    for _ in range(LONGEST):
        yield state
        if state.over:
            return
        state = state.after(rng.choice(state.moves))


def _cards(state: State) -> Counter[Any]:
    piles = [secret for secret in places(state).values() if isinstance(secret, PILES)]
    return Counter(card for pile in piles for card in in_order(pile))


def _shown(facts: dict[str, Any], names: list[str], pack: Counter[Any]) -> Counter[Any]:
    def cards_in(value: object) -> list[Any]:
        if value in pack:
            return [value]
        return [card for x in value for card in cards_in(x)] if isinstance(value, PILES) else []

    return Counter(card for name in names for card in cards_in(facts.get(name)))


def _likeness(one: object, other: object) -> int:
    """How many parts of two values are the same."""
    if isinstance(one, tuple) and isinstance(other, tuple):
        return sum(map(_likeness, one, other)) + (one == other)
    if isinstance(one, frozenset) and isinstance(other, frozenset):
        return len(one & other) - len(one - other)
    return int(one == other)


def lookalikes(view: View[Any], states: list[State]) -> list[State]:
    """Play all the deals on together, and keep those that come to look most like the view."""
    rng = Random(0)
    public = {n: x for n, x in view._facts if n not in {*view._kind._secrets, "game", "turn"}}

    def likeness(state: State) -> tuple[bool, int, bool, bool]:
        facts = sum(_likeness(getattr(state, name, None), x) for name, x in public.items())
        backs = [face_down(x) for x in places(state).values()]
        moves = state.turn == view.turn and (not view.moves or state.moves == view.moves)
        return state.over == view.over, facts, backs == wanted, moves

    def closest(made: list[tuple[State, Any]]) -> tuple[list[State], list[Any]]:
        """Of some states and the moves that led to them, those most like the view."""
        marks = [likeness(state) for state, _ in made]
        top = max(marks)
        kept = [pair for pair, mark in zip(made, marks, strict=True) if mark == top]
        return [state for state, _ in kept], [move for _, move in kept]

    wanted = [face_down(x) for x in places(view._position).values()]
    states = best = closest([(state, None) for state in states])[0]
    perfect, patience = (True, sum(_likeness(x, x) for x in public.values()), True, True), PATIENCE
    while patience and likeness(best[0]) != perfect and not states[0].over:
        scouts = states[: max(4, SCOUTING // len(states[0].moves))]
        likely = closest([(s.after(move), move) for s in scouts for move in s.moves])[1]
        for _ in range(2):  # the second time, with only the moves that did best
            chosen = [(state, rng.choice(likely)) for state in states]
            made = [(state.after(move), move) for state, move in chosen if move in state.moves]
            if not made:
                return best
            moved, likely = closest(made)
        states, patience = moved, patience - 1
        if likeness(states[0]) > likeness(best[0]):
            best, patience = states, PATIENCE
    return best


class GuessingView(View[State]):
    """The view of a game that does not say how to guess its secrets."""

    @remembered
    def _practice(self) -> Practice:
        practice: Practice = self.game._memory.recall(practise, self.game)
        return practice

    @remembered
    def _lookalikes(self) -> list[State]:
        return lookalikes(self, self._practice.deals)

    @remembered
    def _unseen(self) -> list[Any]:
        practice, secrets = self._practice, places(self._position)
        own = [x for (_, seat), x in secrets.items() if seat is not None and seat == self.seat]
        held = Counter(card for hand in own for card in things_in(hand))
        shown = _shown(dict(self._facts), practice.face_up, practice.pack)
        return list((practice.pack - held - shown).elements())

    def _imagined(self, rng: Random) -> State:
        if not self._kind._secrets:
            return super()._imagined(rng)
        for _ in range(TRIES):
            state = self._with(Chance.imagined(rng), **self._guesses(rng))
            if state.view(self.seat) == self:
                break
        return state

    def _guesses(self, rng: Random) -> dict[str, Any]:
        practice, secrets = self._practice, places(self._position)
        unseen = rng.sample(self._unseen, len(self._unseen))
        borrowed: dict[Place, Any] = {}
        for place, back in secrets.items():
            if back is None or (place[1] is not None and place[1] == self.seat):
                continue
            examples = practice.examples.get(place, [back])
            if not (isinstance(back, tuple) and practice.dealt):
                borrowed = borrowed or places(rng.choice(self._lookalikes))
                fitting = [borrowed.get(place)]
                if face_down(fitting[0]) != back:
                    fitting = [x for x in examples if face_down(x) == back]
                if fitting or not isinstance(back, tuple):
                    secrets[place] = rng.choice(fitting or [back])
                    continue
            spare = list(practice.pack) or back  # for a pile that has outgrown the pack
            cards = [unseen.pop() if unseen else rng.choice(spare) for _ in back]
            secrets[place] = (frozenset if isinstance(examples[-1], frozenset) else tuple)(cards)
        return {
            name: secrets[name, None]
            if secret == "Hidden"
            else tuple(secrets[name, seat] for seat in range(self.game.players))
            for name, secret in self._kind._secrets.items()
        }
