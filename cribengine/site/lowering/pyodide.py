"""Pyodide's JavaScript, made fit for older Safari and for iOS.

The files are pinned by hash, so exact replacements are enough. Each says how often it must match,
and a new Pyodide that differs stops the build.
"""

import itertools
import re
from collections.abc import Callable
from pathlib import Path

POLYFILLS = Path(__file__).with_name("polyfills.js")

# On iOS 18, merely loading a module that uses WebAssembly's garbage collection can crash the tab.
# Pyodide has two, each with a slower fallback. `engine.js` puts this in the worker's name there.
WITHOUT_GC = 'globalThis.name?.includes("without-wasm-gc")'


def lower_loader(source: bytes) -> bytes:
    """`pyodide.mjs`."""
    compiling = r"(?=try\{let e=await WebAssembly\.compile\(G\))"
    return _replace(source.decode(), compiling, f"if({WITHOUT_GC})return;", times=1).encode()


def lower_glue(source: bytes) -> bytes:
    """`pyodide.asm.mjs`. Safari has static blocks from 16.4, and static fields from 14.1."""
    trampoline = r"(?<=function getPyEMTrampolinePtr\(\)\{)"
    text = _replace(source.decode(), trampoline, f"if({WITHOUT_GC})return 0;", times=1)
    text = _replace(text, r"static\{this\.(\w+=(?:\w+|\{\}))\}", r"static \1;", times=13)
    # Not for Safari: a start wraps many functions, and would compile a module for each.
    wrapper = r"(?<=var module=)(?=new WebAssembly\.Module\(bytes\);var instance=)"
    text = _replace(text, wrapper, "convertJsFunctionToWasm[sig]??=", times=1)
    serial = itertools.count()
    naming = r'static\{(a\(this,"\w+"\))\}'
    text = _replace(text, naming, lambda m: f"static #name{next(serial)}={m[1]};", times=53)
    return (POLYFILLS.read_text("utf-8") + text).encode()


def _replace(
    text: str, pattern: str, by: str | Callable[[re.Match[str]], str], *, times: int
) -> str:
    text, found = re.subn(pattern, by, text)
    if found != times:
        raise ValueError(f"Pyodide has changed: {pattern} matches {found} times, not {times}.")
    return text
