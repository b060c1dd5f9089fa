"""Finding the results among files as they really arrive. A file is known by its content, never by its name."""

import io
import os
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from stat import S_ISREG
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from transfo.course import assignment
from transfo.course.assignment import read_assignment
from transfo.labs import progress
from transfo.labs.progress import LabProgress, read_progress
from transfo.language import Message, UserError
from transfo.language.names import tidy_name
from transfo.questions import AuthoredQuestion
from transfo.results import document, revision
from transfo.results.document import Results, read_results
from transfo.results.revision import Revision, read_revision
from transfo.storage.files import MEGABYTE, cause, too_large

MOST_FILES = 10_000
ZIP_LIMIT = 200 * MEGABYTE
UNPACKED_LIMIT = 200 * MEGABYTE
ZIP_DEPTH = 3

_ZIP_MARKS = (b"PK\x03\x04", b"PK\x05\x06")
_OTHER_ARCHIVE_MARKS = (b"Rar!", b"7z\xbc\xaf", b"\x1f\x8b", b"ALZ\x01", b"EGGA")
_OFFICE_PARTS = {"[Content_Types].xml", "mimetype"}
_CLUTTER = {"__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini", ".ipynb_checkpoints", ".git", ".transfo"}
_UTF8_NAME = 0x800
_ENCRYPTED = 0x1
# What zipfile raises for a damaged archive depends on where the damage is.
_ZIP_FAULTS = (BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OSError, OverflowError)


class TooManyFiles(UserError):
    def __init__(self) -> None:
        super().__init__(Message("There are more than {most} files. Choose a smaller folder.", most=MOST_FILES))


@dataclass
class Collection:
    results: list[Results] = field(default_factory=list)
    questions: list[AuthoredQuestion] = field(default_factory=list)  # The teacher's own, from assignment files.
    labs: list[LabProgress] = field(default_factory=list)
    revisions: list[Revision] = field(default_factory=list)
    skipped: list[Message] = field(default_factory=list)  # Each names its file and says why.
    files: int = 0
    unpacked: int = 0
    # What counts towards the limits besides.
    earlier_files: int = 0
    earlier_bytes: int = 0

    def __add__(self, other: "Collection") -> "Collection":
        both = Collection()
        both.take_in(self)
        both.take_in(other)
        return both

    def part(self) -> "Collection":
        """An empty one that has only what is left of this one's limits, to `take_in` later."""
        return Collection(earlier_files=self.files, earlier_bytes=self.unpacked)

    def take_in(self, part: "Collection") -> None:
        self.results += part.results
        self.questions += part.questions
        self.labs += part.labs
        self.revisions += part.revisions
        self.skipped += part.skipped
        self.files += part.files
        self.unpacked += part.unpacked

    def add_path(self, path: Path, leave_out: Path | None = None, already: "FilesRead | None" = None) -> None:
        """A file, or a folder with all that is under it. Files that are `already` read are not read again."""
        try:
            path.stat()
        except OSError as error:
            raise UserError(_unreadable(str(path), error)) from error
        if not path.is_dir():
            self._add_from_disk(str(path), path.name, {})
            return
        found: list[str] = []
        for file in self._walk(path, leave_out and leave_out.resolve()):
            found.append(file)
            if self.files + len(found) > MOST_FILES:
                raise TooManyFiles
        already, top = {} if already is None else already, os.path.join(path, "")
        for file in found:
            self._add_from_disk(file, file.removeprefix(top).replace(os.sep, "/"), already)

    def add_file(self, name: str, content: bytes) -> None:
        self._add(tidy_name(name), io.BytesIO(content), len(content), depth=0)

    def _walk(self, top: Path, leave_out: Path | None) -> Iterator[str]:
        """As text: making a `Path` of each would cost more than all else that is done for a file already read."""

        def note(error: OSError) -> None:
            self.skipped.append(_unreadable(tidy_name(str(error.filename)), error))

        for folder, folders, files in os.walk(top, onerror=note):
            folders[:] = sorted(f for f in folders if not _is_clutter(f) and Path(folder, f).resolve() != leave_out)
            yield from (os.path.join(folder, name) for name in sorted(files) if not _is_clutter(name))

    def _add_from_disk(self, path: str, name: str, already: "FilesRead") -> None:
        try:
            facts = os.stat(path)
            if not S_ISREG(facts.st_mode):  # Opening a pipe would wait for ever.
                self.skipped.append(_unrelated(tidy_name(name)))
                return
            stamp = facts.st_mtime_ns, facts.st_size
            if path not in already or already[path][0] != stamp:
                part = self.part()
                with Path(path).open("rb") as file:
                    part._add(tidy_name(name), file, facts.st_size, depth=0)
                already[path] = stamp, part
            self.take_in(already[path][1])
        except OSError as error:
            self.skipped.append(_unreadable(tidy_name(name), error))

    def _add(self, name: str, file: IO[bytes], size: int, depth: int) -> None:
        self.files += 1
        if self.earlier_files + self.files > MOST_FILES:
            raise TooManyFiles
        try:
            head = file.read(4)
            if head in _ZIP_MARKS:
                if size > ZIP_LIMIT:
                    raise too_large(name, ZIP_LIMIT)
                # Seeking backwards in a zip's member would unpack it again each time.
                self._add_zip(name, io.BytesIO(head + self._unpack(name, file, size)) if depth else file, depth)
            elif head.startswith(_OTHER_ARCHIVE_MARKS):
                raise UserError(Message("{file} is an archive other than zip. Unpack it first.", file=name))
            elif size > document.SIZE_LIMIT:
                raise too_large(name, document.SIZE_LIMIT)
            else:
                self._add_document(name, head + (self._unpack(name, file, size) if depth else file.read(size)))
        except TooManyFiles:
            raise
        except UserError as error:
            self.skipped.append(error.message)

    def _add_document(self, name: str, content: bytes) -> None:
        marks = content.replace(b"\0", b"")  # Notepad may have saved it as UTF-16.
        if f'"{document.FORMAT.name}"'.encode() in marks:
            self.results.append(read_results(content, name))
        elif f'"{assignment.FORMAT.name}"'.encode() in marks:
            try:
                self.questions += read_assignment(content).questions
            except UserError as error:
                raise UserError(Message("{place}: {cause}", place=name, cause=error.message)) from error
        elif f'"{progress.FORMAT.name}"'.encode() in marks:
            self.labs.append(read_progress(content, name))
        elif f'"{revision.FORMAT.name}"'.encode() in marks:
            self.revisions.append(read_revision(content, name))
        else:
            raise UserError(_unrelated(name))

    def _add_zip(self, name: str, file: IO[bytes], depth: int) -> None:
        if depth >= ZIP_DEPTH:
            raise UserError(Message("{file} lies inside too many other zips. Unpack it first.", file=name))
        try:
            archive = ZipFile(file)
        except _ZIP_FAULTS as error:
            raise UserError(_broken_zip(name)) from error
        with archive:
            if _OFFICE_PARTS.intersection(archive.namelist()):
                raise UserError(_unrelated(name))
            members = [m for m in archive.infolist() if not _is_clutter(m.filename) and m.filename[-1:] not in "/\\"]
            if self.earlier_files + self.files + len(members) > MOST_FILES:
                raise UserError(
                    Message("{file} holds too many files. The limit is {most}.", file=name, most=MOST_FILES)
                )
            # A film that somebody handed in by mistake is never unpacked, so it does not count.
            wanted = sum(member.file_size for member in members if member.file_size <= document.SIZE_LIMIT)
            self._check_room(name, wanted)
            for member in members:
                self._add_member(f"{name}/{tidy_name(_name_of(member))}", archive, member, depth + 1)

    def _add_member(self, name: str, archive: ZipFile, member: ZipInfo, depth: int) -> None:
        # Python unpacks the other methods with no bound on what comes out.
        if member.flag_bits & _ENCRYPTED or member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            self.skipped.append(Message("{file} has a password or an unusual packing. Unpack it first.", file=name))
            return
        try:
            with archive.open(member) as file:
                self._add(name, file, member.file_size, depth)
        except TooManyFiles:
            raise
        except _ZIP_FAULTS:
            self.skipped.append(_broken_zip(name))

    def _unpack(self, name: str, file: IO[bytes], size: int) -> bytes:
        self._check_room(name, size)
        self.unpacked += size
        return file.read(size)

    def _check_room(self, name: str, size: int) -> None:
        if self.earlier_bytes + self.unpacked + size > UNPACKED_LIMIT:
            limit = UNPACKED_LIMIT // MEGABYTE
            raise UserError(Message("{file} would unpack past the limit of {limit} MB in all.", file=name, limit=limit))


FilesRead = dict[str, tuple[tuple[int, int], Collection]]  # By path, with the file's time and size.


def _is_clutter(path: str) -> bool:
    """What operating systems and programs leave behind, which no teacher wants listed."""
    parts = path.replace("\\", "/").split("/")
    half_written = parts[-1].startswith(".") and path.endswith(".part")
    return half_written or any(part in _CLUTTER or part.startswith(("._", "~$")) for part in parts)


def _name_of(member: ZipInfo) -> str:
    """Windows writes names in its own code page and does not say which. The name only serves to find a file."""
    if member.flag_bits & _UTF8_NAME:
        return member.filename
    written = member.filename.encode("cp437", "replace")
    with suppress(UnicodeError):
        return written.decode("utf-8")
    with suppress(UnicodeError):
        korean = written.decode("euc-kr")
        if all(letter.isascii() or "가" <= letter <= "힣" for letter in korean):
            return korean
    return written.decode("cp852")


def _unrelated(name: str) -> Message:
    return Message("{file} is not a results file.", file=name)


def _broken_zip(name: str) -> Message:
    return Message("{file} cannot be unpacked: the zip is damaged or cut short.", file=name)


def _unreadable(name: str, error: OSError) -> Message:
    return Message("Cannot read {file}: {cause}.", file=name, cause=cause(error))
