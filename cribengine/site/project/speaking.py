"""Setting a build up in one of the site's languages."""

import logging
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from markupsafe import escape
from mkdocs.config.defaults import MkDocsConfig

from cribengine.site.content.navigation import SETTINGS_FILE
from cribengine.site.languages.codes import base_of
from cribengine.site.languages.language import SOURCE, Language
from cribengine.site.source import versions
from cribengine.site.source.mistakes import SourceError
from cribengine.site.source.settings import OwnRule, Site, config_mistake
from cribengine.site.translating.loading import folders_of
from cribengine.site.translating.po_files import po_files
from cribengine.site.translating.strays import strays

log = logging.getLogger("mkdocs.plugins.cribengine")


def check_translated(site: Site) -> None:
    """Refuse a language that would be English under another name."""
    for code in site.languages:
        folders = folders_of(code, site.config_file.parent)
        if base_of(code) != SOURCE and not any(map(po_files, folders)):
            fix = f"To start one in translations/{code}/, run: cribengine translate {code}"
            raise site.mistake(f"languages: {code} has no translation. {fix}", "languages", code)


def in_language(site: Site, language: Language, config: MkDocsConfig) -> Site:
    """The site in `language`, with the words of its `mkdocs.yml` translated, in `config` too."""
    site = replace(site, language=language)
    if not site.prefix:  # once, for all the languages
        for stray in strays(site.config_file.parent, site.languages):
            log.warning(stray)
    if site.examples_only:
        return site
    for name in ("site_name", "site_description"):
        if config[name]:
            config[name] = language.words(SETTINGS_FILE, config[name])
    copyright_ = config.copyright and language.words(SETTINGS_FILE, config.copyright)
    if copyright_ != config.copyright:  # which may be HTML, as a translation may not
        config.copyright = escape(copyright_)
    rules = tuple(_own_rule(site, rule) for rule in site.own_rules)
    return replace(site, name=config.site_name, own_rules=rules)


def _own_rule(site: Site, rule: OwnRule) -> OwnRule:
    title, text = (site.language.words(SETTINGS_FILE, words) for words in (rule.title, rule.text))
    return OwnRule(title, text, site.foreign(site.languages[0]) if text == rule.text else "")


def theme_language(config: MkDocsConfig) -> str:
    """The language that the theme has been told that the pages are in."""
    return str(config.theme.get("language") or config.theme.locale).replace("_", "-")


def advise(site: Site, config: MkDocsConfig) -> None:
    """Tell a club of the setting that it seems to want. No warning, which --strict stops at."""
    if not site.names_languages:
        for advice in _advice(site, config):
            print(advice, file=sys.stderr)


def _advice(site: Site, config: MkDocsConfig) -> Iterator[SourceError]:
    if site.foreign(code := theme_language(config)):
        what = "examples" if site.examples_only else "site"
        fix = f"For the {what} in that language, add languages: [{code}] under cribengine."
        problem = f"the theme's language, {code}, does not translate anything. {fix}"
        yield config_mistake(site.config_file, problem, "theme", "language")
    if site.examples_only:
        return
    codes = versions.known_codes(site)
    own = (*Path(config.docs_dir).rglob("*.md"), *site.config_file.parent.glob("tutorials/*.y*ml"))
    for path in sorted(own):
        if (code := versions.unmark(path.name, codes)[1]) and site.foreign(code):
            fix = f"add languages: [{SOURCE}, {code}] under cribengine in mkdocs.yml."
            yield SourceError(path, 1, f"to use this as a translation, {fix}")
            return
