"""The catalogues are whole and right, and a damaged one stops no game."""

import gettext
import re
import runpy
from gettext import GNUTranslations
from io import BytesIO
from types import SimpleNamespace

import pytest
from babel import Locale
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.numbers import format_decimal
from fontTools.ttLib import TTFont

import gamescore as gs
from gamescore.places import folder
from gamescore.registry import table_for
from gamescore.text import catalogues
from gamescore.text.catalogues import catalogue, lesson_catalogue, parsed
from gamescore.text.messages import LANGUAGES, _, _n, joined, speaking, translated

FOLDER = folder("data") / "languages"
script = SimpleNamespace(**runpy.run_path(FOLDER / "update.py"))
each_language = pytest.mark.parametrize("language", [code for code in LANGUAGES if code != "en"])
LIFT = _("Lift cup {cup}", cup=3)
LIFT_ENTRY = 'msgid "Lift cup {cup}"\nmsgstr "Nosta kuppi {cup}"'


def saved(language):
    return (FOLDER / f"{language}.po").read_bytes()


def said(language, message):
    with speaking(language):
        return translated(message)


def points(count):
    return _n("{n} point", "{n} points", count)


def texts(language):
    return "\n".join(map("\n".join, catalogue(language).forms.values()))


@pytest.fixture(scope="module")
def wanted():
    return script.messages()


@pytest.fixture
def edited(tmp_path, monkeypatch):
    """The path of a language's catalogue, in a folder that the games now read."""
    (tmp_path / "languages").mkdir()
    monkeypatch.setattr(catalogues, "folder", lambda name: tmp_path)
    catalogue.cache_clear()
    yield lambda language: tmp_path / "languages" / f"{language}.po"
    catalogue.cache_clear()


# The six catalogues


@each_language
def test_a_catalogue_has_every_message_and_no_other(language, wanted):
    advice = "run data/languages/update.py, then translate what it lists"
    assert {entry.id for entry in read_po(BytesIO(saved(language))) if entry.id} == set(wanted), (
        advice
    )
    assert script.untranslated(saved(language)) == []
    assert catalogue(language).faults == ()
    assert b"Model-translated" in saved(language)[:200]


@each_language
def test_our_reader_agrees_with_babel_and_gettext(language, wanted):
    compiled = BytesIO()
    write_mo(compiled, read_po(BytesIO(saved(language))))
    theirs, ours = gettext.GNUTranslations(BytesIO(compiled.getvalue())), catalogue(language)
    for english in wanted:
        if isinstance(english, str):
            assert ours.lookup(english, None) == theirs.gettext(english)
        else:
            for n in (0, 1, 2, 19, 20, 101):
                assert ours.lookup(english[0], n) == theirs.ngettext(*english, n)


@each_language
def test_plurals_and_decimals_follow_the_unicode_locale_data(language):
    locale = Locale.parse(read_po(BytesIO(saved(language))).locale)
    kinds = [locale.plural_form(n) for n in range(1300)]
    forms = sorted(set(kinds), key=["one", "few", "other"].index)
    assert list(map(catalogue(language).plural, range(1300))) == list(map(forms.index, kinds))
    assert format_decimal(4.5, locale=locale) in said(language, _("{number} points", number=4.5))


@each_language
@pytest.mark.parametrize("font", ["Nunito-Regular.ttf", "Nunito-Bold.ttf"])
def test_the_fonts_have_every_letter(language, font):
    drawn = TTFont(folder("data") / "fonts" / font).getBestCmap()
    both = catalogue(language).forms | lesson_catalogue(language).forms
    # A sign that the English has too, such as an arrow on a screen, is no letter of theirs.
    own = {letter for english, said in both.items() for letter in set("".join(said)) - set(english)}
    assert {letter for letter in own - {"\n"} if ord(letter) not in drawn} == set()


@pytest.mark.parametrize(
    ("language", "message", "expected"),
    [
        ("ro", points(19), "19 puncte"),
        ("ro", points(20), "20 de puncte"),
        ("ro", points(101), "101 puncte"),
        ("fr", points(0), "0 point"),
        ("pt", points(0), "0 pontos"),
        ("tr", points(12), "12 puan"),
        ("es", _("{name} wins!", name=_("Player {number}", number=2)), "¡Gana Jugador 2!"),
        ("fi", _("{name} wins!", name="{cup} 1.5"), "{cup} 1.5 voittaa!"),
        ("fr", joined([_("Computer"), points(2)], ": "), "Ordinateur\xa0: 2 points"),
    ],
)
def test_a_message_is_filled_in_by_the_rules_of_its_language(language, message, expected):
    assert said(language, message) == expected


def test_french_spacing_and_romanian_commas_are_kept():
    prose = re.sub("`[^`]*`", "code", texts("fr"))
    assert re.findall(r".{0,20}(?:[^\xa0][:;!?»]|«[^\xa0])", prose) == []
    assert set(texts("ro")) & set("şţŞŢ") == set()


# The script that keeps them in step


def test_updating_a_second_time_changes_nothing(wanted):
    once = script.merged(saved("ro"), wanted)
    assert script.merged(once, wanted) == once
    assert not re.search(rb"\.py:\d|Date|fuzzy", once)


def test_updating_finds_a_missing_message_and_drops_an_unused_one(tmp_path):
    (tmp_path / "game.py").write_text('_("Lift cup {cup}", cup=1), _("Lift cups {cup}", cup=1)')
    path = tmp_path / "fi.po"
    path.write_bytes(saved("fi").replace(b'msgid "Lift cup {', b'# A note\nmsgid "Lift cup {'))
    assert script.update(path, script.messages(tmp_path)) == ["Not translated: 'Lift cups {cup}'"]
    kept = parsed(path.read_text("utf-8")).forms
    assert kept == {"Lift cup {cup}": ["Nosta kuppi {cup}"], "Lift cups {cup}": [""]}
    assert "# A note" in path.read_text("utf-8")


def test_a_message_inside_another_leaves_it_its_plural_and_its_note(tmp_path):
    source = '# Translators: a count\n_n("{n} by {a}", "{n}s by {a}", 2, a=f(_("Ann") for _x in y))'
    (tmp_path / "game.py").write_text(source)
    assert script.messages(tmp_path) == {
        ("{n} by {a}", "{n}s by {a}"): [("game.py", "a count")],
        "Ann": [("game.py", "a count")],
    }


# A teacher's corrections


def test_a_correction_shows_without_compiling(edited):
    wrapped = 'msgid ""\n"Lift cup {cup}"\n  msgstr "Kurkkaa "\n"\\"{cup}\\"" '
    source = saved("fi").decode().replace(LIFT_ENTRY, wrapped)
    edited("fi").write_text(source, "utf-8-sig", newline="\r\n")
    assert said("fi", LIFT) == 'Kurkkaa "3"'


@pytest.mark.parametrize(
    ("line", "why"),
    [
        *(
            (f'msgstr "Nosta {slip}"', "curly brackets what the English has: {cup}")
            for slip in ("{kuppi}", "", "{cup", "{cup} {}", "{cup.real}", "{cup[0]}", "{cup:d}")
        ),
        ('msgstr "Nosta {cup}', "straight quote"),
        ('msgstr "Nosta "kuppi" {cup}"', "straight quote"),
        ("msgstr ”Nosta {cup}”", "straight quote"),
        ('msgstr "Nosta \\ {cup}"', "straight quote"),
        ('msgstr "Nosta \udce4 {cup}"', "UTF-8"),
        ("", "needs both"),
        ('msgid_plural "{n}"\nmsgstr[0] "{cup} {n}"', "each plural form"),
    ],
)
def test_a_damaged_entry_is_named_and_it_alone_stays_in_english(edited, line, why):
    source = saved("fi").decode().replace(LIFT_ENTRY, f'msgid "Lift cup {{cup}}"\n{line}')
    damaged = source.encode(errors="surrogateescape")
    edited("fi").write_bytes(damaged)
    assert said("fi", joined([LIFT, _("Hint"), points(2)])) == "Lift cup 3 Vihje 2 pistettä"
    [fault] = catalogue("fi").faults
    number = source.splitlines().index('msgid "Lift cup {cup}"') + 1
    assert f"line {number} " in fault
    assert why in fault
    assert why in script.update(edited("fi"), {})[0]
    assert edited("fi").read_bytes() == damaged


@pytest.mark.parametrize(
    "before",
    [
        "#, fuzzy",
        '#, python-brace-format, fuzzy\n#| msgid "Lift it"',
        'msgctxt "button"',
        'msgctxt ""\n"button"',
        '#, fuzzy\n#~ msgid "Old"\n#~ msgstr "Vanha"\n',
        'msgctxt "x"\nmsgid "Lift cup {cup}"\nmsgstr "Toinen {cup}"\n',
    ],
)
def test_what_poedit_writes_is_used_just_where_a_compiled_catalogue_uses_it(before):
    source = "#, fuzzy\n" + saved("fi").decode().replace(LIFT_ENTRY, f"{before}\n{LIFT_ENTRY}")
    compiled = BytesIO()
    write_mo(compiled, read_po(BytesIO(source.encode())))
    theirs, ours = GNUTranslations(BytesIO(compiled.getvalue())), parsed(source)
    for english, forms in parsed(saved("fi").decode()).forms.items():
        if len(forms) == 1:
            assert (ours.lookup(english, None) or english) == theirs.gettext(english)
    assert ours.plural and len(ours.faults) == before.count("msgctxt")


def test_updating_keeps_a_fuzzy_entry_fuzzy_and_lists_it(edited):
    edited("fi").write_text(
        saved("fi").decode().replace(LIFT_ENTRY, f"#, fuzzy\n{LIFT_ENTRY}"), "utf-8"
    )
    left = script.update(edited("fi"), {"Lift cup {cup}": []})
    assert left == ["Not translated: 'Lift cup {cup}'"]
    assert LIFT_ENTRY in edited("fi").read_text("utf-8")
    assert said("fi", LIFT) == "Lift cup 3"


@pytest.mark.parametrize("rule", ["", "plural=(n ! 1", "plural=n/0", "plural=7"])
def test_a_damaged_plural_rule_leaves_only_counts_in_english(edited, rule):
    edited("fi").write_text(saved("fi").decode().replace("plural=(n != 1)", rule), "utf-8")
    assert said("fi", joined([LIFT, points(2)])) == "Nosta kuppi 3 2 points"


@pytest.mark.parametrize(
    ("language", "encoding", "expected"),
    [
        ("fi", "utf-16", "Hyväksy kaikki, Hylkää"),
        ("fi", "cp1252", "Hyväksy kaikki, Hylkää"),
        ("ro", "cp1250", "Acceptă-le pe toate, Respinge"),
        ("tr", "cp1254", "Kelimelerin dili, İpucu"),
    ],
)
def test_a_catalogue_saved_by_notepad_in_another_encoding_is_read(
    edited, language, encoding, expected
):
    edited(language).write_bytes(saved(language).decode().encode(encoding, "replace"))
    words = [_("Language of the words"), _("Hint")]
    words = words if language == "tr" else [_("Accept them all"), _("Reject")]
    assert said(language, joined(words, ", ")) == expected


@pytest.mark.parametrize("content", [None, b"", bytes(range(256)), b"{\\rtf1 msgid}"])
def test_a_table_whose_catalogue_is_lost_plays_in_english(edited, content):
    if content is not None:
        edited("fi").write_bytes(content)
    table = table_for(gs.Rooster(), language="fi")
    table.handle({"do": "move", "value": "b2"})
    assert table.frame()["say"] == "Player 1 puts X on b2."
    assert catalogue("fi").faults
