"""Cinquillo on screen: the players, four rows growing out from the fives, and a hand."""

from typing import Any, ClassVar

from gamescore.drawing import palette
from gamescore.drawing.board import Board, Scene, Step, seat_names
from gamescore.drawing.markup import Markup, at, h, image, label, svg, together
from gamescore.engine import Game
from gamescore.games.cinquillo import pieces
from gamescore.games.cinquillo.deck import FIVE, SUITS, Card
from gamescore.games.cinquillo.guessing import HandView
from gamescore.games.cinquillo.notation import SUIT_NAMES, card_name
from gamescore.games.cinquillo.rules import PASS
from gamescore.games.cinquillo.suits import LONG, SIGNS, star
from gamescore.text.messages import _, _n, joined

WIDTH, PLAYERS, ROW, HAND = 640, 54, 87, 128  # the last three are heights
COLUMN, ON_TABLE, IN_HAND = 61, 0.53, 0.64
PALE = "#b5d3c8"


def cards(count: int) -> str:
    return _n("{n} card", "{n} cards", count)


def _rows(view: HandView) -> list[list[Card]]:
    deck = view.game.cards
    return [[card for card in deck if card.suit == suit] for suit in SUITS[view.game.deck]]


def _badge(seat: int, fill: str) -> Markup:
    return together(
        h.circle(r=13, fill=fill, stroke=palette.INK, stroke_width=1.5), label(0, 0, seat + 1, 18)
    )


class LayoutBoard(Board[HandView]):
    labels: ClassVar = {
        "keep fives": _("Keeps its fives"),
        "fives first": _("Lays fives first"),
        "own suits": _("Opens its own suits"),
        "deck": _("Deck"),
        "spanish": _("Spanish cards"),
        "ordinary": _("Ordinary cards"),
        "opening": _("First card"),
        "any five": _("Any five"),
        "five of oros": _("Five of coins (or diamonds)"),
    }

    def picture(self, scene: Scene[HandView]) -> Markup:
        """Without a hand, if the view has none."""
        return self._table(scene, with_hand=scene.view.seat is not None)

    def draw(self, scene: Scene[HandView]) -> Markup:
        return self._table(scene, with_hand=True)

    def _table(self, scene: Scene[HandView], with_hand: bool) -> Markup:
        edge = PLAYERS + 4 * ROW + 8
        height = edge + HAND * with_hand
        return svg(
            WIDTH,
            height,
            h.rect(width=WIDTH, height=height, rx=18, fill=palette.FELT),
            h.g(self._players(scene.view), self._layout(scene.view), aria_hidden="true"),
            at(0, edge, self._hand(scene)) if with_hand else None,
        )

    def _players(self, view: HandView) -> list[Markup]:
        """Each player's cards, face down, and who has just passed."""
        players, latest = view.game.players, dict(view.history)
        drawn = []
        for seat, size in enumerate(view.scores):
            lit = seat == view.player or seat in view.winners
            back = h.rect(x=-9, y=-14, width=18, height=28, rx=3)
            turns = [number - (size - 1) / 2 for number in range(size)]
            fan = [at(14 + 3.6 * turn, turn * turn / 9 - 1, back, turn=5 * turn) for turn in turns]
            passed = together(
                h.rect(x=-15, y=1, width=58, height=19, rx=9, fill=palette.PAPER),
                label(14, 10, self.spoken(PASS), 15),
            )
            rim: dict[str, Any] = {"stroke": palette.GOLD if lit else None, "stroke_width": 3}
            place = together(
                h.rect(x=-50, y=-21, width=100, height=42, rx=21, fill=palette.FELT_DARK, **rim),
                h.g(fan, fill=palette.RED, stroke=palette.PAPER),
                at(-31, 0, _badge(seat, palette.GOLD if lit else palette.PAPER)),
                passed if latest.get(seat) == PASS and seat != view.player else None,
                at(14, 1, star(5, 16, 7, palette.GOLD)) if seat in view.winners else None,
            )
            drawn.append(at(WIDTH / 2 + (seat - (players - 1) / 2) * 620 / players, 28, place))
        return drawn

    def _layout(self, view: HandView) -> list[Markup]:
        laid = [(seat, move) for seat, move in view.history if move != PASS]
        wanted = [] if view.over else view.wanted
        drawn, marks = [], []
        for number, row in enumerate(_rows(view)):
            for column, card in enumerate(row):
                x = WIDTH / 2 + (column - (len(row) - 1) / 2) * COLUMN
                y = PLAYERS + (number + 0.5) * ROW + 1
                if card in view.table:
                    piece = pieces.face(card, large_index=True)
                else:
                    piece = self._gap(card, card in wanted, card in view.moves)
                drawn.append(at(x, y, piece, scale=ON_TABLE))
                if laid and card == laid[-1][1]:
                    ring = pieces.outline(2, fill="none", stroke=palette.ORANGE, stroke_width=7)
                    who = at(21, -31, _badge(laid[-1][0], palette.PAPER), scale=0.8)
                    marks.append(at(x, y, at(0, 0, ring, scale=ON_TABLE), who))
        return drawn + marks

    def _gap(self, card: Card, wanted: bool, mine: bool) -> Markup:
        """An empty place: dashed if its card could be laid now, and solid gold if I can lay it."""
        ink = palette.GOLD if mine else PALE
        sign = at(0, 24, SIGNS[card.suit], scale=1.3 if card.suit in LONG else 1.8)
        is_five = card.rank == FIVE
        return together(
            pieces.outline(
                -2,
                fill=palette.FELT_DARK,
                fill_opacity=1 if wanted else 0.4,
                stroke=ink if wanted else None,
                stroke_width=6 if mine else 3,
                stroke_dasharray=None if mine else "10 9",
            ),
            label(
                0,
                -44 if is_five else 0,
                pieces.index(card),
                42,
                fill=ink,
                fill_opacity=1 if wanted else 0.4,
            ),
            h.g(pieces.inked(sign), stroke_opacity=0.6) if is_five else None,
        )

    def _hand(self, scene: Scene[HandView]) -> Markup:
        view = scene.view
        rail = h.path(
            d=f"M0 0H{WIDTH}V{HAND - 18}q0 18-18 18H18q-18 0-18-18Z", fill=palette.WOOD_DARK
        )
        size = view.scores[view.player or 0] if view.seat is None else len(view.hand)
        step = min(72, 470 / max(1, size - 1))
        xs = [280 + (place - (size - 1) / 2) * step for place in range(size)]
        if view.seat is None:
            return together(rail, [at(x, 72, pieces.back(), scale=IN_HAND) for x in xs])
        held = [self._held(scene, card, x) for card, x in zip(view.hand, xs, strict=True)]
        return together(rail, held, None if view.over else at(596, 70, self._pass(scene)))

    def _held(self, scene: Scene[HandView], card: Card, x: float) -> Markup:
        """A card that can be laid stands up out of the hand."""
        legal = card in scene.view.moves
        rim = palette.INK if card == scene.hint else palette.GOLD  # a hint's dashes are white
        waiting = scene.view.moves and not legal
        name = _("Lay the {card}", card=card_name(card)) if legal else card_name(card)
        # Someone who plays by voice says what is printed on the card: 12, for a king.
        index = pieces.index(card)
        return scene.control(
            name if index in name else joined([name, index], ", "),
            at(
                0,
                0,
                pieces.outline(7, fill=rim) if legal else None,
                pieces.face(card, large_index=True),
                pieces.outline(fill=palette.INK, fill_opacity=0.16) if waiting else None,
                pieces.outline(6, fill="none", class_="gs-halo"),
                # A full hand has smaller cards, so that no figure's suit is covered.
                scale=IN_HAND - 0.035 * max(0, len(scene.view.hand) - 8),
            ),
            move=card,
            transform=f"translate({x:.1f} {58 if legal else 73})",
            class_="gs-glide",
        )

    def _pass(self, scene: Scene[HandView]) -> Markup:
        must = PASS in scene.view.moves
        return scene.control(
            self.spoken(PASS),
            h.circle(r=34, fill=palette.GOLD if must else "#5a3617"),
            label(0, 0, self.spoken(PASS), 20, fill=palette.INK if must else palette.WOOD_LIGHT),
            h.circle(r=38, fill="none", class_="gs-halo"),
            move=PASS,
        )

    def cover(self, game: Game) -> Markup:
        view: Any = game.start(0).view(None)
        spans = (slice(2, 10), slice(0, 6), slice(3, 9), slice(1, 8))
        laid = [card for row, span in zip(_rows(view), spans, strict=True) for card in row[span]]
        left = len(view.game.cards) - len(laid)
        sizes = tuple(len(range(seat, left, game.players)) for seat in range(game.players))
        view = view.but(table=frozenset(laid), scores=sizes)
        return self.picture(Scene(view, seat_names(game.players)))

    def describe(self, scene: Scene[HandView]) -> list[str]:
        view, lines = scene.view, []
        for row in _rows(view):
            laid = [card for card in row if card in view.table]
            suit = SUIT_NAMES[row[0].suit]
            if len(laid) > 1:
                low, high = card_name(laid[0]), card_name(laid[-1])
                lines.append(_("On the table: from {low} to {high}.", low=low, high=high))
            elif laid:
                lines.append(_("On the table: {card}.", card=card_name(laid[0])))
            else:
                lines.append(_("No {suit} are on the table.", suit=suit))
        if view.hand:
            lines.append(_("In your hand: {cards}.", cards=joined(map(card_name, view.hand), ", ")))
        sizes = zip(scene.names, map(cards, view.scores), strict=True)
        return [*lines, joined([joined(size, ": ") for size in sizes], "; ")]

    def as_text(self, view: HandView) -> str:
        rows = [
            f"{row[0].suit:9}"
            + "".join(f"{pieces.index(card) if card in view.table else '.':>3}" for card in row)
            for row in _rows(view)
        ]
        return "\n".join([*rows, *super().as_text(view).splitlines()[len(rows) :]])

    def as_image(self, view: HandView) -> Markup:
        drawing = self.picture(Scene(view, seat_names(view.game.players)))
        return image(drawing, " ".join(super().as_text(view).split()))

    def prompt(self, scene: Scene[HandView]) -> str:
        if PASS in scene.view.moves:
            return _("None of your cards fits, so you must pass.")
        return _("Lay one of the raised cards.")

    def tell(self, step: Step[HandView], names: tuple[str, ...]) -> str:
        if step.move == PASS:
            return _("{name} passes.", name=names[step.seat])
        return _("{name} lays the {card}.", name=names[step.seat], card=card_name(step.move))

    def spoken(self, move: Any) -> str:
        return _("Pass") if move == PASS else card_name(move)

    def why_over(self, scene: Scene[HandView]) -> str:
        return _("{name} has no cards left.", name=scene.names[scene.view.winners[0]])

    def tally(self, view: HandView, seat: int) -> str:
        return cards(view.scores[seat])

    def pause(self, view: HandView) -> int:
        return 700


BOARD = LayoutBoard()
