import os
import subprocess
import sys

import pytest

from cribengine.cli import main
from cribengine.site.project import config
from cribengine.site.source.settings import STANDARD


def test_scoring_does_not_load_the_site_generator():
    code = "import sys, cribengine.cli as c; c.main(['score', '5 5 5 J 5']); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code]).split()
    assert b"cribengine.cli.score" in loaded
    assert not {b"mkdocs", b"jinja2", b"yaml"} & set(loaded)


def test_a_folder_with_no_site_is_bad_input(tmp_path, capsys):
    assert main(["build", str(tmp_path), "--out", str(tmp_path / "out")]) == 2
    assert "cribengine new" in capsys.readouterr().err


def test_without_a_folder_the_site_is_this_folders_or_else_the_standard_one(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert config.find_config(None) == STANDARD / "mkdocs.yml"
    assert main(["new", "."]) == 0
    assert config.find_config(None) == tmp_path / "mkdocs.yml"


@pytest.mark.parametrize("hand", ["5H 5C 5D JS 5S", "5H 5C 5D JS x♥x"])
def test_suits_survive_a_pipe_with_the_encoding_of_windows(hand):
    done = subprocess.run(
        [sys.executable, "-m", "cribengine", "score", hand],
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
        capture_output=True,
    )
    assert "♥".encode() in done.stdout + done.stderr


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "empty"), (" \n", "empty"), ('{"format": "1", "deals": []}', "no quotes")],
)
def test_a_file_that_is_no_record_is_refused_with_the_cause(tmp_path, capsys, text, cause):
    (tmp_path / "game.json").write_text(text)
    assert main(["replay", str(tmp_path / "game.json")]) == 2
    assert cause in capsys.readouterr().err.partition("game.json")[2]
