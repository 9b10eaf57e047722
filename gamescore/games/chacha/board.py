"""Cha-Cha Chihuahua on screen: your floor large, the others above it, and the cards beside it."""

from collections import Counter
from random import Random
from typing import Any

from gamescore.drawing import palette
from gamescore.drawing.board import Board, Scene
from gamescore.drawing.markup import Markup, at, h, label, svg, together
from gamescore.engine import Game
from gamescore.games.chacha import dogs, kit, pieces, words
from gamescore.games.chacha.floors import Floor
from gamescore.games.chacha.guessing import PartyView
from gamescore.games.chacha.kit import NAP_SHACK, SIESTA, SINGLE, Card, DogMove
from gamescore.games.chacha.rules import ChaCha
from gamescore.text.messages import _, joined

WIDTH, HEIGHT = 640, 590
STAGE, PANEL, DIM = "#3a2a5c", "#2a1e45", "#cfc4ea"


def _frame(width: float, height: float, live: bool, **style: object) -> Markup:
    """From its top left corner. It is edged with gold when it can be played."""
    edge = {"stroke": palette.GOLD, "stroke_width": 5} if live else {}
    return h.rect(width=width, height=height, rx=14, **{"fill": "none"} | edge | style)


class PartyBoard(Board[PartyView]):
    describe, prompt = staticmethod(words.describe), staticmethod(words.prompt)
    tell, spoken = staticmethod(words.tell), staticmethod(words.spoken)

    def covers(self, view: PartyView) -> bool:
        """Nobody knows the order of the cards, so there is nothing to look away from."""
        return False

    def picture(self, scene: Scene[PartyView]) -> Markup:
        view = scene.view
        own = view.seat if view.seat is not None else 0
        others = [(own + step) % view.game.players for step in range(1, view.game.players)]
        left = (WIDTH - 208 * len(others)) / 2 + 4
        return svg(
            WIDTH,
            HEIGHT,
            h.rect(width=WIDTH, height=HEIGHT, rx=18, fill=STAGE),
            [at(left + 208 * i, 12, self._other(scene, seat)) for i, seat in enumerate(others)],
            at(12, 172, self._own(scene, own)),
            at(404, 172, self._middle(scene)),
        )

    def _other(self, scene: Scene[PartyView], seat: int) -> Markup:
        view = scene.view
        move = (kit.GIVE if view.task == "give" else kit.ASK)[seat]
        live = move in view.moves
        name = words.holding(view, seat, scene.names[seat])
        panel = h.g(
            _frame(200, 150, live, fill=PANEL),
            at(74, 75, Floor(scene, seat).drawn(134)),
            at(168, 32, self._number(view, seat)),
            at(156, 76, pieces.paw(DIM), scale=0.62),
            label(182, 75, view.dogs[seat], 26, fill="#fff"),
            [at(158 + 22 * i, 122, card) for i, card in enumerate(self._kept(view, seat))],
            aria_hidden="true",  # the control's name says all of it in words
        )
        name = joined([words.spoken(move), name], ". ") if live else name
        halo = _frame(200, 150, False, class_="gs-halo")
        return together(panel, scene.control(name, halo, move=move, key=f"seat {seat}"))

    def _own(self, scene: Scene[PartyView], seat: int) -> Markup:
        view = scene.view
        live = view.task in ("place", "send") and bool(view.moves)
        return together(
            at(2, 28, _frame(378, 378, live, fill=PANEL)),
            at(191, 217, Floor(scene, seat).drawn(372, clickable=True)),
            h.g(
                at(26, 8, self._number(view, seat)),
                at(80, 8, self._off_floor(view, seat), scale=0.8),
                [at(350 - 44 * i, 10, card) for i, card in enumerate(self._kept(view, seat))],
                aria_hidden="true",
            ),
        )

    def _number(self, view: PartyView, seat: int) -> Markup:
        """Ringed on its turn, and crowned if it has won."""
        crown = h.path(d="M-12-17L-15-31-6-25 0-35 6-25 15-31 12-17Z", fill=palette.GOLD)
        return together(
            h.circle(r=22, fill="none", stroke="#fff", stroke_width=3)
            if seat == view.player
            else None,
            h.circle(r=17, fill=palette.SERIES[seat], stroke="#fff", stroke_width=1),
            label(0, 0, seat + 1, 23, fill="#fff"),
            at(4, 2, crown, turn=28) if seat in view.winners else None,
        )

    def _off_floor(self, view: PartyView, seat: int) -> Markup | None:
        """Dogs that are waiting to be placed, or that found no room."""
        count = view.beside[seat] + view.waiting.count(seat)
        head = at(0, 6, dogs.head(dogs.COATS[0]), scale=0.9)
        return together(head, _count(20, 16, count)) if count else None

    def _kept(self, view: PartyView, seat: int) -> list[Markup]:
        counts = Counter(card.kind for card in view.kept[seat])
        faces = {card.kind: at(0, 0, pieces.face(card), scale=0.38) for card in view.kept[seat]}
        return [at(0, 0, faces[kind], _count(12, 20, n), scale=0.8) for kind, n in counts.items()]

    def _middle(self, scene: Scene[PartyView]) -> Markup:
        """The cards, the dog pile and the Nap Shack."""
        view = scene.view
        left = len(view.unseen)
        draw = scene.control(
            joined([words.spoken(kit.DRAW), left], ": "),
            at(-4, -4, _frame(112, 152, kit.DRAW in view.moves)),
            at(52, 72, pieces.back(), label(0, 38, left, 28, fill="#fff")),
            at(-4, -4, _frame(112, 152, False, class_="gs-halo")),
            move=kit.DRAW,
        )
        if view.card:
            face = h.g(pieces.face(view.card), class_="gs-arrive", data_key=f"card {view.turns}")
        else:
            face = pieces.blank(PANEL)
        shack = joined([words.CARDS[NAP_SHACK], words.dogs(view.shack)], ": ")
        wake = scene.control(
            joined([words.spoken(kit.WAKE), shack], ". ") if kit.WAKE in view.moves else shack,
            _frame(224, 94, kit.WAKE in view.moves, fill=PANEL),
            at(68, 49, pieces.shack(sleeper=view.shack > 0), scale=0.78),
            at(132, 24, pieces.snore(DIM)) if view.shack else None,
            label(180, 49, view.shack, 44, fill="#fff"),
            _frame(224, 94, False, class_="gs-halo"),
            move=kit.WAKE,
        )
        return together(
            at(2, 4, draw),
            h.g(
                at(172, 76, face),
                at(0, 160, self._siestas(view)),
                at(0, 222, self._pile(view)),
                aria_hidden="true",
            ),
            at(0, 312, wake),
        )

    def _siestas(self, view: PartyView) -> Markup:
        gone = words.siestas_gone(view)
        return together(
            _frame(224, 56, False, fill=PANEL),
            label(112, 14, _("Siestas gone"), 18, fill=DIM),
            [
                at(112 + 32 * (i - (len(gone) - 1) / 2), 39, pieces.pin(colour), scale=1.35)
                for i, colour in enumerate(gone)
            ],
        )

    def _pile(self, view: PartyView) -> Markup:
        return together(
            _frame(224, 84, False, fill=PANEL),
            at(68, 42, pieces.basket(view.pile)),
            label(180, 44, view.pile, 44, fill="#fff"),
        )

    def draw(self, scene: Scene[PartyView]) -> Markup:
        view = scene.view
        extras = [kit.KEEP, kit.SEND_BESIDE, *([] if view.seat is None else [kit.GIVE[view.seat]])]
        buttons = []
        for move in extras:
            if move in view.moves:
                name = _("Keep both dogs") if move.kind == "give" else words.spoken(move)
                buttons.append(scene.control(name, name, move=move, tag="button"))
        dance = words.dance(view)
        note = h.p(h.b(dance), class_="gs-note") if dance and not buttons else None
        return together(
            self.picture(scene), h.div(note, buttons, class_="gs-row", style="min-height:2.5em")
        )

    def cover(self, game: Game) -> Markup:
        game = ChaCha()
        posed = ("a5-b5", "e5-e6", "b2-b3", "d1-e1", "c4-d4", "f2-f3")
        floor = tuple(dog for dog in game.places if "-".join(dog.squares) in posed)
        view: Any = game.start(0).but(floors=(floor,) * game.players).view(None)
        cards = (Card(SIESTA, 0, "blue"), Card(SINGLE, 2, None))
        return svg(
            640,
            400,
            h.rect(width=640, height=400, rx=18, fill=STAGE),
            at(202, 200, Floor(Scene(view, ()), 0).drawn(372, clickable=True)),
            at(462, 112, pieces.face(cards[0]), turn=-8),
            at(562, 118, pieces.face(cards[1]), turn=9),
            at(506, 304, pieces.shack(sleeper=True), scale=1.45),
            at(600, 240, pieces.snore(DIM), scale=1.4),
        )

    def badge(self, seat: int) -> Markup:
        disc = h.circle(r=17, fill=palette.SERIES[seat])
        return svg(34, 34, at(17, 17, disc, label(0, 0, seat + 1, 22, fill="#fff")))

    def hint(self, view: PartyView, rng: Random) -> tuple[DogMove, str]:
        move = super().hint(view, rng)[0]
        why = _("These colours are the safest from the Siestas still to come.")
        return move, joined([words.spoken(move), why if move.kind == "place" else ""], ". ")

    def why_over(self, scene: Scene[PartyView]) -> str:
        return _("The dog pile is empty.")

    def tally(self, view: PartyView, seat: int) -> str:
        return words.dogs(view.dogs[seat])

    def pause(self, view: PartyView) -> int:
        """Longer where a card has just been turned over, or has sent dogs to sleep."""
        siesta = view.card is not None and view.card.kind == SIESTA
        return 1500 if siesta else 700 if view.task == "draw" or not view.turns else 1100


def _count(x: float, y: float, count: int) -> Markup | None:
    return at(x, y, h.circle(r=13, fill=palette.PAPER), label(0, 0, count)) if count > 1 else None


BOARD = PartyBoard()
