"""A class and its students, who keep their ids from one lesson to the next."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from transfo.course.answers import LONGEST_NAME
from transfo.language import Message, UserError
from transfo.language.names import name_order
from transfo.live.changes import Changes, Kept, new_id
from transfo.live.markbook.records import GradeScale, SetWork, TeacherMark
from transfo.live.register import Row
from transfo.results.class_list import ClassList, name_key, without_number
from transfo.typed_json import to_json

MOST_IN_CLASS = 100


@dataclass
class ClassRecord:
    name: str
    earlier_names: list[str] = field(default_factory=list)  # Links that were handed out still bear them.
    lang: str = ""  # Of its tests and its work for home.
    site: str = ""
    scale: GradeScale | None = None
    set_work: list[SetWork] = field(default_factory=list)


@dataclass
class StudentRecord:
    name: str
    place: int | None = None  # In the teacher's list. None for a name that a student typed.
    merged_into: str = ""  # The id of the student whose stray entry this is.
    marks: dict[str, TeacherMark] = field(default_factory=dict)  # By "kind/of/question".


class Student(Kept):
    def __init__(self, group: "SchoolClass", student_id: str, record: StudentRecord) -> None:
        super().__init__(group.changes)
        self.group, self.id, self.record = group, student_id, record

    @property
    def name(self) -> str:
        return self.record.name

    @property
    def is_listed(self) -> bool:
        return self.record.place is not None

    @property
    def real(self) -> "Student":
        """The one whom a stray entry was merged into."""
        return self.group.students.get(self.record.merged_into, self)

    @property
    def entries(self) -> list["Student"]:
        return [self, *(each for each in self.group.students.values() if each.record.merged_into == self.id)]

    def changed(self) -> None:
        super().changed()
        self.group.deep_revision = self.revision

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

    @property
    def has_list(self) -> bool:
        return any(student.is_listed for student in self.students.values())

    @property
    def is_full(self) -> bool:
        return len(self.students) >= 2 * MOST_IN_CLASS

    def in_order(self) -> list[Student]:
        """As in the teacher's list, and then the others."""
        real = (each for each in self.students.values() if each.real is each)
        return sorted(real, key=lambda each: (not each.is_listed, each.record.place or 0, name_order(each.name)))

    def named(self, name: str) -> Student | None:
        return next((each.real for each in self.students.values() if name_key(each.name) == name_key(name)), None)

    def meant_by(self, name: str) -> Student | None:
        """The one who has this very name, or the only listed one who has this number or part of a name."""
        if known := self.named(name):
            return known
        listed = self.listed
        line = _list_of(tuple(student.name for student in listed)).find(name)
        return None if line is None else listed[line]

    def add(self, name: str) -> Student:
        student = Student(self, new_id(), StudentRecord(name))
        self.students[student.id] = student
        student.changed()
        return student

    def match_list(self, names: Sequence[str]) -> list[Student | None]:
        """Who each line of a new list is already. Numbers shift when somebody joins, so a name counts for more."""
        lines, claims = ClassList.of(names), defaultdict(list)
        for student in self.in_order():
            found = (lines.find(student.name), lines.find(without_number(student.name)))
            line = next((line for line in found if line is not None), None)
            if line is not None:
                claims[line].append(student)
        matched = []
        for line, name in enumerate(names):
            exact = [each for each in claims[line] if name_key(each.name) == name_key(name)]
            likeliest = exact or [each for each in claims[line] if each.is_listed] or claims[line]
            matched.append(likeliest[0] if len(likeliest) == 1 else None)
        return matched

    def set_list(self, typed: Sequence[str]) -> None:
        """One who is left out stays in the class with their work, and is only no longer offered."""
        if len(typed) > MOST_IN_CLASS:
            raise UserError(Message("A class list can have at most {most} students.", most=MOST_IN_CLASS))
        names = told_apart(typed)
        wanted = [student or self.add(name) for student, name in zip(self.match_list(names), names, strict=True)]
        for student in self.students.values():
            student.record.place = wanted.index(student) if student in wanted else None
            student.record.name = student.name if student.record.place is None else names[student.record.place]
            student.changed()
        self.changed()

    def row(self) -> Row:
        return Row("classes", {"id": self.id}, {"record": to_json(self.record)})


@lru_cache(maxsize=32)
def _list_of(names: tuple[str, ...]) -> ClassList:
    return ClassList.of(names)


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
