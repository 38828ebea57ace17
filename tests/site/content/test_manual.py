"""The manual says what the code does: its lists are complete, and its examples run."""

import doctest
import inspect
import json
import re
import shlex
import sys
from html import unescape
from importlib import import_module
from types import ModuleType

import pytest
import yaml
from jinja2 import ChoiceLoader, DictLoader

import cribengine
from cribengine.cli import COMMANDS, main
from cribengine.cli.bot import answer
from cribengine.rules.ruleset import Rules
from cribengine.site.content import manual
from cribengine.site.source.fence import FenceContext, render_fence
from cribengine.site.source.settings import HOUSE_RULES, SETTINGS, STANDARD, read_site
from cribengine.widgets.core.rendering import environment
from cribengine.widgets.kinds import KINDS, kind
from tests.site.projects import words_of
from tests.widgets.driving import Example

PACKAGE = STANDARD / "cribengine"
SOURCES = {path: path.read_text("utf-8") for path in sorted(PACKAGE.rglob("*.py"))}


def written(page):
    return (STANDARD / "docs/manual" / f"{page}.md").read_text("utf-8")


def blocks(page, language):
    found = re.findall(rf"^```{language}\n(.*?)^```", written(page), re.MULTILINE | re.DOTALL)
    assert found
    return found


def built(site_dir, page):
    html = (site_dir / "manual" / page / "index.html").read_text("utf-8")
    return html.partition("<article")[2].partition("</article>")[0]


@pytest.mark.parametrize("name", KINDS)
def test_every_kind_is_shown_with_its_options(site_dir, name):
    section = built(site_dir, "examples").split(f'<h3 id="kind-{name}"')[1].partition("<h3")[0]
    assert re.findall(r"<td><code>(\w+)</code></td>", section) == list(kind(name).OPTIONS)
    assert f"widget: {name}" in words_of(section)
    assert not kind(name).__doc__.startswith(f"{kind(name).__name__}(")  # a dataclass's default


@pytest.mark.parametrize("entry", manual.example_kinds(), ids=lambda entry: entry.name)
def test_every_sample_can_be_pasted_into_another_site(entry):
    html = render_fence(entry.sample, FenceContext(Rules(), None, print), "example")
    assert f'data-widget="{entry.name}"' in html
    assert not re.findall(r'href="(?![#?]|https://)[^"]*"', html)


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_is_described_with_just_its_flags(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([command, "--help"])
    flags = set(re.findall(r"--[\w-]+", capsys.readouterr().out)) - {"--help"}
    section = written("command-line").split(f"\n## {command}\n")[1].partition("\n## ")[0]
    assert set(re.findall(r"--\w[\w-]+", section)) == flags


@pytest.mark.parametrize("block", blocks("command-line", "console"))
def test_the_commands_print_what_is_shown(block, capsys):
    command, _, output = block.partition("\n")
    assert main(shlex.split(command)[2:]) == 0
    assert capsys.readouterr().out == output


def test_the_bot_answers_the_questions_shown():
    discard, play = map(json.loads, blocks("command-line", "json")[0].splitlines())
    assert len(set(answer(discard, "easy")) & set(discard["hand"])) == 2
    assert answer(play, "easy") in play["hand"]


def test_every_setting_is_described():
    variables = set(
        re.findall(r"(?:environ.get\(|= )\"(CRIBENGINE_\w+)", "".join(SOURCES.values()))
    )
    described = re.findall(r"^\| `(\w+)` \|", written("settings"), re.MULTILINE)
    assert sorted(described) == sorted([*SETTINGS, *HOUSE_RULES, *variables])


def test_the_settings_shown_are_good(tmp_path):
    options = yaml.safe_load(blocks("settings", "yaml")[0])["plugins"][1]["cribengine"]
    site = read_site("Club", tmp_path / "mkdocs.yml", options)
    assert site.house == Rules(target=61, muggins=True)


def test_the_python_page_has_every_public_name_and_its_examples_run(site_dir):
    html = built(site_dir, "python")
    assert sorted(re.findall(r"<h2[^>]*>(\w+)", html)) == sorted(cribengine.__all__)
    code = "\n".join(re.findall(r"<pre.*?</pre>", html, re.DOTALL))
    text = unescape(re.sub(r"<[^>]*>", "", code))
    names = {name: getattr(cribengine, name) for name in cribengine.__all__}
    test = doctest.DocTestParser().get_doctest(text, names, "python.md", None, 0)
    failed, tried = doctest.DocTestRunner().run(test)
    assert (failed, tried) == (0, text.count(">>> "))
    assert tried > len(names)


@pytest.mark.parametrize("name", cribengine.__all__)
def test_the_python_page_lists_every_argument(site_dir, name):
    section = built(site_dir, "python").split(f'<h2 id="{name.lower()}"')[1].partition("<h2")[0]
    arguments = inspect.signature(getattr(cribengine, name)).parameters
    assert re.findall(r"<li><code>(\w+)</code>:", section)[: len(arguments)] == list(arguments)
    assert "<pre" in section


@pytest.mark.parametrize(
    "path", [path for path, text in SOURCES.items() if "    >>> " in text], ids=lambda p: p.stem
)
def test_the_examples_in_docstrings_run(path):
    name = ".".join(path.relative_to(STANDARD).with_suffix("").parts).removesuffix(".__init__")
    failed, tried = doctest.testmod(import_module(name))
    assert tried > failed == 0


def test_the_new_kind_in_the_architecture_works(monkeypatch):
    module = ModuleType("cribengine.widgets.show.count_up")
    monkeypatch.setitem(sys.modules, module.__name__, module)
    exec(blocks("architecture", "python")[0], vars(module))
    templates = DictLoader({"show/count_up.html": blocks("architecture", "jinja")[0]})
    monkeypatch.setattr(environment(), "loader", ChoiceLoader([templates, environment().loader]))
    monkeypatch.setitem(KINDS, "count-up", "show.count_up.CountUp")
    example = Example("count-up", cards="7H 8S", expect="15")
    assert "The count is 7." in example.tap(example.find("data-move")[0]).text


def test_the_files_that_the_architecture_names_exist():
    named = re.findall(r"`([\w.]+/[\w./]*\w)`", written("architecture"))
    homes = (STANDARD, PACKAGE, PACKAGE / "site")
    missing = [name for name in named if not any((home / name).exists() for home in homes)]
    assert missing == ["widgets/show/count_up.py", "widgets/show/count_up.html"]
