"""A person's own copy of the lessons."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

from transfo.language import UserError
from transfo.storage import JsonFormat, data_path, read_limited, write_atomically

# What each file was when we put it there, which is how an untouched one is told from a changed one.
RECORD = ".transfo-copies.json"


@dataclass(frozen=True)
class Copies:
    files: dict[str, str]  # The SHA-256 of each, by its path.


FORMAT = JsonFormat("transfo-copies", Copies)


def copy_lessons(folder: Path) -> list[Path]:
    """Add what is missing and update what is untouched. Returns the changed files of which we have a newer edition."""
    originals = data_path("lessons")
    record = _read_record(folder)
    copied = dict(record)
    held_back = []
    for name in _lesson_files(originals):
        content = (originals / name).read_bytes()
        target = folder / name
        ours, theirs = _digest(content), _digest(target.read_bytes()) if target.exists() else None
        if theirs in (None, ours, record.get(name)):
            if theirs != ours:
                write_atomically(target, content)
            copied[name] = ours
        elif record.get(name) != ours:
            held_back.append(target)
    if copied != record:
        write_atomically(folder / RECORD, FORMAT.write(Copies(copied)))
    return held_back


def _lesson_files(originals: Path) -> list[str]:
    paths = (path.relative_to(originals) for path in originals.rglob("*") if path.is_file())
    private = ("source", "transfo-saves", ".ipynb_checkpoints", "__pycache__")
    return sorted(path.as_posix() for path in paths if not set(path.parts) & set(private))


def _read_record(folder: Path) -> dict[str, str]:
    try:
        return FORMAT.read(read_limited(folder / RECORD, FORMAT.limit)).files
    except UserError:
        return {}  # With no record, every file that differs from ours counts as changed.


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
