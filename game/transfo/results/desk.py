"""What the sharing server keeps in its results folder: the `transfo-desk` format."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from transfo.storage import FileStore, JsonFormat
from transfo.typed_json import salvage

FOLDER, KEY = ".transfo", "desk"


@dataclass(frozen=True)
class SavedDashboard:
    code: str = ""
    class_lists: dict[str, str] = field(default_factory=dict)
    assignment: dict[str, Any] | None = None  # A whole `transfo-assignment`, with a version of its own.
    # The desk's address, which stays the same so that an open window carries on after a restart.
    secret: str = ""
    port: int = 0


FORMAT = JsonFormat("transfo-desk", SavedDashboard)


def read_desk(content: str | bytes, name: object) -> SavedDashboard:
    return salvage(SavedDashboard, FORMAT.unwrap(content, name))


def saved_class_lists(folder: Path) -> dict[str, str]:
    """Those that were typed on this results folder's desk, if it has had one."""
    text = FileStore(folder / FOLDER).read(KEY)
    return {} if text is None else read_desk(text, folder / FOLDER / f"{KEY}.json").class_lists
