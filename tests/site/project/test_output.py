import shutil
from itertools import count
from pathlib import Path

import pytest

from tests.site.projects import contents


def test_a_failed_build_leaves_the_last_good_one_whole(club):
    club.build()
    before = contents(club.out)
    club.write("docs/a.md", "{{ oops }}")
    club.mistake()
    assert contents(club.out) == before


def test_a_failed_first_build_leaves_no_folder(club):
    club.settings("oops: 1")
    club.mistake()
    assert not club.out.exists()


def test_a_full_disk_leaves_the_last_good_build_whole(club, monkeypatch):
    club.build()
    before = contents(club.out)
    club.settings("leave_out: strategy")

    def fill_disk(source, target):
        shutil.copy(source / "index.html", target)
        raise OSError("No space left on device")

    monkeypatch.setattr(shutil, "move", fill_disk)
    with pytest.raises(OSError, match="No space"):
        club.build()
    assert contents(club.out) == before


def test_a_rebuild_removes_its_own_old_files_and_no_others(club):
    (club.out / ".git").mkdir(parents=True)
    (club.out / ".git/HEAD").write_text("main")
    club.build()
    (club.out / "CNAME").write_text("crib.example")
    club.settings("leave_out: strategy")
    club.build()
    club.build()
    assert not (club.out / "strategy").exists()
    assert (club.out / "CNAME").read_text() == "crib.example"
    assert (club.out / ".git/HEAD").read_text() == "main"


@pytest.mark.parametrize("inventory", [None, "{", "[]", '{"format": 2, "files": ["index.html"]}'])
def test_a_folder_that_is_not_a_built_site_is_left_alone(club, inventory):
    club.out.mkdir()
    (club.out / "index.html").write_text("mine")
    if inventory:
        (club.out / ".cribengine.json").write_text(inventory)
    before = contents(club.out)
    assert "new or empty folder" in club.mistake()
    assert contents(club.out) == before


@pytest.mark.parametrize("place", [".", "..", "docs", "docs/site", "mkdocs.yml"])
def test_the_project_itself_is_never_the_output(club, place):
    before = contents(club.folder)
    club.out = club.folder / place
    assert "Give --out" in club.mistake()
    assert contents(club.folder) == before


@pytest.mark.parametrize("moves", [0, 3, 12])
def test_ctrl_c_during_the_move_leaves_one_whole_site(club, monkeypatch, moves):
    club.settings("leave_out: strategy\nhouse: {target: 61}")
    club.build()
    wanted = contents(club.out)
    club.settings("")
    club.build()
    club.settings("leave_out: strategy\nhouse: {target: 61}")
    replace, calls = Path.replace, count()

    def interrupted(source, target):
        if next(calls) in (moves, moves + 2):
            raise KeyboardInterrupt
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", interrupted)
    with pytest.raises(KeyboardInterrupt):
        club.build()
    assert contents(club.out) == wanted
