"""Solitaire on screen: click a peg, then the hole that it jumps into."""

from random import Random
from typing import Any, ClassVar

from gamescore.drawing import palette
from gamescore.drawing.board import PictureBoard, Scene, Step, seat_names
from gamescore.drawing.markup import Markup, at, h, svg
from gamescore.engine import Game, View
from gamescore.games.solitaire import pieces
from gamescore.games.solitaire.colours import last_holes
from gamescore.games.solitaire.holes import COLUMNS, Jump
from gamescore.games.solitaire.rules import Position
from gamescore.games.solitaire.search import search, searchable
from gamescore.text.messages import _, _n, joined

PegView = View[Position]

WIDTH, HEIGHT = 640, 500
MIDDLE = (278, 235)
HINT_EFFORT = 60_000  # positions: a person who asks for a hint will wait a moment
# The holes that all three boards have, so that any board goes with any of them in the menu.
STARTS = ("a3", "a4", "a5", "b3", "b4", "c1", "c2", "c3", "d1", "d2", "e1")
IMPOSSIBLE = _("It is impossible to finish with one peg from here.")


def pegs_left(view: PegView) -> str:
    return _n("{n} peg left", "{n} pegs left", len(view.pegs))


class PegBoard(PictureBoard[PegView]):
    labels: ClassVar = {
        "board": _("Board"),
        "cross": _("Cross"),
        "round": _("Circle"),
        "triangle": _("Triangle"),
        "empty": _("Empty hole"),
        "None": _("The usual one"),
    }

    def offered(self, game: Game) -> dict[str, Any]:
        return {**game.choices, "empty": (None, *STARTS)}

    def picture(self, scene: Scene[PegView]) -> Markup:
        game = scene.view.imagine().game
        place = pieces.places(game.board)
        scale = pieces.TRIANGLE_SCALE if game.board == "triangle" else 1

        def arrow(jump: Jump | None, colour: str, edge: str) -> Markup:
            shape = jump and pieces.arrow(place[jump.start], place[jump.end], colour, edge)
            return h.g(shape, pointer_events="none")

        # From the top down, so that each peg stands in front of the row behind it.
        holes = sorted(place, key=lambda hole: place[hole][::-1])
        return svg(
            WIDTH,
            HEIGHT,
            h.rect(width=WIDTH, height=HEIGHT, rx=18, fill=palette.FELT),
            self._box(len(place) - 1 - len(scene.view.pegs)),
            at(
                *MIDDLE,
                pieces.slab(game.board),
                h.g(pieces.lettering(game.board), aria_hidden="true"),
                arrow(scene.last and scene.last.move, palette.WOOD, palette.WOOD_DARK),
                [at(*place[hole], self._hole(scene, hole), scale=scale) for hole in holes],
                arrow(scene.hint, palette.PAPER, palette.INK),
            ),
        )

    def _box(self, taken: int) -> Markup:
        pegs = [
            at(29 + 41 * (n % 2), 420 - 23 * (n // 2), pieces.lying_peg(), turn=n * 37 % 25 - 12)
            for n in range(taken)
        ]
        return at(524, 22, pieces.box(100, 448), pegs)

    def _hole(self, scene: Scene[PegView], hole: str) -> Markup:
        view, pick = scene.view, scene.pick
        full, jump = hole in view.pegs, f"{pick}-{hole}"
        can_jump = any(move.start == hole for move in view.moves)
        can_land = jump in view.moves
        if can_land:
            name = _("Jump from {start} to {end}", start=pick, end=hole)
        elif can_jump:
            name = _("Peg on {hole}, can jump", hole=hole)
        else:
            name = _("Peg on {hole}", hole=hole) if full else _("Empty hole {hole}", hole=hole)
        # With a peg in hand, a click is a try at landing there, unless it plainly means that peg.
        landing = pick and (not full or jump in view.layout.jumps)
        picked = hole == pick
        peg = pieces.peg(palette.ORANGE, "#ffc3a3") if picked else pieces.peg()
        landed = scene.last is not None and scene.last.move.end == hole
        return scene.control(
            name,
            h.rect(x=-28, y=-32, width=56, height=56, rx=16, class_="gs-halo", fill="none"),
            h.g(
                pieces.star() if full and view.winners else None,
                pieces.ring() if can_land or picked or (can_jump and not pick) else None,
            ),
            pieces.hole(),
            h.ellipse(cx=5, cy=5, rx=15, ry=10, fill=pieces.BURNT, fill_opacity=0.25 * full),
            h.g(
                peg,
                transform=f"translate(0 {-9 * picked})",
                class_="gs-glide" + " gs-arrive" * landed,
                pointer_events="none",
            )
            if full
            else None,
            move=None if can_jump else jump if landing else hole,
            pick=hole if can_jump else None,
            key=hole,
        )

    def cover(self, game: Game) -> Markup:
        before = state = game.start()
        move = None
        for number in range(state.scores[0] // 3):
            if state.moves:
                move = state.moves[number * 5 % len(state.moves)]
                before, state = state, state.after(move)
        last: Step[Any] = Step(0, move, before.view(0), state.view(0))
        return self.picture(Scene(last.after, seat_names(1), last))

    def describe(self, scene: Scene[PegView]) -> list[str]:
        view = scene.view
        empty = sorted(view.layout.holes.keys() - view.pegs)
        lines: list[str] = [
            joined([pegs_left(view), "."], ""),
            _("Pegs: {holes}.", holes=", ".join(sorted(view.pegs))),
            _("Empty holes: {holes}.", holes=", ".join(empty)),
        ]
        if view.moves:
            lines.append(_("Possible jumps: {moves}.", moves=", ".join(view.moves)))
        return lines

    def as_text(self, view: PegView) -> str:
        holes: dict[str, tuple[int, int]] = view.layout.holes
        size = 1 + max(row for _column, row in holes.values())
        lines = []
        for row in reversed(range(size)):
            names = [f"{letter}{row + 1}" for letter in COLUMNS[:size]]
            marks = ["o" if name in view.pegs else "." if name in holes else " " for name in names]
            indent = " " * row if view.imagine().game.board == "triangle" else ""
            lines.append(f"{row + 1} {indent}{' '.join(marks)}".rstrip())
        ending = self.why_over(Scene(view, seat_names(1))) if view.over else f"{pegs_left(view)}."
        return "\n".join([*lines, "  " + " ".join(COLUMNS[:size]), ending])

    def prompt(self, scene: Scene[PegView]) -> str:
        if scene.pick:
            return _("Choose the hole for the peg on {hole} to land in.", hole=scene.pick)
        task, position = _("Choose a peg to jump with."), scene.view.imagine()
        full = frozenset(position.layout.holes)
        if len(full - position.pegs) > 1 or not searchable(position) or last_holes(position):
            return task
        # On our boards, every start that the colours allow has a solution.
        holes = ", ".join(hole for hole in STARTS if last_holes(position.but(pegs=full - {hole})))
        advice = _("It can be done with one of these as the empty hole: {holes}.", holes=holes)
        return joined([task, IMPOSSIBLE, advice])

    def tell(self, step: Step[PegView], names: tuple[str, ...]) -> str:
        jump = step.move
        return _(
            "{start} jumps over {over} to {end}.", start=jump.start, over=jump.over, end=jump.end
        )

    def why_over(self, scene: Scene[PegView]) -> str:
        if scene.view.winners:
            return _("Solved! Only one peg is left.")
        return _("No peg can jump: {pegs}.", pegs=pegs_left(scene.view))

    def tally(self, view: PegView, seat: int) -> str:
        return pegs_left(view)

    def badge(self, seat: int) -> Markup:
        return svg(52, 52, at(26, 36, pieces.peg()))

    def hint(self, view: PegView, rng: Random) -> tuple[Jump | None, str]:
        """A jump only if it is known to lead to one peg. Otherwise, exactly what is known."""
        if not searchable(view.imagine()):
            return super().hint(view, rng)
        finding = search(view.imagine(), HINT_EFFORT)
        if finding.solved:
            jump = finding.jumps[0]
            return jump, _("There is a way to finish. Play {move} next.", move=str(jump))
        if not finding.impossible:
            return None, _("No way to finish was found in time. There may still be one.")
        if not last_holes(view.imagine()):  # no jump changes what the colours allow
            return None, joined([IMPOSSIBLE, _("With this starting hole, it never was possible!")])
        return None, joined([IMPOSSIBLE, _("Undo some jumps and try another way.")])


BOARD = PegBoard()
