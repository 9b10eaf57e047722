"""Dominoes on screen: the other hands above, the line on the felt, and your own hand on a rack."""

from collections.abc import Sequence
from random import Random
from typing import Any, ClassVar

from gamescore.drawing import palette
from gamescore.drawing.board import Board, Scene, Step, seat_names
from gamescore.drawing.markup import Markup, at, h, label, svg, together
from gamescore.engine import Game
from gamescore.games.dominoes import pieces
from gamescore.games.dominoes.guessing import LineView
from gamescore.games.dominoes.layout import Place, laid_out
from gamescore.games.dominoes.pieces import HALF
from gamescore.games.dominoes.rules import HAND_SIZE
from gamescore.games.dominoes.tiles import PASS, TILES, Tile, TileMove
from gamescore.text.messages import _, _n, joined

WIDTH, HEIGHT = 640, 460
FELT_WIDTH, FELT_HEIGHT, FELT_MIDDLE = 584, 212, 198  # the room for the line
LARGEST_HALF = 46
COVER_SEED = 38
SHADOW: dict[str, Any] = {"fill": "#000", "fill_opacity": 0.3}


def tiles(count: int) -> str:
    return _n("{n} tile", "{n} tiles", count)


def _undealt(view: LineView) -> int:
    return len(TILES) - view.game.players * HAND_SIZE[view.game.players]


def _end(side: str, n: int) -> str:
    left, right = _("Left end: {number}.", number=n), _("Right end: {number}.", number=n)
    return left if side == "left" else right


def _line(view: LineView) -> str:
    """The tiles from the left end to the right, each the way round that it lies."""
    laid = [move for move in view.history if move.tile]
    line: list[str] = []
    for move, place in zip(laid, laid_out(view)[0], strict=True):
        if move.side == "left":
            line.insert(0, f"{place.far}-{place.near}")
        else:
            line.append(f"{place.near}-{place.far}")
    return ", ".join(line)


def _seat_mark(view: LineView, seat: int) -> Markup:
    """A seat's number: in gold on its turn, on a star if it has won, with a face if it sulked."""
    lit = seat == view.player or seat in view.winners
    own = [move for number, move in enumerate(view.history) if view.seat_at(number) == seat]
    star = "M0-25L7-12 22-10 13 3 15 20 0 13-15 20-13 3-22-10-7-12Z"
    return together(
        h.path(d=star, fill=palette.GOLD)
        if seat in view.winners
        else h.circle(r=15, fill=palette.GOLD if lit else palette.TEAL),
        h.circle(r=19, fill="none", stroke="#fff", stroke_width=2) if seat == view.player else None,
        label(0, 0, seat + 1, 20, fill=palette.INK if lit else "#fff"),
        at(0, 32, pieces.sulk()) if own[-1:] == [PASS] and not view.over else None,
    )


def _small_hand(view: LineView, seat: int, half: float) -> list[Markup]:
    faces = [pieces.back()] * view.counts[seat]
    if view.shown:
        faces = [pieces.tile(tile.high, tile.low) for tile in view.shown[seat]]
    return [at((half + 2) * i, 0, face, scale=half / HALF, turn=90) for i, face in enumerate(faces)]


def _far_side(view: LineView, near: int) -> Markup:
    """The other hands, in the order of their turns, and the pile that was not dealt."""
    players = view.game.players
    half, room = (21, 184) if players == 4 else (28, 544 / (players - 1))
    hands = []
    for place in range(players - 1):
        seat = (near + 1 + place) % players
        width = 40 + (half + 2) * HAND_SIZE[players]
        x = 34 + room * place + (room - width) / 2 + 36 * (players == 2)
        hands.append(at(x, 36, _seat_mark(view, seat)))
        hands.append(at(x + 23 + half / 2, 46, _small_hand(view, seat, half)))
    pile = [at(0, -5 * i, pieces.back(), scale=0.4, turn=turn) for i, turn in enumerate((8, -7, 2))]
    count = label(0, 28, f"×{_undealt(view)}", 18, fill="#fff")
    return h.g(hands, at(599, 40, pile, count), aria_hidden="true")


class LineBoard(Board[LineView]):
    labels: ClassVar = {"heaviest": _("Plays the most pips")}

    def picture(self, scene: Scene[LineView]) -> Markup:
        view = scene.view
        near = view.seat or 0
        return svg(
            WIDTH,
            HEIGHT,
            h.rect(width=WIDTH, height=HEIGHT, rx=18, fill=palette.WOOD_DARK),
            h.rect(x=6, y=6, width=WIDTH - 12, height=HEIGHT - 12, rx=13, fill=palette.FELT_DARK),
            h.rect(x=6, y=86, width=WIDTH - 12, height=FELT_HEIGHT + 12, fill=palette.FELT),
            _far_side(view, near),
            h.g(at(42, 376, _seat_mark(view, near), scale=1.15), aria_hidden="true"),
            at(WIDTH / 2 + 14, 434, pieces.rack(510)),
            self._hand(scene, near),
            self._felt(scene),
        )

    def _hand(self, scene: Scene[LineView], seat: int) -> Markup:
        view = scene.view
        hand: Sequence[Tile | None] = view.shown[seat] if view.shown else view.hand
        hand = hand or [None] * view.counts[seat]
        placed = []
        for index, tile in enumerate(hand):
            if tile is None:
                piece = at(0, 0, pieces.back(), turn=90)
            elif view.over:
                piece = at(0, 0, pieces.tile(tile.high, tile.low), turn=90)
            else:
                piece = self._held(scene, tile)
            x = WIDTH / 2 + 14 + 69 * (index - (len(hand) - 1) / 2)
            place = f"translate({x:g} 377)"
            placed.append(
                h.g(piece, transform=place, class_="gs-glide", data_key=f"held {tile or index}")
            )
        return h.g(placed)

    def _held(self, scene: Scene[LineView], tile: Tile) -> Markup:
        """A tile that fits stands up in a gold frame. One that fits both ends asks which."""
        moves = [move for move in scene.view.moves if move.tile == tile]
        picked = scene.pick == tile
        rise = 22 if picked else 10 if moves else 0
        hinted = len(moves) == 2 and scene.hint in moves
        return scene.control(
            self.spoken(moves[0]) if len(moves) == 1 else tile,
            h.g(
                at(
                    0,
                    0,
                    pieces.slab(-4, fill=palette.GOLD) if moves else None,
                    pieces.tile(tile.high, tile.low),
                    turn=90,
                ),
                h.rect(x=-34, y=-63, width=68, height=126, rx=11, class_="gs-halo", fill="none"),
                transform=f"translate(0 {-rise})",
                class_="gs-glide",
            ),
            move=None if len(moves) == 2 else moves[0] if moves else tile,
            pick=tile if len(moves) == 2 else None,
            key=tile,
            class_="gs-hinted" * hinted,
        )

    def _felt(self, scene: Scene[LineView]) -> Markup:
        """The line, as large as will fit, with a space at each end."""
        view = scene.view
        places, spaces = laid_out(view)
        if not places:
            outline = {"stroke": "#fff", "stroke_opacity": 0.5, "stroke_dasharray": "7 7"}
            space = pieces.slab(fill=palette.FELT_DARK, stroke_width=2, **outline)
            return at(WIDTH / 2, FELT_MIDDLE, space, scale=LARGEST_HALF / HALF, turn=90)
        lefts, tops, rights, bottoms = zip(
            *(place.box for place in [*places, *spaces.values()]), strict=True
        )
        left, top, right, bottom = min(lefts), min(tops), max(rights), max(bottoms)
        half = min(LARGEST_HALF, FELT_WIDTH / (right - left), (FELT_HEIGHT - 8) / (bottom - top))

        def spot(place: Place) -> tuple[float, float]:
            x = WIDTH / 2 + half * (place.x - (left + right) / 2)
            return x, FELT_MIDDLE + half * (place.y - (top + bottom) / 2)

        def lying(place: Place, *shapes: object, drop: float = 0, **attributes: object) -> Markup:
            x, y = spot(place)
            moved = f"translate({x:.1f} {y + drop:.1f}) rotate({place.turn})"
            return h.g(*shapes, transform=f"{moved} scale({half / HALF:.3f})", **attributes)

        glide: dict[str, Any] = {"class_": "gs-glide gs-arrive"}
        shadows = [lying(place, pieces.slab(**SHADOW), drop=3, **glide) for place in places]
        faces = [pieces.tile(place.near, place.far or 0) for place in places]
        last = places[-1]
        faces[-1] = together(
            pieces.tile(last.near, last.far or 0, "#fff"),
            pieces.slab(0, fill="none", stroke=palette.ORANGE, stroke_width=6),
        )
        return h.g(
            h.g(shadows),
            h.g([lying(place, face, **glide) for place, face in zip(places, faces, strict=True)]),
            [
                at(*spot(space), self._space(scene, side, space, half))
                for side, space in spaces.items()
                if view.ending != "out"
            ],
        )

    def _space(self, scene: Scene[LineView], side: str, space: Place, half: float) -> Markup:
        """The number that an end needs. It is a control once a tile is waiting for an end."""
        view = scene.view
        move = f"{scene.pick} {side}"
        live = move in view.moves
        hinted = scene.hint is not None and scene.hint.side == side
        outline = pieces.slab(
            5,
            fill=palette.GOLD if live else palette.FELT_DARK,
            stroke="#fff",
            stroke_opacity=1 if hinted or live else 0.45,
            stroke_width=6 if hinted else 2.5,
            stroke_dasharray="9 8",
        )
        size = max(19, half * 0.62)
        shapes = together(
            at(0, 0, outline, scale=half / HALF, turn=space.turn),
            label(0, 0, space.near, size, fill=palette.INK if live else "#fff"),
            h.path(
                d=f"M{-size * 0.6:.1f} {size * 0.45:.1f}l{size * 1.2:.1f} {-size * 0.9:.1f}",
                stroke="#ff9d8a",
                stroke_width=3,
                stroke_linecap="round",
            )
            if view.ending == "blocked"
            else None,
        )
        if not live:
            return h.g(shapes, aria_hidden="true")
        left, top, right, bottom = space.box
        wide, tall = max(52, half * (right - left) + 4), max(52, half * (bottom - top) + 4)
        area = {"x": -wide / 2, "y": -tall / 2, "width": wide, "height": tall}
        return scene.control(
            joined([_end(side, space.near), self.spoken(view.moves[view.moves.index(move)])]),
            shapes,
            h.rect(rx=9, class_="gs-halo", fill="none", **area),
            move=move,
            key=side,
            data_focus=side == "left",
        )

    def draw(self, scene: Scene[LineView]) -> Markup:
        name = self.spoken(PASS)
        urged = "gs-main" * (PASS in scene.view.moves)
        sulk = scene.control(name, name, move=PASS, tag="button", type="button", class_=urged)
        return together(self.picture(scene), h.div(sulk, class_="gs-row", hidden=scene.view.over))

    def cover(self, game: Game) -> Markup:
        state: Any = game.start(COVER_SEED)
        while len(state.history) < 4 * game.players and not state.over:
            state = state.play(state.moves[-1])
        return self.picture(Scene(state.view(state.player), seat_names(game.players)))

    def describe(self, scene: Scene[LineView]) -> list[str]:
        view = scene.view
        lines: list[str] = []
        if view.ends:
            lines.append(_("The line: {tiles}.", tiles=_line(view)))
            lines.append(joined([_end("left", view.ends[0]), _end("right", view.ends[1])]))
        for seat, name in enumerate(scene.names):
            hand = view.shown[seat] if view.shown else view.hand if seat == view.seat else ()
            listed = f"({', '.join(hand)})" if hand else ""
            lines.append(joined([joined([name, self.tally(view, seat)], ": "), listed]))
        return [*lines, _("Not dealt: {tiles}.", tiles=tiles(_undealt(view)))]

    def prompt(self, scene: Scene[LineView]) -> str:
        view = scene.view
        if view.ends is None:
            return _("Open the game with {tile}.", tile=view.moves[0])
        left, right = view.ends
        if PASS in view.moves:
            return _("No tile fits. Sulk and miss a turn.")
        if any(move.tile == scene.pick for move in view.moves):
            return _("{tile} fits both ends. Choose one.", tile=scene.pick)
        if left == right:
            return _("Play a tile with a {number}.", number=left)
        return _("Play a tile with a {left} or a {right}.", left=left, right=right)

    def tell(self, step: Step[LineView], names: tuple[str, ...]) -> str:
        name, tile = names[step.seat], step.move.tile
        if tile is None:
            return _("{name} cannot play, and sulks.", name=name)
        if step.before.ends:
            return _("{name} plays {move}.", name=name, move=tile)
        if tile == "6-6":
            return _("{name} opens with the double six.", name=name)
        return _("Nobody has the double six. {name} opens with {tile}.", name=name, tile=tile)

    def spoken(self, move: TileMove) -> str:
        if move.side == "left":
            return _("{tile} at the left end", tile=move.tile)
        if move.side == "right":
            return _("{tile} at the right end", tile=move.tile)
        return move.tile or _("Sulk (pass)")

    def hint(self, view: LineView, rng: Random) -> tuple[Any, str]:
        if PASS in view.moves:
            return PASS, self.prompt(Scene(view, ()))
        return super().hint(view, rng)

    def pause(self, view: LineView) -> int:
        return 1100

    def why_over(self, scene: Scene[LineView]) -> str:
        view = scene.view
        if view.ending == "out":
            return _("{name} has no tiles left.", name=scene.names[view.winners[0]])
        return _("Blocked: nobody can play, so the fewest pips win.")

    def tally(self, view: LineView, seat: int) -> str:
        if view.scores is None:
            return tiles(view.counts[seat])
        return _n("{n} pip", "{n} pips", view.scores[seat])


BOARD = LineBoard()
