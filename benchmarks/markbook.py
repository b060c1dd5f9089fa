"""The mark book with 30 pieces of work and with 3,000: what an arrival costs, and how soon the grid opens.

A piece is one student's lesson, with both checks, the exercises and a written answer. The 3,000 are ten classes of 30
through ten lessons, of which half were live and half came as files. An arrival is read, matched, marked and committed.
"""

from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from tests.results.classmates import student, table
from transfo.activities.activity import File
from transfo.course import lesson_ids
from transfo.display.markup import to_html
from transfo.language import translator
from transfo.live.markbook.screens.arrivals import take_files
from transfo.live.markbook.screens.book import MarkBook
from transfo.live.records import Plan
from transfo.live.register import Register
from transfo.live.school import School

CLASS = 30


def work(name, lesson):
    return student(name, lesson=lesson, written="A few sentences. " * 10, before="+--", practice="+-", after="++-")


def fill(folder, classes, lessons):
    with closing(Register(folder)) as register:
        school = School(register)
        for number in range(classes):
            group = school.class_named(f"Class {number}")
            group.set_list([f"{place} Student {place}x" for place in range(1, CLASS + 1)])
            for place, lesson_id in enumerate(lessons):
                if place % 2:
                    lesson = school.open(school.first_room, group, Plan("en", lesson_id))
                    for each in group.listed:
                        lesson.roll.expect(each).record.answers = work("", lesson_id)
                    school.close(school.first_room)
                else:
                    files = (
                        table(work(each.name, lesson_id), lesson=lesson_id, group=group.name) for each in group.listed
                    )
                    take_files(school, [File("work.json", content) for content in files])
                register.write(school.changes.take_rows())


def timed(function):
    started = perf_counter()
    function()
    return 1000 * (perf_counter() - started)


def measure(classes, lessons):
    with TemporaryDirectory() as scratch:
        fill(Path(scratch), classes, lessons)
        with closing(Register(Path(scratch))) as register:
            school = School(register)

            def grid():
                assert to_html(MarkBook(translator("en"), school).draw()).count("3 / 5") == CLASS * len(lessons)

            def arrive(content):
                assert take_files(school, [File("homework.json", content)])[0].joined == 1
                register.write(school.changes.take_rows())

            first, later = timed(grid), median(timed(grid) for _ in range(5))
            files = [table(student(str(n), homework="++-+"), group="Class 0") for n in range(1, CLASS + 1)]
            return first, later, median(timed(lambda content=content: arrive(content)) for content in files)


if __name__ == "__main__":
    *_, few = measure(1, lesson_ids()[:1])
    first, later, many = measure(10, lesson_ids()[:10])
    print(f"An arrival: {few:.2f} ms among 30, {many:.2f} ms among 3,000: {many / few:.2f} times (target: 1.5).")
    print(f"A class's grid: {first:.0f} ms the first time after a start, then {later:.0f} ms (target: 300).")
