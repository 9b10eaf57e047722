"""Puts a game's pages in order, on the paper that was asked for."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from gamescore.activities.activity import checked_language
from gamescore.drawing import palette
from gamescore.drawing.card import card_of, own_card
from gamescore.drawing.markup import Markup, at, label, together
from gamescore.drawing.printout import Page, Room, Worksheet, line, words
from gamescore.engine import Game, GameError
from gamescore.engine.errors import quoted, suggestion
from gamescore.engine.parts import parts_of
from gamescore.play.checks import checked_game
from gamescore.publish.files import Folder
from gamescore.publish.kit.column import Block, Column, paged, stacked
from gamescore.publish.kit.compare import compare
from gamescore.publish.kit.end_test import GUIDE, TEST, end_test, marking_guide
from gamescore.publish.kit.glossary import GLOSSARY, glossary
from gamescore.publish.kit.lessons import paper_lesson
from gamescore.publish.kit.plan import FOR_THE_TEACHER, plan
from gamescore.publish.kit.printer import Printer
from gamescore.publish.kit.rule_card import rule_card
from gamescore.publish.kit.wording import BETS, minutes_of_play, wording_of
from gamescore.publish.kit.worksheet import (
    head,
    step,
    usual_wording,
    usual_worksheet,
    verdict,
    worksheet,
    writing_line,
)
from gamescore.registry import GAMES
from gamescore.text.messages import _, joined, speaking, translated

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
MARGIN = 15
EDGE = 7  # for pieces: office printers reach to a quarter of an inch, 6.35 mm
RULER = 50
LEAST_LINES = 3  # to write a verdict on
WORKSHEET = _("Worksheet")
COURSE_PAGES = {"glossary": (GLOSSARY, glossary), "test": (TEST, end_test)}


class Leaf(NamedTuple):
    title: str
    width: float
    height: float
    drawing: Markup


def kit_pdf(
    game: Game, paper: str = "a4", language: str = "en", large: bool = False, teacher: bool = False
) -> bytes:
    """The game's rule card, worksheet and pieces. The same arguments give the same bytes.

    With `teacher`, one of the course's games ends with its lesson's plan and answers.
    """
    card, ours = card_of(checked_game(game)), parts_of(game).printout
    kit = _kit(card.own_name, paper, language, large)
    if own_card(game):
        kit.printer.check_letters(" ".join([card.own_name, card.aim, *card.source]))
    picture, pages = (ours.picture, ours.pages) if ours else (None, ())
    with speaking(language):
        leaves = [*kit.running(_("Rules"), lambda column: rule_card(column, card, picture))]
        # One of ours with new rules keeps its pieces, but its lesson may no longer fit.
        name = _course_name(game) if ours and not own_card(game) else None
        leaves += _lesson(kit, name, ours.worksheet) if name and ours else _usual(kit, game.players)
        for page in pages:
            if page.large in (None, bool(large)):
                leaves.append(kit.pieces(page) if page.true_size else kit.sheet(page))
        if teacher and name:
            known = paper_lesson(name), wording_of(name), minutes_of_play(name)
            leaves += kit._replace(large=False).running(
                FOR_THE_TEACHER, lambda column: plan(column, kit.title, *known)
            )
        return kit.bound(leaves)


def course_pdf(
    name: str, paper: str = "a4", language: str = "en", large: bool = False, teacher: bool = False
) -> bytes:
    """The "glossary" or the "test". With `teacher`, the test ends with its marking guide."""
    title, blocks_in = COURSE_PAGES[name]
    kit = _kit(title, paper, language, large)._replace(title="")
    with speaking(language):
        leaves = [*kit.running(title, blocks_in)]
        if teacher and name == "test":
            leaves += kit._replace(large=False).running(GUIDE, marking_guide)
        return kit.bound(leaves)


def _kit(title: str, paper: str, language: str, large: bool) -> "_Kit":
    if not isinstance(paper, str) or paper not in PAPERS:
        raise GameError(f"paper must be {' or '.join(PAPERS)}, not {quoted(paper)}.")
    with speaking(checked_language(language)):
        return _Kit(Printer(translated(title), language), title, *PAPERS[paper], large)


def _course_name(game: Game) -> str | None:
    return next((name for name in BETS if isinstance(game, GAMES[name])), None)


def _lesson(kit: "_Kit", name: str, sheet: Worksheet) -> Iterator[Leaf]:
    """Compare starts a new page, which is handed out once the bets are made."""
    wording = wording_of(name)

    def second_half(column: Column) -> list[Block]:
        first, *rest = compare(column, paper_lesson(name), sheet.division[1])
        opening = step(column, 4, _("Compare"), first)
        return [head(column, kit.title), opening, *rest, verdict(column, 5, wording)]

    yield from kit.running(WORKSHEET, lambda column: worksheet(column, kit.title, sheet, wording))
    yield from kit.running(_("Compare"), second_half, ruled=True)


def _usual(kit: "_Kit", players: int) -> Iterator[Leaf]:
    sheet, wording = usual_worksheet(players), usual_wording(players)

    def blocks_in(column: Column) -> list[Block]:
        return [*worksheet(column, kit.title, sheet, wording), verdict(column, 4, wording)]

    return kit.running(WORKSHEET, blocks_in, ruled=True)


def write_kits(
    names: Sequence[str], out: Path, paper: str, language: str, large: bool, teacher: bool = False
) -> None:
    """The `print` command. With no names, it takes every game, the glossary and the test."""
    known = [*GAMES, *COURSE_PAGES]
    for name in names:
        if name.lower() not in known:
            raise GameError(f"There is no game called {quoted(name)}. {suggestion(name, known)}")
    folder, wishes = Folder(out, "print"), (paper, language, large, teacher)
    files = {
        f"{name}.pdf": kit_pdf(GAMES[name](), *wishes)
        if name in GAMES
        else course_pdf(name, *wishes)
        for name in dict.fromkeys(map(str.lower, names or known))
    }
    folder.write_all(files)
    print(*(out / name for name in files), sep="\n")
    print('Print at 100 % ("Actual size"), on one side of the paper.')
    if teacher:
        print("The last page of each kit, and of the test, has the answers: keep it for yourself.")


class _Kit(NamedTuple):
    printer: Printer
    title: str
    width: float
    height: float
    large: bool

    def bound(self, leaves: Sequence[Leaf]) -> bytes:
        for leaf in leaves:
            self.printer.page(leaf.width, leaf.height, leaf.drawing, translated(leaf.title))
        return bytes(self.printer.pdf.output())

    def running(
        self, title: str, blocks_in: Callable[[Column], list[Block]], ruled: bool = False
    ) -> Iterator[Leaf]:
        """Ordinary type shrinks to fit one page. Large type keeps its size, and takes more."""
        room = self._room(self.width, self.height)
        sizes = [room.type_size] if self.large else [4.6 - 0.15 * n for n in range(11)]
        for size in sizes:
            column = Column(self.printer, room.width, room.height, size)
            blocks, rule = blocks_in(column), writing_line(column)
            if ruled:
                blocks[-1] = stacked(blocks[-1], *[rule] * LEAST_LINES)
            pages = paged(blocks, room.height)
            if len(pages) == 1:
                break
        if any(block.height > room.height for block in blocks):
            raise GameError("One rule is longer than a page. Split it into several.")
        while ruled and len(more := paged([*blocks, rule], room.height)) == len(pages):
            blocks, pages = [*blocks, rule], more
        return (self._leaf(title, self.width, self.height, page) for page in pages)

    def sheet(self, page: Page) -> Leaf:
        """A page to write on."""
        size = (self.height, self.width) if page.landscape else (self.width, self.height)
        room = self._room(*size)
        column = Column(self.printer, room.width, room.height, room.type_size)
        title = column._replace(size=4).text(joined([self.title, page.title], " · "), 2, bold=True)
        top = stacked(title, column.text(page.note), Block(2))
        body = page.draw(room._replace(height=room.height - top.height))
        return self._leaf(page.title, *size, stacked(top, Block(0, body)).drawing)

    def pieces(self, page: Page) -> Leaf:
        """A page at true size, with a ruler to check that the printer has not shrunk it."""
        left, top = EDGE + 3, EDGE + 14
        right = self.width - left - RULER
        wide, start = right - left - 5, {"text_anchor": "start"}
        title = joined([self.title, page.title], " · ")
        ticks = "".join(f"M{right + x:.2f} {EDGE + 4}v-2.5" for x in range(0, RULER + 1, 10))
        check = _("This line is 5 cm long when printed at actual size.")
        drawing = together(
            words(left, EDGE, wide, 6, title, 5, font_weight="bold", **start),
            words(left, EDGE + 6, wide, 7, page.note, 3.5, **start),
            line(f"M{right:.2f} {EDGE + 4}h{RULER}{ticks}", 0.3, palette.INK),
            words(right, EDGE + 5, RULER, 7.5, check, 2.8, fill=palette.GREY),
            at(
                EDGE,
                top,
                page.draw(Room(self.width - 2 * EDGE, self.height - top - EDGE, self.large)),
            ),
        )
        return Leaf(page.title, self.width, self.height, drawing)

    def _room(self, width: float, height: float) -> Room:
        return Room(width - 2 * MARGIN, height - 2 * MARGIN - 1, self.large)

    def _leaf(self, title: str, width: float, height: float, drawing: Markup) -> Leaf:
        foot = joined(["gamescore", self.title, title], " · ")
        style = {"fill": palette.GREY, "font_weight": "normal"}
        footer = label(width / 2, height - 11, foot, 2.9, **style)
        return Leaf(title, width, height, together(at(MARGIN, MARGIN, drawing), footer))
