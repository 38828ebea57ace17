"""Takes the place of tests/conftest.py inside Pyodide, where there is no site and no process.

A test that needs one of those is skipped, for it has run on the host. Any other failure counts.
"""

import re

import pytest

HOST_ONLY = re.compile(
    r"No module named '(cribengine\.(cli|site)|numpy|numba|yaml|markdown|mkdocs)\b"
    r"|emscripten does not support processes"
)
WHOLE_GAMES = ("game", "together", "history", "strategy", "teaching")


def pytest_addoption(parser):
    parser.addoption("--thorough", action="store_true")


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: left to the host")


def pytest_collection_modifyitems(items):
    """Pyodide is slower still, so a test that plays whole games has only its first case."""
    seen = set()
    for item in list(items):
        slow = item.get_closest_marker("slow")
        repeated = item.function in seen and (slow or item.path.parent.name in WHOLE_GAMES)
        if repeated or (slow and not slow.args):
            items.remove(item)
        seen.add(item.function)


@pytest.fixture(scope="session")
def site_dir():
    pytest.skip("needs the built site")


def skipped_if_host_only(report):
    if report.failed and (need := HOST_ONLY.search(str(report.longrepr))):
        report.outcome, report.longrepr = "skipped", (report.nodeid, 0, need[0])
    return report


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return skipped_if_host_only((yield))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return skipped_if_host_only((yield))
