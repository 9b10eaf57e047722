"""The wooden board, its holes and its pegs. Each small piece is drawn around its own middle."""

from math import atan2, degrees, hypot

from gamescore.drawing import palette
from gamescore.drawing.markup import Markup, at, h, label, together
from gamescore.games.solitaire.holes import COLUMNS
from gamescore.games.solitaire.rules import BOARDS

Point = tuple[float, float]

GAP = 56  # between neighbouring holes
RADIUS = 221  # of the round slab
TRIANGLE_SCALE = 1.15  # it has fewer holes, so they can be larger
BURNT = "#4a2b10"
PEG, PEG_LIGHT, PEG_DARK = palette.BLUE, "#8fb4ea", "#142f58"


def places(board: str) -> dict[str, Point]:
    """Where each hole is, from the middle of the board."""
    holes = BOARDS[board].holes.items()
    if board == "triangle":
        return {hole: ((x + y / 2 - 2) * 82, 128 - y * 71) for hole, (x, y) in holes}
    return {hole: ((x - 3) * GAP, (3 - y) * GAP) for hole, (x, y) in holes}


def jump_lines(board: str) -> str:
    """The path along which pegs may jump."""
    place = places(board)
    return "".join(
        "M{:g} {:g}L{:g} {:g}".format(*place[jump.start], *place[jump.end])
        for jump in BOARDS[board].jumps
        if jump.start < jump.end
    )


def slab(board: str) -> Markup:
    """The wood, with a line cut wherever a peg may jump."""

    def layer(inset: float, drop: float, colour: str) -> Markup:
        if board != "triangle":
            return h.circle(cy=drop, r=RADIUS - inset, fill=colour)
        edge = {"stroke": colour, "stroke_width": 96 - 2 * inset, "stroke_linejoin": "round"}
        return at(0, drop, h.path(d="M0-172L182 143H-182Z", fill=colour, **edge))

    return together(
        layer(0, 11, palette.FELT_DARK),
        layer(0, 6, palette.WOOD_DARK),
        layer(0, 0, palette.WOOD),
        layer(8, 0, "#b98547"),
        layer(10, 1, palette.WOOD_LIGHT),
        h.path(d=jump_lines(board), fill="none", stroke="#c39555", stroke_width=2.5),
    )


def lettering(board: str, colour: str = palette.PAPER) -> Markup:
    """The names of the holes: round the edge, or under each one where the columns slant."""
    if board == "triangle":
        named = places(board).items()
        return together(label(x, y + 34, name, 17, fill=BURNT) for name, (x, y) in named)
    return together(
        [label((n - 3) * GAP, RADIUS + 23, COLUMNS[n], 22, fill=colour) for n in range(7)],
        [label(-RADIUS - 18, (3 - n) * GAP, n + 1, 22, fill=colour) for n in range(7)],
    )


def hole() -> Markup:
    return together(
        h.ellipse(cy=1.5, rx=11.5, ry=10.5, fill=palette.IVORY),
        h.ellipse(rx=11, ry=10, fill=palette.WOOD_DARK),
        h.ellipse(cy=1.5, rx=9, ry=8, fill=BURNT),
    )


def peg(colour: str = PEG, light: str = PEG_LIGHT) -> Markup:
    """A turned peg with a round head, standing in its hole."""
    outline = {"stroke": PEG_DARK, "stroke_width": 1.5}
    return together(
        h.path(d="M-8-6V4A8 5.5 0 0 0 8 4V-6Z", fill=colour, **outline),
        h.path(d="M-8-6V1Q0 7 8 1V-6Z", fill=PEG_DARK, fill_opacity=0.6),
        h.circle(cy=-15, r=15, fill=colour, **outline),
        h.path(d="M14-20A15 15 0 0 1-11-5A18 18 0 0 0 14-20Z", fill=PEG_DARK, fill_opacity=0.35),
        at(-5, -21, h.ellipse(rx=5.5, ry=3.6, fill=light), turn=-35),
    )


def lying_peg() -> Markup:
    """A peg that has come off, on its side."""
    outline = {"stroke": PEG_DARK, "stroke_width": 1.2}
    return together(
        h.rect(x=-8, y=-4, width=26, height=8, rx=3, fill=PEG, **outline),
        h.circle(cx=-10, r=9, fill=PEG, **outline),
        h.circle(cx=-13, cy=-3, r=2.6, fill=PEG_LIGHT),
    )


def box(width: float, height: float) -> Markup:
    """The box for the pegs that have come off, from its top left corner."""
    return together(
        h.rect(y=6, width=width, height=height, rx=14, fill=palette.WOOD_DARK),
        h.rect(width=width, height=height, rx=14, fill=palette.WOOD),
        h.rect(x=6, y=6, width=width - 12, height=height - 12, rx=9, fill="#b98547"),
        h.rect(x=6, y=11, width=width - 12, height=height - 17, rx=9, fill=palette.WOOD_LIGHT),
    )


def ring(radius: float = 21) -> Markup:
    """Marks what can be played now."""
    return h.circle(r=radius, fill=palette.GOLD, stroke=BURNT, stroke_width=2)


def star() -> Markup:
    ray = h.path(d="M-8-14L0-40 8-14Z", fill=palette.GOLD, stroke=BURNT, stroke_width=1.5)
    return together([at(0, 0, ray, turn=angle) for angle in range(0, 360, 30)], ring(20))


def arrow(start: Point, end: Point, colour: str, edge: str) -> Markup:
    """From one hole to another, stopping short of both."""
    across, down = end[0] - start[0], end[1] - start[1]
    tip = hypot(across, down) - 13
    outline = f"M14-4H{tip - 20:.0f}V-12L{tip:.0f} 0 {tip - 20:.0f} 12V4H14Z"
    shape = h.path(d=outline, fill=colour, stroke=edge, stroke_width=1.5, stroke_linejoin="round")
    return at(*start, shape, turn=round(degrees(atan2(down, across))))
