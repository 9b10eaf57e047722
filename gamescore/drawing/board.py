"""How a game looks and what is said about it. A board is only ever given views, never states."""

from collections.abc import Collection, Mapping
from inspect import isfunction
from random import Random
from textwrap import wrap
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from gamescore.drawing import palette
from gamescore.drawing.markup import Markup, h, image, label, svg, together
from gamescore.engine import Game, View
from gamescore.engine.parts import parts_of
from gamescore.engine.secrets import FACE_DOWN, things_in
from gamescore.play.match import Match
from gamescore.text.messages import _, _n, joined, translated

V = TypeVar("V", bound=View[Any])


class Step(NamedTuple, Generic[V]):
    """One move, as the person at the device saw it."""

    seat: int
    move: Any  # None if it was concealed
    before: V
    after: V


def step_seen(match: Match, number: int, seat: int | None) -> Step[Any]:
    """A match's move, counted from 0, as one seat or an onlooker (None) saw it."""
    before, after = match.states[number : number + 2]
    move = match.moves[number]
    if before.turn != seat and before.conceals(move):
        move = None
    return Step(before.turn, move, before.view(seat), after.view(seat))


class Scene(NamedTuple, Generic[V]):
    """All that a board draws from."""

    view: V
    names: tuple[str, ...]
    last: Step[V] | None = None
    pick: str | None = None  # the first click of a two-click move
    hint: Any = None  # the move that a hint suggests

    def control(
        self,
        name: str,
        *children: object,
        move: str | None = None,
        pick: str | None = None,
        key: str | None = None,
        tag: str = "g",
        **attributes: Any,
    ) -> Markup:
        """Something to click, with a name for a screen reader.

        Give `pick` only where it starts a legal move. Give `move` legal or not: an illegal one is
        answered with the rule that forbids it. `key` stays the same from move to move, so that
        focus stays there too. Use `tag="button"` outside an SVG.
        """
        legal = move is not None and any(str(each) == move for each in self.view.moves)
        live = legal or pick is not None
        hinted = legal and self.hint is not None and str(self.hint) == move
        classes = [
            "gs-control",
            "gs-live" * live,
            "gs-hinted" * hinted,
            attributes.pop("class_", ""),
        ]
        return getattr(h, tag)(  # type: ignore[no-any-return]
            *children,
            class_=" ".join(filter(None, classes)),
            role=None if tag == "button" else "button",
            tabindex=0 if live else -1,
            aria_label=name,
            aria_disabled=None if live else "true",
            aria_pressed="true" if pick is not None and pick == self.pick else None,
            data_key=key or move or pick,
            data_move=move if legal else None,
            data_pick=None if legal else pick,
            data_try=None if live else move,
            **attributes,
        )


def seat_names(players: int) -> tuple[str, ...]:
    return tuple(_("Player {number}", number=seat + 1) for seat in range(players))


class Board(Generic[V]):
    """The board of any game: its facts, and a button for each move. Our games override it."""

    # What to call the game's own strategies, its options and their values, in menus.
    labels: ClassVar[dict[str, str]] = {}
    # Options that follow the lesson's language, so that another value is not another set-up.
    by_language: ClassVar[tuple[str, ...]] = ()

    def offered(self, game: Game) -> Mapping[str, Collection[Any]]:
        """The options in a table's menu, each with its values."""
        return game.choices

    def covers(self, view: V) -> bool:
        """Whether people who share a device must look away from each other's turns."""
        return bool(view._kind._secrets)

    def picture(self, scene: Scene[V]) -> Markup:
        """The position as one SVG. Alone, it is the picture in a saved notebook."""
        lines = [part for line in self.describe(scene) for part in wrap(line, 44)][:12]
        height = 76 + 30 * len(lines)
        return svg(
            560,
            height,
            h.rect(width=560, height=height, rx=16, fill=palette.FELT),
            label(280, 34, scene.view.game.title, 24, fill=palette.GOLD),
            [label(280, 76 + 30 * i, line, fill=palette.PAPER) for i, line in enumerate(lines)],
        )

    def draw(self, scene: Scene[V]) -> Markup:
        """What the table shows: the picture, and any hand or buttons that go under it."""
        moves = map(str, scene.view.moves)
        buttons = [scene.control(move, move, move=move, tag="button") for move in moves]
        facts = [h.div(h.dt(name), h.dd(text)) for name, text in _facts(scene)]
        return together(
            _sketch(scene.view),
            h.dl(facts, class_="gs-facts"),
            h.div(buttons, class_="gs-row gs-moves"),
        )

    def describe(self, scene: Scene[V]) -> list[str]:
        """The position in sentences, for a screen reader, alt text and a terminal."""
        return [f"{name}: {text}" for name, text in _facts(scene)]

    def prompt(self, scene: Scene[V]) -> str:
        """What the person whose turn it is should do now."""
        return _("Choose a move.")

    def tell(self, step: Step[V], names: tuple[str, ...]) -> str:
        """One line for the list of moves."""
        move = "…" if step.move is None else str(step.move)
        return _("{name} plays {move}.", name=names[step.seat], move=move)

    def why_over(self, scene: Scene[V]) -> str:
        """Why the game ended. The table adds who won."""
        return _("The game is over.")

    def tally(self, view: V, seat: int) -> str:
        """What stands beside a seat's name: its score, with the unit."""
        score = "" if view.scores is None else view.scores[seat]
        # A bare number would run into the name: "Player 1 0".
        return _n("{n} point", "{n} points", score) if type(score) is int else str(score)

    def pause(self, view: V) -> int:
        """Milliseconds to leave this position on show before the computer moves."""
        return 800

    def badge(self, seat: int) -> Markup | None:
        """A small SVG of the seat's piece, to stand for it in place of its number."""
        return None

    def hint(self, view: V, rng: Random) -> tuple[Any, str]:
        """A move worth making, or None, and what to say about it."""
        move = view.moves[0] if len(view.moves) == 1 else view.game.strategies["strong"](view, rng)
        return move, _("The computer would play {move}.", move=self.spoken(move))

    def spoken(self, move: Any) -> str:
        """A move in words that can be translated, where its notation has English in it."""
        return str(move)

    def cover(self, game: Game) -> Markup:
        """A fixed picture of the game, for a rule card and for a table not yet dealt."""
        return self.picture(Scene(game.start(0).view(None), seat_names(game.players)))  # type: ignore[arg-type]

    def as_text(self, view: V) -> str:
        scene = Scene(view, seat_names(view.game.players))
        if view.player is None:
            status = joined([self.why_over(scene), result(view, scene.names)])
        else:
            status = _("{name} to play.", name=scene.names[view.player])
        return "\n".join(map(translated, [*self.describe(scene), status]))

    def as_image(self, view: V) -> Markup:
        drawing = self.picture(Scene(view, seat_names(view.game.players)))
        return image(drawing, " ".join(self.as_text(view).split()))


class PictureBoard(Board[V]):
    """A board that is played by clicking its picture, and whose text is a grid of letters."""

    def draw(self, scene: Scene[V]) -> Markup:
        return self.picture(scene)

    def as_image(self, view: V) -> Markup:
        # The alt text is the sentences alone: a screen reader would spell out the grid.
        drawing = self.picture(Scene(view, seat_names(view.game.players)))
        return image(drawing, " ".join(super().as_text(view).split()))


def board_of(game: Game) -> Board[Any]:
    return parts_of(game).board


def result(view: View[Any], names: tuple[str, ...]) -> str:
    """Who won a finished game."""
    winners = [names[seat] for seat in view.winners]
    if len(names) == 1:
        return ""
    if len(winners) == 1:
        return _("{name} wins!", name=winners[0])
    if winners:
        return _("A shared win: {names}.", names=joined(winners, ", "))
    return _("It is a draw.")


def _sketch(view: View[Any]) -> Markup | None:
    """The picture in text of a state that has its own `__str__`."""
    if isfunction(view._kind.__str__):
        return h.p(str(view._position), class_="gs-sketch")
    return None


def _facts(scene: Scene[Any]) -> list[tuple[str, str]]:
    """The fields that the game's author listed. A Private one is shown seat by seat."""
    facts = []
    for name, value in scene.view._facts:
        caption, secret = name.replace("_", " "), scene.view._kind._secrets.get(name)
        if secret == "Private":
            seats = zip(scene.names, value, strict=True)
            facts += [(f"{caption} ({translated(who)})", _laid_out(item)) for who, item in seats]
        elif name not in View._fields and name != "turn":
            facts.append((caption, _laid_out(value) if scene.view._kind._secrets else str(value)))
    return facts


def _laid_out(value: object) -> str:
    """Cards side by side, or the height of a tall pile that is face down."""
    things = things_in(value)
    if len(things) > 6 and set(things) == {FACE_DOWN}:
        return f"{FACE_DOWN} × {len(things)}"
    return "  ".join(map(str, things)) or "–"
