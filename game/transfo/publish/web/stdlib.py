"""Python's standard library in two parts: what our code imports, and the rest, which a page fetches only if it must."""

import re
from collections.abc import Iterator

from transfo.publish.web.archives import Files

# What Pyodide imports as it starts.
_BOOT = "encodings site pyodide.code pyodide.ffi"
# What the library imports inside a function or from C, on paths that our code takes.
_HIDDEN = """
    _ast_unparse _colorize _py_warnings _pylong _strptime codeop difflib fractions glob heapq ntpath pathlib.types
    importlib.metadata importlib.readers importlib.resources._adapters importlib.resources.readers
"""
# Those of zip files, and of the files that teachers upload.
_ENCODINGS = """
    ascii cp437 cp852 cp949 cp1250 cp1252 euc_kr iso8859_2 latin_1 raw_unicode_escape unicode_escape
    utf_8 utf_8_sig utf_16 utf_16_be utf_16_le utf_32 utf_32_be utf_32_le
"""
# Imported in name only: the interpreter has its own, or `scripts/sitecustomize.py` a stand-in.
_NEVER_READ = ("_pydatetime.py", "importlib/_bootstrap.py", "importlib/_bootstrap_external.py", "pyodide/webloop.py")

# Patterns and not `ast`, since the library is written for a newer Python than the one that builds the site.
_IMPORT = re.compile(r"^[ \t]*(?:from +([\w.]+) +)?import +(\([^)]*|(?:.*\\\n)*.*)", re.MULTILINE)
_RUNS_LATER = re.compile(r"^(?:def|class|async|if __name__|if TYPE_CHECKING)\b.*\n(?:(?![a-zA-Z_]).*\n)*", re.MULTILINE)


def split_stdlib(stdlib: Files, libraries: Files) -> tuple[Files, Files]:
    """`libraries` is `site-packages`. Each import in `transfo` is followed, and in others each that runs on import."""
    files = stdlib | libraries
    paths = {_module(path): path for path in files if path.endswith(".py") and path not in _NEVER_READ}
    waiting = [*_BOOT.split(), *_HIDDEN.split(), *(f"encodings.{name}" for name in _ENCODINGS.split())]
    waiting += [name for name in paths if name.startswith(("transfo.", "_pyodide."))]
    needed = set()
    while waiting:
        if (path := paths.get(name := waiting.pop())) and path not in needed:
            needed.add(path)
            source = files[path].decode(errors="replace")
            waiting.append(name.rpartition(".")[0])
            waiting += _imports(path, source if name.startswith("transfo.") else _RUNS_LATER.sub("", source))
    rest = {path: content for path, content in stdlib.items() if path.endswith(".py") and path not in needed}
    return {path: content for path, content in stdlib.items() if path not in rest}, rest


def module_names(files: Files) -> list[str]:
    return sorted(map(_module, files))


def _module(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _imports(path: str, source: str) -> Iterator[str]:
    """Every name that may be a module. One too many costs only its size."""
    for origin, names in _IMPORT.findall(source):
        dots = len(origin) - len(origin.lstrip("."))
        package = [*(path.split("/")[:-dots] if dots else []), *filter(None, [origin[dots:]])]
        yield ".".join(package)
        yield from (".".join([*package, name]) for name in re.findall(r"[\w.]+", re.sub("#.*", "", names)))
