"""A relay on this computer only, so that a preview can be played in two windows.

It has a process of its own, which is simply ended: amqtt's `shutdown` can wait for ever when a
message arrives at that moment.
"""

import asyncio
import logging
import os
import signal
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from subprocess import PIPE, Popen

from cribengine.rules.errors import CribbageError

HOST = "127.0.0.1"


def is_installed() -> bool:
    """Whether the `relay` extra is."""
    return find_spec("amqtt") is not None


def free_port() -> int:
    with socket.create_server((HOST, 0)) as probe:
        return int(probe.getsockname()[1])


@contextmanager
def embedded(port: int = 0) -> Iterator[str]:
    """Run a broker, and give its address. It keeps nothing once it stops."""
    port = port or free_port()
    command = [sys.executable, "-P", "-m", __name__, str(port)]
    with Popen(command, stdin=PIPE, stdout=PIPE) as broker:
        try:
            if not (broker.stdout and broker.stdout.readline()):
                raise CribbageError(f"The relay could not start on port {port}.")
            yield f"ws://{HOST}:{port}/"
        finally:
            broker.kill()


async def _serve(port: int) -> None:
    from amqtt.broker import Broker  # type: ignore[import-untyped]

    listeners = {"default": {"type": "ws", "bind": f"{HOST}:{port}"}}
    plugins = {"amqtt.plugins.authentication.AnonymousAuthPlugin": {"allow_anonymous": True}}
    broker = Broker({"listeners": listeners, "plugins": plugins})
    await broker.start()
    print("listening", flush=True)
    await asyncio.to_thread(sys.stdin.read)  # It closes if the preview is killed.
    os._exit(0)


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the preview's to act on.
    logging.disable(logging.ERROR)  # A window that closes is logged as an error.
    asyncio.run(_serve(int(sys.argv[1])))
