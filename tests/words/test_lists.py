"""The word lists know what a child rightly puts, and nothing that is plainly wrong."""

import gzip
import json
from collections import Counter
from itertools import permutations
from pathlib import Path

import pytest

import gamescore as gs
from gamescore.games.tomapant.lists import LISTED_LANGUAGES, everyday_names, known_names
from gamescore.games.tomapant.plurals import plurals
from gamescore.games.tomapant.spelling import spelled
from gamescore.games.tomapant.words import CATEGORIES, everyday, look_up, playable_letters
from gamescore.places import folder
from tests.known_answers import answers_in, is_known, missed

both_languages = pytest.mark.parametrize("words", ["en", "ro"])
every_language = pytest.mark.parametrize("words", LISTED_LANGUAGES)
# The cells for which a child can be expected to know just one word.
ONE_WORD = {
    "es": {"country": "O"},
    "fi": {"country": "O"},
    "pt": {"country": "O"},
    "tr": {"country": "IOÖŞÜ", "mountain": "Ü", "water": "Ü", "animal": "IÜ"},
}


def answers(name, words):
    for line in Path(__file__).with_name(f"answers_{name}.txt").read_text("utf-8").splitlines():
        if line.startswith(words):
            heading, listed = line.split(": ")
            yield from ((word, heading.split()[1]) for word in listed.split(", "))


@both_languages
@pytest.mark.parametrize("name", ["first", "second", "third"])
def test_nineteen_in_twenty_right_answers_are_known(name, words):
    right = list(answers(name, words))
    unknown = [answer for answer in right if not is_known(*answer, words)]
    assert len(right) > 250
    assert len(unknown) <= 0.05 * len(right), unknown


@pytest.mark.parametrize("words", ["es", "fi", "fr", "pt", "tr"])
def test_the_share_of_blind_answers_that_the_readme_states_is_still_known(words):
    path = Path(__file__).with_name("blind") / f"{words}.txt"
    assert len([*answers_in(path)]) == 315
    assert len(missed(path)) <= (words == "tr")


@every_language
def test_no_wrong_answer_is_known(words):
    wrong = list(answers("wrong", words))
    assert len(wrong) > (100 if words in ("en", "ro") else 60)
    assert [answer for answer in wrong if is_known(*answer, words)] == []


@pytest.mark.parametrize(
    ("words", "truly_both"),
    [
        ("en", {"Djibouti", "Luxembourg", "Monaco", "Singapore", "Vatican City", "kiwi"}),
        ("ro", {"Luxemburg", "Monaco", "Singapore", "liliac"}),
        ("es", {"Granada", "Luxemburgo", "Mónaco"}),
        ("fi", {"Luxemburg", "Monaco"}),
        ("fr", {"Djibouti", "Luxembourg", "Monaco"}),
        ("pt", {"Luxemburgo", "Mónaco"}),
        ("tr", {"Cezayir", "Lüksemburg", "Tunus", "gelincik"}),
    ],
)
def test_countries_cities_plants_and_animals_do_not_pass_for_each_other(words, truly_both):
    pairs = [*permutations(["country", "city"]), *permutations(["plant", "animal"])]
    passing = {
        word
        for category, other in pairs
        for word in everyday_names(words, category)
        if is_known(word, other, words)
    }
    assert passing == truly_both


@every_language
@pytest.mark.parametrize("category", CATEGORIES)
def test_every_cell_has_everyday_words_all_known_and_all_different(words, category):
    for letter in playable_letters(words):
        found = [look_up(w, category, letter, words) for w in everyday(words, category, letter)]
        assert len(found) >= 2 - (letter in ONE_WORD.get(words, {}).get(category, "")), letter
        assert {verdict for verdict, _thing in found} == {"known"}, letter
        assert Counter(thing for _verdict, thing in found).most_common(1)[0][1] == 1, letter


@every_language
@pytest.mark.parametrize("category", ["plant", "animal"])
def test_no_everyday_word_s_plural_is_listed_as_another_thing(words, category):
    known = known_names(words, category)
    for word in everyday_names(words, category):
        listed = [known[p][0][1] for p in plurals(spelled(word, words), words) if p in known]
        assert set(listed) <= {word}


def test_everyday_words_start_with_the_most_familiar():
    assert everyday("en", "animal", "d")[0] == "dog"
    assert everyday("ro", "water", "D")[0] == "Fluviul Dunărea"
    assert everyday("tr", "country", "I") == ("Irak",)
    assert everyday("tr", "city", "İ")[0] == "İstanbul"


def test_a_language_without_lists_has_no_everyday_words():
    assert everyday("de", "animal", "K") == ()


def test_a_finnish_match_saved_before_there_were_finnish_lists_opens_whole():
    saved = json.loads(Path(__file__).with_name("finnish_match_on_trust.json").read_text("utf-8"))
    match = gs.Match.from_json(json.dumps(saved["match"]))
    assert match.state.over and list(match.state.scores) == saved["scores"]
    assert json.loads(match.to_json()) == saved["match"]


@both_languages
@pytest.mark.parametrize("category", ["city", "plant", "animal", "name"])
def test_known_words_run_to_thousands(words, category):
    assert len(known_names(words, category)) > 1000


def test_the_lists_hold_no_slur():
    text = " ".join(path.read_text("utf-8") for path in folder("data").glob("words/??/*.txt"))
    # WordNet and GeoNames have each of these.
    for slur in ("kaffir", "hottentot", "squaw", "jewfish", "gypsy", "țigan"):
        assert slur not in text.lower()


@pytest.mark.parametrize("words", ["es", "fi", "fr", "pt", "tr"])
def test_a_language_adds_little_to_an_exported_page(words):
    lists = b"".join(path.read_bytes() for path in folder("data").glob(f"words/{words}/*.txt"))
    assert 20_000 < len(gzip.compress(lists)) < 150_000


def test_all_the_word_data_is_under_three_megabytes():
    assert sum(path.stat().st_size for path in folder("data").glob("words/**/*.*")) < 3_000_000
