import json
import re

import pytest

from cribengine.site.offline import LARGEST_KEPT, finish
from cribengine.site.translating.loading import load_language

PAGE = '<html><head></head><script id="__config"></script>{}</html>'


@pytest.fixture
def site(tmp_path):
    files = {
        "index.html": PAGE.format("home"),
        "règles du jeu/index.html": PAGE.format("rules"),
        "404.html": PAGE.format("lost"),
        "scores.html": "<html><head></head>copied in</html>",
        "assets/cribengine/runtime/runtime.json": "{}",
        "assets/theme.js.map": "",
        ".nojekyll": "",
        "final.mp4": "x" * (LARGEST_KEPT + 1),
        "icons/192.png": "the club's own",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    return tmp_path


def listed(site):
    return json.loads(re.search(r"RELEASE = (.*);", (site / "sw.js").read_text())[1])


def release(site, name="Club", **others):
    finish(site, names={"en": name, **others})
    return listed(site)


def all_files(release):
    return {name for part in (release, *release["languages"]) for name in part["files"]}


def test_keeps_what_pages_need_and_no_more(site):
    assert all_files(release(site)) == {
        "index.html",
        "règles du jeu/index.html",
        "scores.html",
        "assets/cribengine/navigation.js",
        "assets/cribengine/runtime/runtime.json",
        "icons/192.png",
        "icons/512.png",
        "licences.txt",
        "manifest.webmanifest",
    }
    assert (site / "icons/192.png").read_text() == "the club's own"
    assert (site / "scores.html").read_text() == "<html><head></head>copied in</html>"


def test_pages_and_engine_name_one_release_which_changes_with_any_file(site):
    first = release(site)
    page = (site / "règles du jeu/index.html").read_text()
    assert f'content="{first["id"]}" data-offline' in page
    assert 'href="../manifest.webmanifest"' in page
    assert first["id"] in (site / "assets/cribengine/runtime/runtime.json").read_text()
    assert release(site) == first
    (site / "scores.html").write_text("a new season")
    assert release(site)["id"] != first["id"]


def test_each_language_has_its_own_files_manifest_and_navigation(site):
    own = ("search/index.json", "assets/cribengine/prepared/1.json", "embed/index.html")
    more = (
        "assets/cribengine/packs/fr.zst",
        "fr/assets/previews/a.png",
        "fr/404.html",
        "fries.png",
    )
    for name in (*own, *(f"fr/{name}" for name in own), *more, "fr/rules/index.html"):
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / name).write_text(PAGE if name == "fr/rules/index.html" else "")
    kept = release(site, fr="Le club")
    english, french = (set(language["files"]) for language in kept["languages"])
    each = {*own, "manifest.webmanifest", "assets/cribengine/navigation.js"}
    assert english == {*each, "index.html", "règles du jeu/index.html"}
    assert french == {*(f"fr/{name}" for name in each), "fr/rules/index.html", more[0]}
    assert {"fries.png", "assets/cribengine/runtime/runtime.json"} < set(kept["files"])

    manifest = json.loads((site / "fr/manifest.webmanifest").read_text())
    wanted = {"name": "Le club", "lang": "fr", "start_url": "./", "scope": "../"}
    assert wanted.items() <= manifest.items()
    assert (site / "fr" / manifest["icons"][0]["src"]).exists()
    assert 'href="../manifest.webmanifest"' in (site / "fr/rules/index.html").read_text()
    assert 'PAGES = ["rules/"]' in (site / "fr/assets/cribengine/navigation.js").read_text()
    assert "fr/" not in (site / "assets/cribengine/navigation.js").read_text()


def test_a_page_tells_its_language_before_anything_can_start_the_engine(site):
    page = PAGE.format('<div class="crib-app">').replace("<head>", '<head><link rel="stylesheet">')
    (site / "index.html").write_text(load_language("fr", site).tell_scripts(page), "utf-8")
    assert release(site) == release(site)
    html = (site / "index.html").read_text("utf-8")
    assert html.count('id="crib-words"') == 1
    assert html.index('id="crib-words"') < html.index("engine.start()")


def test_a_name_stays_text_in_the_manifest(site):
    release(site, name := 'Zoë\'s "Pegs" </script> & Co')
    assert json.loads((site / "manifest.webmanifest").read_text())["name"] == name


def test_under_live_reload_nothing_is_kept(site):
    finish(site, names={"en": "Club"}, offline=False)
    assert "data-offline" not in (site / "index.html").read_text()
    assert "onfetch" not in (site / "sw.js").read_text()


def test_a_clubs_own_files_are_kept_up_to_a_total_and_the_build_names_the_rest(club, capsys):
    for number in range(4):
        club.write(f"docs/assets/photo{number}.jpg", bytes(4_000_000 + number))
    club.write("docs/badge.png", b"small")
    club.build(strict=True)
    kept = sorted(all_files(listed(club.out)))
    assert {"index.html", "badge.png", "assets/cribengine/cribengine.css"} <= set(kept)
    assert re.findall(r"photo(\d)", " ".join(kept)) == ["0", "1"]
    assert re.findall(r"photo(\d)", capsys.readouterr().err) == ["3", "2"]
    assert (club.out / "assets/photo3.jpg").exists()
