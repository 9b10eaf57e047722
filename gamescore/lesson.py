"""The parts that lessons are made of: `from gamescore import lesson`.

Each function gives something to show. Make it the last line of a cell.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from os import PathLike, environ
from pathlib import Path
from typing import Any

from matplotlib.axes import Axes

from gamescore.activities.activity import checked_language
from gamescore.activities.bet import Bet, Settlement
from gamescore.activities.code.code_box import Hints
from gamescore.activities.code.exercise import PARTNER, Exercise, results_in
from gamescore.activities.code.game_lab import GameLab
from gamescore.activities.code.run_strategy import Check
from gamescore.activities.code.strategy_lab import StrategyLab
from gamescore.activities.code.tries import prove
from gamescore.activities.curtain import Curtain
from gamescore.activities.desk.classroom import Classroom
from gamescore.activities.live.member import Member
from gamescore.activities.my_work import MyWork
from gamescore.activities.question import Question
from gamescore.activities.replay import Replay
from gamescore.activities.results.box import OWN, ClassResults
from gamescore.activities.results.played import Count
from gamescore.activities.results.pool import Pool, Results
from gamescore.activities.results.sharing import Partner
from gamescore.activities.rule_card import RuleCard
from gamescore.activities.table.table import Table
from gamescore.activities.verdict import Verdict
from gamescore.drawing.gallery import Gallery
from gamescore.drawing.palette import BLUE, GOLD, GREEN, GREY, INK, ORANGE, PURPLE, TEAL
from gamescore.engine import Game, GameError
from gamescore.engine.errors import suggestion
from gamescore.games.tomapant.letter_picker import LetterPicker
from gamescore.games.tomapant.scorekeeper import Scorekeeper
from gamescore.hosts.jupyter import EXPORTING, Kernel, Widget
from gamescore.hosts.slider import Slider
from gamescore.play.match import Match
from gamescore.play.strategies import Choice
from gamescore.stats.charts import Picture, chart, show
from gamescore.stats.marks import bars, dots, guide, label, mark_mean, mark_shares
from gamescore.text.messages import _, counted, set_usual_language
from gamescore.work.answer_key import Key, unseal
from gamescore.work.hand_ins import on_disk

__all__ = [
    "BLUE",
    "GOLD",
    "GREEN",
    "GREY",
    "INK",
    "ORANGE",
    "PURPLE",
    "TEAL",
    "bars",
    "bet",
    "chart",
    "class_results",
    "classroom",
    "curtain",
    "dots",
    "exercise",
    "gallery",
    "game_lab",
    "guide",
    "label",
    "language",
    "letter_picker",
    "live_class",
    "mark_class",
    "my_work",
    "number",
    "question",
    "replay",
    "rule_card",
    "scorekeeper",
    "settle",
    "show",
    "slider",
    "strategy_lab",
    "verdict",
]


def language(code: str) -> None:
    """Put the package's own words, and its numbers, in this language from here on."""
    set_usual_language(checked_language(code))


def number(value: float, shape: str = "", *nouns: str) -> str:
    """A number in the lesson's language. `shape` is a format such as ",.1f".

    `nouns` are the plural forms of what it counts: `number(20, "", "joc", "jocuri", "de jocuri")`.
    """
    return counted(value, shape, *nouns)


def rule_card(game: Game, *, language: str | None = None, id: str | None = None) -> Widget:
    """The game's rules and picture, with what its source says apart from what we decided."""
    return Widget(RuleCard(game, language), id)


def gallery(games: Mapping[str, Game]) -> Gallery:
    """Each game's picture, name and country. Its key is what it links to, such as a notebook."""
    return Gallery(games)


def bet(
    question: str, choices: Sequence[str], *, english: Sequence[str] = (), id: str | None = None
) -> Widget:
    """A prediction to lock in. Keep what this returns, to `settle` it later.

    In a translated lesson `english` has the same choices in English, so that a pupil's bet fits
    the lesson in every language.
    """
    return Widget(Bet(question, choices, english), id)


def settle(
    bet: Widget, answer: str = "", why: str = "", *, key: Key | None = None, id: str | None = None
) -> Widget:
    """Tell the pupil how a bet turned out. `answer` is one of its choices, or its English.

    In the pupil's edition `key` stands in for `answer` and `why`.
    """
    if key is not None:
        return settle(bet, **{"answer": answer, "why": why} | unseal(key), id=id)
    placed = getattr(bet, "_activity", None)
    if not isinstance(placed, Bet):
        raise GameError("Keep the bet in a name, as in first = lesson.bet(...), and settle that.")
    if str(answer) not in placed.choices and str(answer) in placed.english:
        answer = placed.choices[placed.english.index(str(answer))]
    if str(answer) not in placed.choices:
        raise GameError(f"{answer!r} was not on offer. {suggestion(answer, placed.choices)}")
    return Widget(
        Settlement(placed.title, placed.id, str(answer), why), id or f"{placed.id[:50]}-settled"
    )


def question(
    text: str,
    *,
    answer: str | float | None = None,
    hint: str = "",
    wrong: Mapping[str, str] | None = None,
    why: str = "",
    choices: Sequence[str] = (),
    within: float = 0,
    unit: str | Sequence[str] = "",
    english: Sequence[str] = (),
    key: Key | None = None,
    id: str | None = None,
) -> Widget:
    """A question that checks its answer: a number in any form, a word, or one of `choices`.

    `wrong` has a reply for each usual wrong answer, and `why` follows the right one. A number
    may be `within` so much of the answer. In the pupil's edition `key` stands in for those four.
    `unit` is what the number counts, such as "years", "million games", "%" or "chance", or a list
    of its spellings. An answer in another unit is never right. `english` is as in `bet`.
    """
    if key is not None:
        given: dict[str, Any] = {"answer": answer, "wrong": wrong, "why": why, "within": within}
        given |= unseal(key)
        return question(
            text, hint=hint, choices=choices, unit=unit, english=english, id=id, **given
        )
    if answer is None:
        raise GameError('A question needs its answer, such as answer="1/5".')
    replies = {str(mistake): reply for mistake, reply in (wrong or {}).items()}
    asked = Question(text, str(answer), hint, replies, why, list(choices), within, unit, english)
    return Widget(asked, id)


def class_results(
    title: str,
    *,
    model: Iterable[float] | Mapping[float, float],
    example: Iterable[float],
    each: str | Sequence[str] = "game",
    measure: str = "points",
    outcomes: Mapping[str, float] | None = None,
    limits: tuple[float, float] | None = None,
    same: Mapping[str, float] | None = None,
    spread: bool = False,
    table: Widget | None = None,
    count: Count | None = None,
    unfinished: bool = False,
    shared: Mapping[str, Iterable[Iterable[float]]] | None = None,
    rounds: int = 1,
    english: Sequence[str] = (),
    id: str | None = None,
) -> Widget:
    """Pool the class's results, one number for each `each`, and compare their mean with a model.

    `model` is many simulated results, or a dict of each result's chance. `example` stands in
    until the class has its own. `outcomes` gives tap counters, each a label and its value; values
    of 1 and 0 are shown as a share. `limits` are the least and most that a result can be, and
    `same` has options that every row of a table must agree with. `spread` adds a chart of the
    single results. Games finished at `table`, which `gs.play` gave, count themselves:
    `count(match, people)` lists one game's results, given the seats that people played, or
    nothing to leave it out. With `unfinished` it is asked about games that are not over too.
    What this returns has `.data`, a DataFrame of what has been entered.
    If all groups play the same letters or deals, `shared` has many simulated tables' results for
    each of those, and `rounds` is how many a class plays.
    `each` may be its plural forms, as in ("joc", "jocuri", "de jocuri"). Where the labels of
    `outcomes` are translated, `english` lists the originals, so that tables may use either.
    """
    played_at = getattr(table, "_activity", None)
    if (table or count) and not (isinstance(played_at, Table) and callable(count)):
        raise GameError("Give both table=, as kept from gs.play(...), and count=, a function.")
    chances = model if isinstance(model, Mapping) else Counter(model)
    weights = {float(value): float(chances[value]) for value in sorted(chances)}
    outcomes = dict(outcomes or {})
    if limits is None:
        limits = (min(outcomes.values()), max(outcomes.values())) if outcomes else (0, 1_000_000)
    sample = [float(value) for value in example]
    return Widget(
        ClassResults(
            title,
            weights,
            sample,
            each,
            measure,
            outcomes,
            (limits[0], limits[1]),
            dict(same or {}),
            spread,
            played_at.id if played_at else "",
            count,
            unfinished,
            {str(k): [list(table) for table in tables] for k, tables in (shared or {}).items()},
            rounds,
            english,
        ),
        id,
    )


def mark_class(
    ax: Axes,
    results: Widget,
    *,
    axis: str = "x",
    at: Any = None,
    shares: bool = False,
    at_size: bool = False,
) -> None:
    """Draw what a `class_results` holds on a finished chart. An empty one draws nothing.

    The class's mean, or its share in %, is a line on this `axis`; or a diamond, if `at` gives its
    place on the other axis. With `at_size`, that place is the number of results. With `shares`,
    each result has a diamond as high as its share in %.
    """
    box = getattr(results, "_activity", None)
    if not isinstance(box, ClassResults) or axis not in ("x", "y"):
        raise GameError(
            'Write lesson.mark_class(ax, results, axis="x"), with results from '
            'lesson.class_results, and "x" or "y".'
        )
    pool, recording = Pool.of(box.by_class.get(OWN) or box.pooled), box.recording
    if shares and (known := pool.values.total()):
        percents = {value: 100 * times / known for value, times in sorted(pool.values.items())}
        mark_shares(ax, percents, _("Your results: {counted}", counted=recording.counted(known)))
    elif pool.size and not shares:
        mean, counted = recording.shown(pool.mean), recording.counted(pool.size)
        words = _("Your results: {mean} ({counted})", mean=mean, counted=counted)
        at = pool.size if at_size else at
        mark_mean(ax, pool.mean * (100 if recording.is_share else 1), words, axis, at)


def exercise(
    task: str,
    code: str = "",
    *,
    check: Sequence[str] = (),
    solution: str = "",
    within: float = 0,
    hint: Hints = (),
    given: Mapping[str, Any] | None = None,
    key: Key | None = None,
    id: str | None = None,
) -> Widget:
    """A box of Python to change and run, which starts with `code`.

    `check` lists tries, at which the pupil's code must agree with `solution`. "cups = 3" changes
    that line of both, and compares what they print; "points(3)" compares that value. A number may
    be `within` so much. `hint` is one hint or a list, and `given` has values that the code can use
    by name; a `class_results` gives a list. In the pupil's edition `key` stands in for `solution`.
    """
    solution = solution if key is None else unseal(key)["solution"]
    values, pooled = dict(given or {}), {}
    for name, value in values.items():
        if isinstance(results := getattr(value, "_activity", None), ClassResults):
            values[name], pooled[name] = results_in(results.example), results.id
        elif isinstance(value, Partner):
            values[name] = results_in(Pool.of(map(Results.alike, value.example)))
            pooled[name] = value.box + PARTNER
    box = Exercise(task, code, check, solution, within, hint, values, pooled)
    if box.check:
        prove(box.check, box.solution, within, box.given)
    return Widget(box, id)


def game_lab(
    code: str | Mapping[str, str],
    *,
    task: str = "",
    hint: Hints = (),
    id: str | None = None,
) -> Widget:
    """An editor holding a game's `code`. Run shows who wins how often, and a table to play at.

    `code` may be a dict of several games to start from, each under its name.
    """
    return Widget(GameLab(task, code, hint), id)


def strategy_lab(
    task: str,
    game: Game,
    code: str,
    *,
    against: Choice = "random",
    rivals: Sequence[Choice] = (),
    games: int = 400,
    goal: float | None = None,
    check: Check | None = None,
    hint: Hints = "",
    solution: str = "",
    key: Key | None = None,
    id: str | None = None,
) -> Widget:
    """An editor holding `code`. Run plays it, and each of `rivals`, in a tournament.

    `goal` is a win rate to reach. `check(strategy)` is any further test, and returns whether it
    passed and a sentence. `hint`, `solution` and `key` are as in `exercise`.
    """
    solution = solution if key is None else unseal(key)["solution"]
    return Widget(
        StrategyLab(task, game, code, against, list(rivals), games, goal, check, hint, solution), id
    )


def replay(
    title: str,
    match: Match,
    *,
    notes: Sequence[str] = (),
    names: Sequence[str] = (),
    id: str | None = None,
) -> Widget:
    """Step through a match. `notes` has a line for the start, and then one for each move."""
    moves = [str(move) for move in match.moves]
    # A game with no deal has a fresh seed each time, which would make the recipe differ.
    seed = 0 if match.game.start(0) == match.states[0] else match.seed
    return Widget(Replay(title, match.game, seed, moves, list(notes), list(names)), id)


def slider(
    draw: Callable[[Any], Picture], label: str, values: Iterable[Any], *, start: Any = None
) -> Slider:
    """A chart with a slider. `draw(value)` returns `lesson.show(...)`."""
    return Slider(draw, label, values, start)


def letter_picker(
    *,
    words: str = "en",
    seconds: int | None = 120,
    language: str | None = None,
    id: str | None = None,
) -> Widget:
    """A letter and a timer to project, for ŢOMAPANT on paper. `words` is the answers' language."""
    return Widget(LetterPicker(words, seconds, language), id)


def scorekeeper(*, words: str = "en", id: str | None = None) -> Widget:
    """Scores and ranks ŢOMAPANT sheets, typed, pasted or uploaded. `words` is their language."""
    return Widget(Scorekeeper(words), id)


def verdict(
    question: str,
    starter: str,
    *,
    guide: Sequence[str] = (),
    key: Key | None = None,
    id: str | None = None,
) -> Widget:
    """A box for the pupil's conclusion, with the start of a sentence to help.

    `guide` says what earns each of the three marks. In the pupil's edition `key` stands in for it.
    """
    lines = [guide] if isinstance(guide, str) else list(guide)
    return Widget(Verdict(question, starter, [] if key else lines), id)


def my_work(title: str, *, id: str | None = None) -> Widget:
    """Everything that the pupil has done in the lesson, to save, hand in or print."""
    return Widget(MyWork(title), id or "my-work")


def classroom(*hand_ins: str | PathLike[str], id: str | None = None) -> Widget:
    """The teacher's desk: once it has the class's work, each activity below shows the class.

    A teacher's edition gets one by itself. `hand_ins` are files, folders or zips to open at once.
    """
    desk = Classroom()
    widget = Widget(desk, id or "classroom")
    if hand_ins and not environ.get(EXPORTING):  # no pupil's work goes into a page
        desk.open(on_disk(Path(each).expanduser() for each in hand_ins))
        Kernel.running().book.keep()
        Kernel.running().redraw()
    return widget


def live_class(*, id: str | None = None) -> Widget:
    """Where a pupil joins a live class. A pupil's edition gets one by itself."""
    return Widget(Member(), id or "live-class")


def curtain(*, id: str | None = None) -> Widget:
    """Hides the cells below until the bets are locked. The tag `reveal` puts one in for you."""
    return Widget(Curtain(), id or "curtain")
