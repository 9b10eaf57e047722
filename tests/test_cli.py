import io
import sys
from pathlib import Path

import pytest

from gamescore.cli import main
from gamescore.engine.errors import GameError


@pytest.fixture
def as_lab(monkeypatch):
    return lambda run: monkeypatch.setattr("gamescore.publish.lab.run_lab", run)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("lab", (Path("lessons"), False, [], "")),
        ("lab 8b --copy-only --language ro", (Path("8b"), True, [], "ro")),
        ("lab -- --port 9000", (Path("lessons"), False, ["--port", "9000"], "")),
    ],
)
def test_what_follows_two_dashes_goes_to_jupyterlab(as_lab, typed, meant):
    calls = []
    as_lab(lambda *given: calls.append(given))
    assert main(typed.split()) == 0
    assert calls == [meant]


@pytest.mark.parametrize(
    ("fault", "status", "line"),
    [
        (GameError("No ŢOMAPANT."), 1, b"gamescore: No ?OMAPANT."),
        (PermissionError(13, "Permission denied", "a"), 1, b"gamescore: Permission denied: a"),
        (KeyboardInterrupt(), 130, b"Stopped. Run the same command to start again."),
    ],
    ids=["ours", "the system's", "ctrl-c"],
)
def test_a_fault_is_one_plain_line_on_any_console(as_lab, monkeypatch, fault, status, line):
    def fail(*given):
        raise fault

    as_lab(fail)
    console = io.TextIOWrapper(io.BytesIO(), "ascii", write_through=True)
    monkeypatch.setattr(sys, "stderr", console)
    assert main(["lab"]) == status
    assert console.buffer.getvalue().strip() == line


def test_with_no_command_the_commands_are_listed(capsys):
    assert main([]) == 0
    assert "Copy the lessons" in capsys.readouterr().out
