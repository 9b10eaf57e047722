"""How each kind of activity shows a class."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

from gamescore.activities.activity import button, heading
from gamescore.activities.desk.gathered import Gathered, among, marked
from gamescore.activities.results.pool import Pool
from gamescore.drawing.markup import Markup, h, together
from gamescore.work.marks import MOST
from gamescore.work.register import Group

MOST_WRONG = 5


def who(desk: Gathered, group: Group, name: str = "") -> Markup:
    """A name, and what a projector shows in its place."""
    return together(
        h.span(name or group.label, class_="gs-who"), h.span(desk.alias(group), class_="gs-alias")
    )


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'s' * (number != 1)}"


def bars(rows: Iterable[tuple[object, int, bool]], whole: int) -> Markup:
    """Each row has its words, its count, and whether it is the right one."""
    return h.table(
        (
            h.tr(
                h.th(words, " ✓" * right, scope="row"),
                h.td(h.b(count)),
                h.td(h.span(style=f"width:{100 * count / max(1, whole):.0f}%")),
                class_="gs-right" if right else None,
            )
            for words, count, right in rows
        ),
        class_="gs-bars",
    )


def _bets(desk: Gathered, bet: Any, answer: str | None = None) -> tuple[Counter[str], Markup]:
    counts = Counter(said.text for _, said in desk.answers(bet))
    if bet.by_hands and bet.locked:
        counts.update(bet.hands)
    rows = [(choice, counts[choice], choice == answer) for choice in bet.choices]
    return counts, bars(rows, counts.total())


def bet(desk: Gathered, bet: Any) -> Markup:
    _, chart = _bets(desk, bet)
    said = f"{len(desk.answers(bet))} of {counted(len(desk.groups), 'group')} locked in a bet."
    if bet.by_hands and bet.locked:
        said += f" The {counted(sum(bet.hands.values()), 'hand')} that you counted are added."
    return together(heading("How the class bet", bet.title), chart, h.p(said, class_="gs-soft"))


def settlement(desk: Gathered, settled: Any) -> Markup | None:
    placed = settled.workbook.activities.get(settled.bet_id)
    if placed is None:
        return None
    top = heading("Settle the class's bets", settled.title)
    if not settled.shown:
        return together(top, h.div(button("Were we right?", "desk_settle", class_="gs-main")))
    counts, chart = _bets(desk, placed, settled.answer)
    won = f"The answer: {settled.answer}. Bets won: {counts[settled.answer]} of {counts.total()}."
    told = h.p(h.b(won), " ", settled.why, class_="gs-good", tabindex=-1, data_rest=True)
    return together(top, chart, told)


def question(desk: Gathered, question: Any) -> Markup:
    answers = [said for _, said in desk.answers(question)]
    first = sum(bool(said.right) and len(said.tries) == 1 for said in answers)
    later = sum(bool(said.right) for said in answers) - first
    wrong: Counter[str] = Counter()
    for said in answers:
        tried = (each for each in said.tries if not _means(question, each, question.answer))
        usual = [*question.wrong, *wrong]  # so that 25 % is counted with 1/4
        wrong.update({next((u for u in usual if _means(question, t, u)), t) for t in tried})
    share = f"{100 * first / len(answers):.0f} %" if answers else ""
    lead = f"Right at the first try: {first} of the {len(answers)} who answered ({share})."
    steps = [
        ("Right at the first try", first, True),
        ("Right at a later try", later, False),
        ("Not right yet", len(answers) - first - later, False),
        ("No answer", len(desk.groups) - len(answers), False),
    ]
    common = [(text, count, False) for text, count in wrong.most_common(MOST_WRONG)]
    return together(
        heading("How the class answered", question.title),
        h.p(h.b(lead if answers else "Nobody has answered yet.")),
        h.div(
            bars(steps, len(desk.groups)),
            h.div(h.p("Commonest wrong answers", class_="gs-kicker"), bars(common, len(answers)))
            if common
            else None,
            class_="gs-halves",
        ),
    )


def _means(question: Any, typed: str, answer: str) -> bool:
    try:
        return bool(question.means(typed, answer))
    except ValueError:  # no number
        return False


def results(desk: Gathered, box: Any) -> Markup:
    rows = []
    for group, said in desk.answers(box):
        pool, out = Pool.of(said.results), among(group, desk.not_pooled)
        switch = button(
            "Put back" if out else "Leave out", "desk_pool", group.tag, class_="gs-quiet"
        )
        cells = [h.th(who(desk, group), scope="row"), h.td(pool.size), h.td(box.shown(pool.mean))]
        rows.append(h.tr(cells, h.td(switch), class_="gs-struck" if out else None))
    left = sum(among(group, desk.not_pooled) for group, _ in desk.answers(box))
    title = f"Results from {len(rows) - left} of {counted(len(desk.groups), 'group')}"
    top = h.tr(
        h.th(x, scope="col") for x in ("Group", f"{box.recording.each}s", "result", "Counts?")
    )
    table = h.table(h.thead(top), h.tbody(rows), class_="gs-sheet")
    groups = h.details(h.summary(title, f" ({left} left out)" * bool(left)), table)
    return together(box.body(), h.div(groups, data_key="groups"))


def verdict(desk: Gathered, verdict: Any) -> Markup:
    rows, done = [], 0
    for group, said in desk.answers(verdict):
        mark, changed = desk.marks.of(verdict.id, group, said.text)
        done += mark is not None and not changed
        marks = [
            button(
                n, "desk_mark", f"{group.tag}:{n}", aria_pressed=str(n == mark).lower(), tabindex=-1
            )
            for n in range(MOST + 1)
        ]
        again = h.small(" Changed since you marked it.", class_="gs-again") if changed else None
        rows.append(
            h.li(
                h.div(h.b(who(desk, group)), again, h.p(said.text)),
                h.div(marks, class_="gs-marks"),
                tabindex=0,
                data_keys="desk_mark",
                data_most=MOST,
                data_value=group.tag,
                data_key=group.work.id + group.sender,
            )
        )
    keys = f"Click a verdict, then type 0 to {MOST}. ↑ and ↓ move; Delete clears."
    side = h.div(
        verdict.guide_note(),
        h.p(
            h.b(f"{done} of {len(rows)} marked."),
            f" {len(desk.groups) - len(rows)} wrote none." * (len(rows) < len(desk.groups)),
        ),
        h.p(keys, class_="gs-soft gs-small"),
        class_="gs-stack gs-guide",
    )
    listed = h.ul(rows, class_="gs-verdicts")
    return together(
        heading("Mark the verdicts", verdict.title), h.div(side, listed, class_="gs-pair")
    )


def programs(desk: Gathered, activity: Any) -> Markup:
    answers = sorted(
        desk.answers(activity), key=lambda each: -(each[1].win_rate or each[1].right or 0)
    )
    passed = sum(bool(said.right) for _, said in answers)
    steps = [
        ("Passed", passed, True),
        ("Not yet", len(answers) - passed, False),
        ("Not begun", len(desk.groups) - len(answers), False),
    ]
    folds = [
        h.details(
            h.summary(
                who(desk, group),
                " ✓" if said.right else "",
                "" if said.win_rate is None else f" won {100 * said.win_rate:.0f} %",
            ),
            h.pre(said.text),
            data_key=group.tag,
        )
        for group, said in answers
    ]
    return together(
        heading("The class's code", activity.title),
        activity.workbook.desk.league_door(activity) if activity.kind == "lab" else None,
        bars(steps, len(desk.groups)),
        h.p("As it ran on their own devices.", class_="gs-soft gs-small"),
        h.div(folds, class_="gs-programs"),
    )


def mark_book(desk: Gathered, work: Any) -> Markup:
    activities = marked(work.workbook.activities.values())
    seen: Counter[str] = Counter()
    kinds = Counter(each.kind for each in activities)
    names = []
    for each in activities:
        seen[each.kind] += 1
        names.append(_COLUMNS[each.kind] + f" {seen[each.kind]}" * (kinds[each.kind] > 1))
    top = [
        h.th(name, scope="col", title=each.title)
        for name, each in zip(names, activities, strict=True)
    ]
    rows = [
        h.tr(
            h.th(who(desk, group, name), scope="row"),
            (h.td(_cell(each, desk.facts(group, each))) for each in activities),
        )
        for name, group in desk.by_pupil()
    ]
    table = h.table(
        h.thead(h.tr(h.th("Pupil", scope="col"), top)), h.tbody(rows), class_="gs-sheet"
    )
    key = [h.li(h.b(name), " ", each.title) for name, each in zip(names, activities, strict=True)]
    return together(
        heading("Mark book", work.title),
        h.div(
            button("Download as CSV", "desk_csv", class_="gs-main", data_download=True),
            h.button("Print", type="button", data_print=".gs-book"),
            button("Save my marks", "save", data_download=True),
            class_="gs-row",
        ),
        work.trouble_note(),
        h.div(table, class_="gs-book", tabindex=0, role="group", aria_label="Mark book"),
        h.p(
            "✓ right, and on which try if not the first. ✗ not right yet.",
            class_="gs-soft gs-small",
        ),
        h.details(h.summary("What each column is"), h.ul(key, class_="gs-small")),
    )


_COLUMNS = {
    "bet": "Bet",
    "question": "Q",
    "results": "Results",
    "verdict": "Verdict",
    "lab": "Lab",
    "exercise": "Code",
}


def _cell(activity: Any, facts: dict[str, Any]) -> object:
    if facts["answer"] is None:
        return "–"
    if "count" in facts:
        return f"{activity.shown(facts['answer'])} from {facts['count']}"
    if "mark" in facts:
        return "to mark" if facts["mark"] is None else h.b(f"{facts['mark']} / {MOST}")
    if "right" not in facts:
        return facts["answer"]
    more = f" {facts['tries']}" if facts["right"] and facts.get("tries", 1) > 1 else ""
    if facts.get("win_rate") is not None:
        more = f" {100 * facts['win_rate']:.0f} %"
    return h.span(
        "✓" if facts["right"] else "✗", more, class_="gs-yes" if facts["right"] else "gs-no"
    )


VIEWS: dict[str, Callable[[Gathered, Any], Markup | None]] = {
    "bet": bet,
    "settlement": settlement,
    "question": question,
    "results": results,
    "verdict": verdict,
    "lab": programs,
    "exercise": programs,
    "work": mark_book,
}
