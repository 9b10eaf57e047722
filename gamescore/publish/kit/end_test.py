"""The end-of-course test: a question on each lesson's idea, in a game that pupils have not met."""

from gamescore.drawing import palette
from gamescore.publish.kit.column import Block, Column, numbered, stacked
from gamescore.publish.kit.compare import Ask, question
from gamescore.publish.kit.plan import FOR_THE_TEACHER
from gamescore.publish.kit.worksheet import head
from gamescore.text.messages import _

TEST, GUIDE = _("End-of-course test"), _("Marking guide")
QUESTIONS = (
    Ask(
        _(
            "A spinner has four equal parts, worth 0, 0, 2 and 10 points. "
            "What is the expected value of a spin? Show how you know."
        ),
        _("Adds all four parts and divides by 4 (1 mark). Gets 3 (1 mark)."),
    ),
    Ask(
        _(
            "Of 20 mixed cards, 15 are dealt. What is the probability that the only gold card is "
            "dealt? And that it is not?"
        ),
        _("3/4, in any form (1 mark). 1/4, or 1 minus their first answer (1 mark)."),
    ),
    Ask(
        _(
            "A fair share is 50 %. The first player wins 56 ± 10 % of 100 games. "
            "Does going first help? What would you do next?"
        ),
        _("We cannot tell: 50 is inside 46 to 66 (1 mark). Play many more games (1 mark)."),
    ),
    Ask(
        _("Five pupils score 30, 55, 20, 45 and 30. Find the median and the range."),
        _("The median is 30 (1 mark). The range is 35 (1 mark)."),
    ),
    Ask(
        _(
            "Ana tries a new plan, always goes first, and wins often. "
            "Why does this not show that the plan works? Describe a better test."
        ),
        _("Going first may be the cause (1 mark). Change only the plan (1 mark)."),
    ),
    Ask(
        _("Ben says that his strategy never loses. What would disprove that? What would prove it?"),
        _("One lost game (1 mark). Checking every branch, or another proof (1 mark)."),
    ),
    Ask(
        _("You start at 0. Each move adds 2 or 4. Is reaching 99 rare, or impossible? Why?"),
        _("Impossible (1 mark). The total is always even (1 mark)."),
    ),
    Ask(
        _("Every turn of a game has 5 choices. In how many ways can two turns go? And four?"),
        _("5 × 5 = 25 (1 mark). 5 × 5 × 5 × 5 = 625 (1 mark)."),
    ),
)
RUBRIC = _("You have 20 minutes. Each question is worth 2 marks.")


def end_test(column: Column) -> list[Block]:
    roomy = [ask._replace(lines=2) for ask in QUESTIONS]
    asked = [question(column, numbered(n), ask) for n, ask in enumerate(roomy, start=1)]
    return [head(column, TEST), Block(2), column.text(RUBRIC, bold=True), Block(2), *asked]


def marking_guide(column: Column) -> list[Block]:
    return [
        column.text(FOR_THE_TEACHER, 1.1, bold=True, fill=palette.TEAL),
        column.text(GUIDE, 2, bold=True),
        column.text(_("There are 16 marks. Question 1 tests lesson 1, and so on."), bold=True),
        *(
            stacked(
                Block(2),
                column.item(numbered(n), ask.question),
                column.text(ask.answer, bold=True, indent=1.9 * column.size),
            )
            for n, ask in enumerate(QUESTIONS, start=1)
        ),
    ]
