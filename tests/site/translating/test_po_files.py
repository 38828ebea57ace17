"""A club's `.po` files, and the command that writes them."""

import re

import pytest
from babel.messages import Catalog

from cribengine.cli import main
from cribengine.messages import gettext, ngettext
from cribengine.rules.errors import CribbageError
from cribengine.site.source.standard import STANDARD
from cribengine.site.translating import sources
from cribengine.site.translating.loading import load_language
from cribengine.site.translating.strays import strays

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
        (TAPS.format("a", "b") + 'msgstr[2] "c"', 1, "The last in this language is msgstr[1]"),
        ('msgid "Tap"\nmsgstr[0] "a"\nmsgstr[1] "b"', 2, "needs a msgid_plural"),
        ('msgid "Tap"\n', 1, "and then its msgstr"),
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


def test_a_file_as_msgmerge_leaves_it_and_as_people_space_it(write, tmp_path):
    old = '#, fuzzy\n#~| msgid "Older"\n#~ msgid "Old"\n#~ msgstr "Alt"\n\n#------\n'
    write(old + PEGS.format("Für dich %(points)s.").replace('d "', 'd\t"').replace('r "', 'r  "'))
    assert pegs(tmp_path) == "Für dich 2."


@pytest.mark.parametrize(("folder", "code"), [("FR", "fr"), ("fr_CA", "fr-CA"), ("pt_br", "pt-BR")])
def test_a_folder_is_found_however_its_code_is_spelt(write, tmp_path, folder, code):
    write(PEGS.format("Oui %(points)s."), folder)
    assert pegs(tmp_path, code) == "Oui 2."
    assert list(strays(tmp_path, [code])) == []


@pytest.mark.parametrize(
    ("folder", "text", "told"),
    [
        ("fr", 'msgid "undo"\nmsgstr "Oups"', 'ours.po:2: not used, .*\n    msgid "Undo"$'),
        ("fr", 'msgid "First to %(target)s"\nmsgstr "%(target)s"', 'msgctxt "docs/'),
        ("fr", 'msgid "%(num)s point"\nmsgstr "%(num)s pt"', 'msgid_plural "%.num.s points"'),
        ("fr", 'msgid "Zzzz"\nmsgstr "Chut"', 'no English "Zzzz"'),
        ("fr_CA", "", "Put it in translations/fr/$"),
        ("french", "", "Put it in translations/en/ or translations/fr/$"),
        (".", "", "no language of the site reads this"),
    ],
)
def test_the_build_warns_of_words_that_it_does_not_use(write, tmp_path, folder, text, told):
    write(text, folder)
    write(PEGS.format("Noch nicht %(points)s."), "de")
    (warning,) = strays(tmp_path, ["en", "fr"])
    assert re.search(told, str(warning))


def test_a_plural_given_as_a_singular_leaves_ours_in_use(write, tmp_path):
    write('msgid "%(num)s point"\nmsgstr "%(num)s pt"', "fr")
    with load_language("fr", tmp_path).spoken():
        assert ngettext("%(num)s point", "%(num)s points", 0).split() == ["0", "point"]


def test_the_command_keeps_all_that_was_typed_however_often_it_is_run(
    tmp_path, write, monkeypatch, capsys
):
    catalog = Catalog()
    for message in ("Cut", "Deal", "Deal again", "Deal a game", ("%(num)s tap", "%(num)s taps")):
        catalog.add(message)
    monkeypatch.setattr(sources, "templates", lambda _: {"messages.po": catalog})
    typed = [
        '# Von Anna\nmsgid ""\nmsgstr "Language: de\\n"\n"Last-Translator: Jörg Süß\\n"',
        f'# {"Nachfragen! " * 9}\nmsgid "Cut"\nmsgstr ""',
        'msgid "%(num)s tap"\nmsgstr "%(num)s Tipp"',
        '#, fuzzy\nmsgid "Deal"\nmsgstr "Entwurf"',
        'msgid "Abheben"\nmsgstr ""',
        "# Morgen weiter",
    ]
    path = write("\n\n".join(typed), name="messages.po")
    write('msgid "Deal"\nmsgstr "Geben"\n\nmsgid "Deal agian"\nmsgstr "Nochmal"')
    main(["translate", "de", str(tmp_path)])
    assert re.search('ours.po:5: .*\n    msgid "Deal again"', capsys.readouterr().out)
    text = path.read_text("utf-8")
    for words in ("Von Anna", "Nachfragen!", "Tipp", "Entwurf", "Abheben", "Morgen weiter"):
        assert words in text
    assert '\n"Last-Translator: Jörg Süß\\n"\n' in text
    main(["translate", "de", str(tmp_path)])
    assert path.read_text("utf-8") == text


@pytest.mark.parametrize(("code", "missing"), [("fr", False), ("en", True)])
def test_a_clubs_own_words_are_missing_in_all_but_its_first_language(
    tmp_path, monkeypatch, code, missing
):
    settings = "site_name: Le Cercle\nplugins:\n- cribengine:\n    languages: [fr, en]\n"
    (tmp_path / "mkdocs.yml").write_text(settings)
    catalog = Catalog()
    catalog.add("Le Cercle", context="mkdocs.yml")
    monkeypatch.setattr(sources, "templates", lambda _: {"pages.po": catalog})
    assert main(["translate", code, str(tmp_path), "--check"]) == missing


def test_the_command_in_the_wrong_folder_says_where_to_run_it(tmp_path, capsys):
    assert main(["translate", "de", str(tmp_path)]) == 2
    assert "Run this in your site's folder" in capsys.readouterr().err
