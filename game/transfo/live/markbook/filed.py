"""Work that came as a file or on paper."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from transfo.live.changes import Kept
from transfo.live.markbook.records import FiledAnswers, FiledRecord, HandInRecord
from transfo.live.register import Row
from transfo.typed_json import to_json

if TYPE_CHECKING:
    from transfo.live.classes import Student
    from transfo.live.school import School


class Filed(Kept):
    """With no student, it waits for the teacher to say whose it is."""

    def __init__(self, school: School, own_id: str, student: Student | None, record: FiledRecord, given: str) -> None:
        super().__init__(school.changes)
        self._school, self.id, self.student, self.record, self._given = school, own_id, student, record, given

    @cached_property
    def given(self) -> FiledAnswers:
        return self._school.read(FiledAnswers, self._given)

    def replace_with(self, record: FiledRecord, given: FiledAnswers) -> None:
        self.record, self.given, self._given = record, given, to_json(given)
        self.changed()

    def row(self) -> Row:
        values = {"student": self.student and self.student.id, "record": to_json(self.record), "answers": self._given}
        return Row("filed", {"id": self.id}, values)


class FiledTable(Kept):
    def __init__(self, school: School, source: str, record: HandInRecord) -> None:
        super().__init__(school.changes)
        self.source, self.record = source, record

    def row(self) -> Row:
        return Row("filed_tables", {"source": self.source}, {"record": to_json(self.record)})


class Cabinet:
    """Reads a student's work only when it is asked for, so an arrival costs the same however much there is."""

    def __init__(self, school: School) -> None:
        self._school = school
        self._known: dict[str, Filed] = {}
        self._by_student: dict[Student | None, list[Filed]] = {}
        self._tables: dict[str, FiledTable] = {}

    def of(self, student: Student | None) -> list[Filed]:
        """In the order of arrival."""
        if student not in self._by_student:
            rows = self._school.register.rows("filed", student=student and student.id)
            for row in rows:
                record = self._school.read(FiledRecord, row["record"])
                self._known[row["id"]] = Filed(self._school, row["id"], student, record, row["answers"])
            self._by_student[student] = [self._known[row["id"]] for row in rows]
        return self._by_student[student]

    @property
    def waiting(self) -> list[Filed]:
        return self.of(None)

    def find(self, own_id: str) -> Filed | None:
        if own_id not in self._known:
            for row in self._school.register.rows("filed", id=own_id):
                self.of(self._school.student(row["student"]))
        found = self._known.get(own_id)
        return None if found is None or found.is_deleted else found

    def add(self, own_id: str, student: Student | None, record: FiledRecord, given: FiledAnswers) -> Filed:
        others = self.of(student)
        filed = self._known[own_id] = Filed(self._school, own_id, student, record, "")
        filed.replace_with(record, given)
        others.append(filed)
        return filed

    def give(self, filed: Filed, student: Student | None) -> None:
        self.of(filed.student).remove(filed)
        self.of(student).append(filed)
        filed.student = student
        filed.record.home = filed.record.home or (student.group.id if student else "")
        filed.changed()

    def discard(self, filed: Filed) -> None:
        self.of(filed.student).remove(filed)
        filed.delete()

    def table(self, source: str) -> HandInRecord | None:
        if source not in self._tables:
            for row in self._school.register.rows("filed_tables", source=source):
                self._tables[source] = FiledTable(self._school, source, self._school.read(HandInRecord, row["record"]))
        return self._tables[source].record if source in self._tables else None

    def forget_table(self, source: str) -> None:
        if self.table(source):
            self._tables.pop(source).delete()

    def keep_table(self, source: str, record: HandInRecord) -> None:
        if (earlier := self.table(source)) is None or earlier.revision < record.revision:
            self._tables[source] = FiledTable(self._school, source, record)
            self._tables[source].changed()
