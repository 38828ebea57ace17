"""Runs the checkers in this folder, installing their pinned npm packages once."""

import json
import os
import subprocess
from functools import cache
from pathlib import Path

from filelock import FileLock

from cribengine.site.runtime import version_of
from cribengine.site.runtime.cache import cache_dir

HERE = Path(__file__).parent
PINS = json.loads((HERE.parents[2] / "scripts/package.json").read_bytes())["devDependencies"]
NEEDED = "@mdn/browser-compat-data esbuild eslint postcss postcss-value-parser wabt".split()  # noqa: SIM905


@cache
def _packages():
    specs = [f"{name}@{PINS[name]}" for name in NEEDED]
    folder = cache_dir() / "checkers" / version_of(" ".join(specs).encode())
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / "lock"):
        if not (folder / "package-lock.json").exists():
            quietly = ["--no-audit", "--no-fund", "--loglevel=error"]
            subprocess.run(["npm", "install", *quietly, "--prefix", folder, *specs], check=True)
    return folder / "node_modules"


def node(script, *arguments, given=""):
    env = os.environ | {"NODE_PATH": str(_packages())}
    command = ["node", HERE / script, *arguments]
    return subprocess.run(command, input=given, env=env, capture_output=True, encoding="utf-8")


def as_safari15(*, scripts=None, styles=None, target="ios15"):
    """What each script uses that is newer, each style sheet as it is read, and all newer names."""
    asked = {"scripts": scripts or {}, "styles": styles or {}, "target": target}
    done = node("main.cjs", given=json.dumps(asked))
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)
