"""A Mac and Windows leave files of their own in every folder of a USB stick."""

import os
import shutil
import subprocess
import sys
import zipfile

from hatchling.builders.wheel import WheelBuilder

from gamescore.places import PACKAGE

RESOURCE_FORK = b"\x00\x05\x16\x07\x00\x02\x00\x00Mac OS X        \xff\xfe"
NOTEBOOK = """{"nbformat": 4, "nbformat_minor": 4, "metadata": {}, "cells": [
{"cell_type": "markdown", "metadata": {}, "source": "# Own"}]}"""
USE = """
import sys
import gamescore as gs
from gamescore.cli import main
from gamescore.publish.site import runtime
from gamescore.stats.charts import Picture, chart

assert gs.__file__.startswith(sys.argv[1])
Picture(chart("A title").figure, "An empty chart")
assert not [name for name, _ in runtime._package() if "._" in name or "desktop.ini" in name]
assert main(["lab", "--copy-only"]) == main(["export", "own", "--no-play", "--single-file"]) == 0
"""


def test_a_copy_on_a_usb_stick_draws_exports_and_makes_a_clean_wheel(tmp_path):
    stick = tmp_path / "stick"
    for name in ("gamescore", "data", "notebooks"):
        shutil.copytree(PACKAGE.parent / name, stick / name, ignore=lambda *_: ["__pycache__"])
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(PACKAGE.parent / name, stick)
    (stick / "own").mkdir()
    (stick / "own/own.ipynb").write_text(NOTEBOOK, "utf-8")
    for path in list(stick.rglob("*")):
        path.with_name(f"._{path.name}").write_bytes(RESOURCE_FORK)
        if path.is_dir():
            (path / "desktop.ini").write_text("[.ShellClassInfo]", "utf-16")

    command, settings = [sys.executable, "-c", USE, stick], os.environ | {"PYTHONPATH": ""}
    done = subprocess.run(command, cwd=stick, env=settings, capture_output=True)
    assert done.returncode == 0, done.stderr.decode(errors="replace")
    wheel = next(WheelBuilder(str(stick)).build(directory=str(tmp_path), versions=["standard"]))
    with zipfile.ZipFile(wheel) as archive:
        assert [name for name in archive.namelist() if "._" in name or "desktop.ini" in name] == []
