"""Every page goes live, passes axe in light and dark, fits a phone and asks no other host."""

import pytest

from tests.browser.accessibility import axe_faults, sideways_scroll
from tests.browser.driving import DESKTOP, wait_live

SAMPLE = ["", "play/", "manual/settings/", "fr/", "fr/play/"]
SCHEMES = ("slate", "default")
NARROWEST = {"width": 320, "height": 640}
SIDEWAYS = {"width": 740, "height": 360}

# By a link, as a reader goes: the engine then starts only once.
FOLLOW_LINK = """(url) => new Promise((arrived) => {
  let pages = 0;
  const watch = document$.subscribe(() => ++pages > 1 && arrived(watch.unsubscribe()));
  document.body.appendChild(Object.assign(document.createElement("a"), { href: url })).click();
  document.body.lastChild.remove();
})"""


def faults_of(page, schemes=SCHEMES):
    found = []
    for size, scheme in ((DESKTOP, "slate"), (SIDEWAYS, None), (NARROWEST, "default")):
        page.set_viewport_size(size)
        if extra := sideways_scroll(page):
            found.append(f"{extra} px too wide at {size['width']}")
        if scheme in schemes:
            page.evaluate("(scheme) => { document.body.dataset.mdColorScheme = scheme }", scheme)
            page.evaluate("() => new Promise((drawn) => requestAnimationFrame(drawn))")
            found += [f"{scheme}: {fault}" for fault in axe_faults(page)]
    return found


@pytest.fixture
def addresses(request, site_dir):
    pages = [path.relative_to(site_dir).as_posix() for path in site_dir.rglob("index.html")]
    every = sorted(page.removesuffix("index.html") for page in pages)
    every = [it for it in every if not it.endswith("embed/")]  # see test_embedding.py
    assert set(SAMPLE) < set(every)
    return every if request.config.getoption("thorough") else SAMPLE


@pytest.mark.parametrize("language", ["", "fr/"])
def test_every_page_is_usable_by_everyone(visitor, addresses, language):
    page = visitor.open(f"{language}score/")
    faults = []
    for address in (it for it in addresses if it.startswith("fr/") == bool(language)):
        page.evaluate(FOLLOW_LINK, visitor.url + address)
        wait_live(page)
        assert page.url.startswith(visitor.url + address)
        # axe is slow, and a page is the same in both languages but for its words.
        schemes = SCHEMES if address in SAMPLE else [SCHEMES[bool(language)]]
        faults += [f"/{address} {fault}" for fault in faults_of(page, schemes)]
    assert not faults, "\n".join(faults)


def test_the_sweep_can_fail(visitor):
    page = visitor.open("404.html")
    assert faults_of(page) == []
    page.evaluate("document.querySelector('p').style = 'width: 400px; color: #245'")
    faults = "\n".join(faults_of(page))
    assert "too wide at 320" in faults
    assert "color-contrast" in faults
