"""The class report of every live lesson, and of the files that the teacher has dropped."""

from time import monotonic

from transfo.activities.activity import File
from transfo.activities.report.source import ReportSource, keep_in
from transfo.live.lesson import LiveLesson
from transfo.live.results import collection_of
from transfo.live.school import School
from transfo.results.class_list import ClassList
from transfo.results.collecting import Collection

AT_MOST_EVERY = 2  # seconds


class LiveReport(ReportSource):
    def __init__(self, school: School) -> None:
        self._school = school
        self._made: dict[LiveLesson, tuple[int, Collection]] = {}
        self._seen = -1, 0.0  # The count of changes, and when.
        folder = school.register.path.parent / "results"
        folder.mkdir(exist_ok=True)
        super().__init__(folder)

    def catch_up(self) -> None:
        count = self._school.changes.count
        if count != self._seen[0] and monotonic() - self._seen[1] > AT_MOST_EVERY:
            self._seen = count, monotonic()
            self.outdate()

    def collection(self) -> Collection:
        found = Collection()
        for lesson in self._school.lessons:
            revision = max(lesson.deep_revision, lesson.group.deep_revision)
            if self._made.get(lesson, (None,))[0] != revision:
                self._made[lesson] = revision, collection_of(lesson)
            found.take_in(self._made[lesson][1])
        classes = self._school.classes.values()
        self.class_lists = {group.name: "\n".join(each.name for each in group.listed) for group in classes}
        return found + super().collection()

    def keep(self, file: File) -> bool:
        assert self.folder
        return keep_in(self.folder, file)

    def set_class_list(self, group: str, typed: str) -> None:
        self._school.class_named(group).set_list(ClassList(typed).names)
        self.outdate()
