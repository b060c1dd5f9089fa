"""What a class report is made from. Several windows may show the one report."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from transfo.activities.activity import File
from transfo.language import Message, UserError
from transfo.results.class_list import ClassList
from transfo.results.collecting import Collection, FilesRead
from transfo.results.report import MarkCache, Report, make_report


class ReportSource:
    """The results in a folder, and those that were dropped. Each file is read and marked once."""

    def __init__(self, folder: Path | None = None, class_lists: Mapping[str, str] | None = None) -> None:
        self.folder = folder
        self.class_lists = dict(class_lists or {})  # As typed, by the class's name.
        self.passed: frozenset[str] = frozenset()  # The typed answers that the class may see.
        self.dropped = Collection()
        self._in_folder = Collection()
        self._files_read: FilesRead = {}
        self._marks = MarkCache()
        self._report: Report | None = None
        self.read_folder()

    @property
    def report(self) -> Report:
        if self._report is None:
            collection = self.collection()
            self._report = make_report(collection, self.lists(), self._marks)
        return self._report

    def collection(self) -> Collection:
        return self._in_folder + self.dropped

    def lists(self) -> dict[str, ClassList]:
        return {group: ClassList(typed) for group, typed in self.class_lists.items()}

    def outdate(self) -> None:
        self._report = None

    def read_folder(self) -> None:
        found = Collection()
        if self.folder:
            found.add_path(self.folder, already=self._files_read)
        if found != self._in_folder:
            self._in_folder = found
            self.outdate()

    def add(self, files: Iterable[File]) -> int:
        """Returns how many results were in them."""
        grown, count = self.dropped + Collection(), 0
        for file in files:
            found = grown.part()
            found.add_file(file.name, file.content)
            count += len(found.results) + len(found.labs)
            if not ((found.results or found.labs or found.questions) and self.keep(file)):
                grown.take_in(found)
        self.dropped = grown
        self.outdate()
        self.read_folder()
        return count

    def keep(self, file: File) -> bool:
        """Whether it was put in the folder. A folder that a teacher only named is never written to."""
        return False

    def forget_dropped(self) -> None:
        self.dropped = Collection()
        self.outdate()

    def set_class_list(self, group: str, typed: str) -> None:
        if typed.strip() and not ClassList(typed).names:
            raise UserError(Message("No names were found in this list."))
        self.class_lists[group] = typed
        self.outdate()

    def pass_words(self, words: str, *, on: bool) -> None:
        self.passed = self.passed | {words} if on else self.passed - {words}
