"""Reading `mkdocs.yml`, with MkDocs' own complaints told by line and likely fix."""

import logging
import re
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException
from mkdocs.plugins import get_plugins
from mkdocs.utils import get_theme_names

from cribengine.rules.errors import CribbageError
from cribengine.site.source import yaml_source
from cribengine.site.source.mistakes import SourceError, nearest, read_text, shown, unknown
from cribengine.site.source.settings import HOUSE_RULES, SETTINGS, STANDARD, config_mistake

NAMES = ("mkdocs.yml", "mkdocs.yaml")

# What to say instead, by a few words of MkDocs' complaint.
FIXES = {
    "Expected type: <class 'str'>": "this should be text. Put it in quotes.",
    "Expected type: <class 'list'>": "this should be a list. Put it in [square brackets].",
    "Expected type: <class 'bool'>": "write true or false.",
    "Invalid Plugins configuration": (
        "each plugin starts with '- ', and its settings are indented past its name."
    ),
    "Required configuration": "the site needs a name. Add a line such as site_name: Our Club",
    "isn't an existing directory": "there is no such folder. Make it; it may be empty.",
}


def find_config(folder: Path | None) -> Path:
    """The settings of the site in `folder`; without one, of this folder's or the standard site."""
    for name in NAMES:
        if (path := (folder or Path()) / name).is_file():
            return path.resolve()
    if folder is None:
        return STANDARD / NAMES[0]
    if folder.name in NAMES and folder.is_file():
        return folder.resolve()
    raise CribbageError(
        f'there is no mkdocs.yml in {folder}. To start a site there: cribengine new "{folder}"'
    )


def load_config(config_file: Path, site_dir: Path, site_url: str | None = None) -> MkDocsConfig:
    """MkDocs' configuration, or a `SourceError` at the first thing wrong with it."""
    config = _read(config_file)
    config.load_dict({"site_dir": str(site_dir), "strict": False})
    if site_url:
        config.load_dict({"site_url": site_url})
    errors, warnings = config.validate()
    for key, problem in errors:
        if key == "site_url" and site_url:
            raise CribbageError(f"--site-url: give the whole address, as in https://{site_url}")
        raise _explain(config_file, key, str(problem))
    for key, warning in warnings:
        logging.getLogger("mkdocs").warning(config_mistake(config_file, f"{key}: {warning}", key))
    if "cribengine" not in config.plugins:
        fix = "add the line - cribengine under plugins:"
        raise config_mistake(config_file, f"this site does not use cribengine: {fix}", "plugins")
    return config


def _read(config_file: Path) -> MkDocsConfig:
    config = MkDocsConfig(config_file_path=str(config_file))
    known = list(config)
    check_yaml(config_file)
    try:
        with config_file.open("rb") as file:
            config.load_file(file)
    except (MkDocsException, ValueError) as error:
        raise CribbageError(f"{shown(config_file)}: {error}") from None
    for key in config:
        if key not in known and (fix := _misplaced(str(key), known)):
            raise config_mistake(config_file, f"{key}: {fix}", str(key))
    return config


def check_yaml(config_file: Path) -> None:
    """Refuse settings that YAML cannot read, or would silently read as something else."""
    text = read_text(config_file)
    try:
        node = yaml_source.compose(text)
    except yaml_source.YamlError as error:
        raise SourceError(config_file, error.line, str(error)) from None
    if node is None:
        fix = "Begin it with a line such as site_name: Our Club"
        raise SourceError(config_file, 1, f"this file is empty. {fix}")
    if not node.tag.endswith(":map"):
        fix = "write each setting as name: value, as in site_name: Club"
        raise SourceError(config_file, 1, fix)


def _misplaced(key: str, known: list[str]) -> str | None:
    if key in (*SETTINGS, *HOUSE_RULES, "cribengine"):
        return "this belongs further in, under plugins: and - cribengine:. Check its indent."
    guess = nearest(key, known, cutoff=0.8)
    return f"did you mean {guess}?" if guess else None


def _explain(config_file: Path, key: str, problem: str) -> SourceError:
    if theme := re.search("Unrecognised theme name: '(.*?)'", problem):
        return config_mistake(config_file, unknown(theme[1], get_theme_names(), "theme"), key)
    if plugin := re.search('The "(.*)" plugin is not installed', problem):
        installed = {name.rpartition("/")[2] for name in get_plugins()}
        guess = nearest(plugin[1], installed, cutoff=0.75)
        fix = f"did you mean {guess}?" if guess else "this plugin is not installed."
        return config_mistake(config_file, f"{plugin[1]}: {fix}", key, plugin[1])
    fix = next((fix for words, fix in FIXES.items() if words in problem), problem)
    return config_mistake(config_file, f"{key}: {fix}", key)
