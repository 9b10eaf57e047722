"""What the words in a table say, in any of the course's languages.

The words come from the lesson, and from the `HEADINGS` read backwards in the catalogues: what a
worksheet prints in Finnish is known here by its English. They are evidence for `readings`, and
never decide alone.
"""

import re
from collections.abc import Iterator
from enum import Enum, auto
from functools import cache, cached_property

from gamescore.activities.results import nouns
from gamescore.activities.results.recording import Recording
from gamescore.reading.headers import LABELS, bare
from gamescore.reading.numerals import numeral
from gamescore.reading.sums import MEANS, TOTALS, is_summary
from gamescore.reading.vocabulary import folded, vocabularies
from gamescore.text.catalogues import excerpt
from gamescore.text.messages import LANGUAGES

Words = tuple[str, ...]
LONGEST_PHRASE = 7  # words
_FRACTIONS = str.maketrans({"½": "1/2", "⅓": "1/3", "¼": "1/4"})
_STROKES = re.compile(r"(?=.*[I|/\\l卌])[I|/\\l卌 ]+")

# The messages that may stand in a table of results. No other is read backwards.
HEADINGS = nouns.TEMPLATES | {
    "Result", "Counts as", "Tally marks", "Our group", "Whole class", "Total", "Mean", "Median",
    "Frequency", "How many", "Played", "Share", "Share of the total", "Wins", "Games lost",
    "Sum of points", "Sum of captures", "Sum of pegs left", "Pegs left", "{n} peg left",
    "Number of totals", "Group", "Class", "Name", "Name or group", "Letter", "Round", "Rounds",
    "Team {number}", "Player {number}", "Players", "Cups", "Guess {number}", "Missed", "Nobody",
    "Somebody", "Won alone", "One of {number} winners", "Did not win", "Nobody won",
    "Somebody else won", "Keeper won", "Keeper lost", "X did not win",
}  # fmt: skip

# Model-written: plain words that no catalogue has as a sentence of its own.
_SYNONYMS = {
    "1": "first one",
    "2": "second two",
    "3": "third three",
    "4": "fourth four",
    "5": "fifth five",
    "0": "zero none",
    "win": "won wins",
    "lost": "lose loses loss losses",
    "missed": "miss misses",
    "not": "didn t",
    "points": "pts puntos pontos puncte pisteet puan",
    "game": "partida partie jogo joc peli oyun",
    "games": "partidas parties jogos jocuri partide pelit",
    "count": "frequency freq times many n effectif frecuencia frequencia frecventa maara adet",
    "result": "results score scores value outcome scor punctaj skor",
    "school": "schools escuela colegio ecole escola scoala koulu okul",
    "class": "classe clase turma clasa sinif luokka",
    "total": " ".join(TOTALS),
    "mean": " ".join(MEANS),
    "share": "percent percentage rate",
}
_PLAIN = {word: plain for plain, words in _SYNONYMS.items() for word in words.split()}
_FILLERS = {"the", "of", "did", "how", "left"}
_NOT = {"not", "ei", "pas", "nao", "no", "nu"}
_PLAYS = {"game", "turn", "round", "deal", "sheet", "trial", "try", "attempt"}


class Kind(Enum):
    """What a heading says that its column holds."""

    OUTCOME = auto()  # Keeper won
    RESULT = auto()  # Points
    NUMBERED = auto()  # Game 2, Team 3
    MEAN = auto()
    TOTAL = auto()
    SIZE = auto()  # Number of games
    COUNT = auto()  # Frequency
    OTHER_SIZE = auto()  # Games, where a result is a turn's
    STROKES = auto()  # Tally marks
    WORTH = auto()  # Counts as
    OURS = auto()  # Our group
    WHOLE = auto()  # Whole class
    OPTION = auto()  # Cups
    INDEX = auto()  # No, Game
    SCHOOL = auto()
    LABEL = auto()  # Group, Name


def strokes(cell: str, ones: bool = False) -> int | None:
    """The count that tally marks make. With `ones`, 111 is three of them."""
    marks = cell.replace("1", "I") if ones else cell
    if not _STROKES.fullmatch(marks):
        return None
    return len(marks.replace(" ", "")) + 4 * marks.count("卌")


def spelt_number(word: str) -> str:
    """The digits of "six" or "none". A capital may begin a name: On is Turkish for 10."""
    english, *others = vocabularies()
    known = (english, *others) if word.islower() else (english,)
    counts = {words.get(folded(word), {}).get("count") for words in known} - {None}
    return str(counts.pop()) if len(counts) == 1 else ""


def _split(text: str) -> Words:
    text = re.sub(r"(?<=\d)(st|nd|rd|th)\b", "", bare(re.sub(r"(?<=.)\(.*\)", "", text)))
    return tuple(re.findall(r"\d+|[^\W\d_]+", text))


@cache
def _english() -> dict[Words, list[str]]:
    """Each of the headings, by its words in translation. # is a number."""
    found: dict[Words, list[str]] = {}
    for language in list(LANGUAGES)[1:]:
        for english, forms in excerpt(language, HEADINGS).forms.items():
            for place, form in enumerate(forms):
                meant = english.replace("{n}", "") + "s" * (place > 0)
                words = _split(form.replace("{n}", "").replace("{number}", "0"))
                found.setdefault(_pattern(words), []).append(meant)
    return found


def _pattern(words: Words) -> Words:
    return tuple("#" if word.isdigit() else word for word in words)


def _senses(text: str) -> Iterator[Words]:
    """The text in plain English words: as it stands, as a known sentence, and word by word."""
    words = _split(text)
    if not 0 < len(words) <= 3 * LONGEST_PHRASE:
        return
    number = next(filter(str.isdigit, words), "")
    sentences = [each.replace("{number}", number) for each in _english().get(_pattern(words), [])]
    by_word = " ".join(w if w in _PLAIN else _english().get((w,), [w])[0] for w in words)
    for sense in (*map(_split, sentences), words, _split(by_word)):
        yield tuple(_PLAIN.get(word, word) for word in sense if word not in _FILLERS)


def _stem(word: str) -> str:
    return word.removesuffix("s") if len(word) > 3 and not word.endswith("ss") else word


def _bag(words: Words) -> Words:
    return tuple(sorted(map(_stem, words)))


def is_sentence(text: str) -> bool:
    """Whether it is one of the headings, in English or in translation."""
    return _pattern(_split(text)) in _english() or bare(text) in _in_english()


@cache
def _in_english() -> set[str]:
    return {bare(heading.replace("{n}", "")) for heading in HEADINGS}


class Wording:
    """The words of one lesson."""

    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        self.outcome, self.kind = cache(self._outcome), cache(self._kind)
        self.value = cache(self._value)
        self.starts = (*recording.outcomes, *recording.english)

    @cached_property
    def labels(self) -> dict[str, set[Words]]:
        """Each outcome's words, as shown and in English."""
        return {k: bags | set(map(_bag, _senses(k))) for k, bags in self._originals.items()}

    @cached_property
    def _originals(self) -> dict[str, set[Words]]:
        outcomes = self.recording.outcomes
        pairs = zip(outcomes, self.recording.english or outcomes, strict=True)
        return {label: set(map(_bag, _senses(english))) for label, english in pairs}

    @cached_property
    def measure(self) -> set[str]:
        """Of two outcomes, the labels say all: "O won" is not what "X won" measures."""
        if len(self.labels) == 2:
            return set()
        # "a Player 1 win" is about winning, not about players.
        words = {word for sense in _senses(self.recording.measure) for word in _bag(sense)}
        return {word for word in words if len(word) > 1 and word not in LABELS}

    @cached_property
    def each(self) -> set[str]:
        senses = (sense for form in self.recording.forms[:2] for sense in _senses(form))
        return {word for sense in senses for word in _bag(sense)}

    def _outcome(self, text: str) -> str | None:
        """The outcome that these words name, in full or by a part that fits no other."""
        if not any(map(str.isalpha, text)):
            return None
        senses = list(map(_bag, _senses(text)))
        whole = (k for sense in senses for k, bags in self.labels.items() if sense in bags)
        return next(whole, None) or next(filter(None, map(self._named_in_part, senses)), None)

    def _named_in_part(self, words: Words) -> str | None:
        # A translation's short words, such as "a" and "de", tell nothing.
        short = all(len(word) <= 3 for word in words)
        fitting = [
            label
            for label, bags in (self._originals if short else self.labels).items()
            if any(
                {*words} < {*bag} and _NOT.isdisjoint(words) == _NOT.isdisjoint(bag) for bag in bags
            )
        ]
        telling = len(self.labels) == 2 or any(map(str.isdigit, words))
        distinct = len({*words}) == len(words) and not {*words} <= LABELS
        return fitting[0] if len(fitting) == 1 and telling and distinct else None

    def outcome_counted(self, heading: str) -> str | None:
        """The outcome whose count stands under this heading, such as "Games won"."""
        counting = self.each | {"count", "number", "total", "played"}
        rests = (" ".join(w for w in _bag(s) if w not in counting) for s in _senses(heading))
        found = (self.outcome(rest) for rest in rests if len(self.labels) == 2)
        return self.outcome(heading) or next(filter(None, found), None)

    def numbered(self, number: str) -> str | None:
        """The outcome that has this number in its label."""
        return self._named_in_part((number,))

    def option(self, heading: str) -> str:
        """The option that a heading of that kind names."""
        senses = [{*_bag(sense)} - {"number"} for sense in _senses(heading)]
        return next(name for name in self.recording.same if {*_bag(_split(name))} in senses)

    def _value(self, cell: str) -> float | None:
        """A result that is not a plain number: "Missed", "5 pegs" or "1/3"."""
        if label := self.outcome(cell):
            return self.recording.outcomes[label]
        if found := re.fullmatch(r"1[/⁄]([1-9])", cell.translate(_FRACTIONS)):
            near = (v for v in self.recording.values if abs(v - 1 / int(found[1])) < 0.005)
            return next(near, None)
        found = re.fullmatch(r"(\d{1,9}) ?(\D+)", cell)
        if found and not self.recording.is_share:
            units = (sense and {*_bag(sense)} <= self.measure for sense in _senses(found[2]))
            return int(found[1]) if any(units) else None
        return None

    def is_value(self, cell: str) -> bool:
        return bool(numeral(cell) or strokes(cell)) or self.value(cell) is not None

    def is_note(self, cell: str) -> bool:
        """A sentence, and not one that may be an outcome misspelt."""
        if not any(map(str.isalpha, cell)):
            return False
        ours = {word for bags in self.labels.values() for bag in bags for word in bag}
        words = {w for sense in _senses(cell) for w in _bag(sense) if not w.isdigit()}
        worded = [word for word in _split(cell) if word.isalpha()]
        sentence = len(worded) > 2 or (worded and (": " in cell or is_summary(worded[0])))
        return bool(sentence) and not (words & ours or self.is_value(cell))

    def _kind(self, heading: str) -> Kind | None:
        if not any(map(str.isalpha, heading)):
            return {"#": Kind.INDEX, "%": Kind.MEAN}.get(heading)
        if "%" not in heading and self.outcome_counted(heading):
            return Kind.OUTCOME
        if bare(heading) in map(bare, self.recording.forms[1:]):
            return Kind.SIZE
        kinds = (
            self._kind_of((*sense, *["share"] * ("%" in heading))) for sense in _senses(heading)
        )
        return next(filter(None, kinds), None)

    def _kind_of(self, sense: Words) -> Kind | None:
        words = {*_bag(sense)}
        plays = words & (self.each | _PLAYS)
        plural = not plays <= {*sense}
        measured = bool(words & self.measure)
        result = measured or (words & {"result", "point"} and "number" not in words)
        numbered = any(map(str.isdigit, words))
        options = [{*_bag(_split(option))} for option in self.recording.same]
        signs = {
            Kind.OPTION: words - {"number"} in options and any(w.endswith("s") for w in sense),
            Kind.OURS: words in ({"our", "group"}, {"our", "team"}, {"we"}, {"us"}),
            Kind.WHOLE: words in ({"whole", "class"}, {"class", "total"}, {"everyone"}, {"all"}),
            Kind.WORTH: words == {"count", "as"},
            Kind.STROKES: words & {"tally", "stroke"},
            Kind.MEAN: words & {"mean", "share"},
            Kind.TOTAL: "total" in words and (measured or not (plural or "number" in words)),
            Kind.RESULT: result and not (numbered and len(words) == 2),
            Kind.NUMBERED: numbered,
            Kind.SIZE: (plural and words & self.each) or words - {"number"} == {"played"},
            Kind.OTHER_SIZE: plural,
            Kind.INDEX: plays or words & {"no", "nr", "id", "row"},
            Kind.COUNT: "count" in words or ("number" in words and not {*sense} & LABELS),
            Kind.SCHOOL: words in ({"school"}, {"class"}, {"school", "name"}),
            Kind.LABEL: {*sense} & (LABELS | {"pair", "who"}),
        }
        return next((kind for kind, sign in signs.items() if sign), None)
