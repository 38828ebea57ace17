"""The words of a site that are in no page: its name, its own rules and its menu's labels."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from cribengine.site.content import navigation
from cribengine.site.content.navigation import LABELS_FILE, SETTINGS_FILE
from cribengine.site.source import yaml_source
from cribengine.site.source.mistakes import SourceError, read_text
from cribengine.site.source.settings import read_site


def site_words(project: Path) -> Iterator[tuple[str, str]]:
    """Each text that the build passes to `Language.words`, after its context."""
    standard = list(navigation.labels_of(navigation.standard_navigation()))
    yield from ((LABELS_FILE, label) for label in standard)
    for config_file in sorted(project.glob("mkdocs.y*ml"))[-1:]:
        own = _own_words(config_file)
        yield from ((SETTINGS_FILE, text) for text in own if text and text not in standard)


def first_language(config_file: Path) -> str:
    """The code of the language that a site's own words are in."""
    languages = _setting(config_file, "plugins", "cribengine", "languages")
    return read_site("", config_file, {"languages": languages} if languages else {}).languages[0]


def _setting(config_file: Path, *keys: str) -> object:
    try:
        node = yaml_source.compose(read_text(config_file))
    except yaml_source.YamlError as error:
        raise SourceError(config_file, error.line, str(error)) from None
    found = yaml_source.find_node(node, keys)
    return found and yaml_source.as_text(found)


def _own_words(config_file: Path) -> Iterator[str]:
    setting = partial(_setting, config_file)
    for name in ("site_name", "site_description", "copyright"):
        if isinstance(text := setting(name), str):
            yield text
    options = {"own_rules": setting("plugins", "cribengine", "own_rules")}
    for rule in read_site("", config_file, options).own_rules:
        yield from (rule.title, rule.text)
    if isinstance(entries := setting("nav"), list):
        yield from navigation.labels_of(entries)
        return
    docs = config_file.parent / str(setting("docs_dir") or "docs")
    pages = sorted(path.relative_to(docs).as_posix() for path in docs.rglob("*.md"))
    yield from navigation.labels_of(navigation.own_tabs(pages))
