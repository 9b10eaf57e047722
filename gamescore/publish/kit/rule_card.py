"""The rule card on paper."""

from gamescore.drawing import palette
from gamescore.drawing.card import Card
from gamescore.drawing.markup import Markup, at, together
from gamescore.publish.kit.column import BULLET, Block, Column, numbered, stacked

SMALL, LARGE = 52, 95  # the picture's height: beside the title, and at most under it


def rule_card(column: Column, card: Card, picture: Markup | None) -> list[Block]:
    """The picture takes the room that the rules leave."""
    source = [column.item(numbered(n), rule) for n, rule in enumerate(card.source, start=1)]
    ours = [column.item(BULLET, rule) for rule in card.ours]
    credit = column.text(card.credit, 0.78, fill=palette.GREY)
    rules = [
        stacked(column.heading(card.source_heading), *source[:1]),
        *source[1:],
    ]
    if ours:
        rules.append(stacked(column.heading(card.ours_heading), *ours, Block(column.size), credit))
    title = _title(column, card)
    if picture is None:
        return [title, *rules]
    tall = min(LARGE, column.height - title.height - sum(rule.height for rule in rules) - 5)
    if tall > 0.85 * SMALL:
        under = at(column.width / 2, 2 + tall / 2, picture, scale=tall / 200)
        return [title, Block(tall + 4, under), *rules]
    wide = 1.5 * SMALL
    title = _title(column._replace(width=column.width - wide - 6), card)
    height = max(title.height, SMALL)
    beside = at(column.width - wide / 2, height / 2, picture, scale=SMALL / 200)
    return [
        Block(height, together(at(0, (height - title.height) / 2, title.drawing), beside)),
        *rules,
    ]


def _title(column: Column, card: Card) -> Block:
    return stacked(
        column.text(card.country, 1.1, bold=True, fill=palette.TEAL),
        column._replace(size=4.4).text(card.own_name, 2.2, bold=True),
        column.text(card.aim, 1.1, bold=True),
    )
