"""A league of 14 in Chromium, from opening its page to its places, with two seeds."""

import os
import re
import tempfile
import time
from collections.abc import Iterator
from itertools import permutations
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser

from tests import browser, leagues


class Run(NamedTuple):
    seconds: float
    cpu: float
    games: str  # each
    places: dict[str, list[int]]  # in order, with each one's best and worst


def cpu_seconds(chromium: Browser) -> float:
    found = chromium.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    return sum(process["cpuTime"] for process in found["processInfo"])


def run(chromium: Browser, address: str) -> Run:
    with chromium.new_context(offline=True) as context:
        page = context.new_page()
        began, cpu = time.perf_counter(), cpu_seconds(chromium)
        page.goto(address)
        page.wait_for_selector("[data-over]", timeout=300_000)
        seconds, cpu = time.perf_counter() - began, cpu_seconds(chromium) - cpu
        names, places = (page.locator(c).all_inner_texts() for c in (".gs-entrant", ".gs-place"))
        spans = [[*map(int, re.findall(r"\d+", each))] for each in places]
        games = page.inner_text(".gs-count b")
        return Run(seconds, cpu, games, dict(zip(names, spans, strict=True)))


def passes(shown: Run, other: Run) -> str:
    order, places = list(other.places), shown.places
    apart = [(a, b) for a, b in permutations(places, 2) if places[a][-1] < places[b][0]]
    return f"{sum(order.index(b) < order.index(a) for a, b in apart)} of {len(apart)}"


def league() -> Iterator[list[str]]:
    yield ["Game", "Time (aim: 60 s)", "CPU time", "Load", "Games each", "Clear gaps overturned"]
    with tempfile.TemporaryDirectory() as scratch, browser.launched() as chromium:
        for game, name in (("Dominoes", leagues.DOMINOES), ("Morris", leagues.MORRIS)):
            path, codes = Path(scratch, "league.html"), leagues.fourteen(name)
            runs = [run(chromium, leagues.page_for(path, name, codes, seed=n)) for n in (1, 2)]
            for this, other in permutations(runs):
                times = [f"{this.seconds:.0f} s", f"{this.cpu:.0f} s"]
                yield [game, *times, f"{os.getloadavg()[0]:.1f}", this.games, passes(this, other)]


TABLES = [league]
