"""A table as it was understood: each column's role and each row left out, to change by a click.

It knows nothing of what the table is for. Its owner passes the events "role" and "row" on to it,
lays its `roles` and `rows` over its own guesses, and gives the outcome to `drawn`.
"""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any, Self

from gamescore.activities.activity import button
from gamescore.drawing.markup import Markup, h
from gamescore.reading import Row, Sheet
from gamescore.text.messages import Figure, _, _n, translated

LEFT_OUT = "out"  # the role of a column that is not used
BY_CHOICE = _("You left it out.")
UNNAMED = "column "  # how a column with no heading begins
MOST_ROWS, MOST_REASONS, LONGEST_CELL = 60, 8, 28


@dataclass
class Preview:
    """What a person has said about a table."""

    roles: dict[str, str] = field(default_factory=dict)  # by the column's name
    rows: dict[int, bool] = field(default_factory=dict)  # by the row's number: whether it counts

    def choose_role(self, value: str, offered: Collection[str]) -> None:
        """Act on the value of a "role" event."""
        role, _colon, column = value.partition(":")
        if role in offered:
            self.roles[column] = role

    def choose_row(self, value: str) -> None:
        """Act on the value of a "row" event."""
        way, _colon, number = value.partition(":")
        self.rows[int(number)] = way == "in"

    def left_out(self, guessed: Mapping[int, str]) -> dict[int, str]:
        """Why each row is left out, once the person has had their say."""
        chosen = {number: BY_CHOICE for number, counts in self.rows.items() if not counts}
        return {n: why for n, why in (chosen | dict(guessed)).items() if not self.rows.get(n)}

    def save(self) -> dict[str, Any]:
        return {
            "roles": dict(self.roles),
            "rows_in": sorted(number for number, counts in self.rows.items() if counts),
            "rows_out": sorted(number for number, counts in self.rows.items() if not counts),
        }

    @classmethod
    def restored(cls, saved: Mapping[str, Any], offered: Collection[str]) -> Self:
        roles = dict(saved["roles"].items())
        rows = dict.fromkeys(saved["rows_in"], True) | dict.fromkeys(saved["rows_out"], False)
        if any(role not in offered for role in roles.values()) or {*map(type, rows)} - {int}:
            raise ValueError("these are not choices about a table")
        return cls(roles, rows)

    @staticmethod
    def drawn(
        sheet: Sheet,
        offered: Mapping[str, str],
        roles: Mapping[str, str],
        left_out: Mapping[int, str],
    ) -> Markup:
        """`offered` names each role. `left_out` has a sentence for some of the sheet's rows.

        A column that is not in `roles` is shown as undecided.
        """
        unused = [roles.get(column) == LEFT_OUT for column in sheet.columns]
        head = [_heading(column, offered, roles.get(column)) for column in sheet.columns]
        rows = [_row(row, unused, row.number in left_out) for row in sheet.rows[:MOST_ROWS]]
        # Translators: a row of a table, as the heading over their numbers
        table = h.table(h.thead(h.tr(h.th(_("Row"), scope="col"), head)), h.tbody(rows))
        reasons = [
            _reason(row, left_out[row.number]) for row in sheet.rows if row.number in left_out
        ]
        more = []
        if len(sheet.rows) > MOST_ROWS:
            more.append(
                _(
                    "These are the first {shown} rows of {all}.",
                    shown=MOST_ROWS,
                    all=Figure(f"{len(sheet.rows):,}"),
                )
            )
        if len(reasons) > MOST_REASONS:
            more.append(
                _n(
                    "In all, {n} row is left out.",
                    "In all, {n} rows are left out.",
                    len(reasons),
                    n=Figure(f"{len(reasons):,}"),
                )
            )
        return h.div(
            h.div(table, class_="gs-scroll", tabindex=0, role="group", aria_label=_("The table")),
            reasons[:MOST_REASONS],
            [h.p(sentence, class_="gs-soft") for sentence in more],
            class_="gs-preview",
            data_key="preview",
        )


def named(column: str) -> str:
    """A column's name as it is shown. Choices are stored under the English of one that we gave."""
    found = re.fullmatch(rf"{UNNAMED}(\d+)", column)
    return _("column {number}", number=found[1]) if found else column


def _short(text: str) -> str:
    return text if len(text) <= LONGEST_CELL else text[: LONGEST_CELL - 1] + "…"


def _heading(column: str, offered: Mapping[str, str], chosen: str | None) -> Markup:
    options = [
        h.option(name, value=f"{role}:{column}", selected=role == chosen)
        for role, name in offered.items()
    ]
    menu = h.select(
        None if chosen else h.option("?", value=":", selected=True),
        options,
        data_live="role",
        data_key=f"role {column}",
        aria_label=_("What the column “{column}” holds", column=named(column)),
    )
    return h.th(
        h.span(_short(translated(named(column)))), menu, scope="col", data_role=chosen or ""
    )


def _row(row: Row, unused: list[bool], out: bool) -> Markup:
    tick = button(
        row.number,
        "row",
        f"{'in' if out else 'out'}:{row.number}",
        role="checkbox",
        aria_checked="false" if out else "true",
        aria_label=_("Count row {row}", row=row.number),
        data_key=f"row {row.number}",
    )
    cells = [
        h.td(_short(cell), class_="gs-out" if out or idle else None)
        for cell, idle in zip(row.cells, unused, strict=True)
    ]
    return h.tr(h.th(tick, scope="row"), cells)


def _reason(row: Row, why: str) -> Markup:
    cells = _short(", ".join(filter(None, row.cells)))
    back = button(_("Put it back"), "row", f"in:{row.number}", class_="gs-quiet")
    return h.p(
        _("Row {row} ({cells}) is left out.", row=row.number, cells=cells),
        " ",
        why,
        " ",
        back,
        data_left_out=True,
    )
