"""A word and its plural are one word. The pairs are model-written."""

import pytest

from gamescore.games.tomapant.spelling import spelled
from gamescore.games.tomapant.words import look_up

# Each language's animals, then its plants.
PAIRS = {
    "en": (
        "cow=cows, fox=foxes, pony=ponies, calf=calves, goose=geese, mouse=mice, ox=oxen, "
        "horse=horses, octopus=octopuses, collie=collies, polar bear=polar bears, emu=emus, "
        "field mouse=field mice, rhinoceros=rhinoceroses, bird of paradise=birds of paradise",
        "cactus=cacti, tomato=tomatoes, rose=roses, peach=peaches, oak=oak trees, "
        "lily of the valley=lilies of the valley",
    ),
    "ro": (
        "pisică=pisici, bou=boi, cal=cai, oaie=oi, vacă=vaci, muscă=muște, broască=broaște, "
        "șarpe=șerpi, cioară=ciori, leu=lei, tigru=tigri, urs polar=urși polari, rață=rațe, "
        "miel=miei, vulpe=vulpile, ghepard=gheparzi, pește=pești, vrabie=vrăbii, găină=gaini, "
        "pisică sălbatică=pisici sălbatice, crocodil=crocodilii, barză=berze, râs=râși, "
        "viespe=viespi, lebădă=lebede, gâscă=gâște, albină=albinele, cal de mare=cai de mare",
        "măr=meri, brad=brazi, lalea=lalele, ghiocel=ghiocei, salcie=sălcii, ceapă=cepe, "
        "roșie=roșii, varză=verze, castravete=castraveți, morcov=morcovi, garoafă=garoafe, "
        "mesteacăn=mesteceni, iarbă=ierburi",
    ),
    "es": (
        "gato=gatos, gata=gatas, león=leones, avestruz=avestruces, tigre=tigres, lince=linces, "
        "jabalí=jabalíes, buey=bueyes, oso polar=osos polares, pez=peces, caracol=caracoles, "
        "caballo=caballos, caballa=caballas, ñu=ñus, pato=patos",
        "flor=flores, nuez=nueces, roble=robles, anís=anises, clavel=claveles, rosa=rosas",
    ),
    "fr": (
        "chat=chats, cheval=chevaux, oiseau=oiseaux, hibou=hiboux, corail=coraux, chacal=chacals, "
        "ours polaire=ours polaires, chauve-souris=chauves-souris, veau=veaux, lion=les lions",
        "chou=choux, pomme de terre=pommes de terre, bouleau=bouleaux, rose=roses",
    ),
    "pt": (
        "gato=gatos, cão=cães, leão=leões, pardal=pardais, caracol=caracóis, boi=bois, "
        "pinguim=pinguins, javali=javalis, avestruz=avestruzes, réptil=répteis, tigre=tigres, "
        "urso polar=ursos polares, cascavel=cascavéis, atum=atuns",
        "flor=flores, girassol=girassóis, ananás=ananases, limão=limões, noz=nozes",
    ),
    "fi": (
        "kissa=kissat, kettu=ketut, lintu=linnut, susi=sudet, hevonen=hevoset, jänis=jänikset, "
        "lammas=lampaat, joutsen=joutsenet, hirvi=hirvet, sika=siat, härkä=härät, kurki=kurjet, "
        "hylje=hylkeet, kärppä=kärpät, hauki=hauet, haukka=haukat, ilves=ilvekset, norsu=norsut, "
        "tiikeri=tiikerit, käärme=käärmeet, rotta=rotat, kana=kanat, lehmä=lehmät, kauris=kauriit, "
        "kuningaskobra=kuningaskobrat, etana=etanat, sammakko=sammakot, ahven=ahvenet",
        "mänty=männyt, kuusi=kuuset, haapa=haavat, koivu=koivut, herne=herneet, tammi=tammet, "
        "mansikka=mansikat, sammal=sammalet, ruis=rukiit, kanto=kannot, leppä=lepät",
    ),
    "tr": (
        "kedi=kediler, at=atlar, köpek=köpekler, kutup ayısı=kutup ayıları, kuzu=kuzular, "
        "köpek balığı=köpek balıkları, ipek böceği=ipek böcekleri, deve kuşu=deve kuşları",
        "gül=güller, lale=laleler, kayısı=kayısılar, çam ağacı=çam ağaçları",
    ),
}


def judged(word, category, words):
    return look_up(word, category, spelled(word, words)[0][0], words)


@pytest.mark.parametrize("words", PAIRS)
def test_each_word_is_one_with_its_plural_and_with_no_other(words):
    for category, text in zip(("animal", "plant"), PAIRS[words], strict=True):
        pairs = [pair.split("=") for pair in text.split(", ")]
        things = {
            one: {judged(w, category, words).thing for w in (one, many)} for one, many in pairs
        }
        assert {one: both for one, both in things.items() if len(both) > 1} == {}
        assert len(set().union(*things.values())) == len(pairs)


@pytest.mark.parametrize(
    ("words", "forms"),
    [("en", "zorby zorbies"), ("en", "zorch zorches"), ("ro", "zorgă zorgi zorgile zorga")],
)
def test_a_word_that_is_not_listed_is_one_with_its_plural_too(words, forms):
    assert len({judged(word, "animal", words) for word in forms.split()}) == 1


@pytest.mark.parametrize(
    ("words", "one", "other"), [("en", "Jame", "James"), ("es", "Luca", "Lucas")]
)
def test_a_name_has_no_plural(words, one, other):
    assert judged(one, "name", words).thing != judged(other, "name", words).thing
