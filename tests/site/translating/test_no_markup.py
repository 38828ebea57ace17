"""A site whose every translation ends in HTML, Markdown and Jinja shows all of that as text."""

import json
from html.parser import HTMLParser

import pytest

from cribengine.site import runtime
from cribengine.site.plugin import UNPREPARED
from cribengine.site.translating.loading import standard_english
from tests.site.conftest import no_runtime
from tests.site.project.test_languages import MOST
from tests.site.projects import Project, words_of

MARKUP = """ </script></title><zq>" zq="' zq=' ![](//zq) __zq__ {{ 76+1 }}zq {: .zq }"""
KEPT = {"index.md", "chart.md", "learn/muggins", "reference/glossary.md", "strategy/mistakes.md"}
KEPT |= {f"rules/{name}.md" for name in ("booklet", "house", "in-brief", "starter")}


class Leaks(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.found, self.tag = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tag = tag
        given = {name: value or "" for name, value in attrs}
        # A heading's id is made of its words, so a link to one may hold them.
        values = [given.get("class", ""), given.get("src", "")]
        if "zq" in " ".join([tag, *given, *values]) or given.get("href") == "//zq":
            self.found.append(self.get_starttag_text()[:200])

    def handle_data(self, data):
        if "77zq" in data or (data == "zq" and self.tag == "strong"):
            self.found.append(data[:200])


def entry(context, english):
    def quoted(text):
        return json.dumps(text, ensure_ascii=False)

    lines = [f"msgctxt {quoted(context)}"] if context else []
    lines += [
        f"{key} {quoted(it)}" for key, it in zip(("msgid", "msgid_plural"), english, strict=False)
    ]
    keys = ["msgstr[0]", "msgstr[1]"] if english[1:] else ["msgstr"]
    lines += [f"{key} {quoted(it + MARKUP)}" for key, it in zip(keys, english, strict=True)]
    return "\n".join(lines)


@pytest.mark.slow
def test_no_translation_adds_markup(tmp_path, monkeypatch):
    monkeypatch.setenv(UNPREPARED, "1")
    monkeypatch.setattr(runtime, "publish", no_runtime)
    club = Project(tmp_path / "club")
    club.settings(f"""\
        languages: [de]
        leave_out: {sorted({*MOST, "manual/index.md", "rules/show.md"} - KEPT)}
        house: {{target: 61, muggins: true}}
        own_rules: [Late: Forfeit]
        """)
    club.write("docs/ours.md", "# Ours\n\nPone may be skunked.")
    entries = [entry(context, english) for (context, _), english in standard_english().items()]
    entries += [entry("mkdocs.yml", [words]) for words in ("Club", "Late", "Forfeit")]
    club.write("translations/de/all.po", "\n\n".join(entries))
    club.build(site_url="https://club.example/")

    assert f"Forfeit{MARKUP}" in words_of(club.article("rules/house"))
    leaks = {page: Leaks(page.read_text("utf-8")).found for page in club.out.rglob("*.html")}
    assert {str(page.relative_to(club.out)): it[0] for page, it in leaks.items() if it} == {}
