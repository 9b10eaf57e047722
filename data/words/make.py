"""Make the word lists from the sources and from written/: all, or the languages named."""

import re
import sys
import unicodedata
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import sources

from gamescore.games.tomapant.grammar import LIVING, read
from gamescore.games.tomapant.lists import LISTED_LANGUAGES, UNSPOKEN, filed_under
from gamescore.games.tomapant.plurals import plurals
from gamescore.games.tomapant.spelling import bare, spelled
from gamescore.games.tomapant.words import CATEGORIES

HERE = Path(__file__).parent
# Every water is listed with its generic word, so that "Lake Thames" is not a known word.
WATERS = {
    "en": {"river": "River *", "lake": "Lake *", "sea": "* Sea", "ocean": "* Ocean"},
    "ro": {"river": "Râul *", "lake": "Lacul *", "sea": "Marea *", "ocean": "Oceanul *"},
}
SHORT_FORMS = {
    "en": {"Saint": "St"},
    "ro": {"Târgu": "Tg", "Râmnicu": "Rm", "Sfântu": "Sf", "Sfânta": "Sf"},
    "fr": {"Saint": "St", "Sainte": "Ste"},
}


@cache
def written(file: str, section: str) -> list[list[str]]:
    """The groups of names under one kind of heading in a model-written file."""
    groups, heading, pattern = [], "", ""
    for line in (HERE / "written" / file).read_text("utf-8").splitlines():
        if line.startswith("["):
            heading, _, pattern = line.strip("[]").partition(" ")
        elif line and not line.startswith("#") and heading == section:
            language = file.partition("/")[0]
            groups += [
                with_generic(entry.split("="), pattern, language) for entry in line.split(", ")
            ]
    return groups


def with_generic(names: list[str], pattern: str, language: str) -> list[str]:
    """Put a generic word on each name of a water that has none."""
    if not pattern:
        return names
    return [n if read(n, "water", language).kind else pattern.replace("*", n) for n in names]


def keys(groups: list[list[str]]) -> set[str]:
    return {bare(name) for names in groups for name in names}


@cache
def unfit(section: str, language: str) -> frozenset[str]:
    """What is unfit in every language, and what this one's atlas adds."""
    names = written("unfit.txt", section) + written(f"{language}/atlas.txt", section)
    return frozenset(" ".join(spelled(name, "en")) for (name,) in names)


def is_slur(name: str, language: str) -> bool:
    text = " " + " ".join(spelled(name, "en"))
    return any(f" {slur}" in text for slur in unfit("slur", language))


def is_rude(name: str, language: str) -> bool:
    return not unfit("rude", language).isdisjoint(spelled(name, "en"))


def everyday(language: str, category: str) -> list[list[str]]:
    return written(f"{language}/everyday.txt", category)


def ours(language: str, category: str) -> list[list[str]]:
    return everyday(language, category) + written(f"{language}/atlas.txt", category)


def towns(language: str) -> Iterator[list[str]]:
    """Some small town is called Brazil, Texas or Bear, but a child who writes so is wrong."""
    lands = keys(sources.countries(language) + ours(language, "country"))
    lands |= keys([sources.us_states(), [*unfit("region", language)]])
    other_things = {
        filed_under(names[0], category, language)
        for category in ("mountain", "water", "plant", "animal")
        for names in everyday(language, category)
    }
    for names, well_known in sources.cities(language):
        names = [name for name in names if bare(name) not in lands]
        if not well_known:
            names = [name for name in names if bare(name) not in other_things]
            names = [name for name in names if not sources.is_common_word(name, language)]
        yield names
    romanian = sources.romanian_towns() if language in ("en", "ro") else ()
    for names in (*sources.time_zone_cities(language), *romanian):
        yield [name for name in names if bare(name) not in lands]


def living_things(language: str, category: str) -> Iterator[list[str]]:
    """A chestnut is a kind of horse, but a child who writes it as an animal is wrong."""
    wrong = keys(ours(language, "plant" if category == "animal" else "animal"))
    wrong |= keys([[*unfit("vague", language)], *ours(language, "country")])
    wrong |= keys(sources.countries(language) + everyday(language, "city"))
    familiar = keys(ours(language, category))
    thing_of = {bare(name): names[0] for names in ours(language, category) for name in names}
    # WordNet has "cows" as a thing of its own. As a plural it is known anyway.
    singulars = [name for names in everyday(language, category) for name in names]
    wrong |= {plural for name in singulars for plural in plurals(spelled(name, language), language)}
    for names, _sort in sources.wordnet(language, category):
        # WordNet also calls a walrus a seahorse, and a hedgehog a porcupine. So a familiar thing
        # takes no other name from it, except a longer form of its own.
        others = []
        for name in names:
            plain = re.sub("^(common|domestic|true) | (tree|bush|plant|vine)$", "", name)
            meant = {thing_of.get(bare(word)) for word in name.split()}
            if len(meant) == 1 and any(meant):
                plain = name.split()[0]  # a bunny rabbit is a bunny, and a rabbit
            if bare(plain) in familiar:
                yield [plain, name]
            elif bare(name) not in wrong:
                others.append(name)
        yield others
    if language == "en":  # only kinds of what a child knows: the Siberian tiger, not the sora
        heads = keys(everyday(language, category))
        for names in sources.species(category):
            if bare(names[0].split()[-1]) in heads:
                yield [name for name in names if " " in name and bare(name) not in wrong]
    yield from ([name] for name in from_wiktionary(language, category) if bare(name) not in wrong)


def from_wiktionary(language: str, category: str) -> Iterator[str]:
    """Each name is a thing of its own, as one French word may be two Spanish birds."""

    @cache
    def names_in(other: str) -> set[str]:
        return keys(things("en", category) if other == "en" else ours(other, category))

    def listed(word: str, other: str) -> bool:
        """A mésange bleue is a mésange, but a queue de cheval is no queue."""
        first, *rest = word.split()
        kind = other == "fr" and len(rest) == 1 and rest[0].islower()
        return bare(word) in names_in(other) or (kind and bare(first) in names_in(other))

    names = sources.freedict(language, category, listed)
    return (name for name in names if not sources.is_common_word(name, language))


def theirs(language: str, category: str) -> Iterator[list[str]]:
    if category == "country":
        yield from sources.countries(language)
    elif category == "city":
        yield from towns(language)
    elif category == "name":
        yield from sources.first_names(language)
    elif category in LIVING:
        yield from living_things(language, category)
    else:
        for names, sort in sources.wordnet(language, category):
            yield with_generic(names, WATERS[language].get(sort, ""), language)


def tidy(names: list[str], language: str) -> Iterator[str]:
    """The names that a child could type, each also with its usual abbreviation."""
    for name in names:
        name = unicodedata.normalize("NFC", name).replace("St. ", "St ").strip()
        if language == "ro":
            name = name.translate(str.maketrans("şţŞŢ", "șțȘȚ"))
        if re.fullmatch("[a-z]{2,30}|k2", bare(name)) and not re.search(r"[(/,|!\[]", name):
            yield name
            for long, short in SHORT_FORMS.get(language, {}).items():
                pattern = rf"\b({long}|{short})(?={'-' if language == 'fr' else ' '})"
                yield from (re.sub(pattern, to, name) for to in (long, short))


def things(language: str, category: str) -> list[list[str]]:
    """Each thing's names. A name belongs to the first thing that claims it."""
    irregular = sources.irregular_plurals() if language == "en" else {}
    found: list[list[str]] = []
    claimed: dict[tuple[str, str], list[str]] = {}
    singular: dict[tuple[str, str], list[str]] = {}  # the thing that a plural belongs to

    def key(name: str) -> tuple[str, str]:
        kind = read(name, category, language).kind if category == "water" else ""
        if category == "name":  # Stefan is a name of its own, and counts for S as Ștefan does not
            kind = spelled(name, language)[0][0]
        return filed_under(name, category, language), kind

    checked = [[n for n in g if not is_slur(n, language)] for g in theirs(language, category)]
    for group in ours(language, category) + checked:
        if category == "water" and group and language in WATERS:
            kind = "ocean" if "ocean" in bare(group[0]) else key(group[0])[1]
            group = with_generic(group, WATERS[language].get(kind, ""), language)
        names = list(tidy(group, language))
        if category in LIVING:
            names += [irregular[name] for name in names if name in irregular]
        many = [
            (p, "")
            for n in names
            if category in LIVING
            for p in sorted(plurals(spelled(n, language), language))
        ]
        kin = [claimed.get(key(n)) or singular.get(key(n)) for n in names] + [
            *map(claimed.get, many)
        ]
        thing = next(filter(None, kin), [])
        singular.update({plural: thing for plural in many if plural not in singular})
        if names and not thing:
            found.append(thing)
        for name in names:
            if claimed.setdefault(key(name), thing) is thing and key(name) not in map(key, thing):
                thing.append(name)
    return found


def main() -> None:
    for language in sys.argv[1:] or LISTED_LANGUAGES:
        folder = HERE / language
        folder.mkdir(exist_ok=True)
        familiar = []
        for category in CATEGORIES:
            lines = [
                "|".join(name + UNSPOKEN * is_rude(name, language) for name in names)
                for names in things(language, category)
            ]
            (folder / f"{category}.txt").write_text("\n".join(lines) + "\n", "utf-8")
            familiar.append("|".join([category, *(n[0] for n in everyday(language, category))]))
            print(language, category, len(lines), "things,", familiar[-1].count("|"), "everyday")
        (folder / "everyday.txt").write_text("\n".join(familiar) + "\n", "utf-8")


if __name__ == "__main__":
    main()
