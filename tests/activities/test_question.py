"""A question reads what children type, knows its unit, and keeps every try."""

import json
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

import gamescore as gs
from gamescore import lesson
from gamescore.activities.question import Question
from gamescore.reading.vocabulary import vocabularies
from gamescore.text.messages import LANGUAGES
from tests import browser


def ask(answer, unit="", text="?", choices=(), wrong=None):
    return Question(text, answer, "Think.", wrong or {}, "", choices, 0, unit)


def do(question, action, value=""):
    question.handle({"do": action, "value": value})
    return question.frame()["say"]


def cases(table):
    return [(*key, typed) for key, texts in table.items() for typed in texts.split("; ")]


RIGHT = {
    ("70", "years"): (
        "70; about 70 years; 70yrs; seventy; ~70 yrs.; I think it's 70ish; 70 years or so; ≈70; "
        "37000000/525600 = 70; setenta años; soixante-dix ans; cerca de 70 anos; 70 de ani; noin "
        "seitsemänkymmentä vuotta; yaklaşık yetmiş yıl; SEVENTY YEARS!"
    ),
    ("26", "million games"): (
        "26; 26 million; 26m; twenty-six million games; 26,000,000 games; 26 million random "
        "games; veintiséis millones de partidas; vingt-six millions; yirmialtı milyon; douăzeci "
        "și șase de milioane; kaksikymmentäkuusi miljoonaa; vinte e seis milhões; 26000k"
    ),
    ("4", "times"): (
        "x4; 4x; ×4; times 4; four; 4 times; multiply by four; times it by 4; quadruple; de patru"
        " ori; dört kat; 4 times as many; 400/100; 4x as many games; 4 times more"
    ),
    ("0.3", "chance"): (
        "30% chance; a 30 per cent chance; thirty percent; nought point three; .3; three tenths; "
        "3 in 10; yüzde otuz; %30; treinta por ciento; trente pour cent; 30 la sută; zéro virgule"
        " trois; 30% of games; 30 prosenttia"
    ),
    ("1/5", "chance"): (
        "one in five; 1/5th; a fifth; one-fifth; 1 chance in 5; 1 out of 5 cups; 1 in 5 chance; "
        "une chance sur cinq; uno de cada cinco; um em cinco; o cincime; beşte bir; 5'te 1; 5'de "
        "1; yksi viidestä; viidesosa; 4/5 x 1/4 = 1/5; 1/5 = 20%; 1-in-5; twenty in a hundred"
    ),
    ("504", "ways"): (
        "9x8x7=504; 9 × 8 × 7 = 504 ways; 504 = 9*8*7; five hundred and four; viisisataaneljä; "
        "quinientos cuatro; cinq cent quatre; beş yüz dört; cinci sute patru"
    ),
    ("6400", "deals"): (
        "6,400; 6.400 deals; 6 400; six thousand four hundred; sixty-four hundred; 6.4k; seis mil"
        " cuatrocientos"
    ),
    ("5", "dogs"): "5 dogs each; five dogs; they have 5 each; cinci câini; 5 chihuahuas 🐕; 5!",
    ("1/2", "chance"): "50/50; 50-50; its 50:50; fifty-fifty; a fifty fifty chance; joka toinen",
    ("1/4", "chance"): "1\\4; its 1/4 because one cup is gone; 25 % çünkü 4 fincan var; 1/4 😀",
    ("120", "ways"): "5! = 120; 120!; 6!/3! = 120",
    ("5.5", "points"): ("five and a half; five point five points; 5½ pts; 5 1/2; 5,5; beş buçuk"),
    ("-3", ""): "-3; minus three; −3 degrees",
    ("97", ""): "quatre-vingt-dix-sept; ninety seven",
    ("500000", ""): "half a million",
    ("0.05", ""): "zero point zero five; five hundredths; 5 %",
    ("17 %", "%"): "17; 17%; seventeen percent; 17/100",
    ("6", ("metres", "m")): "6 m; 6m; six metres; 6 metre",
    ("2", "square metres"): "2 square metres",
}
OTHER_UNIT = {
    ("70", "years"): "70 days; seventy hrs; 70 %; 70 jours; 70 gün; 70 years days",
    ("26", "million games"): "26 games; 26 million years",
    ("5", "dogs"): "5 cards; x5; 500%",
    ("0.2", "chance"): "0.2 dogs; 1/5 years",
}
WRONG = {
    ("70", "years"): "70 million years; 70k; 7; 70 = 71; minus 70; 70 hundred",
    ("26", "million games"): "26 thousand; 26 billion; 26 million million",
    ("504", "ways"): "9x8x7=500; 504 + 1 = 505",
    ("1", "chance"): "50/50",
    ("1/5", "chance"): "1/4 because it is not 1/5; five; five in one; two fifths",
}
UNREAD = {
    ("5", "dogs"): "5 cats; not 5; 5 or 6; more than 5; over 5; 4-5; 5 5; two three; 2 and 3; 5²; "
    "2+3; dogs; 5 squared; 10 less 5; 5/0; $5; 1 in 0; 5 plus",
    ("5", ""): "not 5; 5 or 6; d5; 5 squared; 5d; less than five; five five",
}


@pytest.mark.parametrize(("answer", "unit", "typed"), cases(RIGHT))
def test_a_number_is_read_as_a_child_writes_it(answer, unit, typed):
    assert do(ask(answer, unit), "answer", typed).startswith("Right!")


@pytest.mark.parametrize(("answer", "unit", "typed"), cases(OTHER_UNIT))
def test_another_unit_is_never_right_and_the_reply_names_the_unit(answer, unit, typed):
    question = ask(answer, unit)
    said = do(question, "answer", typed)
    assert said.startswith("Not yet. The question asks") and unit in said and not question.right


@pytest.mark.parametrize(("answer", "unit", "typed"), cases(WRONG))
def test_another_number_is_wrong(answer, unit, typed):
    assert do(ask(answer, unit), "answer", typed).startswith("Not yet")


@pytest.mark.parametrize(("answer", "unit", "typed"), cases(UNREAD))
def test_what_is_not_one_plain_amount_is_no_try(answer, unit, typed):
    question = ask(answer, unit)
    do(question, "answer", typed)
    assert question.problem and "went wrong" not in question.problem and question.tries == []


@pytest.mark.parametrize(
    ("answer", "unit", "reason", "typed"),
    cases(
        {
            ("2", "points", "not a number"): "2o; 2O; o2; i2; 2e; 2💯",
            ("9", "ways", "factorial"): "9!; 9! ways",
            ("3/2", "ways", "is a sum"): "9!/6!; 9! / (9-3)!",
            ("1/49", "chance", "is a sum"): "1 - 48/49; 1-48/49; (1/7)^2; 7²; (1/7)*(1/7)",
            ("1/5", "chance", "odds or a division"): "1:5; 1 : 4",
            ("2", "turns", "which number"): "2 more turns; 2 or 3; player 1 has 2; not 2",
        }
    ),
)
def test_what_could_mean_something_else_is_refused_with_its_reason(answer, unit, reason, typed):
    question = ask(answer, unit)
    assert reason in do(question, "answer", typed) and question.tries == []


def in_english(n):
    small = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
    names = f"{small} fifteen sixteen seventeen eighteen nineteen".split()
    for size, name in ((10**6, "million"), (1000, "thousand"), (100, "hundred")):
        if n >= size:
            rest = f"{' and' * (n % size < 100)} {in_english(n % size)}" if n % size else ""
            return f"{in_english(n // size)} {name}{rest}"
    tens = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
    return names[n] if n < 20 else tens[n // 10 - 2] + f"-{names[n % 10]}" * (n % 10 > 0)


@given(st.integers(0, 2000) | st.integers(0, 10**7), st.integers(0, 1000))
def test_any_whole_number_in_english_is_itself_whatever_the_answer(number, answer):
    assert ask(str(answer), "years").read(f"about {in_english(number)} years").value == number


@given(st.data())
def test_any_jumble_of_words_is_read_or_refused(data):
    words = sorted(data.draw(st.sampled_from(vocabularies())))
    pieces = st.sampled_from(words) | st.sampled_from(["0", "5", "1,000", "1e99", "=", "-", "½"])
    question = ask("5", data.draw(st.sampled_from(["", "million games", "chance"])))
    do(question, "answer", " ".join(data.draw(st.lists(pieces | st.text(max_size=2), max_size=5))))
    assert "went wrong" not in question.problem


def test_every_language_counts_to_ninety_and_names_the_units():
    assert len(vocabularies()) == len(LANGUAGES)
    for words in vocabularies():
        assert {*range(20), *range(20, 100, 10)} <= {each.get("count") for each in words.values()}
        assert {"years", "days", "games", "points"} <= {each.get("unit") for each in words.values()}


@pytest.mark.parametrize(
    ("unit", "typed", "shown"),
    [
        ("years", "about sixty yrs", "60 years"),
        ("years", "3 jours", "3 days"),
        ("million games", "1,500,000 games", "1.5 million games"),
        ("chance", "two in eight", "1/4"),
        ("", "1,234", "1.234"),
        ("years", "70 and a half", "70.5 years"),
        ("chance", "about 0.29992340518656", "0.29992340518656"),
    ],
)
def test_it_shows_how_it_read_the_answer(unit, typed, shown):
    question = ask("2", unit)
    do(question, "answer", typed)
    assert f"I read “{typed}” as {shown}." in question.frame()["html"]


def test_a_key_from_the_first_release_opens_and_the_unit_comes_from_the_question():
    key = "eyJhbnN3ZXIiOiI3MCIsIndpdGhpbiI6NX0="
    question = lesson.question("About how many YEARS does it take?", key=key)._activity
    assert "years" in do(question, "answer", "70 days") and not question.right
    assert do(question, "answer", "72 yrs").startswith("Right!")
    assert question.exact == Fraction(70)


@pytest.mark.parametrize(
    "more", [{"answer": "70 years", "unit": "years"}, {"answer": 1, "unit": 5}]
)
def test_a_unit_that_cannot_be_used_is_refused(more):
    with pytest.raises(gs.GameError, match='unit="years"'):
        lesson.question("?", **more)


@pytest.mark.parametrize("choices", [(), ("1", "2", "3")])
def test_once_right_it_stays_right_with_no_more_tries(choices):
    question = ask("2", choices=choices)
    for typed in ("1", "1", "2"):
        do(question, "answer", typed)
    saved = question.save()
    assert do(question, "answer", "2").startswith("Right!")
    assert "stands" in do(question, "answer", "3")
    do(question, "type", "7")
    do(question, "hint")
    assert question.save() == saved and question.tries == ["1", "2"]
    assert question.summary() == ["My answer: 2 (right on try 2)"]


@pytest.mark.parametrize("choices", [(), ("One", "Two", "Three")])
def test_what_is_saved_gives_the_same_frame(choices):
    question, used = ask("Two", choices=choices), ask("Two", choices=choices)
    do(used, "answer", "Two")
    for event in [("answer", "One"), ("hint",), ("answer", "Three"), ("type", "Tw")]:
        do(question, *event)
        used.restore(json.loads(json.dumps(question.save())))
        assert used.frame() == question.frame()
    assert ('value="Tw"' in used.frame()["html"]) == (not choices)
    assert not choices or "One" not in json.dumps(used.save())


def test_right_and_wrong_are_worked_out_afresh():
    question, corrected = ask("2"), ask("3")
    do(question, "answer", "2")
    corrected.restore(question.save())
    assert (corrected.tries, corrected.right) == (["2"], False)


@pytest.mark.parametrize(
    "change",
    [{"tries": ["a"]}, {"tries": [2]}, {"tries": [-1]}, {"of": "x"}, {"typed": 1}, {"told": 1}],
)
def test_an_entry_that_does_not_fit_changes_nothing(change):
    question = ask("b", choices=["a", "b"])
    do(question, "answer", "a")
    saved = question.save()
    with pytest.raises(ValueError, match="tries"):
        question.restore(saved | change)
    assert question.save() == saved


@pytest.mark.parametrize("choices", [(), ("1", "2", "3")])
def test_the_first_releases_tries_are_carried_over(choices):
    question = ask("2", choices=choices)
    question.restore(question.carried_over([["1", "2", "3"], True, False]))
    assert question.summary() == ["My answer: 2 (right on try 2, used the hint)"]


def test_an_answer_is_kept_as_it_is_typed_and_checked_by_enter(page):
    question = ask("70", "years")
    root = browser.show(page, question)
    root.get_by_label("Your answer, in years").press_sequentially("seventy")
    browser.expect(root.locator("[value=seventy]")).to_be_visible()
    assert question.summary() == ["My answer: seventy (not checked)"]
    page.keyboard.type(" yrs")
    page.keyboard.press("Enter")
    browser.expect(root).to_contain_text("I read “seventy yrs” as 70 years.")
    assert question.right


def test_all_the_noughts_of_an_answer_in_millions_are_nearly_right():
    said = do(ask("26", "million games"), "answer", "26000000")
    assert said.startswith("Nearly. The question asks how many million games.")
