"""Settings and fixtures for every test."""

import os
import signal

import pytest
from hypothesis import HealthCheck, settings

from gamescore.hosts import jupyter
from tests import browser

os.environ["TQDM_DISABLE"] = "1"  # a progress bar comes only on a slow run, and is no output
# A shell starts a background job with Ctrl-C ignored, and some tests press it.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


# The lessons run first, and the games keep both workers busy until the last has finished. So the
# site finds every lesson's outputs ready. The quick tests fill in at the end.
ORDER = (
    "tests/lessons/test_0",
    "tests/lessons/test_1",
    "tests/games/",
    "tests/live/",
    "tests/site/",
    "",
)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A file stays with one worker, but each of the site's slow tests goes to whichever is free."""
    items.sort(key=lambda item: [item.nodeid.startswith(start) for start in ORDER].index(True))
    for item in items:
        if "chromium" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.browser)
        fixtures = getattr(item, "fixturenames", ())
        if "site" not in fixtures or "school" in fixtures:  # which is slow to make twice
            item.add_marker(pytest.mark.xdist_group(_group(item)))


def _group(item):
    """Tests that share something slow to make: a lesson's run, a live class's pages, or a file."""
    if item.path.parent.name == "live":
        return "live"
    if item.path.parent.name == "lessons":
        if item.path.stem[5:7].isdigit():
            return f"lesson {item.path.stem[5:7]}"
        if item.path.stem == "test_notebooks" and hasattr(item, "callspec"):
            return f"lesson {item.callspec.params['name'][:2]}"
    return item.path.stem


@pytest.fixture(autouse=True)
def fresh_kernel(monkeypatch):
    """No test finds another's work, nor that of a notebook from which pytest was started."""
    monkeypatch.setattr(jupyter.Kernel, "current", None)
    monkeypatch.delenv(jupyter.NOTEBOOK, raising=False)


@pytest.fixture(scope="session")
def course_outputs(tmp_path_factory):
    """Lets tests/course.py run lessons, and share their outputs with the other worker."""
    from tests import course

    own = tmp_path_factory.getbasetemp()
    course.shared = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "outputs"
    course.shared.mkdir(exist_ok=True)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    return _no_skips_in_ci(report)


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    report = yield
    return _no_skips_in_ci(report)


def _no_skips_in_ci(report):
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"In CI a skip is a failure: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def chromium():
    if browser.find_chromium() is None:
        pytest.skip("no Chromium or Chrome was found, so the browser tests are skipped")
    with browser.launched(browser.FRUGAL) as running:
        yield running


@pytest.fixture
def page(chromium):
    """A fresh tab, on a laptop's screen. Anything in its console fails the test."""
    context = chromium.new_context(viewport={"width": 1366, "height": 768})
    tab = context.new_page()
    complaints = browser.listen(tab)
    yield tab
    context.close()
    assert complaints == []
