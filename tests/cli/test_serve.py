import queue
import re
import socket
import subprocess
import sys
import threading
from contextlib import contextmanager
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

import pytest

from cribengine.cli import main
from tests.site.projects import Project

fetch = build_opener(ProxyHandler({})).open


@contextmanager
def serving(folder):
    """Runs `cribengine serve`, and gives a function that waits for it to print some words."""
    command = [sys.executable, "-m", "cribengine", "serve", folder, "--port", "0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    lines = queue.Queue()

    def said(words):
        while words not in (line := lines.get(timeout=120)):
            assert "Traceback" not in line
        return line

    with subprocess.Popen(command, text=True, errors="replace", **pipes) as server:
        reader = threading.Thread(target=lambda: [lines.put(line) for line in server.stdout])
        reader.start()
        try:
            yield said
        finally:
            server.terminate()
            reader.join()


@pytest.mark.slow
def test_edits_are_served_and_a_mistake_keeps_the_last_good_site(tmp_path):
    club = Project(tmp_path / "Café crib")
    few = "leave_out: [learn, rules, ways, strategy, reference, manual]\n"
    club.settings(few)
    club.write("docs/index.md", "We play to {{ house.target }}.")
    with serving(club.folder) as said:
        url = re.search(r"http://\S+", said("The site is at"))[0]

        def home():
            return fetch(url, timeout=120).read().decode()

        def relay():
            page = fetch(f"{url}together/", timeout=120).read().decode()
            return re.search(r"wss?://[\w.]+:\d+", page)[0]

        assert "We play to 121." in home()
        spare = urlsplit(relay())
        assert spare.hostname == "127.0.0.1"
        socket.create_connection((spare.hostname, spare.port)).close()
        club.write("tutorials/new.yml", "title: [")  # in a folder that was not there at the start
        assert "new.yml:1: " in said("new.yml")
        said("last good version")
        assert "We play to 121." in home()

        (club.folder / "tutorials/new.yml").unlink()
        club.settings(few + "house: {target: 61}\nrelay: wss://relay.example.org:8084")
        club.write("docs/index.md", "Now to {{ house.target }}.")
        while said("Rebuilt") and "Now to 61." not in home():
            pass
        assert "livereload" in home()
        assert relay() == "wss://relay.example.org:8084"


def test_a_port_in_use_is_explained(capsys):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert main(["serve", "--port", str(port)]) == 2
    assert f"port {port} is already in use" in capsys.readouterr().err
