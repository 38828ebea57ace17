"""A relay on this computer only, so that a preview can be played in two windows."""

import asyncio
import logging
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from threading import Thread
from typing import Any

HOST = "127.0.0.1"


def is_installed() -> bool:
    """Whether the `relay` extra is."""
    return find_spec("amqtt") is not None


def free_port() -> int:
    with socket.create_server((HOST, 0)) as probe:
        return int(probe.getsockname()[1])


async def _start(port: int) -> Any:
    from amqtt.broker import Broker  # type: ignore[import-untyped]

    listeners = {"default": {"type": "ws", "bind": f"{HOST}:{port}"}}
    plugins = {"amqtt.plugins.authentication.AnonymousAuthPlugin": {"allow_anonymous": True}}
    broker = Broker({"listeners": listeners, "plugins": plugins})
    await broker.start()
    return broker


async def _stop(broker: Any) -> None:
    await broker.shutdown()
    tasks = asyncio.all_tasks() - {asyncio.current_task()}
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)


@contextmanager
def embedded(port: int = 0) -> Iterator[str]:
    """Run a broker, and give its address. It keeps nothing once it stops."""
    # A window that closes is logged as an error.
    for name in ("amqtt", "transitions", "websockets"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
    port, loop = port or free_port(), asyncio.new_event_loop()
    thread = Thread(target=loop.run_forever, daemon=True)
    thread.start()
    broker = asyncio.run_coroutine_threadsafe(_start(port), loop).result()
    try:
        yield f"ws://{HOST}:{port}/"
    finally:
        asyncio.run_coroutine_threadsafe(_stop(broker), loop).result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
