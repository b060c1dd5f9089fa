"""A class and its students, who keep their ids from one lesson to the next."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from transfo.course.answers import LONGEST_NAME
from transfo.language import Message, UserError
from transfo.language.names import name_order
from transfo.live.changes import Changes, Kept, new_id
from transfo.live.register import Row
from transfo.results.class_list import name_key
from transfo.typed_json import to_json

MOST_IN_CLASS = 100


@dataclass
class ClassRecord:
    name: str


@dataclass
class StudentRecord:
    name: str
    place: int | None = None  # In the teacher's list. None for a name that a student typed.


class Student(Kept):
    def __init__(self, group: "SchoolClass", student_id: str, record: StudentRecord) -> None:
        super().__init__(group.changes, group)
        self.group, self.id, self.record = group, student_id, record

    @property
    def name(self) -> str:
        return self.record.name

    @property
    def is_listed(self) -> bool:
        return self.record.place is not None

    def row(self) -> Row:
        return Row("students", {"id": self.id}, {"class": self.group.id, "record": to_json(self.record)})


class SchoolClass(Kept):
    def __init__(self, changes: Changes, class_id: str, record: ClassRecord) -> None:
        super().__init__(changes)
        self.id, self.record = class_id, record
        self.students: dict[str, Student] = {}

    @property
    def name(self) -> str:
        return self.record.name

    @property
    def listed(self) -> list[Student]:
        return [student for student in self.in_order() if student.is_listed]

    def in_order(self) -> list[Student]:
        """As in the teacher's list, and then the others."""
        return sorted(self.students.values(), key=lambda s: (not s.is_listed, s.record.place or 0, name_order(s.name)))

    def named(self, name: str) -> Student | None:
        return next((each for each in self.students.values() if name_key(each.name) == name_key(name)), None)

    def add(self, name: str) -> Student:
        student = Student(self, new_id(), StudentRecord(name))
        self.students[student.id] = student
        student.changed()
        return student

    def set_list(self, names: Sequence[str]) -> None:
        """One who is left out stays in the class with their work, and is only no longer offered."""
        if len(names) > MOST_IN_CLASS:
            raise UserError(Message("A class list can have at most {most} students.", most=MOST_IN_CLASS))
        wanted = [self.named(name) or self.add(name) for name in told_apart(names)]
        for student in self.students.values():
            student.record.place = wanted.index(student) if student in wanted else None
            student.changed()
        self.changed()

    def row(self) -> Row:
        return Row("classes", {"id": self.id}, {"record": to_json(self.record)})


def told_apart(names: Sequence[str]) -> list[str]:
    """Short enough for a seat, and with a number after each later namesake."""
    seen: Counter[str] = Counter()
    distinct = []
    for whole in names:
        name = whole[:LONGEST_NAME].strip()
        while seen[name_key(name)]:
            seen[name_key(name)] += 1
            name = f"{whole[: LONGEST_NAME - 6].strip()} ({seen[name_key(name)]})"
        seen[name_key(name)] += 1
        distinct.append(name)
    return distinct
