"""A column of text and drawings that runs down a page, and on to the next if it must."""

from typing import NamedTuple

from gamescore.drawing import palette
from gamescore.drawing.markup import Markup, at, h, label, together
from gamescore.drawing.printout import line, words
from gamescore.publish.kit.printer import LEADING, Printer
from gamescore.text.messages import translated


class Block(NamedTuple):
    """A drawing that starts at the top left of its place, and is never split."""

    height: float
    drawing: Markup = together()


def stacked(*blocks: Block) -> Block:
    y, parts = 0.0, []
    for block in blocks:
        parts.append(at(0, y, block.drawing))
        y += block.height
    return Block(y, together(parts))


def paged(blocks: list[Block], height: float) -> list[Markup]:
    pages: list[list[Block]] = [[]]
    for block in blocks:
        if pages[-1] and sum(each.height for each in pages[-1]) + block.height > height:
            pages.append([])
        pages[-1].append(block)
    return [stacked(*page).drawing for page in pages]


class Column(NamedTuple):
    printer: Printer
    width: float
    height: float
    size: float  # of ordinary text

    def text(
        self,
        text: str,
        scale: float = 1,
        bold: bool = False,
        fill: str = palette.INK,
        indent: float = 0,
    ) -> Block:
        size, width = self.size * scale, self.width - indent
        height = len(self.printer.wrapped(translated(text), width, size, bold)) * size * LEADING
        style = {"font_weight": "bold" if bold else None, "fill": fill, "text_anchor": "start"}
        drawing = words(indent, 0, width, height, text, size, **style)
        return Block(height + 0.4 * self.size, drawing)

    def item(self, sign: Markup, text: str, bold: bool = False) -> Block:
        """Text with a number, a bullet or a box beside its first line."""
        block = self.text(text, bold=bold, indent=1.9 * self.size)
        beside = at(0.62 * self.size, self.size * LEADING / 2, sign, scale=self.size)
        return Block(block.height, together(beside, block.drawing))

    def heading(self, text: str) -> Block:
        title = self.text(text, 1.25, bold=True, fill=palette.TEAL)
        rule = line(f"M0 {-0.3 * self.size:.2f}H{self.width:.2f}", 0.4, palette.TEAL)
        return stacked(Block(0.9 * self.size), title, Block(0.4 * self.size, rule))


BULLET = h.circle(r=0.2, fill=palette.TEAL)


def lettered(place: int) -> Markup:
    return numbered(chr(ord("a") + place))


def numbered(number: int | str) -> Markup:
    ring = h.circle(r=0.6, fill="none", stroke=palette.TEAL, stroke_width=0.07)
    return together(ring, label(0, 0, number, 0.8, fill=palette.TEAL))
