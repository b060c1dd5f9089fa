"""The lessons: each is one source file, and one module in `topics` for what it draws."""

from transfo.course.answers import LessonAnswers, StudentAnswers, TableAnswers, load_answers
from transfo.course.loader import lesson_ids, load_lesson
from transfo.course.model import Item, Lesson, Step
from transfo.course.work import Work, load_work, played

__all__ = [
    "Item",
    "Lesson",
    "LessonAnswers",
    "Step",
    "StudentAnswers",
    "TableAnswers",
    "Work",
    "lesson_ids",
    "load_answers",
    "load_lesson",
    "load_work",
    "played",
]
