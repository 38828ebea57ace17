"""A page for each lesson, and the outline of the course that other pages are given."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import yaml

from cribengine.messages import gettext
from cribengine.rules.cards import labels
from cribengine.site.content.chart import pocket_card
from cribengine.site.content.generated import GeneratedPage
from cribengine.site.languages.prose import plain
from cribengine.site.lessons.gathering import lessons_of, quick_start_of
from cribengine.site.lessons.reading import Lesson
from cribengine.site.source.settings import STANDARD, Site
from cribengine.teaching.course.question import LessonStep, in_turn
from cribengine.teaching.course.steps import solve
from cribengine.teaching.course.syllabus import applies
from cribengine.teaching.course.telling import Choose

LINKED = ("learn/index", "play", "practice", "score", "settle", "worksheets", "teach", "class")
PAGE = """\
---
hide: [toc, footer]
---

# {title}

<div class="crib-app" markdown>

```crib
{fence}
```

</div>

??? crib-transcript "{summary}"

{transcript}
"""


def _path(lesson: Lesson) -> str:
    return f"learn/{lesson.id}.md"


def _one_line(data: object) -> str:
    """YAML for a fence."""
    return yaml.safe_dump(
        data, default_flow_style=True, default_style='"', width=10**9, sort_keys=False
    ).strip()


def _untranslated(site: Site, lesson: Lesson) -> dict[str, str]:
    """The language of its title and of its section's name, where that is not the page's."""
    if not (code := site.foreign(lesson.language)):
        return {}
    if lesson.section == lesson.written_section:
        return {"lang": code, "section_lang": code}
    return {"lang": code}


def _outline(site: Site, lessons: Sequence[Lesson]) -> dict[str, Any]:
    return {
        "lessons": [
            {"id": one.id, "title": one.title, "section": one.section}
            | {"steps": [step["id"] for step in one.steps]}
            | ({"optional": True} if one.optional else {})
            | _untranslated(site, one)
            for one in lessons
        ],
        "pages": [page.partition("/")[0] for page in LINKED if not site.lacks(f"{page}.md")],
    }


def _published(site: Site, lessons: Sequence[Lesson]) -> list[Lesson]:
    return [lesson for lesson in lessons if not site.leaves_out(_path(lesson))]


def has_page(site: Site, page: str) -> bool:
    """Whether a standard page is there to be linked to. A lesson may have given way to another."""
    if page.startswith("learn/") and page != "learn/index.md":
        lessons = filter(None, [*lessons_of(site), quick_start_of(site)])
        return page in map(_path, lessons) and not site.leaves_out(page)
    return (STANDARD / "docs" / page).is_file() and not site.lacks(page)


def outline(site: Site, questions: bool = False) -> str:
    """The `outline:` of the fences that list lessons or link to them, or mark their `questions`."""
    lessons, quick = _published(site, lessons_of(site)), quick_start_of(site)
    listed = _outline(site, lessons)
    if questions:
        for entry, lesson in zip(listed["lessons"], lessons, strict=True):
            entry["questions"] = lesson.steps
    if quick and not site.leaves_out(_path(quick)):
        listed["quick"] = quick.title
        if code := site.foreign(quick.language):
            listed["quick_lang"] = code
    return _one_line(listed)


def _page(
    lesson: Lesson, fence: dict[str, Any], summary: str, texts: Iterable[str]
) -> GeneratedPage:
    markdown = PAGE.format(
        title=plain(lesson.title),
        fence="\n".join(f"{key}: {_one_line(value)}" for key, value in fence.items()),
        summary=plain(summary),
        transcript="\n\n".join(f"    {text}" for text in texts),
    )
    return GeneratedPage(_path(lesson), markdown, lesson.section or None, lesson.language)


def quick_start_fence(quick: Lesson, site: Site, lessons: Sequence[Lesson]) -> dict[str, Any]:
    """The options of the example that runs the quick start."""
    listed = _outline(site, _published(site, lessons))
    return {"widget": "quick-start", "game": quick.game, "card": pocket_card(), "outline": listed}


def _quick_start_page(quick: Lesson, site: Site, lessons: Sequence[Lesson]) -> GeneratedPage:
    assert quick.game
    fence = quick_start_fence(quick, site, lessons)
    rules = [words for rule, words in quick.game["rules"].items() if applies(rule, site.house)]
    return _page(quick, fence, gettext("Read the rules instead"), map(_as_markdown, rules))


def _as_markdown(text: str) -> str:
    return "**".join(map(plain, text.split("**")))


def lesson_pages(site: Site) -> list[GeneratedPage]:
    lessons, quick = lessons_of(site), quick_start_of(site)
    pages = [_quick_start_page(quick, site, lessons)] if quick else []
    for index, lesson in enumerate(lessons):
        data = {"id": lesson.id, "summary": lesson.summary, "steps": lesson.steps}
        following = _outline(site, _published(site, lessons[index + 1 :])[:1])
        fence = {"widget": "lesson", "lesson": data, "outline": following}
        summary = gettext("Read it all, with answers")
        pages.append(_page(lesson, fence, summary, _transcript(lesson, site)))
    return pages


def _transcript(lesson: Lesson, site: Site) -> Iterator[str]:
    """The lesson as paragraphs, for paper, for search and for a browser that cannot run it."""
    # The engine's words are in the language being built, even where the lesson's are not.
    lang = f'{{ lang="{site.language.code}" }}' if site.foreign(lesson.language) else ""
    for number, data in enumerate(lesson.steps, 1):
        heading = plain(gettext("Step %(number)s.", number=number))
        yield f"**{heading}**{lang} {_as_markdown(data['text'])}"
        solved = solve(LessonStep(data, site.house))
        asked = next((question for question, _ in solved if question.hints()), solved[0][0])
        groups = [group for line in asked.tableau().lines for group in line if group.cards]
        said = [
            gettext("%(label)s: %(cards)s.", label=group.name, cards=labels(group.cards))
            for group in groups
        ]
        for question, answer in solved:
            if isinstance(question, Choose):
                said.append(gettext("%(choice)s.", choice=question.buttons()[answer].rstrip(".")))
            said += [question.story, question.grade(answer).text]
        if any(said):
            yield f"*{plain(in_turn(*said))}*{lang}"
