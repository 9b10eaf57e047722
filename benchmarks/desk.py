"""How long the desk takes to open a class's work."""

import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.site import export
from gamescore import lesson
from gamescore.activities.my_work import MyWork
from gamescore.hosts.jupyter import Kernel, Widget
from tests import browser, classes
from tests.site import pages


def opening() -> Iterator[list[str]]:
    yield ["Works", "In a kernel", "In a page"]
    with tempfile.TemporaryDirectory() as scratch, browser.launched() as chromium:
        export(desk := Path(scratch) / "desk.html", classes.YUZUK, "--teacher", "--single-file")
        for size in (30, 300):
            paths = classes.hand_in(classes.a_class(size), Path(scratch) / str(size))
            activities, Kernel.current = classes.lesson_activities(), None
            for activity in [*activities, MyWork("")]:
                Widget(activity.twin(), activity.id or "my-work")
            began = time.perf_counter()
            lesson.classroom(*paths)
            kernel = time.perf_counter() - began
            with chromium.new_context() as context:
                pages.start(page := context.new_page(), desk)
                began = time.perf_counter()
                page.locator("[data-open]").set_input_files(paths)
                page.locator(f"[data-works='{size}']").wait_for(timeout=300_000)
                yield [str(size), f"{kernel:.2f} s", f"{time.perf_counter() - began:.1f} s"]


TABLES = [opening]
