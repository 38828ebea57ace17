"""Where this copy of cribengine came from, as something `pip install` accepts."""

import json
import re
import subprocess
from importlib import metadata
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from cribengine.site.source.standard import STANDARD


def installed_from() -> str | Path:
    """An address on the network where there is one, else the place on this computer."""
    try:
        record = metadata.distribution("cribengine").read_text("direct_url.json")
    except metadata.PackageNotFoundError:
        record = None
    return source_of(record)


def source_of(direct_url: str | None) -> str | Path:
    """Reads pip's record of an install (PEP 610). A local clone stands for its remote."""
    record = json.loads(direct_url or json.dumps({"url": STANDARD.as_uri()}))
    url, vcs = record["url"], record.get("vcs_info")
    revision = f"@{vcs['requested_revision']}" if vcs and "requested_revision" in vcs else ""
    if urlsplit(url).scheme != "file":
        return f"{vcs['vcs']}+{_public(url)}{revision}" if vcs else _public(url)
    path = Path(url2pathname(urlsplit(url).path))
    if remote := _remote(path):
        return f"git+{_public(remote)}{revision}"
    return f"{vcs['vcs']}+{url}{revision}" if vcs else path


def is_local(source: str | Path) -> bool:
    """Whether only this computer can install from `source`."""
    return isinstance(source, Path) or "file:" in source.partition("/")[0]


def _remote(folder: Path) -> str | None:
    if not (folder / ".git").exists():
        return None
    command = ["git", "-C", str(folder), "remote", "get-url", "origin"]
    try:
        url = subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()
    except (OSError, subprocess.CalledProcessError):
        return None
    url = re.sub(r"^[\w.-]+@([\w.-]+):/?", r"ssh://\1/", url)
    return url if urlsplit(url).hostname else None


def _public(url: str) -> str:
    """The address with no password and no need of SSH keys: a workflow is public, and has none."""
    parts = urlsplit(url)
    if parts.scheme == "ssh":
        return parts._replace(scheme="https", netloc=parts.hostname or "").geturl()
    return parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl()
