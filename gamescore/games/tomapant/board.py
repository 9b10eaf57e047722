"""ŢOMAPANT on screen: the players' sheets side by side, with the reason for every mark."""

from collections import Counter
from collections.abc import Collection
from random import Random
from typing import ClassVar, NamedTuple

from gamescore.drawing import palette
from gamescore.drawing.board import Board, Scene, Step, seat_names
from gamescore.drawing.markup import Markup, at, h, label, svg, together
from gamescore.engine import Game
from gamescore.games.tomapant import pieces
from gamescore.games.tomapant.guessing import SheetsView
from gamescore.games.tomapant.lists import LISTED_LANGUAGES
from gamescore.games.tomapant.moves import BLANK, EMPTY, Cell, SheetMove
from gamescore.games.tomapant.rules import ALONE, SHARED, Tomapant, sheet_points
from gamescore.games.tomapant.spelling import same
from gamescore.games.tomapant.words import CATEGORIES
from gamescore.text.messages import _, _n, joined, translated

HEADINGS = {
    "country": _("Country"),
    "city": _("City"),
    "mountain": _("Mountain"),
    "water": _("Water"),
    "plant": _("Plant"),
    "animal": _("Animal"),
    "name": _("Name"),
}
PICTURED = 3  # sheets that fit in the picture
_INKS = {ALONE: palette.GREEN, SHARED: palette.ORANGE}
# Which of its suggestions each player writes on the cover. The last is always the blank.
_COVER = ((0, 0, 0, 0, 1, 0, 1), (1, 0, -1, 1, 0, 4, 0), (0, 3, 1, 2, 3, 0, 2))


class Mark(NamedTuple):
    """A cell as it is shown. Its points are None until they are settled."""

    word: str
    points: int | None
    reason: str


def points(count: int) -> str:
    return _n("{n} point", "{n} points", count)


def icon(category: str) -> Markup:
    return svg(30, 30, at(15, 15, pieces.sign(category)), class_="gs-sign", aria_hidden="true")


def round_name(view: SheetsView, finished: bool = False) -> str:
    number = min(len(view.history) + (not finished), view.game.rounds)
    return _("Round {round} of {rounds}", round=number, rounds=view.game.rounds)


def _reason(cell: Cell, earned: int, writers: int) -> str:
    if earned:
        return _("nobody else") if earned == ALONE else _n("{n} has it", "{n} have it", writers)
    if cell.verdict == "unknown":
        return _("rejected")
    return _("empty") if cell.verdict == "blank" else _("wrong letter")


def marked(view: SheetsView) -> list[list[Mark]]:
    """The open sheets, one for each seat: those being voted on, or else the last round's."""
    if view.opened:
        sheets, earned = view.opened, sheet_points(view.opened, view.rejected)
    elif view.history and view.letter is None:
        _letter, sheets, earned = view.history[-1]
    else:
        return []
    rows = [list(zip(CATEGORIES, *row, strict=True)) for row in zip(sheets, earned, strict=True)]
    writers = Counter((column, cell.thing) for row in rows for column, cell, won in row if won)
    waiting = {doubt[:2] for doubt in view.doubts}
    return [
        [
            Mark(cell.word, None, _("to the vote"))
            if cell.verdict == "unknown" and (column, cell.thing) in waiting
            else Mark(cell.word, won, _reason(cell, won, writers[column, cell.thing]))
            for column, cell, won in row
        ]
        for row in rows
    ]


def pairable(scene: Scene[SheetsView]) -> list[str]:
    """The cells that may be joined or split, such as "animal 2": scored, and spelt otherwise."""
    picks = []
    for category, column in zip(CATEGORIES, zip(*marked(scene.view), strict=True), strict=False):
        words = {f"{category} {n}": same(mark.word) for n, mark in enumerate(column) if mark.points}
        if len({*words.values()}) > 1 and not scene.view.doubts:
            first = words.get(scene.pick or "")
            picks += [pick for pick, word in words.items() if word != first or pick == scene.pick]
    return picks


def shown_letter(view: SheetsView) -> str:
    return view.letter or (view.history[-1].letter if view.history else "?")


def _total(sheet: list[Mark]) -> int:
    return sum(mark.points or 0 for mark in sheet)


def _fitted(x: float, y: float, text: str, room: float, size: float, **style: object) -> Markup:
    """SVG text does not wrap, so a long word is made smaller and then cut."""
    text, most = translated(text), int(room / 5.5)
    text = text if len(text) <= most else text[: most - 1] + "…"
    size = min(size, room / 0.62 / max(1, len(text)))
    return label(x, y, text, size, text_anchor="start", **style)


class SheetsBoard(Board[SheetsView]):
    by_language = ("words",)
    labels: ClassVar = {
        "obvious": _("Writes obvious words"),
        "rare": _("Writes rare words"),
    }

    def picture(self, scene: Scene[SheetsView]) -> Markup:
        view = scene.view
        seats = list(range(min(view.game.players, PICTURED)))
        if view.seat is not None and view.seat not in seats:
            seats[-1] = view.seat
        opened, width = marked(view), 468 / len(seats)
        own = [Mark(cell.word, None, "") for cell in (*view.sheet, *[EMPTY] * 7)[:7]]
        columns = []
        for place, seat in enumerate(seats):
            sheet = opened[seat] if opened else own if seat == view.seat else []
            column = self._column(scene.names[seat], sheet, width, bool(opened))
            columns.append(at(136 + width * place, 0, column))
        margin = [
            at(
                0,
                75 + 38 * row,
                label(20, 0, initial, 22, fill=palette.RED),
                at(48, 0, pieces.sign(category), scale=0.85) if category else None,
                _fitted(65, 0, HEADINGS.get(category, _("Total")), 64, 13, fill=palette.GREY),
            )
            for row, (initial, category) in enumerate(
                zip("ŢOMAPANT", (*CATEGORIES, ""), strict=True)
            )
        ]
        return svg(
            640,
            400,
            h.rect(width=640, height=400, rx=18, fill=palette.FELT),
            at(18, 18, pieces.page(604, 360, 56, 38, 136), margin, columns),
            at(78, 40, pieces.tile(shown_letter(view)), turn=-7, scale=1.1),
            at(488, 389, pieces.pencil(), turn=-3),
        )

    def _column(self, name: str, sheet: list[Mark], width: float, opened: bool) -> Markup:
        lines = [
            at(
                0,
                75 + 38 * row,
                _fitted(10, 0, mark.word or "–" * opened, width - 48, 18, fill=palette.BLUE),
                label(
                    width - 19,
                    0,
                    "?" if mark.points is None else mark.points,
                    17,
                    fill=_INKS.get(mark.points or 0, palette.GREY),
                )
                if opened
                else None,
            )
            for row, mark in enumerate(sheet)
        ]
        ring = h.ellipse(rx=22, ry=15, fill="none", stroke=palette.RED, stroke_width=2)
        return together(
            _fitted(10, 32, name, width - 20, 19),
            h.path(d=f"M{width:g} 0v360", stroke=pieces.RULING, stroke_width=1.2),
            lines,
            at(width - 32, 341, ring, label(0, 0, _total(sheet), 20), turn=-6) if opened else None,
        )

    def draw(self, scene: Scene[SheetsView]) -> Markup:
        return self.sheets(scene, ())

    def sheets(self, scene: Scene[SheetsView], picks: Collection[str]) -> Markup:
        view, sheets = scene.view, marked(scene.view)
        if not sheets:
            return self.picture(scene)
        corner = h.th(h.span(shown_letter(view), class_="gs-tile"), scope="col")
        rows = [
            h.tr(
                h.th(h.div(icon(category), h.span(HEADINGS[category])), scope="row"),
                [self._cell(scene, n, row, sheet[row], picks) for n, sheet in enumerate(sheets)],
            )
            for row, category in enumerate(CATEGORIES)
        ]
        totals = [h.td(_total(sheet)) for sheet in sheets]
        table = h.table(
            h.thead(h.tr(corner, [h.th(name, scope="col") for name in scene.names])),
            h.tbody(rows),
            h.tfoot(h.tr(h.th(h.div(h.span(_("Total"))), scope="row"), totals)),
        )
        name = round_name(view, finished=not view.doubts)
        return together(
            h.div(table, class_="gs-paper gs-opened", tabindex=0, role="group", aria_label=name),
            h.p(
                _("Same word, or not? Click two words of one kind to join or split them."),
                class_="gs-soft",
            )
            if picks
            else None,
        )

    def _cell(
        self, scene: Scene[SheetsView], seat: int, row: int, mark: Mark, picks: Collection[str]
    ) -> Markup:
        view, pick = scene.view, f"{CATEGORIES[row]} {seat}"
        asked = mark.points is None and (
            view.doubts[0][:2] == (CATEGORIES[row], view.opened[seat][row].thing)
        )
        earned = "?" if mark.points is None else mark.points
        text = together(
            h.span(mark.word or "–", class_="gs-word"),
            h.span(h.b(earned), " ", mark.reason, class_="gs-why"),
        )
        if pick in picks:  # not data-pick, which would make it a move that is waited for
            pressed = str(pick == scene.pick).lower()
            more = {"data_value": pick, "data_key": pick, "aria_pressed": pressed}
            text = h.button(text, type="button", data_do="pick", **more)
        return h.td(text, data_points=earned, aria_current="true" if asked else None)

    def cover(self, game: Game) -> Markup:
        words = game.options["words"]
        state = Tomapant(words=words if words in LISTED_LANGUAGES else "en").start()
        state = state.play("letter B" if "letter B" in state.moves else "letter K")
        for place in (place for sheet in _COVER for place in sheet):
            state = state.play(state.moves[place])
        return self.picture(Scene(state.view(None), seat_names(PICTURED)))  # type: ignore[arg-type]

    def describe(self, scene: Scene[SheetsView]) -> list[str]:
        view, sheets = scene.view, marked(scene.view)
        lines = [joined([round_name(view, finished=bool(sheets) and not view.doubts), "."], "")]
        if view.letter or sheets:
            lines.append(_("The letter is {letter}.", letter=shown_letter(view)))
        if view.category:
            lines += [
                joined([HEADINGS[category], cell.word or _("empty")], ": ")
                for category, cell in zip(CATEGORIES, view.sheet, strict=False)
            ]
        for name, sheet in zip(scene.names, sheets, strict=False):
            words = [f"{m.word or '–'} {'?' if m.points is None else m.points}" for m in sheet]
            lines.append(joined([name, ", ".join(words) + "."], ": "))
        totals = zip(scene.names, map(points, view.scores), strict=True)
        return [*lines, *(joined(total, ": ") for total in totals)]

    def prompt(self, scene: Scene[SheetsView]) -> str:
        view = scene.view
        if view.doubts:
            category, _thing, word = view.doubts[0]
            question = _("Does “{word}” count?", word=word)
            return joined([HEADINGS[category], question], ": ")
        if view.letter:
            return _("Write seven words that start with {letter}.", letter=view.letter)
        return _("The alphabet is running. Stop it!")

    def tell(self, step: Step[SheetsView], names: tuple[str, ...]) -> str:
        before = step.before
        if before.doubts:
            word = before.doubts[0].word
            if step.move.kind == "accept":
                return _("“{word}” is accepted.", word=word)
            return _("“{word}” is rejected.", word=word)
        if before.category is None:
            return _("The letter is {letter}.", letter=step.move.letter)
        word = "…" if step.move is None else self.spoken(step.move)
        return joined([names[step.seat], HEADINGS[before.category], word], ": ")

    def spoken(self, move: SheetMove) -> str:
        votes = {"accept": _("Accept"), "reject": _("Reject"), BLANK.kind: _("empty")}
        return move.word or move.letter or votes[move.kind]

    def hint(self, view: SheetsView, rng: Random) -> tuple[None, str]:
        """The first half of a word, which leaves the pupil something to do."""
        if view.category is None or len(view.moves) < 2:
            return None, _("There is no hint here.")
        word = rng.choice(view.moves[:-1][:3]).word
        hidden = "".join(c if i <= len(word) // 2 or c == " " else "·" for i, c in enumerate(word))
        return None, joined([HEADINGS[view.category], hidden], ": ")

    def why_over(self, scene: Scene[SheetsView]) -> str:
        return _("The last round is over.")

    def tally(self, view: SheetsView, seat: int) -> str:
        return points(view.scores[seat])


BOARD = SheetsBoard()
