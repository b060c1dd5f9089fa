"""One class's term as a grid: a column for each thing that it has done or been set, and a cell for each student."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from transfo.course import lesson_ids, load_lesson
from transfo.labs import lab_ids, load_lab
from transfo.language import Translator
from transfo.live.markbook.grades import StudentTerm, scale_of, total
from transfo.live.markbook.records import PieceKind
from transfo.results.marking import Score, lesson_items

if TYPE_CHECKING:
    from transfo.live.classes import SchoolClass
    from transfo.live.school import School

Column = tuple[PieceKind, str]


class GridCell(NamedTuple):
    score: Score | None
    is_absent: bool  # From the lesson or the test.
    is_owed: bool  # Something that was set has not come back.


class Term:
    """As it stands now. Make another after a change."""

    def __init__(self, school: School, group: SchoolClass, lang: str) -> None:
        self.school, self.group, self.scale = school, group, scale_of(group, lang)
        self.standings = [StudentTerm(school, student, self.scale) for student in group.in_order()]

    @cached_property
    def _held(self) -> set[Column]:
        """What this class did together. One who came from another class brings columns that are only theirs."""
        return {
            key
            for standing in self.standings
            for key, entry in standing.entries.items()
            if any(piece.home == self.group.id for piece in entry.pieces) and _was_in_class(standing, key)
        }

    @cached_property
    def _set(self) -> dict[Column, set[str]]:
        purposes: dict[Column, set[str]] = {}
        for work in self.group.record.set_work:
            key: Column = ("revision", str(work.seed)) if work.purpose == "revision" else ("lesson", work.lessons[0])
            purposes.setdefault(key, set()).add(work.purpose)
        return purposes

    @cached_property
    def columns(self) -> list[Column]:
        used = {*self._set, *(key for standing in self.standings for key in standing.entries)}
        order: list[Column] = [("lesson", each) for each in lesson_ids()]
        order += [("test", each) for each in self.school.exams]
        order += dict.fromkeys(
            [*(key for key in self._set if key[0] == "revision"), *sorted(key for key in used if key[0] == "revision")]
        )
        order += [("lab", each) for each in lab_ids()]
        return [key for key in order if key in used]

    def cell(self, standing: StudentTerm, column: Column) -> GridCell:
        points, entry, purposes = (
            standing.points.get(column, []),
            standing.entries.get(column),
            self._set.get(column, ()),
        )
        if column[0] == "lab":
            return GridCell(Score(sum(entry.marks.values()), len(entry.marks)) if entry else None, False, False)
        was_there = _was_in_class(standing, column)
        has_homework = any(point.part == "homework" for point in points)
        is_owed = ("homework" in purposes and not has_homework) or (
            not was_there and bool(set(purposes) - {"homework"})
        )
        is_absent = column in self._held and not was_there and column[0] != "revision"
        return GridCell(total(points) if points else None, is_absent, is_owed)

    def title(self, t: Translator, column: Column, *, short: bool = False) -> str:
        kind, of = column
        if kind == "lesson":
            lesson = load_lesson(of, t.lang)
            return t("Lesson {number}", number=lesson.number) if short else t.say(lesson.full_title)
        if kind == "lab":
            name = t("Lab {number}", number=lab_ids().index(of) + 1)
            return name if short else f"{name}. {load_lab(of, t.lang).title}"
        if kind == "revision":
            return t("Revision {number}", number=[key for key in self.columns if key[0] == kind].index(column) + 1)
        exam = self.school.exams[of]
        home = self.school.classes.get(exam.home)
        return exam.title(t) if home is self.group else f"{exam.title(t)} ({home.name if home else '–'})"


def _was_in_class(standing: StudentTerm, column: Column) -> bool:
    """Or has caught up. Homework alone is not that."""
    entry = standing.entries.get(column)
    if entry is None or column[0] != "lesson" or column[1] not in lesson_ids():
        return entry is not None
    items = lesson_items(column[1], "en")
    is_live = any(piece.participant for piece in entry.pieces)
    return is_live or any(question not in items or items[question][0] != "homework" for question in entry.automatic)
