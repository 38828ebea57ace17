import hashlib
import io
import os
import sys
import tarfile
import urllib.request
from concurrent.futures import ThreadPoolExecutor

import pytest
import truststore

from cribengine import CribbageError
from cribengine.site.runtime.fetch import Package, fetch
from tests.browser.driving import SiteHandler, serving

FILES = {"deck.js": b"shuffle" * 1000, "dist/board.js": b"pegs"}
DECK = Package("deck", "1.0.0", {k: hashlib.sha256(v).hexdigest() for k, v in FILES.items()})


def lay_out(folder, files=FILES):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


class Mirror(SiteHandler):
    cut_short = False

    def copyfile(self, source, out):
        out.write(source.read(10 if self.cut_short else -1))


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("CRIBENGINE_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def mirror(tmp_path, monkeypatch, cache):
    """A machine with no npm, and the folder that stands for the package on jsDelivr."""
    lay_out(tmp_path / "mirror/deck@1.0.0")
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with serving(tmp_path / "mirror", Mirror) as url:
        monkeypatch.setenv("CRIBENGINE_MIRROR", url)
        yield tmp_path / "mirror/deck@1.0.0"


def install_npm(folder, body):
    folder.mkdir()
    (folder / "npm.py").write_text(body)
    if os.name == "nt":
        (folder / "npm.cmd").write_text(f'@"{sys.executable}" "{folder / "npm.py"}" %*')
    else:
        (folder / "npm").write_text(f'#!/bin/sh\nexec "{sys.executable}" "{folder}/npm.py" "$@"')
        (folder / "npm").chmod(0o755)


def test_downloads_once_with_progress(mirror, capsys):
    assert fetch(DECK) == FILES
    assert "deck.js: 7 KB (100%)" in capsys.readouterr().err
    (mirror / "deck.js").unlink()
    assert fetch(DECK) == FILES
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize(
    ("fault", "message"),
    [("changed", "deck.js is damaged"), ("gone", "404"), ("cut", "cut short at 10 of 7,000")],
)
def test_a_bad_download_is_explained_and_not_cached(mirror, cache, monkeypatch, fault, message):
    if fault == "changed":
        (mirror / "deck.js").write_bytes(b"stacked")
    elif fault == "gone":
        (mirror / "dist/board.js").unlink()
    else:
        monkeypatch.setattr(Mirror, "cut_short", True)
    with pytest.raises(CribbageError, match=f"deck@1.0.0.*{message}"):
        fetch(DECK)
    assert not cache.exists()


def test_a_damaged_cache_is_mended(mirror, cache):
    fetch(DECK)
    kept = cache / "downloads/deck@1.0.0/deck.js"
    kept.write_bytes(b"shuf")
    assert fetch(DECK) == FILES
    assert kept.read_bytes() == FILES["deck.js"]


def test_builds_at_the_same_time_all_get_whole_files(mirror, cache):
    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(fetch, [DECK] * 6)) == [FILES] * 6
    assert not list(cache.rglob("*.partial"))


def test_npm_comes_first(mirror, tmp_path):
    (mirror / "deck.js").unlink()
    with tarfile.open(tarball := tmp_path / "packed.tgz", "w:gz") as archive:
        for name, content in FILES.items():
            entry = tarfile.TarInfo(f"package/{name}")
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    install_npm(tmp_path / "bin", f"import shutil; shutil.copy({str(tarball)!r}, 'deck-1.0.0.tgz')")
    assert fetch(DECK) == FILES


def test_a_broken_npm_falls_back_and_both_causes_are_told(mirror, tmp_path):
    install_npm(tmp_path / "bin", "raise SystemExit('no registry')")
    (mirror / "deck.js").unlink()
    with pytest.raises(CribbageError, match=r"npm: no registry; jsDelivr: deck\.js: .*404"):
        fetch(DECK)
    lay_out(mirror)
    assert fetch(DECK) == FILES


@pytest.mark.parametrize("layout", ["node_modules/deck", "deck", "deck@1.0.0", "."])
def test_a_given_folder_needs_no_download(mirror, tmp_path, cache, layout):
    (mirror / "deck.js").unlink()
    lay_out(tmp_path / "given" / layout)
    assert fetch(DECK, tmp_path / "given") == FILES
    assert not cache.exists()


def test_a_wrong_folder_names_the_file_and_the_fix(mirror, tmp_path):
    lay_out(tmp_path / "given", {"deck.js": b"older", "board.js": b"pegs"})
    with pytest.raises(CribbageError, match=r"deck\.js is damaged or another version.*npm install"):
        fetch(DECK, tmp_path / "given")


def test_a_cache_that_cannot_be_written_names_the_setting(mirror, cache):
    cache.write_text("a file where the folder should be")
    with pytest.raises(CribbageError, match="Set CRIBENGINE_CACHE"):
        fetch(DECK)


def test_a_download_is_checked_against_the_systems_certificates(mirror, monkeypatch):
    urlopen, contexts = urllib.request.urlopen, []

    def watched(url, **options):
        contexts.append(options.get("context"))
        return urlopen(url, **options)

    monkeypatch.setattr(urllib.request, "urlopen", watched)
    assert fetch(DECK) == FILES
    assert {(type(each), each.check_hostname) for each in contexts} == {
        (truststore.SSLContext, True)
    }
