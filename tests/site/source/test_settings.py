import pytest
import yaml

from cribengine.rules.ruleset import Rules
from cribengine.site.content.house import differences
from cribengine.site.pages.gathering import HOUSE_PAGE
from cribengine.site.source.settings import STANDARD, covers, read_site
from tests.site.projects import CONFIG, numbers_in, words_of


@pytest.mark.parametrize(
    ("settings", "line", "words"),
    [
        ("house:\n  target: 61\n  mugins: true", 8, "mugins: did you mean muggins?"),
        ("house:\n  players: 3", 7, "Choose from match_points, muggins"),
        ("house:\n  target: 100", 7, "121 or to 61"),
        ("house:\n  muggins: sometimes", 7, "true or false"),
        ("house:\n  target: 61\n  skunk_lines: [90, 60]", 8, "below 60"),
        ("house:\n  target: 61\n  target: 121", 8, "target is given twice"),
        ("house:\n  target:61", 6, "such as target: 61"),
        ("house:\n  target: 61\n  leave_out: [manual]", 8, "as far as house:"),
        ("house:\n\ttarget: 61", 7, "spaces, not tabs"),
        ("house:\n  match_points: [1, 2\nleave_out: manual", 7, "bracket is still open"),
        ("house:\n  muggins:", 7, "give it a value"),
        ("house:\n\xa0\xa0muggins: true", 7, "no-break space"),
        ("house\n  # Ours\n  muggins: true", 6, "put a colon after it"),
        ("hose:\n  target: 61", 6, "hose: did you mean house?"),
        ("muggins: true", 6, "goes under house:"),
        ("leave_out:\n  - manual\n  - stratgy", 8, "stratgy: did you mean strategy?"),
        ("leave_out: show", 6, "did you mean rules/show.md?"),
        ("leave_out: tutorials/03-pairs.yml", 6, "did you mean learn/pairs.md?"),
        ("leave_out: [index.md]", 6, "needs a home page"),
        ("leave_out: {strategy: true}", 6, "list pages or folders"),
        ("examples_only: please", 6, "true or false"),
        ("relay: https://relay.example.org", 6, "WebSocket address"),
        ("relay: mqtt://relay.example.org:1883", 6, "WebSocket address"),
        ("relay: relay.example.org", 6, "WebSocket address"),
        ("relay: wss://relay.example.org:port", 6, "WebSocket address"),
        ("relay: true", 6, "WebSocket address"),
        ("runtime: nowhere", 6, "there is no folder"),
    ],
)
def test_a_wrong_setting_is_told_with_its_line_and_fix(club, settings, line, words):
    club.settings(settings)
    message = club.mistake()
    assert message.startswith(f"mkdocs.yml:{line}: ")
    assert words in message


@pytest.mark.parametrize(
    ("config", "line", "words"),
    [
        ("", 1, "empty"),
        (CONFIG + "house:\n  target: 61", 6, "belongs further in"),
        (CONFIG + "    house:\n      target: 61", 3, "indented past its name"),
        (CONFIG + "site_descripton: Ours", 6, "did you mean site_description?"),
        (CONFIG.replace("Club", "Crib: the club"), 1, "in quotes"),
        (CONFIG.replace("site_name: Club", ""), 1, "needs a name"),
        (CONFIG.replace("material", "materail"), 2, "did you mean material?"),
        (CONFIG.replace("cribengine", "cribengin"), 5, "did you mean cribengine?"),
        (CONFIG.replace("cribengine:", "cribengine\n      house:"), 5, "put a colon after it"),
        (CONFIG + "extra_css: club.css", 6, "square brackets"),
        (CONFIG + "use_directory_urls: false", 6, "Take this out"),
        (CONFIG + "nav:\n  - index.md\n  - rules/shw.md", 8, "did you mean rules/show.md?"),
        (CONFIG.replace("Club", "29"), 1, "Put it in quotes"),
        (CONFIG.replace("material", "mkdocs"), 2, "examples_only: true"),
        (CONFIG.replace("  - cribengine:\n", ""), 3, "add the line - cribengine"),
        (CONFIG.replace("theme", "# Café\ntheme").encode("cp1252"), 2, "set the encoding to UTF-8"),
    ],
)
def test_a_wrong_mkdocs_yml_is_told_with_its_line_and_fix(club, config, line, words):
    club.write("mkdocs.yml", config)
    message = club.mistake()
    assert message.startswith(f"mkdocs.yml:{line}: ")
    assert words in message


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ('target: "61"', {"target": 61}),
        ("skunk_lines: 90", {"skunk_lines": (90,)}),
        ("skunk_lines: 95, 65", {"skunk_lines": (95, 65)}),
        ("skunk_lines: no", {"skunk_lines": ()}),
        ("match_points: 1/2/4", {"match_points": (1, 2, 4)}),
        ("muggins: Yes", {"muggins": True}),
    ],
)
def test_house_rules_are_read_as_people_type_them(tmp_path, typed, meant):
    site = read_site("Club", tmp_path / "mkdocs.yml", {"house": yaml.safe_load(typed)})
    assert site.house == Rules(**meant)


@pytest.mark.parametrize("typed", ["ways, manual", "\n  -ways\n  -manual"])
def test_pages_to_leave_out_need_no_brackets(tmp_path, typed):
    site = read_site("Club", tmp_path / "mkdocs.yml", yaml.safe_load(f"leave_out: {typed}"))
    assert site.leave_out == ("ways", "manual")


@pytest.mark.parametrize(
    "name", ["ways", "ways/", "ways/lowball", "ways/lowball.md", "docs\\ways\\lowball.md"]
)
def test_a_page_is_named_by_its_file_address_or_folder(name):
    assert covers(name, "ways/lowball.md")
    assert not covers(name, "ways-and-means/lowball.md")


def test_the_house_page_lists_just_what_differs(club):
    club.settings("house: {target: 61, stinkhole: true, match_points: [2, 3, 3]}")
    club.build()
    page = words_of(club.article("rules/house"))
    changed = differences(Rules(target=61, stinkhole=True, match_points=(2, 3, 3)))
    assert {one.page: numbers_in(one.here) for one in changed} == {
        "ways/short-game.md": [61],
        "rules/winning.md": [30],
        "ways/matches.md": [2, 3],  # a game to 61 has no double skunk
        "ways/stinkhole.md": [60],
    }
    assert all(one.here in page and one.standard in page for one in changed)
    assert "muggins" not in page
    assert "Play to 61." in club.article()


def test_the_standard_rules_spelt_out_are_no_difference(club):
    assert differences(Rules(skunk_lines=(90, 60))) == []
    club.settings("house: {target: 121, muggins: no}")
    club.write(f"docs/{HOUSE_PAGE}", (STANDARD / "docs" / HOUSE_PAGE).read_bytes())
    club.build()
    assert not (club.out / "rules/house").exists()
    club.write(f"docs/{HOUSE_PAGE}", "The loser buys the drinks.")
    club.build()
    assert "drinks" in club.article("rules/house")
