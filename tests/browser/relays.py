"""Brokers that the tests start on this machine, and a site whose relay is one of them."""

import getpass
import os
import re
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager

import psutil

from cribengine.site.project.relay import HOST, free_port
from cribengine.site.source.settings import STANDARD

STAND_IN = "ws://relay.invalid/"
TIMEOUT_S = 30


def host_for(address, base):
    """A handler like `base`, whose page for playing together has this relay."""

    class Host(base):
        def do_GET(self):  # noqa: N802
            if not self.path.split("?")[0].endswith("/together/") or "/manual/" in self.path:
                return super().do_GET()
            with open(f"{self.translate_path(self.path)}index.html", "rb") as page:  # noqa: PTH123
                html = page.read().replace(STAND_IN.encode(), address.encode())
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.send_header("Content-Length", str(len(html)))
            self.end_headers()
            return self.wfile.write(html)

    return Host


def find_mosquitto():
    return shutil.which("mosquitto", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")


def _from_the_manual(folder, port, more, acl):
    manual = (STANDARD / "docs/manual/together.md").read_text("utf-8")
    files = dict(re.findall(r'title="/etc/mosquitto/.*?([\w.]+)"\n(.*?)```', manual, re.DOTALL))
    settings = re.sub(r"/etc/mosquitto(/certs)?", str(folder), files["cribbage.conf"])
    settings = settings.replace("8084 0.0.0.0", f"{port} {HOST}").replace("1883", str(free_port()))
    (folder / "cribbage.acl").write_text(acl or files["cribbage.acl"])
    (folder / "cribbage.conf").write_text(f"user {getpass.getuser()}\n{settings}{more}")
    request = f"openssl req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN={HOST}"
    files = "-keyout privkey.pem -out fullchain.pem"
    subprocess.run(f"{request} {files}".split(), cwd=folder, check=True, capture_output=True)
    return folder / "cribbage.conf"


@contextmanager
def mosquitto(folder, port=0, more="", acl=""):
    """Mosquitto as the manual sets it up, with `more` settings and a certificate of its own."""
    port = port or free_port()
    with (folder / "log").open("w") as log:
        broker = subprocess.Popen(
            [find_mosquitto(), "-c", _from_the_manual(folder, port, more, acl)], stderr=log
        )
    try:
        deadline = time.monotonic() + TIMEOUT_S
        while not _listens(port):
            assert broker.poll() is None, (folder / "log").read_text()
            assert time.monotonic() < deadline
            time.sleep(0.05)
        listening = {held.laddr.ip for held in psutil.Process(broker.pid).net_connections()}
        assert listening == {HOST}, "the tests' broker must be out of reach of other machines"
        yield f"wss://{HOST}:{port}/"
    finally:
        broker.kill()
        broker.wait()


def with_passwords(folder, **passwords):
    """The setting that gives Mosquitto these logins."""
    file = folder / "passwords"
    file.touch(0o600)
    for user, password in passwords.items():
        subprocess.run(["mosquitto_passwd", "-b", file, user, password], check=True)
    return f"password_file {file}\n"


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex((HOST, port)) == 0
