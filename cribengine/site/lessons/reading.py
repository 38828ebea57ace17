"""One lesson file, checked and turned into the runner's data. Mistakes name their line."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple, TypeVar
from unicodedata import normalize

import yaml
from pydantic import ValidationError

from cribengine.messages import gettext
from cribengine.rules.cards import Card, check_one_deck, from_codes, to_codes
from cribengine.rules.errors import CribbageError
from cribengine.rules.show import score_hand
from cribengine.site.content.templating import Templates
from cribengine.site.languages.language import SOURCE
from cribengine.site.lessons import schema, translating
from cribengine.site.lessons.complaints import complaint
from cribengine.site.source import yaml_source
from cribengine.site.source.mistakes import SourceError, read_text, shown, unknown
from cribengine.site.source.settings import Site
from cribengine.site.source.versions import Version, is_standard
from cribengine.teaching.classes.work import step_print
from cribengine.teaching.course.question import LessonStep
from cribengine.teaching.course.steps import solve
from cribengine.teaching.course.syllabus import RULES
from cribengine.teaching.practice.progress import QUICK_START
from cribengine.widgets.core.options import with_suits

File = TypeVar("File", bound=schema.Part)


class Lesson(NamedTuple):
    """A lesson whose every step can be done, or the quick start: a `game`, and no steps."""

    path: Path
    line: int  # of its id
    id: str
    title: str
    section: str
    summary: str
    steps: list[dict[str, str]]
    game: dict[str, Any] | None = None
    optional: bool = False  # the course is finished without it
    language: str = SOURCE  # that its words are in
    written_section: str = ""  # before any translation


def read_lesson(
    path: Path, site: Site, templates: Templates, version: Version | None = None
) -> Lesson:
    """Raises a `CribbageError` with a line for each mistake of form, or for the first of sense.

    `version` is the file whose words it is to have, with their language.
    """
    file, data = _opened(path, site, templates)
    version = version or Version(path, SOURCE)
    lesson = file.read(data)._replace(written_section=str(data.get("section", "")))
    if version.path != path:
        translation, words = _opened(version.path, site, templates)
        whole = translation.laid_over(words, file, data)
        translated = translation.read(whole)._replace(path=path, line=lesson.line)
        section = translated.section if "section" in words else lesson.section
        steps = list(map(_asking_as, translated.steps, lesson.steps))
        lesson = translated._replace(
            section=section, steps=steps, written_section=lesson.written_section
        )
    elif file.standard and site.language.translates(file.standard):
        return lesson._replace(language=site.language.code)
    if site.foreign(version.code):
        steps = [_asking_as(step | {"lang": version.code}, step) for step in lesson.steps]
        lesson = lesson._replace(steps=steps)
    return lesson._replace(language=version.code)


def _asking_as(step: dict[str, str], original: dict[str, str]) -> dict[str, str]:
    """Work that is handed in names a step by its original, whatever language it was done in."""
    asked = step_print(original)
    return step if step_print(step) == asked else step | {"asked": asked}


def _opened(path: Path, site: Site, templates: Templates) -> tuple["_File", dict[str, Any]]:
    try:
        node = yaml_source.compose(normalize("NFC", read_text(path)))
        if node is None:
            raise yaml_source.YamlError(1, "this file is empty. Write the lesson, or delete it.")
        if not isinstance(node, yaml.MappingNode):
            raise yaml_source.YamlError(1, "a lesson is lines of name: value, starting with id:")
        data = yaml_source.as_text(node)
    except yaml_source.YamlError as error:
        raise SourceError(path, error.line, str(error)) from None
    name = f"tutorials/{path.name}"
    return _File(path, node, site, templates, name if is_standard(path, name) else ""), data


def _is_game(data: dict[str, Any]) -> bool:
    return "steps" not in data and ("deals" in data or data.get("id") == QUICK_START)


class _File(NamedTuple):
    path: Path
    node: yaml.Node
    site: Site
    templates: Templates
    standard: str  # a standard lesson's name in the .po files

    def read(self, data: dict[str, Any]) -> Lesson:
        return self.game(data) if _is_game(data) else self.lesson(data)

    def laid_over(
        self, words: dict[str, Any], original: "_File", data: dict[str, Any]
    ) -> dict[str, Any]:
        """The original's `data` with this translation's `words`, which may change nothing else."""
        name = shown(original.path)
        faults = translating.faults(words, data)
        if found := [self.mistake(f"{fault} (see {name})", *keys) for fault, keys in faults]:
            raise CribbageError("\n".join(map(str, found)))
        whole = translating.laid_over(words, data)
        model = schema.GameFile if _is_game(data) else schema.LessonFile
        ours, theirs = self.checked(whole, model), original.checked(data, model)
        for keys in translating.differences(_parts(ours), _parts(theirs)):
            problem = (
                f"{keys[-1]}: this differs from {name}:{original.line(*keys)}, but progress is "
                "shared between languages. Take it out: a translation needs only the words."
            )
            raise self.mistake(problem, *keys)
        return whole

    def line(self, *keys: str | int) -> int:
        """The line of the deepest of the nested keys that is there."""
        node, line = self.node, yaml_source.line(self.node)
        for key in keys:
            entries = {}
            if isinstance(node, yaml.MappingNode):
                entries = {name.value: (name, value) for name, value in node.value}
            elif isinstance(node, yaml.SequenceNode):
                entries = {index: (item, item) for index, item in enumerate(node.value)}
            if key not in entries:
                break
            line, node = yaml_source.line(entries[key][0]), entries[key][1]
        return line

    def mistake(self, problem: str, *keys: str | int) -> SourceError:
        return SourceError(self.path, self.line(*keys), problem)

    @contextmanager
    def blaming(self, *keys: str | int) -> Iterator[None]:
        try:
            yield
        except CribbageError as error:
            problem = f"{error.key}: {error}" if error.key else str(error)
            raise self.mistake(problem, *keys, error.key or "") from None

    def words(self, text: str, *keys: str | int) -> str:
        """Text with the house rules filled in, as one paragraph."""
        if self.standard:
            text = self.site.language.text(self.standard, text)
        text = self.templates.render_text(text, self.path, self.line(*keys))
        return re.sub(r"\s+", " ", text, flags=re.ASCII).strip()  # No-break spaces stay.

    def checked(self, data: dict[str, Any], model: type[File]) -> File:
        if data.get("format", "1") != str(schema.FORMAT):
            newest = f"format: this version of cribengine reads lessons in format {schema.FORMAT}."
            raise self.mistake(newest, "format")
        try:
            return model.model_validate(data)
        except ValidationError as error:
            # A misspelt key is also a missing one, and the spelling is the thing to mend.
            errors = sorted(error.errors(), key=lambda one: one["type"] != "extra_forbidden")
            complaints = (complaint(one, model) for one in errors)
            found = [self.mistake(text, *keys) for keys, text in complaints]
            raise CribbageError("\n".join(map(str, found))) from None

    def lesson(self, data: dict[str, Any]) -> Lesson:
        file = self.checked(data, schema.LessonFile)
        if file.id == "index":
            raise self.mistake("id: index is the address of the list of lessons.", "id")
        with self.blaming("deal"):
            deal = _as_text(file.deal) if file.deal else {}
        steps = [self.step(step, index, deal) for index, step in enumerate(file.steps)]
        for key in ("id", "part"):
            names = [step.get(key) for step in steps]
            for index, name in enumerate(names):
                if name and (first := names.index(name)) < index:
                    earlier = self.line("steps", first, key)
                    problem = f"{key}: {name} is repeated. The step at line {earlier} has it too."
                    raise self.mistake(problem, "steps", index, key)
        words = (self.words(getattr(file, key), key) for key in ("title", "section", "summary"))
        title, section, summary = words
        if "section" not in data:
            section = gettext("More lessons")
        lesson = Lesson(self.path, self.line("id"), file.id, title, section, summary, steps)
        return lesson._replace(optional=file.optional)

    def game(self, data: dict[str, Any]) -> Lesson:
        file, deals = self.checked(data, schema.GameFile), []
        for index, deal in enumerate(file.deals):
            with self.blaming("deals", index):
                deals.append(_as_text(deal))
        if not any(map(_their_points, deals)):
            problem = "deals: their hand must score in one deal at least, so that the game ends."
            raise self.mistake(problem, "deals")
        game = {"needs": " ".join(map(str, file.needs)), "dealer": file.dealer, "deals": deals}
        title, rules = self.words(file.title, "title"), self.rules(file.rules)
        return Lesson(self.path, self.line("id"), file.id, title, "", "", [], game | rules)

    def rules(self, written: dict[str, str]) -> dict[str, Any]:
        for rule in written:
            if rule not in RULES:
                raise self.mistake(unknown(rule, RULES, "rule"), "rules", rule)
        if missing := [rule for rule in RULES if rule not in written]:
            raise self.mistake(f"rules: add a line for {', '.join(missing)}.", "rules")
        return {"rules": {rule: self.words(written[rule], "rules", rule) for rule in RULES}}

    def step(self, step: schema.WrittenStep, index: int, deal: dict[str, str]) -> dict[str, str]:
        with self.blaming("steps", index):
            data = _as_text(step)
            if data["do"] == "deal":
                if not deal:
                    raise CribbageError("this needs a deal: at the top of the lesson.", key="do")
                data |= deal
            if data.get("crib") == "true" and len(data["cards"].split()) != 5:
                raise CribbageError("a crib is four cards and a starter.", key="cards")
            if {"at", "needs"} <= step.model_fields_set:
                raise CribbageError("give at or needs, not both.", key="needs")
            if isinstance(step, schema.Told):
                _check_told(step)
        if isinstance(step, schema.Choose):
            del data["choices"]
            data |= self.choices(step.choices, "steps", index, "choices")
        with self.blaming("steps", index):
            solve(LessonStep(data, self.site.house))
        texts = (key for key in ("text", "then", "label") if key in data)
        data |= {key: self.words(data[key], "steps", index, key) for key in texts}
        if isinstance(step, schema.Told) and self.site.language.translates(self.standard):
            return _asking_as(data, self._replace(standard="").step(step, index, deal))
        return data

    def choices(self, choices: list[schema.Choice], *keys: str | int) -> dict[str, str]:
        """A step's choices, numbered from 1, as `telling.choose` reads them."""
        data: dict[str, str] = {}
        lines: dict[str, int] = {}
        for place, choice in enumerate(choices):
            text, reply = (
                self.plain_words(getattr(choice, key), *keys, place, key)
                for key in ("text", "reply")
            )
            if earlier := lines.get(text.casefold()):
                problem = f"text: {text} is repeated. The choice at line {earlier} has it too."
                raise self.mistake(problem, *keys, place, "text")
            lines[text.casefold()] = self.line(*keys, place, "text")
            data |= {f"choice-{place + 1}": text, f"reply-{place + 1}": reply}
        right = [str(number) for number, choice in enumerate(choices, 1) if choice.right]
        if not right:
            raise self.mistake("choices: none is right. Add right: true under one.", *keys)
        return data | {"right": " ".join(right)}

    def plain_words(self, text: str, *keys: str | int) -> str:
        """Words that must be there whatever the house rules, and have no bold."""
        if words := self.words(text, *keys).replace("**", ""):
            return words
        raise self.mistake(f"{keys[-1]}: under your house rules this comes out empty.", *keys)


def _parts(part: object) -> object:
    """A checked lesson as plain tables, with its cards as they were read."""
    if isinstance(part, schema.Part):
        return {key: _parts(value) for key, value in part}
    return [_parts(item) for item in part] if isinstance(part, list) else part


def _check_told(step: schema.Told) -> None:
    """Refuse what would never be shown."""
    if isinstance(step, schema.Explain) and step.then:
        raise CribbageError("this step has no answer for it to follow. Put it in text.", key="then")
    for key in ("starter", "label"):
        if getattr(step, key) and not step.cards:
            raise CribbageError("this goes with cards. Add a line that starts cards:", key=key)


def _their_points(deal: dict[str, str]) -> int:
    return score_hand(from_codes(deal["theirs"])[:-2], from_codes(deal["starter"])[0]).total


def _as_text(part: schema.Part) -> dict[str, str]:
    """A step or a deal with every value as text, and with suits for the cards that had none."""
    data: dict[str, str] = {}
    rows = {key: value for key, value in part if isinstance(value, tuple) and value}
    cards: tuple[Card, ...] = ()
    for key, row in rows.items():
        cards += row
        try:
            check_one_deck(cards)
        except CribbageError as error:
            raise error.blaming(key) from None
    suited = iter(with_suits(cards))
    for key, value in part:
        if key in rows:
            data[key] = to_codes(next(suited) for _ in value)
        elif isinstance(value, list) and value:
            data[key] = " ".join(map(str, value))
        elif value:
            data[key] = "true" if value is True else str(value)
    return data
