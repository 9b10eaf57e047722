"""Runs every command of an installed gamescore as a teacher would, in an empty folder.

    python .ci/commands.py                 with the gamescore that this Python has
    python .ci/commands.py PYTHON run.py   through run.py

It needs no browser and no test tools, so it suits a wheel's install, conda and Wine alike.
"""

import csv
import json
import os
import re
import subprocess
import sys
import tempfile
import time
import traceback
import zipfile
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import nbformat
import psutil

from gamescore.places import folder

GAMESCORE = [sys.executable, "-m", "gamescore"]
if sys.argv[1:]:
    GAMESCORE = [sys.argv[1], str(Path(sys.argv[2]).resolve())]
PATIENCE = 900  # seconds

LESSON = """
import gamescore as gs
from gamescore import lesson

lesson.question("What are 2 and 2?", answer=4, id="sum")
---
gs.simulate(gs.Rooster(), games=20)
---
gs.play(gs.Rooster())
"""
PUPIL = """
import json, pathlib
from gamescore.collecting import activities_in
from gamescore.work import file
from gamescore.work.book import Workbook

book = Workbook("ţară")
for activity in activities_in(json.loads(pathlib.Path("ţară.ipynb").read_bytes())):
    book.add(activity)
book.handle("sum", {"do": "answer", "value": "4", "fields": {}})
pathlib.Path("in").mkdir()
pathlib.Path("in", file.file_name(book.work)).write_text(file.as_text(book.work), "utf-8")
"""
# On Windows, loading numpy waits for any thread that is reading standard input.
STRATEGY = """
import numpy

def first(view, rng):
    return view.moves[int(numpy.zeros(1)[0])]
"""


def output_of(*command):
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=PATIENCE)
    out, err = (each.decode(errors="replace") for each in (done.stdout, done.stderr))
    assert done.returncode == 0 and "Warning" not in err, out + err
    return out


@contextmanager
def serving(*arguments, until):
    """Start a server, and give the match of what it prints when it is ready."""
    log = Path(f"{arguments[0]}.log")
    with log.open("wb") as out:
        server = psutil.Popen(
            [*GAMESCORE, *arguments], stdin=subprocess.DEVNULL, stdout=out, stderr=out
        )
    try:
        deadline = time.monotonic() + PATIENCE
        while not (ready := re.search(until, said := log.read_text("utf-8", "replace"))):
            assert server.poll() is None and time.monotonic() < deadline, said
            time.sleep(0.5)
        yield ready
    finally:
        with suppress(psutil.NoSuchProcess):
            for process in [*server.children(recursive=True), server]:
                with suppress(psutil.NoSuchProcess):
                    process.kill()
        server.wait()


def fetched(address, data=None):
    with build_opener(ProxyHandler({})).open(address, data, PATIENCE) as response:
        return response.read().decode()


def lab():
    root = ["--allow-root"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    options = ["lab", "--", "--no-browser", *root]
    with serving(*options, until=r"(http://127\.0\.0\.1:\d+)/lab\S*(\?token=\w+)\s") as ready:
        base, token = ready.groups()
        assert "anywidget" in fetched(f"{base}/lab{token}")
        listed = json.loads(fetched(f"{base}/api/contents/pupil{token}"))["content"]
        assert len(listed) == len(list(folder("notebooks").glob("*.ipynb"))) > 0
        assert json.loads(fetched(f"{base}/api/kernels{token}", b"{}"))["name"] == "python3"


def export():
    output_of(*GAMESCORE, "export", "ţară.ipynb", "--zip")
    with zipfile.ZipFile("site.zip") as site:
        assert "What are 2 and 2?" in site.read("ţară.html").decode()
        assert any(b"gamescorePython =" in site.read(name)[:30] for name in site.namelist())


def print_kits():
    output_of(*GAMESCORE, "print", "tomapant", "--language", "ro")
    assert [pdf.read_bytes()[:5] for pdf in Path("print").glob("*.pdf")] == [b"%PDF-"]


def score():
    sheets = "player,letter,country,city,mountain,water,plant,animal,name\n"
    Path("sheets.csv").write_text(sheets + "Ştefan,T,Turkey,Tokyo,,,,,\n", "utf-8")
    assert re.search(r"tefan\b.*\b20\b", output_of(*GAMESCORE, "score", "sheets.csv"))


def collect():
    Path("pupil.py").write_text(PUPIL, "utf-8")
    output_of(sys.executable, "pupil.py")
    output_of(*GAMESCORE, "collect", "in", "--csv", "marks.csv")
    _, row = csv.reader(Path("marks.csv").read_text("utf-8-sig").splitlines())
    assert "4" in row, row


def live_class():
    options = ["class", "--host", "127.0.0.1", "--port", "0", "--folder", "7 ţ", "ţară.ipynb"]
    with serving(*options, until=r"Pupils: (http://127\.0\.0\.1:\d+/)\S*\s") as ready:
        assert "data-join" in fetched(ready[1])
        assert "What are 2 and 2?" in fetched(ready[1] + "%C5%A3ar%C4%83.html")


def strategy_lab():
    from gamescore import Rooster
    from gamescore.activities.code.strategy_lab import StrategyLab
    from gamescore.hosts.jobs import Job

    activity = StrategyLab("Win.", Rooster(), STRATEGY, "random", (), 20, None, None, "")
    activity.handle({"do": "run", "fields": {"code": STRATEGY}})
    job = Job(activity)
    with suppress(subprocess.TimeoutExpired):
        job.process.wait(PATIENCE / 5)
    activity.handle(job.end())
    assert activity.report["standings"]

    activity.handle({"do": "run", "fields": {"code": "while True: pass"}})
    job = Job(activity)
    job.process.stdin.close()  # as when its kernel ends
    try:
        job.process.wait(PATIENCE / 5)
    finally:
        job.process.kill()


def main():
    failed, start = [], Path.cwd()
    with tempfile.TemporaryDirectory(" l'été ţ", ignore_cleanup_errors=True) as scratch:
        os.chdir(scratch)
        cells = [nbformat.v4.new_code_cell(cell.strip()) for cell in LESSON.split("---")]
        notebook = nbformat.v4.new_notebook(cells=cells)
        Path("ţară.ipynb").write_text(nbformat.writes(notebook), "utf-8")
        for check in (strategy_lab, score, print_kits, collect, export, live_class, lab):
            try:
                check()
                print("ok", check.__name__, flush=True)
            except Exception:
                failed.append(check.__name__)
                traceback.print_exc()
        os.chdir(start)
    sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)


if __name__ == "__main__":
    main()
