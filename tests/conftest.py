"""The standard site, built once for all the tests of a run."""

import os
from collections import Counter

import pytest
from filelock import FileLock
from hypothesis import HealthCheck, settings

from cribengine.site.plugin import UNPREPARED
from cribengine.site.project import building
from cribengine.site.source.settings import STANDARD
from tests.browser.relays import STAND_IN

# Property tests try the same cases on every run, and a busy machine is no failure.
settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")

# These files go first, so that no worker is left to finish one alone.
LONGEST = ("check_shipped.py", "test_together.py", "test_table.py", "test_every_page.py")
# The browser's tests take most of the time, so a quick run of everything has only these of them.
QUICK_IN_A_BROWSER = ("analysis", "home", "motion", "prepared", "rules_pages")


def pytest_addoption(parser):
    parser.addoption(
        "--thorough",
        action="store_true",
        help="check every page where a sample is usual, as CI does",
    )


def pytest_collection_modifyitems(config, items):
    """Without --thorough, a test marked `slow(keep)` runs only for its first `keep` cases."""
    items.sort(key=lambda item: item.path.name not in LONGEST)
    if config.getoption("thorough"):
        return
    cases = Counter()
    everything = config.args_source == pytest.Config.ArgsSource.TESTPATHS
    for item in items:
        sampled = item.path.stem.removeprefix("test_") in QUICK_IN_A_BROWSER
        if everything and item.path.parent.name == "browser" and not sampled:
            item.add_marker(pytest.mark.skip("slow: use --thorough, or name the file"))
        elif slow := item.get_closest_marker("slow"):
            cases[item.function] += 1
            if cases[item.function] > (*slow.args, 0)[0]:
                item.add_marker(pytest.mark.skip("slow: use --thorough"))


@pytest.fixture(scope="session")
def run_folder(tmp_path_factory):
    """A folder that all the workers of this run share."""
    folder = tmp_path_factory.getbasetemp()
    return folder.parent if "PYTEST_XDIST_WORKER" in os.environ else folder


@pytest.fixture
def unprepared(monkeypatch):
    """Builds leave out the prepared replies, which take most of a first build's time."""
    monkeypatch.setenv(UNPREPARED, "1")


def _built(out, **options):
    with FileLock(f"{out}.lock"):
        if not out.exists():
            building.build(STANDARD / "mkdocs.yml", out, **options)
    return out


@pytest.fixture(scope="session")
def site_dir(run_folder):
    """The built standard site. Tests must not change it."""
    return _built(run_folder / "standard-site")


@pytest.fixture(scope="session")
def relay_site_dir(run_folder):
    """The same with a relay, whose address `relays.host_for` fills in."""
    return _built(run_folder / "relay-site", spare_relay=lambda _: STAND_IN)
