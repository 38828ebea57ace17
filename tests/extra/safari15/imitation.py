"""Chromium made to pass for Safari 15 on an iPad: newer features gone, and newer styles dropped."""

import json
import shutil
from pathlib import Path

from cribengine.site.offline import finish
from tests.browser.hosts import NAMES, as_ipad
from tests.extra.safari15.tools import as_safari15

TAKE_AWAY = Path(__file__).with_name("take_away.js").read_text("utf-8")
# Safari 15.2 brought these, and Pyodide cannot do without them.
FOR_THE_ENGINE = {"Tag", "Exception"}


class Safari15:
    """`folder` is a copy of the site, with its styles and workers as that browser has them."""

    def __init__(self, site_dir, folder):
        self.folder = shutil.copytree(site_dir, folder)
        sheets = {str(path): path.read_text("utf-8") for path in folder.rglob("*.css")}
        read = as_safari15(styles=sheets)
        self.newer = read["newer"]
        for path, sheet in read["styles"].items():
            Path(path).write_text(sheet["css"], "utf-8")
        self._take_away_from(folder / "assets/cribengine/js/worker.js")
        finish(folder, names=NAMES)
        self._take_away_from(folder / "sw.js")

    def _take_away_from(self, worker):
        worker.write_text(self._script(FOR_THE_ENGINE) + worker.read_text("utf-8"), "utf-8")

    def _script(self, spared):
        members = [member for member in self.newer["members"] if member["name"] not in spared]
        return f"(\n{TAKE_AWAY})({json.dumps(self.newer | {'members': members})});\n"

    def new_page(self, visitor, *, before_15_2=False, **options):
        page = as_ipad(visitor, **options)
        page.context.add_init_script(self._script(set() if before_15_2 else FOR_THE_ENGINE))
        return page
