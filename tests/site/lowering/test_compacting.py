import re
from pathlib import Path

import pytest
from pygments.lexers import CssLexer, JavascriptLexer
from pygments.token import Comment, Text

from cribengine import site
from cribengine.site.lowering.compacting import compact


def tokens(lexer, source):
    source = source.replace("=>", "=>,")  # or Pygments reads a pattern after it as a division
    return [(kind, text) for kind, text in lexer.get_tokens(source) if kind not in Text]


@pytest.mark.parametrize(("files", "lexer"), [("*.js", JavascriptLexer()), ("*.css", CssLexer())])
def test_every_script_and_sheet_keeps_its_code_and_loses_its_comments(files, lexer):
    paths = sorted(Path(site.__file__).parent.rglob(files))
    assert len(paths) > 40
    for path in paths:
        # Pygments takes an indented line that begins with a pattern for a division.
        source = re.sub("(?m)^ +(?=/[^/*])", "", path.read_text("utf-8"))
        code = [(kind, text) for kind, text in tokens(lexer, source) if kind not in Comment]
        assert tokens(lexer, compact(source)) == code, path.name


def test_what_looks_like_a_comment_in_a_string_or_an_address_stays():
    source = 'a { content: " /* so */"; src: url(https://club.example/*.png) }\n'
    assert compact(f"/* A peg's */\n\n  {source}") == source
