"""Our package as the browser gets it: the layers that run there, their data, and their small dependencies."""

from pathlib import Path

import transfo
from transfo.language import LANGUAGES
from transfo.language.catalogue import catalogue_path, compile_catalogue
from transfo.publish.web.archives import Files, files_in, under, unzipped
from transfo.publish.web.pinned import wheels
from transfo.storage import data_path

_LEFT_OUT = (
    "frames/fonts.py",
    "publish/",
    "live/",
    "classroom/",
    "cli/",
    "__main__.py",
    "_data/",
    "language/catalogues/",
)
_DATA = ("question_bank", "lessons/source")


def bundle_files() -> Files:
    """By path inside `site-packages`."""
    package = files_in(Path(transfo.__file__).parent)
    files = {name: content for name, content in package.items() if not name.startswith(_LEFT_OUT)}
    for lang in LANGUAGES:
        if catalogue_path(lang).exists():
            files[f"language/catalogues/{lang}.mo"] = compile_catalogue(lang)
    for folder in _DATA:
        files |= under(f"_data/{folder}", files_in(data_path(folder)))
    files = under("transfo", files)
    for wheel in wheels("start").values():
        files |= unzipped(wheel)
    return files
