"""What a site's `mkdocs.yml` says under `plugins: - cribengine:`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from mkdocs.utils import get_relative_url

from cribengine.rules.errors import CribbageError
from cribengine.rules.ruleset import Rules
from cribengine.site.languages.codes import base_of
from cribengine.site.languages.language import ENGLISH, SOURCE, Language
from cribengine.site.source import yaml_source
from cribengine.site.source.language_setting import read_languages
from cribengine.site.source.mistakes import SourceError, nearest, read_text, unknown
from cribengine.site.source.standard import STANDARD as STANDARD

SETTINGS = (
    *("house", "own_rules", "languages", "leave_out", "replace"),
    *("examples_only", "runtime", "relay", "moved_to"),
)
HOUSE_RULES = ("target", "muggins", "skunk_lines", "match_points", "stinkhole")
MOST_OWN_RULES = 30
LONGEST_OWN_RULE = 600


class OwnRule(NamedTuple):
    """A house rule in the club's words, which the engine knows nothing of."""

    title: str  # may be empty
    text: str
    foreign: str = ""  # the code of its language, if it has no translation


@dataclass(frozen=True)
class Site:
    """One site's name and settings."""

    name: str
    config_file: Path
    house: Rules = field(default_factory=Rules)
    own_rules: tuple[OwnRule, ...] = ()
    leave_out: tuple[str, ...] = ()
    replace: tuple[str, ...] = ()
    examples_only: bool = False
    runtime: Path | None = None
    relay: str = ""
    moved_to: str = ""
    displaced: tuple[str, ...] = ()  # standard tools whose address has a club's page instead
    language: Language = ENGLISH  # the one that is being built
    languages: tuple[str, ...] = (SOURCE,)  # the first is at the site's top
    names_languages: bool = False  # whether the setting is given

    @property
    def prefix(self) -> str:
        """The folder of the language being built, such as `fr/`; empty for the first."""
        return self.prefix_of(self.language.code)

    def prefix_of(self, code: str) -> str:
        return f"{code}/" if code in self.languages[1:] else ""

    def foreign(self, code: str) -> str:
        """The code, unless words in that language belong in the one being built."""
        return "" if base_of(code) == base_of(self.language.code) else code

    def built_in(self, code: str) -> str | None:
        """Which of the site's languages is for readers of `code`."""
        akin = (other for other in self.languages if base_of(other) == base_of(code))
        return code if code in self.languages else next(akin, None)

    def way_to(self, code: str, url: str, page_url: str) -> str:
        """The link from a page of the language being built to an address in the language `code`."""
        url, page_url = url.removeprefix("./"), page_url.removeprefix("./")
        way = get_relative_url(self.prefix_of(code) + url or "./", self.prefix + page_url)
        return way.rstrip("/") + "/"

    @property
    def tutorial_folders(self) -> list[Path]:
        """Where lessons come from; a later folder's file replaces an earlier one's."""
        folders = (STANDARD / "tutorials", self.config_file.parent.resolve() / "tutorials")
        return [folder for folder in dict.fromkeys(folders) if folder.is_dir()]

    def leaves_out(self, page: str) -> bool:
        """Whether a page, named by its path under docs/, is left out."""
        return any(covers(name, page) for name in self.leave_out)

    def lacks(self, page: str) -> bool:
        """Whether nothing should lead to a standard page."""
        return self.leaves_out(page) or page in self.displaced

    def mistake(self, problem: str, *keys: str) -> SourceError:
        """A mistake in the setting that the nested `keys` name."""
        return config_mistake(self.config_file, problem, "plugins", "cribengine", *keys)


def covers(name: str, page: str) -> bool:
    """Whether `name`, a page's file or address or a whole folder, takes in `page`."""
    name = name.replace("\\", "/").strip("/").removeprefix("docs/")
    path = PurePosixPath(page)
    return PurePosixPath(name) in (path, path.with_suffix(""), *path.parents[:-1])


def config_mistake(config_file: Path, problem: str, *keys: str) -> SourceError:
    """A mistake at the line of `mkdocs.yml` that the nested `keys` name."""
    try:
        line = yaml_source.find_line(yaml_source.compose(read_text(config_file)), keys)
    except yaml_source.YamlError as error:
        return SourceError(config_file, error.line, str(error))
    return SourceError(config_file, line, problem)


def read_site(name: str, config_file: Path, options: Mapping[Any, Any]) -> Site:
    """Check the plugin's options, and raise `SourceError` at the first that is wrong."""
    site = Site(name, config_file)
    for key in map(str, options):
        if key not in SETTINGS:
            raise site.mistake(_unknown_setting(key), key)
    site = Site(
        name,
        config_file,
        house=_read_house(site, options.get("house")),
        own_rules=_read_own_rules(site, options.get("own_rules")),
        leave_out=_read_pages(site, "leave_out", options.get("leave_out")),
        replace=_read_pages(site, "replace", options.get("replace")),
        examples_only=_read_examples_only(site, options.get("examples_only", False)),
        runtime=_read_runtime(site, options.get("runtime")),
        relay=_read_relay(site, options.get("relay")),
        moved_to=_read_moved_to(site, options.get("moved_to")),
    )
    if "languages" not in options:
        return site
    return replace(
        site, languages=_read_languages(site, options["languages"]), names_languages=True
    )


def _read_languages(site: Site, given: object) -> tuple[str, ...]:
    if given is False or (isinstance(given, list) and False in given):
        given = _as_typed(site, "languages")  # YAML reads Norwegian's code, no, as false
    try:
        codes = read_languages("" if given is None else given)
    except CribbageError as error:
        raise site.mistake(f"languages: {error}", "languages", error.key or "") from None
    if site.examples_only and len(codes) > 1:
        fix = f"with examples_only, give the one language of the site's pages, as in [{codes[-1]}]"
        raise site.mistake(f"languages: {fix}", "languages")
    return codes


def _as_typed(site: Site, setting: str) -> object:
    node = yaml_source.compose(read_text(site.config_file))
    found = yaml_source.find_node(node, ("plugins", "cribengine", setting))
    return found and yaml_source.as_text(found)


def _unknown_setting(key: str) -> str:
    if rule := nearest(key, HOUSE_RULES, cutoff=0.8):
        return f"{key}: a house rule goes under house:, so indent it there, as {rule}."
    return unknown(key, SETTINGS, "setting")


def _read_house(site: Site, rules: object) -> Rules:
    try:
        return read_house(rules)
    except CribbageError as error:
        raise site.mistake(str(error), "house", error.key or "") from None


def read_house(rules: object) -> Rules:
    """The `house` setting. A mistake's `key` names the rule at fault."""
    if rules is None:
        return Rules()
    if not isinstance(rules, dict):
        raise CribbageError("house: put each rule on its own line, such as target: 61")
    for key in map(str, rules):
        if key in SETTINGS:
            raise CribbageError(f"{key}: indent it as far as house:, not under it.", key=key)
        if key not in HOUSE_RULES:
            raise CribbageError(_unknown_rule(key), key=key)
        if rules[key] is None:
            raise CribbageError(f"{key}: give it a value, or take the line out.", key=key)
    return Rules.from_json({key: _as_meant(key, value) for key, value in rules.items()})


def _unknown_rule(key: str) -> str:
    problem = unknown(key, HOUSE_RULES, "house rule")
    return f"{problem} Any other rule goes under own_rules:, in your own words."


def _as_meant(rule: str, value: object) -> object:
    """Numbers may be in quotes, and a list of them may go without its brackets."""
    if rule == "skunk_lines" and value is False:
        return []
    if not re.fullmatch(r"[\d\s,/'\[\]]{1,40}", str(value)):
        return value
    numbers = [int(number) for number in re.findall(r"\d+", str(value))]
    if rule in ("skunk_lines", "match_points"):
        return numbers
    return numbers[0] if len(numbers) == 1 else value


def _read_own_rules(site: Site, given: object) -> tuple[OwnRule, ...]:
    if given in (None, ""):
        return ()
    if isinstance(given, str) and re.match(r"[-–•*]|.*\n\s*\S", given):
        fix = "start each rule on a line of its own, with a dash and a space."
        raise site.mistake(f"own_rules: {fix}", "own_rules")
    items = given if isinstance(given, list) else [given]
    # YAML reads "Late: a fine" as a name and its value, which serve as a title and its rule.
    pairs = [pair for it in items for pair in (it.items() if isinstance(it, dict) else [("", it)])]
    if len(pairs) > MOST_OWN_RULES:
        fix = f"the limit is {MOST_OWN_RULES} rules. Write the rest in docs/rules/house.md."
        raise site.mistake(f"own_rules: {fix}", "own_rules")
    return tuple(_read_own_rule(site, number, *pair) for number, pair in enumerate(pairs, 1))


def _read_own_rule(site: Site, number: int, title: object, text: object) -> OwnRule:
    if text is None or not str(text).strip():
        problem = 'has no words. If it starts with # or ends with :, put it in "double quotes".'
    elif not isinstance(title, str) or not isinstance(text, str):
        problem = 'is not read as text. Put all of it in "double quotes".'
    elif len(title + text) > LONGEST_OWN_RULE:
        problem = f"is over {LONGEST_OWN_RULE} letters. Say the rest in docs/rules/house.md."
    else:
        return OwnRule(" ".join(title.split()), " ".join(text.split()))
    raise site.mistake(f"own_rules: rule {number} {problem}", "own_rules", str(title or text))


def _read_pages(site: Site, setting: str, names: object) -> tuple[str, ...]:
    if isinstance(names, str):
        names = [name.strip(" -") for name in re.split(r",| -", names)]
    names = names or []
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        fix = "list pages or folders, such as [strategy, ways/lowball.md]"
        raise site.mistake(f"{setting}: {fix}", setting)
    return tuple(names)


def _read_examples_only(site: Site, value: object) -> bool:
    if not isinstance(value, bool):
        raise site.mistake("examples_only: write true or false.", "examples_only")
    return value


def _read_runtime(site: Site, value: object) -> Path | None:
    if value is None:
        return None
    folder = site.config_file.parent / Path(str(value)).expanduser()
    if not folder.is_dir():
        raise site.mistake(f"runtime: there is no folder {folder}", "runtime")
    return folder


def _read_relay(site: Site, value: object) -> str:
    fix = "give the broker's WebSocket address, such as wss://relay.example.org:8084/mqtt"
    return _read_address(site, "relay", value, ("ws", "wss"), fix)


def _read_moved_to(site: Site, value: object) -> str:
    fix = "give the whole address of the new home page, such as https://crib.example.org/"
    address = _read_address(site, "moved_to", value, ("http", "https"), fix)
    if re.search("[?#]", address):
        raise site.mistake(f"moved_to: {fix}", "moved_to")
    return address and address.removesuffix("index.html").rstrip("/") + "/"


def _read_address(
    site: Site, setting: str, value: object, schemes: tuple[str, ...], fix: str
) -> str:
    if value in (None, False, ""):
        return ""
    try:
        address = urlsplit(str(value).strip())
        sound = address.scheme in schemes and address.hostname and address.port != 0
    except ValueError:
        sound = False
    if not sound or re.search(r"\s", address.geturl()):
        raise site.mistake(f"{setting}: {fix}", setting)
    return address.geturl()
