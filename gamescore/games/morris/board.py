"""Nine Men's Morris on screen: the board, with a rack of counters on either side."""

from random import Random
from typing import ClassVar

from gamescore.drawing import palette
from gamescore.drawing.board import PictureBoard, Scene, Step, seat_names
from gamescore.drawing.markup import Markup, at, h, svg, together
from gamescore.engine import Game, View
from gamescore.games.morris import pieces
from gamescore.games.morris.points import LINES, NUMBER, POINTS, CounterMove
from gamescore.games.morris.rules import COUNTERS, FREE, SLIDES_TO_DRAW, Position
from gamescore.text.messages import _, _n, joined

MorrisView = View[Position]

WIDTH, HEIGHT = 648, 536
WARN_OF_DRAW = 20  # slides before it
COVER = "d6 f4 b4 d2 b6 b2 f6 xb2 f2 g4 b2 xg4 d5"


def _mills(position: Position, seat: int) -> list[tuple[str, ...]]:
    return [line for line in LINES if set(line) <= set(position.counters(seat))]


def _owner(position: Position, point: str) -> int | None:
    seat = position.board[NUMBER[point]]
    return None if seat == FREE else seat


def _ring(colour: str, radius: int = 28) -> Markup:
    """Edged, so that it shows on pale wood whatever its colour."""
    return together(
        h.circle(cy=1, r=radius, fill="none", stroke=pieces.CARVED, stroke_width=7.5),
        h.circle(cy=1, r=radius, fill="none", stroke=colour, stroke_width=5),
    )


def _in_words(move: CounterMove) -> str:
    if move.kind == "capture":
        return _("Capture this counter")
    if move.start:
        return _("Move here from {start}", start=move.start)
    return _("Place a counter here")


class MorrisBoard(PictureBoard[MorrisView]):
    labels: ClassVar = {"greedy": _("Makes and blocks mills"), "flying": _("Flying")}

    def picture(self, scene: Scene[MorrisView]) -> Markup:
        return svg(
            WIDTH,
            HEIGHT,
            h.rect(width=WIDTH, height=HEIGHT, rx=18, fill=palette.FELT),
            at(WIDTH / 2, HEIGHT / 2 - 2, self._board(scene), self._racks(scene.view, 290)),
        )

    def cover(self, game: Game) -> Markup:
        state = game.start()
        for move in COVER.split():
            state = state.play(move)
        scene: Scene[MorrisView] = Scene(state.view(None), seat_names(2))  # type: ignore[arg-type]
        return svg(
            640,
            400,
            h.rect(width=640, height=400, rx=18, fill=palette.FELT),
            at(320, 198, self._board(scene), self._racks(scene.view, 340), scale=0.73),
        )

    def _board(self, scene: Scene[MorrisView]) -> Markup:
        position = scene.view.imagine()
        last, hint = scene.last.move if scene.last else None, scene.hint
        closed = last.point if last and position.capturing else None
        mills = [line for seat in (0, 1) for line in _mills(position, seat)]
        return together(
            pieces.plank(),
            pieces.lines(),
            h.g([pieces.mill(line, new=closed in line) for line in mills]),
            h.g(pieces.arrow(last.start, last.point, palette.BLUE) if last and last.start else ""),
            [at(*pieces.place_of(point), self._point(scene, point)) for point in POINTS],
            h.g(pieces.arrow(hint.start, hint.point, palette.GREEN), pointer_events="none")
            if hint and hint.start
            else None,
        )

    def _point(self, scene: Scene[MorrisView], point: str) -> Markup:
        view, position = scene.view, scene.view.imagine()
        owner = _owner(position, point)
        can_go = any(move.start == point for move in view.moves)
        if position.capturing:
            move = f"x{point}"
        elif scene.pick and owner != position.turn:
            move = f"{scene.pick}-{point}"
        else:
            move = point
        legal = move in view.moves

        name = _("{point}: free", point=point)
        if owner is not None:
            name = joined([point, scene.names[owner]], ": ")
        if legal:
            name = joined([name, _in_words(position.read(move))], ". ")
        elif can_go:
            name = joined([name, _("Move this counter")], ". ")

        ring = mark = None
        last = scene.last.move if scene.last else None
        if legal and owner is not None:
            ring, mark = _ring(palette.GOLD), pieces.cross(7, palette.RED)
        elif legal:
            size = 15 if scene.pick else 11
            mark = h.circle(r=size, fill=palette.GOLD, stroke=pieces.CARVED, stroke_width=3)
        elif can_go and scene.pick in (None, point):
            ring = _ring(palette.GOLD)
        elif view.ending in ("blocked", "two left") and owner == position.turn:
            mark = pieces.cross(7, palette.INK)
        if last and last.point == point:
            mark = together(self._last_mark(last), mark)
        lifted = "translate(0 -7) scale(1.16)" if scene.pick == point else "translate(0 0) scale(1)"
        piece = None if owner is None else h.g(pieces.counter(owner), class_="gs-arrive")
        return scene.control(
            name,
            h.circle(r=32.5, class_="gs-halo", fill="none"),
            h.g(h.g(ring), h.g(piece), transform=lifted, class_="gs-glide"),
            h.g(mark),
            move=None if can_go else move,
            pick=point if can_go else None,
            key=point,
        )

    def _last_mark(self, move: CounterMove) -> Markup:
        if move.kind == "capture":
            gone = {"stroke": palette.BLUE, "stroke_width": 3, "stroke_dasharray": "6 6"}
            return together(h.circle(r=23, fill="none", **gone), pieces.cross(12, palette.BLUE))
        return h.circle(r=8, fill=palette.BLUE, stroke=palette.PAPER, stroke_width=3)

    def _racks(self, view: MorrisView, apart: int) -> Markup:
        """A seat's counters in hand from the top down, and its captures from the bottom up."""
        position = view.imagine()
        racks = []
        for seat in (0, 1):
            lit = seat == view.player or seat in view.winners
            edge = {"stroke": palette.GOLD, "stroke_width": 3} if lit else {}
            captive = together(pieces.counter(1 - seat), pieces.cross(9, palette.INK))
            rack = together(
                h.rect(x=-27, y=-254, width=54, height=512, rx=27, fill=palette.FELT_DARK, **edge),
                [
                    at(0, 55 * n - 222, pieces.counter(seat), scale=0.92)
                    for n in range(position.in_hand(seat))
                ],
                [
                    at(0, 229 - 42 * n, captive, scale=0.72)
                    for n in range(COUNTERS - position.score(1 - seat))
                ],
            )
            racks.append(at(apart if seat else -apart, 0, rack))
        return h.g(racks, aria_hidden="true")

    def badge(self, seat: int) -> Markup:
        return svg(56, 56, at(28, 26.5, pieces.counter(seat)))

    def describe(self, scene: Scene[MorrisView]) -> list[str]:
        position = scene.view.imagine()
        lines: list[str] = []
        for seat, name in enumerate(scene.names):
            points = ", ".join(position.counters(seat))
            hand = position.in_hand(seat)
            facts = [
                _("On the board: {points}.", points=points) if points else "",
                _n("{n} counter in hand.", "{n} counters in hand.", hand) if hand else "",
                *(_("Mill: {points}.", points=", ".join(line)) for line in _mills(position, seat)),
            ]
            lines.append(joined([name, joined(facts)], ": "))
        return lines

    def as_text(self, view: MorrisView) -> str:
        grid = [[" "] * 25 for _row in range(13)]

        def cell(point: str) -> tuple[int, int]:
            return 2 * (7 - int(point[1])), 4 * (ord(point[0]) - ord("a"))

        for line in LINES:
            (top, left), _middle, (bottom, right) = sorted(map(cell, line))
            for row in range(top, bottom + 1):
                grid[row][left : right + 1] = "-" * (right + 1 - left) if top == bottom else "|"
        for point in POINTS:
            row, column = cell(point)
            grid[row][column] = {None: "+", 0: "1", 1: "2"}[_owner(view.imagine(), point)]
        rows = [f"{' ' if n % 2 else 7 - n // 2}  {''.join(row)}" for n, row in enumerate(grid)]
        return "\n".join([*rows, "   " + "   ".join("abcdefg"), super().as_text(view)])

    def prompt(self, scene: Scene[MorrisView]) -> str:
        position = scene.view.imagine()
        if position.capturing:
            return _("A mill! Capture a counter of the other colour.")
        if position.to_place:
            return _("Place a counter on a free point.")
        if scene.pick:
            task = _("Choose where the counter on {point} goes.", point=scene.pick)
        elif any(move.kind == "fly" for move in position.moves):
            task = _("Choose a counter. It may fly to any free point.")
        else:
            task = _("Choose a counter to slide.")
        left = SLIDES_TO_DRAW - position.quiet
        warning = _n("{n} slide until a draw.", "{n} slides until a draw.", left)
        return joined([task, warning]) if left <= WARN_OF_DRAW else task

    def tell(self, step: Step[MorrisView], names: tuple[str, ...]) -> str:
        name, start, point = names[step.seat], step.move.start, step.move.point
        if step.move.kind == "capture":
            return _("{name} captures the counter on {point}.", name=name, point=point)
        if start:
            line = _("{name} moves from {start} to {point}.", name=name, start=start, point=point)
        else:
            line = _("{name} places a counter on {point}.", name=name, point=point)
        return joined([line, _("A mill!")]) if step.after.capturing else line

    def hint(self, view: MorrisView, rng: Random) -> tuple[CounterMove, str]:
        move, _notation = super().hint(view, rng)
        start, point = move.start, move.point
        if move.kind == "capture":
            return move, _("Try capturing the counter on {point}.", point=point)
        if start:
            return move, _("Try moving from {start} to {point}.", start=start, point=point)
        return move, _("Try placing a counter on {point}.", point=point)

    def pause(self, view: MorrisView) -> int:
        return 1400 if view.capturing else 600

    def why_over(self, scene: Scene[MorrisView]) -> str:
        name = scene.names[scene.view.turn]
        if scene.view.ending == "two left":
            return _("{name}: only two counters are left.", name=name)
        if scene.view.ending == "blocked":
            return _("{name}: no counter can move.", name=name)
        return _("There were 100 slides in a row with no capture.")

    def tally(self, view: MorrisView, seat: int) -> str:
        return _n("{n} counter", "{n} counters", view.imagine().score(seat))


BOARD = MorrisBoard()
