"""The folder on the teacher's laptop where sent results arrive, with the class code and the lesson that is set."""

import hashlib
import re
import secrets
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from threading import Lock
from typing import Any

from transfo.course.assignment import Assignment, read_assignment
from transfo.language import Message, UserError
from transfo.results.document import Results
from transfo.storage import FileStore, JsonFormat, write_atomically
from transfo.storage.files import MEGABYTE
from transfo.typed_json import salvage, to_json

# None that looks like another on a projector, and no vowels, so that no word comes up.
CODE_LETTERS = "BCDFGHJKMNPRSTWXZ2345679"
CODE_LENGTH = 6
MOST_FILES = 5000
MOST_BYTES = 200 * MEGABYTE
MOST_FROM_ONE_TABLE = 50

_ARRIVAL = re.compile(r"(\d+)-.*-([0-9a-f]{8})-([0-9a-f]{16})\.json")


@dataclass(frozen=True)
class SavedDashboard:
    code: str = ""
    class_lists: dict[str, str] = field(default_factory=dict)
    assignment: dict[str, Any] | None = None  # A whole `transfo-assignment`, with a version of its own.


FORMAT = JsonFormat("transfo-desk", SavedDashboard)


class InboxFull(UserError):
    def __init__(self) -> None:
        super().__init__(Message("The results folder is full. Move last term's files out of it, and start again."))


class Inbox:
    """Only ever adds files. All that it knows survives a restart, so links and the code stay good."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.trouble: Message | None = None  # Why the last hand-in could not be kept.
        self.assignment: Assignment | None = None
        self.class_lists: dict[str, str] = {}
        self.code = ""
        self._own = FileStore(folder / ".transfo")
        self._lock = Lock()
        self._restore()
        if not re.fullmatch(f"[{CODE_LETTERS}]{{{CODE_LENGTH}}}", self.code):
            self.change_code()
        found = {path: name for path in folder.iterdir() if (name := _ARRIVAL.fullmatch(path.name))}
        self._arrived = {(name[2], name[3]): path for path, name in found.items()}
        self._last_number = max((int(name[1]) for name in found.values()), default=0)
        self._bytes = sum(path.stat().st_size for path in found)

    def admits(self, code: str) -> bool:
        return secrets.compare_digest(code.upper().encode(errors="replace"), self.code.encode())

    def change_code(self) -> None:
        self.code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        self.save()

    def set_lesson(self, assignment: Assignment) -> None:
        if assignment.questions:  # Beside the results, where any later report finds the teacher's own key.
            content = assignment.to_json()
            write_atomically(self.folder / f"assignment-{assignment.lesson}-{_digest(content)}.json", content)
        self.assignment = assignment
        self.save()

    def save(self) -> None:
        assignment = self.assignment.document() if self.assignment else None
        self._own.write("desk", FORMAT.write(SavedDashboard(self.code, self.class_lists, assignment)))

    def receive(self, results: Results) -> None:
        """On return the results are on the disk. No part of the file's name is the sender's choice of text."""
        content = results.to_json()
        table, digest, size = results.id[:8], _digest(content), len(content.encode())
        with self._lock:
            if (earlier := self._arrived.get((table, digest))) and earlier.exists():
                return
            if sum(other == table for other, _ in self._arrived) >= MOST_FROM_ONE_TABLE:
                raise InboxFull
            path = self.folder / f"{self._last_number + 1:04}-{results.lesson}-{table}-{digest}.json"
            try:
                if len(self._arrived) >= MOST_FILES or self._bytes + size > MOST_BYTES:
                    raise InboxFull
                write_atomically(path, content)
            except UserError as error:
                self.trouble = error.message
                raise
            self._arrived[table, digest] = path
            self._last_number, self._bytes, self.trouble = self._last_number + 1, self._bytes + size, None

    def contents(self) -> list[tuple[Path, int]]:
        """Changes when a file arrives, and when the teacher adds or removes one by hand."""
        listed = []
        for path in sorted(self.folder.rglob("*")):
            with suppress(OSError):
                listed.append((path, path.stat().st_mtime_ns))
        return listed

    def _restore(self) -> None:
        text = self._own.read("desk")
        if text is None:
            return
        saved = salvage(SavedDashboard, FORMAT.unwrap(text, self._own.folder / "desk.json"))
        self.code, self.class_lists = saved.code, saved.class_lists
        with suppress(UserError):  # A lesson or a rule that has gone since: the teacher sets a new one.
            self.assignment = read_assignment(to_json(saved.assignment))


def _digest(content: str) -> str:
    return hashlib.sha256(content.encode()).hexdigest()[:16]
