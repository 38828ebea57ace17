"""The fence as a Markdown extension, with no plugin."""

import re

import pytest
from markdown import markdown

from cribengine import CribbageError
from cribengine.cli import main
from tests.site.projects import CONFIG

FENCE = "cribengine.site.source.fence"
SHOW = "```crib\nwidget: show\ncards: 5H 5C 5D JS 5S\nexpect: 29\n```\n"


def convert(text, **config):
    return markdown(text, extensions=[FENCE], extension_configs={FENCE: config})


def test_it_draws_examples_under_the_house_rules():
    html = convert(f"{SHOW}\n{SHOW}".replace("\n", "\r\n"), house={"target": 61})
    assert re.findall(r'<crib-widget id="(.*?)"', html) == ["example-1", "example-2"]
    assert re.findall(r'data-total="(\d+)"', html) == ["29", "29"]
    assert "target&#34;:61" in html


def test_a_wrong_example_stops_the_build_at_its_line():
    with pytest.raises(CribbageError, match=r"line 6: .*29"):
        convert("# Ours\n\n" + SHOW.replace("29", "28"))


@pytest.mark.parametrize(
    ("config", "meant"), [({"huose": {}}, "house"), ({"house": {"mugins": True}}, "muggins")]
)
def test_a_slip_in_its_settings_is_refused(config, meant):
    with pytest.raises(CribbageError, match=f"did you mean {meant}"):
        convert("", **config)


def test_examples_are_drawn_where_superfences_preserves_tabs(club):
    fences = "markdown_extensions:\n  - pymdownx.superfences:\n      preserve_tabs: true\n"
    club.write("mkdocs.yml", fences + CONFIG)
    club.write("docs/a.md", f"# A\n\n{SHOW}\n```make\nall:\n\tdeal\n```\n\n````\n{SHOW}````\n")
    club.build()
    assert club.article("a").count('data-total="29"') == 1
    assert "\t" in club.article("a")


def test_the_assets_command_writes_what_it_says_to_link(club, capsys):
    docs = club.folder / "docs"
    assert main(["assets", str(docs)]) == 0
    linked = re.findall(r"\[(.*)\]", capsys.readouterr().out)
    assert [(docs / name).is_file() for name in linked] == [True, True]
    assert main(["assets", str(club.folder / "doc")]) == 2
