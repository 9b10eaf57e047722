"""The parts of an answer that do not name the thing: articles, generic words and endings."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from gamescore.games.tomapant.plurals import stem
from gamescore.games.tomapant.spelling import bare, spelled

ARTICLES = {
    "en": "the",
    "es": "el la los las",
    "fr": "le la les l",
    "pt": "o a os as",
    "de": "der die das",
    "it": "il lo la i gli le l",
}
LIVING = ("plant", "animal")
# For those alone, as An Teallach is a mountain.
ONE_OF = {"en": "a an", "ro": "un o", "es": "un una", "fr": "un une", "pt": "um uma"}
LINKS = {"of", "the", "de", "del", "du", "des", "d", "do", "da", "dos", "das", "la", "l"}

# Generic words by the kind of thing, without accents. A kind tells Red Sea from Red River.
KINDS = {
    "mountain": ("mountain",),
    "water": ("river", "lake", "sea", "bay", "strait", "falls"),
    "plant": ("plant",),
    "country": ("country",),
    "city": ("city",),
}
BEFORE = {
    "en": {
        "mountain": "mount mt mountain mountains mont monte",
        "river": "river rio afon",
        "lake": "lake loch lough llyn",
        "sea": "sea ocean",
        "bay": "bay gulf firth",
        "strait": "strait straits",
        "country": "republic",
    },
    "ro": {
        "mountain": "muntele muntii munte munti mtii m mt varful varf vf masivul mont",
        "river": "raul riul rau fluviul fluviu paraul",
        "lake": "lacul lac loch",
        "sea": "marea oceanul ocean",
        "bay": "golful",
        "strait": "stramtoarea canalul",
        "falls": "cascada",
        "country": "republica",
        "city": "orasul municipiul",
    },
    "es": {
        "mountain": "monte montes pico picos sierra cordillera macizo montana montanas volcan "
        "cerro mont mount",
        "river": "rio",
        "lake": "lago lagos laguna lagunas embalse pantano",
        "sea": "mar oceano",
        "bay": "golfo bahia",
        "strait": "estrecho canal",
        "falls": "cataratas",
        "country": "republica",
    },
    "fr": {
        "mountain": "mont monts pic massif chaine cordillere montagne montagnes volcan mount",
        "river": "fleuve riviere rio",
        "lake": "lac etang loch",
        "sea": "mer ocean",
        "bay": "golfe baie",
        "strait": "detroit canal",
        "falls": "chutes",
        "country": "republique",
    },
    "pt": {
        "mountain": "monte montes pico picos serra cordilheira montanha montanhas vulcao mont",
        "river": "rio ribeira",
        "lake": "lago lagoa barragem albufeira",
        "sea": "mar oceano",
        "bay": "golfo baia",
        "strait": "estreito canal",
        "falls": "cataratas",
        "country": "republica",
    },
    "fi": {"mountain": "mount mt mont monte", "river": "rio", "lake": "loch"},
    "tr": {"mountain": "mount mont"},
}
AFTER = {
    "en": {
        "mountain": "mountain mountains mts range hill hills peak volcano",
        "river": "river estuary",
        "lake": "lake reservoir",
        "sea": "sea ocean",
        "bay": "bay gulf",
        "strait": "strait straits",
        "falls": "falls",
        "plant": "tree trees plant plants bush flower flowers blossom",
    },
    "fi": {
        "mountain": "vuori vuoret vuoristo tunturi",
        "river": "joki",
        "lake": "jarvi",
        "sea": "meri valtameri",
    },
    "tr": {
        "mountain": "dag dagi daglari tepesi yanardagi siradaglari",
        "river": "nehri irmagi cayi deresi suyu",
        "lake": "golu baraji",
        "sea": "denizi okyanusu",
        "bay": "korfezi",
        "strait": "bogazi kanali",
        "falls": "selalesi",
        "plant": "agaci agaclari cicegi cicekleri bitkisi",
    },
}
# Nobody says these names without their generic word, so either letter will do.
PART_OF_THE_NAME = {
    *("mont", "monte", "sierra", "serra", "loch", "lough", "llyn", "bay", "gulf", "firth"),
    *("strait", "straits", "golful", "canalul", "republic", "republica"),
    *("pic", "pico", "picos", "massif", "macizo", "cordillera", "montagne", "republique"),
    *("golfo", "golfe", "bahia", "baie", "baia", "estrecho", "detroit", "estreito", "canal"),
}
# Here any mountain may be called "monte" or the like, so the lists say where that is its name.
OWN_MOUNTS = ("es", "fr", "pt")

# An ending as typed, and what a word list has in its place. The commonest comes first.
_ROMANIAN_ARTICLES = "ul: l: le: ea:e ua: ii:i ia:ie"
# A range is "Parâng" or "Munții Parângului", "Rodna" or "Munții Rodnei", and a list has either.
_ROMANIAN_RANGES = "ului: lui: ei:a ilor:i :ului :lui a:ei u: :u i:ii"
ENDINGS = {
    ("en", "mountain"): "s: :s an:as",
    ("ro", "plant"): _ROMANIAN_ARTICLES,
    ("ro", "animal"): _ROMANIAN_ARTICLES,
    ("ro", "mountain"): f"{_ROMANIAN_ARTICLES} {_ROMANIAN_RANGES}",
    ("ro", "water"): f"{_ROMANIAN_ARTICLES} u:",
    ("ro", "city"): "ul:",
    ("ro", "country"): "ul:",
    ("es", "mountain"): "s: :s",
    ("fr", "mountain"): "s: :s",
    ("pt", "mountain"): "s: :s",
    # Finnish joins its generic word on, often after a genitive: Niili, Niilinjoki.
    ("fi", "mountain"): "n: vuori: nvuori: tunturi: vuoristo: nvuoristo: vuoret:",
    ("fi", "water"): "n: joki: njoki: jarvi: njarvi:",
    ("fi", "plant"): "puu:",
    ("tr", "mountain"): "lar: ler: :lar :ler dagi: dag:",
}


class Reading(NamedTuple):
    """An answer taken apart. Its texts are `spelled`, with the spaces taken out."""

    whole: str
    parts: tuple[str, ...]  # its words, without articles and generic ones
    name: str  # those words together
    kind: str  # what the generic word said it is, if there was one
    initials: str  # the letters that it counts for


@cache
def _generic_words(language: str, category: str) -> tuple[set[str], dict[str, str], dict[str, str]]:
    articles = ARTICLES.get(language, "").split()
    if category in LIVING:
        articles += ONE_OF.get(language, "").split()
    before, after = (
        {
            word: kind
            for kind in KINDS.get(category, ())
            for word in table.get(language, {}).get(kind, "").split()
        }
        for table in (BEFORE, AFTER)
    )
    return set() if category == "name" else set(articles), before, after


def read(text: str, category: str, language: str) -> Reading:
    """An article or a generic word is not the first letter, unless it is part of the name."""
    articles, before, after = _generic_words(language, category)
    parts = spelled(text, language)
    whole, kind, initials = "".join(parts), "", ""
    if len(parts) > 1 and parts[0] in articles:
        del parts[0]
    if len(parts) > 1 and (first := bare(parts[0])) in before:
        kind = before[first]
        initials = first[0] if first in PART_OF_THE_NAME or parts == ["rio", "grande"] else ""
        del parts[0]
        while len(parts) > 1 and parts[0] in LINKS:
            del parts[0]
    elif len(parts) > 1 and bare(parts[-1]) in after:
        kind = after[bare(parts.pop())]
    if category == "city" and len(parts) > 1 and _names_a_place(parts[0], language):
        initials = next((part[0] for part in parts[1:] if part not in LINKS), "")
    name = "".join(parts)
    return Reading(whole, tuple(parts), name, kind, name[:1] + initials)


def _names_a_place(word: str, language: str) -> bool:
    """Whether a town is called after a lake or the like, as Lake Placid is."""
    return any(bare(word) in _generic_words(language, place)[1] for place in ("mountain", "water"))


def plain_forms(name: str, category: str, language: str) -> Iterator[str]:
    """A `bare` name, then the other forms of it that a list may have."""
    yield name
    for ending, plain in _endings(language, category):
        if name.endswith(ending) and len(name) > len(ending) + 1:
            yield name.removesuffix(ending) + plain


def unlisted_thing(typed: Reading, category: str, language: str) -> str:
    """The key of a word that we do not know, the same in its plural or with its article."""
    if category in LIVING or (category == "mountain" and language != "ro"):
        return stem(typed.parts, language)
    has_article = language == "ro" and _endings(language, category)
    return bare(typed.name).removesuffix("ul" if has_article else "")


@cache
def _endings(language: str, category: str) -> list[list[str]]:
    return [pair.split(":") for pair in ENDINGS.get((language, category), "").split()]
