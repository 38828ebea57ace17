import json
import re
import subprocess
from pathlib import Path

import pytest
import yaml

from cribengine import CribbageError
from cribengine.site.project import origin, scaffold
from cribengine.site.runtime.fetch import PYTHON_VERSION
from cribengine.site.source.settings import STANDARD
from tests.site.projects import contents

GIT = {"vcs": "git", "commit_id": "abc"}


def read(path):
    return yaml.safe_load(path.read_bytes())


@pytest.mark.parametrize(
    ("record", "source"),
    [
        ({"url": "https://h.example/c.git", "vcs_info": GIT}, "git+https://h.example/c.git"),
        (
            {"url": "ssh://git@h.example/c.git", "vcs_info": GIT | {"requested_revision": "v1"}},
            "git+https://h.example/c.git@v1",
        ),
        ({"url": "https://me:secret@h.example/c.whl"}, "https://h.example/c.whl"),
        ({"url": "file:///no/c", "vcs_info": GIT}, "git+file:///no/c"),
        ({"url": "file:///no/my%20copy", "dir_info": {}}, Path("/no/my copy")),
    ],
)
def test_the_source_is_where_pip_got_it(record, source):
    assert origin.source_of(json.dumps(record)) == source
    assert origin.is_local(source) == record["url"].startswith("file:")


def test_a_local_clone_stands_for_its_remote(tmp_path):
    for command in (["init", "-q"], ["remote", "add", "origin", "git@h.example:a/c.git"]):
        subprocess.run(["git", *command], cwd=tmp_path, check=True)
    source = origin.source_of(json.dumps({"url": tmp_path.as_uri()}))
    assert source == "git+https://h.example/a/c.git"


def test_a_new_project_holds_its_name_and_source_as_text(tmp_path):
    name = 'Bob\'s #1: "Café" \\ club'
    scaffold.create(tmp_path, name, "git+https://h.example/c.git")
    assert read(tmp_path / "mkdocs.yml")["site_name"] == name
    source = read(tmp_path / scaffold.WORKFLOW)["env"]["CRIBENGINE_SOURCE"]
    assert source == "git+https://h.example/c.git"


@pytest.mark.parametrize("there", ["mkdocs.yml", "docs/our-club.md", scaffold.WORKFLOW, "docs"])
def test_nothing_is_ever_overwritten(tmp_path, there):
    (tmp_path / there).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / there).write_text("mine")
    with pytest.raises(CribbageError, match="already exists"):
        scaffold.create(tmp_path, "Club", ".")
    assert contents(tmp_path) == {there: b"mine"}


def test_a_fresh_repository_may_become_a_project(tmp_path):
    (tmp_path / ".gitignore").write_text("mine")
    assert "mkdocs.yml" in scaffold.create(tmp_path, "Club", ".")
    assert (tmp_path / ".gitignore").read_text() == "mine"


def test_this_repository_publishes_with_the_clubs_workflow_on_pyodides_python():
    ours = STANDARD / scaffold.WORKFLOW
    assert ours.read_bytes() == scaffold.workflow(".")
    assert 'python-version: "{}.{}"'.format(*PYTHON_VERSION) in ours.read_text()


def test_the_workflow_uses_the_current_pages_actions():
    used = set(re.findall(r"actions/(\S*pages\S*)", scaffold.workflow(".").decode()))
    assert used == {"configure-pages@v6", "upload-pages-artifact@v5", "deploy-pages@v5"}
