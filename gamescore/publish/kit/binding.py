"""Puts a game's pages in order, on the paper that was asked for."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from gamescore.activities.activity import checked_language
from gamescore.drawing import palette
from gamescore.drawing.card import card_of, own_card
from gamescore.drawing.markup import Markup, at, label, together
from gamescore.drawing.printout import Page, Printout, Room, line, words
from gamescore.engine import Game, GameError
from gamescore.engine.errors import quoted, suggestion
from gamescore.engine.parts import parts_of
from gamescore.play.checks import checked_game
from gamescore.publish.files import Folder
from gamescore.publish.kit.column import Block, Column, paged, stacked
from gamescore.publish.kit.printer import Printer
from gamescore.publish.kit.rule_card import rule_card
from gamescore.publish.kit.worksheet import usual_worksheet, worksheet, writing_line
from gamescore.registry import GAMES
from gamescore.text.messages import _, joined, speaking, translated

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
MARGIN = 15
EDGE = 7  # for pieces: office printers reach to a quarter of an inch, 6.35 mm
RULER = 50
LEAST_LINES = 3  # to write a verdict on


class Leaf(NamedTuple):
    title: str
    width: float
    height: float
    drawing: Markup


def kit_pdf(game: Game, paper: str = "a4", language: str = "en", large: bool = False) -> bytes:
    """The game's rule card, worksheet and pieces. The same arguments give the same bytes."""
    card = card_of(checked_game(game))
    if not isinstance(paper, str) or paper not in PAPERS:
        raise GameError(f"paper must be {' or '.join(PAPERS)}, not {quoted(paper)}.")
    printout = _printout(game)
    with speaking(checked_language(language)):
        printer = Printer(translated(card.own_name), language)
    if own_card(game):
        printer.check_letters(" ".join([card.own_name, card.aim, *card.source]))
    kit = _Kit(printer, card.own_name, *PAPERS[paper], large)
    with speaking(language):
        leaves = [
            *kit.running(_("Rules"), lambda column: rule_card(column, card, printout.picture)),
            *kit.running(
                _("Worksheet"),
                lambda column: worksheet(column, card.own_name, printout.worksheet),
                ruled=True,
            ),
            *(kit.pieces(page) if page.true_size else kit.sheet(page) for page in printout.pages),
        ]
        for leaf in leaves:
            printer.page(leaf.width, leaf.height, leaf.drawing, translated(leaf.title))
    return bytes(printer.pdf.output())


def _printout(game: Game) -> Printout:
    """One of ours with new rules keeps its pieces, but its worksheet may no longer fit."""
    ours = parts_of(game).printout
    if ours and not own_card(game):
        return ours
    sheet = usual_worksheet(game.players)
    return ours._replace(worksheet=sheet) if ours else Printout(None, sheet)


def write_kits(names: Sequence[str], out: Path, paper: str, language: str, large: bool) -> None:
    """The `print` command. With no names, it takes every game."""
    for name in names:
        if name.lower() not in GAMES:
            raise GameError(f"There is no game called {quoted(name)}. {suggestion(name, GAMES)}")
    games = [GAMES[name]() for name in dict.fromkeys(map(str.lower, names or GAMES))]
    folder = Folder(out, "print")
    files = {f"{game.name}.pdf": kit_pdf(game, paper, language, large) for game in games}
    folder.write_all(files)
    print(*(out / name for name in files), sep="\n")
    print('Print at 100 % ("Actual size"), on one side of the paper.')


class _Kit(NamedTuple):
    printer: Printer
    title: str
    width: float
    height: float
    large: bool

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
        head = stacked(title, column.text(page.note), Block(2))
        body = page.draw(room._replace(height=room.height - head.height))
        return self._leaf(page.title, *size, stacked(head, Block(0, body)).drawing)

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
