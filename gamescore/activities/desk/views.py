"""How each kind of activity shows a class."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

from gamescore.activities.activity import button, heading
from gamescore.activities.desk.gathered import Gathered, among, marked
from gamescore.activities.results.pool import Pool
from gamescore.drawing.markup import Markup, h, together
from gamescore.text.messages import (
    Figure,
    _,
    _n,
    joined,
)
from gamescore.work.marks import MOST
from gamescore.work.register import Group

MOST_WRONG = 5


def who(desk: Gathered, group: Group, name: str = "") -> Markup:
    """A name, and what a projector shows in its place."""
    return together(
        h.span(name or group.label, class_="gs-who"), h.span(desk.alias(group), class_="gs-alias")
    )


def leaving(out: bool, do: str, group: Group) -> Markup:
    """The button that leaves a group's work out, or puts it back."""
    # Translators: verbs, on buttons beside a pupil's work
    return button(_("Put back") if out else _("Leave out"), do, group.tag, class_="gs-quiet")


def _percent(share: float) -> Figure:
    return Figure(f"{100 * share:.0f} %")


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
    counts = Counter(said.text for _group, said in desk.answers(bet))
    if bet.by_hands and bet.locked:
        counts.update(bet.hands)
    rows = [(choice, counts[choice], choice == answer) for choice in bet.choices]
    return counts, bars(rows, counts.total())


def bet(desk: Gathered, bet: Any) -> Markup:
    chart = _bets(desk, bet)[1]
    said = _n(
        "{count} of {n} group locked in a bet.",
        "{count} of {n} groups locked in a bet.",
        len(desk.groups),
        count=len(desk.answers(bet)),
    )
    if bet.by_hands and bet.locked:
        hands = _n(
            "The {n} hand that you counted is added.",
            "The {n} hands that you counted are added.",
            sum(bet.hands.values()),
        )
        said = joined([said, hands])
    return together(heading(_("How the class bet"), bet.title), chart, h.p(said, class_="gs-soft"))


def settlement(desk: Gathered, settled: Any) -> Markup | None:
    placed = settled.workbook.activities.get(settled.bet_id)
    if placed is None:
        return None
    top = heading(_("Settle the class's bets"), settled.title)
    if not settled.shown:
        return together(top, h.div(button(_("Were we right?"), "desk_settle", class_="gs-main")))
    counts, chart = _bets(desk, placed, settled.answer)
    won = _(
        "The answer: {answer}. Bets won: {won} of {bets}.",
        answer=settled.answer,
        won=counts[settled.answer],
        bets=counts.total(),
    )
    told = h.p(h.b(won), " ", settled.why, class_="gs-good", tabindex=-1, data_rest=True)
    return together(top, chart, told)


def question(desk: Gathered, question: Any) -> Markup:
    answers = [said for _group, said in desk.answers(question)]
    first = sum(bool(said.right) and len(said.tries) == 1 for said in answers)
    later = sum(bool(said.right) for said in answers) - first
    wrong: Counter[str] = Counter()
    for said in answers:
        tried = (each for each in said.tries if not _means(question, each, question.answer))
        usual = [*question.wrong, *wrong]  # so that 25 % is counted with 1/4
        wrong.update({next((u for u in usual if _means(question, t, u)), t) for t in tried})
    lead = _(
        "Right at the first try: {right} of the {answered} who answered ({share}).",
        right=first,
        answered=len(answers),
        share=_percent(first / max(1, len(answers))),
    )
    steps = [
        (_("Right at the first try"), first, True),
        (_("Right at a later try"), later, False),
        (_("Not right yet"), len(answers) - first - later, False),
        (_("No answer"), len(desk.groups) - len(answers), False),
    ]
    written = {text: Figure(text) for text in question.wrong if question.exact is not None}
    common = [(written.get(text, text), n, False) for text, n in wrong.most_common(MOST_WRONG)]
    return together(
        heading(_("How the class answered"), question.title),
        h.p(h.b(lead if answers else _("Nobody has answered yet."))),
        h.div(
            bars(steps, len(desk.groups)),
            h.div(h.p(_("Commonest wrong answers"), class_="gs-kicker"), bars(common, len(answers)))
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
        switch = leaving(out, "desk_pool", group)
        cells = [h.th(who(desk, group), scope="row"), h.td(pool.size), h.td(box.shown(pool.mean))]
        rows.append(h.tr(cells, h.td(switch), class_="gs-struck" if out else None))
    left = sum(among(group, desk.not_pooled) for group, _said in desk.answers(box))
    title = _n(
        "Results from {count} of {n} group",
        "Results from {count} of {n} groups",
        len(desk.groups),
        count=len(rows) - left,
    )
    # Translators: groups whose results do not count
    apart = _n("({n} left out)", "({n} left out)", left) if left else ""
    # Translators: "Counts?" heads a column that says whether a group's results are included
    heads = _("Group"), _("How many"), _("Result"), _("Counts?")
    top = h.tr(h.th(text, scope="col") for text in heads)
    table = h.table(h.thead(top), h.tbody(rows), class_="gs-sheet")
    groups = h.details(h.summary(joined([title, apart])), table)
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
        again = (
            h.small(" ", _("Changed since you marked it."), class_="gs-again") if changed else None
        )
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
    keys = _("Click a verdict, then type 0 to {most}. ↑ and ↓ move; Delete clears.", most=MOST)
    silent = len(desk.groups) - len(rows)
    side = h.div(
        verdict.guide_note(),
        h.p(
            h.b(_("{done} of {verdicts} marked.", done=done, verdicts=len(rows))),
            # Translators: this many groups wrote no verdict
            [" ", _n("{n} wrote none.", "{n} wrote none.", silent)] if silent else None,
        ),
        h.p(keys, class_="gs-soft gs-small"),
        class_="gs-stack gs-guide",
    )
    listed = h.ul(rows, class_="gs-verdicts")
    return together(
        heading(_("Mark the verdicts"), verdict.title), h.div(side, listed, class_="gs-pair")
    )


def programs(desk: Gathered, activity: Any) -> Markup:
    answers = sorted(
        desk.answers(activity), key=lambda each: -(each[1].win_rate or each[1].right or 0)
    )
    passed = sum(bool(said.right) for _group, said in answers)
    steps = [
        # Translators: programs that passed their check
        (_("Passed"), passed, True),
        (_("Not yet"), len(answers) - passed, False),
        (_("Not begun"), len(desk.groups) - len(answers), False),
    ]
    folds = [
        h.details(
            h.summary(
                who(desk, group),
                " ✓" if said.right else "",
                # Translators: after a name; the share of games that their program won
                None
                if said.win_rate is None
                else [" ", _("won {share}", share=_percent(said.win_rate))],
            ),
            h.pre(said.text),
            data_key=group.tag,
        )
        for group, said in answers
    ]
    return together(
        heading(_("The class's code"), activity.title),
        activity.workbook.desk.league_door(activity) if activity.kind == "lab" else None,
        bars(steps, len(desk.groups)),
        h.p(_("As it ran on their own devices."), class_="gs-soft gs-small"),
        h.div(folds, class_="gs-programs"),
    )


def mark_book(desk: Gathered, work: Any) -> Markup:
    activities = marked(work.workbook.activities.values())
    seen: Counter[str] = Counter()
    kinds = Counter(each.kind for each in activities)
    names = []
    for each in activities:
        seen[each.kind] += 1
        names.append(joined([_COLUMNS[each.kind], seen[each.kind] if kinds[each.kind] > 1 else ""]))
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
        h.thead(h.tr(h.th(_("Pupil"), scope="col"), top)), h.tbody(rows), class_="gs-sheet"
    )
    key = [h.li(h.b(name), " ", each.title) for name, each in zip(names, activities, strict=True)]
    return together(
        heading(_("Mark book"), work.title),
        h.div(
            button(_("Download as CSV"), "desk_csv", class_="gs-main", data_download=True),
            # Translators: a verb, on a button
            h.button(_("Print"), type="button", data_print=".gs-book"),
            button(_("Save my marks"), "save", data_download=True),
            class_="gs-row",
        ),
        work.trouble_note(),
        h.div(table, class_="gs-book", tabindex=0, role="group", aria_label=_("Mark book")),
        h.p(
            _("✓ right, and on which try if not the first. ✗ not right yet."),
            class_="gs-soft gs-small",
        ),
        h.details(h.summary(_("What each column is")), h.ul(key, class_="gs-small")),
    )


_COLUMNS = {
    # Translators: a noun, at the top of a column
    "bet": _("Bet"),
    # Translators: short for "Question", at the top of a narrow column
    "question": _("Q"),
    "results": _("Results"),
    "verdict": _("Verdict"),
    # Translators: the strategy lab, at the top of a narrow column
    "lab": _("Lab"),
    # Translators: a pupil's program
    "exercise": _("Code"),
}


def _cell(activity: Any, facts: dict[str, Any]) -> object:
    if facts["answer"] is None:
        return "–"
    if "count" in facts:
        # Translators: a mean, and the number of results that it comes from
        return _("{mean} from {count}", mean=activity.shown(facts["answer"]), count=facts["count"])
    if "mark" in facts:
        # Translators: a verdict that the teacher has not given a mark yet
        return _("to mark") if facts["mark"] is None else h.b(f"{facts['mark']} / {MOST}")
    if "right" not in facts:
        return facts["answer"]
    more: object = f" {facts['tries']}" if facts["right"] and facts.get("tries", 1) > 1 else ""
    if facts.get("win_rate") is not None:
        more = [" ", _percent(facts["win_rate"])]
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
