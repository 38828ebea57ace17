"""Small projects to build in tests."""

import re
from html import unescape
from textwrap import dedent, indent

import pytest

from cribengine import CribbageError
from cribengine.site.project import building

# Its cribengine settings start on line 6.
CONFIG = "site_name: Club\ntheme: material\nplugins:\n  - search\n  - cribengine:\n"


class Project:
    def __init__(self, folder):
        self.folder = folder
        self.out = folder.parent / "out put"
        self.config_file = folder / "mkdocs.yml"
        (folder / "docs").mkdir(parents=True)
        self.settings("")

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(dedent(content).encode() if isinstance(content, str) else content)

    def settings(self, text):
        self.write("mkdocs.yml", CONFIG + indent(dedent(text), " " * 6))

    def build(self, **options):
        return building.build(self.config_file, self.out, **options)

    def mistake(self, **options):
        """The message of a build that fails, with paths from the project's folder."""
        with pytest.raises(CribbageError) as caught:
            self.build(**options)
        return str(caught.value).replace("\\", "/").replace(f"{self.folder.as_posix()}/", "")

    def page(self, url=""):
        return (self.out / url / "index.html").read_text("utf-8")

    def article(self, url=""):
        return self.page(url).partition("<article")[2].partition("</article>")[0]


def contents(folder):
    """Every file under a folder, with its bytes."""
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def numbers_in(text):
    return [float(number) for number in re.findall(r"\d+(?:\.\d+)?", text)]


def words_of(html):
    """What a reader sees of some HTML, on one line."""
    return " ".join(unescape(re.sub(r"<[^>]*>", "", html)).split())
