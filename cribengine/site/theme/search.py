"""A search for a term, by any of its names, finds the rule before the pages that mention it."""

import json
from pathlib import Path

from mkdocs.structure.files import File

from cribengine.rules.ruleset import Rules
from cribengine.site.content.glossary import PAGE, glossary


def point_at_rules(site_dir: Path, house: Rules, directory_urls: bool) -> None:
    """Tag the section that explains each term: the theme's search ranks a tag above any text."""
    path = site_dir / "search" / "search_index.json"
    if not path.exists():
        return
    index = json.loads(path.read_text(encoding="utf-8"))
    sections = {section["location"]: section for section in index["docs"]}
    for term in glossary(house):
        # A club may have replaced the page, or left it out.
        for address in (term.see, term.page, f"{PAGE}#{term.anchor}"):
            page, mark, anchor = address.partition("#")
            location = File(page, None, "", directory_urls).url + mark + anchor
            if location in sections:
                sections[location].setdefault("tags", []).extend([term.name.lower(), *term.also])
                break
    path.write_text(json.dumps(index, separators=(",", ":")), encoding="utf-8")
