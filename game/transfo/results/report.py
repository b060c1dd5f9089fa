"""The class report as data: each table counted once, each student kept apart, every answer marked again."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from transfo.course import StudentAnswers, lesson_ids
from transfo.language import LANGUAGES, Message
from transfo.language.names import name_order
from transfo.questions import AuthoredQuestion
from transfo.results.class_list import ClassList, name_key
from transfo.results.collecting import Collection
from transfo.results.document import LiveResults, Results
from transfo.results.lab_grid import LabGrid, lab_grids
from transfo.results.marking import Mark, MarkedPart, Score, lesson_items, mark_meeting, mark_student, score


@dataclass(eq=False)
class TableWork:
    number: int
    results: Results
    meetings: list[tuple[int, Mark]]  # With the seat that answered.


@dataclass(eq=False)
class StudentWork:
    """One student in one lesson."""

    student: StudentAnswers
    table: TableWork
    marks: list[Mark]
    label: str = ""  # The name, made unlike any other in the class.
    namesake: bool = False

    def marks_in(self, *parts: MarkedPart, objective: str | None = None) -> list[Mark]:
        marks = [mark for mark in self.marks if mark.part in parts]
        return [mark for mark in marks if objective is None or (mark.item and mark.item.objective == objective)]

    def score(self, part: MarkedPart) -> Score | None:
        """None if they did none of it. A question left out earns nothing, and one that has changed does not count."""
        marks = self.marks_in(part)
        right, marked = score(marks)
        if not marked:
            return None
        if part == "meetings":
            return Score(right, marked)
        changed = sum(mark.verdict == "changed" and mark.item is not None for mark in marks)
        return Score(right, questions_in(self.table.results.lesson, part) - changed)

    def needs_help(self, objective: str) -> bool:
        """They missed it in the second check, or got less than half right of that check and the exercises."""
        after = score(self.marks_in("after", objective=objective))
        overall = score(self.marks_in("after", "exercises", "homework", objective=objective))
        return after.right < after.out_of or 2 * overall.right < overall.out_of

    @property
    def changed(self) -> int:
        return sum(mark.verdict == "changed" for mark in self.marks)


@dataclass(eq=False)
class ClassLesson:
    """One class's work in one lesson."""

    lesson: str
    group: str
    tables: list[TableWork] = field(default_factory=list)
    works: list[StudentWork] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)
    unlisted: list[str] = field(default_factory=list)  # Names that fit no line of the class list, or several.
    has_class_list: bool = False

    @property
    def id(self) -> str:
        return f"{self.lesson}/{self.group}"

    @cached_property
    def marks(self) -> list[Mark]:
        """With the meeting answers of players whom we cannot match to a student."""
        own = [mark for work in self.works for mark in work.marks if mark.part != "meetings"]
        return own + [mark for table in self.tables for _, mark in table.meetings]


@dataclass(eq=False)
class Person:
    """One student across lessons."""

    name: str
    group: str
    works: dict[str, StudentWork] = field(default_factory=dict)  # By lesson.
    namesake: bool = False


@dataclass(frozen=True)
class Report:
    class_lessons: list[ClassLesson]
    people: list[Person]
    skipped: list[Message]
    repeats: int  # Files that were copies or earlier hand-ins of another.
    labs: list[LabGrid] = field(default_factory=list)


class _Marked(NamedTuple):
    results: Results  # Held, so that no other can get its `id`.
    meetings: list[tuple[int, Mark]]
    students: list[list[Mark]]


class MarkBook:
    """Marks each hand-in once, however often the report is made."""

    def __init__(self) -> None:
        self._marked: dict[int, _Marked] = {}
        self._teachers: Sequence[AuthoredQuestion] = ()

    def of(self, collection: Collection) -> dict[int, _Marked]:
        """Each table's last hand-in, by its `id`."""
        known = self._marked if collection.questions == self._teachers else {}
        self._teachers = collection.questions
        self._marked = {
            id(results): known.get(id(results)) or _mark(results, self._teachers)
            for results in _latest(collection.results)
        }
        return self._marked


def questions_in(lesson_id: str, part: MarkedPart) -> int:
    return sum(own == part for own, _ in lesson_items(lesson_id, LANGUAGES[0]).values())


def make_report(
    collection: Collection, class_lists: Mapping[str, ClassList] | None = None, marks: MarkBook | None = None
) -> Report:
    """`class_lists` are by the class's name. The one under "" serves any other class that it fits."""
    marked = (marks or MarkBook()).of(collection)
    latest = [each.results for each in marked.values()]
    # With only one class in sight, work done without the teacher's link is that class's too.
    groups = {name_key(results.group): results.group for results in latest if results.group}
    only_group = next(iter(groups.values())) if len(groups) == 1 else ""
    class_lessons: dict[tuple[str, str], ClassLesson] = {}
    for results in latest:
        group = groups[name_key(results.group)] if results.group else only_group
        class_lesson = class_lessons.setdefault((results.lesson, group), ClassLesson(results.lesson, group))
        _seat(class_lesson, marked[id(results)])
    ordered = sorted(class_lessons.values(), key=lambda s: (lesson_ids().index(s.lesson), name_order(s.group)))
    people = []
    for group in sorted({class_lesson.group for class_lesson in ordered}, key=name_order):
        own = [class_lesson for class_lesson in ordered if class_lesson.group == group]
        people += _people(group, own, _list_for(group, own, class_lists or {}, is_only=len(own) == len(ordered)))
    labs = lab_grids(collection.labs, class_lists or {}, groups.values())
    return Report(ordered, people, collection.skipped, len(collection.results) - len(latest), labs)


def _list_for(
    group: str, class_lessons: Sequence[ClassLesson], lists: Mapping[str, ClassList], *, is_only: bool
) -> ClassList:
    by_key = {name_key(name): class_list for name, class_list in lists.items()}
    general = by_key.get("", ClassList())
    names = [work.student.name for class_lesson in class_lessons for work in class_lesson.works]
    fits = is_only or 2 * sum(general.find(name) is not None for name in names) > len(names)
    return by_key.get(name_key(group), general if fits else ClassList())


def _latest(handed_in: Iterable[Results]) -> list[Results]:
    """Each table's last hand-in, in the order in which the tables first appear."""
    by_table: dict[tuple[str, str], list[Results]] = defaultdict(list)
    for results in handed_in:
        by_table[results.id, results.lesson].append(results)
    latest = []
    for versions in by_table.values():
        if len(versions) == 1:
            latest += versions
            continue
        kept: list[tuple[Results, list[set[str]]]] = []
        for results in sorted(versions, key=lambda results: -results.revision):
            answers = list(map(_first_answers, results.students))
            # First attempts never change. If they differ, a copied folder gave two tables one id.
            if not any(all(any(own <= other for other in later) for own in answers) for _, later in kept):
                kept.append((results, answers))
        latest += [results for results, _ in kept]
    return latest


def _first_answers(student: StudentAnswers) -> set[str]:
    return {f"{question} {answers[0].given}" for question, answers in student.attempts.items()}


def _mark(results: Results, teachers: Sequence[AuthoredQuestion]) -> _Marked:
    if isinstance(results, LiveResults):
        given = [[mark_meeting(a, teachers, ()) for a in results.own_meetings[each.id]] for each in results.students]
        marked = [mark_student(results.lesson, each) + own for each, own in zip(results.students, given, strict=True)]
        return _Marked(results, [(place, mark) for place, own in enumerate(given) for mark in own], marked)
    meetings = [(seat, mark_meeting(answer, teachers, results.questions)) for seat, answer in results.meetings]
    seats = [name_key(seat.name) for seat in results.game.players] if results.game else []
    names = Counter(name_key(student.name) for student in results.students)
    students = []
    for student in results.students:
        key = name_key(student.name)
        own = [mark for seat, mark in meetings if seats[seat] == key and names[key] == 1]
        students.append(mark_student(results.lesson, student) + own)
    return _Marked(results, meetings, students)


def _seat(class_lesson: ClassLesson, marked: _Marked) -> None:
    next_number = max((table.number for table in class_lesson.tables), default=0) + 1
    number = max(next_number, marked.results.number if isinstance(marked.results, LiveResults) else 0)
    table = TableWork(number, marked.results, marked.meetings)
    class_lesson.tables.append(table)
    for student, marks in zip(marked.results.students, marked.students, strict=True):
        class_lesson.works.append(StudentWork(student, table, list(marks)))


def _people(group: str, class_lessons: Sequence[ClassLesson], class_list: ClassList) -> list[Person]:
    """Joins a class's lessons by name, labels every work, and finds who is missing from each lesson."""
    by_name: dict[int | str, list[StudentWork]] = defaultdict(list)
    for work in (work for class_lesson in class_lessons for work in class_lesson.works):
        line = class_list.find(work.student.name)
        by_name[name_key(work.student.name) if line is None else line].append(work)
    people: list[Person] = []
    expected: list[Person] = []
    for key, works in by_name.items():
        name = class_list.names[key] if isinstance(key, int) else works[0].student.name or "?"
        for class_lesson in class_lessons:
            _join_homework(class_lesson, works)
        found = _tell_apart(name, group, works)
        people += found
        if len(found) == 1 and (isinstance(key, int) or not class_list.names):
            expected += found
    absent = [Person(name, group) for line, name in enumerate(class_list.names) if line not in by_name]
    for class_lesson in class_lessons:
        class_lesson.works.sort(key=lambda work: name_order(work.label))
        without = [person.name for person in expected + absent if class_lesson.lesson not in person.works]
        class_lesson.missing = sorted(without, key=name_order)
        class_lesson.has_class_list = bool(class_list.names)
        if class_list.names:
            class_lesson.unlisted = [
                work.label for work in class_lesson.works if class_list.find(work.student.name) is None
            ]
    return sorted(people + absent, key=lambda person: name_order(person.name))


def _join_homework(class_lesson: ClassLesson, works: list[StudentWork]) -> None:
    """One name on two hand-ins, of which one has no homework and the other nothing else, is one student."""
    pair = [work for work in works if work.table in class_lesson.tables]
    if len(pair) != 2 or pair[0].table is pair[1].table:
        return
    in_class, at_home = sorted(pair, key=lambda work: bool(work.marks_in("homework")))
    only_homework = {mark.part for mark in at_home.marks} == {"homework"} and not any(at_home.student.written.values())
    if only_homework and not in_class.marks_in("homework"):
        in_class.marks += at_home.marks
        works.remove(at_home)
        class_lesson.works.remove(at_home)


def _tell_apart(name: str, group: str, works: Sequence[StudentWork]) -> list[Person]:
    """Namesakes are joined across lessons only where the same companions leave no doubt."""
    lessons = Counter(work.table.results.lesson for work in works)
    shared = max(lessons.values()) > 1
    people = [] if shared else [Person(name, group)]
    for lesson in lessons:
        arrivals = [work for work in works if work.table.results.lesson == lesson]
        fits = {work: [person for person in people if not shared or _sat_with(person, work)] for work in arrivals}
        claims = Counter(person for fitting in fits.values() for person in fitting)
        for work, fitting in fits.items():
            if len(fitting) == 1 and claims[fitting[0]] == 1:
                person = fitting[0]
            else:
                person = Person(f"{name} ({len(people) + 1})", group, namesake=True)
                people.append(person)
            person.works[lesson] = work
            work.label, work.namesake = person.name, shared
    return people


def _sat_with(person: Person, work: StudentWork) -> bool:
    return any(_companions(work) & _companions(earlier) for earlier in person.works.values())


def _companions(work: StudentWork) -> set[str]:
    return {name_key(other.name) for other in work.table.results.students} - {name_key(work.student.name)}
