"""Bets, questions and the rest, in a lesson that is not in English."""

import json
import re
from decimal import Decimal

import pytest
from babel.numbers import format_decimal, format_percent

import gamescore as gs
from gamescore import lesson
from gamescore.activities.bet import Bet
from gamescore.activities.question import Question
from gamescore.activities.results.played import why_left_out
from gamescore.activities.rule_card import RuleCard
from gamescore.engine import GameError
from gamescore.games.tomapant.letter_picker import LetterPicker
from gamescore.places import folder
from gamescore.reading import read_bytes
from gamescore.reading.unit_names import COUNTED
from gamescore.registry import table_for
from gamescore.text.messages import LANGUAGES, set_usual_language, translated
from gamescore.work import file
from tests.made_up import english_in, latin_words, made_up

ENGLISH, FINNISH = ["Yes", "No"], ["Kyllä", "Ei"]
OTHERS = list(LANGUAGES)[1:]


@pytest.fixture(autouse=True)
def _english_again():
    yield
    set_usual_language("en")


def do(activity, action, value="", **fields):
    activity.handle({"do": action, "value": value, "fields": fields})
    return activity


def test_choices_are_stored_the_same_in_every_language():
    bet = do(Bet("Kruuna?", FINNISH, ENGLISH), "choose", "Ei")
    assert bet.save() == do(Bet("Heads?", ENGLISH), "choose", "No").save()
    asked = Question("Kruuna?", "Ei", "", {}, "", FINNISH, 0, "", ENGLISH)
    entry = do(Question("Heads?", "No", "", {}, "", ENGLISH, 0), "answer", "No").save()
    assert asked.take(entry)
    assert (asked.tries, asked.right, asked.save()) == (["Ei"], True, entry)


def test_a_bet_is_settled_by_a_choice_or_its_english():
    bet = lesson.bet("Kruuna?", FINNISH, english=ENGLISH)
    assert [lesson.settle(bet, answer)._activity.answer for answer in ("Ei", "No")] == ["Ei"] * 2


def test_the_english_must_match_the_choices():
    with pytest.raises(GameError, match="the same 2 choices"):
        lesson.bet("Kruuna?", FINNISH, english=["Yes"])
    with pytest.raises(GameError, match="the same 2 choices"):
        lesson.question("Kruuna?", answer="Ei", choices=FINNISH, english=["Yes"])


def ask(language, answer, unit="", text="?"):
    set_usual_language(language)
    return Question(text, answer, "", {}, "", (), 0, unit)


def locale(language):
    return "pt_PT" if language == "pt" else language


@pytest.mark.parametrize("language", OTHERS)
@pytest.mark.parametrize("number", ["14.4", "0.125", "3.125", "64000", "1234567.5", "-7.5"])
def test_a_number_is_typed_as_the_locale_data_writes_it(language, number):
    typed = format_decimal(Decimal(number), locale=locale(language))
    assert do(ask(language, number), "answer", typed).right
    assert not do(ask(language, str(Decimal(number) * 1000)), "answer", typed).right
    assert not do(ask(language, f"{Decimal(number) / 1000:.9f}"), "answer", typed).right


@pytest.mark.parametrize("language", OTHERS)
def test_the_answer_is_shown_as_the_locale_data_writes_it(language):
    shown = translated(ask(language, "14.4").shown("14.4"))
    assert shown == format_decimal(14.4, locale=locale(language))
    share = format_percent(0.25, locale=locale(language))
    asked = ask(language, "25 %")
    assert "".join(translated(asked.shown("25 %")).split()) == "".join(share.split())
    assert do(asked, "answer", share).right
    assert do(ask(language, "1/2"), "answer", "0.5").right


def test_a_reading_that_is_not_plain_is_shown():
    assert do(ask("fi", "1000"), "answer", "1,000").reading() == "I read “1,000” as 1."
    assert do(ask("ro", "3.125"), "answer", "3.125").reading() == "I read “3.125” as 3125."
    assert do(ask("ro", "14.4"), "answer", "14,4").reading() == ""


@pytest.mark.parametrize(
    ("language", "answer", "unit", "typed", "right"),
    [
        ("ro", "1000", "", "1.000", True),
        ("ro", "3.125", "", "3.125", False),
        ("en", "1000", "", "1,000", True),
        ("fi", "1000", "", "1,000", False),
        ("en", "26", "million games", "26 mil", True),
        ("es", "26", "million games", "26 mil", False),
        ("en", "5", "dogs", "5 dogs left", True),
    ],
)
def test_a_stored_try_means_the_same_in_every_language(language, answer, unit, typed, right):
    asked = do(ask(language, answer, unit, "How many are left?"), "answer", typed)
    entry = json.loads(json.dumps(asked.save()))
    for reader in LANGUAGES:
        other = ask(reader, answer, unit)
        assert other.take(entry)
        assert (other.tries, other.right, other.save()) == ([typed], right, entry)


def test_a_plain_try_is_stored_alike_and_damaged_languages_do_not_fit():
    entry = do(ask("en", "14.4"), "answer", "14,4").save()
    assert do(ask("tr", "14.4"), "answer", "14,4").save() == entry
    for languages in (["xx"], [], ["ro", "ro"], 5):
        assert not ask("en", "14.4").take(entry | {"languages": languages})


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_unit_is_read_back_as_it_is_shown(language):
    """If this fails, add the catalogue's word to data/languages/answers/."""
    cases = [(unit, number) for unit in COUNTED.keys() - {"chance"} for number in ("1", "5", "26")]
    unread = []
    for unit, number in cases:
        asked = ask(language, number, unit)
        if not do(asked, "answer", shown := translated(asked.shown(number))).right:
            unread.append(shown)
    assert not unread


def test_every_unit_of_the_course_can_be_shown():
    sources = "".join(path.read_text("utf-8") for path in folder("notebooks").glob("*.ipynb"))
    assert set() < set(re.findall(r'unit=\[?\\"([^\\]+)', sources)) <= COUNTED.keys()


def test_a_teachers_own_unit_is_shown_as_she_wrote_it():
    asked = ask("fi", "1", "kierros")
    assert [translated(asked.shown(n)) for n in ("1", "2.5")] == ["1 kierros", "2,5 kierros"]


@pytest.mark.parametrize(
    "make", [lambda: table_for(gs.Yuzuk()), lambda: RuleCard(gs.Yuzuk()), LetterPicker]
)
def test_only_a_language_from_the_menu_is_stored(make):
    set_usual_language("fi")
    plain, chosen = make().save(), do(make(), "language", "en").save()
    assert (plain["language"], chosen["language"]) == (None, "en")
    set_usual_language("tr")
    for entry, language in ((plain, "tr"), (chosen, "en")):
        again = make()
        assert again.take(entry)
        assert again.frame()["language"] == language


def test_the_first_releases_english_was_no_choice():
    card = RuleCard(gs.Yuzuk())
    assert [card.carried_over(old)["language"] for old in ("en", "ro")] == [None, "ro"]


def left_in_english(activity):
    frame = activity.frame()
    html = frame["html"] + activity.still() + activity.record()
    return english_in(html) | latin_words(frame["say"])


def test_no_english_is_left_in_a_lesson():
    match = gs.Match(gs.Yuzuk(), 1)
    while not match.state.over:
        match.play(match.state.moves[0])
    with made_up():
        bet, hands = lesson.bet("α", ["β", "γ"]), lesson.bet("δ", ["β", "γ"])
        curtain, settle = lesson.curtain(), lesson.settle(bet, "β")
        steps = [
            (curtain, "lift"),
            (settle, "settle"),
            (bet, "lock, choose γ, lock"),
            (hands, "hands yes, lock"),
            (settle, "settle"),
            (
                lesson.question("ε", answer=26, unit="million games", hint="ζ"),
                "answer, type 1, answer ω, answer 1+1, answer 3 ω, answer 1:2, answer 26000000,"
                " answer 5 %, answer 0.5, hint, tell, answer 26, answer 2",
            ),
            (lesson.question("η", answer="1/5", unit="chance"), "answer 20, answer 1/0"),
            (lesson.verdict("θ", "ι"), "write κ"),
            (lesson.replay("λ", match), "go next, go end"),
            (gs.play(gs.Rooster(), people=["α", "β"], seed=1), "hint, follow, describe"),
            (lesson.my_work("μ"), "save, open e30=, copied, ask yes, again"),
        ]
        for widget, events in steps:
            for event in ["look", *events.split(", ")]:
                action, _, value = event.partition(" ")
                do(widget._activity, action, value)
                assert left_in_english(widget._activity) <= {"ipynb", "work", "json"}, event


@pytest.mark.parametrize(
    "data",
    [b"", b"%PDF-", b"PK\3\4", b"a;a\n1;2", b"a,b\n1,2,3", b"a;b\n1;x\n2;3\n4;5", b"a;" * 300],
)
def test_no_english_is_left_in_a_files_refusal(data):
    for read in (lambda: read_bytes(data, "1").numbers("b"), lambda: file.read(data)):
        with pytest.raises(GameError) as refusal:
            read()
        with made_up():
            assert latin_words(translated(refusal.value.message)) <= {"work", "json"}


def test_a_round_of_words_is_kept_and_counted_when_the_lesson_changes_language():
    romanian, turkish = (table_for(gs.Tomapant(rounds=1, words=each)) for each in ("ro", "tr"))
    romanian.match.finish("obvious")
    assert turkish.take(romanian.save()) and turkish.match.state == romanian.match.state
    assert why_left_out(turkish.room, turkish) == ""
    assert not table_for(gs.Tomapant(rounds=2, words="tr")).take(romanian.save())
