"""A real JupyterLab on this computer, for tests to drive."""

import os
import secrets
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import nbformat


@contextmanager
def serving(folder, plain=False):
    """Run `gamescore lab` on a folder. Yields a function from a notebook's path to its address.

    If `plain`, it is a JupyterLab that we did not start.
    """
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    token = secrets.token_hex()
    own = {f"{name}_DIR": str(folder / ".jupyter" / name) for name in _FOLDERS}
    lab = [sys.executable, "-m", "gamescore", "lab", str(folder), "--"]
    if plain:
        lab = [sys.executable, "-m", "jupyterlab", str(folder), "--ip=127.0.0.1"]
        lab += ["--LabApp.extension_manager=readonly"]  # the usual one asks PyPI
    options = ["--no-browser", "--allow-root", f"--port={port}", "--expose-app-in-browser"]
    environment = os.environ | own | {"JUPYTER_TOKEN": token}
    server = subprocess.Popen([*lab, *options], env=environment, stderr=subprocess.DEVNULL)
    try:
        deadline = time.monotonic() + 180
        while not _answers(port):
            assert time.monotonic() < deadline, "JupyterLab did not answer in three minutes"
            assert server.poll() is None, "JupyterLab did not start"
            time.sleep(0.2)
        yield lambda path: f"http://127.0.0.1:{port}/lab/tree/{path}?token={token}"
    finally:
        server.terminate()
        try:
            server.wait(60)
        finally:
            server.kill()


_FOLDERS = ("JUPYTER_RUNTIME", "JUPYTER_DATA", "JUPYTERLAB_WORKSPACES", "JUPYTERLAB_SETTINGS")


def _answers(port):
    with socket.socket() as knock:
        return knock.connect_ex(("127.0.0.1", port)) == 0


_ALL_RUN = """[...jupyterapp.shell.currentWidget.model.cells].every(
    (cell) => cell.type != "code" || cell.executionState == "idle")"""
# JupyterLab goes on drawing and scrolling after the last cell, and a click would miss its button.
_AT_REST = """async () => {
  const panel = jupyterapp.shell.currentWidget.node;
  const look = () => [
    panel.querySelector(".jp-WindowedPanel-outer").scrollTop,
    panel.querySelectorAll(".jp-Cell").length,
  ].join();
  for (let same = 0, last, tries = 0; same < 6; tries++) {
    if (tries > 600) throw Error("the notebook does not come to rest");
    await new Promise((done) => setTimeout(() => requestAnimationFrame(done), 100));
    [same, last] = [look() === last ? same + 1 : 0, look()];
  }
}"""


def run_all(page, shows="[data-gamescore]"):
    """Choose Run All Cells in the open notebook, as a teacher does."""
    page.wait_for_function(
        "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status == 'idle'"
    )
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.locator(".lm-Menu [data-command='runmenu:run-all']").click()
    page.locator(shows).first.wait_for(state="attached")
    page.wait_for_function(_ALL_RUN, timeout=240_000)
    page.evaluate(_AT_REST)


def opened(page, address):
    page.goto(address + "&reset")
    run_all(page)
    page.mouse.wheel(0, 1)


def saved_by_keys(page, path, holding):
    """Press Ctrl+S wherever the focus is, and read the notebook once it holds this text."""
    page.keyboard.press("ControlOrMeta+s")
    for _ in range(600):
        with suppress(ValueError):  # Jupyter writes in place, so half of it may be there
            if holding in (text := path.read_text("utf-8")):
                return nbformat.reads(text, as_version=4)
        page.wait_for_timeout(100)
    raise AssertionError(f"{holding!r} was not saved")
