"""Drive a widget as the browser would, without one."""

import html
import json
import re
from functools import lru_cache
from hashlib import sha256
from html.parser import HTMLParser
from itertools import count

from cribengine.rules.ruleset import STANDARD
from cribengine.widgets import dispatch_json, render_example

_CLOCK = count()
ADDRESS = "https://club.example/page/"
_TAG = re.compile(r"""(<[^>"']*(?:(?:"[^"]*"|'[^']*')[^>"']*)*>)""")


@lru_cache(maxsize=4)
def words_and_tags(markup):
    parts = _TAG.split(markup)
    return parts[::2], parts[1::2]


@lru_cache(maxsize=10_000)
class _Tag(HTMLParser):
    """Parsing a whole screen takes longer than drawing it, and few tags change with a tap."""

    def __init__(self, markup):
        super().__init__()
        self.attributes = {}
        self.feed(markup)

    def handle_starttag(self, tag, attrs):
        self.attributes = {"tag": tag} | dict(attrs)


class Example:
    """A fence's options in, then `do(...)` for each tap. `stored` plays the device's storage."""

    clock = _CLOCK
    shared = False  # whether the page is there for more than this example

    def __init__(self, widget, *, house=STANDARD, query=None, stored=None, **options):
        self.widget, self.query = widget, query or {}
        self.stored = {} if stored is None else stored
        self.seed, self.today, self.can_save = 0, "2030-01-15", True
        self.html = render_example({"widget": widget} | options, house=house, root="../", uid="w")
        self.state = json.loads(html.unescape(re.search('data-start="(.*?)"', self.html)[1]))
        self.keys, self.seen = self.find("data-stores")[0]["data-stores"].split(), {}
        self.do("open")

    @classmethod
    def drawn(cls, markup):
        """Some HTML, only to be looked at."""
        example = cls.__new__(cls)
        example.html = markup
        return example

    def do(self, name, value="", *, screen=None, late=False, switched=False, **typed):
        """`typed` is the boxes edited since the last tap; `screen` is what the tap was aimed at."""
        self.seed += 1
        elsewhere = [key for key in self.keys if self.stored.get(key) != self.seen.get(key)]
        action = {"do": name, "value": str(value), "typed": typed, "query": self.query}
        action |= {"screen": screen, "late": late, "switched": switched, "elsewhere": elsewhere}
        action |= {key: getattr(self, key) for key in ("stored", "seed", "today", "can_save")}
        action |= {"shared": self.shared, "now": next(self.clock), "address": ADDRESS}
        action |= {"secret": sha256(str(action["now"]).encode()).hexdigest()[:48]}
        request = {"widget": self.widget, "state": self.state, "action": action}
        reply = json.loads(dispatch_json(json.dumps(request)))
        self.state, self.html, self.said, self.effects = reply.values()
        self.stored.update(self.effects.get("save", {}))
        self.seen = dict(self.stored)
        return self

    def reload(self):
        """The browser gives a reloaded page the state that it had."""
        return self.do("follow")

    @property
    def asks(self):
        """Whether a question waits for "yes" or "no"."""
        return bool(self.state["now"]["pending"])

    def find(self, attribute):
        """The attributes of every element that has this one."""
        _, tags = words_and_tags(self.html)
        likely = (_Tag(tag).attributes for tag in tags if attribute in tag)
        return [tag for tag in likely if attribute in tag]

    def offers(self, action):
        return any(tag["data-do"] == action for tag in self.find("data-do"))

    def tap(self, button):
        return self.do(button["data-do"], button.get("data-value", ""))

    @property
    def text(self):
        words, _ = words_and_tags(self.html)
        return " ".join(html.unescape(" ".join(words)).split())

    @property
    def total(self):
        return int(self.find("data-total")[0]["data-total"])

    @property
    def refused(self):
        return self.effects.get("refused", False)
