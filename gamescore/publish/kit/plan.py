"""The teacher's page: how to run a lesson on paper, and its answers."""

from itertools import accumulate, pairwise

from gamescore.drawing import palette
from gamescore.drawing.markup import label, together
from gamescore.publish.kit.column import BULLET, Block, Column, lettered
from gamescore.publish.kit.compare import PaperLesson
from gamescore.publish.kit.wording import Wording
from gamescore.text.messages import _

FOR_THE_TEACHER = _("For the teacher only")
STEPS = (
    _("Hand out the first page of the worksheet. Take the bet, and give nothing away."),
    _("Read the rule card together, and show a few moves."),
    _("Groups play, and note every result."),
    _("Groups call out their results. Add them up on the board, and divide together."),
    _("Hand out the Compare page. Work through it, and then settle the bet."),
    _("Pupils write their verdict, and hand it in."),
)


def plan(
    column: Column, title: str, lesson: PaperLesson, wording: Wording, play: int
) -> list[Block]:
    times = pairwise([*accumulate([0, 4, 4, play, 5]), 40, 45])
    size, steps = column.size, []
    for (start, end), step in zip(times, STEPS, strict=True):
        text = column.text(step, indent=4.2 * size)
        minutes = label(0, 0.64 * size, f"{start}–{end}", size, text_anchor="start")
        steps.append(Block(text.height, together(minutes, text.drawing)))
    return [
        column.text(FOR_THE_TEACHER, 1.1, bold=True, fill=palette.TEAL),
        column.text(title, 2, bold=True),
        column.text(lesson.aim, bold=True),
        column.text(lesson.needs),
        column.heading(_("The lesson in 45 minutes")),
        *steps,
        column.heading(_("Answers")),
        column.text(wording.bet),
        column.text(wording.choices[lesson.winner], bold=True),
        *(column.item(lettered(n), ask.answer) for n, ask in enumerate(lesson.asked)),
        column.heading(_("The verdict: one mark for each")),
        column.text(wording.verdict, bold=True),
        *(column.item(BULLET, mark) for mark in wording.guide),
    ]
