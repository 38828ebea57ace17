"""Makes a built site one release: installable, whole when it changes, and usable with no signal."""

import json
import re
from collections.abc import Mapping
from html import escape
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from cribengine.site.lowering.compacting import compact
from cribengine.site.runtime import pack_of, version_of
from cribengine.site.runtime.licences import licences

__all__ = ["describe_left", "finish"]

HERE = Path(__file__).parent
ASSETS = "assets/cribengine/"
RUNTIME = f"{ASSETS}runtime/"
NAVIGATION = f"{ASSETS}navigation.js"
MANIFEST = "manifest.webmanifest"
# What the first language has of its own at the site's top, besides its pages. The rest is shared.
OF_A_LANGUAGE = (MANIFEST, NAVIGATION, f"{ASSETS}prepared/", "search/", "embed/")
FELT = "#1d5c3f"
# Bytes of a club's own pictures and documents that each visitor's device keeps: of one, and of all.
LARGEST_KEPT = 5_000_000
MOST_KEPT = 10_000_000
# Besides the pages, the site does not work without these.
ESSENTIAL = re.compile(r"(assets/(cribengine|javascripts|stylesheets)|search)/|icons/\d+\.png$")
FIRST_KEPT = (".css", ".js", ".json", ".webmanifest", "licences.txt")

# No page asks for these, but for the relay's library, which is no use without a signal.
NOT_KEPT = re.compile(
    r"^assets/previews/|"  # pictures for links, which only other sites fetch
    r"(^|/)\.|\.map$|^(sw\.js|404\.html|sitemap\.xml(\.gz)?|CNAME|_\w+)$|/vendor/mqtt\.js$"
)
# A page that is no use without the engine starts it first, ahead of the theme's styles and scripts.
NEEDS_ENGINE = re.compile(rb'<div class="[^"]*\bcrib-app\b')
HEAD_START = (
    '<script type="module" async>import {engine, savingData} from '
    '"ROOT/assets/cribengine/js/engine.js"; (WHEN) && !savingData() && engine.start()</script>'
)
# Prepared replies come first, unless the address names other cards or all is on the device.
UNLESS_PREPARED = "location.search || navigator.serviceWorker?.controller"
# The head start may run before the rest of the head is read, and must know the page's language.
WORDS = re.compile(rb'<script type="application/json" id="crib-words">.*?</script>', re.DOTALL)
OUR_TAGS = re.compile(rb'<meta name="cribengine".*?navigation\.js"></script>', re.DOTALL)


class _Tree(NamedTuple):
    """A built site: its languages' codes, the first of which is at the top, and its pages."""

    top: Path
    codes: list[str]
    pages: list[str]

    def folder(self, code: str) -> str:
        return "" if code == self.codes[0] else f"{code}/"

    def folder_of(self, name: str) -> str:
        return next((f"{code}/" for code in self.codes[1:] if name.startswith(f"{code}/")), "")

    def within_folder(self, name: str) -> str:
        return name.removeprefix(self.folder_of(name))

    def language_of(self, name: str) -> str | None:
        """The one language whose readers need a file, or None if they all do."""
        if folder := self.folder_of(name):
            return folder.removesuffix("/")
        if name in self.pages or name.startswith(OF_A_LANGUAGE):
            return self.codes[0]
        return next((code for code in self.codes if name == ASSETS + pack_of(code)), None)


def finish(
    site_dir: Path, *, names: Mapping[str, str], offline: bool = True, moved_to: str = ""
) -> dict[str, int]:
    """Add the manifests, icons, licences and service worker. Nothing may change the site after.

    `names` has the site's name by each language's code, beginning with the language at the top.
    Without `offline`, as under live reload, the service worker only removes any earlier one.
    Gives the files that are left on the network, with their sizes.
    """
    for icon in (HERE / "icons").glob("*.png"):
        _write_unless_there(site_dir / "icons" / icon.name, icon.read_bytes())
    (site_dir / RUNTIME / "licences.txt").unlink(missing_ok=True)  # part of the one below
    (site_dir / "licences.txt").write_bytes(licences(theme=True))
    tree = _Tree(site_dir, list(names), _pages(site_dir))
    for code, its_name in names.items():
        _finish_language(tree, code, its_name)

    marks = " data-offline" if offline else ""
    if moved_to:
        marks += f' data-new-address="{escape(moved_to)}"'
    _stamp(tree, "", marks)
    left = _left_on_network(tree)
    release = version_of(json.dumps(_versions(tree, left)).encode())
    _stamp(tree, release, marks)
    if offline:
        _write(site_dir / "sw.js", _script("keep.js", {"id": release} | _to_keep(tree, left)))
    else:
        _write(site_dir / "sw.js", (HERE / "forget.js").read_text("utf-8"))
    return left


def describe_left(left: dict[str, int]) -> str:
    """Tell a site's owner which files need a signal, the largest first."""
    names = sorted(left, key=lambda name: -left[name])
    more = f" and {len(names) - 5} more" if names[5:] else ""
    return (
        f"Left on the network, to load when a reader asks ({sum(left.values()) / 1e6:.1f} MB): "
        f"{', '.join(names[:5])}{more}. The offline copy holds {MOST_KEPT / 1e6:g} MB of your "
        f"own files, none over {LARGEST_KEPT / 1e6:g} MB."
    )


def _finish_language(tree: _Tree, code: str, name: str) -> None:
    folder = tree.folder(code)
    manifest = _manifest(name, code, top="../" if folder else "./")
    _write(tree.top / folder / MANIFEST, json.dumps(manifest, indent=1))
    pages = [page.removeprefix(folder) for page in tree.pages if tree.folder_of(page) == folder]
    addresses = [quote(page.removesuffix("index.html")) for page in pages]
    _write(tree.top / folder / NAVIGATION, _script("navigation.js", addresses))


def _manifest(name: str, code: str, top: str) -> dict[str, object]:
    """An installed site opens in the language that it was installed from, and holds them all."""
    return {
        "name": name,
        "lang": code,
        "start_url": "./",
        "scope": top,
        "display": "standalone",
        "theme_color": FELT,
        "background_color": FELT,
        "icons": [
            {"src": f"{top}icons/{n}.png", "sizes": f"{n}x{n}", "type": "image/png", "purpose": use}
            for n in (192, 512)
            for use in ("any", "maskable")
        ],
    }


def _pages(site_dir: Path) -> list[str]:
    """The pages that the theme made. HTML that a club copies in is left as it is."""
    return sorted(
        path.relative_to(site_dir).as_posix()
        for path in site_dir.rglob("*.html")
        if path != site_dir / "404.html" and b'id="__config"' in path.read_bytes()
    )


def _stamp(tree: _Tree, release: str, marks: str) -> None:
    """Name the release in each page and in the engine, so that a browser can tell a mixture."""
    for page in tree.pages:
        root, home = _way_up(page), _way_up(tree.within_folder(page))
        html = OUR_TAGS.sub(b"", (tree.top / page).read_bytes(), count=1)
        words, html = b"".join(WORDS.findall(html)), WORDS.sub(b"", html)
        tags = (
            f'<meta name="cribengine" content="{release}"{marks}>'
            f'<link rel="manifest" href="{home}{MANIFEST}">'
            f'<link rel="apple-touch-icon" href="{root}icons/192.png">'
            f"{_head_start(html, root)}"
            f'<script src="{home}{NAVIGATION}"></script>'
        )
        at = html.index(b"</head>")
        at = at if (styles := html.find(b'<link rel="stylesheet"', 0, at)) < 0 else styles
        (tree.top / page).write_bytes(html[:at] + words + tags.encode() + html[at:])
    engine = tree.top / RUNTIME / "runtime.json"
    _write(engine, json.dumps(json.loads(engine.read_bytes()) | {"release": release}))


def _way_up(page: str) -> str:
    return "../" * page.count("/") or "./"


def _head_start(html: bytes, root: str) -> str:
    if not NEEDS_ENGINE.search(html):
        return ""
    when = UNLESS_PREPARED if b' data-prepared="' in html else "true"
    return HEAD_START.replace("WHEN", when).replace("ROOT/", root)


def _wanted(tree: _Tree) -> dict[str, Path]:
    """Every file that a page might ask for."""
    paths = {path.relative_to(tree.top).as_posix(): path for path in tree.top.rglob("*")}
    return {
        name: path
        for name, path in sorted(paths.items())
        if path.is_file() and not NOT_KEPT.search(tree.within_folder(name))
    }


def _left_on_network(tree: _Tree) -> dict[str, int]:
    """What does not fit. Styles and scripts have first call on the room, then the smallest."""
    sizes = {
        name: path.stat().st_size
        for name, path in _wanted(tree).items()
        if name not in tree.pages and not ESSENTIAL.match(tree.within_folder(name))
    }
    room, left = MOST_KEPT, {}
    for name in sorted(sizes, key=lambda name: (not name.endswith(FIRST_KEPT), sizes[name])):
        if sizes[name] <= min(room, LARGEST_KEPT):
            room -= sizes[name]
        else:
            left[name] = sizes[name]
    return left


def _versions(tree: _Tree, left: dict[str, int]) -> dict[str, str]:
    """Every file to keep on the device, and its version."""
    wanted = _wanted(tree).items()
    return {name: version_of(path.read_bytes()) for name, path in wanted if name not in left}


def _to_keep(tree: _Tree, left: dict[str, int]) -> dict[str, object]:
    """The service worker's list: the files that every reader keeps, and each language's own."""
    files: dict[str | None, dict[str, str]] = {code: {} for code in (None, *tree.codes)}
    for name, version in _versions(tree, left).items():
        files[tree.language_of(name)][name] = version
    languages = [{"code": c, "folder": tree.folder(c), "files": files[c]} for c in tree.codes]
    return {"pages": tree.pages, "files": files[None], "languages": languages}


def _script(name: str, data: object) -> str:
    return compact((HERE / name).read_text("utf-8")).replace(
        'JSON.parse("BUILD")', json.dumps(data)
    )


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())  # not write_text, whose line ends vary by system


def _write_unless_there(path: Path, content: bytes) -> None:
    if not path.exists():
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content)
