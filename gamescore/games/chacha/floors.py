"""One seat's dance floor with its dogs: large and clickable for the player, small for the rest."""

from gamescore.drawing import palette
from gamescore.drawing.board import Scene
from gamescore.drawing.markup import Markup, at, h, label, together
from gamescore.games.chacha import dogs, pieces, words
from gamescore.games.chacha.guessing import PartyView
from gamescore.games.chacha.kit import COLUMNS, Dog
from gamescore.games.chacha.pieces import SQUARE
from gamescore.text.messages import joined

RIM = 8


class Floor:
    """Drawn around its middle, in squares of 60."""

    def __init__(self, scene: Scene[PartyView], seat: int) -> None:
        self.scene, self.view, self.seat = scene, scene.view, seat
        self.rows, self.columns = len(self.view.game.floor), len(self.view.game.floor[0])
        self.dogs = self.view.floors[seat]
        self.taken = {square for dog in self.dogs for square in dog.squares}
        self.earlier = scene.last.before.floors[seat] if scene.last else self.dogs

    def drawn(self, size: float, clickable: bool = False) -> Markup:
        """Scaled so that its longer side is `size`."""
        width, height = self.columns * SQUARE + 2 * RIM, self.rows * SQUARE + 2 * RIM
        squares = [
            at(*self.middle(square), self.square(square, colour, clickable))
            for square, colour in self.view.game.squares.items()
        ]
        gone = [dog for dog in self.earlier if dog not in self.dogs]
        rim = _outline(width, height, rx=13, fill=palette.PAPER)
        return at(
            0,
            0,
            rim if clickable else None,
            squares,
            self.names() if clickable else None,
            [at(*self.middle(*dog.squares), self.trace(dog)) for dog in gone],
            # From the top down, so that ears overlap the feet behind them.
            [
                at(*self.middle(*dog.squares), self.dog(dog, clickable))
                for dog in sorted(self.dogs, key=lambda dog: self.middle(*dog.squares)[1])
            ],
            scale=round(size / max(width, height, 4 * SQUARE), 3),
        )

    def middle(self, *squares: str) -> tuple[float, float]:
        column = sum(COLUMNS.index(square[0]) for square in squares) / len(squares)
        row = sum(int(square[1]) for square in squares) / len(squares)
        return (column - (self.columns - 1) / 2) * SQUARE, ((self.rows + 1) / 2 - row) * SQUARE

    def names(self) -> Markup:
        """Letters along the bottom and numbers up the side, as on a chessboard."""
        places = [(f"{column}1", 21, 20, column) for column in COLUMNS[: self.columns]]
        places += [(f"a{row}", -21, -20, str(row)) for row in range(1, self.rows + 1)]
        labels = [
            at(*self.middle(square), label(x, y, text, 14))
            for square, x, y, text in places
            if square not in self.taken
        ]
        return h.g(labels, aria_hidden="true", pointer_events="none")

    def square(self, square: str, colour: str, clickable: bool) -> Markup:
        if square in self.taken:
            return pieces.square(colour)
        if not clickable:  # dimmed, so that a small floor's dogs stand out
            return pieces.square(colour, fill_opacity=0.3)
        tile = together(pieces.square(colour), at(0, 0, pieces.shape(colour), scale=1.15))
        scene = self.scene
        here = [m for m in self.view.moves if m.kind == "place" and square in m.dog.squares]
        second = next((m for m in here if square != scene.pick in m.dog.squares), None)
        name = joined([square, words.COLOURS[colour]], ", ")
        hinted = scene.hint in here
        if square == scene.pick:
            mark = together(
                h.circle(r=23, fill=palette.INK), at(0, 1, pieces.paw(pieces.PAINTS[colour][0]))
            )
        elif second:
            mark = h.circle(r=22, fill="none", stroke=palette.INK, stroke_width=3.5)
        else:
            mark = None
        return scene.control(
            joined([name, words.spoken(second)], ". ") if second else name,
            tile,
            mark,
            _outline(58, 58, class_="gs-halo"),
            _outline(48, 48, stroke=palette.INK, **_DASHED) if hinted else None,
            move=second or (None if here else f"place {square}"),
            pick=square if here and not second else None,
            key=f"square {square}",
            class_="gs-hinted" if hinted else "",
        )

    def dog(self, dog: Dog, clickable: bool) -> Markup:
        width, height = _size(dog)
        x, y = self.middle(*dog.squares)
        coat = dogs.COATS[
            (list(self.view.game.places).index(dog) * 7 // 5 + self.seat) % len(dogs.COATS)
        ]
        scarf = palette.SERIES[self.seat]
        if height > width:
            body = dogs.dancing(coat, scarf, int(x + y) // 30 % pieces.DANCES)
            corners = [(-21, 33), (0, -50)]
        else:
            body = dogs.trotting(coat, scarf)
            corners = [(-49, 19), (49, 19)]
        new = dog not in self.earlier
        shapes = zip(corners, map(pieces.shape, dog.colours), strict=True)
        glints = [at(side * (width / 2 - 4), 0, pieces.sparkle()) for side in (-1, 1)]
        drawing = h.g(
            [at(*spot, shape, scale=0.72) for spot, shape in shapes],
            body,
            at(0, -20 if width > height else 0, glints) if new else None,
            class_="gs-arrive" if new else None,
        )
        if not clickable:
            return drawing
        send = self.view.game.sends[dog]
        live = send in self.view.moves
        colours = joined((words.COLOURS[colour] for colour in dog.colours), ", ")
        name = words.spoken(send) if live else joined([words.dogs(1), "-".join(dog.squares)], ", ")
        return self.scene.control(
            joined([name, colours], ": "),
            _outline(width, height, stroke=palette.INK, stroke_width=4) if live else None,
            _outline(width, height, class_="gs-halo"),
            drawing,
            move=send if self.view.task != "place" else self.view.game.places[dog],
            key=f"dog {'-'.join(dog.squares)}",
        )

    def trace(self, dog: Dog) -> Markup:
        """Where a dog was until the last move."""
        width, height = _size(dog)
        napping = self.scene.last is not None and self.scene.last.move.kind == "draw"
        return h.g(
            _outline(width, height, stroke=palette.INK, **_DASHED),
            h.circle(r=17, fill=palette.INK),
            at(-1, 1, pieces.snore("#fff"), scale=0.8)
            if napping
            else at(0, 0, pieces.paw("#fff"), scale=0.7),
            pointer_events="none",
        )


_DASHED = {"stroke_width": 3, "stroke_dasharray": "7 6"}


def _size(dog: Dog) -> tuple[int, int]:
    upright = dog.squares[0][0] == dog.squares[1][0]
    return (56, 116) if upright else (116, 56)


def _outline(width: float, height: float, /, **style: object) -> Markup:
    box = {"x": -width / 2, "y": -height / 2, "width": width, "height": height}
    return h.rect(**box | {"rx": 8, "fill": "none"} | style)
