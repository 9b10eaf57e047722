"""The results box in other languages, and a class that uses several."""

import json
import re
from base64 import b64encode
from collections import Counter
from pathlib import Path

import pytest

from gamescore.activities.results import nouns, wording
from gamescore.activities.results.box import ClassResults
from gamescore.drawing import charts, plots
from gamescore.engine import GameError
from gamescore.text import catalogues
from gamescore.text.messages import set_usual_language, translated
from tests.made_up import disguised, english_in, latin_words, made_up

ENGLISH = ["1st guess", "2nd guess", "3rd guess", "4th guess", "Missed"]
LABELS = {
    "en": ENGLISH,
    "ro": ["Din prima", "Din a doua", "Din a treia", "Din a patra", "Deloc"],
    "fi": ["Heti", "Toisella", "Kolmannella", "Neljännellä", "Ohi"],
}
VALUES = [12, 9, 6, 3, 0]


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    set_usual_language("en")


def box(language, labels=None, each="turn", limits=(0, 12)):
    set_usual_language(language)
    outcomes = dict(zip(labels, VALUES, strict=True)) if labels else {}
    model = dict.fromkeys(VALUES if labels else [0.5, 6], 1)
    english = ENGLISH if labels else ()
    return ClassResults(
        "", model, [6, 9], each, "points", outcomes, limits, {}, True, english=english
    )


def did(results, action, value="", **fields):
    results.handle({"do": action, "value": value, "fields": fields})
    return results


def reopened(results, language, labels=None, **more):
    saved = json.loads(json.dumps(results.save()))
    again = box(language, labels, **more)
    assert again.take(saved) and again.save() == saved
    return again


@pytest.mark.parametrize("reader", LABELS)
@pytest.mark.parametrize("writer", LABELS)
def test_an_entry_and_its_class_file_are_the_same_in_every_language(writer, reader):
    first, *_, missed = LABELS[writer]
    ours = did(box(writer, LABELS[writer]), "paste", f"{first}\t3\n{missed}\t2")
    did(did(ours, "more", missed), "count 1", "4")
    assert ours.own.values == {12: 3, 9: 4, 0: 3}
    file = did(ours, "save_class", label="7B").download
    theirs = reopened(ours, reader, LABELS[reader])
    assert theirs.pooled == ours.pooled
    assert did(theirs, "save_class", label="7B").download == file


def test_a_translated_box_reads_the_english_and_another_languages_worksheet():
    for text in ("1st guess\t3\nMissed\t2", "1. tahmin\t3\nBulunamadı\t2"):
        assert did(box("ro", LABELS["ro"]), "paste", text).own[:2] == (5, 36)


def test_a_part_of_a_translated_label_does_not_name_its_opposite():
    set_usual_language("ro")
    outcomes = {"Victorie": 1, "Nu a câștigat": 0}
    results = ClassResults(
        "", {0: 1, 1: 1}, [1], "game", "won", outcomes, (0, 1), {}, False, english=["Won", "Lost"]
    )
    assert results.words.outcome("nu a castigat") == "Nu a câștigat"
    assert "Nu a câștigat" not in map(results.words.outcome, ["câștigat", "A", "Nu"])


@pytest.mark.parametrize(
    ("language", "text", "pool"),
    [
        *((code, "turns\tmean\n1.000\t6", (1000, 6000)) for code in ("ro", "es", "tr")),
        *((code, "turns\tmean\n4\t1,250", (4, 5)) for code in ("ro", "es", "tr", "fi", "fr", "pt")),
        ("ro", "6.125\n5.5", (2, 11.625)),
        ("fi", "1,250\n2,250", (2, 3.5)),
    ],
)
def test_a_number_is_read_in_the_languages_way_and_stays_so(language, text, pool):
    results = did(box(language), "paste", text)
    assert results.own[:2] == pool and results.entry.understanding.sheet.remarks
    for reader in ("en", "ro", "fi"):
        again = reopened(results, reader)
        assert not again.entry.fault and did(again, "paste", f"{text}\n").own[:2] == pool


@pytest.mark.parametrize(
    ("language", "text"),
    [("ro", "turns\tmean\n1.000\t6.5"), ("fi", "turns\tmean\n1.000\t6"), ("en", "1,250\n2,250")],
)
def test_a_number_with_two_likely_readings_is_counted_in_no_language(language, text):
    results = did(box(language), "paste", text)
    assert results.entry.fault or results.entry.asking
    assert [reopened(results, reader).own.size for reader in ("en", "ro", "fi")] == [0, 0, 0]


@pytest.mark.parametrize(("writer", "reader", "count"), [("ro", "en", 1000), ("en", "ro", 0)])
def test_a_typed_count_stays_as_it_was_read(writer, reader, count):
    results = did(box(writer, ENGLISH), "count 0", "1.000")
    assert results.own.size == reopened(results, reader, ENGLISH).own.size == count


@pytest.mark.parametrize(
    ("language", "each", "shown"),
    [
        ("en", "roll", ["1 roll", "2 rolls", "20 rolls"]),
        ("ro", "zar", ["1 × zar", "2 × zar", "20 × zar"]),
        ("en", ["zar", "zaruri", "de zaruri"], ["1 zar", "2 zaruri", "20 de zaruri"]),
        ("en", "joc", ["1 joc", "2 jocuri", "20 de jocuri"]),
        ("fi", ("heitto", "heittoa"), ["1 heitto", "2 heittoa", "20 heittoa"]),
        ("en", "punct", ["1 punct", "2 puncte", "20 de puncte"]),  # from the catalogue
    ],
)
def test_a_teachers_own_noun(language, each, shown):
    recording = box(language, each=each).recording
    assert [translated(recording.counted(size)) for size in (1, 2, 20)] == shown


@pytest.mark.parametrize("each", ["", [], ["a", 2], list("abcd"), None])
def test_what_is_no_noun_is_refused(each):
    with pytest.raises(GameError, match="plural forms"):
        box("en", each=each)


def test_every_noun_of_the_course_has_its_messages():
    notebooks = (Path(__file__).parents[2] / "notebooks").glob("*.ipynb")
    used = {
        u
        for n in notebooks
        for u in re.findall(r'(each|measure)=\\"(.+?)\\"', n.read_text("utf-8"))
    }
    known = {"each": nouns.EACH, "measure": [*nouns.MEASURES, *nouns.EVENTS]}
    assert len(used) > 10 and all(word in known[name] for name, word in used)


def test_only_headings_are_read_backwards():
    (hint,) = catalogues.catalogue("fi").forms["Hint"]
    (tally,) = catalogues.catalogue("fi").forms["Tally marks"]
    assert wording.is_sentence(tally) and not wording.is_sentence(hint)
    whole = catalogues.catalogue("ro").forms
    wanted = {template: whole[template] for template in wording.HEADINGS & whole.keys()}
    assert catalogues.excerpt("ro", wording.HEADINGS).forms == wanted


TABLES = [
    "",
    "12 9 7",
    "12 9 0",
    "1 12\n2 9",
    "5 x 2\n7 x 3",
    "3\n3\n6",
    "Ω\n\nΑ\t12\t9\nΒ\t3\t0\n\t15\t9",
    "Α\t12\t9\nΒ\t3\t0",
    "Ω\tΨ\n1,250\t3",
    "Ω\n12\nΨΨ",
]


@pytest.mark.parametrize("labels", [None, list(map(disguised, ENGLISH))])
def test_no_english_is_left_in_the_box(labels):
    sample = (Path(__file__).parent / "saved").glob("*.class.json")
    file = json.loads(next(sample).read_text("utf-8")) | {"label": "Ω", "lesson": "Ψ"}
    with made_up():
        results = box("fi", labels)
        steps = [("save_class", ""), *(("paste", text) for text in TABLES), ("paste", "12 9")]
        steps += [("partner", b64encode(json.dumps(f).encode()).decode()) for f in (file, file, {})]
        steps += [("count 0", "?")] * bool(labels)
        steps += [("ours", 0), ("remove", 0), ("clear", ""), ("put_back", "")]
        results.played.games = [[12.0], "undo", "hint", "options", "play", "unknown"]
        for step in steps:
            frame = did(results, *step).frame()
            assert "Error" not in results.problem
            said = " ".join([frame["say"], *map(translated, results.summary())])
            left = english_in(frame["html"] + results.record()) | latin_words(said)
            assert left <= {"class", "json"}, step  # the ending of a class file's name


def test_no_english_is_left_in_a_chart():
    with made_up():
        drawn = [
            plots.bar_chart([("Ω", 1500)], ""),
            plots.box_plot([("Ω", [0, 0.25, 0.5, 0.75, 1])], ""),
            plots.dot_plot([(0.5, 300), (1.5, 2)], "", 0.75, True),
            charts.win_rates([("Ω", 0.505, 0.4, 0.6)], 0.5),
            charts.shares_beside({0.5: 1}, Counter([0.5, 1.5]), "Ω"),
        ]
    assert english_in("".join(drawn)) == set()
    assert ">1\xa0500<" in drawn[0] and ">0,2<" in drawn[1] and ">50,5\xa0%<" in drawn[3]
