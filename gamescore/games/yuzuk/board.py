"""Yüzük on screen: a tray of cups that lift to show the ring."""

from math import ceil
from typing import ClassVar

from gamescore.drawing import palette
from gamescore.drawing.board import Board, Scene, Step, seat_names
from gamescore.drawing.markup import Markup, at, h, label, svg, together
from gamescore.engine import Game
from gamescore.games.yuzuk import pieces
from gamescore.games.yuzuk.cups import CupMove
from gamescore.games.yuzuk.guessing import TrayView
from gamescore.games.yuzuk.rules import Turn
from gamescore.text.messages import _, _n, joined

WIDTH, ROW, LIFT = 640, 160, 54


def points(count: int) -> str:
    return _n("{n} point", "{n} points", count)


def _shown_turn(view: TrayView) -> Turn | None:
    """A finished turn stays on the tray until the ring is hidden again."""
    return view.history[-1] if view.history and not view.hidden else None


class TrayBoard(Board[TrayView]):
    labels: ClassVar = {"habit": _("Has a habit"), "cups": _("Cups"), "rounds": _("Rounds")}

    def picture(self, scene: Scene[TrayView]) -> Markup:
        view = scene.view
        cups = view.game.cups
        rows = 1 if cups <= 6 else 2 if cups <= 14 else 3 if cups <= 24 else 4
        across = ceil(cups / rows)
        gap = min(130, 540 / across)
        scale = min(1, gap / 106)
        depth = (rows - 1) * ROW * scale + 150
        top = 62 + 80 * scale
        places = []
        for index in range(cups):
            row, column = divmod(index, across)
            x = WIDTH / 2 + (column - (min(across, cups - row * across) - 1) / 2) * gap
            y = top + 86 + row * ROW * scale
            places.append(at(x, y, self._cup(scene, index + 1), scale=scale))
        height = top + depth + 30
        return svg(
            WIDTH,
            height,
            h.rect(width=WIDTH, height=height, rx=18, fill=palette.FELT),
            self._prizes(view),
            at(14, top, pieces.tray(WIDTH - 28, depth)),
            places,
        )

    def _cup(self, scene: Scene[TrayView], cup: int) -> Markup:
        view, shown = scene.view, _shown_turn(scene.view)
        lifted = shown.lifted if shown else view.lifted
        has_ring = shown is not None and shown.ring == cup
        up = cup in lifted or has_ring
        move = f"{'lift' if view.hidden else 'hide'} {cup}"
        names = [self.spoken(legal) for legal in view.moves if legal == move]
        cross = h.path(d="M-9-3L9 9M9-3L-9 9", **pieces.pen(pieces.COPPER_DARK, 4))
        latest = h.ellipse(cy=3, rx=50, ry=16, **pieces.pen(palette.INK, 2.5, "3.5 8.5"))
        return scene.control(
            names[0] if names else _("Cup {cup}", cup=cup),
            h.rect(x=-52, y=-150, width=104, height=186, rx=14, class_="gs-halo", fill="none"),
            h.ellipse(cy=3, rx=47, ry=13, fill=pieces.COPPER_DARK, fill_opacity=0.35),
            h.g(
                at(0, 8, pieces.ring()) if has_ring else cross if up else None,
                latest if lifted[-1:] == (cup,) else None,
            ),
            h.g(
                pieces.cup(cup),
                transform=f"translate(0 {-LIFT * up}) rotate({-7 * up})",
                class_="gs-glide",
            ),
            # Only the team that hid the ring is reminded where.
            at(0, 36, pieces.ring(), scale=0.62) if view.ring == cup else None,
            move=move,
            key=f"cup {cup}",
        )

    def _prizes(self, view: TrayView) -> Markup:
        """What each guess earns, with the one at stake lit and the spent ones struck out."""
        shown = _shown_turn(view)
        guess = len(view.lifted)
        if shown:
            guess = len(shown.lifted) - (shown.ring in shown.lifted)
        prizes = list(enumerate(view.game.points[: view.game.cups]))
        prizes = prizes[max(0, min(guess - 2, len(prizes) - 5)) :][:5]
        coins = []
        for place, (number, prize) in enumerate(prizes):
            lit = number == guess and (view.hidden or shown is not None)
            text = str(prize) if prize < 10**5 else f"{prize:.0e}"
            coin = together(
                h.circle(r=23 if lit else 20, fill=palette.GOLD if lit else palette.FELT_DARK),
                label(0, 0, text, min(22, 60 / len(text)), fill=palette.INK if lit else "#fff"),
                h.path(d="M-15 15L15-15", **pieces.pen("#fff", 2)) if number < guess else None,
            )
            coins.append(at(WIDTH - 42 - 52 * (len(prizes) - 1 - place), 38, coin))
        title = label(24, 38, self._round(view), 22, fill="#fff", text_anchor="start")
        return h.g(title, coins, aria_hidden="true")

    def _round(self, view: TrayView) -> str:
        now = min(len(view.history) // 2 + 1, view.game.rounds)
        return _("Round {round} of {rounds}", round=now, rounds=view.game.rounds)

    def draw(self, scene: Scene[TrayView]) -> Markup:
        return together(self.picture(scene), self._score_sheet(scene))

    def _score_sheet(self, scene: Scene[TrayView]) -> Markup:
        """Every turn's points, for the class to pool."""
        view = scene.view
        rounds = range(view.game.rounds)[max(0, len(view.history) // 2 - 7) :][:8]
        earned = {divmod(number, 2): turn.points for number, turn in enumerate(view.history)}
        rows = [
            h.tr(h.th(name, scope="row"), [h.td(earned.get((r, 1 - seat), "·")) for r in rounds])
            for seat, name in enumerate(scene.names)
        ]
        heads = h.tr(h.th(_("Round"), scope="col"), [h.th(r + 1, scope="col") for r in rounds])
        return h.table(h.thead(heads), h.tbody(rows), class_="gs-sheet")

    def cover(self, game: Game) -> Markup:
        state = game.start().play("hide 2").play("lift 2")
        return self.picture(Scene(state.view(None), seat_names(2)))  # type: ignore[arg-type]

    def describe(self, scene: Scene[TrayView]) -> list[str]:
        view = scene.view
        lines = [joined([self._round(view), _n("{n} cup.", "{n} cups.", view.game.cups)], ". ")]
        if view.ring is not None:
            lines.append(_("The ring is under cup {cup}.", cup=view.ring))
        elif view.hidden:
            lines.append(_("The ring is hidden."))
        if view.lifted:
            lines.append(_("Empty cups: {cups}.", cups=", ".join(map(str, view.lifted))))
        totals = zip(scene.names, map(points, view.scores), strict=True)
        return [*lines, *(joined(total, ": ") for total in totals)]

    def prompt(self, scene: Scene[TrayView]) -> str:
        view = scene.view
        if not view.hidden:
            return _("Hide the ring under a cup.")
        prize = points(view.game.points[len(view.lifted)])
        return _("Lift a cup. This guess is worth {points}.", points=prize)

    def tell(self, step: Step[TrayView], names: tuple[str, ...]) -> str:
        name = names[step.seat]
        if not step.before.hidden:
            return _("{name} hides the ring.", name=name)
        cup = step.move.cup
        if step.after.hidden:
            return _("{name} lifts cup {cup}: empty.", name=name, cup=cup)
        turn = step.after.history[-1]
        if turn.ring == cup:
            prize = points(turn.points)
            return _(
                "{name} finds the ring under cup {cup}: {points}!", name=name, cup=cup, points=prize
            )
        return _(
            "{name} lifts cup {cup}: empty, so no points. The ring was under cup {ring}.",
            name=name,
            cup=cup,
            ring=turn.ring,
        )

    def spoken(self, move: CupMove) -> str:
        if move.kind == "hide":
            return _("Hide under cup {cup}", cup=move.cup)
        return _("Lift cup {cup}", cup=move.cup)

    def pause(self, view: TrayView) -> int:
        return 1800 if _shown_turn(view) else 900

    def why_over(self, scene: Scene[TrayView]) -> str:
        return _("The last round is over.")

    def tally(self, view: TrayView, seat: int) -> str:
        return points(view.scores[seat])


BOARD = TrayBoard()
