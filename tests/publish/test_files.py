import json
import os
from pathlib import Path

import pytest

from gamescore.engine.errors import GameError
from gamescore.places import write_atomically
from gamescore.publish.files import Folder


def contents(root):
    files = (path for path in root.rglob("*") if path.is_file() and path.suffix != ".json")
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in files}


def test_our_own_files_are_replaced(tmp_path):
    Folder(tmp_path, "site").write("a/b", b"1")
    Folder(tmp_path, "site").write("a/b", b"2")
    assert contents(tmp_path) == {"a/b": b"2"}


@pytest.mark.parametrize("name", ["changed", "theirs"])
def test_nothing_is_written_if_anybodys_work_is_in_the_way(tmp_path, name):
    Folder(tmp_path, "site").write("changed", b"1")
    (tmp_path / name).write_bytes(b"work")
    before = contents(tmp_path)
    with pytest.raises(GameError, match=f"{name} is in the way"):
        Folder(tmp_path, "site").write_all({"new": b"2", name: b"2"})
    assert contents(tmp_path) == before


def test_only_unchanged_files_of_the_same_purpose_are_removed(tmp_path):
    Folder(tmp_path, "print").write("kit", b"1")
    Folder(tmp_path, "site").write_all(dict.fromkeys(["kept", "old/page", "changed"], b"1"))
    for name in ("changed", "theirs"):
        (tmp_path / name).write_bytes(b"work")
    Folder(tmp_path, "site").remove_others(["kept"])
    assert set(contents(tmp_path)) == {"kit", "kept", "changed", "theirs"}
    assert not (tmp_path / "old").exists()


@pytest.mark.parametrize("step", range(4))
def test_a_run_stopped_at_any_step_recovers(tmp_path, monkeypatch, step):
    Folder(tmp_path, "site").write("a", b"1")
    steps, replace = iter(range(4)), Path.replace

    def stopping(path, target):
        if next(steps) == step:
            raise KeyboardInterrupt
        return replace(path, target)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, "replace", stopping)
        Folder(tmp_path, "site").write_all({"a": b"2", "b": b"2"})
    (tmp_path / ".a.gamescore-part").write_bytes(b"half")
    Folder(tmp_path, "site").write_all({"a": b"3", "b": b"3"})
    assert contents(tmp_path) == {"a": b"3", "b": b"3"}


def test_of_two_who_write_a_file_at_once_the_last_to_finish_wins(tmp_path, monkeypatch):
    def the_other_cuts_in(descriptor):
        monkeypatch.undo()
        write_atomically(tmp_path / "a", b"quick")

    monkeypatch.setattr(os, "fsync", the_other_cuts_in)
    write_atomically(tmp_path / "a", b"slow")
    assert contents(tmp_path) == {"a": b"slow"}


def test_a_damaged_manifest_protects_every_file(tmp_path):
    Folder(tmp_path, "site").write("a", b"1")
    (tmp_path / ".gamescore-site.json").write_text("{")
    assert not Folder(tmp_path, "site").may_write("a")


def test_a_manifest_has_no_say_outside_its_folder(tmp_path):
    Folder(tmp_path, "site").write("a", b"1")
    manifest = json.loads((tmp_path / ".gamescore-site.json").read_text())
    manifest["files"]["../a"] = manifest["files"]["a"]
    (tmp_path / "in").mkdir()
    (tmp_path / "in/.gamescore-site.json").write_text(json.dumps(manifest))
    Folder(tmp_path / "in", "site").remove_others([])
    assert contents(tmp_path) == {"a": b"1"}
