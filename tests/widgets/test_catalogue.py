"""Whatever an example says has come through the catalogue, and whatever it keeps has no language.

Each is driven in French and in the made-up language by turns, so a cache that kept words would
put one in the other.
"""

import html
import json
import random
import re
from collections import defaultdict
from urllib.parse import parse_qsl, urlsplit

import pytest

from cribengine.rules.ruleset import Rules
from cribengine.teaching.classes.work import step_print
from cribengine.widgets import KINDS
from cribengine.widgets.core.page import Page
from tests.made_up import english_in, texts_of, written
from tests.widgets import pupils
from tests.widgets.bilingual import Bilingual, faults_in, french
from tests.widgets.driving import Example
from tests.widgets.together import meeting

TYPED = ("4 4 5 6 7", "5 5 6 7 J K", "K Q 7 go go 2", "3 5 4", "12", "qq 5 5 6 J qq 4", "qq", "")
TAPS = 40
A_WHOLE_GAME = 900


@pytest.fixture(autouse=True)
def _no_time_passes(monkeypatch):
    """Work that is done for half a second at a stretch must get as far in each language."""
    monkeypatch.setattr(Page, "clock", lambda _: 0.0)


def options_on(page):
    starts = re.findall('data-start="(.*?)"', page.read_text("utf-8"))
    return [json.loads(html.unescape(start))["options"] for start in starts]


@pytest.fixture(scope="module")
def fences(site_dir):
    """The options of the standard site's examples, by kind: each in English and in French."""
    found = defaultdict(list)
    for page in sorted((site_dir / "fr").rglob("index.html")):
        in_english = site_dir / page.relative_to(site_dir / "fr")
        for english, translated in zip(options_on(in_english), options_on(page), strict=True):
            del translated["widget"]
            found[english.pop("widget")].append((english, translated))
    return found


def tap_something(example, chance, strays):
    """Mostly a move, and now and then anything else, with something typed."""
    waits = example.find("data-then")
    buttons = [b for b in example.find("data-do") if b["tag"] == "button" and "disabled" not in b]
    moves = [b for b in buttons if "data-move" in b and b.get("aria-pressed") != "true"]
    boxes = [box["name"] for box in example.find("name") if box["tag"] == "input"]
    straying = chance.random() < strays
    if waits and not straying:
        example.do(waits[0]["data-then"])
    elif straying and boxes and chance.random() < 0.4:
        example.do("type", **{chance.choice(boxes): chance.choice(TYPED)})
    elif buttons:
        example.tap(chance.choice(buttons if straying or not moves else moves))


def faults_met(example, taps, seed, strays=0.5):
    chance = random.Random(seed)
    for _ in range(taps):
        tap_something(example, chance, strays)
        if example.find("data-winner") and not strays:
            break
    content = written([example.made_up.state["options"], *TYPED, "Ann", pupils.OWN])
    return english_in(example.made_up_texts(), content) | example.french_faults()


@pytest.mark.slow(6)
@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_of_example(fences, kind, pytestconfig):
    samples = fences[kind] if pytestconfig.getoption("thorough") else fences[kind][:2]
    assert samples
    faults = set()
    for seed, options in enumerate((samples * 2)[: max(2, len(samples))]):
        faults |= faults_met(Bilingual(kind, options), TAPS if seed < 2 else TAPS // 2, seed)
    assert faults == set()


@pytest.mark.slow(1)
@pytest.mark.parametrize(
    "way", ["", "three", "four", "captain", "five-card", "lowball", "muggins", "pass-and-play"]
)
def test_a_whole_game_and_what_is_made_of_it_after(way):
    query, house = {"game": "7"} | ({"way": way} if way else {}), Rules(target=61 if way else 121)
    game = Bilingual("game", query=query, house=house)
    faults = faults_met(game, A_WHOLE_GAME, seed=1, strays=0)
    assert game.find("data-winner")
    for kind in ("review", "history", "game"):
        faults |= faults_met(Bilingual(kind, stored=game.stored), TAPS, 2, strays=0.2)
    assert faults == set()


def test_a_class_is_kept_alike_whatever_language_its_work_was_done_in(fences):
    with french().spoken():
        link = pupils.link("Ann", "8", "4", "skip")
    classroom = Bilingual("class", fences["class"][0], query={"work": link.partition("=")[2]})
    while classroom.find("data-then"):
        classroom.do("work")
    assert pupils.pupils(classroom) == ["Ann"]
    assert "My class" in json.loads(classroom.stored["classes"])["classes"]
    assert classroom.french_faults() == set()
    classroom.do("pupil", "Ann")
    assert faults_met(classroom, TAPS, 1) == set()


def test_a_classs_sheet_and_files_are_named_in_the_readers_language():
    classroom = pupils.teacher(link=pupils.link("Ann", "6", "2", "0"))
    links = [urlsplit(tag["href"]).query for tag in classroom.find("href")]
    sheets = [dict(parse_qsl(query)) for query in links if "own=" in query]
    titles = {"Most missed": "Les plus manquées", "Double runs": "doubles suites"}
    english = " ".join(Example("worksheet", query=sheet).text for sheet in sheets)
    with french().spoken():
        translated = " ".join(Example("worksheet", query=sheet).text for sheet in sheets)
        file = classroom.do("export").effects["download"]
    for ours, theirs in titles.items():
        assert ours in english
        assert ours not in translated
        assert theirs.lower() in translated.lower()
    assert file["name"] == "cribbage-classe-2030-01-15.json"
    assert pupils.pupils(pupils.teacher().do("import", file["text"]).do("yes")) == ["Ann"]


def test_work_on_a_lesson_names_its_steps_alike_in_each_language(fences):
    for pair in fences["lesson"]:
        english, translated = ([*map(step_print, it["lesson"]["steps"])] for it in pair)
        assert translated == english


def test_two_at_a_shared_table_each_read_their_own():
    class InFrench(meeting.Device):
        def do(self, *tap, **typed):
            with french().spoken():
                return super().do(*tap, **typed)

    host = meeting.Device().do("start", name0="", length="61")
    guest = InFrench(host.post["key"]).hear(host).do("sit", name0="")
    meeting.exchange([host, guest])
    drawn = set()

    def in_a_second_deal():
        drawn.update((guest.html, guest.said))
        return all(len(device.sitting.record.deals) == 2 for device in (host, guest))

    meeting.play_until([host, guest], in_a_second_deal)
    assert host.sitting.record.deals[0] == guest.sitting.record.deals[0]
    assert "Player 2" in host.text
    assert "Joueur 1" in guest.text
    assert faults_in(drawn) == set()


def test_english_that_missed_the_catalogue_is_noticed():
    html = '<p aria-label="Your hand">⟦Ýóú ĺáý JS, a pair⟧ <b>Ann</b></p>'
    assert english_in(texts_of(html), "Ann") == {"Your hand", "pair"}


@pytest.mark.parametrize(
    "text",
    [
        *("Tap your card", "%(name)s marque", "À côté de <b>le 5</b>", "Plus de as", "4.7 points"),
        *("Total : 5", "Total: 5", "55%", "« go »", "1,5 points", "0 cartes"),
    ],
)
def test_bad_french_is_noticed(text):
    assert faults_in([text])
    assert not faults_in(["Total\u00a0: 21 points, «\u00a0one for his nobs\u00a0», 4,7\u00a0%"])
