"""A club's `.po` files, and the command that writes them."""

import pytest
from babel.messages import Catalog

from cribengine.cli import main
from cribengine.messages import gettext, ngettext
from cribengine.rules.errors import CribbageError
from cribengine.site.source.standard import STANDARD
from cribengine.site.translating import sources
from cribengine.site.translating.loading import load_language

PEGS = 'msgid "You peg %(points)s."\nmsgstr "{}"\n'
PASSAGE = 'msgctxt "docs/a.md"\nmsgid "See **all** [the rules](1)."\nmsgstr "{}"\n'
TAPS = 'msgid "%(num)s tap"\nmsgid_plural "%(num)s taps"\nmsgstr[0] "{}"\nmsgstr[1] "{}"\n'


@pytest.fixture
def write(tmp_path):
    (tmp_path / "mkdocs.yml").write_text("site_name: Club\n")

    def write(text, code="de", name="ours.po", encoding="utf-8"):
        path = tmp_path / "translations" / code / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode(encoding))
        return path

    return write


def pegs(folder, code="de"):
    with load_language(code, folder).spoken():
        return gettext("You peg %(points)s.", points=2)


@pytest.mark.parametrize(
    "text",
    [
        PEGS.format("Für dich %(points)s."),
        "\ufeff" + PEGS.format("Fu\u0308r dich %(points)s. ").replace("\n", "\r\n"),
        PEGS.format("") + "\n" + PEGS.format("Für dich %(points)s."),
        PEGS.format('"\n"Für dich "\n"%(points)s.').rstrip(),
    ],
)
def test_a_file_as_people_save_it(write, tmp_path, text):
    write(text)
    assert pegs(tmp_path) == "Für dich 2."


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (PEGS.format("%(punkte)s"), 2, "Write %(points)s"),
        (PEGS.format("Zwei."), 2, "%(points)s is missing"),
        (PEGS.format("%(points)d"), 2, "a placeholder is written"),
        (PEGS.format("%(points)s zu 100 %"), 2, "per cent"),
        (PEGS.format("**%(points)s**"), 2, "cannot add emphasis"),
        (PEGS.format("%(points)s").replace('s"\n', "s\n"), 2, "quotation marks"),
        (PEGS.format("a %(points)s") + "\n" + PEGS.format("b %(points)s"), 5, "ours.po:4"),
        (PASSAGE.format("Siehe [Regeln] (1)."), 3, "link 1 is missing"),
        (PASSAGE.format("[Siehe](2) [Regeln](1)."), 3, "no further link"),
        (PASSAGE.format("** Alle ** [Regeln](1)."), 3, "no space inside"),
        (TAPS.format("einmal", "%(mal)s"), 3, "Write %(num)s"),
        ('msgstr "Hallo"\n', 1, "needs a msgid"),
    ],
)
def test_a_mistake_is_told_by_its_file_and_line(write, tmp_path, text, line, cause):
    write(f"# Ours\n\n{text}")
    with pytest.raises(CribbageError) as error:
        load_language("de", tmp_path)
    assert f"ours.po:{line + 2}: " in str(error.value)
    assert cause in str(error.value)


def test_a_fuzzy_translation_is_not_used(write, tmp_path):
    write("#, fuzzy\n" + PEGS.format("Alt %(alt)s."))
    assert pegs(tmp_path) == "You peg 2."


def test_files_that_count_their_plurals_differently_agree(write, tmp_path):
    plurals = "nplurals=3; plural=(n < 2 ? 0 : n % 1000000 == 0 ? 1 : 2);"
    three = TAPS.format("un coup", "de coups") + 'msgstr[2] "des coups"'
    header = f'msgid ""\nmsgstr "Plural-Forms: {plurals}\\n"\n\n'
    for text in (header + three, TAPS.format("un coup", "des coups")):
        write(text, "fr")
        with load_language("fr", tmp_path).spoken():
            said = [ngettext("%(num)s tap", "%(num)s taps", n) for n in (0, 1, 2, 121)]
        assert said == ["un coup", "un coup", "des coups", "des coups"]


def test_a_club_changes_one_wording_and_keeps_the_rest(write, tmp_path):
    write(PEGS.format("Pitonnez %(points)s."), "fr")
    write(PEGS.format("You take %(points)s."), "en")
    assert [pegs(tmp_path, code) for code in ("fr", "fr-CA", "en")] == [
        *["Pitonnez 2."] * 2,
        "You take 2.",
    ]
    with load_language("fr", tmp_path).spoken():
        assert gettext("the queen") == "la dame"


def english(monkeypatch, *paragraphs):
    catalog = Catalog()
    for paragraph in paragraphs:
        catalog.add(paragraph, context="docs/a.md")
    monkeypatch.setattr(sources, "templates", lambda _: {"pages.po": catalog})


def test_the_command_names_what_is_missing_and_stale_and_loses_nothing(
    tmp_path, write, monkeypatch, capsys
):
    command = ["translate", "DE", str(tmp_path)]
    english(monkeypatch, "The dealer counts last.", "Aces are low.")
    assert main([*command, "--check"]) == 1
    assert not (tmp_path / "translations").exists()
    assert main(command) == 0
    assert "2 missing" in capsys.readouterr().out
    path = tmp_path / "translations/de/pages.po"
    text = path.read_text("utf-8").replace('last."\nmsgstr ""', 'last."\nmsgstr "Zuletzt."')
    write(text.replace('low."\nmsgstr ""', 'low."\nmsgstr "Niedrig."'), name="pages.po")
    assert main([*command, "--check"]) == 0

    english(monkeypatch, "The dealer counts second.")
    assert main([*command, "--check"]) == 1
    told = capsys.readouterr().out
    assert "stale: docs/a.md: Zuletzt.\n    the English is now: The dealer counts second." in told
    assert "no longer used: Aces are low." in told
    main(command)
    text = path.read_text("utf-8")
    assert '#| msgid "The dealer counts last."' in text
    assert '#~ msgstr "Niedrig."' in text
    assert not load_language("de", tmp_path).translates("docs/a.md")
    main(command)
    assert path.read_text("utf-8") == text


@pytest.mark.parametrize(("code", "fix"), [("German", "its code, de"), ("../x", "such as fr")])
def test_a_language_is_named_by_its_code(code, fix, capsys):
    assert main(["translate", code, str(STANDARD)]) == 2
    assert fix in capsys.readouterr().err


def test_the_french_is_whole_and_none_of_it_is_stale(capsys):
    """To mend it, run `cribengine translate fr`, and fill in what that names."""
    assert main(["translate", "fr", str(STANDARD), "--check"]) == 0, capsys.readouterr().out
