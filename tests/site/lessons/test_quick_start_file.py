"""The quick start's file, as a club changes it."""

from dataclasses import replace

import pytest
import yaml

from cribengine import CribbageError
from cribengine.site.lessons.gathering import lessons_of, quick_start_of
from cribengine.site.lessons.pages import lesson_pages, outline
from cribengine.site.source.settings import STANDARD, Site

FILE = (STANDARD / "tutorials/00-quick-start.yml").read_text("utf-8")


def site_with(club, text):
    club.write("tutorials/ours.yml", text)
    return Site("Club", club.config_file)


@pytest.mark.parametrize(
    ("old", "new", "at", "words"),
    [
        ("deals:", "deels:", "deels:", "did you mean deals"),
        ("id: quick-start", "id: ours", "id: ours", "should be quick-start"),
        ("needs: 22 40", "needs: 22", "needs:", "two numbers"),
        ("starter: 5S", "starter: KH", "starter: KH", "appears twice"),
        ("starter: 5S", "stater: 5S", "stater", "did you mean starter"),
        ("yours: 3C 4D", "yours: 3C", "yours: 3C", "cards"),
        ("find count count", "find count", "help: find", "three words"),
        ("find count count", "find count guess", "help: find", "watch, find or count"),
        ("  nobs:", "  knobs:", "knobs", "did you mean nobs"),
        ("  nobs:", "  # nobs:", "rules:", "add a line for nobs"),
        ("race to {{ house.target", "race to {{ house.targte", "goal:", "did you mean target"),
    ],
)
def test_a_mistake_names_its_line(club, old, new, at, words):
    text = FILE.replace(old, new)
    with pytest.raises(CribbageError) as caught:
        quick_start_of(site_with(club, text))
    first = str(caught.value).splitlines()[0]
    assert f"ours.yml:{text[: text.index(at)].count(chr(10)) + 1}: " in first
    assert words in first


def test_a_game_that_might_never_end_is_refused(club):
    deals = [{"yours": "2 4 6 8 10 Q", "theirs": "2 4 6 8 10 Q", "starter": "K"}]
    with pytest.raises(CribbageError, match="so that the game ends"):
        quick_start_of(site_with(club, yaml.safe_dump(yaml.safe_load(FILE) | {"deals": deals})))


def test_a_club_replaces_it_or_leaves_it_out(club):
    site = site_with(
        club, FILE.replace("title: Quick start", "title: Ours").replace("22 40", "9 9")
    )
    assert quick_start_of(site).game["needs"] == "9 9"
    assert lesson_pages(site)[0].path == "learn/quick-start.md"
    listed = yaml.safe_load(outline(site))
    assert (listed["quick"], listed["lessons"][0]["id"]) == ("Ours", "card-values")
    assert "quick" not in yaml.safe_load(outline(replace(site, leave_out=("learn/quick-start",))))


def test_a_clubs_lesson_with_its_id_takes_its_place(club):
    step = {"id": "a", "text": "Add.", "do": "add", "cards": "5 5"}
    site = site_with(club, yaml.safe_dump({"id": "quick-start", "title": "Ours", "steps": [step]}))
    assert quick_start_of(site) is None
    assert lessons_of(site)[0].id == "quick-start"
