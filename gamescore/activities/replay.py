"""A finished game, one move at a time."""

from collections.abc import Sequence
from typing import Any

from gamescore.activities.activity import Activity, Event, button, heading, still_card
from gamescore.activities.table.screen import seat_chips
from gamescore.drawing.board import Scene, board_of, result, seat_names, step_seen
from gamescore.drawing.markup import Markup, h, image, together
from gamescore.engine import Game, GameError
from gamescore.play.match import Match
from gamescore.text.messages import _, joined


class Replay(Activity):
    """It shows what an onlooker saw. `notes` has a line for the start, and one for each move."""

    kind = "replay"
    shown = 0  # moves

    def __init__(
        self,
        title: str,
        game: Game,
        seed: int,
        moves: Sequence[str],
        notes: Sequence[str],
        names: Sequence[str],
    ) -> None:
        self.title, self.board, self.match = title, board_of(game), Match(game, seed)
        for move in moves:
            self.match.play(move)
        if len(notes) not in (0, len(moves) + 1) or len(names) not in (0, game.players):
            raise GameError(
                "Give a note for the start and for each move, and a name for each seat."
            )
        self.notes, self.names = notes, tuple(names) or seat_names(game.players)

    def on_go(self, event: Event) -> None:
        last = len(self.match.moves)
        places = {"start": 0, "back": self.shown - 1, "next": self.shown + 1, "end": last}
        self.shown = max(0, min(last, places[event.value]))
        self.say(joined(self._lines(self.shown)))

    def _scene(self, shown: int) -> Scene[Any]:
        step = step_seen(self.match, shown - 1, None) if shown else None
        return Scene(self.match.states[shown].view(None), self.names, step)

    def _lines(self, shown: int) -> tuple[str, str]:
        scene = self._scene(shown)
        told = self.board.tell(scene.last, self.names) if scene.last else _("The start.")
        if scene.view.over:
            told = joined([told, self.board.why_over(scene), result(scene.view, self.names)])
        return told, self.notes[shown] if self.notes else ""

    def _picture(self, shown: int) -> tuple[Markup, str]:
        scene = self._scene(shown)
        return self.board.picture(scene), joined(self.board.describe(scene))

    def seats(self) -> Markup:
        return seat_chips(self.board, self._scene(self.shown))

    def told(self) -> str:
        return self._lines(self.shown)[0]

    def drawing(self) -> Markup:
        picture, alt = self._picture(self.shown)
        return h.div(h.div(picture, class_="gs-drawing", inert=True), role="img", aria_label=alt)

    def body(self) -> Markup:
        last, (told, note) = len(self.match.moves), self._lines(self.shown)
        buttons = h.div(
            # Translators: a button that goes to the start of a recorded game
            button(_("Start"), "go", "start", enabled=self.shown > 0),
            # Translators: a button that goes one move back
            button(_("Back"), "go", "back", enabled=self.shown > 0, class_="gs-turn"),
            # Translators: a button that goes one move on
            button(_("Next"), "go", "next", enabled=self.shown < last, class_="gs-main gs-turn"),
            # Translators: a button that goes to the end of a recorded game
            button(_("End"), "go", "end", enabled=self.shown < last),
            class_="gs-row",
        )
        words = [
            h.p(_("Move {number} of {last}", number=self.shown, last=last), class_="gs-soft"),
            h.p(h.b(told)),
            h.p(note),
        ]
        return together(
            heading(_("Step by step"), self.title),
            h.div(
                self.drawing(),
                h.div(buttons, words, class_="gs-stack"),
                class_="gs-pair gs-wide-first",
            ),
        )

    def still(self) -> Markup:
        return still_card(
            _("Step by step"), self.title, image(*self._picture(len(self.match.moves)), 400)
        )

    def save(self) -> Any:
        return {"move": self.shown}

    def restore(self, saved: Any) -> None:
        self.shown = range(len(self.match.moves) + 1).index(saved["move"])

    def carried_over(self, old: Any) -> Any:
        return {"move": old}
