"""What a work says about an activity, worked out with the teacher's own copy of that activity."""

from collections.abc import Callable
from typing import Any, NamedTuple

from gamescore.activities.activity import Activity
from gamescore.activities.results.pool import Pool, Results
from gamescore.work.entries import Version, Work


class Answer(NamedTuple):
    text: str  # a choice, the last try, a verdict, code, or a mean
    right: bool | None = None
    tries: tuple[str, ...] = ()
    results: tuple[Results, ...] = ()
    win_rate: float | None = None  # like a program's `right`, as the pupil's device found it


def _bet(bet: Any) -> Answer | None:
    return Answer(bet.chosen) if bet.locked and not bet.by_hands else None


def _question(question: Any) -> Answer | None:
    tries = tuple(question.tries)
    return Answer(tries[-1], question.right and not question.told, tries) if tries else None


def _verdict(verdict: Any) -> Answer | None:
    return Answer(verdict.text.strip()) if verdict.text.strip() else None


def _results(box: Any) -> Answer | None:
    results = tuple(box.results)
    return Answer(f"{Pool.of(results).mean:.4g}", results=results) if results else None


def _lab(lab: Any) -> Answer | None:
    passed, rate = lab.merit(lab.best)
    if lab.best:
        return Answer(lab.best["code"], passed, win_rate=rate)
    return None if lab.code == lab.starter else Answer(lab.code, False)


def _exercise(exercise: Any) -> Answer | None:
    tried = exercise.passed or exercise.code != exercise.starter
    return Answer(exercise.code, exercise.passed) if tried else None


READERS: dict[str, Callable[[Any], Answer | None]] = {
    "bet": _bet,
    "question": _question,
    "verdict": _verdict,
    "results": _results,
    "lab": _lab,
    "exercise": _exercise,
}


class Reader:
    """Reads one activity's entry in any number of works. It runs no pupil's code."""

    def __init__(self, activity: Activity) -> None:
        self.activity, self._twin = activity, activity.twin()
        self._read: dict[Version, Answer | None] = {}
        self._misfits: set[Version] = set()

    def answer(self, work: Work) -> Answer | None:
        for version in work.entries.get(self.activity.id, ()):
            if version not in self._read:
                self._read[version] = self._tried(version)
            if version not in self._misfits:
                return self._read[version]
        return None

    def misfits(self, work: Work) -> bool:
        """Whether all that it has was done in another version of this activity."""
        versions = work.entries.get(self.activity.id, ())
        return bool(versions) and self.answer(work) is None and self._misfits >= set(versions)

    def _tried(self, version: Version) -> Answer | None:
        try:
            if version.kind != self._twin.kind:
                raise ValueError(version.kind)
            self._twin.restore(version.fields)
            return READERS[version.kind](self._twin)
        except Exception:
            self._misfits.add(version)
            return None
