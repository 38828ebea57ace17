"""The messages in the source, including those on branches that no other test reaches."""

import ast
import json
import re
from functools import cache

from babel.messages import Catalog
from jinja2 import nodes

from cribengine.messages import ngettext
from cribengine.site.languages import language
from cribengine.site.languages.extracting import PACKAGE, extract
from cribengine.site.languages.language import Language
from cribengine.widgets.core.rendering import environment
from tests.made_up import english_in, texts_of

# Where each function has its texts.
TEXTS = {"_": [0], "gettext": [0], "ngettext": [0, 1], "pgettext": [1], "Message": [0]}
TEMPLATES = {
    path.name if "overrides" in path.parts else str(path.relative_to(PACKAGE)): path
    for path in sorted(PACKAGE.rglob("*.html"))
}


def calls_in_python():
    """Each as its place, its function, its texts, and the names given: None if that is open."""
    for path in sorted(PACKAGE.rglob("*.py")):
        for call in ast.walk(ast.parse(path.read_bytes())):
            name = isinstance(call, ast.Call) and getattr(call.func, "id", None)
            if name in TEXTS and path.name != "messages.py":
                texts = [getattr(call.args[at], "value", None) for at in TEXTS[name]]
                given = {keyword.arg for keyword in call.keywords}
                is_open = None in given or name == "Message"
                yield f"{path.name}:{call.lineno}", name, texts, None if is_open else given


def calls_in_templates():
    for place, path in TEMPLATES.items():
        for call in environment().parse(path.read_text("utf-8")).find_all(nodes.Call):
            if (name := getattr(call.node, "name", None)) in TEXTS:
                texts = [getattr(call.args[at], "value", None) for at in TEXTS[name]]
                given = None if call.dyn_kwargs else {keyword.key for keyword in call.kwargs}
                yield f"{place}:{call.lineno}", name, texts, given


@cache
def found_by_babel():
    return {text for it in extract() for text in (it.id if it.pluralizable else [it.id])}


def fault_in(name, text, given):
    if text not in found_by_babel():
        return "Babel cannot find a message that is not written out, or is inside an f-string"
    if "%" in re.sub(r"%%|%\(\w+\)s", "", text):
        return "a per cent sign is %%, and a value is %(name)s"
    wanted = set(re.findall(r"%\((\w+)\)s", text)) - ({"num"} if name == "ngettext" else set())
    if given is not None and wanted - given:
        return f"{wanted - given} is not given"
    return "a message holds no markup" if re.search(r"</?[a-z]+[ >]", text) else None


def test_every_message_can_be_found_and_filled_in():
    calls = [*calls_in_python(), *calls_in_templates()]
    assert len(calls) > 500
    faults = {
        place: fault
        for place, name, texts, given in calls
        for text in texts
        if (fault := fault_in(name, text, given))
    }
    assert faults == {}


def test_no_template_has_words_of_its_own():
    english = {}
    for place, path in TEMPLATES.items():
        tree = environment().parse(path.read_text("utf-8"))
        html = " ".join(data.data for data in tree.find_all(nodes.TemplateData))
        # What is left of a macro that only gives attributes or classes.
        html = re.sub(r"(?s)<(script|style)\b.*?</\1>|\b(data|is)-[\w-]*(?![\w=-])", "", html)
        english[place] = english_in([re.sub(r'[\w-]+="[^"]*"', "", t) for t in texts_of(html)], "")
    assert {place: words for place, words in english.items() if words} == {}


def test_a_language_has_its_own_plurals_in_python_and_in_the_scripts(monkeypatch):
    monkeypatch.setattr(language, "said_by_scripts", lambda: {"%(num)s tap"})
    catalog = Catalog(locale="fr", fuzzy=False)
    forms = ("%(num)s </coup>", "%(num)s de coups", "%(num)s coups")
    catalog.add(("%(num)s tap", "%(num)s taps"), forms)
    french = Language(catalog)
    with french.spoken():
        said = [ngettext("%(num)s tap", "%(num)s taps", n) for n in (0, 2)]
    assert said == ["0 </coup>", "2 coups"]
    assert ngettext("%(num)s tap", "%(num)s taps", 0) == "0 taps"
    words = json.loads(re.search(">([^<]*)</script>", french.tell_scripts("</head>"))[1])
    assert words["plurals"][:3] == [0, 0, 2]
    assert words["messages"] == {"%(num)s tap": list(forms)}
