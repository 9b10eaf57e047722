"""The game of the rooster on screen: a grid on squared paper, and a rooster who calls the turn."""

from random import Random
from typing import ClassVar

from gamescore.drawing import palette
from gamescore.drawing.board import PictureBoard, Scene, Step, seat_names
from gamescore.drawing.markup import Markup, at, h, label, svg, together
from gamescore.engine import Game, View
from gamescore.games.rooster import pieces
from gamescore.games.rooster.advice import fitting
from gamescore.games.rooster.pieces import CELL
from gamescore.games.rooster.rules import Grid
from gamescore.games.rooster.squares import ROWS, SQUARES, Square
from gamescore.games.rooster.strategies import best_moves, value
from gamescore.text.messages import _

GridView = View[Grid]
WIDTH, HEIGHT = 630, 420
MARKS = ("X", "O")  # by seat


def _place(square: Square) -> tuple[int, int]:
    return (square.column - 1) * CELL, (1 - square.row) * CELL


def _strike(line: tuple[Square, ...]) -> Markup:
    (x1, y1), (x2, y2) = _place(line[0]), _place(line[-1])
    dx, dy = (x2 - x1) * 0.19, (y2 - y1) * 0.19
    path = f"M{x1 - dx:g} {y1 - dy:g}L{x2 + dx:g} {y2 + dy:g}"
    return together(pieces.pen(path, palette.PAPER, 14), pieces.pen(path, palette.INK, 8))


def _paper() -> Markup:
    """Squared paper, with the names of the columns and rows."""
    ruling = "".join(f"M{n}-186V206M-206 {n}H186" for n in range(-168, 169, 28))
    return together(
        h.rect(x=-206, y=-186, width=392, height=392, rx=8, fill=palette.PAPER),
        h.path(d=ruling, stroke="#e2e9f0", fill="none"),
        h.g(
            [label((n - 1) * CELL, 186, "abc"[n], 24, fill=palette.GREY) for n in range(3)],
            [label(-187, (1 - n) * CELL, n + 1, 24, fill=palette.GREY) for n in range(3)],
            aria_hidden="true",
        ),
    )


def _caller(view: GridView) -> Markup:
    """The rooster calls the mark that goes next, then crowns the winner's. A draw shows X = O."""
    if view.player is not None:
        call = at(0, 0, pieces.mark(MARKS[view.player]), scale=0.62)
    elif view.winners:
        crown = h.path(d="M-17 0L-21-21-9-12 0-25 9-12 21-21 17 0Z", fill=palette.GOLD)
        call = together(
            at(0, -8, crown), at(0, 14, pieces.mark(MARKS[view.winners[0]]), scale=0.45)
        )
    else:
        call = together(
            [at(x, 0, pieces.mark(m), scale=0.42) for x, m in zip((-34, 34), MARKS, strict=True)],
            pieces.pen("M-8-5H8M-8 5H8", palette.INK, 4),
        )
    wall = [at(35 + 70 * x, 35 + 70 * y, pieces.tile()) for x in range(3) for y in range(6)]
    bubble = "M-44-38H44Q62-38 62-20V20Q62 38 50 38L62 68 26 38H-44Q-62 38-62 20V-20Q-62-38-44-38Z"
    return together(
        at(14, 14, wall, scale=392 / 420),
        at(116, 386, pieces.rooster(), scale=0.95),
        at(112, 66, h.path(d=bubble, fill="#fff", stroke=palette.BLUE, stroke_width=3), call),
    )


class GridBoard(PictureBoard[GridView]):
    labels: ClassVar = {"booklet": _("Follows the booklet")}

    def picture(self, scene: Scene[GridView]) -> Markup:
        squares = [at(*_place(s), self._square(scene, s)) for row in ROWS[::-1] for s in row]
        strikes = h.g([_strike(line) for line in scene.view.lines], pointer_events="none")
        return svg(
            WIDTH,
            HEIGHT,
            h.rect(width=WIDTH, height=HEIGHT, rx=18, fill=palette.BLUE),
            _caller(scene.view),
            at(430, 200, _paper(), pieces.grid(), squares, strikes),
        )

    def _square(self, scene: Scene[GridView], square: Square) -> Markup:
        mark = scene.view.mark(square)
        last = scene.last is not None and scene.last.move == square
        legal = square in scene.view.moves
        if mark:
            name = f"{square}: {mark}"
        elif legal:
            name = _("Mark {square}", square=square)
        else:
            name = _("{square}: empty", square=square)
        box = {"x": -46, "y": -46, "width": 92, "height": 92, "rx": 14}
        hinted = legal and scene.hint == square
        return scene.control(
            name,
            h.rect(**box, fill="#fdeab0", stroke=palette.GOLD, stroke_width=2) if last else None,
            h.rect(**box, fill="#bfe0e3") if hinted else None,
            h.circle(r=8, fill=palette.GOLD, stroke="#8a5c08", stroke_width=1.5) if legal else None,
            h.g(pieces.mark(mark), class_="gs-arrive") if mark else None,
            h.rect(**box, class_="gs-halo gs-on-light", fill="none"),
            move=str(square),
        )

    def cover(self, game: Game) -> Markup:
        state = game.start(0)
        for square in ("a1", "b2", "c3", "a3", "c1"):
            state = state.play(square)
        return self.picture(Scene(state.view(None), seat_names(2)))  # type: ignore[arg-type]

    def describe(self, scene: Scene[GridView]) -> list[str]:
        lines: list[str] = []
        for mark in MARKS:
            squares = ", ".join(s for s in SQUARES if scene.view.mark(s) == mark)
            if squares:
                lines.append(_("{mark} is on {squares}.", mark=mark, squares=squares))
        empty = ", ".join(square for square in SQUARES if not scene.view.mark(square))
        return [*lines, _("Empty squares: {squares}.", squares=empty)] if empty else lines

    def as_text(self, view: GridView) -> str:
        rows = [f"{n + 1}  " + " ".join(view.mark(s) or "." for s in ROWS[n]) for n in (2, 1, 0)]
        return "\n".join([*rows, "   a b c", super().as_text(view).splitlines()[-1]])

    def prompt(self, scene: Scene[GridView]) -> str:
        return _("Put {mark} in an empty square.", mark=MARKS[scene.view.turn])

    def tell(self, step: Step[GridView], names: tuple[str, ...]) -> str:
        mark, name = MARKS[step.seat], names[step.seat]
        return _("{name} puts {mark} on {square}.", name=name, mark=mark, square=step.move)

    def why_over(self, scene: Scene[GridView]) -> str:
        if scene.view.lines:
            return _("Three in a line: {squares}.", squares=", ".join(scene.view.lines[0]))
        return _("The grid is full, with no line.")

    def tally(self, view: GridView, seat: int) -> str:
        return ""  # a score of 0 beside a name would be read as the mark O

    def badge(self, seat: int) -> Markup:
        return svg(120, 120, at(60, 60, pieces.mark(MARKS[seat])))

    def hint(self, view: GridView, rng: Random) -> tuple[Square, str]:
        """A best move. Of those, a win or a block comes first, as a pupil would expect."""
        grid = view.imagine()
        if type(grid) is not Grid:  # changed rules
            return super().hint(view, rng)
        urgent = fitting(grid, "win") or fitting(grid, "block") or fitting(grid, "triangle")
        square = rng.choice([s for s in urgent if s in best_moves(grid)] or best_moves(grid))
        if value(grid) > 0:
            return square, _("Try {square}. With best play, you win.", square=square)
        if value(grid) == 0:
            return square, _("Try {square}. With best play, it is a draw.", square=square)
        return square, _("Try {square}, and hope for a mistake.", square=square)


BOARD = GridBoard()
