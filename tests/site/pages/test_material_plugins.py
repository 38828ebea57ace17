"""Material's own blog and tags, on a club's site."""

import re

import pytest

from tests.site.projects import CONFIG, contents, words_of

POST = """\
---
date: 2030-01-0{day}
draft: {draft}
---

# Night {day}

We play to {{{{ house.target }}}}. {{## Ann owes money ##}}

```crib
widget: show
expect: {total}
cards: 5H 5C 5D JS 5S
```
"""


def post(club, day, total=29, draft=False):
    club.write(f"docs/blog/posts/{day}.md", POST.format(day=day, total=total, draft=draft))


@pytest.fixture
def blog(club):
    club.write("mkdocs.yml", CONFIG + "  - blog\n")
    club.write("docs/blog/index.md", "# News")
    post(club, 1)
    return club


def everything(club):
    return b"".join(contents(club.out).values())


def roots(html):
    return re.findall(r"root&#34;:&#34;([./]+)", html)


def test_posts_are_filled_in_as_pages_are(blog):
    post(blog, 2)
    post(blog, 3, draft=True)
    assert blog.build() == []
    for hidden in (b"Ann owes", b"Night 3", b"night-3"):
        assert hidden not in everything(blog)
    page, index = blog.article("blog/2030/01/01/night-1"), blog.page("blog")
    assert "We play to 121." in words_of(page)
    assert roots(page) == ["../../../../../"]
    assert roots(index) == ["../", "../"]
    assert len(set(re.findall(r'<crib-widget id="(.*?)"', index))) == 2


def test_a_mistake_in_a_post_is_told_at_its_line(blog):
    post(blog, 2, total=28)
    assert blog.mistake().startswith("docs/blog/posts/2.md:12:")


def test_titles_tags_and_labels_stay_text(blog):
    nav = "nav: [index.md, a.md, tags.md, blog/index.md, <b>1: [<b>2: b.md], <b>3: /elsewhere]\n"
    blog.write("mkdocs.yml", nav + CONFIG + "  - blog\n  - tags\n")
    blog.write("docs/a.md", "---\ntitle: <b>4\ntags: [<b>5]\ndescription: '\"><b>6'\n---\nWords")
    blog.write("docs/b.md", "---\ntags: [night]\n---\nWords")
    blog.write(
        "docs/blog/posts/2.md", "---\ndate: 2030-01-02\ntitle: <b>7\ncategories: [<b>8]\n---\nHi"
    )
    blog.write("docs/tags.md", "# Tags\n\n<!-- material/tags -->")
    blog.build()
    pages = {name: text for name, text in contents(blog.out).items() if name.endswith(".html")}
    assert [name for name, text in pages.items() if re.search(rb"<b>\d(?!\d|</b>)", text)] == []
    assert set(re.findall(rb"&lt;b(?:&gt;|>)(\d)", b"".join(pages.values()))) == set(
        b"1 2 3 4 5 6 7 8".split()
    )
