"""One example in French and in the made-up language at once, each given the same taps."""

import json
import re
from copy import copy
from functools import cache
from html import unescape
from itertools import count

from cribengine.site.source.settings import STANDARD
from cribengine.site.translating.loading import load_language
from tests.made_up import made_up, texts_of
from tests.widgets.driving import Example

_WORDED_EFFECTS = ("speak", "tell", "picture")
_LEADS_TO = re.compile(r'\s(?:href|data-(?:do|then|value|hand-in|qr))="[^"]*"')
_IN_A_LINE = re.compile(r"</?(?:a|b|bdi|em|strong)\b[^>]*>")
_FAULTS = {
    "English": r"\b(?:the|and|you|your|with|of|is|for|to|from|this|that|they|their|cards?)\b",
    "another language": "⟦",
    "unfilled": r"%\(|%%|\{\{",
    "contraction": r"\b(?:de|à) les? (?:\d|as\b|valet|roi|go\b|nobs|crib|quinze|donneur|brelan)",
    "elision": r"\b(?:de|que|le|la|ne) (?:as|il|elle|une?|environ|aucune?|à peu)\b",
    "decimal point": r"\d\.\d",
    "space that may break": r"\S :|« | »|\d %",
    "no space": r"[^\W\d]:(?: |$)|\d%|«\S|\S»|[“”]",
    "plural of 0 or 1": r"(?<![\d,])(?<!\d\s)(?<!(?:de|et|ou) )[01](?:,\d+)? (?:point|carte)s",
}


@cache
def french():
    return load_language("fr", STANDARD)


class Reader(Example):
    """An example on one language's page."""

    def __init__(self, language, widget, options, **more):
        self.language, self.clock, self.texts = language, count(), set()
        with language.spoken():
            super().__init__(widget, **more, **options)

    def do(self, *tap, **typed):
        with self.language.spoken():
            super().do(*tap, **typed)
        self.texts |= {self.html, self.said, *map(self.effects.get, ("speak", "tell"))} - {None}
        return self

    @property
    def data(self):
        """All that is stored, sent, saved to a file, put in a link or offered to be tapped."""
        effects = {name: it for name, it in self.effects.items() if name not in _WORDED_EFFECTS}
        if effects.get("download", {}).get("name", "").endswith(".csv"):  # never read back
            del effects["download"]
        elif "download" in effects:  # nor is a file's name
            effects["download"] = effects["download"]["text"]
        return [*effects.items(), self.state["ending"], *_LEADS_TO.findall(self.html)]

    def taking_over(self, other):
        """A copy of this page, as it would be if the reader came to it from another."""
        page = copy(self)
        page.stored, page.clock, page.texts = dict(other.stored), count(), set()
        page.state = self.state | {"now": other.state["now"]}
        return page.do("follow", switched=True)


class Bilingual:
    """Tap it as an `Example`. Each tap must come to the same in both languages, but for words."""

    def __init__(self, widget, options=({}, {}), stored=(), **more):
        self.made_up, self.french = (
            Reader(language, widget, own, stored=dict(stored), **more)
            for language, own in zip((made_up(), french()), options, strict=True)
        )
        self.find, self.stored, self._compared = self.french.find, self.french.stored, set()
        _check_alike(self.french.data, self.made_up.data)

    def do(self, name, value="", **typed):
        ours, theirs = (page.do(name, value, **typed) for page in (self.made_up, self.french))
        _check_alike(theirs.data, ours.data)
        if ours.state["now"] != theirs.state["now"] and name not in self._compared:
            self._compared.add(name)
            carried = (_less_typing(ours.taking_over(page).state["now"]) for page in (theirs, ours))
            _check_alike(*carried)
        return self

    tap = Example.tap

    def made_up_texts(self):
        return {text for drawn in self.made_up.texts for text in texts_of(drawn)}

    def french_faults(self):
        return faults_in(self.french.texts)


def _less_typing(state):
    """What was typed stays as it was, with a note of its language."""
    return json.loads(re.sub('␟[^"]*', "", json.dumps(state, ensure_ascii=False))).items()


def _check_alike(these, those):
    for this, that in zip(these, those, strict=True):
        assert this == that, f"{this} differs from {that}"


def faults_in(drawings):
    """What is wrong with some French HTML or sentences. English may stand in « »."""
    texts = set()
    for drawn in drawings:
        texts.update(re.findall(r'\s(?:aria-label|title|placeholder)="([^"]*)"', drawn))
        texts.update(re.split("<[^>]*>", _IN_A_LINE.sub("", drawn)))
    found = set()
    for text in texts:
        text = re.sub(r"\S*://\S+|\S+\.(?:json|csv)\b", "…", unescape(text))
        unquoted = re.sub("«.*?»", "«\u00a0…\u00a0»", text)
        for fault, pattern in _FAULTS.items():
            if re.search(pattern, unquoted if fault == "English" else text, re.IGNORECASE):
                found.add(f"{fault}: {text.strip()}")
    return found
