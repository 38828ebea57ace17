"""Pages and lessons, a passage at a time."""

import re
from html import unescape

import jinja2
import pytest
import yaml
from markdown import markdown

from cribengine.site.languages.language import Language
from cribengine.site.languages.prose import Prose, as_marked
from cribengine.site.source.standard import STANDARD

PAGE = """\
---
page_title: "Winning: the rules"
hide: [toc]
---

# The end

First to **{{ house.target }}** [wins](winning.md#order){.crib-button}, from
hole {{ house.target - 1 }}.{% if on_screen %} Try it.{% endif %}

| Cards | 7 8 |
|---|---|

1. Deal `two fives`.

```crib
widget: show
cards: 7C 8H 8S KD 9D
caption: A double run.
```

{{ _("More on %(term)s", term="5") }}
"""
HOSTILE = '1. <b>x</b> [y](https://a.example) {{ 7*7 }} {% if %} {: onclick="z" } | _q_ &amp; \\'


def passages(source):
    found = []
    Prose(lambda passage: found.append(passage.message)).page(source)
    return found


def built(wordings):
    source, _ = Language(None, {"page.md": wordings}, "fr").page("page.md", PAGE)
    text = jinja2.Template(source, comment_start_string="{##").render(
        house={"target": 61}, on_screen=True, _=as_marked
    )
    _, settings, body = text.split("---\n", 2)
    before, fence, after = re.split("```\\w*", body)
    html = markdown(before + after, extensions=["attr_list", "tables"])
    return yaml.safe_load(settings) | yaml.safe_load(fence), html


def test_a_translator_sees_words_and_no_example_address_or_figure():
    assert set(passages(PAGE)) == {
        *("Winning: the rules", "The end", "Try it.", "Cards", "Deal `two fives`."),
        "First to **%(target)s** [wins](1), from hole %(target2)s.",
        *("A double run.", "More on %(term)s"),
    }


def test_links_figures_and_ids_come_from_the_english():
    settings, html = built(
        {
            "The end": "La fin",
            "First to **%(target)s** [wins](1), from hole %(target2)s.": (
                "Du trou %(target2)s, [on gagne à **%(target)s**](1), à 100\xa0%%."
            ),
            "A double run.": "Une suite\xa0: double.",
            "More on %(term)s": "Le %(term)s à 9\xa0%%",
        }
    )
    assert '<h1 id="the-end">La fin</h1>' in html
    link = '<a class="crib-button" href="winning.md#order">on gagne à <strong>61</strong></a>'
    assert f"Du trou 60, {link}, à 100\xa0%." in unescape(html)
    assert "Le 5 à 9\xa0%" in unescape(html)
    assert '<span lang="en">Try it.</span>' in html
    assert (settings["caption"], settings["cards"]) == ("Une suite\xa0: double.", "7C 8H 8S KD 9D")


@pytest.mark.parametrize("english", ["The end", "Try it.", "Cards", "More on %(term)s"])
def test_a_translation_is_shown_as_it_is_written(english):
    hostile = HOSTILE.replace("*", "+")
    _, plain = built({english: "mots"})
    _, html = built({english: hostile.replace("%", "%%")})
    assert re.findall("<.*?>", html) == re.findall("<.*?>", plain)
    assert hostile in unescape(html)


def test_nor_can_it_leave_a_setting_or_a_lessons_text():
    hostile = HOSTILE.replace("%", "%%")
    settings, _ = built({"Winning: the rules": hostile, "A double run.": hostile})
    assert settings["page_title"] == settings["caption"] == HOSTILE
    text = Language(None, {"a.yml": {"Go on.": hostile}}, "fr").text("a.yml", "Go on.\n")
    assert jinja2.Template(text).render() == HOSTILE


def test_a_page_with_no_translation_is_left_in_english():
    assert Language(None, {}, "de").page("page.md", PAGE) == (PAGE, "en")


def test_no_standard_page_is_cut_inside_a_sentence_or_keeps_words_in_its_jinja():
    pages = [path for path in (STANDARD / "docs").rglob("*.md") if path.parent.name != "manual"]
    assert len(pages) > 50
    for path in pages:
        source = path.read_text("utf-8")
        cut = [it for it in passages(source) if re.search(r"^[,;.)]|[,;(]$|[{}<>|]", it)]
        jinja = " ".join(re.findall(r"(?s)\{\{.*?\}\}|\{%.*?%\}", source))
        strings = re.findall(r'(_\()?"([^"]*)"', jinja)
        unmarked = [it for marked, it in strings if not marked and re.search("[a-z] [a-z]", it)]
        assert (cut, unmarked) == ([], []), path.name
