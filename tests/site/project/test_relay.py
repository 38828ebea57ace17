"""The broker that a preview starts."""

import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from cribengine.rules.errors import CribbageError
from cribengine.site.project.relay import HOST, embedded, free_port

# MQTT 3.1.1: a client called "a", with a clean session and a keep-alive of 15 seconds.
CONNECT, ACCEPTED = b"\x10\x0d\x00\x04MQTT\x04\x02\x00\x0f\x00\x01a", b"\x20\x02\x00\x00"
PING = b"\xc0\x00"
TIMEOUT_S = 60


def join(address):
    window = connect(address, subprotocols=["mqtt"], proxy=None)
    window.send(CONNECT)
    assert window.recv(TIMEOUT_S) == ACCEPTED
    return window


def chatter(window):
    while True:
        window.send(PING)
        window.recv(TIMEOUT_S)


def test_it_stops_while_a_window_is_talking_and_can_start_again_on_that_port():
    port = free_port()
    for _ in range(3):
        with ThreadPoolExecutor() as pool, embedded(port) as address:
            talking = pool.submit(chatter, join(address))
            time.sleep(0.05)
        assert isinstance(talking.exception(), ConnectionClosed)


def test_it_does_not_outlive_a_preview_that_is_killed():
    script = f"from {embedded.__module__} import embedded\nwith embedded() as at: input(at + '\\n')"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", script], **pipes) as preview:
        window = join(preview.stdout.readline().strip())
        preview.kill()
    with pytest.raises(ConnectionClosed):
        window.recv(TIMEOUT_S)


def test_a_port_that_is_taken_is_named():
    with socket.create_server((HOST, 0)) as other:
        port = other.getsockname()[1]
        with pytest.raises(CribbageError, match=str(port)), embedded(port):
            pass
