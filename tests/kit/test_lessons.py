"""The lesson on paper agrees with its notebook, and only the teacher's copy has its answers."""

import re
from fractions import Fraction
from statistics import mean, median, mode

import nbformat
import pytest
from nbformat.v4 import new_markdown_cell, new_notebook
from pypdf import PdfReader
from pytest import approx

import gamescore as gs
from gamescore.cli import main
from gamescore.engine.parts import parts_of
from gamescore.publish.kit import course_pdf, kit_pdf
from gamescore.publish.kit.end_test import QUESTIONS
from gamescore.publish.kit.glossary import WORDS
from gamescore.publish.kit.lessons import paper_lesson
from gamescore.publish.kit.wording import BETS, wording_of
from gamescore.publish.site import export, runtime
from gamescore.text.catalogues import parsed
from tests import course
from tests.kit.reading import kit, sheets_of

GAMES = pytest.mark.parametrize("name", gs.GAMES)


def notebook_of(name):
    [lesson] = [each for each in course.NAMES if each.endswith(f"_{name}")]
    return lesson


def answers(name):
    return [str(ask.answer).replace("\xa0", " ") for ask in paper_lesson(name).asked[1:]]


@GAMES
@pytest.mark.usefixtures("course_outputs")
def test_paper_has_the_notebooks_bet_answer_model_and_counters(name):
    lesson, paper, wording = course.run(notebook_of(name)), paper_lesson(name), wording_of(name)
    [bet] = [each for each in lesson.activities("bet") if each.id == BETS[name]]
    [settled] = [each for each in lesson.activities("settlement") if each.title == bet.title]
    assert all(part in kit(name)[1].text for part in (bet.title, *bet.choices))
    assert wording.choices[paper.winner] == settled.answer
    assert lesson.activities("verdict")[0].title in kit(name)[2].text

    box, sheet = lesson["box"]._activity, parts_of(gs.GAMES[name]()).printout.worksheet
    assert type(paper.classes) is type(box.classes)
    assert paper.share == box.recording.is_share
    # Solitaire's paper has the exact chances, and its notebook 3,000 games.
    close = course.by_luck(0.25, 3000) if name in ("solitaire", "rooster") else 1e-6
    ours, theirs = paper.classes.chances, box.classes.chances
    for result in {*ours, *theirs}:
        assert ours.get(result, 0) == approx(theirs.get(result, 0), abs=close), result
    counters = list(box.recording.outcomes.values())
    assert len(sheet.outcomes) == len(counters)
    for worth, counter in zip(sheet.outcomes.values(), counters, strict=True):
        assert not worth or float(Fraction(worth)) == approx(counter, abs=0.005)


@GAMES
def test_paper_plays_as_many_games_as_the_notebook(name):
    task = parts_of(gs.GAMES[name]()).printout.worksheet.task
    on_paper, in_notebook = {
        "dominoes": ("ten times", "Deal nine more times"),
        "tomapant": ("two letters", "the same two letters"),
        "rooster": ("six games", "Play six games"),
        "morris": ("once more", "Try twice"),
    }.get(name, ("two games", "lay two games"))
    assert on_paper in task and in_notebook in course.words(notebook_of(name))


def test_the_answers_are_the_known_values():
    assert answers("yuzuk")[1].endswith("= 6")
    assert answers("dominoes") == [
        "14/28 = 1/2",
        "18/28 = 9/14; 10/28 = 5/14",
        "24/28 = 6/7; 4/28 = 1/7",
    ]
    assert answers("rooster")[0] == "2/3"
    assert "X 0 0 0 0 O 96 48 80 0" in kit("rooster")[2].text
    assert "33 330 13 000 37 000 000" in kit("solitaire")[2].text
    assert "10 pegs are on A, 11 on B and 11 on C" in kit("solitaire")[2].text
    assert answers("morris")[1:] == ["552; 12 144; 5 100 480", "1; 3"]


def test_the_rooster_worksheet_has_the_seven_rules_in_order():
    order = "1 Win.*2 Block.*3 Make a triangle.*4 Block their.*5 .*middle.*6 .*side.*7 .*corner"
    assert re.search(order, kit("rooster")[1].text)


@GAMES
def test_only_the_teachers_kit_has_the_plan_on_one_last_page(name):
    *same, plan = sheets_of(kit_pdf(gs.GAMES[name](), teacher=True))
    assert [page.text for page in same] == [page.text for page in kit(name)]
    secrets = [*wording_of(name).guide, *(each for each in answers(name) if len(each) > 8)]
    pupils = " ".join(page.text for page in same)
    assert all(secret in plan.text and secret not in pupils for secret in secrets)
    minutes = [line.text.split("–") for line in plan.lines if re.fullmatch(r"\d+–\d+", line.text)]
    starts, ends = ([int(pair[n]) for pair in minutes] for n in (0, 1))
    assert [*starts, 45] == [0, *ends]
    assert ends[-2] - starts[-2] >= 10  # to compare


def test_only_the_teachers_test_has_the_marking_guide(tmp_path):
    for flags in ([], ["--teacher"]):
        assert main(["print", "test", "--out", str(tmp_path), *flags]) == 0
        pupils, *guide = sheets_of((tmp_path / "test.pdf").read_bytes())
        assert len(guide) == len(flags)
        for ask in QUESTIONS:
            assert ask.question in pupils.text and ask.answer not in pupils.text
            assert all(ask.answer in page.text for page in guide)
    assert guide[0].text.count("(1 mark)") == 16


def test_a_page_carries_no_sentence_of_the_teachers_in_any_language():
    catalogues = {name: data for name, data in runtime._package() if name.endswith(".po")}
    secrets = [mark for name in gs.GAMES for mark in wording_of(name).guide]
    secrets += [ask.answer for ask in QUESTIONS]
    assert len(catalogues) == 6
    for data in catalogues.values():
        catalogue = parsed(data.decode())
        assert not catalogue.faults and not set(secrets) & set(catalogue.forms)
        assert {"Player {number}", "Tally marks", "Whole class"} <= set(catalogue.forms)


def test_the_glossarys_examples_are_right():
    [page] = sheets_of(course_pdf("glossary"))
    assert all(word in page.text for word in ("Probability", "Frequency", "Median", "Range", "±"))
    measures = {"Mean": mean, "Median": median, "Mode": mode, "Range": lambda n: max(n) - min(n)}
    for word, measure in measures.items():
        *numbers, given = map(int, re.findall(r"\d+", WORDS[word]))
        assert measure(numbers) == given


@pytest.mark.parametrize("teacher", [False, True])
def test_only_a_teachers_site_has_the_plans_and_the_marking_guide(teacher, tmp_path, monkeypatch):
    monkeypatch.setattr(export.running, "run", lambda *given: None)  # it has no code to run
    nbformat.write(new_notebook(cells=[new_markdown_cell("# Hello")]), tmp_path / "hello.ipynb")
    site, wishes = tmp_path / "site", export.Wishes(teacher, play=False, papers=["A4"])
    export.export_site([tmp_path / "hello.ipynb"], site, wishes)
    index = (site / "index.html").read_text("utf-8")
    for name in [*gs.GAMES, "glossary", "test"]:
        assert f"print/{name}_a4.pdf" in index
        last = PdfReader(site / f"print/{name}_a4.pdf").pages[-1].extract_text()
        assert ("For the teacher only" in last) == (teacher and name != "glossary")
