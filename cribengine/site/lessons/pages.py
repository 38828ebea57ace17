"""A page for each lesson, and the outline of the course that other pages are given."""

from collections.abc import Iterator, Sequence
from typing import Any

import yaml

from cribengine.rules.cards import labels
from cribengine.site.content.generated import GeneratedPage
from cribengine.site.content.page_globals import plain
from cribengine.site.lessons.gathering import lessons_of
from cribengine.site.lessons.reading import Lesson
from cribengine.site.source.settings import Site
from cribengine.teaching.course.question import Step
from cribengine.teaching.course.steps import solve

LINKED = ("learn/index", "play", "practice", "score", "settle", "worksheets")
PAGE = """\
---
hide: [toc, footer]
---

# {title}

<div class="crib-app" markdown>

```crib
widget: lesson
lesson: {lesson}
outline: {outline}
```

</div>

??? crib-transcript "Read it all, with answers"

{transcript}
"""


def _path(lesson: Lesson) -> str:
    return f"learn/{lesson.id}.md"


def _one_line(data: object) -> str:
    """YAML for a fence."""
    return yaml.safe_dump(data, default_flow_style=True, default_style='"', width=10**9).strip()


def _outline(site: Site, lessons: Sequence[Lesson]) -> dict[str, Any]:
    return {
        "lessons": [
            {"id": one.id, "title": one.title, "section": one.section}
            | {"steps": [step["id"] for step in one.steps]}
            for one in lessons
        ],
        "pages": [page.partition("/")[0] for page in LINKED if not site.leaves_out(f"{page}.md")],
    }


def _published(site: Site, lessons: Sequence[Lesson]) -> list[Lesson]:
    return [lesson for lesson in lessons if not site.leaves_out(_path(lesson))]


def outline(site: Site) -> str:
    """The `outline:` of the fences that list lessons or link to them."""
    return _one_line(_outline(site, _published(site, lessons_of(site))))


def lesson_pages(site: Site) -> list[GeneratedPage]:
    lessons, pages = lessons_of(site), []
    for index, lesson in enumerate(lessons):
        data = {"id": lesson.id, "summary": lesson.summary, "steps": lesson.steps}
        markdown = PAGE.format(
            title=plain(lesson.title),
            lesson=_one_line(data),
            outline=_one_line(_outline(site, _published(site, lessons[index + 1 :])[:1])),
            transcript="\n\n".join(f"    {text}" for text in _transcript(lesson, site)),
        )
        pages.append(GeneratedPage(_path(lesson), markdown, lesson.section))
    return pages


def _transcript(lesson: Lesson, site: Site) -> Iterator[str]:
    """The lesson as paragraphs, for paper, for search and for a browser that cannot run it."""
    for number, data in enumerate(lesson.steps, 1):
        yield f"**Step {number}.** " + "**".join(map(plain, data["text"].split("**")))
        solved = solve(Step(data, site.house))
        asked = next((question for question, _ in solved if question.hints()), solved[0][0])
        groups = [group for line in asked.scene().lines for group in line if group.cards]
        said = [f"{group.label or 'Cards'}: {labels(group.cards)}." for group in groups]
        for question, answer in solved:
            said += [question.story, question.grade(answer).text]
        yield f"*{plain(' '.join(filter(None, said)))}*"
