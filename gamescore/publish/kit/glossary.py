"""The course's words, on one page."""

from gamescore.drawing import palette
from gamescore.drawing.markup import together
from gamescore.drawing.printout import line
from gamescore.publish.kit.column import Block, Column
from gamescore.text.messages import _

GLOSSARY = _("Glossary")
WORDS = {
    _("Probability"): _("How likely something is, from 0 (impossible) to 1 (certain)."),
    _("Complement"): _("The exact opposite of an event. The two probabilities add up to 1."),
    _("Frequency"): _("How many times a result came up."),
    _("Relative frequency"): _("A frequency divided by the number of tries: 3 in 10 is 30 %."),
    _("Distribution"): _("All the results, with how often each comes up."),
    _("Mean"): _("The sum, divided by how many results there are. For 1, 1, 2, 4, 7 it is 3."),
    _("Median"): _(
        "The middle result, in order. For 1, 1, 2, 4, 7 it is 2. With two middles, take their mean."
    ),
    _("Mode"): _("The most frequent result. For 1, 1, 2, 4, 7 it is 1."),
    _("Range"): _("The highest result minus the lowest. For 1, 1, 2, 4, 7 it is 6."),
    _("Expected value"): _("The mean that you would get over very many tries."),
    _("Sample"): _("The results that you have. Luck moves a small sample more than a large one."),
    _("± and interval"): _(
        "40 ± 3 is the interval from 37 to 43. About 95 such intervals in 100 hold the true value."
    ),
    _("Model"): _("A simple copy of something real, such as a computer player."),
    _("Simulation"): _("Running a model many times, to see what usually happens."),
    _("Fair game"): _("Every seat has the same probability of winning."),
    _("Controlled experiment"): _("A test that changes one thing and keeps all the rest the same."),
    _("Strategy"): _("A plan for choosing moves. Written as exact steps, it is an algorithm."),
    _("Game tree"): _("All the ways that a game can go, with a branch for each choice."),
    _("Invariant"): _("Something that no move can change."),
    _("Proof"): _("An argument that covers every case."),
}


def glossary(column: Column) -> list[Block]:
    left = 0.27 * column.width
    blocks = [column.text(GLOSSARY, 2, bold=True)]
    for word, meaning in WORDS.items():
        head = column._replace(width=left - 3).text(word, bold=True, fill=palette.TEAL)
        body = column.text(meaning, indent=left)
        rule = line(f"M0 -1.2H{column.width:.2f}", 0.15)
        drawing = together(rule, head.drawing, body.drawing)
        blocks.append(Block(max(head.height, body.height) + 1, drawing))
    return blocks
