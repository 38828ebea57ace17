"""What the build rewrites for Safari 15. tests/extra checks the result with other tools."""

import pytest

from cribengine.site.lowering.pyodide import lower_glue
from cribengine.site.lowering.styles import PRELUDE, with_fallbacks
from cribengine.site.runtime.fetch import PYODIDE, fetch


def test_pyodide_loses_its_static_blocks_and_another_version_stops_the_build():
    glue = fetch(PYODIDE)["pyodide.asm.mjs"]
    assert b"static{" in glue
    assert b"static{" not in lower_glue(glue)
    with pytest.raises(ValueError, match="Pyodide has changed"):
        lower_glue(glue.replace(b"static{this.FS={}}", b""))


def test_newer_units_get_stand_ins():
    assert with_fallbacks("a { margin: -1.5cqw 100svh; --h1cqw: 0 }") == PRELUDE + (
        "a { margin: calc(-1.5 * var(--crib-cqw, var(--crib-width) / 100))"
        " calc(100 * var(--crib-svh, 1vh)); --h1cqw: 0 }"
    )


def test_a_container_query_is_repeated_for_the_screen():
    rules = "  a {\n    top: 0;\n  }\n"
    query = f"@container (min-width: 30rem) {{\n{rules}}}\n"
    again = f"@supports not (width: 1cqw) {{ @media (min-width: 632px) {{\n{rules}}} }}\n"
    assert with_fallbacks(query) == PRELUDE + query + again
