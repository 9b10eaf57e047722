"""What the table says in Cha-Cha Chihuahua. The dances are our own."""

from gamescore.drawing.board import Scene, Step
from gamescore.games.chacha.guessing import PartyView
from gamescore.games.chacha.kit import CHOW_CHOW, DOUBLE, NAP_SHACK, SIESTA, SINGLE, Card, DogMove
from gamescore.text.messages import _, _n, joined

CARDS = {
    SINGLE: _("Single"),
    DOUBLE: _("Double"),
    CHOW_CHOW: _("Chow-Chow"),
    SIESTA: _("Siesta"),
    NAP_SHACK: _("Nap Shack"),
}
COLOURS = {
    "red": _("red heart"),
    "orange": _("orange triangle"),
    "yellow": _("yellow star"),
    "green": _("green square"),
    "blue": _("blue circle"),
    "purple": _("purple diamond"),
}
# In the order of the poses in dogs.py. Every one can be done sitting down.
DANCES = (
    _("Moon Howl: reach up high and sway."),
    _("Wet Dog Wobble: shake from head to tail."),
    _("Squirrel Spotter: point left, point right, and bounce."),
    _("Flying Ears: spread your arms and flap."),
    _("Bone Digger: dig fast with both paws."),
    _("Postman Wave: wave one paw, then the other."),
)


def dogs(count: int) -> str:
    return _n("{n} dog", "{n} dogs", count)


def card_name(card: Card) -> str:
    return joined([CARDS[card.kind], COLOURS[card.colour] if card.colour else ""], ", ")


def dance(view: PartyView) -> str:
    """The dance on the face-up card, if it has one."""
    if view.card is None or view.card.kind not in (SINGLE, DOUBLE):
        return ""
    call = _("Dance!") if view.card.kind == SINGLE else _("Dance together!")
    return joined([call, DANCES[view.card.number % len(DANCES)]])


def siestas_gone(view: PartyView) -> list[str]:
    """The colours that cannot send a dog to sleep until the cards are shuffled again."""
    gone = dict.fromkeys(card.colour for card in view.discards if card.colour)
    return [colour for colour in gone if colour not in view.siestas]


def spoken(move: DogMove) -> str:
    if move.kind == "give":
        return _("Give the second dog to player {number}", number=move.seat + 1)
    if move.kind == "ask":
        return _("Ask player {number} for a dog", number=move.seat + 1)
    if move == "send beside":
        return _("Send a dog from beside the floor")
    if move.kind == "place":
        return _("Place the dog on {squares}", squares="-".join(move.dog.squares))
    if move.kind == "send":
        return _("Send the dog on {squares}", squares="-".join(move.dog.squares))
    plain = {"draw": _("Draw a card"), "keep": _("Keep the card"), "wake": _("Wake the dogs")}
    return plain[move.kind]


def prompt(scene: Scene[PartyView]) -> str:
    view = scene.view
    if view.task == "place":
        if scene.pick:
            return _("Now choose a square next to it.")
        return _("Choose two squares side by side for your dog.")
    if view.task == "give":
        return _("Choose who gets the second dog.")
    if view.task == "ask":
        return _("Choose a player to ask for a dog, or keep the card.")
    if view.task == "send":
        return _("You have been asked for a dog. Choose one of yours to send.")
    return _("Draw a card, or play one that you kept.") if view.moves[1:] else _("Draw a card.")


def tell(step: Step[PartyView], names: tuple[str, ...]) -> str:
    name, move, before, after = names[step.seat], step.move, step.before, step.after
    if move.kind == "draw":
        line = _drawn(step, names)
    elif move.kind == "place":
        line = _("{name} places a dog on {squares}.", name=name, squares="-".join(move.dog.squares))
    elif move.kind == "give":
        line = _("{name} gets the second dog.", name=names[move.seat])
    elif move.kind == "ask":
        line = _("{name} asks {other} for a dog.", name=name, other=names[move.seat])
    elif move.kind == "send":
        line = _("{name} sends a dog over.", name=name)
    elif move.kind == "wake":
        line = _woken(name, before.shack)
    else:
        line = _("{name} keeps the card.", name=name)
    crowded = sum(after.beside) > sum(before.beside)
    return joined([line, _("With no room, a dog stands beside the floor.") if crowded else ""])


def _drawn(step: Step[PartyView], names: tuple[str, ...]) -> str:
    name, before, after = names[step.seat], step.before, step.after
    card = after.card
    assert card is not None
    then: str = ""
    if card.kind == SIESTA:
        napping = after.shack - before.shack
        then = _n("{n} dog goes for a nap.", "{n} dogs go for a nap.", napping)
        then = then if napping else _("No dog is on that colour.")
    elif card.kind == NAP_SHACK:
        kept = _("{name} keeps the card.", name=name)
        then = _woken(name, before.shack) if before.shack else kept
    elif card.kind == DOUBLE and before.pile - after.pile == 2:
        fewest = names[before.dogs.index(min(before.dogs))]
        then = _("{name} gets the second dog.", name=fewest)
    drawn = _("{name} draws a card: {card}.", name=name, card=card_name(card))
    return joined([drawn, then, dance(after) if step.seat == after.seat else ""])


def _woken(name: str, count: int) -> str:
    return _n("{name} wakes {n} dog.", "{name} wakes {n} dogs.", count, name=name)


def describe(scene: Scene[PartyView]) -> list[str]:
    view = scene.view
    lines: list[str] = [
        _(
            "Dog pile: {pile}. Nap Shack: {shack}. Cards left: {cards}.",
            pile=view.pile,
            shack=view.shack,
            cards=len(view.unseen),
        )
    ]
    if view.card:
        lines.append(joined([_("Latest card: {card}.", card=card_name(view.card)), dance(view)]))
    if gone := siestas_gone(view):
        colours = joined((COLOURS[colour] for colour in gone), ", ")
        lines.append(joined([joined([_("Siestas gone"), colours], ": "), "."], ""))
    return lines + [holding(view, seat, name) for seat, name in enumerate(scene.names)]


def holding(view: PartyView, seat: int, name: str) -> str:
    """One seat's dogs, where they stand, and its kept cards."""
    parts: list[str] = [joined([name, dogs(view.dogs[seat])], ": ")]
    for dog in view.floors[seat]:
        colours = joined((COLOURS[colour] for colour in dog.colours), ", ")
        parts.append(joined(["-".join(dog.squares), colours]))
    if view.beside[seat]:
        parts.append(_("beside the floor: {count}", count=view.beside[seat]))
    if view.kept[seat]:
        cards = joined(map(card_name, view.kept[seat]), ", ")
        parts.append(_("kept cards: {cards}", cards=cards))
    return joined([joined(parts, "; "), "."], "")
