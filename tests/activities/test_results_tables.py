"""Whatever table a class gives, the box has the true count and mean, or it asks."""

import csv
import io
import json
from collections import Counter
from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

import gamescore as gs
from gamescore import registry
from gamescore.activities.results.box import ClassResults
from gamescore.publish.kit.worksheet import CLASS, GROUP
from gamescore.text.messages import LANGUAGES, _, speaking, translated

GUESSES = {"1st guess": 12, "2nd guess": 9, "3rd guess": 6, "4th guess": 3, "Missed": 0}
WINS = {"Won alone": 1, "One of 2 winners": 0.5, "One of 3 winners": 0.33, "One of 4 winners": 0.25}
# What each lesson calls one result, what it measures, and its outcomes or its possible values.
LESSONS = {
    "yuzuk": ("turn", "points", GUESSES),
    "dominoes": ("deal", "nobody", {"Nobody": 1, "Somebody": 0}),
    "chacha": ("game", "a Player 1 win", WINS | {"Did not win": 0}),
    "tomapant": ("sheet", "points", range(0, 71, 5)),
    "cinquillo": ("game", "won", {"Keeper won": 1, "Keeper lost": 0}),
    "rooster": ("game", "X won", {"X won": 1, "X did not win": 0}),
    "solitaire": ("game", "pegs", range(1, 27)),
    "morris": ("game", "captures", {f"Took {n}": n for n in range(6)}),
}


def box(game, text=""):
    each, measure, possible = LESSONS[game]
    outcomes = possible if isinstance(possible, dict) else {}
    values = list(outcomes.values() or possible)
    limits, same = (min(values), max(values)), {"cups": 5} if game == "yuzuk" else {}
    model = dict.fromkeys(values, 1)
    results = ClassResults("", model, values, each, measure, outcomes, limits, same, False)
    return did(results, "paste", text)


def did(results, action, value):
    results.handle({"do": action, "value": value})
    assert not results.problem
    return results


def lines(rows, between="\t"):
    if between == " ":
        return "\n".join(" ".join(str(cell) for cell in row if cell != "") for row in rows)
    file = io.StringIO()
    csv.writer(file, delimiter=between).writerows(rows)
    return file.getvalue()


def offers(results):
    pools = (reading.results for reading in results.entry.understanding.readings)
    return [(sum(r.times for r in each), sum(r.total for r in each)) for each in pools]


# The worksheets


def filled_in(game, whole_class):
    """A worksheet's table with numbers in it, how many results it holds, and their total."""
    sheet = registry.load(gs.GAMES[game]).printout.worksheet
    if not sheet.outcomes:
        rows = [["", GROUP, CLASS], [sheet.division[0], 20, 140], [sheet.division[1], 4, 28]]
        if whole_class:
            return rows, 28, 140
        return [rows[0], *([*row[:2], ""] for row in rows[1:])], 4, 20
    ours, everyone = [2, 3, 0, 1, 4, 1], [17, 11, 2, 9, 30, 5]
    worth = any(sheet.outcomes.values())
    rows = [[_("Result"), *[_("Counts as")] * worth, _("Tally marks"), GROUP, CLASS]]
    for (name, value), part, whole in zip(sheet.outcomes.items(), ours, everyone, strict=False):
        rows.append([name, *[value] * worth, "I" * part, part, whole if whole_class else ""])
    sums = [sum(row[-2] for row in rows[1:]), sum(row[-1] or 0 for row in rows[1:]) or ""]
    rows.append([_("Total"), *[""] * worth, "", *sums])
    counts = zip(LESSONS[game][2].values(), everyone if whole_class else ours, strict=False)
    return rows, sums[whole_class], sum(value * count for value, count in counts)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", LESSONS)
def test_every_worksheets_own_table_is_read(game, language):
    for whole_class in (True, False):
        rows, size, total = filled_in(game, whole_class)
        with speaking(language):
            rows = [[translated(cell) for cell in row] for row in rows]
        for between in "\t;, ":
            results = box(game, text := lines(rows, between))
            assert results.own[:2] == (size, approx(total)), (text, results.entry.told)


# Tables that were once misread or refused


@pytest.mark.parametrize(
    ("game", "text", "size", "total"),
    [
        ("yuzuk", "Result\tNumber\n12\t30\n9\t11\n6\t12\n3\t9\n0\t3", 65, 558),
        ("yuzuk", "Result\tKpl\nGuess 1\t30\nGuess 2\t11\nMissed\t3", 44, 459),
        ("yuzuk", "turns mean points\n12 6.5", 12, 78),
        ("yuzuk", "12, 9, 6\n3, 0, 0", 6, 30),
        ("yuzuk", "Timestamp,Points\n9:01,3\n9:02,3\nTotal,6", 2, 6),
        ("yuzuk", "1 12\n2 9", 2, 21),
        ("yuzuk", "Puncte\n12\n9\n0", 3, 21),
        ("yuzuk", "Încercarea 1;Încercarea 2;Încercarea 3;Încercarea 4;Ratat\n2;1;0;0;2", 5, 33),
        ("yuzuk", "group,1,2,3,4,missed\nA,1,1,,,\nB,,,,1,1", 4, 24),
        ("yuzuk", "Group 1: 12, 9, 0\nGroup 2: 3", 4, 24),
        ("yuzuk", "Round\tTeam 1\tTeam 2\n1\t12\t9\n2\t0\t3\nTotal\t12\t12", 4, 24),
        (
            "yuzuk",
            "Timestamp,Group,Turns,Mean points\n9:01,A,6,5.5\n9:02,B,4,7\nTotal,,10,12.5",
            10,
            61,
        ),
        ("cinquillo", "Group\tWon\tNumber of games\nA\t1\t4\nB\t0\t4\nC\t1\t4", 12, 2),
        ("cinquillo", "Keeper won\tNumber of games\tShare of the total\n6\t24\t25%", 24, 6),
        ("cinquillo", "Ana won\nBo lost\nCy lost", 3, 1),
        ("dominoes", "Nobody 55\nSomebody 65", 120, 55),
        ("dominoes", "Nobody: 55, Somebody: 65", 120, 55),
        ("dominoes", "nobody\nsomebody\nnobody", 3, 2),
        ("dominoes", "nobody somebody nobody", 3, 2),
        ("dominoes", "Nobody IIII 4\nSomebody IIIII I 6", 10, 4),
        ("dominoes", "Nobody\tIIII 4\nSomebody\tIIIII I 6", 10, 4),
        ("solitaire", "No\tName\tPegs\n1\tA\t5\n2\tB\t7\n3\tC\t9\n\tTotal\t21", 3, 21),
        ("solitaire", "No\tName\tPegs\n1\tA\t5\n2\tB\t7\n3\tC\t9\n\t\t21", 3, 21),
        ("solitaire", "Name\tPegs\nA\t5\nB\t7\nC\t9\nClass total\t21", 3, 21),
        ("solitaire", "Game 1, Game 2, Game #3\n5,6,7\n8,9,4", 6, 39),
        ("solitaire", "Group\n\nPegs\n\n1\n\n5\n\n2\n\n7\n\n3\n\n9", 3, 21),
        ("solitaire", "Year 8\n5\n7\n9\nPlayed on 3 March in the hall", 3, 21),
        ("solitaire", "name,pegs\nA,5\nB,NA\nC,7", 2, 12),
        ("solitaire", "Pegs\n5\n8\n\nAverage\n6.5", 2, 13),
        ("solitaire", "Name,Pegs 1,Pegs 2\nAna,5,7\nBo,9,4", 4, 25),
        ("yuzuk", "Guess,Count\n1,2\n2,2\n3,2\n4,3\nMissed,1", 10, 63),
        ("solitaire", "Student number,Pegs\n104,5\n211,7", 2, 12),
        ("morris", "0\t1\t2\t3\t4\t5\tTotal\n4\t5\t3\t1\t0\t0\t13", 13, 14),
        ("morris", "Captures 0 1 2 3\nGames 4 5 3 1", 13, 14),
        ("chacha", "1 1/2 0 1/4", 4, 1.75),
    ],
)
def test_a_table_with_one_likely_reading_is_counted(game, text, size, total):
    assert box(game, text).own[:2] == (size, total)


@pytest.mark.parametrize(
    ("game", "text", "readings"),
    [
        ("morris", "0 4\n1 5\n2 3\n3 1", [(8, 19), (13, 14)]),
        ("dominoes", "Result\tTally marks\nNobody\t111\nSomebody\t11", [(5, 3), (122, 111)]),
        ("solitaire", "5\n7\n9\n21", [(4, 42), (3, 21)]),
        ("solitaire", "Name,Pegs\nAna,5\nBo,7\nTotal,13", [(3, 25), (2, 12)]),
        ("yuzuk", "turns,points\n2,12", [(2, 24), (2, 12)]),
        ("yuzuk", "red,blue\n12,9", [(2, 21)]),
        ("yuzuk", "1st guess,missed\n1,2", [(3, 12)]),
        ("solitaire", "5 x 2\n7 x 3", [(5, 31)]),
        ("solitaire", "Name,Pegs\nAna,5\nBo,7\nBest,5", [(3, 17), (2, 12)]),
        ("solitaire", "5 7 9\n21", [(4, 42), (3, 21)]),
        ("solitaire", "Number,Name,Pegs\n4,Ana,5\n11,Bo,7", [(2, 12), (15, 97)]),
        ("solitaire", "A\t5\t6\t7\t6\nB\t8\t9\t4\t7", [(8, 52), (6, 39)]),
        ("rooster", "Won\tLost\n6\t18", [(24, 6), (18, 6)]),
    ],
)
def test_with_two_likely_readings_nothing_is_counted_until_one_is_chosen(game, text, readings):
    for reading in readings:
        results = did(box(game, "1 1" if game != "yuzuk" else "3 3"), "paste", text)
        assert results.own.size == 0 and "data-asking" in results.frame()["html"]
        did(results, "reading", offers(results).index(reading))
        again = box(game)
        again.restore(json.loads(json.dumps(results.save())))
        assert results.own[:2] == again.own[:2] == reading


# Showing, and putting right

KEEPER = "Result\tOur group\tWhole class\nKeeper won\t1\t6\nKeeper lost\t3\t18\nTotal\t4\t24"


def test_the_box_says_what_it_counted_and_what_it_left_out():
    html = box("cinquillo", KEEPER).frame()["html"]
    assert "24 games: Keeper won 6, Keeper lost 18." in html
    assert "Row 4 (Total, 4, 24) is left out." in html
    assert "The numbers under “our group” are left out." in html


def test_a_list_that_ends_in_its_own_sum_by_chance_is_counted_and_that_is_said():
    results = box("yuzuk", "3\n3\n6")
    assert results.own.size == 3 and "Row 3 is the sum of the rows above" in results.frame()["html"]
    assert box("yuzuk", "12\n9\n21").own.size == 2


def test_a_click_changes_a_role_or_puts_a_row_back():
    results = did(box("cinquillo", KEEPER), "role", "out:whole class")
    assert did(results, "role", "times:our group").own[:2] == (4, 1)
    results = box("solitaire", "Name,Pegs\nAna,5\nBo,7\nSuma,12")
    assert results.own.size == 2 and did(results, "row", "in:4").own.size == 3


def test_an_answer_stands_while_a_line_is_edited_but_not_for_another_table():
    results = box("morris", "0 4\n1 5\n2 3")
    did(results, "reading", offers(results).index((12, 11)))
    assert did(results, "paste", "0 4\n1 5\n2 3\n3 1").own[:2] == (13, 14)
    assert did(results, "paste", "1 2\n0 3\n2 2").entry.asking


def test_a_tick_stays_with_its_row():
    results = did(box("solitaire", "Pegs\n5\n8\n9"), "row", "out:3")
    assert did(results, "paste", "Pegs\n4\n5\n8\n9").own.values == {4: 1, 5: 1, 9: 1}


def test_two_schools_are_kept_apart():
    results = box("yuzuk", "school,turns,mean points\nCluj,84,5.1\nIzmir,96,6.9")
    html = results.frame()["html"]
    assert "Cluj got 5.1 from 84 turns" in html and "Izmir got 6.9 from 96 turns" in html
    assert (
        "kept apart" in html
        and "180 turns: Cluj 84 and Izmir 96." in html
        and "got 6.06" not in html
    )
    assert [each["group"] for each in results.save()["listed"]] == ["Cluj", "Izmir"]
    assert "6.06 from 180 turns" in did(results, "role", "out:school").finding()


# One class, in every layout

NAMES = ["Ana", "Bora", "Cem", "Dana Maria", "Eeli", "Flor"]


@st.composite
def classes(draw):
    """A lesson, and each group's results."""
    game = draw(st.sampled_from(list(LESSONS)))
    possible = LESSONS[game][2]
    values = list(possible.values() if isinstance(possible, dict) else possible[:12])
    results = st.lists(st.sampled_from(values), min_size=1, max_size=5)
    return game, draw(st.lists(results, min_size=2, max_size=len(NAMES)))


def layouts(game, groups, pick):
    """Each layout's headings and rows. A first column of names is added where it says so."""
    each, measure, possible = LESSONS[game]
    labels = {v: k for k, v in possible.items()} if isinstance(possible, dict) else {}
    everything = [value for group in groups for value in group]
    who = pick(["Group", "Team", "Name", "Grupa", "Masa", ""])
    naming = pick([NAMES, "ABCDEF", range(1, 7), [f"Group {n}" for n in range(1, 7)]])
    named = list(zip(naming, groups, strict=False))
    column = measure if isinstance(possible, range) or len(labels) > 2 else "Outcome"
    result = pick([column, "Result", "Score", "Tulos", "What we got"])
    size = pick([f"{each}s", f"Number of {each}s", "n", "Played"])
    count = pick([size, "Count", "Frequency", "How many", "Number", "Pupils", "Kpl"])
    shown = pick([lambda value: value, lambda value: labels.get(value, value)])
    tally = sorted(Counter(everything).items(), reverse=pick([False, True]))
    most = max(map(len, groups))
    numbered = [pick([f"{each} {n}", f"Round #{n}", f"Proba {n}"]) for n in range(1, most + 1)]
    yield [result], [[shown(value)] for value in everything]
    yield [who, result], [[name, shown(value)] for name, group in named for value in group]
    yield ["No", "Name", result], [[n, NAMES[n % 6], v] for n, v in enumerate(everything, 1)]
    yield [who, *numbered], [[name, *map(shown, group)] for name, group in named]
    yield [result, count], [[shown(value), times] for value, times in tally]
    yield [result, "Tally", count], [[shown(value), "|" * n, n] for value, n in tally]
    total = pick(["Total", f"Sum of {measure}", result])
    if len(labels) == 2:
        yield [who, measure, size], [[name, sum(g), len(g)] for name, g in named]
    yield [who, size, total], [[name, len(g), round(sum(g), 2)] for name, g in named]
    mean = pick(["Mean", f"Average {measure}", "Ortalama"])
    yield [who, mean, size], [[name, round(fmean(g), 4), len(g)] for name, g in named]
    if labels:
        yield [who, *labels.values()], [[name, *map(g.count, labels)] for name, g in named]


@st.composite
def written(draw):
    def pick(choices):
        return draw(st.sampled_from(choices))

    game, groups = draw(classes())
    header, rows = pick(list(layouts(game, groups, pick)))
    rows = [[*row, *[""] * (len(header) - len(row))] for row in rows]
    if len(header) > 1 and len(rows) > 2 and pick([False, True]):
        columns = list(zip(*rows, strict=True))[1:]
        numbers = [[cell for cell in column if not isinstance(cell, str)] for column in columns]
        sums = [round(sum(column), 4) if column else "" for column in numbers]
        label = pick(["Total", "Class total", "Toplam", "Everyone", "Altogether", ""])
        if any(sum(map(bool, column)) > 1 for column in numbers):
            rows.append([label, *sums])
    title = pick([[], [], [["Monday's games"]], [["Year 8"], []]])
    note = pick([[], [], [[], ["Played in the hall"]]])
    short = all(len(name.split()) < 3 and not name.startswith("Proba") for name in header)
    typable = short and header[0] and all(row[0] != "" for row in rows)
    between = pick("\t;, " if typable else "\t;,")
    return game, lines([*title, header, *rows, *note], between), [v for g in groups for v in g]


@settings(max_examples=400, derandomize=True, deadline=None)
@given(written())
def test_every_layout_gives_the_true_count_and_mean_or_a_question(case):
    game, text, values = case
    results = box(game, text)
    assert not results.entry.fault
    if results.entry.asking:
        assert results.own.size == 0
    else:
        assert (results.own.size, results.own.mean) == (
            len(values),
            approx(fmean(values), abs=1e-3),
        )


PIECES = [
    *"\t\t\n\n\n  ,;:0135",
    "12",
    "9",
    "Total",
    "Group",
    "Missed",
    "turns",
    "points",
    "II",
    "x",
]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join), st.sampled_from(list(LESSONS)))
def test_any_text_is_counted_questioned_or_refused_and_comes_back_from_a_save(text, game):
    results, again = box(game, text), box(game)
    again.restore(json.loads(json.dumps(results.save())))
    assert again.entry.drawn() == results.entry.drawn() and again.save() == results.save()
