"""Fixtures for driving the built site. Without Chromium these tests fail; they never skip."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import launch
from tests.browser.driving import TIMEOUT_MS, SiteHandler, Visitor, serving
from tests.browser.native import WithNativeEngine

expect.set_options(timeout=TIMEOUT_MS)
# These files test how a page looks and what its scripts do, whichever Python answers it.
OF_THE_PAGE = (
    *("analysis", "class", "course", "history", "large", "layout", "motion", "no_wait", "one_box"),
    *("paper", "poor_sight", "reference", "search", "squares_page", "table", "taps", "theme"),
    "within_a_tap",
)


@pytest.fixture(scope="session")
def playwright():
    """A process can run only one."""
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    with launch(playwright) as chromium:
        yield chromium


@pytest.fixture(scope="module")
def site_url(site_dir, request):
    """The standard site's address, under a sub-path and ending in a slash.

    Starting Pyodide for every page is most of these tests' time, so only a thorough run does. The
    tests of the engine itself serve the site on their own, and always do.
    """
    of_the_page = request.path.stem.removeprefix("test_") in OF_THE_PAGE
    pyodide = request.config.getoption("thorough") and not of_the_page
    with serving(site_dir, SiteHandler if pyodide else WithNativeEngine) as url:
        yield url


@contextmanager
def _checked_visitor(browser, site_url):
    visitor = Visitor(browser, site_url)
    yield visitor
    problems = list(visitor.problems)
    visitor.close()
    assert problems == []


@pytest.fixture
def visitor(browser, site_url):
    """Fails the test on a console error or an outside request left in `visitor.problems`."""
    with _checked_visitor(browser, site_url) as visitor:
        yield visitor


@pytest.fixture(scope="module")
def module_visitor(browser, site_url):
    """The same, for a page that a whole module shares so that the engine starts only once."""
    with _checked_visitor(browser, site_url) as visitor:
        yield visitor
