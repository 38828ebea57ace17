"""A site served on this computer and rebuilt on every edit."""

import errno
import os
import signal
import socket
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory

from mkdocs.livereload import LiveReloadServer
from watchdog.observers.polling import PollingObserverVFS

from cribengine.rules.errors import CribbageError
from cribengine.site.project import building, relay
from cribengine.site.runtime.fetch import FOR_THE_RELAY, fetch

USUAL_PORTS = range(8000, 8020)


class _Server(LiveReloadServer):
    """Takes its port at once, so that a busy one is known before the build and not after."""

    def take_port(self) -> None:
        # On Windows this option would let two servers share one port.
        self.allow_reuse_address = sys.platform != "win32"
        super().server_bind()
        self.server_activate()

    def server_bind(self) -> None:
        """Already done by `take_port`."""

    def watch_project(self, folder: Path, sources: list[Path]) -> None:
        """Watch the sources, even one that is made later or that an editor saves by renaming."""

        def listdir(path: str | None) -> Iterator[os.DirEntry[str]]:
            # Of the project's folder just the sources: it may hold .git, .venv and a built site.
            with os.scandir(path) as entries:
                for entry in entries:
                    place = Path(entry.path)
                    if any(place.is_relative_to(s) or s.is_relative_to(place) for s in sources):
                        yield entry

        self.observer = PollingObserverVFS(os.stat, listdir, polling_interval=1)  # type: ignore[assignment]
        for path in (folder, *(s for s in sources if s.exists() and not s.is_relative_to(folder))):
            self.watch(str(path))

    def serve_forever(self, poll_interval: float = 0.5) -> None:
        # Said only now that the watch has begun, so that no edit after it is missed.
        print(f"The site is at {self.url}  (Ctrl+C stops it)", flush=True)
        super().serve_forever(poll_interval)

    def handle_error(self, request: object, client_address: object) -> None:
        """A browser that leaves in the middle of a download is not worth a traceback."""


def serve(config_file: Path, host: str, port: int | None, *, open_browser: bool = False) -> None:
    """Serve until interrupted. After a mistake the last good build stays on show."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Tidy up, as after Ctrl+C.
    with TemporaryDirectory(prefix="cribengine-") as folder, ExitStack() as running:
        out = Path(folder)
        server = _listen(host, port, out)

        spare = cache(partial(_spare_relay, running))

        def build() -> None:
            url = server.url
            for warning in building.build(
                config_file, out, site_url=url, preview=True, spare_relay=spare
            ):
                print(warning, file=sys.stderr)

        def rebuild() -> None:
            try:
                build()
                print("Rebuilt.", flush=True)
            except (CribbageError, OSError) as error:
                print(f"{error}\nThe last good version is still on show.", file=sys.stderr)

        try:
            print("Building the site...", flush=True)
            build()
            server.builder = rebuild
            server.error_handler = lambda code: _error_page(out, code)
            server.watch_project(config_file.parent, building.sources(config_file))
            server.serve(open_in_browser=open_browser)  # type: ignore[no-untyped-call]
        except KeyboardInterrupt:
            print()
        finally:
            server.shutdown()


def _spare_relay(running: ExitStack, runtime: Path | None) -> str:
    """A preview that cannot have a relay goes on without."""
    if not relay.is_installed():
        print("To try playing together in two windows: pip install amqtt", flush=True)
        return ""
    try:
        for package in FOR_THE_RELAY:
            fetch(package, runtime)
        return running.enter_context(relay.embedded())
    except CribbageError as error:
        print(f"Playing together is off. {error}", flush=True)
        return ""


def _error_page(out: Path, code: int) -> bytes | None:
    page = out / f"{code}.html"
    return page.read_bytes() if page.is_file() else None


def _listen(host: str, port: int | None, out: Path) -> _Server:
    for candidate in [*USUAL_PORTS, 0] if port is None else [port]:
        server = _Server(lambda: None, host, candidate, str(out))
        try:
            server.take_port()
        except (OSError, OverflowError) as error:
            server.server_close()
            if getattr(error, "errno", None) != errno.EADDRINUSE:
                raise CribbageError(f"cannot serve at {host}:{candidate}: {error}") from None
        else:
            name = f"[{host}]" if server.address_family == socket.AF_INET6 else host
            server.url = f"http://{name}:{server.server_port}/"
            return server
    raise CribbageError(
        f"port {port} is already in use. Stop the other program, or leave out --port to get a "
        "free one."
    )
