import gzip
import json
import re
import subprocess
import sys

import pytest

from cribengine.site.runtime import version_of
from cribengine.site.runtime.bundle import zstd
from cribengine.site.runtime.precompile import unpack


@pytest.fixture
def runtime(site_dir):
    return site_dir / "assets/cribengine/runtime"


def test_the_manifest_describes_each_file(runtime):
    listed = json.loads((runtime / "runtime.json").read_bytes())["files"]
    for name, entry in listed.items():
        content = (runtime / name).read_bytes()
        assert entry == {"size": len(content), "version": version_of(content)}
    assert "pyodide.asm.wasm" in listed


def test_the_engine_is_the_four_lower_layers_without_their_tables(runtime):
    shipped = unpack(zstd.decompress((runtime / "engine.zst").read_bytes()))
    layers = {path.split("/")[1] for path in shipped if path.count("/") > 1}
    assert layers == {"rules", "strategy", "teaching", "widgets"}
    tables = json.loads((runtime / "runtime.json").read_bytes())["tables"]
    assert tables
    assert shipped.keys().isdisjoint(tables)


def test_french_is_in_its_pack_and_not_in_the_engine(runtime):
    engine = unpack(zstd.decompress((runtime / "engine.zst").read_bytes()))
    pack = unpack(zstd.decompress((runtime / "../packs/fr.zst").read_bytes()))
    assert "Réessayer".encode() in pack["messages.mo"]
    assert any(path.startswith("cribengine/rules/notation/languages/fr") for path in pack)
    assert engine.keys() & pack.keys() == {"warm.txt"}
    assert [path for path, it in engine.items() if re.search("Réessayer|trèfle".encode(), it)] == []


def test_the_download_is_within_its_budget_even_with_every_table(runtime):
    files = [path for path in runtime.rglob("*") if path.is_file()]
    assert sum(len(gzip.compress(path.read_bytes(), 6)) for path in files) <= 5_349_487


def test_the_scorer_starts_without_the_game_or_the_opponent():
    code = "import sys, cribengine.widgets.show.score; print(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "cribengine.rules.show" in imported
    slow = {"cribengine.rules.game", "cribengine.rules.moves", "cribengine.strategy"}
    assert slow.isdisjoint(imported)


def test_the_site_carries_the_licences(site_dir):
    text = (site_dir / "licences.txt").read_text("utf-8")
    for words in (
        "MIT License",
        "Mozilla Public License Version 2.0",
        "PYTHON SOFTWARE FOUNDATION LICENSE",
        "Pallets",
        "Zero-Clause BSD",
        "Martin Donath",
        "Apache License",
    ):
        assert words in text
