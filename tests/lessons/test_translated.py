"""The lessons in other languages: whole, true to the English, and one with it for stored work."""

import runpy
from functools import cache
from io import BytesIO
from types import SimpleNamespace

import pytest
from babel.messages.pofile import read_po
from babel.numbers import format_decimal
from matplotlib.text import Text
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from gamescore import lesson
from gamescore.cli import main
from gamescore.collecting import activities_in
from gamescore.places import folder
from gamescore.publish.editions import pupil_edition, teacher_edition
from gamescore.publish.translating import in_language, language_in, messages_in
from gamescore.publish.translating import notebooks as translating
from gamescore.text.catalogues import lesson_catalogue, parsed
from gamescore.text.messages import LANGUAGES, set_usual_language
from tests import course, made_up
from tests.translations import slips

OTHERS = [code for code in LANGUAGES if code != "en"]
FOLDER = folder("data") / "languages"
script = SimpleNamespace(**runpy.run_path(FOLDER / "update.py"))
each_language = pytest.mark.parametrize("language", OTHERS)
wanted = cache(script.lesson_messages)
HEADER = 'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=(n != 1);\\n"\n'


@pytest.fixture(autouse=True)
def _back_to_english():
    yield
    set_usual_language("en")


def run(notebook):
    code = {cell.id: cell.source for cell in notebook.cells if cell.cell_type == "code"}
    return course.run_cells(code)


@each_language
def test_a_catalogue_has_every_message_of_the_lessons_and_no_stale_one(language):
    saved = (FOLDER / "lessons" / f"{language}.po").read_bytes()
    has = {entry.id for entry in read_po(BytesIO(saved)) if entry.id}
    stale = {"new": sorted(wanted().keys() - has), "gone": sorted(has - wanted().keys())}
    assert stale == {"new": [], "gone": []}, "run data/languages/update.py, then translate"
    assert script.untranslated(saved) == []
    assert lesson_catalogue(language).faults == ()
    assert b"Model-translated" in saved[:200]


@each_language
def test_a_translation_keeps_the_numbers_code_links_and_tables_of_its_english(language):
    forms = lesson_catalogue(language).forms
    lost = {english: slips(english, said, language) for english, (said,) in forms.items()}
    assert {english: each for english, each in lost.items() if each} == {}


@pytest.mark.parametrize("said", ["Noin 7.5 `x`", "Noin 17,5 `x`", "Noin 7,5 `y`", "**7,5** `x`"])
def test_that_check_finds_a_slip(said):
    assert slips("About 7.5 `x`", said, "fi") and not slips("About 7.5 `x`", "7,5 `x`", "fi")


@cache
def asked(name, language):
    """Its bets and questions, made without running it."""
    set_usual_language(language)
    found = activities_in(in_language(course.notebook(name), language))
    return {each.id: each for each in found if each.kind in ("bet", "question")}


def answered(activity, do, value):
    twin = activity.twin()
    twin.handle({"do": do, "value": value})
    assert not twin.problem, (activity.id, value)
    return twin


@each_language
def test_each_question_accepts_its_own_answer_and_an_entry_fits_the_english_lesson(language):
    count = 0
    for name in course.NAMES:
        english, ours = asked(name, "en"), asked(name, language)
        assert list(ours) == list(english)
        for id, activity in ours.items():
            set_usual_language(language)
            assert activity.title != english[id].title
            if activity.kind == "bet":
                entry = answered(activity, "choose", activity.choices[-1]).save()
                assert (twin := english[id].twin()).take(entry) and twin.chosen == twin.choices[-1]
                continue
            for mistake in activity.wrong:
                assert not answered(activity, "answer", as_typed(mistake, language)).right
            done = answered(activity, "answer", as_typed(activity.answer, language))
            assert done.right, (name, id)
            entry, count = done.save(), count + 1
            set_usual_language("en")
            assert (twin := english[id].twin()).take(entry) and twin.right, (name, id)
    assert count == sum(course.words(name).count("lesson.question(") for name in course.NAMES)


def as_typed(answer, language):
    """A plain number as Babel writes it in that language."""
    if answer.replace(".", "", 1).isdecimal():
        return format_decimal(answer, locale=language, decimal_quantization=False)
    return answer


def seen_in(ran):
    """The Latin words in all that a lesson shows, before anything is pressed."""
    words = set()
    for activity in ran.activities():
        words |= made_up.english_in(activity.frame()["html"]) | made_up.english_in(activity.still())
    for picture in ran.pictures:
        texts = [text.get_text() for text in picture.figure.findobj(Text)]
        words |= made_up.latin_words(" ".join([picture.alt, *texts]))
    return words | made_up.latin_words(" ".join(ran.printed.values()))


# What is not ours to translate: the names of games and languages, and names in Python.
STAYING = {
    "": "Python Oyunu Chihuahua El Cinquillo",
    "04": "English Suomi kana kani karhu kettu kirahvi kissa koira",  # with the Finnish animals
    "05": "keep fives first own suits",  # strategies
    "09": "pads to go die",  # the fields of a class in the lesson
}


@pytest.mark.parametrize("name", course.NAMES)
def test_in_a_made_up_language_a_lesson_runs_and_shows_no_english(name):
    with made_up.made_up():
        notebook = in_language(course.notebook(name), made_up.CODE)
        left = seen_in(run(teacher_edition(notebook)))
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            left |= made_up.latin_words(" ".join(cell.source.split("```")[::2]))
    assert sorted(left - {*STAYING[""].split(), *STAYING.get(name[:2], "").split()}) == []


@pytest.mark.parametrize(
    ("language", "name", "figure"),
    [
        ("es", "00", "10"),
        ("fi", "01", "10\xa0000"),
        ("fr", "10", "1\xa0000"),
        ("pt", "11", "1\xa0000"),
        ("ro", "09", "100\xa0%"),
        ("tr", "02", "%50"),
    ],
)
def test_a_pupils_edition_runs_in_a_real_language_and_its_solutions_pass(language, name, figure):
    (name,) = [each for each in course.NAMES if each.startswith(name)]
    ran = run(pupil_edition(in_language(course.notebook(name), language)))
    assert {activity.frame()["language"] for activity in ran.activities()} == {language}
    assert figure in " ".join([*ran.printed.values(), *(each.alt for each in ran.pictures)])
    for box in ran.activities("exercise"):
        if box.check:
            assert course.run_code(box.twin(), box.solution).passed
            assert not course.run_code(box.twin(), box.starter).passed


# The translating itself


def translated(monkeypatch, source, pairs, language="fi"):
    """One code cell, by a catalogue of just these."""
    entries = "".join(f'\nmsgid "{a}"\nmsgstr "{b}"\n' for a, b in ({"# T": "# O"} | pairs).items())
    known = parsed(HEADER + entries, of_lessons=True)
    assert known.faults == ()
    monkeypatch.setattr(translating, "lesson_catalogue", lambda language: known)
    cells = [new_markdown_cell("# T"), new_code_cell(source, id="cell")]
    return in_language(new_notebook(cells=cells), language)


@pytest.mark.parametrize(
    ("source", "pairs", "printed"),
    [
        ('n = 1234.5\nprint(f"Mean {n:,.1f}")', {"Mean {n}": "{n} on ka"}, "1\xa0234,5 on ka"),
        ('n = 0.98\nprint(f"Got {n:.0f} pegs")', {"Got {n} pegs": "{n|tappi|tappia}"}, "1 tappi"),
        ('a, b = 1, 2\nprint("Won", a, "of", b)', {"Won {a} of {b}": "{b} : {a} !"}, "2 : 1 !"),
        ('print("Hello")', {"Hello": 'L\'an \\"x\\" \\\\ é'}, 'L\'an "x" \\ é'),
        ('print("é", {"score": "Red"}["score"])', {"Red": "Puna", "score": "x"}, "é Puna"),
        ('n = 0.5\nprint(f"Not in it: {n:.0%}")', {}, "Not in it: 50\xa0%"),
        ('exec("if 1:" + """\n  print("Hi")  # Say\n  """)', {"Hi": '\\"', "Say": '\\"'}, '"'),
    ],
)
def test_translated_code_prints_what_the_catalogue_says(monkeypatch, source, pairs, printed):
    assert run(translated(monkeypatch, source, pairs)).printed["cell"] == printed + "\n"


def test_a_romanian_noun_takes_the_form_of_its_number():
    lesson.language("ro")
    said = [lesson.number(n, "g", "joc", "jocuri", "de jocuri") for n in (1, 1.5, 19, 20, 101)]
    assert said == ["1 joc", "1,5 jocuri", "19 jocuri", "20 de jocuri", "101 jocuri"]


def test_a_reworded_paragraph_shows_in_english_and_is_named_as_stale(tmp_path):
    notebook = course.notebook("01_turkiye_yuzuk")
    before = list(messages_in(notebook))
    notebook.cells[0].source = notebook.cells[0].source.replace("big prizes", "huge prizes")
    (new,) = set(messages_in(notebook)) - set(before)
    said = in_language(notebook, "ro").cells[0].source
    assert new in said and not said.startswith(before[0])
    path = tmp_path / "lessons" / "ro.po"
    path.parent.mkdir()
    path.write_bytes((FOLDER / "lessons" / "ro.po").read_bytes())
    assert script.update(path, dict.fromkeys(messages_in(notebook), ())) == [
        f"Not translated: {new!r}"
    ]
    was = lesson_catalogue("ro").lookup(new.replace("huge", "big"), None)
    assert read_po(BytesIO(path.read_bytes()))[new].string == was


def test_a_teachers_own_notebook_keeps_her_words_and_gets_our_buttons():
    cells = [new_markdown_cell("# Mine"), new_code_cell('lesson.bet("Red", ["Never", "Always"])')]
    notebook = in_language(new_notebook(cells=cells), "ro")
    assert [notebook.cells[0], notebook.cells[2]] == cells and language_in(notebook) == "ro"
    member, bet = run(pupil_edition(notebook)).activities()
    assert "Lock in" not in bet.frame()["html"] and member.language == "ro"


def test_the_lab_remembers_its_language_and_keeps_a_changed_copy(tmp_path, capsys):
    def titles():
        return [
            course.nbformat.read(path, 4).cells[0].source.partition("\n")[0]
            for path in sorted((tmp_path / "pupil").glob("*.ipynb"))
        ]

    lab = ["lab", str(tmp_path), "--copy-only"]
    assert main(lab) == 0
    english, changed = titles(), tmp_path / "pupil" / "00_start_here.ipynb"
    changed.write_text(changed.read_text("utf-8").replace("7 * 6", "7 * 7"), "utf-8")
    assert main([*lab, "--language", "tr"]) == main(lab) == 0
    turkish = [lesson_catalogue("tr").lookup(title, None) for title in english]
    assert titles() == [english[0], *turkish[1:]]
    assert turkish[0] in (tmp_path / "newer" / "pupil" / changed.name).read_text("utf-8")
    assert main([*lab, "--language", "tk"]) == 1 and "'tr'" in capsys.readouterr().err
    assert main([*lab, "--language", "en"]) == 0 and titles() == english
