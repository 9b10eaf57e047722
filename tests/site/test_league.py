"""The league in Pyodide: from a teacher's page, and from JupyterLab."""

import json
import re
import socketserver
import threading
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from gamescore.cli import main
from gamescore.engine import GameError
from gamescore.publish.site import league, runtime
from tests import jupyter, leagues
from tests.doing import seen
from tests.leagues import DOMINOES, strategy
from tests.site import pages

FIRST = strategy("return view.moves[0]")
# It fails on purpose, as the cause of an entry's failure is put on show.
PRYING = """
from pyodide.code import run_js
found = run_js('''
  const tried = (what) => { try { what(); return "yes" } catch { return "no" } };
  const get = (address) => () => {
    const request = new XMLHttpRequest();
    request.open("GET", address, false);
    request.send();
  };
  for (const address of ADDRESSES) {
    tried(get(address));
    tried(() => WorkerGlobalScope.prototype.fetch.call(self, address, { mode: "no-cors" }));
    tried(() => new WebSocket(address.replace("http", "ws")));
    tried(() => new EventSource(address));
    tried(() => import(address));
    tried(() => new Worker("data:text/javascript,fetch('" + address + "')"));
  }
  const stores = [() => localStorage, () => indexedDB.open("x"), () => document];
  [self.origin, ...stores.map(tried)].join()
''')
import gc, time
time.sleep(0.5)
name = "".join(["Oo", "na"])
names = any(name in each for each in gc.get_referents(*gc.get_objects())
            if type(each) is str and each is not name)
raise ValueError(f"{found} {names}")
def my_strategy(view, rng): pass
"""


@contextmanager
def listening(page=b""):
    """A server of our own, and the first line of each request but those for its one page."""
    heard = []

    class Hear(socketserver.StreamRequestHandler):
        def handle(self):
            line = self.rfile.readline()
            while self.rfile.readline().strip():
                pass
            ours = line.startswith(b"GET /page ")
            heard.extend([line] if line and not ours else [])
            self.wfile.write(b"HTTP/1.0 200 OK\r\nContent-Type: text/html\r\n\r\n" + page * ours)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Hear) as server:
        server.daemon_threads = True
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_address[1]}/", heard
        server.shutdown()


@pytest.fixture
def projector(chromium):
    """The console is not watched, as it reports each request that the policy refuses."""
    with chromium.new_context(viewport={"width": 1280, "height": 720}) as context:
        context.set_default_timeout(120_000)
        yield context.new_page()


def prying(*addresses):
    return PRYING.replace("ADDRESSES", json.dumps(addresses))


def why_out(screen, name):
    return screen.locator("details", has_text=name).locator("pre")


def stop_after_some_games(screen):
    expect(screen.locator(".gs-count b")).to_have_text(re.compile(r"..."), timeout=120_000)
    # On a quick computer it may have ended by itself.
    screen.locator("body").evaluate("body => body.querySelector('[data-do=stop]')?.click()")
    expect(screen.locator("[data-over]")).to_be_visible()


def test_a_teacher_s_page_plays_the_league_and_no_entry_reaches_anything(projector, tmp_path):
    page, out = projector, tmp_path / "desk.html"
    assert main(["export", DOMINOES, "--teacher", "--single-file", "--out", str(out)]) == 0
    with listening(out.read_bytes()) as (own, at_home), listening() as (other, abroad):
        late = "n = []\n" + strategy(
            "n.append(1)", "while len(n) > 40: pass", "return view.moves[0]"
        )
        codes = [FIRST, prying(own, other), "while True: pass\n" + FIRST, late]
        page.goto(own + "page")
        expect(page.locator("html")).to_have_attribute("data-python", "ready")
        page.locator("[data-open]").set_input_files(
            leagues.hand_in(DOMINOES, codes, tmp_path / "in")
        )
        page.get_by_role("button", name="Play the league").click()
        screen = page.frame_locator("dialog iframe")
        expect(why_out(screen, "Ben")).to_contain_text("null,no,no,no False", timeout=120_000)
        for name in ("Cem", "Dana"):
            expect(why_out(screen, name)).to_contain_text("for ever", timeout=120_000)
        stop_after_some_games(screen)
        expect(screen.locator(".gs-entrant")).to_have_count(2)
        expect(screen.locator("body")).to_contain_text("guards against slips, not cheats")
        assert at_home == abroad == []
        assert pages.violations(page.frames[-1]) == []
        screen.get_by_role("button", name="Watch the top two").click()
        expect(screen.locator(".gs-count")).to_contain_text("Move 2 ")
        screen.get_by_role("button", name="Close").click()
        expect(page.locator("iframe")).to_have_count(0)

        page.click("#project")
        page.locator("[data-league]").dispatch_event("gamescore-show")
        page.get_by_role("button", name="Play the league").click()
        expect(screen.locator(".gs-ladder")).to_contain_text("Group 1")
        expect(screen.locator("body")).not_to_contain_text("Ana")


@pytest.mark.parametrize("checked", [True, False])
def test_without_its_policy_the_page_refuses_to_play_as_requests_would_get_out(
    projector, tmp_path, checked
):
    with listening() as (address, heard):
        opened = leagues.page_for(path := tmp_path / "league.html", DOMINOES, [prying(address)])
        text = path.read_text("utf-8").replace("Content-Security-Policy", "Nothing", 1)
        path.write_text(text if checked else text.replace("WORKER + SEAL", "WORKER"), "utf-8")
        projector.goto(opened)
        said = "would let the entries use the network" if checked else "null,no,no,no"
        expect(projector.locator("pre")).to_contain_text(said)
        assert bool(heard) != checked


def test_jupyterlab_links_to_a_page_that_plays_and_runs_no_entry_itself(projector, tmp_path):
    name, ran = "09_your_own_game", tmp_path / "ran"  # its game is the notebook's own
    with listening() as (other, heard), jupyter.serving(tmp_path) as address:
        codes = [FIRST, f"open({str(ran)!r}, 'w')\n{FIRST}", prying(other)]
        jupyter.opened(projector, address(f"teacher/{name}.ipynb"))
        desk = seen(projector.locator("[data-id=classroom]"))
        desk.locator("[data-open]").set_input_files(leagues.hand_in(name, codes, tmp_path / "in"))
        lab = seen(projector.locator("[data-id=lab]"))
        lab.get_by_role("button", name="Make the league's page").click()
        with projector.context.expect_page() as opened:
            lab.get_by_role("link", name="Play the league").click()
        screen = opened.value
        expect(why_out(screen, "Cem")).to_contain_text("null,no,no,no False")
        assert "/files/teacher/" in screen.url
        stop_after_some_games(screen)
        expect(screen.locator(".gs-ladder")).to_contain_text("Ana and Oona")
        assert not ran.exists() and heard == []
        screen.close()

        seen(desk).get_by_role("button", name="Close this class").click()
        desk.get_by_role("button", name="Close the class").click()
        expect(desk).to_have_attribute("data-works", "0")
        assert list(tmp_path.glob("teacher/*.html")) == []


def test_with_no_pyodide_and_no_internet_the_teacher_is_told_what_to_do(tmp_path, monkeypatch):
    def offline():
        raise OSError("no network")

    monkeypatch.setattr(runtime, "cache", lambda: tmp_path / "cache")
    monkeypatch.setattr(runtime, "_from_npm", offline)
    monkeypatch.setattr(runtime, "_downloaded", offline)
    with pytest.raises(GameError, match=r"Connect to the internet.*pyodide\.asm\.wasm.*cache$"):
        league.write(tmp_path / "league.html", "{}")
    assert list(tmp_path.iterdir()) == []
