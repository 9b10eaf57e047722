"""The pupil's worksheet: bet, play and count, pool, verdict."""

from collections.abc import Sequence

from gamescore.drawing import palette
from gamescore.drawing.markup import at, h, label, together
from gamescore.drawing.printout import Worksheet, frame, line, table, words
from gamescore.publish.kit.column import Block, Column, numbered, stacked
from gamescore.publish.kit.wording import Wording
from gamescore.text.messages import _, joined

_BOX = h.rect(
    x=-0.5, y=-0.5, width=1, height=1, rx=0.2, fill="none", stroke=palette.INK, stroke_width=0.08
)
GROUP, CLASS = _("Our group"), _("Whole class")


def usual_wording(players: int) -> Wording:
    """For a game of one's own: is it fair, or, played alone, is it luck or skill?"""
    if players == 1:
        return Wording(
            _("A computer chooses every move at random. Will our class do better?"),
            (_("Much better"), _("A little better"), _("About the same"), _("Worse")),
            _("Is the game luck or skill? How do you know?"),
            _("I think that … because …"),
        )
    return Wording(
        _("Equally good players play thousands of games. Who wins most often?"),
        (_("The first player"), _("The last player"), _("They all win equally often")),
        _("Is the game fair? Could our class have found that out alone?"),
        _("Going first … I know this because … With only our own games, …"),
    )


def usual_worksheet(players: int) -> Worksheet:
    if players == 1:
        return Worksheet(
            task=_("Play several games. After each, write your score in a box."),
            outcomes={},
            division=(_("Sum of points"), _("Number of games"), _("Mean")),
        )
    shared: dict[str, str] = {
        _("One of {number} winners", number=n): f"1/{n}" for n in range(2, min(players, 5) + 1)
    }
    return Worksheet(
        task=_("Play several games, and take turns to go first. How did the first player do?"),
        outcomes={
            _("Won alone"): "1",
            **shared,
            _("Nobody won"): f"1/{players}",  # so that a fair share stays the same
            _("Somebody else won"): "0",
        },
        division=(_("Wins"), _("Number of games"), _("Share of the total")),
    )


def step(column: Column, number: int, name: str, *blocks: Block) -> Block:
    return stacked(column.heading(joined([number, name], ". ")), *blocks)


def worksheet(column: Column, title: str, sheet: Worksheet, wording: Wording) -> list[Block]:
    """Bet, play and pool. Nothing here gives an answer away."""
    results = _tally(column, sheet) if sheet.outcomes else _numbers(column, sheet)
    rules = [column.item(numbered(n), rule) for n, rule in enumerate(sheet.steps, start=1)]
    bet = column.text(wording.bet, bold=True), _choices(column, wording.choices)
    lead = [column.text(sheet.lead)] if sheet.lead else []
    why = (
        (column.text(_("I think that … because …")), writing_line(column)) if wording.guide else ()
    )
    dots = [_dot_plot(column, sheet.dots)] if sheet.dots else []
    return [
        head(column, title),
        step(column, 1, _("Place your bet"), *lead, *bet, *why),
        step(column, 2, _("Play and count"), column.text(sheet.task), *rules),
        results,
        step(column, 3, _("Put the class's results together"), _division(column, sheet)),
        *dots,
    ]


def verdict(column: Column, number: int, wording: Wording) -> Block:
    asked = column.text(wording.verdict, bold=True), column.text(wording.starter)
    return step(column, number, _("Give your verdict"), *asked)


def _dot_plot(column: Column, scale: range) -> Block:
    pitch, rows, tall = column.width / len(scale), 15, 3.8
    base = rows * tall
    squares = "".join(f"M{n * pitch:.2f} 0V{base}" for n in range(len(scale) + 1))
    squares += "".join(f"M0 {n * tall:.2f}H{column.width:.2f}" for n in range(rows))
    plot = together(
        line(squares, 0.1),
        line(f"M0 {base}H{column.width:.2f}", 0.4, palette.INK),
        [label((n + 0.5) * pitch, base + 4, value, column.size) for n, value in enumerate(scale)],
    )
    note = column.text(_("Make a dot plot: draw one dot for each result in the class."))
    return stacked(Block(2), note, Block(base + 8, plot))


def writing_line(column: Column) -> Block:
    height = 5 + column.size
    return Block(height, line(f"M0 {height - 1:.2f}H{column.width:.2f}"))


def head(column: Column, title: str) -> Block:
    half = column.width / 2
    style = {"text_anchor": "start"}
    return Block(
        13,
        together(
            words(0, 0, half - 6, 12, title, 8.5, font_weight="bold", **style),
            frame(half, 0, half, 12),
            words(half + 2, 0.5, half / 2, 11, _("Name or group"), 0.8 * column.size, **style),
        ),
    )


def _choices(column: Column, choices: Sequence[str]) -> Block:
    half = column._replace(width=column.width / 2 - 3)
    items = [half.item(_BOX, choice) for choice in choices]
    return stacked(
        *(
            Block(
                max(item.height for item in pair),
                together(at(n * column.width / 2, 0, item.drawing) for n, item in enumerate(pair)),
            )
            for pair in (items[n : n + 2] for n in range(0, len(items), 2))
        )
    )


def _tally(column: Column, sheet: Worksheet) -> Block:
    heads = {
        _("Result"): 0.25,
        _("Counts as"): 0.14,
        _("Tally marks"): 0.29,
        GROUP: 0.16,
        CLASS: 0.16,
    }
    if not any(sheet.outcomes.values()):
        heads[_("Tally marks")] += heads.pop(_("Counts as"))
    rows: list[Sequence[str]] = [list(heads), *sheet.outcomes.items(), [_("Total")]]
    tall = column.size * max(1.9, 9 / len(sheet.outcomes))
    heights = [2.6 * column.size, *[tall] * len(sheet.outcomes), 2.2 * column.size]
    widths = [column.width * share for share in heads.values()]
    return Block(sum(heights) + 1, table(widths, heights, rows, 0.92 * column.size))


def _numbers(column: Column, sheet: Worksheet) -> Block:
    """A box for each result, where results are numbers."""
    pitch, tall = column.width / 10, 3 * column.size
    boxes = [
        frame(x * (pitch + 0.2), y * (tall + 2), pitch - 2, tall) for x in range(10) for y in (0, 1)
    ]
    rows = [["", GROUP, CLASS], sheet.division[:1], sheet.division[1:2]]
    heights = [2.3 * column.size] * 3
    totals = table([column.width / 3] * 3, heights, rows, 0.92 * column.size)
    return stacked(Block(2 * tall + 6, together(boxes)), Block(sum(heights) + 1, totals))


def _division(column: Column, sheet: Worksheet) -> Block:
    gap, tall, caption = 12, 2.8 * column.size, 2.3 * column.size
    wide = (column.width - 2 * gap) / 3
    boxes = [
        at(
            n * (wide + gap),
            1,
            frame(0, 0, wide, tall),
            words(0, tall + 0.5, wide, caption, name, 0.92 * column.size),
            label(wide + gap / 2, tall / 2, sign, 8) if sign else None,
        )
        for n, (name, sign) in enumerate(zip(sheet.division, ("÷", "=", ""), strict=True))
    ]
    return Block(tall + caption, together(boxes))
