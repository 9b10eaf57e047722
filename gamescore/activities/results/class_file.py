"""The class file, format 1: a class's pooled results under a label, and nobody's name."""

import json
import re
from contextlib import suppress
from dataclasses import replace
from math import fsum
from typing import Any, NamedTuple, Self

from gamescore.activities.results.nouns import in_english
from gamescore.activities.results.pool import Pool, Results
from gamescore.activities.results.recording import Recording, figure
from gamescore.engine import GameError
from gamescore.text.messages import _
from gamescore.work import file

FORMAT = 1
ENDING = ".class.json"
LONGEST_LABEL = 40
MOST_VALUES = 10_000  # different ones


class ClassFile(NamedTuple):
    label: str
    lesson: str
    activity: str  # the id of the box that it was saved from
    each: str
    measure: str
    results: tuple[Results, ...]

    @classmethod
    def of(cls, pool: Pool, label: str, lesson: str, activity: str, recording: Recording) -> Self:
        """Added up and in order, so that no group can be picked out."""
        results = [Results.alike(*pair) for pair in sorted(pool.values.items())]
        if rest := pool.size - pool.values.total():
            total = pool.total - fsum(each.total for each in results)
            results.append(Results("", None, rest, round(total, 9)))
        label = _tidy(label[:LONGEST_LABEL])
        return cls(label, lesson, activity, recording.each, recording.measure, tuple(results))

    @property
    def pool(self) -> Pool:
        return Pool.of(self.results)

    def misfit(self, recording: Recording) -> str:
        """Why a box that records this cannot take it, if it cannot."""
        same = self.each == recording.each or in_english(self.each) == in_english(recording.each)
        if not same or self.measure != recording.measure:
            theirs = replace(recording, forms=(self.each,), measure=self.measure)
            return _(
                "“{name}”, from the lesson {lesson}, counts something else ({theirs}) "
                "than this box does ({ours}).",
                name=self.label,
                lesson=self.lesson,
                theirs=theirs.axis_of_results,
                ours=recording.axis_of_results,
            )
        low, high = recording.limits
        for each in self.results:
            mean = each.total / each.times
            if each.value is None and not low - 1e-6 <= mean <= high + 1e-6:
                return _(
                    "“{name}” has a mean of {mean}, which cannot happen here.",
                    name=self.label,
                    mean=figure(mean),
                )
            if each.value is not None and (refusal := recording.refusal(each.value)):
                return _("“{name}” does not fit this box. {why}", name=self.label, why=refusal)
        return ""

    def as_data(self) -> dict[str, Any]:
        results = [{k: v for k, v in each.save().items() if k != "group"} for each in self.results]
        return {"gamescore": "class", "format": FORMAT, **self._asdict(), "results": results}

    def as_download(self) -> tuple[str, str]:
        name = re.sub(r"[^\w ,-]", "_", f"{self.lesson} - {self.label}")[:100]
        return name + ENDING, json.dumps(self.as_data(), indent=1) + "\n"


def _tidy(text: str) -> str:
    return " ".join("".join(c if c.isprintable() else " " for c in text).split())


def read(data: bytes | str) -> ClassFile:
    return from_data(file.parsed(data))


def in_text(text: str) -> ClassFile | None:
    """None if it does not look like a file of ours, as a table does not."""
    if not (text.lstrip().startswith("{") and '"gamescore"' in text):
        return None
    return read(text.lstrip())


def from_data(data: object) -> ClassFile:
    """It may come from anywhere. This raises GameError alone."""
    match data:
        case {"gamescore": "class", "format": int(number)} if number > FORMAT:
            raise GameError(_("A newer gamescore saved this class file. Upgrade to open it."))
        case {"gamescore": "class", "format": 1, "results": list(rows), **fields} if (
            len(rows) <= MOST_VALUES
        ):
            with suppress(ValueError, LookupError, TypeError, OverflowError):
                label, lesson, activity, each, measure = (
                    _text(fields[name]) for name in ClassFile._fields[:-1]
                )
                if results := tuple(r for r in map(_results, rows) if r.times):
                    label = label[:LONGEST_LABEL].strip()
                    return ClassFile(label, lesson, activity, each, measure, results)
        case {"gamescore": "class"}:
            pass
        case _:
            raise GameError(
                _("This is not a class file. Its name would end in {ending}.", ending=ENDING)
            )
    raise GameError(_("This class file is damaged. Ask for it to be saved again."))


def _text(text: object) -> str:
    if not (isinstance(text, str) and _tidy(text) and len(text) <= file.LONGEST_ID):
        raise ValueError(text)
    return _tidy(text)


def _results(row: Any) -> Results:
    results = Results.restored({**row, "group": "", "school": ""})
    if abs(results.total) > 1e30:
        raise ValueError(row)
    return results
