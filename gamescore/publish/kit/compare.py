"""The Compare step on paper: the class beside simulated classes, then the reasoning."""

from collections.abc import Sequence
from typing import NamedTuple

from gamescore.activities.results.simulated import SimulatedClasses, middle
from gamescore.drawing.markup import Markup, at, together
from gamescore.drawing.printout import line, table
from gamescore.publish.kit.column import Block, Column, lettered, stacked
from gamescore.text.messages import _, joined


class Ask(NamedTuple):
    question: str
    answer: str
    lines: int = 1  # to write on
    picture: Markup | None = None  # within 100 by 100 around (0, 0), shown beside the question


class Figure(NamedTuple):
    """A drawing as wide as the page, within 180 by `height` from its top left."""

    height: float
    drawing: Markup


Rows = list[list[object]]
Part = str | Ask | Figure | Rows

INSIDE = Ask(
    _("Find the column nearest to your class. Is your result inside? What does that tell you?"),
    _("Inside: luck alone could explain it. Outside: the class probably differs from the model."),
)


class PaperLesson(NamedTuple):
    aim: str
    needs: str
    model: str
    classes: SimulatedClasses
    sizes: tuple[int, ...]  # of the classes to show
    parts: list[Part]
    winner: int  # which of the bet's choices
    share: bool = False  # the class's result is a share, and not a mean

    @property
    def asked(self) -> list[Ask]:
        return [INSIDE, *(part for part in self.parts if isinstance(part, Ask))]


def figure(number: float, places: int = 1) -> str:
    """A number to read in any language: a space parts its thousands."""
    if places:
        return joined([round(float(number), places)])
    return f"{round(number):,}".replace(",", "\xa0")


def compare(column: Column, lesson: PaperLesson, counted: str) -> list[Block]:
    scale, places = (100, 0) if lesson.share else (1, 1)
    spans = [
        joined([figure(scale * end, places) for end in middle(lesson.classes.means(size))], " – ")
        for size in lesson.sizes
    ]
    result = joined([_("Share of the total"), "(%)"]) if lesson.share else _("Mean")
    luck = _("Luck moves every result. Of 100 simulated classes, about 95 get a result like this:")
    rows: Rows = [[counted, *lesson.sizes], [result, *spans]]
    parts: list[Part] = [joined([lesson.model, luck]), rows, INSIDE, *lesson.parts]
    blocks, asked = [], 0
    for part in parts:
        if isinstance(part, Ask):
            blocks.append(question(column, lettered(asked), part))
            asked += 1
        elif isinstance(part, Figure):
            scale_to = column.width / 180
            blocks.append(Block(part.height * scale_to, at(0, 0, part.drawing, scale=scale_to)))
        else:
            blocks.append(column.text(part) if isinstance(part, str) else grid(column, part))
    return blocks


def question(column: Column, sign: Markup, ask: Ask) -> Block:
    side = 48 if ask.picture else 0
    narrow = column._replace(width=column.width - side)
    pitch = 3.2 + column.size
    rule = Block(pitch, line(f"M{1.9 * column.size:.2f} {pitch - 1:.2f}H{narrow.width:.2f}"))
    text = stacked(narrow.item(sign, ask.question), *[rule] * ask.lines, Block(1.5))
    beside = at(column.width - side / 2 + 2, side / 2 - 2, ask.picture, scale=(side - 4) / 100)
    return Block(max(text.height, side), together(text.drawing, beside if side else None))


def grid(column: Column, rows: Sequence[Sequence[object]]) -> Block:
    others = len(rows[0]) - 1
    first = column.width * (0.26 if others > 3 else 0.4)
    widths = [first, *[(column.width - first) / others] * others]
    heights = [1.85 * column.size] * len(rows)
    return Block(sum(heights) + 3, table(widths, heights, rows, 0.92 * column.size))
