"""A made-up language with no English letter in it, so that whatever missed the catalogue shows.

`python -m tests.made_up FOLDER` builds the standard site in it.
"""

import re
import sys
from functools import cache
from html import unescape
from pathlib import Path
from string import ascii_letters

from cribengine.site.languages.extracting import extract
from cribengine.site.languages.language import Language
from cribengine.site.project import building
from cribengine.site.source.settings import STANDARD
from tests.browser.relays import STAND_IN
from tests.widgets.driving import words_and_tags

_LETTERS = str.maketrans(ascii_letters, "áƀçðéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ")
_SPOKEN_OF = r"aria-label|aria-description|aria-valuetext|alt|title|placeholder"
# Cards, addresses and files' names are the same in every language.
_NO_LANGUAGE = re.compile(r"\b(?:[AJQKT\d]+[CDHS]?)+\b|\S*://\S+|\S+\.(?:json|csv|txt)\b")
_ENGLISH = re.compile(r"[A-Za-z]{2,}(?:[ ,’'\d-]+[A-Za-z]+)*")


def translated(text):
    parts = re.split(r"(%\(\w+\)s)", text)
    parts[::2] = [part.translate(_LETTERS) for part in parts[::2]]
    return f"⟦{''.join(parts)}⟧"


@cache
def made_up():
    catalog = extract()
    catalog.locale = "eo"
    for message in catalog:
        if message.pluralizable:
            message.string = tuple(map(translated, message.id))
        elif message.id:
            message.string = translated(message.id)
    return Language(catalog)


def texts_of(html):
    """All that is seen or heard of some HTML."""
    labels = re.findall(rf'\s(?:{_SPOKEN_OF})="([^"]*)"', html)
    between, _ = words_and_tags(html)
    return [" ".join(unescape(text).split()) for text in (*labels, *between)]


def english_in(texts, content):
    """The English in these texts, but for `content`: what an author or the reader wrote."""
    content = " ".join(re.sub(r"</?\w+>|[*_]", "", content).lower().split())
    found = (run for text in texts for run in _ENGLISH.findall(_NO_LANGUAGE.sub("·", text)))
    return {run for run in set(found) if not re.search(rf"\b{re.escape(run.lower())}\b", content)}


def written(options):
    """The words in a fence's options. Its kind is a programmer's name, and excuses nothing."""
    if isinstance(options, dict):
        options = [value for name, value in options.items() if name not in ("widget", "expect")]
    return " · ".join(map(written, options)) if isinstance(options, list) else str(options)


if __name__ == "__main__":
    config, out = STANDARD / "mkdocs.yml", Path(sys.argv[1])
    building.build(config, out, spare_relay=lambda _: STAND_IN, language=made_up())
