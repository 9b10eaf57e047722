"""An exported page shows the real Python of a game, ours or a notebook's own."""

import nbformat
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import expect

from gamescore.cli import main
from tests.activities.test_rule_card import OWN_GAME, source_of
from tests.site import pages


def test_the_pages_own_python_draws_both_folds(tmp_path, page, capsys):
    cells = [
        new_code_cell(OWN_GAME, metadata={"tags": ["define"]}),
        new_code_cell("from gamescore import lesson\nlesson.rule_card(Frog())"),
        new_code_cell("lesson.rule_card(gs.Rooster())"),
    ]
    nbformat.write(new_notebook(cells=cells), tmp_path / "frog.ipynb")
    command = ["export", str(tmp_path / "frog.ipynb"), "--single-file"]
    assert main([*command, "--out", str(tmp_path / "out")]) == 0
    assert "as a picture" not in capsys.readouterr().out
    pages.start(page, tmp_path / "out" / "frog.html")
    own, ours = page.locator("[data-gamescore=rules]").all()
    for card in (own, ours):
        card.get_by_label("Language").select_option("es")
        card.get_by_text("Estas reglas en Python").click()
    expect(own.get_by_text("Catch the <i>fly</i>.", exact=True)).to_be_visible()
    expect(own.locator("pre")).to_contain_text("return hop <= pads  # </code><b>")
    assert ours.locator("pre").text_content() == source_of("rooster")
    assert pages.violations(page) == []
    page.click("#theme")
    assert pages.violations(page) == []
