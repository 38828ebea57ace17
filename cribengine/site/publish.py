"""The files that make examples live: scripts, the style sheet and the runtime."""

from collections.abc import Sequence
from pathlib import Path

from jinja2 import Environment, StrictUndefined
from mkdocs.config.config_options import ExtraScriptValue
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.utils import normalize_url, write_file

from cribengine.site import runtime
from cribengine.site.languages.language import Language
from cribengine.site.lowering.compacting import compact
from cribengine.site.lowering.pyodide import POLYFILLS
from cribengine.site.lowering.styles import with_fallbacks
from cribengine.site.runtime.fetch import MQTT, UQR, Package, fetch
from cribengine.site.source.settings import Site
from cribengine.widgets.core import wording

SOURCES = Path(__file__).with_name("assets")
EARLY = SOURCES / "js/early.js"
ASSETS = "assets/cribengine"
# A later layer may restyle an element of an earlier one. Within a layer, order makes no difference.
STYLE_LAYERS = ("tokens.css", "base.css", "parts/*.css", "components/*.css")


def link_assets(site: Site, config: MkDocsConfig) -> None:
    """Have every page load the assets, ahead of the site's own so that those have the last word."""
    config.extra_css.insert(0, f"{ASSETS}/cribengine.css")
    config.extra_javascript.insert(0, f"{ASSETS}/js/cannot-run.js")
    if site.examples_only:
        config.extra_javascript.insert(0, f"{ASSETS}/js/embed.js")
        return
    config.extra_css.insert(0, f"{ASSETS}/theme.css")
    for name in ("theme.js", "main.js"):
        script = ExtraScriptValue(f"{ASSETS}/js/{name}")
        script.type = "module"
        config.extra_javascript.insert(0, script)


def listen_early(html: str) -> str:
    """Put `early.js` in the head of a page that has examples: a file would arrive too late."""
    if "<crib-widget" not in html:
        return html
    script = compact(EARLY.read_text("utf-8"))
    return html.replace("</head>", f"<script>{script}</script></head>", 1)


def publish_assets(site: Site, site_dir: Path, languages: Sequence[Language]) -> None:
    """Write what the languages share under `assets/cribengine/`, and the pack of each."""
    publish_examples(site_dir, site.runtime, languages)
    if site.relay:
        _publish_library(MQTT, site, site_dir)
    if site.relay or not site.examples_only:  # an invitation, or work to hand in, as a QR code
        _publish_library(UQR, site, site_dir)
    if not site.examples_only:
        _publish_source(SOURCES / "theme.css", site_dir / ASSETS)


def _publish_source(source: Path, folder: Path) -> None:
    write_file(compact(source.read_text("utf-8")).encode(), str(folder / source.name))


def _publish_library(package: Package, site: Site, site_dir: Path) -> None:
    (script,) = fetch(package, site.runtime).values()
    lacking = POLYFILLS.read_bytes()  # both use Array.at
    write_file(lacking + script, str(site_dir / ASSETS / f"vendor/{package.name}.js"))


def publish_frame(site: Site, config: MkDocsConfig, language: Language) -> None:
    """Write `embed/`. It is no page of the theme's, so no menu, search or sitemap has it."""
    jinja = Environment(autoescape=True, undefined=StrictUndefined)
    sheets = [sheet for sheet in config.extra_css if sheet != f"{ASSETS}/theme.css"]
    html = jinja.from_string(Path(__file__).with_name("frame.html").read_text("utf-8")).render(
        _=wording.gettext,
        name=site.name,
        language=language.code,
        direction=config.theme["direction"],
        house=site.house.to_json(),
        left_out=config.extra["cribengine"]["left_out"],
        sheets=[normalize_url(sheet, base="..") for sheet in sheets],
        scripts=f"../{ASSETS}/js",
    )
    write_file(language.tell_scripts(html).encode(), f"{config.site_dir}/embed/index.html")


def publish_examples(
    site_dir: Path, runtime_folder: Path | None, languages: Sequence[Language] = ()
) -> None:
    """Write as much of it as the examples need."""
    assets = site_dir / ASSETS
    for script in {*(SOURCES / "js").glob("*.js")} - {EARLY}:
        _publish_source(script, assets / "js")
    styles = "\n".join(sheet.read_text("utf-8") for sheet in style_sheets())
    (assets / "cribengine.css").write_bytes(compact(with_fallbacks(styles)).encode())
    catalogues = {language.code: language.compiled for language in languages if language.compiled}
    runtime.publish(assets, folder=runtime_folder, catalogues=catalogues)


def style_sheets() -> list[Path]:
    """The sheets that are joined into `cribengine.css`, in order."""
    return [sheet for layer in STYLE_LAYERS for sheet in sorted((SOURCES / "css").glob(layer))]
