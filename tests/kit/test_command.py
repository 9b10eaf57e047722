"""`gamescore print`, as a teacher uses it."""

from pathlib import Path

import pytest

import gamescore as gs
from gamescore.cli import INTERRUPTED, main
from gamescore.publish.kit import kit_pdf


def test_with_no_names_every_game_gets_a_pdf(tmp_path):
    out = tmp_path / "école 7"
    assert main(["print", "--out", str(out)]) == 0
    assert {path.name for path in out.glob("[!.]*")} == {
        f"{name}.pdf" for name in [*gs.GAMES, "glossary", "test"]
    }
    assert max(path.stat().st_size for path in out.iterdir()) < 100_000


def test_printing_again_with_other_choices_replaces_our_own_file(tmp_path):
    command = ["print", "Rooster", "--out", str(tmp_path)]
    assert main(command) == main([*command, "--paper", "Letter", "--large"]) == 0
    assert (tmp_path / "rooster.pdf").read_bytes() == kit_pdf(gs.Rooster(), "letter", large=True)


def test_a_teachers_own_file_is_kept(tmp_path, capsys):
    (tmp_path / "rooster.pdf").write_text("mine")
    assert main(["print", "rooster", "--out", str(tmp_path)]) == 1
    assert (tmp_path / "rooster.pdf").read_text() == "mine"
    assert "rooster.pdf is in the way" in capsys.readouterr().err


def test_an_interrupted_print_leaves_no_half_file_and_recovers(tmp_path, monkeypatch):
    command, replace = ["print", "rooster", "yuzuk", "--out", str(tmp_path)], Path.replace

    def interrupted(part, path):
        if path.name == "yuzuk.pdf":
            raise KeyboardInterrupt
        return replace(part, path)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", interrupted)
        assert main(command) == INTERRUPTED
    assert [path.name for path in tmp_path.glob("*.pdf*")] == ["rooster.pdf"]
    assert main([*command, "--large"]) == 0
    assert (tmp_path / "yuzuk.pdf").read_bytes() == kit_pdf(gs.Yuzuk(), large=True)


@pytest.mark.parametrize(
    ("wrong", "advice"),
    [(["domino"], "dominoes"), (["--paper", "a3"], "a4 or letter"), (["--language", "de"], "fi")],
)
def test_a_wrong_choice_names_a_right_one_and_writes_nothing(wrong, advice, tmp_path, capsys):
    assert main(["print", *wrong, "--out", str(tmp_path / "out")]) == 1
    assert advice in capsys.readouterr().err
    assert not (tmp_path / "out").exists()
