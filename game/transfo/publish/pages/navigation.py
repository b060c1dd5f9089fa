"""The menu, made from the pages' folders and their `order`."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import TypeAlias

from mkdocs.utils.meta import get_data

Menu: TypeAlias = list[dict[str, "str | Menu"]]

ROOT = PurePosixPath()
_LAST = 1000
_HEADING = re.compile(r"^# +(.+?)(?: *\{[^}]*\})? *$", re.MULTILINE)


@dataclass(frozen=True)
class MenuEntry:
    path: PurePosixPath
    title: str
    description: str
    order: float

    @property
    def is_index(self) -> bool:
        return self.path.name == "index.md"


def read_entry(path: str, source: str) -> MenuEntry:
    markdown, meta = get_data(source)
    heading = _HEADING.search(markdown)
    title = meta.get("nav_title") or meta.get("title") or (heading[1] if heading else path)
    return MenuEntry(PurePosixPath(path), str(title), meta.get("description", ""), meta.get("order", _LAST))


def children(entries: Iterable[MenuEntry], folder: PurePosixPath) -> list[MenuEntry]:
    """The folder's pages and the index of each folder inside it, in order."""

    def listed_in(entry: MenuEntry) -> PurePosixPath:
        return entry.path.parent.parent if entry.is_index else entry.path.parent

    found = [entry for entry in entries if listed_in(entry) == folder and entry.path != folder / "index.md"]
    return sorted(found, key=lambda entry: (entry.order, entry.path))


def menu(entries: list[MenuEntry], folder: PurePosixPath = ROOT) -> Menu:
    """MkDocs' `nav`. A folder with no index.md is left out, which a strict build reports."""
    items: Menu = [{entry.title: str(entry.path)} for entry in entries if entry.path == folder / "index.md"]
    for entry in children(entries, folder):
        items.append({entry.title: menu(entries, entry.path.parent) if entry.is_index else str(entry.path)})
    return items
