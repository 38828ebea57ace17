"""A club's site in several languages, and in French alone."""

import re
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit

import pytest

from cribengine import messages
from cribengine.site import runtime
from cribengine.site.plugin import UNPREPARED
from cribengine.site.source.standard import STANDARD, STARTER
from tests.site.conftest import no_runtime
from tests.site.projects import Project, contents, words_of

URL = "https://club.example/crib/"
KEPT = ("index.md", "rules/show.md", "rules/deal.md", "rules/cards.md", "rules/house.md")
PAGES = (path.relative_to(STANDARD / "docs").as_posix() for path in STANDARD.glob("docs/**/*.md"))
LESSONS = (
    re.search(r"(?m)^id: (.*)", it.read_text("utf-8")) for it in STANDARD.glob("tutorials/*")
)
MOST = [
    *(page for page in PAGES if page not in (*KEPT, "manual/index.md")),
    *(f"learn/{found[1]}" for found in LESSONS),
]
MOST.remove("learn/index.md")
GERMAN = {
    "Menu": "Menü",
    "Close the menu": "Menü schließen",
    "Home": "Startseite",
    "Text size": "Schriftgröße",
    "Licences": "Lizenzen",
    "Language": "Sprache",
    "No such page": "Seite nicht gefunden",
    "Go to the home page": "Zur Startseite",
    "Score a hand": "Blatt zählen",
    "Settle an argument": "Streit schlichten",
    "Learn and play": "Lernen und spielen",
    "This page is in %(language)s.": "Diese Seite ist auf %(language)s.",
}
OWN_FRENCH = """
msgctxt "mkdocs.yml"
msgid "Club"
msgstr "Le Cercle"

msgctxt "mkdocs.yml"
msgid "No drinks on the table."
msgstr "Pas de verre sur la table."

msgctxt "mkdocs.yml"
msgid "News"
msgstr "Nouvelles"
"""
NIGHT_IN_FRENCH = """\
title: Votre première soirée
section: Au club
summary: On compte à voix haute.
steps:
  - id: cut
    text: Bienvenue!
  - id: discard
    text: Le crib est à vous.
  - id: fifteens
    text: Montrez chaque quinze.
  - id: count
    text: Toute la main.
"""


def small(folder, languages, more=""):
    club = Project(folder / "club")
    club.settings(f"languages: {languages}\nleave_out: {MOST}\n{more}")
    for name in ("docs/index.md", "docs/club.svg", "docs/our-club.md", "tutorials/club-night.yml"):
        club.write(name, (STARTER / name).read_bytes())
    return club


@pytest.fixture(scope="module", autouse=True)
def quickly():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(UNPREPARED, "1")
        patch.setattr(runtime, "publish", no_runtime)
        yield


@pytest.fixture(scope="module")
def mixed(tmp_path_factory, quickly):
    """English, French, and a German of a dozen messages."""
    rules = "own_rules: [No drinks on the table., The loser deals.]"
    club = small(tmp_path_factory.mktemp("mixed"), "[en, fr, de]", rules)
    club.config_file.write_text(club.config_file.read_text() + "\nsite_nonsense: 1\n")
    german = (f'msgid "{english}"\nmsgstr "{said}"\n' for english, said in GERMAN.items())
    club.write("translations/de/messages.po", "\n".join(german))
    club.write("translations/fr/ours.po", OWN_FRENCH)
    club.write("tutorials/club-night.fr.yml", NIGHT_IN_FRENCH)
    club.write("docs/about.md", "---\nhide: [toc]\n---\n# About\n\n[En français](about.fr.md#a)")
    club.write(
        "docs/about.fr.md",
        """\
        # À propos {#a}

        ![Photo](club.svg) [Manuel](manual/index.md) [Seul](seul.fr.md) [English](about.en.md)
        <img alt="" srcset="../club.svg 2x" style="background: url('../club.svg')">
        """,
    )
    club.write("docs/seul.fr.md", "# Seulement en français")
    club.write("docs/news/june.md", "# June\n\n[Gone](../../minutes/)")
    club.write("docs/rules/deal.md", "# The deal\n\nOurs, with no cut.")
    club.write("docs/rules/cards.fr.md", "# Nos cartes")
    club.warnings = club.build(site_url=URL)
    return club


def alternates(html):
    return dict(re.findall(r'<link rel="alternate" hreflang="(.*?)" href="(.*?)">', html))


def article_language(html):
    return (re.findall(r'<article [^>]*lang="(.*?)"', html) or [None])[0]


def test_a_third_language_of_a_dozen_messages_builds_and_shows(mixed):
    page = mixed.page("de/rules/show")
    assert '<html lang="de"' in page
    assert all(word in page for word in ("Menü schließen", "Schriftgröße", "Lizenzen"))
    assert "Zum Inhalt" in page  # Material's own
    assert article_language(page) == "en"
    assert "Diese Seite ist auf Englisch." in words_of(page)
    assert '<crib-widget lang="de"' in page
    assert "site-model-written" not in page


def test_each_language_has_only_what_is_its_own(mixed):
    files = contents(mixed.out / "fr")
    own = r"(.*/)?index\.html|assets/previews/.*|search/.*|manifest\..*|.*/navigation\.js"
    assert [name for name in files if not re.fullmatch(own, name)] == []
    assert "embed/index.html" in files
    assert "manual/index.html" not in files


def test_every_link_of_every_language_leads_to_a_file(mixed):
    files, broken = contents(mixed.out), set()
    for name in (name for name in files if name.endswith("index.html")):
        links = re.findall(r"""(?:\s(?:href|src|srcset)="|url\(')([^"' ]+)""", files[name].decode())
        for link in links:
            address = urlsplit(urljoin(URL + name, link))._replace(query="", fragment="").geturl()
            path = unquote(address.removeprefix(URL))
            if address.startswith("https://club.example") and not (
                {path, str(Path(path, "index.html").as_posix())} & files.keys()
            ):
                broken.add(address)
    assert broken == {f"{URL}minutes/"}


def test_a_warning_is_given_once(mixed):
    assert len(mixed.warnings) == 2
    assert "site_nonsense" in mixed.warnings[0]
    assert "june.md:3: ../../minutes/" in mixed.warnings[1]


def test_a_page_is_translated_by_the_file_beside_it(mixed):
    french = mixed.page("fr/about")
    assert "À propos" in mixed.article("fr/about")
    assert article_language(french) is None
    assert 'data-md-type="toc" hidden' in french
    assert 'og:locale" content="fr_CA"' in french
    assert "site-model-written" in french
    assert "site-model-written" not in mixed.page("about")
    both = {"en": f"{URL}about/", "fr": f"{URL}fr/about/", "x-default": f"{URL}about/"}
    assert alternates(french) == alternates(mixed.page("about")) == both
    assert not (mixed.out / "about.fr").exists()


def test_a_link_to_a_marked_file_leads_to_that_language(mixed):
    assert 'hreflang="fr" href="../fr/about/#a"' in mixed.article("about")
    links = re.findall(r"<a (.*?)>", mixed.article("fr/about"))
    assert links == [
        'hreflang="en" href="../../manual/"',
        'href="../seul/"',
        'hreflang="en" href="../../about/"',
    ]


@pytest.mark.parametrize(
    ("url", "code", "original"),
    [
        ("fr/our-club", "en", "our-club"),
        ("seul", "fr", "fr/seul"),
        ("fr/rules/deal", "en", "rules/deal"),
    ],
)
def test_a_page_with_no_translation_is_marked_with_its_true_language(mixed, url, code, original):
    page = mixed.page(url)
    assert article_language(page) == code
    assert f'<title lang="{code}">' in page
    assert f'<a href="./" lang="{code}" aria-current="page">' in page
    assert alternates(page) == alternates(mixed.page(original)) == {}
    assert f'<link rel="canonical" href="{URL}{original}/">' in page
    sitemap = re.findall("<loc>(.*?)</loc>", (mixed.out / "sitemap.xml").read_text())
    assert sitemap.count(f"{URL}{original}/") == 1
    assert f"{URL}{url}/" not in sitemap


def test_a_clubs_french_for_a_standard_page_leaves_the_english(mixed):
    assert "Nos cartes" in mixed.article("fr/rules/cards")
    assert "Nos cartes" not in mixed.page("rules/cards")
    assert article_language(mixed.page("rules/cards")) is None


def test_the_words_of_the_settings_are_translated(mixed):
    house = mixed.page("fr/rules/house")
    assert "<li>Pas de verre sur la table.</li>" in house
    assert '<li lang="en">The loser deals.</li>' in house
    assert "<summary>Nouvelles</summary>" in house
    assert '<summary lang="en">News</summary>' in mixed.page("de")
    assert "- Le Cercle</title>" in house


def test_a_home_page_marks_only_the_clubs_own_part(mixed):
    assert re.search('<div class="crib-club" lang="en">', mixed.page("fr"))
    assert article_language(mixed.page("fr")) is None
    assert article_language(mixed.page("de")) == "en"
    assert mixed.page("de").count("site-screen-only") == 1


def test_a_lesson_is_translated_by_its_words_alone(mixed):
    assert "Montrez chaque quinze." in mixed.article("fr/learn/club-night")
    assert set(alternates(mixed.page("learn/club-night"))) == {"en", "fr", "x-default"}
    assert '<p lang="en">Welcome!' in mixed.article("de/learn/club-night")
    assert '<strong lang="de">' in mixed.article("de/learn/club-night")


def test_the_course_marks_the_title_of_a_lesson_with_no_translation(mixed):
    marked = re.findall('<bdi lang="en">(.*?)</bdi>', mixed.article("de/learn"))
    assert marked == ["Your first club night", "At our club", "Your first club night"]
    assert "<bdi lang" not in mixed.article("fr/learn") + mixed.article("learn")


def test_the_one_error_page_has_every_language(mixed):
    page = (mixed.out / "404.html").read_text("utf-8")
    assert re.findall('<main lang="(.*?)"', page) == ["en", "fr", "de"]
    assert "Seite nicht gefunden" in page


def test_french_alone(tmp_path):
    club = small(tmp_path, "French", "house: {target: 61}")
    club.write("docs/nous.md", "# Nous\xa0: un club\n\n## Où\xa0: ici")
    english = messages.catalogue
    assert club.build(strict=True) == []
    assert messages.catalogue is english
    assert not (club.out / "fr").exists()
    assert ">Nous\xa0: un club</a>" in club.page("rules/show")
    assert "Où : ici" not in club.page("nous")
    assert 'id="the-length-of-a-game"' in club.page("rules/house")
    assert '<html lang="fr"' in club.page("rules/show")
    assert "site-languages" not in club.page()
    marked = {url: article_language(club.page(url)) for url in ("nous", "our-club", "manual")}
    assert marked == {"nous": None, "our-club": "en", "manual": "en"}
    assert article_language(club.page("learn/club-night")) == "en"


@pytest.mark.slow
def test_a_mistake_in_a_later_language_is_told_once_and_costs_nothing(tmp_path):
    club = small(tmp_path, "[en, fr]")
    club.write("docs/our-club.fr.md", "# Nous\n\n[Règles](regles.md)")
    (mistake,) = club.mistake().splitlines()
    assert mistake.startswith("docs/our-club.fr.md:3: regles.md: there is no such file.")
    assert not club.out.exists()


@pytest.mark.slow
def test_a_blogs_posts_keep_their_addresses_and_say_their_languages(tmp_path):
    club = small(tmp_path, "[fr, en]")
    club.config_file.write_text(club.config_file.read_text().replace("search", "blog", 1))
    club.write("docs/blog/index.md", "# Nouvelles")
    club.write("docs/blog/posts/a.md", "---\ndate: 2024-01-02\n---\n# Janvier\n\nFroid.")
    club.write("docs/blog/posts/a.en.md", "# January\n\nCold.")
    club.write("docs/blog/posts/b.fr.md", "---\ndate: 2024-02-02\n---\n# Mars\n\nDoux.")
    assert club.build(strict=True) == []
    assert "Cold." in club.article("en/blog/2024/01/02/janvier")
    assert article_language(club.page("en/blog/2024/02/02/mars")) == "fr"
    excerpts = re.findall(r'<article class="md-post md-post--excerpt"(.*?)>', club.page("en/blog"))
    assert excerpts == [' lang="fr"', ""]
    assert "Cold." in club.page("en/blog")
    assert alternates(club.page("en/blog/2024/01/02/janvier"))["fr"].startswith("../")


def test_a_site_that_has_not_asked_stays_english_and_is_told_the_setting(club, capsys):
    club.write(
        "mkdocs.yml",
        "site_name: C\ntheme:\n  name: material\n  language: fr\nplugins: [cribengine]",
    )
    club.write("docs/us.md", "# Us")
    club.write("docs/us.fr.md", "# Nous")
    assert club.build(strict=True) == []
    assert '<html lang="en"' in club.page("us")
    assert "hreflang" not in club.page("us")
    assert article_language(club.page("us.fr")) == "fr"
    advice = capsys.readouterr().err
    assert re.search(r"mkdocs.yml:4: .* languages: \[fr\]", advice)
    assert re.search(r"us.fr.md:1: .* languages: \[en, fr\]", advice)


def test_a_translation_is_set_aside_with_its_language_or_by_leave_out(club):
    club.write("docs/us.md", "# Us")
    club.write("docs/us.FR.md", "# Nous")
    club.write("docs/how.to.md", "# How")
    for settings in ("languages: en", "languages: fr\nleave_out: us.FR.md"):
        club.settings(settings)
        club.build()
        assert "Nous" not in club.page("us")
        assert (club.out / "how.to").is_dir()
        assert not (club.out / "us.FR").exists()


def test_a_clubs_folder_may_not_have_a_languages_address(club):
    club.settings("languages: [en, fr]")
    club.write("docs/fr/nous.md", "# Nous")
    assert club.mistake().startswith("docs/fr/nous.md:1: the address fr/ is kept")


def test_a_language_with_no_translation_is_refused(club):
    club.settings("languages:\n  - en\n  - de")
    assert re.fullmatch("mkdocs.yml:8: languages: de .* cribengine translate de", club.mistake())


def test_examples_alone_speak_the_one_language_given(club):
    club.settings("examples_only: true\nlanguages: fr")
    club.write("docs/index.md", "```crib\nwidget: show\ncards: 5 5 5 J 5\n```")
    club.build()
    assert '<crib-widget lang="fr"' in club.page()
    assert '"language":"fr"' in club.page()


def test_a_language_that_material_lacks_has_its_code_and_direction(club):
    club.settings("languages: yi")
    club.write("translations/yi/messages.po", 'msgctxt "theme"\nmsgid "Search"\nmsgstr "זוכן"')
    club.build()
    assert '<html lang="yi"' in club.page()
    assert '<body dir="rtl"' in club.page()
    assert 'placeholder="זוכן"' in club.page()
