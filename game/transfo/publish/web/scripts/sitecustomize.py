"""Python runs this in a page's worker, before Pyodide's own imports."""

# ruff: noqa: E402

import gc
import sys

sys.dont_write_bytecode = False  # Before any other import: `bytecode.js` keeps what is written for the next visit.
gc.set_threshold(100_000)  # A start makes many objects and little garbage.

from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import SimpleNamespace
from typing import Any

# Pyodide starts an event loop and a package installer. A page uses neither, and they take long to compile.
_STAND_INS: dict[str, Any] = {
    "asyncio": SimpleNamespace(),
    "pyodide.webloop": SimpleNamespace(_initialize_event_loop=lambda: None),
    "pyodide._package_loader": SimpleNamespace(SITE_PACKAGES=Path(), DSO_DIR=Path(), init_loaded_packages=lambda: None),
}
sys.modules.update(_STAND_INS)


class RestOfStdlib:
    """The last import hook. It fetches the modules that the first download left out, once one of them is imported."""

    def __init__(self, names: str, fetch: Callable[[], bool]) -> None:
        self._names = names.split()
        self._fetch = fetch

    def find_spec(self, name: str, path: Sequence[str] | None = None, target: object = None) -> ModuleSpec | None:
        if name not in self._names:
            return None
        print(f"{name} is not in the first download.")  # To the console, for whoever keeps `stdlib.py`.
        if not self._fetch():
            from transfo.language import Message, UserError

            raise UserError(Message("A part of the program did not download. Check the connection and try again."))
        sys.path_importer_cache.clear()
        return PathFinder.find_spec(name, path)


def started(rest_of_stdlib: str, fetch: Callable[[], bool]) -> None:
    """What `worker.js` calls once Pyodide is up. From here on, every import finds the real module."""
    for name in _STAND_INS:
        del sys.modules[name]
    sys.meta_path.append(RestOfStdlib(rest_of_stdlib, fetch))
