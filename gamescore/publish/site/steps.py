"""Cuts a lesson into the projector's steps. reader.js then fits each one to the screen.

A step is one thing to look at, with the words that lead up to it and the words that comment on it.
When these are too many, or a question follows, a second step shows the same thing again.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from bs4 import Tag

from gamescore.drawing.markup import Markup, h, together
from gamescore.publish.site.trees import parsed

NEW_STEP, SAME_STEP = "new-step", "same-step"  # tags
MOST_LETTERS = 520  # that can be read beside a chart, from the back of a room
LETTERS_A_LINE = 45  # the room that a line of code takes
MOST_CODE = 8 * LETTERS_A_LINE  # any more, and what it draws has a step of its own
_HEADINGS = ("h1", "h2", "h3")


class Role(Enum):
    WORDS = auto()
    CODE = auto()  # or a few printed lines
    PICTURE = auto()  # a chart, a board, a table of numbers or a replay
    QUESTION = auto()
    ACTIVITY = auto()
    DESK = auto()
    CURTAIN = auto()
    UNSEEN = auto()  # a teacher's note, or folded code with no output


class Piece(NamedTuple):
    role: Role
    html: Markup
    tags: Collection[str] = ()
    classes: str = "cell"
    cell: int | str | None = None  # what it is known by in every language

    @property
    def title(self) -> str:
        """The heading that it starts with."""
        starts = self.role is Role.WORDS and self.html.lstrip()[1:3] in _HEADINGS
        heading = parsed(self.html).find(_HEADINGS) if starts else None
        return heading.get_text().strip() if heading else ""

    @property
    def letters(self) -> int:
        if self.role is Role.WORDS:
            return len(parsed(self.html).get_text())
        shown = [each for each in parsed(self.html)("pre") if not each.find_parent("details")]
        return LETTERS_A_LINE * sum(len(each.get_text().splitlines()) for each in shown)


@dataclass
class _Step:
    pieces: list[Piece] = field(default_factory=list)
    recalls: bool = False  # the last picture before it, or else the lesson's opening words

    def has(self, *roles: Role) -> bool:
        return any(piece.role in roles for piece in self.pieces)

    @property
    def full(self) -> bool:
        return self.has(Role.PICTURE, Role.QUESTION, Role.ACTIVITY, Role.DESK)

    def letters(self, *roles: Role) -> int:
        return sum(piece.letters for piece in self.pieces if piece.role in roles)

    def html(self) -> Markup:
        cells = [
            h.div(piece.html, class_=piece.classes, data_cell=piece.cell) for piece in self.pieces
        ]
        return h.section(cells, class_="step", tabindex=-1, data_recalls=self.recalls)


def in_steps(pieces: Sequence[Piece]) -> Markup:
    steps = [_Step()]
    for place, piece in enumerate(pieces):
        step = steps[-1]
        if NEW_STEP in piece.tags and piece.role is not Role.UNSEEN:
            steps.append(_Step([piece]))
        elif piece.role is Role.UNSEEN or SAME_STEP in piece.tags or not _is_seen(step):
            step.pieces.append(piece)
        elif piece.title or piece.role is Role.DESK:
            steps.append(_Step([piece]))
        elif piece.role is Role.WORDS and (step.full or step.has(Role.CODE)):
            _add_words(steps, piece, _coming(pieces[place + 1 :]))
        elif step.full or (piece.role is not Role.CODE and step.letters(Role.CODE) > MOST_CODE):
            asks = piece.role is Role.QUESTION and (step.has(Role.PICTURE) or step.recalls)
            steps.append(_Step([piece], recalls=asks))
        elif step.recalls and piece.role is not Role.QUESTION:
            steps.append(_Step([piece]))
        else:
            step.pieces.append(piece)
    for before, step in pairwise(steps):  # the desk comes between the title and its bet
        step.recalls |= before.has(Role.DESK) and not step.has(Role.WORDS)
    return together(step.html() for step in steps if step.pieces)


def _is_seen(step: _Step) -> bool:
    return any(piece.role is not Role.UNSEEN for piece in step.pieces)


def _coming(pieces: Sequence[Piece]) -> Role | None:
    """The next thing to look at, unless a heading or the end comes first."""
    for piece in pieces:
        if piece.title or NEW_STEP in piece.tags:
            break
        if piece.role not in (Role.UNSEEN, Role.WORDS, Role.CURTAIN):
            return piece.role
    return None


def _add_words(steps: list[_Step], words: Piece, coming: Role | None) -> None:
    """Words after something to look at: some comment on it, and the rest lead to what is coming."""
    step = steps[-1]
    pictured = step.has(Role.PICTURE)
    blocks = [each for each in parsed(words.html).children if str(each).strip()]
    names = [each.name if isinstance(each, Tag) else "" for each in blocks]
    heading = next((at for at, name in enumerate(names) if name in _HEADINGS), None)
    if heading is not None:
        cut = heading
    elif coming is None:
        cut = len(blocks)
    elif coming is Role.QUESTION and pictured:
        cut = len(blocks) * (words.letters > MOST_LETTERS / 2)  # a question needs half the room
    else:
        two = names[:2] == ["p", "p"] and not blocks[0].get_text().endswith(":")
        cut = int(two and (pictured or not step.full))
    comment, lead = (_part(words, part, len(blocks)) for part in (blocks[:cut], blocks[cut:]))
    room = MOST_LETTERS - step.letters(Role.WORDS, Role.CODE)
    if comment and pictured and comment.letters > room:
        steps.append(_Step([comment], recalls=True))
    elif comment:
        step.pieces.append(comment)
    if lead:
        steps.append(_Step([lead], pictured and heading is None and coming is Role.QUESTION))


def _part(words: Piece, blocks: Sequence[object], of: int) -> Piece | None:
    if len(blocks) == of:
        return words
    html = "\n".join(each.decode() if isinstance(each, Tag) else together(each) for each in blocks)
    return words._replace(html=Markup(html)) if blocks else None
