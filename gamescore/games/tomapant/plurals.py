"""A word and its plural are one word. The rules are model-written, from each language's grammar.

For a listed name we make its plurals. For any other word we know neither which of the two it is
nor its gender, so both are brought to one stem.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product

from gamescore.games.tomapant.spelling import bare

# Each rule is `ending:replacement`, with a regular expression for the ending.
_PLURALS = {
    "en": r"""$:s (?<=[sxzho])$:es y$:ies fe?$:ves (?<=[ml])ouse$:ice goose$:geese (?<=ox)$:en
        us$:i""",
    "ro": r"""[ăeu]$:i ă$:e ea$:ele (?<!e)a$:e (?<![aăeiu])$:i (?<![aăeiu])$:e (?<![aăei])$:uri
        (?<=[ae])l$:i (?<=u)$:e d[ăe]?$:zi [sș]c[ăe]?$:sti [sș]că$:ste x$:csi ie$:i arbă$:erburi""",
    "es": r"(?<![sxz])$:s (?<![aeoz])$:es z$:ces",
    "fr": r"(?<![sxz])$:s (?<=[aeo]u)$:x ai?l$:aux",
    "pt": r"(?<=[aeioun])$:s ao$:oes ao$:aes m$:ns (?<=[rzsn])$:es (?<=[aeou])l$:is il$:is il$:eis",
    "fi": r"""(?<=[aeiouyäö])$:t i$:et si$:det nen$:set s$:kset ([aeiä])s$:\1\1t e$:eet
        (?<=[lnr])$:et in$:imet (?<=[uy])t$:et uis$:ukiit""",
    "tr": r"""$:lar $:ler s?[ıiuü]$:lari s?[ıiuü]$:leri ğ[ıu]$:klari ğ[iü]$:kleri d[ıu]$:tlari
        n[ıu]$:unlari""",
}
# The stem may change as well.
_CHANGES = {
    # Its last vowel: cioară, ciori; șarpe, șerpi; măr, meri.
    "ro": r"oa(?=[^aăeo]*.$):o ea(?=[^aăeiou]+.$):e [aă](?=[^aăeiou]+.$):e ea(.)ă(?=.i$):e\1e",
    # Its last consonants weaken before a short vowel, and grow before a long: ketut, lampaat.
    "fi": r"""([kpt])\1(?=.t$):\1 ([lnr])t(?=.t$):\1\1 mp(?=.t$):mm nk(?=.t$):ng t(?=.t$):d
        p(?=.t$):v k(?=.t$): k(?=et$):j ([kpt])(?=(.)\2t$):\1\1 ([lnr])\1(?=(.)\2t$):\1t
        mm(?=(.)\1t$):mp ng(?=(.)\1t$):nk d(?=(.)\1t$):t v(?=(.)\1t$):p j(?=eet$):k""",
}

# These are applied one after another, to a word without its accents.
_STEMS = {
    "en": r"""(?<=[ml])ice$:ouse geese$:goose (?<=ox)en$: ies?$:y (ves?|fes?)$:f
        (?<=[sxzho])es?$: (?<!s)s$:""",
    "es": r"ces?$:z es?$: s$:",
    "fr": r"(?<!e)aux$:al ail$:al [sx]$:",
    "pt": r"[oa]es$:ao ns$:m (?<=[rzs])es?$: s$: (?<=t)ei$:i il$:i (?<=[aeou])l$:i",
    "ro": r"(?<=..)(ul|urile|uri|ile|ii)$: (?<=..)(ele|ea|ei|el)$:el (?<=..)[aeiu]$: z$:d sc$:st "
    r"oa:o ea:e",
    # The plural adds t to a stem whose last consonants weaken: kettu, ketut; lammas, lampaat.
    "fi": r"""nen$:se (?<=[aeiouy])t$: (?<=su)si$:de kse$:s ime$:in (?<=[aeiouy])s$:
        ([aeiouy])\1$:\1 (?<=[nlr])$:e i$:e ([kpt])\1(?=.$):\1 m[mp](?=.$):m
        ([nlr])(\1|t)(?=.$):\1 ng(?=.$):n (?<=.)[kj](?=.$): t(?=.$):d p(?=.$):v""",
    # A compound ends in a possessive, which comes after the plural: kutup ayısı, kutup ayıları.
    "tr": r"l[ae]ri$:i l[ae]r$: (?<=[aeiou])s[iu]$:i u$:i gi$:ki di$:ti bi$:pi",
}


@cache
def _rules(text: str) -> list[tuple[re.Pattern[str], str]]:
    pairs = (rule.rpartition(":") for rule in text.split())
    return [(re.compile(ending), replacement) for ending, _colon, replacement in pairs]


def _changed(word: str, rules: str) -> Iterator[str]:
    return (ending.sub(new, word) for ending, new in _rules(rules) if ending.search(word))


def plurals(name: Sequence[str], language: str) -> set[str]:
    """What may be the plural of a name's `spelled` words, `bare`. Some will be no real word."""
    forms = [set(_changed(word, _PLURALS[language])) for word in name]
    changes = _CHANGES.get(language, "")
    forms = [many.union(*(_changed(form, changes) for form in many)) for many in forms]
    if language in ("es", "fr", "pt", "fi"):  # any of the words may take the ending
        either = (many | {word} for many, word in zip(forms, name, strict=True))
        return {bare("".join(words)) for words in product(*either)} - {bare("".join(name))}
    if language == "ro":  # the noun comes first, and the word after it may agree
        second = [forms[1] | {name[1]}] if len(name) > 1 else []
        return {bare("".join([*two, *name[2:]])) for two in product(forms[0], *second)}
    noun = name.index("of", 1) - 1 if "of" in name[1:] else len(name) - 1
    return {bare("".join([*name[:noun], form, *name[noun + 1 :]])) for form in forms[noun]}


def stem(name: Sequence[str], language: str) -> str:
    """A key that a name's `spelled` words share with their plural."""
    stems = []
    for word in map(bare, name):
        for ending, new in _rules(_STEMS.get(language, "")):
            word = ending.sub(new, word) or word
        stems.append(word)
    return "".join(stems)
