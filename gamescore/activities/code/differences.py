"""What one try of an exercise's check gave, in whole sentences."""

import ast
from collections.abc import Mapping
from functools import reduce
from typing import Any

from gamescore.activities.code.tries import REPEATS, Try
from gamescore.text.messages import Figure, _, _n, joined

VALUE = "\0"  # stands on each side of a value that is to be shown as code


def told(row: Mapping[str, Any], within: float) -> str:
    if "mistake" in row:
        return _("The check could not finish this try: {code}", code=row["try"])
    attempt = Try(row["try"])
    given = [f"{name} = {ast.unparse(value)}" for name, value in attempt.values.items()]
    values = reduce(lambda a, b: _("{first} and {second}", first=a, second=b), given or [""])
    if attempt.asked is None:
        return _printed(row, values, within)
    call = ast.unparse(attempt.asked)
    if given:
        # Translators: it stands for {call} in "{call} gave {got}". "{call} ({values})" will do
        call = _("With {values}, {call}", values=values, call=call)
    return _gave(row, call, within)


def _printed(row: Mapping[str, Any], values: str, within: float) -> str:
    said = {"values": values}
    if "repeats" in row:
        return _(
            "With {values}, your code had the right chances, in {runs} runs.",
            runs=_count(row["repeats"]),
            **said,
        )
    if "often" in row:
        found = _(
            "With {values}, your code printed {result} in {count} of {runs} runs.",
            **_often(row),
            **said,
        )
        return joined([found, _usually(row["wanted"])])
    if row.get("average") == "count":
        return _(
            "With {values}, your code printed {got} numbers a run. It should be about {wanted}.",
            **_means(row),
            **said,
        )
    if "average" in row:
        return _(
            "With {values}, your code printed {got} on average. It should be about {wanted}.",
            **_means(row),
            **said,
        )
    said["got"] = _value(row["got"])
    if "wanted" not in row:
        return _("With {values}, your code printed {got}", **said)
    said["wanted"] = _value(row["wanted"])
    if not within:
        return _("With {values}, your code printed {got} but it should print {wanted}", **said)
    return _(
        "With {values}, your code printed {got} but it should print (give or take {margin}) "
        "{wanted}",
        margin=Figure(f"{within:g}"),
        **said,
    )


def _gave(row: Mapping[str, Any], call: str, within: float) -> str:
    said = {"call": call}
    if "repeats" in row:
        # Translators: {call} is Python, such as points(3)
        return _(
            "{call} had the right chances, in {runs} runs.", runs=_count(row["repeats"]), **said
        )
    if "often" in row:
        found = _("{call} gave {result} in {count} of {runs} runs.", **_often(row), **said)
        return joined([found, _usually(row["wanted"])])
    if row.get("average") == "count":
        return _(
            "{call} gave {got} numbers a run. It should be about {wanted}.", **_means(row), **said
        )
    if "average" in row:
        return _(
            "{call} gave {got} on average. It should be about {wanted}.", **_means(row), **said
        )
    said["got"] = _value(row["got"])
    if "wanted" not in row:
        return _("{call} gave {got}", **said)
    said["wanted"] = _value(row["wanted"])
    if not within:
        return _("{call} gave {got} but it should give {wanted}", **said)
    return _(
        "{call} gave {got} but it should give (give or take {margin}) {wanted}",
        margin=Figure(f"{within:g}"),
        **said,
    )


def _count(number: int) -> Figure:
    return Figure(f"{number:,}")


def _often(row: Mapping[str, Any]) -> dict[str, str]:
    return {"result": _shown(row["often"]), "count": _count(row["got"]), "runs": _count(REPEATS)}


def _means(row: Mapping[str, Any]) -> dict[str, str]:
    return {"got": Figure(row["got"]), "wanted": Figure(row["wanted"])}


def _usually(times: int) -> str:
    if not times:
        return _("In our solution that happened never.")
    return _n(
        "In our solution that happened about {n} time.",
        "In our solution that happened about {n} times.",
        times,
        n=_count(times),
    )


def _shown(result: str) -> str:
    # Translators: shown in place of what a program printed, when it printed nothing
    return result.replace(VALUE, "\ufffd") or _("nothing")


def _value(result: str) -> str:
    return joined([VALUE, _shown(result), VALUE], "")
