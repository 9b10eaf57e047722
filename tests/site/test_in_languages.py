"""A site in one language or several."""

import json
import re
import zipfile
from urllib.parse import unquote

import pytest
from bs4 import BeautifulSoup
from nbformat.v4 import new_markdown_cell
from playwright.sync_api import expect
from pypdf import PdfReader

import gamescore as gs
from gamescore.activities.bet import Bet
from gamescore.activities.recipes import recipe
from gamescore.classroom import door
from gamescore.cli import main
from gamescore.hosts.page import Page
from gamescore.publish.site import export, runtime
from gamescore.publish.site.languages import chosen
from gamescore.text.messages import LANGUAGES, _, speaking, translated
from tests.made_up import CODE, english_in, latin_words, made_up
from tests.site import pages
from tests.site.test_export import code, contents, written


def soup(path):
    return BeautifulSoup(path.read_text("utf-8"), "html.parser")


@pytest.fixture
def exported(tmp_path, monkeypatch):
    """Exports two notebooks with no code, and no games, which is quick."""
    monkeypatch.setattr(export, "GAMES", {})
    secret = new_markdown_cell("6!", metadata={"tags": ["teacher"]})
    paths = [
        written(tmp_path / f"0{n}_a & b.ipynb", new_markdown_cell(f"# {n}\n![](no.png)"), secret)
        for n in (1, 2)
    ]
    return lambda *flags: main(
        ["export", *paths, "--no-play", "--out", str(tmp_path / "s"), *flags]
    )


def test_languages_are_given_with_commas_or_one_by_one_or_all_at_once():
    assert chosen(["ro, FI", "tr", "ro"]) == ["ro", "fi", "tr"]
    assert chosen(["ro", "all"]) == ["ro", *(each for each in LANGUAGES if each != "ro")]


@pytest.mark.parametrize("command", ["export", "class"])
def test_an_unknown_language_is_named_before_anything_is_made(
    command, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    local = ["--host", "127.0.0.1"] * (command == "class")
    assert main([command, "--language", "ro,de", *local]) == 1
    assert "no language 'de'" in capsys.readouterr().err and not [*tmp_path.iterdir()]


def test_a_single_file_holds_one_language(exported, tmp_path, capsys):
    assert exported("--single-file", "--language", "ro,fi") == 1
    assert "holds one language" in capsys.readouterr().err
    assert exported("--single-file", "--language", "ro") == 0
    assert soup(tmp_path / "s/01_a & b.html").html["lang"] == "ro"


def test_every_page_links_to_itself_in_each_language_and_to_one_style(exported, tmp_path):
    assert exported("--language", "ro,fi", "--language", "tr", "--zip") == 0
    site = tmp_path / "s"
    every = list(site.rglob("*.html"))
    assert len(every) == 9 and len(list(site.rglob("*.css"))) == 1
    for path in every:
        page = soup(path)
        assert page.html["lang"] == ("ro" if path.parent == site else path.parent.name)
        assert all(
            (path.parent / unquote(a["href"])).is_file()
            for a in page.select("a, link[rel=stylesheet]")
        )
        others = [path.parent / unquote(a["href"]) for a in page.select(".languages a")]
        assert [soup(other).html["lang"] for other in others] == ["ro", "fi", "tr"]
        assert {other.name for other in others} == {path.name}
    with zipfile.ZipFile(tmp_path / "s.zip") as packed:
        assert "tr/index.html" in packed.namelist()


@pytest.mark.parametrize("then", [[], ["--single-file"]])
def test_a_language_that_is_no_longer_wanted_leaves_nothing(exported, tmp_path, then):
    assert exported("--language", "all", "--teacher") == exported("--language", "fi", *then) == 0
    site = tmp_path / "s"
    assert {path.name for path in site.iterdir() if path.is_dir()} <= {"assets"}
    assert not [data for data in contents(site).values() if b"6!" in data]
    page = soup(site / "01_a & b.html")
    assert page.html["lang"] == "fi" and not page.select(".languages")


def test_each_language_has_its_own_kits(tmp_path, monkeypatch):
    monkeypatch.setattr(export, "GAMES", {"rooster": gs.Rooster})
    monkeypatch.setattr(export, "COURSE_PAGES", {})
    lesson = written(tmp_path / "one.ipynb", new_markdown_cell("# 1"))
    wishes = export.Wishes(play=False, papers=["A4"], languages=["en", "fi"])
    export.export_site([tmp_path / lesson], tmp_path / "s", wishes)
    for language, place in {"en": tmp_path / "s", "fi": tmp_path / "s/fi"}.items():
        with speaking(language):
            heading = translated(_("The booklet says"))
        page = soup(place / "play_rooster.html")
        assert heading in page.get_text()
        assert (
            heading in PdfReader(place / page.select_one(".kit a")["href"]).pages[0].extract_text()
        )


def test_none_of_the_sites_own_words_stay_in_english(exported, tmp_path, monkeypatch):
    monkeypatch.setattr(export, "GAMES", {"rooster": gs.Rooster})
    monkeypatch.setattr(runtime, "pyodide", lambda given: {})
    monkeypatch.setattr(runtime, "script", lambda files: "")
    wishes = export.Wishes(teacher=True, papers=(), languages=[CODE, "ro"])
    with made_up():
        export.export_site(sorted(tmp_path.glob("*.ipynb")), tmp_path / "s", wishes)
        made = [soup(path) for path in (tmp_path / "s").glob("*.html")]
        made.append(BeautifulSoup(door.join_page([], [CODE, "ro"]), "html.parser"))
    assert len(made) == 5
    for page in made:
        said = json.loads(page.select_one("[data-words]")["data-words"])
        assert not latin_words(" ".join(said.values()))
        for part in page.select(".still, template, a[hreflang]"):  # activities; languages' names
            part.decompose()
        assert english_in(str(page)) <= {"Jogo", "do", "galo"}


def test_a_page_carries_no_lessons_catalogue():
    carried = dict(runtime._package())
    assert [name for name in carried if name.endswith("/fi.po")] == [
        "gamescore/data/languages/fi.po"
    ]


def test_a_notebook_keeps_its_own_language_when_none_is_asked_for(tmp_path):
    source = 'from gamescore import lesson\nlesson.language("tr")'
    path = written(tmp_path / "own.ipynb", code(source, "skip-execution"))
    assert main(["export", path, "--no-play", "--single-file", "--out", str(tmp_path)]) == 0
    assert soup(tmp_path / "own.html").html["lang"] == "tr"


def test_work_that_a_link_brings_is_taken_in_only_by_its_own_lesson():
    bet = Bet("Who?", ["Ana", "Ben"])
    bet.id = "who"

    def page_of(name):
        return Page(json.dumps({"name": name, "defines": [], "recipes": [recipe(bet)]}))

    left = page_of("cups")
    left.start("{}")
    left.handle(json.dumps(["who", {"do": "choose", "value": "Ben"}, {}]))
    left.handle(json.dumps(["who", {"do": "lock"}, {}]))
    work = left.browser.text
    for name, brought, taken in (("cups", work, True), ("dice", work, False), ("cups", "{", False)):
        page = page_of(name)
        page.start(json.dumps({"brought": brought}))
        assert (page.book.activities["who"].save() != bet.save()) == taken


def test_a_pupil_who_changes_language_keeps_her_place_and_her_work(tmp_path, page, monkeypatch):
    monkeypatch.setattr(export, "GAMES", {})
    parts = [new_markdown_cell(f"## Part {n}\n\n" + "Words. " * 200) for n in range(6)]
    bet = 'from gamescore import lesson\nlesson.bet("Who?", ["Ana", "Ben"], id="who")'
    table = code("import gamescore as gs\ngs.play(gs.Rooster(), people=['A', 'B'])")
    path = written(tmp_path / "own.ipynb", parts[0], code(bet, "activity"), table, *parts[1:])
    site = tmp_path / "site"
    assert main(["export", path, "--language", "en,fi", "--out", str(site)]) == 0
    assert len(list(site.rglob("python.js"))) == 1
    root, heading = page.locator("html"), page.get_by_role("heading", name="Part 3")

    def change_to(language):
        page.locator(".languages summary").click()
        page.get_by_role("link", name=LANGUAGES[language]).click()
        expect(root).to_have_attribute("lang", language)
        expect(root).to_have_attribute("data-python", "ready")

    with pages.served(site) as address:
        for start in (site.as_uri() + "/", address):
            page.goto(start + "own.html")
            page.locator("[data-choice]").last.click()
            page.locator("[data-lock]").click()
            page.locator("[data-move]").first.click()
            expect(page.locator("[data-played='1']")).to_have_count(1)
            heading.evaluate("heading => scrollBy(0, heading.getBoundingClientRect().top + 40)")
            change_to("fi")
            expect(page.locator("[data-locked]")).to_contain_text("Ben")
            expect(page.locator("[data-played='1']")).to_have_attribute("lang", "fi")
            page.wait_for_function(
                "heading => Math.abs(heading.getBoundingClientRect().top + 40) < 5",
                arg=heading.element_handle(),
            )
        page.locator("#project").click()
        page.locator("#place").select_option(
            label=page.get_by_role("option", name="Part 3").inner_text()
        )
        change_to("en")
        expect(page.locator(".projecting .now h2")).to_have_text("Part 3")
        assert re.search(r"/site/own\.html#step-\d+$", page.url)
        page.locator(".languages summary").click()
        pages.assert_no_violations(page)
