"""Spelling as people type it."""

import re
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

import gamescore as gs
from gamescore.games.tomapant.lists import LISTED_LANGUAGES, known_names
from gamescore.games.tomapant.words import (
    CATEGORIES,
    likely_meant,
    look_up,
    playable_letters,
    round_letter,
)


def rows(table):
    """Cases written as `language category letter word`, with semicolons between them."""
    cases = (case.split(maxsplit=3) for case in table.split(";"))
    return [(word.strip(), category, letter, words) for words, category, letter, word in cases]


def cases(table):
    return pytest.mark.parametrize("case", rows(table), ids=" ".join)


@cases("""en country b bRAZIL; ro mountain D Dolomiţi; ro mountain D DOLOMIȚI; ro city B Braşov;
    ro water D Dunarea; ro water D Dîmbovița; en city S São Paulo; en city Z Zürich;
    en city I İzmir; ro plant F floarea soarelui; en country U U.S.A.; en city S Saint Albans""")
def test_case_accents_and_punctuation_are_forgiven(case):
    assert gs.judge(*case) == "known"


@pytest.mark.parametrize("form", ["NFC", "NFD", "NFKD"])
def test_unicode_form_and_outer_spaces_never_matter(form):
    word, letter = (unicodedata.normalize(form, text) for text in ("\u00a0Şarpe\u200b ", "ş"))
    assert look_up(word, "animal", letter, "ro") == look_up("șarpe", "animal", "Ș", "ro")
    assert gs.judge(word, "animal", letter, "ro") == "known"


@cases("""ro animal S șarpe; ro animal T ţânţar; ro city Ș Sibiu; ro city I Însurăței;
    fi city A Äänekoski; fi city Ö Äänekoski; es animal N ñandú; tr city C Çorum;
    tr city I İzmir; tr city I izmir; tr city İ Isparta; tr water i ırmak;
    tr city I Istanbul; tr city İ isparta; tr plant C cilek; fi city A Aanekoski""")
def test_a_language_s_own_letters_stay_apart(case):
    assert gs.judge(*case) == "wrong letter"


@cases("ro animal Ș sarpe; ro animal Ș serpi; ro animal Ţ tantar; ro name S Stefan")
def test_a_word_without_its_accent_does_for_its_own_letter(case):
    assert gs.judge(*case) == "known"


@pytest.mark.parametrize("category", CATEGORIES[:-1])
def test_a_listed_word_never_earns_more_for_losing_its_accents(category):
    listed = [name for names in known_names("ro", category).values() for name, _chief in names]
    plain = {name for name in listed if name.isascii()}
    for name in listed:
        stripped = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", name))
        if name[0] in "șțâîȘȚÂÎ" and stripped not in plain:
            right, careless = (gs.judge(w, category, stripped[0], "ro") for w in (name, stripped))
            assert right == careless, name


@cases("""ro city O Onești; ro city T Târgu Lăpuș; ro city Y York; ro city R Riad;
    ro city C Cehu Silvaniei; ro city F Flămânzi; en plant S sequoia; en animal S Siberian tiger;
    en animal S Sumatran tiger; ro water N Nil""")
def test_each_kind_of_word_has_its_source(case):
    assert gs.judge(*case) == "known"


@cases("""en city B B; en city B b.; en animal N none; en plant N N/A; en name D don't know;
    ro animal N nimic; fi city E ei; tr city Ç Ç; en city B x""")
def test_the_letter_alone_or_a_word_for_nothing_is_a_blank(case):
    assert look_up(*case) == ("blank", "")


def test_an_accent_that_the_word_does_not_have_goes_to_the_vote():
    assert gs.judge("Deva", "city", "D", "ro") == "known"
    assert gs.judge("Arăd", "city", "A", "ro") == "unknown"


@cases("""tr city İ izmir; tr city i İZMİR; tr city I ısparta; tr city ı ISPARTA; tr city Ş şile;
    fi city Ä Äänekoski; fi city Ä Aanekoski; es animal Ñ ñandú; es animal A águila;
    fr animal E éléphant; fr water S la Seine; fr mountain E l'Everest; es water E río Ebro;
    es city L La Paz; es country E El Salvador; pt city R Rio de Janeiro; tr city İ Istanbul;
    tr animal T TILKI; tr city İ İndianapolis; fi water N Niilinjoki; fi mountain E Mount Everest;
    tr plant E elma ağacı; fr city S St-Malo; pt country P Polônia; pt water T o Tejo""")
def test_each_language_is_read_in_its_own_way(case):
    assert gs.judge(*case) == "known"


@cases("""el city α Άρτα; de city D Den Haag; de water R der Rhein; ro animal D dog;
    en animal C câine; fr city L La Zorgue; fr city Z La Zorgue; es mountain S Sierra Zorga""")
def test_other_languages_and_unlisted_words_play_on_trust(case):
    assert gs.judge(*case) == "unknown"


@cases("""en mountain E Mount Everest; en mountain E the Everest; en mountain E Mt. Everest;
    en water T River Thames; en water S the river Severn; ro water R Lacul Roșu;
    ro water N Marea Neagră; ro mountain B Munții Bucegi; en animal C a cat;
    en country N the Netherlands; en water J Sea of Japan; es mountain E monte Everest;
    fr mountain E mont Everest; pt water T rio Tejo; fr water R mer Rouge""")
def test_an_article_or_a_generic_word_is_not_the_first_letter(case):
    word, category, _letter, words = case
    assert gs.judge(*case) == "known"
    assert gs.judge(word, category, word[0], words) == "wrong letter"


@cases("""en city LP Lake Placid; en city TH The Hague; en water LN Loch Ness;
    en mountain MB Mont Blanc; en water GM Gulf of Mexico; en water RG Rio Grande;
    fr mountain MB mont Blanc; pt mountain SE Serra da Estrela; es mountain PE Picos de Europa;
    fr city LH Le Havre; es country RC República Checa""")
def test_either_letter_will_do_where_it_is_part_of_the_name(case):
    word, category, letters, words = case
    assert [gs.judge(word, category, letter, words) for letter in letters] == ["known", "known"]


@cases("""en animal L sea lion; en mountain N Ben Nevis; en city T the Paris; en animal B =1+1;
    ro country B Marea Britanie; en animal B cat""")
def test_no_other_word_of_a_name_gives_the_letter(case):
    assert gs.judge(*case) == "wrong letter"


def things(case):
    names, category, letter, words = case
    return [look_up(name, category, letter, words).thing for name in names.split("=")]


@cases("""en country H Holland=the Netherlands; en country U USA=America=United States;
    en animal C cat=cats=a Cat; en animal M mouse=mice; en animal B bunny=bunny rabbit;
    en animal W wolf=wolves;
    en plant D daisy=daisies; en plant O oak=oak tree; en water B Baltic=Baltic Sea;
    en water N Nile=River Nile=Nile river; en mountain R Rockies=Rocky Mountains;
    ro water D Dunăre=Dunărea=Dunarea=fluviul Dunărea; ro city C Cluj=Cluj-Napoca;
    ro mountain P Parâng=Munții Parângului; ro animal U urs=ursul=urși; ro water O Olt=Oltul;
    en animal Z zorg=the Zörg=ZORGS; ro water Z Zorg=Râul Zorg=Zorgul; tr city I ILGIN=ılgın;
    tr mountain A Ağrı=Ağrı Dağı=Ararat; fi water I Inari=Inarijärvi;
    es country H Holanda=Países Bajos;
    pt mountain E Estrela=Serra da Estrela; fr water L Léman=lac Léman=lac de Genève""")
def test_one_thing_under_two_names_is_one_word(case):
    assert len(set(things(case))) == 1


@cases("""en water R Red Sea=Red River; en water V Lake Victoria=Victoria Falls;
    en country N Niger=Nigeria; en name B Ben=Benjamin; en animal W walrus=seahorse;
    en animal H hedgehog=porcupine; ro water R Lacul Roșu=Marea Roșie; ro name D Dan=Dana;
    en animal Z zorg=zarg; en animal B ???=!!!""")
def test_two_things_are_two_words(case):
    assert len(set(things(case))) == 2


@pytest.mark.parametrize("word", ["", "   ", "-", " – ", "—", "--", "−", "\u200b"])
def test_a_dash_or_an_empty_cell_is_a_blank(word):
    assert look_up(word, "city", "B") == ("blank", "")


@cases("""en animal E elefant=elephant; en animal G girafe=giraffe; en country B Brazl=Brazil;
    en city B Birmingam=Birmingham; en water M Missisipi=Mississippi River;
    en mountain E Mount Everst=Everest; ro city B Bucurest=București; en animal P pengiun=penguin;
    ro plant T trandafr=trandafir; en country P Phillipines=Philippines;
    en name J Jhon=John; fi animal K kisa=kissa; es animal J jirrafa=jirafa""")
def test_a_likely_misspelling_goes_to_the_vote_with_a_suggestion(case):
    typed, meant = case[0].split("=")
    assert gs.judge(typed, *case[1:]) == "unknown"
    assert likely_meant(typed, *case[1:]) == meant


@cases("""en animal B bear; en animal B cat; en animal B bxqzw; en animal B -; de animal K Kaze;
    ro animal M muste; en animal D dragon; en animal U unicorn; en animal M monster""")
def test_nothing_else_gets_a_suggestion(case):
    assert likely_meant(*case) is None


@cases("en animal B booby; en animal J jackass; en plant P pussy willow; en name F Fanny")
def test_a_right_answer_that_sounds_rude_is_known_but_never_suggested(case):
    word, *cell = case
    assert gs.judge(word, *cell) == "known"
    assert word not in (likely_meant(word + word[-1], *cell) or "")


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (("bear", "animals", "B"), "Did you mean 'animal'"),
        (("bear", None, "B"), "no category"),
        (("bear", "animal", "BB"), "one letter"),
        (("bear", "animal", ""), "one letter"),
        (("bear", "animal", "7"), "one letter"),
        (("bear", "animal", ["B"]), "one letter"),
        (("bear", "animal", "B", "../en"), "short code"),
        (("bear", "animal", "B", None), "short code"),
        ((7, "animal", "B"), "must be text"),
        (("b" * 81, "animal", "B"), "80 characters"),
    ],
)
def test_a_bad_argument_is_refused_with_advice(arguments, advice):
    with pytest.raises(gs.GameError, match=advice):
        gs.judge(*arguments)


def test_a_word_may_have_eighty_characters():
    assert gs.judge("b" * 80, "animal", letter="B", words="EN-gb") == "unknown"


def test_a_round_s_letter_is_a_capital_of_its_own_alphabet():
    typed = [(" b ", "en"), ("é", "fr"), ("ţ", "ro"), ("i", "tr"), ("ı", "tr"), ("ș", "tr")]
    assert [round_letter(*pair) for pair in typed] == ["B", "E", "Ț", "İ", "I", "Ş"]


@pytest.mark.parametrize("words", ["en", "ro", "es", "fr", "pt", "fi", "tr", "de"])
def test_playable_letters_are_already_round_letters(words):
    letters = playable_letters(words)
    assert "".join(round_letter(letter, words) for letter in letters) == letters


def test_the_letters_that_saved_matches_depend_on_never_change():
    assert playable_letters("en") == "ABCDEFGHIJKLMNPRSTUV"
    assert playable_letters("ro") == "ABCDEFGILMNPRST"
    assert playable_letters("es") == "ABCDEFGHIJLMNOPRSTUV"
    assert playable_letters("fi") == "AEHIJKLMNOPRSTUV"
    assert playable_letters("fr") == "ABCDEFGHIJLMNOPRSTV"
    assert playable_letters("pt") == "ABCDEFGIJLMNOPRSTUV"
    assert playable_letters("tr") == "ABCÇDEFGHIİKLMNOÖPRSŞTUÜVYZ"


@given(st.text(max_size=80), st.sampled_from(CATEGORIES), st.sampled_from(LISTED_LANGUAGES))
def test_any_text_gets_a_verdict_and_all_but_a_blank_names_a_thing(word, category, words):
    verdict, thing = look_up(word, category, "A", words)
    assert (verdict == "blank") == (thing == "")
