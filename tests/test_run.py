"""run.py, with the real pip, on a tiny project whose packages are in a folder; and the wheel."""

import ast
import io
import os
import runpy
import shutil
import socket
import subprocess
import sys
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import SimpleNamespace

import pytest
from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parent.parent
BACKEND = """
import zipfile

def wheel(folder, name, version, files, more=""):
    path, info = f"{name}-{version}-py3-none-any.whl", f"{name}-{version}.dist-info/"
    with zipfile.ZipFile(f"{folder}/{path}", "w") as archive:
        about = f"Metadata-Version: 2.1\\nName: {name}\\nVersion: {version}\\n{more}"
        archive.writestr(info + "METADATA", about)
        archive.writestr(info + "WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\n")
        archive.writestr(info + "RECORD", "")
        for file, text in files.items():
            archive.writestr(file, text)
    return path

def build_editable(folder, config_settings=None, metadata_directory=None):
    return wheel(folder, "gamescore", 1, {"_gamescore.pth": ""}, "Requires-Dist: jupyterlab")
"""
FILES = {
    "pyproject.toml": '[build-system]\nrequires=[]\nbuild-backend="backend"\nbackend-path=["."]',
    "backend.py": BACKEND,
    "lock/course.txt": "jupyterlab==1",
    "lock/test.txt": "",
    "gamescore/__init__.py": "",
    "gamescore/publish/site/runtime.py": "def pyodide(given): raise OSError('no Pyodide today')",
}


def loaded(project):
    spec = spec_from_file_location("run", project / "run.py")
    run = module_from_spec(spec)
    spec.loader.exec_module(run)
    return run


@pytest.fixture
def run(tmp_path, monkeypatch):
    project, wheels = tmp_path / "jeux d'été ţ", tmp_path / "wheels"
    for name, text in FILES.items():
        (project / name).parent.mkdir(parents=True, exist_ok=True)
        (project / name).write_text(text, "utf-8")
    shutil.copy(ROOT / "run.py", project)
    wheels.mkdir()
    wheel = runpy.run_path(str(project / "backend.py"))["wheel"]
    for name, version in (("jupyterlab", 1), ("jupyterlab", 2), ("hatchling", 1)):
        wheel(wheels, name, version, {f"{name}.py": f"version = {version}"})
    for name in [name for name in os.environ if name.upper().startswith("PIP_")]:
        monkeypatch.delenv(name)
    for name, value in {
        "PIP_CONFIG_FILE": os.devnull,
        "PIP_NO_INDEX": "1",
        "PIP_FIND_LINKS": wheels.as_uri(),
        "PIP_RETRIES": "0",
        "NO_PROXY": "127.0.0.1",
        **dict.fromkeys(("HOME", "USERPROFILE", "LOCALAPPDATA"), str(tmp_path / "home")),
    }.items():
        monkeypatch.setenv(name, value)
    run = loaded(project)
    run.started = []
    run.hand_over = lambda command: run.started.append(command[1:]) or 0
    run.environment = run.Environment(run.place(sys.platform))
    return run


def version(run):
    return run.environment.answer("-c", "import gamescore, jupyterlab; print(jupyterlab.version)")


def lock(run, pin):
    (run.ROOT / "lock/course.txt").write_text(pin, "ascii")


class Refusing(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_error(403)

    def log_message(self, *arguments):
        pass


def test_an_old_python_is_told_what_to_get(run, monkeypatch, capsys):
    ast.parse((ROOT / "run.py").read_bytes(), feature_version=(3, 6))
    with monkeypatch.context() as patch:
        patch.setattr(sys, "version_info", (3, 9, 0))
        assert run.start([], "linux") == 1
    assert "this is Python 3.9" in capsys.readouterr().err


def test_it_installs_the_lock_once_in_a_few_lines_and_mends_a_lost_link(run, capfd):
    assert run.main([]) == 0
    assert version(run) == "1" and run.started == [["-m", "gamescore", "lab"]]
    shown, log = capfd.readouterr().out, run.environment.log.read_text("utf-8")
    assert len(shown.splitlines()) == 6 and "will try again" in shown
    assert "Successfully installed jupyterlab-1" in log and "no Pyodide today" in log

    (link,) = run.environment.folder.glob("[lL]ib/**/site-packages/*gamescore.pth")
    link.unlink()  # as good as hidden by iCloud
    assert version(run) is None
    assert run.main(["print"]) == 0
    assert version(run) == "1" and capfd.readouterr() == ("", "")


def test_an_update_that_cannot_be_downloaded_does_not_cost_the_lesson(run, monkeypatch, capsys):
    run.main([])
    lock(run, "jupyterlab==2")
    with socket.socket() as deaf, HTTPServer(("127.0.0.1", 0), Refusing) as refusing:
        deaf.bind(("127.0.0.1", 0))
        threading.Thread(target=refusing.serve_forever, daemon=True).start()
        for port in (deaf.getsockname()[1], refusing.server_port):
            with monkeypatch.context() as patch:
                patch.setenv("PIP_INDEX_URL", f"http://127.0.0.1:{port}/")
                patch.delenv("PIP_NO_INDEX")
                patch.delenv("PIP_FIND_LINKS")
                assert run.main([]) == 0
            shown = capsys.readouterr().out
            assert "Check the internet" in shown and "update failed" in shown
        refusing.shutdown()
    assert version(run) == "1"
    run.main([])
    assert version(run) == "2"


def test_a_python_that_the_lock_does_not_suit_gets_other_versions_or_the_reason(run, tmp_path):
    lock(run, "jupyterlab==3")
    (tmp_path / "wheels").rename(tmp_path / "away")
    (tmp_path / "wheels").mkdir()
    (tmp_path / "wheels/jupyterlab-3.tar.gz").touch()  # this would need building
    with pytest.raises(run.Failed, match=r"(?s)no ready-made version for Python.*set-up\.log"):
        run.main([])
    shutil.copytree(tmp_path / "away", tmp_path / "wheels", dirs_exist_ok=True)
    run.main([])
    assert version(run) == "2"


def test_a_set_up_that_was_cut_off_is_done_afresh_and_by_one_window_only(run):
    run.main([])
    (package,) = run.environment.folder.glob("[lL]ib/**/site-packages/jupyterlab.py")
    package.write_text("vers", "ascii")
    run.environment.unfinished.touch()
    (run.ROOT / "gamescore/__main__.py").write_text("print('started')", "ascii")
    command = [sys.executable, run.ROOT / "run.py"]
    settings = os.environ | {"PYTHONIOENCODING": "ascii", "PYTHONPATH": ""}
    both = [
        subprocess.Popen(command, cwd=run.ROOT.parent, env=settings, stdout=subprocess.PIPE)
        for _ in range(2)
    ]
    shown = b"".join(each.communicate()[0] for each in both)
    assert (shown.count(b"Setting gamescore up"), shown.count(b"started")) == (1, 2)
    assert version(run) == "1"


@pytest.mark.parametrize(
    ("said", "cause"),
    [
        ("OSError: [Errno 28] No space left on device", "disk is full"),
        ("[Errno 2] No such file\nHINT: … does not have Windows Long Path support", "too long"),
        ("[WinError 32] The process cannot access the file", "Close JupyterLab"),
        ("[WinError 1260] This program is blocked by group policy", "do not let programs run"),
        ("[Errno 13] Permission denied", "may not be changed"),
        ("not created successfully because ensurepip is not\navailable", "python3-venv"),
        ("Could not fetch URL https: [SSL: CERTIFICATE_VERIFY_FAILED]", "certificate"),
        ("Could not fetch URL https: ProxyError('Cannot connect')", "The proxy"),
        ("Collecting\nERROR: Something new\nTraceback\n  a\n  b\n  c", "ERROR: Something new"),
    ],
)
def test_a_failure_is_put_down_to_its_cause_and_not_to_the_internet(run, said, cause):
    told = str(run.environment.failure(said))
    assert cause in told and "internet" not in told


def test_the_environment_keeps_out_of_deep_and_synced_folders(run, tmp_path, monkeypatch):
    home, plain = tmp_path / "home", run.ROOT
    assert all(run.place(system).is_relative_to(home) for system in ("win32", "darwin"))
    monkeypatch.setattr(Path, "symlink_to", lambda link, target: link.touch())
    assert run.place("linux") == plain / ".venv"
    run.ROOT = tmp_path / "OneDrive - A School" / ("deep" * 20)
    assert run.place("linux").is_relative_to(home)
    assert len(str(run.place("win32").relative_to(home))) < 20
    deep, run.ROOT = run.place("win32"), plain
    assert deep != run.place("win32")
    monkeypatch.setattr(Path, "symlink_to", lambda link, target: link.stat())  # a USB stick
    assert run.place("linux").is_relative_to(home)


@pytest.mark.parametrize(
    ("system", "arguments", "waits"),
    [("win32", [], True), ("win32", ["export"], False), ("darwin", [], False)],
)
def test_a_double_clicks_window_stays_open(run, monkeypatch, capsys, system, arguments, waits):
    (run.ROOT / "pyproject.toml").unlink()  # as when it is opened inside a zip
    keyboard = io.StringIO("\n")
    keyboard.isatty = lambda: True
    monkeypatch.setattr(sys, "stdin", keyboard)
    assert run.start(arguments, system) == 1
    shown = capsys.readouterr()
    assert "Unpack the whole zip" in shown.err
    assert ("Press Enter" in shown.out) == (keyboard.tell() == 1) == waits


def test_one_failed_check_fails_the_run_and_the_rest_still_run(run):
    asked = []
    run.subprocess = SimpleNamespace(
        call=lambda command, **_: asked.append(command[2]) or command[2] == "mypy"
    )
    assert run.test("python", []) == 1
    assert asked == ["ruff", "ruff", "mypy", "pytest"]


def test_the_wheel_carries_the_data_and_the_lessons_but_not_what_makes_them(tmp_path):
    wheel = next(WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"]))
    with zipfile.ZipFile(wheel) as archive:
        names = set(archive.namelist())
    lessons = {f"gamescore/notebooks/{path.name}" for path in ROOT.glob("notebooks/*.ipynb")}
    assert names >= lessons | {
        "gamescore/data/words/en/city.txt",
        "gamescore/publish/jupyter/labconfig/default_setting_overrides.json",
    }
    data = [name for name in names if name.startswith(("gamescore/data", "gamescore/notebooks"))]
    assert not [name for name in data if name.endswith(".py") or "/written/" in name]
