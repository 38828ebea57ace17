"""The same input builds the same bytes, and with the runtime at hand a build needs no network."""

import os
import shutil
import subprocess
import sys

import pytest

from cribengine.site.runtime import version_of
from cribengine.site.runtime.cache import cache_dir
from cribengine.site.source.settings import STANDARD
from tests.site.projects import contents

WITH_NO_NETWORK = """
import runpy, sys

def refuse(event, args):
    if event in ("socket.connect", "socket.getaddrinfo") or (
        event == "subprocess.Popen" and "pack" in args[1]
    ):
        raise SystemExit(f"The build went to the network: {event} {args}")

sys.addaudithook(refuse)
runpy.run_module("cribengine", run_name="__main__")
"""


def build_with_no_network(folder, out, **environment):
    command = [sys.executable, "-c", WITH_NO_NETWORK, "build", folder, "--out", out]
    done = subprocess.run(command, env=os.environ | environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def versions(site):
    return {name: version_of(content) for name, content in contents(site).items()}


@pytest.mark.slow
def test_another_build_on_another_day_is_the_same_and_needs_no_network(site_dir, tmp_path):
    elsewhere = {"PYTHONHASHSEED": "29", "TZ": "Pacific/Auckland", "SOURCE_DATE_EPOCH": "86400"}
    build_with_no_network(STANDARD, tmp_path / "out", **elsewhere)
    assert versions(tmp_path / "out") == versions(site_dir)


def test_with_the_runtime_in_a_folder_even_a_first_build_needs_no_network(site_dir, club, tmp_path):
    shutil.copytree(cache_dir() / "downloads", club.folder / "runtime")  # site_dir fetched them
    club.settings("examples_only: true\nruntime: runtime")
    club.write("docs/index.md", "```crib\nwidget: show\ncards: 5H 5C 5D JS 5S\n```")
    new_machine = {"CRIBENGINE_CACHE": str(tmp_path / "empty"), "CRIBENGINE_PRECOMPILE": "source"}
    build_with_no_network(club.folder, club.out, **new_machine)
    wasm = "assets/cribengine/runtime/pyodide.asm.wasm"
    assert (club.out / wasm).read_bytes() == (site_dir / wasm).read_bytes()


@pytest.mark.slow
def test_the_templates_compile_alike_whatever_the_order_of_sets():
    program = "from cribengine.site.runtime import bundle; print(bundle._template_modules())"
    environments = (os.environ | {"PYTHONHASHSEED": seed} for seed in "1234")
    command = [sys.executable, "-c", program]
    assert len({subprocess.check_output(command, env=it) for it in environments}) == 1
