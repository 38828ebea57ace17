"""Where the standard mkdocs.yml, docs/ and tutorials/ are: in a wheel, or else the checkout."""

from pathlib import Path

_SITE = Path(__file__).resolve().parents[1]
STANDARD = _SITE / "standard" if (_SITE / "standard").is_dir() else _SITE.parents[1]
STARTER = _SITE / "project/starter"  # a new club's files
