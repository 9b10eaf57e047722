"""Secrets are declared once, on a state's fields. All that a seat sees follows from that.

class Hands(gs.State):
    hands: gs.Private[tuple]  # an item for each seat; a seat sees its own
    deck: gs.Hidden[tuple]  # nobody sees it
"""

from collections import Counter
from typing import Annotated, Any, TypeVar

from gamescore.engine.chance import Chance, in_order
from gamescore.engine.errors import GameError, quoted
from gamescore.text.messages import _

T = TypeVar("T")
Private = Annotated[T, "Private"]
Hidden = Annotated[T, "Hidden"]

FACE_DOWN = "?"
PILES = (tuple, frozenset)

Place = tuple[str, int | None]  # where a secret lies: a field, and the seat if it is Private


def declared(kind: type) -> dict[str, str]:
    """The secrets among a class's own fields: "Private" or "Hidden", by name."""
    return {
        name: secret
        for name, annotation in kind.__annotations__.items()
        for secret in ("Hidden", "Private")
        if secret in getattr(annotation, "__metadata__", ())
        or (isinstance(annotation, str) and annotation.split("[")[0].endswith(secret))
    }


def face_down(secret: object, back: object = FACE_DOWN) -> object:
    """As with cards on a table, everyone can count a pile, and see that a place is empty."""
    if isinstance(secret, PILES):
        return (back,) * len(secret)
    return None if secret is None else back


def things_in(secret: object) -> tuple[Any, ...]:
    return in_order(secret) if isinstance(secret, PILES) else () if secret is None else (secret,)


def places(state: Any) -> dict[Place, Any]:
    """Every secret of a state, by where it lies."""
    found: dict[Place, Any] = {}
    for name, secret in state._secrets.items():
        value = getattr(state, name)
        for seat, item in enumerate(value) if secret == "Private" else [(None, value)]:
            found[name, seat] = item
    return found


def seen(state: Any, seat: int | None, back: object = FACE_DOWN) -> dict[str, Any]:
    """A state's fields as one seat sees them. The luck to come is left out."""
    facts = {n: value for n, value in state.__getstate__().items() if type(value) is not Chance}
    for name in facts.keys() & state._secrets:
        items = facts[name]
        if state._secrets[name] == "Hidden":
            facts[name] = face_down(items, back)
        elif isinstance(items, tuple) and len(items) == state.game.players:
            facts[name] = tuple(
                [x if s == seat else face_down(x, back) for s, x in enumerate(items)]
            )
        else:
            raise GameError(
                _(
                    "{name} is Private, so it must be a tuple with an item for each of the "
                    "{seats} seats, not {value}.",
                    name=name,
                    seats=state.game.players,
                    value=quoted(items),
                )
            )
    return facts


def goes_face_down(state: Any, move: Any) -> bool:
    """Whether a move chooses a secret, like a card laid face down or a number thought of."""
    if not state._secrets:
        return False
    before = places(state)

    def effect(move: Any) -> tuple[dict[str, Any], list[tuple[Any, ...]]]:
        """What everyone sees afterwards, and what is new in each secret place."""
        after = state.after(move)
        return seen(after, None), [_new(before.get(at), x) for at, x in places(after).items()]

    public, gains = effect(move)
    for thing in (new[0] for new in gains if len(new) == 1):
        if thing == move or (len(state.moves) == 1 and str(thing) in str(move)):
            return True
    others = map(effect, state.moves) if any(gains) else ()
    return any(shown == public and new != gains for shown, new in others)


def _new(before: object, after: object) -> tuple[Any, ...]:
    """What has come into a place. A row that has only changed its order is all new."""
    old, now = things_in(before), things_in(after)
    gained = tuple((Counter(now) - Counter(old)).elements())
    return now if len(old) == len(now) and before != after and len(gained) != 1 else gained


class _Untouchable:
    """Stands in for a secret, and fails whatever looks at it."""

    def _refuse(self, *_: object) -> Any:
        raise LookupError

    __eq__ = __ne__ = __hash__ = __bool__ = __repr__ = _refuse


def open_scores(state: Any) -> tuple[Any, ...] | None:
    """The scores, unless a game that is still going works them out from its secrets."""
    scores: tuple[Any, ...] = state.scores
    if None in scores:  # a game may score only at its end
        return None
    if state.over or not state._secrets:
        return scores
    try:
        blind = state.but(**seen(state, None, _Untouchable()))
        return scores if tuple(map(blind.score, range(len(scores)))) == scores else None
    except Exception:
        return None


def reveals(before: Any, move: object, after: Any) -> bool:
    """Whether a move brought a secret or some luck to light, so that it cannot be taken back."""
    for name, luck in before.__getstate__().items():
        if type(luck) is Chance and luck != getattr(after, name):
            return True
    if not before._secrets:
        return False
    try:  # If the move can be made blind to what its maker could not see, it showed nothing.
        blind = before.but(**seen(before, before.turn, _Untouchable())).after(move)
        return bool(after.over or seen(blind, before.turn) != seen(after, before.turn))
    except Exception:
        return True
