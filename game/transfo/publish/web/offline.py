"""The service worker, with the list of what it keeps."""

import hashlib
import json
from pathlib import Path

from transfo.language import LANGUAGES
from transfo.language.conventions import SOURCE_LANGUAGE
from transfo.publish.web.app import SCRIPTS

FRAME = "frame"
PYTHON = "python"
# With any page go the home pages, which the logo and a typed address lead to.
_HOME = ("index.html", "boards/in-progress.svg")


def write_service_worker(site: Path) -> None:
    """Any change to a kept file changes this script, which is how browsers learn of a release."""
    kept = {}
    for path in sorted(site.rglob("*")):
        name = path.relative_to(site).as_posix()
        if path.is_file() and (group := kept_for(name)):
            content = path.read_bytes()
            kept[name] = {"group": group, "hash": hashlib.sha256(content).hexdigest()[:12], "size": len(content)}
    constants = f"const FILES = {json.dumps(kept)}, FRAME = {FRAME!r}, PYTHON = {PYTHON!r};\n"
    script = (SCRIPTS / "offline" / "sw.js").read_text(encoding="utf-8")
    (site / "sw.js").write_text(constants + script, encoding="utf-8")


def kept_for(name: str) -> str | None:
    """The language that this file is kept with, `FRAME` for every page, `PYTHON`, or `None` if it needs the network."""
    first, *rest = name.split("/")
    if first == "lite" or "files" in rest or first.startswith("."):
        return None
    if first == "runtime" or name.endswith(".bin"):
        return PYTHON
    if first == "search" and name.endswith(".json") and Path(name).stem in LANGUAGES:
        return Path(name).stem
    if first in ("app", "assets", "search") or ("/".join(rest) if first in LANGUAGES else name) in _HOME:
        return FRAME
    if not name.endswith((".html", ".svg", ".png")):
        return None
    return first if first in LANGUAGES else SOURCE_LANGUAGE
