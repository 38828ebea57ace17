"""How long `cribengine build` takes, with the runtime cached."""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from time import perf_counter

from cribengine.rules.deck import shuffled

from .lab import Figure, Lab

CONFIG = """\
site_name: Bench
theme: material
plugins:
  - search
  - cribengine:
      languages: [en, fr]
"""
EXAMPLES_A_PAGE = 10


def build(lab: Lab) -> Iterator[Figure]:
    """building the standard site in both languages, and one with ten times its examples"""
    english = (page for page in lab.site.rglob("*.html") if lab.site / "fr" not in page.parents)
    examples = sum(page.read_bytes().count(b"<crib-widget ") for page in english)
    standard, large = _project(lab, "standard", 0), _project(lab, "large", 9 * examples)
    seconds = median(_seconds(standard) for _ in range(3))
    yield Figure(
        f"Building the site in English and French, with its {examples} examples",
        f"{seconds:.1f} s",
        budget="25 s",
        met=seconds <= 25,
    )
    longer = _seconds(large)
    yield Figure(
        f"Building it with {10 * examples:,} examples",
        f"{longer:.1f} s, {longer / seconds:.1f} times as long",
        budget="10 times",
        met=longer <= 10 * seconds,
    )


def _project(lab: Lab, name: str, more_examples: int) -> Path:
    docs = lab.scratch / name / "docs"
    docs.mkdir(parents=True)
    (docs.parent / "mkdocs.yml").write_text(CONFIG)
    hands = [" ".join(map(str, shuffled("bench", n)[:5])) for n in range(more_examples)]
    fences = [f"```crib\nwidget: show\ncards: {hand}\n```" for hand in hands]
    for first in range(0, more_examples, EXAMPLES_A_PAGE):
        parts = [f"# Hands from {first}", *fences[first : first + EXAMPLES_A_PAGE]]
        (docs / f"hands-{first}.md").write_text("\n\n".join(parts))
    return docs.parent


def _seconds(folder: Path) -> float:
    command = [sys.executable, "-m", "cribengine", "build", str(folder), f"--out={folder}/out"]
    began = perf_counter()
    subprocess.run(command, check=True, capture_output=True)
    return perf_counter() - began
